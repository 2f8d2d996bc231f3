//! Reaction fire.

use super::*;

const RULES: &str = "rules = { reaction = { enabled = true, modifier = -1 }, markers.pin.ends_watch = true }";

/// Baker is on watch, and Red has played its card.
fn watching() -> Table {
    blue_to_act(RULES).after([watch(BAKER), END, card(2)])
}

fn reactors(table: &Table, side: SideId) -> Vec<UnitId> {
    table.game.view(Seat::Side(side)).options.reactors
}

#[test]
fn a_watch_takes_the_whole_activation() {
    let table = blue_to_act(RULES).after([watch(BAKER), moves(ABLE), make(DOG, Morale::Pinned)]);
    table.refuses(moves(BAKER), "on_watch");
    table.refuses(fire(BAKER, XRAY, 5), "on_watch");
    table.refuses(watch(ABLE), "too_late_to_watch");
    table.refuses(watch(DOG), "too_shaky_to_watch");
    blue_to_act("").refuses(watch(BAKER), "no_watch");
}

#[test]
fn its_owner_can_fire_once_at_any_moment_of_an_enemys_activation() {
    let mut table = watching().after([moves(XRAY)]);
    assert_eq!((reactors(&table, BLUE), reactors(&table, RED)), (vec![BAKER], vec![]));
    table.refuses_seat(Seat::Side(RED), fire(BAKER, XRAY, 5), "not_your_seat");
    table.attempt(Seat::Side(BLUE), fire(BAKER, XRAY, 5)).unwrap();
    table.logged("Baker fires from watch at Xray (20 in, From watch −1).");
    table.play([hits(0)]).refuses(fire(BAKER, XRAY, 5), "not_your_turn");
    assert_eq!((table.options().side, table.options().firers.len()), (RED, 3));
}

#[test]
fn it_never_holds_up_the_other_player_and_lasts_into_later_turns() {
    let mut table = watching();
    let unwatched = blue_to_act(RULES).after([END, card(2)]);
    assert_eq!(table.game.view(Seat::Side(RED)).options, unwatched.game.view(Seat::Side(RED)).options);
    assert_eq!(reactors(table.play([END, card(1), END]), BLUE), []);
    assert_eq!(reactors(table.play([card(1)]), BLUE), [BAKER]);
}

#[test]
fn it_ends_when_the_unit_is_pinned_or_is_next_activated() {
    let table = watching();
    let ends = |commands: &[Command]| !table.after(commands.to_vec()).unit(BAKER).watching;
    assert!(ends(&[fire(XRAY, BAKER, 5), hits(1), losses(1, 0), roll("60")]));
    assert!(!ends(&[fire(XRAY, BAKER, 5), hits(1), losses(1, 0), roll("1")]));
    assert!(ends(&[mark(BAKER, 1)]));
    assert!(ends(&[END, card(1), moves(BAKER)]));
    assert!(ends(&[correct(json!({ "type": "watch", "unit": BAKER, "watching": false }))]));
}

#[test]
fn with_three_sides_it_is_at_the_one_that_acts_and_costs_no_token() {
    let mut file = sides(&[None, None, None]);
    file["rules"]["reaction"]["enabled"] = json!(true);
    file["rules"]["activation"]["system"] = json!("alternate");
    let (blue, red, green) = (UnitId(0), UnitId(2), UnitId(4));
    let mut table = Table::of(file).after([watch(blue), END]);
    assert_eq!(table.options().reaction_targets, [red, UnitId(3)]);
    table.refuses(fire(blue, green, 5), "not_acting");
    assert_eq!(table.play([fire(blue, red, 5), hits(0)]).left(), [1, 1, 2]);
}
