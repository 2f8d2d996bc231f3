//! Pairs of battles on the map that differ only in what is under Red's blinds.

use adjutant_engine::game::Game;

use super::*;

/// All that a seat is told after each command. Red has three blinds, of which `hidden` are no dummies.
fn told(hidden: Value, seat: Seat) -> Vec<Value> {
    let changes = r#"
        buildings = [{ name = "Mill", size = "200 x 200 mm", material = "stone" }]
        objectives = [{ name = "Mill", points = 5 }]
        support.guns = { name = "Guns", side = "blue", radio = false, delay = 0, scatter = false }"#;
    let terrain = json!([
        { "kind": "building", "at": [8, 3], "size": [2, 2], "label": "Mill" },
        piece("wood", [0.0, 0.0], [3.0, 3.0]),
        piece("wall", [11.0, 3.0], [7.0, 0.2]),
    ]);
    let mut file = with_terrain(scenario(changes), terrain);
    let (mut units, count) =
        (vec![json!({ "name": "Picket", "figures": [{}] })], hidden.as_array().unwrap().len());
    units.extend(hidden.as_array().unwrap().iter().cloned());
    (file["sides"][1]["units"], file["sides"][1]["dummies"]) = (json!(units), json!(3 - count));
    let (mut table, mut all) = (Table::of(file), Vec::new());
    let blinds = [6, 7, 8].map(UnitId);
    let [first, second, third] = blinds;
    let blue = [switch(true), deploy(), place(ABLE, [9.0, 7.0]), card(1), Command::EndTurn];
    let red = [
        deploy(),
        place(third, [14.0, 2.0]),
        card(4),
        move_to(first, [9.0, 4.0]),
        move_to(third, [14.0, 6.0]),
    ];
    let more = [place(second, [9.5, 4.5]), moves(second), place(second, [2.0, 2.0]), Command::EndTurn];
    let call = command(json!({ "type": "call", "unit": ABLE, "asset": 0, "target": { "at": [9, 4] } }));
    let turns =
        [(BLUE, blue.to_vec()), (RED, red.to_vec()), (RED, more.to_vec()), (BLUE, vec![card(2), call])];
    for (side, command) in turns.into_iter().flat_map(|(side, all)| all.into_iter().map(move |it| (side, it)))
    {
        table.attempt(Seat::Side(side), command).unwrap();
        all.extend([json!(table.game.view(seat)), json!(table.log(seat)), json!(table.game.step())]);
        for unit in blinds {
            all.extend(
                [
                    json!({ "type": "sight", "unit": ABLE }),
                    json!({ "type": "sight", "unit": unit }),
                    json!({ "type": "reach", "unit": unit }),
                    json!({ "type": "route", "unit": unit, "to": [14, 4] }),
                    json!({ "type": "spot", "unit": ABLE, "blind": unit }),
                ]
                .map(|question| table.asked(seat, question)),
            );
        }
    }
    assert!(table.map().counters.len() == 9 && table.map().landing.is_some());
    all
}

#[test]
fn a_blinds_place_gives_nothing_else_away() {
    let squad = |key: &str, value: Value| json!({ "name": key, "hidden": true, "figures": [{ "count": 4 }], key: value });
    let vehicle =
        |kind: &str| json!({ "name": kind, "hidden": true, "vehicle": { "kind": kind, "weapons": ["hmg"] } });
    let forces = [
        json!([squad("inside", "Mill".into()), squad("cover", true.into()), squad("desperate", true.into())]),
        json!([vehicle("tank"), vehicle("carrier"), vehicle("truck")]),
    ];
    for seat in [Seat::Side(BLUE), Seat::Shared, Seat::Screen, Seat::Side(RED)] {
        let dummies = told(json!([]), seat);
        for force in &forces {
            let differs = told(force.clone(), seat).into_iter().zip(&dummies).find(|(a, b)| a != *b);
            assert_eq!(differs.is_some(), seat == Seat::Side(RED), "{seat:?}: {differs:?}");
        }
    }
}

#[test]
fn a_blind_is_spotted_at_the_maps_range_and_revealed_where_it_stands() {
    let mill = "buildings = [{ name = 'Mill', size = '200 x 200 mm', material = 'stone' }]";
    let mut file = with_terrain(
        scenario(mill),
        json!([{ "kind": "building", "at": [8, 3], "size": [2, 2], "label": "Mill" }]),
    );
    file["sides"][1]["units"][3]["hidden"] = true.into();
    let table =
        Table::of(file).after([switch(true), place(ABLE, [9.0, 8.0]), place(ZULU, [9.0, 4.0]), card(1)]);
    let preview = table.asked(Seat::Shared, json!({ "type": "spot", "unit": ABLE, "blind": ZULU }));
    assert_eq!((&preview["measured"]["steps"], &preview["cover"]), (&json!(3), &json!(true)));
    let found = table.after([Command::Reveal { unit: ZULU }]);
    assert_eq!(
        (found.unit(ZULU).inside, found.counter(ZULU).at),
        (Some(Shelter::Building(BuildingId(0))), [9.0, 4.0])
    );
}
