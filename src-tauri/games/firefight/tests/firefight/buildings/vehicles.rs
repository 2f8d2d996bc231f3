//! Armour, damage and passengers.

use super::street::*;

fn damaged(unit: UnitId, shaken: bool, immobilised: bool) -> Command {
    by_hand(Correction::Damage { unit, damage: Damage { shaken, immobilised, destroyed: false } })
}

#[test]
fn small_arms_harm_a_truck_and_no_armour() {
    street("").refuses(fire(ABLE, CARRIER, 1), "cannot_harm");
    let mut file = street_file("");
    file["sides"][1]["units"][3]["vehicle"]["kind"] = json!("truck");
    let table = begin(file).after([fire(ABLE, CARRIER, 1), hits(2), roll("3 6")]);
    assert!(table.unit(CARRIER).out);
    table.nothing_due();
}

#[test]
fn a_vehicle_fires_every_weapon_that_can_do_harm() {
    assert_eq!(street("").after([fire(TANK, XRAY, 6)]).needs(), ["3+", "6+"]);
    let mut table = street("").after([fire(TANK, CARRIER, 6)]);
    assert_eq!(table.needs(), ["3+", "no effect"]);
    // A penetration of 4 against armour 1 is at least a 4.
    table.play([roll("2 3")]).refuses(harm(Harm::Nothing), "impossible_result");
    assert_eq!(table.play([roll("1")]).damage(CARRIER), Damage { shaken: true, ..Damage::default() });
}

#[test]
fn a_shaken_vehicle_loses_the_fire_of_its_next_activation_only() {
    for immobilised in [false, true] {
        let mut table = street("").after([damaged(TANK, true, immobilised)]);
        table.rounds(1).refuses(fire(TANK, XRAY, 5), "shaken");
        table.play([moves(TANK)]).refuses(fire(TANK, XRAY, 5), "fire_before_moving");
        assert!(table.rounds(1).options().firers.contains(&TANK));
    }
}

#[test]
fn to_be_immobilised_twice_is_to_be_destroyed() {
    let table = street("").after([fire(GUNS, CARRIER, 1), hits(2)]);
    assert!(table.after([roll("2 2")]).damage(CARRIER).destroyed);
    let mut table = table.after([roll("1 2")]);
    assert_eq!(table.damage(CARRIER), Damage { shaken: true, immobilised: true, destroyed: false });
    assert!(table.play([fire(TANK, CARRIER, 1), hits(1), roll("2")]).damage(CARRIER).destroyed);

    let stuck = street("").after([damaged(TANK, false, true)]);
    stuck.refuses(moves(TANK), "immobilised");
    assert_eq!(
        (stuck.options().firers.contains(&TANK), street("").unit(TANK).allowance.as_str()),
        (true, "16 in")
    );
}

#[test]
fn one_squad_rides_and_neither_fires_nor_is_fired_at() {
    let mut table = street("").after([board(ABLE, TANK), moves(TANK)]);
    table.refuses(board(BAKER, TANK), "vehicle_full");
    table.refuses(board(BAKER, CARRIER), "not_our_vehicle");
    table.refuses(assault(ABLE, XRAY), "carried");
    table.next_turn().refuses(fire(XRAY, ABLE, 1), "carried");
    table.refuses(assault(XRAY, ABLE), "carried");
    table.next_turn().refuses(fire(ABLE, XRAY, 1), "carried");
    assert_eq!(table.play([assault(ABLE, XRAY)]).unit(ABLE).inside, None);
}

#[test]
fn each_living_passenger_of_a_destroyed_vehicle_takes_a_damage_check() {
    let mut table = street("").after([put_aboard(WHISKEY, CARRIER), kill(WHISKEY), wound(WHISKEY, 0)]);
    table.play([fire(GUNS, CARRIER, 1), hits(1)]).after([harm(Harm::Immobilised)]).nothing_due();
    table.play([harm(Harm::Destroyed), roll("1 3 5 5 6 6")]).morale_due(WHISKEY);
    assert_eq!((table.unit(WHISKEY).fit, table.unit(WHISKEY).inside), (3, None));
}

#[test]
fn a_mine_has_a_penetration_of_two_and_spares_passengers() {
    let mut table = begin(with_only_card(street_file(""), "landmine")).after([put_aboard(WHISKEY, CARRIER)]);
    table.next_turn().play([moves(CARRIER)]).refuses(special(BLUE, [WHISKEY]), "not_its_target");
    table.play([special(BLUE, [CARRIER]), roll("2"), roll("2 3")]).nothing_due();
    assert_eq!(table.damage(CARRIER), Damage { shaken: true, ..Damage::default() });
    table.rounds(1).refuses(fire(CARRIER, ABLE, 1), "shaken");
}

#[test]
fn the_shaken_and_the_carried_cannot_ambush() {
    let mut table = begin(with_only_card(street_file(""), "ambush"));
    table.play([board(ABLE, TANK), damaged(TANK, true, false), special(BLUE, [])]).next_turn();
    assert_eq!(table.options().firers, [BAKER, SAPPERS, GUNS]);
    table.refuses(fire(TANK, XRAY, 1), "shaken");
    table.refuses(fire(ABLE, XRAY, 1), "carried");
}

#[test]
fn a_vehicle_has_no_morale() {
    street("").refuses(Command::TestMorale { unit: TANK, modifier: 0 }, "is_a_vehicle");
    street("").refuses(make(TANK, Morale::Broken), "is_a_vehicle");
}

#[test]
fn a_vehicle_arrives_with_its_passengers() {
    let mut file =
        street_file("events = [{ name = 'Help', when = 'round > 1', effects = [{ arrive = ['Carrier'] }] }]");
    let units = &mut file["sides"][1]["units"];
    (units[0]["reserve"], units[0]["inside"], units[3]["reserve"]) =
        (json!(true), json!("Carrier"), json!(true));
    let riders = begin(file).rounds(1).unit(WHISKEY);
    assert_eq!((riders.on_table, riders.inside), (true, Some(Shelter::Vehicle(CARRIER))));
}
