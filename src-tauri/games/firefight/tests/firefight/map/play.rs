//! Counters in a battle, and all that follows from where they stand.

use super::*;

const CHANGES: &str = r#"
buildings = [{ name = "Mill", size = "200 x 200 mm", material = "stone", doors = [1, 1, 1, 1] }]
objectives = [{ id = "mill", name = "The mill", points = 5 }, { id = "copse", name = "The copse", points = 5 }]
support.guns = { name = "Guns", side = "blue", radio = false, delay = 0, scatter = false }
support.smoke = { name = "Smoke", side = "blue", kind = "smoke", radio = false, delay = 0 }
"#;
const MILL: BuildingId = BuildingId(0);

/// Able is 5 steps south of Whiskey, in the open. Blue has played its 4.
fn table() -> Table {
    let terrain = json!([
        { "kind": "building", "at": [12, 5], "size": [2, 2], "building": "Mill", "objective": "mill", "front": "west" },
        { "kind": "wood", "at": [1, 5], "size": [2, 2], "objective": "copse" },
        { "kind": "hedge", "points": [[8, 3], [10, 3]] },
        { "kind": "water", "at": [16, 4], "size": [2, 4] },
    ]);
    let opening = [switch(true), deploy(), place(ABLE, [6.0, 9.0]), place(WHISKEY, [6.0, 4.0]), card(4)];
    Table::of(with_terrain(scenario(CHANGES), terrain)).after(opening)
}

fn shot(table: &Table, firer: UnitId, target: UnitId) -> Value {
    table.asked(Seat::Shared, json!({ "type": "shot", "firer": firer, "target": target }))
}

#[test]
fn it_is_off_unless_asked_for_and_can_be_switched_in_mid_battle() {
    let plain = Table::new("");
    assert!(json!(plain.view()).get("map").is_none());
    plain.refuses(deploy(), "no_map");
    let settings = serde_json::from_value(json!({ "map": true })).unwrap();
    let mut game = set_up(scenario(""));
    game.opening(settings, &plain.dice).unwrap().iter().for_each(|event| game.apply(event));
    assert_eq!(game.view(Seat::Shared).map.unwrap().suggested.len(), 9);

    let off = table().after([place(WHISKEY, [9.0, 2.6]), switch(false), moves(BAKER)]);
    assert!(off.view().map.is_none() && shot(&off, ABLE, WHISKEY)["measured"].is_null());
    let on = off.after([switch(true)]);
    assert_eq!([ABLE, BAKER].map(|it| on.counter(it).dashed), [false, true]);
}

#[test]
fn a_side_places_only_its_own_counters() {
    let mut table = Table::new("").after([switch(true)]);
    table.refuses_seat(Seat::Side(RED), place(ABLE, [1.0, 1.0]), "not_your_seat");
    let suggested = table.map().suggested;
    table.attempt(Seat::Side(RED), deploy()).unwrap();
    assert_eq!(
        (table.map().counters, table.map().suggested),
        (suggested[5..].to_vec(), suggested[..5].to_vec())
    );
    assert!(
        suggested[..5].iter().all(|it| it.at[1] > 10.0) && suggested[5..].iter().all(|it| it.at[1] < 2.0)
    );
    table.refuses_seat(Seat::Side(RED), deploy(), "all_placed");
    table.refuses(place(ABLE, [1e9, 1.0]), "out_of_bounds");
    assert_eq!(table.after([place(ABLE, [-3.0, 40.0])]).counter(ABLE).at, [0.0, 12.0]);
}

#[test]
fn a_shot_takes_its_range_and_cover_from_the_map_unless_a_player_says_otherwise() {
    assert_eq!(
        shot(&table(), ABLE, WHISKEY)["measured"],
        json!({ "steps": 5, "distance": "20 in", "sight": "clear" })
    );
    let hedged =
        table().after([place(WHISKEY, [9.0, 2.6]), place(ABLE, [9.0, 7.61]), place(BAKER, [9.0, 0.0])]);
    assert_eq!(
        shot(&hedged, ABLE, WHISKEY)["measured"],
        json!({ "steps": 6, "distance": "20.1 in", "sight": "cover" })
    );
    assert_eq!(hedged.after([fire(ABLE, WHISKEY, 6)]).needs()[0], "8+");
    assert_eq!(hedged.after([fire(BAKER, WHISKEY, 3)]).needs()[0], "3+");
    assert_eq!(hedged.after([fire_at(ABLE, WHISKEY, Range::Steps(4.0), Some(false))]).needs()[0], "4+");
    let told = hedged.after([by_hand(Correction::Cover { unit: WHISKEY, cover: false })]);
    assert_eq!(shot(&told, ABLE, WHISKEY)["cover"], false);

    let unseen = table().after([place(ABLE, [2.0, 9.0]), place(WHISKEY, [2.0, 4.0])]);
    assert_eq!(shot(&unseen, ABLE, WHISKEY)["measured"]["sight"], "blocked");
    assert_eq!(unseen.after([fire(ABLE, WHISKEY, 5)]).needs()[0], "5+");
}

#[test]
fn each_enemy_shows_its_range_and_its_chance() {
    let table = table();
    let sight = table.asked(Seat::Shared, json!({ "type": "sight", "unit": ABLE }));
    let whiskey = &sight["targets"][0];
    assert_eq!((&whiskey["target"], &whiskey["assault"]), (&json!(WHISKEY), &json!(false)));
    assert_eq!(whiskey["chance"], table.shot(ABLE, WHISKEY, 5, false).any_casualty);
    assert_eq!(
        (&sight["targets"][4]["target"], &sight["targets"][4]["chance"]),
        (&json!({ "building": 0 }), &Value::Null)
    );
}

#[test]
fn a_long_or_barred_move_is_marked_and_one_with_no_place_is_dashed() {
    let table = table().after([place(BAKER, [15.5, 6.0])]);
    let moved = table.after([move_to(ABLE, [6.0, 7.0])]);
    assert_eq!((moved.counter(ABLE).from, moved.counter(ABLE).marked), (Some([6.0, 9.0]), false));
    moved.refuses(move_to(ABLE, [6.0, 6.0]), "already_moved");
    let strayed = table.after([move_to(ABLE, [2.0, 6.0]), move_to(BAKER, [17.0, 6.0])]);
    assert!(strayed.counter(ABLE).marked && strayed.counter(BAKER).marked && strayed.unit(ABLE).cover);
    strayed.logged("That is farther than its move.");
    strayed.logged("The map has no way there.");

    let dashed = table.after([moves(ABLE)]).pass_to_red();
    assert!(dashed.counter(ABLE).dashed && shot(&dashed, WHISKEY, ABLE)["measured"].is_null());
    assert_eq!(shot(&dashed.after([place(ABLE, [6.0, 8.0])]), WHISKEY, ABLE)["measured"]["steps"], 4);
}

impl Table {
    fn pass_to_red(&self) -> Table {
        self.after([Command::EndTurn, card(4)])
    }
}

#[test]
fn a_building_is_entered_fired_from_and_assaulted_by_the_faces_that_bear() {
    let inside = table().after([place(ABLE, [11.0, 6.0]), move_to(ABLE, [12.5, 6.0])]);
    assert_eq!(
        (inside.unit(ABLE).inside, inside.counter(ABLE).marked),
        (Some(Shelter::Building(MILL)), false)
    );
    for (at, faces) in [
        ([8.0, 6.0], json!(["front"])),
        ([13.0, 1.0], json!(["right"])),
        ([15.0, 9.0], json!(["back", "left"])),
    ] {
        let preview = shot(&inside.after([place(WHISKEY, at)]), ABLE, WHISKEY);
        assert_eq!(preview["measured"]["faces"], faces);
        assert!(faces.as_array().unwrap().contains(&preview["windows"]["face"]));
    }
    inside.refuses(place(WHISKEY, [13.0, 6.0]), "enemy_inside");

    let red = inside.pass_to_red();
    let assault = json!({ "type": "assault", "unit": WHISKEY, "target": ABLE });
    let reach = |at| red.after([place(WHISKEY, at)]).asked(Seat::Shared, assault.clone())["reach"].take();
    assert_eq!(reach([13.0, 2.0]), json!({ "within": true, "distance": "12 in", "faces": ["right"] }));
    assert_eq!(reach([13.0, 1.9])["within"], false);
    assert_eq!(red.after([place(WHISKEY, [13.0, 2.0]), command(assault)]).counter(WHISKEY).at, [13.0, 4.6]);

    let by_the_list = table().after([Command::Enter { unit: BAKER, shelter: Shelter::Building(MILL) }]);
    assert_eq!(by_the_list.counter(BAKER).at, [13.0, 6.0]);
    assert_eq!(by_the_list.after([place(BAKER, [9.0, 9.0])]).unit(BAKER).inside, None);
}

#[test]
fn passengers_go_with_their_vehicle() {
    let mut file = scenario("");
    file["sides"][0]["units"][1] = json!({ "name": "Lorry", "vehicle": { "kind": "truck" } });
    file["sides"][0]["units"][0]["inside"] = "Lorry".into();
    let table = Table::of(file).after([
        switch(true),
        deploy(),
        place(BAKER, [5.0, 9.0]),
        card(4),
        move_to(BAKER, [5.0, 5.0]),
    ]);
    assert!(table.map().counters.iter().all(|it| it.unit != ABLE));
    let out = table.after([move_to(ABLE, [6.0, 5.0])]).counter(ABLE);
    assert_eq!((out.from, out.marked), (Some([5.0, 5.0]), false));
}

#[test]
fn objectives_and_surrounded_follow_the_map_and_a_players_word_holds_until_it_changes() {
    let holders = |table: &Table| table.view().objectives.iter().map(|it| it.holder).collect::<Vec<_>>();
    let mut table = table().after([place(ABLE, [2.0, 7.9])]);
    assert_eq!(holders(&table), [None, Some(BLUE)]);
    assert_eq!(holders(table.play([place(WHISKEY, [2.0, 4.5])])), [None, Some(BLUE)]);
    assert_eq!(
        holders(table.play([place(ABLE, [13.0, 6.0]), place(XRAY, [13.0, 4.5])])),
        [Some(BLUE), Some(RED)]
    );
    assert_eq!(
        holders(table.play([Command::Hold { objective: 1, side: None }, place(WHISKEY, [2.0, 5.0])]))[1],
        None
    );

    assert!(!table.play([place(YANKEE, [11.0, 7.0])]).unit(ABLE).surrounded);
    assert!(table.play([place(ZULU, [15.0, 7.0])]).unit(ABLE).surrounded);
    assert!(!table.after([place(ZULU, [15.0, 11.0])]).unit(ABLE).surrounded);
    let overruled = by_hand(Correction::Surrounded { unit: ABLE, surrounded: false });
    assert!(!table.play([overruled, place(ZULU, [15.0, 7.2])]).unit(ABLE).surrounded);
}

#[test]
fn the_map_says_who_is_under_a_shell_and_smoke_blinds_until_it_clears() {
    let call = |asset: u16, target: Value| {
        command(json!({ "type": "call", "unit": BAKER, "asset": asset, "target": target }))
    };
    let table = table().after([place(XRAY, [11.2, 4.5]), place(YANKEE, [11.2, 5.4])]);
    let landing = table.after([call(0, json!({ "unit": YANKEE }))]).map().landing.unwrap();
    assert_eq!((landing.at, landing.units, landing.buildings), ([11.2, 5.4], vec![XRAY, YANKEE], vec![MILL]));

    // It misses by a step, towards Blue's own edge.
    let mut smoked = table.after([call(1, json!({ "at": [6, 5.5] })), roll("3 3")]);
    assert_eq!(smoked.map().landing.unwrap().at, [6.0, 6.5]);
    smoked.play([command(json!({ "type": "under" }))]);
    assert_eq!(shot(&smoked, ABLE, WHISKEY)["measured"]["sight"], "blocked");
    assert_eq!(smoked.play([Command::EndTurn]).pass(1).map().smoke.len(), 1);
    assert_eq!(shot(smoked.pass(2), ABLE, WHISKEY)["measured"]["sight"], "clear");
}

#[test]
fn a_tapped_point_is_read_back_from_storage_as_it_was_played() {
    let at = [12.287, 0.9039999999999999];
    let call = command(json!({ "type": "call", "unit": BAKER, "asset": 0, "target": { "at": at } }));
    let pins = "rules.markers.pin = { name = 'Pin', test_to_act = true }";
    let pin = command(json!({ "type": "mark", "on": { "unit": BAKER }, "marker": 0, "by": 1 }));
    let pinned = Table::of(scenario(pins)).after([switch(true), deploy(), card(4), pin]);
    let waiting = pinned.after([move_to(BAKER, at)]);
    assert_eq!(waiting.roll_due().title, "Baker tests to act");
    for Table { events, .. } in [table().after([call]), waiting] {
        let stored = serde_json::to_string(&events).unwrap();
        assert!(serde_json::from_str::<Vec<Event>>(&stored).unwrap() == events);
    }
}

#[test]
fn counters_are_taken_from_the_photo_and_move_to_hexes_with_the_measure() {
    let layout = |change: Value| command(json!({ "type": "layout", "change": change }));
    let photo = layout(json!({ "type": "photo", "photo": "a", "width": "48 in", "depth": "32 in" }));
    let table = Table::new("").after([
        photo,
        layout(json!({ "type": "place", "unit": 0, "spot": [2500, 5000] })),
        switch(true),
    ]);
    assert_eq!((table.map().plan.width, table.counter(ABLE).at), (12, [3.0, 4.0]));
    let hexes = table.after([set(Setting::Measure { measure: adjutant_firefight::spec::Measure::Hexes })]);
    assert_eq!(hexes.counter(ABLE).at, [3.175, 4.0]);
}

#[test]
fn the_solo_opponent_deploys_and_moves_its_own_counters() {
    let solo =
        command(json!({ "type": "set", "setting": { "type": "solo", "side": 0, "temperament": "bold" } }));
    let mut table = Table::new("").after([switch(true), solo]);
    let before = table.map().counters;
    assert_eq!((before.len(), table.map().suggested.len()), (5, 4));
    let does = |does: Value| command(json!({ "type": "solo", "does": does }));
    table.play([deploy(), does(json!({ "type": "go" }))]);
    let moved = table.map().counters.into_iter().find(|it| it.from.is_some()).unwrap();
    let from = before[moved.unit.index()].at;
    assert!(
        !moved.dashed && moved.at[1] < from[1] && adjutant_engine::table::apart(from, moved.at) > 1.5,
        "{moved:?}"
    );
    assert!(!table.unit(moved.unit).cover && !table.log(Seat::Shared).contains("in cover."));
}

#[test]
fn the_rules_tell_of_the_terrain_only_while_the_map_is_on() {
    let text = |table: Table| table.asked(Seat::Shared, json!({ "type": "rules" })).to_string();
    assert!(text(table()).contains(r#"["Hedge","Clear; low","Within 2 in behind","Open","Open"]"#));
    assert!(!text(table().after([switch(false)])).contains("Hedge"));
}

#[test]
fn squads_that_enter_by_the_list_stand_clear_of_each_other() {
    let squads = [ABLE, BAKER, CHARLIE, DOG, EASY];
    let table = table().after(
        squads.map(|unit| by_hand(Correction::Inside { unit, shelter: Some(Shelter::Building(MILL)) })),
    );
    assert_eq!(
        squads.map(|it| table.counter(it).at),
        [[13.0, 6.0], [13.7, 6.0], [12.3, 6.0], [13.0, 6.7], [13.0, 5.3]]
    );
}

#[test]
fn a_ruin_or_a_building_that_is_taken_off_no_longer_blocks_sight() {
    let table = table().after([place(ABLE, [10.0, 6.0]), place(WHISKEY, [15.0, 6.0])]);
    assert_eq!(shot(&table, ABLE, WHISKEY)["measured"]["sight"], "blocked");
    for change in [Change::Protection { building: MILL, protection: 0 }, Change::Remove { building: MILL }] {
        assert_eq!(
            shot(&table.after([Command::Building { change }]), ABLE, WHISKEY)["measured"]["sight"],
            "clear"
        );
    }
}

#[test]
fn support_reaches_exactly_its_radius_and_scatters_by_the_clock() {
    let call = |asset: u16, at: Point| {
        command(json!({ "type": "call", "unit": BAKER, "asset": asset, "target": { "at": at } }))
    };
    let table = table().after([place(XRAY, [11.0, 5.0]), place(YANKEE, [11.0, 7.1])]);
    let landing = table.after([call(0, [11.0, 6.0])]).map().landing.unwrap();
    assert_eq!((landing.radius, landing.units, landing.buildings), (1.0, vec![XRAY], vec![MILL]));
    assert_eq!(table.after([call(1, [6.0, 5.5]), roll("3 1")]).map().landing.unwrap().at, [6.866, 5.0]);

    let smoked = table.after([call(1, [6.0, 6.5]), roll("6 1"), command(json!({ "type": "under" }))]);
    let sight = |x| {
        shot(&smoked.after([place(ABLE, [x, 9.0]), place(WHISKEY, [x, 4.0])]), ABLE, WHISKEY)["measured"]["sight"].take()
    };
    assert_eq!([4.9, 5.0, 7.0, 7.1].map(sight), ["clear", "blocked", "blocked", "clear"]);
}

#[test]
fn an_objective_is_held_from_two_steps_and_a_squad_surrounded_from_three() {
    let holder = |y| table().after([place(ABLE, [2.0, y])]).view().objectives[1].holder;
    assert_eq!([8.0, 8.1].map(holder), [Some(BLUE), None]);
    let between = table().after([place(ABLE, [6.0, 7.0])]);
    let is_surrounded = |at| between.after([place(XRAY, at)]).unit(ABLE).surrounded;
    assert_eq!(
        [[6.0, 10.0], [6.0, 10.1], [7.0, 9.0], [6.0, 7.0]].map(is_surrounded),
        [true, false, false, false]
    );
}

/// Able is a squad, Baker a truck and Charlie a helicopter. They are south of the terrain, and Whiskey is north.
fn motorised(changes: &str, terrain: Value) -> Table {
    let mut file = with_terrain(scenario(changes), terrain);
    file["sides"][0]["units"][1] = json!({ "name": "Baker", "vehicle": { "kind": "truck" } });
    file["sides"][0]["units"][2] = json!({ "name": "Charlie", "vehicle": { "kind": "helicopter" } });
    let south = [ABLE, BAKER, CHARLIE].map(|it| place(it, [7.0, 6.5]));
    Table::of(file).after([switch(true), deploy(), place(WHISKEY, [7.0, 4.0]), card(4)]).after(south)
}

#[test]
fn each_kind_of_unit_crosses_what_it_can_and_an_assault_goes_round() {
    for (kind, marked) in [("wall", [false, true, false]), ("water", [true, true, false])] {
        let table = motorised("", json!([piece(kind, [1.0, 5.2], [12.0, 0.4])]));
        assert_eq!(
            [ABLE, BAKER, CHARLIE].map(|it| table.after([move_to(it, [7.0, 4.8])]).counter(it).marked),
            marked
        );
        let assault = json!({ "type": "assault", "unit": ABLE, "target": WHISKEY });
        assert_eq!(table.asked(Seat::Shared, assault.clone())["reach"]["within"], !marked[0]);
        assert_eq!(
            table.after([move_to(ABLE, [7.0, 6.0])]).asked(Seat::Shared, assault)["reach"]["within"],
            false
        );
    }
}

#[test]
fn troops_anywhere_on_an_objective_hold_it_but_not_from_the_air_and_not_civilians() {
    let field = json!([{ "kind": "field", "at": [10, 3], "size": [6, 6], "objective": "Field" }]);
    let table =
        motorised("objectives = [{ name = 'Field', points = 1 }]\ncivilians = [{ name = 'Farmers' }]", field);
    let holder = |command| table.after([command]).view().objectives[0].holder;
    assert_eq!([ABLE, CHARLIE, UnitId(9)].map(|it| holder(place(it, [10.5, 3.5]))), [Some(BLUE), None, None]);
    assert_eq!(
        holder(on_map(json!({ "type": "move", "unit": CHARLIE, "to": [11, 4], "land": true }))),
        Some(BLUE)
    );
}

#[test]
fn an_escort_goes_to_its_charge_who_then_stays_where_it_is_left() {
    let table = motorised("rules = { prisoners.enabled = true, hand = [4] }", json!([]));
    let assault = command(json!({ "type": "assault", "unit": ABLE, "target": WHISKEY }));
    let mut taken = table.after([make(WHISKEY, Morale::Broken), assault]);
    assert_eq!((taken.counter(ABLE).at, taken.counter(ABLE).dashed), ([7.0, 4.9], false));
    let leave =
        command(json!({ "type": "people", "does": { "type": "leave", "unit": ABLE, "charge": WHISKEY } }));
    assert_eq!(taken.rounds(1).after([move_to(ABLE, [8.0, 6.0]), leave]).counter(WHISKEY).at, [8.0, 6.0]);
}

#[test]
fn a_lift_sets_its_helicopter_down_where_it_was_called() {
    let lift = "support.lift = { name = 'Lift', side = 'blue', kind = 'lift', helicopter = 'Charlie', radio = false, delay = 0 }";
    let call = command(json!({ "type": "call", "unit": ABLE, "asset": 0, "target": { "at": [3, 8] } }));
    assert_eq!(motorised(lift, json!([])).after([call]).counter(CHARLIE).at, [3.0, 8.0]);
}

#[test]
fn the_app_moves_its_own_squad_out_of_a_burnt_building_and_leaves_a_players_dashed() {
    let gutted = Command::Building { change: Change::Gutted { building: MILL, gutted: true } };
    let is_dashed = |temperament: Value| {
        let solo = command(
            json!({ "type": "set", "setting": { "type": "solo", "side": RED, "temperament": temperament } }),
        );
        table().after([solo, place(XRAY, [13.0, 6.0]), gutted.clone()]).counter(XRAY).dashed
    };
    assert_eq!([json!("bold"), Value::Null].map(is_dashed), [false, true]);
}

#[test]
fn one_side_can_deploy_at_a_time_and_the_log_says_so_once() {
    let table = Table::new("").after([switch(true), on_map(json!({ "type": "deploy", "side": RED }))]);
    assert_eq!(Vec::from_iter(table.map().counters.iter().map(|it| it.unit)), [WHISKEY, XRAY, YANKEE, ZULU]);
    assert_eq!(json!(table.events).to_string().matches("deployed").count(), 1);
}

#[test]
fn a_building_that_is_put_on_a_wood_gets_a_piece_of_its_own() {
    let site = on_map(json!({ "type": "site", "site": { "building": MILL }, "at": [2, 6] }));
    let map = table().after([site]).map();
    assert_eq!(
        (map.pieces[0].centre.map(f64::round), map.pieces[0].building, &*map.plan.terrain[0].label),
        ([2.0, 6.0], Some(MILL), "Mill")
    );
}

#[test]
fn on_hexes_a_range_is_a_count_of_them() {
    let table = Table::new(HEXES).after([switch(true), place(ABLE, [6.0, 9.0]), place(WHISKEY, [6.0, 6.0])]);
    let measured = shot(&table, ABLE, WHISKEY)["measured"].take();
    assert_eq!((&measured["steps"], &measured["distance"]), (&json!(3), &json!("3 hexes")));
}

#[test]
fn a_vehicle_is_never_put_indoors_and_a_squad_stays_in_a_building_that_is_not_on_the_map() {
    let mill = json!([{ "kind": "building", "at": [12, 5], "size": [2, 2], "building": "Mill" }]);
    let model = "buildings = [{ name = 'Mill', size = '8 x 8 in', material = 'stone' }]";
    let table = motorised(model, mill);
    assert_eq!(table.after([place(BAKER, [13.0, 6.0])]).unit(BAKER).inside, None);
    assert_eq!(table.after([move_to(ABLE, [12.5, 5.5])]).counter(ABLE).at, [12.5, 5.5]);

    let inside = by_hand(Correction::Inside { unit: ABLE, shelter: Some(Shelter::Building(MILL)) });
    assert_eq!(motorised(model, json!([])).after([inside, place(ABLE, [3.0, 3.0])]).place(ABLE), Some(MILL));
}

#[test]
fn a_move_is_too_long_unless_it_is_a_run() {
    let table = motorised("rules.movement.run = 2", json!([]));
    let is_marked = |run| {
        table
            .after([on_map(json!({ "type": "move", "unit": ABLE, "to": [10, 6.5], "run": run }))])
            .counter(ABLE)
            .marked
    };
    assert_eq!([false, true].map(is_marked), [true, false]);
}
