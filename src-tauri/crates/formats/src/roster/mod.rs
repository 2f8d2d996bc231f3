//! Army lists. Each reader gives a `List`, which is previewed, corrected, and mustered as a roster.

mod archive;
mod arming;
mod armourer;
mod army_forge;
mod battlescribe;
mod corrections;
mod encoding;
mod json;
mod list;
mod muster;
mod names;
mod own;
mod pasted;
mod phrase;
mod preview;
mod sheet;
mod stats;
mod words;

use adjutant_engine::limits::{DEEPEST, LARGEST_FILE, MOST_UNITS};
use serde::{Deserialize, Serialize};

pub use armourer::Armourer;
pub use corrections::Corrections;
pub use list::{GuessTopic, List};
pub use own::{is_our_own, to_json};
pub use preview::{ReadUnit, Reading};
pub use sheet::to_csv;

/// How the player says that a file is to be read.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Picks {
    /// Of a text file that has no byte order mark: "windows-1250".
    pub encoding: Option<String>,
    /// Of a workbook.
    pub sheet: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadList {
    #[error("it is empty")]
    Empty,
    #[error("it is larger than 20 MB, which is the most")]
    TooLarge,
    #[error("it is larger than 20 MB when unzipped, which is the most")]
    TooLargeUnzipped,
    #[error("it has more than {MOST_UNITS} units, which is the most")]
    TooManyUnits,
    #[error("it holds more than a roster of {MOST_UNITS} units could need")]
    TooMuch,
    #[error("it is nested more than {DEEPEST} levels deep, which is the most")]
    TooDeep,
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error(
        "it has no header row with {0}. A sheet needs the columns “unit” (or “name”, “squad”) and “figures” \
         (or “men”, “size”, “models”). A list needs a line for each unit, such as “Rifle squad: 10 men”"
    )]
    NoHeader(&'static str),
    /// What it is, and what to do.
    #[error("{0}")]
    Other(String),
}

type Result<T> = std::result::Result<T, BadList>;

fn other<T>(what: &str) -> Result<T> {
    Err(BadList::Other(what.to_owned()))
}

/// Tells the format by the content.
pub fn read(bytes: &[u8], picks: &Picks) -> Result<List> {
    let list = match bytes {
        _ if bytes.len() > LARGEST_FILE && !is_our_own(bytes) => Err(BadList::TooLarge),
        [b'P', b'K', 3 | 5, 4 | 6, ..] => archive::read(bytes, picks),
        _ => read_unzipped(bytes, picks),
    }?;
    match picks.sheet {
        Some(_) if list.sheet.is_none() => other("it is no workbook, and so has no sheet to pick"),
        _ => Ok(list),
    }
}

fn read_unzipped(bytes: &[u8], picks: &Picks) -> Result<List> {
    match bytes {
        [0xD0, 0xCF, 0x11, 0xE0, ..] => sheet::read_xls(bytes, picks.sheet.as_deref()),
        [b'%', b'P', b'D', b'F', ..] => other("it is a PDF. Use the file that it was made from"),
        _ if image::guess_format(bytes).is_ok() && bytes.contains(&0) && bytes[1] != 0 => {
            other("it is a picture")
        }
        _ => {
            let (text, encoding) = encoding::decode(bytes, picks.encoding.as_deref())?;
            Ok(List { encoding, ..read_text(unfenced(&text))? })
        }
    }
}

fn read_text(text: &str) -> Result<List> {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let mut marks = start.chars().filter(|c| !c.is_whitespace());
    let structured = match (marks.next(), marks.next()) {
        (None, _) => return Err(BadList::Empty),
        (Some('<'), _) => battlescribe::read_xml(start),
        (Some('{' | '['), _) => json::read(start),
        (Some('/'), Some('/' | '*')) => {
            other("it starts with a comment, which JSON cannot have. Delete that line")
        }
        (Some('+'), Some('+')) => other(
            "it is an army builder’s list, but no unit can be made out in it. Export the list as a file instead: \
             .ros, .rosz or JSON",
        ),
        _ => return read_typed(text),
    };
    // A title can start with anything.
    structured.or_else(|why| match why {
        BadList::Damaged(_) | BadList::CutShort | BadList::Other(_) => match read_typed(text) {
            Ok(list) if !list.entries.is_empty() => Ok(list),
            Err(BadList::TooManyUnits) => Err(BadList::TooManyUnits),
            _ => Err(why),
        },
        _ => Err(why),
    })
}

/// Rows under a header, or else a list as an army builder or a forum shows it.
fn read_typed(text: &str) -> Result<List> {
    match sheet::read_text(text) {
        Err(why @ BadList::NoHeader(_)) => pasted::read(text)?.ok_or(why),
        read => read,
    }
}

/// Text copied from a chat or a forum comes between two lines of backticks.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```")?.split_once('\n'));
    inside.map_or(text, |(_, inside)| inside)
}
