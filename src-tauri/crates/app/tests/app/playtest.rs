//! Playtest: bot games of a draft, in batches, beside the standard rules.

use adjutant_firefight::playtest::Estimate;

use crate::client::*;

/// Blue has three times the men.
fn lopsided(rules: Value) -> Value {
    let side = |id: &str, count: u32| json!({ "id": id, "name": id, "units": vec![json!({ "name": "Squad", "figures": [{ "count": count }] }); 2] });
    json!({ "game": "firefight", "name": "Test", "rules": rules, "sides": [side("Blue", 12), side("Red", 4)] })
}

fn batch(mut request: Value, games: u32) -> Value {
    (request["type"], request["games"]) = (json!("playtest"), json!(games));
    request
}

#[test]
fn the_intervals_are_the_textbook_ones() {
    let close = |it: Estimate, low: f64, high: f64| {
        assert!((it.low - low).abs().max((it.high - high).abs()) < 1e-4, "{it:?}")
    };
    close(Estimate::share(100, 200), 0.4314, 0.5686);
    close(Estimate::share(0, 10), 0.0, 0.2775);
    close(Estimate::mean(&[2, 4, 4, 4, 5, 5, 7, 9].map(f64::from)), 3.5184, 6.4816);
    assert_eq!([80, 85, 115, 120].map(|wins| Estimate::share(wins, 200).against(0.5) as i8), [-1, 0, 0, 1]);
}

#[test]
fn the_games_do_not_depend_on_how_they_are_batched() {
    let mut client = Client::in_memory();
    let draft = lopsided(json!({ "damage": { "check": false } }));
    let whole = client.ok(batch(json!({ "draft": draft }), 5));
    let first = client.ok(batch(json!({ "draft": draft }), 2));
    assert_eq!(client.ok(batch(json!({ "draft": draft, "played": first["played"] }), 3)), whole);
    assert_eq!((&whole["summary"]["games"], whole["played"][1].as_array().unwrap().len()), (&json!(5), 5));
    assert_eq!(whole["summary"]["findings"], json!(["Too few games to tell anything yet."]));

    let standard = client.ok(batch(json!({ "draft": lopsided(json!({})) }), 5));
    assert_eq!(standard["played"], json!([whole["played"][1]]), "the standard rules are played only once");
    assert_ne!(client.ok(batch(json!({ "draft": draft, "seed": "1" }), 5))["played"], whole["played"]);
}

#[test]
fn it_finds_the_stronger_side_and_what_a_rule_changes() {
    let harmless = json!({ "name": "Blanks", "rules": { "damage": { "die": 20, "dead_up_to": 1, "wounded_up_to": 1 } } });
    let request = batch(json!({ "draft": lopsided(json!({})), "rule_set": harmless }), 40);
    let reply = Client::in_memory().ok(request);
    let (summary, findings) = (&reply["summary"], reply["summary"]["findings"].to_string());
    for finding in ["Blue has the better of it", "Games are longer", "Blue loses fewer figures"] {
        assert!(findings.contains(finding), "{findings}");
    }
    for table in 0..2 {
        let shares = summary["wins"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["estimates"][table]["value"].as_f64().unwrap());
        assert!((shares.sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn each_bundled_firefight_is_compared_under_each_bundled_rule_set_copied_in() {
    let mut client = Client::in_memory();
    let firefights = adjutant_app::scenarios::list().into_iter().filter(|it| it.game == "firefight");
    for (scenario, rule_set) in firefights.zip(adjutant_app::rule_sets::list().into_iter().cycle()) {
        let draft =
            client.ok(json!({ "type": "draft_scenario", "source": { "scenario": scenario.id } }))["draft"]
                .take();
        let add = json!({ "rule_set": rule_set.id });
        let draft =
            client.ok(json!({ "type": "add_to_scenario", "draft": draft, "add": add }))["draft"].take();
        let reply = client.ok(batch(json!({ "draft": draft }), 1));
        assert_eq!(reply["summary"]["tables"], json!(["Yours", "Standard"]), "{}", scenario.id);
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    let mut client = Client::in_memory();
    let [blank, ogre] =
        ["firefight", "ogre"].map(|game| client.ok(json!({ "type": "draft_scenario", "game": game })));
    let why = client.fails(batch(json!({ "draft": blank["draft"] }), 1), "refused");
    assert!(why.contains(blank["faults"][0].as_str().unwrap()), "{why}");
    assert!(client.fails(batch(json!({ "draft": ogre["draft"] }), 1), "refused").contains("only firefights"));
    let no_hand = json!({ "rule_set": { "name": "None", "rules": { "hand": [] } } });
    assert!(client.fails(batch(no_hand, 1), "refused").starts_with("The rule set cannot be played yet."));

    let mut huge = lopsided(json!({}));
    huge["sides"][0]["units"] = vec![huge["sides"][0]["units"][0].clone(); 99].into();
    assert!(client.fails(batch(json!({ "draft": huge }), 1), "refused").contains("has 101"));
    for games in [0, 201] {
        client.fails(batch(json!({}), games), "bad_request");
    }
    client.fails(batch(json!({ "played": [[], []] }), 1), "bad_request");
}
