//! Text as people type and save it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::Serialize;

pub const LONGEST_NAME: usize = 80;

/// Decodes a file by its byte order mark, then as UTF-16 or UTF-8, and failing those as Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding: &'static Encoding = match bytes {
        [first, 0, ..] if *first != 0 => UTF_16LE,
        [0, second, ..] if *second != 0 => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    encoding.decode(bytes).0
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum BadName {
    #[error("A name cannot be empty.")]
    Empty,
    #[error("A name can have at most {LONGEST_NAME} characters; this one has {0}.")]
    TooLong(usize),
    #[error("A name cannot hold a line break or another control character.")]
    ControlCharacter,
}

/// A name as typed, less the blanks around it.
pub fn name(typed: &str) -> Result<&str, BadName> {
    let name = typed.trim();
    match name.chars().count() {
        0 => Err(BadName::Empty),
        length if length > LONGEST_NAME => Err(BadName::TooLong(length)),
        _ if name.chars().any(char::is_control) => Err(BadName::ControlCharacter),
        _ => Ok(name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "name = \"Sainte-Mère\"";
        let utf16le: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let utf16be: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xEF\xBB\xBF", text.as_bytes()].concat(),
            [b"\xFF\xFE", &utf16le[..]].concat(),
            [b"\xFE\xFF", &utf16be[..]].concat(),
            utf16le,
            utf16be,
            WINDOWS_1252.encode(text).0.into_owned(),
        ] {
            assert_eq!(decode(&bytes), text);
        }
    }

    #[test]
    fn a_name_is_kept_as_typed() {
        assert_eq!(name(" <b>O'Neil</b> 第一 "), Ok("<b>O'Neil</b> 第一"));
        assert_eq!(name("  "), Err(BadName::Empty));
        assert_eq!(name(&"x".repeat(81)), Err(BadName::TooLong(81)));
        assert_eq!(name("a\nb"), Err(BadName::ControlCharacter));
    }
}
