//! The bundled missions do what their briefings say.

use crate::client::*;

#[test]
fn no_gunmen_gather_in_a_cleared_building_and_the_rescue_wins_market_day() {
    let mut client = Client::in_memory();
    let start = json!({ "type": "new_battle", "source": { "scenario": "market-day" }, "seed": "7", "rules": { "specials": "off" } });
    let mut started = client.ok(start);
    client.battle = started["id"].take();
    let stranded = started["view"]["units"].as_array().unwrap().iter().find(|it| it["name"] == "Aid workers");
    let stranded = &stranded.unwrap()["id"];
    let enter =
        |unit, building| json!({ "type": "enter", "unit": unit, "shelter": { "building": building } });
    let people = |does: Value| json!({ "type": "people", "does": does });
    let exit = |unit| people(json!({ "type": "exit", "unit": unit, "exit": 1 }));
    let rounds = [
        ((2, 2), vec![enter(0, 1), enter(1, 2)]),
        ((1, 2), vec![people(json!({ "type": "escort", "unit": 0, "charge": stranded }))]),
        ((2, 1), vec![]),
        ((2, 3), vec![]),
        ((1, 1), vec![]),
        ((2, 2), vec![exit(0), exit(1)]),
    ];
    for ((ours, theirs), orders) in rounds {
        for (card, orders) in [(ours, orders), (theirs, vec![])] {
            client.act(json!({ "type": "play_card", "card": card }));
            orders.into_iter().for_each(|order| drop(client.act(order)));
            client.act(json!({ "type": "end_turn" }));
        }
    }
    let log = json!(client.log(&json!({ "side": 0 }))).to_string();
    let [came, stayed_away] = ["appears at", "Nobody comes"].map(|it| log.matches(it).count());
    assert!(came + stayed_away == 6 && stayed_away > 0, "{came} and {stayed_away}");
    assert!(!log.contains("appears at the tea house") && !log.contains("appears at the cinema"));
    assert!(log.contains("Victory for Patrol"));
}
