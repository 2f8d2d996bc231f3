//! Guns against protection, and the fires that they start.

use adjutant_buildings::FireCheck;
use adjutant_engine::dice::DiceMode;

use super::street::*;

#[test]
fn heavy_guns_ignore_the_walls_until_they_are_a_ruin() {
    let mut table = street("").after([put(XRAY, HOUSE), protection(HOUSE, 2), fire(GUNS, XRAY, 9)]);
    assert_eq!(table.needs(), ["6+"]);
    // The hit that takes the last point is absorbed, and both are checked for fire.
    assert_eq!(table.play([roll("5 6 0 1")]).roll_due().rule, "fire");
    table.play([roll("99"), roll("99")]).nothing_due();
    assert_eq!(table.rounds(1).play([fire(GUNS, XRAY, 9)]).needs(), ["8+"]);
    table.play([hits(2), losses(0, 0)]).nothing_due();
}

#[test]
fn light_artillery_fires_at_the_occupants_and_can_start_a_fire() {
    for (weapon, need, check) in [
        ("light_gun", "4+", "1 check at 10"),
        ("mortar", "6+", "1 check at 20"),
        ("rocket", "7+", "1 check at 20"),
    ] {
        let mut table = begin(armed("", GUNS, &[weapon])).after([put(XRAY, HOUSE), fire(GUNS, XRAY, 3)]);
        assert_eq!(table.needs(), [need]);
        assert!(table.play([hits(1), losses(0, 0)]).roll_due().groups[0].label.starts_with(check));
        assert_eq!(table.building(HOUSE).protection, 12);
    }
}

#[test]
fn canister_starts_no_fire_and_solid_shot_fewer_than_shell() {
    let table = street("").after([put(XRAY, HUT)]);
    let mut canister = table.after([aimed(GUNS, XRAY, 2, table.load("canister"))]);
    assert_eq!((canister.roll_due().count, canister.needs()), (12, vec!["8+".to_owned()]));
    canister.play([hits(3), losses(0, 0)]).nothing_due();
    assert_eq!(canister.building(HUT).protection, 6);

    let solid = table.after([aimed(GUNS, XRAY, 2, table.load("solid_shot")), hits(1)]);
    assert_eq!(solid.building(HUT).protection, 5);
    assert!(
        solid.after([roll("20")]).building(HUT).burning && !solid.after([roll("21")]).building(HUT).burning
    );
    table.refuses(aimed(ABLE, XRAY, 2, table.load("canister")), "no_such_load");
}

#[test]
fn in_a_mixed_shot_the_walls_absorb_only_the_heavy_hits() {
    let table = street("").after([put(XRAY, HOUSE), fire(TANK, XRAY, 4)]);
    table.refuses(hits(3), "wrong_kind_of_result");
    for result in [roll("1 1 7 6 7"), total(RollResult::HitsEach(vec![2, 2]))] {
        let table = table.after([result]);
        assert_eq!((table.building(HOUSE).protection, table.damage_due()), (10, (XRAY, 2)));
    }
}

#[test]
fn only_artillery_fires_at_a_building_and_only_at_an_empty_one() {
    let table = street("").after([put(XRAY, HOUSE)]);
    assert_eq!(table.options().building_targets, [HUT]);
    table.refuses(shell(ABLE, HUT, 1), "cannot_harm");
    table.refuses(shell(GUNS, HOUSE, 1), "occupied");
    table.after([protection(HUT, 0)]).refuses(shell(GUNS, HUT, 1), "building");
    assert_eq!(table.after([shell(TANK, HUT, 1)]).roll_due().count, 2);
}

#[test]
fn checks_go_on_until_one_catches_and_a_burning_building_takes_none() {
    let mut table = street("").after([shell(GUNS, HUT, 1), hits(3)]);
    assert!(table.after([caught(true)]).building(HUT).burning);
    assert!(!table.after([roll("41"), roll("00"), roll("77")]).building(HUT).burning);
    table.play([roll("41"), roll("40")]).nothing_due();
    assert!(table.building(HUT).burning);
    table.refuses(task(SAPPERS, HUT, Task::Arson), "building");
    table.play([shell(TANK, HUT, 1), hits(1)]).nothing_due();
}

#[test]
fn light_artillery_can_do_nothing_to_an_empty_building_that_already_burns() {
    let table = begin(armed("", GUNS, &["mortar"]));
    assert_eq!(table.after([shell(GUNS, HUT, 3), hits(1)]).roll_due().rule, "fire");
    table.after([ignite(HUT)]).refuses(shell(GUNS, HUT, 3), "cannot_harm");
}

#[test]
fn the_apps_checks_stop_at_the_first_that_catches() {
    let (game, mut fires) = (set_up(street_file("")), 0);
    for seed in 0..400 {
        let table = Table::open(game.clone(), DiceMode::App, seed).after([card(4), shell(GUNS, HUT, 1)]);
        let check = table
            .events
            .iter()
            .find_map(|it| if let Event::FireRolled(check) = it { Some(check) } else { None });
        let Some(FireCheck { dice, caught, .. }) = check else { panic!() };
        let first = dice.iter().position(|&(face, _)| face <= 40);
        assert_eq!((dice.len(), *caught), (first.map_or(4, |place| place + 1), first.is_some()));
        assert_eq!(table.building(HUT).burning, *caught);
        fires += u32::from(*caught);
    }
    assert!((320..376).contains(&fires), "{fires} is far from 87%");
}
