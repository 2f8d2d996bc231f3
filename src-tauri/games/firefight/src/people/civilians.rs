//! Who the civilians are, and how a shot endangers them.

use adjutant_engine::seat::SideId;

use super::BadErrand;
use crate::event::Displacement;
use crate::rolls::Roll;
use crate::shooting::aiming::Aiming;
use crate::spec::CivilianSpec;
use crate::{Event, Firefight, Refusal, Ruling, Shelter, Umpire, UnitId, UnitRef, limits};

impl<'a> UnitRef<'a> {
    pub fn is_civilian(self) -> bool {
        self.civilian
    }

    pub fn takes_no_turns(self) -> bool {
        self.civilian || self.custody.captor.is_some()
    }

    pub fn require_soldiers(self) -> Ruling {
        self.require(!self.civilian, |unit| BadErrand::Civilians { unit }.into())
    }

    pub fn civilian_spec(self) -> Option<&'a CivilianSpec> {
        self.game.setup.file.civilians.get(usize::from(self.spec.place.filter(|_| self.civilian)?.1))
    }
}

impl Firefight {
    /// Those on the table who are alive.
    pub(crate) fn civilians(&self) -> impl Iterator<Item = UnitRef<'_>> {
        self.setup.civilians.into_iter().flat_map(|side| self.side(side).units()).filter(|it| it.in_play())
    }
}

impl<'a> Aiming<'a> {
    /// The civilians that are with the target, or in its building. Those in a vehicle are safe until it is destroyed.
    pub fn in_the_way(&self) -> impl Iterator<Item = UnitRef<'a>> {
        let (building, target) = (self.house(), self.target.map(|unit| unit.id));
        self.firer.game.civilians().filter(move |it| match it.inside {
            Some(shelter) => Some(shelter) == building.map(Shelter::Building),
            None => target.is_some() && it.custody.escort == target,
        })
    }

    /// Those that only the players can tell are near the target.
    pub fn bystanders(&self) -> impl Iterator<Item = UnitRef<'a>> {
        self.firer.game.civilians().filter(|it| it.inside.is_none() && it.custody.escort.is_none())
    }

    pub fn endangered(&self) -> Result<Vec<UnitId>, Refusal> {
        let (game, near) = (self.firer.game, self.aim.near.as_deref().unwrap_or_default());
        limits::BYSTANDERS.check(near.len())?;
        for &id in near {
            let unit = game.unit_in_play(id)?;
            unit.require(unit.is_civilian(), |unit| BadErrand::NotCivilians { unit }.into())?;
        }
        let mut all: Vec<UnitId> = self.in_the_way().map(|it| it.id).chain(near.iter().copied()).collect();
        all.sort_unstable();
        all.dedup();
        Ok(all)
    }
}

impl Umpire<'_> {
    /// Called before the shot's own hits are followed up, so that these rolls come after them.
    pub(crate) fn stray(&mut self, by: SideId, endangered: &[UnitId]) {
        let rules = &self.game.rules().civilians;
        let (amount, modifier) = (rules.stray_hits, rules.stray_modifier);
        let rolls: Vec<Roll> =
            endangered.iter().map(|&target| Roll::Blast { by, target, amount, modifier }).collect();
        if !rolls.is_empty() {
            self.emit(Event::RollsDue { rolls });
        }
    }

    /// Civilians share the fate of any passengers.
    pub(crate) fn wreck_with_civilians(&mut self, by: SideId, vehicle: UnitId) {
        let aboard = self.game.civilians().filter(|it| it.inside == Some(Shelter::Vehicle(vehicle)));
        for unit in aboard.map(|it| it.id).collect::<Vec<_>>() {
            self.emit(Event::People(super::PeopleEvent::Left { charge: unit }));
            self.emit(Event::Displaced { unit, why: Displacement::ShelterGone });
            self.hit_every_figure(by, unit);
        }
    }
}
