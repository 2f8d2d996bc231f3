//! An organiser's own scenario file.

use adjutant_engine::scenario::Scenario;

use super::hall::*;
use crate::GAMES;

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (right, wrong, fault) in [
        ("team = \"marines\"", "team = \"marine\"", "did you mean “marines”"),
        ("start = \"C4\"", "start = \"C5\"", "C5 is not land"),
        ("start = \"D2\"", "start = \"22\"", "not a hex such as D5"),
        ("\"cccccc\"", "\"ccxccc\"", "“x” is no terrain"),
        ("\"cccccc\", \"~~~~~~\"", "\"cccccc\"", "has no sea beside it"),
        ("id = \"BM\"", "id = \"b1\"", "an earlier one has this id"),
        ("parent = \"committee\"", "parent = \"marines\"", "same side"),
        ("parent = \"task-force\"", "parent = \"marines\"", "listed before"),
        ("hex = \"C4\"", "hex = \"C3\"", "a port must be on the coast"),
        ("hex = \"B2\"", "hex = \"D2\"", "an earlier site"),
        (", start = \"E2\"", "", "its side has no transports"),
        ("reliability = 8 }", "reliability = 8, start = \"C4\" }", "an enemy starts here"),
        ("unit = \"BS\"", "unit = \"BM\"", "another team’s"),
        ("turns = 5", "turns = 0", "too small"),
        (
            "turns = 5",
            "results = [{ name = 'A', odds = [1, 1], losses = [0, 0] }, { name = 'B', odds = [2, 1], losses = [0, 0] }]",
            "must be worse",
        ),
    ] {
        let found =
            Scenario::read(SMALL.replacen(right, wrong, 1).as_bytes(), GAMES).unwrap_err().to_string();
        assert!(found.contains(fault) && found.starts_with("line "), "{wrong}: {found}");
    }
}

#[test]
fn teams_map_units_cards_and_tables_can_all_be_changed() {
    let changes = [
        ("\"cccccc\", \"~~~~~~\"", "\"cccccccc\", \"~~~~~~~~\""),
        ("ap = 9, ammo = 7", "ap = 40, ammo = 7"),
        (
            "combat = 7, strength = 6, reliability = 8",
            "combat = 2, strength = 9, reliability = 9, start = 'd 3'",
        ),
    ];
    let file = changes.iter().fold(SMALL.to_owned(), |file, (old, new)| file.replace(old, new));
    let more = "results = [{ name = 'Rout', odds = [1, 1], losses = [0, 9] }, { name = 'Nothing', odds = [0, 1], losses = [0, 0] }]\n\
                [cards]\nsmoke = { name = 'Smoke', effect = 'attack', amount = 9, copies = [1, 0] }";
    let mut hall = Hall::of(&format!("{file}{more}"), 1);
    assert_eq!(hall.clone().run("next").stock("task-force"), (40, 7));
    hall.begin()
        .order(with(attack("B1", "R2", 1), "smoke"))
        .order(go("BS", "H4"))
        .play()
        .scores(12, 4)
        .says("Rout");
    assert_eq!([hall.unit("B1"), hall.unit("BS"), hall.unit("R2")], ["D3 9", "H4 4", "removed"]);
}
