use super::book::*;

const ID: &str = "the-hidden-lab";
const ATTACKER: SideId = SideId(0);
const DEFENDER: SideId = SideId(1);
const LAB: &str = "The lab";

/// In the attacker's first turn.
fn begin(variants: &[&str]) -> Board {
    let mut board = open(ID, variants);
    board.buy(&[("missile_tank", 6)]).buy(&[("dummy_gun", 9)]);
    board.buy(&[("heavy_tank", 6), ("infantry", 18)]);
    board.muster_group(ATTACKER, "scouts", &[("gev", 6)]);
    board.muster_group(ATTACKER, "cleanup", &[("heavy_tank", 8)]);
    if !variants.contains(&"ogre") {
        board.muster_group(ATTACKER, "assault", &[("heavy_tank", 12), ("infantry", 12)]);
    }
    board.next();
    board
}

/// Each gun rolls a 6 at one target, and any spillover misses.
fn shoot(board: &mut Board, guns: &[UnitId], targets: &[UnitId]) {
    assert!(guns.len() >= targets.len());
    for (&gun, &target) in guns.iter().zip(targets) {
        board.fire(gun, target, 6).settle(1);
    }
}

fn find_the_lab(board: &mut Board) -> UnitId {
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
    board.act(firers.fire_at(lab).in_terrain(Terrain::Forest)).settle(1);
}

fn inside(board: &Board) -> Vec<UnitId> {
    let units = board.view().units.into_iter();
    units.filter(|it| it.fate.is_none() && it.marks == ["inside"]).map(|it| it.id).collect()
}

fn storm(board: &mut Board, name: &str, dice: [[u32; 2]; 3]) {
    board.declare(ATTACKER, "enter", board.find(ATTACKER, name));
    for faces in dice {
        board.roll_for("at the door", &faces);
    }
}

fn example() -> Board {
    let mut board = begin(&[]);
    let lab = find_the_lab(&mut board);
    let (gevs, dummies) = (board.units(ATTACKER, "GEV"), board.units(DEFENDER, "Dummy"));
    let guards = [board.units(DEFENDER, "Heavy Tank"), board.units(DEFENDER, "Missile Tank")].concat();
    shoot(board.next(), &gevs, &dummies[..4]);
    shoot(board.end_turn().next(), &guards, &gevs);
    batter_the_lab(&mut board, 8, 1);
    assert_eq!(board.strength(lab), 47);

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

    board.end_turn().refuses(declare(ATTACKER, "fuse", None), Timing::NotAllowed);
    board.declare(ATTACKER, "interlocks", None).answer(2).roll(&[6, 2]).declare(ATTACKER, "fuse", None);
    board.next().act(launch_from_off_the_map());
    board.act(guards[0].intercept(0));
    let tanks = board.roll(&[6, 6]).roll(&[1]).units(ATTACKER, "Heavy Tank");
    shoot(&mut board, &tanks, &guards[..11]);

    let late = board.skip_to(5, ATTACKER, 1).next().units(DEFENDER, "Heavy Tank");
    shoot(&mut board, &tanks, &[guards[11], late[0], late[1]]);
    assert!(board.unit(lab).fate.is_none());
    board.end_turn().act(blast(&[])).settle(1).finish();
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
    let seen = board.seen_by(ATTACKER).units;
    let count =
        |name: &str| seen.iter().filter(|it| it.side == DEFENDER && it.name.starts_with(name)).count();
    assert_eq!(["Building", "Hidden unit", "Heavy Tank", "Infantry"].map(count), [4, 15, 6, 6]);
    assert_eq!(board.score(DEFENDER), 0);
    assert!(!board.log(DEFENDER).contains("12 × Heavy Tank"));
    assert!(board.log(ATTACKER).contains("12 × Heavy Tank"));
}

#[test]
fn each_purchase_keeps_to_its_budget_and_its_kinds() {
    let mut board = open(ID, &[]);
    for (wrong, too_many, budget) in
        [("gev", "missile_tank", 6), ("howitzer", "dummy_tank", 18), ("mark_1", "gev", 6)]
    {
        board.refuses(board.purchase(&[(wrong, 1)]), NotForSale);
        board.refuses(board.purchase(&[(too_many, budget + 1)]), TheBudgetIs(budget));
        board.buy_suggested();
    }
    for (group, budget) in [("scouts", 6), ("assault", 16), ("cleanup", 8)] {
        board.refuses(muster_group(ATTACKER, group, &[("gev", budget + 1)]), TheBudgetIs(budget));
    }
    board.refuses(muster_group(ATTACKER, "scouts", &[("gev_pc", 1)]), NotForSale);
    board.refuses(muster_group(ATTACKER, "cleanup", &[("missile_crawler", 5)]), TheMostIs(4));
}

#[test]
fn the_attack_wave_comes_by_turn_5_and_the_cleanup_three_turns_after_the_lab_is_found() {
    let mut board = open(ID, &[]);
    board.settle(1).muster_group(ATTACKER, "cleanup", &[("missile_crawler", 3), ("light_tank", 10)]);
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
    assert!(board.skip_to(1, DEFENDER, 1).nothing_is_due());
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
    board.refuses(board.purchase(&[("missile_tank", 1)]), NotForSale);
    assert!(board.buy(&[("gev", 12)]).told("12 GEVs at G2 2315"));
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
    board.refuses(declare(ATTACKER, "enter", board.find(ATTACKER, "Infantry")), Timing::NotAllowed);
    let mut board = after(5, 0);
    storm(&mut board, "Infantry", [[4, 4], [1, 5], [4, 1]]);
    let squads = inside(&board);
    assert_eq!(squads.len(), 1);
    board.end_turn().settle(1).next().roll_for("defences", &[4; 6]);
    board.refuses(board.find(DEFENDER, "Heavy Tank").fire_at(squads[0]), BadTarget::OffMap);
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
    board.refuses(declare(ATTACKER, "walk_out", inside(&board)[0]), Timing::NotAllowed);
    let (tank, gevs) = (board.find(DEFENDER, "Heavy Tank"), board.units(ATTACKER, "GEV"));
    board.end_turn().settle(1).refuses(tank.escape(), Cannot::ExitClosed);
    board.next().roll_for("defences", &[6; 3]);
    assert!(inside(&board).is_empty());
    board.end_turn().end_turn().act(blast(&[(gevs[0], 1), (gevs[1], 4)])).roll(&[1]);
    assert!(board.told("at 4-1: D"));
    assert_eq!(board.due(), "Reinforcements");
    assert_eq!(board.settle(1).escape(tank).finish().result(), "Marginal attacker victory");
}

#[test]
fn a_strongpoint_shot_down_to_nothing_scores_20_and_only_a_crater_scores_50_and_wins() {
    let mut board = begin(&[]);
    let lab = find_the_lab(&mut board);
    let tanks = board.skip_to(2, ATTACKER, 1).choose("It enters now").next().units(ATTACKER, "Heavy Tank");
    shoot(&mut board, &tanks, &[lab; 10]);
    assert_eq!(
        (board.score(ATTACKER), board.clone().finish().result()),
        (20, "Pyrrhic defender victory".to_owned())
    );
    board.skip_to(4, ATTACKER, 1).next().act(launch_from_off_the_map()).next();
    board.act(blast(&[(lab, 0)]));
    assert_eq!(
        (board.score(ATTACKER), board.clone().finish().result()),
        (50, "Marginal attacker victory".to_owned())
    );

    let mut wasteful = board.clone();
    wasteful.act(launch_from_off_the_map()).next().act(blast(&[]));
    assert_eq!(wasteful.finish().result(), "Pyrrhic attacker victory");
    let targets = [board.units(DEFENDER, "Missile Tank"), board.units(DEFENDER, "Infantry")].concat();
    shoot(&mut board, &tanks, &targets);
    assert_eq!(
        (board.score(ATTACKER), board.finish().result()),
        (122, "Decisive attacker victory".to_owned())
    );
}

#[test]
fn a_defender_who_keeps_the_lab_wins_by_his_lead() {
    let mut board = begin(&[]);
    let guards = [board.units(DEFENDER, "Heavy Tank"), board.units(DEFENDER, "Missile Tank")].concat();
    for (turn, name, result) in [(1, "GEV", "Marginal"), (2, "Heavy Tank", "Decisive")] {
        let targets = board.skip_to(turn, DEFENDER, 1).settle(1).next().units(ATTACKER, name);
        shoot(&mut board, &guards, &targets);
        assert_eq!(board.clone().finish().result(), format!("{result} defender victory"));
    }
}

fn broken_off() -> Board {
    let mut board = begin(&[]);
    find_the_lab(&mut board);
    board.skip_to(4, ATTACKER, 1).refuses(declare(ATTACKER, "done", None), Timing::NotAllowed);
    for id in board.army(ATTACKER) {
        board.escape(id);
    }
    assert!(!board.is_over());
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
    board.act(board.find(ATTACKER, "Engineers").dismount());
    storm(&mut board, "Engineers", [[6, 1], [1, 1], [1, 1]]);
    assert!(!board.told("sets its bomb"));
    assert!(board.skip_to(5, ATTACKER, 1).told("sets its bomb"));
    for id in inside(board.skip_to(6, ATTACKER, 1)) {
        board.declare(ATTACKER, "walk_out", id);
    }
    assert_eq!(board.units(DEFENDER, LAB).len(), 1);
    board.end_turn().act(blast(&[]));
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
    board.refuses(declare(ATTACKER, "fuse", None), Timing::NotAllowed);
    board.next().refuses(launch_from_off_the_map(), Lack::CruiseMissile);
    let (guards, carriers) = (board.units(DEFENDER, "Heavy Tank"), board.units(ATTACKER, "GEV-PC"));
    shoot(board.end_turn().settle(1).next().settle(1), &guards, &carriers);
    assert_eq!(board.score(DEFENDER), 4 * 6 + 6 * 4);
    assert_eq!(board.end_turn().declare(ATTACKER, "fuse", None).gauge("fuse", None), "6");
}

#[test]
fn against_a_mark_6_the_defender_rolls_more_and_can_save_sixes_for_an_ogre() {
    let mut board = open(ID, &["ogre"]);
    board.buy_suggested().buy_suggested();
    board.refuses(board.purchase(&[("mark_2", 1), ("gev", 7)]), TheBudgetIs(14));
    board.buy(&[("mark_2", 1), ("gev", 6)]).muster_group(ATTACKER, "scouts", &[("gev", 8)]);
    board.muster_group(ATTACKER, "cleanup", &[("gev", 10)]).next().end_turn().roll(&[6]);
    assert_eq!(board.options(), ["Spend them now", "Save them for an Ogre"]);
    assert!(board.choose("Save").nothing_is_due());
    board.end_turn().choose("It enters now");
    assert_eq!((board.units(ATTACKER, "Mark VI").len(), board.army(ATTACKER).len()), (1, 9));
    board.end_turn().roll(&[6]).choose("Buy an Ogre").roll_for("Where", &[3]);
    board.refuses(board.purchase(&[("mark_2", 1)]), TheBudgetIs(4)).buy(&[("mark_1", 1)]);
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
    board.buy(&[("missile_tank", 6)]).buy(&[("dummy_gun", 9)]);
    let log = board.buy(&[("heavy_tank", 4), ("howitzer", 1)]).log(ATTACKER);
    assert!(
        log.contains("4 Heavy Tanks") && log.contains("16 hidden units") && !log.contains("revealed"),
        "{log}"
    );
    assert!(board.unit(board.find(DEFENDER, "Howitzer")).hidden);
}

#[test]
fn the_self_destruct_is_the_labs_blast_and_no_missiles() {
    let mut board = fuse_running();
    let stage = board.skip_to(4, ATTACKER, 1).end_turn().stage();
    assert_eq!([&stage.blast.unwrap(), stage.rule], ["The lab’s Strongpoint explodes", "scenario"]);
    let gev = board.find(ATTACKER, "GEV");
    assert!(board.act(blast(&[(gev, 2)])).told("The lab’s Strongpoint explodes."));
    assert_eq!(board.stage().rule, "missiles");
}
