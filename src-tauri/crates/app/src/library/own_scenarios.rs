//! The player's own scenarios, each kept as the TOML that it is exported as.

use adjutant_catalog::GAMES;
use adjutant_engine::scenario::{Draft, Faults, Scenario, Warning};
use adjutant_engine::seat::SideId;
use adjutant_engine::text;
use adjutant_firefight::editing::{Edit, FirefightDraft};
use adjutant_firefight::forces::roster::Roster;
use adjutant_store::{Kept, Shelf};
use serde_json::{Value, json};

use super::revisions::revision;
use crate::{Addition, App, Failure, OwnScenario, Reply, Result, RuleSetId, Source, refused, scenarios};

fn read(kept: &Kept) -> Result<Draft> {
    Draft::read(kept.body.as_bytes(), GAMES).map_err(Failure::damaged)
}

pub(super) fn editable(draft: Draft) -> Result<Draft> {
    Some(draft).filter(|it| it.game().editing.is_some()).ok_or_else(not_editable)
}

fn not_editable() -> Failure {
    refused("Only a firefight or Ogre can be kept and edited as a scenario.")
}

/// With no game named, the first.
fn blank(game: Option<&str>) -> Result<Draft> {
    let kind = GAMES.iter().find(|it| game.is_none_or(|id| it.id == id));
    kind.and_then(|&kind| Draft::blank(kind)).ok_or_else(not_editable)
}

fn enlist(draft: &mut FirefightDraft, side: SideId, roster: Roster) -> Result<()> {
    draft.enlist(side.index(), roster).ok_or_else(|| refused(format!("There is no side {}.", side.0)))
}

fn reply(kept: Option<&Kept>, draft: &Draft) -> Reply {
    let warnings = draft.warnings();
    Reply::Scenario {
        id: kept.map(|it| it.id),
        revision: kept.map(revision),
        draft: draft.sent(),
        faults: Warning::faults(&warnings),
        warnings,
        vocabulary: Box::new(draft.vocabulary()),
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

    pub(crate) fn draft_scenario(&self, source: Option<Source>, game: Option<&str>) -> Result<Reply> {
        Ok(match source {
            None => reply(None, &blank(game)?),
            Some(Source::Own(id)) => {
                let kept = self.kept(Shelf::Scenarios, id)?;
                reply(Some(&kept), &read(&kept)?)
            }
            Some(source) => reply(None, &Draft::of(&self.scenario(source, None, None)?)),
        })
    }

    pub(crate) fn form(&self, game: &str) -> Result<Reply> {
        let standard = Draft::of_game(blank(Some(game))?.game(), json!({}));
        let defaults = standard.game().completed(json!({}));
        let parts =
            standard.value().as_object().into_iter().flatten().filter(|(key, _)| defaults.get(key).is_some());
        Ok(Reply::Form {
            form: Box::new(standard.form()),
            standard: parts.map(|(key, it)| (key, it.clone())).collect(),
        })
    }

    /// With nothing `played`, gives the scenario as it is with the variant.
    pub(crate) fn vary_scenario(&self, draft: Value, variant: &str, played: Option<Value>) -> Result<Reply> {
        let mut draft = Draft::new(draft, GAMES)?;
        let Some(played) = played else {
            return Ok(reply(None, &draft.varied(variant).map_err(Faults::from)?));
        };
        draft.vary(variant, played).ok_or_else(|| refused("The draft has no such variant."))?;
        Ok(reply(None, &draft))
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
            Addition::RuleSet(RuleSetId::Own(id)) => draft.copy_in(&self.rule_set(id)?),
            Addition::RuleSet(bundled) => draft.copy_in(&self.house_rules(&bundled)?),
            Addition::Roster { roster, side } => enlist(&mut draft, side, self.issue_roster(roster)?.1)?,
            Addition::Ready { force, side } => {
                enlist(&mut draft, side, scenarios::ready_force(&force)?.roster.clone())?
            }
        }
        Ok(draft.finish())
    }
}
