//! Forces: bought, brought on, hidden, marked and named.

pub(crate) mod arrivals;
pub(crate) mod concealed;
pub(crate) mod counters;
pub(crate) mod marks;
pub mod muster;
pub(crate) mod names;
pub(crate) mod units;
