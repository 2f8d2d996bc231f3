//! Tonight's patrol, from the player's own force and buildings.

use adjutant_engine::length::Length;
use adjutant_firefight::patrol::{self, Patrol, TRIALS, Trial, Wishes};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::battles::parse_seed;
use crate::scenarios::ready_force;
use crate::{App, Failure, Force, Reply, Result, RuleSetId, SavedFile, bad_request, random, refused};

/// The seed decides whatever is left out.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct PatrolOrder {
    seed: Option<String>,
    mission: Option<String>,
    setting: Option<String>,
    force: Option<Force>,
    /// Two lengths as typed, with their units.
    table: Option<[String; 2]>,
    buildings: Option<PatrolBuildings>,
    rule_set: Option<RuleSetId>,
    /// Those of the last reply, or none to begin with. It then plays just one more, so as not to hold up a battle.
    trials: Option<Vec<Trial>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PatrolBuildings {
    /// The player's collection, or the setting's if that is empty.
    Own,
    Setting,
    None,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Generated {
    pub seed: String,
    pub mission: &'static str,
    pub setting: &'static str,
    pub trials: Vec<Trial>,
    pub trials_left: usize,
    /// After the first trial: a scenario with the same briefing, to show while the rest are played.
    pub preview: Option<String>,
    /// Once no trial is left.
    pub file: Option<SavedFile>,
}

pub(crate) fn choices() -> Reply {
    Reply::PatrolChoices { missions: patrol::missions(), settings: patrol::settings() }
}

pub fn ready(id: &str) -> Result<patrol::Force> {
    ready_force(id).map(Into::into)
}

pub fn table([width, depth]: &[String; 2]) -> Result<[Length; 2]> {
    Ok([width.parse().map_err(refused)?, depth.parse().map_err(refused)?])
}

/// With no `trials` given, it plays them all.
pub fn generate(wishes: Wishes, trials: Option<Vec<Trial>>) -> Result<Generated> {
    let wanted = trials.as_ref().map_or(TRIALS, |it| TRIALS.min(it.len() + 1));
    let mut trials = trials.unwrap_or_default();
    if trials.len() > TRIALS {
        return Err(bad_request(format!("A patrol has at most {TRIALS} trials.")));
    }
    let (seed, patrol) = (wishes.seed.to_string(), Patrol::new(wishes).map_err(Failure::by_rule)?);
    while trials.len() < wanted {
        trials.push(patrol.trial(&trials).map_err(Failure::by_rule)?);
    }
    let draft = (wanted == TRIALS).then(|| patrol.finish(&trials));
    let file = draft.map(|it| SavedFile::new(it.name(), "scenario.toml", it.to_toml()));
    let preview = (wanted == 1).then(|| patrol.finish(&trials).to_toml());
    let Patrol { mission, setting, .. } = patrol;
    Ok(Generated { seed, mission, setting, trials_left: TRIALS - wanted, trials, preview, file })
}

impl App {
    pub(crate) fn generate_scenario(&self, order: PatrolOrder) -> Result<Generated> {
        let wishes = Wishes {
            seed: match order.seed {
                Some(seed) => parse_seed(&seed)?,
                None => u32::from_le_bytes(random("seed")?).into(),
            },
            mission: order.mission,
            setting: order.setting,
            force: order.force.map(|it| self.patrol_force(&it)).transpose()?,
            table: order.table.as_ref().map(table).transpose()?,
            buildings: match order.buildings.unwrap_or(PatrolBuildings::Own) {
                PatrolBuildings::Own => Some(self.collection()?).filter(|it| !it.is_empty()),
                PatrolBuildings::Setting => None,
                PatrolBuildings::None => Some(Vec::new()),
            },
            rules: order.rule_set.map(|id| self.house_rules(&id)).transpose()?,
        };
        generate(wishes, order.trials)
    }

    fn patrol_force(&self, force: &Force) -> Result<patrol::Force> {
        self.mark_campaign_of(force)?;
        let plain = patrol::Force { roster: self.muster(force, "", true)?, ..patrol::Force::default() };
        Ok(match *force {
            Force::Ready(ref id) => ready(id)?,
            Force::Squads(_) => patrol::Force { name: "Patrol".to_owned(), ..plain },
            Force::Roster(id) => patrol::Force { name: self.issue_roster(id)?.0, ..plain },
            Force::Campaign(id) => {
                let (name, campaign) = self.campaign(id)?;
                patrol::Force { name, home: campaign.seed(), last_battle: campaign.last_battle(), ..plain }
            }
        })
    }
}
