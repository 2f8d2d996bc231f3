//! Which photos travel with a battle, and which are let go.

use base64::prelude::*;

use crate::client::*;

const DAY: i64 = 24 * 60 * 60 * 1000;

pub fn add(client: &mut Client, shade: u8) -> Value {
    let mut file = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_pixel(4, 4, [shade].into()).write_to(&mut file, image::ImageFormat::Png).unwrap();
    client.ok(json!({ "type": "add_photo", "file": { "base64": BASE64_STANDARD.encode(file.into_inner()) } }))
        ["photo"]
        .take()
}

pub fn has(client: &mut Client, photo: &Value) -> bool {
    client.send(&json!({ "type": "photo", "photo": photo }))["type"] == "photo"
}

#[test]
fn a_table_photo_that_was_undone_is_exported_for_its_redo() {
    let (mut home, mut away) = (Client::in_memory().start(1), Client::in_memory());
    let photo = home.photograph();
    home.call("undo");
    away.import(&home.export());
    assert_eq!(away.call("redo")["view"]["layout"]["photo"], photo);
    let request = json!({ "type": "photo", "photo": photo });
    assert_eq!(away.ok(request.clone()), home.ok(request));
}

#[test]
fn a_photo_goes_once_nothing_has_used_it_for_a_day() {
    let mut client = Client::in_memory().start(1);
    let undone = client.photograph();
    client.call("undo");
    let [removed, hidden, put_back] = [0, 100, 200].map(|shade| add(&mut client, shade));
    let write = |client: &mut Client, roster: Option<i64>, photo: Option<&Value>| {
        let units = json!([{ "name": "Able", "photo": photo, "figures": [{ "count": 4 }] }]);
        client.ok(
            json!({ "type": "write_roster", "roster": roster, "name": "Mine", "draft": { "units": units } }),
        );
    };
    write(&mut client, None, Some(&removed));
    write(&mut client, None, Some(&hidden));
    client.ok(json!({ "type": "delete_roster", "roster": 2 }));
    write(&mut client, Some(1), None);

    let tidy = |client: Client, at: i64| {
        let mut client = Client { app: client.app.with_clock(move || at), ..client };
        client.app.tidy().unwrap();
        let kept = [&removed, &hidden, &put_back, &undone].map(|photo| has(&mut client, photo));
        (client, kept)
    };
    let (client, _) = tidy(client, 0);
    let (mut client, kept) = tidy(client, DAY - 1);
    assert_eq!(kept, [true; 4]);
    write(&mut client, Some(1), Some(&put_back));
    assert_eq!(tidy(client, DAY).1, [false, true, true, true]);
}
