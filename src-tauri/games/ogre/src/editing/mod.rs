//! What the scenario editor is told of Ogre: the names that a draft has, and what its formulas mean.

mod advice;

use adjutant_engine::scenario::{Editing, Names, UNITS, named};
use serde_json::{Value, json};

use crate::setup::EACH;

pub(crate) const EDITING: Editing = Editing {
    blank_sides: || json!([{ "id": "blue", "name": "Blue" }, { "id": "red", "name": "Red" }]),
    names,
    queries: &[
        ("turn", "the turn"),
        ("counter", "{counter}"),
        ("counter", "{each_counter} of {who}"),
        ("left", "units left ({units})"),
        ("lost", "units lost ({units})"),
        ("escaped", "units escaped ({units})"),
        ("score", "the score of {who}"),
        ("rival", "the best other score"),
        ("leads", "nobody is ahead of this side?"),
        ("us", "this side is {side}?"),
        ("over", "the battle is over?"),
        ("roll", "the last roll"),
        ("nth", "the times that this rule has run"),
        ("arrived", "arrivals of {group}"),
        ("cards", "rows left in {table}"),
        ("age", "turns since this unit got {mark}"),
        ("any", "counters, whatever their fate ({units})"),
        ("cost", "price in armour units ({units})"),
        ("damage", "treads or structure lost ({units})"),
        ("strength", "squads, treads or structure left ({units})"),
        ("arms", "{weapon} left ({units})"),
        ("points_lost", "victory points lost ({units})"),
        ("points_left", "victory points left ({units})"),
        ("missiles", "cruise missiles of {who}"),
        ("hexes", "hexes of {zone} that are {state}"),
        ("round", "the round of the overrun"),
        ("players", "the number of players"),
        ("sides_left", "sides that have units"),
        ("place", "this side’s place in the order"),
        ("runs_city_hall", "{who} runs City Hall?"),
        ("rubble", "city hexes in rubble"),
        ("damaged", "city hexes damaged"),
        ("panic", "city hexes in panic"),
    ],
    figures: &[
        "last_turn|players",
        "sides|groups.*.budget.armour|squads|points|count",
        "sides.*.dummies|mines|cruise_missiles|tokens",
        "sides|groups.*.units.*.count",
        "counters.*.start|of",
    ],
    derived: &[],
    advice: advice::all,
};

const ROLES: [(&str, &str); 2] = [("us", "this side"), ("foe", "its foe")];
const SORTS: [(&str, &str); 3] = [("squads", "infantry"), ("armour", "armour"), ("ogres", "Ogres")];
const STATES: [(&str, &str); 4] =
    [("whole", "whole"), ("damaged", "damaged"), ("rubble", "rubble"), ("crater", "craters")];
const UNIT_WORDS: [(&str, &str); 17] = [
    ("them", "the other sides"),
    ("this", "this unit"),
    ("other", "the other unit"),
    ("new", "the new units"),
    ("riders", "this unit’s riders"),
    ("buildings", "buildings"),
    ("dummies", "dummies"),
    ("alive", "in play or escaped"),
    ("disabled", "disabled"),
    ("hidden", "hidden"),
    ("moved", "moved"),
    ("fired", "fired"),
    ("riding", "riding"),
    ("loaded", "carrying infantry"),
    ("armed", "armed"),
    ("mobile", "able to move"),
    ("fighting", "in the overrun"),
];

fn names(file: &Value) -> Names {
    let fixed = |all: &[(&str, &str)]| -> Vec<(String, String)> {
        all.iter().map(|&(id, name)| (id.to_owned(), name.to_owned())).collect()
    };
    let [sides, types, groups, marks, zones] =
        ["sides", "types", "groups", "marks", "zones"].map(|key| named(&file[key]));
    let counters = |wanted: fn(&Value) -> bool| -> Vec<(String, String)> {
        named(&file["counters"]).into_iter().filter(|(id, _)| wanted(&file["counters"][id])).collect()
    };
    let who = [&sides[..], &fixed(&ROLES)].concat();
    let kinds = [
        (UNITS, [&who[..], &fixed(&SORTS), &fixed(&UNIT_WORDS), &groups, &marks, &zones, &types].concat()),
        ("player", [&sides[..], &fixed(&[(EACH, "Each player")])].concat()),
        ("ware", [&fixed(&SORTS)[..], &types].concat()),
        ("counter", counters(|_| true)),
        ("each_counter", counters(|it| it["each"] == true)),
        ("settable", counters(|it| it["is"].is_null())),
        ("state", fixed(&STATES)),
        ("table", named(&file["tables"])),
        ("trigger", named(&file["triggers"])),
        ("weapon", named(&file["weapons"])),
        ("who", who),
        ("side", sides),
        ("type", types),
        ("group", groups),
        ("mark", marks),
        ("zone", zones),
    ];
    kinds.into_iter().map(|(kind, names)| (kind.to_owned(), names)).collect()
}
