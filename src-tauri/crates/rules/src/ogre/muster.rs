//! Forces: what may be bought, and what it comes to.

use serde::Serialize;
use ts_rs::TS;

use super::hex::Hex;
use super::refusal::Ruling;
use super::spec::{Budget, Class, Force, MOST_UNITS, Sort, UnitType};
use super::state::{Fate, Terrain};
use super::{Ogre, Refusal};
use crate::ids::TypeId;
use crate::seat::SideId;
use crate::words;

/// Sixths of an armour unit.
const ARMOUR: u32 = 6;
const SQUAD: u32 = 2;

/// Units of one type that enter a battle together. Infantry is counted in squads.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub kind: TypeId,
    pub count: u32,
    pub hex: Option<Hex>,
    pub terrain: Option<Terrain>,
}

impl Entry {
    pub fn of(kind: TypeId, count: u32) -> Entry {
        Entry { kind, count, hex: None, terrain: None }
    }
}

/// What a force takes of one part of a budget.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Purse {
    pub name: &'static str,
    pub spent: String,
    pub of: u32,
    /// 1 is all of it.
    pub share: f64,
}

/// "11½".
pub fn in_sixths(sixths: u32) -> String {
    match (sixths / 6, ["", "⅙", "⅓", "½", "⅔", "⅚"][sixths as usize % 6]) {
        (0, part) if !part.is_empty() => part.to_owned(),
        (whole, part) => format!("{whole}{part}"),
    }
}

/// What any battle asks of a force, whatever its types are.
pub fn check_size(force: &Force) -> Result<(), String> {
    match force.values().map(|&count| usize::from(count)).sum::<usize>() {
        count if count > MOST_UNITS || force.len() > MOST_UNITS => {
            Err(format!("A force can have at most {MOST_UNITS} units."))
        }
        _ if force.keys().any(|id| id.len() > 100) => {
            Err("A type’s id can have at most 100 letters.".to_owned())
        }
        _ => Ok(()),
    }
}

impl Budget {
    pub fn price(&self, kind: &UnitType) -> u32 {
        if self.points > 0 { kind.points.into() } else { kind.cost.into() }
    }

    pub fn sells(&self, id: &String, kind: &UnitType) -> bool {
        let is_listed = self.only.contains(id) || self.only.is_empty() && (self.ogres || !kind.is_ogre());
        let can_pay = self.points > 0 || self.armour > 0 || kind.is_infantry();
        kind.cost > 0 && is_listed && can_pay && !self.except.contains(id) && !self.is_empty()
    }

    pub fn in_words(&self) -> String {
        let parts = [(self.armour, "armour unit"), (self.squads, "squad")]
            .into_iter()
            .filter(|(count, _)| *count > 0);
        match self.points {
            0 => words::list(parts.map(|(count, what)| words::count(count, what))),
            points => format!("{points} points"),
        }
    }
}

impl Ogre {
    /// A squad with a weapon of its own is a counter by itself, since it has its own record.
    pub(super) fn largest_counter(&self, kind: TypeId) -> u8 {
        let is_plain = self.setup.mounts[kind.index()].iter().all(|mount| mount.weapon.sort == Sort::Own);
        if self.setup.kind(kind).is_infantry() && is_plain { self.rules().fire.largest_group } else { 1 }
    }

    /// In the order of the types, whatever the force's own.
    pub(super) fn entries(&self, force: &Force) -> Ruling<Vec<Entry>> {
        check_size(force).map_err(|why| Refusal::BadForce { why })?;
        let entry = |(id, &count): (&String, &u16)| Ok(Entry::of(self.setup.file.type_id(id)?, count.into()));
        let entries: Result<Vec<Entry>, String> =
            force.iter().filter(|(_, count)| **count > 0).map(entry).collect();
        let mut entries =
            entries.map_err(|why| Refusal::BadForce { why: words::sentence(&words::capital(&why)) })?;
        entries.sort_by_key(|entry| entry.kind);
        Ok(entries)
    }

    /// Infantry is paid for in squads first, and then in armour.
    pub(super) fn purses(&self, budget: &Budget, entries: &[Entry]) -> Vec<Purse> {
        let cost = |infantry: bool| -> u32 {
            let kinds = entries.iter().map(|entry| (self.setup.kind(entry.kind), entry.count));
            kinds
                .filter(|(kind, _)| kind.is_infantry() == infantry)
                .map(|(kind, count)| budget.price(kind) * count)
                .sum()
        };
        let purse = |name, spent: u32, each: u32, of: u32| Purse {
            name,
            spent: in_sixths(spent * (ARMOUR / each)),
            of,
            share: f64::from(spent) / f64::from((of * each).max(1)),
        };
        if budget.points > 0 {
            return vec![purse("Points", cost(true) + cost(false), 1, budget.points.into())];
        }
        let in_squads =
            if budget.armour == 0 { cost(true) } else { cost(true).min(u32::from(budget.squads) * SQUAD) };
        let armour =
            purse("Armour units", cost(false) + cost(true) - in_squads, ARMOUR, budget.armour.into());
        [armour, purse("Squads", in_squads, SQUAD, budget.squads.into())]
            .into_iter()
            .filter(|purse| purse.of > 0)
            .collect()
    }

    pub(super) fn may_buy(&self, side: SideId, entries: &[Entry]) -> Ruling {
        let spec = &self.setup.file.sides[side.index()];
        let fault_of = |entry: &Entry| {
            let (id, kind) = self.setup.file.types.get_index(entry.kind.index())?;
            match spec.budget.most.get(id) {
                _ if !spec.budget.sells(id, kind) => {
                    Some(format!("{} cannot be bought in this battle.", kind.name))
                }
                Some(&most) if entry.count > most.into() => {
                    Some(format!("The most is {most} of {}.", kind.name))
                }
                _ => None,
            }
        };
        let over = self.purses(&spec.budget, entries).into_iter().find(|purse| purse.share > 1.0);
        let over = over.map(|it| {
            format!("That is {} {}, and the budget is {}.", it.spent, it.name.to_lowercase(), it.of)
        });
        let nothing =
            (entries.is_empty() && spec.units.is_empty()).then(|| "Buy at least one unit.".to_owned());
        entries
            .iter()
            .find_map(fault_of)
            .or(over)
            .or(nothing)
            .map_or(Ok(()), |why| Err(Refusal::BadForce { why }))
    }

    /// At full strength, and without what is still hidden.
    pub(super) fn force_of(&self, side: SideId) -> Ruling<Force> {
        self.known_side(side)?;
        let mut force = Force::new();
        for unit in self
            .state
            .units
            .iter()
            .filter(|it| it.side == side && !it.hidden && it.fate != Some(Fate::Removed))
        {
            let (id, kind) =
                self.setup.file.types.get_index(unit.kind.index()).expect("a unit's type is vetted");
            if kind.cost > 0 && kind.class != Class::Dummy {
                let count = force.entry(id.clone()).or_default();
                *count = count.saturating_add(if kind.is_infantry() { unit.full.into() } else { 1 });
            }
        }
        Ok(force)
    }
}
