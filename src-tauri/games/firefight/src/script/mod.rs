//! A scenario's events, tables and cards, as the engine's scripts.
//!
//! A script that needs dice, an answer, or the rolls that it has called for becomes the roll that is due, with all
//! that it has left to do. So whatever waits for a roll waits for it, and it is saved and undone like one.

mod effects;
pub(crate) mod event;
mod group;
mod moments;
pub(crate) mod pause;
pub(crate) mod query;
pub(crate) mod recruits;
mod run;
mod steps;

use adjutant_engine::script::List;

pub(crate) use group::Group;

use crate::spec::{Effect, ScenarioFile};

/// Each time that an event happens or a card is played, with those of the tables that it rolls on.
pub(crate) const MOST_EFFECTS: u32 = 100;
/// For an event that happens whenever its condition turns true.
pub(crate) const MOST_IN_A_TURN: u32 = 20;
/// By all of a battle's scripts together.
pub(crate) const MOST_RAISED: u32 = 100;
const MOST_DICE: u32 = 20;

impl ScenarioFile {
    fn effect(&self, list: List, place: u8) -> Option<Effect> {
        let effects = match list {
            List::Trigger(event) => &self.events.get(usize::from(event))?.effects,
            List::Card(card) => &self.cards.get_index(card.into())?.1.effects,
            List::Row(table, row) => {
                &self.tables.get_index(table.into())?.1.rows.get(usize::from(row))?.effects
            }
            List::Table(table) => {
                return Some(Effect::Roll(self.tables.get_index(table.into())?.0.clone()))
                    .filter(|_| place == 0);
            }
        };
        effects.get(usize::from(place)).cloned()
    }

    /// The name of the event, card or table that has this list.
    pub(crate) fn name_of(&self, list: List) -> Option<&str> {
        Some(match list {
            List::Trigger(event) => self.events.get(usize::from(event))?.name.trim(),
            List::Card(card) => self.cards.get_index(card.into())?.1.name.trim(),
            List::Row(table, _) | List::Table(table) => self.tables.get_index(table.into())?.1.name.trim(),
        })
    }
}
