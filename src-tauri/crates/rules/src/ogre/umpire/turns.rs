//! Phases, turns and the end of the battle.

use super::Umpire;
use crate::ids::UnitId;
use crate::log::LineKind;
use crate::ogre::Refusal;
use crate::ogre::refusal::{Ruling, not_now};
use crate::ogre::state::{Doings, Fate, Outcome, Phase, SoFar};
use crate::ogre::task::Task;
use crate::seat::{Seat, SideId};
use crate::words;

impl Umpire<'_> {
    pub(super) fn next(&mut self) -> Ruling {
        if self.game.flow().flight.is_some() {
            return self.let_by();
        }
        self.game.is_calm()?;
        if self.game.flow().overrun.is_some() {
            return self.pass_in_overrun();
        }
        let (side, phase) = (self.game.flow().active, self.game.flow().phase);
        if phase == Phase::SetUp {
            if let Some(side) =
                self.game.setup.side_ids().find(|side| !self.game.state.sides[side.index()].mustered)
            {
                return Err(Refusal::NotMustered { side: self.game.side_name(side) });
            }
            if self.agree("is ready")? {
                self.start_turn(1, SideId(0));
            }
            return Ok(());
        }
        self.game.seated(self.seat, side)?;
        let (what, then) = match phase {
            Phase::SetUp | Phase::Recovery => ("leaves the panic as it is", Task::Begin(Phase::Movement)),
            Phase::Movement => ("has moved", Task::Begin(Phase::Fire)),
            Phase::Fire if self.game.has_second_move() => ("has fired", Task::Begin(Phase::SecondMove)),
            Phase::Fire | Phase::SecondMove => ("ends its turn", Task::NextTurn),
        };
        self.tell(LineKind::Note, side, format!("{} {what}.", self.game.side_name(side)));
        self.close_phase(then);
        Ok(())
    }

    /// Whether every side now has. A seat that acts for all speaks for all.
    fn agree(&mut self, what: &str) -> Ruling<bool> {
        let Seat::Side(side) = self.seat else {
            return self.game.seated(self.seat, SideId(0)).map(|()| true);
        };
        not_now(&[(self.game.flow().so_far.agreed.contains(&side), "the others have yet to agree")])?;
        self.flow().so_far.agreed.push(side);
        self.tell(LineKind::Note, side, format!("{} {what}.", self.game.side_name(side)));
        let agreed = &self.game.flow().so_far.agreed;
        Ok(self
            .game
            .setup
            .side_ids()
            .all(|side| agreed.contains(&side) || self.game.force(side).next().is_none()))
    }

    pub(super) fn agree_to_end(&mut self) -> Ruling {
        self.game.is_calm()?;
        not_now(&[(self.game.flow().phase == Phase::SetUp, "the battle has not begun")])?;
        if self.agree("would end the battle here")? {
            self.end("The players have ended it.");
        }
        Ok(())
    }

    pub(super) fn end_turn(&mut self) -> Ruling {
        self.game.is_calm()?;
        let flow = self.game.flow();
        let side = flow.active;
        not_now(&[
            (flow.overrun.is_some(), "an overrun is being fought"),
            (flow.phase == Phase::SetUp, "the battle has not begun"),
        ])?;
        self.game.seated(self.seat, side)?;
        self.tell(LineKind::Note, side, format!("{} ends its turn.", self.game.side_name(side)));
        self.close_phase(Task::NextTurn);
        Ok(())
    }

    /// Calls for the rolls that were put off until now.
    pub(super) fn close_phase(&mut self, then: Task) {
        let is_recovery = self.game.flow().phase == Phase::Recovery;
        for id in self.game.force(self.game.flow().active).collect::<Vec<_>>() {
            self.roll_for_terrain(id);
            let unit = self.game.unit(id);
            let recovery = |from_panic| Task::Recovery { unit: id, from_panic };
            self.fresh.extend((is_recovery && unit.ails.bogged).then(|| recovery(false)));
            self.fresh.extend((is_recovery && unit.ails.mobbed).then(|| recovery(true)));
            if std::mem::take(&mut self.unit(id).doings.pacifying) {
                self.fresh.push(Task::Pacify { unit: id });
            }
        }
        self.fresh.push(then);
    }

    pub(super) fn roll_for_terrain(&mut self, id: UnitId) {
        let hazard = self.unit(id).doings.hazard.take();
        self.fresh.extend(hazard.map(|hazard| Task::Hazard { unit: id, hazard }));
    }

    pub(super) fn begin(&mut self, phase: Phase) {
        self.flow().phase = phase;
        if phase == Phase::Fire {
            self.game.state.units.iter_mut().for_each(|unit| unit.doings.halted |= unit.doings.stopped);
        }
    }

    pub(super) fn next_turn(&mut self) {
        let (ended, turn, count) =
            (self.game.flow().active, self.game.flow().turn, self.game.state.sides.len() as u8);
        self.game
            .state
            .units
            .iter_mut()
            .filter(|unit| unit.side == ended)
            .for_each(|unit| unit.spent = false);
        let mut later = (1..=count).map(|by| SideId((ended.0 + by) % count));
        let side = later.find(|&side| self.game.force(side).next().is_some()).unwrap_or(ended);
        let turn = turn + u32::from(side <= ended);
        match self.game.setup.file.last_turn {
            Some(last) if turn > last => self.end("The last turn is over."),
            _ => self.start_turn(turn, side),
        }
    }

    pub(super) fn start_turn(&mut self, turn: u32, side: SideId) {
        let flow = self.flow();
        (flow.turn, flow.active, flow.phase, flow.so_far) = (turn, side, Phase::Recovery, SoFar::default());
        self.tell(LineKind::Heading, side, format!("Turn {turn}: {}", self.game.side_name(side)));
        for unit in &mut self.game.state.units {
            unit.doings = Doings::default();
            unit.arms.iter_mut().for_each(|arm| arm.fired = 0);
        }
        for id in self.game.force(side).collect::<Vec<_>>() {
            let shaken = self.game.unit(id).ails.shaken;
            self.unit(id).ails.shaken = shaken.saturating_sub(1);
            if shaken == 1 && !self.game.unit(id).is_disabled() {
                self.tell_of(LineKind::Outcome, id, "recovers");
            }
        }
    }

    /// The recovery phase waits only for City Hall.
    pub(super) fn tend_recovery(&mut self) -> bool {
        let is_done = self.game.flow().phase == Phase::Recovery
            && self.game.is_calm().is_ok()
            && self.game.may_calm().is_err();
        if is_done {
            self.close_phase(Task::Begin(Phase::Movement));
        }
        is_done
    }

    pub(super) fn end_if_decided(&mut self) -> bool {
        let game = &self.game;
        if game.flow().phase == Phase::SetUp || game.flow().flight.is_some() {
            return false;
        }
        let standing = game.setup.side_ids().filter(|&side| game.can_fight(side)).count();
        match &game.setup.ends {
            Some(ends) if game.holds(ends) => self.end(""),
            // With an end of its own, a scenario may leave the last side something to do.
            Some(_) if standing > 0 => return false,
            _ if standing > 1 => return false,
            _ => self.end(if standing == 0 {
                "Nobody is left in the field."
            } else {
                "Only one side is left in the field."
            }),
        }
        true
    }

    pub(super) fn end(&mut self, reason: &str) {
        let game = &self.game;
        let can_move = |id: UnitId| game.speed(id) > 0 && !game.unit(id).ails.stuck;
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
        self.declare(self.game.verdict(reason));
    }

    pub(super) fn concede(&mut self, side: SideId) -> Ruling {
        self.game.seated(self.seat, side)?;
        let reason = format!("{} concedes.", self.game.side_name(side));
        let rest: Vec<SideId> =
            self.game.setup.side_ids().filter(|&it| it != side && self.game.can_fight(it)).collect();
        if rest.len() > 1 {
            self.tell(LineKind::Action, side, reason);
            self.game
                .force(side)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|id| self.unit(id).fate = Some(Fate::Escaped));
        } else {
            let rest = self
                .game
                .setup
                .side_ids()
                .filter(|&it| it != side && (rest.is_empty() || rest.contains(&it)));
            self.declare(self.game.won_by(rest.collect(), reason));
        }
        Ok(())
    }

    fn declare(&mut self, outcome: Outcome) {
        self.tell(LineKind::Heading, outcome.winners.first().copied(), outcome.headline.clone()).secret =
            true;
        if !outcome.reason.is_empty() {
            self.tell(LineKind::Note, None, outcome.reason.clone());
        }
        if let Some(side) = self.game.friendly_side() {
            let cells = words::count(self.game.state.sides[side.index()].cells_drawn, "Partisan Cell");
            self.tell(LineKind::Note, side, format!("{} began with {cells}.", self.game.side_name(side)));
        }
        self.fresh.clear();
        let flow = self.flow();
        (flow.outcome, flow.overrun, flow.flight, flow.tasks) = (Some(outcome), None, None, Vec::new());
    }
}
