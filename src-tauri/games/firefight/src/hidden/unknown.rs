//! Blinds that nobody knows. When one is revealed its table is rolled, and it stays a blind until that has raised a
//! unit for it, or has come to an end with none.

use adjutant_engine::seat::SideId;

use super::{Content, HiddenEvent, Why};
use crate::rolls::Roll;
use crate::spec::UnitSpec;
use crate::{Event, Umpire, UnitId, UnitRef};

impl UnitRef<'_> {
    /// Why it was revealed, if its table is being rolled.
    pub(super) fn turned_over(self) -> Option<Why> {
        if let Content::Rolling(why) = self.under()?.content { Some(why) } else { None }
    }
}

impl Umpire<'_> {
    pub(super) fn turn_over(&mut self, unit: UnitId, table: u8, why: Why) {
        self.emit(Event::Hidden(HiddenEvent::TurnedOver { unit, why }));
        self.run_table(table, self.game.unit(unit).spec.side, unit);
    }

    /// True if the unit that a script raises for `side` is what was under the blind that it is about.
    pub(crate) fn raise_under(&mut self, unit: UnitId, side: SideId, spec: &UnitSpec) -> bool {
        let blind = self.game.unit(unit);
        let Some(why) = blind.turned_over().filter(|_| blind.spec.side == side) else { return false };
        self.emit(Event::Hidden(HiddenEvent::Found { unit, spec: Box::new(spec.clone()) }));
        self.reveal(unit, why);
        true
    }

    /// Takes off one blind for which nothing has come, or for which a roll cannot wait. True if there was one.
    pub(super) fn give_up_on_a_blind(&mut self) -> bool {
        let (game, due) = (&self.game, &self.game.state.due);
        let is_about = |roll: &Roll, id| matches!(roll, Roll::Script(it) if it.agenda.script.as_ref().is_some_and(|it| it.cast.this == Some(id)));
        let can_wait =
            |id| due.iter().any(|roll| is_about(roll, id)) && due.last().and_then(Roll::victim) != Some(id);
        let mut turned =
            game.state.blinds.under.keys().filter_map(|&id| Some((id, game.unit(id).turned_over()?)));
        let reveal = turned.find(|&(id, _)| !can_wait(id)).map(|(id, why)| game.unit(id).revealing(why));
        reveal.map(|event| self.emit(Event::Hidden(event))).is_some()
    }
}
