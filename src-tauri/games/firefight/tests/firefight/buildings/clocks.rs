//! Burning, fire-fighting, arson and loopholing.

use adjutant_buildings::Cover;

use super::street::*;

/// The rounds until `done`, which must be the round that was forecast and shown all along.
#[track_caller]
fn rounds_taken(mut table: Table, command: Command, done: fn(&BuildingView) -> bool) -> u32 {
    let Command::StartTask { building, .. } = command else { panic!() };
    let (forecast, first, mut shown) = (table.forecast(&command), table.view().round, Vec::new());
    table.play([command]);
    while !done(&table.building(building)) {
        shown.push(table.building(building).clocks[0].last_round.unwrap());
        table.next_turn();
    }
    let round = table.view().round;
    assert!(
        forecast.ends_with(&format!("round {round}.")) && shown.iter().all(|&it| it == round),
        "{forecast} {shown:?}"
    );
    round - first
}

#[test]
fn a_fire_runs_on_its_lighters_turns_and_then_drives_everybody_out() {
    let mut table = street("").after([put(WHISKEY, HUT), put(XRAY, HUT), ignite(HUT)]);
    let left =
        |table: &Table| table.building(HUT).clocks.iter().map(|it| (it.minutes_left, it.rounds_left)).next();
    assert_eq!((left(table.next_turn()), table.options().reminders.len()), (Some((10, 2)), 0));
    assert_eq!(left(table.next_turn()), Some((5, 1)));
    assert_eq!(table.options().reminders, ["Hut: in 5 min it will burn out, with 0 of 18 fire-fighters."]);
    table.next_turn().play([Command::EndTurn]);
    assert_eq!([table.morale_due(WHISKEY), table.play([roll("1")]).morale_due(XRAY)], [65, 65]);
    table.play([roll("1"), card(4)]).refuses(enter(ABLE, HUT), "building");
    assert_eq!((table.place(WHISKEY), table.building(HUT).protection, left(&table)), (None, 0, None));
    assert!(table.next_turn().options().firers.contains(&WHISKEY));
}

#[test]
fn rain_doubles_a_fire_even_once_it_is_lit() {
    let mut table = street("").after([ignite(HUT)]);
    table.rounds(1).play([change(Change::Rain { rain: true })]);
    assert!(table.rounds(2).building(HUT).burning);
    assert!(table.after([change(Change::Rain { rain: false })]).building(HUT).gutted);
    assert!(table.rounds(1).building(HUT).gutted);
}

#[test]
fn the_other_side_fights_a_fire_in_time_and_it_can_burn_again() {
    let mut table = street("").after([put(XRAY, HUT), ignite(HUT)]);
    table.next_turn().rounds(1).play([task(XRAY, HUT, Task::FireFighting)]);
    let help = task(YANKEE, HUT, Task::FireFighting);
    assert_eq!(table.forecast(&help), "Makes 18 at work. It needs 18 by round 3.");
    let hut = table.play([help]).next_turn().building(HUT);
    assert_eq!((table.view().round, hut.burning, hut.protection, hut.inside), (3, false, 4, 9));
    assert!(table.play([fire(GUNS, XRAY, 1), hits(1), caught(true)]).building(HUT).burning);
}

#[test]
fn a_fire_is_fought_only_with_water() {
    let mut table = street("");
    table.refuses(task(ABLE, HUT, Task::FireFighting), "building");
    let model = Model { water: false, ..table.building(HUT).model };
    table.play([ignite(HUT), task(ABLE, HUT, Task::FireFighting), task(BAKER, HUT, Task::FireFighting)]);
    table.play([change(Change::Edit { building: HUT, model })]);
    let no_water = adjutant_buildings::BadBuilding::NoWater("Hut".to_owned());
    assert_eq!(table.refusal(task(GUNS, HUT, Task::FireFighting)), no_water.into());
    assert!(table.rounds(2).building(HUT).gutted);
}

#[test]
fn by_an_option_the_occupants_are_enough() {
    let mut table =
        street("rules.buildings.fire_fighters = 'occupants'").after([put(ABLE, HUT), ignite(HUT)]);
    let mut too_few = table.after([task(SAPPERS, HUT, Task::FireFighting)]);
    assert!(too_few.rounds(1).next_turn().play([Command::EndTurn]).building(HUT).gutted);
    assert_eq!(table.play([task(ABLE, HUT, Task::FireFighting)]).rounds(2).building(HUT).protection, 4);
}

#[test]
fn arson_takes_the_tables_time_halved_by_a_sapper_and_doubled_by_rain() {
    for (unit, building, rain, rounds) in [
        (ABLE, HUT, false, 2),
        (SAPPERS, HUT, false, 1),
        (ABLE, HOUSE, false, 4),
        (SAPPERS, HOUSE, false, 2),
        (ABLE, HUT, true, 4),
    ] {
        let table = street(&format!("rules.buildings.rain = {rain}"));
        assert_eq!(rounds_taken(table, task(unit, building, Task::Arson), |it| it.burning), rounds);
    }
    let mut second_side = street("rules.buildings.round_minutes = 3");
    second_side.next_turn();
    assert_eq!(rounds_taken(second_side, task(XRAY, HUT, Task::Arson), |it| it.burning), 4);
}

#[test]
fn the_rest_of_an_arsonists_squad_fires_but_a_move_or_his_fall_ends_it() {
    let mut table = street("").after([task(SAPPERS, HOUSE, Task::Arson)]);
    table.refuses(fire(SAPPERS, XRAY, 5), "already_fired");
    assert_eq!(table.rounds(1).play([fire(SAPPERS, XRAY, 5)]).roll_due().count, 2);
    table.play([hits(0)]);
    for ending in [moves(SAPPERS), enter(SAPPERS, HUT), wound(SAPPERS, 2)] {
        assert!(table.after([ending]).building(HOUSE).clocks.is_empty());
    }
    assert!(table.play([wound(SAPPERS, 0)]).rounds(1).building(HOUSE).burning);
    // The new fire first advances on the next turn.
    assert_eq!(table.building(HOUSE).clocks[0].minutes_left, 10);
}

#[test]
fn loopholing_takes_an_hour_or_half_with_sappers_whatever_the_weather() {
    for (unit, rounds) in [(ABLE, 12), (SAPPERS, 6)] {
        let (table, work) = (street("rules.buildings.rain = true"), task(unit, HOUSE, Task::Loopholing));
        table.refuses(work.clone(), "not_inside");
        assert_eq!(rounds_taken(table.after([put(unit, HOUSE)]), work, |it| it.model.prepared), rounds);
    }
}

#[test]
fn reinforced_masonry_gains_six_protection_once_and_wood_none() {
    let mut file = armed("", ABLE, &["rifle"]);
    file["rules"]["buildings"] = json!({ "loopholing_minutes": 30 });
    let mut table = begin(file).after([protection(HOUSE, 9)]);
    for (unit, building) in [(SAPPERS, HOUSE), (ABLE, HOUSE), (BAKER, HUT)] {
        table.play([put(unit, building), task(unit, building, Task::Loopholing)]);
    }
    let (house, hut) = (table.rounds(8).building(HOUSE), table.building(HUT));
    assert_eq!((house.protection, house.measures.cover), (15, Cover::Hard));
    assert_eq!((hut.protection, hut.measures.cover, hut.model.prepared), (6, Cover::Soft, true));
    table.refuses(task(SAPPERS, HOUSE, Task::Loopholing), "building");
}

#[test]
fn any_other_action_ends_a_task_and_loses_its_progress() {
    let work = || task(ABLE, HOUSE, Task::Loopholing);
    let mut table = street("").after([put(ABLE, HOUSE), work()]);
    table.rounds(2).refuses(work(), "already_working");
    assert_eq!(table.building(HOUSE).clocks[0].minutes_left, 50);
    for ending in [
        vec![fire(ABLE, XRAY, 5)],
        vec![moves(ABLE)],
        vec![assault(ABLE, XRAY)],
        vec![make(ABLE, Morale::Pinned), rally(ABLE)],
        vec![make(ABLE, Morale::Broken)],
        vec![task(ABLE, HUT, Task::Arson)],
        vec![protection(HOUSE, 0)],
        vec![Command::EndTurn, card(4), assault(XRAY, ABLE)],
    ] {
        assert!(table.after(ending.clone()).building(HOUSE).clocks.is_empty(), "{ending:?}");
    }
    assert_eq!(table.play([moves(ABLE)]).rounds(1).play([work()]).building(HOUSE).clocks[0].minutes_left, 60);
}

#[test]
fn a_working_unit_that_ambushes_loses_its_task() {
    let mut table = begin(with_only_card(street_file(""), "ambush"));
    table.play([task(ABLE, HOUSE, Task::Arson), special(BLUE, [])]).next_turn();
    assert_eq!(table.play([fire(ABLE, XRAY, 5)]).unit(ABLE).task, None);
}

#[test]
fn the_clocks_of_a_side_that_is_out_run_on() {
    let mut file = sides(&[None, None, None]);
    file["buildings"] = street_file("")["buildings"].take();
    let mut table = Table::of(file).after([ignite(HUT), Command::Concede { side: BLUE }]);
    assert_eq!(table.building(HUT).clocks[0].last_round, Some(3));
    assert!(table.pass(3).building(HUT).burning);
    assert_eq!((table.pass(1).building(HUT).gutted, table.view().round), (true, 3));
}

#[test]
fn a_sappers_time_is_rounded_up() {
    let barn = Model::plain("Barn", "6 in", Material::Wood);
    let it = street("rules.buildings.sapper_arson_percent = 25").measure(barn).unwrap();
    assert_eq!((it.arson_minutes, it.sapper_arson_minutes), (10, 3));
}

#[test]
fn a_sapper_falls_after_the_riflemen() {
    assert_eq!(street("").after([kill(SAPPERS), kill(SAPPERS)]).figures(SAPPERS), "xxo");
}

#[test]
fn the_arsonist_is_the_plain_rifleman_who_would_fall_last_and_can_go_on_to_another_building() {
    let mut file = armed("", ABLE, &["rifle", "lmg", "rifle", "rifle"]);
    file["sides"][0]["units"][0]["figures"][0]["leader"] = json!(true);
    let mut table = begin(file).after([task(ABLE, HOUSE, Task::Arson)]);
    assert_eq!(table.building(HOUSE).clocks[0].label, "arson by Able");
    assert_eq!(
        [0, 1, 2, 3].map(|it| table.after([wound(ABLE, it)]).unit(ABLE).task.is_some()),
        [true, true, false, true]
    );
    table.rounds(1).refuses(task(ABLE, HOUSE, Task::Arson), "already_working");
    assert_eq!(table.after([task(ABLE, HUT, Task::Arson)]).building(HOUSE).clocks, []);
}
