//! Sentences that cannot be mistaken, whatever the sides and units are called.

use super::board::*;

fn between(blue: &str, red: &str) -> Board {
    let toml = scenario("heavy_tank*2", "heavy_tank", "");
    Board::setting_up(&toml.replace("'Blue'", &format!("'{blue}'")).replace("'Red'", &format!("'{red}'")))
}

#[test]
fn twins_are_told_apart_by_their_sides_and_no_other_unit_is() {
    let mut board = Board::firing("heavy_tank*2", "heavy_tank", "");
    board.act(attack("b1", "r1")).roll(&[3]).act(attack("b2", "r1")).roll(&[3]);
    let log = board.log(BLUE);
    for line in [
        "Blue’s Heavy Tank 1 fires at Red’s Heavy Tank 1: 4 against 3.",
        "Red’s Heavy Tank 1 is disabled. Heavy Tank 2 fires at Red’s Heavy Tank 1",
        "Red’s Heavy Tank 1 is destroyed.",
    ] {
        assert!(log.contains(line), "{log}");
    }
    let tank = board.unit("b1");
    assert_eq!([&tank["name"], &tank["full_name"]], ["Heavy Tank 1", "Blue’s Heavy Tank 1"]);
}

#[test]
fn a_hidden_twin_is_not_given_away_by_a_name() {
    let board = Board::moving("truck", "truck; camouflage = true", "");
    assert_eq!(board.seen_by(BLUE)["units"][0]["full_name"], "Truck 1");
}

#[test]
fn two_sides_of_one_name_are_numbered() {
    let mut board = between("Red", "Red");
    let log = board.next().next().act(attack("b1", "r1")).log(BLUE);
    assert!(log.contains("Red (1)’s Heavy Tank 1 fires at Red (2)’s Heavy Tank 1"), "{log}");
    assert_eq!(board.view()["sides"][1]["name"], "Red (2)");
}

#[test]
fn a_plural_name_takes_a_plural_verb() {
    let mut board = between("Raiders", "Fortress");
    board.next().refuses(go("r1", "0101"), "It is Raiders’ turn.").end_turn().end_turn();
    let log = board.act(json!({ "type": "concede", "side": 1 })).log(BLUE);
    for line in [
        "Raiders have 2 Heavy Tanks and Truck.",
        "Raiders end their turn.",
        "Fortress ends its turn.",
        "Raiders win Fortress concedes.",
    ] {
        assert!(log.contains(line), "{log}");
    }
}

#[test]
fn weapons_are_counted_in_words() {
    let mut board = Board::firing("mark_3", "mark_5", "");
    let log = board.act(attack("b1.1*2", "r1.3")).log(BLUE);
    assert!(log.contains("Mark III (2 secondaries) fires at Mark V antipersonnel gun"), "{log}");
    assert!(log.contains("Mark V loses 1 antipersonnel gun: 11 left."), "{log}");
}
