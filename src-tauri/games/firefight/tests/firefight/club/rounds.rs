//! With no hands: a scenario's rounds, events, clocks and special commands.

use adjutant_firefight::view::SpecialView;

use super::*;
use crate::buildings::street::{HUT, street_file};

const ALTERNATE: &str = r#"rules.activation.system = "alternate""#;

fn with_a_reserve(system: &str, when: &str) -> Table {
    let mut file = scenario(&format!(
        "rules.activation.system = '{system}'\nevents = [{{ name = 'Relief', when = '{when}', effects = [{{ arrive = ['Zulu'] }}] }}]"
    ));
    file["sides"][1]["units"][3]["reserve"] = json!(true);
    Table::of(file)
}

#[test]
fn the_last_round_is_the_scenarios_over_the_rounds_that_each_stands_for() {
    let last = |rules: &str| Table::new(rules).view().last_round;
    assert_eq!(last(ALTERNATE), 3);
    assert_eq!(last("rules.activation = { system = 'bag', scenario_rounds = 5 }"), 3);
    assert_eq!(last("rules.activation = { system = 'hand', scenario_rounds = 5 }"), 12);
    let mut table = Table::new(ALTERNATE);
    (0..3).for_each(|_| _ = table.round_of_moves());
    assert_eq!(table.winners(), Some(vec![]));
}

#[test]
fn an_event_happens_in_the_round_that_stands_for_its_own_and_a_reserve_joins_the_bag() {
    for when in ["round >= 6", "round == 6"] {
        let mut table = with_a_reserve("bag", when);
        assert_eq!(table.round_of_moves().matches('R').count(), 3, "{when}");
        assert_eq!(table.round_of_moves().matches('R').count(), 4, "{when}");
    }
}

#[test]
fn a_sides_turn_is_its_first_activation_of_the_round() {
    let mut table = with_a_reserve("alternate", "turn(red) and out(blue) >= 1").after([END, END]);
    assert!(!table.play([make(EASY, Morale::Routed), END]).unit(ZULU).on_table);
    table.round_of_moves();
    assert_eq!((table.view().active, table.unit(ZULU).on_table), (RED, true));
    assert_eq!(with_a_reserve("side", "turn(red)").after([END]).activations(), 4);
}

#[test]
fn a_reserve_that_a_card_brings_on_acts_with_its_whole_side() {
    let mut file =
        scenario("rules.activation.system = 'side'\ncards.relief.effects = [{ arrive = ['Easy'] }]");
    file["sides"][0]["units"][4]["reserve"] = json!(true);
    let mut table = Table::of(with_only_card(file, "relief")).after([ABLE, BAKER, CHARLIE, DOG].map(moves));
    assert_eq!(table.play([special(BLUE, [])]).options().movers, [EASY]);
}

#[test]
fn clocks_run_once_a_round_for_all_the_minutes_that_it_stands_for() {
    let rules = "rules = { activation = { system = 'alternate', scenario_rounds = 2 }, buildings.untenable_minutes = 20 }";
    let mut table = Table::of(street_file(rules));
    table.play([Command::Building { change: Change::Burning { building: HUT, burning: true } }]);
    assert_eq!(table.building(HUT).clocks[0].last_round, Some(3));
    table.round_of_moves();
    assert_eq!(table.building(HUT).clocks[0].minutes_left, 10);
    table.round_of_moves();
    assert!(table.building(HUT).gutted);
}

#[test]
fn a_faces_limit_lasts_the_round() {
    let mut file = street_file(ALTERNATE);
    file["sides"][0]["units"][0]["inside"] = json!("Hut");
    let mut table = Table::of(file).after([fire(ABLE, XRAY, 5), hits(0), END, END]);
    assert_eq!(table.view().firers.len(), 1);
    table.round_of_moves();
    assert!(table.view().firers.is_empty());
}

#[test]
fn a_special_command_is_drawn_every_nth_round_in_secret_and_none_changes_a_hand() {
    let mut table =
        Table::new("rules = { specials = 'deck', activation = { system = 'bag', special_every = 2 } }");
    let draws = |table: &Table| table.log(Seat::Side(RED)).matches("Blue draws a special command.").count();
    assert_eq!((draws(&table), table.special(BLUE, Seat::Side(RED))), (1, SpecialView::FaceDown));
    table.round_of_moves();
    assert_eq!(draws(&table), 1);
    table.round_of_moves();
    assert_eq!(draws(&table), 2);
    table.logged("unused");
    let deck = &table.game.setup().sides[0].deck;
    assert!(
        deck.len() == 5
            && !deck.contains(&table.card_id("initiative"))
            && !deck.contains(&table.card_id("confusion"))
    );
}

#[test]
fn an_ambush_springs_at_the_enemys_next_activation() {
    let mut table = Table::holding("ambush", ALTERNATE).after([special(BLUE, []), END]);
    assert_eq!((table.options().side, table.options().hold_fire), (BLUE, true));
    assert_eq!(table.play([fire(ABLE, XRAY, 5), hits(0)]).options().side, RED);
    assert!(!table.unit(ABLE).spent);
}

#[test]
fn a_mine_can_be_played_until_its_side_next_acts() {
    let table = Table::holding("landmine", ALTERNATE).after([moves(ABLE), END, moves(XRAY), END]);
    table.refuses(special(BLUE, [ZULU]), "not_its_target");
    assert_eq!(table.after([special(BLUE, [XRAY])]).roll_due().title, "Hits on Xray");
    table.after([moves(BAKER)]).refuses(special(BLUE, [XRAY]), "not_its_moment");
}

#[test]
fn at_every_third_round_special_commands_are_drawn_in_the_first_and_the_fourth() {
    let rules = "rules = { specials = 'deck', activation = { system = 'side', special_every = 3, scenario_rounds = 1 } }";
    let mut table = Table::new(rules);
    let draws = [1, 2, 3, 4].map(|_| {
        let drawn =
            std::mem::take(&mut table.events).iter().any(|it| matches!(it, Event::SpecialDrawn { .. }));
        table.play([END, END]);
        drawn
    });
    assert_eq!(draws, [true, false, false, true]);
}
