//! The bundled rule sets, and the choice between those and a player's own.

use adjutant_engine::scenario;
use adjutant_firefight::editing::RuleSet;
use include_dir::{Dir, include_dir};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

pub use crate::library::rule_set_files::read_file as read;
use crate::{App, Result, RuleSetId, not_found};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../assets/firefight/rule-sets");

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct BundledRuleSet {
    pub id: String,
    pub name: String,
    /// A line on how it plays.
    pub summary: String,
    /// What a copy starts from.
    #[ts(as = "adjutant_firefight::editing::RuleSetDraft")]
    pub draft: Value,
}

/// Each one's id, which is its file's name, and its text.
fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    BUNDLED.files().filter_map(|it| Some((it.path().to_str()?.strip_suffix(".toml")?, it.contents_utf8()?)))
}

pub fn list() -> Vec<BundledRuleSet> {
    let listed = |(id, text): (&str, &str)| {
        let file = scenario::bundled(text);
        let rule_set = RuleSet::new(&file);
        BundledRuleSet {
            id: id.to_owned(),
            name: rule_set.name().to_owned(),
            summary: file["summary"].as_str().unwrap_or_default().to_owned(),
            draft: rule_set.spelled_out(),
        }
    };
    files().map(listed).collect()
}

pub(crate) fn all() -> Vec<RuleSet> {
    files().map(|(_, text)| RuleSet::new(&scenario::bundled(text))).collect()
}

/// Its file, comments and all.
pub fn text(id: &str) -> Result<&'static str> {
    let ids = || files().map(|(id, _)| id).collect::<Vec<_>>().join(", ");
    let found = files().find(|(known, _)| *known == id).map(|(_, text)| text);
    found.ok_or_else(|| not_found(format!("There is no rule set “{id}”. There are: {}.", ids())))
}

pub fn bundled(id: &str) -> Result<RuleSet> {
    Ok(RuleSet::new(&scenario::bundled(text(id)?)))
}

impl App {
    /// Refuses one that has a fault.
    pub(crate) fn house_rules(&self, id: &RuleSetId) -> Result<RuleSet> {
        match id {
            RuleSetId::Own(id) => self.sound_rule_set(*id),
            RuleSetId::Bundled(id) => bundled(id),
        }
    }
}
