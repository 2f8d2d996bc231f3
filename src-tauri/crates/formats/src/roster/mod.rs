//! Army lists. Each reader gives a `List`, which is previewed, corrected, and mustered as a roster.

mod archive;
mod army_forge;
mod battlescribe;
mod json;
mod list;
mod muster;
mod own;
mod preview;
mod sheet;

use adjutant_engine::limits::{DEEPEST, LARGEST_FILE, MOST_UNITS};
use adjutant_engine::text;

pub use list::List;
pub use muster::{Armourer, Corrections};
pub use own::{is_our_own, to_json};
pub use preview::{ReadUnit, Reading};
pub use sheet::to_csv;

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
         (or “men”, “size”, “models”)"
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
pub fn read(bytes: &[u8]) -> Result<List> {
    match bytes {
        _ if bytes.len() > LARGEST_FILE && !is_our_own(bytes) => Err(BadList::TooLarge),
        [b'P', b'K', 3 | 5, 4 | 6, ..] => archive::read(bytes),
        _ => read_unzipped(bytes),
    }
}

fn read_unzipped(bytes: &[u8]) -> Result<List> {
    match bytes {
        [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            return other(
                "it is an old or password-protected Excel file. Save it as .xlsx or CSV, with no password",
            );
        }
        [b'%', b'P', b'D', b'F', ..] => return other("it is a PDF. Use the file that it was made from"),
        _ if image::guess_format(bytes).is_ok() && bytes.contains(&0) && bytes[1] != 0 => {
            return other("it is a picture");
        }
        _ => {}
    }
    let text = text::decode(bytes);
    let text = unfenced(&text);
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
            "it is an army builder’s list for reading. Export the list as a file instead: .ros, .rosz or JSON",
        ),
        _ => return sheet::read_text(text),
    };
    // A sheet's title can start with anything.
    structured.or_else(|why| match why {
        BadList::Damaged(_) | BadList::CutShort | BadList::Other(_) => {
            sheet::read_text(text).ok().filter(|list| !list.entries.is_empty()).ok_or(why)
        }
        _ => Err(why),
    })
}

/// Text copied from a chat or a forum comes between two lines of backticks.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```")?.split_once('\n'));
    inside.map_or(text, |(_, inside)| inside)
}
