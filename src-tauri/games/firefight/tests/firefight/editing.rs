//! Drafts, the TOML that they are written as, and the form for the rules.

use crate::GAMES;
use adjutant_engine::game::{Game, GameKind};
use adjutant_engine::scenario::{Draft, Scenario};
use adjutant_firefight::Firefight;
use adjutant_firefight::editing::catalogue;
use adjutant_firefight::forces::armoury::{ARMOURY, stock};
use adjutant_firefight::forces::roster::Roster;
use serde_json::{Value, json};

fn bundled() -> Vec<Scenario> {
    let files = std::fs::read_dir("../../../scenarios/firefight").unwrap();
    files.map(|file| Scenario::read(&std::fs::read(file.unwrap().path()).unwrap(), GAMES).unwrap()).collect()
}

fn blank_scenario() -> Draft {
    Draft::blank(GameKind::of::<Firefight>()).unwrap()
}

fn changed(draft: &Draft, change: impl FnOnce(&mut Value)) -> Draft {
    let mut value = draft.value().clone();
    change(&mut value);
    Draft::new(value, GAMES).unwrap()
}

#[track_caller]
fn assert_survives_toml(draft: &Draft) {
    let back = Draft::read(draft.to_toml().as_bytes(), GAMES).unwrap();
    assert_eq!(&back, draft, "{}", draft.to_toml());
    for table in ["weapons", "cards", "counters"] {
        let ids =
            |draft: &Draft| draft.value()[table].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
        assert_eq!(ids(&back), ids(draft));
    }
}

#[test]
fn every_bundled_scenario_is_written_as_toml_that_reads_the_same_and_states_only_its_differences() {
    for draft in bundled().iter().map(Draft::of) {
        assert_survives_toml(&draft);
        assert!(draft.faults().is_empty());
        let toml = draft.to_toml();
        assert!(toml.starts_with("format = 1\ngame = \"firefight\"\nname = "), "{toml}");
        assert!(
            !toml.contains("bad_failure") && !toml.contains("sapper = false") && !toml.contains("count = 1,"),
            "{toml}"
        );
    }
}

#[test]
fn a_change_back_to_what_is_usual_elsewhere_is_kept() {
    assert_survives_toml(&changed(&blank_scenario(), |file| {
        (file["attack"], file["rules"]["victory"]["last_round"]) = (json!(true), json!(12));
        (file["weapons"]["lmg"]["special"], file["weapons"]["tank_gun"]["loads"]) = (json!(false), json!([]));
        file["cards"]["ambush"]["effects"] = json!([]);
    }));
}

#[test]
fn any_text_survives_as_a_value_or_an_id() {
    for text in ["a \"b\" 'c' \\ d", "line\n\"\"\"\n'''", "= # [x] 第一", "a.b", "\u{7f}\t", ""] {
        assert_survives_toml(&changed(&blank_scenario(), |file| {
            file["briefing"] = text.into();
            file["weapons"][text] = json!({});
            file["cards"][text] = json!({ "text": text, "effects": [{ "ignite": text }, "steady"] });
            file["table"] = json!({ "width": 9, "depth": 9, "notes": [text, text] });
        }));
    }
}

#[test]
fn a_fault_is_placed_by_names_and_labels() {
    let draft = changed(&blank_scenario(), |file| {
        file["sides"][0]["units"] = json!([{ "name": "Able", "inside": "Barn", "figures": [{}] }]);
        file["sides"][1]["units"] = json!([{ "name": "Zulu", "figures": [{}] }]);
        file["rules"]["shooting"]["cover"] = json!(-99);
    });
    let faults = [
        "Rules › Shooting › Target in cover: -99 is too small: the least is -20.",
        "Blue › Able › It starts in: it names a building or vehicle that is not in the scenario.",
    ];
    assert_eq!(draft.faults(), faults);
}

#[test]
fn the_form_has_a_field_for_every_rule_and_every_key_of_a_weapon() {
    fn assert_covers(fields: &Value, values: &Value) {
        let keys = fields.as_array().unwrap().iter().map(|field| field["key"].as_str().unwrap());
        let mut missing = values.as_object().unwrap().clone();
        keys.for_each(|key| drop(missing.remove(key).unwrap()));
        assert!(missing.is_empty(), "{missing:?}");
        for field in fields.as_array().unwrap().iter().filter(|field| field["input"]["type"] == "group") {
            assert_covers(&field["input"]["fields"], &values[field["key"].as_str().unwrap()]);
        }
    }
    let catalogue = json!(catalogue(&[]));
    assert_covers(&catalogue["rules_form"], &catalogue["standard"]["rules"]);
    assert_covers(&catalogue["weapon_form"], &catalogue["standard"]["weapons"]["mortar"]);
    let specials = json!({ "deck": "Deck", "table": "Table", "real": "Real cards", "off": "None" });
    let effects =
        &Firefight::schema()["properties"]["events"]["items"]["properties"]["effects"]["items"]["oneOf"];
    assert_eq!(catalogue["effects"].as_array().map(Vec::len), effects.as_array().map(Vec::len));
    let field = catalogue["rules_form"].as_array().unwrap().iter().find(|it| it["key"] == "specials");
    assert_eq!(field.unwrap()["input"]["options"], specials);
}

#[test]
fn the_armoury_names_only_weapons_that_it_has() {
    Roster { units: ARMOURY.templates.clone(), weapons: stock() }.check().unwrap();
}

#[test]
fn a_file_that_is_too_deep_or_too_full_is_refused_before_it_is_parsed() {
    let refusal = |text: String| Scenario::read(text.as_bytes(), GAMES).unwrap_err().to_string();
    let nested = |depth| format!("game = 'firefight'\na = {}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(refusal(nested(65)).contains("line 2, column 69: it is nested more than 64 levels deep"));
    assert!(refusal(format!("{}b = 1", "a.".repeat(65))).contains("nested more than 64"));
    assert!(!refusal(nested(64)).contains("nested"));
    assert!(refusal(format!("a = [{}]", "0,".repeat(200_000))).contains("at most 2000 units"));
}
