//! Where special commands come from: a deck, a table or real cards.

use adjutant_engine::dice::DiceMode;
use adjutant_firefight::spec::DrawMode;
use adjutant_firefight::view::SpecialView;

use crate::table::*;

#[track_caller]
fn held(table: &Table, side: SideId) -> CardId {
    match table.special(side, Seat::Side(side)) {
        SpecialView::InHand { real: false, offers } => offers[0].card.id,
        other => panic!("{other:?}"),
    }
}

/// Each side's first fourteen cards.
fn draws(mode: &str, seed: u64) -> [Vec<CardId>; 2] {
    let file = scenario(&format!("rules = {{ specials = '{mode}', hand = [2], victory.last_round = 20 }}"));
    let mut table = Table::open(set_up(file), DiceMode::App, seed);
    let mut drawn = [Vec::new(), Vec::new()];
    for side in [BLUE, RED].repeat(14) {
        drawn[side.index()].push(held(&table, side));
        table.pass(1);
    }
    drawn
}

fn is_the_whole_deck(cards: &[CardId]) -> bool {
    (0..7).all(|id| cards.contains(&CardId(id)))
}

fn with_real_cards() -> Table {
    Table::new("rules.specials = 'real'")
}

fn declare<const N: usize>(id: &str, units: [UnitId; N]) -> Command {
    Command::PlaySpecial { side: BLUE, card: Some(with_real_cards().card_id(id)), units: units.to_vec() }
}

#[test]
fn each_side_has_its_own_deck_reshuffled_when_empty() {
    let [blue, red] = draws("deck", 7);
    assert!(blue.chunks(7).chain(red.chunks(7)).all(is_the_whole_deck), "{blue:?} {red:?}");
    assert_ne!(blue[..7], blue[7..]);
    assert_ne!(blue, red);
    assert_ne!(blue, draws("deck", 8)[0]);
}

#[test]
fn a_table_can_give_the_same_card_again() {
    let [blue, red] = draws("table", 7);
    assert!(!blue.chunks(7).chain(red.chunks(7)).all(is_the_whole_deck));
    assert!(is_the_whole_deck(&[blue, red, draws("table", 8).concat()].concat()));
}

#[test]
fn a_real_die_rolls_on_the_table_in_secret() {
    let table = Table::new("rules.specials = 'table'");
    assert!(table.roll_due().secret);
    table.refuses(card(1), "roll_due");
    table.refuses(roll("8"), "bad_dice");
    table.refuses(hits(1), "wrong_kind_of_result");
    table.refuses_seat(Seat::Side(RED), roll("1"), "not_your_seat");
    for (id, face) in STANDARD_CARDS.into_iter().zip(1..) {
        let rolled = table.after([roll(&face.to_string())]);
        assert_eq!(held(&rolled, BLUE), table.card_id(id));
        let line = rolled.game.describe(rolled.events.last().unwrap(), Seat::Shared).unwrap();
        assert_eq!((line.text.as_str(), line.dice.len()), ("Blue draws a special command.", 0));
    }
}

#[test]
fn an_unused_card_is_shown_and_lost_when_its_sides_next_cycle_starts() {
    for laid in [None, Some(special(BLUE, [ZULU]))] {
        let mut table = Table::holding("distraction", "").after(laid);
        assert!(!table.pass(7).log(Seat::Shared).contains("Distraction"));
        table.pass(1).logged("Blue loses Distraction, unused.");
        assert_eq!(table.pass(1).play([card(1), fire(ZULU, ABLE, 5)]).needs(), ["5+"]);
    }
}

#[test]
fn a_card_can_still_be_played_in_the_enemys_turn_after_the_last_of_the_hand() {
    let mut table = Table::holding("landmine", "");
    table.pass(7).play([
        card(4),
        moves(XRAY),
        special(BLUE, [XRAY]),
        hits(1),
        losses(0, 0),
        Command::EndTurn,
    ]);
    assert!(!table.log(Seat::Shared).contains("unused"));
    assert_eq!(held(&table, BLUE), table.card_id("landmine"));
}

#[test]
fn only_the_card_in_hand_can_be_played() {
    Table::holding("ambush", "").refuses(declare("distraction", [XRAY]), "not_that_card");
    Table::new("").refuses(special(BLUE, []), "no_special");
}

#[test]
fn a_change_of_draw_waits_for_the_next_cycle() {
    let mut table = Table::new("").after([set(Setting::Specials { side: BLUE, mode: DrawMode::Deck })]);
    assert_eq!(table.pass(7).special(BLUE, Seat::Shared), SpecialView::None);
    assert_eq!(table.pass(2).special(BLUE, Seat::Shared), SpecialView::FaceDown);
    assert_eq!(table.special(RED, Seat::Shared), SpecialView::None);
}

#[test]
fn a_real_card_is_declared_when_played_and_once_a_cycle() {
    let mut table = with_real_cards().after([card(2)]);
    table.refuses(special(BLUE, [ABLE]), "undeclared");
    assert_eq!(table.play([declare("double_move", [ABLE])]).unit(ABLE).allowance, "16 in");
    table.refuses(declare("steady_aim", [BAKER]), "no_special");
    table.play([Command::EndTurn]).pass(7);
    assert_eq!(table.play([card(1), declare("steady_aim", [BAKER]), fire(BAKER, XRAY, 5)]).needs(), ["4+"]);
}

#[test]
fn a_real_initiative_or_confusion_is_declared_before_or_after_its_card() {
    for (id, number, counts_as) in [("initiative", 1, 2), ("confusion", 4, 3)] {
        assert_eq!(with_real_cards().after([declare(id, []), card(number)]).activations(), counts_as);
        assert_eq!(with_real_cards().after([card(number), declare(id, [])]).activations(), counts_as);
    }
}

#[test]
fn a_real_distraction_is_turned_up_before_its_victims_dice() {
    let aiming = with_real_cards().pass(1).after([card(1), fire(ZULU, ABLE, 5)]);
    assert_eq!(aiming.after([declare("distraction", [ZULU])]).needs(), ["6+"]);
    aiming.after([hits(1)]).refuses(declare("distraction", [ZULU]), "not_its_moment");
}

#[test]
fn a_real_ambush_is_shown_before_the_enemy_activates_a_unit() {
    let table = with_real_cards().pass(1).after([card(2)]);
    table.after([declare("ambush", []), fire(BAKER, XRAY, 5)]).logged("Baker ambushes Xray");
    table.after([moves(XRAY)]).refuses(declare("ambush", []), "not_its_moment");
}

#[test]
fn a_real_distraction_lies_face_down_only_if_it_is_placed_in_its_owners_turn() {
    let shown = |table: Table| table.after([declare("distraction", [XRAY])]).unit(XRAY).cards;
    assert_eq!([with_real_cards(), with_real_cards().pass(1).clone()].map(|it| shown(it).len()), [0, 1]);
}

#[test]
fn the_solo_opponent_draws_from_a_deck_and_a_side_with_no_cards_draws_nothing() {
    let solo = Setting::Solo { side: RED, temperament: Some(adjutant_firefight::solo::Temperament::Bold) };
    assert!(with_real_cards().after([set(solo)]).pass(1).game.state().sides[1].special.unused().is_some());
    let mut file = with_only_card(scenario(""), "ambush");
    file["rules"]["specials"] = "real".into();
    assert_eq!(Table::of(file).pass(1).game.state().sides[1].special, adjutant_firefight::Special::None);
}
