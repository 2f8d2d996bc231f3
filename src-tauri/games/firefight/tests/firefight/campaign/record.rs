//! Which battles count, and who took part in them.

use super::*;

#[test]
fn a_battle_counts_once_it_is_over_and_once_and_can_be_taken_out() {
    let battle = |commands: &[Command]| engagement(&campaign(), &fought(file(&roster(), ""), "1", commands));
    assert_eq!(battle(&[]), Err(Refusal::NotOver));
    let first = after(&campaign(), "", &[WIN]);
    let mut second = after(&first, "", &[kill(ABLE, 0), LOSE]);
    assert_eq!(second.count(battle(&[WIN]).unwrap()), Err(Refusal::Counted));
    assert_eq!([&first, &second].map(|it| it.last_battle().unwrap().won), [Some(true), Some(false)]);
    assert_eq!((second.battles(), second.view().battles[0].enemy.as_deref()), (2, Some("Red")));

    assert!(second.goes_on_from(&first) && !first.goes_on_from(&second));
    assert!(!second.goes_on_from(&stored_with(&first, "/founding/units/0/name", json!("Other"))));
    assert_eq!((second.take_out("2"), second.take_out("2")), (Ok(()), Err(Refusal::NotCounted)));
    assert_eq!(second, first);
}

#[test]
fn a_unit_that_is_off_the_table_took_part_only_if_it_moved_attacked_or_had_losses() {
    let took_part = |commands: &[Command]| {
        let off = by_hand(Correction::OnTable { unit: BAKER, on_table: false });
        !news(&after(&campaign(), "", &[commands, &[off, LOSE]].concat()), BAKER).is_empty()
    };
    assert!(!took_part(&[]));
    assert!(took_part(&[moves(BAKER)]) && took_part(&[fire(BAKER, ENEMY, 1), hits(0)]));
    assert!(took_part(&[wound(BAKER, 0)]) && took_part(&[make(BAKER, Morale::Routed)]));
}

#[test]
fn copies_are_known_by_their_mark_or_from_before_marks_by_their_name() {
    let (ours, old) = (campaign(), stored_with(&campaign(), "/mark", Value::Null));
    assert!(ours.is("A", &after(&ours, "", &[WIN]), "B") && !ours.is("A", &marked("theirs"), "A"));
    assert!(!ours.is("A", &stored_with(&ours, "/founding/units/0/name", json!("Other")), "A"));
    assert!(old.is("A", &old, "A") && !old.is("A", &old, "B") && !ours.is("A", &old, "A"));
    let mut late = old.clone();
    late.mark_late("late".to_owned(), "A");
    assert!(late.is_marked() && late.is("Renamed", &old, "A"));

    assert_eq!((old.seed(), ours.seed()), (None, after(&ours, "", &[WIN]).seed()));
    assert_ne!(marked("ab").seed(), marked("bb").seed());
}

#[test]
fn a_battle_with_no_date_can_be_given_one() {
    let dated = after(&after(&campaign(), "", &[WIN]), "", &[WIN]);
    let mut undated = stored_with(&dated, "/battles/1/at", Value::Null);
    assert!(undated.lacks_dates() && !dated.lacks_dates());
    undated.date("2", 9);
    assert_eq!(Vec::from_iter(undated.view().battles.iter().map(|it| it.at)), [Some(5), Some(9)]);
}

#[test]
fn one_from_a_file_is_held_to_the_limits() {
    let campaign = after(&campaign(), "", &[WIN]);
    let with = |pointer, value: i64| stored_with(&campaign, pointer, json!(value)).check();
    assert_eq!(with("/battles/0/rules/replacements", 1000), Ok(()));
    assert_eq!(with("/battles/0/rules/replacements", 1001), Err(Refusal::TooManyReplacements));
    assert!(matches!(with("/battles/0/at", -1), Err(Refusal::ImpossibleDate { .. })));

    let mut battle = json!(campaign)["battles"][0].take();
    (battle["units"], battle["mark"]) = (json!([]), json!("old"));
    let of_length = |count| stored_with(&campaign, "/battles", vec![battle.clone(); count].into());
    let mut full = of_length(500);
    assert_eq!((full.check(), of_length(501).check()), (Ok(()), Err(Refusal::TooLong)));
    assert_eq!(
        full.count(serde_json::from_value(json!(campaign)["battles"][0].take()).unwrap()),
        Err(Refusal::TooLong)
    );
}
