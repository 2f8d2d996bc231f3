//! Rule sets, and how they meet scenarios and rosters.

use crate::client::*;

fn club() -> Value {
    json!({
        "name": "Club rules",
        "rules": { "hand": [2, 2, 5], "shooting": { "cover": -3 }, "buildings": { "base": "30 mm" }, "victory": { "last_round": 7, "attack_last_round": 9 } },
        "weapons": { "rifle": { "dice": 2 }, "carbine": { "name": "Carbine", "dice": 3 } },
        "cards": { "ambush": { "copies": 0 }, "medic": { "name": "Medic", "targets": { "whose": "own" }, "effects": [{ "heal": 2 }] } },
    })
}

fn with_rules(draft: Value) -> Client {
    let mut client = Client::in_memory();
    assert_eq!(client.ok(json!({ "type": "write_rule_set", "draft": draft }))["faults"], json!([]));
    client
}

fn start(client: &mut Client, mut request: Value) -> Value {
    (request["type"], request["rule_set"]) = (json!("new_battle"), json!(1));
    let mut reply = client.ok(request);
    client.battle = reply["id"].take();
    reply["view"].take()
}

#[test]
fn a_rule_set_changes_a_battle_and_editing_it_later_does_not() {
    let mut client = with_rules(club());
    let figures = json!([{ "count": 2 }, { "weapon": "carbine" }]);
    let draft = json!({ "units": [{ "name": "Able", "figures": figures }], "weapons": { "carbine": { "name": "Carbine", "dice": 9 } } });
    client.ok(json!({ "type": "write_roster", "name": "Mine", "draft": draft }));
    let view = start(&mut client, duel(1, 1));
    assert_eq!(json!([view["sides"][0]["hand"], view["last_round"]]), json!([[2, 2, 5], 7]));
    let shot = client.shot(0, 1);
    assert_eq!(json!([shot["dice"], shot["modifiers"][0]["value"]]), json!([2 * 2 + 3, -3]));
    let cards =
        client.call_with("ask", json!({ "question": { "type": "rules" } }))["answer"]["cards"].to_string();
    assert!(cards.contains("Medic") && !cards.contains("Ambush"));

    client.ok(json!({ "type": "write_rule_set", "rule_set": 1, "draft": { "name": "Plain again" } }));
    assert_eq!(client.shot(0, 1), shot);
}

#[test]
fn a_scenarios_own_word_wins_over_a_rule_set_and_the_players_over_both() {
    let mut client = with_rules(club());
    let farm = json!({ "scenario": "the-farm-at-saint-aubin" });
    let view = start(&mut client, json!({ "source": farm }));
    assert_eq!(
        json!([view["last_round"], view["village"]["base"], view["sides"][0]["hand"]]),
        json!([9, "20 mm", [2, 2, 5]])
    );
    assert_eq!(
        start(&mut client, json!({ "source": farm, "rules": { "hand": [1] } }))["sides"][0]["hand"],
        json!([1])
    );
    assert_eq!(start(&mut client, json!({ "source": "buildings" }))["village"]["base"], "30 mm");
}

#[test]
fn the_die_and_the_shares_of_morale_can_be_changed() {
    let morale =
        json!({ "die": 20, "regular": 13, "shares": 4, "per_tenth_lost": -3, "least": 1, "bad_failure": 6 });
    let mut client = with_rules(json!({ "name": "D20", "rules": { "morale": morale } }));
    let sides =
        ["A", "B"].map(|name| json!({ "name": name, "force": { "squads": { "squads": 1, "figures": 8 } } }));
    start(&mut client, json!({ "source": { "quick": sides }, "settings": { "dice": "faces" } }));
    (0..3).for_each(|_| drop(client.act(json!({ "type": "casualty", "unit": 1, "dead": true }))));
    let roll = client.act(json!({ "type": "test_morale", "unit": 1 }))["view"]["options"]["roll"].take();
    assert!(roll["sides"] == 20 && roll.to_string().contains("1/4 lost"), "{roll}");
    assert_eq!(
        client.act(json!({ "type": "roll", "result": { "faces": [17] } }))["view"]["units"][1]["morale"],
        "broken"
    );
}

#[test]
fn a_rule_set_with_a_fault_is_kept_but_not_played() {
    let mut client = Client::in_memory();
    let written = client.ok(json!({ "type": "write_rule_set", "draft": { "name": AWKWARD_NAME, "rules": { "damage": { "dead_up_to": 5 } } } }));
    assert!(
        written["faults"][0].as_str().unwrap().starts_with("Rules › Damage › Dead up to: "),
        "{}",
        written["faults"]
    );
    assert_eq!(client.ok(json!({ "type": "rule_set", "rule_set": 1 })), written);
    let battle = json!({ "type": "new_battle", "source": { "scenario": "the-orchard" }, "rule_set": 1 });
    assert!(client.fails(battle, "refused").contains("has a fault"));

    let listed = json!([{ "id": 1, "name": AWKWARD_NAME, "playable": false }]);
    assert_eq!(client.ok(json!({ "type": "delete_rule_set", "rule_set": 1 }))["deleted"], listed);
    assert_eq!(client.ok(json!({ "type": "restore_rule_set", "rule_set": 1 }))["rule_sets"], listed);
}

#[test]
fn a_rule_set_prints_its_cards_ruler_and_reference() {
    let request = json!({ "type": "print", "subject": { "rule_set": 1 }, "printouts": ["cards", "ruler", "reference"] });
    assert_eq!(with_rules(club()).ok(request)["name"], "Club-rules-printouts.pdf");
}

#[test]
fn a_fault_is_put_in_a_players_words() {
    let mut client = Client::in_memory();
    let rules =
        json!({ "damage": { "dead_up_to": 5, "wounded_up_to": 3 }, "morale": { "least": 96, "most": 90 } });
    let cards = json!({ "x": { "name": "Trap", "effects": ["ambush", { "rain": true }] } });
    let draft = json!({ "name": "Club", "rules": rules, "cards": cards });
    let faults = client.ok(json!({ "type": "write_rule_set", "draft": draft }))["faults"].take();
    let deadly = "Rules › Damage › Dead up to: the highest roll that kills (5) cannot be above the highest that wounds (3).";
    assert_eq!(
        faults,
        json!([
            deadly,
            "Rules › Morale › Lowest target: the lowest target (96) cannot be above the highest (90).",
            "Trap › Effects: “An ambush” must be a card’s only effect.",
        ])
    );

    let mut draft =
        client.ok(json!({ "type": "draft_scenario", "source": { "scenario": "the-orchard" } }))["draft"]
            .take();
    draft["rules"]["damage"]["dead_up_to"] = 5.into();
    draft["rules"]["damage"]["wounded_up_to"] = 3.into();
    let own = client.ok(json!({ "type": "write_scenario", "draft": draft }))["id"].take();
    assert!(
        client.fails(json!({ "type": "new_battle", "source": { "own": own } }), "bad_file").ends_with(deadly)
    );
}
