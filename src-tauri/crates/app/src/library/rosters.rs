//! Forces kept from one battle to the next.

use adjutant_engine::game::Game;
use adjutant_engine::seat::SideId;
use adjutant_engine::text;
use adjutant_firefight::Firefight;
use adjutant_firefight::forces::roster::Roster;
use adjutant_firefight::spec::{Edition, UnitSpec};
use adjutant_store::Shelf;

use super::revisions::revision;
use crate::{App, Reply, Result, RosterSummary, from_stored, raw};

fn summary(id: i64, name: &str, roster: &Roster) -> RosterSummary {
    let (units, figures, points) = (roster.units.len() as u32, roster.figures(), roster.points());
    RosterSummary { id, name: name.to_owned(), units, figures, points }
}

impl App {
    /// Those in use, and those that were deleted.
    pub fn rosters(&self) -> Result<[Vec<RosterSummary>; 2]> {
        self.rosters_of(Firefight::ID, |kept| Ok(summary(kept.id, &kept.name, &from_stored(&kept.body)?)))
    }

    pub(crate) fn list_rosters(&self) -> Result<Reply> {
        let [rosters, deleted] = self.rosters()?;
        Ok(Reply::Rosters { rosters, deleted })
    }

    /// With its name.
    pub(crate) fn roster(&self, id: i64) -> Result<(String, Roster)> {
        let kept = self.kept_roster(Firefight::ID, id)?;
        Ok((kept.name.clone(), from_stored(&kept.body)?))
    }

    /// With its name, and what a battle or a campaign knows it by.
    pub(super) fn edition_of(&self, id: i64) -> Result<(String, Roster, Edition)> {
        let kept = self.kept_roster(Firefight::ID, id)?;
        let edition = Edition { id, digest: revision(&kept) };
        Ok((kept.name.clone(), from_stored(&kept.body)?, edition))
    }

    /// With its name, and with each unit saying where it came from.
    pub(crate) fn issue_roster(&self, id: i64) -> Result<(String, Roster)> {
        self.edition_of(id).map(|(name, roster, edition)| (name, roster.issued_as(&edition)))
    }

    pub(crate) fn open_roster(&self, id: i64) -> Result<Reply> {
        let (name, roster, edition) = self.edition_of(id)?;
        Ok(Reply::Roster { summary: summary(id, &name, &roster), roster, revision: edition.digest })
    }

    pub(crate) fn write_roster(
        &self,
        id: Option<i64>,
        name: &str,
        mut roster: Roster,
    ) -> Result<RosterSummary> {
        let name = text::name(name)?;
        id.map(|id| self.kept_roster(Firefight::ID, id)).transpose()?;
        roster.units = roster.units.into_iter().map(UnitSpec::off_the_table).collect();
        roster.check()?;
        let id = self.shelve(Shelf::Rosters, id, name, Firefight::ID, raw(&roster).get())?;
        Ok(summary(id, name, &roster))
    }

    pub(crate) fn save_roster(&mut self, battle: i64, side: SideId, name: &str) -> Result<Reply> {
        let (store, open) = self.reach(battle)?;
        store.keep(Shelf::Rosters, text::name(name)?, open.game().id, open.roster(side)?.get())?;
        self.list_rosters()
    }
}
