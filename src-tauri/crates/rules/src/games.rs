//! The list of games. A new game is named here and nowhere else outside its own folder.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::firefight::Firefight;
use crate::game::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Firefight,
}

/// Work that is written once for every game.
pub trait WithGame {
    type Output;

    fn run<G: Game>(self) -> Self::Output;
}

impl GameKind {
    pub const ALL: [GameKind; 1] = [GameKind::Firefight];

    pub fn id(self) -> &'static str {
        match self {
            GameKind::Firefight => "firefight",
        }
    }

    pub fn from_id(id: &str) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|game| game.id() == id)
    }

    pub fn with<W: WithGame>(self, work: W) -> W::Output {
        match self {
            GameKind::Firefight => work.run::<Firefight>(),
        }
    }
}
