//! Undo, redo and rewind. Each adds an entry that moves the head; none removes anything.

use adjutant_rules::game::Game;
use adjutant_rules::seat::Seat;
use adjutant_store::{Entry, Store};

use super::record::{Crossed, Record};
use super::{BUILD, Journal, Position, Stamp, traits};
use crate::{Code, Failure, Result};

/// The entry that starts the first turn, and so cannot be undone.
const OPENING: i64 = 1;

impl<G: Game> Journal<G> {
    pub(super) fn can_undo(&self, store: &Store, seat: Seat) -> Result<bool> {
        Ok(self.head_seen_by(store, seat)? > OPENING)
    }

    /// The latest action in force that a seat knows of.
    pub(super) fn head_seen_by(&self, store: &Store, seat: Seat) -> Result<i64> {
        let mut head = self.last.head;
        while head > OPENING {
            let entry = self.entry(store, head)?;
            let events = Record::of(&entry)?.events::<G>()?;
            if !traits::<G>(&events).unseen || !self.describe(&events, seat).is_empty() {
                break;
            }
            head = entry.before;
        }
        Ok(head)
    }

    pub(super) fn undo(&mut self, store: &Store, stamp: Stamp) -> Result<()> {
        if self.last.head <= OPENING {
            return Err(Failure::new(Code::Refused, "There is nothing to undo."));
        }
        let (head, crossed) = self.walk_back(store, self.last.head - 1)?;
        self.go_back(store, stamp, &Record::Undo(crossed), head)
    }

    /// To any line, even one that was undone.
    pub(super) fn rewind(&mut self, store: &Store, stamp: Stamp, line: i64) -> Result<()> {
        let refused = |why: &str| Failure::new(Code::Refused, format!("Line {line} {why}."));
        let head = store.entry_at_line(self.id, line)?.ok_or_else(|| refused("is not in the log"))?.head;
        if head == self.last.head {
            return Err(refused("is where the battle stands"));
        }
        // Everything after the fork between that line and this one is taken back.
        let mut fork = head;
        let crossed = loop {
            match self.walk_back(store, fork)? {
                (ours, crossed) if ours == fork => break crossed,
                (ours, _) => {
                    while fork > ours {
                        fork = self.entry(store, fork)?.before;
                    }
                }
            }
        };
        self.go_back(store, stamp, &Record::Rewind { line, crossed }, head)
    }

    /// Takes back the latest undo or rewind, whole.
    pub(super) fn redo(&mut self, store: &Store, stamp: Stamp) -> Result<()> {
        let undo = self.last.redo.ok_or_else(|| Failure::new(Code::Refused, "There is nothing to redo."))?;
        let Entry { head, redo, .. } = self.entry(store, undo - 1)?;
        let position = self.position_at(store, head)?;
        self.append(store, stamp, &Record::Redo, Entry { head, redo, ..self.following() }, position)
    }

    fn go_back(&mut self, store: &Store, stamp: Stamp, record: &Record, head: i64) -> Result<()> {
        let (entry, position) = (self.following(), self.position_at(store, head)?);
        self.append(store, stamp, record, Entry { head, redo: Some(entry.seq), ..entry }, position)
    }

    /// The latest action in force at or before `seq`, and what lies between it and the head.
    pub(super) fn walk_back(&self, store: &Store, seq: i64) -> Result<(i64, Crossed)> {
        let (mut head, mut crossed) = (self.last.head, Crossed::default());
        while head > seq {
            let entry = self.entry(store, head)?;
            let traits = traits::<G>(&Record::of(&entry)?.events::<G>()?);
            crossed = Crossed { roll: crossed.roll || traits.roll, secret: crossed.secret || traits.secret };
            head = entry.before;
        }
        Ok((head, crossed))
    }

    /// Replays from the nearest checkpoint of this build, or from the start.
    pub(super) fn position_at(&self, store: &Store, head: i64) -> Result<Position<G>> {
        let (mut game, mut actions, mut seq) = (self.table.clone(), Vec::new(), head);
        while seq >= OPENING {
            let checkpoint = store.checkpoint(self.id, seq, BUILD)?;
            if let Some(state) = checkpoint.and_then(|state| serde_json::from_str(&state).ok()) {
                game.restore(state);
                break;
            }
            let entry = self.entry(store, seq)?;
            actions.push(Record::of(&entry)?);
            seq = entry.before;
        }
        for action in actions.iter().rev() {
            for event in action.events::<G>()? {
                game.vet(&event).map_err(Failure::damaged)?;
                game.apply(&event);
            }
        }
        Ok(Position { game, unsaved: actions.len() })
    }
}
