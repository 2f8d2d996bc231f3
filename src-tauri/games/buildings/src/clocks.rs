//! What takes time: a fire, and the work of lighting one, fighting one or loopholing.

use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rules::{Cover, FireFighters};
use crate::{BadBuilding, BuildingId, BuildingRules, Surroundings, Village, VillageEvent};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Work {
    Burning,
    /// It has no time of its own: the fighters are counted when the fire's is up.
    FireFighting,
    Arson {
        sapper: bool,
    },
    Loopholing {
        sapper: bool,
    },
}

/// It keeps the time gone and not the time left, so that a change in the weather changes its length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub id: u32,
    pub work: Work,
    pub elapsed: i32,
    /// The side on whose turns it advances.
    pub side: Option<SideId>,
    pub crew: Option<u16>,
    pub figure: Option<u32>,
}

/// Who is at a building, which only the game knows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Headcount {
    /// The fit and the wounded.
    pub inside: u32,
    pub fit_inside: u32,
    pub fire_fighters: u32,
}

impl Clock {
    /// With no crew, and no id until it is started.
    pub fn new(work: Work, side: Option<SideId>) -> Clock {
        Clock { id: 0, work, elapsed: 0, side, crew: None, figure: None }
    }

    pub fn abandoned_at(&self, building: BuildingId) -> VillageEvent {
        VillageEvent::Abandoned { building, clock: self.id, work: self.work }
    }
}

impl Work {
    pub fn minutes(self, rules: &BuildingRules, cover: Cover, rain: bool) -> u32 {
        let weather = if rain { rules.rain_times } else { 1 };
        let arson = rules.construction(cover).arson_minutes * weather;
        match self {
            Work::Burning | Work::FireFighting => rules.untenable_minutes * weather,
            Work::Arson { sapper: true } => (arson * rules.sapper_arson_percent).div_ceil(100),
            Work::Arson { sapper: false } => arson,
            Work::Loopholing { sapper: true } => rules.sapper_loopholing_minutes,
            Work::Loopholing { sapper: false } => rules.loopholing_minutes,
        }
    }
}

impl Village {
    pub fn clocks(&self) -> impl Iterator<Item = (BuildingId, &Clock)> {
        self.all().flat_map(|(id, building)| building.clocks.iter().map(move |clock| (id, clock)))
    }

    /// The clocks that run out by themselves.
    pub fn timers(&self) -> impl Iterator<Item = (BuildingId, &Clock)> {
        self.clocks().filter(|(_, clock)| clock.work != Work::FireFighting)
    }

    pub fn minutes_for(&self, id: BuildingId, work: Work, rules: &BuildingRules) -> u32 {
        work.minutes(rules, self[id].model.cover(), self.rain)
    }

    pub fn minutes_left(&self, id: BuildingId, clock: &Clock, rules: &BuildingRules) -> u32 {
        (i64::from(self.minutes_for(id, clock.work, rules)) - i64::from(clock.elapsed)).max(0) as u32
    }

    pub fn fire_fighters_needed(&self, id: BuildingId, rules: &BuildingRules, heads: Headcount) -> u32 {
        match rules.fire_fighters {
            FireFighters::Capacity => self.capacity(id, rules),
            FireFighters::Occupants => heads.fit_inside,
        }
        .max(1)
    }

    pub fn can_catch(&self, id: BuildingId, rules: &BuildingRules) -> bool {
        self.allows(id, Work::Burning, rules).is_ok()
    }

    /// Whether this work can begin, or go on.
    pub fn allows(&self, id: BuildingId, work: Work, rules: &BuildingRules) -> Result<(), BadBuilding> {
        let building = self.present(id)?;
        let fault = match work {
            _ if rules.simple => return Err(BadBuilding::Simple),
            _ if building.gutted => BadBuilding::Gutted,
            Work::FireFighting if !building.is_burning() => BadBuilding::NotBurning,
            Work::FireFighting if !building.model.water => BadBuilding::NoWater,
            Work::Burning | Work::Arson { .. } if building.is_burning() => BadBuilding::AlreadyBurning,
            Work::Arson { .. } | Work::Loopholing { .. } if !building.is_standing() => BadBuilding::Ruin,
            Work::Loopholing { .. } if building.model.prepared => BadBuilding::AlreadyPrepared,
            _ => return Ok(()),
        };
        Err(fault(building.name()))
    }

    /// The end of some clock whose time is up or whose work has lost its point. A game applies these
    /// until there is none.
    pub fn next_ending(&self, rules: &BuildingRules, game: &impl Surroundings) -> Option<VillageEvent> {
        let pointless = |&(id, clock): &(BuildingId, &Clock)| {
            clock.work != Work::Burning && self.allows(id, clock.work, rules).is_err()
        };
        if let Some((building, clock)) = self.clocks().find(pointless) {
            return Some(clock.abandoned_at(building));
        }
        let (building, clock) =
            self.timers().find(|&(id, clock)| self.minutes_left(id, clock, rules) == 0)?;
        Some(match clock.work {
            Work::Arson { .. } => VillageEvent::Lit { building, side: clock.side },
            Work::Loopholing { .. } => VillageEvent::Prepared { building },
            Work::Burning | Work::FireFighting => {
                let heads = game.headcount(building);
                let (fighters, needed) =
                    (heads.fire_fighters, self.fire_fighters_needed(building, rules, heads));
                if self[building].model.water && fighters >= needed {
                    let protection = self[building].protection.saturating_sub(rules.fire_damage);
                    VillageEvent::PutOut { building, fighters, protection }
                } else {
                    VillageEvent::Gutted { building, fighters, needed }
                }
            }
        })
    }
}
