//! App dice, typed faces and totals.

use adjutant_engine::dice::{BadDice, DiceMode};

use crate::table::*;

fn with_app_dice(seed: u64) -> Table {
    Table::open(set_up(scenario("")), DiceMode::App, seed).after([card(4)])
}

fn faces_to_hit(table: &Table) -> Vec<u32> {
    let faces = |event: &Event| match event {
        Event::HitsRolled { faces, .. } => Some(faces.clone()),
        _ => None,
    };
    table.events.iter().rev().find_map(faces).unwrap()
}

#[test]
fn app_dice_finish_a_shot_at_once_and_as_typed_faces_would() {
    for seed in 0..20 {
        let app = with_app_dice(seed).after([fire(ABLE, XRAY, 5)]);
        assert_eq!(app.options().roll, None);
        let mut typed = Table::new("").after([card(4), fire(ABLE, XRAY, 5)]);
        for line in app.events.iter().filter_map(|event| app.game.describe(event, Seat::Shared)) {
            let faces: Vec<u32> = line.dice.iter().map(|die| die.face).collect();
            typed.play((!faces.is_empty()).then_some(Command::Roll { result: RollResult::Faces(faces) }));
        }
        assert_eq!((typed.view().units, typed.options().roll), (app.view().units, None));
    }
}

#[test]
fn totals_give_what_the_faces_would() {
    let shot = Table::new("").after([card(1), fire_into_cover(ABLE, XRAY, 4)]);
    let faces = shot.after([roll("1 2 3 4 5 6 7 8 9 10"), roll("1 2 3 5 6"), roll("61")]);
    assert_eq!(shot.after([hits(5), losses(2, 1), verdict(Verdict::Failed)]).game, faces.game);
}

#[test]
fn correcting_a_shots_range_keeps_its_dice() {
    let table = with_app_dice(7);
    let near = faces_to_hit(&table.after([fire(CHARLIE, XRAY, 2)]));
    assert_eq!(faces_to_hit(&table.after([fire_into_cover(CHARLIE, YANKEE, 6)])), near);
    // The two rifles fall out of reach, and the machine gun keeps its own four.
    assert_eq!(faces_to_hit(&table.after([fire(CHARLIE, XRAY, 11)])), near[2..]);
    assert_eq!(faces_to_hit(&table.after([fire(BAKER, ZULU, 3), fire(CHARLIE, XRAY, 2)])), near);
}

#[test]
fn another_unit_turn_or_seed_has_other_dice() {
    let table = with_app_dice(7);
    let first = faces_to_hit(&table.after([fire(ABLE, XRAY, 10)]));
    assert_ne!(faces_to_hit(&table.after([fire(CHARLIE, XRAY, 10)])), first[..6]);
    assert_ne!(faces_to_hit(&with_app_dice(8).after([fire(ABLE, XRAY, 10)])), first);
    assert_ne!(
        faces_to_hit(table.after([Command::EndTurn]).pass(1).play([card(1), fire(ABLE, XRAY, 10)])),
        first
    );
}

#[test]
fn a_second_test_in_one_turn_has_its_own_die() {
    let mut table = with_app_dice(7);
    let faces = [(); 4].map(|()| {
        table.play([make(XRAY, Morale::Steady), Command::TestMorale { unit: XRAY, modifier: 0 }]);
        table.game.describe(table.events.last().unwrap(), Seat::Shared).unwrap().dice[0].face
    });
    assert!(faces.iter().any(|&face| face != faces[0]), "{faces:?}");
}

#[test]
fn a_0_on_a_d10_is_10_and_an_11_is_refused() {
    let table = Table::new("").after([card(1), fire(BAKER, XRAY, 10)]);
    assert_eq!(table.refusal(roll("11 1 1")), BadDice::NoSuchFace { face: 11, sides: 10 }.into());
    assert_eq!(table.refusal(roll("1 1")), BadDice::WrongCount { needed: 3, given: 2 }.into());
    assert_eq!(table.refusal(roll("1 x 1")), BadDice::NotAFace("x".to_owned()).into());
    let hit = table.after([roll("0, 9, 10")]);
    assert_eq!(hit.hits_made(), 2);
    assert_eq!(hit.refusal(roll("0 1")), BadDice::NoSuchFace { face: 0, sides: 6 }.into());
}

#[test]
fn a_total_must_fit_its_roll() {
    let table = Table::new("").after([card(1), fire(BAKER, XRAY, 5)]);
    assert_eq!(table.refuses(hits(4), "out_of_bounds"), "Hits must be from 0 to 3, not 4.");
    table.refuses(losses(1, 0), "wrong_kind_of_result");
    let hit = table.after([hits(2)]);
    hit.refuses(losses(2, 1), "too_many_losses");
    hit.refuses(losses(u32::MAX, 1), "too_many_losses");
    hit.refuses(verdict(Verdict::Passed), "wrong_kind_of_result");
}

#[test]
fn play_waits_for_a_roll_that_is_due() {
    let mut table = Table::new("").after([card(2)]);
    table.refuses(roll("1"), "no_roll_due");
    table.play([fire(BAKER, XRAY, 5)]);
    for command in [fire(ABLE, XRAY, 1), moves(BAKER), Command::EndTurn] {
        table.refuses(command, "roll_due");
    }
}

#[test]
fn each_side_chooses_its_dice_and_may_change_in_the_middle_of_a_roll() {
    let app = |side| set(Setting::Dice { side, mode: DiceMode::App });
    let table = Table::new("").after([card(1), fire(ABLE, XRAY, 1)]);
    let red_by_app = table.after([app(RED), hits(1), losses(1, 0)]);
    assert_eq!(red_by_app.options().roll, None);
    assert_eq!(red_by_app.morale_target(), 60);

    let by_app = faces_to_hit(&with_app_dice(7).after([fire(ABLE, XRAY, 1)]));
    assert_eq!(faces_to_hit(&table.after([app(BLUE)])), by_app);
    let just_this_roll = table.after([Command::Roll { result: RollResult::App }]);
    assert_eq!((faces_to_hit(&just_this_roll), just_this_roll.roll_due().rule), (by_app, "damage"));
}
