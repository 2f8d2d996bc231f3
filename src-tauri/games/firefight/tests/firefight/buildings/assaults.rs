//! Hand-to-hand fighting, in the open and for a building.

use super::street::*;

/// Able has broken into the hut, where Xray holds on with eight.
fn broken_into(changes: &str) -> Table {
    let mut table = street(changes).after([put(XRAY, HUT), put(WHISKEY, HUT), assault(ABLE, XRAY)]);
    table.play(blows(1, 0)).after([verdict(Verdict::Passed)])
}

#[test]
fn attackers_hit_on_five_and_defenders_on_seven_at_the_same_time() {
    let mut table =
        street("").after([moves(SAPPERS), make(SAPPERS, Morale::Pinned), assault(SAPPERS, WHISKEY)]);
    assert_eq!(table.play([roll("4 5 0")]).roll_due().count, 2);
    assert_eq!(table.play([roll("1 3")]).roll_due().count, 7);
    assert_eq!(table.play([roll("6 6 6 6 6 6 7")]).roll_due().count, 1);
    table.play([roll("2")]).morale_due(WHISKEY);
    table.play([roll("1")]).nothing_due();
    assert_eq!((table.unit(SAPPERS).fit, table.unit(WHISKEY).fit), (2, 5));
}

#[test]
fn on_a_tie_nobody_tests_or_gets_in() {
    let mut table = street("").after([put(XRAY, HUT), assault(ABLE, XRAY)]);
    table.play(blows(2, 2)).nothing_due();
    assert_eq!([table.place(ABLE), table.place(XRAY)], [None, Some(HUT)]);
}

#[test]
fn an_assault_takes_the_place_of_firing_and_ends_the_activation() {
    let table = street("");
    table.after([fire(ABLE, XRAY, 5), hits(0)]).refuses(assault(ABLE, XRAY), "already_fired");
    table.after([make(ABLE, Morale::Broken)]).refuses(assault(ABLE, XRAY), "broken");
    table.refuses(assault(ABLE, BAKER), "not_an_enemy");
    table.refuses(assault(ABLE, CARRIER), "is_a_vehicle");
    table.refuses(assault(TANK, XRAY), "is_a_vehicle");
    let done = table.after([assault(ABLE, XRAY)]).after(blows(0, 0));
    done.refuses(moves(ABLE), "already_moved");
    done.refuses(assault(ABLE, XRAY), "already_fired");
}

#[test]
fn attackers_are_limited_by_the_wall_or_by_the_openings() {
    let dice = |changes, faces: &[Face]| {
        street(changes).after([put(XRAY, HOUSE)]).fight(ABLE, XRAY, faces).attacker.dice
    };
    let openings = "rules.buildings.attackers = 'openings'";
    assert_eq!(
        [
            dice("", &[Face::Left]),
            dice("", &[Face::Left, Face::Left]),
            dice("", &[Face::Left, Face::Right]),
            dice("", &Face::ALL)
        ],
        [4, 4, 8, 9]
    );
    assert_eq!(
        [dice(openings, &[]), dice(openings, &[Face::Back]), dice(openings, &[Face::Front, Face::Left])],
        [4, 2, 6]
    );

    let mut blind = street_file(openings);
    blind["buildings"][1]["windows"] = json!([0, 0, 0, 0]);
    let from_behind = Command::Assault { unit: ABLE, target: XRAY, faces: vec![Face::Back], modifier: 0 };
    begin(blind).after([put(XRAY, HOUSE)]).refuses(from_behind, "no_way_in");
}

#[test]
fn pinned_or_broken_defenders_have_no_bonus() {
    for morale in [Morale::Pinned, Morale::Broken] {
        assert_eq!(
            street("").after([put(WHISKEY, HOUSE), make(WHISKEY, morale)]).fight_dice(ABLE, WHISKEY),
            [6, 7]
        );
    }
}

#[test]
fn after_a_break_in_there_is_no_limit_and_nobody_shoots_in_or_out() {
    let mut table = broken_into("");
    assert_eq!((table.building(HUT).inside, table.unit(ABLE).intruder), (24, true));
    assert_eq!(table.fight_dice(BAKER, XRAY), [9, 10]);
    table.refuses(fire(BAKER, XRAY, 1), "contested");
    table.next_turn().refuses(fire(XRAY, BAKER, 1), "contested");
    table.refuses(fire(YANKEE, ABLE, 1), "contested");
    assert_eq!(table.play([enter(YANKEE, HUT)]).building(HUT).inside, 33);
}

#[test]
fn after_a_break_in_the_attackers_friends_must_still_assault() {
    broken_into("").refuses(enter(BAKER, HUT), "enemy_inside");
}

#[test]
fn half_of_an_odd_bonus_is_not_rounded_before_the_dice_are() {
    assert_eq!(broken_into("rules.buildings.defence_percent = 25").fight_dice(ABLE, XRAY), [9, 9]);
}

#[test]
fn the_first_occupants_stay_the_defenders_whoever_spends_the_activation() {
    let mut table = broken_into("");
    let fight = table.next_turn().fight(XRAY, ABLE, &[]);
    assert_eq!((fight.attacker.unit, fight.attacker.need.as_str(), fight.defender.dice), (ABLE, "5+", 10));
    table.play([assault(XRAY, ABLE)]).play(blows(0, 1)).play([verdict(Verdict::Failed)]);
    assert_eq!(
        (table.place(ABLE), table.unit(ABLE).intruder, table.unit(ABLE).morale),
        (None, false, Morale::Pinned)
    );
    assert_eq!(table.view().sides[1].played.unwrap().used, 1);
    assert!(table.options().firers.contains(&WHISKEY));
}

#[test]
fn a_building_is_taken_when_its_last_defender_falls_back() {
    let mut table = broken_into("");
    table
        .rounds(1)
        .play([assault(ABLE, XRAY)])
        .play(blows(1, 0))
        .play([verdict(Verdict::Failed)])
        .nothing_due();
    assert_eq!((table.place(XRAY), table.unit(ABLE).intruder), (None, true));
    table.logged("Able wins, 1 loss to 0.\nXray is pinned (morale 75).\nXray falls back 8 in.");
    table.play([assault(BAKER, WHISKEY)]).play(blows(7, 0)).nothing_due();
    assert_eq!(
        (table.building(HUT).inside, table.unit(ABLE).intruder, table.unit(BAKER).intruder),
        (18, false, false)
    );
    assert_eq!(table.next_turn().fight_dice(YANKEE, ABLE), [6, 13]);
}

#[test]
fn capacity_returns_when_one_side_has_left() {
    let mut table = broken_into("");
    table.next_turn().play([enter(YANKEE, HUT), make(ABLE, Morale::Routed)]);
    assert_eq!((table.building(HUT).inside, table.place(YANKEE)), (15, None));
}

#[test]
fn a_fire_drives_out_both_sides() {
    let table = broken_into("").after([change(Change::Gutted { building: HUT, gutted: true })]);
    table.after([roll("1"), roll("1"), roll("1")]).nothing_due();
    assert_eq!([ABLE, WHISKEY, XRAY].map(|unit| table.place(unit)), [None; 3]);
}
