//! Ogre's two sheets, played through real commands with real dice.

mod board;
mod city;
mod close_combat;
mod fire;
mod forces;
mod handouts;
mod instructions;
mod missiles;
mod names;
mod orders;
mod random_play;
mod reading;
mod refusals;
mod scenarios;
mod secrets;
mod terrain;
mod triggers;

use adjutant_engine::game::GameKind;
use adjutant_ogre::Ogre;

const GAMES: &[GameKind] = &[GameKind::of::<Ogre>()];
