//! The activation cards. Each side in turn plays one, and activates that many units. A round ends when every side has
//! had a turn, and a side draws a special command whenever its empty hand comes back. Where there are no hands,
//! each turn opens as if a card had been played.

use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use ts_rs::TS;

use crate::{Correction, Event, Refusal, Ruling, Setup, SideRef, UnitRef};

/// One for each side but the civilians.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hands(Vec<Hand>);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Hand {
    cards: SmallVec<[u32; 8]>,
    is_dealt: bool,
    /// The card of its side's current or latest turn.
    played: Option<Played>,
    /// The turn in which its side last played a card.
    played_in: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Played {
    pub card: u32,
    pub activations: u32,
    pub used: u32,
}

impl Played {
    pub fn left(self) -> u32 {
        self.activations.saturating_sub(self.used)
    }
}

impl Hand {
    fn take_up(&mut self, cards: &[u32]) {
        self.cards = cards.into();
        self.cards.sort_unstable();
    }

    fn recount(&mut self, activations: u32) {
        self.played = self.played.map(|played| Played { activations, ..played });
    }
}

impl Hands {
    pub(crate) fn new(setup: &Setup) -> Hands {
        Hands(vec![Hand::default(); setup.side_ids().count()])
    }

    pub(crate) fn apply(&mut self, event: &Event, setup: &Setup, active: SideId, turn: u32) {
        let hands = &mut self.0;
        match *event {
            Event::TurnStarted { side } | Event::Corrected(Correction::Turn { side }) => {
                hands[side.index()].played = None
            }
            Event::CycleStarted { side, .. } => {
                hands[side.index()].take_up(&setup.side(side).hand);
                hands[side.index()].is_dealt = true;
            }
            Event::CardPlayed { side, card } => {
                let hand = &mut hands[side.index()];
                if let Some(place) = hand.cards.iter().position(|&held| held == card) {
                    hand.cards.remove(place);
                }
                (hand.played, hand.played_in) = (Some(Played { card, activations: card, used: 0 }), turn);
            }
            Event::Activated { side, activations, .. } => {
                let hand = &mut hands[side.index()];
                (hand.played, hand.played_in) =
                    (Some(Played { card: activations, activations, used: 0 }), turn);
            }
            Event::Recounted { side, activations } => hands[side.index()].recount(activations),
            Event::Corrected(Correction::Activations { activations }) => {
                hands[active.index()].recount(activations)
            }
            Event::Corrected(Correction::Hand { side, ref cards }) => hands[side.index()].take_up(cards),
            _ => {}
        }
    }

    /// A unit spends an activation when it first acts. A correction that takes all its acts back returns it.
    pub(crate) fn count_activation(&mut self, side: SideId, had_acted: bool, has_acted: bool) {
        if let Some(played) = self.0.get_mut(side.index()).and_then(|hand| hand.played.as_mut()) {
            played.used = (played.used + u32::from(has_acted)).saturating_sub(had_acted.into());
        }
    }

    pub(crate) fn cards(&self, side: SideId) -> &[u32] {
        &self.0[side.index()].cards
    }

    /// Before its first turn, a side is shown the hand that it will have.
    pub(crate) fn shown(&self, side: SideRef) -> Vec<u32> {
        let Some(hand) = self.0.get(side.id.index()) else { return Vec::new() };
        if hand.is_dealt || !hand.cards.is_empty() { hand.cards.to_vec() } else { side.spec.hand.clone() }
    }

    pub(crate) fn played(&self, side: SideId) -> Option<Played> {
        self.0.get(side.index())?.played
    }

    pub(crate) fn played_in(&self, side: SideId) -> u32 {
        self.0.get(side.index()).map_or(0, |hand| hand.played_in)
    }

    pub(crate) fn card_in_play(&self, side: SideRef) -> Result<Played, Refusal> {
        self.played(side.id).ok_or_else(|| Refusal::NoCardPlayed { side: side.name.clone() })
    }

    pub(crate) fn holds(&self, side: SideRef, card: u32) -> Ruling {
        side.require(self.cards(side.id).contains(&card), |side| Refusal::CardNotInHand { side, card })
    }

    pub(crate) fn may_play(&self, side: SideRef, card: u32) -> Ruling {
        if let Some(Played { card, .. }) = self.played(side.id) {
            return Err(Refusal::CardAlreadyPlayed { side: side.name.clone(), card });
        }
        side.require(side.in_play(), |side| Refusal::SideIsOut { side })?;
        self.holds(side, card)
    }

    /// A unit that has begun to act has its activation already.
    pub(crate) fn may_activate(&self, unit: UnitRef, active: SideRef) -> Ruling {
        active.require(unit.spec.side == active.id, |active| Refusal::NotYourTurn { active })?;
        match self.card_in_play(active)? {
            played if played.left() > 0 || unit.acted.any() => Ok(()),
            Played { activations, .. } => Err(Refusal::NoActivationsLeft { activations }),
        }
    }

    pub(crate) fn may_end_turn(&self, side: SideRef) -> Ruling {
        if side.in_play() { self.card_in_play(side).map(drop) } else { Ok(()) }
    }

    /// The sides that have yet to start their turn in this round, after `side` or else from the round's start.
    pub(crate) fn turns_after(&self, side: Option<SideId>) -> impl Iterator<Item = SideId> + use<> {
        (side.map_or(0, |side| side.0 + 1)..self.0.len() as u8).map(SideId)
    }

    /// Whether the active side's hand comes back now, and a special command with it.
    pub(crate) fn is_cycle_due(&self, active: SideRef) -> bool {
        self.cards(active.id).is_empty() && self.played(active.id).is_none() && active.in_play()
    }

    /// How many rounds after this one `side` plays the last card of its hand.
    pub(crate) fn rounds_left_in_cycle(&self, side: SideId, active: SideId) -> u32 {
        let is_yet_to_play = side > active || side == active && self.played(side).is_none();
        (self.cards(side).len() as u32).saturating_sub(is_yet_to_play.into())
    }
}
