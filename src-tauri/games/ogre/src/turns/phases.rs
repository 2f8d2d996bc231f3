//! Phases and turns.

use super::ending::Ending;
use crate::prelude::*;
use crate::state::{Acted, Flow, Hindrances, SoFar};

/// What every side must agree to.
#[derive(Clone, Copy)]
pub(crate) enum Agreement {
    ToBegin,
    ToEnd,
}

impl SideRef<'_> {
    /// A player with nothing on the map still has turns, if the scenario may bring something on.
    fn takes_turns(self) -> bool {
        match self.spec.role {
            Role::Battery => false,
            Role::Player if self.game.setup.may_reinforce() => !self.has_conceded,
            _ => !self.has_no_units(),
        }
    }

    fn has_no_say(self) -> bool {
        self.has_conceded || !self.takes_turns() && self.game.units().any(|unit| unit.side == self.id)
    }
}

impl Umpire<'_> {
    pub fn next(&mut self) -> Ruling {
        let (flow, side) = (self.game.flow(), self.game.active());
        if let Some(flight) = flow.flight.clone() {
            return self.let_by(flight);
        }
        self.game.nothing_is_due()?;
        if let Some(overrun) = flow.overrun.clone() {
            return self.pass_in_overrun(overrun);
        }
        let (news, then) = match flow.phase {
            Phase::SetUp => return self.get_ready(),
            Phase::Recovery => (SideNews::LeavesPanic, Task::Begin(Phase::Movement)),
            Phase::Movement => (SideNews::HasMoved, Task::Begin(Phase::Fire)),
            Phase::Fire if side.has_second_move() => (SideNews::HasFired, Task::Begin(Phase::SecondMove)),
            _ if flow.under_fire.is_some() => (SideNews::HasFired, Task::NextTurn),
            Phase::Fire | Phase::SecondMove => (SideNews::EndsTurn, Task::NextTurn),
        };
        self.tell_of_side(side.seated(self.seat)?.id, news);
        self.close_phase(then);
        Ok(())
    }

    fn get_ready(&mut self) -> Ruling {
        if let Some(side) = self.game.all_sides().find(|side| !side.mustered) {
            return Err(Refusal::NotMustered { side: side.name() });
        }
        let is_ours = |side: &SideRef| self.seat.acts_for(side.id) && !side.has_conceded;
        self.game.players().filter(is_ours).try_for_each(SideRef::is_set_up)?;
        if self.agree(Agreement::ToBegin)? {
            self.cue_all(Moment::Ready);
            self.new_tasks.push(Task::NextTurn);
        }
        Ok(())
    }

    /// Gives whether every side has now agreed. A seat that acts for all sides agrees for all.
    pub fn agree(&mut self, to: Agreement) -> Ruling<bool> {
        let Seat::Side(side) = self.seat else {
            self.seated(SideId(0))?;
            self.tell(News::AllAgree(to));
            return Ok(true);
        };
        refuse_if(self.game.flow().so_far.agreed.contains(&side), Timing::OthersToAgree)?;
        self.flow().so_far.agreed.push(side);
        self.tell_of_side(side, SideNews::Agrees(to));
        let agreed = &self.game.flow().so_far.agreed;
        Ok(self.game.players().all(|side| agreed.contains(&side.id) || side.has_no_say()))
    }

    pub fn end_turn(&mut self) -> Ruling {
        self.game.is_between_fights()?;
        refuse_if(self.game.flow().is_setting_up(), Timing::NotBegun)?;
        self.tell_of_side(self.seated(self.game.flow().active)?.id, SideNews::EndsTurn);
        self.close_phase(Task::NextTurn);
        Ok(())
    }

    /// Calls for the rolls that were put off until now.
    fn close_phase(&mut self, then: Task) {
        let Flow { phase, under_fire, .. } = *self.game.flow();
        for id in ids(self.game.active().force()) {
            self.roll_for_terrain(id);
            let Hindrances { bogged, mobbed, .. } = self.game.unit(id).hindrances;
            let recovery = |from_panic| Task::Recovery { unit: id, from_panic };
            self.new_tasks.extend((phase == Phase::Recovery && bogged).then(|| recovery(false)));
            self.new_tasks.extend((phase == Phase::Recovery && mobbed).then(|| recovery(true)));
            if std::mem::take(&mut self.unit(id).acted.pacifying) {
                self.new_tasks.push(Task::Pacify { unit: id });
            }
        }
        if then == Task::NextTurn && under_fire.is_none() {
            // What is due in the fire phase is due even if nothing fires.
            let skips_fire = matches!(phase, Phase::Recovery | Phase::Movement);
            self.new_tasks.extend(skips_fire.then_some(Task::Begin(Phase::Fire)));
            self.new_tasks.push(Task::EndTurn);
        }
        self.new_tasks.push(then);
    }

    pub fn roll_for_terrain(&mut self, id: UnitId) {
        let hazard = self.unit(id).acted.hazard.take();
        self.new_tasks.extend(hazard.map(|hazard| Task::Hazard { unit: id, hazard }));
    }

    pub fn begin(&mut self, phase: Phase) {
        self.flow().phase = phase;
        if phase == Phase::SecondMove {
            self.game.state.units.iter_mut().for_each(|unit| unit.acted.rested = unit.acted.moved);
        }
        if phase == Phase::Fire {
            let active = self.game.flow().active;
            self.game.state.units.iter_mut().for_each(|unit| unit.acted.halted |= unit.acted.stopped);
            self.uncover_where(|side, squads| side == active && !squads.is_placed());
            self.cue(Moment::FirePhase, Cast::of(active));
        }
    }

    pub fn next_turn(&mut self) {
        let (game, flow) = (&self.game, self.game.flow());
        let (ended, turn) = (game.side(flow.under_fire.unwrap_or(flow.active)), flow.turn);
        let battery = game
            .all_sides()
            .find(|side| side.spec.role == Role::Battery && side.force().any(UnitRef::is_armed));
        if let Some(battery) = battery.filter(|_| turn > 0 && flow.under_fire.is_none() && ended.can_fight())
        {
            return self.open_fire(battery.id, ended.id);
        }
        // The first turn is as if the last side had just ended a round.
        let last = game.order().last().filter(|_| turn == 0).map_or(ended, |&side| game.side(side));
        let next = last.followers().find(|(side, _)| side.takes_turns());
        let (side, is_new_round) = next.unwrap_or((ended, true));
        let (side, ended) = (side.id, ended.id);
        let turn = turn + u32::from(is_new_round || game.setup.file.each_turn_is_numbered);
        self.game.state.units.iter_mut().for_each(|unit| unit.spent &= unit.side != ended);
        match self.game.last_turn() {
            Some(last) if turn > last => self.end(Ending::LastTurn),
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
        let can_stir = self.game.players().flat_map(SideRef::force).any(UnitRef::is_mobile);
        let flow = self.flow();
        (flow.turn, flow.active, flow.phase, flow.so_far) = (turn, side, Phase::Recovery, SoFar::default());
        flow.under_fire = None;
        flow.still = if can_stir { 0 } else { flow.still.saturating_add(is_new_round.into()) };
        self.tell_of_side(side, SideNews::BeginsTurn(turn));
        self.cue(Moment::TurnStart, Cast::of(side));
        for unit in &mut self.game.state.units {
            unit.acted = Acted::default();
            unit.arms.iter_mut().for_each(|arm| arm.fired = 0);
        }
        for id in ids(self.game.side(side).force()) {
            let shaken = self.game.unit(id).hindrances.shaken;
            self.unit(id).hindrances.shaken = shaken.saturating_sub(1);
            if shaken == 1 && !self.game.unit(id).is_disabled() {
                self.tell_of(id, UnitNews::Recovers);
            }
        }
    }

    /// Closes a phase in which no player has anything to decide. False if one has.
    pub fn advance_phase(&mut self) -> bool {
        let (side, phase) = (self.game.active(), self.game.flow().phase);
        let is_idle = side.spec.role == Role::Scripted || side.has_no_units() && side.missiles_left() == 0;
        self.close_phase(match phase {
            _ if phase == Phase::SetUp || self.game.is_between_fights().is_err() => return false,
            // The recovery phase waits only for City Hall.
            Phase::Recovery if side.may_calm().is_err() => Task::Begin(Phase::Movement),
            _ if is_idle => Task::NextTurn,
            _ => return false,
        });
        true
    }
}
