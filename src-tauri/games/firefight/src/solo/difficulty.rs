//! How hard the solo opponent is to beat. No level shows it a secret or a die.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::SideRef;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// It fires at −1, and plays no special command.
    Gentle,
    /// It plays as well as it can, by the same rules as a player.
    #[default]
    Normal,
    /// It plays as well as it can, and fires at +1.
    Hard,
}

impl Difficulty {
    /// Added to its dice to hit, where every shot shows it.
    pub(crate) fn handicap(self) -> i32 {
        match self {
            Difficulty::Gentle => -1,
            Difficulty::Normal => 0,
            Difficulty::Hard => 1,
        }
    }

    pub(crate) fn plays_specials(self) -> bool {
        self != Difficulty::Gentle
    }
}

impl SideRef<'_> {
    /// A player who takes the side over has no handicap.
    pub fn level(self) -> Difficulty {
        if self.solo.is_some() { self.difficulty } else { Difficulty::Normal }
    }
}
