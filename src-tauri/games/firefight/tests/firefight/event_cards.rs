//! A scenario's own cards and events.

use adjutant_buildings::{Material, Model};
use adjutant_firefight::solo::{SoloDeed, Temperament};
use serde_json::{Value, json};

use crate::table::*;

fn holding(card: &str) -> Table {
    Table::holding("own", &format!("cards.own = {{ name = 'Own', {card} }}"))
}

fn with_easy_in_reserve(changes: &str) -> Value {
    let mut file = scenario(changes);
    file["sides"][0]["units"][4]["reserve"] = json!(true);
    file
}

#[test]
fn a_card_of_only_text_is_read_out_in_its_owners_turn() {
    let mut table = holding("text = 'Fog rolls in.'");
    table.refuses(special(BLUE, [ABLE]), "wrong_number_of_targets");
    table.after([special(BLUE, [])]).logged("Blue plays Own. Fog rolls in.");
    table.pass(1).refuses(special(BLUE, []), "not_its_moment");
}

#[test]
fn a_card_brings_on_a_reserve_which_can_act_at_once() {
    let file = with_easy_in_reserve("cards.lift.effects = [{ arrive = ['Easy'] }]");
    let mut table = Table::of(with_only_card(file, "lift")).after([card(1)]);
    table.refuses(moves(EASY), "in_reserve");
    table.play([special(BLUE, []), moves(EASY), Command::EndTurn]).pass(7);
    table.refuses(special(BLUE, []), "not_its_moment");
}

#[test]
fn hits_fall_on_each_named_unit_in_turn() {
    let mut table = holding("targets = { whose = 'any', most = 2 }, effects = [{ hits = '2D4+1' }]");
    table.refuses(special(BLUE, [XRAY, XRAY]), "wrong_number_of_targets");
    table.refuses(special(BLUE, [XRAY, ZULU, ABLE]), "wrong_number_of_targets");
    table.play([special(BLUE, [XRAY, BAKER]), roll("1 1"), roll("1 3 6"), roll("1")]);
    table.refuses(hits(10), "out_of_bounds");
    table.play([hits(9), losses(3, 0)]);
    assert_eq!([XRAY, BAKER].map(|unit| table.figures(unit)), ["oooooowx", "xxx"]);
    assert_eq!(table.options().roll, None);
}

#[test]
fn a_fixed_number_of_hits_needs_no_roll() {
    let table = holding("targets.whose = 'enemy', effects = [{ hits = 2 }]");
    table.refuses(special(BLUE, [ABLE]), "not_its_target");
    assert_eq!(table.after([special(BLUE, [XRAY])]).damage_due(), (XRAY, 2));
}

#[test]
fn a_card_calls_for_a_morale_test_unless_there_is_no_morale() {
    let flare = "cards.flare = { targets.whose = 'enemy', effects = ['test_morale'] }";
    let table = Table::holding("flare", flare).after([special(BLUE, [XRAY]), roll("66")]);
    assert_eq!(table.unit(XRAY).morale, Morale::Pinned);
    let fearless = Table::holding("flare", &format!("{flare}\nrules.morale.enabled = false"));
    assert_eq!(fearless.after([special(BLUE, [XRAY])]).options().roll, None);
}

#[test]
fn a_unit_that_the_hits_put_out_tests_no_morale() {
    let mut table = holding("targets.whose = 'enemy', effects = [{ hits = 3 }, 'test_morale']");
    table.play([special(BLUE, [ZULU]), losses(3, 0)]);
    assert_eq!(table.options().roll, None);
}

#[test]
fn a_card_steadies_and_heals_the_leader_first_but_never_the_dead() {
    let mut table = holding("targets.whose = 'own', effects = ['steady', { heal = 2 }]");
    table.play([make(ABLE, Morale::Broken), Command::Casualty { unit: ABLE, dead: true }]);
    table.play([0, 1, 7].map(|figure| wound(ABLE, figure)));
    table.refuses(special(BLUE, [XRAY]), "not_its_target");
    table.play([special(BLUE, [ABLE])]);
    assert_eq!((table.figures(ABLE).as_str(), table.unit(ABLE).morale), ("owooooxo", Morale::Pinned));
}

#[test]
fn a_card_adds_to_a_counter() {
    let changes = "counters.caches = { name = 'Caches', start = 1 }
                   cards.find.effects = [{ add = { counter = 'caches', amount = 2 } }]";
    assert_eq!(Table::holding("find", changes).after([special(BLUE, [])]).view().counters[0].value, 3);
}

#[test]
fn the_special_commands_effects_take_other_numbers() {
    assert_eq!(
        holding("effects = [{ recount = { card = 2, counts_as = 5 } }]").after([card(2)]).activations(),
        5
    );
    let played = |effect| holding(&format!("effects = [{effect}]")).after([card(1), special(BLUE, [BAKER])]);
    assert_eq!(played("{ aim = 3 }").after([fire(BAKER, XRAY, 5)]).needs(), ["2+"]);
    assert_eq!(played("{ move_times = 3 }").unit(BAKER).allowance, "24 in");
}

#[test]
fn an_event_happens_once_at_the_start_of_the_first_turn_in_which_it_holds() {
    let mut table = Table::of(with_easy_in_reserve(
        "counters.alarms.name = 'Alarms'
         [[events]]
         name = 'Help'
         text = 'Engines.'
         when = 'round >= 2 and turn(red)'
         effects = [{ arrive = ['Easy'] }, { add = { counter = 'alarms', amount = 1 } }]",
    ));
    assert!(!table.pass(2).unit(EASY).on_table);
    assert!(table.pass(1).unit(EASY).on_table);
    table.logged("Help. Engines.");
    assert_eq!(table.pass(4).view().counters[0].value, 1);
}

#[test]
fn a_condition_can_ask_about_losses_objectives_and_counters() {
    for (when, cause) in [
        ("out(red) == 1", make(ZULU, Morale::Routed)),
        ("standing(blue) == 4", make(DOG, Morale::Routed)),
        ("lost(red) == 1", wound(XRAY, 1)),
        ("holds(red, hill)", Command::Hold { objective: 0, side: Some(RED) }),
        ("counter(days) > 2", by_hand(Correction::Counter { counter: 0, value: 3 })),
    ] {
        let mut table = Table::new(&format!(
            "objectives = [{{ id = 'hill', name = 'Hill', points = 1 }}]
             counters.days.name = 'Days'
             events = [{{ name = 'Thunder', when = '{when}' }}]"
        ));
        let thunder = Event::Happened { event: 0 };
        assert!(!table.pass(2).play([cause]).events.contains(&thunder), "{when}");
        assert!(table.pass(1).events.contains(&thunder), "{when}");
    }
}

#[test]
fn the_solo_opponent_spares_a_building_that_its_squad_is_in_whatever_it_is_now_called() {
    let sets_it_alight = |inside: bool, name: &str| {
        let mut table = Table::holding(
            "own",
            "buildings = [{ name = 'Barn', size = '200 mm', material = 'wood' }]
             cards.own.effects = [{ ignite = 'Barn' }]",
        );
        let (building, model) = (BuildingId(0), Model::plain(name, "200 mm", Material::Wood));
        table.play([
            by_hand(Correction::Inside {
                unit: ABLE,
                shelter: inside.then_some(Shelter::Building(building)),
            }),
            // It keeps the card until the last round for an enemy to go in.
            by_hand(Correction::Round { round: table.view().last_round }),
            Command::Building { change: Change::Edit { building, model } },
            set(Setting::Solo { side: BLUE, temperament: Some(Temperament::Steady) }),
            Command::Solo { does: SoloDeed::Go },
        ]);
        table.game.state().village[building].is_burning()
    };
    assert!(sets_it_alight(false, "Stable"));
    assert!(!sets_it_alight(true, "Barn") && !sets_it_alight(true, "Stable"));
}
