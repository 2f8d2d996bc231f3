//! Tonight's patrol.

use std::collections::BTreeSet;

use adjutant_catalog::GAMES;
use adjutant_engine::scenario::{Draft, Plan, Scenario, TerrainKind, typed};
use adjutant_engine::table::{Battlefield, Mover};

use crate::client::*;

/// As if the bots had played all their trials, each like this, so that a test need not wait for them.
fn trials(won: u32, lost: u32) -> Value {
    vec![json!({ "won": won, "drawn": 0, "lost": lost }); 8].into()
}

fn request(mut order: Value) -> Value {
    order["type"] = "generate_scenario".into();
    order
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

struct Made {
    reply: Value,
    source: Value,
    file: Value,
}

impl Client {
    /// It has passed what `scenario check` does, without a warning.
    #[track_caller]
    fn patrol(&mut self, mut order: Value) -> Made {
        if order.get("trials").is_none() {
            order["trials"] = trials(2, 2);
        }
        let reply = self.ok(request(order));
        let text = reply["file"]["text"].as_str().unwrap();
        let scenario = Scenario::read(text.as_bytes(), GAMES).unwrap_or_else(|it| panic!("{it:?}\n{text}"));
        assert_eq!(Draft::of(&scenario).warnings(), [], "{text}");
        Made { source: json!({ "file": { "text": text } }), file: scenario.complete().clone(), reply }
    }

    fn roster(&mut self, units: Value) -> Value {
        let kept = self.ok(json!({ "type": "write_roster", "name": "Mine", "draft": { "units": units } }));
        json!({ "roster": kept["summary"]["id"] })
    }
}

fn squad(name: &str, figures: u32) -> Value {
    json!({ "name": name, "figures": [{ "count": figures }] })
}

#[test]
fn every_mission_is_sound_in_every_setting_and_can_be_driven_to() {
    let mut client = Client::in_memory();
    let choices = client.ok(json!({ "type": "patrol_choices" }));
    let [missions, settings] = ["missions", "settings"].map(|it| items(&choices[it]));
    assert_eq!((missions.len(), settings.len()), (6, 5));
    let tables = [
        ["6 ft", "4 ft"],
        ["120 cm", "180 cm"],
        ["20 in", "22 in"],
        ["12 ft", "6 ft"],
        ["3 ft", "3 ft"],
        ["8 ft", "2 ft"],
        ["4 ft", "4 ft"],
    ];
    let pairs = missions.iter().flat_map(|mission| settings.iter().map(move |setting| (mission, setting)));
    for (seed, (mission, setting)) in pairs.enumerate() {
        let buildings = if seed % 4 == 3 { "none" } else { "own" };
        let Made { file, reply, .. } = client.patrol(json!({
            "seed": seed.to_string(), "mission": mission[0], "setting": setting[0], "table": tables[seed % 7], "buildings": buildings,
        }));
        assert_eq!([&reply["mission"], &reply["setting"]], [&mission[0], &setting[0]]);
        assert!(!file.to_string().contains('$'), "a word was left unfilled: {file}");
        assert!(!items(&file["events"]).is_empty() && items(&file["sides"][1]["units"]).is_empty());
        assert_eq!(items(&file["buildings"]).is_empty(), buildings == "none", "seed {seed}");

        let plan: Plan = typed(&file["table"]).unwrap();
        let field = Battlefield::new(&plan, &typed(&file["rules"]["terrain"]).unwrap(), false);
        let pieces = || plan.terrain.iter().zip(&field.pieces);
        let ours = pieces().find(|it| it.0.side.as_deref() == Some("blue")).unwrap().1;
        let start = field.building_at(ours.centre).map_or(ours.centre, |it| field.doorstep(it, [0.0; 2]));
        let goals = pieces().filter(|it| it.0.kind == TerrainKind::Objective || it.0.label == "?");
        for (piece, laid) in goals.filter(|it| it.0.label != file["civilians"][0]["name"]) {
            assert!(field.route(Mover::Vehicle, start, laid.centre).is_some(), "seed {seed}: {piece:?}");
        }
    }
}

#[test]
fn a_patrol_that_is_asked_for_a_trial_at_a_time_is_the_same_patrol() {
    let mut client = Client::in_memory();
    let mut order = request(json!({ "seed": "7", "force": { "squads": { "squads": 2, "figures": 5 } } }));
    let whole = client.ok(order.clone());
    order["trials"] = json!([]);
    for left in (1..8).rev() {
        let mut reply = client.ok(order.clone());
        assert_eq!((&reply["trials_left"], &reply["file"]), (&json!(left), &Value::Null));
        assert_eq!(reply["preview"].is_string(), left == 7);
        order["trials"] = reply["trials"].take();
    }
    assert_eq!(client.ok(order), whole);
    assert!(whole["file"]["text"].is_string());
}

#[test]
fn the_enemy_grows_when_the_bots_beat_it_and_the_briefing_does_not_tell() {
    let mut client = Client::in_memory();
    let made = [(0, 4), (2, 2), (4, 0)]
        .map(|(won, lost)| client.patrol(json!({ "seed": "3", "trials": trials(won, lost) })));
    let figures = made.each_ref().map(|it| {
        let sizes = items(&it.file["tables"]["contact"]["rows"]).iter();
        let sizes = sizes.filter_map(|row| row["effects"][0]["raise"]["size"].as_str());
        sizes.map(|it| it.parse::<adjutant_engine::dice::Amount>().unwrap().most()).sum::<u32>()
    });
    assert!(figures[0] < figures[1] && figures[1] < figures[2], "{figures:?}");
    let seen = made.map(|Made { source, .. }| {
        let briefing =
            json!({ "type": "ask_scenario", "source": source, "question": { "type": "briefing" } });
        let mut battle = client.ok(json!({ "type": "new_battle", "source": source, "seed": "1" }));
        (client.ok(briefing), battle["view"].take())
    });
    assert!(seen[0] == seen[1] && seen[1] == seen[2]);
}

#[test]
fn odd_forces_get_a_patrol_that_the_bots_can_play() {
    let mut client = Client::in_memory();
    let tank = json!({ "name": "Rex", "vehicle": { "kind": "tank", "weapons": ["tank_gun"] } });
    let tagged = json!({ "name": "Lead truck", "tags": ["convoy_load"], "reserve": true, "vehicle": { "kind": "truck" } });
    let forces = [
        (json!([squad("Alone", 1)]), "rescue", Value::Null),
        (json!([tank, tank]), "clear", json!("dice-bag")),
        (json!([squad("$a {name}", 6), squad("$a {name}", 6), tagged]), "convoy", json!("alternating")),
    ];
    let mut files = forces.map(|(units, mission, rule_set)| {
        let (force, mut all_but_one) = (client.roster(units), trials(2, 2));
        all_but_one.as_array_mut().unwrap().pop();
        let order = json!({ "seed": "5", "force": force, "mission": mission, "rule_set": rule_set, "trials": all_but_one });
        client.patrol(order).file
    });
    assert!(files[1]["tables"]["contact"].to_string().contains("hunters"));
    assert_eq!(files[1]["rules"]["activation"]["system"], "bag");
    let units = files[2]["sides"][0]["units"].take();
    assert_eq!(units[1]["name"], "$a {name}");
    assert_eq!(items(&units).iter().filter(|it| it["tags"][0] == "convoy_load").count(), 3);

    let force = client.roster(vec![squad("Horde", 100); 300].into());
    let file = client.patrol(json!({ "seed": "5", "force": force, "mission": "hold" })).file;
    assert_eq!(items(&file["sides"][0]["units"]).len(), 20);
    assert!(file["table"]["notes"].to_string().contains("leaves 280 units behind"));
}

#[test]
fn the_village_is_made_of_the_players_own_buildings_on_the_players_own_table() {
    let mut client = Client::in_memory();
    for (name, size) in [("Hut", "4 x 3 in"), ("Hut", "8 x 4 in"), ("{name} $b", "4 in"), ("Keep", "2 m")] {
        client
            .ok(json!({ "type": "save_model", "model": { "name": name, "size": size, "material": "wood" } }));
    }
    let file = client.patrol(json!({ "seed": "1", "mission": "clear", "table": ["4 ft", "5 ft"] })).file;
    let names: BTreeSet<_> = items(&file["buildings"]).iter().filter_map(|it| it["name"].as_str()).collect();
    assert_eq!(names, ["Hut", "Hut (2)", "(name) $b"].into());
    assert_eq!([&file["table"]["width"], &file["table"]["depth"]], [15, 12]);
    assert!(file["sides"][0]["orders"].as_str().unwrap().contains("the (name) $b"));
}

#[test]
fn with_no_buildings_those_to_be_rescued_wait_where_the_briefing_says() {
    let mut client = Client::in_memory();
    let made = client.patrol(json!({ "seed": "2", "mission": "rescue", "buildings": "none" }));
    let battle = json!({ "type": "new_battle", "source": made.source, "settings": { "map": true } });
    client.battle = client.ok(battle)["id"].take();
    let view = client.act(json!({ "type": "map", "does": { "type": "deploy" } }))["view"].take();
    let people =
        items(&view["units"]).iter().find(|it| it["label"] == made.file["civilians"][0]["name"]).unwrap();
    let counter = items(&view["map"]["counters"]).iter().find(|it| it["unit"] == people["id"]).unwrap();
    let flag = items(&made.file["table"]["terrain"]).last().unwrap();
    let off = |axis: usize| counter["at"][axis].as_f64().unwrap() - flag["at"][axis].as_f64().unwrap() - 0.5;
    assert!(off(0).hypot(off(1)) < 1.5, "{counter} {flag}");
}

#[test]
fn a_campaigns_patrol_counts_for_it_and_the_next_follows_from_how_it_went() {
    let mut client = Client::in_memory();
    let roster = client.roster(json!([squad("Able", 6), squad("Able", 6)]));
    let campaign = client.ok(json!({ "type": "start_campaign", "roster": roster["roster"] }))["id"].take();
    let order = |seed: u32| json!({ "seed": seed.to_string(), "force": { "campaign": campaign } });
    let mut convoy = order(0);
    convoy["mission"] = "convoy".into();
    let first = client.patrol(convoy);
    for (loser, missions, gift) in
        [(1, &["raid", "clear", "patrol"][..], "mortars"), (0, &["hold", "convoy"], "smoke")]
    {
        let battle = json!({ "type": "new_battle", "source": first.source, "name": format!("Day {loser}") });
        client.battle = client.ok(battle)["id"].take();
        client.act(json!({ "type": "casualty", "unit": 1, "dead": true }));
        client.act(json!({ "type": "concede", "side": loser }));
        let listed = client.call("campaigns")["campaigns"][0].take();
        assert_eq!((&listed["side"], &listed["certain"]), (&json!(0), &json!(true)));
        let units =
            client.call_with("count_battle", json!({ "campaign": campaign }))["campaign"]["units"].take();
        let lost_a_man = |unit: usize| units[unit]["record"].to_string().contains("1 killed");
        assert!(!lost_a_man(0) && lost_a_man(1));
        for seed in 1..4 {
            let next = client.patrol(order(seed));
            assert!(missions.iter().any(|&it| next.reply["mission"] == it));
            assert_eq!(next.reply["setting"], first.reply["setting"]);
            assert!(next.file["briefing"].as_str().unwrap().contains(&format!("“Day {loser}”")));
            assert_eq!(next.file["support"][gift]["side"], "blue");
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let mut client = Client::in_memory();
    let empty = client.roster(json!([]));
    for (order, code, cause) in [
        (json!({ "mission": "riad" }), "refused", "did you mean “raid”"),
        (json!({ "setting": "moon" }), "refused", "normandy"),
        (json!({ "table": ["1 ft", "6 ft"] }), "refused", "at least 20 in"),
        (json!({ "table": ["6", "4"] }), "refused", "needs a unit"),
        (json!({ "force": empty }), "refused", "no units"),
        (json!({ "force": { "campaign": 9 } }), "not_found", "campaign 9"),
        (json!({ "seed": "-1" }), "bad_request", "seed"),
        (json!({ "trials": vec![trials(1, 1)[0].take(); 9] }), "bad_request", "at most 8"),
        (json!({ "mision": "raid" }), "bad_request", "mision"),
    ] {
        let message = client.fails(request(order), code);
        assert!(message.contains(cause), "{message}");
    }
}
