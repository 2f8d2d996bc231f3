//! Places in a scenario's lists.

/// Declares each name as the number of a place in a list.
#[macro_export]
macro_rules! id {
    ($(#[$doc:meta] $name:ident),*) => {$(
        #[$doc]
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize, ts_rs::TS)]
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
    /// A team of players who share their orders.
    TeamId
}
