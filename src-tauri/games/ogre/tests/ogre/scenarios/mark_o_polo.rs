use adjutant_ogre::spec::Class;

use super::book::*;

const ID: &str = "mark-o-polo";
const OGRE: SideId = SideId(0);
const DEFENDER: SideId = SideId(1);

/// The first deal in which that building is the target.
fn hunting(target: &str, variants: &[&str]) -> Board {
    let mut deals = (0..200).map(|seed| deal(ID, variants, seed));
    deals.find(|it| it.log(OGRE).contains(&format!("Your target: {target}"))).unwrap()
}

/// In the Ogre's first movement phase, against eight Heavy Tanks.
fn begin(mut board: Board) -> Board {
    board.settle(4).muster(DEFENDER, &[("heavy_tank", 8)]).muster_the_rest().next();
    board
}

fn ogre(board: &Board) -> UnitId {
    board.find(OGRE, "Mark")
}

fn conceal(hex: &str) -> Command {
    Command::Conceal { side: DEFENDER, place: 0, squads: 3, hex: Some(hex.to_owned()), on: None }
}

/// From the start of a Defender's turn.
fn destroy_the_ogre(board: &mut Board) {
    let (targets, tanks) = (board.parts(ogre(board), 4), board.units(DEFENDER, "Heavy Tank"));
    for (turn, volley) in (board.turn().0..).zip(targets.chunks(8)) {
        board.skip_to(turn, DEFENDER, 1).settle(1).next();
        for (&tank, target) in tanks.iter().zip(volley) {
            board.fire(tank, target.clone(), 6);
        }
    }
}

/// In the first fire phase, with the target destroyed by the first Ogre's main battery and secondaries.
fn strike(variants: &[&str]) -> Board {
    let mut board = begin(hunting("Admin (10 SP)", variants));
    let (ogre, target) = (ogre(&board), board.find(DEFENDER, "Admin (10 SP)"));
    board.next().fire(ogre, target, 1).settle(1).fire(ogre.weapon(SECONDARY), target, 1).settle(1);
    assert_eq!(board.status(target), Destroyed);
    board
}

#[test]
fn a_target_left_at_18_points_is_a_marginal_defender_victory() {
    let mut board = hunting("Admin (30 SP)", &[]);
    board.roll_for("Treads", &[4]);
    assert_eq!((board.strength(ogre(&board)), board.record(ogre(&board)).speed), (56, 3));
    let mut board = begin(board);
    let (ogre, target) = (ogre(&board), board.find(DEFENDER, "Admin (30 SP)"));
    board.next().fire(ogre.weapon(MISSILE), target, 1);

    assert!(board.skip_to(4, DEFENDER, 1).nothing_is_due());
    board.skip_to(5, DEFENDER, 1).roll_for("Reserves", &[2]);
    assert!(board.nothing_is_due());
    assert_eq!(board.gauge("waiting", None), "8");
    board.skip_to(6, DEFENDER, 1).roll_for("Reserves", &[3]).roll_for("Where it enters", &[4]);
    let last = board.seen_by(OGRE).units.pop().unwrap();
    assert_eq!((last.hex.as_deref(), last.record), (Some("G2-N 0104"), None));
    assert_eq!(board.gauge("waiting", None), "7");

    destroy_the_ogre(&mut board);
    assert_eq!(board.strength(target), 18);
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
    board.next().fire(ogre, post, 3).skip_to(3, OGRE, 1);
    assert_eq!(board.status(post), Fit);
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
    let reactor = board.find(DEFENDER, "Reactor");
    assert!(board.side(OGRE).secrets.unwrap().notes.iter().any(|it| it.contains("Your target: Reactor.")));
    assert_eq!(board.unit_seen_by(OGRE, reactor).record, None);
    assert!(board.unit_seen_by(OGRE, reactor).marks.is_empty());
    assert!(!board.all_sent_to(DEFENDER).contains("Your target"));
}

#[test]
fn buildings_are_seen_at_two_hexes_and_infantry_at_one() {
    let mut board = open(ID, &[]);
    let reactor = board.find(DEFENDER, "Reactor");
    board.settle(4).muster(DEFENDER, &[("infantry", 3)]).muster_the_rest();
    board.act(reactor.move_to("G1-N 0510")).refuses(Command::Next, Unready::PlaceInfantry);
    board.act(conceal("G1-N 0510")).next();
    let ogre = ogre(&board);
    let seen = ["G1-N 0507", "G1-N 0508", "G1-N 0509"].map(|hex| {
        board.act(ogre.move_to(hex));
        (!board.unit(reactor).hidden, board.units(DEFENDER, "Infantry").len())
    });
    assert_eq!(seen, [(false, 0), (true, 0), (true, 1)]);
}

#[test]
fn forces_keep_to_their_budgets_and_have_no_cruise_missile() {
    open(ID, &[])
        .settle(1)
        .refuses(muster(DEFENDER, &[("gev", 8), ("infantry", 19)]), TheBudgetIs(8))
        .refuses(muster(DEFENDER, &[("missile_crawler", 1)]), NotForSale)
        .refuses(muster_group(DEFENDER, "a", &[("missile_crawler", 1)]), NotForSale)
        .refuses(muster_group(DEFENDER, "g", &[("gev", 2)]), TheBudgetIs(1));
}

#[test]
fn every_group_comes_once_and_some_variants_add_more() {
    for (variant, groups) in [("mark_5", 8), ("daredevil", 8), ("daredevil_opposed", 9), ("mission_brief", 9)]
    {
        let mut board = begin(open(ID, &[variant]));
        assert!(board.skip_to(5 + groups, DEFENDER, 6).nothing_is_due());
        assert_eq!(board.log(OGRE).matches("at G2-S 2315").count() as u32, groups, "{variant}");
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
    let log = board.log(OGRE);
    assert!(!log.contains("Decoy") && !log.contains("Truck"));
    for hex in ["G1-N 0104", "G2-N 2304", "G2-N 1611", "G2-N 0104", "G1-N 2304", "G2-S 2315"] {
        assert_eq!(log.matches(&format!("at {hex}")).count(), 2, "{hex}");
    }
}

#[test]
fn the_mission_brief_shows_the_sites_but_not_the_target() {
    let board = begin(hunting("Reactor", &["mission_brief"]));
    let reactor = board.find(DEFENDER, "Reactor");
    assert_eq!(board.unit_seen_by(OGRE, reactor).marks, ["target"]);
    assert!(board.unit_seen_by(DEFENDER, reactor).marks.is_empty());
}

#[test]
fn the_hand_that_is_dealt_cannot_be_rearranged() {
    let mut board = open(ID, &["hand_dealt"]);
    let reactor = board.find(DEFENDER, "Reactor");
    board.settle(1).refuses(reactor.move_to("G1-N 0510"), Cannot::Dealt);
}

#[test]
fn a_near_miss_takes_each_weapon_on_a_6() {
    let mut board = open(ID, &["near_miss"]);
    board.roll_for("Treads", &[1]).roll(&[5, 6]).roll(&[5; 6]).roll(&[6, 6, 1, 2, 3, 4]).roll(&[6; 12]);
    assert_eq!((board.arms(ogre(&board)), board.strength(ogre(&board))), (vec![1, 6, 4, 0], 59));
}

#[test]
fn variants_change_when_reserves_come_and_on_what_roll() {
    let dials =
        [("near_miss", 5, 4), ("likelier", 5, 2), ("less_likely", 5, 4), ("sooner", 4, 3), ("later", 6, 3)];
    for (variant, turn, need) in dials {
        let mut board = begin(open(ID, &[variant]));
        assert!(board.skip_to(turn - 1, DEFENDER, 1).nothing_is_due(), "{variant}");
        board.skip_to(turn, DEFENDER, 1);
        assert!(board.clone().roll_for("Reserves", &[need - 1]).nothing_is_due(), "{variant}");
        assert_eq!(board.roll_for("Reserves", &[need]).due(), "Where it enters", "{variant}");
    }
}

#[test]
fn fubar_lasers_cannot_attack() {
    for (variants, can_fire) in [(&[][..], true), (&["weaker"], true), (&["fubar_lasers"], false)] {
        let mut board = begin(open(ID, variants));
        let (ogre, lasers) = (ogre(&board), board.units(DEFENDER, "Laser"));
        board.end_turn().next();
        let fired =
            lasers.iter().map(|laser| board.attempt(DEFENDER, laser.fire_at(ogre).rolling(1)).is_ok());
        assert_eq!(fired.collect::<Vec<_>>(), [can_fire; 3], "{variants:?}");
    }
}

#[test]
fn the_rocky_road_has_six_mines() {
    let (mut board, mine) = (open(ID, &["rocky_road"]), lay_mine(DEFENDER, "G2-S 1015", false));
    for _ in 0..6 {
        board.act(mine.clone());
    }
    board.refuses(mine, Lack::MineToLay);
    let mut board = begin(board);
    let step = ogre(&board).move_to("G2-S 1015");
    assert!(!board.log(OGRE).contains("1015"));
    board.act(step.clone()).act(step).roll_for("A mine", &[6]).roll(&[5]);
    assert_eq!(board.strength(ogre(&board)), 51);
}

#[test]
fn a_daredevil_is_a_mark_4() {
    for variant in ["daredevil", "daredevil_opposed"] {
        let board = begin(open(ID, &[variant]));
        assert_eq!((board.units(OGRE, "Mark IV").len(), board.strength(ogre(&board))), (1, 52));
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
    assert_eq!(board.numbered(OGRE).map(|it| board.strength(it)), [29, 28, 24]);
    let results = [0, 1, 2, 3].map(|home| mice(home).result());
    assert_eq!(
        results,
        ["A draw", "Marginal Ogre victory", "Marginal Ogre victory", "Complete Ogre victory"]
    );
}

#[test]
fn a_mouse_that_leaves_while_the_target_stands_counts_as_destroyed() {
    let mut board = begin(hunting("Admin (10 SP)", &["three_blind_mice"]));
    let (mice, target) = (board.units(OGRE, "Mark II"), board.find(DEFENDER, "Admin (10 SP)"));
    board.escape(mice[0]).next().fire(mice[1], target, 1).fire(mice[2], target, 1);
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
        let records = open(ID, &[variant]).view().units.into_iter().filter_map(|it| it.record);
        let mut found: Vec<_> =
            records.filter(|it| it.class == Class::Building).map(|it| it.strength).collect();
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
    let mut board = open(ID, &[]);
    board.settle(4).muster(DEFENDER, &[("infantry", 3)]).muster_the_rest().act(conceal("G1-N 1007")).next();
    board.act(ogre(&board).move_to("G1-N 1009")).skip_to(1, DEFENDER, 1);
    assert!(board.units(DEFENDER, "Infantry").is_empty());
    assert_eq!(board.act(conceal("G1-N 1008")).units(DEFENDER, "Infantry").len(), 1);
}

#[test]
fn the_defender_has_28_tokens_for_his_force_and_his_reserves_together() {
    let mut board = open(ID, &[]);
    let light = |group, count| muster_group(DEFENDER, group, &[("light_tank", count)]);
    board.settle(4).muster(DEFENDER, &[("light_tank", 16)]).act(light("a", 6)).act(light("b", 6));
    board.refuses(light("c", 1), BadForce::OverTokens { vehicles: 29, tokens: 28 });
    board.muster_group(DEFENDER, "c", &[("infantry", 9)]).act(light("a", 5)).act(light("d", 1));

    let market = |side| {
        let question =
            Question::Market { side: DEFENDER, group: Some("g".into()), force: Some(force(&[("gev", 1)])) };
        let Ok(Answer::Market(market)) = board.game.ask(Seat::Side(side), question) else {
            panic!("there is no market")
        };
        market
    };
    let (own, enemys) = (market(DEFENDER), market(OGRE));
    assert_eq!((own.tokens.unwrap().spent.as_str(), own.secret), ("29", true));
    assert_eq!((enemys.tokens, enemys.refusal), (None, None));
}
