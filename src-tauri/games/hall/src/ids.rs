//! Places in a scenario's lists.

adjutant_engine::id! {
    /// A piece of a city's infrastructure.
    SiteId,
    /// A drone, a flight of jets, a ship's guns or a battery.
    FiresId
}
