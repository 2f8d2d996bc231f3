//! Buildings, their clocks and their rules in words.

mod handouts;
mod log;
mod rulebook;
mod tracker;

use adjutant_engine::words::count;

use crate::{
    BuildingId, BuildingRules, Clock, Cover, Face, Headcount, Material, Surroundings, Village, Work,
};

impl Material {
    pub fn word(self) -> &'static str {
        ["wood", "sod", "brick", "stone", "baked mud"][self as usize]
    }
}

impl Face {
    pub fn word(self) -> &'static str {
        ["front", "right", "back", "left"][self as usize]
    }
}

impl Cover {
    pub fn word(self) -> &'static str {
        ["soft", "medium", "hard"][self as usize]
    }
}

impl Work {
    pub fn word(self) -> &'static str {
        match self {
            Work::Burning => "burning",
            Work::FireFighting => "fire-fighting",
            Work::Arson { .. } => "arson",
            Work::Loopholing { .. } => "loopholing",
        }
    }

    pub(crate) fn label(self, crew: Option<String>) -> String {
        crew.map_or(self.word().to_owned(), |crew| format!("{} by {crew}", self.word()))
    }
}

impl Village {
    pub(crate) fn condition(&self, id: BuildingId) -> String {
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

    pub(crate) fn outlook(&self, id: BuildingId, work: Work, rules: &BuildingRules, at: Headcount) -> String {
        let (fighters, needed) = (at.fire_fighters, self.fire_fighters_needed(id, rules, at));
        match work {
            Work::Arson { .. } => "it will catch fire".to_owned(),
            Work::Loopholing { .. } => "it will be prepared".to_owned(),
            _ if !self[id].model.water => "it will burn out, with no water near".to_owned(),
            _ if fighters >= needed => format!("{} will put it out", count(fighters, "fire-fighter")),
            _ => format!("it will burn out, with {fighters} of {}", count(needed, "fire-fighter")),
        }
    }

    /// One for each clock that is in its last round.
    pub fn reminders(&self, rules: &BuildingRules, game: &impl Surroundings) -> Vec<String> {
        let reminder = |(id, clock): (BuildingId, &Clock)| {
            let minutes =
                Some(self.minutes_left(id, clock, rules)).filter(|&left| rules.rounds(left) <= 1)?;
            let outlook = self.outlook(id, clock.work, rules, game.headcount(id));
            Some(format!("{}: in {minutes} min {outlook}.", self.name(id)))
        };
        self.timers().filter_map(reminder).collect()
    }
}
