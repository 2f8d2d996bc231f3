//! Who acts: a bag, unit cards, one unit each, or a whole side.

use super::*;

const REAL_BAG: &str = r#"rules.activation = { system = "bag", draws = "real" }"#;
const REAL_CARDS: &str =
    r#"rules.activation = { system = "cards", draws = "real", end_cards = 3, ending_card = 2 }"#;
const ALTERNATE: &str = r#"rules.activation.system = "alternate""#;
const WHOLE_SIDE: &str = r#"rules.activation.system = "side""#;

fn under(system: &str, mut file: Value) -> Value {
    file["rules"]["activation"]["system"] = json!(system);
    file
}

#[test]
fn a_token_activates_any_one_unit_of_its_side_that_has_not_acted() {
    let mut table = Table::new(REAL_BAG);
    assert_eq!(
        (table.left(), table.options().draws),
        (vec![5, 4], vec![Drawn::Side(BLUE), Drawn::Side(RED)])
    );
    table.refuses(moves(ABLE), "draw_due");
    table.refuses(card(1), "no_hands");

    assert_eq!(table.play([token(RED)]).options().firers, [WHISKEY, XRAY, YANKEE, ZULU]);
    table.refuses(token(RED), "no_draw_due");
    table.refuses(moves(ABLE), "not_your_turn");
    table.play([fire(XRAY, ABLE, 5), hits(0), moves(XRAY)]).refuses(moves(ZULU), "turn_used_up");
    assert_eq!((table.left(), table.options().prompt.as_str()), (vec![5, 3], "Red: end the turn."));

    table.play([END, token(RED)]).refuses(fire(XRAY, ABLE, 5), "had_its_go");
    assert!(table.unit(XRAY).spent && table.unit(XRAY).acted.fired);
}

#[test]
fn a_token_is_spent_even_if_nothing_is_entered_and_the_round_ends_with_the_bag() {
    let mut table = Table::new(REAL_BAG);
    (0..4).for_each(|_| _ = table.play([token(RED), END]));
    table.refuses(token(RED), "not_left_to_draw");
    (0..5).for_each(|_| _ = table.play([token(BLUE), END]));
    assert_eq!((table.view().round, table.left()), (2, vec![5, 4]));
}

#[test]
fn a_unit_that_goes_out_takes_a_token_with_it_unless_it_has_acted() {
    let table = Table::new(REAL_BAG).after([token(RED), moves(ZULU), END]);
    assert_eq!(table.after([make(WHISKEY, Morale::Routed)]).left(), [5, 2]);
    assert_eq!(table.after([make(ZULU, Morale::Routed)]).left(), [5, 3]);
}

#[test]
fn the_players_are_told_what_to_take_out_of_a_real_bag_or_deck() {
    let wipe_out = [fire(ABLE, ZULU, 5), hits(3), losses(3, 0), END];
    let bag = Table::new(REAL_BAG).after([token(BLUE)]).after(wipe_out.clone()).after([token(RED)]);
    assert_eq!(bag.to_do(), ["Zulu: Take the whole squad off.", "The bag: Take out 1 token of Red."]);
    let deck = Table::new(REAL_CARDS).after([end_card(), card_of(ABLE)]).after(wipe_out);
    assert_eq!(deck.to_do()[1..], ["The deck: Take out the card of Zulu."]);
}

#[test]
fn the_round_ends_by_itself_when_the_last_to_act_goes_out_before_its_draw() {
    let mut table = Table::new(REAL_BAG);
    for unit in [ABLE, BAKER, CHARLIE, DOG, EASY, WHISKEY, XRAY, YANKEE] {
        table.play([token(table.unit(unit).side), moves(unit), END]);
    }
    assert_eq!(table.play([make(ZULU, Morale::Routed)]).view().round, 2);
}

#[test]
fn the_app_draws_by_itself_from_the_seed_and_every_unit_gets_one_go() {
    let rounds = |seed| {
        let mut table = with_app_dice(under("bag", scenario("")), seed);
        [table.round_of_moves(), table.round_of_moves()]
    };
    let [first, second] = rounds(1);
    assert_eq!((first.matches('B').count(), first.matches('R').count()), (5, 4));
    assert_eq!(rounds(1), [first.clone(), second.clone()]);
    assert!(first != second && rounds(2)[0] != first);
}

#[test]
fn the_first_token_is_blue_five_times_in_nine() {
    let game = set_up(under("bag", scenario("")));
    let first = |&seed: &u64| Table::open(game.clone(), DiceMode::App, seed).game.state().active == BLUE;
    // Three standard deviations either way of 500.
    assert!((455..=545).contains(&(0..900).filter(first).count()));
}

#[test]
fn draws_can_change_hands_in_mid_battle_and_a_screen_makes_none() {
    let table = Table::new(REAL_BAG);
    table.refuses_seat(Seat::Screen, token(RED), "not_your_seat");
    assert!(table.game.view(Seat::Screen).options.draws.is_empty());
    let app_draws = sent(json!({ "type": "set", "setting": { "type": "draws", "draws": "app" } }));
    assert!(table.after([app_draws, END]).options().end_turn);
    let once = table.after([sent(json!({ "type": "draw", "drawn": "app" })), END]);
    assert_eq!(once.options().prompt, "Draw a token from the bag.");
}

#[test]
fn only_the_unit_whose_card_comes_up_acts() {
    let mut table = Table::new(REAL_CARDS).after([card_of(BAKER)]);
    assert_eq!(
        (table.options().movers, table.options().prompt.as_str()),
        (vec![BAKER], "Blue: activate Baker.")
    );
    table.refuses(moves(ABLE), "anothers_card");
    table.play([END]).refuses(card_of(BAKER), "not_left_to_draw");
    assert_eq!(table.left(), [4, 4]);
}

#[test]
fn the_second_end_card_ends_the_round_and_the_rest_lose_their_go() {
    let mut table = Table::new(REAL_CARDS).after([end_card(), card_of(ZULU), END]);
    assert_eq!((table.view().round, table.view().activation.end_cards), (1, 2));
    table.play([end_card()]);
    assert_eq!((table.view().round, table.left(), table.view().activation.end_cards), (2, vec![5, 4], 3));
}

#[test]
fn sides_alternate_and_the_first_to_finish_starts_the_next_round() {
    let mut table = Table::new(ALTERNATE);
    assert_eq!([table.round_of_moves(), table.round_of_moves()], ["BRBRBRBRB", "RBRBRBRBB"]);
}

#[test]
fn a_whole_side_acts_in_one_turn() {
    let mut table = Table::new(WHOLE_SIDE).after([ABLE, BAKER, CHARLIE, DOG, EASY].map(moves));
    assert_eq!(table.play([END]).activations(), 4);
    assert_eq!((table.play([END]).view().round, table.view().active), (2, BLUE));
    assert_eq!(table.options().movers.len(), 5);
}

#[test]
fn three_sides_and_allies_each_have_their_own_turns() {
    let file = |system| under(system, sides(&[Some("west"), None, Some("west")]));
    assert_eq!(Table::of(file("alternate")).round_of_moves(), "BRGBRG");
    assert_eq!(Table::of(file("side")).round_of_moves(), "BRG");
    for system in ["bag", "cards"] {
        let sides = Table::of(file(system)).round_of_moves();
        assert_eq!(["B", "R", "G"].map(|side| sides.matches(side).count()), [2, 2, 2]);
    }
    let mut table = Table::of(file("alternate")).after([Command::Concede { side: BLUE }]);
    assert_eq!(table.round_of_moves(), "RGRG");
}

#[test]
fn a_weaker_hand_gets_fewer_activations_in_proportion() {
    for system in ["bag", "cards", "alternate", "side"] {
        let mut file = under(system, scenario(""));
        file["sides"][0]["hand"] = json!([1, 1, 2, 2]);
        let mut table = Table::of(file);
        let blue = if system == "side" {
            table.activations() as usize
        } else {
            table.round_of_moves().matches('B').count()
        };
        assert_eq!(blue, 3, "{system}");
    }
}

#[test]
fn all_that_a_round_keeps_count_of_can_be_corrected() {
    let mut table = Table::new(REAL_BAG).after([token(BLUE), moves(ABLE), END]);
    let spent = |unit, spent| correct(json!({ "type": "spent", "unit": unit, "spent": spent }));
    assert_eq!(table.after([spent(BAKER, true)]).left(), [3, 4]);
    assert_eq!(table.play([spent(ABLE, false)]).left(), [5, 4]);
    assert_eq!(
        table.after([correct(json!({ "type": "activations_spent", "side": RED, "spent": 3 }))]).left(),
        [5, 1]
    );
    // The wrong colour was tapped.
    table.play([token(RED), by_hand(Correction::Turn { side: BLUE }), moves(ABLE), END]);
    assert_eq!(table.left(), [4, 4]);

    let two_drawn = || correct(json!({ "type": "end_cards", "drawn": 2 }));
    assert_eq!(Table::new(REAL_CARDS).after([two_drawn()]).view().round, 2);
    table.refuses(two_drawn(), "out_of_bounds");
    table.refuses(by_hand(Correction::Hand { side: BLUE, cards: vec![1] }), "no_hands");
    Table::new("").refuses(spent(ABLE, true), "has_hands");
}

#[test]
fn a_turn_that_is_set_by_hand_gives_a_whole_side_its_go_again_and_no_other_system() {
    let turn = correct(json!({ "type": "turn", "side": BLUE }));
    let may_move =
        |system| Table::new(system).after([moves(ABLE), END, turn.clone()]).options().movers.contains(&ABLE);
    assert_eq!([WHOLE_SIDE, ALTERNATE].map(may_move), [true, false]);

    let spent = correct(json!({ "type": "spent", "unit": BAKER, "spent": true }));
    assert_eq!(Table::new(REAL_BAG).after([spent.clone(), spent]).left(), [4, 4]);
    assert_eq!(Table::new(WHOLE_SIDE).after([moves(ABLE)]).left(), [0, 4]);
}

#[test]
fn the_players_can_choose_real_draws_before_the_battle() {
    let game = set_up(under("bag", scenario("")));
    let settings = serde_json::from_value(json!({ "draws": "real" })).unwrap();
    let opening = game.opening(settings, &adjutant_engine::dice::Dice::new(1)).unwrap();
    assert!(!opening.iter().any(|it| matches!(it, Event::Activated { .. })));
}
