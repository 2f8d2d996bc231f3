use adjutant_engine::handouts::{Handouts, RecordSheet};
use adjutant_engine::rulebook::Rule;

use super::board::*;

fn tracks(sheet: &RecordSheet) -> Vec<(&str, &str, u32, u32)> {
    sheet.tracks.iter().map(|it| (it.name.as_str(), it.figures.as_str(), it.boxes, it.lost)).collect()
}

fn titles(handouts: &Handouts, side: SideId) -> Vec<&str> {
    handouts.sides[side.index()].sheets.iter().map(|sheet| sheet.title.as_str()).collect()
}

fn row(rules: &[Rule], id: &str, first: &str) -> Option<String> {
    let table = rules.iter().find(|rule| rule.id == id)?.table.as_ref()?;
    table.iter().find(|row| row[0] == first).map(|row| row[1..].join(" "))
}

#[test]
fn a_scenario_has_a_sheet_for_each_ogre_and_lines_for_what_is_to_be_bought() {
    let groups = "groups.late = { name = 'Late', side = 'red', units = [{ type = 'mark_1' }] }
        groups.surprise = { name = 'Surprise', side = 'red', early = true, units = [{ type = 'ninja' }] }";
    let handouts = set_up(&scenario("mark_4, admin", "gev*7; budget = { armour = 3 }", groups)).handouts();
    assert_eq!(titles(&handouts, BLUE), ["Mark IV", "Counters", "Buildings"]);
    assert_eq!(titles(&handouts, RED), ["Mark I", "Counters"]);
    assert_eq!(
        tracks(&handouts.sides[0].sheets[0])[2..7],
        [
            ("Missile rack", "6/5 D4", 3, 0),
            ("Antipersonnel", "1/1 D1", 8, 0),
            ("Internal missiles", "", 15, 0),
            ("Treads", "Move 4", 14, 0),
            ("", "Move 3", 14, 0)
        ]
    );
    let counters = tracks(&handouts.sides[1].sheets[1]);
    assert_eq!([counters[1], counters[3]], [("GEV", "2/2 D2 M4-3", 2, 0), ("", "", 3, 0)]);
    assert!(!format!("{handouts:?}").contains("Ninja"));
}

#[test]
fn a_battles_sheets_have_its_damage_crossed_off() {
    let (mut board, [a, b, c, d], [ogre]) = firing("howitzer*4", "mark_3", "");
    for howitzer in [a, b, c] {
        board.act(howitzer.fire_at(ogre)).roll(&[6]);
    }
    board.act(d.fire_at(ogre.weapon(1))).roll(&[6]);
    board.correct(Correction::Fate { unit: b, fate: Some(Fate::Destroyed) });
    let handouts = board.game.handouts();
    let lost =
        |side: usize| handouts.sides[side].sheets[0].tracks.iter().map(|it| it.lost).collect::<Vec<_>>();
    assert_eq!((lost(0), lost(1)), (vec![0, 1, 0, 0, 0], vec![0, 1, 0, 0, 15, 3, 0]));
}

#[test]
fn nothing_that_is_printed_depends_on_a_secret() {
    let printed = |seed, force: [(&str, u16); 2], mine| {
        let red = "gev; budget = { armour = 6 }; camouflage = true; dummies = 1; mines = 1";
        let mut board = Board::open(set_up(&scenario("mark_3", red, "")), seed);
        let force = Some(force.into_iter().map(|(id, count)| (id.to_owned(), count)).collect());
        board.act(Command::Muster { side: RED, group: None, force }).act(lay_mine(RED, mine, true)).next();
        (board.game.handouts(), board.finish().game.handouts())
    };
    let here = printed(1, [("howitzer", 1), ("infantry", 2)], "0505");
    let there = printed(2, [("heavy_tank", 1), ("missile_crawler", 1)], "0606");
    assert_eq!(here.0, there.0);
    assert_eq!(tracks(&here.0.sides[1].sheets[0])[4], ("Hidden unit 5", "", 1, 0));
    // Once it is over, nothing is secret.
    assert_ne!(here.1, there.1);
}

#[test]
fn the_reference_has_the_tables_as_set_beside_the_standard_ones() {
    let changes = "rules.table.one_to_one.destroys = 6\ntypes.gev.attack = 3";
    let Handouts { reference, standard, .. } =
        set_up(&scenario("gev, missile_crawler", "mark_3", changes)).handouts();
    for (id, first, set, usual) in [
        ("fire", "1-1", "– – D D D X", "– – D D X X"),
        ("units", "GEV", "3/2 D2 M4-3 6 1", "2/2 D2 M4-3 6 1"),
        ("weapons", "Main battery", "4/3 4 8", "4/3 4 8"),
        ("blast", "Each squad", "X, 2-1, 1-1", "X, 2-1, 1-1"),
    ] {
        assert_eq!([&reference, &standard].map(|rules| row(rules, id, first).unwrap()), [set, usual]);
    }
    assert_eq!(row(&reference, "units", "Howitzer"), None);
}
