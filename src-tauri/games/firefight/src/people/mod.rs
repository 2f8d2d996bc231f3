//! Those who take no turns, and how units leave: civilians, prisoners, escorts and exits.
//!
//! Civilians are units of one more side, which `Setup::side_ids` leaves out. So they are hit, sheltered and
//! corrected as any squad is, while nothing that goes by sides gives them a turn, a seat or a score.

mod civilians;
mod escort;
mod prisoners;
pub(crate) mod setup;
mod tally;
pub(crate) mod view;

use adjutant_engine::seat::SideId;
use adjutant_engine::text::Name;
use adjutant_engine::words::says;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Firefight, Morale, Refusal, Ruling, Setup, State, Umpire, UnitId};

pub use tally::Count;
pub(crate) use tally::points;

/// How a unit left the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Departure {
    /// The place of one of the scenario's exits.
    pub exit: u32,
    /// Its own side, or its escort's.
    pub by: SideId,
}

/// The players say that a unit is beside its charge, or at the edge.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum PeopleDeed {
    /// As part of a move, it takes civilians or prisoners along.
    Escort { unit: UnitId, charge: UnitId },
    /// It leaves them where they are, which costs nothing.
    Leave { unit: UnitId, charge: UnitId },
    /// As a move, it leaves the table with its passengers and charges.
    Exit { unit: UnitId, exit: u32 },
    /// By hand: whose prisoner it is, who escorts it, and how it left.
    Set { unit: UnitId, custody: Custody },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Custody {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captor: Option<SideId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub escort: Option<UnitId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub departure: Option<Departure>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PeopleEvent {
    /// The `unit` spends its move.
    Escorted {
        unit: UnitId,
        charge: UnitId,
    },
    /// It has no escort any more.
    Left {
        charge: UnitId,
    },
    /// Unless it is `taken` along by another, it spends its move.
    Exited {
        unit: UnitId,
        departure: Departure,
        taken: bool,
    },
    /// The `unit` spends its activation on an assault that is not resisted.
    ClosedIn {
        unit: UnitId,
        target: UnitId,
    },
    Captured {
        unit: UnitId,
        by: SideId,
        guard: Option<UnitId>,
    },
    Freed {
        unit: UnitId,
    },
    Set {
        unit: UnitId,
        custody: Custody,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "why", rename_all = "snake_case")]
pub enum BadErrand {
    #[error("{}", says(.unit, "has left the table."))]
    Gone { unit: Name },
    #[error("{unit}: civilians take no orders, and no tests.")]
    Civilians { unit: Name },
    #[error("{} Only the scenario’s civilians and a side’s own prisoners can be escorted.", says(.unit, &format!("cannot escort {}.", .charge)))]
    NotItsCharge { unit: Name, charge: Name },
    #[error("{}", says(.charge, &format!("is with {}.", .escort)))]
    Escorted { charge: Name, escort: Name },
    #[error("{}", says(.unit, &format!("is not escorting {}.", .charge)))]
    NotEscorting { unit: Name, charge: Name },
    #[error("{exit} is not open to {side}.")]
    ExitClosed { exit: String, side: Name },
    #[error("This battle is played without prisoners.")]
    NoPrisoners,
    #[error("Only civilians can be named as near a target, and {unit} is not among them.")]
    NotCivilians { unit: Name },
}

impl PeopleDeed {
    pub(crate) fn actor(self) -> Option<UnitId> {
        match self {
            PeopleDeed::Escort { unit, .. } | PeopleDeed::Exit { unit, .. } => Some(unit),
            PeopleDeed::Leave { .. } | PeopleDeed::Set { .. } => None,
        }
    }
}

impl Umpire<'_> {
    pub(crate) fn people(&mut self, deed: PeopleDeed) -> Ruling {
        match deed {
            PeopleDeed::Escort { unit, charge } => self.escort(unit, charge),
            PeopleDeed::Leave { unit, charge } => self.leave_charge(unit, charge),
            PeopleDeed::Exit { unit, exit } => self.exit(unit, exit),
            PeopleDeed::Set { unit, custody } => {
                self.game.known_unit(unit)?;
                // Two sides have a say in a prisoner, and the table shows it to both.
                let has_a_say =
                    |side: &SideId| self.game.unit(unit).takes_no_turns() && self.seat.acts_for(*side);
                let owner = self.game.unit(unit).side();
                if owner.has_a_player() && !self.game.setup.side_ids().any(|side| has_a_say(&side)) {
                    self.seated_for(owner.id)?;
                }
                self.record(crate::Event::People(PeopleEvent::Set { unit, custody }))
            }
        }
    }

    /// Makes one surrender, or ends one escort that cannot go on. True if there was one.
    pub(crate) fn tidy_people(&mut self) -> bool {
        let game = &self.game;
        if game.setup.civilians.is_none() && !game.rules().prisoners.enabled {
            return false;
        }
        let event = game.units().find_map(|unit| unit.end_of_escort().or_else(|| unit.surrender_in_a_ring()));
        event.map(|event| self.emit(crate::Event::People(event))).is_some()
    }
}

impl PeopleEvent {
    pub(crate) fn mover(self) -> Option<UnitId> {
        match self {
            PeopleEvent::Escorted { unit, .. }
            | PeopleEvent::Exited { unit, .. }
            | PeopleEvent::ClosedIn { unit, .. } => Some(unit),
            _ => None,
        }
    }

    pub(crate) fn vet(self, game: &Firefight) -> Ruling {
        let (unit, custody) = match self {
            PeopleEvent::Escorted { unit, charge } => {
                game.known_unit(charge)?;
                (charge, Custody { escort: Some(unit), ..game.unit(charge).custody })
            }
            PeopleEvent::Exited { unit, departure, .. } => {
                (unit, Custody { departure: Some(departure), ..Custody::default() })
            }
            PeopleEvent::Captured { unit, by, guard } => {
                (unit, Custody { captor: Some(by), escort: guard, departure: None })
            }
            PeopleEvent::Set { unit, custody } => (unit, custody),
            PeopleEvent::ClosedIn { unit, target } => {
                return game.known_unit(unit).and(game.known_unit(target));
            }
            PeopleEvent::Left { charge: unit } | PeopleEvent::Freed { unit } => return game.known_unit(unit),
        };
        game.known_unit(unit)?;
        let unit = game.unit(unit);
        unit.require_revealed()?;
        if let Some(Departure { exit, by }) = custody.departure {
            game.known_exit(exit).and(game.known_side(by))?;
        }
        if let Some(captor) = custody.captor {
            unit.require(game.rules().prisoners.enabled, |_| BadErrand::NoPrisoners.into())?;
            game.known_side(captor).and(unit.require_squad())?;
            unit.require(unit.is_enemy_of(captor), |unit| Refusal::NotAnEnemy { unit })?;
        }
        custody.escort.map_or(Ok(()), |escort| {
            game.known_unit(escort)?;
            game.unit(escort).require_revealed()?;
            game.unit(escort).require_right_to(unit, custody.captor)
        })
    }
}

impl State {
    pub(crate) fn apply_people(&mut self, setup: &Setup, event: PeopleEvent) {
        match event {
            PeopleEvent::Escorted { unit, charge } => {
                self.begin_move(setup, unit);
                self.unit_mut(charge).custody.escort = Some(unit);
            }
            PeopleEvent::Left { charge } => self.unit_mut(charge).custody.escort = None,
            PeopleEvent::Exited { unit, departure, taken } => {
                if !taken {
                    self.begin_move(setup, unit);
                }
                let custody = self.units[unit.index()].custody;
                self.set_custody(unit, Custody { departure: Some(departure), ..custody });
            }
            PeopleEvent::ClosedIn { unit, .. } => {
                self.act(setup, unit, |acted| acted.assaulted = true);
                self.unit_mut(unit).place(None, false);
            }
            PeopleEvent::Captured { unit, by, guard } => {
                self.set_custody(unit, Custody { captor: Some(by), escort: guard, departure: None })
            }
            PeopleEvent::Freed { unit } => self.set_custody(unit, Custody::default()),
            PeopleEvent::Set { unit, custody } => self.set_custody(unit, custody),
        }
    }

    fn set_custody(&mut self, unit: UnitId, custody: Custody) {
        let unit = self.unit_mut(unit);
        let before = std::mem::replace(&mut unit.custody, custody);
        if before.departure.is_some() != custody.departure.is_some() {
            unit.on_table = custody.departure.is_none();
            unit.place(unit.inside.filter(|_| unit.is_carried()), false);
        }
        // It is no longer surrounded, or it would surrender again as soon as it was freed.
        if before.captor.is_none() && custody.captor.is_some() {
            (unit.hurt_by, unit.surrounded, unit.intruder) = (custody.captor, false, false);
            unit.set_morale(Morale::Broken);
        }
    }
}
