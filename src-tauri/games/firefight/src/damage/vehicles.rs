//! Armour, and what hits do to a vehicle.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::setup::Vehicle;
use crate::spec::VehicleRules;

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

    fn shakes(self) -> bool {
        matches!(self, Harm::Shaken | Harm::ShakenAndImmobilised)
    }

    fn immobilises(self) -> bool {
        matches!(self, Harm::Immobilised | Harm::ShakenAndImmobilised)
    }

    /// Adds one more hit. A vehicle that is immobilised twice, by this shot or by an earlier one too, is destroyed.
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

    /// What these hits could come to, for players who enter only the total.
    pub(crate) fn possible_harm(&self, bonuses: &[i32], before: Damage) -> Vec<Harm> {
        let odds = self.odds(bonuses.iter().map(|&bonus| (1.0, bonus)), before);
        Harm::ALL.into_iter().filter(|&harm| odds[harm as usize] > 0.0).collect()
    }
}

impl Vehicle {
    /// What a hit adds to its die, or none if it can do no harm.
    pub(crate) fn bonus_of(&self, penetration: i32) -> Option<i32> {
        (penetration > 0 || self.armour == 0).then_some(penetration - self.armour)
    }
}
