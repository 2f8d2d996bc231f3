//! The changes to a scenario that a form cannot make by setting one key.
//!
//! A scenario names its units and buildings by name, so a change to one must reach whatever names it.

use adjutant_engine::scenario::{self, Draft, FIXED, each, fill_in};
use adjutant_engine::text::LONGEST_NAME;
use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::{FIREFIGHT, RuleSet, house_part, weapons_of};
use crate::Firefight;
use crate::forces::armoury::Weapons;
use crate::forces::roster::Roster;

const UNITS: &str = "sides/*/units/*";
const SHELTERS: &str = "sides/*/units/*/inside";
const PIECES: &str = "table/terrain/*/building";
const EFFECT_LISTS: &str = "events|cards/*/effects";
const ARRIVALS: &str = "events|cards/*/effects/*/arrive";
const REINFORCEMENT_ROUND: u32 = 3;
/// In steps.
const NIGHT_RANGE: u32 = 3;

/// Each number is a place in the draft's own list. To detach is to let go of whatever names a thing that is being removed.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    RenameUnit {
        side: usize,
        unit: usize,
        name: String,
    },
    DetachUnit {
        side: usize,
        unit: usize,
    },
    Reserve {
        side: usize,
        unit: usize,
        reserve: bool,
    },
    RenameBuilding {
        building: usize,
        name: String,
    },
    DetachBuilding {
        building: usize,
    },
    /// An item of any other of the draft's own lists, such as an event.
    Rename {
        list: String,
        item: usize,
        name: String,
    },
    /// A marker that shortens range, and a dawn that takes it off.
    AddNight,
    /// The last round follows these, unless the scenario has one of its own.
    Attack {
        attack: bool,
        last_round: u32,
    },
}

/// A draft that is known to be a firefight's, so that rosters and house rules reach no other game's.
pub struct FirefightDraft(Value);

/// A unit as it was before an edit.
struct Unit {
    side: usize,
    path: String,
    name: String,
    is_vehicle: bool,
    is_reserve: bool,
}

impl FirefightDraft {
    pub fn of(draft: &Draft) -> Option<FirefightDraft> {
        draft.game().is::<Firefight>().then(|| FirefightDraft(draft.sent()))
    }

    pub fn finish(self) -> Draft {
        Draft::of_game(FIREFIGHT, self.0)
    }

    /// Whatever the rule set leaves as standard stays as the draft has it.
    pub fn copy_in(&mut self, rules: &RuleSet) {
        let mut file = house_part(&rules.0.stated());
        fill_in(&mut file, &self.0);
        self.0 = file;
    }

    /// Adds a copy of a roster's units to a side. None if there is no such side.
    pub fn enlist(&mut self, side: usize, roster: Roster) -> Option<()> {
        let mut brought = Weapons::new();
        let units = roster.enlist(&weapons_of(&self.0), &mut brought);
        self.list(&format!("sides/{side}/units"))?.extend(units.iter().map(|unit| json!(unit)));
        self.0["weapons"]
            .as_object_mut()?
            .extend(brought.into_iter().map(|(id, weapon)| (id, json!(weapon))));
        Some(())
    }

    /// None if the draft has no such thing.
    pub fn edit(&mut self, edit: Edit) -> Option<()> {
        match edit {
            Edit::RenameUnit { side, unit, name } => self.rename_unit(&self.unit(side, unit)?, &name)?,
            Edit::DetachUnit { side, unit } => {
                let unit = self.unit(side, unit)?;
                self.tell_passengers(&unit, Value::Null);
                self.cancel_arrival(&unit);
            }
            Edit::Reserve { side, unit, reserve } => {
                let unit = self.unit(side, unit)?;
                if reserve { self.hold_back(unit)? } else { self.cancel_arrival(&unit) }
            }
            Edit::RenameBuilding { building, name } => {
                let old = self.text(&format!("buildings/{building}/name"))?;
                self.rename(&format!("buildings/{building}"), &name)?;
                self.replace(SHELTERS, &old, json!(name));
                let label: String = name.chars().take(scenario::LONGEST_LABEL).collect();
                self.replace("table/terrain/*/label", &old, json!(label));
            }
            Edit::DetachBuilding { building } => {
                let name = self.text(&format!("buildings/{building}/name"))?;
                [SHELTERS, PIECES].into_iter().for_each(|path| self.replace(path, &name, Value::Null));
            }
            Edit::Rename { list, item, name } => self.rename(&format!("{list}/{item}"), &name)?,
            Edit::AddNight => self.add_night()?,
            Edit::Attack { attack, last_round } => {
                let mut file =
                    json!({ "attack": attack, "rules": { "victory": { "attack_last_round": last_round } } });
                fill_in(&mut file, &Draft::of_game(FIREFIGHT, self.0.clone()).stated());
                file[FIXED] = self.0[FIXED].take();
                self.0 = file;
            }
        }
        Some(())
    }

    /// Dawn comes with a quarter of the battle left.
    fn add_night(&mut self) -> Option<()> {
        let last = self.0["rules"]["victory"]["last_round"].as_u64()?;
        let night = json!({ "name": "Night", "on_table": true, "most": 1, "longest_range": NIGHT_RANGE });
        let markers = self.0.pointer_mut("/rules/markers")?.as_object_mut()?;
        markers.insert("night".to_owned(), night);
        let dawn = json!({
            "name": "Dawn",
            "when": format!("round >= {}", (last - last / 4 + 1).min(last)),
            "effects": [{ "mark_table": { "marker": "night", "count": -1 } }],
        });
        self.list("events").map(|events| events.push(dawn))
    }

    fn unit(&self, side: usize, place: usize) -> Option<Unit> {
        let unit = &self.0["sides"][side]["units"][place];
        Some(Unit {
            side,
            path: format!("sides/{side}/units/{place}"),
            name: unit["name"].as_str()?.to_owned(),
            is_vehicle: unit["vehicle"].is_object(),
            is_reserve: unit["reserve"] == true,
        })
    }

    fn rename(&mut self, item: &str, name: &str) -> Option<()> {
        scenario::rename(&mut self.0, FIREFIGHT, item, name)
    }

    fn rename_unit(&mut self, unit: &Unit, name: &str) -> Option<()> {
        self.tell_passengers(unit, json!(name));
        self.rename(&unit.path, name)
    }

    fn tell_passengers(&mut self, unit: &Unit, inside: Value) {
        if unit.is_vehicle {
            let id = self.text(&format!("sides/{}/id", unit.side)).unwrap_or_default();
            self.replace(&format!("sides/{}|{id}/units/*/inside", unit.side), &unit.name, inside);
        }
    }

    /// A reserve gets an event that brings it on, so that it is never forgotten off the table.
    fn hold_back(&mut self, unit: Unit) -> Option<()> {
        // An event brings on every reserve of that name, on any side.
        let names = each(&mut self.0, "sides/*/units/*/name");
        let has_twin = !unit.is_reserve && names.iter().filter(|it| ***it == unit.name).count() > 1;
        let name = if has_twin { unused_name(&unit.name, &names) } else { unit.name.clone() };
        self.rename_unit(&unit, &name)?;
        self.set_reserve(&unit, true);
        if each(&mut self.0, &format!("{ARRIVALS}/*")).iter().any(|it| **it == name) {
            return Some(());
        }
        let comrades = self.reserves(&format!("sides/{}/units/*", unit.side));
        let mut lists =
            each(&mut self.0, "events/*/effects/*/arrive").into_iter().filter_map(Value::as_array_mut);
        if let Some(list) = lists.find(|list| list.iter().any(|it| comrades.contains(it))) {
            list.push(json!(name));
            return Some(());
        }
        let event = json!({
            "name": name_ending_in(&self.text(&format!("sides/{}/name", unit.side))?, " reinforcements"),
            "when": format!("round >= {REINFORCEMENT_ROUND}"),
            "effects": [{ "arrive": [name] }],
        });
        self.list("events").map(|events| events.push(event))
    }

    /// An event that did nothing but bring the unit on goes too.
    fn cancel_arrival(&mut self, unit: &Unit) {
        self.set_reserve(unit, false);
        if !unit.is_reserve || self.reserves(UNITS).contains(&json!(unit.name)) {
            return;
        }
        let is_spent = |effect: &Value| effect["arrive"] == json!([]);
        self.remove(ARRIVALS, |name| *name == unit.name);
        self.remove("events", |event| {
            event["text"] == ""
                && event["effects"].as_array().is_some_and(|it| !it.is_empty() && it.iter().all(is_spent))
        });
        self.remove(EFFECT_LISTS, is_spent);
    }

    fn set_reserve(&mut self, unit: &Unit, reserve: bool) {
        each(&mut self.0, &format!("{}/reserve", unit.path)).into_iter().for_each(|it| *it = json!(reserve));
    }

    fn reserves(&mut self, units: &str) -> Vec<Value> {
        let units = each(&mut self.0, units);
        units.iter().filter(|unit| unit["reserve"] == true).map(|unit| unit["name"].clone()).collect()
    }

    fn text(&self, path: &str) -> Option<String> {
        Some(self.0.pointer(&format!("/{path}"))?.as_str()?.to_owned())
    }

    fn list(&mut self, path: &str) -> Option<&mut Vec<Value>> {
        each(&mut self.0, path).pop()?.as_array_mut()
    }

    /// In the variants too.
    fn replace(&mut self, path: &str, old: &str, new: Value) {
        for path in [path, &format!("variants/*/changes/{path}")] {
            each(&mut self.0, path).into_iter().filter(|it| **it == old).for_each(|it| *it = new.clone());
        }
    }

    fn remove(&mut self, lists: &str, goes: impl Fn(&Value) -> bool) {
        let lists = each(&mut self.0, lists).into_iter().filter_map(Value::as_array_mut);
        lists.for_each(|list| list.retain(|it| !goes(it)));
    }
}

/// The stem is cut short if there is no room for both.
fn name_ending_in(stem: &str, ending: &str) -> String {
    stem.chars().take(LONGEST_NAME - ending.len()).chain(ending.chars()).collect()
}

/// "Barn", or "Barn 2" if that is taken. The next after "Barn 2" is "Barn 3".
fn unused_name(name: &str, taken: &[&mut Value]) -> String {
    let numbered = name.rsplit_once(' ').and_then(|(stem, number)| Some((stem, number.parse::<u16>().ok()?)));
    let (stem, number) = numbered.unwrap_or((name, 1));
    let later = (u32::from(number) + 1..).map(|number| name_ending_in(stem, &format!(" {number}")));
    let mut names = [name.to_owned()].into_iter().chain(later);
    names.find(|name| !taken.iter().any(|it| **it == *name)).expect("there is no last number")
}
