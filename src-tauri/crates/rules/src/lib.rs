//! The games and what they share. Nothing here touches a file, a clock or a source of entropy.

pub mod buildings;
pub mod dice;
pub mod firefight;
pub mod game;
pub mod games;
pub mod handouts;
pub mod ids;
pub mod length;
pub mod limits;
pub mod log;
pub mod odds;
pub mod ogre;
pub mod plenary;
pub mod points;
pub mod report;
pub mod rulebook;
pub mod scenario;
pub mod seat;
pub mod text;
pub mod words;
