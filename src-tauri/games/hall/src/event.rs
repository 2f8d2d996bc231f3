//! What an action did: the lines that were told, and the records that changed. A replay works nothing out.

use std::sync::Arc;

use adjutant_engine::game::Traits;
use adjutant_engine::ids::TeamId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};

use crate::Hall;
use crate::board::Board;
use crate::clock::{self, Clock};
use crate::command::Amendment;
use crate::refusal::{Refusal, known, within};
use crate::spec::MOST_TURNS;
use crate::state::{Announcement, Audience, Deck, Flow, Phase, State, Team, Turn};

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
        events.extend(
            (before.amendments != after.amendments).then(|| Event::Amendments(after.amendments.clone())),
        );
        events
            .extend(after.announcements[before.announcements.len()..].iter().cloned().map(Event::Announced));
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

impl Hall {
    pub(crate) fn vet_event(&self, event: &Event) -> Result<(), Refusal> {
        match event {
            Event::Told { side, to, .. } => self.vet_sides(*side).and(self.vet_audience(*to)),
            Event::Flow(flow) => self.vet_flow(flow),
            Event::Board(board) => self.vet_board(board),
            Event::Team(id, team) => self.known_team(*id).and(self.vet_team(team)),
            Event::Decks(decks) => decks
                .iter()
                .try_for_each(|it| self.known_cards(&it.cards).and(self.known_cards(&it.discards))),
            Event::Rolled(faces) => {
                within("The number of dice", faces.len(), self.state.faces.len(), self.state.faces.len())
            }
            Event::Amendments(amendments) => amendments.iter().try_for_each(|it| self.may_amend(it)),
            Event::Announced(announcement) => self.vet_sides(announcement.side),
            Event::TakenDown(place) => known("announcement", *place, self.state.announcements.len()),
            Event::Published(place, turn) => {
                known("turn", *place, (self.state.turns.len() + 1).min(MOST_TURNS.into()))
                    .and(self.vet_turn(turn))
            }
        }
    }

    fn vet_sides(&self, sides: impl IntoIterator<Item = SideId>) -> Result<(), Refusal> {
        sides.into_iter().try_for_each(|side| known("side", side.index(), 2))
    }

    fn vet_audience(&self, audience: Audience) -> Result<(), Refusal> {
        match audience {
            Audience::Side(side) => self.vet_sides([side]),
            Audience::Team(team) => self.known_team(team),
            Audience::All | Audience::Nobody => Ok(()),
        }
    }

    fn vet_flow(&self, flow: &Flow) -> Result<(), Refusal> {
        within("The turn", flow.turn, usize::from(flow.phase != Phase::Lobby), MOST_TURNS)?;
        within("The last turn", flow.last_turn, 1, MOST_TURNS)?;
        within("The step", flow.step as usize, 0, u32::MAX as usize / 2)?;
        if let Clock::Paused { left } = flow.clock {
            within("The time left", left as usize, 0, clock::LONGEST as usize)?;
        }
        let choices = usize::from(flow.phase == Phase::Choosing);
        within("The number of choices", flow.choice.iter().count(), choices, choices)?;
        flow.choice.iter().try_for_each(|choice| self.known_unit(choice.unit))?;
        self.vet_sides(flow.verdict.iter().filter_map(|verdict| verdict.winner))
    }

    fn vet_board(&self, board: &Board) -> Result<(), Refusal> {
        let (units, sites) = (self.state.board.units.len(), self.state.board.sites.len());
        within("The number of units", board.units.len(), units, units)?;
        within("The number of sites", board.sites.len(), sites, sites)?;
        self.vet_sides(
            board.sites.iter().filter_map(|site| site.holder).chain(board.mobs.iter().map(|mob| mob.1)),
        )
    }

    fn vet_team(&self, team: &Team) -> Result<(), Refusal> {
        for (other, stock) in team.received.iter().chain(&team.asks) {
            self.known_team(*other).and(self.known_cards(&stock.cards))?;
        }
        if let Some(seen) = &team.sighting {
            self.known_unit(seen.unit).and(self.known_cards(&seen.stock.cards))?;
        }
        [&team.stock, &team.income, &team.spent]
            .iter()
            .try_for_each(|stock| self.known_cards(&stock.cards))?;
        team.orders.iter().try_for_each(|order| self.known_order(order))
    }

    fn vet_turn(&self, turn: &Turn) -> Result<(), Refusal> {
        let teams = self.state.teams.len();
        within("The number of stocks", turn.stocks.len(), teams, teams).and(self.vet_board(&turn.start))?;
        turn.stocks.iter().try_for_each(|stock| self.known_cards(&stock.cards))?;
        turn.orders.iter().try_for_each(|given| self.known_team(given.team))?;
        turn.outcomes.iter().try_for_each(|outcome| {
            self.vet_sides(outcome.arrows.iter().map(|arrow| arrow.side).chain(outcome.side))?;
            let mut ends = outcome.arrows.iter().flat_map(|arrow| [arrow.unit, arrow.target]).flatten();
            ends.try_for_each(|unit| self.known_unit(unit))?;
            outcome.notes.iter().try_for_each(|note| self.vet_audience(note.to))?;
            self.vet_board(&outcome.board)
        })
    }
}
