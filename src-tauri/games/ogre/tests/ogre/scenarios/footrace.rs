use super::book::*;

const ID: &str = "footrace";
const PANEUROPEAN: usize = 0;
const COMBINE: usize = 1;

fn begun(variants: &[&str]) -> Board {
    let mut board = open(ID, variants);
    board.muster_the_rest().next();
    board
}

fn volley(board: &mut Board, guns: &[u64], target: u64, face: u32) {
    let guns: Vec<Value> = guns.iter().map(|unit| json!({ "unit": unit, "weapon": 0, "count": 3 })).collect();
    board.act(json!({ "type": "attack", "attack": { "guns": guns, "target": unit(target), "in_range": true }, "face": face }));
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
        board.end_turn().end_turn().next().fire((theirs[0], 0), unit(truck), 1);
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
    assert_eq!(board.result(), "");
    assert_eq!(board.act(json!({ "type": "finish" })).result(), "Paneuropean victory");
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
    let hexes: Value =
        board.units(COMBINE, "").into_iter().map(|id| board.counter(id)["hex"].clone()).collect();
    assert_eq!(hexes, json!(["0301", "0601", "0901", "1201", null, "0901"]));
    board.refuses(declaration(COMBINE, "line", None), "does not allow").skip_to(5, PANEUROPEAN, 1);
    assert_eq!(board.gauge("alive_squads", COMBINE), "18");
}

#[test]
fn trucks_carry_no_squads_and_keep_out_of_damaged_towns() {
    let mut board = begun(&[]);
    let (squads, truck) = (board.find(PANEUROPEAN, "Infantry"), board.find(PANEUROPEAN, "Truck"));
    board.act(json!({ "type": "split", "unit": squads }));
    board.refuses(json!({ "type": "mount", "unit": squads, "on": truck }), "no room");
    board.refuses(json!({ "type": "move", "unit": truck, "hex": "0510" }), "a damaged hex");
    board.act(json!({ "type": "move", "unit": truck, "hex": "0609" }));
    assert_eq!(board.counter(truck)["terrain"], "town");
}

#[test]
fn hovertrucks_replace_trucks_one_for_one_and_count_as_they_do() {
    let buying = |force| json!({ "type": "muster", "side": PANEUROPEAN, "force": force });
    let mut board = open(ID, &["hovertrucks"]);
    board.refuses(buying(json!({ "truck": 1, "hovertruck": 10 })), "the budget is 10");
    board.refuses(buying(json!({ "gev": 1 })), "cannot be bought");
    board.act(buying(json!({ "truck": 1, "hovertruck": 9 }))).next();
    for id in [board.units(PANEUROPEAN, "Truck"), board.units(PANEUROPEAN, "Hovertruck")].concat() {
        board.escape(id);
    }
    assert_eq!(board.result(), "Complete Paneuropean victory");
}

#[test]
fn the_town_can_be_wrecked_only_in_its_variant() {
    let shot = at_hex("b1*3 b2*3", "terrain", "0301");
    begun(&[]).next().refuses(shot.clone(), "terrain cannot be damaged");
    assert_eq!(begun(&["terrain_damage"]).next().act(shot).roll(&[5]).unit("r1")["terrain"], "rubble");
}

#[test]
fn it_plays_out() {
    plays_out(ID, &[reserve()]);
}
