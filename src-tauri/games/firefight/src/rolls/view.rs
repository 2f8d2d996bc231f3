//! The roll that is due, as a form for real dice.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::seat::SideId;
use serde::Serialize;
use ts_rs::TS;

use crate::sentences::terms::Term;
use crate::shooting::preview::ShotView;
use crate::{RollResult, UnitId, Verdict};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct RollView {
    /// Whose dice they are.
    pub side: SideId,
    pub mode: DiceMode,
    pub title: String,
    pub prompt: String,
    /// The id of the rule that applies.
    pub rule: &'static str,
    pub count: u32,
    pub sides: u32,
    /// The dice, in the order in which their faces are entered.
    pub groups: Vec<DiceGroup>,
    /// How a morale target is made up.
    pub terms: Vec<Term>,
    pub shot: Option<ShotView>,
    /// The unit whose fate is being rolled for.
    pub unit: Option<UnitId>,
    /// None where only faces will do.
    pub totals: Option<Totals>,
    /// What `Totals::Hits` and `Totals::HitsEach` count.
    pub counts: Counted,
    /// What the players have added. None if it takes no modifier.
    pub modifier: Option<i32>,
    /// What one plus or minus is worth.
    pub modifier_step: i32,
    /// The other side must not watch.
    pub secret: bool,
    /// What each roll on a scenario's table brings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<String>>")]
    pub rows: Vec<String>,
    /// It has no dice, and is answered by a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub question: Option<ScriptQuestion>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ScriptQuestion {
    pub text: String,
    pub choices: Vec<String>,
    /// It is about the table, and no side's own choice.
    pub anybody: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Counted {
    Hits,
    Saves,
    Kills,
    /// The sum of the faces.
    Pips,
    Successes,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DiceGroup {
    pub count: u32,
    pub label: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Totals {
    Hits {
        least: u32,
        most: u32,
    },
    /// Dead and wounded, together at most `hits`.
    Losses {
        hits: u32,
    },
    Morale {
        bands: Vec<MoraleBand>,
    },
    /// The hits of each of these, where weapons differ in what a hit does.
    HitsEach {
        kinds: Vec<DiceGroup>,
    },
    /// One of a few outcomes.
    OneOf {
        outcomes: Vec<Total>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Total {
    pub label: &'static str,
    pub result: RollResult,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MoraleBand {
    pub verdict: Verdict,
    /// "up to 60".
    pub faces: String,
    /// "holds", "pinned".
    pub outcome: String,
}
