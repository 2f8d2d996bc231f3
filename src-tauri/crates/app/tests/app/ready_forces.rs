//! The forces that come with the app go wherever a roster does.

use crate::client::*;

fn names(units: &Value) -> Vec<Value> {
    units.as_array().unwrap().iter().map(|unit| unit["name"].clone()).collect()
}

fn against_a_squad(force: Value) -> Value {
    let squad = json!({ "squads": { "squads": 1, "figures": 5 } });
    let sides = json!([{ "name": "Ours", "force": force }, { "name": "Theirs", "force": squad }]);
    json!({ "type": "new_battle", "seed": "7", "source": { "quick": sides } })
}

#[test]
fn each_fights_as_the_same_roster_would_and_joins_a_scenario() {
    let mut client = Client::in_memory();
    let periods = client.ok(json!({ "type": "ready_forces" }))["periods"].take();
    assert_eq!(names(&periods), ["Second World War", "Vietnam", "Iraq"]);
    let blank = client.ok(json!({ "type": "draft_scenario" }))["draft"].take();
    for force in periods.as_array().unwrap().iter().flat_map(|period| period["forces"].as_array().unwrap()) {
        let copy = client.ok(json!({ "type": "write_roster", "name": "Copy", "draft": force["roster"] }));
        let [ready, own] = [json!({ "ready": force["id"] }), json!({ "roster": copy["summary"]["id"] })]
            .map(|force| client.ok(against_a_squad(force))["view"]["units"].take());
        assert_eq!(ready, own);

        let add = json!({ "ready": { "force": force["id"], "side": 1 } });
        let written = client.ok(json!({ "type": "write_scenario", "draft": blank, "add": add }));
        assert_eq!(names(&written["draft"]["sides"][1]["units"]), names(&force["roster"]["units"]));
    }
}

#[test]
fn an_unknown_one_is_named() {
    let message = Client::in_memory().fails(against_a_squad(json!({ "ready": "british-1945" })), "not_found");
    assert!(message.contains("british-1945") && message.contains("british-1944"), "{message}");
}
