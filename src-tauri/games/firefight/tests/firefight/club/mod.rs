//! A club's own rules. Commands are written as a screen sends them.

mod activation;
mod chain;
mod markers;
mod modifiers;
mod morale;
mod orders;
mod refused;
mod rounds;
mod watch;

use adjutant_engine::dice::DiceMode;
pub use adjutant_firefight::{Drawn, MarkerId, Place};
pub use serde_json::{Value, json};

pub use crate::table::*;

pub const END: Command = Command::EndTurn;

#[track_caller]
pub fn sent(command: Value) -> Command {
    serde_json::from_value(command).unwrap()
}

pub fn token(side: SideId) -> Command {
    sent(json!({ "type": "draw", "drawn": { "side": side } }))
}

pub fn card_of(unit: UnitId) -> Command {
    sent(json!({ "type": "draw", "drawn": { "unit": unit } }))
}

pub fn end_card() -> Command {
    sent(json!({ "type": "draw", "drawn": "end" }))
}

pub fn aimed(firer: UnitId, target: UnitId, range: u32, aim: Value) -> Command {
    sent(json!({ "type": "fire", "firer": firer, "target": target, "range": range, "aim": aim }))
}

/// The first marker of the rules.
pub fn mark(unit: UnitId, by: i32) -> Command {
    sent(json!({ "type": "mark", "on": { "unit": unit }, "marker": 0, "by": by }))
}

pub fn correct(correction: Value) -> Command {
    sent(json!({ "type": "correct", "correction": correction }))
}

pub fn watch(unit: UnitId) -> Command {
    Command::Watch { unit }
}

/// Blue has played its 4, with real dice.
pub fn blue_to_act(changes: &str) -> Table {
    Table::new(changes).after([card(4)])
}

pub fn with_app_dice(file: Value, seed: u64) -> Table {
    Table::open(set_up(file), DiceMode::App, seed)
}

impl Table {
    /// What each side has in the bag.
    pub fn left(&self) -> Vec<u32> {
        self.view().activation.left
    }

    /// How many of the rules' first marker a unit has.
    pub fn marks(&self, unit: UnitId) -> u32 {
        let is_it = |on, marker| (on, marker) == (Place::Unit(unit), MarkerId(0));
        self.view().marks.iter().find(|it| is_it(it.on, it.marker)).map_or(0, |it| it.count)
    }

    /// Ends every turn of this round, with the first unit that may moving in each. Gives their sides' initials.
    pub fn round_of_moves(&mut self) -> String {
        let (round, mut sides) = (self.view().round, String::new());
        while self.view().round == round && self.winners().is_none() {
            let view = self.view();
            sides += &view.sides[view.active.index()].name[..1];
            self.play([moves(view.options.movers[0]), END]);
        }
        sides
    }

    pub fn to_do(&self) -> Vec<String> {
        let lines = self.events.iter().filter_map(|event| self.game.describe(event, Seat::Shared));
        lines.flat_map(|line| line.table).map(|it| format!("{}: {}", it.title, it.text)).collect()
    }
}
