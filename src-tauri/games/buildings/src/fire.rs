//! Whether hits start a fire: one D100 for each, until one catches.

use serde::{Deserialize, Serialize};

use crate::BuildingId;

pub const FIRE_DIE: u32 = 100;

/// `percents` has each hit's chance.
pub fn chance_of_fire(percents: &[u32]) -> f64 {
    1.0 - percents.iter().map(|&percent| 1.0 - f64::from(percent) / f64::from(FIRE_DIE)).product::<f64>()
}

/// Some of a shot's fire checks, made.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FireCheck {
    pub building: BuildingId,
    /// Each face and what it had to be at or under. Empty when only the outcome was entered.
    pub dice: Vec<(u32, u32)>,
    pub caught: bool,
}

impl FireCheck {
    /// Takes faces up to the first that catches.
    pub fn of_faces(
        building: BuildingId,
        percents: &[u32],
        faces: impl IntoIterator<Item = u32>,
    ) -> FireCheck {
        let mut check = FireCheck::of_outcome(building, false);
        for (&percent, face) in percents.iter().zip(faces) {
            check.dice.push((face, percent));
            check.caught = face <= percent;
            if check.caught {
                break;
            }
        }
        check
    }

    /// For all the checks at once.
    pub fn of_outcome(building: BuildingId, caught: bool) -> FireCheck {
        FireCheck { building, dice: Vec::new(), caught }
    }

    /// Those of `percents` that have yet to be rolled.
    pub fn remaining(&self, percents: &[u32]) -> Vec<u32> {
        let done = if self.caught || self.dice.is_empty() { percents.len() } else { self.dice.len() };
        percents.iter().skip(done).copied().collect()
    }
}
