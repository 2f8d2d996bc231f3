//! What every game shares. It names no game. Nothing here touches a file, a clock or a source of entropy.

pub mod dice;
pub mod game;
pub mod handouts;
pub mod ids;
pub mod length;
pub mod limits;
pub mod log;
pub mod odds;
pub mod points;
pub mod report;
pub mod rulebook;
pub mod scenario;
pub mod script;
pub mod seat;
pub mod seating;
pub mod size;
pub mod table;
pub mod text;
pub mod words;

use sha2::{Digest, Sha256};

/// So many bytes of a SHA-256, in hex.
pub fn fingerprint(data: impl AsRef<[u8]>, bytes: usize) -> String {
    Sha256::digest(data)[..bytes].iter().map(|byte| format!("{byte:02x}")).collect()
}
