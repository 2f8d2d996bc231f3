//! Places in a scenario's lists.

adjutant_engine::id! {
    /// A kind of weapon.
    WeaponId
}
