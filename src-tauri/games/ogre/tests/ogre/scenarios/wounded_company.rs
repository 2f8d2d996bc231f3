use super::book::*;

const ID: &str = "wounded-company";
const COMBINE: SideId = SideId(0);
const PANEUROPE: SideId = SideId(1);
const WRECK: UnitId = UnitId(0);
const VULCAN: UnitId = UnitId(1);
const DRONE: &str = "Vulcan Heavy Drone";

/// Its place on the record sheet, and how many are left.
fn arm(board: &Board, ogre: UnitId, name: &str) -> (u8, u8) {
    let (place, arm) = (0..).zip(board.record(ogre).arms).find(|(_, arm)| arm.name == name).unwrap();
    (place, arm.left)
}

fn on_vulcan(board: &Board, name: &str) -> Target {
    VULCAN.weapon(arm(board, VULCAN, name).0).target()
}

/// A Paneuropean Heavy Tank rolls a 6 at each.
fn shoot(board: &mut Board, targets: impl IntoIterator<Item = Target>) {
    let mut tanks = board.next().units(PANEUROPE, "Heavy Tank").into_iter();
    for target in targets {
        board.fire(tanks.next().unwrap(), target, 6);
    }
}

fn reach_the_wreck(board: &mut Board) {
    for id in board.units(COMBINE, "Vulcan") {
        board.declare(COMBINE, "reach", id);
    }
}

fn begin(drones: u16) -> Board {
    let mut board = open(ID, &[]);
    board.roll_for("secondaries", &[2]).roll_for("antipersonnel", &[5]).next();
    board.buy(&[("heavy_drone", drones), ("heavy_tank", 4 - drones)]);
    board
}

/// On turn 13, with the brain out and its carrier to be named.
fn brain_out() -> Board {
    let mut board = begin(2);
    board.end_turn().buy(&[("heavy_tank", 6), ("infantry", 6)]);
    board.skip_to(5, COMBINE, 1).buy(&[("heavy_tank", 6), ("infantry", 6)]);
    reach_the_wreck(&mut board);
    board.end_turn().buy(&[("heavy_tank", 12)]);
    for (turn, work) in [(7, "4"), (9, "8"), (11, "12"), (13, "16")] {
        if !board.skip_to(turn, COMBINE, 1).nothing_is_due() && board.due().starts_with("Fort Lion B") {
            board.buy_suggested();
        }
        assert_eq!(board.gauge("work", None), work);
    }
    assert_eq!(board.options(), ["The left arm", "The right arm", "A Drone"]);
    board
}

/// Its end, with the Vulcan captured.
fn example(loses_an_arm: bool) -> Board {
    let mut board = brain_out();
    board.choose("The left arm").end_turn();
    let armour = [board.units(COMBINE, "Heavy Tank"), board.units(COMBINE, "GEV-PC")[..1].to_vec()].concat();
    let on_foot = board.units(COMBINE, "Infantry")[..2].to_vec();
    let arm = loses_an_arm.then(|| on_vulcan(&board, "Right arm"));
    shoot(&mut board, [armour, on_foot].concat().into_iter().map(Aim::target).chain(arm));
    board.skip_to(16, PANEUROPE, 1);
    shoot(&mut board, vec![VULCAN.target(); 12]);
    board
}

#[test]
fn the_example_is_a_paneuropean_victory_and_a_total_one_with_both_arms_whole() {
    let outcome = |board: Board| (board.score(PANEUROPE), board.result());
    assert_eq!(outcome(example(true)), (69, "Paneuropean victory".to_owned()));
    assert_eq!(outcome(example(false)), (84, "Paneuropean total victory".to_owned()));
}

#[test]
fn the_wreck_has_only_the_guns_that_were_rolled() {
    let board = begin(2);
    let left = ["Main battery", "Missile", "Secondary", "Antipersonnel"].map(|it| arm(&board, WRECK, it).1);
    assert_eq!((left, board.strength(WRECK)), ([0, 0, 2, 5], 0));
}

#[test]
fn an_escape_wins_only_with_the_brain_and_is_total_under_40_points_lost() {
    let out = brain_out();
    let escape = |targets: Vec<Target>| {
        let mut board = out.clone();
        shoot(board.choose("The left arm").end_turn(), targets);
        board.end_turn().escape(VULCAN).result()
    };
    let losses =
        |tanks: usize| out.units(COMBINE, "Heavy Tank").into_iter().take(tanks).map(Aim::target).collect();
    assert_eq!(escape(losses(6)), "Combine total victory");
    assert_eq!(escape(losses(7)), "Combine victory");
    assert_eq!(escape(vec![on_vulcan(&out, "Left arm")]), "A draw");

    let (mut board, drone) = (out.clone(), out.find(COMBINE, DRONE));
    board.choose("A Drone").choose_unit(drone);
    assert_eq!(board.clone().escape(VULCAN).result(), "A draw");
    assert_eq!(board.escape(drone).escape(VULCAN).result(), "Combine total victory");
}

#[test]
fn the_vulcan_alone_needs_eight_turns_and_with_four_drones_three() {
    for (drones, turn) in [(0, 17), (4, 7)] {
        let mut board = begin(drones);
        reach_the_wreck(&mut board);
        assert_eq!(board.skip_to(turn, COMBINE, 1).due(), "The brain’s carrier");
    }
}

fn workers_leave() -> Board {
    let mut board = begin(3);
    reach_the_wreck(&mut board);
    let drones = board.units(COMBINE, DRONE);
    board.skip_to(3, COMBINE, 1).declare(COMBINE, "go", drones[0]);
    board.act(drones[1].move_to("0505")).end_turn().next();
    let gev = board.find(PANEUROPE, "GEV ");
    board.fire(gev, drones[2], 5).end_turn().settle(1);
    board
}

#[test]
fn work_is_kept_but_drones_that_leave_or_are_disabled_add_none() {
    assert_eq!(workers_leave().gauge("work", None), "7");
}

fn vulcan_destroyed() -> Board {
    let mut board = begin(2);
    board.end_turn().buy(&[("heavy_tank", 6)]);
    let guns = [vec![on_vulcan(&board, "Secondary"); 2], vec![on_vulcan(&board, "Antipersonnel"); 6]];
    for targets in [guns.concat(), vec![VULCAN.target(); 12]].concat().chunks(5) {
        let turn = board.turn().0;
        shoot(&mut board, targets.to_vec());
        if !board.is_over() {
            board.skip_to(turn + 2, PANEUROPE, 1).settle(1);
        }
    }
    board
}

#[test]
fn a_destroyed_vulcan_stops_its_platoon_and_is_a_draw() {
    let board = vulcan_destroyed();
    assert_eq!(board.result(), "A draw");
    assert_eq!(board.unit(board.find(COMBINE, "Heavy Tank")).marks, ["orphaned"]);
}

fn split_arrival() -> Board {
    let mut board = begin(4);
    board.skip_to(5, COMBINE, 1).buy(&[("heavy_tank", 2)]);
    let tank = board.find(COMBINE, "Heavy Tank");
    board.declare(COMBINE, "enter", tank);
    board
}

#[test]
fn part_of_a_group_can_wait_two_turns() {
    let mut board = split_arrival();
    let tanks = board.units(COMBINE, "Heavy Tank");
    let can_move = |board: &Board| [0, 1].map(|it| board.unit(tanks[it]).can_move);
    assert_eq!(can_move(&board), [true, false]);
    assert_eq!(can_move(board.skip_to(7, COMBINE, 1)), [true, true]);
}

#[test]
fn each_group_comes_on_its_turn_and_keeps_to_its_budget() {
    let mut board = open(ID, &[]);
    board.settle(3).next();
    board.refuses(board.purchase(&[("heavy_drone", 5)]), TheBudgetIs(4));
    board.refuses(board.purchase(&[("gev", 1)]), NotForSale).settle(1);
    let groups = [(2, "Flank", 6), (5, "Lion A", 6), (6, "Main", 12), (9, "Lion B", 6), (10, "Point", 6)];
    for (turn, name, armour) in groups {
        assert!(
            board.skip_to(turn, [PANEUROPE, COMBINE][turn as usize % 2], 1).due().contains(name),
            "{name}"
        );
        board.refuses(board.purchase(&[("gev", armour + 1)]), TheBudgetIs(armour));
        board.refuses(board.purchase(&[("missile_crawler", 1)]), NotForSale).buy(&[]);
    }
    for side in [COMBINE, PANEUROPE] {
        let ridden = board.units(side, "Infantry").into_iter().map(|id| board.unit(id).aboard.unwrap());
        assert_eq!(ridden.collect::<Vec<_>>(), board.units(side, "GEV-PC"));
        assert_eq!(board.units(side, "GEV-PC").len(), 2);
    }
}

#[test]
fn a_fought_over_map_rolls_for_each_bridge_and_town_and_for_craters() {
    let mut board = open(ID, &["battlefield"]);
    board.roll(&[1]).roll(&[1]).answer(2).roll_for("Bridge 1", &[3]).roll_for("Bridge 2", &[4]).answer(3);
    board.roll(&[2]).roll(&[3]).roll_for("Town 3", &[5]).roll_for("Craters", &[4]);
    for line in ["3. It stands", "4. It is down", "2. Whole", "3. Damaged", "5. Rubble", "another: 4."] {
        assert!(board.told(line), "{line}");
    }
}

/// On turn 1, with one launcher, and a missile for each arm and each of two Drones.
fn armed() -> Board {
    let mut board = open(ID, &["heavy_ordinance"]);
    board.roll(&[1]).roll(&[1]).roll_for("launchers", &[1]).next().buy_suggested();
    board.choose("A missile in each arm").choose("A missile").choose("A missile");
    board
}

fn reloads() -> Board {
    let mut board = armed();
    reach_the_wreck(&mut board);
    board.skip_to(3, COMBINE, 1).choose("Reload a launcher: 2").choose("The left arm");
    assert_eq!(board.options(), ["All the rest on the brain", "Put a missile in the hold: 1"]);
    board.choose("Put a missile").choose("The right arm").choose("All the rest");
    assert_eq!([board.gauge("work", None), board.gauge("hold", None)], ["1", "1"]);
    let (missile, gev) = (arm(&board, WRECK, "Missile").0, board.find(PANEUROPE, "GEV "));
    board.next().fire(WRECK.weapon(missile), gev, 6).skip_to(5, COMBINE, 1).buy(&[]);
    board.choose("Reload a launcher from the hold").choose("All the rest");
    board
}

#[test]
fn heavy_ordinance_spends_work_points_on_reloading_the_wreck() {
    let board = reloads();
    assert_eq!([board.gauge("work", None), board.gauge("hold", None)], ["2", "0"]);
    assert_eq!(arm(&board, WRECK, "Missile").1, 1);
}

#[test]
fn a_d_on_a_missiles_carrier_sets_off_an_attack_of_6() {
    let mut board = armed();
    board.end_turn().settle(1).next();
    let (gevs, drone) = (board.units(PANEUROPE, "GEV "), board.find(COMBINE, DRONE));
    board.fire(gevs[0], drone, 5).roll(&[4]);
    assert_eq!(board.status(drone), Destroyed);
    board.fire(gevs[1], on_vulcan(&board, "Left arm"), 3).roll(&[3]);
    assert_eq!(arm(&board, VULCAN, "Left arm").1, 0);
    assert!(board.told("at 2-1: X") && board.told("at 3-1: X"));
}

fn missile_ram() -> Board {
    let mut board = armed();
    board.end_turn().buy(&[("heavy_tank", 1)]).end_turn();
    let (drone, tank) = (board.find(COMBINE, DRONE), board.find(PANEUROPE, "Heavy Tank"));
    board.act(drone.overrun(tank));
    board.refuses(declare(COMBINE, "missile_ram", drone), Timing::NotTimeToDeclare);
    board.fire(tank, drone, 1).declare(COMBINE, "missile_ram", drone).roll(&[4]).roll(&[4]);
    board
}

#[test]
fn a_drone_that_rams_with_its_missile_attacks_both_the_defender_and_itself() {
    let board = missile_ram();
    assert_eq!((board.units(COMBINE, DRONE).len(), board.units(PANEUROPE, "Heavy Tank").len()), (1, 0));
}

#[test]
fn it_plays_out() {
    plays_out(
        ID,
        &[brain_out(), workers_leave(), vulcan_destroyed(), split_arrival(), reloads(), missile_ram()],
    );
}
