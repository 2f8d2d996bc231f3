//! Special commands as their owner sees them, and as everybody else does.

use serde::Serialize;
use ts_rs::TS;

use crate::firefight::spec::{Effect, Timing, Whose};
use crate::firefight::{CardId, Firefight, Special, UnitId};
use crate::seat::{Seat, SideId};
use crate::words::{count, list, signed, times};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CardView {
    pub id: CardId,
    pub name: String,
    pub timing: Timing,
    /// The scenario's own words.
    pub text: String,
    pub effect: String,
    pub when: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum SpecialView {
    None,
    /// The same whether it is held, laid or armed.
    FaceDown,
    /// Played, or waiting in plain sight or in its owner's.
    FaceUp {
        card: CardView,
        note: String,
        used: bool,
    },
    /// For its owner: the card in hand, or each that a real card might be.
    InHand {
        real: bool,
        offers: Vec<SpecialOffer>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SpecialOffer {
    pub card: CardView,
    pub playable: bool,
    /// The label of the button that plays it.
    pub verb: &'static str,
    /// It is played on one to `most` of these, or on none if `most` is 0.
    pub units: Vec<UnitId>,
    pub most: u32,
}

impl Firefight {
    pub(in crate::firefight) fn special_view(&self, side: SideId, seat: Seat) -> SpecialView {
        let special = self.side(side).special;
        let face_up =
            |card, note: String, used| SpecialView::FaceUp { card: self.card_view(card), note, used };
        match special {
            Special::None => SpecialView::None,
            _ if special.is_secret() && !seat.sees_secrets_of(side) => SpecialView::FaceDown,
            Special::Undeclared | Special::Held { open: false, .. } => SpecialView::InHand {
                real: special == Special::Undeclared,
                offers: self.playable_cards(side).into_iter().map(|card| self.offer(side, card)).collect(),
            },
            Special::Held { card, .. } => face_up(card, "Declared.".to_owned(), false),
            Special::Laid { card, unit, .. } => {
                face_up(card, format!("Waiting for {} to fire.", self.unit_name(unit)), false)
            }
            Special::Armed { card, .. } => {
                face_up(card, "Armed for the enemy’s next card.".to_owned(), false)
            }
            Special::Used { card } => face_up(card, "Used. The next cycle brings another.".to_owned(), true),
        }
    }

    fn offer(&self, side: SideId, id: CardId) -> SpecialOffer {
        let choice = self.special_choice(side, id).ok();
        let card = self.card_view(id);
        let verb = match card.timing {
            Timing::Recount => "Declare",
            Timing::Ambush if side == self.state.active => "Arm in secret",
            Timing::Ambush => "Spring the ambush",
            Timing::Distract if side == self.state.active => "Place in secret",
            _ => "Play",
        };
        let playable = choice.is_some();
        let (units, most) = choice.map_or((Vec::new(), 0), |choice| (choice.units, choice.most));
        SpecialOffer { card, playable, verb, units, most }
    }

    pub(super) fn all_cards(&self) -> Vec<CardView> {
        let ids = (0..self.setup.file.cards.len() as u16).map(CardId);
        ids.filter(|&id| self.setup.card(id).copies > 0).map(|id| self.card_view(id)).collect()
    }

    pub(super) fn card_view(&self, id: CardId) -> CardView {
        let card = self.setup.card(id);
        CardView {
            id,
            name: card.name.clone(),
            timing: card.timing(),
            text: card.text.clone(),
            effect: self.card_effect(id),
            when: self.card_timing(id),
        }
    }

    /// Written from the effects, so that the words follow a house rule.
    pub(super) fn card_effect(&self, id: CardId) -> String {
        let card = self.setup.card(id);
        let named = card.targets.map_or(String::new(), |targets| {
            let whose = match targets.whose {
                Whose::Own => "own unit",
                Whose::Enemy => "enemy unit",
                Whose::Any => "unit",
            };
            if targets.most == 1 {
                format!("One {whose}")
            } else {
                format!("Each of up to {} {whose}s", targets.most)
            }
        });
        let sentence = |effect: &Effect| match effect {
            Effect::Recount { card, counts_as } => {
                format!("The {card} card counts as {counts_as} this cycle.")
            }
            Effect::Aim(by) => format!("One own unit fires at {}.", signed(*by)),
            Effect::Distract(by) => format!("One enemy unit fires at {}.", signed(*by)),
            Effect::Mine(hits) => format!("A moving enemy unit takes {hits} hits."),
            Effect::MoveTimes(pace) => format!("One own unit moves {} as far.", times(*pace)),
            Effect::Ambush => "One own unit fires at the start of the enemy’s turn, at no cost.".to_owned(),
            Effect::Arrive(names) => {
                format!("{} enter{}.", list(names), if names.len() == 1 { "s" } else { "" })
            }
            Effect::Hits(hits) => format!("{named} takes {hits} hits."),
            Effect::TestMorale => format!("{named} tests its morale."),
            Effect::Steady => format!("{named} recovers one step of morale."),
            Effect::Heal(most) => format!("{named} gets back {}.", count(*most, "wounded figure")),
            Effect::Ignite(name) => format!("{name} catches fire."),
            Effect::Rain(true) => "It starts to rain.".to_owned(),
            Effect::Rain(false) => "The rain stops.".to_owned(),
            Effect::Add { counter, amount } => {
                format!("{}: {}.", self.setup.file.counters[counter].name, signed(*amount))
            }
        };
        card.effects.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    pub(in crate::firefight) fn card_timing(&self, id: CardId) -> String {
        match self.setup.card(id).timing() {
            Timing::Recount => "It takes effect by itself when that card is played.",
            Timing::Aim => "Play it on a unit that is about to fire, before its dice.",
            Timing::Distract => "Place it in secret in your own turn. It shows when that unit next fires.",
            Timing::Mine => {
                "Play it on an enemy unit that has moved since your last turn, until your next card."
            }
            Timing::Move => "Play it in your own turn, on a unit as it moves.",
            Timing::Ambush => {
                "Arm it in secret in your own turn. The enemy’s next card then pauses for the shot."
            }
            Timing::Event => "Play it in your own turn.",
        }
        .to_owned()
    }
}
