//! What the other crates know as `ts_rs`. Its derives are a fifth of a game's code, and only one test runs them.

#[cfg(not(feature = "generate"))]
pub use adjutant_typescript_blank::TS;
#[cfg(feature = "generate")]
pub use ts_rs::*;
