//! What is offered when the database fails.

use std::path::Path;

use adjutant_engine::words;
use adjutant_store::{Inventory, Item, Recovery, Store, StoreError, daily_backups, last_backup};
use serde::Serialize;
use ts_rs::TS;

use crate::soundness::{all_named, are_damaged, named};
use crate::{App, Code, Failure, Reply, Result, Stored, refused};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct BackupOffer {
    pub file: String,
    /// The request `recover` would mend the database from it. Otherwise it can be restored in another data folder.
    pub recoverable: bool,
}

impl Failure {
    /// With the last backup, if the database is what failed.
    pub fn offering(self, folder: &Path) -> Failure {
        let file = matches!(self.code, Code::Storage | Code::NotSaved).then(|| last_backup(folder));
        let Some(file) = file.flatten().map(|it| it.display().to_string()) else { return self };
        Failure { backup: Some(Box::new(BackupOffer { file, recoverable: self.is_damage })), ..self }
    }

    pub(crate) fn unusable(folder: &Path, why: StoreError) -> Failure {
        let message = format!("Cannot open {}: {why}.", folder.display());
        Failure { message, ..why.into() }.offering(folder)
    }
}

fn not_recovered(why: impl std::fmt::Display) -> Failure {
    refused(format!("Nothing was recovered: {why}."))
}

/// For a folder that no `App` has open.
pub fn recover(folder: &Path) -> Result<Reply> {
    App::with_store(Store::closed()?).recover_folder(folder)
}

/// What became of the things that were damaged, by their names.
#[derive(Default)]
struct Mending {
    from_backups: Vec<String>,
    lost: Vec<String>,
}

impl App {
    pub(crate) fn recover(&mut self) -> Result<Reply> {
        let folder = self.folder.clone().ok_or_else(|| refused("There are no daily backups here."))?;
        // The file must be closed, and an empty stand-in must never be played on.
        self.open.forget();
        let _ = self.store.close();
        let recovered = self.recover_folder(&folder);
        self.store = Store::open(&folder)?;
        recovered
    }

    /// Keeps all that is sound, and takes the rest from the daily backups. Refused while all of it is sound.
    fn recover_folder(&self, folder: &Path) -> Result<Reply> {
        let recovery = Recovery::begin(folder).map_err(not_recovered)?;
        let old = match recovery.database().and_then(|store| Ok((self.survey(&store)?, store))) {
            Err(why) if !why.is_past_mending() => return Err(not_recovered(why)),
            old => old.ok(),
        };
        let damaged = old.as_ref().map(|(damage, store)| all_named(store, damage)).unwrap_or_default();
        let Some(backup) = last_backup(folder) else {
            let mut failure = not_recovered("there is no daily backup that this Adjutant can open");
            if !damaged.is_empty() {
                let advice = "A backup made now, and restored in another data folder, brings all the rest.";
                failure.message += &format!(" {}. {advice}", are_damaged(&damaged));
            }
            return Err(failure);
        };
        if damaged.is_empty() && old.as_ref().is_some_and(|(_, store)| store.check().is_ok()) {
            return Err(not_recovered("the database is sound, and `restore` adds a backup to it"));
        }
        let was_read = old.is_some();
        let (set_aside, Mending { from_backups, lost }) =
            recovery.replace(|mended| self.mend(mended, old, folder, &backup)).map_err(not_recovered)?;

        let [backup, set_aside] = [backup, set_aside].map(|it| it.display().to_string());
        let mut text = if was_read {
            "All that was sound is kept.".to_owned()
        } else {
            format!("Adjutant has started again from {backup}.")
        };
        if was_read && !from_backups.is_empty() {
            text += &format!(" Taken from the daily backups: {}.", words::list(from_backups));
        }
        if !lost.is_empty() {
            text += &format!(" {}, with no sound copy in any backup.", are_damaged(&lost));
        }
        text += &format!(" The database as it was is kept in {set_aside}.");
        Ok(Reply::Recovered { backup, set_aside, text })
    }

    fn mend(
        &self,
        mended: &Store,
        old: Option<(Inventory, Store)>,
        folder: &Path,
        last: &Path,
    ) -> Stored<Mending> {
        let last = Store::from_backup_file(last)?;
        let (damage, old) = old.unzip();
        let mut items = old.as_ref().map(Store::inventory).transpose()?.unwrap_or_default().items;
        let mut wanted = damage.as_ref().map(|it| it.items.clone()).unwrap_or_default();
        // Where the database cannot say what it held, the last backup does.
        if damage.is_none_or(|it| !it.unread.is_empty()) {
            wanted.extend(last.inventory()?.items.into_iter().filter(|it| !items.contains(it)));
        }
        items.retain(|item| !wanted.contains(item));
        if let Some(old) = &old {
            items.iter().try_for_each(|item| mended.copy_item(old, item))?;
        }

        let (mut mending, known) = (Mending::default(), old.as_ref().unwrap_or(&last));
        let backups: Vec<Store> =
            daily_backups(folder).iter().filter_map(|file| Store::from_backup_file(file).ok()).collect();
        for item in wanted {
            let is_it = |backup: &&Store| is_the_same([known, backup], &item);
            match backups.iter().filter(is_it).find(|backup| self.is_sound(backup, &item).unwrap_or(false)) {
                Some(backup) => {
                    mended.copy_item(backup, &item)?;
                    mending.from_backups.push(named(backup, &item));
                }
                None => mending.lost.push(named(known, &item)),
            }
        }
        mended.copy_settings(known)?;
        Ok(mending)
    }
}

/// A folder that was once started afresh can have backups in which a number stands for another battle.
fn is_the_same(stores: [&Store; 2], item: &Item) -> bool {
    let Item::Battle(id) = *item else { return true };
    let [ours, theirs] = stores.map(|store| {
        (store.battle(id).ok().flatten().map(|it| it.seed), store.entry(id, 1).ok().flatten().map(|it| it.at))
    });
    // Either of the two may be what is damaged.
    ours == (None, None) || ours.0 == theirs.0 || ours.1 == theirs.1
}
