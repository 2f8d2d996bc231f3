use adjutant_ogre::spec::Force;

use super::board::*;
use crate::GAMES;

#[test]
fn a_force_keeps_to_its_budget() {
    let (mut board, [], []) =
        setting_up("gev", "command_post; budget = { armour = 3, squads = 4, most.gev = 1 }", "");
    board.refuses(Command::Next, Refusal::NotMustered { side: "Red".into() });
    board.refuses(
        muster(RED, &[("heavy_tank", 3), ("light_tank", 1)]),
        Saying("3½ armour units, and the budget is 3"),
    );
    board.refuses(
        muster(RED, &[("heavy_tank", 3), ("infantry", 3), ("marines", 1)]),
        Saying("3⅓ armour units"),
    );
    board.refuses(muster(RED, &[("mark_1", 1)]), NotForSale);
    board.refuses(muster(RED, &[("gev", 2)]), TheMostIs(1));
    board.refuses(muster(RED, &[("heavy_tonk", 1)]), Saying("did you mean “heavy_tank”"));
    board
        .act(muster(RED, &[("infantry", 7), ("superheavy", 1)]))
        .refuses(muster(RED, &[]), Timing::AlreadyMustered);
    let [_, _, _, first, second, third] = board.numbered(RED);
    assert_eq!([first, second, third].map(|unit| board.strength(unit)), [3, 3, 1]);
    let roster: Force = serde_json::from_value(board.game.roster(RED).unwrap().unwrap()).unwrap();
    assert_eq!(roster, force(&[("truck", 1), ("superheavy", 1), ("infantry", 7)]));
}

#[test]
fn by_points_an_ogre_costs_its_victory_points() {
    let (mut board, [], []) = setting_up("gev", "gev; budget = { points = 100, ogres = true }", "");
    board
        .refuses(muster(RED, &[("mark_3", 1), ("truck", 1)]), too_many_points(101, 100))
        .act(muster(RED, &[("mark_3", 1)]));
}

#[test]
fn squads_split_and_join_without_changing_the_score() {
    let (mut board, [squads], []) = moving("infantry*3", "gev", "");
    board.correct(Correction::Strength { unit: squads, strength: 2 }).act(squads.split());
    let [_, _, detached] = board.numbered(BLUE);
    assert_eq!((board.strength(squads), board.strength(detached), board.score(RED)), (1, 1, 2));
    board.act(Command::Join { unit: squads, with: detached });
    assert_eq!((board.strength(detached), board.score(RED)), (2, 2));
}

#[test]
fn every_figure_can_be_changed_and_every_fault_is_placed() {
    let (board, [gev], [enemy]) =
        firing("gev", "gev", "types.gev.attack = 4\nrules.table.two_to_one.destroys = 6");
    assert_eq!(board.column(gev.fire_at(enemy)), column("2-1", [NE, D, D, D, D, X]));
    let broken = scenario("gev 2401", "gevv", "ends = 'left(green)'\ntypes.gev.weapons.mian = 1");
    let faults = Scenario::read(broken.as_bytes(), GAMES).unwrap_err().to_string();
    for fault in [
        "line 3,",
        "unknown word “green”",
        "did you mean “main”",
        "“2401” is not a hex",
        "did you mean “gev”",
    ] {
        assert!(faults.contains(fault), "{fault}: {faults}");
    }
}

#[test]
fn the_first_level_that_holds_is_the_result() {
    let mut board = Board::setting_up(include_str!("../../../../../scenarios/ogre/hold-the-post.toml"));
    board.act(muster_suggested(RED, None)).next();
    let ([ogre], [post]) = (board.numbered(BLUE), board.numbered(RED));
    board.act(ogre.ram(post));
    assert_eq!(board.clone().act(ogre.escape()).result(), "Ogre victory");
    board.correct(Correction::Strength { unit: ogre, strength: 0 }).finish();
    assert_eq!(board.result(), "Marginal Ogre victory");
    assert_eq!(board.score(RED), 100);
}
