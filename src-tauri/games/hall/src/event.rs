//! What an action did: the lines that were told, and the records that changed. A replay works nothing out.

use std::sync::Arc;

use adjutant_engine::game::Traits;
use adjutant_engine::log::LineKind;
use serde::{Deserialize, Serialize};

use crate::ids::{SideId, TeamId};
use crate::state::{Announcement, Audience, Deck, Flow, Team, Turn};
use crate::{Amendment, Board, State};

/// These are stored: add to them, and never change what one means.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Told {
        kind: LineKind,
        side: Option<SideId>,
        text: String,
        to: Audience,
    },
    Flow(Flow),
    Board(Board),
    Team(TeamId, Box<Team>),
    Decks([Deck; 2]),
    Rolled(Vec<u8>),
    Amendments(Vec<Amendment>),
    Announced(Announcement),
    /// An announcement, by its place among all of them.
    TakenDown(usize),
    /// By its place, from 0. It replaces what was published of that turn before.
    Published(usize, Arc<Turn>),
}

impl Event {
    pub fn between(before: &State, after: &State) -> Vec<Event> {
        let mut events = Vec::new();
        events.extend((before.flow != after.flow).then(|| Event::Flow(after.flow.clone())));
        events.extend((before.board != after.board).then(|| Event::Board(after.board.clone())));
        for ((old, new), id) in before.teams.iter().zip(&after.teams).zip(0..) {
            events.extend((old != new).then(|| Event::Team(TeamId(id), Box::new(new.clone()))));
        }
        events.extend((before.decks != after.decks).then(|| Event::Decks(after.decks.clone())));
        events.extend((before.faces != after.faces).then(|| Event::Rolled(after.faces.clone())));
        let is_amended = before.amendments != after.amendments;
        events.extend(is_amended.then(|| Event::Amendments(after.amendments.clone())));
        let announced = &after.announcements[before.announcements.len()..];
        events.extend(announced.iter().cloned().map(Event::Announced));
        for (place, (old, new)) in before.announcements.iter().zip(&after.announcements).enumerate() {
            events.extend((old.taken_down != new.taken_down).then_some(Event::TakenDown(place)));
        }
        for (place, turn) in after.turns.iter().enumerate() {
            if !before.turns.get(place).is_some_and(|old| Arc::ptr_eq(old, turn)) {
                events.push(Event::Published(place, turn.clone()));
            }
        }
        events
    }

    pub fn apply_to(&self, state: &mut State) {
        match self {
            Event::Told { .. } => {}
            Event::Flow(flow) => state.flow = flow.clone(),
            Event::Board(board) => state.board = board.clone(),
            Event::Team(id, team) => state.teams[id.index()] = (**team).clone(),
            Event::Decks(decks) => state.decks = decks.clone(),
            Event::Rolled(faces) => state.faces = faces.clone(),
            Event::Amendments(amendments) => state.amendments = amendments.clone(),
            Event::Announced(announcement) => state.announcements.push(announcement.clone()),
            Event::TakenDown(place) => state.announcements[*place].taken_down = true,
            Event::Published(place, turn) => {
                state.turns.truncate(*place);
                state.turns.push(turn.clone());
            }
        }
    }

    /// An action takes a line of the log only if something of it is told to all.
    pub fn traits(&self) -> Traits {
        Traits {
            roll: matches!(self, Event::Rolled(_)),
            secret: matches!(self, Event::Published(..) | Event::Decks(_)),
            unseen: !matches!(self, Event::Told { to: Audience::All, .. }),
        }
    }
}
