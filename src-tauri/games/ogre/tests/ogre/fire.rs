use adjutant_ogre::fire::results_table::{Column, Hit};

use super::board::*;

const TOWNS_STAND: &str = "rules.terrain_damage = false";

#[test]
fn the_table_is_the_sheets() {
    let rows = ["NNNNDDX", "NNNDDXX", "NNDDXXX", "NNDXXXX", "NDXXXXX", "NXXXXXX"];
    for (place, (attack, name)) in [
        (1.9, "under 1-2"),
        (2.0, "1-2"),
        (7.0, "1-1"),
        (8.0, "2-1"),
        (15.0, "3-1"),
        (19.0, "4-1"),
        (20.0, "5-1"),
    ]
    .into_iter()
    .enumerate()
    {
        let column = Column::of(attack, 4.0);
        let faces = adjutant_ogre::standard_table().needs(column).faces(0);
        let letter = |hit| match hit {
            Hit::NoEffect => b'N',
            Hit::Disabled => b'D',
            Hit::Destroyed => b'X',
        };
        assert_eq!(
            (column.to_string(), faces.map(letter)),
            (name.to_owned(), rows.map(|row| row.as_bytes()[place]))
        );
    }
    assert_eq!(Column::of(0.5, 0.0), Column::Certain);
}

#[test]
fn a_heavy_tank_and_a_gev_destroy_a_main_battery() {
    let (mut board, [tank, gev], [ogre]) = firing("heavy_tank, gev", "mark_3", "");
    let attack = [tank, gev].fire_at(ogre.weapon(MAIN));
    assert_eq!(board.column(attack.clone()), column("1-1", [NE, NE, NE, NE, X, X]));
    assert_eq!(board.act(attack).roll(&[5]).arms(ogre), [0, 4, 2, 8]);
    board.refuses(tank.fire_at(ogre.weapon(SECONDARY)), Cannot::Spent);
}

#[test]
fn a_d_does_nothing_to_an_ogres_weapon() {
    let (mut board, [tank], [ogre]) = firing("missile_tank", "mark_3", "");
    assert_eq!(board.column(tank.fire_at(ogre.weapon(MAIN))).name, "1-2");
    assert_eq!(board.act(tank.fire_at(ogre.weapon(MAIN))).roll(&[5]).arms(ogre), [1, 4, 2, 8]);
}

#[test]
fn a_gev_cannot_hurt_a_superheavy() {
    let (mut board, [gev], [superheavy]) = firing("gev", "superheavy", "");
    assert_eq!(board.column(gev.fire_at(superheavy)), column("under 1-2", [NE; 6]));
    assert_eq!(board.act(gev.fire_at(superheavy)).now(), Firing(BLUE));
}

#[test]
fn a_howitzer_costs_two_squads_in_a_town_one() {
    let (mut board, [howitzer], [squads]) = firing("howitzer", "infantry*2 town", TOWNS_STAND);
    assert_eq!(board.preview(howitzer.fire_at(squads)).sums, "6 against 6");
    assert_eq!(board.act(howitzer.fire_at(squads)).roll(&[3]).strength(squads), 1);
    assert_eq!(board.score(BLUE), 2);
}

#[test]
fn treads_are_hit_on_five_or_in_a_town_on_six() {
    for (terrain, treads, speed) in [(Terrain::Clear, 40, 2), (Terrain::Town, 44, 3)] {
        let (mut board, [tank, gev], [ogre]) = firing("heavy_tank, gev", "mark_5", TOWNS_STAND);
        board.correct(Correction::Strength { unit: ogre, strength: 44 });
        board.refuses([tank, gev].fire_at(ogre), BadTarget::CombinedOnTreads);
        board.act(tank.fire_at(ogre).in_terrain(terrain)).roll(&[5]);
        assert_eq!((board.strength(ogre), board.record(ogre).speed), (treads, speed));
    }
}

#[test]
fn an_ogre_slows_at_the_sheets_steps() {
    for (kind, bands) in [
        ("mark_1", vec![6, 12, 18]),
        ("mark_3", vec![15, 30, 45]),
        ("mark_4", vec![14, 28, 42, 56]),
        ("mark_6", vec![24, 48, 72]),
        ("ninja", vec![10, 20, 30, 40]),
    ] {
        let (mut board, [ogre], []) = moving(kind, "gev", "");
        assert_eq!(board.record(ogre).bands, bands);
        for (treads, speed) in [(bands[0], 1), (bands[0] + 1, 2), (0, 0)] {
            board.correct(Correction::Strength { unit: ogre, strength: treads as u8 });
            assert_eq!(board.record(ogre).speed, speed);
        }
    }
}

#[test]
fn spillover_is_at_half_strength_and_a_step_less() {
    let (mut board, [ogre], [tank, gev]) = firing("mark_3", "heavy_tank 0505, gev 0505", "");
    let missile = ogre.weapon(MISSILE);
    assert_eq!(board.columns(missile.fire_at(tank))[1], column("1-1", [NE, NE, NE, NE, D, D]));
    board.act(missile.fire_at(tank)).roll(&[1]).roll(&[6]);
    assert_eq!([board.status(tank), board.status(gev)], [Fit, Disabled]);
    assert_eq!(board.arms(ogre), [1, 4, 1, 8]);

    let (board, [tank], [gev, truck, ogre]) = firing("heavy_tank", "gev, truck, mark_1", "");
    let columns = board.columns(tank.fire_at(gev).beside(&[truck, ogre]));
    assert_eq!(columns[1..], [column("2-1", [NE, NE, NE, D, D, D])]);
}

#[test]
fn a_building_loses_twice_the_attack_or_once_in_a_town() {
    for (building, left) in [("admin clear", 12), ("admin town", 16)] {
        let (mut board, [ogre], [admin]) = firing("mark_3", building, TOWNS_STAND);
        board.refuses(ogre.weapon(ANTIPERSONNEL).fire_at(admin), Cannot::OnlySoftTargets);
        assert_eq!(board.act(ogre.weapon(MAIN).fire_at(admin)).strength(admin), left);
    }
}

#[test]
fn a_disabled_unit_misses_its_next_turn_and_a_second_d_destroys_it() {
    let (mut board, [first, second], [tank]) = firing("heavy_tank, heavy_tank", "heavy_tank", "");
    board.act(first.fire_at(tank)).roll(&[3]);
    assert_eq!(board.unit(tank).states, ["Disabled until turn 2"]);
    assert_eq!(board.clone().act(second.fire_at(tank)).roll(&[3]).status(tank), Destroyed);
    board.end_turn().refuses(tank.enter(Terrain::Clear), Cannot::Disabled);
    board.next().refuses(tank.fire_at(first), Cannot::Disabled);
    assert_eq!(board.end_turn().status(tank), Disabled);
    assert_eq!(board.end_turn().status(tank), Fit);
}

#[test]
fn antipersonnel_guns_fire_once_at_each_group() {
    let (mut board, [ogre], [squads, post, gev]) = firing("mark_3", "infantry*3, command_post, gev", "");
    let guns = ogre.weapon(ANTIPERSONNEL);
    board.refuses(guns.times(4).fire_at(gev), Cannot::OnlySoftTargets);
    board.act(guns.times(3).fire_at(squads)).roll(&[1]);
    board.refuses(guns.times(3).fire_at(squads), Cannot::AlreadyRaked);
    board.refuses(guns.times(6).fire_at(post), Cannot::TooFewReady);
    assert_eq!(board.act(guns.fire_at(post)).status(post), Destroyed);
}

#[test]
fn a_rack_fires_once_a_turn_and_takes_a_missile_with_it() {
    let (mut board, [ogre], [superheavy, howitzer]) = firing("mark_4", "superheavy, howitzer", "");
    let rack = ogre.weapon(2);
    board.act(rack.times(3).fire_at(superheavy)).roll(&[1]).refuses(rack.fire_at(superheavy), Cannot::Spent);
    board.end_turn().next().act(howitzer.fire_at(rack)).roll(&[6]);
    assert_eq!((board.arms(ogre)[2], board.record(ogre).stores), (2, 11));
}

#[test]
fn an_ogre_with_no_treads_and_no_weapon_is_destroyed() {
    let (mut board, [howitzer], [ogre]) = firing("howitzer", "mark_1", "");
    board.correct(Correction::Strength { unit: ogre, strength: 0 });
    board.correct(Correction::Weapon { unit: ogre, weapon: 1, left: 0 });
    assert_eq!(board.score(BLUE), 22);
    assert_eq!(board.act(howitzer.fire_at(ogre.weapon(MAIN))).roll(&[5]).status(ogre), Destroyed);
    assert_eq!(board.score(BLUE), 25);
}

#[test]
fn a_surviving_mark_three_yields_its_lost_parts() {
    let (mut board, [], [ogre]) = moving("gev", "mark_3", "");
    for (weapon, left) in [(MAIN, 0), (SECONDARY, 2), (ANTIPERSONNEL, 5)] {
        board.correct(Correction::Weapon { unit: ogre, weapon, left });
    }
    assert_eq!(board.correct(Correction::Strength { unit: ogre, strength: 35 }).score(BLUE), 29);
    let capture = Correction::Fate { unit: ogre, fate: Some(Fate::Captured) };
    assert_eq!(board.clone().correct(capture).score(BLUE), 200);
    assert_eq!(board.end_turn().act(ogre.escape()).score(BLUE), 0);
}

#[test]
fn riders_share_the_die_and_the_vehicles_cover() {
    let (mut board, [carrier, squads], [howitzer]) =
        moving("gev_pc town, infantry*3", "howitzer", TOWNS_STAND);
    board.act(squads.mount(carrier)).refuses(squads.dismount(), Cannot::Mounted);
    board.end_turn().next();
    assert_eq!(board.columns(howitzer.fire_at(squads))[..2], vec![column("1-1", [NE, NE, D, D, X, X]); 2]);
    board.act(howitzer.fire_at(carrier)).roll(&[3]);
    assert_eq!((board.status(carrier), board.strength(squads)), (Disabled, 2));
}

#[test]
fn a_ninja_is_harder_to_hit_and_fires_alone() {
    let (mut board, [ninja, howitzer], [red_ninja]) = firing("ninja, howitzer", "ninja", "");
    let battery = red_ninja.weapon(MAIN);
    assert_eq!(board.column(howitzer.fire_at(battery)), column("1-1, −1", [NE, NE, NE, NE, NE, X]));
    board.refuses([ninja, howitzer].fire_at(battery), Cannot::FiresAlone);
}

#[test]
fn squads_and_a_superheavy_can_split_their_fire() {
    let (mut board, [squads, superheavy, team], [first, second, gev]) =
        firing("infantry*3, superheavy, weapons_team", "light_gev, light_gev, gev", "");
    board.act(squads.times(2).fire_at(first)).roll(&[1]);
    board
        .refuses(squads.times(2).fire_at(second), Cannot::TooFewReady)
        .act(squads.fire_at(second))
        .roll(&[1]);

    board.act(superheavy.fire_at(gev)).roll(&[1]).act(superheavy.fire_at(gev)).roll(&[1]);
    board.refuses(superheavy.fire_at(gev), Cannot::Spent);

    let missile = team.weapon(1);
    board.act(missile.fire_at(gev)).roll(&[1]).refuses(team.fire_at(gev), Cannot::Spent);
    board.end_turn().end_turn().next().refuses(missile.fire_at(gev), Cannot::Spent);
}

#[test]
fn hex_numbers_check_the_range_unless_the_board_says_otherwise() {
    let (mut board, [tank], [gev]) = firing("heavy_tank 0101", "gev 0104", "");
    board.refuses(tank.fire_at(gev), OutOfRange { range: 2, distance: 3 });
    assert_eq!(board.act(tank.fire_at(gev).in_range()).roll(&[6]).status(gev), Destroyed);
}

#[test]
fn spillover_destroys_a_command_post_and_a_stuck_ogre_is_stranded() {
    let (mut board, [howitzer], [tank, post]) = firing("howitzer", "heavy_tank 0505, command_post 0505", "");
    assert_eq!(board.act(howitzer.fire_at(tank)).roll(&[1]).status(post), Destroyed);

    let (mut board, [], [ogre, truck]) = moving("gev", "mark_1", "");
    board.correct(Correction::Condition { unit: ogre, condition: Condition::Stuck });
    board.correct(Correction::Fate { unit: truck, fate: Some(Fate::Escaped) });
    assert_eq!(board.finish().score(BLUE), 25);
}

#[test]
fn a_damaged_ogre_is_headed_with_what_it_has_left() {
    let (mut board, [ogre], []) = moving("mark_3", "gev", "");
    assert_eq!(board.record(ogre).figures, "45 treads M3");
    board.correct(Correction::Strength { unit: ogre, strength: 30 });
    assert_eq!(board.record(ogre).figures, "30 of 45 treads M2");
}

#[test]
fn results_that_come_to_the_same_are_one_chance() {
    let (board, [squad], [red_squad]) = firing("infantry", "infantry", "");
    let odds = board.preview(squad.fire_at(red_squad)).odds.remove(0);
    let sixths: Vec<_> =
        odds.chances.iter().map(|it| (it.meaning.as_str(), (it.chance * 6.0).round())).collect();
    assert_eq!(sixths, [("No effect", 2.0), ("Destroyed", 4.0)]);
}
