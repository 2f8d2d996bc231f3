//! Corrections to buildings and those in them, and cards that act on them.

use adjutant_engine::dice::Dice;

use super::street::*;

#[test]
fn a_building_is_added_before_or_during_a_battle() {
    let (model, barn) = (Model::plain("Barn", "8 x 4 in", Material::Sod), BuildingId(2));
    let table = street("").after([change(Change::Add { model: model.clone() }), enter(ABLE, barn)]);
    assert_eq!(table.building(barn).inside, 9);
    assert_eq!(
        street("").game.describe(table.events.last().unwrap(), Seat::Shared).unwrap().text,
        "Able enters A building."
    );

    let mut game = set_up(street_file(""));
    let settings = Settings { buildings: vec![model], ..Settings::default() };
    game.opening(settings, &Dice::new(1)).unwrap().iter().for_each(|event| game.apply(event));
    assert_eq!(game.view(Seat::Shared).village.buildings[2].model.name, "Barn");
}

#[test]
fn a_squad_that_no_longer_fits_is_put_outside() {
    let table = street("").after([put(ABLE, HUT), put(BAKER, HUT)]);
    table.refuses(put(GUNS, HUT), "over_capacity");
    let model = Model { size: "3 in".to_owned(), ..table.building(HUT).model };
    for (made, inside) in [
        (Change::Edit { building: HUT, model }, [Some(HUT), None]),
        (Change::Base { size: "30 mm".to_owned() }, [Some(HUT), None]),
        (Change::Remove { building: HUT }, [None, None]),
    ] {
        let table = table.after([change(made)]);
        assert_eq!([table.place(ABLE), table.place(BAKER)], inside);
        table.nothing_due();
    }
}

#[test]
fn fires_and_clocks_are_set_by_hand() {
    let table = street("").after([ignite(HUT), task(ABLE, HUT, Task::FireFighting)]);
    let clock = table.building(HUT).clocks[0].id;
    let left = |minutes| table.after([change(Change::MinutesLeft { building: HUT, clock, minutes })]);
    assert_eq!(left(25).building(HUT).clocks[0].rounds_left, 5);
    assert!(left(25).rounds(4).building(HUT).burning && left(0).building(HUT).gutted);
    for out in [Change::StopClock { building: HUT, clock }, Change::Burning { building: HUT, burning: false }]
    {
        let table = table.after([change(out)]);
        assert_eq!(
            (table.building(HUT).burning, table.building(HUT).protection, table.unit(ABLE).task),
            (false, 6, None)
        );
    }
    assert_eq!(table.after([by_hand(Correction::StopTask { unit: ABLE })]).unit(ABLE).task, None);
    assert_eq!(table.after([put_aboard(ABLE, TANK)]).unit(ABLE).task, None);
    assert_eq!(left(0).play([protection(HUT, 3), enter(BAKER, HUT)]).building(HUT).inside, 9);
    table.refuses(change(Change::StopClock { building: HOUSE, clock }), "building");
    table.refuses(protection(HUT, 1000), "building");
}

#[test]
fn the_greatest_protection_can_be_prepared_and_then_battered() {
    let mut table = street("").after([protection(HOUSE, 999)]);
    let model = Model { prepared: true, ..table.building(HOUSE).model };
    table.play([change(Change::Edit { building: HOUSE, model }), shell(GUNS, HOUSE, 1), hits(1)]);
    assert_eq!(table.building(HOUSE).protection, 998);
}

#[test]
fn the_firers_of_a_face_and_the_attacker_indoors_are_set_by_hand() {
    let firers = json!({ "type": "firers", "firers": { "building": HOUSE, "face": "front", "figures": 3 } });
    let mut table = street("").after([put(ABLE, HOUSE), by_hand(serde_json::from_value(firers).unwrap())]);
    let front = Aim { face: Some(Face::Front), ..Aim::default() };
    assert_eq!(table.after([aimed(ABLE, XRAY, 5, front)]).roll_due().count, 1);
    table.play([put(XRAY, HOUSE), by_hand(Correction::Intruder { unit: XRAY, intruder: true })]);
    assert_eq!(table.fight(ABLE, XRAY, &[]).attacker.unit, XRAY);
}

#[test]
fn a_vehicle_destroyed_by_hand_lets_its_passengers_out() {
    let destroy =
        |unit| by_hand(Correction::Damage { unit, damage: Damage { destroyed: true, ..Damage::default() } });
    let table = street("").after([board(ABLE, TANK), destroy(TANK)]);
    assert_eq!((table.unit(TANK).out, table.unit(ABLE).inside, table.unit(ABLE).fit), (true, None, 9));
    table.refuses(destroy(ABLE), "unknown");
}

#[test]
fn a_card_lights_a_fire_and_brings_rain() {
    let file = street_file("cards.storm.effects = [{ ignite = 'House' }, { rain = true }]");
    let table = begin(with_only_card(file, "storm")).after([special(BLUE, [])]);
    let fire = &table.building(HOUSE).clocks[0];
    assert_eq!((table.view().village.rain, fire.minutes_left, fire.last_round), (true, 20, Some(5)));
}

#[test]
fn a_table_takes_two_hundred_buildings_and_a_ruin_that_is_measured_again_stays_one() {
    let model = Model::plain("Barn", "6 x 3 in", Material::Stone);
    let add = change(Change::Add { model: model.clone() });
    street("").after(vec![add.clone(); 198]).refuses(add, "building");
    assert_eq!(
        street("")
            .after([protection(HUT, 0), change(Change::Edit { building: HUT, model })])
            .building(HUT)
            .protection,
        0
    );
}

#[test]
fn a_task_and_a_faces_firers_are_set_by_hand_each_by_itself() {
    let working = street("").after([task(ABLE, HUT, Task::Arson), task(BAKER, HOUSE, Task::Arson)]);
    let stopped = working.after([by_hand(Correction::StopTask { unit: ABLE })]);
    assert_eq!([ABLE, BAKER].map(|it| stopped.unit(it).task.is_some()), [false, true]);

    let fired = |face, figures| {
        crate::club::correct(
            json!({ "type": "firers", "firers": { "building": HUT, "face": face, "figures": figures } }),
        )
    };
    let firers = street("").after([fired("front", 2), fired("back", 1), fired("front", 0)]).view().firers;
    assert_eq!(
        Vec::from_iter(firers.iter().map(|it| (it.face, it.figures))),
        [(Face::Back, 1), (Face::Front, 0)]
    );
}

#[test]
fn a_squad_that_is_put_in_another_building_is_no_longer_the_attacker() {
    let contested = street("").after([put(XRAY, HUT), put(ABLE, HUT), put(YANKEE, HOUSE)]);
    let intruding = contested.after([by_hand(Correction::Intruder { unit: ABLE, intruder: true })]);
    assert_eq!(
        [moves(ABLE), put(ABLE, HOUSE)].map(|it| intruding.after([it]).unit(ABLE).intruder),
        [true, false]
    );
}
