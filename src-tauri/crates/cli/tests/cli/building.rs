//! `building`

use crate::shell::*;

const HOUSE: &str = "building --size 150x100mm --storeys 2 --material stone --base 25mm";

#[test]
fn a_stone_house_has_every_promised_key() {
    let shell = Shell::new();
    let house = shell.json(HOUSE);
    for (key, value) in [
        ("capacity", json!(24)),
        ("firers", json!([4, 2])),
        ("cover", json!("medium")),
        ("protection", json!(12)),
        ("fire_percent", json!({ "shot": 10, "shell": 20 })),
        ("arson_minutes", json!({ "figure": 20, "sapper": 10 })),
    ] {
        assert_eq!(house[key], value, "{key}");
    }
    assert_eq!(
        shell.json(&format!("{HOUSE} --rain"))["arson_minutes"],
        json!({ "figure": 40, "sapper": 20 })
    );
    assert_eq!(shell.json(&format!("{HOUSE} --reinforced"))["protection"], 18);
    assert!(shell.text(HOUSE).contains("24 figures"));
}

#[test]
fn units_mix_exactly_and_the_first_length_is_the_first_face() {
    let shell = Shell::new();
    for (options, capacity, firers) in [
        ("--size 6x3in --base 1in", 18, [2, 1]),
        ("--size 3x6in --base 25.4mm", 18, [1, 2]),
        ("--size 7.62cmx1in --base 1in", 3, [1, 0]),
        ("--size 6x3in --size 3x3in --base 2.54cm", 27, [2, 2]),
    ] {
        let hut = shell.json(&format!("building --material wood {options}"));
        assert_eq!(json!([hut["capacity"], hut["firers"]]), json!([capacity, firers]), "{options}");
    }
}

#[test]
fn a_bad_value_exits_with_1_and_wrong_usage_with_2() {
    let shell = Shell::new();
    for (options, cause) in [
        ("--size 0x100mm", "zero"),
        ("--size -150x100mm", "negative"),
        ("--size 150x100", "needs a unit"),
        ("--size 9000x100mm", "absurd"),
        ("--size 20x20mm", "larger than the building"),
        ("--size 6in --base 0mm", "--base"),
        ("--size 6in --storeys 0", "Storeys"),
        ("--size 6in --storeys -1", "--storeys"),
    ] {
        shell.rejects(&format!("building --material wood {options}"), cause);
    }
    shell.rejects("building --size 6in --material straw", "--material");
    assert_eq!(shell.run("building --material wood").code, Some(2));
}
