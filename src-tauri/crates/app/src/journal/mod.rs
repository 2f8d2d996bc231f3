//! One battle, kept in step with its stored log. This is written once, for every game.

mod by_seat;
mod change;
mod history;
mod logged;
mod pages;
mod record;

use std::any::Any;
use std::collections::BTreeSet;

use adjutant_engine::dice::Dice;
use adjutant_engine::game::{Game, GameKind, NoForces, TeamCard};
use adjutant_engine::handouts::Handouts;
use adjutant_engine::report::Report;
use adjutant_engine::scenario::{Colour, Faults};
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::seating::Undo;
use adjutant_store::{Entry, Store};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::{BattleView, Failure, LogEntry, Result, raw, understand};
use logged::Recent;

pub(crate) use change::{Change, Stamp};
pub(crate) use history::Retreat;
pub(crate) use record::Record;

const BUILD: &str = env!("RULES_BUILD");

/// A `Journal` with its game hidden.
pub(crate) trait OpenBattle: Send {
    fn game(&self) -> GameKind;
    fn catch_up(&mut self, store: &Store) -> Result<()>;
    fn change(&mut self, store: &Store, stamp: Stamp, change: Change) -> Result<()>;
    fn view(&self, store: &Store, name: String, seat: Seat, seated: bool) -> Result<BattleView>;
    /// The last that every seat sees.
    fn line(&self) -> i64;
    /// Of the last entry, whoever sees it.
    fn seq(&self) -> i64;
    fn touched_since(&self, store: &Store, seq: i64, seats: BTreeSet<Seat>) -> Result<BTreeSet<Seat>>;
    fn question_for(&self, store: &Store, seat: Seat, retreat: Retreat) -> Result<Option<by_seat::Question>>;
    fn sides(&self) -> Vec<(String, Colour)>;
    fn teams(&self) -> Vec<TeamCard>;
    fn deadline(&self) -> Option<i64>;
    fn is_coached(&self) -> bool;
    fn report(&self, store: &Store, seat: Seat) -> Result<Option<Report>>;
    /// Its game's `History`.
    fn history(&self, store: &Store) -> Result<Box<dyn Any>>;
    fn log(&self, store: &Store, seat: Seat, before: Option<i64>) -> Result<Vec<LogEntry>>;
    fn ask(&self, seat: Seat, question: &Value) -> Result<Box<RawValue>>;
    fn roster(&self, side: SideId) -> Result<Box<RawValue>>;
    fn handouts(&self) -> Handouts;
    fn photos(&self, seat: Seat) -> Vec<String>;
    fn digest(&self) -> String;
}

struct Journal<G: Game> {
    id: i64,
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

pub(crate) fn set_up<G: Game>(
    id: i64,
    seed: u64,
    scenario: &Value,
) -> std::result::Result<Box<dyn OpenBattle>, Faults> {
    let table = G::set_up(scenario)?;
    let now = Position { game: table.clone(), unsaved: 0 };
    Ok(Box::new(Journal {
        id,
        dice: Dice::new(seed),
        table,
        now,
        last: Entry::default(),
        recent: Recent::default(),
    }))
}

impl<G: Game> OpenBattle for Journal<G> {
    fn game(&self) -> GameKind {
        GameKind::of::<G>()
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
            _ if !G::SEATING.may_go_back(seat) => false,
            _ if G::SEATING.undo == Undo::UmpireOnly => self.last_of(store, seat)?.is_some(),
            Seat::Side(_) if seated => self.last_of(store, seat)?.is_some(),
            _ => self.seen_by(store, seat, self.last.head)? > history::OPENING,
        };
        Ok(BattleView {
            id: self.id,
            line: self.last.line,
            name,
            game: G::ID,
            seat,
            invited: seated,
            step: self.now.game.step(),
            can_undo,
            undo_hides: can_undo && self.undo_hides(store, if seated { seat } else { Seat::Shared })?,
            can_redo: self.last.redo.is_some() && G::SEATING.may_go_back(seat),
            asking: None,
            view: raw(&self.now.game.view(seat)),
            log: if G::SEATING.log_in_views { self.page(store, seat, None)? } else { Vec::new() },
        })
    }

    fn line(&self) -> i64 {
        self.last.line
    }

    fn seq(&self) -> i64 {
        self.last.seq
    }

    fn touched_since(&self, store: &Store, seq: i64, seats: BTreeSet<Seat>) -> Result<BTreeSet<Seat>> {
        Journal::touched_since(self, store, seq, seats)
    }

    fn question_for(&self, store: &Store, seat: Seat, retreat: Retreat) -> Result<Option<by_seat::Question>> {
        Journal::question_for(self, store, seat, retreat)
    }

    fn sides(&self) -> Vec<(String, Colour)> {
        self.now.game.sides()
    }

    fn teams(&self) -> Vec<TeamCard> {
        self.now.game.teams()
    }

    fn deadline(&self) -> Option<i64> {
        self.now.game.deadline()
    }

    fn is_coached(&self) -> bool {
        self.now.game.is_coached()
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
        Ok(raw(&self.now.game.ask(seat, understand("question", question)?).map_err(Failure::by_rule)?))
    }

    fn roster(&self, side: SideId) -> Result<Box<RawValue>> {
        let roster = self.now.game.roster(side).ok_or_else(|| Failure::by_rule(NoForces {}))?;
        Ok(raw(&roster.map_err(Failure::by_rule)?))
    }

    fn handouts(&self) -> Handouts {
        self.now.game.handouts()
    }

    fn photos(&self, seat: Seat) -> Vec<String> {
        self.now.game.photos(seat)
    }

    fn digest(&self) -> String {
        self.now.game.digest()
    }
}

fn side_of(seat: Seat) -> Option<u8> {
    if let Seat::Side(SideId(side)) = seat { Some(side) } else { None }
}
