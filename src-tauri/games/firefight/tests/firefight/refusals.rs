//! Refusals that hold typed values are still sent with the fields that the first release sent.

use adjutant_buildings::BadBuilding;
use serde_json::json;

use crate::table::*;

#[track_caller]
fn assert_sent(refusal: Refusal, fields: serde_json::Value, sentence: &str) {
    assert_eq!((json!(refusal), refusal.to_string().as_str()), (fields, sentence));
}

#[test]
fn an_unknown_id_says_what_it_is_the_id_of() {
    let refusal = Table::new("").refusal(Command::Hold { objective: 2, side: None });
    assert_sent(
        refusal,
        json!({ "rule": "unknown", "what": "objective", "id": 2 }),
        "This battle has no objective 2.",
    );
}

#[test]
fn a_wrong_kind_of_result_names_the_right_kind() {
    let refusal = Table::new("").after([card(1), fire(ABLE, XRAY, 1)]).refusal(losses(1, 0));
    let fields = json!({ "rule": "wrong_kind_of_result", "total": ", or the number of hits" });
    assert_sent(refusal, fields, "This roll takes faces, or the number of hits.");
}

#[test]
fn a_card_at_the_wrong_moment_says_when_to_play_it() {
    let refusal =
        Table::holding("steady_aim", "cards.steady_aim.name = 'Aim'").refusal(special(BLUE, [ABLE]));
    let when = "Play it on a unit that is about to fire, before its dice.";
    let fields = json!({ "rule": "not_its_moment", "card": "Aim", "when": when });
    assert_sent(refusal, fields, &format!("Aim cannot be played now. {when}"));
}

#[test]
fn a_face_and_a_size_are_sent_as_text() {
    assert_sent(
        Refusal::FaceFull { building: "Hut".to_owned(), face: Face::Left, firers: 2, fired: 2 },
        json!({ "rule": "face_full", "building": "Hut", "face": "left", "firers": 2, "fired": 2 }),
        "The left of Hut has room for 2 firers in a turn, and 2 have fired from it.",
    );
    let [base, size] = ["4 in", "3 x 2 in"].map(|size| Box::new(size.parse().unwrap()));
    let fault = json!({ "rule": "base_too_large", "detail": { "base": "4 in", "size": "3 in × 2 in" } });
    assert_sent(
        BadBuilding::BaseTooLarge { base, size }.into(),
        json!({ "rule": "building", "fault": fault }),
        "A base of 4 in is larger than the building, which is 3 in × 2 in.",
    );
}
