use super::board::*;

const RAMMING: &str = "rules.close_combat = 'ramming'";

#[test]
fn a_defending_squad_destroys_a_light_tank_with_a_d() {
    let (mut board, [tank], [squad]) = moving("light_tank", "infantry", "");
    board
        .act(tank.overrun(squad))
        .refuses(tank.fire_at(squad), Refusal::NotYourTurn { active: "Red".into() });
    assert_eq!(board.column(squad.fire_at(tank)), column("1-1", [NE, NE, X, X, X, X]));
    board.act(squad.fire_at(tank)).roll(&[3]);
    assert_eq!((board.status(tank), board.now()), (Destroyed, Moving(BLUE)));
}

#[test]
fn rounds_alternate_and_only_the_defender_has_cover() {
    let (mut board, [tank], [squads]) = moving("heavy_tank", "infantry*2 forest", "");
    board.act(tank.overrun(squads));
    assert_eq!(board.preview(squads.times(2).fire_at(tank)).sums, "4 against 3");
    board.act(squads.times(2).fire_at(tank)).roll(&[1]);
    assert_eq!(board.preview(tank.fire_at(squads)).sums, "4 against 2");
    assert_eq!(board.act(tank.fire_at(squads)).roll(&[6]).strength(squads), 1);
    assert_eq!(board.now(), FiringInOverrun { side: RED, round: 2 });
    board.act(squads.fire_at(tank)).roll(&[1]).act(tank.fire_at(squads)).roll(&[2]);
    assert_eq!(board.unit(tank).place, "damaged forest");
    // It may still fire.
    assert!(!board.next().unit(tank).has_fired);
}

#[test]
fn a_disabled_unit_and_a_command_post_fight_weakly() {
    let (mut board, [gev], [tank, post]) = moving("light_gev", "heavy_tank 0505, command_post 0505", "");
    board
        .correct(Correction::Condition { unit: tank, condition: Condition::Disabled })
        .act(gev.overrun(tank));
    assert_eq!([tank, post].map(|it| board.preview(it.fire_at(gev)).sums), ["2 against 1", "1 against 1"]);
}

#[test]
fn an_ogre_needs_a_true_x_and_leaves_after_two_rounds_unarmed() {
    let (mut board, [ogre], [tank]) = moving("mark_1", "heavy_tank", "");
    board.act(ogre.overrun(tank));
    assert_eq!(board.column(tank.fire_at(ogre.weapon(MAIN))), column("1-1", [NE, NE, NE, NE, X, X]));
    board.act(tank.fire_at(ogre.weapon(MAIN))).roll(&[5]).next().next();
    board.act(tank.fire_at(ogre)).roll(&[1]);
    assert_eq!(board.now(), FiringInOverrun { side: RED, round: 3 });
    assert_eq!(board.act(tank.fire_at(ogre)).roll(&[1]).now(), Moving(BLUE));
}

#[test]
fn a_building_is_attacked_last_and_twice() {
    let (mut board, [squad], [strongpoint, truck]) = moving("infantry", "strongpoint 0505, truck 0505", "");
    board.act(squad.overrun(strongpoint)).refuses(squad.fire_at(strongpoint), BadTarget::BuildingsLast);
    board.act(squad.fire_at(truck)).act(squad.fire_at(strongpoint)).act(squad.fire_at(strongpoint));
    assert_eq!((board.strength(strongpoint), board.now()), (52, Moving(BLUE)));
}

#[test]
fn a_ram_in_an_overrun_is_for_the_first_round() {
    let (mut board, [ogre], [first, second]) = moving("mark_3", "gev, gev", "");
    board.refuses(ogre.ram(first), Cannot::OnlyInOverruns);
    board.act(ogre.overrun_all(&[first, second])).next();
    board.act(ogre.ram(first)).roll(&[4]).next().refuses(ogre.ram(second), Cannot::NotFirstRound);
    assert_eq!((board.status(first), board.strength(ogre)), (Destroyed, 44));
}

#[test]
fn an_ogre_pays_in_treads_for_each_ram() {
    for (kind, face, status, treads) in [
        ("heavy_tank", Some(3), Disabled, 43),
        ("gev", Some(4), Destroyed, 44),
        ("mobile_howitzer", Some(6), Destroyed, 43),
        ("howitzer", None, Destroyed, 44),
        ("superheavy", Some(2), Fit, 42),
        ("command_post", None, Destroyed, 45),
        ("hardened_post", None, Destroyed, 42),
        ("infantry", None, Destroyed, 45),
    ] {
        let (mut board, [ogre], [target]) = moving("mark_3", kind, RAMMING);
        board.act(ogre.ram(target));
        if let Some(face) = face {
            board.roll(&[face]);
        }
        assert_eq!((board.status(target), board.strength(ogre)), (status, treads), "{kind}");
    }
}

#[test]
fn an_ogre_rams_twice_or_another_ogre_once() {
    let (mut board, [ogre], [gev, mark_5, howitzer, squads]) =
        moving("mark_3", "gev, mark_5, howitzer, infantry*3", RAMMING);
    let mut other = board.clone();
    board.act(ogre.ram(gev)).roll(&[1]).refuses(ogre.ram(mark_5), Cannot::NoRamsLeft);
    board.act(ogre.ram(gev)).refuses(ogre.ram(howitzer), Cannot::NoRamsLeft);
    board.act(ogre.ram(squads)).refuses(ogre.overrun(squads), Timing::NoOverruns);
    assert_eq!((board.status(gev), board.strength(squads)), (Destroyed, 2));
    other.act(ogre.ram(mark_5)).roll(&[3, 4]).refuses(ogre.ram(howitzer), Cannot::NoRamsLeft);
    assert_eq!([other.strength(ogre), other.strength(mark_5)], [40, 53]);
}

#[test]
fn armour_dies_in_its_ram() {
    let (mut board, [tank, gev, superheavy, second_gev, squad, truck], [ogre, red_tank, admin]) =
        moving("heavy_tank, gev, superheavy, gev, infantry", "mark_3, heavy_tank, admin", RAMMING);
    board.refuses(tank.ram(red_tank), Cannot::OnlyOgresAndBuildings);
    board.refuses(squad.ram(ogre), Cannot::InfantryRammer).refuses(truck.ram(ogre), Cannot::TooLight);
    board.act(tank.ram(ogre));
    board.act(gev.ram(red_tank)).roll(&[5]);
    board.act(second_gev.ram(admin)).roll(&[6]);
    board.act(superheavy.ram(ogre)).roll(&[5]).roll(&[3]);
    assert_eq!(
        [tank, gev, superheavy, second_gev, red_tank].map(|unit| board.status(unit)),
        [Destroyed, Destroyed, Disabled, Destroyed, Destroyed]
    );
    assert_eq!([board.strength(ogre), board.strength(admin)], [38, 14]);
    // Disabled by its own ram, it misses no turn.
    assert_eq!(board.end_turn().end_turn().status(superheavy), Fit);
}

#[test]
fn an_overrun_goes_on_through_passes_but_not_when_nobody_can_hurt() {
    let (mut board, [tank], [red_tank]) = moving("heavy_tank", "heavy_tank", "");
    board.act(tank.overrun(red_tank)).next().next().next().next();
    assert_eq!(board.now(), FiringInOverrun { side: RED, round: 3 });

    let (mut board, [truck], [red_truck]) = moving("truck", "truck", "");
    assert_eq!(board.act(truck.overrun(red_truck)).now(), Moving(BLUE));
}
