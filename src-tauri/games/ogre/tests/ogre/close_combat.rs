use super::board::*;

const RAMMING: &str = "rules.close_combat = 'ramming'";

#[test]
fn a_defending_squad_destroys_a_light_tank_with_a_d() {
    let mut board = Board::moving("light_tank", "infantry", "");
    board.act(overrun("b1", "r1")).refuses(attack("b1", "r1"), "Red’s turn");
    assert_eq!(board.column(&attack("r1", "b1")), "1-1 NE NE X X X X");
    board.act(attack("r1", "b1")).roll(&[3]);
    assert_eq!((board.state("b1"), board.prompt()), ("destroyed".to_owned(), "Blue: move.".to_owned()));
}

#[test]
fn rounds_alternate_and_only_the_defender_has_cover() {
    let mut board = Board::moving("heavy_tank", "infantry*2 forest", "");
    board.act(overrun("b1", "r1"));
    assert_eq!(board.preview(&attack("r1*2", "b1"))["sums"], "4 against 3");
    board.act(attack("r1*2", "b1")).roll(&[1]);
    assert_eq!(board.preview(&attack("b1", "r1"))["sums"], "4 against 2");
    assert_eq!(board.act(attack("b1", "r1")).roll(&[6]).strength("r1"), 1);
    assert_eq!(board.prompt(), "Red: fire in the overrun, round 2.");
    board.act(attack("r1", "b1")).roll(&[1]).act(attack("b1", "r1")).roll(&[2]);
    assert_eq!(board.unit("b1")["place"], "damaged forest");
    // It may still fire.
    assert_eq!(board.next().unit("b1")["has_fired"], false);
}

#[test]
fn a_disabled_unit_and_a_command_post_fight_weakly() {
    let mut board = Board::moving("light_gev", "heavy_tank 0505, command_post 0505", "");
    board
        .correct(json!({ "type": "condition", "unit": "r1", "condition": "disabled" }))
        .act(overrun("b1", "r1"));
    assert_eq!(
        ["r1", "r2"].map(|gun| board.preview(&attack(gun, "b1"))["sums"].take()),
        ["2 against 1", "1 against 1"]
    );
}

#[test]
fn an_ogre_needs_a_true_x_and_leaves_after_two_rounds_unarmed() {
    let mut board = Board::moving("mark_1", "heavy_tank", "");
    board.act(overrun("b1", "r1"));
    assert_eq!(board.column(&attack("r1", "b1.0")), "1-1 NE NE NE NE X X");
    board.act(attack("r1", "b1.0")).roll(&[5]).next().next();
    board.act(attack("r1", "b1")).roll(&[1]);
    assert_eq!(board.prompt(), "Red: fire in the overrun, round 3.");
    assert_eq!(board.act(attack("r1", "b1")).roll(&[1]).prompt(), "Blue: move.");
}

#[test]
fn a_building_is_attacked_last_and_twice() {
    let mut board = Board::moving("infantry", "strongpoint 0505, truck 0505", "");
    board.act(overrun("b1", "r1")).refuses(attack("b1", "r1"), "after the units").act(attack("b1", "r2"));
    board.act(attack("b1", "r1")).act(attack("b1", "r1"));
    assert_eq!((board.strength("r1"), board.prompt()), (52, "Blue: move.".to_owned()));
}

#[test]
fn a_ram_in_an_overrun_is_for_the_first_round() {
    let mut board = Board::moving("mark_3", "gev, gev", "");
    board.refuses(ram("b1", "r1"), "has overruns");
    board.act(json!({ "type": "overrun", "attackers": ["b1"], "defenders": ["r1", "r2"] })).next();
    board.act(ram("b1", "r1")).roll(&[4]).next().refuses(ram("b1", "r2"), "first round");
    assert_eq!((board.state("r1"), board.strength("b1")), ("destroyed".to_owned(), 44));
}

#[test]
fn an_ogre_pays_in_treads_for_each_ram() {
    for (target, face, state, treads) in [
        ("heavy_tank", Some(3), "disabled", 43),
        ("gev", Some(4), "destroyed", 44),
        ("mobile_howitzer", Some(6), "destroyed", 43),
        ("howitzer", None, "destroyed", 44),
        ("superheavy", Some(2), "fit", 42),
        ("command_post", None, "destroyed", 45),
        ("hardened_post", None, "destroyed", 42),
        ("infantry", None, "destroyed", 45),
    ] {
        let mut board = Board::moving("mark_3", target, RAMMING);
        board.act(ram("b1", "r1"));
        face.into_iter().for_each(|face| _ = board.roll(&[face]));
        assert_eq!((board.state("r1").as_str(), board.strength("b1")), (state, treads), "{target}");
    }
}

#[test]
fn an_ogre_rams_twice_or_another_ogre_once() {
    let mut board = Board::moving("mark_3", "gev, mark_5, howitzer, infantry*3", RAMMING);
    let mut other = board.clone();
    board.act(ram("b1", "r1")).roll(&[1]).refuses(ram("b1", "r2"), "all that it may").act(ram("b1", "r1"));
    board
        .refuses(ram("b1", "r3"), "all that it may")
        .act(ram("b1", "r4"))
        .refuses(overrun("b1", "r4"), "has ramming");
    assert_eq!((board.state("r1"), board.strength("r4")), ("destroyed".to_owned(), 2));
    other.act(ram("b1", "r2")).roll(&[3, 4]).refuses(ram("b1", "r3"), "all that it may");
    assert_eq!([other.strength("b1"), other.strength("r2")], [40, 53]);
}

#[test]
fn armour_dies_in_its_ram() {
    let mut board =
        Board::moving("heavy_tank, gev, superheavy, gev, infantry", "mark_3, heavy_tank, admin", RAMMING);
    board
        .refuses(ram("b1", "r2"), "only an Ogre or a building")
        .refuses(ram("b5", "r1"), "never rams")
        .refuses(ram("b6", "r1"), "too light");
    board
        .act(ram("b1", "r1"))
        .act(ram("b2", "r2"))
        .roll(&[5])
        .act(ram("b4", "r3"))
        .roll(&[6])
        .act(ram("b3", "r1"))
        .roll(&[5])
        .roll(&[3]);
    assert_eq!(
        ["b1", "b2", "b3", "b4", "r2"].map(|unit| board.state(unit)),
        ["destroyed", "destroyed", "disabled", "destroyed", "destroyed"]
    );
    assert_eq!([board.strength("r1"), board.strength("r3")], [38, 14]);
    // Disabled by its own ram, it misses no turn.
    assert_eq!(board.end_turn().end_turn().state("b3"), "fit");
}

#[test]
fn an_overrun_goes_on_through_passes_but_not_when_nobody_can_hurt() {
    let mut board = Board::moving("heavy_tank", "heavy_tank", "");
    board.act(overrun("b1", "r1")).next().next().next().next();
    assert_eq!(board.prompt(), "Red: fire in the overrun, round 3.");
    assert_eq!(Board::moving("truck", "truck", "").act(overrun("b1", "r1")).prompt(), "Blue: move.");
}
