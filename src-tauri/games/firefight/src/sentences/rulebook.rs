//! The rules in a few paragraphs, with this battle's own numbers.

use std::collections::BTreeSet;

use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words::{count, fraction, signed};

use crate::spec::{HouseRules, Weapon};
use crate::{Firefight, UnitId, WeaponId};

impl Firefight {
    pub(crate) fn rulebook(&self) -> Vec<Rule> {
        let weapons = self.weapons_of(self.setup.unit_ids());
        let mut rules = vec![
            self.turn_rule(),
            self.shooting_rule(),
            self.damage_rule(),
            self.morale_rule(),
            specials_rule(),
        ];
        rules.extend([self.assault_rule(), self.vehicle_rule()]);
        rules.extend(self.rules().buildings.rulebook());
        rules.push(self.winning_rule());
        rules.push(rule(
            "weapons",
            "Weapons",
            weapons.into_iter().map(|id| weapon_text(self.setup.weapon(id))),
        ));
        rules
    }

    /// With their loads.
    pub(crate) fn weapons_of(&self, units: impl IntoIterator<Item = UnitId>) -> BTreeSet<WeaponId> {
        let carried = units.into_iter().map(|id| self.setup.unit(id)).flat_map(|unit| {
            let mounted = unit.vehicle.iter().flat_map(|vehicle| vehicle.weapons.iter().copied());
            unit.figures.iter().map(|figure| figure.weapon).chain(mounted)
        });
        carried.flat_map(|weapon| self.setup.loads(weapon).chain([weapon])).collect()
    }

    fn assault_rule(&self) -> Rule {
        let HouseRules { assault, morale, .. } = self.rules();
        rule("assault", "Assaults", [
            format!(
                "In place of firing, a squad can move and then assault a squad within {}. Each fit figure that fights rolls a \
                 D{}: attackers hit on {}+ and defenders on {}+. Both sides’ hits take damage checks at the same time.",
                self.distance(assault.range), assault.die, assault.attacker_needs, assault.defender_needs
            ),
            format!(
                "The side that loses more tests its morale, at {} if outnumbered {} to 1 and {} at {} to 1, or {} if it \
                 outnumbers. On a failure it falls back {}, out of any building.",
                signed(morale.outnumbered_two_to_one), morale.odds, signed(morale.outnumbered_three_to_one), morale.long_odds, signed(morale.outnumbering_two_to_one),
                self.distance(assault.fall_back)
            ),
            "Defenders in a building roll more dice, unless pinned or broken. An attacker that wins has broken in: the limits \
             end, nobody shoots in or out, and each further round costs either side an activation."
                .to_owned(),
        ])
    }

    fn vehicle_rule(&self) -> Rule {
        let vehicles = &self.rules().vehicles;
        rule("vehicles", "Vehicles", [
            format!(
                "A vehicle fires all its weapons and moves {}. Each hit on it rolls a D{} + penetration − armour: {} shakes it (no \
                 fire at its next activation), {} immobilises it (twice destroys it), and {} or more destroys it.",
                self.distance(self.rules().movement.vehicle), vehicles.die, vehicles.shaken, vehicles.immobilised, vehicles.destroyed
            ),
            format!("A weapon with no penetration cannot harm armour. A mine’s penetration is {}.", vehicles.mine_penetration),
            "It can carry one squad, which cannot fire or be shot at. If it is destroyed, each passenger takes a damage check.".to_owned(),
        ])
    }

    fn turn_rule(&self) -> Rule {
        let HouseRules { movement, move_or_fire, .. } = self.rules();
        let order = match move_or_fire {
            true => "An activated unit either fires or moves.",
            false => "An activated unit fires, then moves. Once it has moved it cannot fire.",
        };
        rule("turn", "Cards and turns", [
            "In its turn a side plays one card and activates up to that many units, each once. The card is set \
             aside. An empty hand comes back whole at the start of the side’s next turn, which begins a new cycle."
                .to_owned(),
            format!("{order} In place of firing it may rally, start a task, or move and then assault."),
            format!(
                "A unit moves up to {}, or {} with wounded. A move after firing needs no entry here.",
                self.distance(movement.foot),
                self.distance(movement.with_wounded)
            ),
        ])
    }

    fn shooting_rule(&self) -> Rule {
        let shooting = &self.rules().shooting;
        rule(
            "shooting",
            "Shooting",
            [
                format!(
                    "Range is counted in steps of {}. A part of a step counts as a whole one. Line of sight is the \
                 players’ call.",
                    self.distance(1)
                ),
                format!(
                    "Each fit figure rolls its weapon’s D{}s. A die hits when its face plus the modifiers reaches the \
                 range in steps. No face hits or misses automatically.",
                    shooting.die
                ),
                format!(
                    "Modifiers add up: the weapon’s own, target in cover {}, firer pinned {}, and special commands. A \
                 shot that no die can hit is refused, and costs nothing.",
                    signed(shooting.cover),
                    signed(shooting.pinned)
                ),
            ],
        )
    }

    fn damage_rule(&self) -> Rule {
        let damage = &self.rules().damage;
        let check = match damage.check {
            true => format!("Each hit rolls a D{}: {}.", damage.die, self.damage_table()),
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
             with no fit figure is out."
                .to_owned(),
        ])
    }

    fn morale_rule(&self) -> Rule {
        let morale = &self.rules().morale;
        if !morale.enabled {
            return rule("morale", "Morale", ["This battle is played without morale.".to_owned()]);
        }
        rule(
            "morale",
            "Morale",
            [
                format!(
                    "A unit tests after each shot or mine that costs it a casualty. It passes on a D{} at or under its target.",
                    morale.die
                ),
                format!(
                    "The target starts at {} for green troops, {} for regulars and {} for veterans. Each full {} of \
                 the unit lost is {}, its leader down {}, and cover {}. It stays between {} and {}.",
                    morale.green,
                    morale.regular,
                    morale.veteran,
                    fraction(1, morale.shares).trim_start_matches("1 "),
                    signed(morale.per_tenth_lost),
                    signed(morale.leader_lost),
                    signed(morale.cover),
                    morale.least,
                    morale.most
                ),
                format!(
                    "A failure is one step down, and a failure by more than {} is two: steady, pinned (fires at {}, may \
                 not advance), broken (may not fire, must fall back), routed (out).",
                    morale.bad_failure,
                    signed(self.rules().shooting.pinned)
                ),
                format!(
                    "Surrounded, it takes {} in place of any bonus for cover, and surrenders if it routs. Desperate, it takes {} and is never worse than pinned.",
                    signed(morale.surrounded),
                    signed(morale.desperate)
                ),
                "A rally is the same test: passed, one step up; failed, no change.".to_owned(),
            ],
        )
    }

    fn winning_rule(&self) -> Rule {
        let victory = &self.rules().victory;
        rule(
            "winning",
            "Winning",
            [
                format!(
                    "A side that ends a round with {}% of its units out, rounded up, breaks and loses. If all break \
                 together it is a draw. Reserves count once they have entered.",
                    victory.break_percent
                ),
                format!(
                    "Otherwise the higher score wins after round {}: the objectives held, {} for each enemy figure dead \
                 or wounded, and {} for each enemy unit out.",
                    self.state.last_round,
                    count(victory.per_figure.unsigned_abs(), "point"),
                    victory.per_unit
                ),
            ],
        )
    }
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

pub(crate) fn weapon_text(weapon: &Weapon) -> String {
    if weapon.dice == 0 {
        return format!("{}: it fights only in assaults.", weapon.name);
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
    format!("{}: {}.", weapon.name, notes.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
