//! Which seats may have a new view, so that a team's order in a hall does not cost a view for every other team.

use std::collections::BTreeSet;

use adjutant_engine::seat::Seat;

use super::Petition;
use crate::{App, Result};

/// All that the guests' views are made from, as it stood at some time.
pub struct Moment {
    battle: i64,
    name: String,
    petition: Option<Petition>,
    /// Of the log's last entry.
    seq: i64,
}

impl App {
    /// The present, and those of `seats` whose views may differ from what they were at `since`.
    pub fn touched_since(
        &mut self,
        since: Option<Moment>,
        seats: BTreeSet<Seat>,
    ) -> Result<(Option<Moment>, BTreeSet<Seat>)> {
        self.guarded(false, |app| {
            let Some(battle) = app.store.invitation()?.map(|it| it.battle) else { return Ok((None, seats)) };
            let (name, petition) = (app.listing(battle)?.name, app.petition.clone());
            let (store, open) = app.reach(battle)?;
            let touched =
                match since.filter(|it| it.battle == battle && it.name == name && it.petition == petition) {
                    Some(since) => open.touched_since(store, since.seq, seats)?,
                    None => seats,
                };
            Ok((Some(Moment { battle, name, petition, seq: open.seq() }), touched))
        })
    }
}
