//! One battle, kept in step with its stored log. This is written once, for every game.

mod by_seat;
mod change;
mod history;
mod logged;
mod pages;
mod record;

use std::any::Any;

use adjutant_rules::dice::Dice;
use adjutant_rules::game::{Game, TeamCard};
use adjutant_rules::games::{GameKind, WithGame};
use adjutant_rules::handouts::Handouts;
use adjutant_rules::report::Report;
use adjutant_rules::scenario::{Colour, Faults};
use adjutant_rules::seat::{Seat, SideId};
use adjutant_store::{Entry, Store, StoredBattle};
use serde_json::Value;
use serde_json::value::RawValue;

pub(crate) use change::{Change, Note, Stamp};
pub(crate) use history::Retreat;
use logged::Recent;
pub(crate) use record::Record;

use crate::battles::{missing, parse_seed};
use crate::{BattleView, Code, Failure, LogEntry, Result, raw, understand};

const BUILD: &str = env!("RULES_BUILD");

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

struct Journal<G: Game> {
    id: i64,
    kind: GameKind,
    dice: Dice,
    /// Before any event.
    table: G,
    now: Position<G>,
    last: Entry,
    recent: Recent<G>,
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
            Ok(Box::new(Journal {
                id,
                kind,
                dice,
                table,
                now,
                last: Entry::default(),
                recent: Recent::default(),
            }))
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
        if let Some(seq) = store.last_seq(self.id)?.filter(|&seq| seq != self.last.seq) {
            // Some of them may have been rolled back.
            self.recent = Recent::default();
            let last = self.logged(store, seq)?.entry.clone();
            self.now = self.position_at(store, last.head)?;
            self.last = last;
        }
        Ok(())
    }

    fn change(&mut self, store: &Store, stamp: Stamp, change: Change) -> Result<()> {
        self.carry_out(store, stamp, change)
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
            view: G::on_the_wire(self.now.game.view(seat)),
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
}

fn side_of(seat: Seat) -> Option<u8> {
    if let Seat::Side(SideId(side)) = seat { Some(side) } else { None }
}
