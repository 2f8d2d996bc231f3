//! What the players are told to do to the models.

use crate::table::*;

fn told(table: &Table, seat: Seat) -> Vec<String> {
    let lines = table.events.iter().filter_map(|event| table.game.describe(event, seat));
    lines.flat_map(|line| line.table).map(|it| format!("{} {:?} {}", it.title, it.figures, it.text)).collect()
}

fn after_a_shot(target: UnitId, results: impl IntoIterator<Item = Command>) -> Vec<String> {
    told(&Table::new("").after([card(2), fire(ABLE, target, 3), hits(5)]).after(results), Seat::Screen)
}

#[test]
fn the_dead_are_taken_off_and_the_wounded_laid_down() {
    assert_eq!(
        after_a_shot(XRAY, [losses(1, 2), verdict(Verdict::Failed)]),
        ["Xray [7, 6, 5] Take off 1. Lay down 2.", "Xray [] Pinned."]
    );
    assert_eq!(after_a_shot(XRAY, [losses(0, 1), verdict(Verdict::Passed)]), ["Xray [7] Lay down 1."]);
    assert_eq!(after_a_shot(XRAY, [losses(0, 0)]), [""; 0]);
}

#[test]
fn a_figure_that_is_not_like_the_rest_is_named() {
    assert_eq!(
        after_a_shot(YANKEE, [losses(1, 2)]),
        ["Yankee [3, 0, 2] Take off 1. Lay down 2, with the light machine gun."]
    );
    assert_eq!(
        after_a_shot(YANKEE, [losses(2, 1)]),
        ["Yankee [3, 0, 2] Take off 2. Lay down 1: the light machine gun."]
    );
}

#[test]
fn a_squad_with_nobody_fit_goes_whole() {
    assert_eq!(after_a_shot(ZULU, [losses(1, 2)]), ["Zulu [2, 1, 0] Take the whole squad off."]);
}

#[test]
fn a_card_shows_when_it_takes_effect_and_not_while_it_is_secret() {
    let mut table = Table::holding("ambush", "").after([card(2), special(BLUE, [])]);
    assert_eq!(told(&table, Seat::Side(BLUE)), [""; 0]);
    table.play([Command::EndTurn, card(1)]);
    assert_eq!(told(&table, Seat::Screen), ["Blue plays [] Ambush"]);
}

#[test]
fn the_log_agrees_with_a_plural_name() {
    let rename = by_hand(Correction::UnitName { unit: XRAY, name: "Engineers".into() });
    let table = Table::new("").after([
        rename,
        card(2),
        fire(ABLE, XRAY, 3),
        hits(5),
        losses(1, 3),
        verdict(Verdict::Failed),
    ]);
    table.logged("Engineers have 1 rifle dead, and 3 rifles wounded.\nEngineers are pinned");
}
