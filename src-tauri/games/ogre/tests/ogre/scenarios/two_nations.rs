use super::book::*;

const ID: &str = "two-nations-one-war";
const WHITE: usize = 0;
const BLACK: usize = 1;

/// As White's first turn asks for its towns. Black has put 1 AU into squads, to hold more than 18 hexes.
fn begin(variants: &[&str]) -> Board {
    let mut board = open(ID, variants);
    board
        .muster(BLACK, Some("black_army"), json!({ "heavy_tank": 13, "infantry": 21 }))
        .muster_the_rest()
        .next();
    board
}

/// In Black's turn 5, with nothing spent yet.
fn example() -> Board {
    let mut board = begin(&[]);
    for (turn, towns, bank) in [(1, 10, "2"), (2, 14, "4"), (3, 15, "7"), (4, 17, "10"), (5, 19, "13")] {
        assert_eq!(board.skip_to(turn, BLACK, 1).answer(towns).gauge("bank", BLACK), bank);
        if turn == 4 {
            board.declare(BLACK, "black_spends", None);
            board.refuses(board.purchase(json!({ "mark_3b": 1 })), "12 armour units, and the budget is 10");
            board.buy(json!({}));
        }
    }
    board
}

#[test]
fn the_example_saves_for_a_mark_3b_on_turn_5_and_has_1_au_left() {
    let mut board = example();
    board.declare(BLACK, "black_spends", None);
    board.refuses(board.purchase(json!({ "fencer": 1 })), "cannot be bought").buy(json!({ "mark_3b": 1 }));
    assert_eq!(board.gauge("bank", BLACK), "1");
    assert_eq!(board.counter(board.units(BLACK, "Mark III-B")[1])["can_move"], true);
}

fn white_spends() -> Board {
    let mut board = begin(&[]);
    board.answer(10).declare(WHITE, "white_spends", None).buy(json!({ "light_tank": 1, "infantry": 3 }));
    board
}

#[test]
fn a_side_buys_at_the_usual_prices_and_only_before_it_moves() {
    let mut board = white_spends();
    assert_eq!(board.gauge("bank", WHITE), "0.5");
    let (spend, tank) = (declaration(WHITE, "white_spends", None), board.find(WHITE, "Light Tank"));
    board.clone().act(spend.clone());
    board.clone().next().next().refuses(spend.clone(), "does not allow");
    board.act(json!({ "type": "move", "unit": tank, "hex": "S1 0505" })).refuses(spend, "does not allow");
}

#[test]
fn a_side_holds_no_more_hexes_than_it_has_squads_and_needs_one_to_buy() {
    let mut board = begin(&[]);
    board.refuses(json!({ "type": "answer", "value": 19 }), "18").answer(18);
    board.skip_to(2, WHITE, 1).answer(0).refuses(declaration(WHITE, "white_spends", None), "does not allow");
    assert_eq!(board.gauge("bank", WHITE), "3");
}

#[test]
fn the_armies_keep_to_their_budgets_and_are_secret_until_both_are_ready() {
    let mut board = open(ID, &[]);
    for (side, group, armour) in [(WHITE, "white_army", 18), (BLACK, "black_army", 14)] {
        let buy = |force| json!({ "type": "muster", "side": side, "group": group, "force": force });
        board.refuses(buy(json!({ "light_tank": 2 * armour + 1 })), &format!("the budget is {armour}."));
        board.refuses(buy(json!({ "gev": armour, "infantry": 19 })), "the budget is");
        board.refuses(buy(json!({ "missile_crawler": 1 })), "cannot be bought");
        board.refuses(buy(json!({ "fencer": 1 })), "cannot be bought");
    }
    board.muster(WHITE, Some("white_army"), json!({ "superheavy": 9 })).muster_the_rest();
    let black_knows = |board: &Board| {
        (board.log(Seat::Side(SideId(1))) + &board.seen_by(Seat::Side(SideId(1)))["units"].to_string())
            .contains("Superheavy")
    };
    assert!(!black_knows(&board));
    assert!(black_knows(board.next()));
}

#[test]
fn the_loss_of_a_command_post_ends_the_battle_at_once() {
    let mut board = begin(&[]);
    let (gevs, post) = (board.units(WHITE, "GEV "), board.find(BLACK, "Command Post"));
    board.answer(10).next().fire((gevs[0], 0), unit(post), 1);
    assert_eq!(board.result(), "", "a defence of 1 is missed at 2-1");
    assert_eq!(board.fire((gevs[1], 0), unit(post), 4).result(), "Victory for White");
}

#[test]
fn a_side_with_only_its_command_post_left_has_lost() {
    let mut board = open(ID, &[]);
    board.muster(WHITE, Some("white_army"), json!({ "heavy_tank": 18 }));
    board.muster(BLACK, Some("black_army"), json!({})).next().next();
    let ogre = board.find(BLACK, "Mark III-B");
    let arms = board.counter(ogre)["record"]["arms"].clone();
    let weapons = (0..).zip(arms.as_array().unwrap());
    let weapons =
        weapons.flat_map(|(place, it)| vec![weapon(ogre, place); it["left"].as_u64().unwrap() as usize]);
    let tanks = board.units(WHITE, "Heavy Tank");
    for (&tank, target) in tanks.iter().zip(weapons) {
        board.fire((tank, 0), target, 6);
    }
    assert_eq!(board.skip_to(2, WHITE, 1).next().result(), "");
    for &tank in &tanks[..12] {
        board.fire((tank, 0), unit(ogre), 6);
    }
    assert_eq!(board.result(), "Victory for White");
}

#[test]
fn a_side_can_surrender() {
    for (side, result) in [(WHITE, "Black wins"), (BLACK, "White wins")] {
        assert_eq!(white_spends().act(json!({ "type": "concede", "side": side })).result(), result);
    }
}

#[test]
fn towns_stand_and_the_fords_are_forest() {
    let mut board = begin(&[]);
    let tanks = board.answer(10).units(WHITE, "Heavy Tank");
    for (&tank, hex) in tanks.iter().zip(["S1 1304", "G1 1720"]) {
        board.act(json!({ "type": "move", "unit": tank, "hex": hex }));
        assert_eq!(board.counter(tank)["terrain"], "forest");
    }
    let target = json!({ "type": "hex", "feature": "terrain", "hex": "S1 0505" });
    let guns = json!([{ "unit": tanks[2], "weapon": 0, "count": 1 }]);
    let attack = json!({ "guns": guns, "target": target, "terrain": "town" });
    board.next().act(json!({ "type": "attack", "attack": attack, "face": 6 }));
    assert!(board.told("stands, with its roads cut"));
}

#[test]
fn bigger_ogres_cost_24_au() {
    let mut board = begin(&["big_ogres"]);
    board.answer(15).end_turn().answer(15);
    let sides = [
        (WHITE, "white_spends", "doppelsoldner", "Doppelsoldner"),
        (BLACK, "black_spends", "mark_6", "Mark VI"),
    ];
    for (side, spend, ogre, name) in sides {
        board.skip_to(8, side, 1).answer(15).declare(side, spend, None).buy(json!({ ogre: 1 }));
        assert_eq!((board.units(side, name).len(), board.gauge("bank", side)), (2, "0".to_owned()));
    }
    assert!(board.units(WHITE, "Fencer").is_empty() && board.units(BLACK, "Mark III-B").is_empty());
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[example(), white_spends()]);
}
