//! Buying a force, and putting units into the battle.

use super::Umpire;
use crate::dice::RollKey;
use crate::ids::{TypeId, UnitId};
use crate::log::LineKind;
use crate::ogre::muster::Entry;
use crate::ogre::refusal::{Ruling, not_now, within};
use crate::ogre::spec::{Class, Force, MOST_UNITS};
use crate::ogre::state::{Arm, Fate, Ground, Unit};
use crate::seat::SideId;
use crate::words;

const SHUFFLE: u32 = 100;

impl Umpire<'_> {
    pub(super) fn muster(&mut self, side: SideId, force: Option<Force>) -> Ruling {
        self.game.seated(self.seat, side)?;
        not_now(&[(self.game.state.sides[side.index()].mustered, "that side has its force")])?;
        let entries = self
            .game
            .entries(force.as_ref().unwrap_or(&self.game.setup.file.sides[side.index()].suggested))?;
        self.game.may_buy(side, &entries)?;
        self.deal(side, entries)
    }

    /// All that a side starts with.
    pub(super) fn deal(&mut self, side: SideId, bought: Vec<Entry>) -> Ruling {
        let setup = self.game.setup.clone();
        let mut units = self.counters(side, &[&setup.given[side.index()][..], &bought].concat());
        let camouflage = setup.file.sides[side.index()].camouflage;
        for unit in &mut units {
            let is_hall = setup.file.type_id("city_hall") == Ok(unit.kind);
            let class = setup.kind(unit.kind).class;
            unit.hidden = class == Class::Dummy || camouflage && class != Class::Ogre && !is_hall;
        }
        // A hidden unit's number must say nothing of what it is.
        units.sort_by_key(|unit| unit.hidden);
        let shown = units.iter().filter(|unit| !unit.hidden).count();
        let mut chance =
            self.dice.stream(RollKey { turn: 0, subject: side.0.into(), purpose: SHUFFLE, occurrence: 0 }, 0);
        for last in (shown..units.len()).rev() {
            units.swap(last, shown + chance.below((last - shown + 1) as u32) as usize);
        }
        self.side(side).mustered = true;
        let what = self.enlist(units)?;
        self.tell(LineKind::Action, side, format!("{} has {what}.", self.game.side_name(side)));
        Ok(())
    }

    pub(super) fn arms_of(&self, kind: TypeId) -> Vec<Arm> {
        self.game.setup.mounts[kind.index()]
            .iter()
            .map(|mount| Arm { left: mount.count, ..Arm::default() })
            .collect()
    }

    pub(super) fn counters(&mut self, side: SideId, entries: &[Entry]) -> Vec<Unit> {
        let mut units = Vec::new();
        for &Entry { kind: id, mut count, hex, terrain } in entries {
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
                    ails: Default::default(),
                    fate: None,
                    harmed_by: None,
                    spent: false,
                    doings: Default::default(),
                });
            }
        }
        units
    }

    /// Gives what they are, as every side may know it.
    pub(super) fn enlist(&mut self, units: Vec<Unit>) -> Ruling<String> {
        within(
            "The number of counters",
            (self.game.state.units.len() + units.len()) as u32,
            0,
            MOST_UNITS as u32,
        )?;
        let mut tally = indexmap::IndexMap::<Option<TypeId>, u32>::new();
        for unit in units {
            let is_squads = !unit.hidden && self.game.setup.kind(unit.kind).is_infantry();
            *tally.entry((!unit.hidden).then_some(unit.kind)).or_default() +=
                if is_squads { unit.strength.into() } else { 1 };
            let number = self.game.state.units.iter().filter(|it| it.side == unit.side).count() as u16 + 1;
            self.game.state.units.push(Unit { number, ..unit });
        }
        Ok(words::list(tally.into_iter().map(|(kind, count)| match kind {
            Some(kind) => self.game.setup.kind(kind).counted(count),
            None => words::count(count, "hidden unit"),
        })))
    }

    pub(super) fn turn_up(&mut self, id: UnitId) -> Ruling {
        self.game.commands(self.seat, id)?;
        self.game.unable(id, &[(!self.game.unit(id).hidden, "it is face up")])?;
        self.reveal(id);
        Ok(())
    }

    /// With its riders. A dummy is then gone.
    pub(super) fn reveal(&mut self, id: UnitId) {
        for id in [id].into_iter().chain(self.game.riders(id)) {
            if self.game.unit(id).hidden {
                let kind = self.game.kind(id);
                let (is_dummy, what) = (
                    kind.class == Class::Dummy,
                    kind.counted(if kind.is_infantry() { self.game.squads(&[id]) } else { 1 }),
                );
                let what = if is_dummy { "was a dummy".to_owned() } else { format!("is revealed: {what}") };
                self.tell_of(LineKind::Outcome, id, what).secret = true;
                let unit = self.unit(id);
                (unit.hidden, unit.fate) = (false, if is_dummy { Some(Fate::Removed) } else { unit.fate });
            }
        }
    }

    pub(super) fn split(&mut self, id: UnitId) -> Ruling {
        self.game.commands(self.seat, id)?;
        self.game.may_split(id)?;
        let mut squad = Unit { strength: 1, full: 1, ..self.game.unit(id).clone() };
        squad.doings.pacifying = false;
        self.enlist(vec![squad])?;
        let unit = self.unit(id);
        (unit.strength, unit.full) = (unit.strength - 1, unit.full - 1);
        let squad = self.game.name(UnitId(self.game.state.units.len() as u16 - 1));
        self.tell_of(LineKind::Action, id, format!("sends off a squad, as {squad}"));
        Ok(())
    }

    pub(super) fn join(&mut self, id: UnitId, with: UnitId) -> Ruling {
        self.game.commands(self.seat, id)?;
        self.game.may_join(id, with)?;
        self.tell_of(LineKind::Action, id, format!("joins {}", self.game.name(with)));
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
