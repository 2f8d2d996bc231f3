//! Places in a scenario's lists.

adjutant_engine::id! {
    /// Support that a side has on call.
    AssetId,
    /// A kind of weapon.
    WeaponId,
    /// A kind of marker: those of the rules, and then the notes that the players have made.
    MarkerId
}
