//! Starting, opening, changing and listing battles.

use adjutant_engine::scenario::Scenario;
use adjutant_engine::seat::Seat;
use adjutant_engine::seating::Seating;
use adjutant_engine::text;
use adjutant_store::{BattleListing, Item, Store, StoredBattle};
use serde_json::Value;

use crate::games::Games;
use crate::journal::{Change, OpenBattle};
use crate::{App, BattleSummary, Failure, Reply, Result, bad_request, not_found, random};

impl From<BattleListing> for BattleSummary {
    fn from(BattleListing { id, name, game, status, finished, at, .. }: BattleListing) -> Self {
        BattleSummary { id, name, game, status, finished, updated: at }
    }
}

pub(crate) fn parse_seed(seed: &str) -> Result<u64> {
    seed.parse().map_err(|_| bad_request("A seed is a whole number below 2^64, in quotes."))
}

pub(crate) fn missing(id: i64) -> Failure {
    not_found(format!("There is no battle {id}."))
}

/// Stores a battle that has no log yet. The caller gives it one in the same transaction.
pub(crate) fn enrol(
    games: &Games,
    store: &Store,
    name: &str,
    seed: u64,
    scenario: &Scenario,
) -> Result<(i64, Box<dyn OpenBattle>)> {
    let id = store.add_battle(&StoredBattle {
        name: text::name(name)?.to_owned(),
        game: scenario.game().id.to_owned(),
        seed: seed.to_string(),
        scenario: scenario.complete().to_string(),
    })?;
    Ok((id, games.open(store, id)?))
}

/// The battles last used, kept in memory: the one that phones are playing, and one that the host looks at.
#[derive(Default)]
pub(crate) struct OpenBattles(Vec<(i64, Box<dyn OpenBattle>)>);

impl OpenBattles {
    /// Brought up to date with whatever another process has added.
    pub fn reach(&mut self, games: &Games, store: &Store, id: i64) -> Result<&mut dyn OpenBattle> {
        let kept = match self.0.iter().position(|(known, _)| *known == id) {
            Some(place) => self.0.remove(place),
            None => (id, games.open(store, id)?),
        };
        self.0.truncate(1);
        self.0.insert(0, kept);
        self.0[0].1.catch_up(store)?;
        Ok(self.0[0].1.as_mut())
    }

    /// Of the one last used.
    pub fn deadline(&self) -> Option<i64> {
        self.0.first()?.1.deadline()
    }

    /// What is in memory may be ahead of a transaction that was rolled back.
    pub fn forget(&mut self) {
        self.0.clear();
    }
}

impl App {
    pub(crate) fn reach(&mut self, id: i64) -> Result<(&Store, &mut dyn OpenBattle)> {
        Ok((&self.store, self.open.reach(&self.games, &self.store, id)?))
    }

    pub(crate) fn seating(&mut self, id: i64) -> Result<Seating> {
        Ok(self.reach(id)?.1.game().seating)
    }

    pub(crate) fn listing(&self, id: i64) -> Result<BattleListing> {
        self.store.listing(id)?.ok_or_else(|| missing(id))
    }

    pub(crate) fn resume(&self) -> Result<Reply> {
        let listing = self.store.current_battle()?.map(|id| self.listing(id)).transpose()?;
        let listing = listing.filter(|it| !it.deleted && !it.finished);
        let game = listing.as_ref().and_then(|it| self.games.kinds.iter().find(|kind| kind.id == it.game));
        Ok(Reply::Resume { battle: listing.map(|it| it.id), game: game.map(|it| it.id) })
    }

    pub(crate) fn new_battle(
        &mut self,
        scenario: &Scenario,
        settings: Option<Value>,
        name: Option<String>,
        seed: Option<String>,
    ) -> Result<Reply> {
        let seed = match seed {
            Some(seed) => parse_seed(&seed)?,
            None => u64::from_le_bytes(random("seed")?),
        };
        let (store, stamp) = (&self.store, self.own_stamp());
        let id = store.transaction(|| -> Result<_> {
            let (id, mut battle) =
                enrol(&self.games, store, name.as_deref().unwrap_or(scenario.name()), seed, scenario)?;
            battle.change(store, stamp, Change::Begin { settings })?;
            if battle.is_coached() {
                self.note_coached(id)?;
            }
            store.set_current_battle(id)?;
            Ok(id)
        })?;
        self.view(id, self.host_as(id, Seat::Shared)?)
    }

    pub(crate) fn open_battle(&mut self, id: i64, seat: Seat) -> Result<Reply> {
        // A battle can still be looked at when nothing can be written.
        let _ = self.guarded(true, |app| app.keep_time(id));
        let reply = self.view(id, self.host_as(id, seat)?)?;
        let _ = self.store.set_current_battle(id);
        Ok(reply)
    }

    pub fn digest(&mut self, id: i64) -> Result<String> {
        Ok(self.reach(id)?.1.digest())
    }

    pub fn battles(&self, deleted: bool) -> Result<Vec<BattleSummary>> {
        Ok(self.store.listings(deleted)?.into_iter().map(Into::into).collect())
    }

    pub(crate) fn list_battles(&self) -> Result<Reply> {
        Ok(Reply::Battles { battles: self.battles(false)?, deleted: self.battles(true)? })
    }

    pub(crate) fn rename_battle(&self, id: i64, name: &str) -> Result<Reply> {
        self.store.rename_battle(self.listing(id)?.id, text::name(name)?)?;
        self.list_battles()
    }

    pub(crate) fn set_battle_deleted(&mut self, id: i64, deleted: bool) -> Result<Reply> {
        if deleted {
            self.revoke_invitation_to(id)?;
        }
        self.store.set_deleted(&Item::Battle(self.listing(id)?.id), deleted)?;
        self.list_battles()
    }
}
