//! What sides, units and weapons are called, so that no two can be mistaken for each other.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::SideId;
use adjutant_engine::words;

use crate::Ogre;
use crate::spec::{Class, UnitType, Weapon};
use crate::state::Unit;

/// A name that ends in a number is one counter's, whatever its type is called: "Marines 3 is destroyed".
pub(crate) fn says(name: &str, predicate: &str) -> String {
    let plain = format!("{name} {predicate}");
    match words::says(name, predicate) {
        said if said == plain || name.ends_with(|it: char| it.is_ascii_digit()) => plain,
        said => said.replacen(" its ", " their ", 1),
    }
}

/// "Blue’s", "Raiders’".
pub(crate) fn whose(name: &str) -> String {
    format!("{name}’{}", if name.ends_with('s') { "" } else { "s" })
}

/// "Heavy Tanks", "Dummies", "Lasers (20 SP)".
fn plural(name: &str) -> String {
    let (noun, aside) = name.split_at(name.find(" (").unwrap_or(name.len()));
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies{aside}"),
        None if noun.ends_with('s') && !noun.ends_with("ss") => name.to_owned(),
        None if noun.ends_with(['s', 'x']) => format!("{noun}es{aside}"),
        None => format!("{noun}s{aside}"),
    }
}

impl UnitType {
    /// "3 Heavy Tanks", or "2 squads of Marines".
    pub fn counted(&self, count: u32) -> String {
        match count {
            _ if self.is_infantry() => format!("{} of {}", words::count(count, "squad"), self.name),
            1 => self.name.clone(),
            _ => format!("{count} {}", plural(&self.name)),
        }
    }
}

impl Weapon {
    /// "main battery", "antipersonnel gun".
    pub(crate) fn noun(&self) -> String {
        let name = self.name.to_lowercase();
        if name.ends_with("personnel") { name + " gun" } else { name }
    }

    /// "1 missile", "2 secondaries".
    pub(crate) fn counted(&self, count: u8) -> String {
        let noun = self.noun();
        format!("{count} {}", if count == 1 { noun } else { plural(&noun) })
    }
}

impl Ogre {
    /// Sides of one name are numbered.
    pub(crate) fn side_name(&self, side: SideId) -> String {
        let sides = &self.setup.file.sides;
        let name = &sides[side.index()].name;
        let twins =
            |among: usize| sides[..among].iter().filter(|it| it.name.eq_ignore_ascii_case(name)).count();
        if twins(sides.len()) > 1 { format!("{name} ({})", twins(side.index() + 1)) } else { name.clone() }
    }

    pub(crate) fn side_says(&self, side: SideId, predicate: &str) -> String {
        says(&self.side_name(side), predicate)
    }

    /// What its group's counters are called while they are face down.
    pub(crate) fn face(&self, unit: &Unit) -> Option<&str> {
        self.setup.file.groups[usize::from(unit.group?)].face.as_deref()
    }

    /// As every side may know it, with its side's name if another side has a unit that is called the same.
    pub(crate) fn name(&self, id: UnitId) -> String {
        self.told_apart(id, self.counter_name(id))
    }

    /// Only what every side knows of the other units counts, or the side's name would give a hidden twin away.
    pub(crate) fn told_apart(&self, id: UnitId, name: String) -> String {
        let unit = self.unit(id);
        let is_twin = |other: UnitId| {
            let it = self.unit(other);
            it.side != unit.side
                && (it.number == unit.number || self.kind(other).name == name)
                && self.counter_name(other) == name
        };
        if self.unit_ids().any(is_twin) {
            format!("{} {name}", whose(&self.side_name(unit.side)))
        } else {
            name
        }
    }

    /// As every side may know it, where its own side is plain.
    pub(crate) fn counter_name(&self, id: UnitId) -> String {
        if self.unit(id).hidden {
            format!("{} {}", self.face(self.unit(id)).unwrap_or("Hidden unit"), self.unit(id).number)
        } else {
            self.true_name(id)
        }
    }

    /// An Ogre or a building that is the only one of its type needs no number, and "Mark III 1" reads badly.
    pub(crate) fn true_name(&self, id: UnitId) -> String {
        let (unit, kind) = (self.unit(id), self.kind(id));
        let is_like = |other: &&Unit| other.kind == unit.kind && !other.hidden;
        match kind.class {
            Class::Ogre | Class::Building
                if self.state.units.iter().filter(is_like).count() == 1 && !unit.hidden =>
            {
                kind.name.clone()
            }
            Class::Ogre => format!("{} no. {}", kind.name, unit.number),
            _ => format!("{} {}", kind.name, unit.number),
        }
    }
}
