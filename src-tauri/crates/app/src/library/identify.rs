//! What a file is, by its content, so that one Open can take them all.

use adjutant_catalog::GAMES;
use adjutant_engine::scenario::{Draft, Faults, Scenario};
use adjutant_engine::{text, words};
use adjutant_firefight::editing::RuleSet;
use adjutant_formats::label;
use adjutant_store::is_a_database;
use serde::Serialize;
use ts_rs::TS;

use super::own_scenarios::editable;
use super::rule_set_files::is_a_rule_set;
use super::scenario_files::parted;
use crate::{App, Code, Failure, FileBody, Result};

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum FileKind {
    Battle,
    Backup,
    Roster,
    /// Ogre's roster.
    Force,
    Campaign,
    RuleSet {
        name: String,
        faults: Vec<String>,
    },
    Scenario {
        name: String,
        faults: Vec<String>,
        /// It has a name, and its game an editor, so it can be imported.
        can_keep: bool,
    },
    /// None of ours. It may be a roster from another program.
    Other,
}

fn bad_file(message: String) -> Failure {
    Failure::new(Code::BadFile, message)
}

impl App {
    /// A file that should be text, however it was saved. A backup is left as it is.
    pub(crate) fn in_utf8(&self, file: FileBody) -> Result<Vec<u8>> {
        let bytes = file.bytes()?;
        if is_a_database(&bytes) || text::is_utf8(&bytes) {
            return Ok(bytes);
        }
        self.converter.text(&bytes).map(String::into_bytes).map_err(|why| Failure::unconverted(why, bad_file))
    }
}

/// A file's first 20 MB are enough.
pub(crate) fn identify(bytes: &[u8]) -> Result<FileKind> {
    if is_a_database(bytes) {
        return Ok(FileKind::Backup);
    }
    let text = text::decode(bytes);
    Ok(match label::kind_of(&text).as_deref() {
        Some("battle") => FileKind::Battle,
        Some("roster") => FileKind::Roster,
        Some("force") => FileKind::Force,
        Some("campaign") => FileKind::Campaign,
        Some(kind) => {
            let kind = words::excerpt(kind);
            return Err(bad_file(format!("This file holds a “{kind}”, which needs a newer Adjutant.")));
        }
        None if text.trim().is_empty() => return Err(bad_file("This file is empty.".to_owned())),
        None if looks_like_toml(&text) => identify_toml(&parted(&text).0).map_err(|faults| Failure {
            message: format!("This scenario or rule set cannot be read:\n{faults}"),
            ..faults.into()
        })?,
        None => FileKind::Other,
    })
}

/// Without parsing, so that the author of a broken file is told of its faults.
fn looks_like_toml(text: &str) -> bool {
    let is_ours = |line: &str| {
        let marks: String = line.chars().filter(|c| !c.is_whitespace() && *c != '"').take(10).collect();
        ["game=", "[[sides]]", "[rules]", "[rules."].iter().any(|start| marks.starts_with(start))
    };
    !text.trim_start().starts_with(['<', '{'])
        && !text.contains('\0')
        && text.split(['\n', '\r']).any(is_ours)
}

fn identify_toml(toml: &str) -> std::result::Result<FileKind, Faults> {
    let (game, file) = Scenario::skim(toml.as_bytes(), GAMES)?;
    let name = text::name(file["name"].as_str().unwrap_or_default()).unwrap_or_default().to_owned();
    if is_a_rule_set(game, &file) {
        let faults = RuleSet::read(toml)?.faults().iter().map(ToString::to_string).collect();
        return Ok(FileKind::RuleSet { name, faults });
    }
    let faults = Scenario::read(toml.as_bytes(), GAMES).err().map_or_else(Vec::new, |faults| faults.0);
    Ok(FileKind::Scenario {
        can_keep: !name.is_empty() && editable(Draft::of_game(game, file)).is_ok(),
        name,
        faults: faults.iter().map(ToString::to_string).collect(),
    })
}
