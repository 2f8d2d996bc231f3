//! The rules of hiding, one by one.

use std::collections::BTreeSet;

use adjutant_engine::dice::DiceMode;
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::view::{Answer, Question};

use super::*;

fn blues_turn(changes: &str) -> Table {
    Table::of(against(RED_IN_HIDING, changes)).after([card(4)])
}

fn reds_turn(changes: &str) -> Table {
    blues_turn(changes).after([END, card(4)])
}

#[test]
fn blinds_follow_the_open_units_in_an_order_that_the_seed_shuffles() {
    let table = blues_turn("");
    let names: Vec<_> = table.view().units.into_iter().skip(3).map(|it| it.label).collect();
    assert_eq!(names, ["Picket", "Blind 2", "Blind 3", "Blind 4"]);
    let dealt = |seed| with_app_dice(against(RED_IN_HIDING, ""), seed).blind_of("Garrison").0;
    assert_eq!((0..20).map(dealt).collect::<BTreeSet<_>>(), [4, 5, 6].into());
}

#[test]
fn a_blind_cannot_be_attacked() {
    let (table, blind) = (blues_turn(""), UnitId(4));
    assert_eq!((table.options().targets, table.options().assault_targets), (vec![PICKET], vec![PICKET]));
    table.refuses(fire(ABLE, blind, 2), "hidden");
    table.refuses(sent(json!({ "type": "assault", "unit": ABLE, "target": blind })), "hidden");
    table.refuses(spot(ABLE, PICKET, 2, false), "not_hidden");
    table.refuses_seat(Seat::Side(BLUE), reveal(blind), "not_your_seat");
}

#[test]
fn spotting_is_a_die_against_the_range_in_place_of_firing() {
    let table = blues_turn("");
    let blind = table.blind_of("Garrison");
    let Ok(Answer::Spot(odds)) =
        table.game.ask(Seat::Shared, Question::Spot { unit: ABLE, blind, cover: Some(true) })
    else {
        panic!("no preview")
    };
    let needs: Vec<_> = odds.bands.iter().map(|it| it.need.as_str()).collect();
    assert_eq!(needs, ["no roll", "4+", "5+", "6+", "7+", "8+", "9+", "10+"]);
    table.refuses(spot(ABLE, blind, 9, true), "too_far_to_spot");

    let looking = table.after([spot(ABLE, blind, 4, true)]);
    let failed = looking.after([roll("5")]);
    assert!(failed.is_hidden(blind));
    failed.refuses(fire(ABLE, PICKET, 2), "already_fired");
    for result in [vec![roll("6")], vec![hits(1)], vec![Command::Modify { by: 1 }, roll("5")]] {
        let spotted = looking.after(result);
        spotted.logged("is spotted in Mill: Garrison, 3 figures.");
        assert!(spotted.options().targets.contains(&blind));
    }
    assert!(!table.after([spot(ABLE, blind, 1, true)]).is_hidden(blind));
}

#[test]
fn night_limits_spotting() {
    let table = blues_turn("rules.markers.night = { on_table = true, longest_range = 3 }");
    table.refuses(spot(ABLE, UnitId(4), 4, false), "unseen");
    table.after([spot(ABLE, UnitId(4), 3, false)]);
}

#[test]
fn a_revealed_dummy_is_taken_off_and_scores_nothing() {
    let dummy = blues_turn("").dummy();
    let table = blues_turn("").after([spot(ABLE, dummy, 1, false)]);
    assert!(table.to_do().last().unwrap().ends_with("A dummy: take it off."));
    assert_eq!((table.view().scores[0].total, table.view().sides[1].strength.out), (0, 0));
    table.refuses(spot(BAKER, dummy, 1, false), "dummy");
    table.refuses(by_hand(Correction::OnTable { unit: dummy, on_table: true }), "dummy");
}

#[test]
fn only_the_first_shot_from_a_hiding_that_its_owner_ends_is_better() {
    let table = reds_turn("");
    let garrison = table.blind_of("Garrison");
    let from_hiding = |table: Table| {
        table.roll_due().shot.unwrap().modifiers.iter().any(|it| it.label == "From hiding" && it.value == 1)
    };
    let shot = || fire(garrison, ABLE, 4);
    assert!(from_hiding(table.after([shot()])));
    assert!(from_hiding(table.after([reveal(garrison), shot()])));
    assert!(!from_hiding(table.after([reveal(garrison), END, card(4), END, card(4), shot()])));
    assert!(!from_hiding(blues_turn("").after([spot(ABLE, garrison, 1, false), END, card(4), shot()])));
}

#[test]
fn an_order_that_is_refused_reveals_nothing_and_says_why_only_to_the_owner() {
    let table = reds_turn("");
    let (garrison, dummy) = (table.blind_of("Garrison"), table.dummy());
    table.refuses_seat(Seat::Side(RED), fire(garrison, ABLE, 40), "cannot_hit");
    table.refuses_seat(Seat::Side(RED), fire(dummy, ABLE, 4), "dummy");
    table.refuses(fire(garrison, ABLE, 40), "hidden");
    table.refuses(fire(dummy, ABLE, 4), "hidden");
    assert_eq!(table.options().firers, [PICKET]);
    assert_eq!(table.game.view(Seat::Side(RED)).options.firers, [PICKET, garrison]);
}

#[test]
fn assaults_tasks_and_spotting_give_a_blind_away() {
    let mut file = against(RED_IN_HIDING, "");
    file["sides"][0]["dummies"] = json!(1);
    let table = Table::of(file).after([card(4), END, card(4)]);
    let unit = table.blind_of("Garrison");
    let orders = [
        sent(json!({ "type": "assault", "unit": unit, "target": ABLE })),
        sent(json!({ "type": "start_task", "unit": unit, "building": MILL, "task": "loopholing" })),
        spot(unit, UnitId(3), 5, false),
    ];
    assert!(orders.into_iter().all(|order| !table.after([order]).is_hidden(unit)));
    table.refuses_seat(Seat::Side(RED), spot(table.dummy(), UnitId(3), 1, false), "dummy");
}

#[test]
fn a_blind_on_watch_fires_from_hiding() {
    let table = reds_turn("rules.reaction.enabled = true");
    let garrison = table.blind_of("Garrison");
    let table = table.after([watch(garrison), watch(table.dummy()), END, card(4), moves(ABLE)]);
    assert_eq!(table.game.view(Seat::Side(RED)).options.reactors, [garrison]);
    table.after([fire(garrison, ABLE, 3)]).logged("Garrison fires from watch at Able");
}

#[test]
fn every_blind_moves_alike_and_a_vehicle_brings_its_riders() {
    let table = reds_turn("");
    let lorry = table.blind_of("Lorry");
    assert_eq!(table.game.view(Seat::Side(RED)).units[lorry.index()].allowance, "8 in");
    let table = table.after([moves(lorry), reveal(lorry)]);
    table.logged("Lorry, a truck, with Riders, 5 figures, aboard.");
    assert_eq!(table.unit(UnitId(7)).inside, Some(Shelter::Vehicle(lorry)));
    table.refuses(moves(lorry), "already_moved");
}

#[test]
fn whoever_tries_a_door_meets_the_garrison_and_spends_the_move() {
    let table = blues_turn("");
    assert_eq!(table.options().building_targets, [MILL]);
    let met = table.after([into_the_mill(ABLE)]);
    assert_eq!(met.unit(table.blind_of("Garrison")).inside, Some(Shelter::Building(MILL)));
    assert_eq!(met.unit(ABLE).inside, None);
    met.refuses(moves(ABLE), "already_moved");

    let swap = [moves(table.blind_of("Garrison")), into_the_mill(table.dummy())];
    let bluffed = reds_turn("").after(swap).after([END, card(4), into_the_mill(ABLE)]);
    bluffed.logged("is run into in Mill: a dummy.");
    assert_eq!(bluffed.unit(ABLE).inside, Some(Shelter::Building(MILL)));
    assert!(bluffed.is_hidden(table.blind_of("Garrison")));
}

#[test]
fn a_hit_on_its_building_a_fire_or_a_mine_flushes_a_blind_out() {
    let table = blues_turn("");
    let garrison = table.blind_of("Garrison");
    let shelled = table
        .after([sent(json!({ "type": "fire", "firer": GUNS, "target": { "building": MILL }, "range": 5 }))]);
    assert!(shelled.after([hits(0)]).is_hidden(garrison));
    assert!(!shelled.after([hits(1)]).is_hidden(garrison));
    let alight = Command::Building { change: Change::Burning { building: MILL, burning: true } };
    assert!(!table.after([alight]).is_hidden(garrison));

    let table =
        Table::of(with_only_card(against(RED_IN_HIDING, ""), "landmine")).after([card(4), END, card(4)]);
    let mined = |unit| table.after([moves(unit), special(BLUE, [unit])]);
    assert_eq!(mined(garrison).roll_due().title, "Hits on Garrison");
    assert_eq!(mined(table.dummy()).options().roll, None);
}

#[test]
fn hidden_units_count_towards_breaking_and_dummies_do_not() {
    let routed = blues_turn("").after([make(PICKET, Morale::Routed)]);
    let break_point = |seat| routed.game.view(seat).sides[1].strength.break_point;
    assert_eq!((break_point(Seat::Side(BLUE)), break_point(Seat::Side(RED))), (1, 2));
    assert_eq!(routed.after([END, card(4), END]).winners(), None);

    let bluff = Table::of(against("dummies = 5\nunits = [{ name = 'Picket', figures = [{}] }]", ""));
    assert_eq!(bluff.after([make(PICKET, Morale::Routed)]).pass(2).winners(), Some(vec![BLUE]));
}

#[test]
fn a_secret_reserve_comes_on_as_a_blind() {
    let event = "events = [{ name = 'Dust', when = 'round >= 2', effects = [{ arrive = ['Relief'] }] }]";
    let mut table = Table::of(against(RED_IN_HIDING, event));
    assert_eq!(table.game.view(Seat::Side(RED)).hidden.unwrap().reserves[0].text, "Relief, 2 figures");
    let bring_on = sent(json!({ "type": "bring_on", "side": RED, "reserve": 4 }));
    table.after([bring_on.clone()]).logged("Blind 5 enters the table.");
    table.pass(2).logged("Blind 5 enters the table.");
    assert_eq!(table.blind_of("Relief"), UnitId(7));
    table.refuses(bring_on, "unknown");
}

#[test]
fn a_card_reveals_a_blind_and_no_other_is_played_on_one() {
    let holding = |effect: &str| {
        let card = format!("cards.it = {{ targets.whose = 'enemy', effects = [{effect}] }}");
        Table::of(with_only_card(against(RED_IN_HIDING, &card), "it"))
    };
    let blind = UnitId(4);
    assert!(!holding("'reveal'").after([special(BLUE, [blind])]).is_hidden(blind));
    holding("'reveal'").refuses(special(BLUE, [PICKET]), "not_its_target");
    holding("{ hits = 'D6' }").refuses(special(BLUE, [blind]), "not_its_target");
}

#[test]
fn a_checkpoint_brings_back_what_was_revealed_and_hides_what_was_not() {
    let start = Table::open(set_up(against(RED_IN_HIDING, "")), DiceMode::App, 3);
    let later = start.after([reveal(start.blind_of("Lorry"))]);
    for (from, to) in [(&start, &later), (&later, &start)] {
        let mut game = from.game.clone();
        game.restore(serde_json::from_value(json!(to.game.state())).unwrap());
        assert!(game == to.game);
    }
}

#[test]
fn a_hidden_squad_in_an_open_vehicle_is_a_fault() {
    let red = "units = [{ name = 'Van', vehicle.kind = 'truck' }, { name = 'Men', hidden = true, inside = 'Van', figures = [{}] }]";
    let faults = Scenario::from_partial(against(red, ""), crate::GAMES).unwrap_err();
    assert!(format!("{faults:?}").contains("a hidden squad can ride only in a hidden vehicle"), "{faults:?}");
}

#[test]
fn a_side_can_read_its_list_before_the_battle_and_not_through_another_seat_after() {
    let (file, question) = (against(RED_IN_HIDING, ""), || Question::Hidden { side: RED });
    let Ok(Answer::Hidden { units }) = set_up(file.clone()).ask(Seat::Shared, question()) else {
        panic!("no list")
    };
    assert_eq!(
        [&units[0], &units[2], &units[3]],
        ["Garrison, 3 figures.", "Relief, 2 figures, in reserve.", "Dummies: 1."]
    );
    assert!(Table::of(file).game.ask(Seat::Side(BLUE), question()).is_err());
}

#[test]
fn shells_reveal_the_blinds_under_them_and_a_call_reveals_its_caller() {
    let support = |side| {
        format!(
            "support.guns = {{ name = 'Guns', side = '{side}', radio = false, scatter = false, delay = 0, heavy = false }}"
        )
    };
    let call = |unit: UnitId| {
        sent(json!({ "type": "call", "unit": unit, "asset": 0, "target": { "place": "there" } }))
    };
    let table = blues_turn(&support("blue")).after([call(ABLE)]);
    let (garrison, dummy) = (table.blind_of("Garrison"), table.dummy());
    let under = |units: Value, buildings: Value| {
        table.after([sent(json!({ "type": "under", "units": units, "buildings": buildings }))])
    };
    assert_eq!(under(json!([dummy]), json!([])).options().roll, None);
    assert_eq!(under(json!([]), json!([MILL])).after([roll("6")]).unit(garrison).label, "Garrison");
    assert!(!reds_turn(&support("red")).after([call(garrison)]).is_hidden(garrison));
}

#[test]
fn a_revealed_unit_keeps_its_blinds_marker_and_whatever_that_had_done() {
    let table = reds_turn("rules = { reaction.enabled = true, hidden.movement = 3 }");
    let (garrison, lorry, riders) = (table.blind_of("Garrison"), table.blind_of("Lorry"), UnitId(7));
    assert_eq!(
        (table.unit(lorry).allowance.as_str(), table.unit(lorry).quality_name.as_str()),
        ("12 in", "Hidden")
    );
    let shown = table.after([watch(garrison), reveal(garrison), reveal(lorry)]);
    for (unit, place) in shown.view().units.split_off(3).into_iter().zip(0..) {
        let colour = adjutant_engine::scenario::Colour::nth(place);
        assert_eq!((unit.side, unit.number, unit.colour), (RED, place as u32 + 1, colour));
    }
    assert!(shown.unit(garrison).watching && !shown.is_hidden(riders) && shown.unit(riders).on_table);

    let away = table.after([by_hand(Correction::OnTable { unit: lorry, on_table: false }), reveal(lorry)]);
    assert!(!away.unit(lorry).on_table && !away.unit(riders).on_table);
    let in_cover = table.after([Command::Move { unit: lorry, cover: Some(true), run: false }, reveal(lorry)]);
    assert!(in_cover.unit(lorry).cover);

    let twin = "units = [{ name = 'Able', hidden = true, figures = [{}] }]";
    let blind = UnitId(3);
    let table = Table::of(against(twin, "rules.activation.system = 'alternate'")).after([
        END,
        moves(blind),
        END,
        reveal(blind),
    ]);
    assert_eq!((table.unit(blind).spent, table.unit(blind).label.as_str()), (true, "Able (Red)"));
    assert!(table.game.has_blinds());
}

#[test]
fn open_units_close_up_so_that_no_id_number_or_colour_shows_a_gap() {
    let red = r#"units = [
      { name = "Snipers", hidden = true, figures = [{}] },
      { name = "Picket", figures = [{}], colour = "pink" },
      { name = "Lorry", vehicle = { kind = "truck" } },
      { name = "Riders", inside = "Lorry", figures = [{}] },
      { name = "Rearguard", figures = [{}] },
    ]"#;
    let units = Table::of(against(red, "")).view().units.split_off(3);
    assert_eq!(Vec::from_iter(units.iter().map(|it| it.number)), [1, 2, 3, 4, 5]);
    assert_eq!(
        (json!(units[0].colour), units[1].colour),
        (json!("pink"), adjutant_engine::scenario::Colour::nth(1))
    );
    assert_eq!(units[2].inside, Some(Shelter::Vehicle(units[1].id)));
}

#[test]
fn no_weapon_card_or_template_names_what_only_hidden_units_have() {
    let red = r#"units = [
      { name = "Relief", hidden = true, reserve = true, figures = [{ weapon = "laser" }] },
      { name = "Cavalry", reserve = true, figures = [{}] },
      { name = "Picket", figures = [{ weapon = "bow" }] },
    ]"#;
    let more = r#"
    rules.specials = "deck"
    weapons = { laser.name = "Laser", needle.name = "Needle", bow.name = "Longbow", sling.name = "Sling" }
    templates.a = { name = "Assassin", hidden = true, figures = [{ weapon = "needle" }] }
    templates.b = { name = "Shepherd", figures = [{ weapon = "sling" }] }
    cards.help.effects = [{ arrive = ["Relief", "Cavalry"] }]"#;
    let table = Table::of(against(red, more));
    let public =
        json!([table.ask(Question::Rules), table.ask(Question::Recruits), table.view().weapons]).to_string();
    assert!(
        ["Longbow", "Sling", "Shepherd", "A hidden unit", "Cavalry"].iter().all(|it| public.contains(it))
    );
    assert!(!["Laser", "Needle", "Assassin", "Relief"].iter().any(|it| public.contains(it)));

    let add = |weapon| {
        sent(
            json!({ "type": "add_unit", "side": BLUE, "unit": { "name": "New", "figures": [{ "weapon": weapon }] } }),
        )
    };
    table.after([add("bow")]).refuses(add("laser"), "bad_unit");
}

#[test]
fn the_rules_speak_of_hiding_only_in_a_battle_that_has_some() {
    let speaks = |table: &Table| json!(table.ask(Question::Rules)).to_string().contains(r#""id":"hidden""#);
    let (open, ghost) = (
        "units = [{ name = 'Picket', figures = [{}] }]",
        json!({ "name": "Ghost", "hidden": true, "figures": [{}] }),
    );
    let plain = Table::of(against(open, ""));
    assert!(!speaks(&plain) && !plain.game.has_blinds());
    let added = plain.after([sent(json!({ "type": "add_unit", "side": RED, "unit": ghost }))]);
    assert!(speaks(&added) && speaks(&added.after([reveal(UnitId(4))])));
    assert!(speaks(&Table::of(against(open, "templates.t = { name = 'T', hidden = true, figures = [{}] }"))));
    let bluff = Table::of(against(&format!("dummies = 1\n{open}"), ""));
    assert!(speaks(&bluff) && bluff.game.has_blinds());
}

#[test]
fn a_blind_is_put_indoors_by_hand_in_secret_and_has_nothing_else_to_correct() {
    let table = reds_turn("");
    let garrison = table.blind_of("Garrison");
    let put = |shelter| by_hand(Correction::Inside { unit: garrison, shelter });
    let outside = table.after([put(None)]);
    assert_eq!(outside.after([reveal(garrison)]).unit(garrison).inside, None);
    let inside = outside.after([put(Some(Shelter::Building(MILL)))]);
    assert_eq!(
        (inside.place(garrison), inside.after([reveal(garrison)]).place(garrison)),
        (None, Some(MILL))
    );
    table.refuses(make(garrison, Morale::Pinned), "hidden");
    assert!(outside.after([into_the_mill(garrison)]).unit(garrison).acted.moved);
}

#[test]
fn its_owner_sees_a_break_point_that_counts_hidden_units_and_those_that_have_left() {
    let table = reds_turn("rules.victory.break_percent = 100\nexits = [{ name = 'Road' }]");
    let left = table
        .after([sent(json!({ "type": "people", "does": { "type": "exit", "unit": PICKET, "exit": 0 } }))]);
    let strength = left.game.view(Seat::Side(RED)).sides[1].strength;
    assert_eq!((strength.standing, strength.break_point), (3, 4));
}

#[test]
fn a_squad_that_rides_in_a_hidden_vehicle_keeps_its_weapons_secret_and_one_beside_it_does_not() {
    let red = r#"units = [
      { name = "Lorry", hidden = true, vehicle = { kind = "truck" } },
      { name = "Riders", inside = "Lorry", figures = [{ weapon = "laser" }] },
      { name = "Picket", figures = [{ weapon = "bow" }] },
    ]"#;
    let table = Table::of(against(red, "weapons = { laser.name = 'Laser', bow.name = 'Longbow' }"));
    let weapons = json!(table.view().weapons).to_string();
    assert!(weapons.contains("Longbow") && !weapons.contains("Laser"));

    let shown = table.after([reveal(table.blind_of("Lorry"))]);
    assert_eq!([&table, &shown].map(|it| it.events.iter().any(Firefight::reveals)), [false, true]);
}

#[test]
fn its_owner_can_preview_a_blinds_shot_and_light_hits_on_an_empty_building_flush_a_garrison_out() {
    let table = reds_turn("");
    let garrison = table.blind_of("Garrison");
    let shot =
        serde_json::from_value::<Question>(json!({ "type": "shot", "firer": garrison, "target": ABLE }))
            .unwrap();
    assert_eq!(
        [Seat::Side(RED), Seat::Shared].map(|it| table.game.ask(it, shot.clone()).is_ok()),
        [true, false]
    );

    let shell = sent(json!({ "type": "fire", "firer": GUNS, "target": { "building": MILL }, "range": 1 }));
    let shelled = blues_turn("weapons.field_gun.heavy = false").after([shell]);
    assert_eq!([0, 1].map(|it| shelled.after([hits(it)]).is_hidden(garrison)), [true, false]);
}
