//! Armour, and what hits do to a vehicle.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::spec::VehicleRules;
use crate::state::Shelter;
use crate::{Firefight, UnitId};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Damage {
    pub shaken: bool,
    pub immobilised: bool,
    pub destroyed: bool,
}

/// What one hit does, or several together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Harm {
    Nothing,
    Shaken,
    Immobilised,
    ShakenAndImmobilised,
    Destroyed,
}

impl Harm {
    pub(crate) const ALL: [Harm; 5] =
        [Harm::Nothing, Harm::Shaken, Harm::Immobilised, Harm::ShakenAndImmobilised, Harm::Destroyed];

    pub(crate) fn word(self) -> &'static str {
        ["unharmed", "shaken", "immobilised", "shaken and immobilised", "destroyed"][self as usize]
    }

    fn shakes(self) -> bool {
        matches!(self, Harm::Shaken | Harm::ShakenAndImmobilised)
    }

    fn immobilises(self) -> bool {
        matches!(self, Harm::Immobilised | Harm::ShakenAndImmobilised)
    }

    /// With one more hit. To be immobilised a second time, in this shot or after an earlier, is to be destroyed.
    pub(crate) fn and(self, hit: Harm, before: Damage) -> Harm {
        let again = hit.immobilises() && (self.immobilises() || before.immobilised);
        match (self.shakes() || hit.shakes(), self.immobilises() || hit.immobilises()) {
            _ if again || self == Harm::Destroyed || hit == Harm::Destroyed => Harm::Destroyed,
            (false, false) => Harm::Nothing,
            (true, false) => Harm::Shaken,
            (false, true) => Harm::Immobilised,
            (true, true) => Harm::ShakenAndImmobilised,
        }
    }
}

impl Damage {
    pub(crate) fn after(self, harm: Harm) -> Damage {
        Damage {
            shaken: self.shaken || harm.shakes(),
            immobilised: self.immobilised || harm.immobilises(),
            destroyed: self.destroyed || harm == Harm::Destroyed,
        }
    }
}

impl VehicleRules {
    /// `bonus` is the penetration less the armour.
    pub(crate) fn harm(&self, face: u32, bonus: i32) -> Harm {
        match face as i32 + bonus {
            total if total >= self.destroyed => Harm::Destroyed,
            total if total >= self.immobilised => Harm::Immobilised,
            total if total >= self.shaken => Harm::Shaken,
            _ => Harm::Nothing,
        }
    }

    /// The exact chance of each of `Harm::ALL`, from each die's chance to hit and its bonus.
    pub(crate) fn odds(&self, dice: impl IntoIterator<Item = (f64, i32)>, before: Damage) -> [f64; 5] {
        dice.into_iter().fold([1.0, 0.0, 0.0, 0.0, 0.0], |so_far, (hits, bonus)| {
            let mut next = so_far.map(|chance| chance * (1.0 - hits));
            for (harm, chance) in Harm::ALL.into_iter().zip(so_far) {
                for face in 1..=self.die {
                    next[harm.and(self.harm(face, bonus), before) as usize] +=
                        chance * hits / f64::from(self.die);
                }
            }
            next
        })
    }
}

impl Firefight {
    pub(crate) fn is_vehicle(&self, id: UnitId) -> bool {
        self.setup.unit(id).vehicle.is_some()
    }

    pub(crate) fn damage_of(&self, id: UnitId) -> Damage {
        self.unit(id).damage.unwrap_or_default()
    }

    /// The bonus of a hit on a vehicle, or none if it can do no harm.
    pub(crate) fn against_armour(&self, vehicle: UnitId, penetration: i32) -> Option<i32> {
        let armour = self.setup.unit(vehicle).vehicle.as_ref()?.armour;
        (penetration > 0 || armour == 0).then_some(penetration - armour)
    }

    pub(crate) fn passengers(&self, vehicle: UnitId) -> Option<UnitId> {
        let aboard =
            |&unit: &UnitId| self.unit(unit).inside == Some(Shelter::Vehicle(vehicle)) && self.in_play(unit);
        self.setup.units_of(self.side_of(vehicle)).find(aboard)
    }

    /// What these hits could come to, for players who enter only the total.
    pub(crate) fn possible_harm(&self, vehicle: UnitId, bonuses: &[i32]) -> Vec<Harm> {
        let odds =
            self.rules().vehicles.odds(bonuses.iter().map(|&bonus| (1.0, bonus)), self.damage_of(vehicle));
        Harm::ALL.into_iter().filter(|&harm| odds[harm as usize] > 0.0).collect()
    }
}
