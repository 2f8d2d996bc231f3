//! Tells one program's JSON from another's.

use adjutant_engine::limits::DEEPEST;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::list::MOST_PARTS;
use super::{BadList, List, Result, army_forge, battlescribe, other, own};

const MOST_VALUES: usize = 2_000_000;

#[derive(Deserialize)]
struct Keys<'a> {
    adjutant: Option<String>,
    #[serde(borrow)]
    roster: Option<&'a RawValue>,
    forces: Option<&'a RawValue>,
    units: Option<&'a RawValue>,
    list: Option<&'a RawValue>,
}

pub(super) fn read(text: &str) -> Result<List> {
    check_bulk(text)?;
    let unknown = "it is JSON, but not from Adjutant, New Recruit or Army Forge";
    let keys: Keys = match serde_json::from_str(text) {
        Err(why) if why.is_data() => return other(unknown),
        keys => keys.map_err(fault)?,
    };
    match keys {
        Keys { adjutant: Some(kind), .. } => own::read(&kind, text),
        Keys { roster: Some(roster), .. } => battlescribe::read(&parse(roster.get())?, "New Recruit"),
        Keys { forces: Some(_), .. } => battlescribe::read(&parse(text)?, "New Recruit"),
        Keys { units: Some(_), .. } => army_forge::read(parse(text)?),
        Keys { list: Some(_), .. } => other(army_forge::ONLY_IDS),
        _ => other(unknown),
    }
}

fn fault(why: serde_json::Error) -> BadList {
    if why.is_eof() { BadList::CutShort } else { BadList::Damaged(why.to_string()) }
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(|why| {
        let cause: String = why.inner().to_string().chars().take(200).collect();
        BadList::Damaged(if why.path().iter().len() == 0 {
            cause
        } else {
            format!("at {}, {cause}", why.path())
        })
    })
}

/// Looks before the parser does, which would hold all of an oversized file in memory.
fn check_bulk(text: &str) -> Result<()> {
    let (mut depth, mut objects, mut values) = (0_usize, 0, 0);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => {
                while bytes.find(|byte| matches!(byte, b'"' | b'\\')) == Some(b'\\') {
                    bytes.next();
                }
            }
            b'{' | b'[' => (depth, objects) = (depth + 1, objects + 1),
            b'}' | b']' => depth = depth.saturating_sub(1),
            b',' => values += 1,
            _ => {}
        }
        if depth > DEEPEST {
            return Err(BadList::TooDeep);
        }
        if objects > MOST_PARTS || values > MOST_VALUES {
            return Err(BadList::TooMuch);
        }
    }
    Ok(())
}

/// Builders write a name such as "88" as a number, and some write numbers in quotes.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "Scalar")]
pub(super) struct Text(pub Box<str>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text or a number")]
enum Scalar {
    Text(String),
    Number(f64),
    Flag(bool),
    Null(()),
}

impl From<Scalar> for Text {
    fn from(scalar: Scalar) -> Text {
        Text(match scalar {
            Scalar::Text(text) => text.trim().into(),
            Scalar::Number(number) => number.to_string().into(),
            Scalar::Flag(flag) => flag.to_string().into(),
            Scalar::Null(()) => Box::default(),
        })
    }
}

impl std::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Text {
    pub fn number(&self) -> Option<f64> {
        self.parse().ok().filter(|number: &f64| number.is_finite())
    }
}

/// For a list that some writers give as null when it is empty.
pub(super) fn or_empty<'de, D: serde::Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> std::result::Result<T, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}
