//! The rules in a few paragraphs, with this battle's own procedures and numbers. A part that is off is not mentioned.

mod shot;
mod troops;
mod turn;
pub(super) mod weapons;

use adjutant_engine::length::Distance;
use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words::{count, list, signed};

use super::paragraph;
use crate::spec::{AssaultRules, HouseRules, MoraleRules, VehicleKind, VehicleRules, VictoryRules};
use crate::{Firefight, Scale};

pub(crate) fn all(game: &Firefight) -> Vec<Rule> {
    let book = Book::of(game);
    let mut all = book.procedures(game.state.last_round);
    all.extend(super::hidden::rule_text(game, book));
    all.extend(crate::support::words::rules(game, &book.rules.support));
    all.extend(super::wounded::rule_text(&game.setup, &game.rules().wounded));
    all.extend(super::script::rule_text(&game.setup.file));
    all.push(book.weapons(&game.setup, &game.setup.file.weapons));
    all.extend(super::people::rules(game));
    all.extend(crate::map::words::rule_text(game, book.rules));
    all
}

/// A set of rules, and how its players measure.
#[derive(Clone, Copy)]
pub(super) struct Book<'a> {
    pub rules: &'a HouseRules,
    pub scale: Scale,
}

/// "cover −2", for each that makes a difference.
fn felt(modifiers: &[(&str, i32)]) -> Vec<String> {
    modifiers.iter().filter(|(_, by)| *by != 0).map(|(what, by)| format!("{what} {}", signed(*by))).collect()
}

impl<'a> Book<'a> {
    pub fn of(game: &'a Firefight) -> Book<'a> {
        Book { rules: game.rules(), scale: game.scale() }
    }

    pub fn procedures(self, last_round: u32) -> Vec<Rule> {
        let all = [
            Some(self.turn()),
            self.reaction(),
            Some(self.shooting()),
            self.save(),
            Some(self.damage()),
            Some(self.morale()),
            self.qualities(),
            self.markers(),
            Some(self.specials()),
            Some(self.assault()),
            Some(self.vehicles()),
        ];
        let mut all: Vec<Rule> = all.into_iter().flatten().collect();
        all.extend(self.rules.buildings.rulebook());
        all.push(winning_rule(&self.rules.victory, last_round));
        all.iter_mut().for_each(|rule| rule.paragraphs.retain(|paragraph| !paragraph.is_empty()));
        all
    }

    pub fn length(self, distance: Distance) -> String {
        self.scale.length(self.scale.steps_in(distance))
    }

    /// Whether a hit takes the damage check and nothing else.
    fn only_checks_damage(self) -> bool {
        self.rules.damage.check && !self.rules.save.check
    }

    fn assault(self) -> Rule {
        let HouseRules { assault, morale, .. } = self.rules;
        let AssaultRules { die, attacker_needs, defender_needs, .. } = assault;
        let [range, fall_back] = [assault.range, assault.fall_back].map(|steps| self.scale.distance(steps));
        let MoraleRules { odds, long_odds, .. } = morale;
        let [outnumbered, badly] =
            [morale.outnumbered_two_to_one, morale.outnumbered_three_to_one].map(signed);
        let outnumbering = signed(morale.outnumbering_two_to_one);
        let results =
            if self.only_checks_damage() { "take damage checks" } else { "are resolved as a shot’s are," };
        rule("assault", "Assaults", [
            format!("In place of firing, a squad can move and then assault a squad within {range}. Each fit figure that \
                fights rolls a D{die}: attackers hit on {attacker_needs}+ and defenders on {defender_needs}+. Both sides’ \
                hits {results} at the same time."),
            format!("The side that loses more tests its morale, at {outnumbered} if outnumbered {odds} to 1 and {badly} at \
                {long_odds} to 1, or {outnumbering} if it outnumbers. On a failure it falls back {fall_back}, out of any building."),
            "Defenders in a building roll more dice, unless pinned or broken. An attacker that wins has broken in: the limits \
                end, nobody shoots in or out, and each further round costs either side an activation.".to_owned(),
        ])
    }

    fn vehicles(self) -> Rule {
        let VehicleRules { die, shaken, immobilised, destroyed, mine_penetration, truck, carrier, tank } =
            self.rules.vehicles;
        let movement = &self.rules.movement;
        let kinds = [
            (VehicleKind::Truck, movement.truck),
            (VehicleKind::Carrier, movement.carrier),
            (VehicleKind::Tank, movement.tank),
        ];
        let own = list(
            kinds
                .into_iter()
                .filter_map(|(kind, it)| Some(format!("a {} {}", kind.word(), self.length(it?)))),
        );
        let allowance =
            self.length(movement.vehicle) + &if own.is_empty() { own } else { format!(", but {own}") };
        let harm = if self.only_checks_damage() { "a damage check" } else { "a hit" };
        rule(
            "vehicles",
            "Vehicles",
            [
                format!(
                    "A vehicle fires all its weapons and moves {allowance}. Each hit on it rolls a D{die} + penetration − \
                armour: {shaken} shakes it (no fire at its next activation), {immobilised} immobilises it (twice destroys \
                it), and {destroyed} or more destroys it."
                ),
                format!(
                    "A truck’s armour is {truck}, a carrier’s {carrier} and a tank’s {tank}, unless its own says otherwise. \
                A weapon with no penetration cannot harm armour. A mine’s penetration is {mine_penetration}."
                ),
                format!(
                    "It can carry one squad, which cannot fire or be shot at. If it is destroyed, each passenger takes {harm}."
                ),
            ],
        )
    }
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
