//! Places in a scenario's lists.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

macro_rules! id {
    ($(#[$doc:meta] $name:ident),*) => {$(
        #[$doc]
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
        pub struct $name(pub u16);

        impl $name {
            pub fn index(self) -> usize {
                usize::from(self.0)
            }
        }
    )*};
}

id! {
    /// Counts through all sides' units, in the scenario's order.
    UnitId,
    /// A special command or event card.
    CardId,
    /// A kind of weapon.
    WeaponId,
    /// A type of unit in Ogre.
    TypeId,
    /// A team in a hall.
    TeamId,
    /// A piece of a city's infrastructure.
    SiteId,
    /// A drone, a flight of jets, a ship's guns or a battery.
    FiresId
}
