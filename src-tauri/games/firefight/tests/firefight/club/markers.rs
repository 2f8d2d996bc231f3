//! Markers: what they change, how they come and go, and notes.

use adjutant_engine::scenario::Scenario;

use super::*;
use crate::buildings::street::{HUT, TANK, street_file};

fn with_pins(keys: &str) -> Table {
    blue_to_act(&pins(keys))
}

fn pins(keys: &str) -> String {
    format!("rules.markers.pin = {{ name = 'Pin', {keys} }}")
}

fn put(on: Value, by: i32) -> Command {
    sent(json!({ "type": "mark", "on": on, "marker": 0, "by": by }))
}

fn note(on: Value, name: &str) -> Command {
    sent(json!({ "type": "note", "on": on, "name": name }))
}

fn need(table: &Table, firer: UnitId, target: UnitId) -> String {
    table.shot(firer, target, 5, false).volleys.remove(0).need
}

#[test]
fn each_marker_changes_fire_fire_at_it_morale_and_the_move() {
    let mut table = with_pins("fire = -1, fire_at = 1, morale = -5, slower = '1 in'").after([mark(BAKER, 2)]);
    assert_eq!(
        [need(&table, BAKER, XRAY), need(&table, XRAY, BAKER), need(&table, DOG, XRAY)],
        ["7+", "3+", "5+"]
    );
    assert_eq!(table.unit(BAKER).allowance, "6 in");
    assert_eq!(table.after([mark(BAKER, 10)]).unit(BAKER).allowance, "0 in");
    assert_eq!(
        table.play([sent(json!({ "type": "test_morale", "unit": BAKER })), roll("1")]).morale_target(),
        55
    );
    let effect = "Each gives −1 to its fire, +1 to fire at it, −5 to its morale and 1 in off its move.";
    assert_eq!(table.view().markers[0].effect, effect);
}

#[test]
fn one_on_a_building_counts_for_those_inside_and_one_on_the_table_for_all() {
    let mut file = street_file(&pins("fire_at = -1"));
    file["sides"][1]["units"][0]["inside"] = json!("Hut");
    let mut table = Table::of(file).after([put(json!({ "building": HUT }), 1)]);
    assert_eq!([need(&table, ABLE, WHISKEY), need(&table, ABLE, XRAY)], ["8+", "5+"]);
    table.play([put(json!("table"), 1)]);
    assert_eq!([need(&table, ABLE, WHISKEY), need(&table, XRAY, ABLE)], ["9+", "6+"]);
}

#[test]
fn night_can_start_on_the_table_and_limit_the_range_until_dawn() {
    let mut table = blue_to_act(
        "rules.markers.night = { name = 'Night', on_table = true, longest_range = '12 in', lasts = 2 }",
    );
    assert_eq!(table.refuses(fire(ABLE, XRAY, 4), "unseen"), "With Night, no shot reaches beyond 12 in.");
    assert_eq!(table.preview(ABLE, XRAY, None, false).bands.len(), 3);
    assert_eq!(table.play([END]).pass(1).view().marks.len(), 1);
    assert_eq!(table.pass(2).preview(ABLE, XRAY, None, false).bands.len(), 10);
}

#[test]
fn they_are_gained_on_a_hit_a_casualty_or_a_failed_test() {
    for (key, counts) in [
        ("gain_on_hit", [1, 1, 1]),
        ("gain_per_hit", [3, 3, 3]),
        ("gain_on_casualty", [0, 1, 1]),
        ("gain_on_failure", [0, 0, 1]),
    ] {
        let mut table =
            with_pins(&format!("{key} = 1")).after([fire(DOG, XRAY, 5), hits(0), fire(BAKER, XRAY, 5)]);
        assert_eq!(
            [hits(3), losses(2, 0), roll("70")].map(|it| table.play([it]).marks(XRAY)),
            counts,
            "{key}"
        );
    }
    let table = with_pins("gain_per_hit = 1, most = 2").after([fire(BAKER, XRAY, 5), hits(3)]);
    assert_eq!(table.to_do(), ["Xray: Put on 2 Pin markers."]);
}

#[test]
fn they_are_lost_after_an_activation_a_round_some_rounds_or_a_rally() {
    let marked = |keys| with_pins(keys).after([mark(ABLE, 3), mark(BAKER, 3)]);
    let table = marked("lose_on_activation = 1").after([moves(ABLE), END]);
    assert_eq!([table.marks(ABLE), table.marks(BAKER)], [2, 3]);
    assert_eq!(marked("lose_on_round = 2").play([END]).pass(1).marks(ABLE), 1);

    let mut table = marked("lasts = 1").after([END]);
    assert_eq!([table.pass(2).marks(ABLE), table.pass(1).marks(ABLE)], [3, 0]);

    let table = marked("lose_on_rally = 2").after([rally(ABLE), roll("1"), rally(BAKER), roll("99")]);
    assert_eq!([table.marks(ABLE), table.marks(BAKER)], [1, 3]);
    table.logged("Baker fails to rally");
    table.refuses(rally(DOG), "already_steady");
}

#[test]
fn a_unit_is_out_at_the_given_count_and_a_vehicle_too() {
    let table =
        with_pins("gain_on_hit = 1, out_at = 3").after([mark(XRAY, 2), fire(BAKER, XRAY, 5), hits(1)]);
    assert!(table.unit(XRAY).out && table.options().roll.is_none() && table.view().marks.is_empty());
    table.logged("Xray is out, with too many Pin markers.");
    assert!(Table::of(street_file(&pins("out_at = 3"))).play([mark(TANK, 3)]).unit(TANK).out);
}

#[test]
fn an_order_waits_for_the_test_to_act_and_follows_if_it_is_passed() {
    let table = with_pins("test_to_act = true, morale = -5, gain_on_failure = 1").after([mark(BAKER, 1)]);
    assert_eq!(table.options().testers, [BAKER]);
    table.refuses(fire(BAKER, XRAY, 11), "cannot_hit");
    table.refuses_seat(Seat::Side(RED), moves(BAKER), "not_your_seat");

    let testing = table.after([fire(BAKER, XRAY, 5)]);
    assert_eq!(testing.roll_due().title, "Baker tests to act");
    let mut passed = testing.clone();
    passed.attempt(Seat::Side(RED), roll("60")).unwrap();
    assert_eq!(passed.roll_due().title, "Baker fires at Xray");
    assert_eq!(passed.play([hits(0), moves(BAKER)]).options().roll, None);

    let failed = testing.after([roll("61")]);
    failed.refuses(moves(BAKER), "balked");
    assert_eq!((failed.view().sides[0].played.unwrap().used, failed.marks(BAKER)), (1, 2));
    assert_eq!(failed.unit(BAKER).morale, Morale::Steady);
}

#[test]
fn the_test_can_be_taken_first_and_a_rally_needs_none() {
    let table = with_pins("test_to_act = true, lose_on_rally = 1").after([mark(BAKER, 1)]);
    let test = |unit| sent(json!({ "type": "test_to_act", "unit": unit }));
    assert!(table.after([test(BAKER), verdict(Verdict::Passed), moves(BAKER)]).unit(BAKER).acted.moved);
    table.refuses(test(ABLE), "no_test_needed");
    assert_eq!(table.after([rally(BAKER)]).roll_due().title, "Baker tries to rally");
}

#[test]
fn with_the_apps_dice_the_test_and_the_shot_are_one_command() {
    let outcome = |seed| {
        let table = with_app_dice(scenario(&pins("test_to_act = true")), seed);
        let acted = table.after([card(1), mark(BAKER, 1), fire(BAKER, XRAY, 5)]).unit(BAKER).acted;
        (acted.fired, acted.balked)
    };
    let outcomes = std::collections::BTreeSet::from_iter((0..12).map(outcome));
    assert_eq!(outcomes, [(false, true), (true, false)].into());
}

#[test]
fn a_typed_word_makes_a_note_once() {
    let mut table = Table::new("")
        .after([note(json!({ "unit": ABLE }), " Low ammo "), note(json!("table"), "low  AMMO")]);
    assert_eq!(
        Vec::from_iter(table.view().markers.iter().map(|it| (it.name.as_str(), it.effect.as_str()))),
        [("Low ammo", "")]
    );
    assert_eq!((table.marks(ABLE), table.view().marks.len()), (1, 2));
    table.play([mark(ABLE, -1)]).refuses(mark(ABLE, -1), "marker_count");
    table.logged("Able gains 1 Low ammo marker.");
    table.refuses(note(json!("table"), " "), "bad_name");
    table.refuses(note(json!({ "unit": 99 }), "Lost"), "unknown");
    table.refuses_seat(Seat::Screen, mark(ABLE, 1), "not_your_seat");
}

#[test]
fn cards_and_events_put_them_on_and_take_them_off() {
    let story = "cards.smoke = { targets = { whose = 'any', most = 2 }, effects = [{ mark = { marker = 'pin', count = 2 } }] }
        events = [
          { name = 'Barrage', when = 'turn(red)', effects = [{ mark_side = { marker = 'pin', side = 'red' } }] },
          { name = 'Lull', when = 'round == 2', effects = [{ mark_side = { marker = 'pin', side = 'red', count = -9 } }, { mark_table = { marker = 'pin' } }] },
        ]";
    let mut table = Table::holding("smoke", &format!("{}\n{story}", pins("fire = -1")));
    table.play([card(1), special(BLUE, [ABLE, XRAY]), END]);
    assert_eq!([ABLE, XRAY, ZULU].map(|unit| table.marks(unit)), [2, 3, 1]);
    assert_eq!(
        Vec::from_iter(table.pass(1).view().marks.iter().map(|it| it.on)),
        [Place::Unit(ABLE), Place::Table]
    );
}

#[test]
fn two_of_one_name_are_told_apart() {
    let markers = Table::new("rules.markers = { a.name = 'Smoke', b.name = 'smoke' }").view().markers;
    assert_eq!([&markers[0].name, &markers[1].name], ["Smoke", "smoke (2)"]);
}

#[test]
fn the_bundled_smoke_and_flare_leave_markers_by_their_variants() {
    for (file, id, whose, label) in
        [("rue-des-tanneurs", "smoke", BLUE, "Smoke"), ("the-orchard", "flare", RED, "Flare")]
    {
        let text = std::fs::read(format!("../../../scenarios/firefight/{file}.toml")).unwrap();
        let varied = Scenario::read(&text, crate::GAMES).unwrap().with_variants(&[id.to_owned()]).unwrap();
        let mut table = Table::of(varied.complete().clone());
        let own = table.view().units.into_iter().find(|it| it.side == whose && it.on_table).unwrap().id;
        let enemy = table.view().units.into_iter().find(|it| it.side != whose && it.on_table).unwrap().id;
        let deal = Correction::Special { side: whose, card: Some(table.card_id(id)) };
        table.play([by_hand(Correction::Turn { side: whose }), by_hand(deal), special(whose, [enemy])]);
        assert!(table.shot(own, enemy, 1, false).modifiers.iter().any(|it| it.label == label), "{file}");
    }
}

#[test]
fn one_that_lasts_starts_again_when_more_are_put_on_but_not_when_some_come_off() {
    let rounds_left = |table: &Table| table.view().marks[0].until.map(|it| it - table.view().round);
    let later =
        with_pins("lasts = 3, most = 2, gain_on_hit = 1").after([mark(XRAY, 2), END, card(1), END, card(1)]);
    assert_eq!([&later, &later.after([mark(XRAY, -1)])].map(rounds_left), [Some(2); 2]);
    assert_eq!(rounds_left(&later.after([fire(ABLE, XRAY, 1), hits(1)])), Some(3));
    assert_eq!(rounds_left(&later.after([moves(ABLE), END, card(2), moves(XRAY)])), Some(2));
}

#[test]
fn the_log_has_a_line_only_for_a_change_and_says_by_how_many() {
    let table = with_pins("most = 3, gain_on_hit = 2").after([mark(XRAY, 2)]);
    let shot = |firer| [fire(firer, XRAY, 1), hits(1), losses(0, 0)];
    let by = |it: &Event| if let Event::Marked { by, .. } = *it { Some(by) } else { None };
    assert_eq!(
        Vec::from_iter(table.after(shot(ABLE)).after(shot(BAKER)).events.iter().filter_map(by)),
        [2, 1]
    );
}

#[test]
fn a_steady_unit_rallies_only_if_that_would_take_one_off() {
    for (keys, rallies) in [("lose_on_rally = 1", vec![ABLE]), ("fire = -1", vec![])] {
        assert_eq!(with_pins(keys).after([mark(ABLE, 1)]).options().rallies, rallies);
    }
}

#[test]
fn a_card_can_mark_a_building() {
    let effect = "cards.own.effects = [{ mark_building = { marker = 'pin', building = 'Hut', count = 2 } }]";
    let table = Table::of(with_only_card(street_file(&format!("{}\n{effect}", pins(""))), "own"));
    let mark = table.after([special(BLUE, [])]).view().marks.remove(0);
    assert_eq!((mark.on, mark.count), (Place::Building(HUT), 2));
}

#[test]
fn a_test_to_act_is_no_order_and_is_dropped_if_its_unit_goes_out() {
    let table = blue_to_act(&format!("rules.reaction.enabled = true\n{}", pins("test_to_act = true")))
        .after([mark(ABLE, 1)]);
    let testing = table.after([Command::TestToAct { unit: ABLE, modifier: 0 }]);
    assert!(testing.after([verdict(Verdict::Passed), watch(ABLE)]).unit(ABLE).watching);
    testing.after([make(ABLE, Morale::Routed)]).nothing_due();
}
