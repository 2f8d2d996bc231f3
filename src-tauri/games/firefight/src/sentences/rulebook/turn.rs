//! Who acts, and what a unit does.

use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words::{choice, count, signed};

use super::{Book, paragraph};
use crate::sentences::those_that_hold;
use crate::spec::{ActivationRules, FireOrder, System};

impl ActivationRules {
    /// None if the deck has none.
    pub(in crate::sentences) fn end_card_text(&self) -> Option<String> {
        let ending = match self.ending_card {
            1 => "The round ends when one is drawn".to_owned(),
            cards => format!("The round ends when {cards} have been drawn"),
        };
        (self.end_cards() > 0).then(|| format!("{ending}, and units that have not come up lose their go."))
    }
}

impl Book<'_> {
    pub(super) fn turn(self) -> Rule {
        let activation = &self.rules.activation;
        let (title, who) = match activation.system {
            System::Hand => (
                "Cards and turns",
                "In its turn a side plays one card and activates up to that many units, each \
                once. The card is set aside. An empty hand comes back whole at the start of the side’s next turn, which begins a new cycle.",
            ),
            System::Bag => (
                "The bag",
                "The bag holds a token for each unit in play, in its side’s colour. A drawn token \
                activates any one unit of that side that has not acted, and the round ends when the bag is empty. A unit that \
                goes out before it has acted takes a token with it.",
            ),
            System::Cards => (
                "The deck",
                "The deck holds a card for each unit in play, and is shuffled for every round. A unit acts \
                when its own card comes up.",
            ),
            System::Alternate => (
                "Taking turns",
                "Sides take turns to activate one unit each, until all have acted. The side \
                that finished first starts the next round.",
            ),
            System::Side => {
                ("Taking turns", "Each side in turn activates all its units, each once. That is a round.")
            }
        };
        let end_cards = activation
            .end_card_text()
            .map(|text| format!("It also holds {}. {text}", count(activation.end_cards, "end card")));
        let rounds = activation.scenario_rounds();
        let without_hands = paragraph([
            (rounds > 1).then(|| format!("Each round stands for {rounds} of a scenario’s, for its last round, its events and the clocks.")),
            (!activation.has_hands()).then(|| "A building’s limits on firers last a round.".to_owned()),
        ]);
        rule(
            "turn",
            title,
            [paragraph([Some(who.to_owned()), end_cards]), self.activation(), self.moving(), without_hands],
        )
    }

    fn activation(self) -> String {
        let order = match self.rules.order() {
            FireOrder::FireThenMove => {
                "An activated unit fires, then moves. Once it has moved it cannot fire."
            }
            FireOrder::MoveThenFire => {
                "An activated unit moves, then fires. Once it has fired it cannot move."
            }
            FireOrder::Either => "An activated unit moves and fires, in either order.",
            FireOrder::OnlyOne => "An activated unit either fires or moves.",
        };
        let instead = choice(those_that_hold([
            (true, "rally"),
            (self.rules.movement.has_running(), "run"),
            (true, "start a task,"),
            (true, "move and then assault"),
        ]));
        format!("{order} In place of firing it may {instead}.")
    }

    fn moving(self) -> String {
        let movement = &self.rules.movement;
        let [foot, with_wounded] = [movement.foot, movement.with_wounded].map(|it| self.length(it));
        let is_slowed = with_wounded != foot && self.leaves_wounded();
        let slowed = if is_slowed { format!(", or {with_wounded} with wounded") } else { String::new() };
        paragraph([
            Some(format!("A unit moves up to {foot}{slowed}.")),
            movement.has_running().then(|| format!("A run adds {}.", self.length(movement.run))),
            self.rules
                .order()
                .moves_after_firing()
                .then(|| "A move after firing needs no entry here.".to_owned()),
        ])
    }

    pub(super) fn reaction(self) -> Option<Rule> {
        let reaction = &self.rules.reaction;
        let at = if reaction.modifier == 0 {
            String::new()
        } else {
            format!(", at {}", signed(reaction.modifier))
        };
        reaction.enabled.then(|| rule("reaction", "Watch", [
            format!("In place of acting, a steady unit can go on watch. At any moment of an enemy’s activation its owner can \
                take one shot at that side, from Interrupt{at}."),
            "Watch ends when the unit fires, is pinned, or is next activated.".to_owned(),
        ]))
    }

    pub(super) fn specials(self) -> Rule {
        let draw = match self.rules.activation.special_every {
            _ if self.rules.activation.has_hands() => "At the start of each of its cycles a side draws one special command, in \
                secret. It can be used once, until that side’s next cycle starts.".to_owned(),
            1 => "At the start of each round every side draws one special command, in secret. It can be used once, in that round.".to_owned(),
            rounds => format!("At the start of the first round, and then every {rounds} rounds, each side draws one special \
                command, in secret. It can be used once, until the next draw."),
        };
        rule("specials", "Special commands", [
            format!("{draw} Unused, it is shown to all and lost."),
            "The game never stops to ask. A side that wants to act in the enemy’s turn taps Interrupt, which is there \
                whatever it holds.".to_owned(),
        ])
    }
}
