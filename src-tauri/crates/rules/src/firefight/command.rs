//! What players can tell the game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::correction::Correction;
use super::ids::{CardId, UnitId};
use super::morale::Verdict;
use super::spec::{DrawMode, Measure};
use crate::dice::DiceMode;
use crate::seat::SideId;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    PlayCard {
        card: u32,
    },
    /// `cover` is the target's, as last told if left out.
    Fire {
        firer: UnitId,
        target: UnitId,
        range: Range,
        #[ts(optional)]
        cover: Option<bool>,
    },
    /// `cover` is where the unit ends, as last told if left out.
    Move {
        unit: UnitId,
        #[ts(optional)]
        cover: Option<bool>,
    },
    Rally {
        unit: UnitId,
    },
    EndTurn,
    /// Answers the roll that is due.
    Roll {
        result: RollResult,
    },
    /// `card` declares a real card; the app knows any other.
    PlaySpecial {
        side: SideId,
        #[ts(optional)]
        card: Option<CardId>,
        #[serde(default)]
        units: Vec<UnitId>,
    },
    /// Gives up a sprung ambush.
    HoldFire,
    /// Swaps the health of two figures, so that a result falls on another.
    MoveResult {
        unit: UnitId,
        from: u32,
        to: u32,
    },
    /// Kills or wounds by hand the figure that is next to fall.
    Casualty {
        unit: UnitId,
        dead: bool,
    },
    /// A test that something on the table calls for.
    TestMorale {
        unit: UnitId,
    },
    Hold {
        objective: u32,
        side: Option<SideId>,
    },
    FinishAfterCycle,
    Concede {
        side: SideId,
    },
    Set {
        setting: Setting,
    },
    Correct {
        correction: Correction,
    },
}

/// Steps, or a length as typed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged, expecting = "a range is a number of steps, or a length in quotes such as \"12.5 in\"")]
pub enum Range {
    Steps(f64),
    Typed(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RollResult {
    /// The app rolls this one.
    App,
    Faces(Vec<u32>),
    /// Faces as typed: "3 7 0".
    Typed(String),
    Hits(u32),
    Losses {
        dead: u32,
        wounded: u32,
    },
    Morale(Verdict),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Setting {
    Dice {
        side: SideId,
        mode: DiceMode,
    },
    /// Takes effect with the side's next cycle.
    Specials {
        side: SideId,
        mode: DrawMode,
    },
    Measure {
        measure: Measure,
    },
}

/// Chosen for all sides before the first turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub dice: DiceMode,
}
