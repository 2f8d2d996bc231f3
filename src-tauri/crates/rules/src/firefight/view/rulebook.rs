//! The rules in a few paragraphs, with this battle's own numbers.

use serde::Serialize;
use ts_rs::TS;

use crate::firefight::Firefight;
use crate::firefight::spec::{HouseRules, Weapon};
use crate::words::{count, signed};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Rule {
    pub id: &'static str,
    pub title: &'static str,
    pub paragraphs: Vec<String>,
}

fn rule(id: &'static str, title: &'static str, paragraphs: impl IntoIterator<Item = String>) -> Rule {
    Rule { id, title, paragraphs: paragraphs.into_iter().collect() }
}

impl Firefight {
    pub(super) fn rulebook(&self) -> Vec<Rule> {
        let weapons = self.setup.file.weapons.values().enumerate().filter(|(id, _)| {
            self.setup.units.iter().flat_map(|unit| &unit.figures).any(|figure| figure.weapon.index() == *id)
        });
        vec![
            self.turn_rule(),
            self.shooting_rule(),
            self.damage_rule(),
            self.morale_rule(),
            specials_rule(),
            self.winning_rule(),
            rule("weapons", "Weapons", weapons.map(|(_, weapon)| weapon_text(weapon))),
        ]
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
            format!("{order} It may rally in place of firing."),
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
        rule("morale", "Morale", [
            "A unit tests after each shot or mine that costs it a casualty. It passes on a D100 at or under its target."
                .to_owned(),
            format!(
                "The target starts at {} for green troops, {} for regulars and {} for veterans. Each full tenth of \
                 the unit lost is {}, its leader down {}, and cover {}. It stays between {} and {}.",
                morale.green,
                morale.regular,
                morale.veteran,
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
            "A rally is the same test: passed, one step up; failed, no change.".to_owned(),
        ])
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

fn weapon_text(weapon: &Weapon) -> String {
    let dice = if weapon.dice == 1 { "1 die".to_owned() } else { format!("{} dice", weapon.dice) };
    let notes = [
        Some(dice),
        (weapon.modifier != 0).then(|| signed(weapon.modifier)),
        weapon.range.map(|range| format!("up to {}", count(range, "step"))),
        weapon.ignores_cover.then(|| "ignores cover".to_owned()),
    ];
    format!("{}: {}.", weapon.name, notes.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
