//! The weapons, templates and effects that players build from, and what other people call those weapons.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use adjutant_engine::scenario::{bundled, typed};
use adjutant_engine::words::plain;
use indexmap::IndexMap;
use serde::Deserialize;

use crate::spec::{self, Effect, UnitSpec, Weapon};

pub type Weapons = IndexMap<String, Weapon>;

pub const RIFLE: &str = "rifle";
pub const HAND_WEAPON: &str = "hand_weapon";

#[derive(Debug, Deserialize)]
pub struct Armoury {
    pub templates: Vec<UnitSpec>,
    /// Those that no battle has unless a roster brings them.
    pub weapons: Weapons,
    /// An example of each, by its label.
    pub effects: IndexMap<String, Effect>,
    names: IndexMap<String, Vec<String>>,
}

pub static STANDARD: LazyLock<Weapons> =
    LazyLock::new(|| typed(&spec::DEFAULTS["weapons"]).expect("the bundled weapons are sound"));

pub static ARMOURY: LazyLock<Armoury> = LazyLock::new(|| {
    typed(&bundled(include_str!("../../../../../assets/firefight/armoury.toml")))
        .expect("the armoury is sound")
});

/// Every weapon that needs no player to describe it.
pub fn stock() -> Weapons {
    STANDARD.iter().chain(&ARMOURY.weapons).map(|(id, weapon)| (id.clone(), weapon.clone())).collect()
}

/// The same for "Heavy Machine-guns" and "heavy machinegun".
pub fn key(name: &str) -> String {
    plain(name).replace(' ', "").trim_end_matches('s').to_owned()
}

/// From the `key` of each name that these weapons go by to an id. The earlier weapon wins.
pub fn names(weapons: &Weapons) -> BTreeMap<String, &str> {
    let mut names = BTreeMap::new();
    for (id, weapon) in weapons.iter().rev() {
        let other_names = ARMOURY.names.get(id).into_iter().flatten();
        names.extend([id, &weapon.name].into_iter().chain(other_names).map(|name| (key(name), id.as_str())));
    }
    names
}
