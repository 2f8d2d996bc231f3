//! One battle, kept in step with its stored log. This is written once, for every game.

mod by_seat;
mod history;
mod pages;
mod record;

use std::any::Any;

use adjutant_rules::dice::Dice;
use adjutant_rules::game::{Game, TeamCard, Traits};
use adjutant_rules::games::{GameKind, WithGame};
use adjutant_rules::handouts::Handouts;
use adjutant_rules::report::Report;
use adjutant_rules::scenario::{Colour, Faults};
use adjutant_rules::seat::{Seat, SideId};
use adjutant_store::{Entry, Store, StoredBattle};
use serde_json::Value;
use serde_json::value::RawValue;

pub(crate) use history::Retreat;
pub(crate) use record::Record;

use crate::battles::{missing, parse_seed};
use crate::{BattleView, Code, Failure, LogEntry, Result, raw, understand};

/// Actions between checkpoints: the most that an undo or a launch replays.
const CHECKPOINT_EVERY: usize = 32;
/// In place of a side, on an entry that a team in a hall has made.
const A_TEAM: u8 = u8::MAX;
const BUILD: &str = env!("RULES_BUILD");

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
    Note(Note),
    /// A record from a file.
    Relive(Record),
}

/// Told to every seat, and changes nothing.
pub(crate) enum Note {
    Exported,
    Seated { seat: Seat, host: bool },
}

#[derive(Clone, Copy)]
pub(crate) struct Stamp<'a> {
    pub at: i64,
    pub id: Option<&'a str>,
    /// Shared, unless phones are invited.
    pub seat: Seat,
}

/// A `Journal` with its game hidden.
pub(crate) trait OpenBattle: Send {
    fn game(&self) -> GameKind;
    fn catch_up(&mut self, store: &Store) -> Result<()>;
    fn change(&mut self, store: &Store, stamp: Stamp, change: Change) -> Result<()>;
    fn view(&self, store: &Store, name: String, seat: Seat, seated: bool) -> Result<BattleView>;
    /// The last that every seat sees.
    fn line(&self) -> i64;
    fn question_for(&self, store: &Store, seat: Seat, retreat: Retreat) -> Result<Option<by_seat::Question>>;
    fn sides(&self) -> Vec<(String, Colour)>;
    fn is_a_hall(&self) -> bool;
    fn teams(&self) -> Vec<TeamCard>;
    fn deadline(&self) -> Option<i64>;
    fn report(&self, store: &Store, seat: Seat) -> Result<Option<Report>>;
    /// Its game's `History`.
    fn history(&self, store: &Store) -> Result<Box<dyn Any>>;
    fn log(&self, store: &Store, seat: Seat, before: Option<i64>) -> Result<Vec<LogEntry>>;
    fn ask(&self, seat: Seat, question: &Value) -> Result<Box<RawValue>>;
    fn roster(&self, side: SideId) -> Result<Box<RawValue>>;
    fn handouts(&self) -> Handouts;
    fn photos(&self) -> Vec<String>;
    fn digest(&self) -> String;
}

struct Journal<G> {
    id: i64,
    kind: GameKind,
    dice: Dice,
    /// Before any event.
    table: G,
    now: Position<G>,
    last: Entry,
}

/// The game after some action, and how many actions it is past a checkpoint.
#[derive(Clone)]
struct Position<G> {
    game: G,
    unsaved: usize,
}

/// The battle before its log has been read.
pub(crate) fn open(store: &Store, id: i64) -> Result<Box<dyn OpenBattle>> {
    struct Open(i64, GameKind, StoredBattle);

    impl WithGame for Open {
        type Output = Result<Box<dyn OpenBattle>>;

        fn run<G: Game>(self) -> Self::Output {
            let Open(id, kind, stored) = self;
            let scenario = serde_json::from_str(&stored.scenario).map_err(Failure::damaged)?;
            let table = G::set_up(&scenario).map_err(|faults| Failure::damaged(Faults::from(faults)))?;
            let (dice, now) =
                (Dice::new(parse_seed(&stored.seed)?), Position { game: table.clone(), unsaved: 0 });
            Ok(Box::new(Journal { id, kind, dice, table, now, last: Entry::default() }))
        }
    }

    let stored = store.battle(id)?.ok_or_else(|| missing(id))?;
    let kind = GameKind::from_id(&stored.game).ok_or_else(|| {
        Failure::new(
            Code::NotFound,
            format!("This battle is of “{}”, which needs a newer Adjutant.", stored.game),
        )
    })?;
    kind.playable().map_err(|why| Failure::new(Code::Refused, why))?.with(Open(id, kind, stored))
}

impl<G: Game> OpenBattle for Journal<G> {
    fn game(&self) -> GameKind {
        self.kind
    }

    fn catch_up(&mut self, store: &Store) -> Result<()> {
        if let Some(last) = store.last_entry(self.id)?.filter(|last| last.seq != self.last.seq) {
            self.now = self.position_at(store, last.head)?;
            self.last = last;
        }
        Ok(())
    }

    fn change(&mut self, store: &Store, stamp: Stamp, change: Change) -> Result<()> {
        let game = &self.now.game;
        match change {
            Change::Begin { settings } => {
                let settings = settings.map(|given| understand("settings", &given)).transpose()?;
                let events =
                    game.opening(settings.unwrap_or_default(), &self.dice).map_err(Failure::refused)?;
                self.act(store, stamp, &events)
            }
            Change::Act { step: Some(step), .. } if step != game.step() => Err(Failure::stale()),
            Change::Act { seat, command, .. } => {
                let events = game.decide_at(stamp.at, seat, understand("command", &command)?, &self.dice);
                self.act(store, stamp, &events.map_err(Failure::refused)?)
            }
            Change::Relive(Record::Events(events)) => {
                match serde_json::from_str::<Vec<G::Event>>(events.get()) {
                    Ok(events) if events.is_empty() => {
                        Err(Failure::new(Code::BadFile, "Nothing happens in it."))
                    }
                    Ok(events) => self.act(store, stamp, &events),
                    Err(why) => Err(Failure::new(Code::BadFile, why.to_string())),
                }
            }
            Change::Retreat(retreat) => {
                let deadline = game.deadline();
                self.retreat(store, stamp, retreat)?;
                // A clock that was gone back to would have run on meanwhile.
                if self.deadline() == deadline {
                    Ok(())
                } else {
                    self.change(store, stamp, Change::Halt { at: None })
                }
            }
            Change::TimeUp if game.deadline().is_some_and(|deadline| deadline <= stamp.at) => {
                self.act(store, stamp, &game.time_up(stamp.at, &self.dice))
            }
            Change::Halt { at } if game.deadline().is_some() => {
                let acted = self.entry(store, self.last.head)?.at;
                self.act(store, stamp, &game.halt(at.unwrap_or(acted).max(acted)))
            }
            Change::TimeUp | Change::Halt { .. } => Ok(()),
            Change::Relive(Record::Undo(undone)) => self.undo(store, stamp, undone.further),
            Change::Relive(Record::Redo) => self.redo(store, stamp),
            Change::Relive(Record::Rewind { line, .. }) => self.rewind(store, stamp, line),
            Change::Note(Note::Exported) => self.remark(store, stamp, &Record::Exported),
            Change::Note(Note::Seated { seat, host }) => {
                self.remark(store, stamp, &Record::Seated { seat, host })
            }
            Change::Relive(note @ (Record::Exported | Record::Seated { .. })) => {
                self.remark(store, stamp, &note)
            }
        }
    }

    fn view(&self, store: &Store, name: String, seat: Seat, seated: bool) -> Result<BattleView> {
        let can_undo = match seat {
            _ if !Self::may_go_back(seat) => false,
            _ if G::IS_A_HALL => self.last_of(store, seat)?.is_some(),
            Seat::Side(_) if seated => self.last_of(store, seat)?.is_some(),
            _ => self.seen_by(store, seat, self.last.head)? > history::OPENING,
        };
        Ok(BattleView {
            id: self.id,
            line: self.last.line,
            name,
            game: self.kind,
            seat,
            invited: seated,
            step: self.now.game.step(),
            can_undo,
            can_redo: self.last.redo.is_some() && Self::may_go_back(seat),
            asking: None,
            view: raw(&self.now.game.view(seat)),
            log: if G::IS_A_HALL { Vec::new() } else { self.page(store, seat, None)? },
        })
    }

    fn line(&self) -> i64 {
        self.last.line
    }

    fn question_for(&self, store: &Store, seat: Seat, retreat: Retreat) -> Result<Option<by_seat::Question>> {
        Journal::question_for(self, store, seat, retreat)
    }

    fn sides(&self) -> Vec<(String, Colour)> {
        self.now.game.sides()
    }

    fn is_a_hall(&self) -> bool {
        G::IS_A_HALL
    }

    fn teams(&self) -> Vec<TeamCard> {
        self.now.game.teams()
    }

    fn deadline(&self) -> Option<i64> {
        self.now.game.deadline()
    }

    fn report(&self, store: &Store, seat: Seat) -> Result<Option<Report>> {
        Ok(G::report(&self.as_played(store)?, seat))
    }

    fn history(&self, store: &Store) -> Result<Box<dyn Any>> {
        Ok(Box::new(self.as_played(store)?))
    }

    fn log(&self, store: &Store, seat: Seat, before: Option<i64>) -> Result<Vec<LogEntry>> {
        self.page(store, seat, before)
    }

    fn ask(&self, seat: Seat, question: &Value) -> Result<Box<RawValue>> {
        Ok(raw(&self.now.game.ask(seat, understand("question", question)?).map_err(Failure::refused)?))
    }

    fn roster(&self, side: SideId) -> Result<Box<RawValue>> {
        Ok(raw(&self.now.game.roster(side).map_err(Failure::refused)?))
    }

    fn handouts(&self) -> Handouts {
        self.now.game.handouts()
    }

    fn photos(&self) -> Vec<String> {
        self.now.game.photos()
    }

    fn digest(&self) -> String {
        self.now.game.digest()
    }
}

impl<G: Game> Journal<G> {
    fn may_go_back(seat: Seat) -> bool {
        match seat {
            Seat::Shared | Seat::Umpire => true,
            Seat::Side(_) => !G::IS_A_HALL,
            Seat::Screen | Seat::Teams(_) => false,
        }
    }

    /// Every event is vetted, our own too, so that what is saved can always be exported and imported.
    fn act(&mut self, store: &Store, stamp: Stamp, events: &[G::Event]) -> Result<()> {
        let mut game = self.now.game.clone();
        for event in events {
            game.vet(event).map_err(|why| Failure::new(Code::Refused, why))?;
            game.apply(event);
        }
        let (mut entry, mut stamp) = (self.following(), stamp);
        entry.head = entry.seq;
        if self.last.seq > 0 && traits::<G>(events).unseen {
            // No number, time or redo button may betray it.
            (entry.line, stamp.at) = (self.last.line, self.last.at);
        } else {
            entry.redo = None;
        }
        // A hall's redo button is the umpire's alone, and would wipe what the teams have done since.
        if G::IS_A_HALL && events.iter().any(|event| game.describe(event, Seat::Umpire).is_some()) {
            entry.redo = None;
        }
        let unsaved = (self.now.unsaved + 1).min(CHECKPOINT_EVERY) % CHECKPOINT_EVERY;
        if unsaved == 0 {
            store.save_checkpoint(self.id, entry.seq, BUILD, raw(game.state()).get())?;
        }
        self.append(store, stamp, &Record::Events(raw(&events)), entry, Position { game, unsaved })
    }

    fn remark(&mut self, store: &Store, stamp: Stamp, note: &Record) -> Result<()> {
        if self.last.seq == 0 {
            return Err(Failure::new(Code::Refused, "The battle has not begun."));
        }
        self.append(store, stamp, note, self.following(), self.now.clone())
    }

    /// The next entry, if it changed nothing.
    fn following(&self) -> Entry {
        let Entry { seq, head, redo, line, .. } = self.last;
        Entry { seq: seq + 1, before: head, head, redo, line: line + 1, ..Entry::default() }
    }

    fn append(
        &mut self,
        store: &Store,
        stamp: Stamp,
        record: &Record,
        entry: Entry,
        now: Position<G>,
    ) -> Result<()> {
        let progress = now.game.progress();
        let (status, finished) = (progress.status, progress.finished);
        let entry = Entry {
            at: stamp.at,
            record: raw(record).get().to_owned(),
            status,
            finished,
            side: if let Seat::Teams(_) = stamp.seat { Some(A_TEAM) } else { side_of(stamp.seat) },
            ..entry
        };
        store.append(self.id, &entry, stamp.id)?;
        (self.last, self.now) = (entry, now);
        Ok(())
    }

    fn entry(&self, store: &Store, seq: i64) -> Result<Entry> {
        let entry = store.entry(self.id, seq)?.filter(|entry| entry.before < entry.seq);
        entry.ok_or_else(|| Failure::damaged(format!("entry {seq} of the log is missing")))
    }
}

fn side_of(seat: Seat) -> Option<u8> {
    if let Seat::Side(SideId(side)) = seat { Some(side) } else { None }
}

/// An action is unseen only if all of it is.
fn traits<G: Game>(events: &[G::Event]) -> Traits {
    let all = || events.iter().map(G::traits);
    Traits { roll: all().any(|t| t.roll), secret: all().any(|t| t.secret), unseen: all().all(|t| t.unseen) }
}
