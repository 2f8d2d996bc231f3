//! The rule sheet's worked examples, by number.

use adjutant_engine::odds::mean;
use adjutant_firefight::shooting::odds::{Odds, standard_rules};

use crate::table::*;

fn after_the_first_shot() -> Table {
    let mut table = Table::new("");
    table.play([card(1), fire_into_cover(ABLE, XRAY, 4)]);
    assert_eq!((table.roll_due().count, table.roll_due().sides), (10, 10));
    assert_eq!(table.needs(), ["6+", "6+"]);
    table.play([roll("1 2 3 4 5 6 7 8 9 10")]);
    assert_eq!((table.roll_due().count, table.roll_due().sides), (5, 6));
    table.after([roll("1 2 3 5 6")])
}

#[test]
fn example_1_ten_dice_into_cover_kill_two_and_wound_one() {
    let table = after_the_first_shot();
    assert_eq!(table.figures(XRAY), "ooooowxx");
    table.logged("Able fires at Xray (16 in, Cover −2).\n5 hits.\n2 dead, 1 wounded.\n");
}

#[test]
fn example_2_the_odds_before_that_shot() {
    let shot = Table::new("").shot(ABLE, XRAY, 4, true);
    let unlimited = Odds::of(&[6; 10], 10, &standard_rules().damage, None);
    for (got, expected) in [
        (shot.expected_hits, 5.0),
        (mean(&unlimited.casualties), 10.0 / 3.0),
        (shot.expected_casualties, 196_808.0 / 59_049.0),
        (shot.odds.casualties[0], 1024.0 / 59_049.0),
        (shot.any_casualty, 1.0 - 1024.0 / 59_049.0),
    ] {
        assert!((got - expected).abs() < 1e-12, "{got} is not {expected}");
    }
}

#[test]
fn example_3_the_target_tests_morale_on_60() {
    let table = after_the_first_shot();
    let terms: Vec<i32> = table.roll_due().terms.iter().map(|term| term.value).collect();
    assert_eq!(terms, [65, -15, 10]);
    for face in 1..=100 {
        let expected = match face {
            ..=60 => Morale::Steady,
            61..=90 => Morale::Pinned,
            _ => Morale::Broken,
        };
        assert_eq!(table.after([roll(&face.to_string())]).unit(XRAY).morale, expected, "{face}");
    }
}

#[test]
fn example_4_at_range_9_into_cover_only_a_heavy_machine_gun_can_hit() {
    let table = Table::new("").after([card(1)]);
    assert_eq!(table.refusal(fire_into_cover(BAKER, XRAY, 9)), Refusal::CannotHit { need: 11, die: 10 });

    let mut heavy = table.after([fire_into_cover(CHARLIE, XRAY, 9)]);
    assert_eq!(heavy.needs(), ["needs 11", "9+"]);
    assert_eq!(heavy.play([roll("8 9 10 1")]).hits_made(), 2);

    assert_eq!(table.after([fire(BAKER, XRAY, 1), roll("1 1 1")]).hits_made(), 3);
}

#[test]
fn example_5_a_cycle_gives_9_10_or_11_activations() {
    for (drawn, expected) in
        [("confusion", [1, 2, 3, 3]), ("initiative", [2, 2, 3, 4]), ("ambush", [1, 2, 3, 4])]
    {
        let mut table = Table::holding(drawn, "");
        let activated = [1, 2, 3, 4].map(|number| {
            table.play([card(number)]);
            let units = [ABLE, BAKER, CHARLIE, DOG, EASY].into_iter();
            let moved = units.filter(|&unit| table.attempt(Seat::Shared, moves(unit)).is_ok()).count();
            table.play([Command::EndTurn]).pass(1);
            moved
        });
        assert_eq!(activated, expected, "{drawn}");
    }
}
