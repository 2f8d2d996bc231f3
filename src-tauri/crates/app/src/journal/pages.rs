//! The log as one seat reads it.

use adjutant_rules::game::Game;
use adjutant_rules::log::{Line, LineKind};
use adjutant_rules::seat::Seat;
use adjutant_store::{Entry, Store};

use super::record::{Crossed, Record};
use super::{Journal, traits};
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
        let public_head = self.head_seen_by(store, Seat::Shared)?;
        let mut page = Vec::new();
        for entry in store.entries(self.id, first, last)?.iter().rev() {
            let record = Record::of(entry)?;
            let events = record.events::<G>()?;
            let (action, stands) = (matches!(record, Record::Events(_)), entry.seq == in_force);
            if stands {
                in_force = entry.before;
            }
            let lines =
                if action { self.describe(&events, seat) } else { self.note(store, entry, &record, seat)? };
            if !lines.is_empty() {
                let can_rewind = action && entry.seq != public_head && !traits::<G>(&events).unseen;
                page.push(LogEntry {
                    line: entry.line,
                    at: entry.at,
                    lines,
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
            Record::Undo(crossed) => {
                let events = Record::of(&self.entry(store, entry.before)?)?.events::<G>()?;
                match self.describe(&events, seat).first() {
                    Some(line) => format!("Undone{}: {}", across(crossed), line.text),
                    None => format!("Undone{}.", across(crossed)),
                }
            }
            Record::Rewind { line, crossed } => format!("Rewound to line {line}{}.", across(crossed)),
            Record::Redo => "Redone.".to_owned(),
            Record::Exported => "A save file was made. It holds every side’s secrets.".to_owned(),
            Record::Events(_) => return Ok(Vec::new()),
        };
        Ok(vec![Line::new(LineKind::History, None, text)])
    }
}

fn across(crossed: Crossed) -> &'static str {
    match (crossed.roll, crossed.secret) {
        (false, false) => "",
        (true, false) => ", across a roll",
        (false, true) => ", across a secret",
        (true, true) => ", across a roll and a secret",
    }
}
