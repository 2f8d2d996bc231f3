//! Buildings and vehicles in a scenario file.

use crate::scenario_files::assert_faults;

const SOUND: &str = r#"game = "firefight"
name = "Street"
# more
buildings = [
  { name = "Hut", size = "6 x 3 in", material = "wood" },
]

[[sides]]
id = "blue"
name = "Blue"
units = [
  { name = "Able", figures = [{ count = 9 }], inside = "Hut" },
  { name = "Baker", figures = [{ count = 10 }], inside = "Tank" },
  { name = "Tank", vehicle = { kind = "tank", weapons = ["lmg"] } },
]

[[sides]]
id = "red"
name = "Red"
units = [{ name = "Zulu", figures = [{ count = 4 }] }]
"#;

#[test]
fn a_fault_has_its_line_and_column() {
    for (sound, broken, message) in [
        ("size = \"6 x 3 in\"", "§size = '6 x 0 in'", "is zero"),
        ("size = \"6 x 3 in\"", "§size = '600 x 3 in'", "absurd"),
        ("size = \"6 x 3 in\"", "§size = '20 mm'", "larger than the building"),
        ("material = \"wood\"", "material = 'wood', wings = ['2 in', §'2 x 2']", "needs a unit"),
        ("material = \"wood\"", "§material = 'stoen'", "did you mean “stone”?"),
        ("material = \"wood\"", "material = 'wood', §storeys = 0", "the least is 1"),
        ("inside = \"Hut\"", "§inside = 'Hutt'", "did you mean “Hut”?"),
        ("inside = \"Tank\"", "§inside = 'Hut'", "holds 18 figures, and this makes 19"),
        ("inside = \"Tank\"", "§inside = 'Tank', reserve = true", "both be in reserve"),
        ("[{ count = 4 }]", "[{ count = 4 }], §inside = 'Hut'", "an enemy starts"),
        ("[{ count = 4 }]", "[{ count = 4 }], §inside = 'Tank'", "unknown building or vehicle"),
        ("[\"lmg\"]", "[§'lgm']", "unknown weapon"),
        ("{ name = \"Tank\",", "§{ name = 'Tank', figures = [{}],", "a vehicle has no figures"),
        ("# more", "rules.buildings.§base = '-1 in'", "negative"),
        ("# more", "rules.vehicles = { §shaken = 6 }", "cannot be above"),
        ("# more", "weapons.mortar.loads = [§'smoke']", "unknown weapon"),
        ("# more", "cards.x.effects = [§{ ignite = 'Barn' }]", "unknown building"),
    ] {
        assert_faults(&SOUND.replace(sound, broken), &[message]);
    }
}

#[test]
fn a_name_that_two_places_share_cannot_be_used() {
    let marked = SOUND.replace("inside = \"Hut\"", "§inside = 'Hut'");
    let second = "buildings = [{ name = 'Hut', size = '6 in', material = 'sod' },";
    assert_faults(&marked.replace("buildings = [", second), &["more than one"]);
    let card = "cards.x.effects = [§{ ignite = 'Hut' }]";
    let unoccupied = SOUND.replace(", inside = \"Hut\"", "").replace("# more", card);
    assert_faults(&unoccupied.replace("buildings = [", second), &["more than one"]);
}
