//! The odds that are shown, against every face of every die played through the game.

use super::street::*;
use crate::odds::{assert_close, every_roll};

/// Small dice, so that every roll can be played.
const SMALL_DICE: &str = "
rules.morale.enabled = false
rules.shooting.die = 4
rules.damage = { die = 3, dead_up_to = 1, wounded_up_to = 2 }
rules.assault = { die = 3, attacker_needs = 2, defender_needs = 3 }
";

/// Each way that the rolls due can end, with its chance. Ways that lead to one state are merged.
fn endings(table: &Table) -> Vec<(Table, f64)> {
    let Some(roll) = table.options().roll else { return vec![(table.clone(), 1.0)] };
    let (mut ways, each) = (Vec::<(Table, f64)>::new(), f64::from(roll.sides.pow(roll.count)).recip());
    for next in every_roll(roll.count, roll.sides).map(|roll| table.after([roll])) {
        match ways.iter_mut().find(|(known, _)| known.game.state() == next.game.state()) {
            Some((_, chance)) => *chance += each,
            None => ways.push((next, each)),
        }
    }
    let onward = |(next, chance): (Table, f64)| {
        endings(&next).into_iter().map(move |(end, then)| (end, chance * then))
    };
    ways.into_iter().flat_map(onward).collect()
}

fn chance(endings: &[(Table, f64)], so: impl Fn(&Table) -> bool) -> f64 {
    endings.iter().filter(|(end, _)| so(end)).map(|(_, chance)| chance).sum()
}

#[track_caller]
fn assert_counts(shown: &[f64], endings: &[(Table, f64)], count: impl Fn(&Table) -> u32) {
    let played = Vec::from_iter((0..shown.len() as u32).map(|k| chance(endings, |end| count(end) == k)));
    assert_close(shown, &played);
    assert_close(&[played.iter().sum()], &[1.0]);
}

fn figures(table: &Table, unit: UnitId, health: Health) -> u32 {
    table.game.state().units[unit.index()].count(health)
}

#[test]
fn a_shot_at_a_building() {
    for left in [1, 2] {
        let mut file = armed(SMALL_DICE, GUNS, &["field_gun", "light_gun", "sniper"]);
        file["sides"][1]["units"][0]["figures"] = json!([{ "count": 3 }]);
        let table = begin(file).after([
            put(WHISKEY, HUT),
            wound(WHISKEY, 0),
            protection(HUT, left),
            fire(GUNS, WHISKEY, 4 + left),
        ]);
        let (shown, ends) = (table.shot_in_hand(), endings(&table));
        assert_counts(&shown.odds.casualties, &ends, |end| 2 - figures(end, WHISKEY, Health::Fit));
        assert_counts(&shown.odds.dead, &ends, |end| figures(end, WHISKEY, Health::Dead));
        let played = [
            chance(&ends, |end| end.building(HUT).burning),
            chance(&ends, |end| end.building(HUT).protection == 0),
        ];
        assert_close(&Vec::from_iter(shown.risks.iter().map(|risk| risk.chance)), &played);
    }
}

#[test]
fn a_shot_at_a_vehicle() {
    for immobilised in [false, true] {
        let before = Damage { immobilised, ..Damage::default() };
        let table = begin(armed(SMALL_DICE, GUNS, &["rocket", "light_gun", "rifle", "light_gun"]))
            .after([by_hand(Correction::Damage { unit: CARRIER, damage: before }), fire(GUNS, CARRIER, 3)]);
        let (shown, ends) = (table.shot_in_hand().harm, endings(&table));
        let harm = |end: &Table| match end.damage(CARRIER) {
            Damage { destroyed: true, .. } => Harm::Destroyed,
            now if now == before => Harm::Nothing,
            Damage { shaken: false, .. } => Harm::Immobilised,
            now if now.immobilised == immobilised => Harm::Shaken,
            _ => Harm::ShakenAndImmobilised,
        };
        let played = Vec::from_iter(shown.iter().map(|it| chance(&ends, |end| Some(harm(end)) == it.harm)));
        assert_close(&Vec::from_iter(shown.iter().map(|it| it.chance)), &played);
        assert_close(&[played.iter().sum()], &[1.0]);
    }
}

#[test]
fn an_assault() {
    for indoors in [false, true] {
        let mut table = begin(armed(SMALL_DICE, WHISKEY, &["rifle"; 2]));
        table.play(indoors.then(|| put(WHISKEY, HUT)));
        let shown = table.fight(SAPPERS, WHISKEY, &[]);
        let ends = endings(table.play([assault(SAPPERS, WHISKEY)]));
        let ours = |end: &Table| 3 - figures(end, SAPPERS, Health::Fit);
        let theirs = |end: &Table| 2 - figures(end, WHISKEY, Health::Fit);
        assert_counts(&shown.attacker.losses, &ends, ours);
        assert_counts(&shown.defender.losses, &ends, theirs);
        let played = [
            chance(&ends, |end| ours(end) < theirs(end)),
            chance(&ends, |end| ours(end) == theirs(end)),
            chance(&ends, |end| ours(end) > theirs(end)),
            chance(&ends, |end| end.place(SAPPERS).is_some()),
        ];
        let break_in = if shown.break_in { shown.attacker.wins } else { 0.0 };
        assert_close(&[shown.attacker.wins, shown.tie, shown.defender.wins, break_in], &played);
    }
}
