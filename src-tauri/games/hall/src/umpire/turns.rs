//! A turn from its income to its publishing, and its clock.

use std::sync::Arc;

use adjutant_engine::dice::RollKey;
use adjutant_engine::seat::Role;

use super::Umpire;
use crate::bounds::known;
use crate::ids::{CardId, TeamId, UnitId};
use crate::resolution::{Resolved, Unanswered, resolve};
use crate::sentences::{Illegal, Narrator, News, Ruling, Timing, illegal, not_now};
use crate::state::{Audience, Choice, Team, Verdict};
use crate::{Amendment, Bounds, Clock, Hex, Phase, Stock};

const DRAW: u32 = 1;
const RELIABILITY: u32 = 2;
const SECONDS_REOPENED: u16 = 60;
const TIMED: [Phase; 5] = [Phase::Plan, Phase::Orders, Phase::Control, Phase::Choosing, Phase::Results];

impl Umpire<'_> {
    fn enter(&mut self, phase: Phase, clock: Clock) {
        let flow = &mut self.state.flow;
        (flow.phase, flow.clock, flow.step) = (phase, clock, flow.step + 1);
    }

    pub(super) fn next(&mut self) -> Ruling {
        let flow = &self.state.flow;
        match flow.phase {
            Phase::Plan => self.open_orders(self.setup.rules().seconds.orders),
            Phase::Results if flow.is_last_turn() => return self.finish(),
            Phase::Lobby | Phase::Results => self.begin_turn(),
            _ => return not_now(Timing::Unpublished),
        }
        Ok(())
    }

    fn begin_turn(&mut self) {
        self.state.flow.turn += 1;
        self.state.board.mobs.clear();
        self.enter(Phase::Plan, Clock::counting(self.setup.rules().seconds.plan, self.now));
        for team in self.setup.teams() {
            let due = self.setup.team(team).income;
            let cards = (0..due.cards).filter_map(|nth| self.draw(team, nth.into())).collect();
            let income = Stock::default().plus(&Stock { ap: due.ap.into(), ammo: due.ammo.into(), cards });
            let record = &mut self.state.teams[team.index()];
            let (stock, spent) = (record.stock.plus(&income), record.spent.clone());
            *record = Team { stock, spent, income, ..Team::default() };
        }
        self.tell_all(News::TurnBegins(self.state.flow.turn));
    }

    fn key(&self, subject: u16, purpose: u32) -> RollKey {
        RollKey { turn: self.state.flow.turn.into(), subject: subject.into(), purpose, occurrence: 0 }
    }

    /// None if every card is in a hand.
    fn draw(&mut self, team: TeamId, nth: u32) -> Option<CardId> {
        let mut stream = self.dice.stream(self.key(team.0, DRAW), nth);
        let deck = &mut self.state.decks[self.setup.side_of(team).index()];
        if deck.cards.is_empty() {
            deck.cards = std::mem::take(&mut deck.discards);
        }
        let place = stream.below(deck.cards.len() as u32) as usize;
        (place < deck.cards.len()).then(|| deck.cards.remove(place))
    }

    pub(super) fn open_orders(&mut self, seconds: u16) {
        self.enter(Phase::Orders, Clock::counting(seconds, self.now));
        self.tell_all(News::OrdersCloseIn(u32::from(seconds) * 1000));
    }

    pub(super) fn close_orders(&mut self) {
        self.enter(Phase::Control, Clock::counting(self.setup.rules().seconds.control, self.now));
        let face = |unit: UnitId| self.dice.face(self.key(unit.0, RELIABILITY), 0, 6) as u8;
        self.state.faces = self.setup.units().map(face).collect();
        self.tell_all(News::OrdersClosed);
    }

    pub(super) fn resolve(&mut self) -> Ruling {
        self.must_be(&[Phase::Plan, Phase::Orders], Timing::NoOrdersOpen).map(|()| self.close_orders())
    }

    pub(super) fn reopen(&mut self) -> Ruling {
        self.must_be(&[Phase::Control], Timing::CannotReopen)?;
        self.state.amendments.clear();
        self.open_orders(SECONDS_REOPENED);
        Ok(())
    }

    pub(super) fn set_clock(&mut self, clock: Clock, news: fn(u32) -> News<'static>) -> Ruling {
        self.must_be(&TIMED, Timing::NoClock)?;
        self.state.flow.clock = clock;
        self.tell_all(news(clock.left(self.now)));
        Ok(())
    }

    pub(super) fn start_clock(&mut self) -> Ruling {
        let now = self.now;
        if let Some(clock) = self.state.flow.set_aside.as_mut().filter(|it| it.left(now) > 0) {
            *clock = clock.started(now);
        }
        self.set_clock(self.state.flow.clock.started(now), News::ClockStarted)
    }

    pub(super) fn pause_clock(&mut self) -> Ruling {
        self.state.flow = self.state.flow.paused(self.now);
        self.set_clock(self.state.flow.clock, News::ClockPaused)
    }

    pub(super) fn stop_clock(&mut self) {
        self.state.flow.clock = Clock::STOPPED;
        self.tell_all(News::TimeUp);
    }

    /// It takes the place of an earlier one about the same thing.
    fn note_amendment(&mut self, amendment: Amendment) {
        self.state.amendments.retain(|it| it.subject() != amendment.subject());
        self.state.amendments.push(amendment);
    }

    pub(super) fn amend(&mut self, amendment: Amendment) -> Ruling {
        self.must_be(&[Phase::Control], Timing::NoPreview).and(Bounds(self.setup).amendment(&amendment))?;
        if let Amendment::Value { correction } = &amendment {
            correction.suits_turn(self.state.flow.turn)?;
        }
        self.tell(None, Audience::Nobody, News::Amended(&amendment));
        self.note_amendment(amendment);
        Ok(())
    }

    pub(super) fn unamend(&mut self, place: usize) -> Ruling {
        self.must_be(&[Phase::Control], Timing::NoPreview)?;
        known("amendment", place, self.state.amendments.len())?;
        let amendment = self.state.amendments.remove(place);
        self.tell(None, Audience::Nobody, News::Unamended(&amendment));
        Ok(())
    }

    pub(super) fn publish(&mut self) -> Ruling {
        self.must_be(&[Phase::Control], Timing::NothingToPublish)?;
        self.state.flow.set_aside = Some(self.state.flow.clock);
        self.tell_all(News::Published(self.state.flow.turn));
        self.carry_on(0);
        Ok(())
    }

    pub(super) fn choose(&mut self, unit: UnitId, hex: Option<Hex>) -> Ruling {
        Bounds(self.setup).units([unit])?;
        self.access.may_act_as(self.setup.owner(unit), Role::Operations)?;
        let asked = self.state.flow.choice.clone().filter(|choice| choice.unit == unit);
        let Some(choice) = asked else { return not_now(Timing::NoChoice) };
        if !choice.options().contains(&hex) {
            return illegal(Illegal::NotAmong { open: choice.hexes });
        }
        self.settle(&choice, hex);
        Ok(())
    }

    pub(super) fn choose_for_them(&mut self) {
        if let Some(choice) = self.state.flow.choice.clone() {
            self.tell_all(News::NoAnswer(choice.unit));
            self.settle(&choice, choice.if_unanswered());
        }
    }

    fn settle(&mut self, choice: &Choice, hex: Option<Hex>) {
        self.note_amendment(choice.settled(hex));
        self.carry_on(self.state.turns.last().map_or(0, |turn| turn.outcomes.len()));
    }

    /// Resolves the turn again from its start, as far as the next choice that nobody has made.
    fn carry_on(&mut self, told_already: usize) {
        let Resolved { turn, state, choice, .. } = resolve(self.setup, &self.state, Unanswered::Wait);
        for outcome in turn.outcomes.iter().skip(told_already) {
            self.tell(outcome.side, Audience::All, News::Outcome(outcome));
        }
        let is_held = self.phase() == Phase::Choosing && self.state.flow.clock.deadline().is_none();
        let to_choose = Clock::counting(self.setup.rules().seconds.choice, self.now);
        let clock = match choice {
            Some(_) if is_held => to_choose.paused(self.now),
            Some(_) => to_choose,
            None => {
                self.state = state;
                self.state.amendments.clear();
                self.state.flow.set_aside.take().unwrap_or(Clock::STOPPED)
            }
        };
        self.enter(if choice.is_some() { Phase::Choosing } else { Phase::Results }, clock);
        let state = &mut self.state;
        state.turns.truncate(usize::from(state.flow.turn) - 1);
        state.turns.push(Arc::new(turn));
        state.flow.choice = choice;
        if let Some(verdict) = state.flow.verdict.clone() {
            self.end(verdict);
        }
    }

    pub(super) fn finish(&mut self) -> Ruling {
        if matches!(self.phase(), Phase::Lobby | Phase::Choosing) {
            return not_now(Timing::CannotEnd);
        }
        self.end(Narrator { setup: self.setup, state: &self.state }.verdict(&self.state.board));
        Ok(())
    }

    /// Nobody is asked about a retreat or a follow-up: each goes as it does in the preview.
    pub(super) fn publish_and_finish(&mut self) -> Ruling {
        self.publish()?;
        while let Some(choice) = self.state.flow.choice.clone() {
            self.settle(&choice, choice.if_unanswered());
        }
        if self.phase() == Phase::Over { Ok(()) } else { self.finish() }
    }

    fn end(&mut self, verdict: Verdict) {
        self.enter(Phase::Over, Clock::STOPPED);
        self.tell(verdict.winner, Audience::All, News::Verdict(&verdict));
        self.state.flow.verdict = Some(verdict);
    }
}
