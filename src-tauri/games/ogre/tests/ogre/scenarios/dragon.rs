use super::book::*;

const ID: &str = "the-dragon-of-magdeburg";
const REDS: usize = 0;
const GREENS: usize = 1;
const BLUES: usize = 2;

/// With 22 town hexes and Red to move first. The warlords have yet to name their command posts.
fn begin(forces: [Value; 3]) -> Board {
    let mut board = open(ID, &[]);
    board.answer(22).roll(&[5]).roll(&[2]).choose("The first move").choose("South-west");
    for (side, force) in forces.into_iter().enumerate() {
        board.muster(side, None, force);
    }
    board.next();
    board
}

fn tanks(count: u32) -> Value {
    json!({ "heavy_tank": count })
}

/// Each of the side's Heavy Tanks rolls a 6 at one of them.
fn shoot(board: &mut Board, side: usize, targets: impl IntoIterator<Item = Value>) {
    let mut tanks = board.next().units(side, "Heavy Tank").into_iter();
    for target in targets {
        board.fire((tanks.next().unwrap(), 0), target, 6);
    }
}

fn shell_a_town(board: &mut Board, tank: u64, hex: &str, face: u32) {
    let target = json!({ "type": "hex", "feature": "terrain", "hex": hex });
    let attack =
        json!({ "guns": [{ "unit": tank, "weapon": 0, "count": 1 }], "target": target, "terrain": "town" });
    board.act(json!({ "type": "attack", "attack": attack, "face": face }));
}

/// Whole hexes, from Blue.
fn take(board: &mut Board, side: usize, hexes: u32) {
    for _ in 0..hexes {
        if !board.declare(side, "take_whole", None).due().is_empty() {
            board.choose("Blue");
        }
    }
}

fn finish(board: &mut Board) -> String {
    board.act(json!({ "type": "finish" })).result()
}

/// Red has a Light GEV yet to fire, and the Dragon has lost 20 treads.
fn example() -> Board {
    let mut board = begin([json!({ "heavy_tank": 27, "light_gev": 1 }), tanks(20), tanks(10)]);
    take(&mut board, REDS, 10);
    take(&mut board, GREENS, 5);
    let red = board.next().units(REDS, "Heavy Tank");
    for (&tank, (hex, holder)) in red.iter().zip([("0505", "Red"), ("0506", "Red"), ("0507", "Blue")]) {
        shell_a_town(&mut board, tank, hex, 3);
        board.choose(holder);
    }
    let blue = [board.units(BLUES, "Heavy Tank"), board.units(BLUES, "Infantry")[..2].to_vec()].concat();
    for (&tank, id) in red[3..].iter().zip(blue) {
        board.fire((tank, 0), unit(id), 6);
    }
    shoot(board.end_turn(), GREENS, red[..20].iter().map(|&id| unit(id)));
    for turn in [2, 3, 4] {
        let green = board.skip_to(turn, REDS, 2).units(GREENS, "Heavy Tank");
        shoot(&mut board, REDS, green.into_iter().take(5).map(unit));
    }
    let dragon = board.skip_to(5, REDS, 1).find(BLUES, "The Dragon");
    shoot(&mut board, REDS, [weapon(dragon, 0), weapon(dragon, 1)].into_iter().chain(vec![unit(dragon); 5]));
    board
}

#[test]
fn the_example_is_a_marginal_victory_for_red_and_with_one_tread_fewer_a_draw() {
    let mut board = example();
    let scores = |board: &Board| [REDS, GREENS, BLUES].map(|side| board.score(side));
    assert_eq!((scores(&board), finish(&mut board.clone())), ([330, 160, 221], "A draw".to_owned()));
    board.fire((board.find(REDS, "Light GEV"), 0), unit(board.find(BLUES, "The Dragon")), 5);
    assert_eq!(
        (scores(&board), finish(&mut board)),
        ([330, 160, 220], "Marginal victory for Red".to_owned())
    );
}

#[test]
fn twice_each_rival_is_a_standard_victory_and_every_hex_a_decisive_one() {
    let mut board = begin([tanks(1), tanks(1), tanks(1)]);
    assert_eq!(finish(&mut board.clone()), "Decisive victory for Blue");
    for (hexes, result) in [(14, "Marginal"), (1, "Standard"), (7, "Decisive")] {
        take(&mut board, GREENS, hexes);
        assert_eq!(finish(&mut board.clone()), format!("{result} victory for Green"));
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
    let buy = |side, force| json!({ "type": "muster", "side": side, "force": force });
    for side in [REDS, GREENS] {
        board.refuses(
            buy(side, json!({ "mark_2": 5, "mark_1": 2, "engineers": 1 })),
            "304 points, and the budget is 300",
        );
        board.refuses(buy(side, json!({ "mark_3": 1 })), "cannot be bought");
        board.refuses(buy(side, json!({ "missile_crawler": 1 })), "cannot be bought");
    }
    board.refuses(buy(BLUES, tanks(11)), "the budget is 60").muster(BLUES, None, json!({}));
    assert_eq!(board.units(BLUES, "Infantry").len() * 3, 24);
}

#[test]
fn the_dragon_comes_on_1_or_2_from_turn_2() {
    let mut board = begin([tanks(1), tanks(1), tanks(1)]);
    assert_eq!(board.skip_to(1, BLUES, 1).due(), "");
    assert!(board.skip_to(2, BLUES, 1).roll_for("The Dragon", &[3]).units(BLUES, "The Dragon").is_empty());
    assert_eq!(board.skip_to(3, BLUES, 1).roll(&[2]).units(BLUES, "The Dragon").len(), 1);
    assert_eq!(board.skip_to(4, BLUES, 1).due(), "");
}

/// Every weapon, and then every tread.
fn parts(board: &Board, ogre: u64) -> Vec<Value> {
    let record = board.counter(ogre)["record"].clone();
    let count = |it: &Value| it.as_u64().unwrap() as usize;
    let weapons = (0..).zip(record["arms"].as_array().unwrap());
    let weapons = weapons.flat_map(|(place, it)| vec![weapon(ogre, place); count(&it["left"])]);
    weapons.chain(vec![unit(ogre); count(&record["strength"]).div_ceil(4)]).collect()
}

#[test]
fn a_secret_command_post_is_told_when_it_dies_and_its_side_can_then_only_fire() {
    let mut board = begin([tanks(20), json!({ "mark_1": 2, "gev": 1 }), tanks(1)]);
    let (ogres, gev) = (board.units(GREENS, "Mark I"), board.find(GREENS, "GEV"));
    board.choose("One of its Ogres").answer(ogres[1] as i32);
    let marks = |side| board.seen_by(Seat::Side(SideId(side)))["units"][ogres[1] as usize]["marks"].clone();
    assert_eq!([marks(0), marks(1)], [json!([]), json!(["post"])]);
    assert!(!board.log(Seat::Side(SideId(0))).contains("Mark I no."));

    let mut decoy = board.clone();
    shoot(&mut decoy, REDS, parts(&board, ogres[0]));
    assert_eq!(decoy.end_turn().counter(gev)["can_move"], true);

    let targets = parts(&board, ogres[1]);
    shoot(&mut board, REDS, targets);
    assert!(board.log(Seat::Side(SideId(0))).contains("That was Green’s command post"));
    assert_eq!(board.end_turn().counter(gev)["can_move"], false);
    let post = board.find(REDS, "Mobile CP");
    assert_eq!(board.next().fire((gev, 0), unit(post), 1).next().turn(), (1, BLUES));
    assert_eq!((board.score(REDS), board.score(GREENS)), (0, -25));
    let tank = board.end_turn().find(REDS, "Heavy Tank");
    assert_eq!(board.counter(tank)["can_move"], false);
}

fn dragon_slain(red_hexes: u32) -> Board {
    let mut board = begin([tanks(43), tanks(1), tanks(1)]);
    take(&mut board, REDS, red_hexes);
    take(&mut board, GREENS, 1);
    board.skip_to(3, REDS, 1);
    let targets = parts(&board, board.find(BLUES, "The Dragon"));
    shoot(&mut board, REDS, targets);
    finish(&mut board);
    board
}

#[test]
fn with_the_dragon_dead_blue_cannot_win_and_the_warlords_are_compared_alone() {
    assert_eq!(dragon_slain(1).result(), "Decisive defeat for Blue");
    let board = dragon_slain(2);
    assert_eq!((board.score(BLUES), board.result()), (19 * 50 - 240, "Standard victory for Red".to_owned()));
}

fn towns_suffer() -> Board {
    let mut board = begin([tanks(4), tanks(1), json!({ "missile_crawler": 1 })]);
    let red = board.next().units(REDS, "Heavy Tank");
    for (&tank, (hex, face)) in red.iter().zip([("0505", 3), ("0505", 3), ("0606", 5), ("0707", 3)]) {
        shell_a_town(&mut board, tank, hex, face);
    }
    board.declare(GREENS, "take_scarred", None).skip_to(1, BLUES, 1).next();
    board.refuses(declaration(BLUES, "blasted", None), "does not allow");
    board.act(json!({ "type": "launch", "unit": board.find(BLUES, "Missile Crawler") })).next();
    board.act(json!({ "type": "blast", "blast": {} })).declare(BLUES, "blasted", None).choose("A whole");
    board
}

#[test]
fn a_damaged_hex_is_worth_half_and_rubble_nothing() {
    let board = towns_suffer();
    assert_eq!((board.score(GREENS), board.score(BLUES)), (25, 18 * 50));
}

#[test]
fn engineers_have_three_times_their_attack_and_1_on_the_die_and_infantry_spares_a_town() {
    let mut board = begin([json!({ "engineers": 1, "heavy_tank": 1 }), tanks(1), tanks(1)]);
    let blue = board.units(BLUES, "Infantry");
    let overruns =
        [("Combat Engineers", ["1-1, +1 NE X X X X X", "0"]), ("Heavy Tank", ["1-1 NE NE X X X X", "1"])];
    for ((name, expected), squads) in overruns.into_iter().zip(blue) {
        let id = board.find(REDS, name);
        board.skip_to(board.turn().0 + 1, BLUES, 6).settle(6);
        board.act(json!({ "type": "split", "unit": squads })).act(json!({ "type": "split", "unit": squads }));
        board.end_turn();
        board
            .act(json!({ "type": "overrun", "attackers": [id], "defenders": [squads], "terrain": "town" }))
            .next();
        let guns = json!([{ "unit": id, "weapon": 0, "count": 1 }]);
        let column = board.column(&json!({ "attack": { "guns": guns, "target": unit(squads) } }));
        let scarred = board.fire((id, 0), unit(squads), 6).gauge("scarred", BLUES);
        assert_eq!([column, scarred], expected);
    }
}

fn blue_alone() -> Board {
    let mut board = begin([tanks(1), tanks(1), tanks(4)]);
    board.skip_to(1, BLUES, 1).refuses(declaration(BLUES, "done", None), "does not allow");
    let warlords = [board.units(REDS, ""), board.units(GREENS, "")].concat();
    shoot(&mut board, BLUES, warlords.into_iter().map(unit));
    assert_eq!(board.result(), "");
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
