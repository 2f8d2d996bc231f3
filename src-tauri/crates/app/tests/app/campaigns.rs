//! A roster carried from battle to battle.

use crate::client::*;
use crate::formats::{assert_shows, samples};

fn founded() -> Client {
    let mut client = Client::in_memory();
    let squad = |name| json!({ "name": name, "quality": "green", "figures": [{ "leader": true }, { "weapon": "lmg" }, { "count": 4 }] });
    let units = json!([squad("Able"), squad("Able"), { "name": "Rex", "vehicle": { "kind": "tank" } }]);
    client.ok(json!({ "type": "write_roster", "name": "Platoon", "draft": { "units": units } }));
    client.ok(json!({ "type": "start_campaign", "roster": 1 }));
    client
}

const CAMPAIGN: i64 = 2;

impl Client {
    fn field(&mut self, rules: Value) -> Value {
        let enemy = json!({ "name": "Enemy", "force": { "squads": { "squads": 1, "figures": 5 } } });
        let source = json!({ "quick": [enemy, { "name": "Platoon", "force": { "campaign": CAMPAIGN } }] });
        let mut reply =
            self.ok(json!({ "type": "new_battle", "source": source, "rules": { "campaign": rules } }));
        self.battle = reply["id"].take();
        reply["view"]["units"].take()
    }

    /// The campaign's first squad is unit 1.
    fn lose(&mut self, unit: u32, dead: usize, wounded: usize) {
        for dead in [vec![true; dead], vec![false; wounded]].concat() {
            self.act(json!({ "type": "casualty", "unit": unit, "dead": dead }));
        }
    }

    fn win(&mut self) -> Value {
        self.act(json!({ "type": "concede", "side": 0 }));
        self.count()
    }

    fn count(&mut self) -> Value {
        self.call_with("count_battle", json!({ "campaign": CAMPAIGN }))["campaign"].take()
    }
}

fn states(campaign: &Value) -> Vec<&str> {
    campaign["units"].as_array().unwrap().iter().map(|it| it["state"].as_str().unwrap()).collect()
}

#[test]
fn the_dead_stay_dead_the_wounded_return_replacements_come_and_squads_improve() {
    let mut client = founded();
    client.field(json!({ "return_from": 7, "die_up_to": 0, "replacements": 1 }));
    client.lose(1, 3, 1);
    client.lose(2, 1, 0);
    client.act(by_hand(json!({ "type": "damage", "unit": 3, "damage": { "shaken": false, "immobilised": false, "destroyed": true } })));
    let campaign = client.win();
    assert_eq!(
        states(&campaign),
        ["3 fit, 1 in hospital, 2 short", "5 fit, 1 short", "Destroyed, and not yet replaced"]
    );
    assert_eq!(
        campaign["units"][0]["record"],
        json!([[
            "Quick battle",
            "Took part, had 3 killed and had 1 wounded. Now regular. 1 replacement joined."
        ]])
    );

    let units = client.field(json!({ "return_from": 1, "replacements": 0, "to_veteran": 2 }));
    assert_eq!(units.as_array().unwrap().len(), 3);
    assert_eq!(
        (&units[1]["fit"], &units[1]["quality"], &units[2]["name"]),
        (&json!(3), &json!("regular"), &json!("Able (2)"))
    );
    let campaign = client.win();
    assert_eq!(states(&campaign), ["4 fit, 2 short", "5 fit, 1 short", "Ready"]);
    assert_shows(
        &campaign["units"][0],
        &json!({ "quality": "veteran", "service": "2 battles, 3 dead" }),
        "Able",
    );
    assert_eq!(client.ok(json!({ "type": "roster", "roster": 1 }))["summary"]["figures"], 12);
}

#[test]
fn a_battle_counts_once_even_as_a_copy_and_can_be_taken_back_out() {
    let mut client = founded();
    let before = client.ok(json!({ "type": "campaign", "campaign": CAMPAIGN }))["campaign"].take();
    client.field(json!({ "replacements": 0 }));
    let count = |client: &Client| client.about("count_battle", json!({ "campaign": CAMPAIGN }));
    assert!(client.fails(count(&client), "refused").contains("once it is over"));
    client.lose(1, 0, 5);
    let after = client.win();
    assert_shows(
        &client.call("campaigns")["campaigns"],
        &json!([{ "side": 1, "counted": true, "battles": 1 }]),
        "campaigns",
    );

    let text = client.export();
    client.import(&text);
    assert!(client.fails(count(&client), "refused").contains("counts already"));
    let taken = client
        .ok(json!({ "type": "take_battle_out", "campaign": CAMPAIGN, "mark": after["battles"][0]["mark"] }));
    assert_eq!(taken["campaign"], before);
    assert_eq!(client.count(), after);
}

#[test]
fn taking_out_an_earlier_battle_keeps_what_the_later_ones_did() {
    let mut client = founded();
    let campaign = [2, 1].map(|dead| {
        client.field(json!({ "replacements": 0 }));
        client.lose(1, dead, 0);
        client.win()
    });
    let taken = client.ok(
        json!({ "type": "take_battle_out", "campaign": CAMPAIGN, "mark": campaign[1]["battles"][0]["mark"] }),
    );
    assert_eq!(
        [states(&campaign[1])[0], states(&taken["campaign"])[0]],
        ["3 fit, 3 short", "5 fit, 1 short"]
    );
}

#[test]
fn it_is_kept_apart_from_rosters_and_takes_no_strangers_battle() {
    let mut client = founded().start(1);
    client.act(json!({ "type": "concede", "side": 0 }));
    assert!(
        client
            .fails(client.about("count_battle", json!({ "campaign": CAMPAIGN, "side": 1 })), "refused")
            .contains("none of this campaign’s units")
    );
    client.fails(json!({ "type": "roster", "roster": CAMPAIGN }), "not_found");
    client.fails(json!({ "type": "campaign", "campaign": 1 }), "not_found");
    assert_eq!(
        client.ok(json!({ "type": "delete_campaign", "campaign": CAMPAIGN }))["deleted"][0]["name"],
        "Platoon"
    );
    assert_eq!(
        client.ok(json!({ "type": "restore_campaign", "campaign": CAMPAIGN }))["campaigns"][0]["units"],
        3
    );
}

#[test]
fn an_enemy_with_the_same_names_is_not_taken_for_it_and_an_older_backup_adds_nothing() {
    let mut client = founded();
    let backup = client.ok(json!({ "type": "backup" }))["base64"].take();
    client.field(json!({ "replacements": 0 }));
    client.lose(2, 6, 0);
    client.win();
    let sides = json!([{ "name": "Twins", "force": { "roster": 1 } }, { "name": "Platoon", "force": { "campaign": CAMPAIGN } }]);
    client.battle = client.ok(json!({ "type": "new_battle", "source": { "quick": sides } }))["id"].take();
    assert_eq!(client.win()["battles"][1]["won"], true);
    assert_eq!(client.ok(json!({ "type": "restore", "file": { "base64": backup } }))["campaigns"], 0);
}

#[test]
fn an_impossible_campaign_is_left_out_of_a_restore() {
    let mut client = founded();
    let kept = client.app.store().kept_one(adjutant_store::Shelf::Rosters, CAMPAIGN).unwrap().unwrap();
    let body = kept.body.replace("\"count\":4", "\"count\":4000000000");
    client.app.store().replace(adjutant_store::Shelf::Rosters, CAMPAIGN, &kept.name, &body).unwrap();
    let backup = client.ok(json!({ "type": "backup" }))["base64"].take();
    let restored = Client::in_memory().ok(json!({ "type": "restore", "file": { "base64": backup } }));
    assert_eq!(
        json!([restored["rosters"], restored["campaigns"], restored["damaged"]]),
        json!([1, 0, ["the campaign “Platoon”"]])
    );
}

/// Each folder of tests/campaign has a backup with a campaign and a solo battle on a photo, and what that release showed of them.
#[test]
fn what_any_release_stored_opens_whole_and_plays_on() {
    use base64::prelude::*;
    for (folder, expected) in samples("campaign") {
        let read = |name: &str| std::fs::read(folder.join(name)).unwrap();
        let mut client = Client::in_memory();
        client.ok(
            json!({ "type": "restore", "file": { "base64": BASE64_STANDARD.encode(read("backup.db")) } }),
        );
        assert_shows(
            &client.ok(json!({ "type": "campaign", "campaign": CAMPAIGN }))["campaign"],
            &expected["campaign"],
            "campaign",
        );
        client.battle = 1.into();
        client.fails(client.about("count_battle", json!({ "campaign": CAMPAIGN })), "refused");
        client.battle = 2.into();
        assert_shows(&client.view(), &expected["view"], "view");
        assert!(client.sees(json!([]))["solo"]["order"].is_string());
    }
}

#[test]
fn a_unit_is_promoted_through_the_rules_own_qualities() {
    let quality = |id: &str| json!({ "id": id, "name": id, "morale": 60, "experience": 2 });
    let rules = json!({
        "qualities": (["Levy", "Trained", "Seasoned", "Guard"].map(quality)),
        "quality_for": { "green": "Levy", "regular": "Seasoned" },
    });
    let mut client = founded();
    let mut fight = || {
        let enemy = json!({ "name": "Enemy", "force": { "squads": { "squads": 1, "figures": 5 } } });
        let source = json!({ "quick": [enemy, { "name": "Platoon", "force": { "campaign": CAMPAIGN } }] });
        let mut battle = client.ok(json!({ "type": "new_battle", "source": source, "rules": rules }));
        client.battle = battle["id"].take();
        let after = client.win()["units"][0].take();
        json!([battle["view"]["units"][1]["quality_name"], after["quality_name"], after["quality"]])
    };
    assert_eq!(fight(), json!(["Levy", "Trained", "green"]));
    assert_eq!(fight(), json!(["Trained", "Seasoned", "regular"]));
    assert_eq!(fight(), json!(["Seasoned", "Guard", "veteran"]));
    assert_eq!(fight(), json!(["Guard", "Guard", "veteran"]));
}

/// Forty figures of one squad are wounded, with Hale and Kim. `then` is done for them.
fn after_a_bad_day(then: Option<Value>) -> (Client, Value) {
    let mut client = Client::in_memory();
    let figures = json!([
        { "leader": true, "name": "Sgt Webb" },
        { "name": "Hale" },
        { "name": "Kim", "role": "Radio operator" },
        { "count": 40 },
    ]);
    let draft = json!({ "units": [{ "name": "Able", "figures": figures }] });
    client.ok(json!({ "type": "write_roster", "name": "Platoon", "draft": draft }));
    client.ok(json!({ "type": "start_campaign", "roster": 1 }));
    let enemy = json!({ "name": "Enemy", "force": { "squads": { "squads": 1, "figures": 5 } } });
    let source = json!({ "quick": [{ "name": "Platoon", "force": { "campaign": CAMPAIGN } }, enemy] });
    // Unaided, nobody returns and everybody dies. With the plus, it is the other way about.
    let rules = json!({
        "wounded": { "evacuation": true, "recovery": 6 },
        "campaign": { "return_from": 7, "die_up_to": 6, "replacements": 2 },
    });
    client.battle = client.ok(json!({ "type": "new_battle", "source": source, "rules": rules }))["id"].take();
    client.lose(0, 0, 42);
    client.act(json!({ "type": "play_card", "card": 1 }));
    if let Some(does) = then {
        client.act(json!({ "type": "wounded", "unit": 0, "does": does }));
    }
    client.act(json!({ "type": "concede", "side": 1 }));
    let unit = client.count()["units"][0].take();
    (client, unit)
}

#[test]
fn the_evacuated_return_more_often_those_left_behind_never_and_names_are_remembered() {
    let (_, kept) = after_a_bad_day(None);
    assert!(kept["record"][0][1].as_str().unwrap().ends_with("Died of wounds: Hale and Kim."), "{kept}");

    let (mut client, saved) = after_a_bad_day(Some(json!({ "type": "evacuate", "from": 0, "to": null })));
    let people = json!([["Serving", "Sgt Webb, Hale and Kim (radio operator)"]]);
    assert_shows(&saved, &json!({ "state": "43 fit", "people": people }), "evacuated");
    let report = client.call_with("report", json!({})).to_string();
    assert!(report.contains("1 of 43 fit, 42 evacuated. Hale and Kim evacuated"), "{report}");

    let (mut client, left) = after_a_bad_day(Some(json!({ "type": "leave" })));
    let people = json!([["Serving", "Sgt Webb"], ["Lost", "Hale and Kim (radio operator)"]]);
    assert_shows(&left, &json!({ "state": "3 fit, 40 short", "people": people }), "left");
    assert!(left["service"].as_str().unwrap().starts_with("1 battle, 42 left behind"), "{left}");
    let figures = &client.field(json!({}))[1]["figures"];
    assert_eq!(
        [&figures[0]["name"], &figures[2]["name"], &figures[2]["role"]],
        [&json!("Sgt Webb"), &Value::Null, &json!("Radio operator")]
    );
}
