//! What the tracker shows.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::log::{Line, LineKind, TableChange};
use adjutant_engine::rulebook::Rule;
use adjutant_engine::words::count;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::decide::MOST_HITS;
use super::{Event, Figures, Refusal, Tracker};
use crate::fault::within;
use crate::{
    BuildingId, Headcount, Measures, Model, Surroundings, VillageEvent, VillageView, Work, chance_of_fire,
};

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
        let tasks = village.all().flat_map(|(building, _)| work.iter().map(move |&work| (building, work)));
        View {
            village: village.view(rules, self),
            minutes: state.minutes,
            round_minutes: rules.round_minutes,
            dice: state.dice,
            figures: state.figures.clone(),
            tasks: tasks
                .filter(|&(building, work)| village.allows(building, work, rules).is_ok())
                .map(|(building, work)| Task {
                    building,
                    work,
                    minutes: village.minutes_for(building, work, rules),
                })
                .collect(),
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
            Question::Building { model } => {
                Answer::Building(model.measure(&self.rules, village.base, village.rain)?)
            }
            Question::Hit { building, hits, shell } => {
                village.present(building).and(within("Hits", hits, 1, MOST_HITS))?;
                Answer::Hit { chance: chance_of_fire(&self.checks_for(building, hits, shell)) }
            }
            Question::Rules => Answer::Rules { rules: self.rules.rulebook() },
        })
    }

    pub(super) fn log_line(&self, event: &Event) -> Option<Line> {
        Some(self.in_words(event)?.changing(self.table_change(event)))
    }

    fn table_change(&self, event: &Event) -> Option<TableChange> {
        let village = &self.state.village;
        let (building, text) = match *event {
            Event::Village(ref event) => return village.table_change(event),
            Event::Hit { building, through: hits @ 1.., .. } => {
                (building, format!("{} on those inside.", count(hits, "hit")))
            }
            Event::DrivenOut { building, figures } => {
                (building, format!("Move {} out. Test morale.", those(figures)))
            }
            _ => return None,
        };
        Some(TableChange::new(village.name(building), text))
    }

    fn in_words(&self, event: &Event) -> Option<Line> {
        let village = &self.state.village;
        let (kind, text) = match *event {
            Event::Began => (LineKind::Heading, "Buildings".to_owned()),
            Event::Village(VillageEvent::TimePassed { minutes, .. }) => {
                (LineKind::Action, format!("{} later.", count(minutes, "minute")))
            }
            Event::Village(ref event) => return village.describe(event, |_| String::new()),
            Event::Hit { building, hits, heavy, shell, through, .. } => {
                let (gun, load) =
                    (if heavy { "heavy" } else { "light" }, if shell { "shell" } else { "shot" });
                let inside = if through > 0 { format!(", {through} on those inside") } else { String::new() };
                (
                    LineKind::Action,
                    format!(
                        "{} takes {} of {gun} {load}{inside}.",
                        village.name(building),
                        count(hits, "hit")
                    ),
                )
            }
            Event::FireChecked(ref check) => return Some(check.line()),
            Event::Counted(Figures { building, inside, fire_fighters }) => {
                let fighting = if fire_fighters > 0 {
                    format!(", {fire_fighters} fighting the fire")
                } else {
                    String::new()
                };
                (LineKind::Outcome, format!("{}: {inside} inside{fighting}.", village.name(building)))
            }
            Event::DrivenOut { building, figures } => {
                let (who, from) = (those(figures), village.name(building));
                (LineKind::Outcome, format!("Move {who} out of {from}, and test morale."))
            }
            Event::Dice(DiceMode::App) => (LineKind::Note, "The app rolls the dice.".to_owned()),
            Event::Dice(_) => (LineKind::Note, "Real dice are rolled.".to_owned()),
            Event::TimeSet { minutes } => (LineKind::Correction, format!("By hand: it is minute {minutes}.")),
        };
        Some(Line::new(kind, None, text))
    }
}

fn those(figures: Option<u32>) -> String {
    figures.map_or("any figures".to_owned(), |figures| format!("the {}", count(figures, "figure")))
}
