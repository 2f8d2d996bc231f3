//! What is typed on one line.

use std::sync::LazyLock;

use adjutant_buildings::Model;
use adjutant_engine::dice::{Amount, parse_faces, read_faces};
use adjutant_engine::length::{Length, Measured};
use adjutant_engine::scenario::expression::{Formula, may_hold_by};
use adjutant_firefight::shooting::odds::standard_rules;
use adjutant_firefight::spec::HouseRules;
use serde_json::json;

pub fn length(bytes: &[u8]) -> bool {
    static RULES: LazyLock<HouseRules> = LazyLock::new(standard_rules);
    let (text, HouseRules { buildings, range, .. }) = (String::from_utf8_lossy(bytes), &*RULES);
    let model =
        serde_json::from_value::<Model>(json!({ "name": "House", "size": text, "material": "brick" }));
    let is_a_size = model.is_ok_and(|it| it.measure(buildings, buildings.base, false).is_ok());
    let step = text.parse::<Length>().inspect(|it| drop(it.times(20).to_string())).unwrap_or(range.step);
    let steps = |it: Measured| it.on_a_tape(step).steps(step).min(it.steps(range.metric_step));
    is_a_size | text.parse().map(steps).is_ok()
}

pub fn dice(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let amount = text.parse::<Amount>();
    if let Ok(it) = amount {
        assert!(it.least() <= it.most() && it.to_string().parse() == Ok(it));
    }
    amount.is_ok() | parse_faces(&text).and_then(|faces| read_faces(&faces, 3, 10)).is_ok()
}

/// A query's answer is its first argument, if that is a number.
pub fn formula(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let Ok(formula) = text.parse::<Formula>() else { return false };
    let tree = formula.resolve(|call| Ok(call.arguments.first().and_then(|it| it.parse().ok()).unwrap_or(3)));
    tree.unwrap().value(&|answer: &i32| i64::from(*answer));
    may_hold_by(&text, "round", 2);
    true
}
