//! Every recorded field must be as it was, but for sentences, times and digests. A field may be added.

use std::fmt;

use crate::shell::{Value, json};

/// The keys under which text is for people, and so may be reworded.
const SENTENCES: &str = "amendments briefing detail doubts effect fault faults head headline hint label lines \
    meaning message next note notes order outcome outlook paragraphs prompt questions reason record refusal \
    rejected reminders restriction rows rules rulings service set_up states status story summary sums text title \
    warning warnings when why";
/// A number above this is milliseconds since 1970.
const EARLIEST_TIME: i64 = 1_000_000_000_000;

pub struct Difference {
    pub place: String,
    was: String,
    is: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} was {:.120} and is {:.120}", self.place, self.was, self.is)
    }
}

pub fn differences(place: &str, was: &Value, is: &Value) -> Vec<Difference> {
    let differs = |was: String, is: String| vec![Difference { place: place.to_owned(), was, is }];
    let key = place.rsplit('/').next().unwrap();
    let within = |key: &str, was: &Value, is: &Value| differences(&format!("{place}/{key}"), was, is);
    match (was, is) {
        _ if was == is => Vec::new(),
        (Value::String(was), Value::String(is)) if key == "text" && was.starts_with('{') => {
            let [was, is] = [was, is].map(|file| serde_json::from_str(file).unwrap_or_default());
            differences(place, &was, &is)
        }
        (Value::String(_), Value::String(_)) if ["digest", "base64"].contains(&key) => Vec::new(),
        _ if SENTENCES.split(' ').any(|it| it == key) && are_both_words(was, is) => Vec::new(),
        (Value::Number(time), Value::Number(_))
            if time.as_i64() > Some(EARLIEST_TIME) || place.ends_with("clock/left") =>
        {
            Vec::new()
        }
        // A fraction does not come back from JSON to its last bit.
        (Value::Number(a), Value::Number(b))
            if a.is_f64() && (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 1e-12 =>
        {
            Vec::new()
        }
        // One difference says enough of a thing that has become another kind.
        (Value::Object(_), Value::Object(_)) if was["type"] != is["type"] && was["type"].is_string() => {
            differs(was.to_string(), is.to_string())
        }
        (Value::Object(was), Value::Object(is)) => {
            let compare = |(key, was): (&String, &Value)| match is.get(key) {
                Some(is) => within(key, was, is),
                None => vec![Difference {
                    place: format!("{place}/{key}"),
                    was: json!(was).to_string(),
                    is: "gone".into(),
                }],
            };
            was.iter().flat_map(compare).collect()
        }
        (Value::Array(was), Value::Array(is)) => {
            let items = was.iter().zip(is).enumerate();
            let items = items.flat_map(|(index, (was, is))| within(&index.to_string(), was, is));
            within("length", &json!(was.len()), &json!(is.len())).into_iter().chain(items).collect()
        }
        _ => differs(was.to_string(), is.to_string()),
    }
}

fn are_both_words(was: &Value, is: &Value) -> bool {
    fn is_words(value: &Value) -> bool {
        value.is_string() || value.as_array().is_some_and(|items| items.iter().all(is_words))
    }
    is_words(was) && is_words(is) && was.is_string() == is.is_string()
}

#[test]
fn only_sentences_times_digests_and_additions_may_differ() {
    let was = json!({ "fit": 8, "name": "Able", "at": [1, 2], "gone": null, "units": [0, 1],
        "prompt": "Fire.", "updated": 1_800_000_000_000i64, "digest": "a", "text": r#"{"seed":"7"}"# });
    let is = json!({ "fit": 7, "name": "Baker", "at": [1, 3], "units": [0], "added": 1,
        "prompt": "Shoot.", "updated": 1_900_000_000_000i64, "digest": "b", "text": r#"{"seed":"8"}"# });
    let places: Vec<_> = differences("", &was, &is).into_iter().map(|it| it.place).collect();
    assert_eq!(places, ["/fit", "/name", "/at/1", "/gone", "/units/length", "/text/seed"]);
}
