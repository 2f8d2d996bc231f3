//! Any tracked value can be set by hand.

use adjutant_firefight::Acted;

use crate::table::*;

#[test]
fn a_unit_that_was_out_comes_back_with_its_figures() {
    let mut table = Table::new("").after([card(2), fire(ABLE, ZULU, 1), hits(3), losses(3, 0)]);
    table.play([by_hand(Correction::Figure { unit: ZULU, figure: 1, health: Health::Fit })]);
    assert_eq!(table.figures(ZULU), "xox");
    assert!(table.options().targets.contains(&ZULU));
    table.logged("By hand: Zulu has 1 rifle fit.");
}

#[test]
fn taking_back_what_a_unit_did_returns_its_activation() {
    let mut table = Table::new("").after([card(1), moves(ABLE)]);
    table.play([by_hand(Correction::Acted { unit: ABLE, acted: Acted::default() }), moves(BAKER)]);
    table.refuses(moves(ABLE), "no_activations_left");
    assert_eq!(table.play([by_hand(Correction::Activations { activations: 2 })]).options().movers.len(), 4);
}

#[test]
fn the_hand_the_turn_and_the_round_can_be_set() {
    let mut table = Table::new("").after([
        by_hand(Correction::Hand { side: RED, cards: vec![4, 2] }),
        by_hand(Correction::Turn { side: RED }),
        by_hand(Correction::Round { round: 5 }),
        by_hand(Correction::LastRound { round: 6 }),
    ]);
    assert_eq!((table.view().active, table.options().cards), (RED, vec![2, 4]));
    assert_eq!(table.pass(1).view().round, 6);
    assert_eq!(table.pass(2).winners(), Some(vec![]));
}

#[test]
fn emptying_the_hand_starts_a_new_cycle() {
    let mut table = Table::new("");
    table.pass(2).play([by_hand(Correction::Hand { side: BLUE, cards: vec![] })]);
    assert_eq!(table.options().cards, [1, 2, 3, 4]);
}

#[test]
fn a_roll_can_be_skipped() {
    let mut table =
        Table::new("").after([card(1), fire(ABLE, XRAY, 1), hits(3), by_hand(Correction::SkipRoll)]);
    table.refuses(by_hand(Correction::SkipRoll), "no_roll_due");
    assert_eq!(table.play([Command::EndTurn]).figures(XRAY), "oooooooo");
}

#[test]
fn a_card_given_by_hand_is_a_secret_that_undo_must_mark() {
    let table = Table::new("").after([by_hand(Correction::Special { side: BLUE, card: Some(CardId(6)) })]);
    assert!(!table.log(Seat::Shared).contains("Ambush"));
    assert!(Firefight::traits(table.events.last().unwrap()).secret);
}

#[test]
fn a_name_shows_as_typed() {
    let name = "<b>O'Neil</b> 第一";
    let table = Table::new("").after([
        by_hand(Correction::UnitName { unit: ABLE, name: name.to_owned() }),
        by_hand(Correction::SideName { side: BLUE, name: name.to_owned() }),
    ]);
    assert_eq!(table.unit(ABLE).name, name);
    assert_eq!(table.options().prompt, format!("{name}: play a card."));
}

#[test]
fn a_correction_out_of_bounds_is_refused() {
    let table = Table::new("");
    for (correction, rule) in [
        (Correction::Figure { unit: ZULU, figure: 3, health: Health::Dead }, "unknown"),
        (Correction::Cover { unit: UnitId(9), cover: true }, "unknown"),
        (Correction::Special { side: BLUE, card: Some(CardId(7)) }, "unknown"),
        (Correction::Counter { counter: 0, value: 1 }, "unknown"),
        (Correction::Turn { side: SideId(2) }, "unknown"),
        (Correction::Hand { side: BLUE, cards: vec![0] }, "out_of_bounds"),
        (Correction::Hand { side: BLUE, cards: vec![1; 13] }, "out_of_bounds"),
        (Correction::Round { round: 0 }, "out_of_bounds"),
        (Correction::Bonus { side: BLUE, points: i32::MIN }, "out_of_bounds"),
        (Correction::Activations { activations: 2 }, "no_card_played"),
        (Correction::UnitName { unit: ABLE, name: " ".to_owned() }, "bad_name"),
    ] {
        table.refuses(by_hand(correction), rule);
    }
}

#[test]
fn cover_does_not_take_a_squad_out_of_its_building() {
    let hut = "buildings = [{ name = 'Hut', size = '6 x 3 in', material = 'wood' }]";
    let shelter = Some(Shelter::Building(BuildingId(0)));
    let table = Table::new(hut).after([by_hand(Correction::Inside { unit: ABLE, shelter })]);
    for cover in [true, false] {
        table.refuses(by_hand(Correction::Cover { unit: ABLE, cover }), "cover_indoors");
    }
}

#[test]
fn a_side_is_corrected_by_its_own_player_or_by_anybody_if_the_app_commands_it() {
    let table = Table::new("");
    let dice = set(Setting::Dice { side: RED, mode: adjutant_engine::dice::DiceMode::App });
    table.refuses_seat(Seat::Side(BLUE), dice, "not_your_seat");
    let solo = Setting::Solo { side: RED, temperament: Some(adjutant_firefight::solo::Temperament::Bold) };
    assert_eq!(table.after([set(solo)]).attempt(Seat::Side(BLUE), wound(XRAY, 0)), Ok(()));
}

#[test]
fn a_watch_and_a_hand_can_be_set_before_their_sides_first_turn() {
    let watch = by_hand(Correction::Watch { unit: XRAY, watching: true });
    let hand = by_hand(Correction::Hand { side: RED, cards: vec![2] });
    let table = Table::new("rules.reaction.enabled = true").after([watch, hand]);
    assert_eq!((table.unit(XRAY).watching, table.hand(RED)), (true, vec![2]));
}
