//! The numbers of a list's own game that a rule set can read: to hit, to save, wounds and penetration.

use adjutant_engine::words::{capital, count};
use adjutant_firefight::forces::armoury::Weapons;
use adjutant_firefight::spec::{MOST_WOUNDS, Stats, UnitSpec, Weapon};

const HIGHEST_ROLL: u32 = 20;
const MOST_PENETRATION: u32 = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stat {
    Hit,
    Save,
    Wounds,
}

impl Stat {
    /// From a column's heading or a profile's label.
    pub fn named(label: &str) -> Option<Stat> {
        let is = |names: &[&str]| names.iter().any(|name| label.trim().eq_ignore_ascii_case(name));
        match () {
            () if is(&["to hit", "hit", "BS", "ballistic skill", "quality"]) => Some(Stat::Hit),
            () if is(&["to save", "save", "Sv", "defence", "defense"]) => Some(Stat::Save),
            () if is(&["wounds", "W", "health", "tough"]) => Some(Stat::Wounds),
            () => None,
        }
    }

    /// Takes "4", "4+" and "3+/5++". False if it is no such number.
    pub fn fill(self, stats: &mut Stats, text: &str) -> bool {
        let most = if self == Stat::Wounds { MOST_WOUNDS } else { HIGHEST_ROLL };
        let number = text.split('+').next().and_then(|number| number.trim().parse().ok());
        let Some(number) = number.filter(|number| (1..=most).contains(number)) else { return false };
        match self {
            Stat::Hit => stats.hit = Some(number as i32),
            Stat::Save => stats.save = Some(number as i32),
            Stat::Wounds => stats.wounds = Some(number).filter(|&wounds| wounds > 1),
        }
        true
    }
}

/// The 3 of "Fearless, Tough(3)".
pub(super) fn rating<'a>(rules: &'a str, rule: &str) -> Option<&'a str> {
    rules.split(',').find_map(|it| it.trim().strip_prefix(rule)?.strip_prefix('(')?.strip_suffix(')'))
}

pub(super) fn penetration(text: &str) -> Option<u32> {
    text.trim().parse().ok().filter(|number| (1..=MOST_PENETRATION).contains(number))
}

/// "Hits on 3+, saves on 4+, 3 wounds each". Empty if it has none of those.
pub(super) fn in_words(unit: &UnitSpec) -> String {
    let Stats { hit, save, wounds, .. } = unit.stats.unwrap_or_default();
    let each = if unit.size() > 1 { " each" } else { "" };
    let parts = [
        hit.map(|roll| format!("hits on {roll}+")),
        save.map(|roll| format!("saves on {roll}+")),
        wounds.map(|wounds| count(wounds, "wound") + each),
    ];
    capital(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

/// A list's own penetration worsens a save, and does nothing to armour. A weapon that has one has an id that says so,
/// such as `rifle_ap2`. It can be made again from that id,
/// so a correction that names one outlasts a change to what the list's weapons count as.
pub(super) struct Piercing<'a> {
    base: &'a str,
    penetration: u32,
}

impl Piercing<'_> {
    fn of(id: &str) -> Option<Piercing<'_>> {
        let (base, number) = id.rsplit_once("_ap")?;
        Some(Piercing { base, penetration: penetration(number)? })
    }

    /// The id of that weapon with this penetration.
    pub fn id(id: &str, penetration: Option<u32>, weapons: &Weapons) -> String {
        let has_it = |penetration| {
            weapons.get(id).is_none_or(|it| it.pierce.unwrap_or(it.penetration) == penetration as i32)
        };
        match penetration.filter(|&it| !has_it(it) && Piercing::of(id).is_none()) {
            Some(penetration) => format!("{id}_ap{penetration}"),
            None => id.to_owned(),
        }
    }

    /// Adds the weapon, if the id is of this kind.
    pub fn stock(id: &str, weapons: &mut Weapons) {
        let Some(Piercing { base, penetration }) = Piercing::of(id) else { return };
        let Some(base) = weapons.get(base).cloned() else { return };
        let name = format!("{} (AP {penetration})", base.name.chars().take(70).collect::<String>());
        weapons.entry(id.to_owned()).or_insert(Weapon { name, pierce: Some(penetration as i32), ..base });
    }
}
