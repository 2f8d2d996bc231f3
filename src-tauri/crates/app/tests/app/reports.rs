//! Battle reports.

use crate::client::*;
use crate::solo::scenario;

impl Client {
    fn report(&mut self, seat: Value) -> Value {
        self.call_with("report", json!({ "seat": seat }))["report"].take()
    }

    fn report_as(&mut self, format: &str) -> String {
        self.call_with("export_report", json!({ "format": format }))["text"].as_str().unwrap().to_owned()
    }

    pub fn with_real_dice(scenario: &str) -> Client {
        let mut client = Client::in_memory();
        let source = json!({ "file": { "text": scenario } });
        client.battle = client.ok(
            json!({ "type": "new_battle", "source": source, "settings": { "dice": "totals" }, "seed": "1" }),
        )["id"]
            .take();
        client
    }

    pub fn roll(&mut self, result: Value) {
        self.act(json!({ "type": "roll", "result": result }));
    }
}

/// In round 1 Able's 20 dice need 6, and in round 2 Baker's need 9. Zulu's 6 need 3.
fn two_rounds(scenario: &str) -> Client {
    let mut client = Client::with_real_dice(scenario);
    let shoot = |client: &mut Client, (firer, target, range), hits: u32, dead: u32| {
        client.act(json!({ "type": "fire", "firer": firer, "target": target, "range": range }));
        client.roll(json!({ "hits": hits }));
        if hits > 0 {
            client.roll(json!({ "losses": { "dead": dead, "wounded": 0 } }));
        }
    };
    client.act(card(1));
    shoot(&mut client, (0, 2, 6), 2, 2);
    client.act(json!({ "type": "end_turn" }));
    client.act(card(1));
    shoot(&mut client, (2, 0, 3), 5, 1);
    client.call("undo");
    client.roll(json!({ "losses": { "dead": 3, "wounded": 0 } }));
    client.act(json!({ "type": "end_turn" }));
    client.act(card(2));
    shoot(&mut client, (1, 2, 9), 6, 6);
    client.act(json!({ "type": "end_turn" }));
    client
}

#[test]
fn it_has_the_story_the_strengths_each_units_deeds_and_each_sides_luck() {
    let report = two_rounds(&scenario("", "", "rules.morale.enabled = false")).report(json!("shared"));
    assert_eq!(report["headline"], "Victory for Blue");
    let strengths = &report["charts"][0]["series"];
    assert_eq!([&strengths[0]["values"], &strengths[1]["values"]], [&json!([40, 37, 37]), &json!([8, 6, 0])]);
    assert_eq!(
        report["tables"][0]["rows"],
        json!([["Blue", "40", "8", "14.0", "Very unlucky"], ["Red", "6", "5", "4.8", "Fair"]])
    );
    assert_eq!(
        report["tables"][1]["rows"],
        json!([["Able", "1", "2", "0", "17 of 20 fit"], ["Baker", "1", "6", "1", "20 of 20 fit"]])
    );
    assert_eq!(report["chapters"][1]["summary"], "Red loses Zulu, and goes from a strength of 6 to 0.");
    let shot = &report["chapters"][0]["passages"][3];
    assert_eq!(
        (&shot["headline"], &shot["changes"]),
        (&json!("Zulu fires at Able (12 in)."), &json!([[0, 17, 20]]))
    );
}

#[test]
fn the_files_stand_alone_hold_the_photos_and_keep_names_as_text() {
    let awkward =
        scenario("", "", "rules.morale.enabled = false").replace("'Able'", "'<script>x</script> | *[a](b)*'");
    let mut client = two_rounds(&awkward);
    client.photograph();
    client.place(0, [2500, 5000]);
    let html = client.report_as("html");
    assert!(
        html.contains("&lt;script&gt;x")
            && html.contains("src=\"data:image/jpeg;base64,/9j/")
            && html.contains("left:25.0%;top:50.0%")
    );
    assert!(!html.contains("<script") && !html.contains("=\"http") && !html.contains("<link"));
    let markdown = client.report_as("markdown");
    assert!(
        markdown.contains(r"| \<script\>x\</script\> \| \*\[a\](b)\* | 1 | 2 | 0 | 17 of 20 fit |"),
        "{markdown}"
    );
    assert!(
        markdown.contains("## Round 2\n\n*Red loses Zulu") && markdown.contains("| Blue | 40 | 8 | 14.0 |"),
        "{markdown}"
    );
}

#[test]
fn in_mid_battle_it_holds_only_what_that_seat_may_know() {
    let [plain, laid] = [false, true].map(|is_laid| {
        let mut client = Client::with_real_dice(&scenario("", "distraction", ""));
        [card(1), json!({ "type": "end_turn" }), card(1)].into_iter().for_each(|it| drop(client.act(it)));
        if is_laid {
            client.call_with("act", json!({ "seat": { "side": 1 }, "command": { "type": "play_special", "side": 1, "units": [0] } }));
        }
        seats().map(|seat| client.report(seat))
    });
    assert_eq!([0, 1, 2].map(|seat| plain[seat] == laid[seat]), [true, true, false]);
}

#[test]
fn ogre_has_one_too() {
    let mut client = Client::in_memory();
    client.battle = client.ok(json!({ "type": "new_battle", "source": { "scenario": "hold-the-post" }, "settings": { "dice": "faces" } }))["id"].take();
    [json!({ "type": "muster", "side": 1 }), json!({ "type": "next" }), json!({ "type": "next" })]
        .into_iter()
        .for_each(|it| drop(client.act(it)));
    // A main battery, 4, against a Heavy Tank, 3, is 1-1: four faces of the six do harm.
    client.act(json!({ "type": "attack", "attack": { "guns": [{ "unit": 0, "weapon": 1 }], "target": { "type": "unit", "unit": 2 } }, "face": 6 }));
    let report = client.report(json!("shared"));
    assert_eq!(report["tables"][0]["rows"], json!([["Ogre", "1", "1", "0.7", "Fair"]]));
    assert_eq!(report["tables"][1]["rows"], json!([["Mark III", "1", "1", "1", "45 of 45"]]));
    let defence = &report["charts"][0]["series"][1]["values"];
    assert_eq!(defence[0].as_u64().unwrap() - defence[1].as_u64().unwrap(), 4);
}

#[test]
fn what_opens_a_round_is_told_in_that_round() {
    let dawn = "rules.morale.enabled = false\nevents = [{ name = 'Dawn', when = 'round > 1', effects = [{ rain = true }] }]";
    let report = two_rounds(&scenario("", "", dawn)).report(json!("shared"));
    assert_eq!(report["chapters"][1]["passages"][0]["headline"], "Dawn.");
}

#[test]
fn it_has_the_score_and_one_victor_however_late_the_objectives_are_ticked() {
    let more = "rules.victory.last_round = 1\nobjectives = [{ name = 'Hill', points = 5 }]";
    let mut client = Client::with_real_dice(&scenario("", "", more));
    client.act(json!({ "type": "casualty", "unit": 2, "dead": true }));
    for command in [card(1), json!({ "type": "end_turn" }), card(1), json!({ "type": "end_turn" })] {
        client.act(command);
    }
    for side in [1, 0, 1] {
        client.act(json!({ "type": "hold", "objective": 0, "side": side }));
    }
    let report = client.report(json!("shared"));
    assert!(report["summary"].as_str().unwrap().ends_with("The score is 1 for Blue and 5 for Red."));
    assert_eq!(
        report["tables"][3]["rows"],
        json!([
            ["Blue", "In all", "1"],
            ["", "1 enemy figure down", "+1"],
            ["Red", "In all", "5"],
            ["", "Hill", "+5"]
        ])
    );
    let story = report["chapters"].to_string();
    assert_eq!([story.matches("Victory for").count(), story.matches("Victory for Red").count()], [1, 1]);
    assert!(client.report_as("markdown").contains("| Red | In all | 5 |"));
    assert!(client.report_as("html").contains("<td>Hill</td><td>+5</td>"));
}

#[test]
fn a_solo_shot_is_told_once() {
    let mut client = Client::against("steady", &scenario(", cover = true", "", ""));
    client.blues_turn(&[0]);
    client.go();
    client.sees(json!([{ "unit": 0, "range": 3 }]));
    let story = client.report(json!("shared"))["chapters"].to_string();
    assert_eq!(story.matches("Zulu fires at Able").count(), 1, "{story}");
    assert!(story.contains("Zulu fires at Able (12 in"), "{story}");
}

#[test]
fn a_battle_that_a_correction_reopens_has_no_victor() {
    let mut client = Client::with_real_dice(&scenario("", "", ""));
    client.act(json!({ "type": "concede", "side": 1 }));
    assert!(client.report(json!("shared")).to_string().contains("Victory for Blue"));
    client.act(by_hand(json!({ "type": "beaten", "side": 1, "beaten": false })));
    assert!(!client.report(json!("shared")).to_string().contains("Victory for"));
}
