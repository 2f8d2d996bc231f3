//! The break point, the score and the end of the battle.

use serde_json::json;

use crate::table::*;

const GREEN: SideId = SideId(2);
const ONE_ROUND_FOR_A_HILL: &str = "rules.victory.last_round = 1
    objectives = [{ name = 'Hill', points = 10 }, { name = 'Ford', points = 3, held_by = 'red' }]";

fn rout<const N: usize>(units: [UnitId; N]) -> [Command; N] {
    units.map(|unit| make(unit, Morale::Routed))
}

fn totals(table: &Table) -> Vec<i32> {
    table.view().scores.iter().map(|score| score.total).collect()
}

#[test]
fn a_side_with_half_its_units_out_loses_at_the_end_of_the_round() {
    assert_eq!(Table::new("").play(rout([ZULU])).pass(2).winners(), None);
    let mut table = Table::new("").after(rout([YANKEE, ZULU]));
    assert_eq!(table.pass(1).winners(), None);
    assert_eq!(table.pass(1).winners(), Some(vec![BLUE]));
    for command in [card(2), moves(ABLE), Command::EndTurn, Command::Concede { side: BLUE }] {
        table.refuses(command, "battle_over");
    }
}

#[test]
fn half_is_rounded_up() {
    let mut table = Table::new("").after(rout([DOG, EASY]));
    assert_eq!(table.pass(2).winners(), None);
    assert_eq!(table.play(rout([BAKER])).pass(2).winners(), Some(vec![RED]));
}

#[test]
fn if_all_break_together_it_is_a_draw_whatever_the_score() {
    let mut table = Table::new("").after(rout([BAKER, DOG, EASY, YANKEE, ZULU]));
    assert_eq!(table.pass(2).winners(), Some(vec![]));
    assert_eq!(table.view().result.unwrap().reason, "All sides broke together.");
}

#[test]
fn of_three_sides_the_other_two_fight_on() {
    let mut table = Table::of(sides(&[None; 3])).after(rout([UnitId(0)]));
    assert_eq!((table.pass(3).winners(), table.view().active), (None, RED));
    assert_eq!(table.after([card(2)]).options().targets, [4, 5].map(UnitId));
    assert_eq!(table.play(rout([UnitId(2)])).pass(2).winners(), Some(vec![GREEN]));
}

#[test]
fn allies_score_and_win_together() {
    let mut table = Table::of(sides(&[Some("west"), None, Some("west")]));
    table.play([wound(UnitId(0), 0), wound(UnitId(4), 0), wound(UnitId(2), 0)]);
    assert_eq!(totals(&table), [1, 2]);
    assert_eq!(table.play(rout([UnitId(2)])).pass(3).winners(), Some(vec![BLUE, GREEN]));
}

#[test]
fn a_battle_lasts_12_rounds_and_an_attack_20() {
    for (changes, rounds) in
        [("", 12), ("attack = true", 20), ("attack = true\nrules.victory.last_round = 3", 3)]
    {
        let mut table = Table::new(changes);
        assert_eq!(table.pass(2 * rounds - 1).winners(), None);
        assert_eq!(table.pass(1).winners(), Some(vec![]));
    }
}

#[test]
fn objectives_losses_formulas_and_bonuses_add_up() {
    let mut table = Table::new(&format!(
        "{ONE_ROUND_FOR_A_HILL}\nscore = [{{ name = 'Alive', side = 'red', points = 'standing(red) / 2' }}]"
    ));
    assert_eq!(totals(&table), [0, 3 + 2]);
    table.play([card(1), fire(ABLE, ZULU, 1), hits(3), losses(2, 1)]);
    table.play([
        Command::Hold { objective: 0, side: Some(BLUE) },
        by_hand(Correction::Bonus { side: RED, points: 4 }),
    ]);
    assert_eq!(totals(&table), [10 + 3 + 2, 3 + 1 + 4]);
    assert_eq!(table.play([Command::EndTurn]).pass(1).winners(), Some(vec![BLUE]));
    table.refuses(Command::Hold { objective: 2, side: None }, "unknown");
}

#[test]
fn a_formula_too_fine_to_hold_scores_nothing() {
    let mut file = scenario("");
    let points = "-999999937 * 999999929 / 999999999 / 999999998 / 9";
    file["score"] = json!([{ "name": "Dust", "side": "blue", "points": points }]);
    assert_eq!(totals(&Table::of(file)), [0, 0]);
}

#[test]
fn objectives_ticked_after_the_last_turn_change_the_result() {
    let mut table = Table::new(ONE_ROUND_FOR_A_HILL);
    assert_eq!(table.pass(2).winners(), Some(vec![RED]));
    assert_eq!(table.play([Command::Hold { objective: 1, side: None }]).winners(), Some(vec![]));
    assert_eq!(table.play([Command::Hold { objective: 0, side: Some(BLUE) }]).winners(), Some(vec![BLUE]));
}

#[test]
fn finishing_after_this_cycle_plays_out_the_hands_and_scores() {
    for turns_played in 0..8 {
        let mut table = Table::new("").after([wound(XRAY, 1)]);
        table.pass(turns_played);
        assert_eq!(table.after([card(4)]).options().early_finish, Some(4));
        table.play([Command::FinishAfterCycle]).refuses(Command::FinishAfterCycle, "already_finishing");
        assert_eq!(table.pass(7 - turns_played).winners(), None);
        assert_eq!(table.pass(1).winners(), Some(vec![BLUE]));
    }
}

#[test]
fn the_cycle_ends_with_the_next_sides_hand_when_the_first_is_wiped_out_in_its_turn() {
    let mut table = Table::of(sides(&[None; 3]));
    table.pass(3).play([card(2)]).play(rout([UnitId(0), UnitId(1)]));
    assert_eq!(table.options().early_finish, Some(4));
}

#[test]
fn a_concession_ends_the_battle_even_in_the_middle_of_a_roll() {
    let table = Table::new("").after([card(1), fire(ABLE, XRAY, 1), Command::Concede { side: BLUE }]);
    assert_eq!((table.winners(), table.options().roll), (Some(vec![RED]), None));
}

#[test]
fn a_concession_among_three_passes_the_turn_on() {
    let mut table = Table::of(sides(&[None; 3])).after([Command::Concede { side: BLUE }]);
    table.refuses(Command::Concede { side: BLUE }, "side_is_out");
    assert_eq!((table.pass(2).view().active, table.view().round), (RED, 2));
}

#[test]
fn among_three_sides_a_loss_scores_for_whoever_caused_it() {
    let (blue, red) = (UnitId(0), UnitId(2));
    let mut table = Table::of(sides(&[None; 3]));
    table.play([card(1), fire(blue, red, 1), hits(1), losses(1, 0), verdict(Verdict::Passed)]);
    assert_eq!(totals(&table), [1, 0, 0]);
    assert_eq!(totals(&table.after([Command::MoveResult { unit: red, from: 2, to: 0 }])), [1, 0, 0]);
    assert_eq!(totals(&table.after([wound(red, 0)])), [2, 0, 1], "nobody is known to have caused that one");

    table.play([Command::EndTurn]).pass(1).play([card(1), fire(UnitId(4), red, 1), hits(2), losses(2, 0)]);
    assert_eq!(totals(&table), [1, 0, 2 + 2]);
}

#[test]
fn the_reason_names_the_side_that_lost() {
    let reason = |table: &Table| table.view().result.unwrap().reason;
    assert_eq!(reason(Table::new("").play(rout([YANKEE, ZULU])).pass(2)), "Red has broken.");
    assert_eq!(reason(&Table::new("").after([Command::Concede { side: BLUE }])), "Blue has conceded.");
}

#[test]
fn a_correction_that_takes_away_the_reason_for_the_end_lets_the_battle_go_on() {
    let back = |side| by_hand(Correction::Beaten { side, beaten: false });
    let standing = |table: &Table| {
        (table.winners(), table.view().round, table.view().active, table.options().cards.len())
    };

    let mut table = Table::new("").after(rout([YANKEE, ZULU]));
    assert_eq!(table.pass(2).play([make(ZULU, Morale::Steady)]).winners(), Some(vec![BLUE]));
    assert_eq!(standing(table.play([back(RED)])), (None, 2, BLUE, 3));

    assert_eq!(
        standing(&Table::new("").after([Command::Concede { side: BLUE }, back(BLUE)])),
        (None, 1, BLUE, 4)
    );

    let mut table = Table::new(ONE_ROUND_FOR_A_HILL);
    assert_eq!(table.pass(2).winners(), Some(vec![RED]));
    assert_eq!(standing(table.play([by_hand(Correction::LastRound { round: 2 })])), (None, 2, BLUE, 3));
}

#[test]
fn a_side_brought_back_after_the_last_round_is_judged_on_points() {
    let mut table = Table::new(ONE_ROUND_FOR_A_HILL).after(rout([YANKEE, ZULU]));
    table.pass(2).play([Command::Hold { objective: 0, side: Some(RED) }]);
    assert_eq!(table.winners(), Some(vec![BLUE]));
    assert_eq!(
        table.play([by_hand(Correction::Beaten { side: RED, beaten: false })]).winners(),
        Some(vec![RED])
    );
}

#[test]
fn a_correction_after_the_end_changes_the_result_only_if_it_changes_the_winner() {
    let mut table = Table::new(&format!("{ONE_ROUND_FOR_A_HILL}\nrules.victory.per_figure = 2"));
    let ends = |table: &Table| {
        table.events.iter().filter(|it| matches!(it, Event::Ended(_) | Event::Resumed)).count()
    };
    table.pass(2).play([wound(XRAY, 1)]);
    assert_eq!((totals(&table), table.winners(), ends(&table)), (vec![2, 3], Some(vec![RED]), 1));
    table.play([wound(XRAY, 2)]);
    assert_eq!((totals(&table), table.winners(), ends(&table)), (vec![4, 3], Some(vec![BLUE]), 2));
}

#[test]
fn an_early_finish_is_offered_only_if_it_is_before_the_last_round() {
    let finish =
        |last: u32| Table::new(&format!("rules.victory.last_round = {last}")).pass(2).options().early_finish;
    assert_eq!([4, 5].map(finish), [None, Some(4)]);
}

#[test]
fn a_concession_out_of_turn_leaves_the_turn_where_it_is() {
    let table = Table::of(sides(&[None; 3])).after([card(1), Command::Concede { side: RED }]);
    assert_eq!((table.view().active, table.options().end_turn), (BLUE, true));
}

#[test]
fn a_figure_that_is_fit_again_no_longer_counts_for_whoever_felled_it() {
    let red = UnitId(2);
    let shot = [card(1), fire(ABLE, red, 1), hits(1), losses(1, 0), verdict(Verdict::Passed)];
    let table = Table::of(sides(&[None; 3])).after(shot);
    assert_eq!(totals(&table.after([wound(red, 2)])), [1, 0, 0]);
    let fit = by_hand(Correction::Figure { unit: red, figure: 2, health: Health::Fit });
    assert_eq!(totals(&table.after([fit, wound(red, 2)])), [1, 0, 1]);
}
