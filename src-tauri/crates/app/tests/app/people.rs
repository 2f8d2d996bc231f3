//! Civilians and prisoners in a stored battle: undo, the report, the prints and a campaign.

use crate::client::*;

const SCENARIO: &str = r#"
game = "firefight"
name = "Raid"
rules = { hand = [4], specials = "off", prisoners.enabled = true, campaign.replacements = 0 }
civilians = [{ name = "Aid workers", figures = 2, escorted_by = ["blue"], rescue = 10 }]
exits = [{ name = "The east road" }]
sides = [
  { id = "blue", name = "Blue", units = [{ name = "Able", figures = [{ count = 4 }] }, { name = "Baker", figures = [{ count = 3 }] }] },
  { id = "red", name = "Red", units = [{ name = "Zulu", figures = [{ count = 5 }] }] },
]
"#;

fn does(deed: Value) -> Value {
    json!({ "type": "people", "does": deed })
}

/// Able has brought the civilians off, Baker is Red's prisoner, and Red has won.
fn raid() -> Client {
    let mut client = Client::in_memory();
    let units = json!([{ "name": "Able", "figures": [{ "count": 4 }] }, { "name": "Baker", "figures": [{ "count": 3 }] }]);
    client.ok(json!({ "type": "write_roster", "name": "Blue", "draft": { "units": units } }));
    client.ok(json!({ "type": "start_campaign", "roster": 1 }));
    client.battle =
        client.ok(json!({ "type": "new_battle", "source": { "file": { "text": SCENARIO } } }))["id"].take();
    client.act(json!({ "type": "play_card", "card": 4 }));
    client.act(does(json!({ "type": "escort", "unit": 0, "charge": 3 })));
    client.act(does(json!({ "type": "exit", "unit": 0, "exit": 0 })));
    let undone = client.call_with("undo", json!({}))["view"].take();
    assert_eq!(
        json!([undone["units"][3]["on_table"], undone["units"][3]["custody"]]),
        json!([true, { "escort": 0 }])
    );
    client.call_with("redo", json!({}));
    client.act(does(json!({ "type": "set", "unit": 1, "custody": { "captor": 1 } })));
    client.act(json!({ "type": "concede", "side": 0 }));
    client
}

#[test]
fn the_report_has_who_was_rescued_and_who_was_taken() {
    let report = raid().call_with("report", json!({})).to_string();
    for words in
        ["Aid workers: 2 rescued", "3 prisoners held", "Gone by the east road, 2 of 2 fit", "Held by Red"]
    {
        assert!(report.contains(words), "{words}: {report}");
    }
}

#[test]
fn a_campaign_loses_its_prisoners_and_remembers_a_rescue() {
    let campaign = raid().call_with("count_battle", json!({ "campaign": 2 }))["campaign"].take();
    let told =
        [0, 1].map(|unit| json!([campaign["units"][unit]["state"], campaign["units"][unit]["record"][0][1]]));
    assert_eq!(
        json!(told),
        json!([
            ["4 fit", "Took part and brought 2 off the table."],
            ["0 fit, 3 short", "Took part and was taken prisoner."]
        ])
    );
}
