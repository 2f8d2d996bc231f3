//! Everything that a player has, as one file, which is checked as it is made.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use adjutant_store::Store;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use ts_rs::TS;

use crate::battles::missing;
use crate::soundness::{all_named, are_damaged};
use crate::{App, Failure, Result};

const BETWEEN_CHECKS: Duration = Duration::from_secs(60 * 60);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct BackupFile {
    pub name: String,
    pub base64: String,
    #[serde(flatten)]
    pub damage: Damage,
}

/// What a backup holds that a restore could not bring back.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BackupDamage")]
pub struct Damage {
    /// Each thing by its name.
    pub damaged: Vec<String>,
    /// The same, for people.
    pub warning: Option<String>,
}

impl Damage {
    fn of(damaged: Vec<String>) -> Damage {
        let warning =
            format!("{}, and cannot be restored from this backup. The rest can.", are_damaged(&damaged));
        Damage { warning: (!damaged.is_empty()).then_some(warning), damaged }
    }
}

/// On a thread and a connection of its own, so that no player waits for it.
pub(crate) fn keep_daily(folder: PathBuf) {
    std::thread::spawn(move || {
        loop {
            let open = || Store::open_existing(&folder).map(|store| App::in_folder(store, &folder));
            match open()
                .map_err(Failure::from)
                .and_then(|app| app.keep_daily_backup().inspect(|_| drop(app.tidy())))
            {
                Ok(Damage { warning: None, .. }) => {}
                Ok(Damage { warning: Some(warning), .. }) => eprintln!("Today’s backup is made. {warning}"),
                Err(why) => eprintln!("Today’s backup was not made. {why}"),
            }
            std::thread::sleep(BETWEEN_CHECKS);
        }
    });
}

impl App {
    /// Unless today has one, or nothing has changed since the last.
    pub fn keep_daily_backup(&self) -> Result<Damage> {
        let survey = |copy: &Store| Ok(all_named(copy, &self.survey(copy)?));
        let made =
            self.folder.as_ref().map(|folder| self.store.keep_daily_backup(folder, self.now(), survey));
        Ok(Damage::of(made.transpose()?.unwrap_or_default()))
    }

    /// Needs memory for one battle or photo at a time. The caller syncs the file.
    pub fn back_up_to(&mut self, file: &Path) -> Result<Damage> {
        self.fill(&Store::draft(file)?)
    }

    /// In memory, which must have room for it twice, and then for its base64.
    pub fn backup(&mut self) -> Result<(Vec<u8>, Damage)> {
        let size = self.store.size()?;
        Failure::unless_room("This backup", size, 4, "`adjutant-cli backup` writes one of any size.")?;
        let copy = Store::in_memory()?;
        let damage = self.fill(&copy)?;
        Ok((copy.into_bytes()?, damage))
    }

    pub(crate) fn backup_file(&mut self) -> Result<BackupFile> {
        let (name, (bytes, damage)) =
            (format!("Adjutant-{}-backup.db", self.store.date(self.now())?), self.backup()?);
        Ok(BackupFile { name, base64: BASE64_STANDARD.encode(bytes), damage })
    }

    fn fill(&mut self, copy: &Store) -> Result<Damage> {
        let invited = self.store.invitation().ok().flatten().map(|invitation| invitation.battle);
        let in_play = BTreeSet::from([self.store.current_battle().ok().flatten(), invited]);
        in_play.into_iter().flatten().for_each(|battle| self.note_export(battle));
        let (mut damaged, found) = (self.store.back_up_to(copy)?, self.survey(copy)?);
        damaged.items.retain(|item| !found.items.contains(item));
        damaged.items.extend(found.items);
        Ok(Damage::of(all_named(&self.store, &damaged)))
    }
}

/// Its seed and when it began, which every copy of a battle shares.
pub(crate) fn origin(store: &Store, battle: i64) -> Result<(String, Option<i64>)> {
    Ok((store.battle(battle)?.ok_or_else(|| missing(battle))?.seed, store.entry(battle, 1)?.map(|it| it.at)))
}
