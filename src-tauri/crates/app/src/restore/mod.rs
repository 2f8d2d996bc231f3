//! A restore adds all that is sound in a backup and is not here already. It replaces nothing.

mod copies;

use std::collections::BTreeMap;
use std::path::Path;

use adjutant_engine::words::count;
use adjutant_store::{Inventory, Item, Shelf, Store, StoreError, unless_damaged};
use serde::Serialize;
use ts_rs::TS;

use crate::battle_file::BattleFile;
use crate::soundness::{all_named, are_damaged, is_for_another_device, noun};
use crate::{App, Code, Failure, Result};
use copies::{FROM_A_BACKUP, FROM_A_FILE, Placing, Version};
pub(crate) use copies::{name_apart, stem};

/// How many of each were added, the deleted ones included, or were brought back from among the deleted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Restored {
    pub battles: usize,
    pub rosters: usize,
    pub campaigns: usize,
    pub rule_sets: usize,
    pub scenarios: usize,
    pub models: usize,
    /// What was left out for being damaged, each by its name.
    pub damaged: Vec<String>,
    /// The same, for people.
    pub text: String,
}

const NOUNS: [&str; 6] = ["battle", "roster", "campaign", "rule set", "scenario", "building"];

fn bad_file(why: impl std::fmt::Display) -> Failure {
    Failure::new(Code::BadFile, format!("Nothing was restored from this file. {why}"))
}

/// For whatever goes wrong in reading the backup, as against writing here.
fn blame(why: StoreError) -> Failure {
    match why {
        StoreError::Damaged => bad_file("It is damaged or cut short, or is not a backup made by Adjutant."),
        why => bad_file(Failure::from(why)),
    }
}

impl App {
    pub fn restore(&mut self, bytes: Vec<u8>) -> Result<Restored> {
        Failure::unless_room("This backup", bytes.len(), 1, "`adjutant-cli restore` reads one of any size.")?;
        self.restore_from(&Store::from_backup(bytes).map_err(blame)?)
    }

    /// Needs memory for one battle or photo at a time.
    pub fn restore_file(&mut self, file: &Path) -> Result<Restored> {
        self.restore_from(&Store::from_backup_file(file).map_err(blame)?)
    }

    fn restore_from(&self, backup: &Store) -> Result<Restored> {
        let (mut items, damaged) =
            (backup.inventory().map_err(blame)?.items, self.survey(backup).map_err(blame)?);
        items.retain(|item| !damaged.items.contains(item));
        let damaged = all_named(backup, &damaged);
        if items.is_empty() && !damaged.is_empty() {
            return Err(bad_file(format!("{}, and it holds nothing else.", are_damaged(&damaged))));
        }
        let halls = items.extract_if(.., |item| is_for_another_device(backup, item)).count();
        let (added, renamed) = self.store.transaction(|| self.bring(backup, &items))?;

        let counts = NOUNS.map(|noun| added.get(noun).copied().unwrap_or(0));
        let told = counts.iter().zip(NOUNS).filter(|(number, _)| **number > 0);
        let mut text = match Vec::from_iter(told.map(|(number, noun)| count(*number as u64, noun))) {
            told if !told.is_empty() => format!("Restored: {}.", told.join(", ")),
            _ if damaged.is_empty() => "Everything in that backup is here already.".to_owned(),
            _ => "Everything sound in that backup is here already.".to_owned(),
        };
        for name in renamed {
            text += &format!(" “{name}” is beside the copy that was here.");
        }
        if !damaged.is_empty() {
            text += &format!(" {}, and so left out.", are_damaged(&damaged));
        }
        if halls > 0 {
            let games = count(halls as u64, "game");
            text += &format!(" Left out: {games} for a hall, which only the desktop app plays.");
        }
        let [battles, rosters, campaigns, rule_sets, scenarios, models] = counts;
        Ok(Restored { battles, rosters, campaigns, rule_sets, scenarios, models, damaged, text })
    }

    /// How many of each noun, and the names that were given to tell copies apart.
    fn bring(&self, backup: &Store, items: &[Item]) -> Result<(BTreeMap<&'static str, usize>, Vec<String>)> {
        let Inventory { items: ours, .. } = self.store.inventory()?;
        let (mut added, mut renamed) = (BTreeMap::new(), Vec::new());
        for (copy, placing) in self.place((backup, items), &ours, FROM_A_BACKUP)? {
            match placing {
                Placing::Here(_) => continue,
                Placing::Deleted(item) => self.store.set_deleted(&item, false).map(drop)?,
                Placing::New => self.add(backup, &copy, &copy.kept.name)?,
                Placing::Beside(name) => {
                    self.add(backup, &copy, &name)?;
                    renamed.push(name);
                }
            }
            *added.entry(noun(&copy.item, &copy.kept.game)).or_default() += 1;
        }
        for item in items {
            if let Item::Photo(id) = item {
                self.store.keep_photo(id, &backup.photo(id).map_err(blame)?.unwrap_or_default())?;
            }
        }
        let known = self.store.weapon_names()?;
        for (name, weapon) in unless_damaged(backup.weapon_names()).map_err(blame)?.unwrap_or_default() {
            if !known.contains_key(&name) {
                self.store.remember_weapon(&name, weapon.as_deref())?;
            }
        }
        Ok((added, renamed))
    }

    /// One thing from a file, as a restore would bring it. Gives its id, and whether it had anything new.
    pub(crate) fn take_in(&self, shelf: Shelf, name: &str, game: &str, body: &str) -> Result<(i64, bool)> {
        let file = Store::in_memory()?;
        let theirs = [Item::Kept(shelf, file.keep(shelf, name, game, body)?)];
        let live = self.store.kept(shelf)?.into_iter().filter(|it| !it.deleted);
        let ours = Vec::from_iter(live.map(|it| Item::Kept(shelf, it.id)));
        let name = match self.place((&file, &theirs), &ours, FROM_A_FILE)?.pop() {
            Some((_, Placing::Here(Item::Kept(_, id)))) => return Ok((id, false)),
            Some((_, Placing::Beside(name))) => name,
            _ => name.to_owned(),
        };
        Ok((self.store.keep(shelf, &name, game, body)?, true))
    }

    fn add(&self, backup: &Store, copy: &Version, name: &str) -> Result<()> {
        let item = match copy.item {
            Item::Battle(id) => {
                let id = self.relive(BattleFile::of(backup, id)?)?;
                self.store.rename_battle(id, name)?;
                Item::Battle(id)
            }
            Item::Kept(shelf, _) => {
                Item::Kept(shelf, self.store.keep(shelf, name, &copy.kept.game, &copy.kept.body)?)
            }
            Item::Photo(_) => return Ok(()),
        };
        Ok(self.store.set_deleted(&item, copy.kept.deleted).map(drop)?)
    }
}
