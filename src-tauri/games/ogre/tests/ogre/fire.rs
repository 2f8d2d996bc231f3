use adjutant_ogre::fire::results_table::{Column, Hit};

use super::board::*;

#[test]
fn the_table_is_the_sheets() {
    let rows = ["NNNNDDX", "NNNDDXX", "NNDDXXX", "NNDXXXX", "NDXXXXX", "NXXXXXX"];
    for (place, (attack, name)) in [
        (1.9, "under 1-2"),
        (2.0, "1-2"),
        (7.0, "1-1"),
        (8.0, "2-1"),
        (15.0, "3-1"),
        (19.0, "4-1"),
        (20.0, "5-1"),
    ]
    .into_iter()
    .enumerate()
    {
        let column = Column::of(attack, 4.0);
        let faces = adjutant_ogre::standard_table().needs(column).faces(0);
        let letter = |hit| match hit {
            Hit::NoEffect => b'N',
            Hit::Disabled => b'D',
            Hit::Destroyed => b'X',
        };
        assert_eq!(
            (column.to_string(), faces.map(letter)),
            (name.to_owned(), rows.map(|row| row.as_bytes()[place]))
        );
    }
    assert_eq!(Column::of(0.5, 0.0), Column::Certain);
}

#[test]
fn a_heavy_tank_and_a_gev_destroy_a_main_battery() {
    let mut board = Board::firing("heavy_tank, gev", "mark_3", "");
    assert_eq!(board.column(&attack("b1 b2", "r1.0")), "1-1 NE NE NE NE X X");
    board.act(attack("b1 b2", "r1.0")).roll(&[5]);
    assert_eq!(board.arms("r1"), [0, 4, 2, 8]);
    board.refuses(attack("b1", "r1.1"), "has fired already");
}

#[test]
fn a_d_does_nothing_to_an_ogres_weapon() {
    let mut board = Board::firing("missile_tank", "mark_3", "");
    assert!(board.column(&attack("b1", "r1.0")).starts_with("1-2"));
    assert_eq!(board.act(attack("b1", "r1.0")).roll(&[5]).arms("r1")[0], 1);
}

#[test]
fn a_gev_cannot_hurt_a_superheavy() {
    let mut board = Board::firing("gev", "superheavy", "");
    assert_eq!(board.column(&attack("b1", "r1")), "under 1-2 NE NE NE NE NE NE");
    assert_eq!(board.act(attack("b1", "r1")).prompt(), "Blue: fire.");
}

#[test]
fn a_howitzer_costs_two_squads_in_a_town_one() {
    let mut board = Board::firing("howitzer", "infantry*2 town", "rules.terrain_damage = false");
    assert_eq!(board.preview(&attack("b1", "r1"))["sums"], "6 against 6");
    assert_eq!(board.act(attack("b1", "r1")).roll(&[3]).strength("r1"), 1);
    assert_eq!(board.score(0), 2);
}

#[test]
fn treads_are_hit_on_five_or_in_a_town_on_six() {
    for (terrain, treads, speed) in [("clear", 40, 2), ("town", 44, 3)] {
        let mut board = Board::firing("heavy_tank, gev", "mark_5", "rules.terrain_damage = false");
        board.correct(json!({ "type": "strength", "unit": "r1", "strength": 44 }));
        board.refuses(attack("b1 b2", "r1"), "one unit at a time");
        board.act(with(attack("b1", "r1"), "terrain", json!(terrain))).roll(&[5]);
        assert_eq!(
            (board.strength("r1"), board.unit("r1")["record"]["speed"].take()),
            (treads, json!(speed))
        );
    }
}

#[test]
fn an_ogre_slows_at_the_sheets_steps() {
    for (kind, bands) in [
        ("mark_1", json!([6, 12, 18])),
        ("mark_3", json!([15, 30, 45])),
        ("mark_4", json!([14, 28, 42, 56])),
        ("mark_6", json!([24, 48, 72])),
        ("ninja", json!([10, 20, 30, 40])),
    ] {
        let mut board = Board::moving(kind, "gev", "");
        assert_eq!(board.unit("b1")["record"]["bands"], bands);
        for (treads, speed) in [(&bands[0], 1), (&json!(bands[0].as_u64().unwrap() + 1), 2), (&json!(0), 0)] {
            board.correct(json!({ "type": "strength", "unit": "b1", "strength": treads }));
            assert_eq!(board.unit("b1")["record"]["speed"], speed);
        }
    }
}

#[test]
fn spillover_is_at_half_strength_and_a_step_less() {
    let mut board = Board::firing("mark_3", "heavy_tank 0505, gev 0505", "");
    assert_eq!(in_words(&board.preview(&attack("b1.2", "r1"))["odds"][1]), "1-1 NE NE NE NE D D");
    board.act(attack("b1.2", "r1")).roll(&[1]).roll(&[6]);
    assert_eq!([board.state("r1"), board.state("r2")], ["fit", "disabled"]);
    assert_eq!(board.arms("b1")[2], 1);

    let board = Board::firing("heavy_tank", "gev, truck, mark_1", "");
    let preview = board.preview(&with(attack("b1", "r1"), "beside", json!(["r2", "r3"])));
    assert_eq!(
        preview["odds"].as_array().unwrap().iter().map(in_words).collect::<Vec<_>>()[1..],
        ["2-1 NE NE NE D D D"]
    );
}

#[test]
fn a_building_loses_twice_the_attack_or_once_in_a_town() {
    for (terrain, left) in [("clear", 12), ("town", 16)] {
        let mut board = Board::firing("mark_3", &format!("admin {terrain}"), "rules.terrain_damage = false");
        board.refuses(attack("b1.3", "r1"), "antipersonnel");
        assert_eq!(board.act(attack("b1.0", "r1")).strength("r1"), left);
    }
}

#[test]
fn a_disabled_unit_misses_its_next_turn_and_a_second_d_destroys_it() {
    let mut board = Board::firing("heavy_tank, heavy_tank", "heavy_tank", "");
    board.act(attack("b1", "r1")).roll(&[3]);
    assert_eq!(board.unit("r1")["states"], json!(["Disabled until turn 2"]));
    assert_eq!(board.clone().act(attack("b2", "r1")).roll(&[3]).state("r1"), "destroyed");
    board.end_turn().refuses(enter("r1", "clear"), "disabled").next().refuses(attack("r1", "b1"), "disabled");
    assert_eq!(board.end_turn().state("r1"), "disabled");
    assert_eq!(board.end_turn().state("r1"), "fit");
}

#[test]
fn antipersonnel_guns_fire_once_at_each_group() {
    let mut board = Board::firing("mark_3", "infantry*3, command_post, gev", "");
    board.refuses(attack("b1.3*4", "r3"), "only infantry").act(attack("b1.3*3", "r1")).roll(&[1]);
    board.refuses(attack("b1.3*3", "r1"), "already").refuses(attack("b1.3*6", "r2"), "not that many");
    assert_eq!(board.act(attack("b1.3", "r2")).state("r2"), "destroyed");
}

#[test]
fn a_rack_fires_once_a_turn_and_takes_a_missile_with_it() {
    let mut board = Board::firing("mark_4", "superheavy, howitzer", "");
    board.act(attack("b1.2*3", "r1")).roll(&[1]).refuses(attack("b1.2", "r1"), "fired already");
    board.end_turn().next().act(attack("r2", "b1.2")).roll(&[6]);
    assert_eq!((board.arms("b1")[2], board.unit("b1")["record"]["stores"].take()), (2, json!(11)));
}

#[test]
fn an_ogre_with_no_treads_and_no_weapon_is_destroyed() {
    let mut board = Board::firing("howitzer", "mark_1", "");
    board.correct(json!({ "type": "strength", "unit": "r1", "strength": 0 }));
    board.correct(json!({ "type": "weapon", "unit": "r1", "weapon": 1, "left": 0 }));
    assert_eq!(board.score(0), 22);
    assert_eq!(board.act(attack("b1", "r1.0")).roll(&[5]).state("r1"), "destroyed");
    assert_eq!(board.score(0), 25);
}

#[test]
fn a_surviving_mark_three_yields_its_lost_parts() {
    let mut board = Board::moving("gev", "mark_3", "");
    for (weapon, left) in [(0, 0), (1, 2), (3, 5)] {
        board.correct(json!({ "type": "weapon", "unit": "r1", "weapon": weapon, "left": left }));
    }
    assert_eq!(board.correct(json!({ "type": "strength", "unit": "r1", "strength": 35 })).score(0), 29);
    assert_eq!(
        board.clone().correct(json!({ "type": "fate", "unit": "r1", "fate": "captured" })).score(0),
        200
    );
    assert_eq!(board.end_turn().act(json!({ "type": "escape", "unit": "r1" })).score(0), 0);
}

#[test]
fn riders_share_the_die_and_the_vehicles_cover() {
    let mut board = Board::moving("gev_pc town, infantry*3", "howitzer", "rules.terrain_damage = false");
    board
        .act(json!({ "type": "mount", "unit": "b2", "on": "b1" }))
        .refuses(json!({ "type": "dismount", "unit": "b2" }), "mounted this turn");
    board.end_turn().next();
    let preview = board.preview(&attack("r1", "b2"));
    assert_eq!([0, 1].map(|at| in_words(&preview["odds"][at])), ["1-1 NE NE D D X X"; 2]);
    board.act(attack("r1", "b1")).roll(&[3]);
    assert_eq!((board.state("b1"), board.strength("b2")), ("disabled".to_owned(), 2));
}

#[test]
fn a_ninja_is_harder_to_hit_and_fires_alone() {
    let mut board = Board::firing("ninja, howitzer", "ninja", "");
    assert_eq!(board.column(&attack("b2", "r1.0")), "1-1, −1 NE NE NE NE NE X");
    board.refuses(attack("b1 b2", "r1.0"), "cannot combine");
}

#[test]
fn squads_and_a_superheavy_can_split_their_fire() {
    let mut board = Board::firing("infantry*3, superheavy, weapons_team", "light_gev, light_gev, gev", "");
    board
        .act(attack("b1*2", "r1"))
        .roll(&[1])
        .refuses(attack("b1*2", "r2"), "not that many")
        .act(attack("b1", "r2"))
        .roll(&[1]);
    board
        .act(attack("b2", "r3"))
        .roll(&[1])
        .act(attack("b2", "r3"))
        .roll(&[1])
        .refuses(attack("b2", "r3"), "fired already");
    board.act(attack("b3.1", "r3")).roll(&[1]).refuses(attack("b3", "r3"), "fired already");
    board.end_turn().end_turn().next().refuses(attack("b3.1", "r3"), "is gone");
}

#[test]
fn hex_numbers_check_the_range_unless_the_board_says_otherwise() {
    let mut board = Board::firing("heavy_tank 0101", "gev 0104", "");
    board.refuses(attack("b1", "r1"), "range of 2, and by the hex numbers the target is 3 away");
    assert_eq!(
        board.act(with(attack("b1", "r1"), "in_range", json!(true))).roll(&[6]).state("r1"),
        "destroyed"
    );
}

#[test]
fn spillover_destroys_a_command_post_and_a_stuck_ogre_is_stranded() {
    let mut board = Board::firing("howitzer", "heavy_tank 0505, command_post 0505", "");
    assert_eq!(board.act(attack("b1", "r1")).roll(&[1]).state("r2"), "destroyed");

    let mut board = Board::moving("gev", "mark_1", "");
    board.correct(json!({ "type": "condition", "unit": "r1", "condition": "stuck" }));
    board.correct(json!({ "type": "fate", "unit": "r2", "fate": "escaped" }));
    assert_eq!(board.act(json!({ "type": "finish" })).score(0), 25);
}

#[test]
fn a_damaged_ogre_is_headed_with_what_it_has_left() {
    let mut board = Board::moving("mark_3", "gev", "");
    assert_eq!(board.unit("b1")["record"]["figures"], "45 treads M3");
    board.correct(json!({ "type": "strength", "unit": "b1", "strength": 30 }));
    assert_eq!(board.unit("b1")["record"]["figures"], "30 of 45 treads M2");
}

#[test]
fn results_that_come_to_the_same_are_one_chance() {
    let board = Board::firing("infantry", "infantry", "");
    let chances = board.preview(&attack("b1", "r1"))["odds"][0]["chances"].take();
    let sixths = |it: &Value| (it["meaning"].clone(), (it["chance"].as_f64().unwrap() * 6.0).round());
    let chances: Vec<_> = chances.as_array().unwrap().iter().map(sixths).collect();
    assert_eq!(chances, [(json!("No effect"), 2.0), (json!("Destroyed"), 4.0)]);
}
