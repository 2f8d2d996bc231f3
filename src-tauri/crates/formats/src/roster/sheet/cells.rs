//! One cell, as people type it.

use adjutant_engine::words::plain;
use adjutant_firefight::forces::armoury::{STANDARD, key};
use adjutant_firefight::spec::{Quality, VehicleKind};

use crate::roster::list::{Arm, fit_name};

/// "1,200", "1 200", "12,5" and "120 pts". Nobody gives points to three decimals, so three digits are thousands.
pub(super) fn number(cell: &str) -> Option<f64> {
    // "10 (two teams)".
    let cell = cell.split('(').next().unwrap_or_default().trim_start_matches(['\'', '$', '£', '€', '+']);
    let (cell, unit) = cell.split_at(cell.trim_end_matches(|c: char| !c.is_ascii_digit()).len());
    let units = ["", "p", "pt", "point", "man", "men", "fig", "figure", "model", "x", "strong"];
    let is_spaced_well = cell
        .split_whitespace()
        .skip(1)
        .all(|group| group.split(['.', ',']).next().is_some_and(|it| it.len() == 3));
    if !units.contains(&plain(unit).trim_end_matches('s')) || !is_spaced_well {
        return None;
    }
    if let Some(exponent) = cell.parse::<f64>().ok().filter(|it| it.is_finite() && cell.contains(['e', 'E']))
    {
        return Some(exponent);
    }
    let cell: String =
        cell.replace('−', "-").chars().filter(|c| !c.is_whitespace() && !"'’".contains(*c)).collect();
    let is_mixed = cell.contains('.') && cell.contains(',');
    let (whole, part) = match cell.rsplit_once(['.', ',']) {
        Some((whole, part)) if part.len() != 3 || is_mixed || ["", "0"].contains(&whole) => (whole, part),
        _ => (cell.as_str(), "0"),
    };
    let mut groups = whole.split(['.', ',']);
    let is_grouped = groups.next().is_some() && groups.all(|group| group.len() == 3);
    let number = format!("{}.{part}", whole.replace(['.', ','], "")).parse().ok();
    number.filter(|it: &f64| is_grouped && !cell.is_empty() && it.is_finite())
}

/// "8", "8.0", "8 men" and "1+7".
pub(super) fn count(cell: &str) -> Option<u32> {
    let whole =
        |part: &str| number(part.trim()).filter(|it| *it >= 0.0 && it.fract() == 0.0).map(|it| it as u32);
    whole(cell)
        .or_else(|| cell.split('+').map(whole).try_fold(0_u32, |sum, part| Some(sum.saturating_add(part?))))
}

/// Nothing, as people write it.
pub(super) fn is_blank(cell: &str) -> bool {
    cell.len() < 8 && ["", "n a", "na", "null", "nil"].contains(&plain(cell).as_str())
}

pub(super) fn quality(cell: &str) -> Option<Quality> {
    match plain(cell).trim_end_matches('s') {
        "green" | "g" | "raw" | "conscript" | "militia" | "inexperienced" | "recruit" | "poor" => {
            Some(Quality::Green)
        }
        "regular" | "r" | "reg" | "trained" | "average" | "line" | "normal" => Some(Quality::Regular),
        "veteran" | "v" | "vet" | "elite" | "élite" | "crack" => Some(Quality::Veteran),
        _ => None,
    }
}

pub(super) fn vehicle(cell: &str) -> Option<VehicleKind> {
    match plain(cell).as_str() {
        "lorry" | "jeep" | "car" => Some(VehicleKind::Truck),
        "apc" | "half track" | "halftrack" | "ifv" => Some(VehicleKind::Carrier),
        word => VehicleKind::ALL.into_iter().find(|kind| kind.word() == word),
    }
}

/// "Total", "Grand total:", "Total points". Not "Total Recall".
pub(super) fn is_total(cell: &str) -> bool {
    let totals = ["total", "totals", "subtotal", "sum", "summe", "gesamt", "totaal", "totale"];
    let others =
        ["grand", "sub", "points", "pts", "figures", "models", "men", "army", "force", "cost", "of", "all"];
    let cell = if cell.len() < 40 { plain(cell) } else { String::new() };
    cell.split(' ').any(|word| totals.contains(&word))
        && cell.split(' ').all(|word| totals.contains(&word) || others.contains(&word))
}

/// "1st Platoon total", but "Total Recall" too.
pub(super) fn mentions_total(cell: &str) -> bool {
    cell.len() < 200 && cell.split(|c: char| !c.is_alphabetic()).any(is_total)
}

/// "1 LMG", which a comma with no quotes around it has parted from the weapons before it.
pub(super) fn is_counted_weapon(cell: &str) -> bool {
    counted(cell).0.is_some() && number(cell).is_none()
}

/// Whether a spreadsheet would take it for a formula, a number or a date, or we would for a totals row.
fn needs_mark(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_numeric = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || " .,/:-+%eE".contains(c));
    let is_word = ["true", "false"].contains(&text.to_lowercase().as_str());
    text.starts_with(['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'])
        || is_numeric
        || is_word
        || is_total(text)
}

/// With the apostrophe that keeps a cell as text.
pub(super) fn marked(text: &str) -> String {
    if needs_mark(text) { format!("'{text}") } else { text.to_owned() }
}

pub(super) fn unmarked(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_mark(text)).unwrap_or(cell)
}

/// "7 rifle, 1 LMG", "rifles x7 + Bren", "1 SMG (leader)".
pub(super) fn arms(cell: &str) -> impl Iterator<Item = Arm> {
    let mut depth = 0_usize;
    let parts = cell.split(move |c| {
        depth = match c {
            '(' => depth + 1,
            ')' => depth.saturating_sub(1),
            _ => depth,
        };
        depth == 0 && ",;|+\n\r".contains(c)
    });
    parts.flat_map(joined_by_and).filter_map(|part| arm(part.trim()))
}

/// "7 rifles and 1 Bren" is two, and "sword and shield" is one.
fn joined_by_and(part: &str) -> Vec<&str> {
    let is_counted =
        |rest: &str| counted(rest).0.is_some() && !counted(rest).1.is_empty() && rest.contains(' ');
    let joins =
        [" and ", " & ", " / ", "/", ". "].into_iter().flat_map(|join| part.match_indices(join).take(20));
    let mut joins: Vec<(usize, usize)> =
        joins.map(|(at, join)| (at, at + join.len())).filter(|(_, end)| is_counted(&part[*end..])).collect();
    joins.sort_unstable();
    let starts = std::iter::once(0).chain(joins.iter().map(|(_, end)| *end));
    let ends = joins.iter().map(|(start, _)| *start).chain([part.len()]);
    starts.zip(ends).filter_map(|(start, end)| part.get(start..end)).collect()
}

fn arm(part: &str) -> Option<Arm> {
    let is_leader = |word: &str| {
        ["leader", "sergeant", "sgt", "nco", "officer", "corporal"].contains(&word.trim_end_matches('s'))
    };
    let is_sapper = |word: &str| ["sapper", "engineer"].contains(&word.trim_end_matches('s'));
    let (mut arm, mut name) = (Arm::default(), part);
    if let Some((before, note)) = part.strip_suffix(')').and_then(|part| part.rsplit_once('(')) {
        let note = plain(note);
        (arm.leader, arm.sapper) = (note.split(' ').any(is_leader), note.split(' ').any(is_sapper));
        arm.count = note.trim_matches('x').trim().parse().ok();
        if arm.leader || arm.sapper || arm.count.is_some() {
            name = before.trim();
        } else if is_leader(&plain(counted(before.trim()).1)) {
            // "NCO (SMG)".
            (arm.leader, arm.count, name) =
                (true, counted(before).0.or(Some(1)), part[before.len() + 1..].trim_end_matches(')'));
        }
    }
    let (count, name) = counted(name);
    let role = plain(name);
    (arm.leader, arm.sapper) = (arm.leader || is_leader(&role), arm.sapper || is_sapper(&role));
    arm.name = if is_leader(&role) || is_sapper(&role) { "rifle".to_owned() } else { fit_name(name) };
    Some(Arm { count: arm.count.or(count), ..arm }).filter(|arm| !is_blank(&arm.name))
}

/// Not the 2 of "2 inch mortar", the 88 of "88mm gun" or the 42 of "MG 42".
fn counted(part: &str) -> (Option<u32>, &str) {
    let digits = part.len() - part.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let (number, rest) = part.split_at(digits);
    let is_measure = ["inch", "in", "mm", "cm", "pdr", "pounder", "lb", "cal"]
        .contains(&plain(rest).split(' ').next().unwrap_or_default());
    let after_times = ["x ", "X ", "×", "* "].iter().find_map(|times| rest.trim_start().strip_prefix(times));
    let name = after_times
        .or(rest.strip_prefix('x'))
        .or(rest.strip_prefix(char::is_whitespace).filter(|_| !is_measure));
    if let (Ok(count), Some(name)) = (number.parse(), name) {
        return (Some(count), name.trim());
    }
    let trailing = [" x", " X", "×", ":", "*"].iter().find_map(|times| {
        let (name, number) = part.rsplit_once(times)?;
        Some((Some(number.trim().parse().ok()?), name.trim()))
    });
    let in_words = || {
        let (word, name) = part.split_once(' ')?;
        let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
        let count =
            words.iter().position(|it| word.eq_ignore_ascii_case(it)).or((word == "a").then_some(0))?;
        Some((Some(count as u32 + 1), name))
    };
    // "rifle 8" and "LMG - 2". The number of "RPG 7" is part of its name, as it is after any name but ours.
    let after_ours = || {
        let (name, number) = part.rsplit_once(' ')?;
        let is_ours =
            STANDARD.iter().any(|(id, weapon)| [id, &weapon.name].iter().any(|ours| key(ours) == key(name)));
        Some((Some(number.parse().ok()?), name.trim_end_matches([' ', '-', '=']))).filter(|_| is_ours)
    };
    trailing.or_else(in_words).or_else(after_ours).unwrap_or((None, part))
}
