//! What the players must do to the models. Each goes with the line just told, and names units as every side knows them.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;
use adjutant_engine::words;

use super::Umpire;
use crate::event::Instruction;
use crate::forces::names::whose;

/// More than this are counted, and not named.
const MOST_NAMED: usize = 3;

impl Umpire<'_> {
    pub(crate) fn pass_on(&mut self, instruction: Instruction) -> &mut Instruction {
        let table = &mut self.told.last_mut().expect("a line comes first").table;
        table.push(instruction);
        table.last_mut().expect("it has just been added")
    }

    pub(crate) fn instruct(&mut self, title: impl Into<String>, text: impl Into<String>) -> &mut Instruction {
        self.pass_on(Instruction { unit: None, title: title.into(), text: text.into(), note: String::new() })
    }

    /// "Take", "off" gives "Take Heavy Tank 3 off."
    pub(crate) fn handle(&mut self, verb: &str, id: UnitId, how: &str) -> &mut Instruction {
        let (side, name) = (self.game.side_name(self.game.unit(id).side), self.game.name(id));
        let instruction = self.instruct(side, format!("{verb} {name} {how}."));
        instruction.unit = Some(id);
        instruction
    }

    /// For a change to its record.
    pub(crate) fn amend(&mut self, id: UnitId, text: String) {
        let side = whose(&self.game.side_name(self.game.unit(id).side));
        self.instruct(format!("{side} {}", self.game.counter_name(id)), text).unit = Some(id);
    }

    /// `what` is their count by type, and `place` begins with its preposition.
    pub(crate) fn set_out(&mut self, side: SideId, units: &[UnitId], what: &str, place: &str, entry: &str) {
        let (game, title) = (&self.game, self.game.side_name(side));
        let named = |&id: &UnitId| match game.kind(id).is_infantry() && !game.unit(id).hidden {
            true => format!("{} ({})", game.counter_name(id), words::count(game.unit(id).strength, "squad")),
            false => game.counter_name(id),
        };
        let (what, numbers) = match units {
            [first, .., last] if units.len() > MOST_NAMED => {
                let [first, last] = [first, last].map(|&id| game.unit(id).number);
                (what.to_owned(), format!("They are numbers {first} to {last}."))
            }
            _ => (words::list(units.iter().map(named)), String::new()),
        };
        self.instruct(title, format!("Set out {what}{place}.")).note =
            format!("{numbers} {entry}").trim().to_owned();
    }

    pub(crate) fn mark_panic(&mut self, hexes: &[Hex]) {
        let all = words::list(hexes.iter().map(|&hex| self.game.label(hex)));
        let (text, note) = match hexes.len() {
            1 => (format!("Put a panic marker on {all}."), String::new()),
            many => (format!("Put panic markers on {many} hexes."), format!("{all}.")),
        };
        self.instruct("Panic", text).note = note;
    }
}
