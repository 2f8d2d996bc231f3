//! Who may do what, and when. The umpire refuses by these, and the view offers by them.

pub(crate) mod options;
pub(crate) mod orders;
pub(crate) mod turns;

use adjutant_buildings::BadBuilding;
use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::SideId;

use crate::command::Target;
use crate::state::{Health, Morale, Played, Shelter};
use crate::{Firefight, Refusal};

type Allowed = Result<(), Refusal>;

impl Firefight {
    pub(crate) fn in_play(&self, id: UnitId) -> bool {
        let unit = self.unit(id);
        unit.on_table && !unit.is_out() && !self.side(self.side_of(id)).beaten
    }

    pub(crate) fn side_in_play(&self, side: SideId) -> bool {
        self.setup.units_of(side).any(|unit| self.in_play(unit))
    }

    /// The side that play is waiting for, rolls apart.
    pub(crate) fn acting_side(&self) -> SideId {
        self.state.ambushers.first().copied().unwrap_or(self.state.active)
    }

    pub(crate) fn not_over(&self) -> Allowed {
        if self.state.outcome.is_some() { Err(Refusal::BattleOver) } else { Ok(()) }
    }

    pub(crate) fn no_roll_due(&self) -> Allowed {
        self.not_over()?;
        if self.state.due.is_empty() { Ok(()) } else { Err(Refusal::RollDue) }
    }

    pub(crate) fn nothing_waiting(&self) -> Allowed {
        self.no_roll_due()?;
        match self.state.ambushers.first() {
            Some(&side) => Err(Refusal::AmbushWaiting { side: self.side_name(side) }),
            None => Ok(()),
        }
    }

    pub(crate) fn standing(&self, id: UnitId) -> Allowed {
        self.known_unit(id)?;
        if !self.unit(id).on_table {
            Err(Refusal::InReserve { unit: self.unit_name(id) })
        } else if !self.in_play(id) {
            Err(Refusal::UnitIsOut { unit: self.unit_name(id) })
        } else {
            Ok(())
        }
    }

    pub(crate) fn may_play_card(&self, card: u32) -> Allowed {
        self.nothing_waiting()?;
        let (id, side) = (self.state.active, self.side(self.state.active));
        if let Some(played) = side.played {
            Err(Refusal::CardAlreadyPlayed { side: self.side_name(id), card: played.card })
        } else if !self.side_in_play(id) {
            Err(Refusal::SideIsOut { side: self.side_name(id) })
        } else if !side.hand.contains(&card) {
            Err(Refusal::CardNotInHand { side: self.side_name(id), card })
        } else {
            Ok(())
        }
    }

    fn card_in_play(&self) -> Result<Played, Refusal> {
        let active = self.state.active;
        self.side(active).played.ok_or_else(|| Refusal::NoCardPlayed { side: self.side_name(active) })
    }

    pub(crate) fn may_end_turn(&self) -> Allowed {
        self.nothing_waiting()?;
        if self.side_in_play(self.state.active) { self.card_in_play().map(drop) } else { Ok(()) }
    }

    /// A unit that has begun to act has its activation already.
    pub(crate) fn may_activate(&self, id: UnitId) -> Allowed {
        self.standing(id)?;
        self.nothing_waiting()?;
        if self.side_of(id) != self.state.active {
            return Err(Refusal::NotYourTurn { active: self.side_name(self.state.active) });
        }
        let played = self.card_in_play()?;
        if played.left() == 0 && !self.unit(id).acted.any() {
            return Err(Refusal::NoActivationsLeft { activations: played.activations });
        }
        Ok(())
    }

    /// Firing, or whatever is done in its place.
    pub(crate) fn may_take_action(&self, id: UnitId) -> Allowed {
        self.may_activate(id)?;
        let acted = self.unit(id).acted;
        if acted.stood_still() || acted.assaulted {
            Err(Refusal::AlreadyFired { unit: self.unit_name(id) })
        } else if acted.moved {
            Err(Refusal::FireBeforeMoving { unit: self.unit_name(id) })
        } else {
            Ok(())
        }
    }

    pub(crate) fn may_fire(&self, id: UnitId) -> Allowed {
        self.standing(id)?;
        if self.state.ambushers.first() == Some(&self.side_of(id)) {
            self.no_roll_due()?;
        } else {
            self.may_take_action(id)?;
        }
        self.fit_to_fight(id)?;
        self.exposed(id)?;
        if self.unit(id).damage.is_some_and(|damage| damage.shaken) {
            return Err(Refusal::Shaken { unit: self.unit_name(id) });
        }
        if self.barrels(id).next().is_none() {
            return Err(Refusal::Unarmed { unit: self.unit_name(id) });
        }
        self.firing_place(id, None).map(drop)
    }

    pub(crate) fn fit_to_fight(&self, id: UnitId) -> Allowed {
        if self.unit(id).morale == Morale::Broken {
            Err(Refusal::Broken { unit: self.unit_name(id) })
        } else {
            Ok(())
        }
    }

    pub(crate) fn on_foot(&self, id: UnitId) -> Allowed {
        if self.is_vehicle(id) { Err(Refusal::IsAVehicle { unit: self.unit_name(id) }) } else { Ok(()) }
    }

    pub(crate) fn not_carried(&self, id: UnitId) -> Allowed {
        match self.unit(id).inside {
            Some(Shelter::Vehicle(_)) => Err(Refusal::Carried { unit: self.unit_name(id) }),
            _ => Ok(()),
        }
    }

    /// Whether a unit is where it can shoot and be shot at.
    fn exposed(&self, id: UnitId) -> Allowed {
        self.not_carried(id)?;
        match self.unit(id).building().filter(|&building| self.is_contested(building)) {
            Some(building) => Err(Refusal::Contested { building: self.state.village.name(building) }),
            None => Ok(()),
        }
    }

    pub(crate) fn may_be_shot_by(&self, target: Target, side: SideId) -> Allowed {
        let building = match target {
            Target::Unit(unit) => return self.is_enemy_of(unit, side).and_then(|()| self.exposed(unit)),
            Target::Building { building } => building,
        };
        let name = self.state.village.present(building)?.name();
        if self.rules().buildings.simple {
            Err(BadBuilding::Simple.into())
        } else if self.occupants(building).next().is_some() {
            Err(Refusal::Occupied { building: name })
        } else if self.walls(building).is_none() {
            Err(BadBuilding::Ruin(name).into())
        } else {
            Ok(())
        }
    }

    pub(crate) fn is_enemy_of(&self, target: UnitId, side: SideId) -> Allowed {
        self.standing(target)?;
        if self.setup.are_enemies(side, self.side_of(target)) {
            Ok(())
        } else {
            Err(Refusal::NotAnEnemy { unit: self.unit_name(target) })
        }
    }

    pub(crate) fn may_rally(&self, id: UnitId) -> Allowed {
        self.may_take_action(id)?;
        if self.unit(id).morale == Morale::Steady {
            return Err(Refusal::AlreadySteady { unit: self.unit_name(id) });
        }
        Ok(())
    }

    /// Whether a unit can move in this turn, or is moving already.
    pub(crate) fn may_be_moving(&self, id: UnitId) -> Allowed {
        self.may_activate(id)?;
        let acted = self.unit(id).acted;
        if acted.assaulted {
            return Err(Refusal::AlreadyMoved { unit: self.unit_name(id) });
        }
        if self.rules().move_or_fire && acted.stood_still() {
            return Err(Refusal::MoveOrFire { unit: self.unit_name(id) });
        }
        Ok(())
    }

    pub(crate) fn may_move(&self, id: UnitId) -> Allowed {
        self.may_be_moving(id)?;
        // A shaken vehicle that cannot move must still be able to spend an activation recovering.
        if self.unit(id).damage.is_some_and(|damage| damage.immobilised && !damage.shaken) {
            Err(Refusal::Immobilised { unit: self.unit_name(id) })
        } else if self.unit(id).acted.moved {
            Err(Refusal::AlreadyMoved { unit: self.unit_name(id) })
        } else {
            Ok(())
        }
    }

    /// In steps.
    pub(crate) fn allowance(&self, id: UnitId) -> u32 {
        let (unit, movement) = (self.unit(id), &self.rules().movement);
        let pace = if self.side_of(id) == self.state.active { unit.pace } else { 1 };
        pace * match unit.damage {
            Some(damage) if damage.immobilised => 0,
            Some(_) => movement.vehicle,
            None if unit.figures.contains(&Health::Wounded) => movement.with_wounded,
            None => movement.foot,
        }
    }
}
