//! Text as people type and save it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::Serialize;

/// Text that is copied into every view and refusal. Copying it allocates nothing.
pub type Name = smol_str::SmolStr;

pub const LONGEST_NAME: usize = 80;

/// How much the detector is shown after the first byte that is not ASCII. It is too slow for a whole large file.
const SAMPLE: usize = 64 * 1024;

/// A file's text. The web app's first module has no room for the encodings' tables, so the app has its converter
/// `transcode` whatever is not UTF-8 before it gets here.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if cfg!(target_family = "wasm") {
        String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
    } else {
        transcode(bytes)
    }
}

/// UTF-16 can pass for UTF-8 too, but for its zeros.
pub fn is_utf8(bytes: &[u8]) -> bool {
    !bytes.iter().take(2).any(|&byte| byte == 0) && str::from_utf8(bytes).is_ok()
}

/// A byte order mark overrules the encoding that is detected.
pub fn transcode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

/// For a file with no byte order mark.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // UTF-16 has always been read without its mark, and the detector never looks for it.
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        // The detector would say the same, after scoring every other encoding.
        _ if is_utf8(bytes) => UTF_8,
        _ => {
            let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..end], end == bytes.len());
            // Without a Western hint, a short Windows-1252 file is often taken for Baltic or Central European.
            detector.guess(Some(b"uk"), Utf8Detection::Allow)
        }
    }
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
    fn short_western_names_are_read_as_windows_1252() {
        let names = "£5|Ørsted|Größe|Füße|Ærø|Þórður|São João|Cañón ¡ya!|l’Œuvre|Able’s “Own”|1ª Compañía|½ track|\
                     8–9 men|20 €|Jääkärit|À l’été|Città|n° 3 × 2|ÉÉ|Sturmgeschütz…|Åå|• Baker|Pääesikunta|×|é";
        for name in names.split('|') {
            for text in [format!("unit,men\n{name},8\n"), format!("name = \"{name}\"")] {
                assert_eq!(decode(&WINDOWS_1252.encode(&text).0), text);
            }
        }
    }

    #[test]
    fn a_long_file_is_told_by_its_first_letters_that_are_not_ascii() {
        let text = format!("{}{}", " ".repeat(2 * SAMPLE), "été ".repeat(SAMPLE));
        assert!(decode(text.as_bytes()) == text && decode(&WINDOWS_1252.encode(&text).0) == text);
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
