//! The log as one seat reads it.

use adjutant_rules::game::Game;
use adjutant_rules::log::{Line, LineKind};
use adjutant_rules::seat::Seat;
use adjutant_store::{Entry, Store};

use super::record::{Crossed, Record, Undone};
use super::{Journal, side_of, traits};
use crate::{LogEntry, Result};

/// Counted in the lines that every seat sees, so that a secret never changes a page's length.
const PAGE: i64 = 20;

impl<G: Game> Journal<G> {
    /// The oldest first.
    pub(super) fn page(&self, store: &Store, seat: Seat, before: Option<i64>) -> Result<Vec<LogEntry>> {
        let end = before.unwrap_or(i64::MAX).clamp(1, self.last.line + 1);
        let seq_at =
            |line| Ok::<_, crate::Failure>(store.entry_at_line(self.id, line)?.map(|entry| entry.seq));
        let first = seq_at((end - PAGE).max(1))?.unwrap_or(1);
        let last = if end > self.last.line { self.last.seq } else { seq_at(end)?.map_or(0, |seq| seq - 1) };

        let (mut in_force, _) = self.walk_back(store, last)?;
        // Not the true head, which a rewind button would give away if it were a secret action.
        let public_head = self.seen_by(store, Seat::Screen, self.last.head)?;
        let mut page = Vec::new();
        for entry in store.entries(self.id, first, last)?.iter().rev() {
            let record = Record::of(entry)?;
            let events = record.events::<G>()?;
            let (action, stands) = (matches!(record, Record::Events(_)), entry.seq == in_force);
            if stands {
                in_force = entry.before;
            }
            let told = |seat| {
                if action { Ok(self.describe(&events, seat)) } else { self.note(store, entry, &record, seat) }
            };
            let lines = told(seat)?;
            if !lines.is_empty() {
                let may_be_secret = !action || traits::<G>(&events).secret;
                let face_up =
                    may_be_secret.then(|| told(Seat::Screen)).transpose()?.filter(|it| *it != lines);
                let can_rewind = action
                    && Self::may_go_back(seat)
                    && entry.seq != public_head
                    && !traits::<G>(&events).unseen;
                page.push(LogEntry {
                    line: entry.line,
                    at: entry.at,
                    lines,
                    face_up,
                    undone: action && !stands,
                    can_rewind,
                });
            }
        }
        page.reverse();
        Ok(page)
    }

    pub(super) fn describe(&self, events: &[G::Event], seat: Seat) -> Vec<Line> {
        events.iter().filter_map(|event| self.now.game.describe(event, seat)).collect()
    }

    fn note(&self, store: &Store, entry: &Entry, record: &Record, seat: Seat) -> Result<Vec<Line>> {
        let text = match *record {
            Record::Undo(Undone { roll, secret, further }) => {
                let mut seen = Vec::new();
                for action in self.actions_back(store, entry.before, further)? {
                    seen.push(self.describe(&Record::of(&action)?.events::<G>()?, seat));
                }
                let (asked_for, across) =
                    (seen.pop().unwrap_or_default(), Crossed { roll, secret }.in_words());
                let rest = if seen.iter().all(Vec::is_empty) { "" } else { ", with all that followed" };
                match asked_for.first() {
                    Some(line) => format!("Undone{rest}{across}: {}", line.text),
                    None => format!("Undone{rest}{across}."),
                }
            }
            Record::Rewind { line, crossed } => format!("Rewound to line {line}{}.", crossed.in_words()),
            Record::Seated { seat, host } => {
                let device = if host { "The host’s device" } else { "A phone" };
                let side = side_of(seat).and_then(|side| self.now.game.sides().into_iter().nth(side.into()));
                match side {
                    Some((name, _)) => format!("{device} sits down for {name}."),
                    None => format!("{device} sits down as umpire, and sees every secret."),
                }
            }
            Record::Redo => "Redone.".to_owned(),
            Record::Exported => "A save file was made. It holds every side’s secrets.".to_owned(),
            Record::Events(_) => return Ok(Vec::new()),
        };
        Ok(vec![Line::new(LineKind::History, None, text)])
    }
}
