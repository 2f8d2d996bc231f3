//! Units that join a battle, or become other units, after it has been set up.

use std::sync::Arc;

use adjutant_engine::scenario::Colour;
use adjutant_engine::seat::SideId;
use adjutant_engine::text::Name;

use crate::setup::Unit;
use crate::setup::names::{Names, is_same_name};
use crate::state::UnitState;
use crate::{Firefight, Setup, UnitId, UnitRef};

impl Setup {
    /// In place of the unit of that id, or after the last.
    pub(crate) fn put_unit(&mut self, id: UnitId, unit: Arc<Unit>) {
        self.sides.iter_mut().for_each(|side| side.units.retain(|&other| other != id));
        let units = &mut self.sides[unit.side.index()].units;
        units.insert(units.partition_point(|&other| other < id), id);
        match self.units.get_mut(id.index()) {
            Some(old) => *old = unit,
            None => self.units.push(unit),
        }
    }
}

impl Firefight {
    pub(crate) fn next_unit_id(&self) -> UnitId {
        UnitId(self.setup.units.len() as u16)
    }

    /// A unit that is replaced keeps its state, and a new one starts afresh.
    pub(crate) fn put_unit(&mut self, id: UnitId, unit: Unit) {
        if id == self.next_unit_id() {
            self.state.units.push(Arc::new(UnitState::new(&unit)));
        }
        let unit = Arc::new(unit);
        self.state.cast.insert(id, unit.clone());
        Arc::make_mut(&mut self.setup).put_unit(id, unit);
    }

    /// Adds a unit with its side's next number. A hidden one comes as a blind, which has no `colour` of its own.
    pub(crate) fn enlist(&mut self, unit: Unit, colour: Option<Colour>) -> UnitId {
        if unit.hidden {
            return self.enlist_hidden(unit);
        }
        let (id, number) = (self.next_unit_id(), self.next_number(unit.side));
        let colour = colour.unwrap_or(Colour::nth(number as usize - 1));
        self.put_unit(id, Unit { number, colour, label: self.free_label(&unit), ..unit });
        id
    }

    pub(crate) fn next_number(&self, side: SideId) -> u32 {
        self.side(side).units().map(|unit| unit.spec.number).max().unwrap_or(0) + 1
    }

    /// Its name, and what tells it from any twin that is in the battle.
    pub(crate) fn free_label(&self, unit: &Unit) -> Name {
        let is_a_foreign_twin =
            |it: UnitRef| it.spec.side != unit.side && is_same_name(&it.name(), &unit.name);
        let name = match self.units().any(is_a_foreign_twin) {
            true => format!("{} ({})", unit.name, self.side_name(unit.side)),
            false => unit.name.to_string(),
        };
        Names::of(self.units().map(UnitRef::name)).for_unit(&name).into()
    }

    /// Makes the setup's units those of a state that has been restored.
    pub(crate) fn recast(&mut self) {
        self.setup = self.first_setup.clone();
        for (&id, unit) in &self.state.cast {
            Arc::make_mut(&mut self.setup).put_unit(id, unit.clone());
        }
    }
}
