use adjutant_engine::game::Game;
use adjutant_engine::game::GameKind;
use adjutant_engine::handouts::{RecordSheet, Ruler, Track};
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::Firefight;
use serde_json::Value;

use super::*;

const SIDES: &str = r#"
[[sides]]
id = "blue"
name = "<b>O'Neil</b> 第一"
units = [
  { name = "Able", points = 12.5, figures = [{ leader = true }, { weapon = "mortar" }, { count = 6 }] },
  { name = "Horde", figures = [{ count = 99, weapon = "musket" }, { weapon = "hmg", sapper = true }] },
]

[[sides]]
id = "red"
name = "Red"
hand = [1, 20]
units = [{ name = "Tiger", vehicle = { kind = "tank", weapons = ["tank_gun"] } }]
"#;

fn handouts(changes: &str) -> Handouts {
    handouts_of(changes, SIDES)
}

pub(super) fn handouts_of(changes: &str, sides: &str) -> Handouts {
    let file = format!("game = 'firefight'\nname = 'Test'\n{changes}\n{sides}");
    Firefight::set_up(Scenario::read(file.as_bytes(), &[GameKind::of::<Firefight>()]).unwrap().complete())
        .unwrap()
        .handouts()
}

fn laid_out(changes: &str, printout: Printout, paper: Paper) -> Vec<Page> {
    pages(&handouts(changes), &[printout], &[], paper, &Fonts::new()).unwrap()
}

fn marks(pages: &[Page]) -> impl Iterator<Item = &Mark> {
    pages.iter().flat_map(|page| &page.marks)
}

pub(super) fn words(pages: &[Page]) -> String {
    let texts = marks(pages)
        .filter_map(|mark| if let Mark::Text { text, .. } = mark { Some(text.as_str()) } else { None });
    texts.collect::<Vec<_>>().join(" ")
}

pub(super) fn assert_within_reach(pages: &[Page]) {
    for page in pages {
        for mark in &page.marks {
            let (from, to) = match *mark {
                Mark::Line { from, to, .. } => (from, to),
                Mark::Text { at, width, .. } => (at, [at[0] + width, at[1]]),
                Mark::Shape { at, size, .. } | Mark::Photo { at, size, .. } => {
                    (at, [at[0] + size[0], at[1] + size[1]])
                }
            };
            assert!((0..2).all(|axis| from[axis] >= 5.0 && to[axis] <= page.size[axis] - 5.0), "{mark:?}");
        }
    }
}

#[test]
fn nothing_is_nearer_the_edge_than_a_printer_can_reach() {
    let story = "A long story. ".repeat(42);
    let long = format!(
        "cards.saga = {{ name = '{}', text = '{story}' }}\nbuildings = [{{ name = 'Mill', size = '40 x 30 cm', material = 'stone' }}]",
        "W".repeat(80)
    );
    for changes in ["", &long, "rules.range.step = '1 in'", "rules.range.step = '13 in'"] {
        for paper in [Paper::A4, Paper::Letter] {
            assert_within_reach(
                &pages(&handouts(changes), &Printout::ALL, &[], paper, &Fonts::new()).unwrap(),
            );
        }
    }
    assert!(words(&laid_out(&long, Printout::Cards, Paper::A4)).contains(story.trim()));
}

#[test]
fn every_card_of_every_side_is_printed_between_cut_lines() {
    let changes = "cards.ambush.copies = 0\ncards.barrage = { name = 'Barrage', copies = 3, sides = ['red'], text = 'Boom.' }";
    let pages = laid_out(changes, Printout::Cards, Paper::Letter);
    let words = words(&pages);
    let counts = ["Activate up to", "Activate up to 20 units", "Barrage", "Landmine", "Ambush"]
        .map(|it| words.matches(it).count());
    assert_eq!((counts, pages.len()), ([6, 1, 3, 2, 0], 3));
    let cuts = marks(&pages[..1]).filter_map(|mark| match mark {
        Mark::Line { from, to, cut: true } if from[0] == to[0] => Some(from[0]),
        _ => None,
    });
    assert_eq!(
        cuts.collect::<Vec<_>>().windows(2).map(|pair| (pair[1] - pair[0]).round()).collect::<Vec<_>>(),
        [63.0; 3]
    );
}

#[test]
fn a_unit_card_has_a_box_for_every_figure_and_state() {
    let pages = laid_out("", Printout::Units, Paper::A4);
    assert_eq!(
        marks(&pages).filter(|mark| matches!(mark, Mark::Shape { filled: false, .. })).count(),
        8 + 100 + 3 * 3
    );
    for text in
        ["Regular · morale 65 · 12.5 points", "Leader, Rifle", "Sapper, Heavy machine gun", "Tank · armour 3"]
    {
        assert!(words(&pages).contains(text), "{text}");
    }
}

/// Each row, at a range in steps.
pub(super) fn rolls(ruler: &Ruler, steps: usize) -> Vec<String> {
    let row = |row: &Vec<Option<String>>| {
        row.iter().map(|it| it.as_deref().unwrap_or("–")).collect::<Vec<_>>().join(" ")
    };
    ruler.steps[steps - 1].rolls.iter().map(row).collect()
}

#[test]
fn the_ruler_is_true_to_size_and_gives_the_house_rules_rolls() {
    let ruler = handouts("rules.shooting.cover = -3").ruler.unwrap();
    assert_eq!(ruler.rows[..3], ["Rifle", "Musket, Canister", "Heavy machine gun"]);
    assert_eq!(rolls(&ruler, 4)[..4], ["4+ 7+", "8+ –", "2+ 5+", "4+ 4+"]);
    assert_eq!((ruler.steps.len(), ruler.steps[12].distance.as_str()), (13, "52 in"));

    for (changes, step) in [("", 101.6), ("rules.range.measure = 'centimetres'", 100.0)] {
        let pages = laid_out(changes, Printout::Ruler, Paper::Letter);
        let ticks = marks(&pages).filter_map(|mark| match mark {
            Mark::Line { from, to, cut: false } if to[1] - from[1] > 10.0 => Some((from[0] - MARGIN) / step),
            _ => None,
        });
        let ticks: Vec<f32> = ticks.map(|steps| (steps * 1000.0).round() / 1000.0).collect();
        assert_eq!(ticks, [1.0, 2.0].repeat(7)[..13]);
    }
}

#[test]
fn the_reference_is_one_page_of_the_rules_as_set() {
    for paper in [Paper::A4, Paper::Letter] {
        let pages = laid_out(
            "rules.shooting.cover = -3\ncards.steady_aim.effects = [{ aim = 2 }]",
            Printout::Reference,
            paper,
        );
        assert_eq!(pages.len(), 1);
        for text in [
            "target in cover −3",
            "D7 Command 1 Initiative: The 1 card",
            "3 Steady aim: One own unit fires at +2.",
            "Red: 1, 20",
            "Mortar: 2 dice",
            "a tank’s 3",
            "reinforced roof on 10 and 20",
            "it returns on 4+",
        ] {
            assert!(words(&pages).contains(text), "{text}");
        }
    }
}

#[test]
fn sides_with_different_decks_have_their_own_rolls_in_the_table_of_special_commands() {
    let reference =
        handouts("cards.barrage = { name = 'Barrage', copies = 3, sides = ['red'], text = 'Boom.' }")
            .reference;
    let table = reference.into_iter().find(|rule| rule.id == "deck").unwrap().table.unwrap();
    assert!(table[0][0].ends_with(": D7\nRed: D10"));
    assert_eq!(
        [&table[7][0], &table[8][0], &table[8][1]],
        ["7", "Red: 8–10", "Barrage: Boom. Play it in your own turn."]
    );
}

fn patches(pages: &[Page], of: page::Ink) -> usize {
    marks(pages).filter(|mark| matches!(mark, Mark::Shape { ink, .. } if *ink == of)).count()
}

#[test]
fn the_reference_marks_what_is_not_standard_and_nothing_else() {
    let marked = |changes: &str| {
        let pages = pages(
            &handouts_of(changes, &SIDES.replace("hand = [1, 20]", "")),
            &[Printout::Reference],
            &[],
            Paper::A4,
            &Fonts::new(),
        )
        .unwrap();
        assert_eq!(words(&pages).contains("A bar marks"), patches(&pages, reference::BAR) > 0);
        (patches(&pages, reference::BAR) > 0, patches(&pages, reference::HIGHLIGHT))
    };
    for unchanged in ["", "attack = true", "rules.range.measure = 'centimetres'"] {
        assert_eq!(marked(unchanged), (false, 0), "{unchanged}");
    }
    for one_figure in [
        "rules.shooting.cover = -3",
        "rules.vehicles.carrier = 2",
        "rules.buildings.hard.shell_fire = 5",
        "rules.campaign.return_from = 5",
        "weapons.mortar.dice = 3",
        "cards.steady_aim.effects = [{ aim = 2 }]",
    ] {
        assert_eq!(marked(one_figure), (true, 1), "{one_figure}");
    }
    assert_eq!(marked("rules.morale.enabled = false"), (true, 0));
}

/// The path of each number and toggle under a table, with another value for it.
fn other_values(path: &str, value: &Value) -> Vec<(String, Value)> {
    match value {
        Value::Object(table) => {
            table.iter().flat_map(|(key, it)| other_values(&format!("{path}/{key}"), it)).collect()
        }
        Value::Bool(on) => vec![(path.to_owned(), Value::Bool(!on))],
        Value::Number(number) => Vec::from_iter(number.as_i64().map(|it| (path.to_owned(), (it + 1).into()))),
        _ => Vec::new(),
    }
}

#[test]
fn no_figure_of_the_standard_rules_can_change_without_the_reference_showing_it() {
    // These wait for an option that is off.
    const DORMANT: &[&str] = &[
        "/activation/",
        "/save/",
        "/need/",
        "/reaction/modifier",
        "/moved",
        "/longest_range",
        "/scale_weapons",
        "/attackers_per_opening",
        "/attack_last_round",
    ];
    // A mission's rules are printed only where it uses them.
    const MISSION: &str = "rules.wounded.evacuation = true
rules.prisoners.enabled = true
support.mortars = { name = 'Mortars', side = 'red' }
civilians = [{ name = 'Farmers', figures = 2 }]
exits = [{ name = 'The road' }]
[[sides]]
id = 'green'
name = 'Green'
dummies = 1
units = [{ name = 'Aid', figures = [{ medic = true }] }, { name = 'Huey', vehicle = { kind = 'helicopter' } }]";
    let file = format!("game = 'firefight'\nname = 'Test'\n{MISSION}\n{SIDES}");
    let standard =
        Scenario::read(file.as_bytes(), &[GameKind::of::<Firefight>()]).unwrap().complete().clone();
    let reference = |file: &Value| {
        let (mut game, dice) = (Firefight::set_up(file).ok()?, adjutant_engine::dice::Dice::new(7));
        let with_the_map = adjutant_firefight::Settings { map: true, ..Default::default() };
        game.opening(with_the_map, &dice).ok()?.iter().for_each(|event| game.apply(event));
        Some(game.handouts().reference)
    };
    let (before, mut unseen) = (reference(&standard), Vec::new());
    for (path, value) in other_values("/rules", &standard["rules"]) {
        let mut changed = standard.clone();
        *changed.pointer_mut(&path).unwrap() = value;
        if !DORMANT.iter().any(|it| path.contains(it)) && reference(&changed) == before {
            unseen.push(path);
        }
    }
    // The weather is the table's state, and no rule.
    assert_eq!(unseen, ["/rules/buildings/rain"]);
}

#[test]
fn a_tanks_card_has_its_loads_under_its_gun() {
    let weapons = &handouts("").sides[1].units[0].weapons;
    assert_eq!(weapons.len(), 1);
    assert!(
        weapons[0].starts_with("Tank gun: 2 dice")
            && weapons[0].ends_with("Loaded with canister: 6 dice, −4.")
    );
}

#[test]
fn a_record_sheet_has_every_box_within_the_margins_however_long_it_is() {
    let track = |boxes| Track { name: "Treads".into(), figures: "Move 3".into(), boxes, lost: 2 };
    let sheet = |tracks| RecordSheet { title: "Mark V".into(), note: String::new(), tracks };
    let mut handouts = handouts("");
    handouts.sides.truncate(1);
    handouts.sides[0].units.clear();
    handouts.sides[0].sheets = vec![sheet(vec![track(255); 5]), sheet(vec![track(5); 101])];
    for paper in [Paper::A4, Paper::Letter] {
        let pages = pages(&handouts, &[Printout::Units], &[], paper, &Fonts::new()).unwrap();
        assert_within_reach(&pages);
        let boxes = marks(&pages).filter(|mark| matches!(mark, Mark::Shape { filled: false, .. })).count();
        let strokes = marks(&pages).filter(|mark| matches!(mark, Mark::Line { .. })).count();
        assert_eq!((boxes, strokes), (5 * 255 + 5 * 101, 106 * 4));
    }
}

#[test]
fn any_name_prints_and_too_much_or_nothing_is_refused() {
    let pdf = |changes: &str, printout| {
        print(&handouts(changes), &[printout], &[], Paper::A4)
            .map(|pdf| BASE64_STANDARD.decode(pdf.base64).unwrap())
    };
    assert!(pdf("", Printout::Cards).unwrap().starts_with(b"%PDF-"));
    assert_eq!(pdf("", Printout::Buildings), Err(PrintError::Nothing("There is no building to print.")));
    assert!(matches!(pdf("rules.range.measure = 'hexes'", Printout::Ruler), Err(PrintError::Nothing(_))));
    let barns = ["A", "B", "C"]
        .map(|name| format!("{{ name = '{name}', size = '300 x 300 cm', material = 'wood' }}"));
    assert_eq!(
        pdf(&format!("buildings = [{}]", barns.join(",")), Printout::Buildings),
        Err(PrintError::TooLong)
    );
}
