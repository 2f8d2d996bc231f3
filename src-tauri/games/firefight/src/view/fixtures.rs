//! What every view of a battle shows alike, put into words once: its weapons and its cards.

use std::sync::Arc;

use adjutant_engine::words::{count, list, signed, times};
use serde::Serialize;
use ts_rs::TS;

use crate::spec::{Card, Effect, Timing, Weapon, WeaponIcon, Whose};
use crate::{CardId, Setup};

#[derive(Debug, PartialEq)]
pub(crate) struct Fixtures {
    pub weapons: Arc<Vec<WeaponView>>,
    pub cards: Vec<Arc<CardView>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct WeaponView {
    pub name: String,
    pub icon: WeaponIcon,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CardView {
    pub id: CardId,
    pub name: String,
    pub timing: Timing,
    /// The scenario's own words.
    pub text: String,
    pub effect: String,
    pub when: &'static str,
}

impl CardView {
    /// Its effects, or its story if the players are to carry it out.
    pub(crate) fn gist(&self) -> &str {
        if self.effect.is_empty() { &self.text } else { &self.effect }
    }
}

impl Fixtures {
    pub fn of(setup: &Setup) -> Fixtures {
        let weapon = |weapon: &Weapon| WeaponView { name: weapon.name.clone(), icon: weapon.icon };
        let card = |(card, id): (&Card, u16)| CardView {
            id: CardId(id),
            name: card.name.clone(),
            timing: card.timing(),
            text: card.text.clone(),
            effect: effect_of(card, setup),
            when: when_to_play(card.timing()),
        };
        Fixtures {
            weapons: Arc::new(setup.file.weapons.values().map(weapon).collect()),
            cards: setup.file.cards.values().zip(0..).map(card).map(Arc::new).collect(),
        }
    }
}

/// Written from the effects, so that the words follow a house rule.
fn effect_of(card: &Card, setup: &Setup) -> String {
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
            format!("{}: {}.", setup.file.counters[counter].name, signed(*amount))
        }
    };
    card.effects.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

fn when_to_play(timing: Timing) -> &'static str {
    match timing {
        Timing::Recount => "It takes effect by itself when that card is played.",
        Timing::Aim => "Play it on a unit that is about to fire, before its dice.",
        Timing::Distract => "Place it in secret in your own turn. It shows when that unit next fires.",
        Timing::Mine => "Play it on an enemy unit that has moved since your last turn, until your next card.",
        Timing::Move => "Play it in your own turn, on a unit as it moves.",
        Timing::Ambush => {
            "Arm it in secret in your own turn. The enemy’s next card then pauses for the shot."
        }
        Timing::Event => "Play it in your own turn.",
    }
}
