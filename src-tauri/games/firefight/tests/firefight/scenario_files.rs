//! Reading a scenario file, and saying what is wrong with one.

use crate::GAMES;
use adjutant_engine::limits::LARGEST_FILE;
use adjutant_engine::scenario::{Located, Scenario};

const SOUND: &str = r#"game = "firefight"
name = "Sainte-Mère"
briefing = """
One line,
and another."""
# more
[[sides]]
id = "blue"
name = "Blue"
units = [{ name = "Able", figures = [{ count = 5, weapon = "rifle" }] }]

[[sides]]
id = "red"
name = "Red"
units = [{ name = "Zulu", quality = "green", figures = [{ count = 4 }] }]
"#;

#[track_caller]
fn faults(text: &str) -> Vec<Located> {
    Scenario::read(text.as_bytes(), GAMES).expect_err(text).0
}

/// `marked` has a `§` wherever a fault is to be reported.
#[track_caller]
pub fn assert_faults(marked: &str, messages: &[&str]) {
    let mut places = Vec::new();
    for (text, line) in marked.lines().zip(1..) {
        let marks = text.chars().zip(1..).filter(|&(c, _)| c == '§').zip(0..);
        places.extend(marks.map(|((_, column), earlier)| (Some(line), Some(column - earlier))));
    }
    let found = faults(&marked.replace('§', ""));
    assert_eq!(Vec::from_iter(found.iter().map(|it| (it.line, it.column))), places, "{marked}\n{found:#?}");
    assert_eq!(found.len(), messages.len());
    for (fault, message) in found.iter().zip(messages) {
        assert!(fault.message.contains(message), "“{fault}” does not say “{message}”");
    }
}

#[test]
fn a_fault_in_the_forces_has_its_line_and_column() {
    for (sound, broken, message) in [
        ("game = \"firefight\"", "§game = \"firefihgt\"", "did you mean “firefight”?"),
        ("game = \"firefight\"", "§", "must name its game"),
        ("name = \"Sainte-Mère\"", "§name = \" \"", "cannot be empty"),
        ("count = 5", "§count = 0", "the least is 1"),
        ("count = 5", "§count = 101", "the most is 100"),
        ("count = 5", "§count = 2.5", "a whole number"),
        ("count = 5", "§count = \"five\"", "a whole number"),
        ("count = 5", "§cuont = 5", "did you mean “count”?"),
        ("weapon = \"rifle\"", "§weapon = \"rifel\"", "did you mean “rifle”?"),
        ("quality = \"green\"", "§quality = \"elite\"", "green, regular or veteran"),
        ("\"Zulu\", quality = \"green\"", "\"第一\", §cover = 1", "true or false"),
        (
            "{ name = \"Zulu\",",
            "§{ name = 'Yankee', figures = [] }, { name = 'Zulu',",
            "needs figures, or a vehicle",
        ),
        ("figures = [{ count = 4 }]", "§figures = [{ count = 60 }, { count = 60 }]", "120 figures"),
        ("{ name = \"Zulu\",", "§{", "“name” is missing"),
        ("id = \"red\"", "§id = \"blue\"", "two sides have the id"),
        ("id = \"red\"", "id = \"red\"\nhand = [1, §0]", "the least is 1"),
        ("name = \"Red\"", "name = \"Red\"\n§name = \"Pink\"", "duplicate key"),
        ("name = \"Red\"", "name = §Red", "quoted"),
    ] {
        assert_faults(&SOUND.replace(sound, broken), &[message]);
    }
}

#[test]
fn a_fault_in_the_rules_cards_or_score_has_its_line_and_column() {
    for (broken, message) in [
        ("§format = 2", "newer Adjutant"),
        ("rules.§specials = 'dekc'", "did you mean “deck”?"),
        ("rules.range.§step = '4'", "needs a unit"),
        ("rules.range.§step = '0 in'", "is zero"),
        ("rules.range = { measure = 'centimetres', §step = '15 cm' }", "metric_step"),
        ("rules.damage = { §dead_up_to = 5 }", "cannot be above"),
        ("rules.morale = { §least = 96 }", "cannot be above"),
        ("rules.victory.§last_round = 201", "the most is 200"),
        ("weapons.rifle.§dice = -1", "the least is 0"),
        ("cards.x.sides = [§'bleu']", "did you mean “blue”?"),
        ("cards.x.effects = [§'explode']", "unknown choice"),
        ("cards.x.§effects = ['ambush', { aim = 1 }]", "only effect"),
        ("cards.§x = { effects = ['steady'] }", "needs targets"),
        ("cards.§'St. Elmo' = { effects = ['steady'] }", "needs targets"),
        ("cards.x.effects = [{ §mine = 'D1' }]", "not an amount"),
        ("cards.x.effects = [§{ arrive = ['Able'] }]", "unknown reserve unit"),
        ("cards.x.effects = [§{ add = { counter = 'gold', amount = 1 } }]", "unknown counter"),
        ("objectives = [{ name = 'Hill', points = 1, §held_by = 'pink' }]", "unknown side"),
        (
            "objectives = [{ id = 'a', name = 'A', points = 1 }, { §id = 'a', name = 'B', points = 1 }]",
            "two objectives",
        ),
        ("events = [{ name = 'E', §when = 'round >' }]", "ends too soon"),
        ("events = [{ name = 'E', §when = 'weather' }]", "is not one of round"),
        ("events = [{ name = 'E', §when = 'holds(red, hill)' }]", "unknown objective"),
        ("events = [{ name = 'E', when = 'round', §effects = ['steady'] }]", "nobody plays an event"),
        ("score = [{ name = 'S', §side = 'pink', points = 1 }]", "unknown side"),
        (
            "table = { width = 9, depth = 9, terrain = [{ kind = 'zone', §side = 'x', at = [0, 0], size = [1, 1] }] }",
            "unknown side",
        ),
    ] {
        assert_faults(&SOUND.replace("# more", broken), &[message]);
    }
}

#[test]
fn forces_that_cannot_fight_are_faults() {
    for (text, message) in [
        (SOUND.replace("units =", "team = 'all'\nunits ="), "nobody has an enemy"),
        (SOUND.replace("quality = \"green\"", "reserve = true"), "not in reserve"),
        (SOUND[..SOUND.rfind("[[sides]]").unwrap()].to_owned(), "the least is 2"),
    ] {
        let found = faults(&text);
        assert!(
            found.len() == 1 && found[0].message.contains(message) && found[0].line > Some(6),
            "{found:?}"
        );
    }
}

#[test]
fn all_faults_are_reported_together_in_the_files_order() {
    let text = SOUND
        .replace(
            "# more",
            "§colur = 1\nrules.§specials = 'dice'\nrules.hand = [§'one']\ncards.x.sides = [§'pink']",
        )
        .replace("count = 5, weapon = \"rifle\"", "§count = 500, §weapon = \"laser\"")
        .replace("{ name = \"Zulu\", quality = \"green\"", "§{ §quality = \"elite\"");
    let messages = ["colur", "dice", "whole number", "pink", "500", "laser", "“name” is missing", "elite"];
    assert_faults(&text, &messages);
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{SOUND}").encode_utf16().flat_map(bytes).collect();
    let expected = Scenario::read(SOUND.as_bytes(), GAMES).unwrap();
    assert_eq!(expected.name(), "Sainte-Mère");
    for bytes in [
        format!("\u{feff}{SOUND}").into_bytes(),
        SOUND.replace('\n', "\r\n").into_bytes(),
        SOUND.replace('\n', "\r").into_bytes(),
        SOUND.trim_end().replace(" = ", "\t=\t").into_bytes(),
        SOUND
            .replace("firefight", "Firefight")
            .replace("green", "Green")
            .replace("count = 5", "count = 5.0")
            .into_bytes(),
        SOUND.chars().map(|latin_1| latin_1 as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(
            Scenario::read(&bytes, GAMES).as_ref(),
            Ok(&expected),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn what_a_web_page_or_a_word_processor_left_behind_is_named() {
    for (pasted, cause) in [
        ("minutes =\u{a0}20", "no-break space"),
        ("\u{a0}\u{a0}minutes = 20", "no-break space"),
        ("setting = “Normandy”", "curly quotes"),
        ("```toml", "backticks"),
    ] {
        let found = faults(&SOUND.replace("# more", pasted));
        assert!(found[0].line == Some(6) && found[0].message.contains(cause), "{found:?}");
    }
}

#[test]
fn line_and_column_hold_in_a_windows_file() {
    let text = SOUND.replace("count = 5", "count = 0");
    assert_eq!(faults(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), faults(&text));
}

#[test]
fn deep_nesting_is_a_fault_and_no_crash() {
    let deep = 100_000;
    for line in [
        format!("x = {}{}", "[".repeat(deep), "]".repeat(deep)),
        format!("x = {}1{}", "{ x = ".repeat(deep), " }".repeat(deep)),
        format!("{}x = 1", "x.".repeat(deep)),
        format!("[{}x]", "x.".repeat(deep)),
        format!("events = [{{ name = 'E', when = '{}' }}]", "(".repeat(300)),
        format!("events = [{{ name = 'E', when = '{}1' }}]", "-".repeat(deep)),
    ] {
        let found = Scenario::read(SOUND.replace("# more", &line).as_bytes(), GAMES).unwrap_err().0;
        assert!(found.iter().all(|fault| fault.message.len() < 300), "{}", &line[..30]);
    }
}

#[test]
fn a_file_past_a_limit_names_the_limit() {
    let units = |count| format!("units = [{}", "{ name = 'U', figures = [{}] }, ".repeat(count));
    assert!(Scenario::read(SOUND.replace("units = [", &units(999)).as_bytes(), GAMES).is_ok());
    for (text, message) in [
        (SOUND.replace("units = [", &units(1000)), "2002 units: the most is 2000"),
        (SOUND.replace("Sainte-Mère", &"x".repeat(81)), "at most 80"),
        (SOUND.replace("One line", &"x".repeat(4000)), "the most is 4000"),
        (" ".repeat(LARGEST_FILE + 1), "at most 20 MB"),
    ] {
        let found = Scenario::read(text.as_bytes(), GAMES).unwrap_err().to_string();
        assert!(found.contains(message), "{found}");
    }
    let unknown_keys: String = (0..1000).map(|n| format!("key{n} = 1\n")).collect();
    assert_eq!(faults(&SOUND.replace("# more", &unknown_keys)).len(), 200);
}

#[test]
fn a_file_cut_short_or_of_another_kind_is_refused_with_a_place() {
    let sound = SOUND.trim_end().as_bytes();
    let others: [&[u8]; 3] = [b"{\"game\": \"firefight\"}", b"PK\x03\x04\0\0\xff", b"<html>"];
    for bytes in (0..sound.len()).map(|length| &sound[..length]).chain(others) {
        let found = Scenario::read(bytes, GAMES).unwrap_err().0;
        assert!(!found.is_empty() && found.iter().all(|fault| fault.line.is_some()), "{found:?}");
    }
}

/// Each line is a change to the usual forces, a bar, and some of its fault. With nothing after the bar, it is sound.
#[track_caller]
pub fn assert_judged(lines: &str) {
    for (changes, words) in lines.trim().lines().map(|it| it.rsplit_once('|').unwrap()) {
        let faults = Scenario::from_partial(crate::table::scenario(&changes.replace(';', "\n")), GAMES).err();
        assert!(
            format!("{faults:?}").contains(words.trim()) && faults.is_none() == words.is_empty(),
            "{changes}: {faults:?}"
        );
    }
}

#[test]
fn every_name_that_a_scenario_uses_is_looked_up() {
    let changes = r#"
    weapons.gun.loads = ["grape"] | unknown weapon
    cards.c.effects = [{ arrive = ["Able"] }] | unknown reserve unit
    cards.c.effects = [{ add = { counter = "n", amount = 1 } }] | unknown counter
    cards.c.effects = [{ set = { counter = "n", to = "1" } }] | unknown counter
    cards.c.effects = [{ mark_side = { marker = "pin", side = "x" } }]; rules.markers.pin = {} | unknown side
    cards.c.effects = [{ end = { winner = "x" } }] | unknown side
    cards.c.effects = [{ hit_building = { among = ["Hut"], hits = "1" } }] | unknown building
    cards.c.effects = [{ ask = " " }] | no question yet
    cards.c.effects = [{ change_side = "red" }] | needs targets
    cards.c.effects = [{ aim = 1 }, { rain = true }] | must be a card’s only effect
    cards.c.effects = [{ raise = { template = "t", side = "red", size = "2" } }]; templates.t = { name = "T", vehicle.kind = "tank" } | no size to roll for
    places.p = { name = "P", closed = "nonsense" } | “nonsense” is not one of
    lessons = [{ name = "L", when = "nonsense" }] | “nonsense” is not one of
    table = { width = 9, depth = 9, terrain = [{ kind = "zone", at = [0, 0], size = [1, 1], side = "x" }] } | unknown side
    civilians = [{ name = "Farmers", escorted_by = ["blue"] }] |
    civilians = [{ name = "Farmers", reserve = true }] |
    templates.t = { name = "T", figures = [{}], tags = ["a"] } |
    "#;
    assert_judged(changes);
    for (letters, fault) in [(80, ""), (81, " at most 80")] {
        assert_judged(&format!(
            "templates.{} = {{ name = 'T', figures = [{{}}] }} |{fault}",
            "t".repeat(letters)
        ));
    }
}

#[test]
fn allies_may_start_in_one_building_and_a_vehicle_carries_one_squad_and_is_in_nothing() {
    let side = |id: &str, team: &str, units: &str| {
        format!("{{ id = '{id}', name = '{id}', team = '{team}', units = [{units}] }}")
    };
    let squad = |inside: &str| format!("{{ name = 'S', figures = [{{}}], inside = '{inside}' }}");
    let (hut, lorry) = (squad("Hut"), "{ name = 'Lorry', vehicle.kind = 'truck' }");
    for (second, team, fault) in [
        (hut.clone(), "a", ""),
        (hut.clone(), "b", " an enemy starts in that building"),
        ([lorry, &squad("Lorry"), &squad("Lorry")].join(","), "a", " carries one squad"),
        (lorry.replace('}', ", inside = 'Hut' }"), "a", " cannot be inside anything"),
    ] {
        let sides = [side("one", "a", &hut), side("two", team, &second), side("foe", "c", lorry)].join(",");
        assert_judged(&format!(
            "buildings = [{{ name = 'Hut', size = '6 x 3 in', material = 'wood' }}]; sides = [{sides}] |{fault}"
        ));
    }
}
