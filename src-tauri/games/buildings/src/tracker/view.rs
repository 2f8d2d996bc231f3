//! What the tracker shows.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::rulebook::Rule;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Figures, Refusal, Tracker};
use crate::fault::Limit;
use crate::{BuildingId, Headcount, Measures, Model, Surroundings, VillageView, Work, chance_of_fire};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "TrackerView")]
pub struct View {
    pub village: VillageView,
    pub minutes: u32,
    pub round_minutes: u32,
    pub dice: DiceMode,
    pub figures: Vec<Figures>,
    /// The work that can be started now.
    pub tasks: Vec<Task>,
    pub checks: Option<Checks>,
    pub reminders: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "TrackerTask")]
pub struct Task {
    pub building: BuildingId,
    pub work: Work,
    pub minutes: u32,
}

/// The fire checks that are waiting for real dice.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Checks {
    pub building: BuildingId,
    pub left: u32,
    /// The next catches on this or less.
    pub percent: u32,
    pub chance: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "TrackerQuestion")]
pub enum Question {
    /// The calculator.
    Building {
        model: Model,
    },
    /// The chance that these hits start a fire.
    Hit {
        building: BuildingId,
        hits: u32,
        shell: bool,
    },
    Rules,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "TrackerAnswer")]
pub enum Answer {
    Building(Measures),
    Hit { chance: f64 },
    Rules { rules: Vec<Rule> },
}

impl Surroundings for Tracker {
    fn headcount(&self, building: BuildingId) -> Headcount {
        let told = self.state.figures.iter().find(|told| told.building == building);
        told.map_or_else(Headcount::default, |&Figures { inside, fire_fighters, .. }| Headcount {
            inside,
            fit_inside: inside,
            fire_fighters,
        })
    }
}

impl Tracker {
    pub(super) fn public_view(&self) -> View {
        let (state, village, rules) = (&self.state, &self.state.village, &self.rules);
        let work = [false, true].map(|sapper| [Work::Arson { sapper }, Work::Loopholing { sapper }]).concat();
        let mut tasks = Vec::new();
        for (building, _) in village.all() {
            let allowed = work.iter().filter(|&&work| village.allows(building, work, rules).is_ok());
            tasks.extend(allowed.map(|&work| Task {
                building,
                work,
                minutes: village.minutes_for(building, work, rules),
            }));
        }
        View {
            village: village.view(rules, self),
            minutes: state.minutes,
            round_minutes: rules.round_minutes,
            dice: state.dice,
            figures: state.figures.clone(),
            tasks,
            checks: state.checks.as_ref().map(|(building, checks)| Checks {
                building: *building,
                left: checks.len() as u32,
                percent: checks[0],
                chance: chance_of_fire(checks),
            }),
            reminders: village.reminders(rules, self),
        }
    }

    pub(super) fn answer(&self, question: Question) -> Result<Answer, Refusal> {
        let village = &self.state.village;
        Ok(match question {
            Question::Building { model } => Answer::Building(village.measure(&model, &self.rules)?),
            Question::Hit { building, hits, shell } => {
                village.present(building).and(Limit::HITS.check(hits))?;
                Answer::Hit { chance: chance_of_fire(&self.checks_for(building, hits, shell)) }
            }
            Question::Rules => Answer::Rules { rules: self.rules.rulebook() },
        })
    }
}
