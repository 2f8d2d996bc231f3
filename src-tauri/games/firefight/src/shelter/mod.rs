//! Who is in a building or a vehicle, who may enter, and who may fire from which face.

pub(crate) mod offers;
pub(crate) mod tasks;
pub(crate) mod village;

use std::ops::Deref;

use adjutant_buildings::{
    BadBuilding, Building, BuildingId, Clock, Face, Headcount, Measures, Surroundings, Work,
};
use adjutant_engine::seat::SideId;

use crate::{Firefight, Refusal, Ruling, Shelter, UnitId, UnitRef};

/// A building in a battle, where units can be inside it.
#[derive(Clone, Copy)]
pub(crate) struct BuildingRef<'a> {
    pub game: &'a Firefight,
    pub id: BuildingId,
}

impl Deref for BuildingRef<'_> {
    type Target = Building;

    fn deref(&self) -> &Building {
        &self.game.state.village[self.id]
    }
}

impl<'a> BuildingRef<'a> {
    pub fn occupants(self) -> impl Iterator<Item = UnitRef<'a>> {
        self.game
            .units()
            .filter(move |unit| unit.building() == Some(self.id) && unit.in_play() && !unit.civilian)
    }

    /// Those who share the hits of a shell: its garrison, then any civilians.
    pub fn everyone_inside(self) -> Vec<UnitId> {
        let civilians = self.game.civilians().filter(|it| it.building() == Some(self.id));
        self.occupants().chain(civilians).map(|it| it.id).collect()
    }

    /// The chance that one shell sets it alight.
    pub fn fire_percent_of_a_shell(self) -> u32 {
        if self.can_catch() { self.construction(&self.game.rules().buildings).fire_percent(true) } else { 0 }
    }

    pub fn holds_enemies_of(self, side: SideId) -> bool {
        self.occupants().any(|unit| unit.is_enemy_of(side))
    }

    /// Whether an attacker has broken in, and both sides are still there.
    pub fn is_contested(self) -> bool {
        let mut occupants = self.occupants();
        occupants.next().is_some_and(|first| occupants.any(|other| other.is_enemy_of(first.spec.side)))
    }

    /// Whether a squad of this side or its allies is there as a defender.
    pub fn is_held_for(self, side: SideId) -> bool {
        self.occupants().any(|unit| !unit.is_enemy_of(side) && !unit.intruder)
    }

    /// Whether it is more than plain cover.
    pub fn has_walls(self) -> bool {
        self.is_standing() && !self.game.rules().buildings.simple
    }

    pub fn can_catch(self) -> bool {
        self.game.state.village.can_catch(self.id, &self.game.rules().buildings)
    }

    /// Whether somebody is setting it alight.
    pub fn is_being_lit(self) -> bool {
        self.clocks.iter().any(|it| matches!(it.work, Work::Arson { .. }))
    }

    pub fn measures(self) -> Measures {
        self.game.state.village.measures(self.id, &self.game.rules().buildings)
    }

    /// How many figures are inside, the wounded among them.
    pub fn figures(self) -> u32 {
        self.occupants().map(|unit| unit.living()).sum()
    }

    /// None where there is no limit.
    pub fn capacity(self) -> Option<u32> {
        let (village, rules) = (&self.game.state.village, &self.game.rules().buildings);
        (!rules.simple && !self.is_contested()).then(|| village.capacity(self.id, rules))
    }

    /// Whether so many figures of a side can appear inside it.
    pub fn has_room_for(self, side: SideId, figures: u32) -> bool {
        !self.gutted && !self.holds_enemies_of(side) && self.overfilled_by(figures).is_none()
    }

    /// The capacity, if `more` figures would exceed it.
    pub fn overfilled_by(self, more: u32) -> Option<u32> {
        self.capacity().filter(|&capacity| self.figures() + more > capacity)
    }

    /// As a target in its own right.
    pub fn may_be_shot_at(self) -> Ruling {
        match self.occupants().next() {
            _ if self.game.rules().buildings.simple => Err(BadBuilding::Simple.into()),
            Some(_) => Err(Refusal::Occupied { building: self.name() }),
            None if self.has_walls() => Ok(()),
            None => Err(BadBuilding::Ruin(self.name()).into()),
        }
    }

    /// How many have fired from a face in this turn.
    pub fn fired_from(self, face: Face) -> u32 {
        let here = self.game.state.firers.iter().filter(|it| (it.building, it.face) == (self.id, face));
        here.map(|it| it.figures).sum()
    }

    /// A face, and how many more can fire from it in this turn. If none is `chosen`, the one with the most room.
    pub fn firing_face(self, chosen: Option<Face>) -> Result<(Face, u32), Refusal> {
        let firers = self.measures().firers;
        let room = |face: Face| firers[face as usize].saturating_sub(self.fired_from(face));
        let face =
            chosen.or(Face::ALL.into_iter().rev().max_by_key(|&face| room(face))).unwrap_or(Face::Front);
        let (firers, fired) = (firers[face as usize], self.fired_from(face));
        match room(face) {
            0 => Err(Refusal::FaceFull { building: self.name(), face, firers, fired }),
            room => Ok((face, room)),
        }
    }
}

impl Shelter {
    /// Whether a unit may move in now.
    pub(crate) fn admits(self, unit: UnitRef) -> Ruling {
        unit.may_be_moving()?;
        // A move that was entered can still be said to have ended indoors, but only once.
        unit.require(!unit.acted.moved || unit.inside.is_none(), |unit| Refusal::AlreadyMoved { unit })?;
        self.has_room_for(unit)?;
        let id = match self {
            Shelter::Building(id) => id,
            Shelter::Vehicle(vehicle) => return unit.game.unit(vehicle).require_grounded(),
        };
        let (building, side) = (unit.game.building(id), unit.spec.side);
        let is_barred = building.holds_enemies_of(side) && !building.is_held_for(side);
        if is_barred { Err(Refusal::EnemyInside { building: building.name() }) } else { Ok(()) }
    }

    pub(crate) fn has_room_for(self, unit: UnitRef) -> Ruling {
        unit.require_squad()?;
        unit.require(unit.inside != Some(self), |unit| Refusal::AlreadyInside { unit })?;
        match self {
            Shelter::Vehicle(id) => {
                let vehicle = unit.game.unit_in_play(id)?;
                unit.require_revealed().and(vehicle.require_revealed())?;
                let is_ours = vehicle.is_vehicle() && vehicle.spec.side == unit.spec.side;
                vehicle.require(is_ours, |unit| Refusal::NotOurVehicle { unit })?;
                let full =
                    |aboard: UnitRef| Refusal::VehicleFull { vehicle: vehicle.name(), unit: aboard.name() };
                vehicle.passengers().map(full).map_or(Ok(()), Err)
            }
            Shelter::Building(id) => {
                unit.game.state.village.present(id)?;
                let (house, figures) = (unit.game.building(id), unit.living());
                match house.overfilled_by(figures).filter(|_| !unit.takes_no_turns()) {
                    _ if house.gutted => Err(BadBuilding::Gutted(house.name()).into()),
                    Some(capacity) => {
                        let (building, inside) = (house.name(), house.figures());
                        Err(Refusal::OverCapacity { building, capacity, inside, unit: unit.name(), figures })
                    }
                    None => Ok(()),
                }
            }
        }
    }
}

impl Surroundings for Firefight {
    fn headcount(&self, id: BuildingId) -> Headcount {
        let building = self.building(id);
        let fighting = building.clocks.iter().filter(|clock| clock.work == Work::FireFighting);
        let crews = fighting.filter_map(|clock| Some(self.unit(UnitId(clock.crew?))));
        Headcount {
            inside: building.figures(),
            fit_inside: building.occupants().map(|unit| unit.fit()).sum(),
            fire_fighters: crews.filter(|crew| crew.in_play()).map(|crew| crew.fit()).sum(),
        }
    }

    fn crew_name(&self, clock: &Clock) -> Option<String> {
        clock.crew.map(|unit| self.unit_name(UnitId(unit)).into())
    }

    fn finishing_round(&self, clock: &Clock, rounds_left: u32) -> Option<u32> {
        let (state, side) = (&self.state, clock.side?);
        let has_a_turn_to_come = self.sequence().has_hands() && side > state.active;
        Some((state.round + rounds_left).saturating_sub(has_a_turn_to_come.into()))
    }
}
