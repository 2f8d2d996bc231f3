//! Who is in a building or a vehicle, who may enter, and who may fire from which face.

pub(crate) mod offers;
pub(crate) mod tasks;
pub(crate) mod village;

use adjutant_buildings::{
    BadBuilding, Building, BuildingId, Clock, Face, Headcount, Measures, Surroundings, Work,
};

use crate::state::{Health, Shelter};
use crate::{Firefight, Refusal, UnitId};

impl Firefight {
    pub(crate) fn occupants(&self, building: BuildingId) -> impl Iterator<Item = UnitId> {
        self.setup
            .unit_ids()
            .filter(move |&unit| self.unit(unit).building() == Some(building) && self.in_play(unit))
    }

    /// Whether an attacker has broken in, and both sides are still there.
    pub(crate) fn is_contested(&self, building: BuildingId) -> bool {
        let mut sides = self.occupants(building).map(|unit| self.side_of(unit));
        sides.next().is_some_and(|first| sides.any(|other| self.setup.are_enemies(first, other)))
    }

    /// Whether a squad of `unit`'s team is there as a defender.
    pub(crate) fn is_held_for(&self, building: BuildingId, unit: UnitId) -> bool {
        self.occupants(building).any(|other| {
            !self.setup.are_enemies(self.side_of(unit), self.side_of(other)) && !self.unit(other).intruder
        })
    }

    /// The building, if it is more than plain cover.
    pub(crate) fn walls(&self, building: BuildingId) -> Option<&Building> {
        Some(&self.state.village[building]).filter(|it| it.is_standing() && !self.rules().buildings.simple)
    }

    pub(crate) fn walls_around(&self, unit: UnitId) -> Option<&Building> {
        self.walls(self.unit(unit).building()?)
    }

    pub(crate) fn in_plain_cover(&self, id: UnitId) -> bool {
        self.unit(id).cover || self.unit(id).building().is_some_and(|building| self.walls(building).is_none())
    }

    pub(crate) fn measures(&self, building: BuildingId) -> Measures {
        self.state.village.measures(building, &self.rules().buildings)
    }

    /// None where there is no limit.
    pub(crate) fn capacity(&self, building: BuildingId) -> Option<u32> {
        (!self.rules().buildings.simple && !self.is_contested(building))
            .then(|| self.measures(building).capacity)
    }

    pub(crate) fn may_enter(&self, unit: UnitId, shelter: Shelter) -> Result<(), Refusal> {
        // A move already entered can be told where it ended.
        self.may_be_moving(unit)?;
        if self.unit(unit).acted.moved && self.unit(unit).inside.is_some() {
            return Err(Refusal::AlreadyMoved { unit: self.unit_name(unit) });
        }
        self.has_room(unit, shelter)?;
        let is_enemy = |other| self.setup.are_enemies(self.side_of(unit), self.side_of(other));
        match shelter {
            Shelter::Building(id) if self.occupants(id).any(is_enemy) && !self.is_held_for(id, unit) => {
                Err(Refusal::EnemyInside { building: self.state.village.name(id) })
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn has_room(&self, id: UnitId, shelter: Shelter) -> Result<(), Refusal> {
        self.on_foot(id)?;
        let unit = self.unit_name(id);
        if self.unit(id).inside == Some(shelter) {
            return Err(Refusal::AlreadyInside { unit });
        }
        match shelter {
            Shelter::Vehicle(vehicle) => {
                self.standing(vehicle)?;
                if !self.is_vehicle(vehicle) || self.side_of(vehicle) != self.side_of(id) {
                    return Err(Refusal::NotOurVehicle { unit: self.unit_name(vehicle) });
                }
                let full = |aboard| Refusal::VehicleFull {
                    vehicle: self.unit_name(vehicle),
                    unit: self.unit_name(aboard),
                };
                self.passengers(vehicle).map(full).map_or(Ok(()), Err)
            }
            Shelter::Building(place) => {
                let building = self.state.village.present(place)?;
                let (inside, figures) = (self.headcount(place).inside, self.unit(id).living());
                match self.capacity(place) {
                    _ if building.gutted => Err(BadBuilding::Gutted(building.name()).into()),
                    Some(capacity) if inside + figures > capacity => Err(Refusal::OverCapacity {
                        building: building.name(),
                        capacity,
                        inside,
                        unit,
                        figures,
                    }),
                    _ => Ok(()),
                }
            }
        }
    }

    pub(crate) fn fired_from(&self, building: BuildingId, face: Face) -> u32 {
        let here = self.state.firers.iter().filter(|it| (it.building, it.face) == (building, face));
        here.map(|it| it.figures).sum()
    }

    /// For a unit behind walls: its building, the face, and how many more can fire from it in this turn.
    /// With no `face`, the one with the most room.
    pub(crate) fn firing_place(
        &self,
        unit: UnitId,
        face: Option<Face>,
    ) -> Result<Option<(BuildingId, Face, u32)>, Refusal> {
        let Some(building) = self.unit(unit).building().filter(|&id| self.walls(id).is_some()) else {
            return Ok(None);
        };
        let firers = self.measures(building).firers;
        let room = |face: Face| firers[face as usize].saturating_sub(self.fired_from(building, face));
        let face = face.or(Face::ALL.into_iter().rev().max_by_key(|&face| room(face))).unwrap_or(Face::Front);
        match room(face) {
            0 => Err(Refusal::FaceFull {
                building: self.state.village.name(building),
                face: face.word(),
                firers: firers[face as usize],
                fired: self.fired_from(building, face),
            }),
            room => Ok(Some((building, face, room))),
        }
    }
}

impl Surroundings for Firefight {
    fn headcount(&self, building: BuildingId) -> Headcount {
        let fit = |unit| self.unit(unit).count(Health::Fit);
        let fighting =
            self.state.village[building].clocks.iter().filter(|clock| clock.work == Work::FireFighting);
        Headcount {
            inside: self.occupants(building).map(|unit| self.unit(unit).living()).sum(),
            fit_inside: self.occupants(building).map(fit).sum(),
            fire_fighters: fighting
                .filter_map(|clock| clock.crew)
                .map(UnitId)
                .filter(|&unit| self.in_play(unit))
                .map(fit)
                .sum(),
        }
    }

    fn crew_name(&self, clock: &Clock) -> Option<String> {
        clock.crew.map(|unit| self.unit_name(UnitId(unit)).into())
    }

    fn finishing_round(&self, clock: &Clock, rounds_left: u32) -> Option<u32> {
        let turn_to_come = clock.side? > self.state.active;
        Some((self.state.round + rounds_left).saturating_sub(turn_to_come.into()))
    }
}
