//! The end of the battle.

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;
use adjutant_engine::words;

use crate::refusal::{Ruling, Timing, not_now};
use crate::rolls::task::Task;
use crate::script::progress::Cast;
use crate::spec::Moment;
use crate::state::{Fate, Outcome, Phase};
use crate::umpire::Umpire;

/// Turns in which nothing can move and nothing is harmed, after which a battle with no last turn is over.
const STANDSTILL: u8 = 10;

impl Umpire<'_> {
    pub(crate) fn agree_to_end(&mut self) -> Ruling {
        self.game.is_calm()?;
        not_now(&[(self.game.flow().phase == Phase::SetUp, Timing::NotBegun)])?;
        if self.agree("would end the battle here")? {
            self.end("The players have ended it.");
        }
        Ok(())
    }

    pub(crate) fn end_if_decided(&mut self) -> bool {
        let (game, flow) = (&self.game, self.game.flow());
        if flow.phase == Phase::SetUp || flow.flight.is_some() || flow.ending.is_some() {
            return false;
        }
        let is_fought_out = game.setup.side_ids().filter(|&side| game.can_fight(side)).count() <= 1;
        let has_begun =
            game.state.units.iter().any(|unit| game.setup.players().any(|side| side == unit.side));
        match &game.setup.file.ends {
            Some(ends) if game.holds(ends, &Cast::of(flow.active)) => self.end(""),
            _ if game.sides_left() == 0 && has_begun => self.end("Nobody is left in the field."),
            _ if flow.still > STANDSTILL && game.last_turn().is_none() => {
                self.end("Nothing can move, and the fighting has stopped.")
            }
            // With an end of its own, a scenario may leave the last side something to do.
            None if is_fought_out => self.end("Only one side is left in the field."),
            _ => return false,
        }
        true
    }

    pub(crate) fn end(&mut self, reason: &str) {
        if self.game.flow().ending.is_some() {
            return;
        }
        self.stop_play();
        let game = &self.game;
        let can_move = |id: UnitId| game.speed(id) > 0 && !game.unit(id).hindrances.stuck;
        let is_stranded = |id: UnitId| game.kind(id).is_ogre() && !can_move(id);
        let holds_ground = |side| game.force(side).any(can_move);
        let is_overtaken = |side| !holds_ground(side) && game.setup.side_ids().any(holds_ground);
        let lost: Vec<UnitId> =
            game.in_play().filter(|&id| is_stranded(id) && is_overtaken(game.unit(id).side)).collect();
        for id in lost {
            if self.game.rules().scoring.stranded_ogre_is_destroyed {
                self.tell_of(LineKind::Outcome, id, "is stranded, and counts as destroyed");
                self.unit(id).fate = Some(Fate::Destroyed);
            }
        }
        self.flow().ending = Some(reason.to_owned());
        self.cue_all(Moment::End);
        self.fresh.push(Task::Verdict);
    }

    fn stop_play(&mut self) {
        self.flush_out(|_, _| true);
        self.fresh.clear();
        self.cues.clear();
        let flow = self.flow();
        (flow.overrun, flow.flight, flow.tasks, flow.parked) = (None, None, Vec::new(), Vec::new());
    }

    pub(crate) fn give_verdict(&mut self) {
        self.declare(self.game.verdict(self.game.flow().ending.as_deref().unwrap_or_default()));
    }

    pub(crate) fn concede(&mut self, side: SideId) -> Ruling {
        self.game.seated(self.seat, side)?;
        not_now(&[(!self.game.setup.players().any(|it| it == side), Timing::NoPlayer)])?;
        let reason = self.game.side_says(side, "concedes.");
        self.side(side).has_conceded = true;
        let game = &self.game;
        let rest: Vec<SideId> = game.setup.players().filter(|&it| !game.has_conceded(it)).collect();
        let fighting: Vec<SideId> = rest.iter().copied().filter(|&it| game.can_fight(it)).collect();
        // A side with nothing on the map may have yet to buy its force, or may have got away with the prize.
        let is_undecided = game.flow().phase == Phase::SetUp || game.setup.file.ends.is_some();
        if fighting.len() > 1 || rest.len() > 1 && is_undecided {
            self.side(side).mustered = true;
            self.tell(LineKind::Action, side, reason);
            self.instruct(self.game.side_name(side), "Take the whole force off.");
            // Not as an escape, which a scenario may score.
            for id in self.game.force(side).collect::<Vec<_>>() {
                self.unit(id).fate = Some(Fate::Removed);
            }
        } else {
            let others = game.setup.side_ids().filter(|&it| it != side).collect();
            let winners = [fighting, rest, others].into_iter().find(|sides| !sides.is_empty());
            self.declare(game.won_by(winners.unwrap_or_default(), reason));
        }
        Ok(())
    }

    fn declare(&mut self, outcome: Outcome) {
        self.stop_play();
        self.tell(LineKind::Heading, outcome.winners.first().copied(), outcome.headline.clone()).secret =
            true;
        if !outcome.reason.is_empty() {
            self.tell(LineKind::Note, None, outcome.reason.clone());
        }
        if let Some(side) = self.game.friendly_side() {
            let cells = words::count(self.game.state.sides[side.index()].cells_drawn, "Partisan Cell");
            self.tell(LineKind::Note, side, format!("{} began with {cells}.", self.game.side_name(side)));
        }
        self.flow().outcome = Some(outcome);
    }
}
