//! Whether a stored thing can be used. Backups, restores and recovery all ask here, so they always agree.

use std::panic::{AssertUnwindSafe, catch_unwind};

use adjutant_catalog::GAMES;
use adjutant_engine::words;
use adjutant_formats::photo::Photo;
use adjutant_store::{Inventory, Item, Shelf, Store, unless_damaged};

use crate::battle_file::BattleFile;
use crate::games::is_playable;
use crate::library::CAMPAIGN;
use crate::{App, Failure, Result, Stored};

/// What kind of thing it is, for people.
pub(crate) fn noun(item: &Item, game: &str) -> &'static str {
    match item {
        Item::Battle(_) => "battle",
        Item::Kept(Shelf::Rosters, _) if game == CAMPAIGN => "campaign",
        Item::Kept(Shelf::Rosters, _) => "roster",
        Item::Kept(Shelf::RuleSets, _) => "rule set",
        Item::Kept(Shelf::Scenarios, _) => "scenario",
        Item::Kept(Shelf::Models, _) => "building",
        Item::Photo(_) => "photo",
    }
}

pub(crate) fn named(store: &Store, item: &Item) -> String {
    match (store.label(item), item) {
        (Some((name, game)), _) => format!("the {} “{name}”", noun(item, &game)),
        (None, Item::Photo(_)) => "a photo".to_owned(),
        (None, Item::Battle(id) | Item::Kept(_, id)) => format!("{} number {id}", noun(item, "")),
    }
}

pub(crate) fn all_named(store: &Store, Inventory { items, unread }: &Inventory) -> Vec<String> {
    let lists = unread.iter().map(|table| format!("the list of {}", table.replace('_', " ")));
    items.iter().map(|item| named(store, item)).chain(lists).collect()
}

/// "The battle “Dawn” is damaged".
pub(crate) fn are_damaged(names: &[String]) -> String {
    const MOST: usize = 8;
    let more = (names.len() > MOST).then(|| format!("{} more", names.len() - MOST));
    let list = words::list(names.iter().take(MOST).chain(&more));
    format!("{} {} damaged", words::capital(&list), if names.len() == 1 { "is" } else { "are" })
}

/// A hall, in the web app.
pub(crate) fn is_for_another_device(store: &Store, item: &Item) -> bool {
    let game = store.label(item).and_then(|(_, game)| GAMES.iter().find(|it| it.id == game));
    matches!(item, Item::Battle(_)) && game.is_some_and(|it| !is_playable(it.seating))
}

impl App {
    /// What is damaged in a store.
    pub(crate) fn survey(&self, store: &Store) -> Stored<Inventory> {
        let Inventory { items, unread } = store.inventory()?;
        let mut damaged = Inventory { items: Vec::new(), unread };
        for item in items {
            if !is_for_another_device(store, &item) && !self.is_sound(store, &item)? {
                damaged.items.push(item);
            }
        }
        Ok(damaged)
    }

    pub(crate) fn is_sound(&self, store: &Store, item: &Item) -> Stored<bool> {
        let tried = self.try_out(store, item, |bench| match item {
            Item::Battle(id) => bench.relive_stored(*id).map(drop),
            Item::Kept(shelf, id) => bench.read_shelf(*shelf, *id),
            Item::Photo(id) => Photo::checked(id, bench.store.photo(id)?.unwrap_or_default())
                .map(drop)
                .map_err(Failure::damaged),
        });
        Ok(tried?.is_some())
    }

    /// On a copy of that thing alone, so that what goes wrong can only be its fault. None if anything does.
    pub(crate) fn try_out<T>(
        &self,
        store: &Store,
        item: &Item,
        trial: impl FnOnce(&App) -> Result<T>,
    ) -> Stored<Option<T>> {
        let bench = App {
            games: self.games.clone(),
            ..App::with_converter(Store::in_memory()?, self.converter.clone())
        };
        let copied = unless_damaged(bench.store.transaction(|| bench.store.copy_item(store, item)))?;
        Ok(copied.and_then(|()| catch_unwind(AssertUnwindSafe(|| trial(&bench))).ok()?.ok()))
    }

    /// Opens it, and then lives through its whole log as an import would. Gives the copy that this makes.
    pub(crate) fn relive_stored(&self, id: i64) -> Result<i64> {
        self.games.open(&self.store, id)?.catch_up(&self.store)?;
        self.relive(BattleFile::of(&self.store, id)?)
    }

    /// A thing that cannot be listed would spoil the list that it joined.
    fn read_shelf(&self, shelf: Shelf, id: i64) -> Result<()> {
        match shelf {
            Shelf::Rosters => self.list_rosters().and(self.forces()).and(self.list_campaigns(None)).map(drop),
            Shelf::RuleSets => self.rule_set(id).map(drop),
            Shelf::Scenarios => self.own_scenarios().map(drop),
            Shelf::Models => self.models().map(drop),
        }
    }
}
