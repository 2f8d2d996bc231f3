//! A whole battle as one JSON file: its scenario, its seed and its log.

use std::collections::BTreeMap;

use adjutant_engine::limits::LATEST;
use adjutant_engine::scenario::{Faults, Scenario};
use adjutant_engine::seat::Seat;
use adjutant_engine::text;
use adjutant_formats::label::Label;
use adjutant_formats::photo::Photo;
use adjutant_store::{Store, photo_ids_in};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::battles::{enrol, missing, parse_seed};
use crate::journal::{Change, Record, Stamp};
use crate::{App, BattleSummary, Code, Export, Failure, Result, SavedFile, from_stored, raw};

const LABEL: Label = Label { kind: "battle", format: 1, in_words: "a battle" };

#[derive(Serialize, Deserialize)]
pub(crate) struct BattleFile<'a> {
    adjutant: String,
    format: u64,
    name: String,
    seed: String,
    scenario: Value,
    /// The keys of each of the scenario's tables. The log names cards and weapons by their place, and
    /// a tool that sorts a file's keys must not change what it means.
    order: BTreeMap<String, Vec<String>>,
    log: Vec<Logged>,
    /// In base64, by id. They are left in the file's own text until each is needed.
    #[serde(borrow, default, skip_serializing_if = "BTreeMap::is_empty")]
    photos: BTreeMap<String, &'a RawValue>,
}

#[derive(Serialize, Deserialize)]
struct Logged {
    at: i64,
    record: Record,
}

fn bad_file(why: impl std::fmt::Display) -> Failure {
    Failure::new(Code::BadFile, format!("This battle file cannot be imported: {why}"))
}

/// Blames the file for whatever is not the database's fault.
fn blame(place: &str) -> impl Fn(Failure) -> Failure {
    move |failure| match failure.code {
        Code::Storage | Code::Internal => failure,
        _ => bad_file(format!("{place}{}", failure.message)),
    }
}

fn read(text: &str) -> Result<BattleFile<'_>> {
    LABEL.check(text).map_err(|why| bad_file(format!("{why}.")))?;
    let mut file: BattleFile = serde_json::from_str(text).map_err(|why| bad_file(format!("{why}.")))?;
    restore_order(&mut file.scenario, &file.order);
    Ok(file)
}

fn order_of(scenario: &Value) -> BTreeMap<String, Vec<String>> {
    let parts = scenario.as_object().into_iter().flatten();
    parts
        .filter_map(|(name, part)| Some((name.clone(), part.as_object()?.keys().cloned().collect())))
        .collect()
}

fn restore_order(scenario: &mut Value, order: &BTreeMap<String, Vec<String>>) {
    for (name, keys) in order {
        if let Some(Value::Object(table)) = scenario.get_mut(name) {
            let mut ordered: Map<_, _> =
                keys.iter().filter_map(|key| table.shift_remove_entry(key)).collect();
            ordered.append(table);
            *table = ordered;
        }
    }
}

impl BattleFile<'_> {
    /// Without its photos.
    pub(crate) fn of(store: &Store, id: i64) -> Result<Self> {
        let battle = store.battle(id)?.ok_or_else(|| missing(id))?;
        let entries = store.entries(id, 1, i64::MAX)?;
        let log =
            entries.iter().map(|entry| Ok(Logged { at: entry.at, record: Record::read(&entry.record)? }));
        let scenario = from_stored(&battle.scenario)?;
        Ok(BattleFile {
            photos: BTreeMap::new(),
            adjutant: LABEL.kind.to_owned(),
            format: LABEL.format,
            log: log.collect::<Result<_>>()?,
            order: order_of(&scenario),
            scenario,
            name: battle.name,
            seed: battle.seed,
        })
    }
}

impl App {
    /// With every photo that it has ever shown, since a redo or a rewind can bring any of them back.
    pub fn battle_export(&mut self, id: i64) -> Result<Export> {
        self.reach(id)?;
        self.note_export(id);
        let file = BattleFile::of(&self.store, id)?;
        self.export(photo_ids_in(raw(&file).get()), |photos| {
            let packed: Vec<_> = photos.iter().map(|photo| (photo.id.clone(), raw(&photo.pack()))).collect();
            let file =
                BattleFile { photos: packed.iter().map(|(id, it)| (id.clone(), &**it)).collect(), ..file };
            SavedFile::new(&file.name, "battle.json", format!("{}\n", raw(&file)))
        })
    }

    /// A file holds every secret, so the players are told. A full disk must not stop a battle being rescued.
    pub(crate) fn note_export(&mut self, id: i64) {
        if self.listing(id).is_ok_and(|it| !it.finished) {
            let _ = self.guarded(true, |app| app.record(id, app.own_stamp(), Change::Add(Record::Exported)));
        }
    }

    pub fn import_battle(&mut self, bytes: &[u8]) -> Result<BattleSummary> {
        Ok(self.listing(self.relive(read(&text::decode(bytes))?)?)?.into())
    }

    /// Always makes a new battle, by living through the file's log again, and stores nothing if any of it fails.
    pub(crate) fn relive(&self, file: BattleFile) -> Result<i64> {
        if file.log.is_empty() {
            return Err(bad_file("its log is empty."));
        }
        if let Some(place) = file.log.iter().position(|entry| !(0..=LATEST).contains(&entry.at)) {
            return Err(bad_file(format!("entry {} of its log has an impossible date.", place + 1)));
        }
        let scenario = Scenario::from_complete(file.scenario, &self.games.kinds)
            .map_err(|faults| bad_file(format!("its scenario is broken:\n{}", Faults::from(faults))))?;
        let (store, seed) = (&self.store, parse_seed(&file.seed).map_err(blame(""))?);
        store.transaction(|| {
            for (id, base64) in &file.photos {
                let photo =
                    Photo::unpack(id, &serde_json::from_str::<String>(base64.get()).unwrap_or_default())
                        .map_err(|why| bad_file(format!("a photo in it cannot be used. {why}")))?;
                store.keep_photo(&photo.id, &photo.jpeg)?;
            }
            let (id, mut battle) =
                enrol(&self.games, store, &file.name, seed, &scenario).map_err(blame(""))?;
            for (Logged { at, record }, seq) in file.log.into_iter().zip(1..) {
                let relived =
                    battle.change(store, Stamp { at, id: None, seat: Seat::Shared }, Change::Add(record));
                relived
                    .map_err(|failure| blame(&format!("entry {seq} of its log makes no sense. "))(failure))?;
            }
            Ok(id)
        })
    }
}
