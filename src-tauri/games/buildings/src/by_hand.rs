//! Adding a building, and setting anything about one by hand.

use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fault::Limit;
use crate::{BadBuilding, Building, BuildingId, BuildingRules, Model, Village};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Change {
    Add {
        model: Model,
    },
    Edit {
        building: BuildingId,
        model: Model,
    },
    Remove {
        building: BuildingId,
    },
    Protection {
        building: BuildingId,
        protection: u32,
    },
    Burning {
        building: BuildingId,
        burning: bool,
    },
    Gutted {
        building: BuildingId,
        gutted: bool,
    },
    MinutesLeft {
        building: BuildingId,
        clock: u32,
        minutes: u32,
    },
    StopClock {
        building: BuildingId,
        clock: u32,
    },
    Rain {
        rain: bool,
    },
    /// The size of one figure's base.
    Base {
        size: String,
    },
}

impl Village {
    pub fn check_change(&self, change: &Change) -> Result<(), BadBuilding> {
        let has_clock = |building, id| {
            let found = self.present(building)?.clocks.iter().any(|clock| clock.id == id);
            if found { Ok(()) } else { Err(BadBuilding::UnknownClock(id)) }
        };
        match *change {
            Change::Add { ref model } => {
                Limit::BUILDINGS.check(self.buildings.len() as u32 + 1)?;
                model.check_for(self.base)
            }
            Change::Edit { building, ref model } => self.present(building).and(model.check_for(self.base)),
            Change::Protection { building, protection } => {
                self.present(building).and(Limit::PROTECTION.check(protection))
            }
            Change::Remove { building }
            | Change::Burning { building, .. }
            | Change::Gutted { building, .. } => self.present(building).map(drop),
            Change::MinutesLeft { building, clock, minutes } => {
                has_clock(building, clock).and(Limit::MINUTES_LEFT.check(minutes))
            }
            Change::StopClock { building, clock } => has_clock(building, clock),
            Change::Rain { .. } => Ok(()),
            Change::Base { ref size } => {
                let base = size.parse()?;
                self.all().try_for_each(|(_, building)| building.model.check_for(base))
            }
        }
    }

    pub(crate) fn change(&mut self, change: &Change, side: Option<SideId>, rules: &BuildingRules) {
        match *change {
            Change::Add { ref model } => self.buildings.push(Building::new(model, rules)),
            Change::Edit { building, ref model } => self[building].remodel(model.clone(), rules),
            Change::Remove { building } => {
                self[building].removed = true;
                self[building].clocks.clear();
            }
            Change::Protection { building, protection } => {
                self[building].protection = protection;
                self[building].gutted &= protection == 0;
            }
            Change::Burning { building, burning: true } => {
                self[building].gutted = false;
                self.light(building, side);
            }
            Change::Burning { building, burning: false } => self[building].quench(),
            Change::Gutted { building, gutted: true } => self[building].gut(),
            Change::Gutted { building, gutted: false } => self[building].gutted = false,
            Change::MinutesLeft { building, clock: id, minutes } => {
                let (cover, rain) = (self[building].model.cover(), self.rain);
                for clock in self[building].clocks.iter_mut().filter(|clock| clock.id == id) {
                    clock.elapsed = clock.work.minutes(rules, cover, rain) as i32 - minutes as i32;
                }
            }
            Change::StopClock { building, clock: id } => self[building].clocks.retain(|clock| clock.id != id),
            Change::Rain { rain } => self.rain = rain,
            Change::Base { ref size } => self.base = size.parse().unwrap_or(self.base),
        }
    }
}
