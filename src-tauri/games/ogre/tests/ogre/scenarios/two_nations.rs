use super::book::*;

const ID: &str = "two-nations-one-war";
const WHITE: SideId = SideId(0);
const BLACK: SideId = SideId(1);

/// As White's first turn asks for its towns. Black has put 1 AU into squads, to hold more than 18 hexes.
fn begin(variants: &[&str]) -> Board {
    let mut board = open(ID, variants);
    board.muster_group(BLACK, "black_army", &[("heavy_tank", 13), ("infantry", 21)]).muster_the_rest().next();
    board
}

/// In Black's turn 5, with nothing spent yet.
fn example() -> Board {
    let mut board = begin(&[]);
    for (turn, towns, bank) in [(1, 10, "2"), (2, 14, "4"), (3, 15, "7"), (4, 17, "10"), (5, 19, "13")] {
        assert_eq!(board.skip_to(turn, BLACK, 1).answer(towns).gauge("bank", BLACK), bank);
        if turn == 4 {
            board.declare(BLACK, "black_spends", None);
            board.refuses(board.purchase(&[("mark_3b", 1)]), too_much_armour(12, 10));
            board.buy(&[]);
        }
    }
    board
}

#[test]
fn the_example_saves_for_a_mark_3b_on_turn_5_and_has_1_au_left() {
    let mut board = example();
    board.declare(BLACK, "black_spends", None);
    board.refuses(board.purchase(&[("fencer", 1)]), NotForSale).buy(&[("mark_3b", 1)]);
    assert_eq!(board.gauge("bank", BLACK), "1");
    assert!(board.unit(board.units(BLACK, "Mark III-B")[1]).can_move);
}

fn white_spends() -> Board {
    let mut board = begin(&[]);
    board.answer(10).declare(WHITE, "white_spends", None).buy(&[("light_tank", 1), ("infantry", 3)]);
    board
}

#[test]
fn a_side_buys_at_the_usual_prices_and_only_before_it_moves() {
    let mut board = white_spends();
    assert_eq!(board.gauge("bank", WHITE), "0.5");
    let (spend, tank) = (declare(WHITE, "white_spends", None), board.find(WHITE, "Light Tank"));
    board.clone().act(spend.clone());
    board.clone().next().next().refuses(spend.clone(), Timing::NotAllowed);
    board.act(tank.move_to("S1 0505")).refuses(spend, Timing::NotAllowed);
}

#[test]
fn a_side_holds_no_more_hexes_than_it_has_squads_and_needs_one_to_buy() {
    let mut board = begin(&[]);
    board.refuses(answer(19), Refusal::BadAnswer { least: 0, most: 18 }).answer(18);
    board.skip_to(2, WHITE, 1).answer(0).refuses(declare(WHITE, "white_spends", None), Timing::NotAllowed);
    assert_eq!(board.gauge("bank", WHITE), "3");
}

#[test]
fn the_armies_keep_to_their_budgets_and_are_secret_until_both_are_ready() {
    let mut board = open(ID, &[]);
    for (side, group, armour) in [(WHITE, "white_army", 18), (BLACK, "black_army", 14)] {
        let buy = |units: Purchase| muster_group(side, group, units);
        board.refuses(buy(&[("light_tank", 2 * armour + 1)]), TheBudgetIs(armour));
        board.refuses(buy(&[("gev", armour), ("infantry", 19)]), OverBudget);
        board.refuses(buy(&[("missile_crawler", 1)]), NotForSale);
        board.refuses(buy(&[("fencer", 1)]), NotForSale);
    }
    board.muster_group(WHITE, "white_army", &[("superheavy", 9)]).muster_the_rest();
    let black_knows = |board: &Board| {
        format!("{} {:?}", board.log(BLACK), board.seen_by(BLACK).units).contains("Superheavy")
    };
    assert!(!black_knows(&board));
    assert!(black_knows(board.next()));
}

#[test]
fn the_loss_of_a_command_post_ends_the_battle_at_once() {
    let mut board = begin(&[]);
    let (gevs, post) = (board.units(WHITE, "GEV "), board.find(BLACK, "Command Post"));
    board.answer(10).next().fire(gevs[0], post, 1);
    assert!(!board.is_over(), "a defence of 1 is missed at 2-1");
    assert_eq!(board.fire(gevs[1], post, 4).result(), "Victory for White");
}

#[test]
fn a_side_with_only_its_command_post_left_has_lost() {
    let mut board = open(ID, &[]);
    board.muster_group(WHITE, "white_army", &[("heavy_tank", 18)]);
    board.muster_group(BLACK, "black_army", &[]).next().next();
    let ogre = board.find(BLACK, "Mark III-B");
    let weapons = board.parts(ogre, 4).into_iter().filter(|it| matches!(it, Target::Weapon { .. }));
    let tanks = board.units(WHITE, "Heavy Tank");
    for (&tank, target) in tanks.iter().zip(weapons) {
        board.fire(tank, target, 6);
    }
    assert!(!board.skip_to(2, WHITE, 1).next().is_over());
    for &tank in &tanks[..12] {
        board.fire(tank, ogre, 6);
    }
    assert_eq!(board.result(), "Victory for White");
}

#[test]
fn a_side_can_surrender() {
    for (side, result) in [(WHITE, "Black wins"), (BLACK, "White wins")] {
        assert_eq!(white_spends().act(Command::Concede { side }).result(), result);
    }
}

#[test]
fn towns_stand_and_the_fords_are_forest() {
    let mut board = begin(&[]);
    let tanks = board.answer(10).units(WHITE, "Heavy Tank");
    for (&tank, hex) in tanks.iter().zip(["S1 1304", "G1 1720"]) {
        board.act(tank.move_to(hex));
        assert_eq!(board.unit(tank).terrain, Terrain::Forest);
    }
    board.next().act(tanks[2].fire_at(hex("S1 0505")).in_terrain(Terrain::Town).rolling(6));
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
        board.skip_to(8, side, 1).answer(15).declare(side, spend, None).buy(&[(ogre, 1)]);
        assert_eq!((board.units(side, name).len(), board.gauge("bank", side)), (2, "0".to_owned()));
    }
    assert!(board.units(WHITE, "Fencer").is_empty() && board.units(BLACK, "Mark III-B").is_empty());
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[example(), white_spends()]);
}
