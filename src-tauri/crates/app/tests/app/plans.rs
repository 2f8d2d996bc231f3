//! Drawing a plan, a quick battle's map, and the map in a report.

use crate::client::*;
use crate::solo::scenario;

fn quick() -> Value {
    let side = |name| json!({ "name": name, "force": { "squads": { "squads": 2, "figures": 5 } } });
    json!({ "quick": [side("Blue"), side("Red")] })
}

fn about(question: Value, measure: &str) -> Value {
    let rules = json!({ "range": { "measure": measure } });
    json!({ "type": "ask_scenario", "source": quick(), "rules": rules, "question": question })
}

fn on_map(does: Value) -> Value {
    json!({ "type": "map", "does": does })
}

#[test]
fn a_survey_gives_the_hexes_the_ties_and_the_slips() {
    let plan = json!({ "width": 8, "depth": 6, "terrain": [
        { "kind": "building", "at": [1, 1], "size": [1, 1], "label": "Mill" },
        { "kind": "wood", "points": [[3, 3], [5, 5], [5, 3], [3, 5]], "label": "Copse", "objective": "trees" },
    ] });
    let more = json!([
        { "name": "The mill", "size": "8 x 4 in" }, { "name": "Barn", "size": "4 x 4 in" },
        { "id": "trees", "name": "The wood" },
    ]);
    let (mut client, question) =
        (Client::in_memory(), json!({ "type": "survey", "plan": plan, "more": more }));
    let survey = client.ok(about(question.clone(), "inches"))["answer"].take();
    let of_sites = |key: &str| json!([0, 1, 2].map(|it| &survey["sites"][it][key]));
    assert_eq!(of_sites("piece"), json!([0, null, 1]));
    assert_eq!(of_sites("key"), json!(["The mill", "Barn", "trees"]));
    assert!(survey["sites"][0]["size"][0].as_f64().is_some_and(|it| (it - 2.0).abs() < 0.01));
    assert_eq!(survey["slips"], json!([[1, "The outline of the wood “Copse” crosses itself"]]));
    assert_eq!(survey["hexes"], json!([]));
    let on_hexes = client.ok(about(question, "hexes"))["answer"].take();
    assert!(on_hexes["hexes"].as_array().unwrap().contains(&on_hexes["filled"][0][0]));
}

#[test]
fn a_quick_battles_map_is_sound_and_fair_and_has_its_buildings() {
    let (mut client, more) = (Client::in_memory(), json!([{ "name": "Inn", "size": "6 x 4 in" }]));
    let mut plans = Vec::new();
    for seed in 0..20 {
        let question = json!({ "type": "countryside", "seed": seed, "more": more });
        let plan = client.ok(about(question, "inches"))["answer"]["plan"].take();
        let survey = client.ok(about(json!({ "type": "survey", "plan": plan, "more": more }), "inches"));
        assert_eq!(survey["answer"]["slips"], json!([]), "{seed}");
        assert!(survey["answer"]["sites"][0]["piece"].is_number(), "{seed}");
        let terrain = plan["terrain"].as_array().unwrap();
        let points = terrain.iter().flat_map(|piece| {
            let tenths = |it: &Value| (it.as_f64().unwrap() * 10.0).round() as i32;
            let points = piece["points"].as_array().into_iter().flatten();
            points.map(move |it| (&piece["kind"], tenths(&it[0]), tenths(&it[1])))
        });
        let points: Vec<_> = points.collect();
        assert!(points.iter().all(|&(kind, x, y)| points.contains(&(kind, 180 - x, 120 - y))), "{seed}");
        assert!(terrain.len() >= 10 && !plans.contains(&plan), "{seed}");
        plans.push(plan);
    }
    let settings = json!({ "map": true, "plan": plans[0] });
    let battle = client.ok(json!({ "type": "new_battle", "source": quick(), "settings": settings }));
    assert_eq!(battle["view"]["map"]["plan"]["terrain"][0], plans[0]["terrain"][0]);
}

#[test]
fn a_report_follows_the_map_and_its_page_has_a_picture_of_each_round() {
    let table = "table = { width = 12, depth = 8, terrain = [{ kind = 'wood', at = [8, 2], size = [2, 2], label = '<Copse>' }] }";
    let mut client = Client::with_real_dice(&scenario("", "", table));
    client.act(on_map(json!({ "type": "switch", "on": true })));
    for (unit, at) in [[2, 7], [5, 7], [2, 2]].into_iter().enumerate() {
        client.act(on_map(json!({ "type": "place", "unit": unit, "at": at })));
    }
    client.act(card(1));
    client.act(json!({ "type": "fire", "firer": 0, "target": 2, "range": 5 }));
    client.roll(json!({ "hits": 0 }));
    client.act(on_map(json!({ "type": "move", "unit": 0, "to": [3, 7] })));
    for command in [json!({ "type": "end_turn" }), card(1), json!({ "type": "end_turn" }), card(2)] {
        client.act(command);
    }
    let report = client.call("report")["report"].take();
    let changes: Vec<_> =
        report["chapters"][0]["passages"].as_array().unwrap().iter().map(|it| &it["map"]).collect();
    assert_eq!(changes.iter().filter(|it| it["scenery"].is_object()).count(), 1);
    let trails = changes.iter().flat_map(|it| it["trails"].as_array().into_iter().flatten());
    assert_eq!(
        json!(trails.map(|it| [&it["from"], &it["to"], &it["shot"]]).collect::<Vec<_>>()),
        json!([[[2.0, 7.0], [2.0, 2.0], true], [[2.0, 7.0], [3.0, 7.0], false]])
    );
    let page = client.call_with("export_report", json!({ "format": "html" }))["text"].take();
    let pictures: Vec<_> = page.as_str().unwrap().split("The map after Round").skip(1).collect();
    assert_eq!(pictures.len(), 2);
    assert!(pictures.iter().all(|it| it.contains("translate(300 700)") && it.contains("&lt;Copse&gt;")));
}

#[test]
fn a_report_with_the_map_is_the_same_whatever_is_under_a_blind() {
    let told = |red: &str| {
        let text = scenario(", hidden = true", "", "").replace("figures = [{ count = 8 }]", red);
        let mut client = Client::with_real_dice(&text);
        client.act(on_map(json!({ "type": "switch", "on": true })));
        client.act(on_map(json!({ "type": "deploy" })));
        client.act(card(1));
        let page = client.call_with("export_report", json!({ "format": "html" }))["text"].take();
        assert!(page.as_str().unwrap().contains("rx=\"36\""));
        (client.call("report"), page)
    };
    assert_eq!(told("figures = [{ count = 8 }]"), told("vehicle = { kind = 'tank' }"));
}
