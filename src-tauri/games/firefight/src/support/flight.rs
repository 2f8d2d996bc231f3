//! Helicopters. Every move is a flight, which ends in the air unless it is a landing.

use super::BadSupport;
use super::event::SupportEvent;
use crate::spec::VehicleKind;
use crate::{Ruling, Umpire, UnitId, UnitRef};

impl UnitRef<'_> {
    pub fn is_helicopter(self) -> bool {
        self.spec.vehicle.as_ref().is_some_and(|it| it.kind == VehicleKind::Helicopter)
    }

    /// It flies, or rides in what does.
    pub fn is_airborne(self) -> bool {
        self.flying || self.carrier().is_some_and(|it| self.game.unit(it).flying)
    }

    pub fn require_grounded(self) -> Ruling {
        self.require(!self.is_airborne(), |unit| BadSupport::Airborne { unit }.into())
    }

    pub fn require_helicopter(self) -> Ruling {
        self.require(self.is_helicopter(), |unit| BadSupport::NotAHelicopter { unit }.into())
    }

    /// One that is down already may hop to another spot.
    pub fn may_land(self) -> Ruling {
        self.require_helicopter()?;
        // One that is immobilised in the air, by hand, must still be able to come down.
        if self.flying && !self.acted.moved { self.may_be_moving() } else { self.may_move() }
    }
}

impl Umpire<'_> {
    pub(crate) fn land(&mut self, unit: UnitId) -> Ruling {
        self.own_unit(unit, |unit| unit.may_land())?;
        self.tell(SupportEvent::Flew { unit, lands: true });
        Ok(())
    }

    /// True if the unit's move was a flight.
    pub(crate) fn fly(&mut self, unit: UnitId) -> bool {
        let flies = self.game.unit(unit).is_helicopter() && !self.game.unit(unit).damage().immobilised;
        if flies {
            self.tell(SupportEvent::Flew { unit, lands: false });
        }
        flies
    }
}
