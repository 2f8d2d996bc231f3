//! The solo opponent commands Red, and the test answers for the table.

use crate::client::*;

const ABLE: usize = 0;
const BAKER: usize = 1;
const ZULU: usize = 2;

/// Red moves second. With `cards`, its deck has only that standard card.
pub fn scenario(red: &str, card: &str, more: &str) -> String {
    let names = ["initiative", "confusion", "steady_aim", "distraction", "landmine", "double_move", "ambush"];
    let cards = names
        .map(|it| format!("cards.{it} = {{ copies = {}, sides = ['red'] }}", u8::from(it == card)))
        .join("\n");
    format!(
        "game = 'firefight'\nname = 'Solo'\nrules.morale.regular = 95\nrules.morale.per_tenth_lost = 0\nrules.victory.break_percent = 100\n{cards}\n{more}\n\
         [[sides]]\nid = 'blue'\nname = 'Blue'\nunits = [{{ name = 'Able', figures = [{{ count = 20 }}] }}, {{ name = 'Baker', figures = [{{ count = 20 }}] }}]\n\
         [[sides]]\nid = 'red'\nname = 'Red'\nunits = [{{ name = 'Zulu', figures = [{{ count = 8 }}]{red} }}]\n"
    )
}

impl Client {
    pub fn against(temperament: &str, scenario: &str) -> Client {
        let mut client = Client::in_memory();
        let (source, settings) =
            (json!({ "file": { "text": scenario } }), json!({ "solo": [null, temperament] }));
        client.battle = client
            .ok(json!({ "type": "new_battle", "source": source, "settings": settings, "seed": "3" }))["id"]
            .take();
        client
    }

    pub fn view(&mut self) -> Value {
        self.call("view")["view"].take()
    }

    #[track_caller]
    pub fn go(&mut self) -> Value {
        self.act(json!({ "type": "solo", "does": { "type": "go" } }))["view"].take()
    }

    #[track_caller]
    pub fn sees(&mut self, enemies: Value) -> Value {
        self.act(json!({ "type": "solo", "does": { "type": "sees", "enemies": enemies } }))["view"].take()
    }

    /// Blue plays its lowest card and does this. Both its units fire at long range unless they `move`.
    pub fn blues_turn(&mut self, moves: &[usize]) {
        let lowest = self.view()["options"]["cards"][0].take();
        let mut view = self.act(card(lowest.as_u64().unwrap() as u32))["view"].take();
        moves.iter().for_each(|unit| view = self.act(json!({ "type": "move", "unit": unit }))["view"].take());
        while let Some(firer) = view["options"]["firers"].get(0) {
            view = self
                .act(json!({ "type": "fire", "firer": firer, "target": ZULU, "range": 10, "cover": false }))
                ["view"]
                .take();
        }
        self.act(json!({ "type": "end_turn" }));
    }

    fn story(&mut self, seat: Value) -> String {
        json!(self.log(&seat)).to_string()
    }
}

fn order(view: &Value) -> &str {
    view["solo"]["order"].as_str().unwrap()
}

fn first_order(temperament: &str, scenario: &str, enemies: Value) -> String {
    let mut client = Client::against(temperament, scenario);
    client.blues_turn(&[ABLE]);
    client.go();
    order(&client.sees(enemies)).to_owned()
}

#[test]
fn it_asks_once_and_fires_where_the_odds_are_best() {
    let mut client = Client::against("steady", &scenario("", "", ""));
    client.fails(
        client.about("act", json!({ "command": { "type": "solo", "does": { "type": "go" } } })),
        "refused",
    );
    client.blues_turn(&[ABLE]);
    assert_eq!(client.go()["options"]["prompt"], "Which enemies can Zulu see?");
    for does in [
        json!({ "type": "go" }),
        json!({ "type": "sees", "enemies": [{ "unit": ABLE }] }),
        json!({ "type": "sees", "enemies": [{ "unit": ZULU, "range": 2 }] }),
    ] {
        client.fails(client.about("act", json!({ "command": { "type": "solo", "does": does } })), "refused");
    }
    // The nearer one is in cover, and so harder to hit.
    let view = client
        .sees(json!([{ "unit": ABLE, "range": 4, "cover": true }, { "unit": BAKER, "range": "19 in" }]));
    assert_eq!(order(&view), "Zulu fires at Baker, then takes cover within 8 in.");
    assert_eq!((&view["units"][ZULU]["cover"], &view["solo"]["question"]), (&json!(true), &Value::Null));
    assert!(client.story(json!("shared")).contains("Zulu fires at Baker (20 in)"));
    assert_eq!(client.go()["active"], 0);
}

#[test]
fn it_remembers_an_answer_until_somebody_moves() {
    let asks_again = |between: &dyn Fn(&mut Client)| {
        let mut client = Client::against(
            "steady",
            &scenario(", cover = true", "", "rules.damage = { die = 20, dead_up_to = 1, wounded_up_to = 1 }"),
        );
        client.blues_turn(&[ABLE]);
        client.go();
        assert_eq!(order(&client.sees(json!([{ "unit": ABLE, "range": 5 }]))), "Zulu fires at Able.");
        client.go();
        between(&mut client);
        client.go()["solo"]["question"].is_object()
    };
    assert!(!asks_again(&|client| client.blues_turn(&[])));
    assert!(asks_again(&|client| client.blues_turn(&[BAKER])));
    assert!(asks_again(&|client| drop([card(2), json!({ "type": "end_turn" })].map(|it| client.act(it)))));
    assert!(asks_again(&|client| {
        client.blues_turn(&[]);
        client.act(json!({ "type": "solo", "does": { "type": "forget" } }));
    }));
}

#[test]
fn bold_attacks_when_it_is_level_steady_when_it_is_losing_and_cautious_waits() {
    let advances = |temperament, points| {
        let mut client = Client::against(temperament, &scenario("", "", ""));
        client.act(by_hand(json!({ "type": "bonus", "side": 0, "points": points })));
        client.act(by_hand(json!({ "type": "round", "round": 8 })));
        client.blues_turn(&[ABLE]);
        client.go();
        match order(&client.sees(json!([{ "unit": ABLE, "range": 7 }]))) {
            "Zulu fires at Able, then takes cover within 8 in." => false,
            "Zulu fires at Able, then advances up to 8 in towards Able, keeping to cover." => true,
            other => panic!("{other}"),
        }
    };
    let all = |points| ["cautious", "steady", "bold"].map(|it| advances(it, points));
    assert_eq!([all(0), all(9)], [[false, false, true], [false, true, true]]);
}

#[test]
fn with_no_enemy_in_sight_it_goes_for_an_objective() {
    let with_a_hill = scenario("", "", "objectives = [{ name = 'the hill', points = 5 }]");
    assert_eq!(
        first_order("steady", &with_a_hill, json!([])),
        "Zulu advances up to 8 in towards the hill, keeping to cover."
    );
}

#[test]
fn it_assaults_when_that_is_better_than_firing() {
    let pikes = scenario("", "", "weapons.rifle.modifier = -6").replace("count = 20", "count = 3");
    assert_eq!(first_order("steady", &pikes, json!([{ "unit": ABLE, "range": 3 }])), "Zulu assaults Able.");
    assert!(!first_order("steady", &pikes, json!([{ "unit": ABLE, "range": 4 }])).contains("assaults"));
}

#[test]
fn a_broken_unit_rallies_and_falls_back_with_no_question() {
    let mut client = Client::against("bold", &scenario("", "", ""));
    client.blues_turn(&[ABLE]);
    client.act(by_hand(json!({ "type": "morale", "unit": ZULU, "morale": "broken" })));
    assert_eq!(order(&client.go()), "Zulu tries to rally, then falls back up to 8 in, to cover.");
}

#[test]
fn it_leaves_a_burning_house() {
    let more = "buildings = [{ name = 'Barn', size = '150 x 100 mm', material = 'wood' }]\n\
                events = [{ name = 'Sparks', when = 'turn(red)', effects = [{ ignite = 'Barn' }] }]";
    let mut client = Client::against("cautious", &scenario(", inside = 'Barn'", "", more));
    client.blues_turn(&[ABLE]);
    client.go();
    let view = client.sees(json!([]));
    assert_eq!(
        (order(&view), &view["units"][ZULU]["inside"]),
        ("Zulu leaves the burning building for cover.", &Value::Null)
    );
}

#[test]
fn its_move_waits_for_the_players_own_dice() {
    let mut client = Client::against("steady", &scenario("", "", "rules.damage.check = false"));
    client.act(json!({ "type": "set", "setting": { "type": "dice", "side": 0, "mode": "faces" } }));
    client.blues_turn(&[ABLE]);
    client.go();
    let view = client.sees(json!([{ "unit": ABLE, "range": 1 }]));
    assert_eq!((&view["options"]["roll"]["side"], &view["units"][ZULU]["cover"]), (&json!(0), &json!(false)));
    assert_eq!(
        client.act(json!({ "type": "roll", "result": { "faces": [1] } }))["view"]["units"][ZULU]["cover"],
        true
    );
}

#[test]
fn it_uses_each_special_command_and_keeps_the_secret_ones_secret() {
    let played = |card: &str, enemies: Value| {
        let mut client = Client::against("steady", &scenario("", card, ""));
        client.blues_turn(&[ABLE]);
        client.go();
        client.sees(enemies);
        client.go();
        client
    };
    let near = || json!([{ "unit": ABLE, "range": 3 }]);
    for (card, name, enemies) in [
        ("landmine", "Landmine", near()),
        ("steady_aim", "Steady aim", near()),
        ("double_move", "Double move", json!([])),
    ] {
        assert!(played(card, enemies).story(json!("shared")).contains(name), "{card}");
    }
    for (card, name) in [("distraction", "lays Distraction on Able"), ("ambush", "arms Ambush")] {
        let mut client = played(card, near());
        assert!(
            client.story(json!("umpire")).contains(name) && !client.story(json!("shared")).contains(name),
            "{card}"
        );
        assert_eq!(client.view()["sides"][1]["special"]["type"], "face_down");
    }
    let mut client = played("ambush", near());
    assert_eq!(client.act(card(2))["view"]["solo"]["next"], "Spring its ambush");
    client.go();
    client.sees(near());
    assert!(client.story(json!("shared")).contains("Zulu ambushes Able"));
    assert_eq!(client.view()["options"]["side"], 0);
}

#[test]
fn what_the_player_has_laid_in_secret_changes_none_of_its_orders() {
    let orders = [false, true].map(|is_laid| {
        let two_squads = scenario("", "distraction", "").replace("sides = ['red']", "sides = ['blue']").replace("{ name = 'Zulu'", "{ name = 'Yankee', figures = [{ count = 8 }] }, { name = 'Zulu'");
        let mut client = Client::against("steady", &two_squads);
        client.act(card(1));
        if is_laid {
            client.call_with("act", json!({ "seat": { "side": 0 }, "command": { "type": "play_special", "side": 0, "units": [2] } }));
        }
        client.act(json!({ "type": "end_turn" }));
        // With the card on it, this shot is impossible, and the other squad's is the better one.
        let asked = client.go()["solo"]["question"]["unit"].take();
        (asked, order(&client.sees(json!([{ "unit": ABLE, "range": 10 }]))).to_owned())
    });
    assert!(orders[0] == orders[1] && orders[0].0 == 2 && orders[0].1.contains("fires"), "{orders:?}");
}

#[test]
fn a_turn_that_is_given_again_by_hand_has_its_orders() {
    let mut client = Client::against("bold", &scenario("", "", ""));
    client.blues_turn(&[ABLE]);
    client.go();
    client.sees(json!([]));
    client.act(by_hand(json!({ "type": "turn", "side": 1 })));
    assert_eq!(client.go()["solo"]["question"]["unit"], ZULU);
}

#[test]
fn another_sides_seat_can_correct_it_but_not_take_it_over() {
    let mut client = Client::against("bold", &scenario("", "", ""));
    let from_blue = |command| json!({ "seat": { "side": 0 }, "command": command });
    client.call_with("act", from_blue(json!({ "type": "casualty", "unit": ZULU, "dead": true })));
    let handover = json!({ "type": "set", "setting": { "type": "solo", "side": 1, "temperament": null } });
    client.fails(client.about("act", from_blue(handover)), "refused");
}

#[test]
fn a_script_that_knows_only_go_and_sees_finishes_a_battle_among_buildings_and_cards() {
    let mut enquiries = 0;
    for scenario in ["rue-des-tanneurs", "the-pumping-station"] {
        let mut client = Client::in_memory();
        let settings = json!({ "solo": ["bold", "steady"] });
        let request = json!({ "type": "new_battle", "source": { "scenario": scenario }, "settings": settings, "seed": "3" });
        client.battle = client.ok(request)["id"].take();
        let mut view = client.view();
        for _ in 0..1000 {
            enquiries += u32::from(view["solo"]["enquiry"].is_object());
            view = match view["solo"]["question"]["enemies"].as_array() {
                _ if view["result"].is_object() => break,
                Some(all) => client
                    .sees(all.iter().take(1).map(|it| json!({ "unit": it["unit"], "range": 4 })).collect()),
                None => client.go(),
            };
        }
        assert!(view["result"].is_object(), "{scenario} never ends");
    }
    assert!(enquiries > 0);
}
