//! Two battles with the same public history, in which Red hides different things under its blinds, and sends them
//! to different places. Every other seat must receive the same bytes in both.

use crate::table::*;

const ONE_PIXEL: &str =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const IN_SIGHT: &str = r#"
game = "firefight"
name = "Ambush"
rules = { specials = "off", hand = [4] }
buildings = [{ name = "Mill", size = "6 x 4 in", material = "stone" }]
[[sides]]
id = "blue"
name = "Blue"
units = [{ name = "Able", figures = [{ count = 4 }] }, { name = "Baker", figures = [{ count = 4 }] }]
[[sides]]
id = "red"
name = "Red"
"#;

/// Three blinds each, with the Sniper under the same one.
const REDS: [&str; 2] = [
    r#"units = [
      { name = "Sniper", hidden = true, figures = [{ count = 2 }] },
      { name = "Flamers", hidden = true, inside = "Mill", photo = "PHOTO", figures = [{ weapon = "flamer" }] },
      { name = "Picket", figures = [{ count = 4 }] },
      { name = "Tank", hidden = true, vehicle = { kind = "tank", weapons = ["tank_gun"] } },
      { name = "Relief", hidden = true, reserve = true, figures = [{ count = 9 }] },
    ]
    [weapons.flamer]
    name = "Flamethrower""#,
    r#"dummies = 2
    units = [{ name = "Picket", figures = [{ count = 4 }] }, { name = "Sniper", hidden = true, figures = [{ count = 2 }] }]"#,
];

/// All that Blue's phone, a screen and the shared host are told, and then all that Red's phone is.
fn told(red: &str, goes_indoors: bool, form: Form) -> ([Vec<String>; 3], Vec<String>) {
    let store = adjutant_store::Store::in_memory().unwrap();
    let table = Table::of(adjutant_app::App::with_store(store).with_clock(|| 1));
    let photo = table.ok(json!({ "type": "add_photo", "file": { "base64": ONE_PIXEL } }))["photo"].take();
    let scenario = format!("{IN_SIGHT}{}", red.replace("PHOTO", photo.as_str().unwrap()));
    let table = table.invite(&scenario, 5).sending(form);
    let [mut blue, mut red, mut screen] = [side(0), side(1), json!("screen")].map(|seat| table.seat(seat));
    let units = red.look()["view"]["units"].as_array().unwrap().clone();
    let sniper = units.iter().position(|unit| unit["name"] == "Sniper").unwrap();
    let other = if sniper == 3 { 4 } else { 3 };
    let mut host = Vec::new();
    let mut probe = |blue: &mut Phone, red: &mut Phone| {
        [&mut *blue, red, &mut screen].into_iter().for_each(Phone::catch_up);
        blue.request(
            "ask",
            json!({ "question": { "type": "shot", "firer": other, "target": 0, "range": 3 } }),
        );
        blue.request("ask", json!({ "question": { "type": "orders", "unit": 0 } }));
        assert_eq!(blue.act(json!({ "type": "fire", "firer": 0, "target": other, "range": 3 })), "refused");
        assert_eq!(blue.act(json!({ "type": "bring_on", "side": 1, "reserve": 4 })), "refused");
        host.push(table.ok(json!({ "type": "view", "battle": 1 })).to_string());
    };

    let to_cover = match goes_indoors {
        true => json!({ "type": "enter", "unit": other, "shelter": { "building": 0 } }),
        false => json!({ "type": "move", "unit": other, "cover": true }),
    };
    let commands = [
        (0, by_hand(json!({ "type": "bonus", "side": 0, "points": 1 }))),
        (0, json!({ "type": "set", "setting": { "type": "dice", "side": 0, "mode": "faces" } })),
        (0, card(4)),
        (0, json!({ "type": "spot", "unit": 0, "blind": other, "range": 5 })),
        (0, json!({ "type": "roll", "result": { "faces": [2] } })),
        (0, json!({ "type": "end_turn" })),
        (1, card(4)),
        (1, to_cover),
        (1, json!({ "type": "fire", "firer": sniper, "target": 1, "range": 9 })),
    ];
    for (side, command) in commands {
        assert_eq!([&mut blue, &mut red][side].act(command.clone()), "done", "{command}");
        probe(&mut blue, &mut red);
    }

    // The host's device would be asked by its screen. Red's phone has to ask Blue.
    assert_eq!(table.ok(json!({ "type": "view", "battle": 1 }))["undo_hides"], true);
    red.request("undo", json!({}));
    assert!(blue.look()["asking"].to_string().contains("a secret"), "{}", blue.view["asking"]);
    blue.consent(true);
    probe(&mut blue, &mut red);
    assert_eq!(blue.view["view"]["units"][sniper]["hidden"], "blind");
    assert!(blue.view["log"].to_string().contains("Sniper fires at Baker"));

    for question in ["briefing", "rules"] {
        assert_eq!(blue.request("ask", json!({ "question": { "type": question } })), "answer");
    }
    assert_eq!(
        (blue.request("report", json!({})), blue.request("export_report", json!({}))),
        ("report".into(), "file".into())
    );
    assert_eq!(blue.ask(json!({ "type": "photo", "photo": photo }))["code"], "forbidden");
    assert_eq!(
        red.ask(json!({ "type": "photo", "photo": photo }))["type"] == "photo",
        scenario.contains("Flamers")
    );
    let printouts = ["cards", "units", "ruler", "reference"];
    host.push(
        table.ok(json!({ "type": "print", "subject": { "battle": 1 }, "printouts": printouts })).to_string(),
    );
    ([blue.received, screen.received, host], red.received)
}

#[test]
fn a_seat_receives_the_same_bytes_whatever_is_under_the_enemys_blinds() {
    for form in FORMS {
        let [(here, reds_here), (there, reds_there)] =
            [told(REDS[0], true, form), told(REDS[1], false, form)];
        assert!(here.iter().all(|received| received.len() > 9));
        assert!(here == there);
        for secret in ["Flamethrower", "Relief", "is in Mill, in secret"] {
            assert!(reds_here.concat().contains(secret) && !reds_there.concat().contains(secret), "{secret}");
        }
    }
}
