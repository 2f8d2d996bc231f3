//! The scenario vocabulary itself, apart from any bundled scenario.

use super::board::*;
use crate::GAMES;

fn faults(more: &str) -> String {
    Scenario::read(scenario("gev", "gev", more).as_bytes(), GAMES).unwrap_err().to_string()
}

fn trigger(on: &str, more: &str, effects: &str) -> String {
    format!("triggers = [{{ id = 'it', name = 'It', on = '{on}', effects = [{effects}]{more} }}]")
}

#[test]
fn every_name_that_a_trigger_uses_is_checked() {
    for (effect, fault) in [
        ("{ roll = 'luck' }", "unknown table “luck”"),
        ("{ run = 'itt' }", "did you mean “it”"),
        ("{ reveal = 'bleu' }", "did you mean “blue”"),
        ("{ mark = { units = 'blue', mark = 'x' } }", "unknown mark “x”"),
        ("{ arrive = ' ' }", "it names no group"),
        ("{ at = '9999' }", "not a hex of this board"),
        ("{ tell = 'It is {turn +}' }", "ends too soon"),
        ("{ set = { counter = 'x', to = 1 } }", "unknown counter “x”"),
        ("{ explode = 'blue' }", "unknown choice “explode”"),
    ] {
        let found = faults(&trigger("turn_start", "", effect));
        assert!(found.contains(fault) && found.contains("triggers.0.effects.0"), "{effect}: {found}");
    }
}

#[test]
fn no_formula_can_come_round_to_itself() {
    for (more, fault) in [
        ("counters.a = { name = 'A', is = 'counter(a)' }", "cannot use another"),
        ("tie_break = 'leads'", "cannot use the score"),
        (
            "counters.a = { name = 'A', is = 'rival' }\nscore = [{ name = 'S', side = 'each', points = 'counter(a)' }]",
            "cannot use the score",
        ),
        ("tables.t = { name = 'T', rows = [{ when = 'cards(t)' }] }", "cannot use cards"),
        (
            "tables.t = { name = 'T', rows = [{ when = 'leads' }] }\nscore = [{ name = 'S', side = 'red', points = 'cards(t)' }]",
            "cannot use cards",
        ),
    ] {
        assert!(faults(more).contains(fault), "{more}: {}", faults(more));
    }
}

#[test]
fn triggers_that_go_round_in_circles_are_dropped_and_play_goes_on() {
    let table = "tables.t = { name = 'T', dice = 0, rows = [{ effects = [{ roll = 't' }] }] }";
    for script in [
        trigger("turn_start", "", "{ run = 'it' }, { run = 'it' }"),
        trigger("turn_start", ", times = 9999", "{ run = 'it' }"),
        format!("{table}\n{}", trigger("turn_start", "", "{ roll = 't' }")),
    ] {
        let (mut board, [], []) = moving("gev", "gev", &script);
        assert!(board.log(RED).contains("go on too long"), "{script}");
        assert_eq!(board.end_turn().now(), Moving(RED));
    }
}

#[test]
fn arrivals_stop_at_the_most_counters_that_a_battle_holds() {
    let (board, [], []) = moving(
        "gev",
        "gev",
        &trigger("turn_start", ", times = 3", "{ bring = { type = 'gev', count = 255 } }"),
    );
    assert_eq!(board.game.state().units.len(), 4 + 2 * 255);
    assert!(board.log(RED).contains("Nothing can arrive"));
}

#[test]
fn a_change_fires_each_time_that_its_condition_comes_to_hold() {
    let when = ", when = 'floor(turn / 2) == turn / 2'";
    let (mut board, [], []) = moving("gev", "gev", &trigger("change", when, "{ tell = 'Even at {turn}.' }"));
    for _ in 0..8 {
        board.end_turn();
    }
    let log = board.log(RED);
    assert_eq!(
        log.match_indices("Even at").map(|(at, _)| &log[at..at + 10]).collect::<Vec<_>>(),
        ["Even at 2.", "Even at 4."]
    );
}

#[test]
fn only_the_side_that_is_asked_can_answer_and_only_within_the_bounds() {
    let ask = "{ ask = { counter = 'n', prompt = 'How many?', least = 2, most = 5 } }";
    let (mut board, [], []) =
        moving("gev", "gev", &format!("counters.n.name = 'N'\n{}", trigger("turn_start", "", ask)));
    assert_eq!(board.seen_by(RED).stage.question.unwrap().wants, None);
    board.refuses_seat(RED, answer(3), Refusal::NotYourSeat { side: "Blue".into() });
    board.refuses(answer(6), Refusal::BadAnswer { least: 2, most: 5 });
    board.refuses(Command::EndTurn, Timing::QuestionDue).act(answer(5));
    assert_eq!(board.gauge("n", None), "5");
    board.correct(Correction::Counter { counter: "n".into(), side: BLUE, value: -7 });
    assert_eq!(board.gauge("n", None), "−7");
}

#[test]
fn a_declaration_tells_an_enemy_nothing_of_a_hidden_unit() {
    let script = trigger("declared", ", units = 'red howitzer'", "{ destroy = 'this' }");
    let (mut board, [], reds) = moving::<0, 2>("gev", "howitzer; camouflage = true", &script);
    assert_eq!(board.seen_by(BLUE).mission.declarations, []);
    let refusals = reds.map(|unit| board.attempt(BLUE, declare(BLUE, "it", unit)));
    assert!(refusals[0].is_err() && refusals[0] == refusals[1]);
}

#[test]
fn a_battle_in_which_nothing_can_move_comes_to_an_end() {
    let toml = "game = 'ogre'\nname = 'Guns'\nsides = [{ id = 'a', name = 'A', units = [{ type = 'howitzer' }] }, { id = 'b', name = 'B', like = 'a' }]";
    let mut board = Board::setting_up(toml);
    board.next();
    for _ in 0..20 {
        board.end_turn();
    }
    assert_eq!(board.view().result.unwrap().reason, "Nothing can move, and the fighting has stopped.");
}

#[test]
fn variants_stack_in_the_files_order_and_each_is_checked() {
    let variants = "last_turn = 5\n\
        variants.long = { name = 'Long', set = 'Length', changes = { last_turn = 9, sides.red.name = 'Scarlet' } }\n\
        variants.short = { name = 'Short', set = 'Length', changes.last_turn = 2 }\n\
        variants.endless = { name = 'Endless', changes.last_turn = false }";
    let scenario = Scenario::read(scenario("gev", "gev", variants).as_bytes(), GAMES).unwrap();
    let with = |ids: &str| scenario.with_variants(&ids.split(' ').map(str::to_owned).collect::<Vec<_>>());
    let played = with("endless long").unwrap();
    let file = played.complete();
    assert!(file["last_turn"].is_null() && file["variants"].is_null());
    assert_eq!(file["sides"][1]["name"], "Scarlet");
    assert!(with("short long").unwrap_err()[0].message.contains("cannot be played together"));
    assert!(with("lnog").unwrap_err()[0].message.contains("did you mean “long”"));
    let found = faults("variants.bad = { name = 'Bad', changes.last_turn = 0 }");
    assert!(
        found.contains("line 3") && found.contains("variants.bad.changes.last_turn: 0 is too small"),
        "{found}"
    );
}

#[test]
fn a_rider_moves_with_its_vehicle() {
    let (mut board, [carrier, squad], []) =
        moving("gev_pc, infantry", "gev", &trigger("moved", ", units = 'infantry'", "{ tell = 'Carried' }"));
    board.act(squad.mount(carrier)).act(carrier.move_to("0404"));
    assert!(board.told("Carried"));
}

#[test]
fn a_secret_table_is_not_rolled_on_in_the_open() {
    let script = format!(
        "{}\ntables.s = {{ name = 'S', secret = true }}",
        trigger("turn_start", "", "{ roll = 's' }")
    );
    assert!(faults(&script).contains("a roll is seen by all"));
}

#[test]
fn a_side_with_nothing_on_the_map_has_a_say_in_the_end_if_more_may_come() {
    let (mut board, [], []) = moving(
        "gev",
        "gev",
        &format!("ends = 'turn > 9'\n{}", trigger("turn_start", "", "{ destroy = 'red' }")),
    );
    board.attempt(BLUE, Command::Finish).unwrap();
    assert!(!board.is_over());
    board.attempt(RED, Command::Finish).unwrap();
    assert!(board.is_over());
}

#[test]
fn of_three_sides_the_one_that_concedes_cannot_win_and_the_rest_play_on() {
    let side = |id| format!("{{ id = '{id}', name = '{id}', budget.armour = 1, suggested.gev = 1 }}");
    let toml = format!(
        "game = 'ogre'\nname = 'Three'\nsides = [{}]\nscore = [{{ name = 'S', side = 'a', points = 9 }}, {{ name = 'S', side = 'b', points = 5 }}]",
        ["a", "b", "c"].map(side).join(", ")
    );
    let mut board = Board::setting_up(&toml);
    board.act(Command::Concede { side: SideId(0) }).muster_the_rest().next().finish();
    assert_eq!((board.winners(), board.result().as_str()), (vec![SideId(1)], "b wins"));
}

#[test]
fn a_group_that_rides_buys_no_more_infantry_than_it_can_carry() {
    let group = "groups.relief = { name = 'Relief', side = 'blue', early = true, infantry = 'riding', budget.armour = 9 }";
    let buy = |squads| muster_group(BLUE, "relief", &[("gev_pc", 1), ("infantry", squads)]);
    Board::setting_up(&scenario("gev", "gev", group))
        .refuses(buy(4), BadForce::MustRide { room: 3, squads: 4 })
        .act(buy(3));
}
