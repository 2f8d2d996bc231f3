//! Phases and turns.

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::{Seat, SideId};

use crate::Refusal;
use crate::refusal::{Ruling, Timing, not_now};
use crate::rolls::task::Task;
use crate::script::progress::Cast;
use crate::spec::{Moment, Role};
use crate::state::{Acted, Phase, SoFar};
use crate::umpire::Umpire;

impl Umpire<'_> {
    pub(crate) fn next(&mut self) -> Ruling {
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
            for side in self
                .game
                .setup
                .players()
                .filter(|&side| self.seat.acts_for(side) && !self.game.has_conceded(side))
            {
                self.game.is_set_up(side)?;
            }
            if self.agree("is ready")? {
                self.cue_all(Moment::Ready);
                self.fresh.push(Task::NextTurn);
            }
            return Ok(());
        }
        self.game.seated(self.seat, side)?;
        let (what, then) = match phase {
            Phase::SetUp | Phase::Recovery => ("leaves the panic as it is", Task::Begin(Phase::Movement)),
            Phase::Movement => ("has moved", Task::Begin(Phase::Fire)),
            Phase::Fire if self.game.has_second_move() => ("has fired", Task::Begin(Phase::SecondMove)),
            _ if self.game.flow().under_fire.is_some() => ("has fired", Task::NextTurn),
            Phase::Fire | Phase::SecondMove => ("ends its turn", Task::NextTurn),
        };
        self.tell_of_side(LineKind::Note, side, what);
        self.close_phase(then);
        Ok(())
    }

    /// Whether every side now has. A seat that acts for all speaks for all.
    pub(crate) fn agree(&mut self, what: &str) -> Ruling<bool> {
        let Seat::Side(side) = self.seat else {
            self.game.seated(self.seat, SideId(0))?;
            self.tell(LineKind::Note, None, format!("Every side {what}."));
            return Ok(true);
        };
        not_now(&[(self.game.flow().so_far.agreed.contains(&side), Timing::OthersToAgree)])?;
        self.flow().so_far.agreed.push(side);
        self.tell_of_side(LineKind::Note, side, what);
        let agreed = &self.game.flow().so_far.agreed;
        let has_fought = |side| self.game.state.units.iter().any(|unit| unit.side == side);
        let may_get_more = self.game.triggers_on(Moment::TurnStart).next().is_some();
        let is_gone = |side| {
            self.game.has_conceded(side)
                || !may_get_more && has_fought(side) && self.game.force(side).next().is_none()
        };
        Ok(self.game.setup.players().all(|side| agreed.contains(&side) || is_gone(side)))
    }

    pub(crate) fn end_turn(&mut self) -> Ruling {
        self.game.is_calm()?;
        let flow = self.game.flow();
        let side = flow.active;
        not_now(&[
            (flow.overrun.is_some(), Timing::InOverrun),
            (flow.phase == Phase::SetUp, Timing::NotBegun),
        ])?;
        self.game.seated(self.seat, side)?;
        self.tell_of_side(LineKind::Note, side, "ends its turn");
        self.close_phase(Task::NextTurn);
        Ok(())
    }

    /// Calls for the rolls that were put off until now.
    pub(crate) fn close_phase(&mut self, then: Task) {
        let is_recovery = self.game.flow().phase == Phase::Recovery;
        for id in self.game.force(self.game.flow().active).collect::<Vec<_>>() {
            self.roll_for_terrain(id);
            let unit = self.game.unit(id);
            let recovery = |from_panic| Task::Recovery { unit: id, from_panic };
            self.fresh.extend((is_recovery && unit.hindrances.bogged).then(|| recovery(false)));
            self.fresh.extend((is_recovery && unit.hindrances.mobbed).then(|| recovery(true)));
            if std::mem::take(&mut self.unit(id).acted.pacifying) {
                self.fresh.push(Task::Pacify { unit: id });
            }
        }
        let flow = self.game.flow();
        if then == Task::NextTurn && flow.under_fire.is_none() {
            // What is due in the fire phase is due even if nothing fires.
            let skips_fire = matches!(flow.phase, Phase::Recovery | Phase::Movement);
            self.fresh
                .extend(skips_fire.then_some(Task::Begin(Phase::Fire)).into_iter().chain([Task::EndTurn]));
        }
        self.fresh.push(then);
    }

    pub(crate) fn roll_for_terrain(&mut self, id: UnitId) {
        let hazard = self.unit(id).acted.hazard.take();
        self.fresh.extend(hazard.map(|hazard| Task::Hazard { unit: id, hazard }));
    }

    pub(crate) fn begin(&mut self, phase: Phase) {
        self.flow().phase = phase;
        if phase == Phase::SecondMove {
            self.game.state.units.iter_mut().for_each(|unit| unit.acted.rested = unit.acted.moved);
        }
        if phase == Phase::Fire {
            let active = self.game.flow().active;
            self.game.state.units.iter_mut().for_each(|unit| unit.acted.halted |= unit.acted.stopped);
            self.flush_out(|side, squads| side == active && !squads.is_placed());
            self.cue(Moment::FirePhase, Cast::of(active));
        }
    }

    pub(crate) fn next_turn(&mut self) {
        let (game, flow) = (&self.game, self.game.flow());
        let (ended, turn) = (flow.under_fire.unwrap_or(flow.active), flow.turn);
        // A side with nothing on the map may have something coming.
        let plays = |side: SideId| match game.setup.role(side) {
            Role::Battery => false,
            Role::Player if game.triggers_on(Moment::TurnStart).next().is_some() => !game.has_conceded(side),
            _ => game.force(side).next().is_some(),
        };
        let is_battery = |&side: &SideId| {
            game.setup.role(side) == Role::Battery && game.force(side).any(|id| game.is_armed(id))
        };
        let has_targets = turn > 0 && flow.under_fire.is_none() && game.can_fight(ended);
        if let Some(battery) = game.setup.side_ids().find(is_battery).filter(|_| has_targets) {
            return self.open_fire(battery, ended);
        }
        let later = if turn == 0 {
            game.order().into_iter().map(|side| (side, true)).collect()
        } else {
            game.sides_after(ended)
        };
        let (side, is_new_round) = later.into_iter().find(|&(side, _)| plays(side)).unwrap_or((ended, true));
        let turn = turn + u32::from(is_new_round || game.setup.file.each_turn_is_numbered);
        let last = game.last_turn();
        self.game
            .state
            .units
            .iter_mut()
            .filter(|unit| unit.side == ended)
            .for_each(|unit| unit.spent = false);
        match last {
            Some(last) if turn > last => self.end("The last turn is over."),
            _ => self.start_turn(turn, side),
        }
    }

    fn open_fire(&mut self, battery: SideId, target: SideId) {
        let flow = self.flow();
        (flow.active, flow.phase, flow.under_fire) = (battery, Phase::Fire, Some(target));
        flow.so_far.agreed.clear();
    }

    fn start_turn(&mut self, turn: u32, side: SideId) {
        let is_new_round = turn > self.game.flow().turn;
        let can_stir = self
            .game
            .setup
            .players()
            .flat_map(|side| self.game.force(side))
            .any(|id| self.game.is_mobile(id));
        let flow = self.flow();
        (flow.turn, flow.active, flow.phase, flow.so_far) = (turn, side, Phase::Recovery, SoFar::default());
        flow.under_fire = None;
        flow.still = if can_stir { 0 } else { flow.still.saturating_add(is_new_round.into()) };
        self.tell(LineKind::Heading, side, format!("Turn {turn}: {}", self.game.side_name(side)));
        self.cue(Moment::TurnStart, Cast::of(side));
        for unit in &mut self.game.state.units {
            unit.acted = Acted::default();
            unit.arms.iter_mut().for_each(|arm| arm.fired = 0);
        }
        for id in self.game.force(side).collect::<Vec<_>>() {
            let shaken = self.game.unit(id).hindrances.shaken;
            self.unit(id).hindrances.shaken = shaken.saturating_sub(1);
            if shaken == 1 && !self.game.unit(id).is_disabled() {
                self.tell_of(LineKind::Outcome, id, "recovers");
                self.handle("Turn", id, "back: recovered");
            }
        }
    }

    /// A side that has no player, or nothing to play with, has a turn only for its triggers.
    pub(crate) fn tend_idle_turn(&mut self) -> bool {
        let (game, side) = (&self.game, self.game.flow().active);
        let is_idle = game.setup.role(side) == Role::Scripted
            || game.force(side).next().is_none() && game.missiles_left(side) == 0;
        let is_done = is_idle
            && game.flow().phase != Phase::SetUp
            && game.flow().overrun.is_none()
            && game.is_calm().is_ok();
        if is_done {
            self.close_phase(Task::NextTurn);
        }
        is_done
    }

    /// The recovery phase waits only for City Hall.
    pub(crate) fn tend_recovery(&mut self) -> bool {
        let is_done = self.game.flow().phase == Phase::Recovery
            && self.game.is_calm().is_ok()
            && self.game.flow().overrun.is_none()
            && self.game.may_calm().is_err();
        if is_done {
            self.close_phase(Task::Begin(Phase::Movement));
        }
        is_done
    }
}
