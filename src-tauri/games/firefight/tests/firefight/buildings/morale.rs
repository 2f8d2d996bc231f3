//! Morale for cover, being surrounded, the odds and desperation.

use super::street::*;

fn surrounded(unit: UnitId) -> Command {
    by_hand(Correction::Surrounded { unit, surrounded: true })
}

fn desperate(unit: UnitId) -> Command {
    by_hand(Correction::Desperate { unit, desperate: true })
}

#[test]
fn being_surrounded_takes_the_place_of_cover() {
    let table = street("").after([put(XRAY, HUT), put(WHISKEY, HOUSE)]);
    assert_eq!([table.nerve(XRAY), table.nerve(WHISKEY)], [85, 100]);
    assert_eq!(table.after([surrounded(WHISKEY)]).nerve(WHISKEY), 45);
    assert_eq!(table.after([surrounded(WHISKEY), desperate(WHISKEY)]).nerve(WHISKEY), 65);
    assert_eq!(
        street("rules.buildings.simple = true").after([surrounded(XRAY), desperate(XRAY)]).nerve(XRAY),
        65
    );
}

#[test]
fn the_surrounded_surrender_where_others_rout() {
    let rout = [make(XRAY, Morale::Broken), Command::TestMorale { unit: XRAY, modifier: 0 }, roll("70")];
    let surrender = Event::Surrendered { unit: XRAY };
    assert!(!street("").after(rout.clone()).events.contains(&surrender));
    let table = street("").after([surrounded(XRAY)]).after(rout);
    assert!(table.events.contains(&surrender));
    assert!(table.unit(XRAY).out);
}

#[test]
fn the_desperate_are_never_worse_than_pinned() {
    let mut table = street("").after([desperate(XRAY), surrounded(XRAY)]);
    for _ in 0..2 {
        assert_eq!(
            table.play([Command::TestMorale { unit: XRAY, modifier: 0 }, roll("00")]).unit(XRAY).morale,
            Morale::Pinned
        );
    }
}

#[test]
fn a_failed_test_does_not_better_a_desperate_squad_that_is_broken() {
    let table = street("").after([make(XRAY, Morale::Broken), desperate(XRAY)]);
    let tested = table.after([Command::TestMorale { unit: XRAY, modifier: 0 }, roll("00")]);
    assert_eq!(tested.unit(XRAY).morale, Morale::Broken);
}

#[test]
fn the_odds_count_fit_figures_after_an_assault() {
    for (attackers, shift) in [(3, 10), (4, 0), (11, 0), (12, -10), (17, -10), (18, -20)] {
        let mut table = begin(armed("", ABLE, &vec!["rifle"; attackers])).after([assault(ABLE, WHISKEY)]);
        // Six of seven are left, which is one tenth lost.
        assert_eq!(table.play(blows(1, 0)).morale_due(WHISKEY), 60 + shift, "{attackers}");
        assert_eq!(table.play([roll("1")]).nerve(WHISKEY), 60);
    }
}
