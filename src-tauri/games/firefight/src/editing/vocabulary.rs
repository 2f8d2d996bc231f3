//! What the scenario editor is told of the firefight: a draft's names, what its formulas mean, and its slips.

use std::collections::BTreeSet;

use adjutant_engine::scenario::expression::may_hold_by;
use adjutant_engine::scenario::{Editing, Fault, Names, UNITS, items, named};
use adjutant_engine::words::slug;
use serde_json::{Value, json};

use crate::spec::DEFAULTS;

pub(crate) const EDITING: Editing = Editing {
    blank_sides: || {
        ["Blue", "Red"].map(|name| json!({ "id": name.to_lowercase(), "name": name, "units": [] })).into()
    },
    names,
    queries: &[
        ("round", "the round"),
        ("counter", "{counter}"),
        ("holds", "{side} holds {objective}?"),
        ("turn", "it is the turn of {side}?"),
        ("out", "units of {side} that are out"),
        ("standing", "units of {side} still in play"),
        ("lost", "figures that {side} has lost"),
        ("fit", "fit figures of {units}"),
        ("wounded", "wounded figures of {units}"),
        ("evacuated", "wounded of {units} who are evacuated"),
        ("left_behind", "wounded of {units} who are left behind"),
        ("dead", "dead figures of {units}"),
        ("units", "units of {units} in play"),
        ("blinds", "blinds of {units}"),
        ("units_out", "units of {units} put out"),
        ("indoors", "units of {units} in any building"),
        ("exited", "figures of {units} that have left by an exit"),
        ("units_exited", "units of {units} that have left by an exit"),
        ("captured", "figures of {units} taken prisoner"),
        ("escorted", "figures of {units} under escort"),
        ("harmed", "civilians that {side} has harmed"),
        ("rescued", "civilians that {side} has rescued"),
        ("prisoners", "prisoners that {side} has taken"),
        ("prisoners_off", "prisoners that {side} has brought off"),
        ("inside", "units inside {building_word}, of {units}"),
        ("happened", "times that {event} has happened"),
        ("roll", "the latest roll on a table"),
    ],
    figures: &[
        "rules.victory.last_round|break_percent",
        "sides.*.units|hand",
        "objectives.*.points",
        "counters.*.start",
        "weapons.*.range",
    ],
    derived: &["/rules/victory/last_round"],
    advice,
};

/// The kinds that a rule set has too.
pub(super) const HOUSE_NAMES: [&str; 3] = ["weapon", "marker", "quality"];

fn names(file: &Value) -> Names {
    let units = items(&file["sides"]).flat_map(|side| items(&side["units"]));
    let reserves: Value =
        units.chain(items(&file["civilians"])).filter(|unit| unit["reserve"] == true).cloned().collect();
    let objectives: Value = items(&file["objectives"]).filter(|it| it["id"].is_string()).cloned().collect();
    let all_units = || items(&file["sides"]).flat_map(|side| items(&side["units"])).cloned();
    let helicopters: Value = all_units().filter(|unit| unit["vehicle"]["kind"] == "helicopter").collect();
    let kinds = [
        ("side", &file["sides"]),
        ("weapon", &file["weapons"]),
        ("building", &file["buildings"]),
        ("counter", &file["counters"]),
        ("marker", &file["rules"]["markers"]),
        ("quality", &file["rules"]["qualities"]),
        ("objective", &objectives),
        ("goal", &file["objectives"]),
        ("reserve", &reserves),
        ("unit", &all_units().collect()),
        ("helicopter", &helicopters),
        ("table", &file["tables"]),
        ("template", &file["templates"]),
        ("place", &file["places"]),
    ];
    let mut names: Names = kinds.into_iter().map(|(kind, items)| (kind.to_owned(), named(items))).collect();
    for (kind, list) in [("building_word", "buildings"), ("event", "events")] {
        names.insert(kind.to_owned(), as_words(named(&file[list])));
    }
    names.insert(UNITS.to_owned(), unit_words(file));
    names
}

/// As a formula writes them, each once.
fn as_words(names: Vec<(String, String)>) -> Vec<(String, String)> {
    let mut seen = BTreeSet::from([String::new()]);
    names.into_iter().map(|(id, name)| (slug(&id), name)).filter(|it| seen.insert(it.0.clone())).collect()
}

/// The sides, and then the tags, the templates and the units.
fn unit_words(file: &Value) -> Vec<(String, String)> {
    let templates = file["templates"].as_object().into_iter().flat_map(|it| it.values());
    let units = || items(&file["sides"]).flat_map(|side| items(&side["units"]));
    let tags = units().chain(templates).flat_map(|unit| items(&unit["tags"]));
    let twice = |text: &Value| text.as_str().map(|it| (it.to_owned(), it.to_owned()));
    let others = tags
        .filter_map(twice)
        .chain(named(&file["templates"]))
        .chain(units().chain(items(&file["civilians"])).filter_map(|it| twice(&it["name"])))
        .chain(items(&file["civilians"]).take(1).filter_map(|_| twice(&json!("Civilians"))));
    let (sides, mut others) = (named(&file["sides"]), as_words(others.collect()));
    others.retain(|(word, _)| sides.iter().all(|side| side.0 != *word));
    [sides, others].concat()
}

fn advice(file: &Value) -> Vec<Fault> {
    let (mut advice, victory) = (crate::map::chart::advice(file), &file["rules"]["victory"]);
    let last = victory["last_round"].as_i64().unwrap_or(i64::MAX);
    let usual = &DEFAULTS["rules"]["victory"]["attack_last_round"];
    if file["attack"] == true && ![usual, &victory["last_round"]].contains(&&victory["attack_last_round"]) {
        let message = "it does not count, because the scenario has a last round of its own";
        advice.push(Fault::at("rules.victory.attack_last_round", message));
    }
    let happens = |event: &&Value| event["when"].as_str().is_none_or(|when| may_hold_by(when, "round", last));
    for (event, at) in items(&file["events"]).zip(0..) {
        if !happens(&event) {
            let message = format!("it never happens, for the battle ends with round {last}");
            advice.push(Fault::at(&format!("events.{at}.when"), message));
        }
    }
    let cards = file["cards"].as_object().into_iter().flat_map(|cards| cards.values());
    let dealt = cards.filter(|card| card["copies"] != 0 && file["rules"]["specials"] != "off");
    let tables = file["tables"].as_object().into_iter().flat_map(|tables| tables.values());
    let rows = tables.flat_map(|table| items(&table["rows"]));
    let effects =
        items(&file["events"]).filter(happens).chain(dealt).chain(rows).flat_map(|it| items(&it["effects"]));
    let arriving: Vec<_> =
        effects.flat_map(|it| items(&it["arrive"])).map(|it| it.as_str().map(str::trim)).collect();
    let assets = file["support"].as_object().into_iter().flat_map(|assets| assets.values());
    let lifts: Vec<_> =
        assets.filter(|it| it["kind"] == "lift").filter_map(|it| it["helicopter"].as_str()).collect();
    let is_lifted =
        |unit: &Value| ["name", "inside"].iter().any(|key| lifts.iter().any(|it| unit[key] == *it));
    for (side, place) in items(&file["sides"]).zip(0..) {
        for (unit, at) in items(&side["units"]).zip(0..) {
            let is_a_medic_in_name = |it: &Value| {
                it["medic"] != true
                    && it["role"].as_str().is_some_and(|it| it.trim().eq_ignore_ascii_case("medic"))
            };
            if items(&unit["figures"]).any(is_a_medic_in_name) {
                let message = "a role is only a word: tick Medic too, for that figure to give first aid";
                advice.push(Fault::at(&format!("sides.{place}.units.{at}"), message));
            }
            if unit["reserve"] == true
                && !is_lifted(unit)
                && !arriving.contains(&unit["name"].as_str().map(str::trim))
            {
                let message =
                    "it never arrives: no event that can happen brings it on, and no card in a deck";
                advice.push(Fault::at(&format!("sides.{place}.units.{at}"), message));
            }
        }
    }
    advice
}
