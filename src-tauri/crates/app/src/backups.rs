//! Everything that a player has, as one file. A restore only adds, so nothing is lost by one.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;
use std::time::Duration;

use adjutant_formats::photo::Photo;
use adjutant_rules::games::GameKind;
use adjutant_rules::words::count;
use adjutant_store::{BattleListing, Kept, Shelf, Store, StoreError};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use ts_rs::TS;

use crate::battles::missing;
use crate::journal::Record;
use crate::library::goes_on_from;
use crate::{App, Code, Failure, Result, raw, system_time};

const BETWEEN_CHECKS: Duration = Duration::from_secs(60 * 60);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct BackupFile {
    pub name: String,
    pub base64: String,
}

/// How many of each were added, the deleted ones included.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Restored {
    pub battles: usize,
    pub rosters: usize,
    pub rule_sets: usize,
    pub scenarios: usize,
    pub models: usize,
    /// The same, for people.
    pub text: String,
}

/// On a thread and a connection of its own, so that no player waits for it.
pub(crate) fn keep_daily(folder: PathBuf) {
    std::thread::spawn(move || {
        loop {
            if let Err(why) =
                Store::open(&folder).and_then(|store| store.keep_daily_backup(&folder, system_time()))
            {
                eprintln!("Today’s backup was not made: {why}.");
            }
            std::thread::sleep(BETWEEN_CHECKS);
        }
    });
}

fn bad_file(why: impl std::fmt::Display) -> Failure {
    Failure::new(Code::BadFile, format!("Nothing was restored from this file. {why}"))
}

/// For whatever goes wrong in reading the backup, as against writing here.
fn blame(failure: impl Into<Failure>) -> Failure {
    bad_file(failure.into())
}

impl App {
    /// A name for the file, and its bytes.
    pub fn backup(&mut self) -> Result<(String, Vec<u8>)> {
        let invited = self.store.invitation()?.map(|invitation| invitation.battle);
        for battle in BTreeSet::from([self.store.current_battle()?, invited]).into_iter().flatten() {
            self.note_export(battle)?;
        }
        Ok((format!("Adjutant-{}-backup.db", self.store.date(self.now())?), self.store.backup()?))
    }

    pub(crate) fn backup_file(&mut self) -> Result<BackupFile> {
        self.backup().map(|(name, bytes)| BackupFile { name, base64: BASE64_STANDARD.encode(bytes) })
    }

    /// Adds all that is not here already, or nothing if any of it is unsound.
    pub fn restore(&mut self, bytes: Vec<u8>) -> Result<Restored> {
        let store = Store::from_backup(bytes).map_err(|why| match why {
            StoreError::Damaged => {
                bad_file("It is damaged or cut short, or is not a backup made by Adjutant.")
            }
            why => blame(why),
        })?;
        let mut backup = App::with_converter(store, self.converter.clone());
        // A thing that cannot be listed would spoil the list that it joined.
        for list in [App::list_rosters, App::forces, App::rule_sets, App::own_scenarios, App::models] {
            list(&backup).map_err(blame)?;
        }
        backup.list_campaigns(None).map_err(blame)?;
        self.store.transaction(|| {
            let (battles, left_out) = self.restore_battles(&mut backup)?;
            self.restore_photos_and_names(&backup.store)?;
            let shelf = |shelf| self.restore_shelf(&backup.store, shelf);
            let (rosters, rule_sets) = (shelf(Shelf::Rosters)?, shelf(Shelf::RuleSets)?);
            let (scenarios, models) = (shelf(Shelf::Scenarios)?, shelf(Shelf::Models)?);
            let mut text = in_words([
                (battles, "battle"),
                (rosters, "roster"),
                (rule_sets, "rule set"),
                (scenarios, "scenario"),
                (models, "building"),
            ]);
            if left_out > 0 {
                text += &format!(
                    " Left out: {} for a hall, which only the desktop app plays.",
                    count(left_out as u64, "game")
                );
            }
            Ok(Restored { battles, rosters, rule_sets, scenarios, models, text })
        })
    }

    /// How many were added, and how many cannot be played here.
    fn restore_battles(&self, backup: &mut App) -> Result<(usize, usize)> {
        let every =
            |store: &Store| -> Result<_> { Ok([store.listings(false)?, store.listings(true)?].concat()) };
        let here = every(&self.store)?.into_iter().map(|it| Ok((it.id, origin(&self.store, it.id)?)));
        let here: Vec<_> = here.collect::<Result<_>>()?;
        let is_playable = |it: &BattleListing| GameKind::from_id(&it.game).is_none_or(GameKind::is_playable);
        let (mut theirs, left_out): (Vec<_>, Vec<_>) =
            every(&backup.store).map_err(blame)?.into_iter().partition(is_playable);
        theirs.sort_by_key(|it| it.id);
        let mut added = 0;
        for it in theirs {
            let their_origin = origin(&backup.store, it.id).map_err(blame)?;
            let their_log = log(&backup.store, it.id).map_err(blame)?;
            // One that has since been played on here is here already.
            let mut is_here = false;
            for (id, _) in here.iter().filter(|(_, origin)| *origin == their_origin) {
                is_here = is_here || log(&self.store, *id)?.starts_with(&their_log);
            }
            if !is_here {
                let id =
                    self.relive(backup.battle_file(it.id).map_err(blame)?).map_err(
                        |failure| match failure.code {
                            Code::BadFile => bad_file(format!("“{}”: {failure}", it.name)),
                            _ => failure,
                        },
                    )?;
                self.store.set_battle_deleted(id, it.deleted)?;
                added += 1;
            }
        }
        Ok((added, left_out.len()))
    }

    fn restore_shelf(&self, backup: &Store, shelf: Shelf) -> Result<usize> {
        let kept = self.store.kept(shelf)?;
        let here: HashSet<_> = kept.iter().map(|it| (&it.name, &it.body)).collect();
        let mut theirs = backup.kept(shelf).map_err(blame)?;
        theirs.retain(|it| {
            !here.contains(&(&it.name, &it.body)) && !kept.iter().any(|here| goes_on_from(here, it))
        });
        theirs.sort_by_key(|it| it.id);
        for Kept { name, game, body, deleted, .. } in &theirs {
            self.store.set_deleted(shelf, self.store.keep(shelf, name, game, body)?, *deleted)?;
        }
        Ok(theirs.len())
    }

    fn restore_photos_and_names(&self, backup: &Store) -> Result<()> {
        for id in backup.photo_ids().map_err(blame)? {
            let photo = Photo::checked(&id, backup.photo(&id).map_err(blame)?.unwrap_or_default());
            self.store.keep_photo(&id, &photo.map_err(bad_file)?.jpeg)?;
        }
        let known = self.store.weapon_names()?;
        for (name, weapon) in backup.weapon_names().map_err(blame)? {
            if !known.contains_key(&name) {
                self.store.remember_weapon(&name, weapon.as_deref())?;
            }
        }
        Ok(())
    }
}

/// Its seed and when it began, which every copy of a battle shares.
pub(crate) fn origin(store: &Store, battle: i64) -> Result<(String, Option<i64>)> {
    Ok((store.battle(battle)?.ok_or_else(|| missing(battle))?.seed, store.entry(battle, 1)?.map(|it| it.at)))
}

/// As this release would write it, so that the logs of two releases can be compared.
fn log(store: &Store, battle: i64) -> Result<Vec<String>> {
    let entries = store.entries(battle, 1, i64::MAX)?;
    entries.iter().map(|entry| Ok(raw(&Record::of(entry)?).to_string())).collect()
}

fn in_words(counts: [(usize, &str); 5]) -> String {
    let added = counts.into_iter().filter(|(number, _)| *number > 0);
    let added: Vec<_> = added.map(|(number, what)| count(number as u64, what)).collect();
    match added.is_empty() {
        true => "Everything in that backup is here already.".to_owned(),
        false => format!("Restored: {}.", added.join(", ")),
    }
}
