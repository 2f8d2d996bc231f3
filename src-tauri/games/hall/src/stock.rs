//! Activation Points, Ammo and cards: what is held, passed, asked for and paid.

use adjutant_engine::ids::CardId;
use adjutant_engine::words;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::setup::Setup;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Stock {
    pub ap: u16,
    pub ammo: u16,
    pub cards: Vec<CardId>,
}

impl Stock {
    pub fn is_empty(&self) -> bool {
        *self == Stock::default()
    }

    /// Cards are kept sorted, so that a hand does not tell in which order it came.
    pub fn plus(&self, more: &Stock) -> Stock {
        let mut cards = [&self.cards[..], &more.cards].concat();
        cards.sort();
        Stock { ap: self.ap.saturating_add(more.ap), ammo: self.ammo.saturating_add(more.ammo), cards }
    }

    /// Never less than nothing.
    pub fn less(&self, taken: &Stock) -> Stock {
        let mut cards = self.cards.clone();
        for card in &taken.cards {
            cards.iter().position(|it| it == card).map(|place| cards.remove(place));
        }
        Stock { ap: self.ap.saturating_sub(taken.ap), ammo: self.ammo.saturating_sub(taken.ammo), cards }
    }

    pub fn covers(&self, cost: &Stock) -> bool {
        cost.less(self).is_empty()
    }

    /// "2 AP, 4 Ammo and Cyber Attack".
    pub fn in_words(&self, setup: &Setup) -> String {
        let counts = [(self.ap, "AP"), (self.ammo, "Ammo")].into_iter().filter(|(n, _)| *n > 0);
        let cards = self.cards.iter().map(|&card| setup.card(card).name.clone());
        match self.is_empty() {
            true => "nothing".to_owned(),
            false => words::list(counts.map(|(n, what)| format!("{n} {what}")).chain(cards)),
        }
    }
}
