//! Cards, turns, rounds and the end of the battle.

use adjutant_engine::seat::SideId;

use crate::event::Event;
use crate::spec::DrawMode;
use crate::state::{Ending, Outcome};
use crate::umpire::{Ruling, Umpire};
use crate::{Firefight, Refusal};

impl Umpire<'_> {
    pub(crate) fn start_battle(&mut self) {
        self.emit(Event::RoundStarted { round: 1 });
        self.pass_turn_to(0);
    }

    pub(crate) fn play_card(&mut self, card: u32) -> Ruling {
        let side = self.game.state.active;
        self.game.may_play_card(card)?;
        self.seated_for(side)?;
        self.emit(Event::CardPlayed { side, card });
        self.recount_if_due(side);
        self.spring_ambushes_on(side);
        Ok(())
    }

    pub(crate) fn end_turn(&mut self) -> Ruling {
        let side = self.game.state.active;
        self.game.may_end_turn()?;
        self.seated_for(side)?;
        self.emit(Event::TurnEnded { side });
        self.pass_turn_to(side.index() + 1);
        Ok(())
    }

    /// Goes on until a side can play or the battle ends. A side that is out still has its turn begun,
    /// because its clocks run and reserves may arrive.
    fn pass_turn_to(&mut self, mut next: usize) {
        loop {
            if next == self.game.setup.sides.len() {
                self.end_round();
                if self.game.state.outcome.is_some() {
                    return;
                }
                next = 0;
            }
            let side = SideId(next as u8);
            next += 1;
            let beaten = self.game.side(side).beaten;
            if !beaten {
                self.emit(Event::TurnStarted { side });
            }
            self.run_clocks(side);
            if !beaten {
                self.run_scenario_events();
            }
            if self.game.side_in_play(side) {
                return;
            }
        }
    }

    fn end_round(&mut self) {
        for side in self.game.setup.side_ids() {
            if self.game.at_break_point(side) {
                self.emit(Event::SideBroke { side });
            }
        }
        self.end_or_start_a_round();
    }

    fn end_or_start_a_round(&mut self) {
        let round = self.game.state.round;
        if self.game.contenders().len() <= 1 {
            self.end(Ending::BreakPoint);
        } else if round >= self.game.state.last_round {
            self.end(Ending::LastRound);
        } else {
            self.emit(Event::RoundStarted { round: round + 1 });
        }
    }

    /// Objectives are often ticked only after the last turn, and a correction can undo what ended the battle.
    pub(crate) fn review_result(&mut self) {
        let Some(Outcome { winners, ending }) = self.game.state.outcome.clone() else { return };
        let is_contested = self.game.contenders().len() > 1;
        let has_time = self.game.state.round < self.game.state.last_round;
        match ending {
            Ending::Concession if is_contested => self.emit(Event::Resumed),
            _ if is_contested && has_time => {
                self.emit(Event::Resumed);
                self.end_or_start_a_round();
                self.pass_turn_to(0);
            }
            Ending::BreakPoint if is_contested => self.end(Ending::LastRound),
            _ if winners != self.game.leaders() => self.end(ending),
            _ => {}
        }
    }

    fn end(&mut self, ending: Ending) {
        self.emit(Event::Ended(Outcome { winners: self.game.leaders(), ending }));
    }

    /// An empty hand comes back at the start of its side's turn.
    pub(crate) fn start_cycle_if_due(&mut self) {
        let id = self.game.state.active;
        let side = self.game.side(id);
        if !side.hand.is_empty()
            || self.game.no_roll_due().is_err()
            || side.played.is_some()
            || !self.game.side_in_play(id)
        {
            return;
        }
        let mode = match side.draw {
            _ if self.game.setup.side(id).deck.is_empty() => DrawMode::Off,
            DrawMode::Real if side.solo.is_some() => DrawMode::Deck,
            mode => mode,
        };
        if let Some(card) = side.special.unused() {
            self.emit(Event::SpecialLost { side: id, card });
        }
        self.emit(Event::CycleStarted { side: id, real: mode == DrawMode::Real });
        self.draw_special(id, mode);
    }

    pub(crate) fn finish_after_cycle(&mut self) -> Ruling {
        let round = self.game.early_finish()?;
        self.emit(Event::FinishAgreed { round });
        Ok(())
    }

    pub(crate) fn concede(&mut self, side: SideId) -> Ruling {
        self.game.known_side(side)?;
        self.game.not_over()?;
        self.seated_for(side)?;
        if self.game.side(side).beaten {
            return Err(Refusal::SideIsOut { side: self.game.side_name(side) });
        }
        self.emit(Event::Conceded { side });
        if self.game.contenders().len() <= 1 {
            self.end(Ending::Concession);
        } else if side == self.game.state.active && self.game.nothing_waiting().is_ok() {
            self.pass_turn_to(side.index() + 1);
        }
        Ok(())
    }
}

impl Firefight {
    /// The round in which the first side in turn order plays the last card of its hand, if that is
    /// before the last round.
    pub(crate) fn early_finish(&self) -> Result<u32, Refusal> {
        self.not_over()?;
        let state = &self.state;
        let first = self.setup.side_ids().find(|&side| self.side_in_play(side)).unwrap_or(state.active);
        let yet_to_play = first > state.active || first == state.active && self.side(first).played.is_none();
        let round = state.round + (self.side(first).hand.len() as u32).saturating_sub(yet_to_play.into());
        if round < state.last_round {
            Ok(round)
        } else {
            Err(Refusal::AlreadyFinishing { round: state.last_round })
        }
    }
}
