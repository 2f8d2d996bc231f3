use super::board::*;

#[test]
fn a_heavy_tank_hits_a_missile_that_has_flown_16_hexes_on_a_nine() {
    let (mut board, [crawler], [tank]) = firing("missile_crawler", "heavy_tank", "");
    board.act(crawler.launch_at("1010"));
    assert_eq!(board.clone().act(tank.intercept(15)).roll(&[4, 5]).now(), MeasuringBlast);
    board.act(tank.intercept(16)).roll(&[4, 5]);
    assert_eq!(board.clone().roll(&[6]).now(), MeasuringBlast);
    assert_eq!(board.roll(&[5]).now(), Firing(BLUE));
    assert_eq!(board.unit(crawler).name, "Crawler 1");
    assert_eq!(board.score(RED), 12);
}

#[test]
fn each_gun_has_one_try() {
    let (mut board, [crawler], [squads, ogre, gev]) =
        firing("missile_crawler", "infantry*2, mark_1, gev", "");
    board.act(crawler.launch_at("1010"));
    board.act(squads.intercept(0)).roll(&[5, 5]).act(squads.intercept(0)).roll(&[5, 5]);
    board.refuses(squads.intercept(0), Cannot::HadItsTry);
    let antipersonnel = ogre.weapon(1);
    board.refuses(antipersonnel.intercept(0), Cannot::NoInterceptor);
    assert_eq!(board.clone().act(ogre.weapon(MAIN).intercept(0)).stage().prompt, "It hits on 10 or more.");
    assert_eq!(board.act(gev.intercept(21)).stage().prompt, "It hits on 9 or more.");
}

#[test]
fn a_gev_in_a_forest_two_hexes_from_a_blast_counts_as_three() {
    let (mut board, [first, second], [gev, ogre, truck, far_truck]) =
        firing("missile_crawler*2", "gev 1012 forest, mark_5 1010, truck 1011", "");
    board.act(first.launch_at("1010")).next().act(blast(&[]));
    assert_eq!(board.column_due(), column("4-1", [D, X, X, X, X, X]));
    board.roll(&[1]);
    assert_eq!([gev, ogre, truck].map(|unit| board.status(unit)), [Disabled, Destroyed, Destroyed]);
    assert_eq!(board.unit(gev).terrain, Terrain::Rubble);
    board.refuses(second.launch_at("1016"), Refusal::Fratricide { hexes: 6 });
    board.end_turn().refuses(far_truck.move_to("1010"), Obstacle::Terrain(Terrain::Crater));
}

#[test]
fn a_blast_rolls_for_each_part_and_each_five_points() {
    let (mut board, [crawler], [ogre, admin, squads]) =
        firing("missile_crawler", "mark_1, admin, infantry*3", "");
    board.act(crawler.launch()).next().act(blast(&[(ogre, 1), (admin, 2), (squads, 3)]));
    board.roll(&[3]).roll(&[4, 4, 1, 1]).act(Command::Roll { result: RollResult::Total(3) });
    board.roll(&[6, 5, 5, 1]).roll(&[2, 3, 6]);
    assert_eq!(board.arms(ogre), [1, 2]);
    assert_eq!([ogre, admin, squads].map(|unit| board.strength(unit)), [3, 15, 1]);
}

#[test]
fn a_laser_that_shoots_down_an_ogres_missile_cannot_attack_next_turn() {
    let (mut board, [ogre, howitzer], [laser, superheavy]) =
        firing("mark_3, howitzer", "laser, superheavy", "");
    board.act(ogre.weapon(MISSILE).times(2).fire_at(superheavy)).act(laser.intercept(0)).roll(&[5, 5]);
    assert_eq!(board.column_due().name, "1-1");
    board.roll(&[1]).end_turn().next().refuses(laser.fire_at(howitzer), Cannot::FiredOutOfTurn);
    board.end_turn().end_turn().next().act(laser.fire_at(howitzer)).roll(&[1]);
    board.end_turn().next().act(howitzer.fire_at(laser));
    board.end_turn().next().refuses(laser.fire_at(howitzer), Cannot::TooDamaged);

    let (mut board, [tower], [gev]) = firing("laser_tower", "gev forest", "");
    board.refuses(tower.fire_at(gev), Cannot::TowerIsBlind);
}
