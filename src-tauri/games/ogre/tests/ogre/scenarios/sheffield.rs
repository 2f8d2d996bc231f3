use super::book::*;

const ID: &str = "battle-for-sheffield";
const EUROPE: SideId = SideId(0);
const COMBINE: SideId = SideId(1);

/// Ready for the first turn: so many Heavy Tanks, 4 Light Tanks and 9 squads, against 7 Howitzers and 3 squads.
fn mustered(variants: &[&str], heavies: u16) -> Board {
    let mut board = open(ID, variants);
    board.muster(EUROPE, &[("heavy_tank", heavies), ("light_tank", 4), ("infantry", 9)]);
    board.muster(COMBINE, &[("howitzer", 7), ("infantry", 3)]);
    board
}

fn begin(variants: &[&str]) -> Board {
    mustered(variants, 5).next().clone()
}

/// How many of that mark the Combine has.
fn ogres(board: &Board, mark: &str) -> usize {
    let units = board.view().units.into_iter().filter(|it| it.side == COMBINE);
    units.filter_map(|it| it.record).filter(|it| it.code == mark).count()
}

/// Each of the side's guns of that name hits one target a turn, from this turn on.
fn shell(board: &mut Board, side: SideId, name: &str, targets: &[Target]) {
    let guns = board.units(side, name);
    for (turn, volley) in (board.turn().0..).zip(targets.chunks(guns.len())) {
        board.skip_to(turn, side, 1).next();
        for (&gun, target) in guns.iter().zip(volley) {
            board.fire(gun, target.clone(), 6).settle(1);
        }
    }
}

fn captured(heavies: u16) -> Board {
    let mut board = mustered(&[], heavies);
    let (doomed, squads) = (board.units(EUROPE, "Mark I")[3..].to_vec(), board.find(EUROPE, "Infantry"));
    let targets: Vec<_> = doomed.into_iter().flat_map(|ogre| board.parts(ogre, 6)).collect();
    shell(board.next(), COMBINE, "Howitzer", &targets);
    assert!(board.skip_to(12, EUROPE, 1).declare(EUROPE, "enter", squads).next().nothing_is_due());
    for (turn, face) in [(13, 5), (14, 4), (15, 4)] {
        assert!(!board.is_over());
        board.skip_to(turn, EUROPE, 1).next().roll_for("The hack", &[face]);
    }
    board
}

#[test]
fn a_capture_with_19_armour_units_left_is_marginal_and_with_20_complete() {
    let ends = [5, 6].map(captured).map(|board| [board.gauge("survivors", None), board.result()]);
    assert_eq!(ends, [["19", "Marginal Paneuropean victory"], ["20", "Complete Paneuropean victory"]]);
}

#[test]
fn each_attempt_needs_one_less_and_the_sixth_needs_no_roll() {
    let mut board = begin(&[]);
    board.declare(EUROPE, "enter", board.find(EUROPE, "Infantry"));
    for (turn, need) in (2..).zip([6, 5, 4, 3, 2]) {
        board.skip_to(turn, EUROPE, 1).next();
        assert!(board.clone().roll(&[need]).is_over());
        assert!(!board.roll_for("The hack", &[need - 1]).is_over());
    }
    assert_eq!(board.skip_to(7, EUROPE, 1).next().result(), "Complete Paneuropean victory");
}

#[derive(Debug, Clone, Copy)]
enum Loss {
    Shelled,
    Moved,
    Declared,
}

/// Three attempts fail, the squads in the factory are lost or leave, and others enter.
fn second_foothold(way: Loss) -> Board {
    let mut board = begin(&[]);
    let squads = board.units(EUROPE, "Infantry");
    board.declare(EUROPE, "enter", squads[0]).skip_to(4, COMBINE, 1);
    assert_eq!(board.gauge("tries", None), "3");
    match way {
        Loss::Shelled => shell(&mut board, COMBINE, "Howitzer", &[squads[0].target()]),
        Loss::Moved => drop(board.end_turn().act(squads[0].moves())),
        Loss::Declared => drop(board.end_turn().declare(EUROPE, "walk_out", squads[0])),
    }
    board.skip_to(5, EUROPE, 1).declare(EUROPE, "enter", squads[1]).skip_to(6, EUROPE, 6).next();
    board
}

#[test]
fn the_hack_starts_again_once_no_squad_is_inside() {
    for way in [Loss::Shelled, Loss::Moved, Loss::Declared] {
        assert_eq!(second_foothold(way).due(), "The hack, attempt 1", "{way:?}");
    }
}

fn garrisoned() -> Board {
    let mut board = mustered(&[], 5);
    board.declare(COMBINE, "garrison", board.find(COMBINE, "Infantry")).declare(COMBINE, "bridge", None);
    board.refuses(declare(COMBINE, "bridge", None), Timing::NotAllowed).next();
    board
}

#[test]
fn the_combine_can_build_one_bridge_and_a_garrison_keeps_the_enemy_out() {
    let mut board = garrisoned();
    let points = ["Factory", "Bridge", "New bridge"].map(|name| board.strength(board.find(COMBINE, name)));
    assert_eq!(points, [60, 30, 20]);
    let (enter, garrison) =
        (declare(EUROPE, "enter", board.find(EUROPE, "Infantry")), board.find(COMBINE, "Infantry"));
    shell(board.refuses(enter.clone(), Timing::NotAllowed), EUROPE, "Heavy Tank", &[garrison.target()]);
    board.skip_to(2, EUROPE, 1).act(enter);
}

#[test]
fn the_factory_holds_six_squads_or_three_with_overruns() {
    for (variants, counters) in [(&[][..], 2), (&["overrun"], 1)] {
        let mut board = begin(variants);
        let squads = board.units(EUROPE, "Infantry");
        for &squads in &squads[..counters] {
            board.declare(EUROPE, "enter", squads);
        }
        board.refuses(declare(EUROPE, "enter", squads[counters]), Timing::NotAllowed);
        let gun = board.find(COMBINE, "Howitzer");
        let overrun = squads[2].overrun(gun);
        assert_eq!(board.attempt(EUROPE, overrun).is_ok(), !variants.is_empty());
    }
}

#[test]
fn a_destroyed_factory_is_a_draw() {
    let mut board = begin(&[]);
    let factory = board.find(COMBINE, "Factory").target();
    shell(&mut board, EUROPE, "Heavy Tank", &vec![factory; 15]);
    assert_eq!(board.result(), "A draw");
}

/// The Paneuropeans withdraw their infantry and stop, before the large Ogres come.
fn given_up(destroys_the_ogre: bool) -> Board {
    let mut board = mustered(&[], 17);
    board.next().refuses(declare(EUROPE, "done", None), Timing::NotAllowed);
    for squads in board.units(EUROPE, "Infantry") {
        board.escape(squads);
    }
    if destroys_the_ogre {
        let targets = board.parts(board.find(COMBINE, "Mark II"), 4);
        shell(&mut board, EUROPE, "Heavy Tank", &targets);
    }
    board.declare(EUROPE, "done", None);
    board
}

#[test]
fn with_no_enemy_infantry_left_the_combine_wins_completely_if_an_ogre_survives() {
    let results = [false, true].map(|it| given_up(it).result());
    assert_eq!(results, ["Complete Combine victory", "Marginal Combine victory"]);
}

#[test]
fn a_factory_that_is_held_for_forty_turns_is_a_marginal_combine_victory() {
    assert_eq!(begin(&[]).skip_to(40, COMBINE, 1).end_turn().result(), "Marginal Combine victory");
}

#[test]
fn the_balance_sets_which_ogres_come_out_and_when() {
    let schedules = [
        ("even", [(3, "III"), (5, "V")]),
        ("help_combine", [(2, "III"), (4, "V")]),
        ("hinder_combine", [(3, "III-B"), (5, "III-B")]),
    ];
    for (variant, schedule) in schedules {
        let mut board = begin(&[variant]);
        for (turn, mark) in schedule {
            let before = ogres(board.skip_to(turn, EUROPE, 1), mark);
            assert_eq!(ogres(board.end_turn(), mark), before + 1, "{variant}");
        }
        assert_eq!(board.skip_to(7, EUROPE, 1).units(COMBINE, "Mark").len(), 3);
    }
}

fn first_order() -> Board {
    let mut board = begin(&["spawning"]);
    assert!(board.skip_to(16, COMBINE, 1).nothing_is_due());
    board.skip_to(17, COMBINE, 1);
    board
}

#[test]
fn a_spawning_factory_builds_to_secret_orders() {
    let board = first_order();
    for (model, turns) in [("I", 3), ("II", 5), ("III", 9), ("III-B", 11), ("V", 13)] {
        let mut board = board.clone();
        let before = ogres(board.choose(&format!("A Mark {model},")), model);
        let seen = [EUROPE, COMBINE].map(|side| board.all_sent_to(side));
        assert_eq!(seen.map(|it| it.contains(&format!("in {turns} turns"))), [false, true]);
        assert_eq!(ogres(board.skip_to(17 + turns, EUROPE, 1).settle(1), model), before);
        assert_eq!(ogres(board.end_turn(), model), before + 1);
        assert_eq!(board.due(), format!("The order on turn {}", 17 + turns));
    }
}

#[test]
fn relief_comes_every_six_turns_even_to_an_empty_field() {
    let mut board = begin(&["spawning"]);
    for turn in [14, 20, 26, 32, 38] {
        for unit in board.army(EUROPE) {
            board.escape(unit);
        }
        assert_eq!(board.skip_to(turn - 1, COMBINE, 1).army(EUROPE), []);
        let too_many = board.skip_to(turn, EUROPE, 1).purchase(&[("gev", 2)]);
        board.refuses(too_many, TheBudgetIs(1)).buy(&[("gev", 1)]);
        let hexes = ["Mark I ", "GEV", "Infantry"].map(|it| board.unit(board.find(EUROPE, it)).hex.unwrap());
        assert_eq!(hexes, ["G1 0401"; 3]);
    }
}

#[test]
fn the_paneuropeans_have_no_fixed_howitzer_and_at_most_two_mobile_ones() {
    open(ID, &[])
        .refuses(muster(EUROPE, &[("howitzer", 1)]), NotForSale)
        .refuses(muster(EUROPE, &[("missile_crawler", 1)]), NotForSale)
        .refuses(muster(EUROPE, &[("mark_3", 1)]), NotForSale)
        .refuses(muster(EUROPE, &[("mobile_howitzer", 3)]), TheMostIs(2))
        .refuses(muster(EUROPE, &[("gev", 20), ("marines", 11)]), TheBudgetIs(20))
        .refuses(muster(COMBINE, &[("howitzer", 4), ("gev", 7)]), TheBudgetIs(14))
        .act(muster(EUROPE, &[("mobile_howitzer", 2), ("gev_pc", 16), ("marines", 10)]));
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[second_foothold(Loss::Moved), garrisoned(), given_up(false), first_order()]);
}
