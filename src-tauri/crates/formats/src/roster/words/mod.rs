//! What a name in an army list stands for. The words themselves are in `assets/rosters`.

mod glossary;

use std::cell::OnceCell;
use std::sync::LazyLock;

use adjutant_engine::scenario::{bundled, typed};
use adjutant_firefight::spec::{Quality, VehicleKind};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use glossary::{Glossary, Pieces};
pub use glossary::{folded, phrases};

/// How well a word says what it is taken for. Each file of words says what that means for its own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fit {
    #[default]
    Exact,
    Nearest,
    Hint,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct WeaponWord {
    /// The id of ours. Kit has none.
    pub weapon: Option<String>,
    pub fit: Fit,
    /// It is carried beside another weapon.
    pub spare: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct VehicleWord {
    kind: Option<VehicleKind>,
    fit: Fit,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct QualityWord {
    quality: Quality,
    fit: Fit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Leader,
    Sapper,
    /// A medic or an observer, who can have men of his own.
    Specialist,
    /// A loader or a runner, who is never the one to carry a support weapon.
    Helper,
    Soldier,
}

#[derive(Deserialize)]
struct RoleWord {
    role: Option<Role>,
}

/// A body of men, from the smallest up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    Team,
    FireTeam,
    Headquarters,
    Squad,
    Platoon,
    Formation,
}

#[derive(Deserialize)]
struct BodyWord {
    body: Body,
}

#[derive(Deserialize)]
struct Weapons {
    weapons: Glossary<WeaponWord>,
}

#[derive(Deserialize)]
struct Vehicles {
    vehicles: Glossary<VehicleWord>,
}

#[derive(Deserialize)]
struct Troops {
    roles: Glossary<RoleWord>,
    bodies: Glossary<BodyWord>,
    qualities: Glossary<QualityWord>,
}

pub fn load<T: DeserializeOwned>(file: &str) -> T {
    typed(&bundled(file)).expect("the bundled words are sound")
}

static WEAPONS: LazyLock<Weapons> =
    LazyLock::new(|| load(include_str!("../../../../../../assets/rosters/weapons.toml")));
static VEHICLES: LazyLock<Vehicles> =
    LazyLock::new(|| load(include_str!("../../../../../../assets/rosters/vehicles.toml")));
static TROOPS: LazyLock<Troops> =
    LazyLock::new(|| load(include_str!("../../../../../../assets/rosters/troops.toml")));

/// A name, with what has been looked up about it so far.
pub struct Words {
    pieces: Pieces,
    weapon: OnceCell<Option<&'static WeaponWord>>,
    vehicle: OnceCell<Option<(VehicleKind, Fit)>>,
    role: OnceCell<Option<Role>>,
    body: OnceCell<Option<Body>>,
}

impl Words {
    pub fn of(name: &str) -> Words {
        let (weapon, vehicle, role, body) = Default::default();
        Words { pieces: Pieces::of(name), weapon, vehicle, role, body }
    }

    /// A weapon or a piece of kit that it mentions.
    pub fn weapon(&self) -> Option<&'static WeaponWord> {
        *self.weapon.get_or_init(|| WEAPONS.weapons.find(&self.pieces))
    }

    /// The id of ours for it.
    pub fn weapon_id(&self) -> Option<&'static str> {
        self.weapon()?.weapon.as_deref()
    }

    /// A weapon of this world, and not one that a name only hints at.
    pub fn real_weapon(&self) -> Option<&'static WeaponWord> {
        self.weapon().filter(|word| word.weapon.is_some() && word.fit != Fit::Hint)
    }

    /// It is one weapon's name, and nothing more.
    pub fn is_weapon(&self) -> bool {
        WEAPONS.weapons.whole(&self.pieces).is_some()
    }

    /// It is one vehicle's name, and nothing more.
    pub fn is_vehicle(&self) -> bool {
        VEHICLES.vehicles.whole(&self.pieces).is_some_and(|word| word.kind.is_some())
    }

    pub fn vehicle(&self) -> Option<(VehicleKind, Fit)> {
        *self.vehicle.get_or_init(|| {
            VEHICLES.vehicles.find(&self.pieces).and_then(|word| Some((word.kind?, word.fit)))
        })
    }

    /// If it is a man: "LMG gunner", but not "gunner's pistol".
    pub fn role(&self) -> Option<Role> {
        *self.role.get_or_init(|| TROOPS.roles.ending(&self.pieces)?.role)
    }

    /// "Lt. Stuart" and "Sergeant Jones" do.
    pub fn mentions_leader(&self) -> bool {
        TROOPS.roles.find(&self.pieces).is_some_and(|word| word.role == Some(Role::Leader))
    }

    /// It is a word for a man, and nothing more.
    pub fn is_man(&self) -> bool {
        TROOPS.roles.whole(&self.pieces).is_some_and(|word| word.role.is_some())
    }

    pub fn body(&self) -> Option<Body> {
        *self.body.get_or_init(|| TROOPS.bodies.find(&self.pieces).map(|word| word.body))
    }

    /// A quality that it mentions.
    pub fn quality(&self) -> Option<(Quality, Fit)> {
        TROOPS.qualities.find(&self.pieces).map(|word| (word.quality, word.fit))
    }

    /// A quality that it plainly states: "Veteran soldier", or "Green" alone.
    pub fn named_quality(&self) -> Option<Quality> {
        let stated = self.quality().filter(|(_, fit)| *fit == Fit::Exact);
        stated.or_else(|| self.as_quality()).map(|(quality, _)| quality)
    }

    /// If it is a quality, and nothing more.
    pub fn as_quality(&self) -> Option<(Quality, Fit)> {
        TROOPS.qualities.whole(&self.pieces).map(|word| (word.quality, word.fit))
    }
}

#[test]
fn the_words_name_only_weapons_that_the_armoury_has() {
    let stock = adjutant_firefight::forces::armoury::stock();
    assert!(WEAPONS.weapons.senses().iter().flat_map(|word| &word.weapon).all(|id| stock.contains_key(id)));
}
