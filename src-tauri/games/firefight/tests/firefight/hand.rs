//! Cards, turns and activations.

use serde_json::json;

use crate::table::*;

const GREEN: SideId = SideId(2);

#[test]
fn a_played_card_is_set_aside_until_the_hand_is_empty() {
    let mut table = Table::new("");
    table.play([card(3)]);
    assert_eq!(table.hand(BLUE), [1, 2, 4]);
    table.refuses(card(1), "card_already_played");
    table.play([Command::EndTurn]).pass(1);
    assert_eq!(table.refusal(card(3)), Refusal::CardNotInHand { side: "Blue".into(), card: 3 });
    table.refuses(card(5), "card_not_in_hand");

    table.pass(5);
    assert!(table.hand(BLUE).is_empty(), "it comes back only with Blue's own turn");
    table.pass(1);
    assert_eq!((table.hand(BLUE), table.view().round), (vec![1, 2, 3, 4], 5));
}

#[test]
fn a_turn_needs_a_card_but_no_activation() {
    let mut table = Table::new("");
    for command in [moves(ABLE), fire(ABLE, XRAY, 1), Command::EndTurn] {
        table.refuses(command, "no_card_played");
    }
    table.play([card(4), Command::EndTurn]);
    assert_eq!((table.view().active, table.view().round), (RED, 1));
    table.refuses(moves(ABLE), "not_your_turn");
}

#[test]
fn a_card_activates_that_many_units_each_once() {
    let mut table = Table::new("");
    table.play([card(2), fire(ABLE, XRAY, 1), hits(0), moves(BAKER)]);
    table.refuses(moves(CHARLIE), "no_activations_left");
    table.refuses(fire(CHARLIE, XRAY, 1), "no_activations_left");
    table.refuses(fire(ABLE, XRAY, 1), "already_fired");
    table.refuses(moves(BAKER), "already_moved");
    table.play([Command::EndTurn]).pass(1).play([card(1), fire(ABLE, XRAY, 1)]);
}

#[test]
fn a_unit_fires_then_moves() {
    let mut table = Table::new("");
    table.play([card(2), fire(ABLE, XRAY, 1), hits(0), moves(ABLE), moves(BAKER)]);
    table.refuses(fire(BAKER, XRAY, 1), "fire_before_moving");
}

#[test]
fn with_move_or_fire_it_does_only_one() {
    let mut table = Table::new("rules.move_or_fire = true");
    table.play([card(2), fire(ABLE, XRAY, 1), hits(0), moves(BAKER)]);
    table.refuses(moves(ABLE), "move_or_fire");
    table.refuses(fire(BAKER, XRAY, 1), "fire_before_moving");
}

#[test]
fn wounded_figures_slow_a_unit() {
    let table = Table::new("").after([wound(BAKER, 0), Command::Casualty { unit: DOG, dead: true }]);
    assert_eq!([ABLE, BAKER, DOG].map(|unit| table.unit(unit).allowance), ["8 in", "4 in", "8 in"]);
}

#[test]
fn a_side_may_have_its_own_hand() {
    let mut file = scenario("");
    file["sides"][1]["hand"] = json!([2, 1, 1]);
    let mut table = Table::of(file);
    assert_eq!(table.pass(2).hand(RED), [1, 2]);
    assert_eq!(table.pass(5).hand(RED), [1, 1, 2]);
    assert_eq!(table.hand(BLUE), [] as [u32; 0]);
}

#[test]
fn three_sides_take_turns_in_order_and_are_all_enemies() {
    let mut table = Table::of(sides(&[None; 3]));
    assert_eq!(table.after([card(1)]).options().targets, [2, 3, 4, 5].map(UnitId));
    let turns = [(); 4].map(|()| (table.pass(1).view().active, table.view().round));
    assert_eq!(turns, [(RED, 1), (GREEN, 1), (BLUE, 2), (RED, 2)]);
}

#[test]
fn nobody_fires_at_an_ally_or_at_their_own() {
    let table = Table::of(sides(&[Some("west"), None, Some("west")])).after([card(1)]);
    assert_eq!(table.options().targets, [2, 3].map(UnitId));
    table.refuses(fire(UnitId(0), UnitId(4), 1), "not_an_enemy");
    table.refuses(fire(UnitId(0), UnitId(1), 1), "not_an_enemy");
}

#[test]
fn a_side_that_is_out_plays_no_card() {
    let mut table = Table::of(sides(&[None; 3]));
    table.play([make(UnitId(2), Morale::Routed), make(UnitId(3), Morale::Routed)]).pass(1);
    assert_eq!(table.view().active, GREEN);

    table.play([make(UnitId(4), Morale::Routed), make(UnitId(5), Morale::Routed)]);
    table.refuses(card(1), "side_is_out");
    assert_eq!(table.play([Command::EndTurn]).winners(), Some(vec![BLUE]));
}

#[test]
fn a_seat_acts_only_for_its_own_side() {
    let (mut table, red) = (Table::new(""), Seat::Side(RED));
    table.refuses_seat(red, card(1), "not_your_seat");
    table.play([make(BAKER, Morale::Pinned), wound(ABLE, 1), card(4)]);
    for command in [
        fire(ABLE, XRAY, 1),
        moves(ABLE),
        rally(BAKER),
        Command::EndTurn,
        Command::MoveResult { unit: ABLE, from: 1, to: 2 },
        Command::Concede { side: BLUE },
    ] {
        table.refuses_seat(red, command.clone(), "not_your_seat");
        assert_eq!(table.clone().attempt(Seat::Side(BLUE), command), Ok(()));
    }
    table.refuses_seat(Seat::Side(SideId(9)), Command::EndTurn, "unknown");
    assert_eq!(table.refuses(moves(UnitId(99)), "unknown"), "This battle has no unit 99.");
}
