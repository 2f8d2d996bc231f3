//! Counters: making them, turning them up, and splitting, joining and capturing them.

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;
use adjutant_engine::words;

use super::muster::Entry;
use crate::ids::TypeId;
use crate::refusal::{Cannot, Ruling, within};
use crate::spec::{Class, MOST_UNITS, Moment};
use crate::state::{Arm, Fate, Ground, Unit};
use crate::umpire::Umpire;

impl Umpire<'_> {
    pub(crate) fn arms_of(&self, kind: TypeId) -> Vec<Arm> {
        self.game.setup.mounts[kind.index()]
            .iter()
            .map(|mount| Arm { left: mount.count, ..Arm::default() })
            .collect()
    }

    pub(crate) fn counters(&mut self, side: SideId, entries: &[Entry]) -> Vec<Unit> {
        let mut units = Vec::new();
        for &Entry { kind: id, mut count, hex, terrain, .. } in entries {
            if let (Some(hex), Some(terrain)) = (hex, terrain) {
                self.game.state.hexes.entry(hex).or_insert(Ground::of(terrain));
            }
            let kind = self.game.setup.kind(id);
            while count > 0 {
                let squads = count.min(self.game.largest_counter(id).into());
                count -= squads;
                let full = match kind.class {
                    Class::Ogre => kind.treads,
                    Class::Building => kind.structure,
                    _ => squads as u8,
                };
                units.push(Unit {
                    side,
                    kind: id,
                    number: 0,
                    strength: full,
                    full,
                    arms: self.arms_of(id),
                    stores: kind.stores,
                    missiles_fired: 0,
                    hex,
                    ground: Ground::of(terrain.filter(|_| hex.is_none()).unwrap_or_default()),
                    aboard: None,
                    hidden: false,
                    on_bridge: false,
                    hindrances: Default::default(),
                    fate: None,
                    harmed_by: None,
                    spent: false,
                    acted: Default::default(),
                    group: None,
                    marks: Vec::new(),
                });
            }
        }
        units
    }

    /// Gives what they are, as every side may know it.
    pub(crate) fn enlist(&mut self, units: Vec<Unit>) -> Ruling<String> {
        within(
            "The number of counters",
            (self.game.state.units.len() + units.len()) as u32,
            0,
            MOST_UNITS as u32,
        )?;
        let mut tally = indexmap::IndexMap::<Result<TypeId, String>, u32>::new();
        for unit in units {
            let is_squads = !unit.hidden && self.game.setup.kind(unit.kind).is_infantry();
            let face = || self.game.face(&unit).unwrap_or("hidden unit").to_lowercase();
            *tally.entry(if unit.hidden { Err(face()) } else { Ok(unit.kind) }).or_default() +=
                if is_squads { unit.strength.into() } else { 1 };
            let number = self.next_number(unit.side);
            self.game.state.units.push(Unit { number, ..unit });
        }
        Ok(words::list(tally.into_iter().map(|(kind, count)| match kind {
            Ok(kind) => self.game.setup.kind(kind).counted(count),
            Err(face) => words::count(count, &face),
        })))
    }

    fn next_number(&self, side: SideId) -> u16 {
        let numbers = self.game.state.units.iter().filter(|it| it.side == side).map(|it| it.number);
        numbers.max().unwrap_or(0).saturating_add(1)
    }

    pub(crate) fn capture(&mut self, side: SideId, id: UnitId) {
        if self.game.unit(id).side == side {
            return;
        }
        self.reveal(id);
        self.game.riders(id).into_iter().for_each(|rider| self.unit(rider).aboard = None);
        let (was, number) = (self.game.name(id), self.next_number(side));
        let unit = self.unit(id);
        (unit.side, unit.number, unit.aboard, unit.acted.halted) = (side, number, None, true);
        self.tell_of_side(
            LineKind::Outcome,
            side,
            format!("takes {was}, as its {}", self.game.counter_name(id)),
        );
        let text = format!("Hand over {was}: it is number {number} now.");
        self.instruct(self.game.side_name(side), text).unit = Some(id);
    }

    pub(crate) fn turn_up(&mut self, id: UnitId) -> Ruling {
        self.game.commands(self.seat, id)?;
        self.game.unable(id, &[(!self.game.unit(id).hidden, Cannot::FaceUp)])?;
        self.reveal(id);
        Ok(())
    }

    /// With its riders. A dummy is then gone.
    pub(crate) fn reveal(&mut self, id: UnitId) {
        for id in [id].into_iter().chain(self.game.riders(id)) {
            if self.game.unit(id).hidden {
                let kind = self.game.kind(id);
                let (is_dummy, what) = (
                    kind.class == Class::Dummy,
                    kind.counted(if kind.is_infantry() { self.game.squads(&[id]) } else { 1 }),
                );
                let (told, verb, how) = match is_dummy {
                    true => ("was a dummy".to_owned(), "Take", "off: a dummy".to_owned()),
                    false => (format!("is revealed: {what}"), "Turn", format!("face up: {what}")),
                };
                self.tell_of(LineKind::Outcome, id, told).secret = true;
                self.handle(verb, id, &how);
                let unit = self.unit(id);
                (unit.hidden, unit.fate) = (false, if is_dummy { Some(Fate::Removed) } else { unit.fate });
                self.flush_out(|_, squads| squads.aboard == Some(id));
                self.cue_unit(Moment::Revealed, id, None, None);
            }
        }
    }

    pub(crate) fn split(&mut self, id: UnitId) -> Ruling {
        self.game.commands(self.seat, id)?;
        self.game.may_split(id)?;
        self.send_off_squad(id).map(drop)
    }

    /// The counter itself, and those that it has sent off.
    pub(crate) fn single_squads(&mut self, id: UnitId) -> Vec<UnitId> {
        self.reveal(id);
        let more = if self.game.kind(id).is_infantry() { self.game.unit(id).strength } else { 1 };
        [id].into_iter().chain((1..more).filter_map(|_| self.send_off_squad(id).ok())).collect()
    }

    fn send_off_squad(&mut self, id: UnitId) -> Ruling<UnitId> {
        let mut squad = Unit { strength: 1, full: 1, ..self.game.unit(id).clone() };
        squad.acted.pacifying = false;
        squad.marks.retain(|&(mark, _)| !self.game.setup.file.marks[usize::from(mark)].single);
        self.enlist(vec![squad])?;
        let unit = self.unit(id);
        (unit.strength, unit.full) = (unit.strength - 1, unit.full - 1);
        let squad = UnitId(self.game.state.units.len() as u16 - 1);
        self.tell_of(
            LineKind::Action,
            id,
            format!("sends off a squad, as {}", self.game.counter_name(squad)),
        );
        self.handle("Set out", squad, &format!("with 1 squad of {}", self.game.counter_name(id)));
        Ok(squad)
    }

    pub(crate) fn join(&mut self, id: UnitId, with: UnitId) -> Ruling {
        self.game.commands(self.seat, id)?;
        self.game.may_join(id, with)?;
        self.tell_of(LineKind::Action, id, format!("joins {}", self.game.name(with)));
        self.handle("Merge", id, &format!("into {}", self.game.counter_name(with)));
        let joiner = self.game.unit(id).clone();
        self.unit(id).fate = Some(Fate::Removed);
        let unit = self.unit(with);
        (unit.strength, unit.full) = (unit.strength + joiner.strength, unit.full.saturating_add(joiner.full));
        unit.arms
            .iter_mut()
            .zip(joiner.arms)
            .for_each(|(arm, more)| arm.fired = arm.fired.saturating_add(more.fired));
        unit.harmed_by = unit.harmed_by.or(joiner.harmed_by);
        Ok(())
    }
}
