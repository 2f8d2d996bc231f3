//! Our own JSON, which holds all of a roster and its photos.

use std::collections::BTreeMap;

use adjutant_engine::limits::MOST_UNITS;
use adjutant_engine::words::excerpt;
use adjutant_firefight::forces::armoury::Weapons;
use adjutant_firefight::forces::roster::Roster;
use adjutant_firefight::spec::{FigureSpec, UnitSpec};
use serde::{Deserialize, Serialize};

use super::list::{Arm, Entry, Person};
use super::{BadList, List, Result, json, other};
use crate::label::Label;
use crate::photo::Photo;

const LABEL: Label = Label { kind: "roster", format: 1, in_words: "a roster" };

#[derive(Serialize, Deserialize)]
struct RosterFile {
    adjutant: String,
    format: u64,
    name: String,
    units: Vec<UnitSpec>,
    #[serde(default)]
    weapons: Weapons,
    /// JPEGs in base64, by id.
    #[serde(default)]
    photos: BTreeMap<String, String>,
}

/// From a file's first bytes. Our own files have no size limit, since photos can make them large.
pub fn is_our_own(start: &[u8]) -> bool {
    let marks = start.iter().take(100).filter(|byte| byte.is_ascii_graphic());
    marks.copied().collect::<Vec<u8>>().starts_with(br#"{"adjutant":"roster""#)
}

pub fn to_json(name: &str, Roster { units, weapons }: Roster, photos: &[Photo]) -> String {
    let photos = photos.iter().map(|photo| (photo.id.clone(), photo.pack())).collect();
    let file = RosterFile {
        adjutant: LABEL.kind.to_owned(),
        format: LABEL.format,
        name: name.to_owned(),
        units,
        weapons,
        photos,
    };
    serde_json::to_string_pretty(&file).expect("a roster has only string keys") + "\n"
}

pub(super) fn read(kind: &str, text: &str) -> Result<List> {
    if kind != LABEL.kind {
        return other(&format!("it is a {} saved by Adjutant, not a roster", excerpt(kind)));
    }
    LABEL.check(text).or_else(|why| other(&why))?;
    let RosterFile { name, units, weapons, photos, .. } = json::parse(text)?;
    if units.len() > MOST_UNITS {
        return Err(BadList::TooManyUnits);
    }
    let roster = Roster { units, weapons };
    roster.check().map_err(|faults| BadList::Damaged(faults.to_string()))?;
    let mut list = List { weapons: roster.weapons, ..List::new("Adjutant", &name) };
    for (id, base64) in &photos {
        match Photo::unpack(id, base64) {
            Ok(photo) => list.photos.push(photo),
            Err(why) => list.warnings.push(format!("A photo is left out. {why}")),
        }
    }
    roster.units.into_iter().try_for_each(|unit| list.add(entry(unit)))?;
    Ok(list)
}

fn entry(unit: UnitSpec) -> Entry {
    let figures = unit.size();
    let UnitSpec {
        name, quality, own_quality, stats, colour, figures: groups, vehicle, points, photo, ..
    } = unit;
    let mounted = vehicle.iter().flat_map(|vehicle| &vehicle.weapons).map(|id| FigureSpec::new(1, id));
    let arm = |figures: FigureSpec| Arm {
        leader: figures.leader,
        sapper: figures.sapper,
        person: Person::of(&figures),
        ..Arm::new(&figures.weapon, figures.count)
    };
    Entry {
        name,
        figures,
        quality: Some(quality),
        own_quality,
        stats: stats.unwrap_or_default(),
        points,
        colour,
        photo,
        arms: groups.into_iter().chain(mounted).map(arm).collect(),
        leaders: Some(0),
        is_ours: true,
        armour: vehicle.as_ref().and_then(|vehicle| vehicle.armour),
        vehicle: vehicle.map(|vehicle| vehicle.kind),
        ..Entry::default()
    }
}
