//! Special commands as their owner sees them, and as everybody else does.

use std::sync::Arc;

use adjutant_engine::seat::Seat;
use serde::Serialize;
use ts_rs::TS;

use super::{Choice, Deck};
use crate::sentences::cards;
use crate::view::CardView;
use crate::{CardId, Special, UnitId};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum SpecialView {
    None,
    /// The same whether it is held, laid or armed.
    FaceDown,
    /// Played, or waiting in plain sight or in its owner's.
    FaceUp {
        card: Arc<CardView>,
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
    pub card: Arc<CardView>,
    pub playable: bool,
    /// The label of the button that plays it.
    pub verb: &'static str,
    /// It is played on one to `most` of these, or on none if `most` is 0.
    pub units: Vec<UnitId>,
    pub most: u32,
}

impl Deck<'_> {
    pub fn view(self, seat: Seat) -> SpecialView {
        let (game, special) = (self.owner.game, self.owner.special);
        match special {
            Special::None => SpecialView::None,
            _ if special.is_secret() && !seat.sees_secrets_of(self.owner.id) => SpecialView::FaceDown,
            Special::Undeclared | Special::Held { open: false, .. } => SpecialView::InHand {
                real: special == Special::Undeclared,
                offers: self.playable().into_iter().map(|card| self.offer(card)).collect(),
            },
            Special::Held { card, .. }
            | Special::Laid { card, .. }
            | Special::Armed { card, .. }
            | Special::Used { card } => SpecialView::FaceUp {
                card: game.fixtures.card(card),
                note: cards::note(game, special),
                used: special.unused().is_none(),
            },
        }
    }

    fn offer(self, id: CardId) -> SpecialOffer {
        let (card, choice) = (self.owner.game.fixtures.card(id), self.choice(id));
        let (playable, Choice { units, most }) = (choice.is_some(), choice.unwrap_or_default());
        SpecialOffer { verb: card.timing.verb(self.owner.is_active()), card, playable, units, most }
    }
}
