//! What the one editor is told: its form, a draft's warnings and words, and a variant's changes.

use adjutant_app::scenarios;
use adjutant_catalog::GAMES;
use adjutant_engine::scenario::{Draft, editor_schema};

use crate::client::*;

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn copy_of(client: &mut Client, id: &str) -> Value {
    client.ok(json!({ "type": "draft_scenario", "source": { "scenario": id } }))["draft"].take()
}

fn write(client: &mut Client, draft: &Value) -> Value {
    client.ok(json!({ "type": "write_scenario", "draft": draft }))
}

fn briefing(client: &mut Client, source: Value, more: Value) -> Value {
    let mut request = json!({ "type": "ask_scenario", "source": source, "question": { "type": "briefing" } });
    adjutant_engine::scenario::fill_in(&mut request, &more);
    client.ok(request)["answer"].take()
}

/// "sides.0.like: it must…" for each.
fn warnings(reply: &Value) -> Vec<String> {
    let path = |it: &Value| items(&it["path"]).filter_map(Value::as_str).collect::<Vec<_>>().join(".");
    items(&reply["warnings"]).map(|it| format!("{}: {}", path(it), it["text"].as_str().unwrap())).collect()
}

/// Goes through a schema beside its field, and notes whatever a player could not set or could not read.
fn compare(schema: &Value, field: &Value, path: &str, kinds: &Value, gaps: &mut Vec<String>) {
    let schema = if schema["anyOf"][1]["type"] == "null" { &schema["anyOf"][0] } else { schema };
    let input = &field["input"];
    let words = [&field["label"], &field["hint"]]
        .into_iter()
        .chain(input["options"].as_object().into_iter().flat_map(|it| it.values()));
    for text in words.filter_map(Value::as_str) {
        let is_raw = |word: &str| ["id", "ids", "Id", "Gev"].contains(&word);
        if text.contains(['`', '_']) || text.split(|it: char| !it.is_alphanumeric()).any(is_raw) {
            gaps.push(format!("{path} says “{text}”"));
        }
    }
    let kind = input["to"].as_str().or(input["keys"].as_str());
    gaps.extend(
        kind.filter(|kind| kinds[kind].is_null()).map(|kind| format!("{path} has no {kind} to pick")),
    );
    let mut find = |all: &Value, key: &str, schema: &Value| match items(all).find(|it| it["key"] == key) {
        Some(field) => compare(schema, field, &format!("{path}.{key}"), kinds, gaps),
        None => gaps.push(format!("{path}.{key} has no field")),
    };
    let mut missing = Vec::new();
    for (key, schema) in schema["properties"].as_object().into_iter().flatten() {
        let is_the_apps = ["id", "format", "game", "played_with", "origin"].contains(&key.as_str());
        if !(is_the_apps && schema["readOnly"] == true) {
            find(&input["fields"], key, schema);
        }
    }
    for case in items(&schema["oneOf"]).chain([schema]) {
        for word in items(&case["enum"]).chain(case.get("const")).filter_map(Value::as_str) {
            let is_offered =
                input["options"][word].is_string() || items(&input["cases"]).any(|it| it["key"] == word);
            missing.extend((!is_offered).then(|| format!("{path} cannot be {word}")));
        }
        if let Some(key) = case["required"][0].as_str().filter(|_| case != schema) {
            find(&input["cases"], key, case);
        }
    }
    gaps.extend(missing);
    let item = schema.get("items").or(schema.get("additionalProperties").filter(|it| it.is_object()));
    match item.filter(|_| input["type"] != "numbers") {
        Some(item) if input["item"].is_object() => {
            compare(item, &input["item"], &format!("{path}.*"), kinds, gaps)
        }
        Some(_) => gaps.push(format!("{path} has no items")),
        None => {}
    }
}

#[test]
fn the_form_reaches_every_key_of_the_schema_in_a_players_words() {
    let mut client = Client::in_memory();
    for game in GAMES.iter().filter(|game| game.editing.is_some()) {
        let form = client.ok(json!({ "type": "form", "game": game.id }));
        let blank = client.ok(json!({ "type": "draft_scenario", "game": game.id }));
        let mut gaps = Vec::new();
        compare(&editor_schema(*game), &form["form"], game.id, &blank["vocabulary"]["names"], &mut gaps);
        assert_eq!(gaps, [""; 0]);
    }
    client.fails(json!({ "type": "form", "game": "plenary" }), "refused");
}

/// Every text under one of these keys, at any depth.
fn texts_under<'a>(value: &'a Value, keys: &[&str], found: &mut Vec<&'a str>) {
    for (key, inner) in value.as_object().into_iter().flatten().filter(|(key, _)| *key != "variants") {
        found.extend(inner.as_str().filter(|_| keys.contains(&key.as_str())));
        texts_under(inner, keys, found);
    }
    items(value).for_each(|it| texts_under(it, keys, found));
}

#[test]
fn a_bundled_scenario_has_no_warnings_and_its_formulas_read_in_words() {
    for id in scenarios::list().into_iter().map(|it| it.id) {
        let mut draft = Draft::of(&scenarios::bundled(&id).unwrap());
        if draft.game().editing.is_none() {
            continue;
        }
        let (vocabulary, mut formulas) = (draft.vocabulary(), Vec::new());
        texts_under(draft.value(), &["when", "ends", "is", "shown", "points", "funds"], &mut formulas);
        formulas.retain(|it| !vocabulary.readings.contains_key(*it));
        assert_eq!(formulas, [""; 0], "{id}");
        let variants = draft.value()["variants"].as_object().cloned().unwrap_or_default();
        for variant in variants.keys() {
            let played = draft.varied(variant).unwrap();
            let told = ["summary", "briefing", "set_up"].map(|key| played.value()[key].to_string()).concat();
            let filled = adjutant_engine::scenario::with_figures(&told, played.value());
            assert!(!filled.contains('{'), "{id} with {variant}: {filled}");
            draft.vary(variant, played.value().clone()).unwrap();
            assert_eq!(draft.varied(variant).unwrap().value(), played.value(), "{id} with {variant}");
        }
        assert_eq!(draft.warnings(), [], "{id}");
    }
}

#[test]
fn a_briefing_takes_its_figures_from_the_scenario() {
    let mut client = Client::in_memory();
    let mut draft = copy_of(&mut client, "open-field");
    draft["last_turn"] = json!(2);
    draft["set_up"] = json!(["Blue has {sides.blue.budget.armour}, {as before}."]);
    let reply = write(&mut client, &draft);
    assert_eq!(
        warnings(&reply),
        ["set_up.0: the scenario has no figure for {as before}, so players would read just that."]
    );
    assert!(
        items(&reply["vocabulary"]["figures"])
            .any(|it| *it == json!(["{sides.blue.budget.armour}", "Blue › Budget › Armour units"]))
    );

    let told = briefing(&mut client, json!({ "own": 1 }), json!({}));
    assert!(told["story"].as_str().unwrap().ends_with("after 2 turns wins."));
    assert_eq!(told["set_up"], json!(["Blue has 20, {as before}."]));
    let listed = client.ok(json!({ "type": "own_scenarios" }));
    assert!(listed["scenarios"][0]["summary"]["summary"].as_str().unwrap().contains("2 turns"));
    assert!(
        !client.ok(json!({ "type": "scenarios" }))["scenarios"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["summary"].to_string().contains('{'))
    );
}

#[test]
fn a_variant_holds_only_what_was_changed_with_it() {
    let mut client = Client::in_memory();
    let mut draft = copy_of(&mut client, "open-field");
    draft["variants"] = json!({ "long": { "name": "Long" } });
    let vary = |played: Option<&Value>| json!({ "type": "vary_scenario", "draft": draft, "variant": "long", "played": played });
    let mut played = client.ok(vary(None))["draft"].take();
    (played["last_turn"], played["sides"][1]["budget"]["armour"]) = (Value::Null, json!(30));
    played["counters"]["loot"] = json!({ "name": "Loot" });
    let changes = json!({ "last_turn": false, "sides": { "red": { "budget": { "armour": 30 } } }, "counters": { "loot": { "name": "Loot" } } });
    assert_eq!(client.ok(vary(Some(&played)))["draft"]["variants"]["long"]["changes"], changes);
}

#[test]
fn a_warning_names_its_field_and_no_id() {
    let mut client = Client::in_memory();
    let mut draft = copy_of(&mut client, "open-field");
    draft["sides"][0]["exit_when"] = json!("counter(gone)");
    draft["sides"][1]["like"] = json!("blue");
    draft["triggers"] = json!([{ "id": "a", "name": "Dawn", "on": "change", "effects": [{ "roll": "" }, { "arrive": "gone" }] }]);
    let reply = write(&mut client, &draft);
    let expected = [
        "sides.0.exit_when: the scenario has nothing called “gone”.",
        "triggers.0.when: it waits for a condition, and has none.",
        "triggers.0.effects.0: choose a table.",
        "triggers.0.effects.1: it names a group that is not in the scenario.",
        "sides.1.like: its own units and budget do not count while it is the same as another side.",
    ];
    assert_eq!(warnings(&reply), expected);
    assert_eq!(reply["faults"][2], "Dawn › Roll on a table: choose a table.");
    assert_eq!(items(&reply["faults"]).count(), 4);
}

#[test]
fn a_reinforcement_that_can_never_arrive_is_warned_of_and_can_be_played() {
    let mut client = Client::in_memory();
    let mut draft = client.ok(json!({ "type": "draft_scenario" }))["draft"].take();
    let units =
        json!([{ "name": "Able", "figures": [{}] }, { "name": "Late", "reserve": true, "figures": [{}] }]);
    (draft["sides"][0]["units"], draft["sides"][1]["units"]) = (units.clone(), json!([units[0]]));
    let mut paths = |draft: &Value| -> Vec<String> {
        let reply = write(&mut client, draft);
        assert_eq!(reply["faults"], json!([]));
        warnings(&reply).iter().map(|it| it.split(':').take(2).collect()).collect()
    };
    assert_eq!(paths(&draft), ["sides.0.units.1 it never arrives"]);
    draft["events"] =
        json!([{ "name": "Help", "when": "out(red) and round >= 12", "effects": [{ "arrive": ["Late"] }] }]);
    assert_eq!(paths(&draft), [""; 0]);
    draft["rules"]["victory"]["last_round"] = json!(11);
    let late = "events.0.when it never happens, for the battle ends with round 11.";
    assert_eq!(paths(&draft), [late, "sides.0.units.1 it never arrives"]);

    let mut draft = copy_of(&mut Client::in_memory(), "open-field");
    draft["groups"] = json!({ "help": { "name": "Help", "units": [{ "type": "gev" }] } });
    draft["tables"] = json!({ "luck": { "name": "Luck", "rows": [{ "effects": [{ "arrive": "help" }] }] } });
    for (when, expected) in [("turn == 10", vec![]), ("turn > 10", vec!["groups.help it never arrives"])] {
        draft["triggers"] = json!([{ "id": "a", "name": "A", "on": "turn_start", "when": when, "effects": [{ "roll": "luck" }] }]);
        assert_eq!(paths(&draft), expected);
    }
}

#[test]
fn a_stated_default_outlasts_an_edit_and_holds_under_house_rules() {
    let mut client = Client::in_memory();
    let rules = json!({ "victory": { "last_round": 5 } });
    client.ok(json!({ "type": "write_rule_set", "draft": { "name": "Club", "rules": rules } }));
    let units = "units = [{ name = 'Able', figures = [{}] }]";
    let text = format!(
        "game = 'firefight'\nname = 'A'\nrules.victory.last_round = 12\nsides = [{{ id = 'a', name = 'A', {units} }}, {{ id = 'b', name = 'B', {units} }}]"
    );
    let mut draft = client.ok(json!({ "type": "import_scenario", "file": { "text": text } }))["draft"].take();
    draft["name"] = json!("B");
    for (own, last_round) in [(2, 12), (3, 5)] {
        write(&mut client, &draft);
        assert_eq!(
            briefing(&mut client, json!({ "own": own }), json!({ "rule_set": 1 }))["last_round"],
            last_round
        );
        draft["fixed"] = json!([]);
    }
}

#[test]
fn the_last_round_of_an_attack_takes_effect_in_a_copy() {
    let mut client = Client::in_memory();
    let mut draft = copy_of(&mut client, "the-pumping-station");
    for (attack, last_round) in [(true, 15), (false, 12), (true, 15)] {
        let edit = json!({ "type": "attack", "attack": attack, "last_round": 15 });
        draft = client.ok(json!({ "type": "edit_scenario", "draft": draft, "edit": edit }))["draft"].take();
        assert_eq!(write(&mut client, &draft)["draft"]["rules"]["victory"]["last_round"], last_round);
    }
}

#[test]
fn a_stated_measure_wins_over_the_players_usual_one_until_they_choose() {
    let mut client = Client::in_memory();
    let rules = json!({ "range": { "measure": "hexes" } });
    client.ok(json!({ "type": "write_rule_set", "draft": { "name": "Club", "rules": rules } }));
    for (rule_set, chosen, measure) in
        [(None, None, "centimetres"), (Some(1), None, "hexes"), (Some(1), Some("inches"), "inches")]
    {
        let range = chosen.map_or(json!({}), |it| json!({ "measure": it }));
        let rules = json!({ "range": range, "usual": { "range": { "measure": "centimetres" } } });
        let more = json!({ "rule_set": rule_set, "rules": rules });
        assert_eq!(
            briefing(&mut client, json!({ "scenario": "the-orchard" }), more)["choices"]["measure"],
            measure
        );
    }
}

#[test]
fn stowed_infantry_with_no_truck_hides_in_a_hex() {
    let mut client = Client::in_memory();
    let sides = json!([
        { "id": "a", "name": "A", "infantry": "stowed", "units": [{ "type": "infantry" }, { "type": "gev" }] },
        { "id": "b", "name": "B", "units": [{ "type": "gev" }] },
    ]);
    let reply = write(&mut client, &json!({ "game": "ogre", "name": "Stowed", "sides": sides }));
    assert_eq!(
        warnings(&reply),
        ["sides.0.infantry: it has no truck to stow them on, so they will be concealed in hexes."]
    );
    client.battle =
        client.ok(json!({ "type": "new_battle", "source": { "own": 1 }, "seed": "1" }))["id"].take();
    client.act(json!({ "type": "conceal", "side": 0, "place": 0, "squads": 1, "hex": "0303" }));
    assert_eq!(client.act(json!({ "type": "next" }))["view"]["turn"], 1);
}

#[test]
fn a_refused_mix_is_told_at_its_fields_and_scaled_morale_mends_it() {
    let mut client = Client::in_memory();
    for (dice, die, over, regular) in [(2, 6, false, 8), (1, 6, true, 3), (1, 20, false, 13), (3, 6, true, 9)]
    {
        let draft =
            json!({ "name": "Club", "rules": { "morale": { "dice": dice, "die": die, "over": over } } });
        let mut reply = client.ok(json!({ "type": "write_rule_set", "draft": draft }));
        if dice == 2 {
            let told = "rules.morale.leader_lost: −10 would settle a roll of 2D6 alone: make it smaller.";
            assert!(warnings(&reply).contains(&told.to_owned()), "{:?}", warnings(&reply));
            client.fails(json!({ "type": "worked_shot", "draft": draft }), "refused");
        }
        let rules = &mut reply["draft"]["rules"];
        for figure in items(&client.ok(json!({ "type": "fit_morale", "rules": rules }))["figures"]) {
            let path = format!("/{}", figure[0].as_str().unwrap().replace('.', "/"));
            *rules.pointer_mut(&path).unwrap() = figure[1].clone();
        }
        assert_eq!(rules["morale"]["regular"], regular);
        assert_eq!(
            client.ok(json!({ "type": "write_rule_set", "draft": reply["draft"] }))["warnings"],
            json!([])
        );
    }
}

#[test]
fn a_bundled_rule_set_is_copied_into_a_scenario() {
    let mut client = Client::in_memory();
    let draft = copy_of(&mut client, "the-orchard");
    let reply =
        client.ok(json!({ "type": "add_to_scenario", "draft": draft, "add": { "rule_set": "dice-bag" } }));
    assert_eq!(reply["warnings"], json!([]));
    assert_eq!(reply["vocabulary"]["names"]["marker"], json!([["pin", "Pin"]]));
    let shot =
        client.ok(json!({ "type": "worked_shot", "draft": reply["draft"], "example": { "range": 2 } }));
    assert_eq!(shot["steps"][0], "To hit: roll 8 D6, needing 3+.");
}
