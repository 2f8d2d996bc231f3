//! What a squad can do for the wounded: give first aid, evacuate them, or leave them behind.

use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Fate;
use crate::rolls::Roll;
use crate::rolls::test::{Test, Trial};
use crate::{
    Event, Firefight, Health, Refusal, Ruling, Setup, Shelter, State, Target, Thing, Umpire, UnitId, UnitRef,
};

/// Whether the others are near enough is the players' call.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Care {
    /// In place of firing, for its own wounded or a friend's.
    Aid { patient: UnitId },
    /// In place of firing: the wounded that it carries or, `from` any friend, those left behind.
    /// With no vehicle, they go off a table edge.
    Evacuate { from: UnitId, to: Option<UnitId> },
    /// It costs no activation.
    Leave,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CareEvent {
    AidTried {
        unit: UnitId,
        patient: UnitId,
    },
    /// It takes the action of the unit that it is done `by`, if there is one.
    Evacuated {
        by: Option<UnitId>,
        unit: UnitId,
        figures: Vec<u32>,
        to: Option<UnitId>,
    },
    Left {
        unit: UnitId,
        figures: Vec<u32>,
    },
}

impl CareEvent {
    pub(crate) fn vet(&self, game: &Firefight) -> Ruling {
        let parting =
            |unit, figures| game.known_unit(unit).and_then(|()| game.unit(unit).may_part_with(figures));
        match *self {
            CareEvent::AidTried { unit, patient } => game.known_unit(unit).and(game.known_unit(patient)),
            CareEvent::Evacuated { by, unit, ref figures, to } => {
                by.into_iter().chain(to).try_for_each(|it| game.known_unit(it)).and(parting(unit, figures))
            }
            CareEvent::Left { unit, ref figures } => parting(unit, figures),
        }
    }

    pub(crate) fn apply(&self, state: &mut State, setup: &Setup) {
        let (by, unit, figures, fate, aboard) = match *self {
            CareEvent::AidTried { unit, .. } => return state.act(setup, unit, |it| it.tended = true),
            CareEvent::Evacuated { by, unit, ref figures, to } => (by, unit, figures, Fate::Evacuated, to),
            CareEvent::Left { unit, ref figures } => (None, unit, figures, Fate::LeftBehind, None),
        };
        if let Some(by) = by {
            state.act(setup, by, |it| it.tended = true);
        }
        figures.iter().for_each(|&figure| state.unit_mut(unit).part_with(figure, Some(fate), aboard));
    }
}

impl UnitRef<'_> {
    pub fn has_a_medic(self) -> bool {
        self.spec.figures.iter().zip(&self.figures).any(|(it, &health)| it.medic && health == Health::Fit)
    }

    pub fn carried_wounded(self) -> Vec<u32> {
        (0..self.figures.len() as u32).filter(|&it| self.carries(it) && self.fate(it).is_none()).collect()
    }

    /// Those of its wounded whom `bearers` could evacuate.
    pub fn wounded_for(self, bearers: UnitId) -> Vec<u32> {
        let carried = Some(self.carried_wounded())
            .filter(|it| self.id == bearers && !self.takes_no_turns() && !it.is_empty());
        carried.unwrap_or_else(|| self.figures_with(Fate::LeftBehind).collect())
    }

    pub fn may_part_with(self, figures: &[u32]) -> Ruling {
        self.game.require_evacuation()?;
        self.game.known_figures(self.id, figures.iter().copied())?;
        let are_wounded = figures.iter().all(|&it| self.figures[it as usize] == Health::Wounded);
        self.require(are_wounded, |unit| Refusal::NotWounded { unit })
    }

    pub fn is_a_friend_of(self, other: UnitRef) -> bool {
        self.side().spec.team == other.side().spec.team
    }

    /// Passengers can reach nobody but themselves and their vehicle.
    fn may_reach(self, other: UnitRef) -> Ruling {
        other.require(other.is_a_friend_of(self), |unit| Refusal::NotAFriend { unit })?;
        let is_at_hand = other.id == self.id || self.inside == Some(Shelter::Vehicle(other.id));
        if is_at_hand { Ok(()) } else { self.require_dismounted() }
    }

    fn may_tend(self, other: UnitRef, wounded: &[u32]) -> Ruling {
        self.may_take_action()?;
        self.require_squad()?;
        self.require_unbroken()?;
        self.may_reach(other)?;
        other.require(!wounded.is_empty(), |unit| Refusal::NoWounded { unit })
    }

    fn may_take_wounded(self) -> Ruling {
        if !self.is_vehicle() {
            return Err(Refusal::Unknown { what: Thing::Vehicle, id: self.id.0.into() });
        }
        self.require_in_play().and(self.require_grounded())
    }
}

impl Firefight {
    fn require_evacuation(&self) -> Ruling {
        if self.rules().wounded.evacuation { Ok(()) } else { Err(Refusal::NoEvacuation) }
    }
}

impl Care {
    pub(crate) fn may_be_done_by(self, unit: UnitRef) -> Ruling {
        unit.require_revealed()?;
        let game = unit.game;
        let known = |id| game.known_unit(id).map(|()| game.unit(id));
        match self {
            Care::Aid { patient } => {
                let patient = game.unit_in_play(patient)?;
                unit.may_tend(patient, &patient.carried_wounded())?;
                unit.require(unit.has_a_medic(), |unit| Refusal::NoMedic { unit })?;
                if patient.id == unit.id { Ok(()) } else { patient.require_dismounted() }
            }
            Care::Evacuate { from, to } => {
                game.require_evacuation()?;
                let from = known(from)?;
                unit.may_tend(from, &from.wounded_for(unit.id))?;
                match to.map(known).transpose()? {
                    Some(vehicle) => unit.may_reach(vehicle).and(vehicle.may_take_wounded()),
                    None if game.rules().wounded.by_edge => unit.require_dismounted(),
                    None => Err(Refusal::NoEvacuationByEdge),
                }
            }
            Care::Leave => {
                game.require_evacuation()?;
                unit.require_in_play()?;
                game.state.nothing_waiting()?;
                unit.require_dismounted()?;
                unit.require(unit.wounded_with_it() > 0, |unit| Refusal::NoWounded { unit })
            }
        }
    }
}

impl Umpire<'_> {
    /// Support takes off the friendly wounded of a unit, or of all in a building or a vehicle. It costs nobody an action.
    pub(crate) fn lift_wounded(&mut self, side: SideId, on: Target) {
        let is_there = |it: &UnitRef| match on {
            Target::Unit(unit) => it.id == unit || it.inside == Some(Shelter::Vehicle(unit)),
            Target::Building { building } => it.building() == Some(building),
        };
        let friends = self.game.units().filter(|it| it.side().spec.team == self.game.side(side).spec.team);
        let lifted: Vec<_> = friends.filter(is_there).map(|it| (it.id, it.wounded_for(it.id))).collect();
        for (unit, figures) in lifted.into_iter().filter(|(_, figures)| !figures.is_empty()) {
            self.emit(Event::Wounded(CareEvent::Evacuated { by: None, unit, figures, to: None }));
        }
    }

    pub(crate) fn care(&mut self, id: UnitId, does: Care) -> Ruling {
        let unit = self.own_unit(id, |unit| does.may_be_done_by(unit))?;
        let event = match does {
            Care::Aid { patient } => CareEvent::AidTried { unit: id, patient },
            Care::Evacuate { from, to } => CareEvent::Evacuated {
                by: Some(id),
                unit: from,
                figures: self.game.unit(from).wounded_for(id),
                to,
            },
            Care::Leave => CareEvent::Left { unit: id, figures: unit.carried_wounded() },
        };
        self.emit(Event::Wounded(event));
        if does != Care::Leave {
            self.break_off_work(id, false);
        }
        if let Care::Aid { patient } = does {
            let (side, rules) = (self.game.unit(id).spec.side, self.game.rules().wounded);
            let of = Trial::Aid { unit: id, patient };
            self.call_for(Roll::Test(Test { of, side, die: rules.aid_die, need: rules.aid_from as i32 }));
        }
        Ok(())
    }
}
