//! Who may do what, and when. The umpire refuses by these rules, and the view offers by them.

pub(crate) mod hands;
pub(crate) mod options;
pub(crate) mod orders;
mod restocking;
pub(crate) mod sequence;
pub(crate) mod turns;
pub(crate) mod view;

use adjutant_engine::seat::SideId;

use crate::people::BadErrand;
use crate::spec::FireOrder;
use crate::support::BadSupport;
use crate::{Morale, Refusal, Ruling, SideRef, State, UnitRef};

impl State {
    /// The side that play is waiting for, unless it is waiting for a roll.
    pub(crate) fn acting_side(&self) -> SideId {
        self.ambushers.first().copied().unwrap_or(self.active)
    }

    pub(crate) fn not_over(&self) -> Ruling {
        if self.outcome.is_some() { Err(Refusal::BattleOver) } else { Ok(()) }
    }

    /// A real draw counts as a roll.
    pub(crate) fn no_roll_due(&self) -> Ruling {
        self.not_over()?;
        match self.due.is_empty() {
            false => Err(Refusal::RollDue),
            true if self.support.iter().any(|it| it.is_landing()) => Err(BadSupport::LandingDue.into()),
            true if self.rota.is_between_turns => Err(Refusal::DrawDue),
            true => Ok(()),
        }
    }

    pub(crate) fn nothing_waiting(&self) -> Ruling {
        self.no_roll_due()?;
        match self.ambushers.first() {
            Some(side) => Err(Refusal::AmbushWaiting { side: self.sides[side.index()].name.clone() }),
            None => Ok(()),
        }
    }
}

/// For the active side.
impl SideRef<'_> {
    pub fn may_play_card(self, card: u32) -> Ruling {
        self.game.sequence().require_hands()?;
        self.game.state.nothing_waiting()?;
        self.game.state.hands.may_play(self, card)
    }

    pub fn may_end_turn(self) -> Ruling {
        self.game.state.nothing_waiting()?;
        self.game.state.hands.may_end_turn(self)
    }
}

impl UnitRef<'_> {
    pub fn require_in_play(self) -> Ruling {
        self.require(!self.is_dummy(), |unit| Refusal::Dummy { unit })?;
        self.require(!self.has_exited(), |unit| BadErrand::Gone { unit }.into())?;
        self.require(self.on_table, |unit| Refusal::InReserve { unit })?;
        self.require(self.in_play(), |unit| Refusal::UnitIsOut { unit })
    }

    fn may_activate(self) -> Ruling {
        self.require_in_play().and(self.require_soldiers())?;
        self.game.state.nothing_waiting()?;
        self.game.sequence().may_activate(self)?;
        self.require(!self.acted.balked, |unit| Refusal::Balked { unit })?;
        self.require(!self.acted.watched, |unit| Refusal::OnWatch { unit })
    }

    /// Whether a marker makes it test before its next order.
    pub fn must_test(self) -> bool {
        self.markers().any(|(_, marker, _)| marker.test_to_act)
            && !self.is_blind()
            && !self.acted.any()
            && self.may_activate().is_ok()
    }

    fn require_its_action(self) -> Ruling {
        self.require(!self.acted.took_action() && !self.acted.ran, |unit| Refusal::AlreadyFired { unit })
    }

    /// Firing, or whatever is done in its place.
    pub fn may_take_action(self) -> Ruling {
        self.may_activate()?;
        self.require_its_action()?;
        if self.acted.moved { self.may_fire_after_moving() } else { Ok(()) }
    }

    pub fn may_fire_after_moving(self) -> Ruling {
        self.require(self.game.rules().order().fires_after_moving(), |unit| Refusal::FireBeforeMoving {
            unit,
        })
    }

    pub fn may_fire(self) -> Ruling {
        if self.game.state.ambushers.first() == Some(&self.spec.side) {
            self.require_in_play()?;
            self.game.state.no_roll_due()?;
        } else if self.is_reacting() {
            self.require_in_play()?;
            self.game.state.nothing_waiting()?;
        } else {
            self.may_take_action()?;
        }
        self.require_able_to_fire()
    }

    /// Whether a shot of its own would now be one from watch.
    pub fn is_reacting(self) -> bool {
        let state = &self.game.state;
        let is_open = || state.ambushers.is_empty() && self.game.sequence().open_turn(state.active).is_some();
        self.watching && self.is_enemy_of(state.active) && is_open()
    }

    pub fn may_react(self) -> bool {
        self.is_reacting() && self.may_fire().is_ok()
    }

    pub fn may_watch(self) -> Ruling {
        if !self.game.rules().reaction.enabled {
            return Err(Refusal::NoWatch);
        }
        self.may_activate()?;
        self.require(!self.acted.carried_out_an_order(), |unit| Refusal::TooLateToWatch { unit })?;
        self.require(self.morale == Morale::Steady, |unit| Refusal::TooShakyToWatch { unit })?;
        if self.is_blind() { Ok(()) } else { self.require_able_to_fire() }
    }

    fn require_able_to_fire(self) -> Ruling {
        self.require_unbroken()?;
        self.require_exposed()?;
        self.require(!self.damage().shaken, |unit| Refusal::Shaken { unit })?;
        self.require(self.ready_weapons().next().is_some(), |unit| Refusal::Unarmed { unit })?;
        self.walls().map_or(Ok(()), |walls| walls.firing_face(None).map(drop))
    }

    /// It is where it can shoot and be shot at.
    pub fn require_exposed(self) -> Ruling {
        self.require_revealed()?;
        self.require_grounded()?;
        self.require_dismounted()?;
        let contested = self.house().filter(|house| house.is_contested());
        contested.map_or(Ok(()), |house| Err(Refusal::Contested { building: house.name() }))
    }

    pub fn require_enemy_of(self, side: SideId) -> Ruling {
        self.require_in_play()?;
        self.require(self.is_enemy_of(side), |unit| Refusal::NotAnEnemy { unit })
    }

    pub fn may_be_shot_by(self, side: SideId) -> Ruling {
        self.require_enemy_of(side)?;
        self.require_exposed()
    }

    pub fn may_assault(self) -> Ruling {
        self.may_activate()?;
        self.require_revealed()?;
        self.require_squad()?;
        self.require_its_action()?;
        self.require_unbroken()?;
        self.require_grounded()?;
        // Passengers get out in the move that comes first, unless they have just spent it getting in.
        if self.acted.moved { self.require_dismounted() } else { Ok(()) }
    }

    pub fn may_be_assaulted_by(self, side: SideId) -> Ruling {
        self.require_enemy_of(side)?;
        self.require_revealed()?;
        self.require_squad()?;
        self.require_dismounted()
    }

    pub fn may_rally(self) -> Ruling {
        self.may_take_action()?;
        self.require_revealed()?;
        self.require(self.morale != Morale::Steady || self.has_markers_to_rally_off(), |unit| {
            Refusal::AlreadySteady { unit }
        })
    }

    /// Whether it can move in this turn, or is moving already.
    pub fn may_be_moving(self) -> Ruling {
        self.may_activate()?;
        if self.is_carried() {
            self.require_grounded()?;
        }
        self.require(!self.acted.assaulted, |unit| Refusal::AlreadyMoved { unit })?;
        match self.game.rules().order() {
            order if order.moves_after_firing() || !self.acted.took_action() => Ok(()),
            FireOrder::OnlyOne => Err(Refusal::MoveOrFire { unit: self.name() }),
            _ => Err(Refusal::MoveBeforeFiring { unit: self.name() }),
        }
    }

    pub fn may_run(self) -> Ruling {
        if !self.game.rules().movement.has_running() {
            return Err(Refusal::NoRunning);
        }
        self.may_move()?;
        self.require(!self.damage().immobilised, |unit| Refusal::Immobilised { unit })?;
        self.require_its_action()
    }

    pub fn may_move(self) -> Ruling {
        self.may_be_moving()?;
        // A shaken vehicle that cannot move must still be able to spend an activation recovering.
        self.require(!self.damage().immobilised || self.damage().shaken, |unit| Refusal::Immobilised {
            unit,
        })?;
        self.require(!self.acted.moved, |unit| Refusal::AlreadyMoved { unit })
    }
}
