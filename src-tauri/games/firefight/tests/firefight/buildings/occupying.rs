//! Entering a building, and shooting into and out of it.

use super::street::*;

fn from(face: Face, figures: Option<&[u32]>) -> Aim {
    Aim { face: Some(face), figures: figures.map(Vec::from), ..Aim::default() }
}

#[test]
fn squads_share_up_to_the_capacity_in_which_the_wounded_count_and_the_dead_do_not() {
    let mut table = street("").after([enter(ABLE, HUT), enter(BAKER, HUT)]);
    assert_eq!(
        table.refuses(enter(GUNS, HUT), "over_capacity"),
        "Hut holds 18 figures. 18 are inside, and Guns would add 2."
    );
    table.after([wound(ABLE, 0), wound(ABLE, 1)]).refuses(enter(GUNS, HUT), "over_capacity");
    table.play([kill(ABLE)]).refuses(enter(GUNS, HUT), "over_capacity");
    assert_eq!(table.play([kill(ABLE), enter(GUNS, HUT)]).building(HUT).inside, 18);
}

#[test]
fn entering_is_a_move_for_squads_and_not_past_the_enemy() {
    let mut table = street("").after([put(WHISKEY, HOUSE)]);
    table.refuses(enter(ABLE, HOUSE), "enemy_inside");
    table.refuses(enter(TANK, HUT), "is_a_vehicle");
    table.play([enter(ABLE, HUT)]).refuses(fire(ABLE, XRAY, 1), "fire_before_moving");
    assert_eq!(table.rounds(1).after([moves(ABLE)]).place(ABLE), Some(HUT));
    assert_eq!(table.play([Command::Move { unit: ABLE, cover: Some(true), run: false }]).place(ABLE), None);
}

#[test]
fn a_face_is_shared_across_squads_for_one_turn() {
    let mut table = street("").after([put(SAPPERS, HOUSE), put(ABLE, HOUSE), put(BAKER, HOUSE)]);
    assert_eq!(table.play([aimed(SAPPERS, XRAY, 5, from(Face::Front, None))]).roll_due().count, 3);
    assert_eq!(table.play([hits(0), aimed(ABLE, XRAY, 5, from(Face::Front, None))]).roll_due().count, 1);
    table.play([hits(0)]).refuses(aimed(BAKER, XRAY, 5, from(Face::Front, None)), "face_full");
    assert_eq!(table.after([aimed(BAKER, XRAY, 5, from(Face::Left, None))]).roll_due().count, 2);
    assert_eq!(table.after([fire(BAKER, XRAY, 5)]).roll_due().count, 4);
    assert_eq!(table.rounds(1).play([aimed(BAKER, XRAY, 5, from(Face::Front, None))]).roll_due().count, 4);
}

#[test]
fn those_with_the_most_expected_hits_fire_unless_others_are_picked() {
    let table = begin(armed("", ABLE, &["rifle", "smg", "sniper", "rifle"])).after([put(ABLE, HUT)]);
    let weapon = |range, picked| {
        let shot = table.after([aimed(ABLE, XRAY, range, from(Face::Left, picked))]).shot_in_hand();
        Vec::from_iter(shot.volleys.into_iter().map(|volley| volley.weapon))
    };
    assert_eq!(weapon(1, None), ["Submachine gun"]);
    assert_eq!(weapon(8, None), ["Sniper rifle"]);
    assert_eq!(weapon(8, Some(&[3])), ["Rifle"]);
    table.refuses(aimed(ABLE, XRAY, 1, from(Face::Left, Some(&[0, 1]))), "out_of_bounds");
    table.refuses(aimed(ABLE, XRAY, 1, from(Face::Front, Some(&[0, 0]))), "bad_firers");
    table.after([wound(ABLE, 0)]).refuses(aimed(ABLE, XRAY, 1, from(Face::Front, Some(&[0]))), "bad_firers");
}

#[test]
fn a_card_on_the_shot_counts_in_who_goes_to_the_window() {
    let file = with_only_card(armed("", ABLE, &["rifle", "smg"]), "steady_aim");
    let table = begin(file).after([put(ABLE, HUT)]);
    let weapon = |table: &Table| {
        table.after([aimed(ABLE, XRAY, 8, from(Face::Left, None))]).shot_in_hand().volleys.remove(0).weapon
    };
    assert_eq!(weapon(&table), "Rifle");
    assert_eq!(weapon(&table.after([special(BLUE, [ABLE])])), "Submachine gun");
}

#[test]
fn walls_take_the_place_of_plain_cover() {
    let mut file = street_file("");
    let need = |file: &Value, building| {
        begin(file.clone()).after([put(XRAY, building), fire_into_cover(ABLE, XRAY, 4)]).needs()
    };
    assert_eq!([need(&file, HUT), need(&file, HOUSE)], [["6+"], ["7+"]]);
    file["buildings"][1]["prepared"] = json!(true);
    assert_eq!(need(&file, HOUSE), ["8+"]);
}

#[test]
fn firing_out_adds_one_or_two_and_reaches_further() {
    let mut table = street("").after([put(XRAY, HOUSE), put(YANKEE, HUT)]);
    table.next_turn().refuses(fire(XRAY, ABLE, 12), "cannot_hit");
    assert_eq!(table.after([fire(XRAY, ABLE, 11)]).needs(), ["10+"]);
    assert_eq!(table.after([fire(YANKEE, ABLE, 12)]).needs(), ["10+", "10+"]);
}

#[test]
fn a_ruin_is_plain_cover_with_the_same_capacity_and_no_limits_or_bonuses() {
    let table = street("").after([
        put(ABLE, HUT),
        put(BAKER, HUT),
        put(XRAY, HOUSE),
        protection(HUT, 0),
        protection(HOUSE, 0),
    ]);
    table.refuses(enter(GUNS, HUT), "over_capacity");
    let firing = table.after([fire(ABLE, XRAY, 4)]);
    assert_eq!((firing.roll_due().count, firing.needs()), (9, vec!["6+".to_owned()]));
    assert_eq!((table.nerve(XRAY), table.fight_dice(ABLE, XRAY)), (75, [9, 9]));
}

#[test]
fn the_simple_option_leaves_plain_cover_and_a_bonus_hand_to_hand() {
    let mut table = street("rules.buildings.simple = true");
    table.refuses(shell(GUNS, HUT, 4), "building");
    table.refuses(task(SAPPERS, HUT, Task::Arson), "building");
    assert_eq!(
        table.after([put(WHISKEY, HUT), put(XRAY, HUT), put(YANKEE, HUT)]).fight_dice(ABLE, WHISKEY),
        [9, 10]
    );
    table.play([put(WHISKEY, HOUSE), put(BAKER, HUT)]);
    assert_eq!((table.fight_dice(ABLE, WHISKEY), table.nerve(WHISKEY)), ([9, 14], 75));
    let firing = table.after([fire(BAKER, WHISKEY, 4)]);
    assert_eq!((firing.roll_due().count, firing.needs()), (9, vec!["6+".to_owned()]));
    table.play([fire(GUNS, WHISKEY, 4), hits(2), losses(0, 0)]).nothing_due();
    assert_eq!(table.building(HOUSE).protection, 12);
    table.play([assault(ABLE, WHISKEY)]).play(blows(1, 0)).play([verdict(Verdict::Failed), moves(SAPPERS)]);
    assert_eq!([table.place(ABLE), table.place(WHISKEY)], [None, None]);
}

#[test]
fn a_reserve_stays_outside_a_building_that_is_taken_full_or_burnt_out() {
    let mut file =
        street_file("events = [{ name = 'Help', when = 'round > 1', effects = [{ arrive = ['Whiskey'] }] }]");
    let whiskey = &mut file["sides"][1]["units"][0];
    (whiskey["reserve"], whiskey["inside"]) = (json!(true), json!("Hut"));
    for (meanwhile, place) in [
        (vec![put(XRAY, HUT)], Some(HUT)),
        (vec![enter(ABLE, HUT)], None),
        (vec![put(XRAY, HUT), put(YANKEE, HUT)], None),
        (vec![change(Change::Gutted { building: HUT, gutted: true })], None),
    ] {
        let mut table = begin(file.clone()).after(meanwhile);
        assert_eq!((table.rounds(1).unit(WHISKEY).on_table, table.place(WHISKEY)), (true, place));
    }
}

#[test]
fn a_squad_is_offered_what_could_be_done_at_each_place() {
    let offered = |table: &Table| {
        let orders = json!(table.ask(adjutant_firefight::view::Question::Orders { unit: ABLE }));
        let command = |it: &Value| serde_json::from_value(it["command"].clone()).unwrap();
        orders["offers"].as_array().unwrap().iter().map(command).collect::<Vec<Command>>()
    };
    let (table, arson) = (street("").after([put(ABLE, HUT)]), |building| task(ABLE, building, Task::Arson));
    let loopholing = task(ABLE, HUT, Task::Loopholing);
    assert_eq!(
        offered(&table),
        [board(ABLE, TANK), loopholing, arson(HUT), enter(ABLE, HOUSE), arson(HOUSE)]
    );
    let wrecked =
        by_hand(Correction::Damage { unit: TANK, damage: Damage { destroyed: true, ..Damage::default() } });
    let later = table.after([wrecked, protection(HUT, 0), ignite(HOUSE)]);
    assert_eq!(offered(&later), [enter(ABLE, HOUSE), task(ABLE, HOUSE, Task::FireFighting)]);
}

#[test]
fn nobody_enters_or_works_at_a_burnt_out_building_or_shells_a_ruin() {
    let gutted = street("").after([change(Change::Gutted { building: HUT, gutted: true })]);
    for command in [enter(ABLE, HUT), task(ABLE, HUT, Task::Arson)] {
        assert!(gutted.refuses(command, "building").contains("burnt out"));
    }
    assert_eq!(gutted.refuses(shell(GUNS, HUT, 1), "building"), "Hut is a ruin.");
    for command in [shell(GUNS, HUT, 1), task(ABLE, HUT, Task::Arson)] {
        assert!(
            street("rules.buildings.simple = true").refuses(command, "building").contains("simple option")
        );
    }
}
