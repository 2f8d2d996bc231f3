use super::book::*;

const ID: &str = "the-hidden-lab";
const ATTACKER: usize = 0;
const DEFENDER: usize = 1;
const LAB: &str = "The lab";

/// In the attacker's first turn.
fn begin(variants: &[&str]) -> Board {
    let mut board = open(ID, variants);
    board.buy(json!({ "missile_tank": 6 })).buy(json!({ "dummy_gun": 9 }));
    board.buy(json!({ "heavy_tank": 6, "infantry": 18 }));
    board.muster(ATTACKER, Some("scouts"), json!({ "gev": 6 }));
    board.muster(ATTACKER, Some("cleanup"), json!({ "heavy_tank": 8 }));
    if !variants.contains(&"ogre") {
        board.muster(ATTACKER, Some("assault"), json!({ "heavy_tank": 12, "infantry": 12 }));
    }
    board.next();
    board
}

/// Each gun rolls a 6 at one target, and any spillover misses.
fn shoot(board: &mut Board, guns: &[u64], targets: &[u64]) {
    assert!(guns.len() >= targets.len());
    for (&gun, &target) in guns.iter().zip(targets) {
        board.fire((gun, 0), unit(target), 6).settle(1);
    }
}

fn find_the_lab(board: &mut Board) -> u64 {
    let lab = board.find(DEFENDER, LAB);
    board.declare(ATTACKER, "sight", lab);
    lab
}

/// On turn 2. It stands in forest, where each point of attack takes one off it.
fn batter_the_lab(board: &mut Board, tanks: usize, squads: usize) {
    let lab = board.skip_to(2, ATTACKER, 1).choose("It enters now").next().find(DEFENDER, LAB);
    let firers =
        [&board.units(ATTACKER, "Heavy Tank")[..tanks], &board.units(ATTACKER, "Infantry")[..squads]]
            .concat();
    let guns: Value = firers.iter().map(|id| json!({ "unit": id, "weapon": 0, "count": 1 })).collect();
    board
        .act(
            json!({ "type": "attack", "attack": { "guns": guns, "target": unit(lab), "terrain": "forest" } }),
        )
        .settle(1);
}

fn inside(board: &Board) -> Vec<u64> {
    let units = board.view()["units"].clone();
    let is_inside = |it: &&Value| it["fate"].is_null() && it["marks"] == json!(["inside"]);
    units.as_array().unwrap().iter().filter(is_inside).map(|it| it["id"].as_u64().unwrap()).collect()
}

fn storm(board: &mut Board, name: &str, dice: [[u32; 2]; 3]) {
    board.declare(ATTACKER, "enter", board.find(ATTACKER, name));
    for faces in dice {
        board.roll_for("at the door", &faces);
    }
}

fn finish(board: &mut Board) -> String {
    board.act(json!({ "type": "finish" })).result()
}

fn explode(board: &mut Board, units: Value) -> &mut Board {
    board.act(json!({ "type": "blast", "blast": { "units": units } }))
}

fn example() -> Board {
    let mut board = begin(&[]);
    let lab = find_the_lab(&mut board);
    let (gevs, dummies) = (board.units(ATTACKER, "GEV"), board.units(DEFENDER, "Dummy"));
    let guards = [board.units(DEFENDER, "Heavy Tank"), board.units(DEFENDER, "Missile Tank")].concat();
    shoot(board.next(), &gevs, &dummies[..4]);
    shoot(board.end_turn().next(), &guards, &gevs);
    batter_the_lab(&mut board, 8, 1);
    assert_eq!(board.counter(lab)["record"]["strength"], 47);

    let (tanks, squads) = (board.units(ATTACKER, "Heavy Tank"), board.units(ATTACKER, "Infantry"));
    storm(board.skip_to(3, ATTACKER, 1), "Infantry", [[5, 1], [2, 6], [5, 5]]);
    board.declare(ATTACKER, "interlocks", None).answer(6).roll(&[5, 2, 6, 1, 3, 5]);
    assert_eq!(board.gauge("interlocks", None), "3");
    let admin = board.units(DEFENDER, "Admin");
    let targets = [&[admin[0]; 3], &[admin[1]; 3], &board.units(DEFENDER, "Infantry")[..4]].concat();
    shoot(board.next(), &tanks, &targets);
    board.end_turn().settle(1).next().roll_for("defences", &[5, 1, 2, 4]);
    assert_eq!(inside(&board).len(), 2);
    shoot(&mut board, &guards, &[&tanks[..9], &squads[1..3]].concat());

    board.end_turn().refuses(declaration(ATTACKER, "fuse", None), "does not allow");
    board.declare(ATTACKER, "interlocks", None).answer(2).roll(&[6, 2]).declare(ATTACKER, "fuse", None);
    board.next().act(json!({ "type": "launch" }));
    board.act(json!({ "type": "intercept", "gun": { "unit": guards[0], "weapon": 0, "count": 1 } }));
    let tanks = board.roll(&[6, 6]).roll(&[1]).units(ATTACKER, "Heavy Tank");
    shoot(&mut board, &tanks, &guards[..11]);

    let late = board.skip_to(5, ATTACKER, 1).next().units(DEFENDER, "Heavy Tank");
    shoot(&mut board, &tanks, &[guards[11], late[0], late[1]]);
    assert!(board.counter(lab)["fate"].is_null());
    finish(explode(board.end_turn(), json!([])).settle(1));
    board
}

#[test]
fn the_example_is_a_marginal_attacker_victory() {
    let board = example();
    assert_eq!((board.score(ATTACKER), board.score(DEFENDER)), (168, 125));
    assert_eq!(board.result(), "Marginal attacker victory");
}

#[test]
fn the_attacker_cannot_tell_the_buildings_or_the_guns_apart_but_sees_the_rest() {
    let board = begin(&[]);
    let seen = board.seen_by(Seat::Side(SideId(0)));
    let count = |name: &str| {
        let is_it = |it: &&Value| it["side"] == DEFENDER && it["name"].as_str().unwrap().starts_with(name);
        seen["units"].as_array().unwrap().iter().filter(is_it).count()
    };
    assert_eq!(["Building", "Hidden unit", "Heavy Tank", "Infantry"].map(count), [4, 15, 6, 6]);
    assert_eq!(board.score(DEFENDER), 0);
    assert!(!board.log(Seat::Side(SideId(1))).contains("12 × Heavy Tank"));
    assert!(board.log(Seat::Side(SideId(0))).contains("12 × Heavy Tank"));
}

#[test]
fn each_purchase_keeps_to_its_budget_and_its_kinds() {
    let mut board = open(ID, &[]);
    for (wrong, too_many, budget) in
        [("gev", "missile_tank", 6), ("howitzer", "dummy_tank", 18), ("mark_1", "gev", 6)]
    {
        board.refuses(board.purchase(json!({ wrong: 1 })), "cannot be bought");
        board.refuses(board.purchase(json!({ too_many: budget + 1 })), &format!("the budget is {budget}."));
        board.buy(Value::Null);
    }
    let wave = |group, force| json!({ "type": "muster", "side": ATTACKER, "group": group, "force": force });
    for (group, budget) in [("scouts", 6), ("assault", 16), ("cleanup", 8)] {
        board.refuses(wave(group, json!({ "gev": budget + 1 })), &format!("the budget is {budget}."));
    }
    board.refuses(wave("scouts", json!({ "gev_pc": 1 })), "cannot be bought");
    board.refuses(wave("cleanup", json!({ "missile_crawler": 5 })), "The most is 4");
}

#[test]
fn the_attack_wave_comes_by_turn_5_and_the_cleanup_three_turns_after_the_lab_is_found() {
    let mut board = open(ID, &[]);
    board.settle(1).muster(ATTACKER, Some("cleanup"), json!({ "missile_crawler": 3, "light_tank": 10 }));
    board.muster_the_rest().next();
    for turn in 2..5 {
        board.skip_to(turn, ATTACKER, 4).choose("It waits");
    }
    find_the_lab(&mut board);
    assert_eq!(board.skip_to(5, ATTACKER, 4).units(ATTACKER, "Heavy Tank").len(), 5);
    assert!(board.skip_to(6, ATTACKER, 4).units(ATTACKER, "Missile Crawler").is_empty());
    assert_eq!(board.skip_to(7, ATTACKER, 4).units(ATTACKER, "Missile Crawler").len(), 3);
    assert!(board.told("has 1 cruise missile off the map"));
}

#[test]
fn one_die_names_a_reinforcement_and_another_its_hex() {
    let mut board = begin(&[]);
    assert_eq!(board.skip_to(1, DEFENDER, 1).due(), "");
    board.skip_to(2, DEFENDER, 1);
    let arrivals = [
        "gains Heavy Tank at G2 0712",
        "2 Light Tanks at G2 1612",
        "gains Missile Tank at G2 0115",
        "gains GEV at G2 2315",
        "3 squads of Infantry at S2 0104",
        "2 GEVs at S2 2304",
    ];
    for (face, arrival) in (1..).zip(arrivals) {
        let mut board = board.clone();
        board.roll_for("Reinforcements", &[face]).roll_for("Where", &[face]).settle(1);
        assert!(board.told(arrival), "{}", board.log(Seat::Umpire));
    }
    board.skip_to(6, DEFENDER, 1).roll(&[1]).roll(&[1]).choose("G2 2315");
    board.refuses(board.purchase(json!({ "missile_tank": 1 })), "cannot be bought");
    assert!(board.buy(json!({ "gev": 12 })).told("12 GEVs at G2 2315"));
}

#[test]
fn squads_get_in_only_at_60_sp_or_less_and_on_a_5_or_6_and_are_then_safe() {
    let after = |tanks, squads| {
        let mut board = begin(&[]);
        find_the_lab(&mut board);
        batter_the_lab(&mut board, tanks, squads);
        board.skip_to(3, ATTACKER, 1);
        board
    };
    let mut board = after(4, 3);
    board.refuses(declaration(ATTACKER, "enter", board.find(ATTACKER, "Infantry")), "does not allow");
    let mut board = after(5, 0);
    storm(&mut board, "Infantry", [[4, 4], [1, 5], [4, 1]]);
    let squads = inside(&board);
    assert_eq!(squads.len(), 1);
    board.end_turn().settle(1).next().roll_for("defences", &[4; 6]);
    let guns = json!([{ "unit": board.find(DEFENDER, "Heavy Tank"), "weapon": 0, "count": 1 }]);
    board.refuses(
        json!({ "type": "attack", "attack": { "guns": guns, "target": unit(squads[0]) } }),
        "off the map",
    );
}

/// In the attacker's turn 3, with one of three squads left inside.
fn fuse_running() -> Board {
    let mut board = begin(&[]);
    find_the_lab(&mut board);
    batter_the_lab(&mut board, 12, 0);
    storm(board.skip_to(3, ATTACKER, 1), "Infantry", [[6, 6]; 3]);
    board.declare(ATTACKER, "interlocks", None).answer(4).roll(&[5; 4]).declare(ATTACKER, "fuse", None);
    let squads = inside(&board);
    board.declare(ATTACKER, "walk_out", squads[0]).declare(ATTACKER, "walk_out", squads[1]);
    board
}

#[test]
fn one_squad_must_stay_and_its_death_does_not_stop_a_blast_that_is_two_hexes_weaker() {
    let mut board = fuse_running();
    board.refuses(declaration(ATTACKER, "walk_out", inside(&board)[0]), "does not allow");
    let (tank, gevs) = (board.find(DEFENDER, "Heavy Tank"), board.units(ATTACKER, "GEV"));
    board.end_turn().settle(1).refuses(json!({ "type": "escape", "unit": tank }), "does not let it leave");
    board.next().roll_for("defences", &[6; 3]);
    assert!(inside(&board).is_empty());
    explode(board.end_turn().end_turn(), json!([[gevs[0], 1], [gevs[1], 4]])).roll(&[1]);
    assert!(board.told("at 4-1: D"));
    assert_eq!(board.due(), "Reinforcements");
    assert_eq!(finish(board.settle(1).escape(tank)), "Marginal attacker victory");
}

#[test]
fn a_strongpoint_shot_down_to_nothing_scores_20_and_only_a_crater_scores_50_and_wins() {
    let mut board = begin(&[]);
    let lab = find_the_lab(&mut board);
    let tanks = board.skip_to(2, ATTACKER, 1).choose("It enters now").next().units(ATTACKER, "Heavy Tank");
    shoot(&mut board, &tanks, &[lab; 10]);
    assert_eq!(
        (board.score(ATTACKER), finish(&mut board.clone())),
        (20, "Pyrrhic defender victory".to_owned())
    );
    board.skip_to(4, ATTACKER, 1).next().act(json!({ "type": "launch" })).next();
    explode(&mut board, json!([[lab, 0]]));
    assert_eq!(
        (board.score(ATTACKER), finish(&mut board.clone())),
        (50, "Marginal attacker victory".to_owned())
    );

    let mut wasteful = board.clone();
    explode(wasteful.act(json!({ "type": "launch" })).next(), json!([]));
    assert_eq!(finish(&mut wasteful), "Pyrrhic attacker victory");
    let targets = [board.units(DEFENDER, "Missile Tank"), board.units(DEFENDER, "Infantry")].concat();
    shoot(&mut board, &tanks, &targets);
    assert_eq!((board.score(ATTACKER), finish(&mut board)), (122, "Decisive attacker victory".to_owned()));
}

#[test]
fn a_defender_who_keeps_the_lab_wins_by_his_lead() {
    let mut board = begin(&[]);
    let guards = [board.units(DEFENDER, "Heavy Tank"), board.units(DEFENDER, "Missile Tank")].concat();
    for (turn, name, result) in [(1, "GEV", "Marginal"), (2, "Heavy Tank", "Decisive")] {
        let targets = board.skip_to(turn, DEFENDER, 1).settle(1).next().units(ATTACKER, name);
        shoot(&mut board, &guards, &targets);
        assert_eq!(finish(&mut board.clone()), format!("{result} defender victory"));
    }
}

fn broken_off() -> Board {
    let mut board = begin(&[]);
    find_the_lab(&mut board);
    board.skip_to(4, ATTACKER, 1).refuses(declaration(ATTACKER, "done", None), "does not allow");
    for id in board.units(ATTACKER, "") {
        board.escape(id);
    }
    assert_eq!(board.result(), "");
    board.declare(ATTACKER, "done", None);
    board
}

#[test]
fn an_attacker_with_only_missiles_left_can_break_off() {
    assert_eq!(broken_off().result(), "Pyrrhic defender victory");
}

/// In the attacker's turn 4, with three squads of infantry inside and the interlocks open.
fn engineers_arrive() -> Board {
    let mut board = begin(&["engineer"]);
    find_the_lab(&mut board);
    batter_the_lab(&mut board, 12, 0);
    storm(board.skip_to(3, ATTACKER, 1), "Infantry", [[6, 6]; 3]);
    board.declare(ATTACKER, "interlocks", None).answer(4).roll(&[5; 4]).skip_to(4, ATTACKER, 1);
    board
}

fn bomb() -> Board {
    let mut board = engineers_arrive();
    board.act(json!({ "type": "dismount", "unit": board.find(ATTACKER, "Engineers") }));
    storm(&mut board, "Engineers", [[6, 1], [1, 1], [1, 1]]);
    assert!(!board.told("sets its bomb"));
    assert!(board.skip_to(5, ATTACKER, 1).told("sets its bomb"));
    for id in inside(board.skip_to(6, ATTACKER, 1)) {
        board.declare(ATTACKER, "walk_out", id);
    }
    assert_eq!(board.units(DEFENDER, LAB).len(), 1);
    explode(board.end_turn(), json!([]));
    board
}

#[test]
fn an_engineer_who_lives_through_the_defences_sets_a_bomb_and_all_can_walk_out() {
    let board = bomb();
    assert_eq!((board.score(ATTACKER), board.score(DEFENDER)), (50, 0));
}

#[test]
fn engineers_come_in_place_of_missiles_and_the_self_destruct_waits_until_they_are_dead() {
    let mut board = engineers_arrive();
    board.refuses(declaration(ATTACKER, "fuse", None), "does not allow");
    board.next().refuses(json!({ "type": "launch" }), "no cruise missile");
    let (guards, carriers) = (board.units(DEFENDER, "Heavy Tank"), board.units(ATTACKER, "GEV-PC"));
    shoot(board.end_turn().settle(1).next().settle(1), &guards, &carriers);
    assert_eq!(board.score(DEFENDER), 4 * 6 + 6 * 4);
    assert_eq!(board.end_turn().declare(ATTACKER, "fuse", None).gauge("fuse", None), "6");
}

#[test]
fn against_a_mark_6_the_defender_rolls_more_and_can_save_sixes_for_an_ogre() {
    let mut board = open(ID, &["ogre"]);
    board.buy(Value::Null).buy(Value::Null);
    board.refuses(board.purchase(json!({ "mark_2": 1, "gev": 7 })), "the budget is 14");
    board.buy(json!({ "mark_2": 1, "gev": 6 })).muster(ATTACKER, Some("scouts"), json!({ "gev": 8 }));
    board.muster(ATTACKER, Some("cleanup"), json!({ "gev": 10 })).next().end_turn().roll(&[6]);
    assert_eq!(board.options(), ["Spend them now", "Save them for an Ogre"]);
    assert_eq!(board.choose("Save").due(), "");
    board.end_turn().choose("It enters now");
    assert_eq!((board.units(ATTACKER, "Mark VI").len(), board.units(ATTACKER, "").len()), (1, 9));
    board.end_turn().roll(&[6]).choose("Buy an Ogre").roll_for("Where", &[3]);
    board.refuses(board.purchase(json!({ "mark_2": 1 })), "the budget is 4").buy(json!({ "mark_1": 1 }));
    assert!(board.told("Mark I at G2 0115"));
    assert_eq!([board.gauge("saved", None), board.due()], ["0", "Reinforcements"]);
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[example(), fuse_running(), broken_off(), bomb()]);
}

#[test]
fn the_garrison_is_set_out_face_up_but_for_its_guns() {
    let mut board = open(ID, &[]);
    board.buy(json!({ "missile_tank": 6 })).buy(json!({ "dummy_gun": 9 }));
    let log = board.buy(json!({ "heavy_tank": 4, "howitzer": 1 })).log(BLUE);
    assert!(
        log.contains("4 Heavy Tanks") && log.contains("16 hidden units") && !log.contains("revealed"),
        "{log}"
    );
    assert_eq!(board.counter(board.find(DEFENDER, "Howitzer"))["hidden"], true);
}

#[test]
fn the_self_destruct_is_the_labs_blast_and_no_missiles() {
    let mut board = fuse_running();
    let stage = board.skip_to(4, ATTACKER, 1).end_turn().stage();
    assert_eq!([&stage["blast"], &stage["rule"]], ["The lab’s Strongpoint explodes", "scenario"]);
    let gev = board.find(ATTACKER, "GEV");
    assert!(explode(&mut board, json!([[gev, 2]])).told("The lab’s Strongpoint explodes."));
    assert_eq!(board.stage()["rule"], "missiles");
}
