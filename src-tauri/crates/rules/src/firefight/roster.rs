//! A force that is kept from one battle to the next.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::spec::{UnitSpec, Weapon};
use super::{Firefight, Refusal};
use crate::seat::SideId;

/// It carries the weapons that it uses, so that it fights the same in any scenario.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub units: Vec<UnitSpec>,
    pub weapons: IndexMap<String, Weapon>,
}

impl Roster {
    pub fn figures(&self) -> u32 {
        self.units.iter().flat_map(|unit| &unit.figures).map(|group| group.count).sum()
    }
}

impl Firefight {
    /// A side's units at full strength, under the names that they have now.
    pub(super) fn roster_of(&self, side: SideId) -> Result<Roster, Refusal> {
        self.known_side(side)?;
        let file = &self.setup.file;
        let units: Vec<UnitSpec> = (self.setup.units_of(side).zip(&file.sides[side.index()].units))
            .map(|(id, spec)| UnitSpec {
                name: self.unit_name(id),
                cover: false,
                reserve: false,
                ..spec.clone()
            })
            .collect();
        let mut weapons = file.weapons.clone();
        weapons.retain(|id, _| units.iter().flat_map(|unit| &unit.figures).any(|group| group.weapon == *id));
        Ok(Roster { units, weapons })
    }
}
