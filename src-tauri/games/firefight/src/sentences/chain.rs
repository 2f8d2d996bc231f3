//! The tests of a shot in words.

use adjutant_engine::words::{choice, count, mid_sentence, signed};

use super::roll_form::{armour_table, damage_label};
use super::terms::{self, Term, need_label};
use crate::shooting::preview::{ChainStep, ShotTest, ShotView};
use crate::shooting::shot::{Cause, Modifier, Shot, Volley};
use crate::spec::SaveRules;
use crate::{Firefight, UnitRef};

pub(super) fn save_label(rules: &SaveRules, need: i32) -> String {
    let test = rules.test(need);
    if test.passing_faces() == 0 { "no save".to_owned() } else { need_label(test.need) }
}

pub(crate) fn steps(game: &Firefight, shot: &Shot) -> Vec<ChainStep> {
    let (rules, target) = (game.rules(), shot.target.map(|unit| game.unit(unit)));
    let step = |test, die, modifiers, need: &dyn Fn(&Volley) -> String| {
        let mut needs: Vec<String> = shot.live_volleys().map(need).collect();
        needs.sort();
        needs.dedup();
        let by_table = test == ShotTest::Armour || test == ShotTest::Damage && rules.damage.table;
        ChainStep { test, die, need: choice(needs), by_table, modifiers }
    };
    let terms =
        |all: &[Modifier]| all.iter().map(|&it| Term::of_modifier(&game.setup, it)).collect::<Vec<_>>();
    let agreed = [Modifier { cause: Cause::Agreed, value: shot.damage_modifier }];
    let agreed = || terms(&agreed[..usize::from(shot.damage_modifier != 0)]);
    let mut steps = Vec::new();
    if !shot.always_hits {
        let need = |volley: &Volley| need_label(shot.live_need(volley).unwrap_or(1));
        steps.push(step(ShotTest::Hit, shot.die, Term::all_of_shot(&game.setup, shot), &need));
    }
    let is_a_squad = target.is_some_and(|unit| !unit.is_vehicle());
    if is_a_squad && rules.save.check {
        let need = |volley: &Volley| save_label(&rules.save, volley.impact.save);
        steps.push(step(ShotTest::Save, rules.save.die, terms(&shot.save_modifiers), &need));
    }
    if is_a_squad && rules.damage.check {
        let need = |volley: &Volley| damage_label(&rules.damage, volley.impact.damage);
        steps.push(step(ShotTest::Damage, rules.damage.die, agreed(), &need));
    } else if target.is_some() && !is_a_squad {
        let need = |volley: &Volley| armour_table(&rules.vehicles, volley.impact.bonus);
        steps.push(step(ShotTest::Armour, rules.vehicles.die, agreed(), &need));
    }
    steps
}

/// "8 regular figures, each with a rifle, fire at 8 green ones in cover, at 20 in".
pub(crate) fn example(firer: UnitRef, target: UnitRef, range: u32, cover: bool) -> String {
    let weapon = firer.spec.weapons().next().map(|it| mid_sentence(&firer.game.setup.weapon(it).name));
    let [ours, theirs] =
        [firer, target].map(|it| format!("{} {}", it.fit(), mid_sentence(&it.spec.quality_name)));
    let (cover, distance) = (terms::cover(cover), firer.game.scale().distance(range));
    format!(
        "{ours} figures ({}) fire at {theirs} figures {cover}, at {distance}.",
        weapon.unwrap_or_default()
    )
}

pub(crate) fn worked(target: UnitRef, shot: &ShotView) -> Vec<String> {
    let sentence = |step: &ChainStep| {
        let ChainStep { die, need, .. } = step;
        let terms: Vec<String> = step
            .modifiers
            .iter()
            .map(|it| format!("{} {}", mid_sentence(&it.label), signed(it.value)))
            .collect();
        let terms = if terms.is_empty() { String::new() } else { format!(" ({})", terms.join(", ")) };
        match step.test {
            ShotTest::Hit => format!("To hit: roll {} D{die}, needing {need}{terms}.", shot.dice),
            ShotTest::Save => format!("To save: the target rolls a D{die} for each hit: {need}{terms}."),
            ShotTest::Damage | ShotTest::Armour => {
                format!("Damage: roll a D{die} for each hit left: {need}{terms}.")
            }
        }
    };
    let is_rolled = |test| shot.chain.iter().any(|step| step.test == test);
    let wounds = target.spec.wounds;
    let before =
        (!is_rolled(ShotTest::Hit)).then(|| format!("There is no roll to hit: {}.", count(shot.dice, "hit")));
    let after = [
        (!is_rolled(ShotTest::Damage) && wounds == 1).then(|| "Each hit left is a figure dead.".to_owned()),
        (wounds > 1).then(|| format!("It takes {wounds} results to fell a figure.")),
        Some(format!(
            "On average {:.1} hits and {:.1} casualties, with a {:.0}% chance of at least one.",
            shot.expected_hits,
            shot.expected_casualties,
            100.0 * shot.any_casualty
        )),
    ];
    before.into_iter().chain(shot.chain.iter().map(sentence)).chain(after.into_iter().flatten()).collect()
}
