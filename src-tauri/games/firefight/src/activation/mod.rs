//! Who may do what, and when. The umpire refuses by these rules, and the view offers by them.

pub(crate) mod hands;
pub(crate) mod options;
pub(crate) mod orders;
pub(crate) mod turns;

use adjutant_engine::seat::SideId;

use crate::{Morale, Refusal, Ruling, SideRef, State, UnitRef};

impl State {
    /// The side that play is waiting for, unless it is waiting for a roll.
    pub(crate) fn acting_side(&self) -> SideId {
        self.ambushers.first().copied().unwrap_or(self.active)
    }

    pub(crate) fn not_over(&self) -> Ruling {
        if self.outcome.is_some() { Err(Refusal::BattleOver) } else { Ok(()) }
    }

    pub(crate) fn no_roll_due(&self) -> Ruling {
        self.not_over()?;
        if self.due.is_empty() { Ok(()) } else { Err(Refusal::RollDue) }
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
        self.require(self.on_table, |unit| Refusal::InReserve { unit })?;
        self.require(self.in_play(), |unit| Refusal::UnitIsOut { unit })
    }

    fn may_activate(self) -> Ruling {
        self.require_in_play()?;
        self.game.state.nothing_waiting()?;
        self.game.state.hands.may_activate(self, self.game.active())
    }

    /// Firing, or whatever is done in its place.
    pub fn may_take_action(self) -> Ruling {
        self.may_activate()?;
        self.require(!self.acted.took_action(), |unit| Refusal::AlreadyFired { unit })?;
        self.require(!self.acted.moved, |unit| Refusal::FireBeforeMoving { unit })
    }

    pub fn may_fire(self) -> Ruling {
        if self.game.state.ambushers.first() == Some(&self.spec.side) {
            self.require_in_play()?;
            self.game.state.no_roll_due()?;
        } else {
            self.may_take_action()?;
        }
        self.require_unbroken()?;
        self.require_exposed()?;
        self.require(!self.damage().shaken, |unit| Refusal::Shaken { unit })?;
        self.require(self.ready_weapons().next().is_some(), |unit| Refusal::Unarmed { unit })?;
        self.walls().map_or(Ok(()), |walls| walls.firing_face(None).map(drop))
    }

    /// It is where it can shoot and be shot at.
    fn require_exposed(self) -> Ruling {
        self.require_dismounted()?;
        let contested = self.house().filter(|house| house.is_contested());
        contested.map_or(Ok(()), |house| Err(Refusal::Contested { building: house.name() }))
    }

    fn require_enemy_of(self, side: SideId) -> Ruling {
        self.require_in_play()?;
        self.require(self.is_enemy_of(side), |unit| Refusal::NotAnEnemy { unit })
    }

    pub fn may_be_shot_by(self, side: SideId) -> Ruling {
        self.require_enemy_of(side)?;
        self.require_exposed()
    }

    pub fn may_assault(self) -> Ruling {
        self.may_activate()?;
        self.require_squad()?;
        self.require(!self.acted.took_action(), |unit| Refusal::AlreadyFired { unit })?;
        self.require_unbroken()?;
        // Passengers get out in the move that comes first, unless they have just spent it getting in.
        if self.acted.moved { self.require_dismounted() } else { Ok(()) }
    }

    pub fn may_be_assaulted_by(self, side: SideId) -> Ruling {
        self.require_enemy_of(side)?;
        self.require_squad()?;
        self.require_dismounted()
    }

    pub fn may_rally(self) -> Ruling {
        self.may_take_action()?;
        self.require(self.morale != Morale::Steady, |unit| Refusal::AlreadySteady { unit })
    }

    /// Whether it can move in this turn, or is moving already.
    pub fn may_be_moving(self) -> Ruling {
        self.may_activate()?;
        self.require(!self.acted.assaulted, |unit| Refusal::AlreadyMoved { unit })?;
        let must_stay = self.game.rules().move_or_fire && self.acted.took_action();
        self.require(!must_stay, |unit| Refusal::MoveOrFire { unit })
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
