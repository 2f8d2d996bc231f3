//! The printouts under a club's own rules.

use super::tests::{assert_within_reach, handouts_of, rolls, words};
use super::*;

const SIDES: &str = r#"
[[sides]]
id = "blue"
name = "Blue"
units = [
  { name = "Able", quality = "veteran", stats = { wounds = 3, hit = 2, move = "9 in" }, figures = [{ count = 2 }, { weapon = "hmg" }] },
  { name = "Baker", reserve = true, stats = { wounds = 9 }, figures = [{ count = 8, weapon = "musket" }] },
]

[[sides]]
id = "red"
name = "Red"
hand = [1, 2, 2, 3]
units = [{ name = "Tiger", vehicle = { kind = "tank", weapons = ["tank_gun"] } }]
"#;

const BAG: &str = r#"[rules]
order = "move_then_fire"
qualities = [{ id = "raw", name = "Raw", damage = 3, morale = 8 }, { id = "veteran", name = "Veteran", damage = 5, morale = 10 }]
activation.system = "bag"
movement = { foot = "6 in", run = "6 in" }
reaction.enabled = true
shooting = { die = 6, cover = -1, scale_weapons = true, need = { from = "bands", one_fails = true, top_passes = true, bands = [
  { up_to = 2, need = 3 }, { up_to = 5, need = 4 }, { up_to = 9, need = 5 },
] } }
damage.table = false
markers.pin = { name = "Pin", fire = -1, gain_on_hit = 1, test_to_act = true }
"#;
const DECK: &str = r#"[rules]
activation = { system = "cards", end_cards = 2, ending_card = 2 }
markers.shock = { name = "Shock", morale = -5, most = 6 }
"#;
const SAVES: &str = r#"[rules]
activation.system = "alternate"
qualities = [
  { id = "green", name = "Green", hit = 5, save = 5, morale = 5 },
  { id = "regular", name = "Regular", hit = 4, save = 5, morale = 4 },
  { id = "veteran", name = "Veteran", hit = 3, save = 4, morale = 3 },
]
shooting = { die = 6, cover = 0, scale_weapons = true, longest_range = 6, need = { from = "firer", top_passes = true } }
save = { check = true, cover = 1 }
damage = { check = false, wounds = true }
"#;

/// Morale on small dice needs small numbers throughout.
fn morale_on(dice: &str) -> String {
    format!(
        "morale = {{ {dice}, least = 2, most = 6, bad_failure = 2, per_tenth_lost = 0, leader_lost = 0, cover = 0, surrounded = -1, \
         outnumbered_two_to_one = -1, outnumbered_three_to_one = -2, outnumbering_two_to_one = 1, desperate = 1 }}
         buildings = {{ soft.morale = 1, medium.morale = 1, hard.morale = 2 }}"
    )
}

fn under(rules: &str) -> Handouts {
    handouts_of(rules, SIDES)
}

#[track_caller]
fn assert_prints(handouts: &Handouts, printout: Printout, said: &[&str], unsaid: &[&str]) {
    let pages = pages(handouts, &[printout], &[], Paper::Letter, &Fonts::new()).unwrap();
    assert_within_reach(&pages);
    assert!(printout != Printout::Reference || pages.len() == 1);
    let words = words(&pages);
    said.iter().for_each(|text| assert!(words.contains(text), "no “{text}” in {words}"));
    unsaid.iter().for_each(|text| assert!(!words.contains(text), "“{text}” in {words}"));
}

const OF_HANDS: [&str; 4] = ["cycle", "Initiative", "next card", "Activate up to"];

#[test]
fn a_dice_bag_has_bands_pins_and_watch() {
    let handouts = under(&(BAG.to_owned() + &morale_on("dice = 2, die = 6")));
    let said = [
        "The bag holds a token",
        "moves, then fires",
        "up to 6 in. A run adds 6 in.",
        "green troops count as Raw",
        "go on watch",
        "Range To hit Up to 8 in 3+ Up to 20 in 4+ Up to 36 in 5+ Beyond No shot",
        "Veteran 5+ 10",
        "2D6 at or under",
        "Pin. Each gives −1 to its fire",
        "Musket: 1 die, −2.",
        "Red 80%",
        "D5 Command 1 Steady aim",
    ];
    assert_prints(&handouts, Printout::Reference, &said, &OF_HANDS);
    assert_prints(&handouts, Printout::Cards, &["Landmine"], &OF_HANDS);
    assert_prints(
        &handouts,
        Printout::Units,
        &["Veteran · morale 10", "Killed on 5+ · Move 9 in", "Pin Watch"],
        &["wound"],
    );
    assert_prints(
        &handouts,
        Printout::Ruler,
        &["Band 1: 3+ up to 8 in", "Band 3: 5+ up to 36 in"],
        &["40 in"],
    );
    let ruler = handouts.ruler.unwrap();
    // A 1 always misses, and a 6 always hits.
    assert_eq!(
        [2, 3, 9].map(|steps| rolls(&ruler, steps)[..3].join(", ")),
        ["3+ 4+, 5+ 6+, 2+ 3+", "4+ 5+, 6+ 6+, 3+ 4+", "5+ 6+, 6+ 6+, 4+ 5+"]
    );
}

#[test]
fn the_deck_of_unit_cards_prints_with_its_end_cards() {
    let handouts = under(DECK);
    let deck = "Blue 1 Able This unit acts Blue 2 Baker Shuffle this in when it arrives Red 1 Tiger This unit acts End card";
    assert_prints(
        &handouts,
        Printout::Cards,
        &[deck, "lose their go. End card END The round ends when 2 have been drawn"],
        &OF_HANDS,
    );
    assert_prints(
        &handouts,
        Printout::Reference,
        &["It also holds 2 end cards.", "Shock. Each gives"],
        &OF_HANDS,
    );
    assert_eq!(handouts.sides[1].units[0].tallies, [("Shock".to_owned(), 6)]);
}

#[test]
fn alternating_has_saves_wounds_and_a_column_for_each_firer() {
    let handouts = under(&(SAVES.to_owned() + &morale_on("die = 6, over = true")));
    let said = [
        "Saves",
        "the target’s save",
        "in cover +1",
        "costs a wound",
        "Green 5+ 5+ 1 5+",
        "D6 at or over",
        "−4 to save",
    ];
    assert_prints(&handouts, Printout::Reference, &said, &OF_HANDS);
    assert_prints(
        &handouts,
        Printout::Units,
        &["Hits on 2+ · Save 4+ · Wounds 3", "a box is a wound", "Wounds lost"],
        &[],
    );
    let boxes = |unit: usize| handouts.sides[0].units[unit].figures.iter().map(|it| it.1).collect::<Vec<_>>();
    assert_eq!((boxes(0), boxes(1)), (vec![3, 3, 3], vec![8]));
    assert_prints(&handouts, Printout::Ruler, &["Green Regular Veteran Hits on 2+"], &["cover", "28 in"]);
    assert_eq!(rolls(&handouts.ruler.unwrap(), 6)[..2], ["5+ 4+ 3+ 2+", "6+ 6+ 5+ 4+"]);
}

#[test]
fn a_whole_side_moves_or_fires() {
    let said =
        ["activates all its units", "either fires or moves", "Each round stands for 2", "after round 6"];
    assert_prints(
        &under("rules = { move_or_fire = true, activation = { system = 'side', scenario_rounds = 2 } }"),
        Printout::Reference,
        &said,
        &OF_HANDS,
    );
}

#[test]
fn each_bundled_rule_set_has_a_reference_of_one_page() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../assets/firefight/rule-sets");
    for file in std::fs::read_dir(folder).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        assert_prints(
            &under(&text[text.find("\n[rules").unwrap()..]),
            Printout::Reference,
            &["A bar marks"],
            &[],
        );
    }
}

#[test]
fn the_standard_rules_mention_none_of_it() {
    let handouts = handouts_of("", &SIDES.replace(", move = \"9 in\"", ""));
    let unsaid = [
        " save",
        "Saves",
        " watch",
        "Watch",
        "arker",
        "Band",
        "Qualit",
        "Wounds",
        " run",
        "End card",
        "stands for",
    ];
    for printout in [Printout::Cards, Printout::Units, Printout::Ruler, Printout::Reference] {
        assert_prints(&handouts, printout, &[], &unsaid);
    }
}
