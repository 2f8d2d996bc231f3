mod cards;
mod chain;
mod combat;
mod examples;
mod files;
mod hall;
mod movement;
mod properties;
mod refusals;
mod umpiring;

use adjutant_engine::game::GameKind;

const GAMES: &[GameKind] = &[GameKind::of::<adjutant_hall::Hall>()];
