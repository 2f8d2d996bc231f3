//! What the kinds of workbook share: which sheet is read, and a cell as text.

use adjutant_engine::words::excerpt;
use calamine::DataRef;

use super::cell_text;
use crate::roster::list::{fit_name, quoted};
use crate::roster::{BadList, List, Result};

/// The rest are not looked at.
pub(super) const MOST_SHEETS: usize = 50;

pub(super) fn damaged(why: impl std::fmt::Display) -> BadList {
    BadList::Damaged(why.to_string().chars().take(200).collect())
}

/// The sheet that the player picked, or else the first that has units.
pub(super) fn choose(
    sheets: impl Iterator<Item = (String, Result<List>)>,
    pick: Option<&str>,
) -> Result<List> {
    let has_units = |read: &Result<List>| read.as_ref().is_ok_and(|list| !list.entries.is_empty());
    let is_no_roster =
        |read: &Result<List>| matches!(read, Ok(_) | Err(BadList::NoHeader(_) | BadList::Empty));
    let mut all: Vec<(String, Result<List>)> = Vec::new();
    for (name, read) in sheets.take(MOST_SHEETS) {
        // One that is past a limit is refused at once, unless another sheet is the one to read.
        if pick.is_none() && !is_no_roster(&read) && !all.iter().any(|(_, read)| has_units(read)) {
            return read;
        }
        all.push((fit_name(&name), read));
    }
    let place =
        |is_it: &dyn Fn(&str, &Result<List>) -> bool| all.iter().position(|(name, read)| is_it(name, read));
    let chosen = match pick.map(fit_name) {
        Some(pick) => place(&|name, _| name.to_lowercase() == pick.to_lowercase()).ok_or_else(|| {
            let names = quoted(all.iter().map(|(name, _)| name));
            BadList::Other(format!("it has no sheet “{}”. Its sheets are {names}", excerpt(&pick)))
        })?,
        None => place(&|_, read| has_units(read))
            .or_else(|| place(&|_, read| read.is_ok()))
            .or_else(|| place(&|_, read| *read != Err(BadList::Empty)))
            .ok_or(BadList::Empty)?,
    };
    let sheets = all.iter().filter(|(_, read)| has_units(read)).map(|(name, _)| name.clone()).collect();
    let (name, read) = all.swap_remove(chosen);
    Ok(List { sheets, sheet: Some(name), ..read? })
}

/// Never with three decimals, which would be read as thousands.
pub(super) fn number_text(number: f64) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}

pub(super) fn text_of(value: &DataRef) -> Result<String> {
    Ok(match value {
        DataRef::SharedString(words) => cell_text(words)?,
        DataRef::String(words) | DataRef::DateTimeIso(words) | DataRef::DurationIso(words) => {
            cell_text(words)?
        }
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number_text(*number),
        DataRef::Bool(flag) => flag.to_string(),
        // Most likely a name such as "1-2", which the spreadsheet took for a date.
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    })
}
