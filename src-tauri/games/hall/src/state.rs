//! Everything that changes in a game. Events carry these records whole, so they are a stored format.

use std::sync::Arc;

use adjutant_engine::ids::{CardId, TeamId, UnitId};
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::Board;
use crate::clock::Clock;
use crate::command::Amendment;
use crate::map::Hex;
use crate::order::Order;
use crate::setup::{SIDES, Setup};
use crate::stock::Stock;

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
    /// What has been published of each. Shared, because every command copies the state.
    pub turns: Vec<Arc<Turn>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Flow {
    pub turn: u8,
    pub last_turn: u8,
    pub phase: Phase,
    pub step: u32,
    pub clock: Clock,
    /// The rest of the turn waits for it.
    pub choice: Option<Choice>,
    /// The third timer, while a choice has the clock.
    pub set_aside: Option<Clock>,
    pub verdict: Option<Verdict>,
}

impl Flow {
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
    /// Or else it is a retreat.
    pub follow_up: bool,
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
    /// By slot.
    pub orders: Vec<Order>,
    pub locked: bool,
    /// This turn's, from each team in their order.
    pub received: Vec<(TeamId, Stock)>,
    pub asks: Vec<(TeamId, Stock)>,
    pub income: Stock,
    pub sighting: Option<Sighting>,
    /// In the whole game.
    pub spent: Stock,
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

/// An order as Control took it.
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
    /// Just after it.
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
    /// And its superiors.
    Team(TeamId),
    Nobody,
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
            board: Board::new(setup),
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

/// What a list of one team's dealings holds for another.
pub fn with_team(dealings: &[(TeamId, Stock)], team: TeamId) -> Stock {
    dealings.iter().find(|(it, _)| *it == team).map(|(_, stock)| stock.clone()).unwrap_or_default()
}

pub fn set_with_team(dealings: &mut Vec<(TeamId, Stock)>, team: TeamId, stock: Stock) {
    dealings.retain(|(it, _)| *it != team);
    if !stock.is_empty() {
        dealings.insert(dealings.partition_point(|(it, _)| *it < team), (team, stock));
    }
}
