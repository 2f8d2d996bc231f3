//! Entries with their records read. The latest are kept, since every view shows a page of them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use adjutant_engine::game::{Game, Traits};
use adjutant_store::{Entry, Store};

use super::{Journal, Record};
use crate::{Failure, Result, from_stored};

/// A page, or the way back to a checkpoint, with room for secret actions.
const KEPT: usize = 48;

pub(super) struct Logged<G: Game> {
    pub entry: Entry,
    pub record: Record,
    /// Empty unless it is an action.
    pub events: Vec<G::Event>,
    /// The battle just after it, once that has been needed.
    pub then: Mutex<Option<G>>,
}

impl<G: Game> Logged<G> {
    pub fn note(entry: Entry, record: Record) -> Self {
        Logged { entry, record, events: Vec::new(), then: Mutex::default() }
    }

    fn read(entry: Entry) -> Result<Self> {
        let record = Record::read(&entry.record)?;
        let events = match &record {
            Record::Events(events) => from_stored(events.get())?,
            _ => Vec::new(),
        };
        Ok(Logged { events, ..Logged::note(entry, record) })
    }

    pub fn traits(&self) -> Traits {
        traits::<G>(&self.events)
    }
}

/// An action is unseen only if all of it is.
pub(super) fn traits<G: Game>(events: &[G::Event]) -> Traits {
    let all = || events.iter().map(G::traits);
    Traits { roll: all().any(|t| t.roll), secret: all().any(|t| t.secret), unseen: all().all(|t| t.unseen) }
}

pub(super) type Recent<G> = RefCell<BTreeMap<i64, Arc<Logged<G>>>>;

impl<G: Game> Journal<G> {
    pub(super) fn keep(&self, logged: Logged<G>) -> Arc<Logged<G>> {
        let (logged, mut kept) = (Arc::new(logged), self.recent.borrow_mut());
        kept.insert(logged.entry.seq, logged.clone());
        if kept.len() > KEPT {
            kept.pop_first();
        }
        logged
    }

    pub(super) fn logged(&self, store: &Store, seq: i64) -> Result<Arc<Logged<G>>> {
        if let Some(kept) = self.recent.borrow().get(&seq) {
            return Ok(kept.clone());
        }
        let entry = store.entry(self.id, seq)?.filter(|entry| entry.before < entry.seq);
        let entry = entry.ok_or_else(|| Failure::damaged(format!("entry {seq} of the log is missing")))?;
        Ok(self.keep(Logged::read(entry)?))
    }
}
