//! Places in a scenario's lists.

adjutant_engine::id! {
    /// A type of unit.
    TypeId
}
