//! The places that are suggested for a side's counters.

use super::*;

fn suggested(file: Value, terrain: Value) -> Vec<Point> {
    Table::of(with_terrain(file, terrain))
        .after([switch(true)])
        .map()
        .suggested
        .iter()
        .map(|it| it.at)
        .collect()
}

/// Blue has these units.
fn blue(units: Value) -> Value {
    let mut file = sides(&[None, None]);
    file["sides"][0]["units"] = units;
    file
}

fn squads(count: usize) -> Value {
    blue((0..count).map(|it| json!({ "name": format!("Squad {it}"), "figures": [{}] })).collect())
}

fn zone(at: Point, size: Point) -> Value {
    json!({ "kind": "zone", "side": "blue", "at": at, "size": size })
}

#[test]
fn teams_with_no_zone_are_spread_along_the_south_north_west_and_east_edges() {
    let (south, north) = ([[6.5, 10.5], [11.5, 10.5]], [[6.5, 1.5], [11.5, 1.5]]);
    let (west, east) = ([[1.5, 4.5], [1.5, 7.5]], [[16.5, 4.5], [16.5, 7.5]]);
    assert_eq!(suggested(sides(&[None; 4]), json!([])), [south, north, west, east].concat());

    // Allies share an edge, and no place is given twice.
    let allied = suggested(sides(&[Some("a"), Some("a"), None]), json!([]));
    assert_eq!(allied[2..], [[[5.5, 10.5], [12.5, 10.5]], north].concat());
}

#[test]
fn a_side_is_spread_along_the_length_of_each_of_its_zones_in_turn() {
    let zones = json!([zone([3.5, 4.0], [9.0, 1.0]), zone([14.0, 5.0], [1.0, 6.0])]);
    assert_eq!(suggested(squads(4), zones)[..4], [[6.5, 4.5], [14.5, 6.5], [9.5, 4.5], [14.5, 8.5]]);
    // A full zone overflows.
    assert_eq!(suggested(squads(2), json!([zone([2.0, 5.0], [1.0, 1.0])]))[..2], [[2.5, 5.5], [3.5, 5.5]]);
}

#[test]
fn a_unit_that_starts_in_cover_goes_up_to_five_steps_for_some_but_not_out_of_its_zone() {
    let first = |cover: bool, wood: Point| {
        let file = blue(json!([{ "name": "Able", "figures": [{}], "cover": cover }]));
        suggested(file, json!([zone([0.0, 9.0], [17.0, 1.0]), piece("wood", wood, [1.0; 2])]))[0]
    };
    assert_eq!(first(true, [4.0, 9.0]), [4.5, 9.5]);
    assert_eq!([first(false, [4.0, 9.0]), first(true, [2.0, 9.0]), first(true, [9.0, 8.0])], [[8.5, 9.5]; 3]);
}

#[test]
fn nobody_is_put_where_it_cannot_stand_or_on_another_counter() {
    let line = zone([0.0, 9.0], [15.0, 1.0]);
    let lorry = blue(json!([{ "name": "Lorry", "vehicle": { "kind": "truck" } }]));
    let slow = json!([line, piece("wood", [7.0, 9.0], [1.0; 2])]);
    let barred = |mut file: Value| {
        file["rules"]["terrain"]["wood"]["vehicles"] = json!("barred");
        suggested(file, slow.clone())[0]
    };
    assert_eq!([barred(squads(1)), barred(lorry)], [[7.5, 9.5], [8.5, 9.5]]);
    assert_eq!(suggested(squads(1), json!([line, piece("water", [7.0, 9.0], [1.0; 2])]))[0], [8.5, 9.5]);

    let taken =
        Table::of(with_terrain(squads(1), json!([line]))).after([switch(true), place(BAKER, [7.4, 9.5])]);
    assert_eq!(taken.map().suggested[0].at, [8.5, 9.5]);
}

#[test]
fn civilians_go_on_the_piece_that_has_their_name_and_passengers_and_reserves_nowhere() {
    let mut file = blue(json!([
        { "name": "Riders", "figures": [{}], "inside": "Lorry" },
        { "name": "Relief", "figures": [{}], "reserve": true },
        { "name": "Lorry", "vehicle": { "kind": "truck" } },
    ]));
    file["civilians"] = json!([{ "name": "Farmers" }]);
    let field = json!({ "kind": "field", "label": "Farmers", "at": [2, 4], "size": [1, 1] });
    let places = suggested(file, json!([zone([0.0, 9.0], [15.0, 1.0]), field]));
    assert_eq!(places, [[7.5, 9.5], [6.5, 1.5], [11.5, 1.5], [2.5, 4.5]]);
}
