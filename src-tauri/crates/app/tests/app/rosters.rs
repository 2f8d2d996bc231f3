//! Rosters: edited, imported, exported, photographed and fought with.

use base64::prelude::*;

use crate::client::*;

/// A PNG of one red dot.
fn dot() -> Value {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_pixel(1, 1, image::Rgb([255, 0, 0]))
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    json!({ "type": "add_photo", "file": { "base64": BASE64_STANDARD.encode(png.into_inner()) } })
}

fn write(roster: Option<i64>, units: Value) -> Value {
    json!({ "type": "write_roster", "roster": roster, "name": "Mine", "draft": { "units": units } })
}

fn about_file(kind: &str, text: &str, corrections: Value) -> Value {
    let mut request = json!({ "type": kind, "file": { "text": text }, "file_name": "Club army.v2.csv" });
    if !corrections.is_null() {
        request["corrections"] = corrections;
    }
    request
}

/// A roster with a photo, in a battle against itself.
fn photographed() -> (Client, Value) {
    let mut client = Client::in_memory();
    let photo = client.ok(dot());
    client.ok(write(
        None,
        json!([{ "name": "Able", "points": 12.5, "photo": photo["photo"], "figures": [{ "count": 4 }] }]),
    ));
    client.battle = client.ok(duel(1, 1))["id"].take();
    (client, photo)
}

#[test]
fn editing_a_roster_never_changes_a_battle_already_begun() {
    let (mut client, photo) = photographed();
    let before = client.call("view");
    assert_eq!(before["view"]["units"][0]["photo"], photo["photo"]);
    let edited =
        client.ok(write(Some(1), json!([{ "name": "Tiger", "points": 90, "vehicle": { "kind": "tank" } }])));
    assert_eq!(edited["summary"], json!({ "id": 1, "name": "Mine", "units": 1, "figures": 0, "points": 90 }));
    assert_eq!(client.ok(duel(1, 1))["view"]["units"][0]["name"], "Tiger");
    client.ok(json!({ "type": "delete_roster", "roster": 1 }));
    assert_eq!(client.call("view"), before);
    assert_eq!(client.ok(json!({ "type": "photo", "photo": photo["photo"] })), photo);
}

#[test]
fn photos_travel_with_an_exported_battle_or_roster() {
    let (mut home, photo) = photographed();
    let mut export = |format| home.ok(json!({ "type": "export_roster", "roster": 1, "format": format }));
    let (own, csv) = (export("json"), export("csv"));
    assert_eq!(json!([own["name"], csv["name"]]), json!(["Mine-roster.json", "Mine-roster.csv"]));
    let [own, csv] =
        [own, csv].map(|file| about_file("import_roster", file["text"].as_str().unwrap(), Value::Null));
    for request in [own.clone(), import(&home.export())] {
        let mut away = Client::in_memory();
        away.ok(request);
        assert_eq!(away.ok(json!({ "type": "photo", "photo": photo["photo"] })), photo);
    }
    let original = home.ok(json!({ "type": "roster", "roster": 1 }))["roster"].take();
    assert_eq!(
        [home.ok(csv.clone())["roster"].take(), Client::in_memory().ok(own)["roster"].take()],
        [original.clone(), original]
    );
    assert_eq!(Client::in_memory().ok(csv)["roster"]["units"][0]["photo"], Value::Null);
}

#[test]
fn a_faulty_roster_is_refused_and_the_stored_one_stays() {
    let (mut client, _) = photographed();
    let before = client.ok(json!({ "type": "roster", "roster": 1 }));
    for (unit, why) in [
        (
            json!({ "name": "Able", "figures": [{ "weapon": "rifel" }] }),
            "Able: unknown weapon “rifel”: did you mean “rifle”?",
        ),
        (json!({ "name": "Able", "figures": [{ "count": 60 }, { "count": 60 }] }), "there are 120 figures"),
        (json!({ "name": "Able" }), "needs figures, or a vehicle"),
        (json!({ "name": " ", "figures": [{}] }), "A name cannot be empty"),
    ] {
        let message = client.fails(write(Some(1), json!([unit])), "refused");
        assert!(message.contains(why), "{message}");
    }
    client.fails(write(Some(9), json!([])), "not_found");
    assert_eq!(client.ok(json!({ "type": "roster", "roster": 1 })), before);
}

#[test]
fn a_choice_of_weapon_is_remembered_but_only_by_an_import_that_succeeds() {
    let (mut client, sheet) = (Client::in_memory(), "unit,figures,weapons\nAble,3,\"2 Zappers, 1 Smoke\"");
    let unknown = |client: &mut Client, sheet: &str| {
        client.ok(about_file("read_roster", sheet, Value::Null))["unknown_weapons"].take()
    };
    let guessed = unknown(&mut client, sheet);
    assert_eq!(
        guessed[0],
        json!({ "name": "Zappers", "weapon": "rifle", "remembered": false, "recognised": false })
    );

    let mut request =
        about_file("import_roster", sheet, json!({ "weapons": { "Zappers": "smg", "Smoke": null } }));
    request["name"] = "".into();
    client.fails(request.clone(), "refused");
    assert_eq!(
        (unknown(&mut client, sheet), client.ok(json!({ "type": "rosters" }))["rosters"].take()),
        (guessed, json!([]))
    );

    request["name"] = Value::Null;
    assert_eq!(client.ok(request)["summary"]["name"], "Club army.v2");
    let remembered = json!([{ "name": "zapper", "weapon": "smg", "remembered": true, "recognised": false }, { "name": "SMOKE", "weapon": null, "remembered": true, "recognised": false }]);
    assert_eq!(unknown(&mut client, "unit,figures,weapons\nBaker,1,zapper + SMOKE"), remembered);
}

#[test]
fn what_is_stored_is_what_the_corrected_preview_showed() {
    let mut client = Client::in_memory();
    let sheet = BASE64_STANDARD.encode(b"Name;Men\nDru\xBFyna;6\nBeast;1");
    let row = json!([{ "weapon": "smg", "leader": true }, { "count": 4 }]);
    let units = json!([{ "entry": 0, "row": row, "quality": "veteran" }, { "entry": 1, "kind": "carrier", "mounted": ["hmg"] }]);
    let mut request = json!({ "type": "read_roster", "file": { "base64": sheet }, "encoding": "windows-1250", "corrections": { "units": units } });
    let reading = client.ok(request.clone());
    assert_eq!(
        json!([reading["units"][0]["name"], reading["units"][0]["figures"], reading["warnings"]]),
        json!(["Drużyna", 5, []])
    );
    request["type"] = "import_roster".into();
    let shown = [0, 1].map(|unit| &reading["units"][unit]["stored"][0]);
    assert_eq!(client.ok(request.clone())["roster"]["units"], json!(shown));
    request["sheet"] = "Blue".into();
    assert!(client.fails(request, "bad_file").contains("no workbook"));
}

#[test]
fn two_rosters_can_mean_different_weapons_by_one_id() {
    let mut client = Client::in_memory();
    for dice in [2, 5] {
        let mut request = write(None, json!([{ "name": "Pikes", "figures": [{ "weapon": "pike" }] }]));
        request["draft"]["weapons"] = json!({ "pike": { "dice": dice } });
        client.ok(request);
    }
    client.battle = client.ok(duel(1, 2))["id"].take();
    assert_eq!(json!([client.shot(0, 1)["dice"], client.shot(1, 0)["dice"]]), json!([2, 5]));
}

#[test]
fn a_unit_card_is_printed_with_its_photo() {
    let (mut client, _) = photographed();
    for (subject, printout, has_photo) in [
        (json!({ "roster": 1 }), "units", true),
        (json!({ "battle": 1 }), "units", true),
        (json!({ "battle": 1 }), "cards", false),
    ] {
        let reply = client
            .ok(json!({ "type": "print", "subject": subject, "printouts": [printout], "paper": "letter" }));
        let pdf = BASE64_STANDARD.decode(reply["base64"].as_str().unwrap()).unwrap();
        assert_eq!(String::from_utf8_lossy(&pdf).contains("DCTDecode"), has_photo);
    }
}

#[test]
fn a_name_that_no_font_can_print_is_warned_of() {
    let mut client = Client::in_memory();
    // Unicode has no such letter, so no system has a font for it.
    let file = "unit,figures\nFoxes \u{378},6\nDrużyna,8\nВзвод,8";
    client.ok(about_file("import_roster", file, Value::Null));
    let printed = client.ok(json!({ "type": "print", "subject": { "roster": 1 }, "printouts": ["units"] }));
    let warning = "“Foxes \u{378}” prints with empty boxes: no font on this device has all its letters.";
    assert_eq!(printed["warnings"], json!([warning]));
}
