//! Ground, cards, vehicles and watch.

use super::*;

const TANK: &str = "vehicle = { kind = 'tank', weapons = ['tank_gun', 'lmg'] }";
const UNARMED: &str = "vehicle = { kind = 'truck' }";

#[test]
fn an_order_has_an_arrow_a_place_and_a_reason_and_good_ground_is_kept() {
    let wood = json!([{ "kind": "wood", "at": [6, 8], "size": [1.5, 2], "label": "Copse" }]);
    let mut table = situation(
        "",
        wood,
        &[("Able", RIFLES, [9.0, 9.0])],
        &[("Xray", RIFLES, [8.0, 1.0]), ("Zulu", RIFLES, [6.0, 1.0])],
    );
    let order = table.orders(1).remove(0);
    assert!(order.deed.starts_with("Able fires at ") && order.deed.contains(", then moves "), "{order:?}");
    assert!(
        order.place.as_ref().unwrap().ends_with("the Copse") && order.reason.starts_with("Taking cover from"),
        "{order:?}"
    );
    assert_eq!([order.path[0], *order.path.last().unwrap()], [[9.0, 9.0], table.counter(FIRST).at]);
    assert!(table.unit(FIRST).cover && order.aim.is_some());
    assert!(table.orders(3).iter().all(|it| it.path.is_empty()));
}

#[test]
fn a_place_that_has_a_hedge_for_cover_is_never_called_open_ground() {
    let mut in_cover = 0;
    for tenths in 0..12 {
        let hedge = json!([piece("hedge", [5.0, 7.0], [8.0, 0.2])]);
        let start = [9.0, 9.0 + f64::from(tenths) / 10.0];
        let mut table = situation("", hedge, &[("Able", RIFLES, start)], &[("Xray", RIFLES, [9.0, 1.0])]);
        let order = table.orders(1).remove(0);
        if table.unit(FIRST).cover {
            in_cover += 1;
            assert!(order.place.as_ref().is_some_and(|it| it.starts_with("the hedge")), "{order:?}");
        }
    }
    assert!(in_cover > 0);
}

#[test]
fn a_squad_that_cannot_hit_back_gets_out_of_sight() {
    let wood = json!([piece("wood", [8.5, 6.0], [3.0, 1.0])]);
    let guns = "figures = [{ count = 3, weapon = 'hmg' }]";
    let muskets = "figures = [{ count = 6, weapon = 'musket' }]";
    let mut table = situation("", wood, &[("Able", muskets, [8.0, 9.0])], &[("Guns", guns, [8.0, 1.0])]);
    table.orders_it(1, "Out of sight of Guns.");
}

#[test]
fn it_saves_the_four_until_four_can_fire() {
    let first_card = |range: f64| {
        let blue: Vec<Placed> =
            ["A", "B", "C", "D"].into_iter().zip(1..).map(|(it, x)| (it, RIFLES, [x.into(), 11.5])).collect();
        let red: Vec<Placed> = ["W", "X", "Y", "Z"]
            .into_iter()
            .zip(1..)
            .map(|(it, x)| (it, RIFLES, [f64::from(x) + range, 6.5]))
            .collect();
        let table = situation("", json!([]), &blue, &red).after([go()]);
        table.activations()
    };
    assert_eq!((first_card(13.5), first_card(0.0)), (1, 4));
}

#[test]
fn tank_hunters_fire_at_the_tank_and_riflemen_do_not() {
    let hunters = "figures = [{ count = 2, weapon = 'rocket' }, { count = 2 }]";
    let blue = [("Hunters", hunters, [8.0, 9.0]), ("Able", RIFLES, [10.0, 9.0])];
    let orders = situation("", json!([]), &blue, &[("Tank", TANK, [9.0, 6.5])]).orders(1);
    assert!(orders.iter().any(|it| it.deed.starts_with("Hunters fire at Tank")), "{orders:?}");
    assert!(orders.iter().all(|it| !it.deed.starts_with("Able fires")), "{orders:?}");
}

#[test]
fn a_squad_rides_to_a_far_objective_and_gets_out() {
    let far = json!([{ "kind": "wood", "at": [15, 9], "size": [2, 2], "objective": "Hill 9" }]);
    let blue = [("Able", RIFLES, [0.5, 11.0]), ("Lorry", UNARMED, [0.5, 10.0])];
    let mut table = situation(
        "objectives = [{ name = 'Hill 9', points = 20 }]",
        far,
        &blue,
        &[("Cart", UNARMED, [1.0, 0.0])],
    );
    table.orders_it(1, "Able boards Lorry.");
    table.orders_it(5, "Able gets out");
    table.orders(1);
    assert_eq!(table.game.state().holders, [Some(BLUE)]);
}

#[test]
fn a_watcher_fires_at_whoever_walks_into_sight_and_nothing_is_asked() {
    let terrain = json!([piece("wood", [8.0, 4.0], [2.0, 1.0]), piece("rubble", [8.0, 8.0], [2.0, 2.0])]);
    let rules = "rules.reaction.enabled = true\nrules.hand = [1]";
    let mut table =
        situation(rules, terrain, &[("Able", RIFLES, [9.0, 9.0])], &[("Xray", RIFLES, [9.0, 3.5])]);
    table.play([go()]).logged("on watch");
    table.play([go(), card(1), move_to(UnitId(1), [9.0, 5.4])]).logged("from watch");
    assert!(table.view().solo_watch.is_none());
}

#[test]
fn units_keep_their_goals_when_an_objective_changes_hands() {
    let spot =
        |name: &str, x| json!({ "kind": "objective", "at": [x, 1], "size": [1, 1], "objective": name });
    let objectives = "objectives = [{ name = 'West', points = 10 }, { name = 'East', points = 10 }]";
    let blue = [("Able", RIFLES, [2.0, 11.5]), ("Baker", RIFLES, [15.0, 11.5])];
    let mut table = situation(
        objectives,
        json!([spot("West", 2), spot("East", 15)]),
        &blue,
        &[("Cart", UNARMED, [9.0, 0.0])],
    );
    table.orders(1);
    let plan = table.game.state().solo.jobs.clone();
    assert_ne!(plan[&FIRST].goal, plan[&UnitId(1)].goal);
    table.play([Command::Hold { objective: 0, side: Some(RED) }]).orders(1);
    table.play([Command::Hold { objective: 1, side: Some(RED) }]).orders(1);
    assert_eq!(table.game.state().solo.jobs, plan);
}

#[test]
fn go_alone_finishes_a_battle_whose_counters_were_never_placed_or_are_dashed() {
    for (rules, is_deployed) in
        [("", false), ("", true), (HEXES, true), ("rules.activation.system = 'bag'", false)]
    {
        let terrain = json!([piece("wood", [7.0, 5.0], [3.0, 2.0]), piece("water", [0.0, 7.5], [12.0, 1.0])]);
        let mut table = Table::open(set_up(with_terrain(scenario(rules), terrain)), DiceMode::App, 5);
        table.play([
            switch(true),
            set(Setting::Solo { side: RED, temperament: serde_json::from_str("\"bold\"").unwrap() }),
        ]);
        if is_deployed {
            table.play([
                deploy(),
                card(4),
                moves(ABLE),
                moves(BAKER),
                moves(CHARLIE),
                moves(DOG),
                Command::EndTurn,
            ]);
        }
        let orders = table.orders(99);
        assert!(table.winners().is_some(), "{rules}");
        assert!(
            orders.iter().any(|it| it.reason.ends_with("is taken to be where the map last had it.")),
            "{rules}"
        );
    }
}

#[test]
fn a_battle_that_is_opened_again_gets_the_same_orders() {
    let terrain = json!([piece("wood", [7.0, 5.0], [3.0, 2.0]), piece("hedge", [2.0, 7.5], [4.0, 0.2])]);
    let mut table = Table::open(set_up(with_terrain(scenario(""), terrain)), DiceMode::App, 5);
    let solo = |side| set(Setting::Solo { side, temperament: serde_json::from_str("\"steady\"").unwrap() });
    table.play([switch(true), solo(BLUE), solo(RED)]);
    while table.game.state().outcome.is_none() {
        let mut opened = table.clone();
        opened.game.restore(serde_json::from_value(json!(table.game.state())).unwrap());
        assert_eq!(opened.play([go()]).events.len(), table.play([go()]).events.len());
        assert_eq!(opened.game.state(), table.game.state());
    }
}

#[test]
fn a_stored_order_can_only_be_for_its_own_unit() {
    let order = |then: Value| {
        let event =
            json!({ "solo": { "ordered": { "unit": 0, "text": "", "course": null, "then": [then] } } });
        Table::new("").game.vet(&serde_json::from_value(event).unwrap())
    };
    assert!(order(json!(moves(ABLE))).is_ok());
    assert!(order(json!(moves(XRAY))).is_err() && order(json!(go())).is_err());
}
