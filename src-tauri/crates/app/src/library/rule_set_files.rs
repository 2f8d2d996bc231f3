//! A rule set as a file of its own: the TOML that it is stored as.

use adjutant_catalog::GAMES;
use adjutant_engine::game::GameKind;
use adjutant_engine::scenario::{Fault, Faults, Scenario};
use adjutant_engine::text;
use adjutant_firefight::Firefight;
use adjutant_firefight::editing::RuleSet;
use adjutant_store::{Kept, Shelf};
use serde_json::Value;

use crate::restore::{name_apart, stem};
use crate::{App, Code, Failure, Reply, Result, SavedFile};

const KEYS: [&str; 7] = ["format", "game", "name", "summary", "rules", "weapons", "cards"];

/// A scenario has more, even an unfinished one.
pub(super) fn is_a_rule_set(game: GameKind, file: &Value) -> bool {
    game.is::<Firefight>() && file.as_object().is_some_and(|it| it.keys().all(|key| KEYS.contains(&&**key)))
}

/// It may have faults.
pub fn read_file(bytes: &[u8]) -> std::result::Result<RuleSet, Faults> {
    let (game, file) = Scenario::skim(bytes, GAMES)?;
    if !is_a_rule_set(game, &file) {
        let why = format!("It is a scenario. A firefight’s rule set has only {}.", KEYS.join(", "));
        return Err(vec![Fault::at("", why)].into());
    }
    RuleSet::read(&text::decode(bytes))
}

fn bad_file(why: impl std::fmt::Display) -> Failure {
    Failure::new(Code::BadFile, format!("This rule set cannot be imported:\n{why}"))
}

fn named(rule_set: &RuleSet, name: &str) -> RuleSet {
    let mut draft = rule_set.spelled_out();
    draft["name"] = name.into();
    RuleSet::new(&draft)
}

impl App {
    pub(crate) fn export_rule_set(&self, id: i64) -> Result<SavedFile> {
        let Kept { name, body, .. } = self.kept(Shelf::RuleSets, id)?;
        Ok(SavedFile::new(&name, "rules.toml", body))
    }

    pub(crate) fn import_rule_set(&self, bytes: &[u8], unfinished: bool) -> Result<Reply> {
        let rule_set = read_file(bytes).map_err(bad_file)?;
        let name = text::name(rule_set.name()).map_err(bad_file)?;
        if let Some(fault) = rule_set.faults().first().filter(|_| !unfinished) {
            return Err(bad_file(fault));
        }
        self.store.transaction(|| {
            let mut here = self.store.kept(Shelf::RuleSets)?;
            here.retain(|it| !it.deleted);
            let is_the_same = |it: &&Kept| {
                stem(&it.name) == stem(name)
                    && RuleSet::read(&it.body).is_ok_and(|ours| named(&ours, name) == named(&rule_set, name))
            };
            if let Some(kept) = here.iter().find(is_the_same) {
                return Ok(Reply::Kept { id: kept.id, name: kept.name.clone(), added: false });
            }
            let name = name_apart(name, &here);
            let id = self.store_rule_set(None, &named(&rule_set, &name))?;
            Ok(Reply::Kept { id, name, added: true })
        })
    }
}
