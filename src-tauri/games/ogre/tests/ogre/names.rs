//! Sentences that cannot be mistaken, whatever the sides and units are called.

use super::board::*;

/// With Blue's and Red's first Heavy Tanks.
fn between(blue: &str, red: &str) -> (Board, UnitId, UnitId) {
    let toml = scenario("heavy_tank*2", "heavy_tank", "");
    let board = Board::setting_up(
        &toml.replace("'Blue'", &format!("'{blue}'")).replace("'Red'", &format!("'{red}'")),
    );
    let ([tank], [enemy]) = (board.numbered(BLUE), board.numbered(RED));
    (board, tank, enemy)
}

#[test]
fn twins_are_told_apart_by_their_sides_and_no_other_unit_is() {
    let (mut board, [first, second], [enemy]) = firing("heavy_tank*2", "heavy_tank", "");
    board.act(first.fire_at(enemy)).roll(&[3]).act(second.fire_at(enemy)).roll(&[3]);
    let log = board.log(BLUE);
    for line in [
        "Blue’s Heavy Tank 1 fires at Red’s Heavy Tank 1: 4 against 3.",
        "Red’s Heavy Tank 1 is disabled. Heavy Tank 2 fires at Red’s Heavy Tank 1",
        "Red’s Heavy Tank 1 is destroyed.",
    ] {
        assert!(log.contains(line), "{log}");
    }
    let tank = board.unit(first);
    assert_eq!([tank.name, tank.full_name], ["Heavy Tank 1", "Blue’s Heavy Tank 1"]);
}

#[test]
fn a_hidden_twin_is_not_given_away_by_a_name() {
    let (board, [truck], []) = moving("truck", "truck; camouflage = true", "");
    assert_eq!(board.unit_seen_by(BLUE, truck).full_name, "Truck 1");
}

#[test]
fn two_sides_of_one_name_are_numbered() {
    let (mut board, tank, enemy) = between("Red", "Red");
    let log = board.next().next().act(tank.fire_at(enemy)).log(BLUE);
    assert!(log.contains("Red (1)’s Heavy Tank 1 fires at Red (2)’s Heavy Tank 1"), "{log}");
    assert_eq!(board.side(RED).name, "Red (2)");
}

#[test]
fn a_plural_name_takes_a_plural_verb() {
    let (mut board, _, enemy) = between("Raiders", "Fortress");
    let refusal = board.next().attempt(Seat::Umpire, enemy.move_to("0101")).unwrap_err();
    assert_eq!(refusal.to_string(), "It is Raiders’ turn.");
    board.end_turn().end_turn();
    let log = board.act(Command::Concede { side: RED }).log(BLUE);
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
    let (mut board, [ogre], [enemy]) = firing("mark_3", "mark_5", "");
    let log = board.act(ogre.weapon(SECONDARY).times(2).fire_at(enemy.weapon(ANTIPERSONNEL))).log(BLUE);
    assert!(log.contains("Mark III (2 secondaries) fires at Mark V antipersonnel gun"), "{log}");
    assert!(log.contains("Mark V loses 1 antipersonnel gun: 11 left."), "{log}");
}

#[test]
fn the_prompt_says_who_is_to_do_what() {
    let (mut board, [tank, crawler], [enemy]) = moving("heavy_tank, missile_crawler", "heavy_tank", "");
    let prompt = |board: &Board| board.stage().prompt;
    assert_eq!(prompt(&board), "Blue: move.");
    assert_eq!(
        prompt(board.clone().act(tank.overrun(enemy)).next().next()),
        "Red: fire in the overrun, round 2."
    );
    assert_eq!(prompt(board.next()), "Blue: fire.");
    assert_eq!(prompt(board.act(crawler.launch()).next()), "Blue: say what is near the blast.");
    assert_eq!(prompt(board.act(blast(&[])).end_turn()), "Red: move.");
}

#[test]
fn a_refusal_gives_its_numbers_in_words() {
    for (refusal, words) in [
        (
            Refusal::OutOfRange { unit: "GEV 1".into(), range: 2, distance: 3 },
            "GEV 1 has a range of 2, and by the hex numbers the target is 3 away.",
        ),
        (Refusal::Fratricide { hexes: 6 }, "within 6 hexes"),
        (Refusal::BadAnswer { least: 2, most: 5 }, "from 2 to 5"),
        (too_much_armour(8, 7).into(), "That is 8 armour units, and the budget is 7."),
        (too_many_points(304, 300).into(), "304 points, and the budget is 300"),
        (BadForce::TooMany { name: "GEV".into(), most: 1 }.into(), "The most is 1"),
        (BadForce::Underspent { least_sixths: 25 * SIXTHS }.into(), "at least 25 armour units"),
        (BadForce::MustRide { room: 3, squads: 4 }.into(), "room for 3 of 4 squads"),
        (
            BadForce::OverTokens { vehicles: 29, tokens: 28 }.into(),
            "29 vehicles and guns in all, and there are 28 tokens",
        ),
    ] {
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
}
