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
        let mut units: Vec<UnitSpec> =
            (self.setup.units_of(side).zip(file.sides[side.index()].units.clone()))
                .map(|(id, UnitSpec { quality, colour, figures, vehicle, .. })| UnitSpec {
                    colour,
                    figures,
                    vehicle,
                    ..UnitSpec::new(self.unit_name(id), quality)
                })
                .collect();
        let mut used: Vec<String> =
            units.iter_mut().flat_map(UnitSpec::weapon_ids).map(|id| id.clone()).collect();
        used.extend(used.iter().flat_map(|id| file.weapons[id].loads.clone()).collect::<Vec<_>>());
        let mut weapons = file.weapons.clone();
        weapons.retain(|id, _| used.contains(id));
        // A load's own loads are never fired.
        weapons.values_mut().for_each(|weapon| weapon.loads.retain(|load| used.contains(load)));
        Ok(Roster { units, weapons })
    }
}
