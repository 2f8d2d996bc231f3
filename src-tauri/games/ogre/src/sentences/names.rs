//! What sides, units, weapons and places are called, so that no two can be mistaken for each other.

use adjutant_engine::words::{self, count};
use indexmap::IndexMap;

use crate::forces::muster::Entry;
use crate::ids::TypeId;
use crate::prelude::*;
use crate::spec::{Group, Mark};

/// Makes a verb agree with a name. A name that ends in a number is singular: "Marines 3 is destroyed".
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

pub(super) fn names(game: &Ogre, units: &[UnitId]) -> String {
    words::list(game.each(units).map(UnitRef::name))
}

/// "2 Heavy Tanks and 3 hidden units", as every side may know them.
pub(super) fn summary(game: &Ogre, units: &[UnitId]) -> String {
    let mut tally = IndexMap::<Result<TypeId, String>, u32>::new();
    for unit in game.each(units) {
        let (what, number) = match unit.hidden {
            true => (Err(unit.face().to_lowercase()), 1),
            false => (Ok(unit.kind), unit.headcount().into()),
        };
        *tally.entry(what).or_default() += number;
    }
    words::list(tally.into_iter().map(|(what, number)| match what {
        Ok(kind) => game.setup.kind(kind).counted(number),
        Err(face) => count(number, &face),
    }))
}

impl SideRef<'_> {
    /// Sides that have the same name are numbered.
    pub fn name(self) -> String {
        let (sides, name) = (&self.game.setup.file.sides, &self.spec.name);
        let twins =
            |among: usize| sides[..among].iter().filter(|it| it.name.eq_ignore_ascii_case(name)).count();
        if twins(sides.len()) > 1 { format!("{name} ({})", twins(self.id.index() + 1)) } else { name.clone() }
    }

    pub fn says(self, predicate: &str) -> String {
        says(&self.name(), predicate)
    }
}

impl<'a> UnitRef<'a> {
    /// As every side may know it, with its side's name if another side has a unit that is called the same.
    pub fn name(self) -> String {
        self.told_apart(self.counter_name())
    }

    pub fn says(self, predicate: &str) -> String {
        says(&self.name(), predicate)
    }

    /// Only what every side knows of the other units counts, or the side's name would give a hidden twin away.
    pub fn told_apart(self, name: String) -> String {
        let could_be_twin =
            |it: &UnitRef| it.side != self.side && (it.number == self.number || it.kind().name == name);
        let has_twin = self.game.units().filter(could_be_twin).any(|it| it.counter_name() == name);
        if has_twin { format!("{} {name}", whose(&self.owner().name())) } else { name }
    }

    /// What it is called while it is face down.
    fn face(self) -> &'a str {
        self.group().and_then(|group| group.face.as_deref()).unwrap_or("Hidden unit")
    }

    /// As every side may know it, for where its own side is plain.
    pub fn counter_name(self) -> String {
        if self.hidden { format!("{} {}", self.face(), self.number) } else { self.true_name() }
    }

    /// An Ogre or a building that is the only one of its type needs no number, and "Mark III 1" reads badly.
    pub fn true_name(self) -> String {
        let (kind, mut others) = (self.kind(), self.game.units().filter(|it| it.id != self.id && !it.hidden));
        match kind.class {
            Class::Ogre | Class::Building if !self.hidden && others.all(|it| it.kind != self.kind) => {
                kind.name.clone()
            }
            Class::Ogre => format!("{} no. {}", kind.name, self.number),
            _ => format!("{} {}", kind.name, self.number),
        }
    }

    /// For the keeper of a secret mark. It learns what a hidden enemy is, but not which counter.
    pub fn marked(self, mark: &Mark, keeper: SideId) -> String {
        let what =
            if self.hidden && self.side != keeper { self.kind().name.clone() } else { self.true_name() };
        format!("{}: {what}.", mark.name)
    }

    /// What its strength is counted in.
    pub fn point_name(self) -> &'static str {
        match self.kind().class {
            Class::Ogre => "tread",
            Class::Infantry => "squad",
            _ => "structure point",
        }
    }

    pub fn whereabouts(self) -> String {
        self.game.setup.whereabouts(self.hex, self.ground())
    }
}

impl GunRef<'_> {
    /// "main battery", "antipersonnel gun".
    pub(crate) fn noun(&self) -> String {
        let name = self.name.to_lowercase();
        if name.ends_with("personnel") { name + " gun" } else { name }
    }

    /// "1 missile", "2 secondaries".
    pub(super) fn counted(self) -> String {
        format!("{} {}", self.count, if self.count == 1 { self.noun() } else { plural(&self.noun()) })
    }

    /// "Mark III main battery", "Infantry 2 (1 squad)".
    pub fn full_name(self) -> String {
        let name = self.unit.told_apart(self.unit.true_name());
        let part = if self.unit.kind().is_infantry() { "squad" } else { "gun" };
        match self.sort {
            Sort::Own if self.count == self.barrels() => name,
            Sort::Own => format!("{name} ({})", count(self.count, part)),
            _ if self.count == 1 => format!("{name} {}", self.noun()),
            _ => format!("{name} ({})", self.counted()),
        }
    }
}

impl Victim {
    pub(crate) fn name(&self, game: &Ogre) -> String {
        let at = |what: &str, place: &Place| format!("The {what}{}", game.setup.phrase("at", place.hex));
        match self {
            &Victim::Points(id, _) if game.unit(id).kind().is_ogre() => {
                format!("{} treads", game.unit(id).name())
            }
            &Victim::Weapon(id, weapon) => {
                let noun = game.unit(id).gun(weapon).map_or("weapon".to_owned(), |gun| gun.noun());
                format!("{} {noun}", game.unit(id).name())
            }
            Victim::Terrain(place) if place.ground.terrain.can_be_damaged() => {
                at(place.ground.terrain.name(), place)
            }
            Victim::Terrain(place) => at("town or forest", place),
            Victim::Road(place) => at("road", place),
            Victim::StreamBridge(place) => at("stream bridge", place),
            Victim::RiverBridge(place) => at("river bridge", place),
            _ => names(game, self.units()),
        }
    }
}

impl Concealed {
    /// "3 squads of Infantry in 0304".
    pub(super) fn described(self, setup: &Setup, carrier: Option<String>) -> String {
        let place = carrier.map_or(setup.phrase("in", self.hex), |name| format!(" on {name}"));
        setup.kind(self.kind).counted(self.squads.into()) + &place
    }

    pub(crate) fn for_owner(self, game: &Ogre) -> String {
        self.described(&game.setup, self.aboard.map(|id| game.unit(id).true_name()))
    }
}

impl Ground {
    pub(super) fn name(self) -> String {
        format!("{}{}", if self.damaged { "damaged " } else { "" }, self.terrain.name())
    }
}

impl Setup {
    /// " in 0306", or nothing for a hex with no number.
    pub(super) fn phrase(&self, preposition: &str, hex: Option<Hex>) -> String {
        hex.map_or(String::new(), |hex| format!(" {preposition} {}", self.label(hex)))
    }

    /// "0306 (damaged town)".
    pub(super) fn whereabouts(&self, hex: Option<Hex>, ground: Ground) -> String {
        match (hex, ground.terrain) {
            (Some(hex), Terrain::Clear) => self.label(hex),
            (Some(hex), _) => format!("{} ({})", self.label(hex), ground.name()),
            (None, Terrain::Clear) => "clear ground".to_owned(),
            (None, _) => ground.name(),
        }
    }

    /// What has been bought for a group that has yet to arrive.
    pub(crate) fn reserve(&self, group: &Group, entries: &[Entry]) -> String {
        let listed = |entry: &Entry| match self.kind(entry.kind) {
            kind if kind.is_infantry() || entry.count == 1 => kind.counted(entry.count),
            kind => format!("{} × {}", entry.count, kind.name),
        };
        let all =
            if entries.is_empty() { "nothing".to_owned() } else { words::list(entries.iter().map(listed)) };
        format!("{}: {all}.", group.name)
    }
}
