use super::book::*;

const ID: &str = "mark-o-polo";
const OGRE: usize = 0;
const DEFENDER: usize = 1;

fn secrets(board: &Board, side: usize) -> String {
    board.view()["sides"][side]["secrets"]["notes"].to_string()
}

/// The first deal in which that building is the target.
fn hunting(target: &str, variants: &[&str]) -> Board {
    let game = Ogre::set_up(varied(&read(ID), variants).complete()).unwrap();
    let deal = |seed| {
        let events = game.opening(Settings { dice: DiceMode::Faces }, &Dice::new(seed)).unwrap();
        let mut game = game.clone();
        events.iter().for_each(|event| game.apply(event));
        Board { game, events }
    };
    (0..200).map(deal).find(|it| it.log(BLUE).contains(&format!("Your target: {target}"))).unwrap()
}

/// In the Ogre's first movement phase, against eight Heavy Tanks.
fn begin(mut board: Board) -> Board {
    board.settle(4).muster(DEFENDER, None, json!({ "heavy_tank": 8 })).muster_the_rest().next();
    board
}

fn ogre(board: &Board) -> u64 {
    board.find(OGRE, "Mark")
}

fn move_to(unit: u64, hex: &str) -> Value {
    json!({ "type": "move", "unit": unit, "hex": hex })
}

/// From the start of a Defender's turn.
fn destroy_the_ogre(board: &mut Board) {
    let (ogre, tanks) = (ogre(board), board.units(DEFENDER, "Heavy Tank"));
    let weapons = (0..).zip(board.arms("b1")).flat_map(|(at, left)| vec![weapon(ogre, at); left as usize]);
    let targets: Vec<_> =
        weapons.chain(vec![unit(ogre); board.strength("b1").div_ceil(4) as usize]).collect();
    for (turn, volley) in (board.turn().0..).zip(targets.chunks(8)) {
        board.skip_to(turn, DEFENDER, 1).settle(1).next();
        for (&tank, target) in tanks.iter().zip(volley) {
            board.fire((tank, 0), target.clone(), 6);
        }
    }
}

/// In the first fire phase, with the target destroyed by the first Ogre's main battery and secondaries.
fn strike(variants: &[&str]) -> Board {
    let mut board = begin(hunting("Admin (10 SP)", variants));
    let (ogre, target) = (ogre(&board), board.find(DEFENDER, "Admin (10 SP)"));
    board.next().fire((ogre, 0), unit(target), 1).settle(1).fire((ogre, 1), unit(target), 1).settle(1);
    assert_eq!(board.counter(target)["fate"], "destroyed");
    board
}

#[test]
fn a_target_left_at_18_points_is_a_marginal_defender_victory() {
    let mut board = hunting("Admin (30 SP)", &[]);
    board.roll_for("Treads", &[4]);
    assert_eq!((board.strength("b1"), &board.unit("b1")["record"]["speed"]), (56, &json!(3)));
    let mut board = begin(board);
    let (ogre, target) = (ogre(&board), board.find(DEFENDER, "Admin (30 SP)"));
    board.next().fire((ogre, 2), unit(target), 1);

    assert_eq!(board.skip_to(4, DEFENDER, 1).due(), "");
    board.skip_to(5, DEFENDER, 1).roll_for("Reserves", &[2]);
    assert_eq!((board.due(), board.gauge("waiting", None)), ("".into(), "8".into()));
    board.skip_to(6, DEFENDER, 1).roll_for("Reserves", &[3]).roll_for("Where it enters", &[4]);
    let last = board.seen_by(BLUE)["units"].as_array().unwrap().last().unwrap().clone();
    assert_eq!((&last["hex"], &last["record"]), (&json!("G2-N 0104"), &Value::Null));
    assert_eq!(board.gauge("waiting", None), "7");

    destroy_the_ogre(&mut board);
    assert_eq!(board.counter(target)["record"]["strength"], 18);
    assert_eq!(board.result(), "Marginal Defender victory");
}

fn astray() -> Board {
    let mut board = strike(&[]);
    let ogre = ogre(&board);
    board.skip_to(2, OGRE, 1).declare(OGRE, "astray", ogre);
    board
}

#[test]
fn an_ogre_that_destroys_its_target_wins_completely_only_by_escaping_south() {
    let (mut home, mut wrecked) = (strike(&[]), strike(&[]));
    let ogre = ogre(&home);
    assert_eq!(home.skip_to(2, OGRE, 1).escape(ogre).result(), "Complete Ogre victory");
    destroy_the_ogre(wrecked.end_turn());
    assert_eq!([wrecked.result(), astray().result()], ["Marginal Ogre victory"; 2]);
}

fn scarred() -> Board {
    let mut board = begin(hunting("Hardened CP", &[]));
    let (ogre, post) = (ogre(&board), board.find(DEFENDER, "Hardened CP"));
    board.next().fire((ogre, 0), unit(post), 3).skip_to(3, OGRE, 1);
    assert_eq!(board.counter(post)["condition"], "fit");
    board.escape(ogre);
    board
}

#[test]
fn a_command_post_that_was_ever_disabled_is_damaged() {
    assert_eq!(scarred().result(), "Marginal Defender victory");
    let mut board = begin(hunting("Hardened CP", &[]));
    assert_eq!(board.escape(ogre(&board)).result(), "Complete Defender victory");
}

#[test]
fn the_ogre_knows_its_target_and_the_defender_its_site() {
    let board = begin(hunting("Reactor", &[]));
    let reactor = board.find(DEFENDER, "Reactor") as usize;
    assert!(secrets(&board, OGRE).contains("Your target: Reactor."));
    assert_eq!(board.seen_by(BLUE)["units"][reactor]["record"], Value::Null);
    assert_eq!(board.seen_by(BLUE)["units"][reactor]["marks"], json!([]));
    assert!(!(board.seen_by(RED).to_string() + &board.log(RED)).contains("Your target"));
}

#[test]
fn buildings_are_seen_at_two_hexes_and_infantry_at_one() {
    let mut board = open(ID, &[]);
    let reactor = board.find(DEFENDER, "Reactor");
    board.settle(4).muster(DEFENDER, None, json!({ "infantry": 3 })).muster_the_rest();
    board.act(move_to(reactor, "G1-N 0510")).refuses(json!({ "type": "next" }), "concealed infantry");
    board.act(json!({ "type": "conceal", "side": 1, "place": 0, "squads": 3, "hex": "G1-N 0510" })).next();
    let ogre = ogre(&board);
    let seen = ["G1-N 0507", "G1-N 0508", "G1-N 0509"].map(|hex| {
        board.act(move_to(ogre, hex));
        (board.counter(reactor)["hidden"] == false, board.units(DEFENDER, "Infantry").len())
    });
    assert_eq!(seen, [(false, 0), (true, 0), (true, 1)]);
}

#[test]
fn forces_keep_to_their_budgets_and_have_no_cruise_missile() {
    let buy =
        |group: Option<&str>, force| json!({ "type": "muster", "side": 1, "group": group, "force": force });
    (open(ID, &[]).settle(1))
        .refuses(buy(None, json!({ "gev": 8, "infantry": 19 })), "the budget is 8")
        .refuses(buy(None, json!({ "missile_crawler": 1 })), "cannot be bought")
        .refuses(buy(Some("a"), json!({ "missile_crawler": 1 })), "cannot be bought")
        .refuses(buy(Some("g"), json!({ "gev": 2 })), "the budget is 1");
}

#[test]
fn every_group_comes_once_and_some_variants_add_more() {
    for (variant, groups) in [("mark_5", 8), ("daredevil", 8), ("daredevil_opposed", 9), ("mission_brief", 9)]
    {
        let mut board = begin(open(ID, &[variant]));
        assert_eq!(board.skip_to(5 + groups, DEFENDER, 6).due(), "");
        assert_eq!(board.log(BLUE).matches("at G2-S 2315").count() as u32, groups, "{variant}");
    }
}

#[test]
fn with_trucks_a_group_comes_every_turn_and_four_are_decoys() {
    let mut board = begin(open(ID, &["trucks", "near_miss"]));
    for (turn, face) in (5..17).zip((1..=6).cycle()) {
        board.skip_to(turn, DEFENDER, 1).roll_for("Where it enters", &[face]);
    }
    assert_eq!(board.gauge("waiting", None), "0");
    assert_eq!(["Hovertruck", "Truck"].map(|name| board.units(DEFENDER, name).len()), [5, 6]);
    let log = board.log(BLUE);
    assert!(!log.contains("Decoy") && !log.contains("Truck"));
    for hex in ["G1-N 0104", "G2-N 2304", "G2-N 1611", "G2-N 0104", "G1-N 2304", "G2-S 2315"] {
        assert_eq!(log.matches(&format!("at {hex}")).count(), 2, "{hex}");
    }
}

#[test]
fn the_mission_brief_shows_the_sites_but_not_the_target() {
    let board = begin(hunting("Reactor", &["mission_brief"]));
    let reactor = board.find(DEFENDER, "Reactor") as usize;
    assert_eq!(board.seen_by(BLUE)["units"][reactor]["marks"], json!(["target"]));
    assert_eq!(board.seen_by(RED)["units"][reactor]["marks"], json!([]));
}

#[test]
fn the_hand_that_is_dealt_cannot_be_rearranged() {
    let mut board = open(ID, &["hand_dealt"]);
    let reactor = board.find(DEFENDER, "Reactor");
    board.settle(1).refuses(move_to(reactor, "G1-N 0510"), "stays where it was dealt");
}

#[test]
fn a_near_miss_takes_each_weapon_on_a_6() {
    let mut board = open(ID, &["near_miss"]);
    board.roll_for("Treads", &[1]).roll(&[5, 6]).roll(&[5; 6]).roll(&[6, 6, 1, 2, 3, 4]).roll(&[6; 12]);
    assert_eq!((board.arms("b1"), board.strength("b1")), (vec![1, 6, 4, 0], 59));
}

#[test]
fn variants_change_when_reserves_come_and_on_what_roll() {
    let dials =
        [("near_miss", 5, 4), ("likelier", 5, 2), ("less_likely", 5, 4), ("sooner", 4, 3), ("later", 6, 3)];
    for (variant, turn, need) in dials {
        let mut board = begin(open(ID, &[variant]));
        assert_eq!(board.skip_to(turn - 1, DEFENDER, 1).due(), "", "{variant}");
        board.skip_to(turn, DEFENDER, 1);
        let due = [need - 1, need].map(|face| board.clone().roll_for("Reserves", &[face]).due());
        assert_eq!(due, ["", "Where it enters"], "{variant}");
    }
}

#[test]
fn fubar_lasers_cannot_attack() {
    for (variants, can_fire) in [(&[][..], true), (&["weaker"], true), (&["fubar_lasers"], false)] {
        let mut board = begin(open(ID, variants));
        let (ogre, lasers) = (ogre(&board), board.units(DEFENDER, "Laser"));
        board.end_turn().next();
        let fired = lasers.iter().map(|laser| {
            let attack =
                json!({ "guns": [{ "unit": laser, "weapon": 0, "count": 1 }], "target": unit(ogre) });
            board.attempt(RED, json!({ "type": "attack", "attack": attack, "face": 1 })).is_ok()
        });
        assert_eq!(fired.collect::<Vec<_>>(), [can_fire; 3], "{variants:?}");
    }
}

#[test]
fn the_rocky_road_has_six_mines() {
    let (mut board, mine) =
        (open(ID, &["rocky_road"]), json!({ "type": "lay_mine", "side": 1, "hex": "G2-S 1015" }));
    for _ in 0..6 {
        board.act(mine.clone());
    }
    board.refuses(mine, "no mine left");
    let mut board = begin(board);
    let step = move_to(ogre(&board), "G2-S 1015");
    assert!(!board.log(BLUE).contains("1015"));
    board.act(step.clone()).act(step).roll_for("A mine", &[6]).roll(&[5]);
    assert_eq!(board.strength("b1"), 51);
}

#[test]
fn a_daredevil_is_a_mark_4() {
    for variant in ["daredevil", "daredevil_opposed"] {
        let board = begin(open(ID, &[variant]));
        assert_eq!((board.units(OGRE, "Mark IV").len(), board.strength("b1")), (1, 52));
    }
}

/// So many leave south once the target is gone, and the rest by another edge.
fn mice(home: usize) -> Board {
    let mut board = strike(&["three_blind_mice"]);
    board.skip_to(2, OGRE, 1);
    for (nth, ogre) in board.units(OGRE, "Mark II").into_iter().enumerate() {
        if nth < home {
            board.escape(ogre)
        } else {
            board.declare(OGRE, "astray", ogre)
        };
    }
    board
}

#[test]
fn three_blind_mice_roll_their_own_treads_and_win_by_how_many_get_home() {
    let mut board = open(ID, &["three_blind_mice"]);
    board.roll(&[1]).roll(&[2]).roll(&[6]);
    assert_eq!(["b1", "b2", "b3"].map(|it| board.strength(it)), [29, 28, 24]);
    let results = [0, 1, 2, 3].map(|home| mice(home).result());
    assert_eq!(
        results,
        ["A draw", "Marginal Ogre victory", "Marginal Ogre victory", "Complete Ogre victory"]
    );
}

#[test]
fn a_mouse_that_leaves_while_the_target_stands_counts_as_destroyed() {
    let mut board = begin(hunting("Admin (10 SP)", &["three_blind_mice"]));
    let (mice, target) = (board.units(OGRE, "Mark II"), unit(board.find(DEFENDER, "Admin (10 SP)")));
    board.escape(mice[0]).next().fire((mice[1], 0), target.clone(), 1).fire((mice[2], 0), target, 1);
    board.skip_to(2, OGRE, 1).escape(mice[1]).escape(mice[2]);
    assert_eq!(board.result(), "Marginal Ogre victory");
}

#[test]
fn the_buildings_can_be_stronger_or_weaker() {
    let dials = [
        ("usual_buildings", [10, 20, 20, 20, 30, 40, 40, 60, 60, 60, 60]),
        ("stronger", [10, 30, 30, 30, 40, 50, 50, 70, 70, 70, 70]),
        ("weaker", [10, 10, 10, 10, 20, 30, 30, 50, 50, 50, 50]),
    ];
    for (variant, points) in dials {
        let view = open(ID, &[variant]).view();
        let records = view["units"].as_array().unwrap().iter().map(|it| &it["record"]);
        let buildings = records.filter(|it| it["class"] == "building");
        let mut found: Vec<_> = buildings.map(|it| it["strength"].as_u64().unwrap()).collect();
        found.sort_unstable();
        assert_eq!(found, points);
    }
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[astray(), scarred(), mice(3)]);
}

#[test]
fn concealed_infantry_that_walks_up_to_the_ogre_is_seen() {
    let (mut board, conceal) =
        (open(ID, &[]), |hex| json!({ "type": "conceal", "side": 1, "place": 0, "squads": 3, "hex": hex }));
    board
        .settle(4)
        .muster(DEFENDER, None, json!({ "infantry": 3 }))
        .muster_the_rest()
        .act(conceal("G1-N 1007"))
        .next();
    board.act(move_to(ogre(&board), "G1-N 1009")).skip_to(1, DEFENDER, 1);
    assert!(board.units(DEFENDER, "Infantry").is_empty());
    assert_eq!(board.act(conceal("G1-N 1008")).units(DEFENDER, "Infantry").len(), 1);
}

#[test]
fn the_defender_has_28_tokens_for_his_force_and_his_reserves_together() {
    let mut board = open(ID, &[]);
    let light = |group: &str, count: u32| json!({ "type": "muster", "side": DEFENDER, "group": group, "force": { "light_tank": count } });
    board.settle(4).muster(DEFENDER, None, json!({ "light_tank": 16 })).act(light("a", 6)).act(light("b", 6));
    board.refuses(light("c", 1), "29 vehicles and guns in all, and there are 28 tokens");
    board.muster(DEFENDER, Some("c"), json!({ "infantry": 9 })).act(light("a", 5)).act(light("d", 1));

    let market = |seat| {
        let question = json!({ "type": "market", "side": DEFENDER, "group": "g", "force": { "gev": 1 } });
        json!(board.game.ask(seat, serde_json::from_value(question).unwrap()).unwrap())
    };
    assert_eq!((&market(RED)["tokens"]["spent"], &market(RED)["secret"]), (&json!("29"), &json!(true)));
    assert_eq!([&market(BLUE)["tokens"], &market(BLUE)["refusal"]], [&Value::Null; 2]);
}
