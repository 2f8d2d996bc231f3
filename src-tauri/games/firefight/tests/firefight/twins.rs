//! Sides and units of one name.

use adjutant_firefight::forces::quick::Squads;
use adjutant_firefight::spec::Quality;
use serde_json::{Value, json};

use crate::table::*;

fn forces(sides: [(&str, &[&str]); 2]) -> Value {
    let mut file = scenario("");
    for (side, (name, units)) in file["sides"].as_array_mut().unwrap().iter_mut().zip(sides) {
        side["name"] = name.into();
        side["units"] =
            units.iter().map(|name| json!({ "name": name, "figures": [{ "count": 3 }] })).collect();
    }
    file
}

fn names(table: &Table) -> Vec<String> {
    table.game.setup().units.iter().map(|unit| unit.label.to_string()).collect()
}

#[test]
fn a_later_twin_takes_its_marker_or_its_side() {
    let table = Table::of(forces([
        ("Blue", &["Rifles", "HQ", "Rifles", "Guns", "guns"]),
        ("Red", &["Rifles", "Scouts", "Rifles"]),
    ]));
    assert_eq!(
        names(&table),
        ["Rifles", "HQ", "Rifles #3", "Guns", "guns #5", "Rifles (Red)", "Scouts", "Rifles #3 (Red)"]
    );
    assert_eq!(table.game.roster(BLUE).unwrap().unwrap()["units"][2]["name"], "Rifles");
}

#[test]
fn two_sides_of_one_name_differ_and_no_made_name_takes_a_given_one() {
    let table = Table::of(forces([("Red", &["A", "B", "B", "B #3"]), ("red ", &["A"])]));
    assert_eq!(table.view().sides.iter().map(|side| &side.name).collect::<Vec<_>>(), ["Red", "red II"]);
    assert_eq!(names(&table), ["A", "B", "B #3 (2)", "B #3", "A (red II)"]);
}

#[test]
fn quick_squads_are_named_after_their_side_only_if_that_reads_well() {
    let squads = Squads {
        squads: 2,
        figures: 5,
        quality: Quality::Regular,
        machine_gun: false,
        tanks: 1,
        carriers: 0,
    };
    let names =
        |side| squads.roster(side, false).unwrap().units.into_iter().map(|it| it.name).collect::<Vec<_>>();
    assert_eq!(names("Red"), ["Red 1", "Red 2", "Red tank 1"]);
    for side in ["Panzergrenadier-Regiment 125", "Team 2"] {
        assert_eq!(names(side), ["Squad 1", "Squad 2", "Tank 1"]);
    }
}

#[test]
fn the_tiles_and_the_log_say_which_twin_is_meant() {
    let mut table = Table::of(forces([("Blue", &["Rifles", "Rifles"]), ("Red", &["Rifles"])]));
    assert_eq!([table.unit(BAKER).name, table.unit(BAKER).label], ["Rifles", "Rifles #2"]);
    table.play([card(1), fire(BAKER, CHARLIE, 2)]).logged("Rifles #2 fire at Rifles (Red)");
}

#[test]
fn a_new_name_makes_no_twin() {
    let mut table = Table::new("");
    table.play([
        by_hand(Correction::UnitName { unit: ZULU, name: "Able".into() }),
        by_hand(Correction::SideName { side: RED, name: "Blue".into() }),
    ]);
    assert_eq!([&table.unit(ZULU).label, &table.view().sides[1].name], ["Able (2)", "Blue II"]);
}
