//! Which encoding a file is read in, and which others the player can pick.

use std::borrow::Cow;

use adjutant_engine::text;
use adjutant_engine::words::excerpt;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{BadList, Result};

const CHOICES: [(&str, &str); 14] = [
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1253", "Greek"),
    ("windows-1254", "Turkish"),
    ("windows-1257", "Baltic"),
    ("windows-1258", "Vietnamese"),
    ("ISO-8859-2", "Central European"),
    ("macintosh", "Western European"),
    ("Shift_JIS", "Japanese"),
    ("GBK", "Simplified Chinese"),
    ("Big5", "Traditional Chinese"),
    ("EUC-KR", "Korean"),
    ("UTF-8", "Unicode"),
];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ReadEncoding {
    /// "windows-1250".
    pub name: String,
    /// The player has not picked it.
    pub assumed: bool,
    pub choices: Vec<EncodingChoice>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct EncodingChoice {
    pub name: String,
    /// "Central European (windows-1250)".
    pub label: String,
}

/// With the encoding, unless it is plainly Unicode.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    pick: Option<&str>,
) -> Result<(Cow<'a, str>, Option<ReadEncoding>)> {
    let encoding = match pick {
        Some(name) => Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
            BadList::Other(format!("there is no encoding “{}”. Give one such as windows-1250", excerpt(name)))
        })?,
        None => text::encoding_of(bytes),
    };
    let (text, used, _) = encoding.decode(bytes);
    let is_in_doubt = pick.is_some() || ![UTF_8, UTF_16LE, UTF_16BE].contains(&used);
    let name = used.name();
    let choice = |(name, script): &(&str, &str)| EncodingChoice {
        name: (*name).to_owned(),
        label: format!("{script} ({name})"),
    };
    let unlisted = CHOICES.iter().all(|(listed, _)| *listed != name).then_some((name, "Other"));
    let choices = CHOICES.iter().chain(&unlisted).map(choice).collect();
    Ok((text, is_in_doubt.then(|| ReadEncoding { name: name.to_owned(), assumed: pick.is_none(), choices })))
}
