//! Whatever adds an entry to a battle's log.

use adjutant_engine::game::{Game, Progress, Refusal};
use adjutant_engine::seat::Seat;
use adjutant_engine::seating::Undo;
use adjutant_store::{Entry, Store};
use serde_json::Value;

use super::logged::{Logged, traits};
use super::{BUILD, Journal, Position, Record, Retreat, side_of};
use crate::{Code, Failure, Result, from_json, raw, refused, understand};

/// Actions between checkpoints: the most that an undo or a launch replays.
const CHECKPOINT_EVERY: usize = 32;
/// In place of a side, on an entry that a team in a hall has made.
const A_TEAM: u8 = u8::MAX;

pub(crate) enum Change {
    Begin {
        settings: Option<Value>,
    },
    Act {
        seat: Seat,
        step: Option<u32>,
        command: Value,
    },
    Retreat(Retreat),
    /// Nothing, unless the deadline has passed.
    TimeUp,
    /// Stops a running clock as it stood then, or else at the last action.
    Halt {
        at: Option<i64>,
    },
    /// A record from a file, or a note, which is told to every seat and changes nothing.
    Add(Record),
}

#[derive(Clone, Copy)]
pub(crate) struct Stamp<'a> {
    pub at: i64,
    pub id: Option<&'a str>,
    /// Shared, unless phones are invited.
    pub seat: Seat,
}

/// A game whose secrets can change within a step says itself, by the rule `stale`, that a command has been overtaken.
fn refused_or_stale(refusal: impl Refusal) -> Failure {
    let failure = Failure::by_rule(refusal);
    let is_stale = failure.refusal.as_ref().is_some_and(|it| it["rule"] == "stale");
    Failure { code: if is_stale { Code::Stale } else { failure.code }, ..failure }
}

impl<G: Game> Journal<G> {
    pub(super) fn carry_out(&mut self, store: &Store, stamp: Stamp, change: Change) -> Result<()> {
        let game = &self.now.game;
        match change {
            Change::Begin { settings } => {
                let settings = settings.map(|given| understand("settings", &given)).transpose()?;
                let events =
                    game.opening(settings.unwrap_or_default(), &self.dice).map_err(Failure::by_rule)?;
                self.act(store, stamp, events)
            }
            Change::Act { step: Some(step), .. } if step != game.step() => Err(Failure::stale()),
            Change::Act { seat, command, .. } => {
                let events = game.decide_at(stamp.at, seat, understand("command", &command)?, &self.dice);
                self.act(store, stamp, events.map_err(refused_or_stale)?)
            }
            Change::Add(Record::Events(events)) => match from_json::<Vec<G::Event>>(events.get()) {
                Ok(events) if events.is_empty() => Err(Failure::new(Code::BadFile, "Nothing happens in it.")),
                Ok(events) => self.act(store, stamp, events),
                Err(why) => Err(Failure::new(Code::BadFile, why.to_string())),
            },
            Change::Retreat(retreat) => {
                let deadline = game.deadline();
                self.retreat(store, stamp, retreat)?;
                // A clock that was gone back to would have run on meanwhile.
                if self.now.game.deadline() == deadline {
                    Ok(())
                } else {
                    // A request's id names one entry, and the retreat has it.
                    self.carry_out(store, Stamp { id: None, ..stamp }, Change::Halt { at: None })
                }
            }
            Change::TimeUp if game.deadline().is_some_and(|deadline| deadline <= stamp.at) => {
                self.act(store, stamp, game.time_up(stamp.at, &self.dice))
            }
            Change::Halt { at } if game.deadline().is_some() => {
                let acted = self.logged(store, self.last.head)?.entry.at;
                self.act(store, stamp, game.halt(at.unwrap_or(acted).max(acted)))
            }
            Change::TimeUp | Change::Halt { .. } => Ok(()),
            Change::Add(Record::Undo(undone)) => self.undo(store, stamp, undone.further),
            Change::Add(Record::Redo) => self.redo(store, stamp),
            Change::Add(Record::Rewind { line, .. }) => self.rewind(store, stamp, line),

            Change::Add(note @ (Record::Exported | Record::Seated { .. })) => self.remark(store, stamp, note),
        }
    }

    /// Every event is vetted, our own too, so that what is saved can always be exported and imported.
    fn act(&mut self, store: &Store, stamp: Stamp, events: Vec<G::Event>) -> Result<()> {
        let mut game = self.now.game.clone();
        for event in &events {
            game.vet(event).map_err(refused)?;
            game.apply(event);
        }
        let (mut entry, mut stamp) = (self.following(), stamp);
        entry.head = entry.seq;
        if self.last.seq > 0 && traits::<G>(&events).unseen {
            // No number, time or redo button may betray it.
            (entry.line, stamp.at) = (self.last.line, self.last.at);
        } else {
            entry.redo = None;
        }
        // A redo that is the umpire's alone would wipe what the teams have done since.
        if G::SEATING.undo == Undo::UmpireOnly
            && events.iter().any(|event| game.describe(event, Seat::Umpire).is_some())
        {
            entry.redo = None;
        }
        let unsaved = (self.now.unsaved + 1).min(CHECKPOINT_EVERY) % CHECKPOINT_EVERY;
        if unsaved == 0 {
            store.save_checkpoint(self.id, entry.seq, BUILD, raw(game.state()).get())?;
        }
        let action = Logged::note(entry, Record::Events(raw(&events)));
        let action = Logged { events, ..action };
        self.append(store, stamp, action, Position { game, unsaved })
    }

    fn remark(&mut self, store: &Store, stamp: Stamp, note: Record) -> Result<()> {
        if self.last.seq == 0 {
            return Err(refused("The battle has not begun."));
        }
        self.append(store, stamp, Logged::note(self.following(), note), self.now.clone())
    }

    /// The next entry, if it changed nothing.
    pub(super) fn following(&self) -> Entry {
        let Entry { seq, head, redo, line, .. } = self.last;
        Entry { seq: seq + 1, before: head, head, redo, line: line + 1, ..Entry::default() }
    }

    pub(super) fn append(
        &mut self,
        store: &Store,
        stamp: Stamp,
        mut logged: Logged<G>,
        now: Position<G>,
    ) -> Result<()> {
        let Progress { status, finished } = now.game.progress();
        logged.entry = Entry {
            at: stamp.at,
            record: String::from(Box::<str>::from(raw(&logged.record))),
            status,
            finished,
            side: if let Seat::Teams(_) = stamp.seat { Some(A_TEAM) } else { side_of(stamp.seat) },
            ..logged.entry
        };
        store.append(self.id, &logged.entry, stamp.id)?;
        (self.last, self.now) = (logged.entry.clone(), now);
        self.keep(logged);
        Ok(())
    }
}
