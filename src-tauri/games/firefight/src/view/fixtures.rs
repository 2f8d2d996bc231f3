//! What every view of a battle shows alike, put into words once: its weapons and its cards.

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use crate::sentences::cards;
use crate::spec::{Card, Timing, Weapon, WeaponIcon};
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
    pub fn card(&self, id: CardId) -> Arc<CardView> {
        self.cards[id.index()].clone()
    }

    /// Those that some deck can hold.
    pub fn cards_in_use(&self, setup: &Setup) -> Vec<Arc<CardView>> {
        let is_in_use = |card: &&Arc<CardView>| {
            setup.card(card.id).copies > 0
                && (card.timing != Timing::Recount || setup.rules().activation.has_hands())
        };
        self.cards.iter().filter(is_in_use).cloned().collect()
    }

    pub fn of(setup: &Setup) -> Fixtures {
        let weapon = |weapon: &Weapon| WeaponView { name: weapon.name.clone(), icon: weapon.icon };
        let card = |(card, id): (&Card, u16)| CardView {
            id: CardId(id),
            name: card.name.clone(),
            timing: card.timing(),
            text: card.text.clone(),
            effect: cards::effect(card, setup),
            when: card.timing().advice_under(setup.rules()),
        };
        Fixtures {
            weapons: Arc::new(setup.file.weapons.values().map(weapon).collect()),
            cards: setup.file.cards.values().zip(0..).map(card).map(Arc::new).collect(),
        }
    }
}
