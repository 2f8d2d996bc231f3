//! The only list of the games.

pub mod wire;

use adjutant_buildings::tracker::Tracker;
use adjutant_engine::game::{Game, GameKind};
use adjutant_firefight::Firefight;
use adjutant_hall::Hall;
use adjutant_ogre::Ogre;

/// Work that is written once for every game.
pub trait WithGame {
    type Output;

    fn run<G: Game>(self) -> Self::Output;
}

macro_rules! games {
    ($($game:ty),*) => {
        /// In the order in which players see them.
        pub const GAMES: &[GameKind] = &[$(GameKind::of::<$game>()),*];

        /// Does the work for one of `GAMES`.
        pub fn with_game<W: WithGame>(game: GameKind, work: W) -> W::Output {
            $(if game.is::<$game>() {
                return work.run::<$game>();
            })*
            unreachable!("{} is not in the catalog", game.id)
        }
    };
}

games!(Firefight, Tracker, Ogre, Hall);
