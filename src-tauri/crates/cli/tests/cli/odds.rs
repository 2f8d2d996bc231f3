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
fn a_save_and_wounds_follow_the_hits() {
    let shell = Shell::new();
    let odds = shell.json("odds --dice 3 --die 6 --need 4 --save 5 --no-damage-roll --wounds 3 --figures 4");
    // Each die takes a wound one time in three, and a figure falls only to all of them.
    let casualties = chances(&odds, "casualties");
    assert!(casualties.len() == 2 && (casualties[1] - 1.0 / 27.0).abs() < 1e-12, "{odds}");
    assert!(odds["dead"] == odds["casualties"] && odds["range"].is_null(), "{odds}");
    assert_eq!(
        odds,
        shell.json("odds --dice 3 --die D6 --need 3+ --modifier -1 --save 5+ --no-damage-roll --wounds 3")
    );
    assert_eq!(shell.json("odds --dice 9 --need 4")["dead"], shell.json("odds --dice 9 --range 4")["dead"]);
    assert!(shell.text("odds --dice 3 --die 6 --need 4 --save 5").starts_with("3 D6 on 4+, saved on 5+."));
    for options in ["", "--need 4 --range 4"] {
        assert_eq!(shell.run(&format!("odds --dice 3 {options}")).code, Some(2));
    }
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
        ("--dice 1 --need -4", "--need"),
        ("--dice 1 --need 4 --die 1", "--die"),
        ("--dice 1 --need 4 --save x", "--save"),
        ("--dice 1 --need 4 --wounds 0", "--wounds"),
    ] {
        shell.rejects(&format!("odds {options}"), cause);
    }
}
