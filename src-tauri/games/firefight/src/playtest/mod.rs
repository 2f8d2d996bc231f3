//! Bots play a draft many times, and the same battle under the standard rules.

mod estimate;
mod summary;

use adjutant_engine::game::Game;
use adjutant_engine::scenario::{Fault, Scenario};
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::duel::{self, Bot, Played};
use crate::editing::RuleSet;
use crate::solo::Temperament;
use crate::spec::DEFAULTS;
use crate::{Firefight, Refusal};

pub use estimate::Estimate;
pub use summary::{Measured, Summary};

/// These rules tell a scenario's story or how its table is measured, so they are not what is being tested.
const THE_SCENARIOS_OWN: [&str; 9] = [
    "/victory/last_round",
    "/victory/attack_last_round",
    "/victory/break_percent",
    "/range",
    "/buildings/rain",
    "/buildings/base",
    "/wounded",
    "/prisoners",
    "/civilians",
];

/// How one game ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct GameResult {
    /// Empty in a draw.
    pub winners: Vec<SideId>,
    pub rounds: u32,
    /// For each side, its figures dead or wounded and its vehicles destroyed.
    pub losses: Vec<u32>,
}

pub struct Playtest {
    /// The draft and then, if that is another battle, the standard.
    pub tables: Vec<Firefight>,
    /// Why there is only one.
    alone: Option<&'static str>,
}

/// As the start screen offers it.
fn with_ticked_variants(scenario: &Scenario) -> Result<Scenario, Vec<Fault>> {
    let variants = scenario.complete()["variants"].as_object().into_iter().flatten();
    let ticked: Vec<String> =
        variants.filter(|(_, it)| it["ticked"] == true).map(|(id, _)| id.clone()).collect();
    scenario.with_variants(&ticked)
}

/// Its own weapons and cards stay. So do its markers and qualities, if anything else in it names them.
fn under_standard_rules(own: &Value, scenario: &Scenario) -> Option<Scenario> {
    let mut file = own.clone();
    for part in ["weapons", "cards"] {
        DEFAULTS[part].as_object()?.iter().for_each(|(id, standard)| file[part][id] = standard.clone());
    }
    [&[][..], &["markers"], &["qualities"], &["markers", "qualities"]].into_iter().find_map(|named| {
        let mut rules = DEFAULTS["rules"].clone();
        for path in THE_SCENARIOS_OWN {
            if let Some((rule, own)) = rules.pointer_mut(path).zip(own["rules"].pointer(path)) {
                rule.clone_from(own);
            }
        }
        for &key in named {
            rules[key] = json!(own["rules"].get(key)?);
        }
        file["rules"] = rules;
        Scenario::from_complete(file.clone(), &[scenario.game()]).ok()
    })
}

impl Playtest {
    pub fn of_scenario(scenario: &Scenario) -> Result<Playtest, Vec<Fault>> {
        let scenario = with_ticked_variants(scenario)?;
        Playtest::new(&scenario, under_standard_rules(scenario.complete(), &scenario))
    }

    /// Beside the scenario as it is written.
    pub fn of_rule_set(rule_set: &RuleSet, scenario: &Scenario) -> Result<Playtest, Vec<Fault>> {
        Playtest::new(
            &with_ticked_variants(&rule_set.beneath(scenario)?)?,
            Some(with_ticked_variants(scenario)?),
        )
    }

    fn new(draft: &Scenario, standard: Option<Scenario>) -> Result<Playtest, Vec<Fault>> {
        let mut tables = vec![Firefight::set_up(draft.complete())?];
        let alone = match standard.map(|it| Firefight::set_up(it.complete())).transpose()? {
            None => Some("It cannot be played under the standard rules, so there is nothing to compare."),
            Some(it) if it.setup == tables[0].setup => {
                Some("These are the standard rules, so there is nothing to compare.")
            }
            Some(it) => {
                tables.push(it);
                None
            }
        };
        Ok(Playtest { tables, alone })
    }

    /// A game of one number has the same seed on each table, and comes out the same every time.
    pub fn play(&self, table: usize, seed: u64, number: u32) -> Result<GameResult, Refusal> {
        let bots = [Bot::Solo(Temperament::Steady)];
        let Played { winners, rounds, losses, .. } =
            duel::play(&self.tables[table], &bots, duel::seed_of(seed, number))?;
        Ok(GameResult { winners, rounds, losses })
    }
}
