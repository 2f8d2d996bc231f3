use super::book::*;

const ID: &str = "footrace";
const PANEUROPEAN: SideId = SideId(0);
const COMBINE: SideId = SideId(1);

fn begun(variants: &[&str]) -> Board {
    let mut board = open(ID, variants);
    board.muster_the_rest().next();
    board
}

/// Every counter fires with its three squads.
fn volley(board: &mut Board, counters: &[UnitId], target: UnitId, face: u32) {
    let guns: Vec<_> = counters.iter().map(|squads| squads.times(3)).collect();
    board.act(guns.fire_at(target).in_range().rolling(face));
}

/// Each side is brought down to so many squads, and every truck that does not get out is destroyed.
fn race(out: usize, paneuropean: usize, combine: usize) -> Board {
    let mut board = begun(&[]);
    let (ours, theirs) = (board.units(PANEUROPEAN, "Infantry"), board.units(COMBINE, "Infantry"));
    let trucks = board.units(PANEUROPEAN, "Truck");
    board.next();
    // Nine squads against three in a town, or three against three in the open, are 1-1.
    let blows = |lost: usize| [5].repeat(lost / 3).into_iter().chain([3].repeat(lost % 3));
    for (place, face) in blows(12 - combine).enumerate() {
        volley(&mut board, &ours[3 * place..][..3], theirs[3 - place], face);
    }
    board.end_turn().next();
    for (place, face) in blows(18 - paneuropean).enumerate() {
        volley(&mut board, &theirs[place..=place], ours[place], face);
    }
    for &truck in &trucks[out..] {
        board.end_turn().end_turn().next().fire(theirs[0], truck, 1);
    }
    if out > 0 {
        board.end_turn();
    }
    for &truck in &trucks[..out] {
        board.escape(truck);
    }
    let alive = [PANEUROPEAN, COMBINE].map(|side| board.gauge("alive_squads", side));
    assert_eq!(alive, [paneuropean, combine].map(|it| it.to_string()));
    board
}

#[test]
fn seven_trucks_are_a_marginal_victory_with_eight_squads_and_a_victory_with_nine() {
    assert_eq!(race(7, 8, 12).result(), "Marginal Paneuropean victory");
    assert_eq!(race(7, 9, 12).result(), "Paneuropean victory");
}

#[test]
fn five_trucks_are_a_combine_victory_with_nine_of_its_squads_alive() {
    assert_eq!(race(5, 18, 9).result(), "Combine victory");
    assert_eq!(race(5, 18, 8).result(), "Marginal Combine victory");
}

#[test]
fn all_the_trucks_or_none_are_a_complete_victory_only_with_nine_squads() {
    assert_eq!(race(10, 9, 12).result(), "Complete Paneuropean victory");
    assert_eq!(race(10, 8, 12).result(), "Marginal Paneuropean victory");
    assert_eq!(race(0, 18, 9).result(), "Complete Combine victory");
    assert_eq!(race(0, 18, 8).result(), "Marginal Combine victory");
}

#[test]
fn squads_that_leave_are_alive_and_trucks_that_stay_are_lost() {
    let mut board = begun(&[]);
    for id in [&board.units(PANEUROPEAN, "Infantry")[..], &board.units(PANEUROPEAN, "Truck")[..6]].concat() {
        board.escape(id);
    }
    assert!(!board.is_over());
    assert_eq!(board.finish().result(), "Paneuropean victory");
}

fn reserve() -> Board {
    let mut board = begun(&[]);
    board.skip_to(2, PANEUROPEAN, 1).declare(PANEUROPEAN, "line", None).skip_to(3, PANEUROPEAN, 1);
    assert_eq!(board.gauge("alive_squads", COMBINE), "12");
    assert_eq!(board.end_turn().options(), ["0601", "0901"]);
    board.choose("0901");
    board
}

#[test]
fn the_reserve_comes_once_in_the_turn_after_the_line_is_passed() {
    let mut board = reserve();
    let hexes: Vec<_> =
        board.army(COMBINE).into_iter().map(|id| board.unit(id).hex.unwrap_or_default()).collect();
    assert_eq!(hexes, ["0301", "0601", "0901", "1201", "", "0901"]);
    board.refuses(declare(COMBINE, "line", None), Timing::NotAllowed).skip_to(5, PANEUROPEAN, 1);
    assert_eq!(board.gauge("alive_squads", COMBINE), "18");
}

#[test]
fn trucks_carry_no_squads_and_keep_out_of_damaged_towns() {
    let mut board = begun(&[]);
    let (squads, truck) = (board.find(PANEUROPEAN, "Infantry"), board.find(PANEUROPEAN, "Truck"));
    board.act(squads.split());
    board.refuses(squads.mount(truck), Cannot::NoRoom);
    board.refuses(truck.move_to("0510"), Obstacle::DamagedHex);
    board.act(truck.move_to("0609"));
    assert_eq!(board.unit(truck).terrain, Terrain::Town);
}

#[test]
fn hovertrucks_replace_trucks_one_for_one_and_count_as_they_do() {
    let mut board = open(ID, &["hovertrucks"]);
    board.refuses(muster(PANEUROPEAN, &[("truck", 1), ("hovertruck", 10)]), TheBudgetIs(10));
    board.refuses(muster(PANEUROPEAN, &[("gev", 1)]), NotForSale);
    board.act(muster(PANEUROPEAN, &[("truck", 1), ("hovertruck", 9)])).next();
    for id in [board.units(PANEUROPEAN, "Truck"), board.units(PANEUROPEAN, "Hovertruck")].concat() {
        board.escape(id);
    }
    assert_eq!(board.result(), "Complete Paneuropean victory");
}

#[test]
fn the_town_can_be_wrecked_only_in_its_variant() {
    let shot = |board: &Board| board.numbered::<2>(PANEUROPEAN).map(|it| it.times(3)).fire_at(hex("0301"));
    let mut board = begun(&[]);
    board.next();
    board.refuses(shot(&board), BadTarget::NoTerrainDamage);

    let mut board = begun(&["terrain_damage"]);
    let [garrison] = board.next().numbered(COMBINE);
    assert_eq!(board.act(shot(&board)).roll(&[5]).unit(garrison).terrain, Terrain::Rubble);
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[reserve()]);
}
