//! Ranges from a photo of the table.

use base64::prelude::*;
use image::{ImageFormat, Rgb, RgbImage};

use crate::client::*;
use crate::solo::scenario;

fn straighten(corners: Value, width: &str) -> Value {
    let mut file = std::io::Cursor::new(Vec::new());
    RgbImage::from_pixel(300, 200, Rgb([70, 120, 50])).write_to(&mut file, ImageFormat::Png).unwrap();
    let file = json!({ "base64": BASE64_STANDARD.encode(file.into_inner()) });
    json!({ "type": "add_table_photo", "file": file, "corners": corners, "width": width, "depth": "48 in" })
}

fn from_above() -> Value {
    json!([[0.1, 0.9], [0.9, 0.9], [0.9, 0.1], [0.1, 0.1]])
}

impl Client {
    /// Of a table of 72 by 48 inches.
    pub fn photograph(&mut self) -> Value {
        let photo = self.ok(straighten(from_above(), "72 in"))["photo"].take();
        self.act(json!({ "type": "layout", "change": { "type": "photo", "photo": photo, "width": "72 in", "depth": "48 in" } }));
        photo
    }

    pub fn place(&mut self, unit: u32, spot: [u32; 2]) -> Value {
        self.act(json!({ "type": "layout", "change": { "type": "place", "unit": unit, "spot": spot } }))["view"].take()
    }

    fn measured(&mut self) -> Value {
        self.call_with("ask", json!({ "question": { "type": "shot", "firer": 0, "target": 2 } }))["answer"]["measured"].take()
    }
}

#[test]
fn a_range_is_measured_while_both_units_stand_where_they_were_placed() {
    let mut client = Client::in_memory().start(1);
    client.photograph();
    client.place(0, [1250, 10_000]);
    assert_eq!(client.measured(), Value::Null);
    let view = client.place(2, [0, 7500]);
    assert_eq!(client.measured(), json!({ "steps": 4, "distance": "15 in" }));
    assert_eq!(view["layout"]["units"][1]["place"], "0 in from the left, 12 in from the near edge");
    client.place(2, [1250, 7500]);
    assert_eq!(client.measured(), json!({ "steps": 3, "distance": "12 in" }));
    client.act(json!({ "type": "set", "setting": { "type": "measure", "measure": "centimetres" } }));
    assert_eq!(client.measured(), json!({ "steps": 4, "distance": "30.5 cm" }));

    client.act(card(1));
    client.act(json!({ "type": "move", "unit": 0 }));
    assert_eq!(client.measured(), Value::Null);
}

#[test]
fn the_solo_opponent_needs_no_range_to_a_unit_on_the_photo_unless_it_is_overruled() {
    for (sighting, told) in [
        (json!({ "unit": 0 }), "Zulu sees Able at 24 in."),
        (json!({ "unit": 0, "range": 2 }), "Zulu sees Able at 8 in."),
    ] {
        let mut client = Client::against("steady", &scenario("", "", ""));
        client.photograph();
        client.blues_turn(&[1]);
        client.place(0, [5000, 7500]);
        client.place(2, [5000, 2500]);
        assert_eq!(client.go()["solo"]["question"]["enemies"][0]["measured"], "24 in");
        client.sees(json!([sighting]));
        assert_eq!(latest(&client.call("view")), told);
    }
}

#[test]
fn a_game_that_is_packed_away_travels_with_its_photo_and_places() {
    let mut client = Client::in_memory().start(1);
    let photo = client.photograph();
    let layout = client.place(1, [100, 200])["layout"].take();
    let mut other = Client::in_memory();
    other.import(&client.export());
    assert_eq!(other.view()["layout"], layout);
    other.ok(json!({ "type": "photo", "photo": photo }));
}

#[test]
fn what_makes_no_table_is_refused_with_its_cause() {
    let mut client = Client::in_memory().start(1);
    assert!(client.fails(straighten(from_above(), "72"), "refused").contains("needs a unit"));
    assert!(client.fails(straighten(from_above(), "900 in"), "bad_file").contains("too narrow"));
    assert!(
        client
            .fails(straighten(json!([[0.1, 0.9], [0.9, 0.1], [0.9, 0.9], [0.1, 0.1]]), "72 in"), "bad_file")
            .contains("cross over")
    );
    let place = |spot| json!({ "command": { "type": "layout", "change": { "type": "place", "unit": 0, "spot": [spot, 0] } } });
    assert!(client.fails(client.about("act", place(1)), "refused").contains("no photo"));
    client.photograph();
    client.fails(client.about("act", place(10_001)), "refused");
}

#[test]
fn the_scenarios_own_size_is_offered_and_another_is_questioned() {
    let mut client = Client::with_real_dice(&scenario("", "", "table = { width = 12, depth = 12 }"));
    let mut size = |typed: Value| {
        let reply = client.call_with("table_size", json!({ "size": typed }));
        json!([reply["width"], reply["depth"], reply["planned"]])
    };
    assert_eq!(size(Value::Null), json!(["48 in", "48 in", null]));
    assert_eq!(size(json!(["4'", "1.2 m"])), json!(["48 in", "120 cm", null]));
    assert_eq!(size(json!(["6 ft", "4 ft"])), json!(["72 in", "48 in", ["48 in", "48 in"]]));
    let bare = client.about("table_size", json!({ "size": ["4", "4"] }));
    assert!(client.fails(bare, "refused").contains("needs a unit"));
    assert_eq!(Client::in_memory().start(1).call("table_size")["width"], "72 in");
    client.ok(straighten(from_above(), "6 ft"));
}

#[test]
fn a_wrong_size_is_mended_without_marking_anything_again() {
    let mut client = Client::with_real_dice(&scenario("", "", "table = { width = 12, depth = 12 }"));
    let photo = client.photograph();
    client.place(0, [0, 5000]);
    assert_eq!(client.place(2, [6250, 5000])["layout"]["warning"], "The scenario’s table is 48 in by 48 in.");
    assert_eq!(client.measured()["distance"], "45 in");
    let resize =
        |width| json!({ "type": "layout", "change": { "type": "size", "width": width, "depth": "4'" } });
    client.fails(client.about("act", json!({ "command": resize("4 in") })), "refused");
    let layout = client.act(resize("4 ft"))["view"]["layout"].take();
    assert_eq!(json!([layout["photo"], layout["warning"], layout["aspect"]]), json!([photo, null, 1.0]));
    assert_eq!(client.measured()["distance"], "30 in");
    client.call("undo");
    assert_eq!(client.measured()["distance"], "45 in");
}
