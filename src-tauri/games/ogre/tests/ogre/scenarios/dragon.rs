use super::book::*;

const ID: &str = "the-dragon-of-magdeburg";
const REDS: SideId = SideId(0);
const GREENS: SideId = SideId(1);
const BLUES: SideId = SideId(2);

/// With 22 town hexes and Red to move first. The warlords have yet to name their command posts.
fn begin(forces: [Purchase; 3]) -> Board {
    let mut board = open(ID, &[]);
    board.answer(22).roll(&[5]).roll(&[2]).choose("The first move").choose("South-west");
    for (side, force) in [REDS, GREENS, BLUES].into_iter().zip(forces) {
        board.muster(side, force);
    }
    board.next();
    board
}

fn tanks(count: u16) -> [(&'static str, u16); 1] {
    [("heavy_tank", count)]
}

/// Each of the side's Heavy Tanks rolls a 6 at one of them.
fn shoot(board: &mut Board, side: SideId, targets: impl IntoIterator<Item = impl Aim>) {
    let mut tanks = board.next().units(side, "Heavy Tank").into_iter();
    for target in targets {
        board.fire(tanks.next().unwrap(), target, 6);
    }
}

fn shell_a_town(board: &mut Board, tank: UnitId, town: &str, face: u32) {
    board.act(tank.fire_at(hex(town)).in_terrain(Terrain::Town).rolling(face));
}

/// Whole hexes, from Blue.
fn take(board: &mut Board, side: SideId, hexes: u32) {
    for _ in 0..hexes {
        if !board.declare(side, "take_whole", None).nothing_is_due() {
            board.choose("Blue");
        }
    }
}

/// Red has a Light GEV yet to fire, and the Dragon has lost 20 treads.
fn example() -> Board {
    let mut board = begin([&[("heavy_tank", 27), ("light_gev", 1)], &tanks(20), &tanks(10)]);
    take(&mut board, REDS, 10);
    take(&mut board, GREENS, 5);
    let red = board.next().units(REDS, "Heavy Tank");
    for (&tank, (hex, holder)) in red.iter().zip([("0505", "Red"), ("0506", "Red"), ("0507", "Blue")]) {
        shell_a_town(&mut board, tank, hex, 3);
        board.choose(holder);
    }
    let blue = [board.units(BLUES, "Heavy Tank"), board.units(BLUES, "Infantry")[..2].to_vec()].concat();
    for (&tank, id) in red[3..].iter().zip(blue) {
        board.fire(tank, id, 6);
    }
    shoot(board.end_turn(), GREENS, red[..20].to_vec());
    for turn in [2, 3, 4] {
        let green = board.skip_to(turn, REDS, 2).units(GREENS, "Heavy Tank");
        shoot(&mut board, REDS, green.into_iter().take(5));
    }
    let dragon = board.skip_to(5, REDS, 1).find(BLUES, "The Dragon");
    let guns = [MAIN, SECONDARY].map(|it| dragon.weapon(it).target());
    shoot(&mut board, REDS, guns.into_iter().chain(vec![dragon.target(); 5]));
    board
}

#[test]
fn the_example_is_a_marginal_victory_for_red_and_with_one_tread_fewer_a_draw() {
    let mut board = example();
    let scores = |board: &Board| [REDS, GREENS, BLUES].map(|side| board.score(side));
    assert_eq!((scores(&board), board.clone().finish().result()), ([330, 160, 221], "A draw".to_owned()));
    board.fire(board.find(REDS, "Light GEV"), board.find(BLUES, "The Dragon"), 5);
    assert_eq!(
        (scores(&board), board.finish().result()),
        ([330, 160, 220], "Marginal victory for Red".to_owned())
    );
}

#[test]
fn twice_each_rival_is_a_standard_victory_and_every_hex_a_decisive_one() {
    let mut board = begin([&tanks(1), &tanks(1), &tanks(1)]);
    assert_eq!(board.clone().finish().result(), "Decisive victory for Blue");
    for (hexes, result) in [(14, "Marginal"), (1, "Standard"), (7, "Decisive")] {
        take(&mut board, GREENS, hexes);
        assert_eq!(board.clone().finish().result(), format!("{result} victory for Green"));
    }
}

#[test]
fn a_tie_is_rolled_again_and_the_lower_roll_gets_what_is_left() {
    let mut board = open(ID, &[]);
    board.answer(22).roll(&[3]).roll(&[3]).roll_for("Red", &[1]).roll_for("Green", &[4]);
    assert_eq!(board.due(), "Green’s choice");
    assert_eq!(board.choose("The choice of zone").due(), "Green’s zone");
    assert!(board.clone().choose("North-west").told("Red, Green, Blue"));

    let mut board = open(ID, &[]);
    board.answer(22).roll(&[1]).roll(&[4]).choose("The first move");
    assert_eq!(board.due(), "Red’s zone");
    board.choose("North-west").muster_the_rest().next().settle(1);
    assert!(board.told("Green’s zone: South-west"));
    assert_eq!(
        [board.turn(), board.end_turn().turn(), board.end_turn().turn()],
        [(1, GREENS), (1, REDS), (1, BLUES)]
    );
}

#[test]
fn a_warlord_has_300_points_with_small_ogres_and_no_missiles_and_blue_has_60() {
    let mut board = open(ID, &[]);
    board.answer(22).roll(&[5]).roll(&[2]).settle(1);
    for side in [REDS, GREENS] {
        let too_dear = muster(side, &[("mark_2", 5), ("mark_1", 2), ("engineers", 1)]);
        board.refuses(too_dear, too_many_points(304, 300));
        board.refuses(muster(side, &[("mark_3", 1)]), NotForSale);
        board.refuses(muster(side, &[("missile_crawler", 1)]), NotForSale);
    }
    board.refuses(muster(BLUES, &tanks(11)), TheBudgetIs(60)).muster(BLUES, &[]);
    assert_eq!(board.units(BLUES, "Infantry").len() * 3, 24);
}

#[test]
fn the_dragon_comes_on_1_or_2_from_turn_2() {
    let mut board = begin([&tanks(1), &tanks(1), &tanks(1)]);
    assert!(board.skip_to(1, BLUES, 1).nothing_is_due());
    assert!(board.skip_to(2, BLUES, 1).roll_for("The Dragon", &[3]).units(BLUES, "The Dragon").is_empty());
    assert_eq!(board.skip_to(3, BLUES, 1).roll(&[2]).units(BLUES, "The Dragon").len(), 1);
    assert!(board.skip_to(4, BLUES, 1).nothing_is_due());
}

#[test]
fn a_secret_command_post_is_told_when_it_dies_and_its_side_can_then_only_fire() {
    let mut board = begin([&tanks(20), &[("mark_1", 2), ("gev", 1)], &tanks(1)]);
    let (ogres, gev) = (board.units(GREENS, "Mark I"), board.find(GREENS, "GEV"));
    board.choose("One of its Ogres").choose_unit(ogres[1]);
    let marks = |side| board.unit_seen_by(side, ogres[1]).marks;
    assert_eq!([marks(REDS), marks(GREENS)], [vec![], vec!["post"]]);
    assert!(!board.log(REDS).contains("Mark I no."));

    let mut decoy = board.clone();
    shoot(&mut decoy, REDS, board.parts(ogres[0], 4));
    assert!(decoy.end_turn().unit(gev).can_move);

    let targets = board.parts(ogres[1], 4);
    shoot(&mut board, REDS, targets);
    assert!(board.log(REDS).contains("That was Green’s command post"));
    assert!(!board.end_turn().unit(gev).can_move);
    let post = board.find(REDS, "Mobile CP");
    assert_eq!(board.next().fire(gev, post, 1).next().turn(), (1, BLUES));
    assert_eq!((board.score(REDS), board.score(GREENS)), (0, -25));
    let tank = board.end_turn().find(REDS, "Heavy Tank");
    assert!(!board.unit(tank).can_move);
}

fn dragon_slain(red_hexes: u32) -> Board {
    let mut board = begin([&tanks(43), &tanks(1), &tanks(1)]);
    take(&mut board, REDS, red_hexes);
    take(&mut board, GREENS, 1);
    board.skip_to(3, REDS, 1);
    let targets = board.parts(board.find(BLUES, "The Dragon"), 4);
    shoot(&mut board, REDS, targets);
    board.finish();
    board
}

#[test]
fn with_the_dragon_dead_blue_cannot_win_and_the_warlords_are_compared_alone() {
    assert_eq!(dragon_slain(1).result(), "Decisive defeat for Blue");
    let board = dragon_slain(2);
    assert_eq!((board.score(BLUES), board.result()), (19 * 50 - 240, "Standard victory for Red".to_owned()));
}

fn towns_suffer() -> Board {
    let mut board = begin([&tanks(4), &tanks(1), &[("missile_crawler", 1)]]);
    let red = board.next().units(REDS, "Heavy Tank");
    for (&tank, (hex, face)) in red.iter().zip([("0505", 3), ("0505", 3), ("0606", 5), ("0707", 3)]) {
        shell_a_town(&mut board, tank, hex, face);
    }
    board.declare(GREENS, "take_scarred", None).skip_to(1, BLUES, 1).next();
    board.refuses(declare(BLUES, "blasted", None), Timing::NotAllowed);
    board.act(board.find(BLUES, "Missile Crawler").launch()).next();
    board.act(blast(&[])).declare(BLUES, "blasted", None).choose("A whole");
    board
}

#[test]
fn a_damaged_hex_is_worth_half_and_rubble_nothing() {
    let board = towns_suffer();
    assert_eq!((board.score(GREENS), board.score(BLUES)), (25, 18 * 50));
}

#[test]
fn engineers_have_three_times_their_attack_and_1_on_the_die_and_infantry_spares_a_town() {
    let mut board = begin([&[("engineers", 1), ("heavy_tank", 1)], &tanks(1), &tanks(1)]);
    let blue = board.units(BLUES, "Infantry");
    let overruns = [
        ("Combat Engineers", column("1-1, +1", [NE, X, X, X, X, X]), "0"),
        ("Heavy Tank", column("1-1", [NE, NE, X, X, X, X]), "1"),
    ];
    for ((name, odds, scarred), squads) in overruns.into_iter().zip(blue) {
        let id = board.find(REDS, name);
        board.skip_to(board.turn().0 + 1, BLUES, 6).settle(6);
        board.act(squads.split()).act(squads.split());
        board.end_turn();
        board.act(id.overrun(squads).in_terrain(Terrain::Town)).next();
        assert_eq!(board.column(id.fire_at(squads)), odds);
        assert_eq!(board.fire(id, squads, 6).gauge("scarred", BLUES), scarred);
    }
}

fn blue_alone() -> Board {
    let mut board = begin([&tanks(1), &tanks(1), &tanks(4)]);
    board.skip_to(1, BLUES, 1).refuses(declare(BLUES, "done", None), Timing::NotAllowed);
    let warlords = [board.army(REDS), board.army(GREENS)].concat();
    shoot(&mut board, BLUES, warlords);
    assert!(!board.is_over());
    board.declare(BLUES, "done", None);
    board
}

#[test]
fn a_side_that_is_left_alone_says_when_it_is_done() {
    assert_eq!(blue_alone().result(), "Decisive victory for Blue");
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[dragon_slain(1), towns_suffer(), blue_alone()]);
}
