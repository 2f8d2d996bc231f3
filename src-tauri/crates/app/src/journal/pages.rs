//! The log as one seat reads it.

use std::sync::PoisonError;

use adjutant_engine::game::Game;
use adjutant_engine::log::{Line, LineKind, TableChange};
use adjutant_engine::seat::Seat;
use adjutant_store::Store;

use super::logged::Logged;
use super::record::{Crossed, Record, Undone};
use super::{Journal, side_of};
use crate::{LogEntry, Result};

/// Counted in the lines that every seat sees, so that a secret never changes a page's length.
const PAGE: i64 = 20;

impl<G: Game> Journal<G> {
    /// The oldest first.
    pub(super) fn page(&self, store: &Store, seat: Seat, before: Option<i64>) -> Result<Vec<LogEntry>> {
        let end = before.unwrap_or(i64::MAX).clamp(1, self.last.line + 1);
        let last = if end > self.last.line {
            self.last.seq
        } else {
            store.entry_at_line(self.id, end)?.map_or(0, |next| next.seq - 1)
        };

        let (mut in_force, _) = self.walk_back(store, last)?;
        // Not the true head, which a rewind button would give away if it were a secret action.
        let public_head = self.seen_by(store, Seat::Screen, self.last.head)?;
        let mut page = Vec::new();
        for seq in (1..=last).rev() {
            let logged = self.logged(store, seq)?;
            let (entry, traits) = (&logged.entry, logged.traits());
            if entry.line < end - PAGE {
                break;
            }
            let (action, stands) = (matches!(logged.record, Record::Events(_)), seq == in_force);
            if stands {
                in_force = entry.before;
            }
            let told = |seat| match action && !stands {
                true => self.describe_undone(store, &logged, seat),
                false => self.told(store, &logged, seat),
            };
            let lines = told(seat)?;
            if lines.is_empty() {
                continue;
            }
            let may_be_secret = !action || traits.secret;
            let face_up = may_be_secret.then(|| told(Seat::Screen)).transpose()?;
            page.push(LogEntry {
                line: entry.line,
                at: entry.at,
                face_up: face_up.filter(|it| *it != lines),
                lines,
                reveals: logged.events.iter().any(G::reveals),
                undone: action && !stands,
                can_rewind: action && G::SEATING.may_go_back(seat) && seq != public_head && !traits.unseen,
            });
        }
        page.reverse();
        Ok(page)
    }

    pub(super) fn describe(&self, action: &Logged<G>, seat: Seat) -> Vec<Line> {
        action.events.iter().filter_map(|event| self.now.game.describe(event, seat)).collect()
    }

    fn describe_undone(&self, store: &Store, action: &Logged<G>, seat: Seat) -> Result<Vec<Line>> {
        if !G::RECASTS {
            return Ok(self.describe(action, seat));
        }
        let mut kept = action.then.lock().unwrap_or_else(PoisonError::into_inner);
        let then =
            kept.take().map_or_else(|| self.position_at(store, action.entry.seq).map(|it| it.game), Ok)?;
        let then = kept.insert(then);
        Ok(action.events.iter().filter_map(|event| then.describe(event, seat)).collect())
    }

    fn told(&self, store: &Store, logged: &Logged<G>, seat: Seat) -> Result<Vec<Line>> {
        let text = match logged.record {
            Record::Events(_) => return Ok(self.describe(logged, seat)),
            Record::Undo(Undone { roll, secret, further }) => {
                let actions = self.actions_back(store, logged.entry.before, further)?;
                let seen = actions.iter().map(|action| self.describe_undone(store, action, seat));
                let mut seen = seen.collect::<Result<Vec<_>>>()?;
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
        };
        Ok(vec![Line::new(LineKind::History, None, text).changing(self.table_changes(store, logged, seat)?)])
    }

    /// Going back or forward changes the table too.
    fn table_changes(&self, store: &Store, logged: &Logged<G>, seat: Seat) -> Result<Vec<TableChange>> {
        Ok(match logged.record {
            Record::Undo(_) => {
                self.taken_back(store, logged, seat)?.into_iter().map(TableChange::undone).collect()
            }
            Record::Redo => match self.logged(store, logged.entry.seq - 1)?.entry.redo {
                Some(undo) => self.taken_back(store, &*self.logged(store, undo)?, seat)?,
                None => Vec::new(),
            },
            Record::Rewind { line, .. } => vec![as_shown(format!("Rewound to line {line}"))],
            _ => Vec::new(),
        })
    }

    /// What an undo or a rewind took back, the earliest first.
    fn taken_back(&self, store: &Store, undo: &Logged<G>, seat: Seat) -> Result<Vec<TableChange>> {
        let Record::Undo(Undone { further, .. }) = undo.record else {
            return Ok(vec![as_shown("Redone".into())]);
        };
        let actions = self.actions_back(store, undo.entry.before, further)?;
        let lines = actions.iter().rev().map(|action| self.describe_undone(store, action, seat));
        Ok(lines.collect::<Result<Vec<_>>>()?.into_iter().flatten().flat_map(|line| line.table).collect())
    }
}

/// Too much may have changed for a list.
fn as_shown(title: String) -> TableChange {
    TableChange::new(title, "Match the table to the app.")
}
