//! The seven special commands: what each does, when, and who sees it.

use adjutant_firefight::view::SpecialView;

use crate::table::*;

#[track_caller]
fn only_blue_can_tell_apart(a: &Table, b: &Table) {
    for seat in [Seat::Shared, Seat::Side(RED)] {
        assert_eq!((a.game.view(seat), a.log(seat)), (b.game.view(seat), b.log(seat)));
    }
    assert_eq!(a.game.step(), b.game.step());
    assert_ne!(a.game.view(Seat::Side(BLUE)), b.game.view(Seat::Side(BLUE)));
}

#[test]
fn initiative_and_confusion_show_only_with_their_own_card() {
    for (drawn, name, number, counts_as) in
        [("initiative", "Initiative", 1, 2), ("confusion", "Confusion", 4, 3)]
    {
        let mut table = Table::holding(drawn, "");
        table.refuses(special(BLUE, []), "not_its_moment");
        assert_eq!(table.play([card(3)]).activations(), 3);
        assert_eq!(table.play([Command::EndTurn, card(number)]).activations(), number, "Red's card");
        assert!(!table.log(Seat::Shared).contains(name));
        assert_eq!(table.play([Command::EndTurn, card(number)]).activations(), counts_as);
        table.logged(&format!("Blue plays {name}."));
    }
}

#[test]
fn steady_aim_adds_1_to_one_shot_of_one_own_unit() {
    let mut table = Table::holding("steady_aim", "");
    table.refuses(special(BLUE, [BAKER]), "not_its_moment");
    table.play([card(2)]);
    table.refuses(special(BLUE, [XRAY]), "not_its_target");
    table.refuses(special(BLUE, []), "wrong_number_of_targets");
    table.refuses(special(BLUE, [ABLE, BAKER]), "wrong_number_of_targets");

    table.play([special(BLUE, [BAKER])]);
    assert_eq!(table.preview(BAKER, XRAY, None, false).bands.len(), 11);
    assert_eq!(table.play([fire(DOG, XRAY, 5)]).needs(), ["5+"]);
    assert_eq!(table.play([hits(0), fire(BAKER, XRAY, 11)]).needs(), ["10+"]);
    table.play([hits(0), Command::EndTurn]).pass(1).play([card(1)]);
    table.refuses(special(BLUE, [BAKER]), "no_special");
    assert_eq!(table.play([fire(BAKER, XRAY, 5)]).needs(), ["5+"]);
}

#[test]
fn steady_aim_can_be_played_until_the_dice_are_rolled() {
    let aiming = Table::holding("steady_aim", "").after([card(2), fire_into_cover(CHARLIE, XRAY, 9)]);
    let steadied = aiming.after([special(BLUE, [CHARLIE])]);
    assert_eq!((steadied.needs(), steadied.roll_due().count), (vec!["10+".into(), "8+".into()], 6));
    aiming.after([hits(1)]).refuses(special(BLUE, [CHARLIE]), "not_its_moment");
    aiming.after([hits(0)]).refuses(special(BLUE, [CHARLIE]), "not_its_target");
}

#[test]
fn distraction_is_placed_in_secret_and_shows_when_its_victim_fires() {
    let mut unplayed = Table::holding("distraction", "").after([card(1)]);
    unplayed.refuses(special(BLUE, [ABLE]), "not_its_target");
    let mut table = unplayed.after([special(BLUE, [ZULU])]);
    for either in [&mut table, &mut unplayed] {
        either.play([Command::EndTurn, card(2), fire(WHISKEY, ABLE, 5), hits(0)]);
    }
    only_blue_can_tell_apart(&table, &unplayed);
    assert_eq!(table.shot(ZULU, ABLE, 5, false), unplayed.shot(ZULU, ABLE, 5, false));
    unplayed.refuses(special(BLUE, [ZULU]), "not_its_moment");

    assert_eq!(table.play([fire(ZULU, ABLE, 5)]).needs(), ["6+"]);
    table.logged("Blue plays Distraction on Zulu.");
    table.play([hits(0), Command::EndTurn]).pass(1);
    assert_eq!(table.play([card(1), fire(ZULU, ABLE, 5)]).needs(), ["5+"]);
}

#[test]
fn a_shot_that_distraction_makes_impossible_is_spent() {
    let mut table = Table::holding("distraction", "").after([special(BLUE, [ZULU])]);
    table.pass(1).play([card(1)]);
    assert_eq!(table.refusal(fire(ZULU, ABLE, 11)), Refusal::CannotHit { need: 11, die: 10 });
    table.play([fire(ZULU, ABLE, 10)]).logged("the shot is spent");
    assert_eq!(table.options().roll, None);
    table.refuses(fire(ZULU, ABLE, 1), "already_fired");
}

#[test]
fn a_landmine_makes_d6_hits_each_with_a_damage_check() {
    let mut table = Table::holding("landmine", "");
    table.pass(1).play([card(1), moves(XRAY), special(BLUE, [XRAY])]);
    assert_eq!((table.roll_due().count, table.roll_due().sides), (1, 6));
    table.refuses(hits(0), "out_of_bounds");
    table.play([roll("3"), roll("1 3 5"), roll("56")]);
    assert_eq!((table.figures(XRAY).as_str(), table.unit(XRAY).morale), ("oooooowx", Morale::Pinned));
}

#[test]
fn a_landmine_catches_a_unit_that_has_moved_until_its_owners_next_card() {
    let mut table = Table::holding("landmine", "");
    table.refuses(special(BLUE, [XRAY]), "not_its_moment");
    table.pass(1).refuses(special(BLUE, [XRAY]), "not_its_moment");
    table.play([card(1), moves(XRAY), Command::EndTurn]);
    table.refuses(special(BLUE, [ZULU]), "not_its_target");
    table.refuses(special(BLUE, [ABLE]), "not_its_target");
    assert_eq!(table.after([special(BLUE, [XRAY])]).roll_due().title, "Hits on Xray");
    table.play([card(2)]).refuses(special(BLUE, [XRAY]), "not_its_moment");
}

#[test]
fn a_landmine_catches_a_move_that_was_never_entered() {
    let firing =
        |changes| Table::holding("landmine", changes).pass(1).after([card(2), fire(XRAY, ABLE, 5), hits(0)]);
    assert!(firing("").after([special(BLUE, [XRAY])]).unit(XRAY).acted.moved);
    let caught = firing("").after([special(BLUE, [ZULU]), hits(1), losses(0, 0)]);
    caught.refuses(moves(WHISKEY), "no_activations_left");
    firing("rules.move_or_fire = true").refuses(special(BLUE, [XRAY]), "not_its_target");
}

#[test]
fn double_move_takes_one_own_unit_twice_as_far_for_one_turn() {
    let mut table = Table::holding("double_move", "");
    table.refuses(special(BLUE, [ABLE]), "not_its_moment");
    table.play([card(1)]).refuses(special(BLUE, [XRAY]), "not_its_target");
    assert_eq!(table.after([wound(ABLE, 1), special(BLUE, [ABLE])]).unit(ABLE).allowance, "8 in");
    table.play([special(BLUE, [ABLE])]);
    assert_eq!([ABLE, BAKER].map(|unit| table.unit(unit).allowance), ["16 in", "8 in"]);
    table.refuses(fire(ABLE, XRAY, 1), "fire_before_moving");
    table.refuses(moves(BAKER), "no_activations_left");
    assert_eq!(table.play([Command::EndTurn]).pass(1).unit(ABLE).allowance, "8 in");
}

#[test]
fn an_ambush_is_armed_in_secret_and_pauses_the_enemys_next_card() {
    let mut unarmed = Table::holding("ambush", "").after([card(1), fire(BAKER, XRAY, 5), hits(0)]);
    let mut table = unarmed.after([special(BLUE, [])]);
    only_blue_can_tell_apart(table.play([Command::EndTurn]), unarmed.play([Command::EndTurn]));
    unarmed.refuses(special(BLUE, []), "not_its_moment");
    unarmed.play([card(1)]).refuses(Command::HoldFire, "no_ambush");

    table.play([card(1)]);
    assert_eq!(table.options().side, BLUE);
    for command in [moves(XRAY), fire(XRAY, ABLE, 1), moves(BAKER), Command::EndTurn] {
        table.refuses(command, "ambush_waiting");
    }
    table.play([fire(BAKER, XRAY, 5), hits(0)]).logged("Baker ambushes Xray");
    table.refuses(fire(ABLE, XRAY, 5), "not_your_turn");
    table.play([moves(XRAY), Command::EndTurn, card(2), fire(BAKER, XRAY, 5), hits(0), moves(DOG)]);
    assert_eq!(table.play([Command::EndTurn, card(2)]).options().side, RED, "it springs only once");
}

#[test]
fn a_broken_unit_cannot_ambush_and_any_may_hold_fire() {
    let mut table = Table::holding("ambush", "").after([make(BAKER, Morale::Broken), special(BLUE, [])]);
    table.pass(1).play([card(1)]);
    table.refuses(fire(BAKER, XRAY, 1), "broken");
    table.refuses_seat(Seat::Side(RED), Command::HoldFire, "not_your_seat");
    assert_eq!(table.play([Command::HoldFire]).options().side, RED);
    assert!(matches!(table.special(BLUE, Seat::Shared), SpecialView::FaceUp { used: true, .. }));
}

#[test]
fn an_allys_card_does_not_spring_an_ambush() {
    let mut table = Table::of(with_only_card(sides(&[Some("west"), Some("west"), None]), "ambush"));
    table.play([special(BLUE, [])]).pass(2).play([card(1)]);
    assert_eq!(table.options().side, BLUE);
}

#[test]
fn every_card_looks_the_same_face_down() {
    let table = Table::new("rules.specials = 'deck'");
    let given =
        |id| table.after([by_hand(Correction::Special { side: BLUE, card: Some(table.card_id(id)) })]);
    for id in &STANDARD_CARDS[1..] {
        only_blue_can_tell_apart(&given(id), &given(STANDARD_CARDS[0]));
    }
}

#[test]
fn a_refusal_on_the_shared_device_does_not_name_the_card() {
    let table = Table::holding("landmine", "");
    assert!(table.refuses(special(BLUE, [XRAY]), "not_its_moment").contains("Landmine"));
    assert!(!table.refuses_seat(Seat::Shared, special(BLUE, [XRAY]), "face_down").contains("Landmine"));
    table.refuses_seat(Seat::Side(RED), special(BLUE, [XRAY]), "not_your_seat");
}

#[test]
fn a_landmine_catches_no_unit_that_cannot_have_moved() {
    use crate::buildings::street::{CARRIER, HUT, assault, blows, enter, put, street_file};
    let file = with_only_card(street_file("rules = { reaction.enabled = true, hand = [4, 4] }"), "landmine");
    let reds_turn = Table::of(file).after([card(4), Command::EndTurn, card(4)]);
    let is_caught = |unit, commands: &[Command]| {
        reds_turn.after(commands.to_vec()).attempt(Seat::Side(BLUE), special(BLUE, [unit])).is_ok()
    };
    let stuck = by_hand(Correction::Damage {
        unit: CARRIER,
        damage: Damage { immobilised: true, ..Damage::default() },
    });
    assert!(!is_caught(XRAY, &[put(XRAY, HUT)]) && !is_caught(XRAY, &[Command::Watch { unit: XRAY }]));
    assert!(is_caught(CARRIER, &[]) && !is_caught(CARRIER, &[stuck]));
    assert!(is_caught(XRAY, &[enter(XRAY, HUT)]));
    assert!(is_caught(XRAY, &[vec![assault(XRAY, ABLE)], blows(0, 0)].concat()));
}

#[test]
fn a_side_that_is_out_plays_no_special_command() {
    let mut file = with_only_card(sides(&[None; 3]), "landmine");
    file["rules"]["victory"] = serde_json::json!({ "break_percent": 100 });
    let table = Table::of(file).after([card(1), Command::EndTurn, card(1)]);
    table.after([special(BLUE, [UnitId(2)])]);
    table.after([Command::Concede { side: BLUE }]).refuses(special(BLUE, [UnitId(2)]), "not_its_moment");
}
