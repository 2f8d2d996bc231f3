//! Cards, draws, turns, rounds and the end of the battle.

use adjutant_engine::seat::SideId;

use super::sequence::Next;
use crate::rolls::Purpose;
use crate::score::Score;
use crate::spec::{DrawMode, Draws};
use crate::specials::Deck;
use crate::{Drawn, Ending, Event, Firefight, Outcome, Refusal, Ruling, Umpire, UnitId};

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
        self.shed_markers_after_activation();
        self.emit(Event::TurnEnded { side });
        self.pass_turn_from(Some(side));
        Ok(())
    }

    pub(crate) fn draw(&mut self, drawn: Drawn) -> Ruling {
        self.game.sequence().may_draw()?;
        if !self.game.is_a_player(self.seat) {
            return self.seated_for(self.game.state.active);
        }
        if drawn != Drawn::App && !self.game.sequence().left_to_draw().contains(&drawn) {
            return Err(Refusal::NotLeftToDraw);
        }
        self.take_draw(drawn, Draws::Real);
        Ok(())
    }

    /// True if it opened a turn.
    fn take_draw(&mut self, drawn: Drawn, by: Draws) -> bool {
        match drawn {
            Drawn::Side(side) => self.begin_turn(side, None, Some(by)),
            Drawn::Unit(unit) => self.begin_turn(self.game.unit(unit).spec.side, Some(unit), Some(by)),
            Drawn::End => {
                self.emit(Event::EndCardDrawn { by });
                false
            }
            Drawn::App => {
                let mut stream = self.dice.stream(self.key(Purpose::Draw, self.game.state.rota.end_cards), 0);
                let drawn = stream.pick(&self.game.sequence().left_to_draw()).copied();
                drawn.is_some_and(|drawn| self.take_draw(drawn, Draws::App))
            }
        }
    }

    /// Goes on until a side can play, a real draw is due, or the battle ends.
    pub(crate) fn pass_turn_from(&mut self, mut last: Option<SideId>) {
        while self.game.state.outcome.is_none() {
            let is_waiting = match self.game.sequence().next(last) {
                Next::Turn(side) => self.begin_turn(*last.insert(side), None, None),
                Next::Draw => {
                    self.game.state.rota.draws == Draws::Real || self.take_draw(Drawn::App, Draws::App)
                }
                // What a script has yet to bring on belongs to this round.
                Next::RoundOver if self.game.state.has_a_script_waiting() => true,
                Next::RoundOver => {
                    last = None;
                    self.end_round();
                    false
                }
            };
            if is_waiting {
                return;
            }
        }
    }

    /// True if the side can play. With a hand, one that is out still has its turn begun, because its clocks run
    /// and reserves may arrive.
    fn begin_turn(&mut self, side: SideId, unit: Option<UnitId>, drawn: Option<Draws>) -> bool {
        let (beaten, has_hands) = (self.game.side(side).beaten, self.game.sequence().has_hands());
        if !beaten {
            self.emit(Event::TurnStarted { side });
        }
        if has_hands {
            self.run_clocks(side);
        }
        if !beaten {
            let is_its_first = self.game.state.rota.spent[side.index()] == 0;
            self.run_scenario_events(Some(side).filter(|_| is_its_first));
        }
        if self.game.state.outcome.is_some() {
            return true;
        }
        if !has_hands {
            self.activate(side, unit, drawn);
        }
        !has_hands || self.game.side(side).in_play() || self.game.state.has_a_script_waiting()
    }

    pub(crate) fn activate(&mut self, side: SideId, unit: Option<UnitId>, drawn: Option<Draws>) {
        let activations = self.game.sequence().activations_for(side);
        self.emit(Event::Activated { side, unit, activations, drawn });
        self.spring_ambushes_on(side);
    }

    /// With no hands, all sides' clocks and special commands go by the round, since a side may have no turn in it.
    pub(crate) fn start_round(&mut self, round: u32) {
        self.emit(Event::RoundStarted { round });
        if self.game.sequence().has_hands() {
            return;
        }
        self.game.setup.side_ids().for_each(|side| self.run_clocks(side));
        self.run_scenario_events(None);
        for side in self.game.setup.side_ids() {
            if self.game.sequence().starts_a_cycle(round) && self.game.side(side).in_play() {
                self.start_cycle(side);
            }
        }
    }

    fn end_round(&mut self) {
        self.shed_markers_after_round();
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
        } else if self.game.is_deserted() {
            self.end(Ending::Withdrawal);
        } else {
            self.start_round(round + 1);
        }
    }

    /// Objectives are often ticked only after the last turn, and a correction can undo what ended the battle.
    pub(crate) fn review_result(&mut self) {
        let Some(Outcome { winners, ending }) = self.game.state.outcome.clone() else { return };
        let is_contested = Score::contenders(&self.game).len() > 1;
        let is_still_deserted = ending == Ending::Withdrawal && self.game.is_deserted();
        let has_time = self.game.state.round < self.game.state.last_round && !is_still_deserted;
        match ending {
            Ending::Decided => {}
            Ending::Called if winners == Score::leaders(&self.game) => {}
            Ending::Called => self.end(ending),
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

    pub(crate) fn end(&mut self, ending: Ending) {
        self.emit(Event::Ended(Outcome { winners: Score::leaders(&self.game), ending }));
    }

    /// An empty hand comes back at the start of its side's turn. With no hands, the draw that was awaited may have
    /// become the app's, or needless.
    pub(crate) fn go_on_if_due(&mut self) {
        let (active, state, sequence) = (self.game.active(), &self.game.state, self.game.sequence());
        if sequence.may_draw().is_ok() {
            self.pass_turn_from(Some(active.id));
        } else if sequence.has_hands() && state.no_roll_due().is_ok() && state.hands.is_cycle_due(active) {
            self.start_cycle(active.id);
        }
    }

    fn start_cycle(&mut self, side: SideId) {
        self.run_cycle_events(side);
        if self.game.state.outcome.is_some() {
            return;
        }
        let mode = Deck::of(self.game.side(side)).draw_mode();
        if let Some(card) = self.game.side(side).special.unused() {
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
            if !self.game.sequence().has_hands() {
                self.emit(Event::TurnEnded { side });
            }
            self.pass_turn_from(Some(side));
        }
        Ok(())
    }
}

impl Firefight {
    /// The round in which the first side in turn order plays the last card of its hand, or this round if there are
    /// no hands. It must be before the last round.
    pub(crate) fn early_finish(&self) -> Result<u32, Refusal> {
        let (state, last) = (&self.state, self.state.last_round);
        state.not_over()?;
        let first = self.all_sides().find(|side| side.in_play()).map_or(state.active, |side| side.id);
        let round = state.round + state.hands.rounds_left_in_cycle(first, state.active);
        if round < last { Ok(round) } else { Err(Refusal::AlreadyFinishing { round: last }) }
    }
}
