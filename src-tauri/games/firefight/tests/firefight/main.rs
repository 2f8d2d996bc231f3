//! The rule sheet, played through real commands.

mod buildings;
mod campaign;
mod casualties;
mod club;
mod corrections;
mod dice;
mod editing;
mod event_cards;
mod examples;
mod hand;
mod map;
mod missions;
mod mixes;
mod morale;
mod odds;
mod odds_of_a_chain;
mod random_play;
mod ready_forces;
mod refusals;
mod ruler;
mod scenario_files;
mod shooting;
mod solo;
mod special_commands;
mod special_draws;
mod stored_events;
mod table;
mod table_changes;
mod table_photo;
mod twins;
mod undo_marks;
mod winning;

use adjutant_engine::game::GameKind;
use adjutant_firefight::Firefight;

const GAMES: &[GameKind] = &[GameKind::of::<Firefight>()];
