//! Text as people type and save it.

use std::borrow::Cow;

use serde::Serialize;

/// Text that is copied into every view and refusal. Copying it allocates nothing.
pub type Name = smol_str::SmolStr;

pub const LONGEST_NAME: usize = 80;

/// Decodes a file by its byte order mark, then as UTF-16 or UTF-8, and failing those as Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => std::str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows_1252).collect(), Cow::from),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
    char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Not by a library, which would bring every encoding's tables into the web app.
fn windows_1252(&byte: &u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let special = byte.checked_sub(0x80).and_then(|place| FROM_0X80.chars().nth(place.into()));
    special.unwrap_or(byte.into())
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
    use encoding_rs::WINDOWS_1252;

    use super::*;

    #[test]
    fn every_byte_of_windows_1252_is_read_as_a_browser_would() {
        let bytes: Vec<u8> = (1..=255).collect();
        assert_eq!(decode(&bytes), WINDOWS_1252.decode(&bytes).0);
    }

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
