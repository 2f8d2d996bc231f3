//! Special commands as their owner sees them, and as everybody else does.

use std::sync::Arc;

use adjutant_engine::seat::{Seat, SideId};
use serde::Serialize;
use ts_rs::TS;

use crate::spec::Timing;
use crate::view::CardView;
use crate::{CardId, Firefight, Special, UnitId};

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

impl Firefight {
    pub(crate) fn special_view(&self, side: SideId, seat: Seat) -> SpecialView {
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

    pub(crate) fn all_cards(&self) -> Vec<Arc<CardView>> {
        let ids = (0..self.setup.file.cards.len() as u16).map(CardId);
        ids.filter(|&id| self.setup.card(id).copies > 0).map(|id| self.card_view(id)).collect()
    }

    pub(crate) fn card_view(&self, id: CardId) -> Arc<CardView> {
        self.fixtures.cards[id.index()].clone()
    }
}
