//! The games that this app can play.

use adjutant_catalog::{GAMES, WithGame, with_game};
use adjutant_engine::game::{Game, GameKind};
use adjutant_engine::scenario::{Faults, Scenario};
use adjutant_engine::seating::{Entry, Seating};
use adjutant_store::Store;
use serde_json::Value;

use crate::battles::{missing, parse_seed};
use crate::journal::{self, OpenBattle};
use crate::{App, Failure, Result, from_stored, not_found, refused};

/// From a battle's id, its seed and its complete scenario.
type SetUp = fn(i64, u64, &Value) -> std::result::Result<Box<dyn OpenBattle>, Faults>;

#[derive(Clone)]
pub(crate) struct Games {
    pub kinds: Vec<GameKind>,
    /// None for a game that cannot be played here.
    set_ups: Vec<Option<SetUp>>,
}

impl Default for Games {
    fn default() -> Games {
        struct Journalled;

        impl WithGame for Journalled {
            type Output = Option<SetUp>;

            fn run<G: Game>(self) -> Option<SetUp> {
                // Decided as it is compiled, so that the web app does not carry a game that it cannot play.
                const { if is_playable(G::SEATING) { Some(journal::set_up::<G> as SetUp) } else { None } }
            }
        }

        Games {
            kinds: GAMES.to_vec(),
            set_ups: GAMES.iter().map(|&game| with_game(game, Journalled)).collect(),
        }
    }
}

/// The web app is no host, so no phone could scan a team's card.
pub(crate) const fn is_playable(seating: Seating) -> bool {
    !(cfg!(target_family = "wasm") && matches!(seating.entry, Entry::TeamCards))
}

impl Games {
    /// A stored battle, before its log has been read.
    pub fn open(&self, store: &Store, id: i64) -> Result<Box<dyn OpenBattle>> {
        let stored = store.battle(id)?.ok_or_else(|| missing(id))?;
        let set_up = self.set_up_of(&stored.game)?;
        let scenario = from_stored(&stored.scenario)?;
        set_up(id, parse_seed(&stored.seed)?, &scenario).map_err(Failure::damaged)
    }

    /// One that the app has written itself, stating only how it differs from its game's defaults.
    pub fn scenario(&self, partial: Value) -> Result<Scenario> {
        Ok(Scenario::from_partial(partial, &self.kinds)?)
    }

    /// The table as a scenario lays it out, to be asked about and printed. It is stored nowhere.
    pub fn unplayed(&self, scenario: &Scenario) -> Result<Box<dyn OpenBattle>> {
        Ok(self.set_up_of(scenario.game().id)?(0, 0, scenario.complete())?)
    }

    fn set_up_of(&self, game: &str) -> Result<SetUp> {
        match self.kinds.iter().position(|kind| kind.id == game) {
            Some(place) => {
                self.set_ups[place].ok_or_else(|| refused("A game for a hall needs the desktop app."))
            }
            None => Err(not_found(format!("This battle is of “{game}”, which needs a newer Adjutant."))),
        }
    }
}

impl App {
    /// Adds a game that is not in the catalog.
    pub fn with_game<G: Game>(mut self) -> App {
        self.games.kinds.push(GameKind::of::<G>());
        self.games.set_ups.push(Some(journal::set_up::<G>));
        self
    }
}
