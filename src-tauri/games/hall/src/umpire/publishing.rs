//! From the preview to the published turn. It is worked out afresh after each choice, and gets further each time.

use std::sync::Arc;

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::Role;
use adjutant_engine::words;

use super::{Done, Umpire};
use crate::clock::Clock;
use crate::command::Amendment;
use crate::map::Hex;
use crate::refusal::{Refusal, illegal, known};
use crate::resolution::{Resolved, Unanswered};
use crate::state::{Audience, Choice, Phase, Verdict};

const BEFORE_PUBLISHING: &str = "a turn is changed after its orders close and before it is published";

impl Umpire<'_> {
    fn note_amendment(&mut self, amendment: Amendment) {
        let amendments = &mut self.game.state.amendments;
        amendments.retain(|it| !amendment.replaces(it));
        amendments.push(amendment);
    }

    pub(super) fn amend(&mut self, amendment: Amendment) -> Done {
        self.must_be(&[Phase::Control], BEFORE_PUBLISHING).and(self.game.may_amend(&amendment))?;
        if let Amendment::Value { correction } = &amendment {
            self.game.is_in_time(correction)?;
        }
        let text = format!("In the preview: {}", self.game.amendment_in_words(&amendment));
        self.tell(LineKind::Correction, None, Audience::Nobody, text);
        self.note_amendment(amendment);
        Ok(())
    }

    pub(super) fn unamend(&mut self, place: usize) -> Done {
        self.must_be(&[Phase::Control], BEFORE_PUBLISHING)?;
        known("amendment", place, self.game.state.amendments.len())?;
        let amendment = self.game.state.amendments.remove(place);
        let text = format!("Taken out of the preview: {}", self.game.amendment_in_words(&amendment));
        self.tell(LineKind::Correction, None, Audience::Nobody, text);
        Ok(())
    }

    pub(super) fn publish(&mut self) -> Done {
        self.must_be(&[Phase::Control], "there is no resolved turn to publish")?;
        let flow = &mut self.game.state.flow;
        flow.set_aside = Some(flow.clock);
        self.tell_all(LineKind::Note, format!("Turn {} is published.", self.game.state.flow.turn));
        self.carry_on(0);
        Ok(())
    }

    pub(super) fn choose(&mut self, unit: UnitId, hex: Option<Hex>) -> Done {
        self.game.known_unit(unit)?;
        self.game.may_act_as(self.seat, self.game.setup.owner(unit), Role::Operations)?;
        let asked = self.game.state.flow.choice.clone().filter(|choice| choice.unit == unit);
        let choice =
            asked.ok_or(Refusal::NotNow { why: "that choice has been made, or its time ran out" })?;
        if !hex.map_or(choice.follow_up, |hex| choice.hexes.contains(&hex)) {
            return illegal(format!(
                "It can go to {}.",
                words::choice(choice.hexes.iter().map(Hex::to_string))
            ));
        }
        self.settle(&choice, hex);
        Ok(())
    }

    pub(super) fn choose_for_them(&mut self) {
        if let Some(choice) = self.game.state.flow.choice.clone() {
            self.tell_all(
                LineKind::Note,
                format!("{} did not answer in time.", self.game.setup.label(choice.unit)),
            );
            self.settle(&choice, choice.if_unanswered());
        }
    }

    fn settle(&mut self, choice: &Choice, hex: Option<Hex>) {
        self.note_amendment(choice.settled(hex));
        self.carry_on(self.game.state.turns.last().map_or(0, |turn| turn.outcomes.len()));
    }

    fn carry_on(&mut self, told_already: usize) {
        let Resolved { turn, state, choice, .. } = self.game.resolution(Unanswered::Wait);
        for outcome in turn.outcomes.iter().skip(told_already) {
            self.tell(LineKind::Outcome, outcome.side, Audience::All, words::sentence(&outcome.headline));
        }
        let is_held = self.phase() == Phase::Choosing && self.game.state.flow.clock.deadline().is_none();
        let to_choose = Clock::counting(self.game.setup.rules().seconds.choice, self.now);
        let clock = match choice {
            Some(_) if is_held => to_choose.paused(self.now),
            Some(_) => to_choose,
            None => {
                self.game.state = state;
                self.game.state.amendments.clear();
                self.game.state.flow.set_aside.take().unwrap_or(Clock::STOPPED)
            }
        };
        self.enter(if choice.is_some() { Phase::Choosing } else { Phase::Results }, clock);
        let state = &mut self.game.state;
        state.turns.truncate(usize::from(state.flow.turn) - 1);
        state.turns.push(Arc::new(turn));
        state.flow.choice = choice;
        if let Some(verdict) = state.flow.verdict.clone() {
            self.end(verdict);
        }
    }

    pub(super) fn finish(&mut self) -> Done {
        if self.phase() == Phase::Choosing || self.phase() == Phase::Lobby {
            return Err(Refusal::NotNow {
                why: "a game ends after it begins, and not while a turn is being published",
            });
        }
        self.end(self.game.final_verdict(&self.game.state.board));
        Ok(())
    }

    /// Nobody is asked about a retreat or a follow-up: each goes as it does in the preview.
    pub(super) fn publish_and_finish(&mut self) -> Done {
        self.publish()?;
        while let Some(choice) = self.game.state.flow.choice.clone() {
            self.settle(&choice, choice.if_unanswered());
        }
        if self.phase() == Phase::Over { Ok(()) } else { self.finish() }
    }

    fn end(&mut self, verdict: Verdict) {
        self.enter(Phase::Over, Clock::STOPPED);
        self.tell(LineKind::Heading, verdict.winner, Audience::All, &verdict.headline);
        self.game.state.flow.verdict = Some(verdict);
    }
}
