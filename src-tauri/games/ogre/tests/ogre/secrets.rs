use adjutant_ogre::spec::Class;
use adjutant_ogre::view::MineView;

use super::board::*;

/// In Blue's movement phase, with a mine of Red's in 0505.
fn mined<const N: usize>(blue: &str, road: bool) -> (Board, [UnitId; N]) {
    let (mut board, blue, []) = setting_up(blue, "gev; mines = 1", "");
    let before = (board.seen_by(BLUE), board.log(BLUE), board.game.step());
    board.act(lay_mine(RED, "0505", road)).refuses(lay_mine(RED, "0505", road), Lack::MineToLay);
    assert_eq!((board.seen_by(BLUE), board.log(BLUE), board.game.step()), before);
    board.next();
    (board, blue)
}

#[test]
fn a_road_mine_goes_off_only_under_what_uses_the_road() {
    let (mut board, [off_road, on_road]) = mined("heavy_tank*2", true);
    board.act(off_road.move_to("0505")).act(on_road.move_to("0505").by_road());
    assert_eq!([board.status(off_road), board.status(on_road)], [Fit, Destroyed]);
    assert_eq!(board.side(RED).mines, []);
}

#[test]
fn a_mine_off_the_road_is_disclosed_if_it_fails() {
    let (mut board, [squads, ogre]) = mined("infantry*3, mark_3", false);
    board.act(squads.move_to("0505")).roll(&[5]);
    assert_eq!(board.side_seen_by(BLUE, RED).mines, [MineView { hex: "0505".into(), road: false }]);
    assert_eq!(board.clone().act(squads.move_to("0505")).roll(&[6]).strength(squads), 2);
    board.act(Command::SpringMine { side: RED, hex: "0505".into(), unit: ogre, road: false });
    assert_eq!(board.roll(&[5]).roll(&[4]).strength(ogre), 41);
}

#[test]
fn a_large_ogre_is_warned_of_a_mine() {
    let (mut board, [ogre]) = mined("mark_5", false);
    assert_eq!(board.act(ogre.move_to("0505")).unit(ogre).hex, None);
    assert_eq!(board.act(ogre.move_to("0505")).stage().prompt, "It goes off on 6 or more.");
}

#[test]
fn hidden_units_show_nothing_until_they_are_found() {
    let (mut board, [first, second], []) =
        firing("howitzer*2", "heavy_tank; camouflage = true; dummies = 1", "");
    let (tank, dummy) = (board.find(RED, "Heavy Tank"), board.find(RED, "Dummy"));
    for seat in [Seat::Side(BLUE), Seat::Shared, Seat::Screen] {
        let shown = board.all_sent_to(seat).to_lowercase();
        assert!(!shown.contains("heavy") && !shown.contains("dummy"), "{shown}");
    }
    assert_eq!(board.columns(first.fire_at(tank)), []);
    assert_eq!(board.act(first.fire_at(dummy)).status(dummy), Removed);
    board.refuses(first.fire_at(tank), Cannot::Spent).act(second.fire_at(tank)).roll(&[6]);
    assert_eq!(board.score(BLUE), 6);
    assert!(board.finish().seen_by(BLUE).units.iter().all(|unit| unit.record.is_some()));
}

#[test]
fn a_hidden_units_number_is_by_chance() {
    let game = set_up(&scenario("gev", "heavy_tank; camouflage = true; dummies = 1", ""));
    let mut seen = [0; 3];
    for seed in 0..300 {
        let reds = Board::open(game.clone(), seed).seen_by(RED).units.into_iter().filter(|it| it.side == RED);
        seen[reds.map(|it| it.record.unwrap().class).position(|class| class == Class::Dummy).unwrap()] += 1;
    }
    assert!(seen.iter().all(|times| (70..130).contains(times)), "{seen:?}");
}

#[test]
fn a_seat_commands_only_its_own_side() {
    let (mut board, [tank], [gev]) = firing("heavy_tank", "gev", "");
    let kill = by_hand(Correction::Fate { unit: tank, fate: Some(Fate::Destroyed) });
    for command in [tank.fire_at(gev), Command::Next, Command::Concede { side: BLUE }, kill] {
        board.refuses_seat(RED, command, Refusal::NotYourSeat { side: "Blue".into() });
    }
}

#[test]
fn it_takes_both_sides_to_begin_and_to_stop() {
    let (mut board, [], []) = setting_up("gev", "gev", "");
    for (command, after) in [(Command::Next, "Blue: move."), (Command::Finish, "A draw")] {
        board.attempt(BLUE, command.clone()).unwrap();
        board.refuses_seat(BLUE, command.clone(), Timing::OthersToAgree);
        assert_ne!(board.stage().prompt, after);
        board.attempt(RED, command).unwrap();
        assert_eq!(board.stage().prompt, after);
    }
}

#[test]
fn no_hidden_unit_is_found_out_for_nothing() {
    let hidden = |more| {
        let (board, [tank], []) =
            moving("heavy_tank 0101", "missile_tank 0102, gev 2020, admin 0909; camouflage = true", more);
        let reds = ["Missile Tank", "GEV", "Admin"].map(|name| board.find(RED, name));
        (board, tank, reds)
    };
    let (mut board, tank, [near, far, _]) = hidden("rules.close_combat = 'ramming'");
    board.act(tank.ram(far)).refuses(tank.ram(near), Cannot::Halted);
    assert_eq!(board.unit(tank).hex.unwrap(), "2020");

    let (mut board, tank, [near, far, building]) = hidden("");
    assert!(board.act(tank.move_to("0905")).unit(building).hidden);
    assert!(!board.act(tank.move_to("0906")).unit(building).hidden);
    board.act(tank.move_to("0101")).next().refuses(tank.fire_at(near).beside(&[far]), BadTarget::NotTogether);
    board.refuses(tank.fire_at(near).rolling(7), Saying("The face must be"));
}

#[test]
fn a_mine_stops_a_ram() {
    let (mut board, [gev], [tank]) =
        setting_up("gev", "heavy_tank 0505; mines = 1", "rules.close_combat = 'ramming'");
    board.act(lay_mine(RED, "0505", true)).next().act(gev.ram(tank).by_road());
    assert_eq!((board.status(gev), board.now()), (Destroyed, Moving(BLUE)));
}

#[test]
fn the_help_for_a_mines_damage_is_the_rule_of_mines() {
    let (mut board, [ogre]) = mined("mark_3", false);
    let stage = board.act(ogre.move_to("0505")).roll(&[6]).stage();
    assert_eq!([&stage.prompt, stage.rule], ["It loses as many treads as the dice show.", "secrets"]);
}

#[test]
fn a_shared_device_offers_every_hidden_unit_the_same_move() {
    let (mut board, [], reds) =
        moving::<0, 4>("gev", "heavy_tank, howitzer; camouflage = true; dummies = 1", "");
    let offers = |board: &Board| {
        reds.map(|id| board.unit_seen_by(Seat::Shared, id)).map(|it| (it.can_move, it.can_close))
    };
    assert_eq!(offers(&board), [(false, false); 4]);
    assert_eq!(offers(board.end_turn()), [(true, true); 4]);
    assert!(!board.unit_seen_by(BLUE, reds[0]).can_move);
}
