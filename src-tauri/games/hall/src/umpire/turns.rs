//! The turn's phases, their clock, and the income that opens each turn.

use adjutant_engine::dice::RollKey;
use adjutant_engine::ids::{CardId, TeamId, UnitId};
use adjutant_engine::log::LineKind;

use super::{Done, Umpire};
use crate::clock::Clock;
use crate::refusal::Refusal;
use crate::state::{Phase, Team};
use crate::stock::Stock;

const DRAW: u32 = 1;
const RELIABILITY: u32 = 2;
const SECONDS_REOPENED: u16 = 60;
const TIMED: [Phase; 5] = [Phase::Plan, Phase::Orders, Phase::Control, Phase::Choosing, Phase::Results];

fn minutes(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Umpire<'_> {
    pub(super) fn enter(&mut self, phase: Phase, clock: Clock) {
        let flow = &mut self.game.state.flow;
        (flow.phase, flow.clock, flow.step) = (phase, clock, flow.step + 1);
    }

    pub(super) fn next(&mut self) -> Done {
        let flow = &self.game.state.flow;
        match flow.phase {
            Phase::Plan => self.open_orders(self.game.setup.rules().seconds.orders),
            Phase::Results if flow.turn >= flow.last_turn => return self.finish(),
            Phase::Lobby | Phase::Results => self.begin_turn(),
            _ => return Err(Refusal::NotNow { why: "this turn has yet to be published" }),
        }
        Ok(())
    }

    fn begin_turn(&mut self) {
        self.game.state.flow.turn += 1;
        self.game.state.board.mobs.clear();
        self.enter(Phase::Plan, Clock::counting(self.game.setup.rules().seconds.plan, self.now));
        for team in self.game.setup.teams() {
            let due = self.game.setup.team(team).income;
            let cards = (0..due.cards).filter_map(|nth| self.draw(team, nth.into())).collect();
            let income = Stock::default().plus(&Stock { ap: due.ap.into(), ammo: due.ammo.into(), cards });
            let record = &mut self.game.state.teams[team.index()];
            *record = Team {
                stock: record.stock.plus(&income),
                spent: record.spent.clone(),
                income,
                ..Team::default()
            };
        }
        self.tell_all(LineKind::Heading, format!("Turn {}", self.game.state.flow.turn));
    }

    fn key(&self, subject: u16, purpose: u32) -> RollKey {
        RollKey { turn: self.game.state.flow.turn.into(), subject: subject.into(), purpose, occurrence: 0 }
    }

    /// None if every card is in a hand.
    fn draw(&mut self, team: TeamId, nth: u32) -> Option<CardId> {
        let mut stream = self.dice.stream(self.key(team.0, DRAW), nth);
        let deck = &mut self.game.state.decks[self.game.setup.side_of(team).index()];
        if deck.cards.is_empty() {
            deck.cards = std::mem::take(&mut deck.discards);
        }
        let place = stream.below(deck.cards.len() as u32) as usize;
        (place < deck.cards.len()).then(|| deck.cards.remove(place))
    }

    pub(super) fn open_orders(&mut self, seconds: u16) {
        self.enter(Phase::Orders, Clock::counting(seconds, self.now));
        self.tell_all(LineKind::Note, format!("Orders close in {}.", minutes(u32::from(seconds) * 1000)));
    }

    pub(super) fn close_orders(&mut self) {
        self.enter(Phase::Control, Clock::counting(self.game.setup.rules().seconds.control, self.now));
        let face = |unit: UnitId| self.dice.face(self.key(unit.0, RELIABILITY), 0, 6) as u8;
        self.game.state.faces = self.game.setup.units().map(face).collect();
        self.tell_all(LineKind::Note, "Orders are closed.");
    }

    pub(super) fn resolve(&mut self) -> Done {
        self.must_be(&[Phase::Plan, Phase::Orders], "no orders are open").map(|()| self.close_orders())
    }

    pub(super) fn reopen(&mut self) -> Done {
        self.must_be(
            &[Phase::Control],
            "orders can be reopened only between their close and the publishing",
        )?;
        self.game.state.amendments.clear();
        self.open_orders(SECONDS_REOPENED);
        Ok(())
    }

    fn set_clock(&mut self, clock: Clock, is: &str) -> Done {
        self.must_be(&TIMED, "there is no clock until the first turn")?;
        self.game.state.flow.clock = clock;
        self.tell_all(LineKind::Note, format!("The clock is {is} {}.", minutes(clock.left(self.now))));
        Ok(())
    }

    pub(super) fn start_clock(&mut self) -> Done {
        let now = self.now;
        if let Some(clock) = self.game.state.flow.set_aside.as_mut().filter(|it| it.left(now) > 0) {
            *clock = clock.started(now);
        }
        self.set_clock(self.game.state.flow.clock.started(now), "started at")
    }

    pub(super) fn pause_clock(&mut self) -> Done {
        self.game.state.flow = self.game.state.flow.paused(self.now);
        self.set_clock(self.game.state.flow.clock, "paused at")
    }

    pub(super) fn extend_clock(&mut self, seconds: i16) -> Done {
        self.set_clock(self.game.state.flow.clock.extended(seconds, self.now), "set to")
    }

    pub(super) fn stop_clock(&mut self) {
        self.game.state.flow.clock = Clock::STOPPED;
        self.tell_all(LineKind::Note, "The turn’s time is up.");
    }
}
