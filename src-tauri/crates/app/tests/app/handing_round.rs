//! Rule sets, campaigns and scenarios as files of their own, and telling what a file is.

use base64::prelude::*;

use crate::client::*;
use crate::formats::{assert_shows, samples};
use crate::photo_keeping::{add, has};

fn sample(path: &str) -> Vec<u8> {
    std::fs::read(format!("../../../{path}")).unwrap()
}

fn text_of(path: &str) -> String {
    String::from_utf8(sample(path)).unwrap()
}

fn with_file(kind: &str, bytes: impl AsRef<[u8]>) -> Value {
    json!({ "type": kind, "file": { "base64": BASE64_STANDARD.encode(bytes) } })
}

fn unfinished(kind: &str, text: &str) -> Value {
    json!({ "type": kind, "file": { "text": text }, "unfinished": true })
}

fn export(client: &mut Client, word: &str, id: i64) -> String {
    client.ok(json!({ "type": format!("export_{word}"), word: id }))["text"].as_str().unwrap().to_owned()
}

fn kept(id: i64, name: &str, added: bool) -> Value {
    json!({ "type": "kept", "id": id, "name": name, "added": added })
}

#[test]
fn a_rule_set_goes_to_another_device_once_and_a_later_one_goes_beside_it() {
    let (mut club, mut member) = (Client::in_memory(), Client::in_memory());
    let write = |id: Option<i64>, hand: Value| {
        let draft =
            json!({ "name": AWKWARD_NAME, "rules": { "hand": hand }, "weapons": { "pike": { "dice": 2 } } });
        json!({ "type": "write_rule_set", "rule_set": id, "draft": draft })
    };
    let written = club.ok(write(None, json!([2, 7])));
    let first = with_file("import_rule_set", export(&mut club, "rule_set", 1));
    assert_eq!(member.ok(first.clone()), kept(1, AWKWARD_NAME, true));
    assert_eq!(member.ok(json!({ "type": "rule_set", "rule_set": 1 })), written);
    assert_eq!(member.ok(first), kept(1, AWKWARD_NAME, false));

    club.ok(write(Some(1), json!([])));
    let (later, name) = (export(&mut club, "rule_set", 1), format!("{AWKWARD_NAME} (from a file)"));
    member.fails(with_file("import_rule_set", &later), "bad_file");
    assert_eq!(member.ok(unfinished("import_rule_set", &later)), kept(2, &name, true));
    assert_eq!(member.ok(unfinished("import_rule_set", &later)), kept(2, &name, false));
    assert_eq!(member.ok(json!({ "type": "rule_set", "rule_set": 1 })), written);
    assert!(member.fails(with_file("import_rule_set", SKIRMISH), "bad_file").contains("It is a scenario."));
}

#[test]
fn an_unfinished_scenario_goes_to_another_device_with_its_photos() {
    let (mut home, mut away) = (Client::in_memory(), Client::in_memory());
    let photo = add(&mut home, 90);
    let mut draft = home.ok(json!({ "type": "draft_scenario" }))["draft"].take();
    draft["sides"][0]["units"] = json!([{ "name": "Able", "photo": photo, "figures": [{}] }]);
    let written = home.ok(json!({ "type": "write_scenario", "draft": draft }));
    let file = export(&mut home, "scenario", 1);

    away.fails(with_file("import_scenario", &file), "bad_file");
    let cut_short = away.fails(unfinished("import_scenario", &file[..file.len() - 9]), "bad_file");
    assert!(cut_short.starts_with("A photo in this file cannot be used."), "{cut_short}");
    assert_eq!(away.ok(unfinished("import_scenario", &file)), written);
    assert!(has(&mut away, &photo));
    assert_eq!(export(&mut away, "scenario", 1), file);

    draft["sides"][1]["units"] = json!([{ "name": "Zulu", "figures": [{}] }]);
    home.ok(json!({ "type": "write_scenario", "scenario": 1, "draft": draft }));
    let (mut guest, text) = (Client::in_memory(), export(&mut home, "scenario", 1).replace('\n', "\r\n"));
    guest.ok(json!({ "type": "new_battle", "source": { "file": { "text": text } }, "seed": "1" }));
    assert!(has(&mut guest, &photo));
}

#[test]
fn a_campaign_goes_to_another_device_and_comes_back_further_on() {
    let (mut home, mut away) = (Client::in_memory(), Client::in_memory());
    let photo = add(&mut home, 90);
    let units = json!([{ "name": "Able", "photo": photo, "figures": [{ "count": 6 }] }]);
    home.ok(json!({ "type": "write_roster", "name": "Platoon", "draft": { "units": units } }));
    let started = home.ok(json!({ "type": "start_campaign", "roster": 1 }));
    let first = with_file("import_campaign", export(&mut home, "campaign", 2));
    assert_eq!(away.ok(first.clone()), kept(1, "Platoon", true));
    assert_eq!(away.ok(json!({ "type": "campaign", "campaign": 1 }))["campaign"], started["campaign"]);
    assert!(has(&mut away, &photo));

    let enemy = json!({ "name": "Enemy", "force": { "squads": { "squads": 1, "figures": 5 } } });
    let source = json!({ "quick": [enemy, { "name": "Platoon", "force": { "campaign": 1 } }] });
    away.battle = away.ok(json!({ "type": "new_battle", "source": source, "seed": "1" }))["id"].take();
    away.act(json!({ "type": "concede", "side": 0 }));
    let fought = away.call_with("count_battle", json!({ "campaign": 1 }));
    assert_eq!(away.ok(first), kept(1, "Platoon", false));

    let back = with_file("import_campaign", export(&mut away, "campaign", 1));
    assert_eq!(home.ok(back), kept(3, "Platoon (further on)", true));
    assert_eq!(home.ok(json!({ "type": "campaign", "campaign": 3 }))["campaign"], fought["campaign"]);
    assert_eq!(home.ok(json!({ "type": "campaign", "campaign": 2 })), started);
}

#[test]
fn a_campaign_past_a_limit_is_refused_and_stores_nothing() {
    let (mut client, text) = (Client::in_memory(), text_of("tests/library/1/campaign.json"));
    let file: Value = serde_json::from_str(&text).unwrap();
    let changed = |place: &str, value: Value| {
        let mut file = file.clone();
        *file.pointer_mut(place).unwrap() = value;
        file.to_string()
    };
    for (spoiled, why) in [
        (text[..text.len() / 2].to_owned(), "it is cut short"),
        (changed("/format", json!(2)), "from a newer Adjutant"),
        (changed("/name", json!(" ")), "A name cannot be empty"),
        (
            changed("/campaign/battles", vec![file["campaign"]["battles"][0].clone(); 501].into()),
            "at most 500",
        ),
        (changed("/campaign/battles/0/at", json!(i64::MAX)), "impossible date"),
        (changed("/campaign/battles/0/rules/replacements", json!(u32::MAX)), "replacements"),
        (changed("/campaign/founding/units/0/figures", json!([{ "count": u32::MAX }])), "Able"),
        (changed("/campaign/mark", json!("x".repeat(20 << 20))), "larger than 20 MB"),
    ] {
        let request = adjutant_app::Request::ImportCampaign { file: adjutant_app::FileBody::Text(spoiled) };
        let message = client.app.handle(request).unwrap_err().message;
        assert!(
            message.starts_with("This campaign cannot be imported") && message.contains(why),
            "{message}"
        );
    }
    assert_eq!(client.app.store().inventory().unwrap().items, []);
}

#[test]
fn a_file_is_told_by_its_content() {
    let mut client = Client::in_memory();
    let mut identify = |bytes: &[u8]| client.send(&with_file("identify_file", bytes));
    for (path, kind) in [
        ("tests/formats/1/battle.json", "battle"),
        ("tests/formats/1/adjutant.db", "backup"),
        ("tests/formats/2/roster.json", "roster"),
        ("tests/formats/2/roster.csv", "other"),
        ("tests/browser/two-sheets.ods", "other"),
        ("tests/ogre/1/force.json", "force"),
        ("tests/ogre/1/scenario.toml", "scenario"),
        ("tests/library/1/campaign.json", "campaign"),
        ("tests/library/1/rules.toml", "rule_set"),
    ] {
        assert_eq!(identify(&sample(path))["kind"], kind, "{path}");
    }
    let in_utf16: Vec<u8> =
        text_of("tests/library/1/rules.toml").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(identify(&in_utf16)["kind"], "rule_set");
    assert_eq!(identify(br#"{"format": 1, "adjutant": "force"}"#)["kind"], "force");
    assert_eq!(identify(br#"{"adjutant": "battle", "format": 1, "na"#)["kind"], "battle");

    let hall = identify(&sample("tests/plenary/1/scenario.toml"));
    assert_eq!(json!([hall["kind"], hall["faults"], hall["can_keep"]]), json!(["scenario", [], false]));
    let draft = identify(&sample("tests/library/1/scenario.toml"));
    assert!(
        draft["can_keep"] == true && draft["faults"][0].as_str().unwrap().starts_with("line "),
        "{draft}"
    );
    for (bytes, why) in
        [(&br#"{"adjutant":"map"}"#[..], "newer Adjutant"), (b"game = \"ogre\nname = 1", "line 1")]
    {
        let reply = identify(bytes);
        assert!(reply["code"] == "bad_file" && reply["message"].as_str().unwrap().contains(why), "{reply}");
    }
}

/// Each folder of tests/library has a release's own files, and what it showed of them.
#[test]
fn what_any_release_exported_opens_whole() {
    for (folder, expected) in samples("library") {
        let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
        let (mut client, mut other) = (Client::in_memory(), Client::in_memory());
        client.ok(with_file("import_rule_set", read("rules.toml")));
        client.ok(with_file("import_campaign", read("campaign.json")));
        let shown = json!({
            "rule_set": client.ok(json!({ "type": "rule_set", "rule_set": 1 }))["draft"],
            "campaign": client.ok(json!({ "type": "campaign", "campaign": 1 }))["campaign"],
            "scenario": other.ok(unfinished("import_scenario", &read("scenario.toml")))["draft"],
        });
        assert_shows(&shown, &expected, "library");
        let photo = &expected["campaign"]["units"][0]["photo"];
        assert!(has(&mut client, photo) && has(&mut other, photo));
    }
}
