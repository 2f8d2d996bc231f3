use adjutant_firefight::forces::roster::Roster;
use adjutant_formats::roster::{to_csv, to_json};

use crate::files::*;

const NAMES: [&str; 19] = [
    "=1+1",
    "+44",
    "-1",
    "@home",
    "'=1+1",
    "''-",
    "'Ard Boyz",
    "007",
    "1\u{a0}Ｐｌ",
    "1-2",
    "TRUE",
    "Total",
    "Total Recall",
    "--",
    "unit",
    "N/A",
    "a, \"b\"; c",
    "<b>O'Neil</b> 第一",
    "2\" mortar",
];

fn awkward() -> Roster {
    let mut units: Vec<_> =
        NAMES.iter().map(|name| json!({ "name": name, "figures": [{ "count": 2 }] })).collect();
    let figures = json!([{ "weapon": "smg", "leader": true, "sapper": true }, { "count": 2, "weapon": "pike" }, { "count": 3, "sapper": true }, { "count": 3, "role": "Porter" }, { "name": "=O'Neil, \"Doc\"", "medic": true }, { "count": 1 }]);
    units.extend([
        json!({ "name": "Pioneers", "quality": "veteran", "own_quality": "guard", "stats": { "hit": 3, "morale": 9, "move": "7 in" }, "colour": "teal", "points": 12.25, "photo": "123e45", "figures": figures }),
        json!({ "name": "Tiger", "points": -5, "stats": { "wounds": 2 }, "vehicle": { "kind": "tank", "armour": 0, "weapons": ["lmg", "tank_gun", "lmg", "ram"] } }),
        json!({ "name": "Lorry", "points": 1200, "vehicle": { "kind": "truck" } }),
    ]);
    let weapons = json!({
        "pike": { "name": "Long \"pike\"", "dice": 2, "range": 1, "loads": ["ram"] },
        "ram": { "dice": 0 },
        "rifle": { "name": "Baker rifle", "modifier": -2 },
    });
    serde_json::from_value(json!({ "units": units, "weapons": weapons })).unwrap()
}

#[test]
fn both_exports_come_back_whole() {
    for original in [awkward(), Roster::default(), Roster { units: Vec::new(), ..awkward() }] {
        for file in [to_csv("=Army", original.clone()), to_json("=Army", original.clone(), &[])] {
            assert_eq!((preview(&file).name.as_str(), roster(&file)), ("=Army", original.clone()));
            assert!(
                preview(&file).warnings.iter().all(|warning| warning == "It has no units."),
                "{:?}",
                preview(&file).warnings
            );
        }
    }
}

#[test]
fn no_cell_of_the_csv_is_a_formula() {
    let csv = to_csv("=Army", awkward());
    assert!(
        csv.contains("\r\n'=1+1,2,regular,2 rifle,")
            && csv.contains("\r\n'007,")
            && csv.contains("\r\n'Ard Boyz,")
    );
    for row in csv::Reader::from_reader(csv.as_bytes()).records() {
        let is_formula = |cell: &str| cell.starts_with(['=', '+', '-', '@']) && cell.parse::<f64>().is_err();
        assert!(!row.unwrap().iter().any(is_formula));
    }
}

#[test]
fn nothing_is_read_into_the_names_in_an_export() {
    let units = json!([
        { "name": "Veteran Sherman", "figures": [{ "weapon": "gunner" }] },
        { "name": "Mortar team", "figures": [{ "count": 2, "weapon": "sergeant with bow" }] },
        { "name": "Tiger", "vehicle": { "kind": "tank" } },
    ]);
    let original =
        json!({ "units": units, "weapons": { "gunner": { "dice": 2 }, "sergeant with bow": { "dice": 3 } } });
    let original: Roster = serde_json::from_value(original).unwrap();
    for file in [to_csv("A", original.clone()), to_json("A", original.clone(), &[])] {
        assert_eq!((roster(&file), preview(&file).warnings), (original.clone(), vec![]));
    }
}

#[test]
fn a_weapon_with_an_awkward_id_is_the_same_weapon_after_csv() {
    let id = "2 inch, (leader)";
    let original = json!({ "units": [{ "name": "A", "figures": [{ "weapon": id }] }], "weapons": { id: { "dice": 7 } } });
    let back = roster(to_csv("A", serde_json::from_value(original).unwrap()));
    let weapon = &back.weapons[&back.units[0].figures[0].weapon];
    assert_eq!((back.units[0].figures.len(), weapon.dice, weapon.name.as_str()), (1, 7, id));
}
