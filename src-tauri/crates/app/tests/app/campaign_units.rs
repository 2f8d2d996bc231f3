//! A campaign knows its own units.

use base64::prelude::*;

use crate::client::*;

fn roster(client: &mut Client, id: Option<&Value>, name: &str, units: &[&str]) -> Value {
    let units: Vec<Value> =
        units.iter().map(|name| json!({ "name": name, "figures": [{ "count": 8 }] })).collect();
    let write = json!({ "type": "write_roster", "roster": id, "name": name, "draft": { "units": units } });
    client.ok(write)["summary"]["id"].take()
}

fn found(client: &mut Client, roster: &Value) -> Value {
    client.ok(json!({ "type": "start_campaign", "roster": roster }))["id"].take()
}

fn squads() -> Value {
    json!({ "squads": { "squads": 1, "figures": 5 } })
}

/// With no replacements. That unit loses as many dead, and the second side concedes.
fn fight(client: &mut Client, source: Value, (unit, dead): (u32, usize)) {
    let rules = json!({ "campaign": { "replacements": 0 } });
    client.battle = client.ok(json!({ "type": "new_battle", "source": source, "rules": rules }))["id"].take();
    (0..dead).for_each(|_| drop(client.act(json!({ "type": "casualty", "unit": unit, "dead": true }))));
    client.act(json!({ "type": "concede", "side": 1 }));
}

fn quick(first: Value, second: Value) -> Value {
    json!({ "quick": [{ "name": "Blue", "force": first }, { "name": "Red", "force": second }] })
}

fn count(client: &mut Client, campaign: &Value) -> Value {
    client.call_with("count_battle", json!({ "campaign": campaign }))["campaign"].take()
}

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[key].clone()).collect()
}

/// Each campaign's side, and whether that is certain, in the order of their ids.
fn sides(client: &mut Client) -> Value {
    let mut campaigns = client.call("campaigns")["campaigns"].as_array().unwrap().clone();
    campaigns.sort_by_key(|it| it["id"].as_i64());
    campaigns.iter().map(|it| json!([it["side"], it["certain"]])).collect()
}

fn restore(client: &mut Client, base64: &Value) {
    client.ok(json!({ "type": "restore", "file": { "base64": base64 } }));
}

#[test]
fn campaigns_from_the_same_templates_each_get_their_own_result_and_dead() {
    for kind in ["campaign", "roster"] {
        let mut client = Client::in_memory();
        let rosters = ["A", "B", "C"].map(|name| roster(&mut client, None, name, &["Rifle Squad", "HQ"]));
        let campaigns = rosters.each_ref().map(|roster| found(&mut client, roster));
        let ids = if kind == "roster" { &rosters } else { &campaigns };
        fight(&mut client, quick(json!({ kind: ids[0] }), json!({ kind: ids[1] })), (0, 3));
        assert_eq!(sides(&mut client), json!([[0, true], [1, true], [null, false]]));
        let [first, second] = [0, 1].map(|it| count(&mut client, &campaigns[it]));
        assert_eq!(
            json!([first["battles"][0]["won"], first["units"][0]["state"]]),
            json!([true, "5 fit, 3 short"])
        );
        assert_eq!(
            json!([second["battles"][0]["won"], second["units"][0]["state"]]),
            json!([false, "8 fit"])
        );
        client.fails(client.about("count_battle", json!({ "campaign": campaigns[2] })), "refused");
    }
}

#[test]
fn a_roster_that_is_copied_into_a_scenario_is_known_there() {
    let mut client = Client::in_memory();
    let rosters = ["A", "B"].map(|name| roster(&mut client, None, name, &["Rifle Squad"]));
    let mut scenario = client.ok(json!({ "type": "draft_scenario" }));
    for (side, roster) in rosters.iter().enumerate() {
        found(&mut client, roster);
        let add = json!({ "roster": { "roster": roster, "side": 1 - side } });
        scenario = client
            .ok(json!({ "type": "write_scenario", "scenario": scenario["id"], "draft": scenario["draft"], "add": add }));
    }
    fight(&mut client, json!({ "own": scenario["id"] }), (0, 0));
    assert_eq!(sides(&mut client), json!([[1, true], [0, true]]));
}

#[test]
fn twins_keep_their_own_losses() {
    let mut client = Client::in_memory();
    let file = json!({ "text": "unit,figures\nRifle Section,8\nRifle Section,8\nHeadquarters,3\n" });
    let roster = client.ok(json!({ "type": "import_roster", "file": file }))["summary"]["id"].take();
    let campaign = found(&mut client, &roster);
    fight(&mut client, quick(json!({ "roster": roster }), json!({ "roster": roster })), (1, 2));
    // Either side could be it.
    assert_eq!(sides(&mut client), json!([[0, false]]));
    let units =
        client.call_with("count_battle", json!({ "campaign": campaign, "side": 0 }))["campaign"]["units"]
            .take();
    assert_eq!(each(&units, "state"), json!(["8 fit", "6 fit, 2 short", "3 fit"]));
    assert_eq!(each(&units, "record_battles"), json!([[0], [0], [0]]));
}

#[test]
fn a_battle_that_does_not_say_shows_its_guess_and_takes_another() {
    let mut client = Client::in_memory();
    let roster = roster(&mut client, None, "Platoon", &["Able", "Baker", "Zulu"]);
    let campaign = found(&mut client, &roster);
    fight(&mut client, json!({ "file": { "text": SKIRMISH } }), (2, 2));
    let matching = client.call_with("match_battle", json!({ "campaign": campaign }));
    assert_eq!(json!([matching["side"], matching["certain"]]), json!([0, false]));
    assert_eq!(each(&matching["sides"][0]["units"], "place"), json!([0, 1]));
    assert_eq!(
        matching["sides"][1]["units"][0],
        json!({ "name": "Yankee", "losses": "2 dead", "place": null })
    );

    let count = |places: Value| json!({ "campaign": campaign, "side": 1, "places": places });
    for (places, why) in [
        (json!([1, 1]), "Baker is matched with two"),
        (json!([1]), "has 2 units"),
        (json!([1, 3]), "no unit 3"),
        (json!([null, null]), "none of this campaign’s units"),
    ] {
        assert!(client.fails(client.about("count_battle", count(places)), "refused").contains(why), "{why}");
    }
    let counted = client.call_with("count_battle", count(json!([1, null])))["campaign"].take();
    assert_eq!(each(&counted["units"], "state"), json!(["8 fit", "6 fit, 2 short", "8 fit"]));
    assert_eq!(each(&counted["units"], "record_battles"), json!([[], [0], []]));
}

#[test]
fn a_roster_that_was_edited_since_is_only_a_guess_and_its_twins_go_in_order() {
    let mut client = Client::in_memory();
    let id = roster(&mut client, None, "Platoon", &["Rifles", "Rifles", "HQ"]);
    let campaign = found(&mut client, &id);
    roster(&mut client, Some(&id), "Platoon", &["HQ", "Rifles", "Rifles"]);
    fight(&mut client, quick(json!({ "roster": id }), squads()), (2, 1));
    assert_eq!(sides(&mut client), json!([[0, false]]));
    assert_eq!(
        each(&count(&mut client, &campaign)["units"], "state"),
        json!(["8 fit", "7 fit, 1 short", "8 fit"])
    );
}

#[test]
fn a_unit_that_ends_off_the_table_keeps_its_casualties_and_its_record() {
    let mut client = Client::in_memory();
    let roster = roster(&mut client, None, "Platoon", &["Hurt", "Marched", "Absent", "Present"]);
    let campaign = found(&mut client, &roster);
    fight(&mut client, quick(json!({ "campaign": campaign }), squads()), (0, 3));
    client.call("undo");
    client.act(card(1));
    client.act(json!({ "type": "move", "unit": 1 }));
    (0..3).for_each(|unit| {
        drop(client.act(by_hand(json!({ "type": "on_table", "unit": unit, "on_table": false }))))
    });
    let view = client.act(json!({ "type": "concede", "side": 1 }))["view"].take();
    assert_eq!(
        json!([view["scores"][1]["total"], view["sides"][0]["strength"]["figures_lost"]]),
        json!([3, 3])
    );
    assert_eq!(client.call("report")["report"]["tables"][1]["rows"][0][4], "Off the table, 5 of 8 fit");
    let units = count(&mut client, &campaign)["units"].take();
    assert_eq!(each(&units, "state"), json!(["5 fit, 3 short", "8 fit", "8 fit", "8 fit"]));
    assert_eq!(each(&units, "record_battles"), json!([[0], [0], [], [0]]));
}

#[test]
fn with_nobody_fit_it_rests_and_fights_again() {
    let mut client = Client::in_memory();
    let roster = roster(&mut client, None, "Platoon", &["Able"]);
    let campaign = found(&mut client, &roster);
    let rest = json!({ "type": "rest_campaign", "campaign": campaign });
    assert!(client.fails(rest.clone(), "refused").contains("Everybody is fit"));
    let source = quick(json!({ "campaign": campaign }), squads());
    fight(&mut client, source.clone(), (0, 8));
    let lost = count(&mut client, &campaign);
    assert_eq!(lost["can_fight"], false);
    let next = json!({ "type": "new_battle", "source": source });
    assert!(client.fails(next.clone(), "refused").contains("Nobody in “Platoon” is fit"));

    // The battle's own rules gave no replacements.
    let rested = client.ok(rest)["campaign"].take();
    assert_eq!(
        json!([rested["units"][0]["state"], rested["battles"][1]["rest"]]),
        json!(["6 fit, 2 short", true])
    );
    assert_eq!(client.call("campaigns")["campaigns"][0]["battles"], 1);
    client.ok(next);
    let take_out =
        json!({ "type": "take_battle_out", "campaign": campaign, "mark": rested["battles"][1]["mark"] });
    assert_eq!(client.ok(take_out)["campaign"], lost);
}

#[test]
fn a_record_has_its_date_and_its_enemy() {
    let mut client = Client::in_memory();
    client.app = client.app.with_clock(|| 1_700_000_000_000);
    let roster = roster(&mut client, None, "Platoon", &["Able"]);
    let campaign = found(&mut client, &roster);
    fight(&mut client, quick(json!({ "campaign": campaign }), squads()), (0, 0));
    let battle = count(&mut client, &campaign)["battles"][0].take();
    assert_eq!(json!([battle["at"], battle["enemy"]]), json!([1_700_000_000_000_i64, "Red"]));
}

#[test]
fn renamed_and_on_another_device_it_is_the_same_campaign() {
    let mut client = Client::in_memory();
    let platoon = roster(&mut client, None, "Platoon", &["Able"]);
    let campaign = found(&mut client, &platoon);
    fight(&mut client, quick(squads(), json!({ "campaign": campaign })), (1, 1));
    let backup = client.ok(json!({ "type": "backup" }))["base64"].take();
    let rename = |name| json!({ "type": "rename_campaign", "campaign": campaign, "name": name });
    client.fails(rename(" "), "refused");
    assert_eq!(client.ok(rename(" The Few "))["name"], "The Few");
    restore(&mut client, &backup);
    assert_eq!(sides(&mut client), json!([[1, true]]));

    // There another campaign has its id, its name and its units.
    let mut other = Client::in_memory();
    let platoon = roster(&mut other, None, "Platoon", &["Able"]);
    assert_eq!(found(&mut other, &platoon), campaign);
    restore(&mut other, &backup);
    other.battle = 1.into();
    assert_eq!(sides(&mut other), json!([[null, false], [1, true]]));
}

#[test]
fn a_campaign_from_the_first_release_gains_its_dates_and_a_mark_and_stays_one_campaign() {
    let backup = json!(BASE64_STANDARD.encode(std::fs::read("../../../tests/campaign/1/backup.db").unwrap()));
    let mut client = Client::in_memory();
    restore(&mut client, &backup);
    let campaign = client.ok(json!({ "type": "campaigns" }))["campaigns"][0]["id"].take();
    assert!(
        client.ok(json!({ "type": "campaign", "campaign": campaign }))["campaign"]["battles"][0]["at"]
            .is_i64()
    );
    client.battle = 1.into();
    assert_eq!(sides(&mut client), json!([[0, false]]));

    fight(&mut client, quick(squads(), json!({ "campaign": campaign })), (0, 0));
    client.ok(json!({ "type": "rename_campaign", "campaign": campaign, "name": "The Few" }));
    restore(&mut client, &backup);
    assert_eq!(sides(&mut client), json!([[1, true]]));
}
