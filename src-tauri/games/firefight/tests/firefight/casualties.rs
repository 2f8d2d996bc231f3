//! Damage, and whom it falls on. Yankee is a rifleman, the leader, a machine gunner and a rifleman.

use std::collections::BTreeSet;

use adjutant_engine::dice::DiceMode;

use crate::table::*;

fn shot_up(table: &Table, dead: u32, wounded: u32) -> Table {
    table.after([card(1), fire(ABLE, YANKEE, 1), hits(dead + wounded), losses(dead, wounded)])
}

#[test]
fn a_hit_kills_on_1_and_2_and_wounds_on_3_and_4() {
    let hit = Table::new("").after([card(1), fire(ABLE, YANKEE, 1), hits(1)]);
    let results = ["1", "2", "3", "4", "5", "6"].map(|face| hit.after([roll(face)]).figures(YANKEE));
    assert_eq!(results, ["ooox", "ooox", "ooow", "ooow", "oooo", "oooo"]);
}

#[test]
fn riflemen_fall_first_then_special_weapons_then_the_leader() {
    let table = Table::new("");
    let results = [1, 2, 3, 4].map(|dead| shot_up(&table, dead, 0).figures(YANKEE));
    assert_eq!(results, ["ooox", "xoox", "xoxx", "xxxx"]);
}

#[test]
fn the_dead_fall_first_whatever_the_order_of_the_dice() {
    let table = Table::new("").after([card(1), fire(ABLE, YANKEE, 1), hits(3), roll("3 1 2")]);
    assert_eq!(table.figures(YANKEE), "xowx");
}

#[test]
fn results_fall_on_the_wounded_only_once_nobody_is_fit() {
    let table = Table::new("").after([wound(YANKEE, 0), wound(YANKEE, 3)]);
    for (dead, wounded, expected) in
        [(1, 0, "woxw"), (1, 1, "wwxw"), (3, 0, "wxxx"), (0, 3, "wwwx"), (0, 6, "xxxx"), (5, 5, "xxxx")]
    {
        assert_eq!(shot_up(&table, dead, wounded).figures(YANKEE), expected, "{dead} and {wounded}");
    }
}

#[test]
fn a_squad_with_no_fit_figure_is_out_and_tests_no_morale() {
    let table = shot_up(&Table::new(""), 0, 4);
    assert!(table.unit(YANKEE).out);
    assert_eq!(table.options().roll, None);
    table.logged("It is out.");
}

#[test]
fn the_owner_can_move_a_result_to_another_figure() {
    let mut table = shot_up(&Table::new(""), 1, 0);
    let onto = |to| Command::MoveResult { unit: YANKEE, from: 3, to };
    table.refuses(onto(3), "nothing_to_move");
    table.refuses(onto(4), "unknown");
    assert_eq!(table.play([onto(1)]).figures(YANKEE), "oxoo");
    assert_eq!(table.play([roll("1")]).morale_target(), 45);
}

#[test]
fn without_the_damage_check_every_hit_kills() {
    let table = Table::new("rules.damage.check = false").after([card(1), fire(ABLE, YANKEE, 1), hits(2)]);
    assert_eq!((table.figures(YANKEE).as_str(), table.roll_due().rule), ("xoox", "morale"));
}

#[test]
fn random_casualties_fall_on_any_fit_figure() {
    let game = set_up(scenario("rules.damage.random_casualties = true"));
    let table = |seed| Table::open(game.clone(), DiceMode::Faces, seed).after([wound(YANKEE, 0)]);
    let seen: BTreeSet<String> = (0..30).map(|seed| shot_up(&table(seed), 1, 0).figures(YANKEE)).collect();
    assert_eq!(Vec::from_iter(seen), ["woox", "woxo", "wxoo"]);
}

#[test]
fn casualties_can_be_kept_by_hand_alone() {
    let fall = |dead| Command::Casualty { unit: YANKEE, dead };
    let mut table = Table::new("");
    assert_eq!(table.play([fall(true), fall(false), fall(true)]).figures(YANKEE), "woxx");
    assert_eq!(table.play([fall(true), fall(false)]).figures(YANKEE), "xxxx");
    table.refuses(fall(true), "nobody_left");
}
