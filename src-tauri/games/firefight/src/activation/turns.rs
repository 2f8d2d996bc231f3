//! Cards, turns, rounds and the end of the battle.

use adjutant_engine::seat::SideId;

use crate::score::Score;
use crate::spec::DrawMode;
use crate::specials::Deck;
use crate::{Ending, Event, Firefight, Outcome, Refusal, Ruling, Umpire};

impl Umpire<'_> {
    pub(crate) fn play_card(&mut self, card: u32) -> Ruling {
        let side = self.game.state.active;
        self.game.active().may_play_card(card)?;
        self.seated_for(side)?;
        self.emit(Event::CardPlayed { side, card });
        self.recount_if_due(side);
        self.spring_ambushes_on(side);
        Ok(())
    }

    pub(crate) fn end_turn(&mut self) -> Ruling {
        let side = self.game.state.active;
        self.game.active().may_end_turn()?;
        self.seated_for(side)?;
        self.emit(Event::TurnEnded { side });
        self.pass_turn_from(Some(side));
        Ok(())
    }

    /// Goes on until a side can play or the battle ends. A side that is out still has its turn begun,
    /// because its clocks run and reserves may arrive.
    pub(crate) fn pass_turn_from(&mut self, mut last: Option<SideId>) {
        loop {
            last = self.game.state.hands.turns_after(last).next();
            let Some(side) = last else {
                self.end_round();
                if self.game.state.outcome.is_some() { return } else { continue }
            };
            let beaten = self.game.side(side).beaten;
            if !beaten {
                self.emit(Event::TurnStarted { side });
            }
            self.run_clocks(side);
            if !beaten {
                self.run_scenario_events();
            }
            if self.game.side(side).in_play() {
                return;
            }
        }
    }

    fn end_round(&mut self) {
        for side in self.game.setup.side_ids() {
            if self.game.side(side).is_at_break_point() {
                self.emit(Event::SideBroke { side });
            }
        }
        self.end_or_start_a_round();
    }

    fn end_or_start_a_round(&mut self) {
        let round = self.game.state.round;
        if Score::contenders(&self.game).len() <= 1 {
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
        let is_contested = Score::contenders(&self.game).len() > 1;
        let has_time = self.game.state.round < self.game.state.last_round;
        match ending {
            Ending::Concession if is_contested => self.emit(Event::Resumed),
            _ if is_contested && has_time => {
                self.emit(Event::Resumed);
                self.end_or_start_a_round();
                self.pass_turn_from(None);
            }
            Ending::BreakPoint if is_contested => self.end(Ending::LastRound),
            _ if winners != Score::leaders(&self.game) => self.end(ending),
            _ => {}
        }
    }

    fn end(&mut self, ending: Ending) {
        self.emit(Event::Ended(Outcome { winners: Score::leaders(&self.game), ending }));
    }

    /// An empty hand comes back at the start of its side's turn.
    pub(crate) fn start_cycle_if_due(&mut self) {
        let (active, state) = (self.game.active(), &self.game.state);
        if state.no_roll_due().is_err() || !state.hands.is_cycle_due(active) {
            return;
        }
        let (side, mode) = (active.id, Deck::of(active).draw_mode());
        if let Some(card) = active.special.unused() {
            self.emit(Event::SpecialLost { side, card });
        }
        self.emit(Event::CycleStarted { side, real: mode == DrawMode::Real });
        self.draw_special(side, mode);
    }

    pub(crate) fn concede(&mut self, side: SideId) -> Ruling {
        self.game.known_side(side)?;
        self.game.state.not_over()?;
        self.seated_for(side)?;
        self.game.side(side).require(!self.game.side(side).beaten, |side| Refusal::SideIsOut { side })?;
        self.emit(Event::Conceded { side });
        if Score::contenders(&self.game).len() <= 1 {
            self.end(Ending::Concession);
        } else if side == self.game.state.active && self.game.state.nothing_waiting().is_ok() {
            self.pass_turn_from(Some(side));
        }
        Ok(())
    }
}

impl Firefight {
    /// The round in which the first side in turn order plays the last card of its hand, if that is
    /// before the last round.
    pub(crate) fn early_finish(&self) -> Result<u32, Refusal> {
        let (state, last) = (&self.state, self.state.last_round);
        state.not_over()?;
        let first = self.all_sides().find(|side| side.in_play()).map_or(state.active, |side| side.id);
        let round = state.round + state.hands.rounds_left_in_cycle(first, state.active);
        if round < last { Ok(round) } else { Err(Refusal::AlreadyFinishing { round: last }) }
    }
}
