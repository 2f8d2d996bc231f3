//! Two editors on one roster, rule set or scenario.

use crate::client::*;

/// For each shelf: its word, and a write that gives the thing this name.
fn writes(name: &str) -> [(&'static str, Value); 3] {
    [
        ("roster", json!({ "type": "write_roster", "name": name, "draft": { "units": [] } })),
        ("rule_set", json!({ "type": "write_rule_set", "draft": { "name": name } })),
        ("scenario", json!({ "type": "write_scenario", "draft": { "game": "ogre", "name": name } })),
    ]
}

#[test]
fn a_write_from_a_stale_copy_changes_nothing_and_one_with_no_revision_replaces() {
    for shelf in 0..3 {
        let (mut client, (word, first)) = (Client::in_memory(), writes("First")[shelf].clone());
        let write = |name: &str, revision: &Value| {
            let mut request = writes(name)[shelf].1.clone();
            (request[word], request["revision"]) = (json!(1), revision.clone());
            request
        };
        let read = match word {
            "scenario" => json!({ "type": "draft_scenario", "source": { "own": 1 } }),
            _ => json!({ "type": word, word: 1 }),
        };
        let seen = client.ok(first)["revision"].take();
        assert_eq!(client.ok(read.clone())["revision"], seen);

        let ours = client.ok(write("Ours", &seen));
        assert_ne!(ours["revision"], seen);
        assert_eq!(client.fails(write("Theirs", &seen), "stale"), "“Ours” has been changed elsewhere.");
        assert_eq!(client.ok(read.clone()), ours);
        // Its reply was lost, so it is sent again.
        assert_eq!(client.ok(write("Ours", &seen)), ours);

        let replaced = client.ok(write("Theirs", &Value::Null));
        assert_ne!(replaced, ours);
        assert_eq!(client.ok(read), replaced);

        client.ok(json!({ "type": format!("delete_{word}"), word: 1 }));
        let message = client.fails(write("Late", &replaced["revision"]), "stale");
        assert_eq!(message, "“Theirs” has been deleted elsewhere.");
    }
}

#[test]
fn a_rule_set_that_cannot_be_played_is_marked_in_its_list() {
    let mut client = Client::in_memory();
    for (name, hand) in [("Empty", json!([])), ("Short", json!([1, 2]))] {
        client.ok(json!({ "type": "write_rule_set", "draft": { "name": name, "rules": { "hand": hand } } }));
    }
    let listed = client.ok(json!({ "type": "rule_sets" }))["rule_sets"].take();
    assert_eq!(json!([listed[0]["playable"], listed[1]["playable"]]), json!([false, true]));
}
