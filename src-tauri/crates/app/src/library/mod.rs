//! What players own between battles: rosters, photos, model buildings, rule sets and scenarios.

mod campaign_files;
mod campaigns;
mod forces;
mod identify;
mod models;
mod own_scenarios;
mod photos;
mod revisions;
mod roster_files;
mod rosters;
pub(crate) mod rule_set_files;
mod rule_sets;
mod scenario_files;

use adjutant_store::{Item, Kept, Shelf};

use crate::{App, Failure, Result, not_found};

pub use campaigns::CampaignSummary;
pub(crate) use campaigns::{CAMPAIGN, goes_on_from};
pub use forces::KeptForce;
pub use identify::FileKind;
pub(crate) use identify::identify;
pub use roster_files::{RosterFile, read_roster};

fn missing(shelf: Shelf, id: i64) -> Failure {
    let thing = match shelf {
        Shelf::Rosters => "roster",
        Shelf::Models => "model",
        Shelf::RuleSets => "rule set",
        Shelf::Scenarios => "scenario",
    };
    not_found(format!("There is no {thing} {id}."))
}

impl App {
    fn kept(&self, shelf: Shelf, id: i64) -> Result<Kept> {
        self.store.kept_one(shelf, id)?.ok_or_else(|| missing(shelf, id))
    }

    /// Each game's rosters are its own.
    fn kept_roster(&self, game: &str, id: i64) -> Result<Kept> {
        Some(self.kept(Shelf::Rosters, id)?)
            .filter(|kept| kept.game == game)
            .ok_or_else(|| missing(Shelf::Rosters, id))
    }

    fn rosters_of<T>(&self, game: &str, read: impl Fn(&Kept) -> Result<T>) -> Result<[Vec<T>; 2]> {
        let lists = self.shelf(Shelf::Rosters, |kept| (kept.game == game).then(|| read(kept)).transpose())?;
        Ok(lists.map(|list| list.into_iter().flatten().collect()))
    }

    /// In place of `id`, or else as a new one.
    fn shelve(&self, shelf: Shelf, id: Option<i64>, name: &str, game: &str, body: &str) -> Result<i64> {
        match id {
            None => Ok(self.store.keep(shelf, name, game, body)?),
            Some(id) if self.store.replace(shelf, id, name, body)? => Ok(id),
            Some(id) => Err(missing(shelf, id)),
        }
    }

    /// Those in use, and those that were deleted.
    fn shelf<T>(&self, shelf: Shelf, read: impl Fn(&Kept) -> Result<T>) -> Result<[Vec<T>; 2]> {
        let mut lists = [Vec::new(), Vec::new()];
        for kept in self.store.kept(shelf)? {
            lists[usize::from(kept.deleted)].push(read(&kept)?);
        }
        Ok(lists)
    }

    /// Replies with the shelf's lists.
    pub(crate) fn set_deleted(&self, shelf: Shelf, id: i64, deleted: bool) -> Result<crate::Reply> {
        if !self.store.set_deleted(&Item::Kept(shelf, id), deleted)? {
            return Err(missing(shelf, id));
        }
        match shelf {
            Shelf::Rosters => self.list_rosters(),
            Shelf::Models => self.models(),
            Shelf::RuleSets => self.rule_sets(),
            Shelf::Scenarios => self.own_scenarios(),
        }
    }
}
