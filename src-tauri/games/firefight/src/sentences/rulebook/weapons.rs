//! A weapon's figures: those that the rules read.

use std::collections::BTreeSet;

use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words::{choice, count, mid_sentence, signed};
use indexmap::IndexMap;

use super::Book;
use crate::sentences::terms::need_label;
use crate::shooting::chain::Link;
use crate::spec::{NeedFrom, Weapon};
use crate::{Setup, WeaponId};

/// All that a battle's units have, with their loads.
pub(in crate::sentences) fn in_use(setup: &Setup) -> BTreeSet<WeaponId> {
    let carried = setup.units.iter().filter(|unit| !unit.civilian).flat_map(|unit| unit.weapons());
    carried.flat_map(|weapon| setup.loads(weapon).chain([weapon])).collect()
}

impl Book<'_> {
    /// Those in use, with their figures from a file's `weapons`.
    pub fn weapons(self, setup: &Setup, weapons: &IndexMap<String, Weapon>) -> Rule {
        let text = |id: WeaponId| {
            let weapon = &self.rules.shooting.scaled(&weapons[id.index()]);
            let loads =
                choice(weapon.loads.iter().filter_map(|load| Some(mid_sentence(&weapons.get(load)?.name))));
            let loads = if loads.is_empty() { loads } else { format!(" It can fire {loads} instead.") };
            format!("{}: {}.{loads}", weapon.name, self.figures(weapon))
        };
        rule("weapons", "Weapons", in_use(setup).into_iter().map(text))
    }

    /// "2 dice, +3, penetration 4". The weapon's modifier is scaled already.
    pub fn figures(self, weapon: &Weapon) -> String {
        if weapon.dice == 0 {
            return "it fights only in assaults".to_owned();
        }
        let chain = self.chain();
        let stat = |link: Link| {
            let (need, own) = (chain.test(link).1, [weapon.hit, weapon.save, weapon.damage][link as usize]);
            let text = || {
                format!(
                    "{} {}",
                    ["hits on", "saved on", "kills on"][link as usize],
                    need_label(own.unwrap_or(need.number))
                )
            };
            (chain.has_a_number(link) && need.from == NeedFrom::Weapon).then(text)
        };
        let range =
            |steps| if chain.counts_steps() { count(steps, "step") } else { self.scale.distance(steps) };
        let notes = [
            Some(if weapon.dice == 1 { "1 die".to_owned() } else { format!("{} dice", weapon.dice) }),
            stat(Link::Hit),
            (weapon.modifier != 0 && self.rules.shooting.check).then(|| signed(weapon.modifier)),
            weapon.range.map(|steps| format!("up to {}", range(steps))),
            stat(Link::Save),
            (chain.piercing(weapon) > 0).then(|| format!("{} to save", signed(-chain.piercing(weapon)))),
            stat(Link::Damage),
            weapon.ignores_cover.then(|| "ignores plain cover".to_owned()),
            (weapon.penetration > 0).then(|| format!("penetration {}", weapon.penetration)),
            weapon.heavy.then(|| "heavy".to_owned()),
            weapon.artillery.then(|| if weapon.shell { "shell" } else { "solid shot" }.to_owned()),
        ];
        notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
