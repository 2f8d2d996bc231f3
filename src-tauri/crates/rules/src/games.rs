//! The list of games. A new game is named here and nowhere else outside its own folder.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::buildings::tracker::{self, Tracker};
use crate::firefight::{self, Firefight};
use crate::game::Game;
use crate::ogre::{self, Ogre};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Firefight,
    /// The building rules on their own.
    Buildings,
    Ogre,
}

/// Work that is written once for every game.
pub trait WithGame {
    type Output;

    fn run<G: Game>(self) -> Self::Output;
}

impl GameKind {
    pub const ALL: [GameKind; 3] = [GameKind::Firefight, GameKind::Buildings, GameKind::Ogre];

    pub fn id(self) -> &'static str {
        match self {
            GameKind::Firefight => "firefight",
            GameKind::Buildings => "buildings",
            GameKind::Ogre => "ogre",
        }
    }

    pub fn from_id(id: &str) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|game| game.id() == id)
    }

    pub fn with<W: WithGame>(self, work: W) -> W::Output {
        match self {
            GameKind::Firefight => work.run::<Firefight>(),
            GameKind::Buildings => work.run::<Tracker>(),
            GameKind::Ogre => work.run::<Ogre>(),
        }
    }
}

/// What each game puts on the wire. These exist for the generated TypeScript alone.
pub mod wire {
    use super::{TS, firefight, ogre, tracker};

    #[derive(TS)]
    #[ts(untagged)]
    pub enum AnyCommand {
        Firefight(firefight::Command),
        Buildings(tracker::Command),
        Ogre(ogre::Command),
    }

    #[derive(TS)]
    #[ts(untagged)]
    pub enum AnyView {
        Firefight(Box<firefight::view::View>),
        Buildings(tracker::View),
        Ogre(Box<ogre::view::View>),
    }

    #[derive(TS)]
    #[ts(untagged)]
    pub enum AnyQuestion {
        Firefight(firefight::view::Question),
        Buildings(tracker::Question),
        Ogre(ogre::view::Question),
    }

    #[derive(TS)]
    #[ts(untagged)]
    pub enum AnyAnswer {
        Firefight(Box<firefight::view::Answer>),
        Buildings(tracker::Answer),
        Ogre(Box<ogre::view::Answer>),
    }
}
