//! `odds`

use crate::shell::*;

fn chances(odds: &Value, key: &str) -> Vec<f64> {
    serde_json::from_value(odds[key].clone()).unwrap()
}

#[test]
fn odds_are_exact_for_each_weapons_own_modifier() {
    let odds = Shell::new().json("odds --dice 7 --dice 4+2 --range 33in --step 4in --modifier -2");
    assert_eq!(odds["range"], 9);
    // Only the four dice at +2 can hit, each one time in five.
    for (key, each) in [("hits", 0.2_f64), ("casualties", 0.2 * 2.0 / 3.0), ("dead", 0.2 / 3.0)] {
        let chances = chances(&odds, key);
        assert!(
            (chances[0] - (1.0 - each).powi(4)).abs() < 1e-12 && (chances[4] - each.powi(4)).abs() < 1e-12
        );
        assert_eq!(chances[5..], [0.0; 7]);
    }
}

#[test]
fn figures_cap_the_losses() {
    let odds = Shell::new().json("odds --dice 10 --range 4 --modifier -2 --figures 8");
    let casualties = chances(&odds, "casualties");
    let mean: f64 = casualties.iter().zip(0..).map(|(chance, k)| chance * f64::from(k)).sum();
    assert_eq!((casualties.len(), chances(&odds, "dead").len(), chances(&odds, "hits").len()), (9, 9, 11));
    assert!((mean - 196_808.0 / 59_049.0).abs() < 1e-12);
}

#[test]
fn a_range_is_steps_or_a_length() {
    let shell = Shell::new();
    for (range, steps) in [
        ("4", 4),
        ("4 --step 6in", 4),
        ("12in", 3),
        ("12,5in", 4),
        ("30cm", 3),
        ("30.48cm --step 4in", 3),
        ("0", 1),
    ] {
        assert_eq!(shell.json(&format!("odds --dice 1 --range {range}"))["range"], steps, "{range}");
    }
}

#[test]
fn people_are_shown_the_rolls_needed() {
    let text = Shell::new().text("odds --dice 7 --dice 2-2 --range 9");
    assert!(text.starts_with("Range 9: 7 D10 on 9+, 2 D10 cannot hit (needs 11)."), "{text}");
}

#[test]
fn a_bad_value_names_its_option() {
    let shell = Shell::new();
    for (options, cause) in [
        ("--dice 1 --range abc", "--range: “abc”"),
        ("--dice 1 --range -1", "negative"),
        ("--dice 0 --range 1", "--dice"),
        ("--dice -3 --range 1", "--dice"),
        ("--dice 4+x --range 1", "--dice"),
        ("--dice 4000000000 --dice 4000000000 --range 1", "at most 2000"),
        ("--dice 1 --range 1in --step 0in", "--step"),
        ("--dice 1 --range 1 --modifier 2147483647", "--modifier"),
        ("--dice 1 --range 1 --figures 0", "--figures"),
    ] {
        shell.rejects(&format!("odds {options}"), cause);
    }
}
