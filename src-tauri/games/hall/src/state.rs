//! Everything that changes in a game. Events carry these records whole, so they are a stored format.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ids::{CardId, SIDES, SideId, TeamId, UnitId};
use crate::stock::Dealings;
use crate::{Amendment, Board, Clock, Command, Hex, Order, Setup, Stock};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub flow: Flow,
    /// As the turn began, until the whole of it is published.
    pub board: Board,
    pub teams: Vec<Team>,
    pub decks: [Deck; 2],
    /// Each unit's die for reliability. They are rolled as the orders close, so that a preview is what is published.
    pub faces: Vec<u8>,
    /// The umpire's, and the owners' choices once they are made.
    pub amendments: Vec<Amendment>,
    pub announcements: Vec<Announcement>,
    /// The published part of each turn. They are shared, because every command copies the state.
    pub turns: Vec<Arc<Turn>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Flow {
    pub turn: u8,
    pub last_turn: u8,
    pub phase: Phase,
    pub step: u32,
    pub clock: Clock,
    /// A retreat or a follow-up that the rest of the turn is waiting for.
    pub choice: Option<Choice>,
    /// The umpire's own timer, kept here while the clock counts down for a choice.
    pub set_aside: Option<Clock>,
    pub verdict: Option<Verdict>,
}

impl Flow {
    /// The umpire's command that moves the game on.
    pub fn next_command(&self) -> Option<Command> {
        match self.phase {
            Phase::Lobby | Phase::Plan | Phase::Results => Some(Command::Next),
            Phase::Orders => Some(Command::Resolve),
            Phase::Control => Some(Command::Publish),
            Phase::Choosing | Phase::Over => None,
        }
    }

    pub fn is_last_turn(&self) -> bool {
        self.turn >= self.last_turn
    }

    pub fn paused(&self, now: i64) -> Flow {
        let set_aside = self.set_aside.map(|clock| clock.paused(now));
        Flow { clock: self.clock.paused(now), set_aside, ..self.clone() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HallPhase")]
pub enum Phase {
    Lobby,
    Plan,
    Orders,
    /// Orders are closed, and the umpire has the preview.
    Control,
    /// The turn is being published, and waits for a retreat or a follow-up.
    Choosing,
    Results,
    Over,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub unit: UnitId,
    pub hexes: Vec<Hex>,
    /// If not, it is a retreat.
    pub follow_up: bool,
}

impl Choice {
    /// None is to stay put.
    pub fn options(&self) -> Vec<Option<Hex>> {
        self.hexes.iter().copied().map(Some).chain(self.follow_up.then_some(None)).collect()
    }

    pub fn if_unanswered(&self) -> Option<Hex> {
        self.hexes.first().copied().filter(|_| !self.follow_up)
    }

    pub fn settled(&self, hex: Option<Hex>) -> Amendment {
        match hex {
            Some(hex) if !self.follow_up => Amendment::Retreat { unit: self.unit, hex },
            _ => Amendment::FollowUp { unit: self.unit, follows: hex.is_some() },
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "HallVerdict")]
pub struct Verdict {
    pub winner: Option<SideId>,
    pub headline: String,
    pub why: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Team {
    pub stock: Stock,
    /// Sorted by their slots.
    pub orders: Vec<Order>,
    pub locked: bool,
    /// In this turn.
    pub received: Dealings,
    pub asks: Dealings,
    pub income: Stock,
    pub sighting: Option<Sighting>,
    /// In the whole game.
    pub spent: Stock,
}

impl Team {
    pub fn spend(&mut self, cost: &Stock) {
        (self.stock, self.spent) = (self.stock.less(cost), self.spent.plus(cost));
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Sighting {
    pub unit: UnitId,
    pub strength: u8,
    pub stock: Stock,
}

/// Both are sorted. A draw is at random, so there is no order to keep secret.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    pub cards: Vec<CardId>,
    pub discards: Vec<CardId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Announcement {
    pub turn: u8,
    pub text: String,
    /// Only this side is told.
    pub side: Option<SideId>,
    #[serde(default)]
    pub taken_down: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub start: Board,
    pub orders: Vec<Given>,
    pub outcomes: Vec<Outcome>,
    /// What each team had left.
    pub stocks: Vec<Stock>,
}

/// An order as it stood when the orders closed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "HallGiven")]
pub struct Given {
    pub team: TeamId,
    pub text: String,
    /// Why it was not taken.
    pub rejected: Option<String>,
    /// A defence, a reconnaissance or an order that was not taken stays with its team until the debrief.
    pub private: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub kind: OutcomeKind,
    pub side: Option<SideId>,
    pub headline: String,
    pub notes: Vec<Note>,
    pub arrows: Vec<Arrow>,
    /// As this outcome left it.
    pub board: Board,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OutcomeKind {
    Card,
    Fires,
    Combat,
    Move,
    Recovery,
    Politics,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    pub to: Audience,
}

/// Who is told, beside the umpire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    All,
    Side(SideId),
    /// The team's superiors hear it too.
    Team(TeamId),
    Nobody,
}

impl Audience {
    pub fn of(side: Option<SideId>) -> Audience {
        side.map_or(Audience::All, Audience::Side)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Arrow {
    /// None is from off the map.
    pub from: Option<Hex>,
    pub to: Hex,
    pub side: SideId,
    pub hostile: bool,
    /// The counters at its ends. A hex can hold several, and one that is afloat is in none.
    #[serde(default)]
    pub unit: Option<UnitId>,
    #[serde(default)]
    pub target: Option<UnitId>,
}

impl State {
    pub fn new(setup: &Setup) -> State {
        let deck = |side: SideId| {
            let copies = |card| vec![card; setup.card(card).copies[side.index()].into()];
            Deck { cards: setup.cards().flat_map(copies).collect(), discards: Vec::new() }
        };
        State {
            flow: Flow {
                turn: 0,
                last_turn: setup.rules().turns,
                phase: Phase::Lobby,
                step: 0,
                clock: Clock::STOPPED,
                choice: None,
                set_aside: None,
                verdict: None,
            },
            board: setup.board.clone(),
            teams: setup.teams().map(|_| Team::default()).collect(),
            decks: SIDES.map(deck),
            faces: vec![1; setup.units().count()],
            amendments: Vec::new(),
            announcements: Vec::new(),
            turns: Vec::new(),
        }
    }

    pub fn team(&self, team: TeamId) -> &Team {
        &self.teams[team.index()]
    }

    /// With as much of the turn as has been published.
    pub fn shown_board(&self) -> &Board {
        let published = self.turns.last().filter(|_| self.flow.phase == Phase::Choosing);
        published.and_then(|turn| turn.outcomes.last()).map_or(&self.board, |outcome| &outcome.board)
    }
}
