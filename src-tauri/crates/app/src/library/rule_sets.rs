//! Named house rules.

use adjutant_engine::game::Game;
use adjutant_engine::scenario::Warning;
use adjutant_engine::text;
use adjutant_firefight::Firefight;
use adjutant_firefight::editing::{self, Catalogue, RuleSet};
use adjutant_firefight::shooting::worked::{Example, WorkedShot};
use adjutant_store::{Kept, Shelf};
use serde_json::Value;

use super::revisions::revision;
use crate::{App, Failure, Reply, Result, RuleSetSummary, refused, rule_sets};

fn read(kept: &Kept) -> Result<RuleSet> {
    RuleSet::read(&kept.body).map_err(Failure::damaged)
}

impl App {
    pub(crate) fn worked_shot(&self, draft: &Value, example: &Example) -> Result<Reply> {
        Ok(Reply::WorkedShot(Box::new(WorkedShot::of(&RuleSet::new(draft), example).map_err(refused)?)))
    }

    pub(crate) fn rule_sets(&self) -> Result<Reply> {
        let [rule_sets, deleted] = self.shelf(Shelf::RuleSets, |kept| {
            let playable = read(kept).is_ok_and(|it| it.faults().is_empty());
            Ok(RuleSetSummary { id: kept.id, name: kept.name.clone(), playable })
        })?;
        Ok(Reply::RuleSets { rule_sets, deleted })
    }

    pub(crate) fn rule_set(&self, id: i64) -> Result<RuleSet> {
        read(&self.kept(Shelf::RuleSets, id)?)
    }

    pub(crate) fn sound_rule_set(&self, id: i64) -> Result<RuleSet> {
        let rule_set = self.rule_set(id)?;
        match rule_set.faults().first() {
            Some(fault) => Err(refused(format!("The rule set “{}” has a fault. {fault}", rule_set.name()))),
            None => Ok(rule_set),
        }
    }

    pub(crate) fn open_rule_set(&self, id: i64) -> Result<Reply> {
        let kept = self.kept(Shelf::RuleSets, id)?;
        let rule_set = read(&kept)?;
        let warnings = rule_set.warnings();
        Ok(Reply::RuleSet {
            id,
            revision: revision(&kept),
            draft: rule_set.spelled_out(),
            faults: Warning::faults(&warnings),
            warnings,
            vocabulary: Box::new(rule_set.vocabulary()),
        })
    }

    pub(crate) fn write_rule_set(&self, id: Option<i64>, draft: &Value) -> Result<Reply> {
        self.open_rule_set(self.store_rule_set(id, &RuleSet::new(draft))?)
    }

    /// One with faults is stored too, since an editor passes through those on the way to the next sound one.
    pub(super) fn store_rule_set(&self, id: Option<i64>, rule_set: &RuleSet) -> Result<i64> {
        let (name, toml) = (text::name(rule_set.name())?, rule_set.to_toml());
        // What could not be opened again is not stored.
        RuleSet::read(&toml)?;
        self.shelve(Shelf::RuleSets, id, name, Firefight::ID, &toml)
    }

    pub(crate) fn catalogue(&self) -> Result<Catalogue> {
        let [own, _] = self.shelf(Shelf::RuleSets, read)?;
        Ok(editing::catalogue(&[rule_sets::all(), own].concat()))
    }
}
