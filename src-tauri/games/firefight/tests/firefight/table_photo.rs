//! Ranges read from a photo of the table, and lengths in the players' own unit.

use crate::club::*;

fn layout(change: Value) -> Command {
    sent(json!({ "type": "layout", "change": change }))
}

fn photo(width: &str, depth: &str) -> Command {
    layout(json!({ "type": "photo", "photo": "a", "width": width, "depth": depth }))
}

fn place(unit: UnitId, across: u32) -> Command {
    layout(json!({ "type": "place", "unit": unit, "spot": [across, 5000] }))
}

fn measured(table: &Table) -> Option<(u32, String)> {
    table.preview(ABLE, XRAY, None, false).measured.map(|it| (it.steps, it.distance))
}

#[test]
fn a_range_is_read_to_a_tenth_and_its_steps_follow_from_that() {
    for (measure, across, steps, distance) in [
        ("inches", 1204, 3, "12 in"),
        ("inches", 1210, 4, "12.1 in"),
        ("centimetres", 1181, 3, "30 cm"),
        ("centimetres", 1210, 4, "30.7 cm"),
        ("hexes", 1400, 4, "3.5 hexes"),
    ] {
        let table = Table::new(&format!("rules.range.measure = '{measure}'"));
        let table = table.after([photo("100 in", "50 in"), place(ABLE, 0), place(XRAY, across)]);
        assert_eq!(measured(&table), Some((steps, distance.to_owned())));
    }
}

#[test]
fn a_unit_that_has_moved_has_no_range_until_it_is_placed_again() {
    let moved =
        blue_to_act("").after([photo("100 in", "50 in"), place(ABLE, 0), place(XRAY, 800), moves(ABLE)]);
    assert_eq!(measured(&moved), None);
    let placed = moved.after([place(ABLE, 400)]);
    assert_eq!(measured(&placed), Some((1, "4 in".to_owned())));
    assert_eq!(placed.game.photos(Seat::Shared), ["a"]);
    assert_eq!(measured(&placed.after([layout(json!({ "type": "remove" }))])), None);
}

#[test]
fn a_photo_comes_first_and_has_its_limits() {
    let (mut table, size) =
        (Table::new(""), |width| layout(json!({ "type": "size", "width": width, "depth": "10 in" })));
    table.refuses(place(ABLE, 0), "no_photo");
    table.play((0..100).map(|_| photo("6 ft", "4 ft"))).play([size("80 in")]);
    for command in [photo("6 ft", "4 ft"), size("81 in"), place(ABLE, 10_001)] {
        table.refuses(command, "out_of_bounds");
    }
}

#[test]
fn a_table_within_a_twentieth_of_the_scenarios_size_either_way_round_passes_for_it() {
    let table = Table::new("table = { width = 18, depth = 12 }");
    let is_planned =
        |size: [&str; 2]| table.game.table_size(Some(size.map(|it| it.parse().unwrap()))).planned.is_none();
    assert_eq!(
        [["180 cm", "120 cm"], ["48 in", "72 in"], ["72 in", "51 in"]].map(is_planned),
        [true, true, false]
    );
    let usual =
        |measure| Table::new(&format!("rules.range.measure = '{measure}'")).game.table_size(None).width;
    assert_eq!(["inches", "centimetres"].map(usual), ["72 in", "180 cm"]);
}

#[test]
fn a_move_is_given_in_the_players_unit_and_a_part_of_a_hex_as_a_whole_one() {
    for (measure, foot, allowance) in [
        ("inches", "5.5 in", "5.5 in"),
        ("centimetres", "6 in", "15 cm"),
        ("hexes", "6 in", "2 hexes"),
        ("hexes", "4 in", "1 hex"),
    ] {
        let table =
            Table::new(&format!("rules = {{ range.measure = '{measure}', movement.foot = '{foot}' }}"));
        assert_eq!(table.unit(ABLE).allowance.as_str(), allowance);
    }
}
