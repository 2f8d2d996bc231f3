//! Buildings and their clocks as the players see them. There are no secrets here.

use adjutant_engine::words::count;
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
                clocks: timers.map(|clock| self.clock_view(id, clock, rules, game)).collect(),
            }
        });
        VillageView {
            base: self.base.to_string(),
            rain: self.rain,
            simple: rules.simple,
            buildings: buildings.collect(),
        }
    }

    fn condition(&self, id: BuildingId) -> String {
        let (building, model) = (&self[id], &self[id].model);
        if building.gutted {
            "burnt out".to_owned()
        } else if !building.is_standing() {
            "ruin, plain cover".to_owned()
        } else {
            let prepared = if model.prepared { ", prepared" } else { "" };
            format!("{}, {} cover{prepared}", model.material.word(), model.cover().word())
        }
    }

    fn clock_view(
        &self,
        id: BuildingId,
        clock: &Clock,
        rules: &BuildingRules,
        game: &impl Surroundings,
    ) -> ClockView {
        let minutes_left = self.minutes_left(id, clock, rules);
        let by = game.crew_name(clock).map_or(String::new(), |crew| format!(" by {crew}"));
        ClockView {
            id: clock.id,
            work: clock.work,
            label: format!("{}{by}", clock.work.word()),
            outlook: self.outlook(id, clock, rules, game.headcount(id)),
            minutes: self.minutes_for(id, clock.work, rules).max(minutes_left),
            minutes_left,
            rounds_left: rules.rounds(minutes_left),
            last_round: game.finishing_round(clock, rules.rounds(minutes_left)),
        }
    }

    fn outlook(&self, id: BuildingId, clock: &Clock, rules: &BuildingRules, heads: Headcount) -> String {
        let (fighters, needed) = (heads.fire_fighters, self.fire_fighters_needed(id, rules, heads));
        match clock.work {
            Work::Arson { .. } => "it will catch fire".to_owned(),
            Work::Loopholing { .. } => "it will be prepared".to_owned(),
            _ if !self[id].model.water => "it will burn out, with no water near".to_owned(),
            _ if fighters >= needed => format!("{} will put it out", count(fighters, "fire-fighter")),
            _ => format!("it will burn out, with {fighters} of {}", count(needed, "fire-fighter")),
        }
    }

    /// For each clock that is in its last round.
    pub fn reminders(&self, rules: &BuildingRules, game: &impl Surroundings) -> Vec<String> {
        let last_round =
            self.timers().filter(|&(id, clock)| rules.rounds(self.minutes_left(id, clock, rules)) <= 1);
        last_round
            .map(|(id, clock)| {
                let (minutes, outlook) =
                    (self.minutes_left(id, clock, rules), self.outlook(id, clock, rules, game.headcount(id)));
                format!("{}: in {minutes} min {outlook}.", self.name(id))
            })
            .collect()
    }
}
