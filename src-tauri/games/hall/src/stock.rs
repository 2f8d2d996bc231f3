//! Activation Points, Ammo and cards: what is held, passed, asked for and paid.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Setup;
use crate::ids::{CardId, TeamId};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Stock {
    pub ap: u16,
    pub ammo: u16,
    pub cards: Vec<CardId>,
}

impl Stock {
    /// The card itself, and its AP.
    pub(crate) fn to_play(setup: &Setup, card: CardId) -> Stock {
        Stock { ap: setup.card(card).ap.into(), ammo: 0, cards: vec![card] }
    }

    pub fn is_empty(&self) -> bool {
        *self == Stock::default()
    }

    /// Cards are kept sorted, so that a hand does not tell in which order it came.
    pub fn plus(&self, more: &Stock) -> Stock {
        let mut cards = [&self.cards[..], &more.cards].concat();
        cards.sort();
        Stock { ap: self.ap.saturating_add(more.ap), ammo: self.ammo.saturating_add(more.ammo), cards }
    }

    /// What it does not have is not taken.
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
}

/// A stock for each of some other teams, in the teams' order. None of them is empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Dealings(pub Vec<(TeamId, Stock)>);

impl Dealings {
    pub fn with(&self, team: TeamId) -> Stock {
        self.0.iter().find(|(it, _)| *it == team).map(|(_, stock)| stock.clone()).unwrap_or_default()
    }

    pub fn set(&mut self, team: TeamId, stock: Stock) {
        self.0.retain(|(it, _)| *it != team);
        if !stock.is_empty() {
            self.0.insert(self.0.partition_point(|(it, _)| *it < team), (team, stock));
        }
    }
}
