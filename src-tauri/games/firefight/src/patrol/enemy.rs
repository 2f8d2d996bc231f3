//! What is under the blinds, at any strength.

use adjutant_engine::dice::Stream;
use adjutant_engine::scenario::typed;
use serde_json::{Map, Value, json};

use super::data::{Army, DATA};
use crate::spec::{ScenarioFile, UnitSpec};

const FEWEST_UNITS: usize = 2;
const MOST_BLINDS: usize = 16;
/// Beyond those that the first guess fills: room for a stronger enemy, and else for dummies.
const SPARE_BLINDS: usize = 3;
const LARGEST_SQUAD: u32 = 14;
/// The ids in troops.toml that have rules of their own.
const HUNTERS: &str = "hunters";
const VEHICLE: &str = "vehicle";

fn armour(unit: &UnitSpec, file: &ScenarioFile) -> Option<i32> {
    Some(unit.vehicle.as_ref()?.armour_under(&file.rules))
}

/// Roughly, in riflemen. The bots put right whatever this misjudges.
pub(super) fn worth(unit: &UnitSpec, file: &ScenarioFile) -> f64 {
    let fire = |id: &String| {
        let weapon = file.weapons.get(id);
        weapon.map_or(0.0, |it| f64::from(it.dice) * (1.0 + 0.15 * f64::from(it.modifier)).clamp(0.2, 2.0))
    };
    let Some((vehicle, armour)) = unit.vehicle.as_ref().zip(armour(unit, file)) else {
        let wounds = f64::from(unit.stats.as_ref().and_then(|it| it.wounds).unwrap_or(1));
        let figures = unit.figures.iter().map(|it| f64::from(it.count) * (wounds + fire(&it.weapon)) / 2.0);
        return figures.sum::<f64>() * [0.85, 1.0, 1.15][unit.quality as usize];
    };
    1.0 + vehicle.weapons.iter().map(fire).sum::<f64>() * (0.5 + 0.4 * f64::from(armour.min(5)))
}

pub(super) struct Enemy {
    /// Each with its id, in the order in which a stronger and stronger enemy would field them.
    line: Vec<(&'static str, UnitSpec)>,
    pub blinds: usize,
}

impl Enemy {
    /// `guess` is its likely strength, and `room` how many blinds the table has room for.
    pub fn muster(army: &Army, file: &ScenarioFile, guess: f64, room: usize, rng: &mut Stream) -> Enemy {
        let ours = &file.sides[0].units;
        let total = |units: &mut dyn Iterator<Item = &UnitSpec>| units.map(|it| worth(it, file)).sum::<f64>();
        let armoured =
            total(&mut ours.iter().filter(|it| armour(it, file) > Some(0))) / total(&mut ours.iter());
        let pierces = |id: &mut String| file.weapons.get(id).is_some_and(|it| it.penetration >= 2);
        let can_pierce = ours.iter().any(|it| it.clone().weapon_ids().any(pierces));

        let mut ids: Vec<&'static str> = DATA.mix.iter().map(String::as_str).collect();
        rng.shuffle(&mut ids[1..]);
        if rng.one_in(2) && can_pierce {
            ids.insert(3, VEHICLE);
        }
        let rest = DATA.mix.iter().map(String::as_str).cycle();
        let mut ids = ids.into_iter().chain(rest).filter(|&id| army.troops.contains_key(id));
        let mut hunters = 0.0;
        let line = (0..MOST_BLINDS).filter_map(|place| {
            let is_a_hunter = hunters < armoured * (place as f64 + 1.0) - 0.2;
            hunters += f64::from(u8::from(is_a_hunter));
            let id = if is_a_hunter { HUNTERS } else { ids.next()? };
            let mut unit = DATA.troops.get(id)?.unit.clone();
            unit["name"] = army.troops.get(id)?.as_str().into();
            Some((id, typed(&unit).ok()?))
        });
        let mut enemy = Enemy { line: line.collect(), blinds: MOST_BLINDS };
        let wanted = enemy.units_for(guess, file) + SPARE_BLINDS;
        enemy.blinds = wanted.min(room.clamp(FEWEST_UNITS + 2, MOST_BLINDS));
        enemy
    }

    /// As many as come nearest at their usual sizes. One blind is always empty.
    fn units_for(&self, strength: f64, file: &ScenarioFile) -> usize {
        let mut left = strength;
        let fits = |(_, unit): &&(&str, UnitSpec)| {
            left -= worth(unit, file);
            left > -worth(unit, file) / 2.0
        };
        self.line.iter().take_while(fits).count().clamp(FEWEST_UNITS, self.blinds - 1)
    }

    /// The squads grow in step, a figure at a time, until they are worth enough.
    fn sizes(&self, strength: f64, file: &ScenarioFile) -> Vec<u32> {
        let units = &self.line[..self.units_for(strength, file)];
        let mut sizes = vec![1; units.len()];
        let at = |place: usize, size| worth(&units[place].1.clone().of_size(size), file);
        let mut total: f64 = (0..units.len()).map(|place| at(place, 1)).sum();
        while total < strength {
            let growing = (0..units.len()).filter(|&it| units[it].0 != VEHICLE && sizes[it] < LARGEST_SQUAD);
            let Some(next) = growing.min_by_key(|&it| 1000 * sizes[it] / units[it].1.size()) else { break };
            total += at(next, sizes[next] + 1) - at(next, sizes[next]);
            sizes[next] += 1;
        }
        sizes
    }

    /// Its part of a scenario, and the size of a small squad of it. The table is a deck with a row for each blind,
    /// so that luck decides where they are, and hardly how many.
    pub fn at_strength(&self, army: &Army, strength: f64, file: &ScenarioFile) -> (Value, u32) {
        let sizes = self.sizes(strength, file);
        let row = |((id, unit), &size): (&(&str, UnitSpec), &u32)| {
            let size = if size > 3 { format!("D3+{}", size - 2) } else { size.to_string() };
            let size = unit.vehicle.is_none().then_some(size);
            let raise = json!({ "template": id, "side": "red", "size": size });
            json!({ "text": DATA.troops[*id].sign, "effects": [{ "raise": raise }] })
        };
        let empty = DATA.nothing.iter().cycle().map(|text| json!({ "text": text }));
        let rows: Value = self.line.iter().zip(&sizes).map(row).chain(empty).take(self.blinds).collect();
        // All that the army has, since a player can see the templates when adding a unit by hand.
        let template = |(id, name): (&String, &String)| {
            let mut unit = DATA.troops[id].unit.clone();
            unit["name"] = name.as_str().into();
            (id.clone(), unit)
        };
        let templates: Map<String, Value> = army.troops.iter().map(template).collect();
        let contact = json!({ "name": "Contact", "deck": true, "rows": rows });
        (json!({ "templates": templates, "tables": { "contact": contact } }), sizes[0].div_ceil(2))
    }
}
