//! Starting, opening, changing and listing battles.

use adjutant_rules::scenario::Scenario;
use adjutant_rules::seat::Seat;
use adjutant_rules::text;
use adjutant_store::{BattleListing, Store, StoredBattle};
use serde_json::Value;

use crate::journal::{self, Change, OpenBattle, Stamp};
use crate::{App, BattleSummary, Code, Failure, Reply, Result, now};

const LONGEST_COMMAND_ID: usize = 100;

impl From<BattleListing> for BattleSummary {
    fn from(BattleListing { id, name, game, status, finished, at, .. }: BattleListing) -> Self {
        BattleSummary { id, name, game, status, finished, updated: at }
    }
}

pub(crate) fn parse_seed(seed: &str) -> Result<u64> {
    seed.parse()
        .map_err(|_| Failure::new(Code::BadRequest, "A seed is a whole number below 2^64, in quotes."))
}

pub(crate) fn missing(id: i64) -> Failure {
    Failure::new(Code::NotFound, format!("There is no battle {id}."))
}

/// Stores a battle that has no log yet. The caller gives it one in the same transaction.
pub(crate) fn enrol(
    store: &Store,
    name: &str,
    seed: u64,
    scenario: &Scenario,
) -> Result<(i64, Box<dyn OpenBattle>)> {
    let id = store.add_battle(&StoredBattle {
        name: text::name(name)?.to_owned(),
        game: scenario.game().id().to_owned(),
        seed: seed.to_string(),
        scenario: scenario.complete().to_string(),
    })?;
    Ok((id, journal::open(store, id)?))
}

/// The battle in memory, brought up to date with whatever another process has added.
fn reach<'a>(
    store: &Store,
    open: &'a mut Option<(i64, Box<dyn OpenBattle>)>,
    id: i64,
) -> Result<&'a mut dyn OpenBattle> {
    let (_, battle) = match open.take() {
        Some(kept) if kept.0 == id => open.insert(kept),
        _ => open.insert((id, journal::open(store, id)?)),
    };
    battle.catch_up(store)?;
    Ok(battle.as_mut())
}

impl App {
    pub(crate) fn reach(&mut self, id: i64) -> Result<(&Store, &mut dyn OpenBattle)> {
        Ok((&self.store, reach(&self.store, &mut self.open, id)?))
    }

    pub(crate) fn listing(&self, id: i64) -> Result<BattleListing> {
        self.store.listing(id)?.ok_or_else(|| missing(id))
    }

    pub(crate) fn resume(&self) -> Result<Reply> {
        let listing = self.store.current_battle()?.map(|id| self.listing(id)).transpose()?;
        Ok(Reply::Resume { battle: listing.filter(|it| !it.deleted && !it.finished).map(|it| it.id) })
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
            None => getrandom::u64()
                .map_err(|why| Failure::new(Code::Internal, format!("No random seed: {why}.")))?,
        };
        let store = &self.store;
        let (id, battle) = store.transaction(|| -> Result<_> {
            let (id, mut battle) = enrol(store, name.as_deref().unwrap_or(scenario.name()), seed, scenario)?;
            battle.change(store, Stamp { at: now(), id: None }, Change::Begin { settings })?;
            store.set_current_battle(id)?;
            Ok((id, battle))
        })?;
        self.open = Some((id, battle));
        self.view(id, Seat::Shared)
    }

    pub(crate) fn open_battle(&mut self, id: i64, seat: Seat) -> Result<Reply> {
        let reply = self.view(id, seat)?;
        // A battle can still be looked at when nothing can be written.
        let _ = self.store.set_current_battle(id);
        Ok(reply)
    }

    pub(crate) fn view(&mut self, id: i64, seat: Seat) -> Result<Reply> {
        let name = self.listing(id)?.name;
        let (store, battle) = self.reach(id)?;
        Ok(Reply::Battle(battle.view(store, name, seat)?))
    }

    pub(crate) fn change(
        &mut self,
        id: i64,
        seat: Seat,
        command_id: Option<String>,
        change: Change,
    ) -> Result<Reply> {
        self.record(id, command_id.as_deref(), change)?;
        self.view(id, seat)
    }

    /// Decides under the write lock, so that the decision is about the battle as it is stored.
    pub(crate) fn record(&mut self, id: i64, command_id: Option<&str>, change: Change) -> Result<()> {
        if command_id.is_some_and(|command| command.len() > LONGEST_COMMAND_ID) {
            return Err(Failure::new(
                Code::BadRequest,
                format!("An id can have at most {LONGEST_COMMAND_ID} bytes."),
            ));
        }
        let App { store, open } = self;
        store.transaction(|| match command_id {
            Some(resent) if store.has_command(id, resent)? => Ok(()),
            _ => reach(store, open, id)?.change(store, Stamp { at: now(), id: command_id }, change),
        })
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

    pub(crate) fn set_battle_deleted(&self, id: i64, deleted: bool) -> Result<Reply> {
        self.store.set_battle_deleted(self.listing(id)?.id, deleted)?;
        self.list_battles()
    }
}
