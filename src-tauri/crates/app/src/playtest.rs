//! A playtest, a few games at a time. It needs nothing of the app's, so a host plays it outside its queue.

use adjutant_catalog::GAMES;
use adjutant_engine::scenario::{Draft, Fault, Scenario, items};
use adjutant_firefight::Firefight;
use adjutant_firefight::editing::RuleSet;
use adjutant_firefight::forces::quick;
use adjutant_firefight::playtest::{GameResult, Playtest};
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::battles::parse_seed;
use crate::{Failure, Reply, Result, bad_request, on_every_core, refused};

const MOST_GAMES: usize = 2000;
const LARGEST_BATCH: usize = 200;
/// The web app's one worker can do nothing else during a game.
const MOST_UNITS: usize = 100;
const MOST_THREADS: usize = 4;

/// The next games of a playtest. The caller keeps those so far, so stopping is only not asking again.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "PlaytestBatch", optional_fields)]
pub struct Batch {
    /// A firefight's draft. Left out, it is ten squads a side.
    #[ts(optional, type = "object")]
    draft: Option<Value>,
    /// A rule set's draft, to try on that scenario.
    #[ts(optional, type = "object")]
    rule_set: Option<Value>,
    /// How many more to play on each table.
    games: usize,
    /// As the last reply gave it.
    played: Option<Vec<Vec<GameResult>>>,
    seed: Option<String>,
}

fn unplayable(what: &str, faults: Vec<String>) -> Failure {
    refused(format!("{what} cannot be played yet. {}", faults.join(" ")))
}

fn scenario(draft: Option<Value>) -> Result<Scenario> {
    let Some(draft) = draft else { return Ok(Scenario::from_partial(quick::equal_forces(), GAMES)?) };
    let draft = Draft::new(draft, GAMES)?;
    if !draft.game().is::<Firefight>() {
        return Err(refused("The bots play only firefights."));
    }
    let units = items(&draft.value()["sides"]).flat_map(|side| items(&side["units"])).count();
    if units > MOST_UNITS {
        return Err(refused(format!(
            "A playtest takes up to {MOST_UNITS} units, and this scenario has {units}."
        )));
    }
    Scenario::from_partial(draft.stated(), GAMES).map_err(|faults| match draft.faults() {
        worded if worded.is_empty() => faults.into(),
        worded => unplayable("The scenario", worded),
    })
}

fn playtest(draft: Option<Value>, rule_set: Option<Value>) -> Result<Playtest> {
    let scenario = scenario(draft)?;
    let Some(rule_set) = rule_set.as_ref().map(RuleSet::new) else {
        return Ok(Playtest::of_scenario(&scenario)?);
    };
    Playtest::of_rule_set(&rule_set, &scenario).map_err(|faults: Vec<Fault>| match rule_set.faults() {
        own if own.is_empty() => {
            let what = format!("Under these rules, “{}”", scenario.name());
            unplayable(&what, vec![Failure::from(faults).message])
        }
        own => unplayable("The rule set", own),
    })
}

impl Batch {
    pub fn play(self) -> Result<Reply> {
        let Batch { draft, rule_set, games, played, seed } = self;
        let (mut played, seed) = (played.unwrap_or_default(), seed.as_deref().map_or(Ok(0), parse_seed)?);
        let so_far = played.first().map_or(0, Vec::len);
        if !(1..=LARGEST_BATCH).contains(&games) || so_far + games > MOST_GAMES {
            return Err(bad_request(format!(
                "A playtest plays 1 to {LARGEST_BATCH} games at a time, and up to {MOST_GAMES} in all."
            )));
        }
        let playtest = playtest(draft, rule_set)?;
        let tables = playtest.tables.len();
        if !played.is_empty() && (played.len() != tables || played.iter().any(|it| it.len() != so_far)) {
            return Err(bad_request("The games played so far are not of this playtest."));
        }
        let more = on_every_core(MOST_THREADS, games * tables, &|job| {
            let number = so_far + job / tables;
            let stuck = |why| refused(format!("The bots could not finish game {}. {why}", number + 1));
            playtest.play(job % tables, seed, number as u32).map_err(stuck)
        });
        played.resize(tables, Vec::new());
        for (job, game) in more.into_iter().enumerate() {
            played[job % tables].push(game?);
        }
        Ok(Reply::Playtest { summary: Box::new(playtest.summary(&played)), played, most_games: MOST_GAMES })
    }
}
