//! What the journal is told of each event: whether play has moved on, and whether dice or secrets came out.

use adjutant_engine::game::Traits;

use crate::club::*;

#[test]
fn whatever_play_waits_for_is_a_new_step_so_that_a_late_tap_is_refused() {
    let mut unseen = vec![
        "turn_started",
        "card_played",
        "fired",
        "roll_changed",
        "hits_rolled",
        "rolls_due",
        "damage_rolled",
        "ambush_sprung",
        "fire_held",
        "arrived",
        "landed",
        "ended",
        "resumed",
        "activated",
    ];
    let (waits, guns) = (
        unseen.clone(),
        "support.guns = { name = 'Guns', side = 'blue', radio = false, delay = 0, scatter = false }",
    );
    let file = with_only_card(scenario(guns), "ambush");
    let with_hands = [
        card(4),
        fire(ABLE, XRAY, 1),
        Command::Modify { by: 1 },
        hits(1),
        losses(0, 0),
        sent(json!({ "type": "call", "unit": BAKER, "asset": 0, "target": { "place": "There" } })),
        sent(json!({ "type": "under" })),
        special(BLUE, []),
        END,
        card(1),
        Command::HoldFire,
        Command::Concede { side: RED },
        by_hand(Correction::Beaten { side: RED, beaten: false }),
    ];
    for (file, commands) in
        [(file, &with_hands[..]), (scenario("rules.activation.system = 'alternate'"), &[END])]
    {
        let mut game = set_up(file.clone());
        for event in Table::of(file).after(commands.to_vec()).events {
            let (before, told) = (game.step(), json!(event).to_string().replace("{\"support\":", ""));
            game.apply(&event);
            let name = told.split('"').nth(1).unwrap();
            let is_a_step = waits.contains(&name) || name == "turn_ended" && commands.len() == 1;
            assert_eq!(game.step() > before, is_a_step, "{name}");
            unseen.retain(|it| *it != name);
        }
    }
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn dice_and_secrets_are_marked_and_what_is_done_in_secret_is_unseen() {
    let events = r#"
    {"card_played": {"side": 0, "card": 1}} |
    {"hits_rolled": {"firer": 0, "faces": [], "needs": [], "hits": 1}} | roll
    {"end_card_drawn": {"by": "app"}} | roll
    {"end_card_drawn": {"by": "real"}} |
    {"special_drawn": {"side": 0, "card": 0}} | secret
    {"special_lost": {"side": 0, "card": 0}} | secret
    {"special_armed": {"side": 0, "card": 0, "open": false}} | secret unseen
    {"support": {"arrived": {"asset": 0, "target": {"unit": 0}}}} | secret
    {"support": {"arrived": {"asset": 0}}} |
    {"script": {"chose": {"side": 0, "text": "", "secret": true}}} | secret
    {"script": {"chose": {"side": 0, "text": "", "secret": false}}} |
    {"hidden": {"sheltered": {"unit": 0}}} | unseen
    {"hidden": {"revealed": {"unit": 0, "why": "met"}}} | secret
    "#;
    for (event, marks) in events.trim().lines().map(|it| it.split_once('|').unwrap()) {
        let [roll, secret, unseen] = ["roll", "secret", "unseen"].map(|it| marks.contains(it));
        assert_eq!(
            Firefight::traits(&serde_json::from_str(event).unwrap()),
            Traits { roll, secret, unseen },
            "{event}"
        );
    }
}

#[test]
fn a_stored_event_says_nothing_of_a_rule_that_it_does_not_use() {
    let moved = |run| {
        json!(Event::Moved { unit: ABLE, cover: false, pace: 1, stays: false, run })["moved"]["run"].take()
    };
    assert_eq!([moved(false), moved(true)], [Value::Null, json!(true)]);
}
