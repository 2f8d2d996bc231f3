//! What a range ruler says at each step.

use std::collections::BTreeMap;

use adjutant_engine::handouts::{Ruler, RulerStep};
use indexmap::IndexMap;

use super::rulebook::{Book, weapons};
use super::terms::{need_label, stat_label};
use crate::Firefight;
use crate::shooting::chain::{Link, Parties};
use crate::spec::{NeedFrom, Stats, Weapon};

/// No die reaches further by steps, whatever the modifiers.
const FARTHEST_BY_STEPS: u32 = 60;

/// A column of rolls.
struct Column {
    heading: String,
    /// The firer's or the target's number to hit.
    stat: Option<i32>,
    /// For each roll in a cell, whether it is into cover.
    cover: &'static [bool],
}

pub(super) fn of(game: &Firefight) -> Ruler {
    let (book, columns) = (Book::of(game), columns(game));
    let weapons = weapons::in_use(&game.setup).into_iter().map(|id| game.setup.weapon(id));
    let mut rows: IndexMap<Vec<Vec<Option<String>>>, Vec<&str>> = IndexMap::new();
    for weapon in weapons.filter(|weapon| weapon.dice > 0) {
        let cells =
            |steps| columns.iter().map(|column| cell(book, weapon, steps, column)).collect::<Vec<_>>();
        let mut rolls: Vec<_> =
            (1..=book.chain().reach(weapon).unwrap_or(FARTHEST_BY_STEPS)).map(cells).collect();
        rolls.truncate(
            rolls.iter().rposition(|step| step.iter().any(Option::is_some)).map_or(0, |last| last + 1),
        );
        rows.entry(rolls).or_default().push(&weapon.name);
    }
    let step = |steps: u32| {
        let rolls = |row: &Vec<Vec<_>>| {
            row.get(steps as usize - 1).cloned().unwrap_or_else(|| vec![None; columns.len()])
        };
        RulerStep {
            distance: book.scale.distance(steps),
            band: band(book, steps),
            rolls: rows.keys().map(rolls).collect(),
        }
    };
    Ruler {
        step_mm: book.scale.step.in_mm(),
        steps: (1..=rows.keys().map(Vec::len).max().unwrap_or(0) as u32).map(step).collect(),
        rows: rows.values().map(|names| first_few(names)).collect(),
        key: key(book, &columns),
        columns: columns.into_iter().map(|column| column.heading).collect(),
    }
}

/// Open and cover or, where the number is a unit's own, a column for each number that there is.
fn columns(game: &Firefight) -> Vec<Column> {
    let (shooting, chain) = (&game.rules().shooting, game.chain());
    let cover_counts = shooting.check && shooting.cover != 0;
    let plain = |heading: &str, cover| Column { heading: heading.to_owned(), stat: None, cover };
    if !chain.reads_units_for(Link::Hit) {
        return if cover_counts {
            vec![plain("open", &[false]), plain("cover", &[true])]
        } else {
            vec![plain("to hit", &[false])]
        };
    }
    let mut numbers: BTreeMap<i32, Vec<String>> = BTreeMap::new();
    for quality in game.rules().ladder().rungs {
        numbers.entry(quality.hit.unwrap_or(shooting.need.number)).or_default().push(quality.name);
    }
    for own in game.setup.units.iter().filter_map(|unit| unit.stats.hit) {
        numbers.entry(own).or_default();
    }
    let column = |(number, names): (i32, Vec<String>)| Column {
        heading: match &names[..] {
            [only] => only.clone(),
            _ => format!("{} {}", stat_label(chain, Link::Hit), need_label(number)),
        },
        stat: Some(number),
        cover: if cover_counts { &[false, true] } else { &[false] },
    };
    numbers.into_iter().rev().map(column).collect()
}

/// None if it cannot hit.
fn cell(book: Book, weapon: &Weapon, steps: u32, column: &Column) -> Option<String> {
    let (shooting, stats) = (&book.rules.shooting, Stats { hit: column.stat, ..Stats::default() });
    let need = book.chain().hit_need(steps, Parties { weapon: Some(weapon), firer: stats, target: stats })?;
    if !shooting.check {
        return Some("hits".to_owned());
    }
    let roll = |&in_cover: &bool| {
        let cover = if in_cover && !weapon.ignores_cover { shooting.cover } else { 0 };
        let face = shooting.need.on(shooting.die, need - weapon.modifier - cover).max(1);
        (face <= shooting.die as i32).then(|| format!("{face}+"))
    };
    let rolls: Vec<Option<String>> = column.cover.iter().map(roll).collect();
    rolls.iter().flatten().next()?;
    Some(rolls.iter().map(|roll| roll.as_deref().unwrap_or("–")).collect::<Vec<_>>().join("/"))
}

fn key(book: Book, columns: &[Column]) -> String {
    let whose = if book.rules.shooting.need.from == NeedFrom::Firer { "firer" } else { "target" };
    match columns.first().filter(|column| column.stat.is_some()).map(|column| column.cover.len()) {
        Some(1) => format!("Read the {whose}’s column."),
        Some(_) => format!("Read the {whose}’s column: open/cover."),
        None => String::new(),
    }
}

fn band(book: Book, steps: u32) -> Option<String> {
    let shooting = Some(&book.rules.shooting).filter(|it| it.check && it.need.from == NeedFrom::Bands)?;
    let (band, number) =
        shooting.need.bands.iter().zip(1..).find(|(band, _)| steps <= book.band_end(band))?;
    Some(format!(
        "Band {number}: {} up to {}",
        need_label(band.need),
        book.scale.distance(book.band_end(band))
    ))
}

/// As many as a ruler has room for.
fn first_few(names: &[&str]) -> String {
    const LETTERS: usize = 48;
    let fits = |count: &usize| names[..*count].join(", ").chars().count() <= LETTERS;
    match (1..=names.len()).take_while(fits).last().unwrap_or(1) {
        shown if shown < names.len() => {
            format!("{} and {} more", names[..shown].join(", "), names.len() - shown)
        }
        _ => names.join(", "),
    }
}
