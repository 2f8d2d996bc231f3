//! The rules in a few paragraphs, with this battle's own numbers.

use std::collections::BTreeSet;

use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words::{choice, count, fraction, mid_sentence, signed};
use indexmap::IndexMap;

use super::roll_form::damage_table;
use crate::spec::{AssaultRules, DamageRules, HouseRules, MoraleRules, VehicleRules, VictoryRules, Weapon};
use crate::{Firefight, Scale, Setup, UnitId, WeaponId};

pub(crate) fn all(game: &Firefight) -> Vec<Rule> {
    let mut all = procedures(game.rules(), game.scale(), game.state.last_round);
    all.push(weapons_rule(&game.setup, &game.setup.file.weapons));
    all
}

pub(super) fn procedures(rules: &HouseRules, scale: Scale, last_round: u32) -> Vec<Rule> {
    let mut all = vec![
        turn_rule(rules, scale),
        shooting_rule(rules, scale),
        damage_rule(&rules.damage),
        morale_rule(rules),
        specials_rule(),
        assault_rule(rules, scale),
        vehicle_rule(rules, scale),
    ];
    all.extend(rules.buildings.rulebook());
    all.push(winning_rule(&rules.victory, last_round));
    all
}

/// Those that the battle's units have, with their figures from `weapons`.
pub(super) fn weapons_rule(setup: &Setup, weapons: &IndexMap<String, Weapon>) -> Rule {
    let text = |id: WeaponId| {
        let weapon = &weapons[id.index()];
        let loads =
            choice(weapon.loads.iter().filter_map(|load| Some(mid_sentence(&weapons.get(load)?.name))));
        weapon_text(weapon) + &if loads.is_empty() { loads } else { format!(" It can fire {loads} instead.") }
    };
    rule("weapons", "Weapons", weapons_of(setup, setup.unit_ids()).into_iter().map(text))
}

/// With their loads.
pub(super) fn weapons_of(setup: &Setup, units: impl IntoIterator<Item = UnitId>) -> BTreeSet<WeaponId> {
    let carried = units.into_iter().flat_map(|id| setup.unit(id).weapons());
    carried.flat_map(|weapon| setup.loads(weapon).chain([weapon])).collect()
}

fn assault_rule(HouseRules { assault, morale, .. }: &HouseRules, scale: Scale) -> Rule {
    let AssaultRules { die, attacker_needs, defender_needs, .. } = assault;
    let [range, fall_back] = [assault.range, assault.fall_back].map(|steps| scale.distance(steps));
    let MoraleRules { odds, long_odds, .. } = morale;
    let [outnumbered, badly] = [morale.outnumbered_two_to_one, morale.outnumbered_three_to_one].map(signed);
    let outnumbering = signed(morale.outnumbering_two_to_one);
    rule("assault", "Assaults", [
        format!("In place of firing, a squad can move and then assault a squad within {range}. Each fit figure that \
            fights rolls a D{die}: attackers hit on {attacker_needs}+ and defenders on {defender_needs}+. Both sides’ \
            hits take damage checks at the same time."),
        format!("The side that loses more tests its morale, at {outnumbered} if outnumbered {odds} to 1 and {badly} at \
            {long_odds} to 1, or {outnumbering} if it outnumbers. On a failure it falls back {fall_back}, out of any building."),
        "Defenders in a building roll more dice, unless pinned or broken. An attacker that wins has broken in: the limits \
            end, nobody shoots in or out, and each further round costs either side an activation.".to_owned(),
    ])
}

fn vehicle_rule(rules: &HouseRules, scale: Scale) -> Rule {
    let VehicleRules { die, shaken, immobilised, destroyed, mine_penetration, truck, carrier, tank } =
        rules.vehicles;
    let allowance = scale.length(scale.steps_in(rules.movement.vehicle));
    rule("vehicles", "Vehicles", [
        format!("A vehicle fires all its weapons and moves {allowance}. Each hit on it rolls a D{die} + penetration − \
            armour: {shaken} shakes it (no fire at its next activation), {immobilised} immobilises it (twice destroys \
            it), and {destroyed} or more destroys it."),
        format!("A truck’s armour is {truck}, a carrier’s {carrier} and a tank’s {tank}, unless its own says otherwise. \
            A weapon with no penetration cannot harm armour. A mine’s penetration is {mine_penetration}."),
        "It can carry one squad, which cannot fire or be shot at. If it is destroyed, each passenger takes a damage check.".to_owned(),
    ])
}

fn turn_rule(HouseRules { movement, move_or_fire, .. }: &HouseRules, scale: Scale) -> Rule {
    let [foot, with_wounded] =
        [movement.foot, movement.with_wounded].map(|it| scale.length(scale.steps_in(it)));
    let order = match move_or_fire {
        true => "An activated unit either fires or moves.",
        false => "An activated unit fires, then moves. Once it has moved it cannot fire.",
    };
    rule("turn", "Cards and turns", [
        "In its turn a side plays one card and activates up to that many units, each once. The card is set aside. An \
            empty hand comes back whole at the start of the side’s next turn, which begins a new cycle.".to_owned(),
        format!("{order} In place of firing it may rally, start a task, or move and then assault."),
        format!("A unit moves up to {foot}, or {with_wounded} with wounded. A move after firing needs no entry here."),
    ])
}

fn shooting_rule(HouseRules { shooting, .. }: &HouseRules, scale: Scale) -> Rule {
    let (step, die, [cover, pinned]) =
        (scale.distance(1), shooting.die, [shooting.cover, shooting.pinned].map(signed));
    rule(
        "shooting",
        "Shooting",
        [
            format!(
                "Range is counted in steps of {step}. A part of a step counts as a whole one. Line of sight is the players’ call."
            ),
            format!(
                "Each fit figure rolls its weapon’s D{die}s. A die hits when its face plus the modifiers reaches the \
            range in steps. No face hits or misses automatically."
            ),
            format!(
                "Modifiers add up: the weapon’s own, target in cover {cover}, firer pinned {pinned}, and special \
            commands. A shot that no die can hit is refused, and costs nothing."
            ),
        ],
    )
}

fn damage_rule(damage: &DamageRules) -> Rule {
    let check = match damage.check {
        true => format!("Each hit rolls a D{}: {}.", damage.die, damage_table(damage)),
        false => "Every hit kills.".to_owned(),
    };
    let order = match damage.random_casualties {
        true => "at random",
        false => "plain riflemen first, then special weapons, the leader last",
    };
    rule("damage", "Damage and casualties", [
        check,
        format!("The dead fall first, on fit figures: {order}. The owner may move a result to another figure."),
        "A wounded figure does not fire. Once nobody is fit, each further result kills a wounded figure. A unit \
            with no fit figure is out.".to_owned(),
    ])
}

fn morale_rule(HouseRules { morale, shooting, .. }: &HouseRules) -> Rule {
    if !morale.enabled {
        return rule("morale", "Morale", ["This battle is played without morale.".to_owned()]);
    }
    let MoraleRules { die, green, regular, veteran, least, most, bad_failure, .. } = morale;
    let [lost, leader, cover] = [morale.per_tenth_lost, morale.leader_lost, morale.cover].map(signed);
    let [surrounded, desperate, pinned] = [morale.surrounded, morale.desperate, shooting.pinned].map(signed);
    let share = fraction(1, morale.shares).trim_start_matches("1 ").to_owned();
    rule(
        "morale",
        "Morale",
        [
            format!(
                "A unit tests after each shot or mine that costs it a casualty. It passes on a D{die} at or under its target."
            ),
            format!(
                "The target starts at {green} for green troops, {regular} for regulars and {veteran} for veterans. Each full \
            {share} of the unit lost is {lost}, its leader down {leader}, and cover {cover}. It stays between {least} and {most}."
            ),
            format!(
                "A failure is one step down, and a failure by more than {bad_failure} is two: steady, pinned (fires at \
            {pinned}, may not advance), broken (may not fire, must fall back), routed (out)."
            ),
            format!(
                "Surrounded, it takes {surrounded} in place of any bonus for cover, and surrenders if it routs. Desperate, \
            it takes {desperate} and is never worse than pinned."
            ),
            "A rally is the same test: passed, one step up; failed, no change.".to_owned(),
        ],
    )
}

fn winning_rule(
    VictoryRules { break_percent, per_figure, per_unit, .. }: &VictoryRules,
    last_round: u32,
) -> Rule {
    let per_figure = count(per_figure.unsigned_abs(), "point");
    rule(
        "winning",
        "Winning",
        [
            format!(
                "A side that ends a round with {break_percent}% of its units out, rounded up, breaks and loses. If all \
            break together it is a draw. Reserves count once they have entered."
            ),
            format!(
                "Otherwise the higher score wins after round {last_round}: the objectives held, {per_figure} for each \
            enemy figure dead or wounded, and {per_unit} for each enemy unit out."
            ),
        ],
    )
}

fn specials_rule() -> Rule {
    rule("specials", "Special commands", [
        "At the start of each of its cycles a side draws one special command, in secret. It can be used once, \
         until that side’s next cycle starts. Unused, it is shown to all and lost."
            .to_owned(),
        "The game never stops to ask. A side that wants to act in the enemy’s turn taps Interrupt, which is there \
         whatever it holds."
            .to_owned(),
    ])
}

pub(super) fn weapon_text(weapon: &Weapon) -> String {
    format!("{}: {}.", weapon.name, weapon_figures(weapon))
}

pub(super) fn weapon_figures(weapon: &Weapon) -> String {
    if weapon.dice == 0 {
        return "it fights only in assaults".to_owned();
    }
    let dice = if weapon.dice == 1 { "1 die".to_owned() } else { format!("{} dice", weapon.dice) };
    let notes = [
        Some(dice),
        (weapon.modifier != 0).then(|| signed(weapon.modifier)),
        weapon.range.map(|range| format!("up to {}", count(range, "step"))),
        weapon.ignores_cover.then(|| "ignores plain cover".to_owned()),
        (weapon.penetration > 0).then(|| format!("penetration {}", weapon.penetration)),
        weapon.heavy.then(|| "heavy".to_owned()),
        weapon.artillery.then(|| if weapon.shell { "shell" } else { "solid shot" }.to_owned()),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
