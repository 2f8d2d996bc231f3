//! Places in a scenario's lists.

pub use adjutant_engine::ids::{CardId, TeamId, UnitId};
pub use adjutant_engine::seat::SideId;

adjutant_engine::id! {
    /// A piece of a city's infrastructure.
    SiteId,
    /// A drone, a flight of jets, a ship's guns or a battery.
    FiresId
}

pub const SIDES: [SideId; 2] = [SideId(0), SideId(1)];

pub fn enemy_of(side: SideId) -> SideId {
    SideId(1 - side.0)
}
