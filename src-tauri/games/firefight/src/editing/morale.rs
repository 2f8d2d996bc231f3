//! The standard morale figures suit a D100. This gives their like on a club's own dice.

use serde_json::Value;

use crate::spec::DEFAULTS;

const MODIFIERS: [&str; 12] = [
    "morale.per_tenth_lost",
    "morale.leader_lost",
    "morale.cover",
    "morale.bad_failure",
    "morale.surrounded",
    "morale.outnumbered_two_to_one",
    "morale.outnumbered_three_to_one",
    "morale.outnumbering_two_to_one",
    "morale.desperate",
    "buildings.soft.morale",
    "buildings.medium.morale",
    "buildings.hard.morale",
];

/// Each figure's path in a draft's `rules`, and what it becomes. Own qualities are spread from green to veteran.
pub fn fitted_morale(rules: &Value) -> Vec<(String, i64)> {
    let standard =
        |path: &str| path.split('.').fold(&DEFAULTS["rules"], |it, key| &it[key]).as_f64().unwrap_or(0.0);
    let [dice, die] = ["dice", "die"].map(|key| rules["morale"][key].as_i64().unwrap_or(1).clamp(1, 100));
    let (top, totals) = (dice * die, dice * die - dice + 1);
    let share = |percent: f64| (percent * totals as f64 / 100.0).round() as i64;
    let target = |percent: f64| {
        // One total always passes, and one always fails.
        let passing = share(percent).min(totals - 1).max(1);
        if rules["morale"]["over"] == true { top + 1 - passing } else { dice - 1 + passing }
    };
    let mut figures: Vec<(String, i64)> =
        MODIFIERS.map(|path| (path.to_owned(), share(standard(path)))).into();
    let [low, high] = ["morale.least", "morale.most"].map(|path| target(standard(path)));
    figures.extend([("morale.least".to_owned(), low.min(high)), ("morale.most".to_owned(), low.max(high))]);
    let troops = ["morale.green", "morale.regular", "morale.veteran"];
    figures.extend(troops.map(|path| (path.to_owned(), target(standard(path)))));
    let ([green, _, veteran], own) =
        (troops.map(standard), rules["qualities"].as_array().map_or(0, Vec::len));
    for place in 0..own {
        let along = if own == 1 { 0.5 } else { place as f64 / (own - 1) as f64 };
        figures.push((format!("qualities.{place}.morale"), target(green + (veteran - green) * along)));
    }
    figures
}
