use crate::files::*;

#[test]
fn halves_are_merged_a_hero_stays_apart_and_upgrades_cost_what_they_do_for_that_unit() {
    let gun = |name, count, range| json!({ "name": name, "count": count, "range": range, "attacks": 1 });
    let upgrade = json!({ "option": { "cost": 99, "costs": [{ "unitId": "other", "cost": 50 }, { "unitId": "line", "cost": 10 }] } });
    let half = |id, joins: Option<&str>, loadout, upgrades| {
        json!({
            "id": "line", "selectionId": id, "name": "Line", "size": 5, "cost": 100, "quality": 5, "combined": true,
            "joinToUnit": joins, "weapons": [gun("Musket", 5, 18)], "loadout": loadout, "selectedUpgrades": upgrades,
        })
    };
    let pack =
        json!({ "name": "Heavy pack", "count": 1, "content": [gun("Mortar", 1, 30), { "name": "Slow" }] });
    let file = json!({ "name": "Levy", "listPoints": 330, "units": [
        half("b", Some("a"), json!([gun("Rifle", 5, 24)]), json!(null)),
        half("a", None, json!([gun("Rifle", 4, 24), gun("CCW", 5, 0), pack]), json!([upgrade])),
        { "name": "Captain", "customName": "Ada", "size": 1, "cost": 45, "quality": 3, "joinToUnit": "a",
          "weapons": [gun("CCW", 1, 0)], "selectedUpgrades": [{ "option": { "cost": 5 } }, { "option": {} }] },
        { "name": "Wagon", "size": 1, "cost": 70, "rules": [{ "name": "Transport" }], "loadout": [gun("HMG", 1, 24)] },
    ]})
    .to_string();
    let reading = preview(&file);
    assert_eq!((counts(&reading), reading.warnings), ("Line 10, Captain “Ada” 1, Wagon 1".into(), vec![]));
    let units: Vec<_> = reading.units.iter().map(|unit| json!([unit.points, unit.quality])).collect();
    assert_eq!(json!(units), json!([[210, "green"], [50, "veteran"], [70, "regular"]]));
    assert_eq!(arms(&roster(&file)), ["1 rifle*, 8 rifle, 1 mortar", "1 hand_weapon", "carrier: hmg"]);
}

#[test]
fn a_saved_list_of_ids_is_told_what_to_export_instead() {
    for file in [r#"{"list": {"units": [{"id": "a"}]}}"#, r#"{"units": [{"id": "a"}]}"#] {
        assert!(refusal(file).contains("Use its full JSON"));
    }
}
