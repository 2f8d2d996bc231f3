//! The player's own scenarios, each kept as the TOML that it is exported as.

use adjutant_catalog::GAMES;
use adjutant_engine::scenario::{Draft, Scenario};
use adjutant_engine::seat::SideId;
use adjutant_engine::text;
use adjutant_firefight::Firefight;
use adjutant_firefight::editing::{self, Edit, FirefightDraft, FormulaHelp};
use adjutant_firefight::forces::roster::Roster;
use adjutant_ogre::Ogre;
use adjutant_store::{Kept, Shelf};
use serde_json::Value;

use super::revisions::revision;
use crate::{Addition, App, Failure, OwnScenario, Reply, Result, Source, refused, scenarios};

fn read(kept: &Kept) -> Result<Draft> {
    Draft::read(kept.body.as_bytes(), GAMES).map_err(Failure::damaged)
}

pub(super) fn editable(draft: Draft) -> Result<Draft> {
    if draft.game().is::<Firefight>() || draft.game().is::<Ogre>() {
        return Ok(draft);
    }
    Err(refused("Only a firefight or Ogre can be kept and edited as a scenario."))
}

fn enlist(draft: &mut FirefightDraft, side: SideId, roster: Roster) -> Result<()> {
    draft.enlist(side.index(), roster).ok_or_else(|| refused(format!("There is no side {}.", side.0)))
}

fn reply(kept: Option<&Kept>, draft: &Draft) -> Reply {
    Reply::Scenario {
        id: kept.map(|it| it.id),
        revision: kept.map(revision),
        draft: draft.value().clone(),
        faults: draft.faults(),
        formulas: FormulaHelp::of(draft),
    }
}

impl App {
    pub(crate) fn own_scenarios(&self) -> Result<Reply> {
        let listed = |kept: &Kept| {
            let draft = read(kept)?;
            let summary = scenarios::summary(&kept.id.to_string(), draft.game(), draft.value());
            Ok(OwnScenario { id: kept.id, summary, playable: draft.faults().is_empty() })
        };
        let [scenarios, deleted] = self.shelf(Shelf::Scenarios, listed)?;
        Ok(Reply::OwnScenarios { scenarios, deleted })
    }

    pub(crate) fn own_scenario(&self, id: i64) -> Result<Scenario> {
        let kept = self.kept(Shelf::Scenarios, id)?;
        Scenario::read(kept.body.as_bytes(), GAMES).map_err(|faults| {
            let mut failure = Failure::from(faults);
            // Its author knows it from the editor, and not as a file.
            if let Some(fault) = read(&kept).ok().and_then(|draft| draft.faults().into_iter().next()) {
                failure.message = format!("The scenario “{}” has a fault. {fault}", kept.name);
            }
            failure
        })
    }

    pub(crate) fn draft_scenario(&self, source: Option<Source>) -> Result<Reply> {
        Ok(match source {
            None => reply(None, &editing::blank_scenario()),
            Some(Source::Own(id)) => {
                let kept = self.kept(Shelf::Scenarios, id)?;
                reply(Some(&kept), &read(&kept)?)
            }
            Some(source) => reply(None, &Draft::of(&self.scenario(source, None, None)?)),
        })
    }

    pub(crate) fn edit_scenario(&self, draft: Value, edit: Edit) -> Result<Reply> {
        let mut draft = FirefightDraft::of(&Draft::new(draft, GAMES)?)
            .ok_or_else(|| refused("These edits are made only to a firefight."))?;
        draft.edit(edit).ok_or_else(|| refused("The draft has nothing at that place."))?;
        Ok(reply(None, &draft.finish()))
    }

    /// One with faults is stored too, so that half-done work is never lost.
    pub(crate) fn write_scenario(
        &self,
        id: Option<i64>,
        draft: Value,
        add: Option<Addition>,
    ) -> Result<Reply> {
        let draft = editable(Draft::new(draft, GAMES)?)?;
        let draft = match add {
            None => draft,
            Some(add) => self.add_to(&draft, add)?,
        };
        let (name, toml) = (text::name(draft.name())?, draft.to_toml());
        // What could not be opened again is not stored.
        let stored = Draft::read(toml.as_bytes(), GAMES)?;
        let id = self.shelve(Shelf::Scenarios, id, name, draft.game().id, &toml)?;
        Ok(reply(Some(&self.kept(Shelf::Scenarios, id)?), &stored))
    }

    pub(crate) fn add_to_scenario(&self, draft: Value, add: Addition) -> Result<Reply> {
        Ok(reply(None, &self.add_to(&Draft::new(draft, GAMES)?, add)?))
    }

    fn add_to(&self, draft: &Draft, add: Addition) -> Result<Draft> {
        let mut draft = FirefightDraft::of(draft)
            .ok_or_else(|| refused("Rosters and rule sets are added only to a firefight."))?;
        match add {
            Addition::RuleSet(id) => draft.copy_in(&self.rule_set(id)?),
            Addition::Roster { roster, side } => enlist(&mut draft, side, self.issue_roster(roster)?.1)?,
            Addition::Ready { force, side } => enlist(&mut draft, side, scenarios::ready_force(&force)?)?,
        }
        Ok(draft.finish())
    }
}
