//! Special commands in words.

use adjutant_engine::words::{count, list, signed, times};

use crate::spec::{Card, Effect, HouseRules, Timing, Whose};
use crate::{CardId, Firefight, Setup, Special, UnitId};

/// Written from the effects, so that the words follow a house rule.
pub(crate) fn effect(card: &Card, setup: &Setup) -> String {
    let named = card.targets.filter(|_| !card.effects.iter().any(Effect::names_units));
    let named = named.map_or("Each named unit".to_owned(), |targets| {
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
    let marking = |effect: &Effect| {
        let (id, by) = effect.marks().unwrap_or_default();
        let name = setup.rules().markers.get(id).map_or(id, |it| &it.name);
        format!(
            "{} {}",
            if by < 0 { "loses" } else { "gains" },
            super::markers::some(name, by.unsigned_abs())
        )
    };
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
            format!(
                "{} enter{}.",
                list(names.iter().map(|it| setup.public_name(it))),
                if names.len() == 1 { "s" } else { "" }
            )
        }
        Effect::Hits(hits) => format!("{named} takes {hits} hits."),
        Effect::TestMorale => format!("{named} tests its morale."),
        Effect::Reveal => format!("{named} is revealed, if it is hidden."),
        Effect::Steady => format!("{named} recovers one step of morale."),
        Effect::Heal(most) => format!("{named} gets back {}.", count(*most, "wounded figure")),
        Effect::Ignite(name) => format!("{name} catches fire."),
        Effect::Rain(true) => "It starts to rain.".to_owned(),
        Effect::Rain(false) => "The rain stops.".to_owned(),
        Effect::Mark { .. } => format!("{named} {}.", marking(effect)),
        Effect::MarkSide { side, .. } => {
            let side = setup.file.sides.iter().find(|it| it.id == *side).map_or("", |it| &it.name);
            format!("Each unit of {side} {}.", marking(effect))
        }
        Effect::MarkBuilding { building, .. } => format!("{building} {}.", marking(effect)),
        Effect::MarkTable { .. } => format!("The table {}.", marking(effect)),
        Effect::Add { counter, amount } => {
            format!("{}: {}.", setup.file.counters[counter].name, signed(*amount))
        }
        Effect::ChangeSide(_) => format!("{named} {}", super::script::effect(effect, &setup.file)),
        _ => super::script::effect(effect, &setup.file),
    };
    card.effects.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

impl Timing {
    /// When to play such a card.
    pub(crate) fn advice_under(self, rules: &HouseRules) -> &'static str {
        match self {
            _ if !rules.activation.has_hands() => self.advice(),
            Timing::Mine => {
                "Play it on an enemy unit that has moved since your last turn, until your next card."
            }
            Timing::Ambush => {
                "Arm it in secret in your own turn. The enemy’s next card then pauses for the shot."
            }
            _ => self.advice(),
        }
    }

    /// The same in words that hold under any rules.
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Timing::Recount => "It takes effect by itself when that card is played.",
            Timing::Aim => "Play it on a unit that is about to fire, before its dice.",
            Timing::Distract => "Place it in secret in your own turn. It shows when that unit next fires.",
            Timing::Mine => {
                "Play it on an enemy unit that has moved since your last turn, until you next act."
            }
            Timing::Move => "Play it in your own turn, on a unit as it moves.",
            Timing::Ambush => {
                "Arm it in secret in your own turn. The enemy’s next activation then pauses for the shot."
            }
            Timing::Event => "Play it in your own turn.",
        }
    }

    /// The label of the button that plays such a card.
    pub(crate) fn verb(self, is_own_turn: bool) -> &'static str {
        match self {
            Timing::Recount => "Declare",
            Timing::Ambush if is_own_turn => "Arm in secret",
            Timing::Ambush => "Spring the ambush",
            Timing::Distract if is_own_turn => "Place in secret",
            _ => "Play",
        }
    }
}

/// For a card that lies face up.
pub(crate) fn note(game: &Firefight, special: Special) -> String {
    let has_hands = game.rules().activation.has_hands();
    match special {
        Special::Armed { .. } if !has_hands => "Armed for the enemy’s next activation.".to_owned(),
        Special::Used { .. } if !has_hands => "Used. The next draw brings another.".to_owned(),
        Special::Laid { unit, .. } => format!("Waiting for {} to fire.", game.unit_name(unit)),
        Special::Armed { .. } => "Armed for the enemy’s next card.".to_owned(),
        Special::Used { .. } => "Used. The next cycle brings another.".to_owned(),
        _ => "Declared.".to_owned(),
    }
}

/// "Ambush", "Steady aim on Able".
pub(super) fn played_on(game: &Firefight, card: CardId, units: &[UnitId]) -> String {
    let on = if units.is_empty() { "" } else { " on " };
    format!("{}{on}{}", game.setup.card(card).name, list(units.iter().map(|&unit| game.unit_name(unit))))
}
