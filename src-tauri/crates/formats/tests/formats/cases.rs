//! The files in `tests/cases`, against the values beside them.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;

use crate::files::*;

#[test]
fn each_kind_of_file_gives_its_expected_values() {
    let open = |name: &str| {
        std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)).unwrap()
    };
    let expected: Value = serde_json::from_slice(&open("expected.json")).unwrap();
    for (file, expected) in expected["files"].as_object().unwrap() {
        let picks = Picks { encoding: expected["encoding"].as_str().map(str::to_owned), sheet: None };
        let list = adjutant_formats::roster::read(&open(file), &picks).unwrap();
        let roster = list.muster(&armourer(), &Corrections::default()).unwrap();
        let unit = |unit: &adjutant_firefight::spec::UnitSpec| {
            let mut weapons = BTreeMap::new();
            unit.figures
                .iter()
                .for_each(|group| *weapons.entry(group.weapon.clone()).or_insert(0) += group.count);
            json!({ "name": unit.name, "figures": unit.size(), "quality": unit.quality, "points": unit.points, "weapons": weapons })
        };
        let found = json!({
            "total_points": roster.points(),
            "stored_vehicles": roster.units.iter().filter(|unit| unit.vehicle.is_some()).count(),
            "stored_foot_figures": roster.figures(),
            "units": roster.units.iter().map(unit).collect::<Vec<_>>(),
        });
        for (key, found) in found.as_object().unwrap() {
            assert!(
                expected.get(key).is_none_or(|expected| agrees(found, expected)),
                "{file}: {key} is {found}"
            );
        }
    }
}

fn agrees(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (Value::Array(units), Value::Array(expected)) => {
            let has_all = |(unit, expected): (&Value, &Value)| {
                expected.as_object().unwrap().iter().all(|(key, value)| agrees(&unit[key], value))
            };
            units.len() == expected.len() && units.iter().zip(expected).all(has_all)
        }
        (_, Value::Array(choices)) => choices.contains(found),
        _ => found == expected,
    }
}
