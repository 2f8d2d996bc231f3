//! One cell, as people type it.

use adjutant_engine::words::plain;
use adjutant_firefight::spec::Quality;

use super::header::{Column, HEADINGS, Totals};
use crate::roster::phrase::counted;
use crate::roster::words::{Words, folded};

/// "1,200", "1 200", "12,5" and "120 pts". Nobody gives points to three decimals, so three digits are thousands.
pub(in crate::roster) fn number(cell: &str) -> Option<f64> {
    // "10 (two teams)".
    let cell = cell.split('(').next().unwrap_or_default().trim_start_matches(['\'', '$', '£', '€', '+']);
    let (cell, unit) = cell.split_at(cell.trim_end_matches(|c: char| !c.is_ascii_digit()).len());
    let is_unit = ["", "p", "pt", "point", "man", "men", "fig", "figure", "model", "x", "strong"]
        .contains(&plain(unit).trim_end_matches('s'))
        || matches!(Column::named(unit), Some(Column::Figures | Column::Points));
    let is_spaced_well = cell
        .split_whitespace()
        .skip(1)
        .all(|group| group.split(['.', ',']).next().is_some_and(|it| it.len() == 3));
    if !is_unit || !is_spaced_well {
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

/// "8–9", "about 10" and "10 + lorry": the first number.
pub(super) fn rough_count(cell: &str) -> Option<u32> {
    let from_number = cell.trim_start_matches(|c: char| !c.is_ascii_digit());
    let rest = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_one_number = !rest.trim_start_matches([' ', '.', ',']).starts_with(|c: char| c.is_ascii_digit());
    let stands_alone = !rest.starts_with(char::is_alphabetic)
        && !cell[..cell.len() - from_number.len()].ends_with(|c: char| c.is_alphabetic() || c == '-');
    from_number[..from_number.len() - rest.len()].parse().ok().filter(|_| is_one_number && stands_alone)
}

/// A count, or a tick for one.
pub(super) fn tally(cell: &str) -> Option<u32> {
    match folded(cell).as_str() {
        "yes" | "y" | "x" | "true" | "ja" | "oui" | "si" | "tak" => Some(1),
        "no" | "n" | "false" | "nein" | "non" | "nie" => Some(0),
        _ => count(cell),
    }
}

/// "Vet", and "Confident Veteran" too.
pub(in crate::roster) fn quality(cell: &str) -> Option<Quality> {
    Words::of(cell.split('/').next()?).quality().map(|(quality, _)| quality)
}

/// Without the stars or backticks around it.
pub(in crate::roster) fn without_emphasis(cell: &str) -> String {
    let cell = cell.replace("**", "").replace("__", "");
    let inside = ['*', '_', '`'].iter().find_map(|&mark| cell.strip_prefix(mark)?.strip_suffix(mark));
    inside.unwrap_or(&cell).trim().to_owned()
}

/// "Total", "Grand total:", "Total points". Not "Total Recall".
pub(in crate::roster) fn is_total(cell: &str) -> bool {
    let cell = if cell.len() < 40 { folded(cell) } else { String::new() };
    let Totals { words, with } = &HEADINGS.totals;
    cell.split(' ').any(|word| words.has(word))
        && cell.split(' ').all(|word| words.has(word) || with.has(word))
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
