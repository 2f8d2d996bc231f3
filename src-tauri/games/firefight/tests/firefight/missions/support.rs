//! Support on call, helicopters, and night.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::editing::RuleSet;
use adjutant_firefight::solo::{SoloDeed, Temperament};
use adjutant_firefight::view::AssetView;

use crate::GAMES;
use crate::club::*;

const MISSION: &str = r#"
buildings = [{ name = "Mill", size = "225 x 100 mm", material = "wood" }]
[support]
mortars = { name = "Mortars", side = "blue", uses = 2, callers = ["Able", "Baker"] }
smoke = { name = "Smoke", side = "blue", kind = "smoke", radio = false, delay = 0, scatter = false }
flares = { name = "Flares", side = "blue", kind = "flare", uses = 2, radio = false, delay = 0 }
lift = { name = "Lift", side = "blue", kind = "lift", helicopter = "Dustoff", radio = false }
guns = { name = "Guns", side = "red", hits = "2D6", delay = 2 }
dustoff = { name = "Medevac", side = "blue", kind = "lift", radio = false, delay = 0 }

[[sides]]
id = "blue"
name = "Blue"
units = [
  { name = "Able", figures = [{ count = 6 }] },
  { name = "Baker", figures = [{ count = 4 }] },
  { name = "Charlie", figures = [{ count = 4 }], inside = "Huey" },
  { name = "Huey", vehicle = { kind = "helicopter", weapons = ["lmg"] } },
  { name = "Dustoff", vehicle = { kind = "helicopter" }, reserve = true },
]

[[sides]]
id = "red"
name = "Red"
units = [
  { name = "Whiskey", figures = [{ count = 6 }], cover = true },
  { name = "Xray", figures = [{ count = 4 }], inside = "Mill" },
  { name = "Yankee", figures = [{ count = 4 }], inside = "Mill" },
  { name = "Zulu", vehicle = { kind = "tank", weapons = ["lmg"] } },
]
"#;
const NIGHT: &str = "rules.markers.night = { name = 'Night', on_table = true, most = 1, longest_range = 3 }";

const HUEY: UnitId = DOG;
const DUSTOFF: UnitId = EASY;
const MORTARS: usize = 0;
const SMOKE: usize = 1;
const FLARES: usize = 2;
const LIFT: usize = 3;

fn mission(changes: &str) -> Value {
    let mut file: Value = toml::from_str(changes).unwrap();
    adjutant_engine::scenario::fill_in(&mut file, &scenario(MISSION));
    file
}

fn begin(changes: &str) -> Table {
    Table::of(mission(changes)).after([card(4)])
}

fn call(unit: UnitId, asset: usize, target: Value) -> Command {
    sent(json!({ "type": "call", "unit": unit, "asset": asset, "target": target }))
}

fn on_whiskey() -> Command {
    call(ABLE, MORTARS, json!({ "unit": WHISKEY }))
}

fn under(units: &[UnitId], buildings: &[u16]) -> Command {
    sent(json!({ "type": "under", "units": units, "buildings": buildings }))
}

fn land(unit: UnitId) -> Command {
    sent(json!({ "type": "land", "unit": unit }))
}

fn asset(table: &Table, asset: usize) -> AssetView {
    table.view().support.remove(asset)
}

fn next_round(table: &Table) -> Table {
    table.after([END]).pass(1).clone()
}

/// The mortars have come down on target, and it is to be said what is under them.
fn landed(changes: &str) -> Table {
    next_round(&begin(changes).after([on_whiskey(), roll("4")])).after([roll("4 1")])
}

#[track_caller]
fn says_no(table: &Table, command: Command, words: &str) {
    assert_eq!(table.refusal(command).to_string(), words);
}

#[test]
fn a_call_takes_the_callers_fire_and_each_failure_helps_the_next() {
    let mut table = begin("").after([on_whiskey(), roll("3")]);
    table.refuses(fire(ABLE, WHISKEY, 2), "already_fired");
    assert_eq!((asset(&table, MORTARS).left, asset(&table, MORTARS).coming), (2, None));
    assert_eq!(asset(&table, MORTARS).callers, [BAKER]);
    table.play([moves(ABLE), call(BAKER, MORTARS, json!({ "building": 0 })), roll("3")]);
    let mortars = asset(&table, MORTARS);
    assert_eq!((mortars.left, mortars.radio.unwrap().as_str()), (1, "Radio 4+"));
    assert_eq!(mortars.coming.unwrap().when, "next round");
}

#[test]
fn a_call_that_cannot_be_made_says_why() {
    let table = begin("");
    says_no(&table, call(HUEY, MORTARS, json!({ "building": 0 })), "Huey may not call Mortars.");
    says_no(&table, call(ABLE, 4, json!({ "building": 0 })), "Able may not call Guns.");
    says_no(&table, call(ABLE, MORTARS, Value::Null), "Name a target for Mortars.");
    says_no(&table, call(ABLE, 9, Value::Null), "This battle has no asset 9.");
    says_no(&table, call(ABLE, MORTARS, json!({ "unit": HUEY })), "Huey is in the air.");
    says_no(&table, under(&[], &[]), "No support is landing.");
    table.refuses(call(ABLE, MORTARS, json!({ "place": " " })), "bad_name");
    table.refuses(call(ABLE, FLARES, json!({ "building": 0 })), "support");
    table.refuses_seat(Seat::Side(RED), on_whiskey(), "not_your_seat");
    table.after([make(ABLE, Morale::Broken)]).refuses(on_whiskey(), "broken");
    let spent = table.after([correct(json!({ "type": "uses", "asset": 0, "left": 0 }))]);
    says_no(&spent, on_whiskey(), "No use of Mortars is left.");
    let busy = table.after([call(BAKER, MORTARS, json!({ "building": 0 })), roll("6")]);
    says_no(&busy, on_whiskey(), "A call to Mortars is on its way, and the next must wait for it.");
}

#[test]
fn it_counts_down_and_arrives_as_its_own_sides_turn_starts() {
    let mut table =
        begin("").after([END, card(4), call(WHISKEY, 4, json!({ "place": "the ford" })), roll("5"), END]);
    for when in ["next round", "next round", "this round"] {
        assert_eq!((asset(&table, 4).coming.unwrap().when.as_str(), table.options().roll), (when, None));
        table.pass(1);
    }
    assert_eq!(table.roll_due().title, "Guns: does it scatter?");
    table.play([roll("2 2")]);
    assert_eq!(table.view().landing.unwrap().title, "Guns: 8 in from “the ford”, towards 4 o’clock");
    says_no(&table, card(1), "Support is landing. Say first what is under it.");
    table.refuses_seat(Seat::Screen, under(&[], &[]), "not_your_seat");
    table.play([under(&[], &[]), card(2)]).logged("Guns: down on empty ground.");
}

#[test]
fn a_call_that_would_come_after_the_last_round_is_warned_of() {
    let table = begin("rules.victory.last_round = 2");
    assert_eq!([MORTARS, 4].map(|it| asset(&table, it).is_too_late), [false, true]);
}

#[test]
fn with_no_hands_it_arrives_as_the_round_starts() {
    let mut table = Table::of(mission("rules.activation.system = 'side'\nsupport.mortars.delay = 5"));
    table.play([on_whiskey(), roll("6"), END, END, END]);
    assert_eq!((table.view().round, table.options().roll), (2, None));
    assert_eq!(table.play([END]).roll_due().title, "Mortars: does it scatter?");
}

#[test]
fn the_unit_aimed_at_is_suggested_unless_it_moved_or_the_shells_scattered() {
    let called = begin("").after([on_whiskey(), roll("4"), END, card(1)]);
    let likely = |red: &[Command], faces| {
        json!(called.after(red.to_vec()).after([END, roll(faces)]).view().landing.unwrap().likely)
    };
    assert_eq!(likely(&[], "4 1"), json!({ "unit": WHISKEY }));
    assert_eq!([likely(&[], "3 1"), likely(&[moves(WHISKEY)], "4 1")], [Value::Null, Value::Null]);
}

#[test]
fn shells_hit_friends_too_less_in_cover_and_a_tank_by_their_penetration() {
    let mut table = landed("").after([under(&[ZULU, WHISKEY, BAKER, BAKER], &[])]);
    assert_eq!(table.play([roll("3")]).damage_due(), (BAKER, 3));
    table.play([losses(1, 0), verdict(Verdict::Passed)]);
    table.refuses(hits(6), "out_of_bounds");
    assert_eq!(table.play([roll("3")]).damage_due(), (WHISKEY, 2));
    table.play([losses(0, 0), hits(1), roll("6")]);
    assert_eq!(table.unit(ZULU).vehicle.unwrap().damage, Damage { immobilised: true, ..Damage::default() });
    assert_eq!(table.view().scores.iter().map(|it| it.total).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn shells_batter_and_burn_a_building_and_the_rest_are_shared_among_its_garrison() {
    let mut table = landed("support.mortars.hits = '2D6'");
    let protection = table.view().village.buildings[0].protection;
    table.play([under(&[XRAY], &[0]), hits(protection + 3)]);
    assert_eq!((table.view().village.buildings[0].protection, table.damage_due()), (0, (XRAY, 2)));
    assert_eq!(table.play([losses(0, 0)]).damage_due(), (YANKEE, 1));
    table.play([losses(0, 0)]);

    let mut light = landed("support.mortars.heavy = false").after([under(&[], &[0]), roll("2")]);
    assert_eq!((light.view().village.buildings[0].protection, light.damage_due()), (protection, (XRAY, 1)));
    assert!(light.play([losses(0, 0), roll("1")]).view().village.buildings[0].burning);
}

#[test]
fn a_call_gives_a_blind_away_and_so_do_hits_on_its_building() {
    let mut file = mission("");
    file["sides"][0]["units"][0]["hidden"] = json!(true);
    file["sides"][1]["units"][1]["hidden"] = json!(true);
    let mut table = Table::of(file).after([card(4)]);
    let labels =
        |table: &Table| Vec::from_iter(table.view().units.into_iter().map(|it| it.label.to_string()));
    assert!(!json!(table.view()).to_string().contains("Able"));
    let blind = UnitId(labels(&table).iter().position(|it| it.starts_with("Blind")).unwrap() as u16);
    table.play([call(blind, MORTARS, json!({ "building": 0 })), roll("4")]);
    assert_eq!(table.unit(blind).label.as_str(), "Able");
    let mut table = next_round(&table).after([roll("4 4"), under(&[], &[0])]);
    assert!(!labels(&table).contains(&"Xray".to_owned()));
    assert!(labels(table.play([roll("1")])).contains(&"Xray".to_owned()));
}

#[test]
fn smoke_blinds_those_under_it_until_they_move_or_it_clears() {
    let table = begin("").after([call(ABLE, SMOKE, json!({ "unit": BAKER })), under(&[BAKER, ABLE], &[0])]);
    table.refuses(fire(BAKER, WHISKEY, 2), "unseen");
    let reds = table.after([moves(ABLE), END, card(4)]);
    reds.refuses(fire(WHISKEY, BAKER, 2), "unseen");
    reds.refuses(fire(XRAY, ABLE, 2), "unseen");
    reds.after([fire(WHISKEY, ABLE, 2)]);
    assert_eq!(reds.after([END]).pass(2).view().marks, []);
}

#[test]
fn night_shortens_range_until_a_flare_goes_up_or_dawn_comes() {
    let dawn = "events = [{ name = 'Dawn', when = 'round >= 4', effects = [{ mark_table = { marker = 'night', count = -1 } }] }]";
    let mut table = begin(&format!("{NIGHT}\n{dawn}"));
    says_no(&table, fire(BAKER, WHISKEY, 4), "With Night, no shot reaches beyond 12 in.");
    table.play([call(ABLE, FLARES, Value::Null)]);
    let sees = |table: &Table| table.preview(BAKER, WHISKEY, None, false).bands.len() > 3;
    let mut lit = vec![sees(&table)];
    table = next_round(&table);
    for _ in 0..3 {
        lit.push(sees(&table));
        table.pass(2);
    }
    assert_eq!(lit, [true, true, false, true]);
}

#[test]
fn a_helicopter_is_out_of_reach_in_flight_and_a_target_once_landed() {
    let table = begin("");
    says_no(&table, fire(HUEY, WHISKEY, 2), "Huey is in the air.");
    says_no(&table, moves(CHARLIE), "Charlie is in the air.");
    says_no(&table, land(ABLE), "Able is not a helicopter.");
    assert_eq!(table.unit(HUEY).allowance.as_str(), "48 in");
    says_no(&table.after([END, card(4)]), fire(WHISKEY, HUEY, 2), "Huey is in the air.");
    says_no(&landed(""), under(&[HUEY], &[]), "Huey is in the air.");

    let down = table.after([land(HUEY)]);
    down.refuses(moves(HUEY), "already_moved");
    let mut shot_down = down.after([END, card(4), fire(WHISKEY, HUEY, 2), hits(1), roll("6")]);
    assert_eq!(shot_down.damage_due(), (CHARLIE, 4));
    assert_eq!(shot_down.play([losses(0, 0)]).unit(CHARLIE).inside, None);

    let out = down.after([sent(json!({ "type": "move", "unit": CHARLIE, "cover": false }))]);
    let board = Command::Enter { unit: ABLE, shelter: Shelter::Vehicle(HUEY) };
    let next = next_round(&out).after([card(3)]);
    says_no(&next.after([moves(HUEY)]), board.clone(), "Huey is in the air.");
    assert!(next.after([board, moves(HUEY)]).unit(HUEY).vehicle.unwrap().flying);
}

#[test]
fn a_lift_sets_its_helicopter_down_at_the_target() {
    let table = next_round(&begin("").after([call(ABLE, LIFT, json!({ "place": "the paddy" }))]));
    let dustoff = table.unit(DUSTOFF);
    assert!(dustoff.on_table && !dustoff.vehicle.unwrap().flying && table.view().landing.is_none());
    assert!(table.to_do().contains(&"Lift: The landing zone is “the paddy”.".to_owned()));
    let wreck = correct(json!({ "type": "damage", "unit": DUSTOFF, "damage": { "destroyed": true } }));
    let lost = begin("").after([wreck]);
    says_no(&lost, call(ABLE, LIFT, json!({ "unit": ABLE })), "The helicopter for Lift cannot come.");
}

#[test]
fn a_helicopter_that_has_flown_people_out_comes_back_without_them() {
    let exit = sent(json!({ "type": "people", "does": { "type": "exit", "unit": HUEY, "exit": 0 } }));
    let load = sent(
        json!({ "type": "wounded", "unit": BAKER, "does": { "type": "evacuate", "from": BAKER, "to": HUEY } }),
    );
    let table = begin("support.lift.helicopter = 'Huey'\nexits = [{ name = 'South' }]");
    let table = table.after([
        correct(json!({ "type": "flying", "unit": HUEY, "flying": false })),
        wound(BAKER, 0),
        load,
    ]);
    let table = next_round(&table.after([exit, call(ABLE, LIFT, json!({ "unit": ABLE }))]));
    assert_eq!([HUEY, CHARLIE].map(|it| table.unit(it).on_table), [true, false]);
    table.after([card(3), Command::Enter { unit: ABLE, shelter: Shelter::Vehicle(HUEY) }]);
    let wreck = correct(json!({ "type": "damage", "unit": HUEY, "damage": { "destroyed": true } }));
    assert_eq!(json!(table.after([wreck]).unit(BAKER).figures[0])["fate"], "evacuated");
}

#[test]
fn civilians_take_their_share_of_shells_and_cost_the_caller_points() {
    let mut table = landed(
        "civilians = [{ name = 'Millers', figures = 2, inside = 'Mill', harm = 5 }]\nsupport.mortars.heavy = false",
    );
    table.play([under(&[], &[0]), roll("4"), losses(0, 0), losses(0, 0)]);
    assert_eq!(table.damage_due(), (UnitId(9), 1));
    assert_eq!(table.play([losses(1, 0)]).view().scores[0].total, -5);
}

#[test]
fn corrections_and_skipped_rolls_never_leave_a_call_stuck() {
    let skip = || by_hand(Correction::SkipRoll);
    let delay = |rounds: Value| correct(json!({ "type": "delay", "asset": 0, "rounds": rounds }));
    assert_eq!(asset(&begin("").after([on_whiskey(), skip()]), MORTARS).coming, None);
    let called = begin("").after([on_whiskey(), Command::Modify { by: 1 }, roll("3")]);
    assert_eq!(asset(&called.after([delay(json!(3))]), MORTARS).coming.unwrap().rounds, 3);
    let now = called.after([delay(json!(0)), skip()]);
    assert_eq!(now.view().landing.unwrap().title, "Mortars: on the position of Whiskey");
    now.refuses(delay(json!(1)), "support");
    now.after([delay(Value::Null), END]).refuses(delay(json!(1)), "support");
}

#[test]
fn faults_name_their_key() {
    for (changes, fault) in [
        ("support.mortars.side = 'bleu'", "support.mortars.side"),
        ("support.mortars.callers = ['Whiskey']", "support.mortars.callers"),
        ("support.smoke.marker = 'fog'", "support.smoke.marker"),
        ("support.lift.helicopter = 'Able'", "support.lift.helicopter"),
        ("rules.markers.dark.cancels = ['dark']", "rules.markers.dark.cancels"),
    ] {
        let faults = format!("{:?}", Scenario::from_partial(mission(changes), GAMES).unwrap_err());
        assert!(fault.split('.').all(|key| faults.contains(key)), "{faults}");
    }
}

#[test]
fn the_rules_speak_of_it_only_when_it_is_in_use() {
    let ids = |file| Vec::from_iter(set_up(file).handouts().reference.into_iter().map(|rule| rule.id));
    for id in ["support", "helicopters"].map(String::from) {
        assert!(ids(mission("")).contains(&id) && !ids(scenario("")).contains(&id));
    }
}

/// What a view offers is accepted, and nothing else.
fn audit(table: &Table) {
    let (view, accepts) =
        (table.view(), |command| table.game.decide(Seat::Shared, command, &table.dice).is_ok());
    assert_eq!(accepts(under(&[], &[])), view.landing.is_some());
    for unit in view.units.iter().map(|it| it.id) {
        assert_eq!(accepts(land(unit)), view.options.landers.contains(&unit));
        assert_eq!(
            accepts(call(unit, MORTARS, json!({ "place": "here" }))),
            view.support[0].callers.contains(&unit)
        );
    }
}

#[test]
fn random_games_end_and_replay_under_every_rule_set_with_or_without_the_solo_opponent() {
    let plain = Scenario::from_partial(mission(NIGHT), GAMES).unwrap();
    let mut scenarios = vec![plain.clone()];
    for id in ["alternating", "dice-bag", "unit-cards", "whole-side"] {
        let text = std::fs::read_to_string(format!("../../../assets/firefight/rule-sets/{id}.toml")).unwrap();
        scenarios.push(RuleSet::read(&text).unwrap().beneath(&plain).unwrap());
    }
    let mut unseen = vec!["scatter_rolled", "shells_rolled", "set_down", r#""lands":true"#, "and land near"];
    for (scenario, seed) in scenarios.iter().cycle().zip(0..30) {
        let mut replay = Firefight::set_up(scenario.complete()).unwrap();
        let mode = [DiceMode::App, DiceMode::Faces, DiceMode::Totals][seed as usize % 3];
        let mut table = Table::open(replay.clone(), mode, seed);
        let solo = [None, Some(BLUE), None, Some(RED)][seed as usize % 4];
        table.play(solo.map(|side| set(Setting::Solo { side, temperament: Some(Temperament::Steady) })));
        let mut rng = table.dice.for_random_play();
        for _ in 0..5000 {
            let (seat, command) = match table.view().solo.map(|it| it.question) {
                Some(None) => (Seat::Shared, Command::Solo { does: SoloDeed::Go }),
                Some(_) => (Seat::Shared, Command::Solo { does: SoloDeed::Sees { enemies: Vec::new() } }),
                None => match table.game.random_command(&mut rng) {
                    Some(next) => next,
                    None => break,
                },
            };
            assert_eq!(table.attempt(seat, command.clone()), Ok(()), "seed {seed}: {command:?}");
            if rng.one_in(6) {
                audit(&table);
            }
        }
        assert!(table.game.progress().finished, "seed {seed}");
        let stored = serde_json::to_string(&table.events).unwrap();
        serde_json::from_str::<Vec<Event>>(&stored).unwrap().iter().for_each(|event| replay.apply(event));
        assert_eq!(replay.state(), table.game.state(), "seed {seed}");
        unseen.retain(|words| !stored.contains(words));
    }
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn a_radio_test_entered_as_a_total_is_one_hit_or_none_and_must_be_possible() {
    let calling = begin("").after([on_whiskey()]);
    calling.refuses(hits(2), "impossible_result");
    let is_sent = |count| calling.after([hits(count)]).game.state().support[MORTARS].call.is_some();
    assert_eq!([0, 1].map(is_sent), [false, true]);
    calling.after([Command::Modify { by: 3 }]).refuses(hits(0), "impossible_result");
}

#[test]
fn a_plus_brings_shells_on_target_and_adds_to_their_hits() {
    let plus = |by| Command::Modify { by };
    let scattering =
        next_round(&begin("support.mortars.hits = 'D6+2'").after([on_whiskey(), roll("4")])).after([plus(2)]);
    assert_eq!(scattering.roll_due().modifier, Some(2));
    let off = |faces| {
        scattering.after([roll(faces)]).game.state().support[MORTARS]
            .call
            .clone()
            .unwrap()
            .scatter
            .map(|it| it.steps)
    };
    assert_eq!(["2 1", "1 1"].map(off), [None, Some(1)]);
    let shelled = scattering.after([roll("2 1"), under(&[WHISKEY], &[]), plus(2), roll("3")]);
    assert_eq!(shelled.damage_due(), (WHISKEY, 3 + 2 + 2 - 1));
}

#[test]
fn calls_that_come_together_land_one_at_a_time_and_play_waits_for_each() {
    let both = begin("").after([on_whiskey(), roll("4"), call(BAKER, LIFT, json!({ "place": "Field" }))]);
    let (scattering, is_down) = (next_round(&both), |table: &Table| table.unit(DUSTOFF).on_table);
    says_no(&scattering, under(&[], &[]), "No support is landing.");
    let landing = scattering.after([roll("4 1")]);
    says_no(&landing, card(1), "Support is landing. Say first what is under it.");
    let shelling = landing.after([under(&[WHISKEY], &[])]);
    assert_eq!(
        [&scattering, &landing, &shelling, &shelling.after([hits(0)])].map(is_down),
        [false, false, false, true]
    );
}

#[test]
fn a_lift_brings_on_those_aboard_its_helicopter_and_no_other_reserve() {
    let mut file = mission("");
    file["sides"][0]["units"][1]["reserve"] = json!(true);
    file["sides"][0]["units"][2] =
        json!({ "name": "Charlie", "figures": [{}], "inside": "Dustoff", "reserve": true });
    let table = next_round(&Table::of(file).after([card(4), call(ABLE, LIFT, json!({ "place": "Field" }))]));
    assert_eq!([BAKER, CHARLIE, DUSTOFF].map(|it| table.unit(it).on_table), [false, true, true]);
}

#[test]
fn a_lift_takes_the_wounded_from_the_vehicle_or_the_building_that_is_named() {
    let indoors =
        by_hand(Correction::Inside { unit: BAKER, shelter: Some(Shelter::Building(BuildingId(0))) });
    let wounded = begin("").after([land(HUEY), indoors]).after([ABLE, BAKER, CHARLIE].map(|it| wound(it, 0)));
    let lifted = |under| {
        let table = wounded.after([call(ABLE, 5, json!({ "place": "Here" })), under]);
        [ABLE, BAKER, CHARLIE].map(|it| table.unit(it).figures[0].fate.is_some())
    };
    assert_eq!(
        [under(&[HUEY], &[]), under(&[], &[0])].map(lifted),
        [[false, false, true], [false, true, false]]
    );
}

#[test]
fn a_helicopter_watches_only_on_the_ground_and_comes_down_even_if_immobilised() {
    let flying = |flying| by_hand(Correction::Flying { unit: HUEY, flying });
    let watching = begin("rules.reaction.enabled = true").after([flying(false), watch(HUEY)]);
    assert_eq!([false, true].map(|it| watching.after([flying(it)]).unit(HUEY).watching), [true, false]);

    let stricken =
        by_hand(Correction::Damage { unit: HUEY, damage: Damage { immobilised: true, ..Damage::default() } });
    begin("").after([stricken.clone(), land(HUEY)]);
    begin("").after([stricken, flying(false)]).refuses(land(HUEY), "immobilised");
    begin("").after([moves(HUEY)]).refuses(land(HUEY), "already_moved");
}

#[test]
fn a_flare_lifts_only_what_darkens_the_whole_table_and_uses_have_a_limit() {
    let table =
        begin(&format!("{NIGHT}\nrules.markers.mud.on_table = true\nrules.markers.dust.longest_range = 1"));
    assert_eq!(table.game.setup().rules().markers["flare"].cancels, ["night"]);
    table.refuses(correct(json!({ "type": "uses", "asset": 0, "left": 100 })), "out_of_bounds");
}
