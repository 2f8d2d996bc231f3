//! The list of games. A new game is named here and nowhere else outside its own folder.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::buildings::tracker::{self, Tracker};
use crate::firefight::{self, Firefight};
use crate::game::Game;
use crate::ogre::{self, Ogre};
use crate::plenary;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Firefight,
    /// The building rules on their own.
    Buildings,
    Ogre,
    /// The umpired game for a hall.
    Plenary,
}

/// Work that is written once for every game.
pub trait WithGame {
    type Output;

    fn run<G: Game>(self) -> Self::Output;
}

impl GameKind {
    pub const ALL: [GameKind; 4] =
        [GameKind::Firefight, GameKind::Buildings, GameKind::Ogre, GameKind::Plenary];

    pub fn id(self) -> &'static str {
        match self {
            GameKind::Firefight => "firefight",
            GameKind::Buildings => "buildings",
            GameKind::Ogre => "ogre",
            GameKind::Plenary => "plenary",
        }
    }

    pub fn from_id(id: &str) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|game| game.id() == id)
    }

    /// A hall needs a host that phones can reach, and its rules would take the web app past its size.
    pub fn is_playable(self) -> bool {
        !(cfg!(target_family = "wasm") && self == GameKind::Plenary)
    }

    pub fn playable(self) -> Result<GameKind, &'static str> {
        self.is_playable().then_some(self).ok_or("A game for a hall needs the desktop app.")
    }

    /// Only for a game that is playable here.
    pub fn with<W: WithGame>(self, work: W) -> W::Output {
        match self {
            GameKind::Firefight => work.run::<Firefight>(),
            GameKind::Buildings => work.run::<Tracker>(),
            GameKind::Ogre => work.run::<Ogre>(),
            #[cfg(not(target_family = "wasm"))]
            GameKind::Plenary => work.run::<plenary::Plenary>(),
            #[cfg(target_family = "wasm")]
            GameKind::Plenary => unreachable!("a hall is refused before this"),
        }
    }
}

/// What each game puts on the wire. All but `AnyView` exist for the generated TypeScript alone.
pub mod wire {
    use super::{Serialize, TS, firefight, ogre, plenary, tracker};

    #[derive(TS)]
    #[ts(untagged)]
    pub enum AnyCommand {
        Firefight(firefight::Command),
        Buildings(tracker::Command),
        Ogre(ogre::Command),
        Plenary(plenary::Command),
    }

    #[derive(Debug, Clone, Serialize, TS)]
    #[serde(untagged)]
    pub enum AnyView {
        Firefight(Box<firefight::view::View>),
        Buildings(tracker::View),
        Ogre(Box<ogre::view::View>),
        #[cfg_attr(target_family = "wasm", serde(skip))]
        Plenary(Box<plenary::view::View>),
    }

    #[derive(TS)]
    #[ts(untagged)]
    pub enum AnyQuestion {
        Firefight(firefight::view::Question),
        Buildings(tracker::Question),
        Ogre(ogre::view::Question),
        Plenary(plenary::view::Question),
    }

    #[derive(TS)]
    #[ts(untagged)]
    pub enum AnyAnswer {
        Firefight(Box<firefight::view::Answer>),
        Buildings(tracker::Answer),
        Ogre(Box<ogre::view::Answer>),
        Plenary(Box<plenary::view::Answer>),
    }
}
