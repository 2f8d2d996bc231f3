//! Tables, repeating events, questions, new units, and scripts that run away.

use adjutant_engine::dice::{Dice, DiceMode};
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::duel::{Bot, duel};
use adjutant_firefight::solo::Temperament;
use adjutant_firefight::view::{Answer, Question};
use serde_json::{Value, json};

use crate::table::*;

const NEW: UnitId = UnitId(9);
const STOCK: &str = r#"
counters.n.name = "N"
counters.cleared.name = "Cleared"
buildings = [{ name = "Old mill", size = "6 x 6 in", material = "stone" }]
templates.gunmen = { name = "Gunmen", figures = [{ leader = true }, { count = 3 }] }
places.souk = { name = "The souk", closed = "counter(cleared) > 0" }
places.mill = { name = "The race", building = "Old mill" }
places.gate = { name = "The gate", cover = true }
"#;
const ADD: &str = "{ add = { counter = 'n', amount = 1 } }";

/// The event is called Test, and holds from the start unless `keys` says when.
fn file(keys: &str, effects: &str, more: &str) -> Value {
    let when = if keys.contains("when =") { "" } else { "when = '1'," };
    scenario(&format!("{STOCK}\nevents = [{{ name = 'Test', {when} {keys} effects = [{effects}] }}]\n{more}"))
}

fn event(keys: &str, effects: &str, more: &str) -> Table {
    Table::of(file(keys, effects, more))
}

fn command(command: Value) -> Command {
    serde_json::from_value(command).unwrap()
}

fn choose(place: u32) -> Command {
    command(json!({ "type": "roll", "result": { "choice": place } }))
}

fn count(counter: u32, value: i32) -> Command {
    by_hand(Correction::Counter { counter, value })
}

fn n(table: &Table) -> i32 {
    table.view().counters[0].value
}

const TROUBLE: &str = r#"
[tables.trouble]
name = "Trouble"
dice = "2"
die = 10
plus = "round"
rows = [
  { up_to = 10, text = "All quiet" },
  { text = "A crowd of {roll * 2}", effects = [{ set = { counter = "n", to = "roll" } }] },
]"#;

#[test]
fn play_waits_for_a_tables_real_dice_as_faces_or_as_a_total() {
    let table = event("side = 'red',", "{ roll = 'trouble' }", TROUBLE);
    let due = table.roll_due();
    assert_eq!((due.side, due.count, due.sides, due.title.as_str()), (RED, 2, 10, "Trouble"));
    table.refuses(card(1), "roll_due");
    table.refuses(roll("11 1"), "bad_dice");
    table.refuses(hits(21), "out_of_bounds");
    table.refuses(choose(0), "wrong_kind_of_result");

    let quiet = table.after([roll("4 5"), card(1)]);
    quiet.logged("Trouble: 10.\nAll quiet.");
    assert_eq!(n(&quiet), 0);
    let crowd = table.after([Command::Modify { by: 1 }, hits(9)]);
    crowd.logged("A crowd of 22.");
    assert_eq!(n(&crowd), 11);
}

#[test]
fn a_deck_gives_each_row_once_and_a_secret_table_tells_only_its_side() {
    let deck = "tables.d = { name = 'Fate', deck = true, secret = true, rows = [{ text = 'Sun' }, { text = 'Moon' }, { text = 'Star' }] }";
    let mut table = event("", &["{ roll = 'd' }"; 4].join(","), deck);
    table.refuses_seat(Seat::Side(RED), roll("2"), "not_your_seat");
    table.play([roll("2")]);
    assert_eq!(table.roll_due().rows, ["1: Sun", "2: Star"]);
    table.play([roll("2"), card(1)]);
    assert_eq!([BLUE, RED].map(|it| table.game.view(Seat::Side(it)).secret_results.unwrap().len()), [3, 0]);
    let [ours, theirs] = [BLUE, RED].map(|side| table.log(Seat::Side(side)));
    for row in ["Sun.", "Moon.", "Star."] {
        assert!(ours.contains(row) && !theirs.contains(row), "{ours}{theirs}");
    }
}

#[test]
fn events_repeat_each_round_each_cycle_or_a_number_of_times() {
    for (keys, expected) in [
        ("", 1),
        ("repeat = 'round',", 6),
        ("repeat = 'round', when = 'turn(red) and round > 1',", 4),
        ("repeat = 'round', times = 3,", 3),
        ("repeat = 'cycle',", 2),
        ("repeat = 'cycle', side = 'red', when = 'round > 1',", 1),
        ("repeat = 'whenever', when = 'turn(red)',", 5),
    ] {
        assert_eq!(n(event(keys, ADD, "").pass(10)), expected, "{keys}");
    }
}

#[test]
fn with_no_hands_an_event_repeats_for_each_of_the_scenarios_rounds() {
    let rules = "rules.activation.system = 'side'\nrules.victory.last_round = 6";
    let mut table = event("repeat = 'round', when = 'round > 1',", ADD, rules);
    assert_eq!(n(&table), 3);
    while table.winners().is_none() {
        table.play([Command::EndTurn]);
    }
    assert_eq!(n(&table), 5);
}

#[test]
fn an_event_happens_at_once_whenever_its_condition_turns_true() {
    let mut table = event("repeat = 'whenever', when = 'inside(old_mill, blue not_able) > 0',", ADD, "");
    let enter = |unit| Command::Enter { unit, shelter: Shelter::Building(BuildingId(0)) };
    let put = |unit, shelter| by_hand(Correction::Inside { unit, shelter });
    assert_eq!(n(&table.after([card(4), enter(ABLE)])), 0);
    assert_eq!(n(table.play([card(4), enter(BAKER), enter(DOG)])), 1);
    table.play([put(BAKER, None), put(DOG, None), enter(EASY)]);
    assert_eq!(n(&table), 2);
}

#[test]
fn anybody_says_what_is_so_but_only_its_side_chooses() {
    let options = format!(
        "tables.t = {{ name = 'Orders', rows = [{{ text = 'Wait' }}, {{ text = 'Go', effects = [{ADD}] }}] }}"
    );
    let effects = format!(
        "{{ ask = 'Is {{us}} at the gate?' }}, {{ choose = 't' }}, {{ only_if = 'counter(n)' }}, {ADD}"
    );
    let mut table = event("", &effects, &options);
    let asked = table.roll_due().question.unwrap();
    assert_eq!(
        (asked.text.as_str(), asked.choices),
        ("Is Blue at the gate?", vec!["Yes".into(), "No".into()])
    );
    table.refuses(choose(2), "unknown");
    table.refuses(roll("1"), "choice_due");
    table.after([choose(1), card(1)]).logged("Is Blue at the gate? No.");

    table.attempt(Seat::Side(RED), choose(0)).unwrap();
    table.refuses_seat(Seat::Side(RED), choose(1), "not_your_seat");
    assert_eq!([0, 1].map(|place| n(&table.after([choose(place)]))), [0, 2]);
}

#[test]
fn the_solo_opponent_makes_its_own_choices_and_the_player_still_answers_questions() {
    let effects = format!(
        "{{ pick = {{ units = 'blue', how = 'chosen' }} }}, {{ ask = 'Can {{this}} be seen?' }}, {ADD}"
    );
    let solo = json!({ "type": "set", "setting": { "type": "solo", "side": 1, "temperament": "steady" } });
    let mut table = event("side = 'red',", &effects, "");
    assert!(!table.roll_due().question.unwrap().anybody);
    assert!(table.play([command(solo)]).roll_due().question.unwrap().anybody);
    assert_eq!(n(table.play([choose(0)])), 1);
}

const RAISE: &str =
    "{ raise = { template = 'gunmen', side = 'red', size = 'D6+1', at = ['souk', 'mill', 'gate'] } }";

#[test]
fn a_unit_comes_from_a_template_at_a_rolled_place_with_a_rolled_size() {
    let mut table = event("repeat = 'round',", RAISE, "");
    assert_eq!(table.roll_due().rows, ["1: The souk", "2: The race", "3: The gate"]);
    table.play([roll("2"), roll("5")]).logged("at the race, inside Old mill, with 6 figures.");
    let unit = table.unit(NEW);
    assert_eq!(
        (unit.side, unit.number, unit.fit, unit.inside),
        (RED, 5, 6, Some(Shelter::Building(BuildingId(0))))
    );
    assert!(unit.figures[0].leader && !unit.figures[5].leader);

    table.pass(1).play([card(1), moves(NEW), count(1, 1), Command::EndTurn]);
    table.after([roll("1"), card(2)]).logged("Nobody comes: the souk is closed.");
    let second = table.play([roll("3"), roll("1")]).unit(UnitId(10));
    assert!(second.cover && second.fit == 2 && second.label != unit.label);
    assert_eq!(table.view().sides[1].strength.standing, 6);
}

#[test]
fn a_battle_is_restored_with_its_new_units_and_its_waiting_script() {
    let table = event("", &format!("{RAISE}, {RAISE}"), "").after([roll("2"), roll("5"), roll("3")]);
    let mut game = set_up(file("", &format!("{RAISE}, {RAISE}"), ""));
    game.restore(serde_json::from_str(&serde_json::to_string(table.game.state()).unwrap()).unwrap());
    let restored = Table { game, ..table.clone() };
    assert_eq!(restored.after([roll("1")]).view(), table.after([roll("1")]).view());
}

#[test]
fn hidden_arrivals_look_the_same_whatever_was_rolled_for_them() {
    let raise = "{ raise = { template = 'spies', side = 'red', size = 'D6', count = 'D2', dummies = 'D2', at = ['mill'] } }";
    let spies = "templates.spies = { name = 'Spies', hidden = true, figures = [{}] }";
    let seen = |faces: [&str; 3]| {
        let (mut table, mut seen) = (event("side = 'red',", raise, spies), String::new());
        for face in faces {
            seen += &json!(table.play([roll(face)]).game.view(Seat::Side(BLUE))).to_string();
        }
        assert_eq!(table.view().units.len(), 12);
        let lines: Vec<_> =
            table.events.iter().filter_map(|it| table.game.describe(it, Seat::Side(BLUE))).collect();
        seen + &json!(lines).to_string()
    };
    assert_eq!(seen(["1", "6", "2"]), seen(["2", "3", "1"]));
}

#[test]
fn an_event_reveals_a_hidden_unit_by_its_name() {
    let mut file = file("", "{ pick = { units = 'zulu', how = 'all' } }, 'reveal'", "");
    for place in [2, 3] {
        file["sides"][1]["units"][place]["hidden"] = json!(true);
    }
    let seen = json!(Table::of(file).view().units).to_string();
    assert!(seen.contains("Zulu") && !seen.contains("Yankee"), "{seen}");
}

#[test]
fn a_template_with_a_named_figure_grows_by_plain_ones() {
    let cell = "templates.cell = { name = 'Cell', figures = [{ leader = true, name = 'Omar' }] }";
    let unit = event("", "{ raise = { template = 'cell', side = 'red', size = 3 } }", cell).unit(NEW);
    assert_eq!(Vec::from_iter(unit.figures.iter().map(|it| it.leader)), [true, false, false]);
}

#[test]
fn picked_units_take_hits_before_the_script_goes_on() {
    let effects = "{ pick = { units = 'red' } }, { hits = '2' }, { set = { counter = 'n', to = 'dead(xray) * 10 + wounded(red)' } }";
    let mut table = event("", effects, "rules.morale.enabled = false");
    assert_eq!(table.play([roll("2")]).damage_due(), (XRAY, 2));
    assert_eq!(n(table.play([losses(1, 1)])), 11);
}

#[test]
fn a_building_that_is_hit_is_battered_and_passes_on_the_rest() {
    let hit = "{ hit_building = { hits = 'D6', heavy = HEAVY } }";
    let opened = |heavy| {
        let mut table = event("when = 'counter(n)', repeat = 'whenever',", &hit.replace("HEAVY", heavy), "");
        let enter =
            |unit| by_hand(Correction::Inside { unit, shelter: Some(Shelter::Building(BuildingId(0))) });
        table.play([enter(BAKER), enter(DOG), count(0, 1), roll("3")]).logged("Old mill takes 3 hits.");
        table
    };
    assert_eq!(opened("false").damage_due(), (BAKER, 2));
    let protection = |heavy| json!(opened(heavy).view().village.buildings[0])["protection"].as_i64().unwrap();
    assert_eq!(protection("false") - protection("true"), 3);
}

#[test]
fn civilians_share_the_hits_on_their_building() {
    let millers = "civilians = [{ name = 'Millers', figures = 4, inside = 'Old mill' }]";
    let hit = "{ hit_building = { hits = 'D6', heavy = false } }";
    let mut table = event("when = 'counter(n)', repeat = 'whenever',", hit, millers);
    table.play([count(0, 1), roll("3")]);
    assert_eq!(table.damage_due(), (table.view().units.last().unwrap().id, 3));
}

#[test]
fn a_unit_changes_sides_by_an_effect_or_by_hand() {
    let mut table = event("", "{ pick = { units = 'zulu' } }, { change_side = 'blue' }", "");
    assert_eq!((table.unit(ZULU).side, table.unit(ZULU).number), (BLUE, 6));
    table.play([card(1), fire(ZULU, XRAY, 5), hits(0)]);
    let back = || command(json!({ "type": "change_side", "unit": 8, "side": 1 }));
    table.refuses_seat(Seat::Side(RED), back(), "not_your_seat");
    table.play([back()]).refuses(back(), "already_on_that_side");
    assert_eq!([0, 1].map(|side| table.view().sides[side].strength.standing), [5, 4]);
}

#[test]
fn an_event_ends_the_battle_with_its_winner_or_on_points() {
    let bonus = |side, points| by_hand(Correction::Bonus { side, points });
    let mut table = event("when = 'round = 2',", &format!("{{ end = {{ winner = 'red' }} }}, {ADD}"), "");
    table.pass(2).play([bonus(BLUE, 9)]);
    assert_eq!((table.winners(), n(&table)), (Some(vec![RED]), 0));
    assert_eq!(table.view().result.unwrap().reason, "“Test” ended the battle.");

    let mut table = event("", "{ end = {} }", "rules.activation.system = 'bag'");
    assert_eq!(table.winners(), Some(vec![]));
    assert_eq!(table.play([bonus(BLUE, 1)]).winners(), Some(vec![BLUE]));
}

#[test]
fn a_card_can_roll_too() {
    let mut file = file("when = '0',", "", TROUBLE);
    file["cards"]["luck"] = json!({ "effects": [{ "roll": "trouble" }] });
    let mut table = Table::of(with_only_card(file, "luck"));
    assert_eq!(n(table.play([card(1), special(BLUE, []), roll("9 9")])), 19);
}

#[test]
fn formulas_count_a_unit_a_tag_or_a_side() {
    for (formula, expected) in [
        ("fit(able)", 7),
        ("wounded(blue)", 1),
        ("fit(scouts)", 6),
        ("fit(scouts not_red)", 3),
        ("units(red) + units_out()", 4),
        ("indoors(scouts)", 0),
        ("happened(test)", 1),
    ] {
        let set = format!("{{ set = {{ counter = 'n', to = '{formula}' }} }}");
        let mut file = file("when = 'wounded(able)', repeat = 'whenever',", &set, "");
        file["sides"][0]["units"][1]["tags"] = json!(["Scouts"]);
        file["sides"][1]["units"][0]["tags"] = json!(["scouts"]);
        assert_eq!(n(Table::of(file).play([wound(ABLE, 1)])), expected, "{formula}");
    }
}

#[test]
fn a_player_adds_a_unit_by_hand() {
    let mut table = event("when = '0',", "", "rules.activation.system = 'side'");
    let Ok(Answer::Recruits { units }) = table.game.ask(Seat::Shared, Question::Recruits) else { panic!() };
    let add = |unit: Value, size: u32| {
        command(json!({ "type": "add_unit", "side": 0, "unit": unit, "size": size }))
    };
    assert!(units.len() > 1);
    table.refuses_seat(Seat::Side(RED), add(json!(units[0]), 3), "not_your_seat");
    table.refuses(add(json!(units[0]), 101), "out_of_bounds");
    for (unit, why) in [
        (json!({ "name": "A", "figures": [{ "weapon": "rifel" }] }), "did you mean “rifle”"),
        (json!({ "name": " ", "figures": [{}] }), "name"),
        (json!({ "name": "A" }), "needs figures"),
        (json!({ "name": "A", "figures": [{}], "reserve": true }), "reserve"),
    ] {
        let refusal = table.refuses(add(unit, 1), "bad_unit");
        assert!(refusal.contains(why), "{refusal}");
    }
    table.play([add(json!(units[0]), 2), moves(NEW)]).logged("added by hand, with 2 figures.");
    assert_eq!(table.activations(), 6);
}

#[test]
fn a_script_that_runs_away_is_stopped_by_name_and_play_goes_on() {
    let again = "tables.t = { name = 'T', rows = [{ effects = [{ roll = 't' }, { roll = 't' }] }] }";
    let reset = "{ set = { counter = 'n', to = '0' } }";
    let swarm = "{ raise = { template = 'gunmen', side = 'red', count = '30' } }";
    let seesaw = {
        let mut file = file("repeat = 'whenever', when = 'counter(n) = 0',", ADD, "");
        let other = format!("name = 'Other'\nrepeat = 'whenever'\nwhen = 'counter(n)'\neffects = [{reset}]");
        file["events"].as_array_mut().unwrap().push(toml::from_str(&other).unwrap());
        file
    };
    for (file, limit) in [
        (file("repeat = 'round',", "{ roll = 't' }", again), "100 effects"),
        (file("repeat = 'round',", swarm, ""), "100 new units"),
        (seesaw, "20 times in one turn"),
    ] {
        let mut table = Table::open(set_up(file), DiceMode::App, 7);
        let log = table.pass(12).log(Seat::Shared);
        assert!(log.matches("“Test” is stopped.").count() == 1 && log.contains(limit), "{log}");
    }
}

#[test]
fn a_scenario_that_names_what_it_lacks_is_refused() {
    for (effects, more, why) in [
        ("{ roll = 'x' }", "", "unknown table"),
        ("{ hits = '1' }", "", "has no units to act on"),
        ("{ pick = { units = 'bakr' } }", "", "did you mean “baker”"),
        ("{ only_if = 'inside(old_mil, red)' }", "", "did you mean “old_mill”"),
        ("{ ask = 'Is {foe} there?' }", "", "“foe” is not one of"),
        ("{ raise = { template = 'gunmen', side = 'red', at = ['suk'] } }", "", "did you mean “souk”"),
        ("{ raise = { template = 'gunmen', side = 'red', dummies = 1 } }", "", "dummies come only"),
        ("", "templates.t = { name = 'T', inside = 'Old mill', figures = [{}] }", "give it a place"),
        ("", "tables.t = { name = 'T', rows = [{ effects = ['ambush'] }] }", "nobody plays"),
    ] {
        let faults = format!("{:?}", Scenario::from_partial(file("", effects, more), crate::GAMES).err());
        assert!(faults.contains(why), "{effects}{more}: {faults}");
    }
}

#[test]
fn random_games_with_every_effect_end_under_each_system() {
    let effects = format!(
        "{RAISE}, {{ roll = 'trouble' }}, {{ choose = 'trouble' }}, {{ pick = {{ units = 'gunmen' }} }}, {{ hits = 'D3' }}, \
         {{ hit_building = {{ hits = 'D3' }} }}, {{ ask = 'So?' }}, {{ change_side = 'blue' }}"
    );
    for (seed, system) in (0..).zip(["hand", "bag", "cards", "alternate", "side"]) {
        for mode in [DiceMode::App, DiceMode::Faces, DiceMode::Totals] {
            let more =
                format!("rules.activation.system = '{system}'\nrules.victory.last_round = 6\n{TROUBLE}");
            let mut table = Table::open(set_up(file("repeat = 'round',", &effects, &more)), mode, seed);
            let mut rng = Dice::new(seed).for_random_play();
            while let Some((seat, command)) = table.game.random_command(&mut rng) {
                assert_eq!(table.attempt(seat, command.clone()), Ok(()), "{system} {mode:?}: {command:?}");
            }
            assert!(table.winners().is_some() && table.view().units.len() > 9, "{system} {mode:?}");
            table.logged("appear");
        }
        let more = format!("rules.activation.system = '{system}'\n{TROUBLE}");
        let bots = [Bot::Solo(Temperament::Steady), Bot::Nearest];
        assert!(duel(&set_up(file("repeat = 'round',", &effects, &more)), bots, 1, seed).unwrap().orders > 0);
    }
}

#[test]
fn a_table_can_count_the_dice_that_hit_and_with_no_dice_goes_by_its_plus() {
    let table = |keys: &str| {
        let rows = "rows = [{ effects = [{ set = { counter = 'n', to = 'roll' } }], up_to = 50 }]";
        event("", "{ roll = 't' }", &format!("tables.t = {{ name = 'T', {rows}, {keys} }}"))
    };
    let counting = table("dice = '3', hits_on = 5");
    let faces = total(RollResult::Faces(vec![4, 5, 6]));
    assert_eq!([faces, hits(0), hits(3)].map(|it| n(&counting.after([it]))), [2, 0, 3]);
    counting.refuses(hits(4), "out_of_bounds");
    counting.after([total(RollResult::App)]).nothing_due();

    let sum = table("dice = '3'");
    assert_eq!([3, 18].map(|it| n(&sum.after([hits(it)]))), [3, 18]);
    assert_eq!(n(&sum.after([Command::Modify { by: 2 }, hits(3)])), 5);
    sum.refuses(hits(2), "out_of_bounds");
    table("dice = '1'").refuses(hits(2), "wrong_kind_of_result");
    assert_eq!(n(&table("dice = '0', plus = '7'")), 7);
}

#[test]
fn each_event_card_and_table_has_dice_of_its_own() {
    let table = event("", "{ roll = 'trouble' }", TROUBLE);
    let key = |list: &str, place: u8| {
        let mut roll = table.game.state().due[0].clone();
        let mut stored = json!(roll);
        stored["script"]["agenda"]["script"]["lists"][0][0] = json!({ list: place });
        roll = serde_json::from_value(stored).unwrap();
        roll.key().1
    };
    // A seed keeps its dice, so these never change.
    assert_eq!([key("trigger", 2), key("card", 2), key("table", 2)], [0x002, 0x102, 0x202]);
}

#[test]
fn an_event_is_rolled_by_its_own_side_and_a_choice_of_one_is_no_choice() {
    let table = event("side = 'red',", "{ pick = { units = 'blue' } }", "");
    assert_eq!((table.roll_due().side, &*table.roll_due().title), (RED, "Test: which unit"));
    table.refuses(Command::Modify { by: 1 }, "unmodifiable");
    table.after([roll("2")]).logged("Baker");

    let one = event("side = 'red',", "{ pick = { units = 'baker', how = 'chosen' } }, { hits = 'D6' }", "");
    assert_eq!((one.roll_due().side, one.roll_due().unit), (RED, Some(BAKER)));
}

#[test]
fn heavy_hits_on_a_building_may_start_a_fire_and_those_past_its_walls_are_shared() {
    let hit = "{ hit_building = { among = ['Old mill'], hits = '15' } }";
    let struck = |more| {
        let inside =
            |unit| by_hand(Correction::Inside { unit, shelter: Some(Shelter::Building(BuildingId(0))) });
        event("when = 'counter(n)', repeat = 'whenever',", hit, more).after([
            inside(BAKER),
            inside(DOG),
            count(0, 1),
        ])
    };
    let unlit = struck("").after([total(RollResult::Caught(false))]);
    for table in [unlit, struck("rules.buildings.medium.shell_fire = 0")] {
        assert_eq!(table.damage_due(), (BAKER, 2));
        assert_eq!(table.after([losses(0, 0)]).damage_due(), (DOG, 1));
    }
}

#[test]
fn a_condition_waits_for_the_dice_and_the_last_round_for_its_script() {
    let table = event("when = 'lost(red) > 0', repeat = 'whenever',", ADD, "");
    let testing = table.after([card(1), fire(ABLE, XRAY, 1), hits(1), losses(1, 0)]);
    assert_eq!((n(&testing), n(&testing.after([verdict(Verdict::Passed)]))), (0, 1));
    assert_eq!(n(&table.after([Command::Concede { side: RED }, wound(XRAY, 0)])), 0);
}

#[test]
fn a_new_unit_takes_its_sides_next_number_and_a_name_of_its_own() {
    let add = |name| {
        command(
            json!({ "type": "add_unit", "side": RED, "size": 1, "unit": { "name": name, "figures": [{}, { "count": 2 }] } }),
        )
    };
    let table = Table::new("").after([
        add("Able"),
        add("Zulu"),
        command(json!({ "type": "change_side", "unit": BAKER, "side": RED })),
    ]);
    let marker = |unit| (table.unit(unit).number, table.unit(unit).label.to_string());
    assert_eq!([NEW, UnitId(10)].map(marker), [(5, "Able (Red)".to_owned()), (6, "Zulu (2)".to_owned())]);
    assert_eq!(table.unit(NEW).colour, adjutant_engine::scenario::Colour::nth(4));
    assert_eq!(Vec::from_iter(table.game.setup().units_of(RED).map(|it| it.0)), [1, 5, 6, 7, 8, 9, 10]);
}

#[test]
fn scripts_raise_a_hundred_units_in_all_and_only_so_many_as_are_rolled_are_real() {
    let raise = |count| format!("{{ raise = {{ template = 'gunmen', side = 'red', count = '{count}' }} }}");
    let raised = |counts: [u32; 6]| event("", &counts.map(raise).join(","), "").game.setup().units.len() - 9;
    assert_eq!([[20, 20, 20, 20, 18, 2], [20, 20, 20, 20, 18, 3]].map(raised), [100, 98]);

    let ghosts = "templates.g = { name = 'Ghost', hidden = true, figures = [{}] }";
    let table = event(
        "",
        "{ raise = { template = 'g', side = 'red', dummies = '2' } }, { set = { counter = 'n', to = 'blinds(red) * 10 + units(red) + standing(red) * 100' } }",
        ghosts,
    );
    assert_eq!((table.game.view(Seat::Side(RED)).sides[1].strength.standing, n(&table)), (5, 734));
}

#[test]
fn hits_pass_over_a_unit_that_is_out_and_a_building_that_is_not_named() {
    let hits_on = |pick: &str| {
        let table = event(
            "when = 'counter(n)', repeat = 'whenever',",
            &format!("{{ pick = {{ units = '{pick}' }} }}, {{ hits = '1' }}"),
            "",
        );
        table.after([make(BAKER, Morale::Routed), count(0, 1)]).options().roll.and_then(|it| it.unit)
    };
    assert_eq!(["baker", "dog"].map(hits_on), [None, Some(DOG)]);

    let mut file = file(
        "",
        "{ hit_building = { among = ['Old mill'], how = 'all', hits = '2' } }",
        "rules.buildings.medium.shell_fire = 0",
    );
    file["buildings"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "name": "Barn", "size": "6 x 6 in", "material": "stone" }));
    assert_eq!([0, 1].map(|it| Table::of(file.clone()).building(BuildingId(it)).protection), [10, 12]);
}
