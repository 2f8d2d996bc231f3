//! How far the round has gone.

use serde::Serialize;
use ts_rs::TS;

use crate::spec::{Draws, FireOrder, System};
use crate::{Firefight, UnitId};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ActivationView {
    pub system: System,
    pub draws: Draws,
    pub order: FireOrder,
    /// For each side, the activations that it has to come in this round, after any open turn. All 0 with a hand.
    pub left: Vec<u32>,
    /// And those of the turns that it has ended.
    pub spent: Vec<u32>,
    /// The unit whose card is up.
    pub unit: Option<UnitId>,
    /// Those still in the deck.
    pub end_cards: u32,
    pub end_cards_drawn: u32,
    pub ending_card: u32,
    /// Units can go on watch.
    pub reaction: bool,
}

impl ActivationView {
    pub(crate) fn new(game: &Firefight) -> ActivationView {
        let (rules, rota) = (game.rules(), &game.state.rota);
        ActivationView {
            system: rules.activation.system,
            draws: rota.draws,
            order: rules.order(),
            left: game.setup.side_ids().map(|side| game.sequence().left(side)).collect(),
            spent: rota.spent.clone(),
            unit: rota.unit,
            end_cards: rules.activation.end_cards().saturating_sub(rota.end_cards),
            end_cards_drawn: rota.end_cards,
            ending_card: rules.activation.ending_card,
            reaction: rules.reaction.enabled,
        }
    }
}
