//! Record sheets and a reference, for the printer. Paper lies on the table, so it has only what a table screen may show.

use adjutant_engine::handouts::{Handouts, RecordSheet, SideHandouts, Track};
use adjutant_engine::words::count;

use super::Viewer;
use super::units::UnitView;
use crate::forces::muster::Entry;
use crate::ids::TypeId;
use crate::prelude::*;
use crate::spec::MOST_UNITS;
use crate::state::Unit;

/// For a force that is still to be bought, or to arrive.
const BLANK_LINES: usize = 24;

pub(crate) fn all(game: &Ogre) -> Handouts {
    let onlooker = Viewer::new(game, Seat::Screen);
    let shown = game.units().filter(|unit| !unit.is_hidden_from(onlooker.seat));
    let kinds = game.setup.kinds_to_print(shown.map(|unit| unit.kind).collect());
    let side = |side: SideRef| SideHandouts {
        name: side.name(),
        colour: game.setup.colour(side.id),
        hand: Vec::new(),
        unit_deck: Vec::new(),
        deck: Vec::new(),
        units: Vec::new(),
        sheets: sheets(onlooker, side),
    };
    Handouts {
        title: game.setup.file.name.clone(),
        sides: game.all_sides().map(side).collect(),
        reference: game.setup.reference(&kinds),
        standard: game.setup.with_standard_figures().reference(&kinds),
        ..Handouts::default()
    }
}

/// Its Ogres, then its counters, then its buildings.
fn sheets(onlooker: Viewer, side: SideRef) -> Vec<RecordSheet> {
    let (game, setup) = (side.game, &side.game.setup);
    let (mut sheets, mut counters, mut buildings) = (Vec::new(), Vec::new(), Vec::new());
    for unit in game.units().filter(|it| it.side == side.id && it.fate != Some(Fate::Removed)) {
        let UnitView { name, record, .. } = onlooker.unit(unit);
        let Some(record) = record else {
            counters.push(Track { name, boxes: 1, lost: (!unit.is_alive()).into(), ..Track::default() });
            continue;
        };
        let left = if unit.is_alive() { record.strength } else { 0 };
        let track = counter(name, unit.kind(), record.full.into(), left.into());
        match record.class {
            Class::Ogre => sheets.push(ogre(setup, &unit, track.name, unit.fate.map(Fate::name))),
            Class::Building => buildings.push(track),
            _ => counters.push(track),
        }
    }
    let fresh_ogres = |entries: &[Entry], note: &str| -> Vec<RecordSheet> {
        let kinds = entries.iter().flat_map(|entry| (0..entry.count).map(|_| entry.kind));
        let sheet = |kind| {
            ogre(setup, &Unit::new(setup, side.id, kind, 1), setup.kind(kind).name.clone(), Some(note))
        };
        kinds.filter(|&kind| setup.kind(kind).is_ogre()).map(sheet).collect()
    };
    if !side.mustered {
        let given = &setup.given[side.id.index()];
        sheets.extend(fresh_ogres(given, ""));
        sheets.extend(fresh_ogres(&setup.entries(&side.spec.suggested).unwrap_or_default(), "Suggested"));
        for Entry { kind, count, .. } in given {
            let kind = setup.kind(*kind);
            let unharmed = |full| counter(kind.name.clone(), kind, full, full);
            match kind.class {
                Class::Ogre | Class::Dummy => {}
                Class::Building => buildings.extend((0..*count).map(|_| unharmed(kind.structure.into()))),
                _ => counters.extend((0..*count).step_by(5).map(|done| unharmed((count - done).min(5)))),
            }
        }
    }
    for (place, (group, entries)) in setup.file.groups.values().zip(&setup.grouped).enumerate() {
        let is_ours = setup.file.owner(group, side.id) == side.id
            && (group.side.is_some() || side.spec.role == Role::Player);
        let has_come = || {
            game.units().any(|it| {
                it.group == Some(place as u8)
                    && it.kind().is_ogre()
                    && (group.side.is_some() || it.side == side.id)
            })
        };
        if is_ours && !group.is_secret() && !has_come() && sheets.len() < MOST_UNITS {
            sheets.extend(fresh_ogres(entries, &format!("To come: {}", group.name)));
        }
    }
    let awaits_more = !side.mustered && (!side.spec.budget.is_empty() || side.groups().next().is_some());
    if side.spec.role == Role::Player && (awaits_more || sheets.is_empty() && counters.is_empty()) {
        counters.extend(vec![Track { boxes: 3, ..Track::default() }; BLANK_LINES]);
    }
    let lists = [
        ("Counters", "Attack/range, defence and move. A box is a counter, or a squad of infantry", counters),
        ("Buildings", "A box is a structure point", buildings),
    ];
    let lists = lists.into_iter().filter(|(.., tracks)| !tracks.is_empty());
    sheets.extend(lists.map(|(title, note, tracks)| RecordSheet {
        title: title.into(),
        note: note.into(),
        tracks,
    }));
    sheets
}

fn counter(name: String, kind: &UnitType, boxes: u32, left: u32) -> Track {
    let figures = kind.figures([kind.moves, kind.second_move], None);
    Track { name, figures, boxes, lost: boxes.saturating_sub(left) }
}

fn ogre(setup: &Setup, unit: &Unit, title: String, note: Option<&str>) -> RecordSheet {
    let kind = setup.kind(unit.kind);
    let track = |name: &str, figures: String, boxes: u32, left: u32| Track {
        name: name.to_owned(),
        figures,
        boxes,
        lost: boxes.saturating_sub(left),
    };
    let weapons = setup.mounts[unit.kind.index()].iter().zip(&unit.arms);
    let mut tracks: Vec<Track> = weapons
        .map(|(mount, arm)| {
            track(&mount.weapon.name, mount.weapon.figures(true), mount.count.into(), arm.left.into())
        })
        .collect();
    tracks.extend(
        (kind.stores > 0)
            .then(|| track("Internal missiles", String::new(), kind.stores.into(), unit.stores.into())),
    );
    let (bands, treads) = (kind.tread_bands(), u32::from(unit.strength));
    // The fastest band is crossed off first.
    for (place, &most) in bands.iter().enumerate().rev() {
        let below = place.checked_sub(1).map_or(0, |slower| bands[slower]);
        let name = if place + 1 == bands.len() { "Treads" } else { "" };
        tracks.push(track(name, format!("Move {}", place + 1), most - below, treads.saturating_sub(below)));
    }
    tracks.extend(bands.is_empty().then(|| track("Treads", String::new(), kind.treads.into(), treads)));
    let facts = [
        note.unwrap_or_default(),
        &count(kind.treads, "tread"),
        &format!("size {}", kind.size),
        &count(kind.points, "point"),
    ];
    RecordSheet {
        title,
        note: facts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" · "),
        tracks,
    }
}

impl Setup {
    /// Those that are shown, and those that the scenario openly gives or sells.
    fn kinds_to_print(&self, shown: Vec<TypeId>) -> Vec<TypeId> {
        let groups = self.file.groups.values();
        let open = groups
            .clone()
            .zip(&self.grouped)
            .filter(|(group, _)| !group.is_secret())
            .map(|(_, entries)| entries);
        let fielded: Vec<TypeId> =
            self.given.iter().chain(open).flatten().map(|entry| entry.kind).chain(shown).collect();
        let sides = self.file.sides.iter().map(|side| &side.budget);
        let budgets: Vec<_> = sides.chain(groups.map(|group| &group.budget)).collect();
        let is_listed = |&place: &TypeId| {
            let (id, kind) = self.type_entry(place);
            kind.class != Class::Dummy
                && (fielded.contains(&place) || budgets.iter().any(|it| it.sells(id, kind)))
        };
        (0..self.file.types.len() as u16).map(TypeId).filter(is_listed).collect()
    }
}
