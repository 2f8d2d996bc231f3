//! Counters: making them, turning them up, and splitting, joining and capturing them.

use super::muster::Entry;
use crate::prelude::*;
use crate::spec::MOST_UNITS;
use crate::state::Unit;

impl Umpire<'_> {
    /// Makes the counters for an entry. They join the battle by `enlist`.
    pub fn counters(&mut self, side: SideId, entry: &Entry) -> Vec<Unit> {
        let (setup, &Entry { kind, count, hex, terrain, .. }) = (&self.game.setup, entry);
        if let (Some(hex), Some(terrain)) = (hex, terrain) {
            self.game.state.hexes.entry(hex).or_insert(Ground::of(terrain));
        }
        let ground = Ground::of(terrain.filter(|_| hex.is_none()).unwrap_or_default());
        let largest = setup.largest_counter(kind);
        let squads = (1..=count).rev().step_by(largest.into()).map(|left| left.min(largest.into()) as u8);
        squads.map(|squads| Unit { hex, ground, ..Unit::new(setup, side, kind, squads) }).collect()
    }

    pub fn enlist(&mut self, units: Vec<Unit>) -> Ruling<Vec<UnitId>> {
        let first = self.game.state.units.len();
        within(Amount::Counters, (first + units.len()) as u32, 0, MOST_UNITS as u32)?;
        for unit in units {
            let number = self.next_number(unit.side);
            self.game.state.units.push(Unit { number, ..unit });
        }
        Ok(ids(self.game.units().skip(first)))
    }

    fn next_number(&self, side: SideId) -> u16 {
        let numbers = self.game.state.units.iter().filter(|it| it.side == side).map(|it| it.number);
        numbers.max().unwrap_or(0).saturating_add(1)
    }

    pub fn set_down_riders(&mut self, id: UnitId) {
        self.game.unit(id).riders().into_iter().for_each(|rider| self.unit(rider).aboard = None);
    }

    pub fn capture(&mut self, side: SideId, id: UnitId) {
        if self.game.unit(id).side == side {
            return;
        }
        self.reveal(id);
        self.set_down_riders(id);
        let (old_name, number) = (self.game.unit(id).name(), self.next_number(side));
        let unit = self.unit(id);
        (unit.side, unit.number, unit.aboard, unit.acted.halted) = (side, number, None, true);
        self.tell_of_side(side, SideNews::Captures { unit: id, old_name });
    }

    pub fn turn_up(&mut self, id: UnitId) -> Ruling {
        let unit = self.commanded(id)?;
        unit.unable(&[(!unit.hidden, Cannot::FaceUp)])?;
        self.reveal(id);
        Ok(())
    }

    /// Turns a hidden unit face up, with its riders. A dummy is removed.
    pub fn reveal(&mut self, id: UnitId) {
        for id in self.game.unit(id).with_riders() {
            if self.game.unit(id).hidden {
                let is_dummy = self.game.unit(id).kind().class == Class::Dummy;
                self.tell_of(id, if is_dummy { UnitNews::WasADummy } else { UnitNews::Revealed }).secret =
                    true;
                let unit = self.unit(id);
                (unit.hidden, unit.fate) = (false, if is_dummy { Some(Fate::Removed) } else { unit.fate });
                self.uncover_where(|_, squads| squads.aboard == Some(id));
                self.cue_unit(Moment::Revealed, id, None, None);
            }
        }
    }

    pub fn reveal_all(&mut self, units: &[UnitId]) {
        units.iter().for_each(|&id| self.reveal(id));
    }

    pub fn split(&mut self, id: UnitId) -> Ruling {
        self.commanded(id)?.may_split()?;
        self.send_off_squad(id).map(drop)
    }

    /// Splits a counter into single squads, and gives them all.
    pub fn single_squads(&mut self, id: UnitId) -> Vec<UnitId> {
        self.reveal(id);
        let others = (1..self.game.unit(id).headcount()).filter_map(|_| self.send_off_squad(id).ok());
        [id].into_iter().chain(others).collect()
    }

    fn send_off_squad(&mut self, id: UnitId) -> Ruling<UnitId> {
        let mut squad = Unit { strength: 1, full: 1, ..self.unit(id).clone() };
        squad.acted.pacifying = false;
        squad.marks.retain(|&(mark, _)| !self.game.setup.file.marks[usize::from(mark)].single);
        let squad = self.enlist(vec![squad])?[0];
        let unit = self.unit(id);
        (unit.strength, unit.full) = (unit.strength - 1, unit.full - 1);
        self.tell_of(id, UnitNews::SendsOff(squad));
        Ok(squad)
    }

    pub fn join(&mut self, id: UnitId, with: UnitId) -> Ruling {
        self.commanded(id)?.may_join(self.game.present(with)?)?;
        self.tell_of(id, UnitNews::Joins(with));
        let joiner = self.unit(id).clone();
        self.unit(id).fate = Some(Fate::Removed);
        let unit = self.unit(with);
        (unit.strength, unit.full) = (unit.strength + joiner.strength, unit.full.saturating_add(joiner.full));
        for (arm, more) in unit.arms.iter_mut().zip(joiner.arms) {
            arm.fired = arm.fired.saturating_add(more.fired);
        }
        unit.harmed_by = unit.harmed_by.or(joiner.harmed_by);
        Ok(())
    }
}
