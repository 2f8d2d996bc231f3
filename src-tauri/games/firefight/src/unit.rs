//! A unit in its battle: what the scenario says of it, and what has happened to it since.

use std::ops::Deref;

use adjutant_buildings::{BuildingId, Clock};
use adjutant_engine::seat::SideId;
use adjutant_engine::text::Name;

use crate::state::UnitState;
use crate::{
    BuildingRef, Firefight, Health, Morale, Refusal, Ruling, Shelter, SideRef, UnitId, WeaponId, setup,
};

#[derive(Clone, Copy)]
pub(crate) struct UnitRef<'a> {
    pub game: &'a Firefight,
    pub id: UnitId,
    pub spec: &'a setup::Unit,
    pub state: &'a UnitState,
}

impl Deref for UnitRef<'_> {
    type Target = UnitState;

    fn deref(&self) -> &UnitState {
        self.state
    }
}

/// A weapon, after the place of the figure who has it or of its mounting on a vehicle.
pub(crate) type PlacedWeapon = (u32, WeaponId);

impl<'a> UnitRef<'a> {
    pub fn name(self) -> Name {
        self.renamed.as_ref().unwrap_or(&self.spec.label).clone()
    }

    pub fn side(self) -> SideRef<'a> {
        self.game.side(self.spec.side)
    }

    pub fn is_enemy_of(self, side: SideId) -> bool {
        self.game.setup.are_enemies(self.spec.side, side)
    }

    pub fn in_play(self) -> bool {
        self.on_table && !self.is_out() && !self.side().beaten
    }

    pub fn has_morale(self) -> bool {
        self.game.rules().morale.enabled
            && self.in_play()
            && !self.is_vehicle()
            && !self.is_blind()
            && !self.civilian
    }

    /// The building that it is in.
    pub fn house(self) -> Option<BuildingRef<'a>> {
        self.building().map(|id| self.game.building(id))
    }

    /// That building, if it is more than plain cover.
    pub fn walls(self) -> Option<BuildingRef<'a>> {
        self.house().filter(|house| house.has_walls())
    }

    pub fn in_plain_cover(self) -> bool {
        self.cover || self.house().is_some_and(|house| !house.has_walls())
    }

    pub fn passengers(self) -> Option<UnitRef<'a>> {
        self.side().units().find(|unit| unit.inside == Some(Shelter::Vehicle(self.id)) && unit.in_play())
    }

    pub fn task(self) -> Option<(BuildingId, &'a Clock)> {
        self.game.state.village.clocks().find(|(_, clock)| clock.crew == Some(self.id.0))
    }

    /// A vehicle's weapons, or those of the fit figures who are not busy with arson.
    pub fn ready_weapons(self) -> impl Iterator<Item = PlacedWeapon> {
        let busy = self.task().and_then(|(_, clock)| clock.figure);
        let carried = (0..).zip(self.spec.figures.iter().map(|figure| figure.weapon));
        carried
            .filter(move |&(place, _)| self.figures[place as usize] == Health::Fit && Some(place) != busy)
            .chain((0..).zip(self.spec.mounted()))
            .filter(move |&(_, weapon)| self.game.setup.weapon(weapon).dice > 0)
    }

    /// What else those weapons can be loaded with.
    pub fn loads(self) -> Vec<WeaponId> {
        let mut loads = Vec::from_iter(self.ready_weapons().flat_map(|(_, gun)| self.game.setup.loads(gun)));
        loads.sort_unstable();
        loads.dedup();
        loads
    }

    /// How many steps it may move, a part of one counting as a whole.
    pub fn allowance(self) -> u32 {
        self.reach(false).ceil() as u32
    }

    /// The same exactly, or with a `run`.
    pub fn reach(self, run: bool) -> f64 {
        let (movement, steps) = (&self.game.rules().movement, |it| self.game.rules().range.steps_in(it));
        let own = self.spec.stats.movement;
        let plain = match &self.spec.vehicle {
            Some(_) if self.damage().immobilised => return 0.0,
            Some(vehicle) => {
                let flight = Some(self.game.rules().support.helicopter_move);
                let of_its_kind =
                    [movement.truck, movement.carrier, movement.tank, flight][vehicle.kind as usize];
                steps(own.or(of_its_kind).unwrap_or(movement.vehicle))
            }
            None if self.charges().chain([self]).any(|it| it.wounded_with_it() > 0) => {
                steps(movement.with_wounded).min(own.map_or(f64::MAX, steps))
            }
            None => steps(own.unwrap_or(movement.foot)),
        };
        let marked =
            self.markers().map(|(_, it, count)| f64::from(count) * (steps(it.faster) - steps(it.slower)));
        let more = marked.sum::<f64>() + if run { steps(movement.run) } else { 0.0 };
        let pace = if self.side().is_active() && self.spent.is_none() { self.pace } else { 1 };
        f64::from(pace) * (plain + more).max(0.0)
    }

    /// Unless the `condition` holds, refuses in this unit's name.
    pub fn require(self, condition: bool, refusal: impl FnOnce(Name) -> Refusal) -> Ruling {
        if condition { Ok(()) } else { Err(refusal(self.name())) }
    }

    pub fn require_unbroken(self) -> Ruling {
        self.require(self.morale != Morale::Broken, |unit| Refusal::Broken { unit })
    }

    pub fn require_squad(self) -> Ruling {
        self.require(!self.is_vehicle(), |unit| Refusal::IsAVehicle { unit })
    }

    pub fn require_dismounted(self) -> Ruling {
        self.require(!self.is_carried(), |unit| Refusal::Carried { unit })
    }
}
