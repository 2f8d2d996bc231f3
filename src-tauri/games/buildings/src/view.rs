//! Buildings and their clocks as the players see them. There are no secrets here.

use serde::Serialize;
use ts_rs::TS;

use crate::{BuildingId, BuildingRules, Clock, Headcount, Measures, Model, Village, Work};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct VillageView {
    pub base: String,
    pub rain: bool,
    pub simple: bool,
    pub buildings: Vec<BuildingView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct BuildingView {
    pub id: BuildingId,
    pub model: Model,
    pub measures: Measures,
    pub protection: u32,
    pub burning: bool,
    pub gutted: bool,
    /// "Stone, medium cover", "Ruin".
    pub condition: String,
    /// Figures, the wounded among them.
    pub inside: u32,
    pub clocks: Vec<ClockView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ClockView {
    pub id: u32,
    pub work: Work,
    /// "Arson by Able".
    pub label: String,
    /// How it will end, as things stand.
    pub outlook: String,
    pub minutes: u32,
    pub minutes_left: u32,
    pub rounds_left: u32,
    /// In a firefight, the round in which it ends.
    pub last_round: Option<u32>,
}

/// What the game around a village knows of it.
pub trait Surroundings {
    fn headcount(&self, building: BuildingId) -> Headcount;

    fn crew_name(&self, _: &Clock) -> Option<String> {
        None
    }

    fn finishing_round(&self, _: &Clock, _rounds_left: u32) -> Option<u32> {
        None
    }
}

impl Village {
    pub fn view(&self, rules: &BuildingRules, game: &impl Surroundings) -> VillageView {
        let buildings = self.all().map(|(id, building)| {
            let clock_view = |clock: &Clock| {
                let minutes_left = self.minutes_left(id, clock, rules);
                ClockView {
                    id: clock.id,
                    work: clock.work,
                    label: clock.work.label(game.crew_name(clock)),
                    outlook: self.outlook(id, clock.work, rules, game.headcount(id)),
                    minutes: self.minutes_for(id, clock.work, rules).max(minutes_left),
                    minutes_left,
                    rounds_left: rules.rounds(minutes_left),
                    last_round: game.finishing_round(clock, rules.rounds(minutes_left)),
                }
            };
            let timers = building.clocks.iter().filter(|clock| clock.work != Work::FireFighting);
            BuildingView {
                id,
                model: building.model.clone(),
                measures: self.measures(id, rules),
                protection: building.protection,
                burning: building.is_burning(),
                gutted: building.gutted,
                condition: self.condition(id),
                inside: game.headcount(id).inside,
                clocks: timers.map(clock_view).collect(),
            }
        });
        VillageView {
            base: self.base.to_string(),
            rain: self.rain,
            simple: rules.simple,
            buildings: buildings.collect(),
        }
    }
}
