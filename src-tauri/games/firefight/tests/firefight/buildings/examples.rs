//! The worked examples of the rule sheets.

use super::street::*;

#[test]
fn example_1_a_stone_house() {
    let BuildingView { measures, protection, .. } = street("").building(HOUSE);
    assert_eq!((measures.capacity, measures.firers, protection), (24, [4, 2, 4, 2], 12));
    assert_eq!(street("").after([put(WHISKEY, HOUSE)]).fight_dice(ABLE, WHISKEY)[0], 6);
}

#[test]
fn example_2_a_wooden_hut() {
    for base in ["1 in", "25.4 mm"] {
        let hut = street(&format!("rules.buildings.base = '{base}'")).building(HUT).measures;
        assert_eq!((hut.capacity, hut.firers), (18, [2, 1, 2, 1]));
    }
}

#[test]
fn example_3_the_hut_is_shelled() {
    let mut table = street("");
    table.play([put(WHISKEY, HUT), fire(GUNS, WHISKEY, 4), hits(4)]);
    assert_eq!(table.building(HUT).protection, 2);
    assert_eq!(table.roll_due().groups[0].label, "4 checks at 40 or less: 87% in all");
    table.play([caught(false)]).rounds(1).play([fire(GUNS, WHISKEY, 4), hits(3)]);
    assert_eq!((table.building(HUT).protection, table.damage_due()), (0, (WHISKEY, 1)));

    // At this range all four dice hit.
    let fire = &street("").after([shell(GUNS, HUT, 4)]).shot_in_hand().risks[0];
    assert!(fire.of == "fire" && (fire.chance - 0.8704).abs() < 1e-12, "{fire:?}");
}

#[test]
fn example_4_a_sapper_fires_a_stone_house_in_the_rain() {
    let (mut table, arson) = (street("rules.buildings.rain = true"), task(SAPPERS, HOUSE, Task::Arson));
    assert_eq!(table.forecast(&arson), "20 minutes: done in round 5.");
    assert!(!table.play([arson]).rounds(3).building(HOUSE).burning);
    assert!(table.rounds(1).building(HOUSE).burning);
}

#[test]
fn example_5_seven_defenders() {
    for (prepared, outside, inside) in [(false, 10, 8), (true, 14, 10)] {
        let mut file = armed("", XRAY, &["rifle"; 8]);
        file["buildings"][1]["prepared"] = json!(prepared);
        let mut table = begin(file).after([put(XRAY, HOUSE)]);
        assert_eq!(table.after([kill(XRAY)]).fight_dice(ABLE, XRAY)[1], outside);
        table.play([assault(ABLE, XRAY)]).play(blows(1, 0)).play([verdict(Verdict::Passed)]);
        assert_eq!((table.unit(XRAY).fit, table.fight_dice(ABLE, XRAY)[1]), (7, inside));
    }
}

#[test]
fn example_6_it_takes_eighteen_to_save_the_hut() {
    let fighting = [ignite(HUT), task(ABLE, HUT, Task::FireFighting), task(BAKER, HUT, Task::FireFighting)];
    let mut table = street("rules.buildings.base = '1 in'").after(fighting);
    assert!(table.after([wound(ABLE, 0)]).rounds(2).building(HUT).gutted);
    let hut = table.rounds(2).building(HUT);
    assert_eq!((hut.burning, hut.gutted, hut.protection), (false, false, 4));
    assert_eq!(table.unit(ABLE).task, None);
}

#[test]
fn firefight_example_6_a_rocket_hits_a_tank() {
    let mut table = begin(armed("", WHISKEY, &["rocket"]));
    table.next_turn().play([fire(WHISKEY, TANK, 2), hits(1)]);
    for face in 1..=6 {
        let expected = Damage { shaken: face == 4, immobilised: face == 5, destroyed: face == 6 };
        assert_eq!(table.after([roll(&face.to_string())]).damage(TANK), expected);
    }
}
