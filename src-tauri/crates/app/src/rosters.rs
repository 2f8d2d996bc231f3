//! Forces kept from one battle to the next.

use adjutant_rules::firefight::roster::Roster;
use adjutant_rules::seat::SideId;
use adjutant_rules::text;
use adjutant_store::{Kept, Shelf};

use crate::{App, Code, Failure, Reply, Result, RosterSummary};

fn read(stored: &Kept) -> Result<Roster> {
    serde_json::from_str(&stored.body).map_err(Failure::damaged)
}

fn missing(id: i64) -> Failure {
    Failure::new(Code::NotFound, format!("There is no roster {id}."))
}

impl App {
    pub(crate) fn rosters(&self) -> Result<Reply> {
        let (mut rosters, mut deleted) = (Vec::new(), Vec::new());
        for stored in self.store.kept(Shelf::Rosters)? {
            let roster = read(&stored)?;
            let (units, figures) = (roster.units.len() as u32, roster.figures());
            let list = if stored.deleted { &mut deleted } else { &mut rosters };
            list.push(RosterSummary { id: stored.id, name: stored.name, units, figures });
        }
        Ok(Reply::Rosters { rosters, deleted })
    }

    pub(crate) fn roster(&self, id: i64) -> Result<Roster> {
        read(
            self.store
                .kept(Shelf::Rosters)?
                .iter()
                .find(|stored| stored.id == id)
                .ok_or_else(|| missing(id))?,
        )
    }

    pub(crate) fn save_roster(&mut self, battle: i64, side: SideId, name: &str) -> Result<Reply> {
        let (store, open) = self.reach(battle)?;
        store.keep(Shelf::Rosters, text::name(name)?, open.game().id(), open.roster(side)?.get())?;
        self.rosters()
    }

    pub(crate) fn set_roster_deleted(&self, id: i64, deleted: bool) -> Result<Reply> {
        if self.store.set_deleted(Shelf::Rosters, id, deleted)? { self.rosters() } else { Err(missing(id)) }
    }
}
