//! Blinds that are rolled for when they are revealed.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::solo::Temperament;

use super::random::{SYSTEMS, next};
use super::*;

const FIRST: UnitId = UnitId(3);
const CONTACTS: &str = r#"
templates.sentry = { name = "Sentry", figures = [{ count = 2 }] }
[tables.contact]
name = "Contact"
rows = [
  { up_to = 2, text = "Only the wind." },
  { effects = [{ raise = { template = "sentry", side = "red", size = "D6" } }] },
]
"#;

fn night(changes: &str) -> Value {
    against("unknown = [{ table = 'contact', count = 4 }]", &format!("{changes}\n{CONTACTS}"))
}

#[test]
fn what_the_table_raises_takes_the_blinds_place_and_with_nothing_it_is_a_dummy() {
    let table = Table::of(night("")).after([card(4), spot(ABLE, FIRST, 1, true)]);
    assert_eq!(table.roll_due().title, "Contact");
    let found = table.after([roll("5"), roll("3")]);
    found.logged("Blind 1 is spotted: Sentry, 3 figures.");
    let sentry = found.unit(FIRST);
    assert_eq!((sentry.number, sentry.fit, sentry.cover, found.view().units.len()), (1, 3, true, 7));
    table.after([roll("2")]).logged("Only the wind.\nBlind 1 is spotted: a dummy.");
    table.after([by_hand(Correction::SkipRoll)]).logged("a dummy.");
}

#[test]
fn a_mine_waits_for_the_table() {
    let table = Table::of(with_only_card(night(""), "landmine"));
    let mined = table.after([card(4), END, card(4), moves(FIRST), special(BLUE, [FIRST])]);
    assert_eq!(mined.after([roll("5"), roll("3")]).roll_due().title, "Hits on Sentry");
    assert_eq!(mined.after([roll("1")]).options().roll, None);
}

#[test]
fn they_keep_a_side_from_breaking_and_count_in_conditions_but_not_in_the_score() {
    let formulas = "events = [{ name = 'Quiet', when = 'standing(red) = 0' }]\n\
        score = [{ name = 'Left', side = 'red', points = 'standing(red) + units(red)' }]";
    let mut table =
        Table::of(night(formulas)).after([card(4), spot(ABLE, FIRST, 1, true), roll("5"), roll("3")]);
    assert_eq!(table.view().scores[1].total, 2);
    table.play([make(FIRST, Morale::Routed), END]);
    assert_eq!(table.pass(3).winners(), None);
    assert!(!table.log(Seat::Shared).contains("Quiet"));
}

#[test]
fn a_table_that_is_not_there_is_a_fault() {
    let faults = Scenario::from_partial(against("unknown = [{ table = 'contcat' }]", CONTACTS), crate::GAMES)
        .unwrap_err();
    assert!(format!("{faults:?}").contains("contcat"), "{faults:?}");
}

#[test]
fn the_solo_opponent_plays_a_side_of_them_to_the_end_under_every_system() {
    for (seed, system) in (0..).zip(SYSTEMS) {
        let file = night(&format!(
            "rules = {{ activation = {{ system = '{system}', scenario_rounds = 1 }}, victory.last_round = 4 }}"
        ));
        let mut table = Table::open(set_up(file), [DiceMode::App, DiceMode::Faces][seed as usize % 2], seed);
        table.play([set(Setting::Solo { side: RED, temperament: Some(Temperament::Steady) })]);
        let mut rng = table.dice.for_random_play();
        for _ in 0..1000 {
            let Some((seat, command)) = next(&table, &mut rng) else { break };
            assert_eq!(table.attempt(seat, command.clone()), Ok(()), "{system}: {command:?}");
        }
        assert!(table.winners().is_some(), "{system} never ends");
    }
}

fn no_building_near() -> Command {
    sent(json!({ "type": "solo", "does": { "type": "near" } }))
}

#[test]
fn the_solo_opponent_lies_in_wait_until_an_enemy_is_near_and_then_fires() {
    let sees = |range: u32| {
        sent(
            json!({ "type": "solo", "does": { "type": "sees", "enemies": [{ "unit": ABLE, "range": range }] } }),
        )
    };
    let solo = set(Setting::Solo { side: RED, temperament: Some(Temperament::Steady) });
    let red = "units = [{ name = 'Sentry', hidden = true, figures = [{ count = 5 }] }]";
    let asking = Table::of(against(red, "")).after([
        solo,
        card(4),
        END,
        sent(json!({ "type": "solo", "does": { "type": "go" } })),
    ]);
    assert_eq!(asking.options().prompt, "Which enemies can Blind 1 see?");
    asking.after([sees(6)]).logged("Blind 1 holds position.");
    asking.after([sees(5), no_building_near()]).logged("Sentry fires at Able (20 in, From hiding +1).");
}

#[test]
fn the_solo_opponent_spots_a_blind_that_is_near_and_closes_on_one_that_is_not() {
    let sees = |range: u32| {
        sent(
            json!({ "type": "solo", "does": { "type": "sees", "enemies": [{ "unit": 4, "range": range }] } }),
        )
    };
    let solo = set(Setting::Solo { side: BLUE, temperament: Some(Temperament::Steady) });
    let asking =
        Table::of(night("")).after([solo, sent(json!({ "type": "solo", "does": { "type": "go" } }))]);
    asking.after([sees(4), no_building_near()]).logged("tries to spot Blind 2 (16 in).");
    asking.after([sees(10)]).logged("towards Blind 2");
}

#[test]
fn one_is_not_turned_over_while_shells_are_landing_and_the_random_player_knows_it() {
    let guns = "support.guns = { name = 'Guns', side = 'red', radio = false, delay = 0, scatter = false }";
    let red = "unknown = [{ table = 'contact' }]\nunits = [{ name = 'Picket', figures = [{ count = 4 }] }]";
    let call = sent(json!({ "type": "call", "unit": PICKET, "asset": 0, "target": { "unit": ABLE } }));
    let table = Table::of(against(red, &format!("{guns}\n{CONTACTS}"))).after([card(4), END, card(4), call]);
    table.refuses(reveal(UnitId(4)), "support");
    let mut rng = table.dice.for_random_play();
    for _ in 0..400 {
        let (seat, command) = table.game.random_command(&mut rng).unwrap();
        assert_eq!(table.clone().attempt(seat, command.clone()), Ok(()), "{command:?}");
    }
}
