//! What can be played, but is probably not what its author meant.

use std::collections::BTreeSet;

use adjutant_engine::scenario::expression::may_hold_by;
use adjutant_engine::scenario::{Fault, items};
use serde_json::Value;

pub(super) fn all(file: &Value) -> Vec<Fault> {
    let mut advice = never_arriving(file);
    for (side, at) in items(&file["sides"]).zip(0..) {
        let has_own_force = items(&side["units"]).next().is_some() || has_budget(side);
        if side["like"].is_string() && has_own_force {
            let message = "its own units and budget do not count while it is the same as another side";
            advice.push(Fault::at(&format!("sides.{at}.like"), message));
        }
        let is_a_truck = |unit: &Value| {
            items(&file["types"][unit["type"].as_str().unwrap_or_default()]["traits"]).any(|it| it == "truck")
        };
        if side["infantry"] == "stowed" && !has_budget(side) && !items(&side["units"]).any(is_a_truck) {
            let message = "it has no truck to stow them on, so they will be concealed in hexes";
            advice.push(Fault::at(&format!("sides.{at}.infantry"), message));
        }
    }
    advice
}

fn has_budget(side: &Value) -> bool {
    ["armour", "squads", "points", "count"].iter().any(|key| side["budget"][key].as_u64() > Some(0))
}

/// Every word under this key, at any depth.
fn words_under<'a>(value: &'a Value, key: &str, found: &mut BTreeSet<&'a str>) {
    found.extend(value[key].as_str().into_iter().flat_map(str::split_whitespace));
    let entries = value.as_object().into_iter().flat_map(|table| table.values());
    items(value).chain(entries).for_each(|it| words_under(it, key, found));
}

/// Follows each rule that can run, through the rules and tables that it uses. Whatever a variant names may be used.
fn never_arriving(file: &Value) -> Vec<Fault> {
    let mut moved = BTreeSet::new();
    ["triggers", "tables", "variants"]
        .iter()
        .for_each(|key| words_under(&file[key], "last_turn", &mut moved));
    let varies = items_of(&file["variants"]).any(|it| !it["changes"]["last_turn"].is_null());
    let last = file["last_turn"].as_i64().filter(|_| moved.is_empty() && !varies).unwrap_or(i64::MAX);
    let may_hold = |it: &&Value| {
        let is_varied = |variant: &Value| {
            it["id"].as_str().is_some_and(|id| variant["changes"]["triggers"][id].is_object())
        };
        it["when"].as_str().is_none_or(|when| may_hold_by(when, "turn", last))
            || items_of(&file["variants"]).any(is_varied)
    };
    let triggers: Vec<&Value> = items(&file["triggers"]).filter(may_hold).collect();
    let mut due: Vec<&Value> = triggers.iter().copied().filter(|it| it["on"] != "call").collect();
    due.push(&file["variants"]);
    let [mut arriving, mut run, mut rolled] = [(); 3].map(|()| BTreeSet::new());
    while let Some(part) = due.pop() {
        let [mut rules, mut tables] = [(); 2].map(|()| BTreeSet::new());
        words_under(part, "arrive", &mut arriving);
        words_under(part, "run", &mut rules);
        ["roll", "draw", "choose"].iter().for_each(|key| words_under(part, key, &mut tables));
        for id in rules.into_iter().filter(|&id| run.insert(id)) {
            due.extend(triggers.iter().filter(|it| it["id"] == id));
        }
        for id in tables.into_iter().filter(|&id| rolled.insert(id)) {
            due.extend(items(&file["tables"][id]["rows"]).filter(may_hold));
        }
    }
    let groups = file["groups"].as_object().into_iter().flat_map(|groups| groups.keys());
    let never = |id: &String| Fault {
        path: vec!["groups".to_owned(), id.clone()],
        message: "it never arrives: no special rule that can run brings it on".to_owned(),
    };
    groups.filter(|id| !arriving.contains(id.as_str())).map(never).collect()
}

fn items_of(table: &Value) -> impl Iterator<Item = &Value> {
    table.as_object().into_iter().flat_map(|table| table.values())
}
