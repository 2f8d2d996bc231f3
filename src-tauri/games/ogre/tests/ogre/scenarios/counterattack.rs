use super::book::*;

const ID: &str = "counterattack";
const DEFENDER: SideId = SideId(0);
const ATTACKER: SideId = SideId(1);
/// One of these is the whole of each wave.
const WAVES: [(&str, &str, &str); 3] = [
    ("first", "gev", "GEV"),
    ("second", "heavy_tank", "Heavy Tank"),
    ("third", "missile_tank", "Missile Tank"),
];

fn damaged(variants: &[&str]) -> Board {
    let mut board = open(ID, variants);
    board.roll_for("ain battery", &[2]).roll_for("econdary", &[1, 3, 5, 2]);
    board.roll_for("ntipersonnel", &[1, 1, 2, 3, 4, 5, 6, 6]).roll_for("Treads lost", &[4, 5]);
    board
}

fn stow(squads: u8, on: UnitId) -> Command {
    Command::Conceal { side: DEFENDER, place: 0, squads, hex: None, on: Some(on) }
}

/// There is no escort but the Hovertrucks, and both squads are on the first.
fn begun(variants: &[&str]) -> (Board, UnitId, Vec<UnitId>) {
    let mut board = damaged(variants);
    board.muster(DEFENDER, &[]);
    for (wave, kind, _) in WAVES {
        board.muster_group(ATTACKER, wave, &[(kind, 1)]);
    }
    let (ogre, trucks) = (board.find(DEFENDER, "Mark III"), board.units(DEFENDER, "Hovertruck"));
    board.act(stow(2, trucks[0])).next();
    (board, ogre, trucks)
}

fn waves(board: &Board) -> [usize; 3] {
    WAVES.map(|(.., name)| board.units(ATTACKER, name).len())
}

/// The second wave has come, and the dice of a second try are due.
fn missed() -> (Board, UnitId, Vec<UnitId>) {
    let (mut board, ogre, trucks) = begun(&[]);
    board.skip_to(1, ATTACKER, 1).roll_for("Which wave", &[4]);
    assert_eq!(waves(&board), [0, 1, 0]);
    assert!(board.skip_to(2, ATTACKER, 1).nothing_is_due());
    board.skip_to(3, ATTACKER, 1).roll_for("Which wave", &[3]).skip_to(4, ATTACKER, 1);
    assert_eq!(waves(&board), [0, 1, 0]);
    (board, ogre, trucks)
}

fn try_again(board: &mut Board, faces: [u32; 2]) -> &mut Board {
    board.roll_for("A second try", &faces[..1]).roll_for("A second try", &faces[1..])
}

/// All three waves come, and destroy every Hovertruck but this one.
fn pursuit(survivor: usize) -> Board {
    let (mut board, ogre, mut trucks) = missed();
    assert_eq!(waves(try_again(&mut board, [4, 6])), [0, 1, 1]);
    board.skip_to(5, ATTACKER, 1).roll_for("Which wave", &[1]).next();
    assert_eq!(waves(&board), [1, 1, 1]);
    let survivor = trucks.remove(survivor);
    for (gun, truck) in board.army(ATTACKER).into_iter().zip(trucks) {
        board.fire(gun, truck, 1);
    }
    board.skip_to(6, DEFENDER, 1).escape(survivor);
    assert!(!board.log(ATTACKER).contains("Infantry"), "{}", board.log(ATTACKER));
    board.escape(ogre);
    board
}

#[test]
fn the_ogre_starts_with_the_damage_of_its_dice() {
    let (board, ogre, _) = begun(&[]);
    assert_eq!(board.arms(ogre), [1, 2, 0, 3]);
    assert_eq!((board.strength(ogre), board.record(ogre).speed), (36, 3));
}

#[test]
fn the_ogre_and_an_empty_hovertruck_are_a_defender_victory() {
    let board = pursuit(1);
    assert_eq!(board.result(), "Defender victory");
    assert!(board.log(ATTACKER).contains("Infantry"));
}

#[test]
fn with_the_squads_aboard_it_is_astounding() {
    assert_eq!(pursuit(0).result(), "Astounding defender victory");
}

#[test]
fn with_the_ogre_stopped_it_is_a_draw_if_anything_escapes() {
    for (escapes, result) in [(true, "A draw"), (false, "Total attacker victory")] {
        let mut board = damaged(&[]);
        board.muster(DEFENDER, &[]).muster_group(ATTACKER, "first", &[("heavy_tank", 7)]);
        let (ogre, mut trucks) = (board.find(DEFENDER, "Mark III"), board.units(DEFENDER, "Hovertruck"));
        board.muster_the_rest().act(stow(2, trucks[0])).next();
        if escapes {
            board.escape(trucks.remove(0));
        }
        board.end_turn().roll(&[1]).next();
        let tanks = board.units(ATTACKER, "Heavy Tank");
        for &tank in &tanks {
            board.fire(tank, ogre, 5);
        }
        board.end_turn().end_turn().next();
        for (tank, target) in tanks.into_iter().zip(trucks.into_iter().chain([ogre; 2])) {
            board.fire(tank, target, 5);
        }
        assert_eq!(board.result(), result);
    }
}

fn both_dice_fail() -> Board {
    let (mut board, ..) = missed();
    assert_eq!(try_again(&mut board, [3, 4]).options(), ["The first", "The third"]);
    board.choose("The first");
    board
}

#[test]
fn if_both_dice_fail_the_attacker_picks_and_the_schedule_goes_on() {
    let mut board = both_dice_fail();
    board.skip_to(5, ATTACKER, 1).roll_for("Which wave", &[2]).skip_to(6, ATTACKER, 1);
    assert_eq!(waves(&board), [1, 1, 0]);
    assert_eq!(waves(try_again(&mut board, [1, 3])), [1, 1, 1]);
    assert!(board.skip_to(7, ATTACKER, 1).nothing_is_due());
}

#[test]
fn a_second_try_that_names_two_waves_brings_one() {
    let (mut board, ..) = missed();
    assert_eq!(waves(try_again(&mut board, [2, 5]).choose("The third")), [0, 1, 1]);
}

#[test]
fn slow_units_and_an_eighth_armour_unit_are_refused() {
    let escort = |units| muster(DEFENDER, units);
    let wave = |units| muster_group(ATTACKER, "third", units);
    damaged(&[])
        .refuses(escort(&[("missile_tank", 1)]), NotForSale)
        .refuses(escort(&[("gev", 7)]), TheBudgetIs(6))
        .refuses(wave(&[("mobile_howitzer", 1)]), NotForSale)
        .refuses(wave(&[("full_pc", 1), ("gev", 5)]), too_much_armour(8, 7));
}

#[test]
fn a_full_carrier_comes_with_its_squads_aboard() {
    let mut board = damaged(&[]);
    let truck = board.muster_the_rest().find(DEFENDER, "Hovertruck");
    board.act(stow(2, truck)).next().end_turn().roll(&[1]);
    let squads = board.find(ATTACKER, "Infantry");
    assert_eq!(
        (board.unit(squads).aboard, board.strength(squads)),
        (Some(board.find(ATTACKER, "GEV-PC")), 3)
    );
}

#[test]
fn the_squads_must_be_put_on_hovertrucks() {
    let mut board = damaged(&[]);
    let trucks = board.muster_the_rest().units(DEFENDER, "Hovertruck");
    board.refuses(stow(1, board.find(DEFENDER, "Heavy Tank")), Cannot::NotATruck);
    board.act(stow(1, trucks[0])).refuses(Command::Next, Unready::PlaceInfantry);
    board.act(stow(1, trucks[2])).next();
}

#[test]
fn the_variant_brings_engineers_home() {
    let (mut board, ogre, trucks) = begun(&["engineers"]);
    for id in trucks.into_iter().chain([ogre]) {
        board.escape(id);
    }
    assert!(board.log(ATTACKER).contains("Combat Engineers"));
    assert_eq!(board.result(), "Astounding defender victory");
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[pursuit(1), both_dice_fail()]);
}
