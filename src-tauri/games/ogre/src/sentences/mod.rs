//! The words for what happens. The rules say what happened, as a typed value, and it is worded here at once,
//! since a told line stores its words. Each line also says what the players must do to the models.

pub(crate) mod battle;
pub(crate) mod by_hand;
pub(crate) mod names;
pub(crate) mod reference;
pub(crate) mod rolls;
mod rulebook;
pub(crate) mod sides;
pub(crate) mod units;

use adjutant_engine::log::{Line, LineKind, ShownDie, TableChange};

use crate::event::{Instruction, Told};
use crate::prelude::*;
use crate::sentences::names::whose;

impl Told {
    fn new(kind: LineKind, side: impl Into<Option<SideId>>, text: impl Into<String>) -> Told {
        let (side, text, dice, table) = (side.into(), text.into(), Vec::new(), Vec::new());
        Told { kind, side, text, dice, roll: false, secret: false, to: None, deed: None, table }
    }

    fn with(mut self, instructions: impl Into<Option<Instruction>>) -> Told {
        self.table.extend(instructions.into());
        self
    }

    /// None if the seat may not read it.
    pub(crate) fn line(&self, game: &Ogre, seat: Seat) -> Option<Line> {
        let Told { kind, side, ref text, to, ref table, .. } = *self;
        let dice = self.dice.iter().map(|&(face, mark)| ShownDie::new(6, face, mark));
        // An outcome with no instruction is its own. A scenario's have none, nor have those of the first release.
        let title = || side.map_or("The battle".to_owned(), |side| game.side(side).name());
        let own =
            (kind == LineKind::Outcome && table.is_empty()).then(|| Instruction::from_words(title(), text));
        let changes = table.iter().chain(&own).map(Instruction::shown);
        to.is_none_or(|side| seat.sees_secrets_of(side))
            .then(|| Line::new(kind, side, text).with_dice(dice).changing(changes))
    }
}

impl Instruction {
    fn new(title: impl Into<String>, text: impl Into<String>) -> Instruction {
        Instruction { unit: None, title: title.into(), text: text.into(), note: String::new() }
    }

    fn noting(self, note: impl Into<String>) -> Instruction {
        Instruction { note: note.into(), ..self }
    }

    /// "Take" and "off" give "Take Heavy Tank 3 off."
    fn for_model(verb: &str, unit: UnitRef, how: &str) -> Instruction {
        let text = format!("{verb} {} {how}.", unit.name());
        Instruction { unit: Some(unit.id), ..Instruction::new(unit.owner().name(), text) }
    }

    fn for_record(unit: UnitRef, text: String) -> Instruction {
        let title = format!("{} {}", whose(&unit.owner().name()), unit.counter_name());
        Instruction { unit: Some(unit.id), ..Instruction::new(title, text) }
    }

    /// From a scenario's own words. The first sentence is shown large, and the rest is a note.
    fn from_words(title: String, words: &str) -> Instruction {
        let ends_sentence = |&(at, _): &(usize, &str)| !words[..at].ends_with(" no");
        let end = words.match_indices(". ").find(ends_sentence).map_or(words.len(), |(at, _)| at + 1);
        Instruction::new(title, &words[..end]).noting(words[end..].trim())
    }

    fn shown(&self) -> TableChange {
        TableChange { unit: self.unit, ..TableChange::new(&self.title, &self.text).noting(&self.note) }
    }
}
