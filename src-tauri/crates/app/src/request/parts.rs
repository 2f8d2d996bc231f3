//! What several requests are made of.

use adjutant_engine::seat::SideId;
use adjutant_firefight::forces::quick::Squads;
use base64::Engine;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{Result, bad_request};

/// Where a battle's scenario comes from.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The id of a bundled scenario.
    Scenario(String),
    /// The id of one of the player's own.
    Own(i64),
    File(FileBody),
    Quick(Vec<QuickSide>),
    /// The building rules on their own, with an empty table.
    Buildings,
    /// An Ogre board with nothing on it, to draw on while the scenario has faults.
    OgreBoard(#[ts(as = "Option<adjutant_ogre::board::Board>")] Option<serde_json::Map<String, Value>>),
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct QuickSide {
    pub name: String,
    pub force: Force,
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Force {
    Squads(Squads),
    Roster(i64),
    /// The id of a force that comes with the app.
    Ready(String),
    /// Those of its units that are fit to fight.
    Campaign(i64),
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(untagged)]
#[serde(expecting = "a rule set is the number of one of your own, or the id of a bundled one")]
pub enum RuleSetId {
    Own(i64),
    Bundled(String),
}

/// What is copied into a scenario as it is saved.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Addition {
    Roster { roster: i64, side: SideId },
    Ready { force: String, side: SideId },
    RuleSet(RuleSetId),
}

/// What printouts are made for.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[ts(optional_fields)]
pub enum Subject {
    Battle(i64),
    Scenario {
        source: Source,
        rule_set: Option<RuleSetId>,
        #[ts(optional, type = "object")]
        rules: Option<Value>,
        #[ts(optional)]
        variants: Option<Vec<String>>,
    },
    Roster(i64),
    RuleSet(i64),
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RosterFormat {
    Csv,
    Json,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ReportFormat {
    #[default]
    Html,
    Markdown,
}

/// A file's bytes go as base64, so that its encoding is worked out here and not by each caller.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FileBody {
    Text(String),
    Base64(String),
}

impl FileBody {
    pub(crate) fn bytes(self) -> Result<Vec<u8>> {
        match self {
            FileBody::Text(text) => Ok(text.into_bytes()),
            FileBody::Base64(text) => (base64::prelude::BASE64_STANDARD.decode(text))
                .map_err(|why| bad_request(format!("The file is not base64: {why}"))),
        }
    }
}
