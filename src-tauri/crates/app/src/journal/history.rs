//! Undo, redo and rewind. Each adds an entry that moves the head; none removes anything.

use std::sync::{Arc, PoisonError};

use adjutant_engine::game::{Game, History};
use adjutant_engine::seat::Seat;
use adjutant_store::{Entry, Store};
use serde::{Deserialize, Serialize};

use super::logged::Logged;
use super::record::{Crossed, Record, Undone};
use super::{BUILD, Journal, Position, Stamp};
use crate::{Failure, Result, from_json, refused};

/// The entry that starts the first turn, and so cannot be undone.
pub(super) const OPENING: i64 = 1;

/// A way of moving the head.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Retreat {
    Undo,
    Redo,
    Rewind { line: i64 },
}

pub(super) fn nothing_to(verb: &str) -> Failure {
    refused(format!("There is nothing to {verb}."))
}

pub(super) fn bad_line(line: i64, why: &str) -> Failure {
    refused(format!("Line {line} {why}."))
}

impl<G: Game> Journal<G> {
    pub(super) fn retreat(&mut self, store: &Store, stamp: Stamp, retreat: Retreat) -> Result<()> {
        match retreat {
            Retreat::Undo => {
                let own = self.last_of(store, stamp.seat)?.ok_or_else(|| nothing_to("undo"))?;
                self.undo(store, stamp, own.further)
            }
            Retreat::Redo => self.redo(store, stamp),
            Retreat::Rewind { line } => self.rewind(store, stamp, line),
        }
    }

    /// The latest action at or before `head` that a seat knows of.
    pub(super) fn seen_by(&self, store: &Store, seat: Seat, mut head: i64) -> Result<i64> {
        while head > OPENING {
            let action = self.logged(store, head)?;
            if self.is_seen_by(&action, seat) {
                break;
            }
            head = action.entry.before;
        }
        Ok(head)
    }

    pub(super) fn is_seen_by(&self, action: &Logged<G>, seat: Seat) -> bool {
        !action.traits().unseen || !self.describe(action, seat).is_empty()
    }

    /// The actions from `head` back, the latest first: `further` of them, and the one before those.
    pub(super) fn actions_back(
        &self,
        store: &Store,
        mut head: i64,
        further: u32,
    ) -> Result<Vec<Arc<Logged<G>>>> {
        let mut actions = Vec::new();
        for _ in 0..=further {
            if head <= OPENING {
                return Err(nothing_to("undo"));
            }
            let action = self.logged(store, head)?;
            head = action.entry.before;
            actions.push(action);
        }
        Ok(actions)
    }

    pub(super) fn undo(&mut self, store: &Store, stamp: Stamp, further: u32) -> Result<()> {
        let actions = self.actions_back(store, self.last.head, further)?;
        let (Crossed { roll, secret }, head) = (crossed_by(&actions), actions[further as usize].entry.before);
        self.go_back(store, stamp, Record::Undo(Undone { roll, secret, further }), head)
    }

    /// Where the battle stood just after a line, even one that was undone.
    pub(super) fn head_at(&self, store: &Store, line: i64) -> Result<i64> {
        Ok(store.entry_at_line(self.id, line)?.ok_or_else(|| bad_line(line, "is not in the log"))?.head)
    }

    pub(super) fn rewind(&mut self, store: &Store, stamp: Stamp, line: i64) -> Result<()> {
        let head = self.head_at(store, line)?;
        if head == self.last.head {
            return Err(bad_line(line, "is where the battle stands"));
        }
        self.go_back(store, stamp, Record::Rewind { line, crossed: self.crossed_to(store, head)? }, head)
    }

    /// Everything after the fork between that head and this one is taken back.
    pub(super) fn crossed_to(&self, store: &Store, mut fork: i64) -> Result<Crossed> {
        loop {
            match self.walk_back(store, fork)? {
                (ours, crossed) if ours == fork => return Ok(crossed),
                (ours, _) => {
                    while fork > ours {
                        fork = self.logged(store, fork)?.entry.before;
                    }
                }
            }
        }
    }

    /// Takes back the latest undo or rewind, whole.
    pub(super) fn redo(&mut self, store: &Store, stamp: Stamp) -> Result<()> {
        let undo = self.last.redo.ok_or_else(|| nothing_to("redo"))?;
        let Entry { head, redo, .. } = self.logged(store, undo - 1)?.entry;
        let note = Logged::note(Entry { head, redo, ..self.following() }, Record::Redo);
        self.append(store, stamp, note, self.position_at(store, head)?)
    }

    fn go_back(&mut self, store: &Store, stamp: Stamp, record: Record, head: i64) -> Result<()> {
        if G::RECASTS {
            // The log will describe what is undone by this, which spares it a replay.
            *self.logged(store, self.last.head)?.then.lock().unwrap_or_else(PoisonError::into_inner) =
                Some(self.now.game.clone());
        }
        let entry = self.following();
        let note = Logged::note(Entry { head, redo: Some(entry.seq), ..entry }, record);
        self.append(store, stamp, note, self.position_at(store, head)?)
    }

    /// The latest action in force at or before `seq`, and what all seats have seen between it and the head.
    pub(super) fn walk_back(&self, store: &Store, seq: i64) -> Result<(i64, Crossed)> {
        let (mut head, mut crossed) = (self.last.head, Crossed::default());
        while head > seq {
            let action = self.logged(store, head)?;
            if !action.traits().unseen {
                crossed = crossed.and(action.traits());
            }
            head = action.entry.before;
        }
        Ok((head, crossed))
    }

    pub(super) fn as_played(&self, store: &Store) -> Result<History<G>> {
        let (mut actions, mut seq) = (Vec::new(), self.last.head);
        while seq >= OPENING {
            let action = self.logged(store, seq)?;
            actions.push(action.events.clone());
            seq = action.entry.before;
        }
        actions.reverse();
        Ok(History { table: self.table.clone(), actions, now: self.now.game.clone() })
    }

    /// Replays from the nearest checkpoint of this build, or from the start.
    pub(super) fn position_at(&self, store: &Store, head: i64) -> Result<Position<G>> {
        let (mut game, mut actions, mut seq) = (self.table.clone(), Vec::new(), head);
        while seq >= OPENING {
            let checkpoint = store.checkpoint(self.id, seq, BUILD)?;
            if let Some(state) = checkpoint.and_then(|state| from_json(&state).ok()) {
                game.restore(state);
                break;
            }
            let action = self.logged(store, seq)?;
            seq = action.entry.before;
            actions.push(action);
        }
        for event in actions.iter().rev().flat_map(|action| &action.events) {
            game.vet(event).map_err(Failure::damaged)?;
            game.apply(event);
        }
        Ok(Position { game, unsaved: actions.len() })
    }
}

/// An action that nobody else has seen counts only if it is the one asked for. Otherwise the mark would betray it.
pub(super) fn crossed_by<G: Game>(actions: &[Arc<Logged<G>>]) -> Crossed {
    let all = actions.iter().map(|action| action.traits()).zip(1..);
    let counted = all.filter(|&(traits, place)| !traits.unseen || place == actions.len());
    counted.fold(Crossed::default(), |crossed, (traits, _)| crossed.and(traits))
}
