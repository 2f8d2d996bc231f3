//! Whose turn is next, by any of the five systems.
//!
//! With a hand, a turn opens when its side plays a card. Without one, it opens by itself for one unit, or for a
//! whole side. The bag and the deck are never stored: they hold whoever has yet to act, so that losses, reserves
//! and corrections cannot leave them wrong.

use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::hands::Played;
use crate::spec::{ActivationRules, Draws, System};
use crate::{Acted, Correction, Event, Firefight, Refusal, Ruling, Setup, SideRef, State, UnitId, UnitRef};

/// A side's token, a unit's card, or an end card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Drawn {
    Side(SideId),
    Unit(UnitId),
    End,
    /// The app draws this one.
    App,
}

pub(crate) enum Next {
    Turn(SideId),
    Draw,
    RoundOver,
}

/// How far a round with no hands has gone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rota {
    pub draws: Draws,
    /// No turn is open. After a command, that means that a real draw is awaited.
    pub is_between_turns: bool,
    /// The unit whose card is up.
    pub unit: Option<UnitId>,
    /// How many have been drawn in this round.
    pub end_cards: u32,
    /// For each side, the activations of the turns that it has ended in this round.
    pub spent: Vec<u32>,
    /// For each side, the last turn that it ended.
    ended: Vec<u32>,
}

impl Rota {
    pub(crate) fn new(setup: &Setup) -> Rota {
        let (draws, zeros) = (setup.rules().activation.draws, vec![0; setup.sides.len()]);
        Rota { draws, is_between_turns: false, unit: None, end_cards: 0, spent: zeros.clone(), ended: zeros }
    }
}

impl Played {
    /// A turn costs its token even if nothing was entered, since a move needs no entry.
    fn cost(self) -> u32 {
        self.activations.max(self.used).max(1)
    }
}

impl State {
    pub(crate) fn follow_rota(&mut self, setup: &Setup, event: &Event) {
        match *event {
            Event::RoundStarted { .. } => {
                // A round can pass with no turn, and the next must not have the same dice.
                self.turn += 1;
                self.rolled.clear();
                self.firers.clear();
                (self.rota.is_between_turns, self.rota.end_cards) = (true, 0);
                setup.side_ids().for_each(|side| self.refresh(setup, side));
            }
            Event::Activated { unit, .. } => {
                (self.rota.is_between_turns, self.rota.unit) = (false, unit);
                if let Some(unit) = unit {
                    self.unit_mut(unit).watching = false;
                }
            }
            Event::EndCardDrawn { .. } => self.rota.end_cards += 1,
            Event::TurnEnded { side } => {
                let (turn, drawn) = (self.turn, self.rota.unit.take());
                for id in setup.units_of(side) {
                    if self.units[id.index()].acted.any() || drawn == Some(id) {
                        self.unit_mut(id).spent.get_or_insert(turn);
                    }
                }
                self.rota.spent[side.index()] += self.hands.played(side).map_or(1, Played::cost);
                (self.rota.ended[side.index()], self.rota.is_between_turns) = (turn, true);
                self.step += 1;
            }
            Event::Corrected(Correction::Turn { side }) => {
                (self.rota.is_between_turns, self.rota.unit) = (true, None);
                if setup.rules().activation.system == System::Side {
                    self.refresh(setup, side);
                }
            }
            Event::Corrected(Correction::Spent { unit, spent })
                if spent != self.units[unit.index()].spent.is_some() =>
            {
                let (turn, side) = (self.turn, setup.unit(unit).side);
                // In its side's open turn, what it has done is taken back, so that it is not counted twice.
                self.act(setup, unit, |acted| *acted = Acted::default());
                self.unit_mut(unit).spent = spent.then_some(turn);
                // The card that is up is paid for when its turn ends.
                if self.rota.unit != Some(unit) {
                    let count = &mut self.rota.spent[side.index()];
                    *count = count.saturating_add_signed(if spent { 1 } else { -1 });
                }
            }
            Event::Corrected(Correction::ActivationsSpent { side, spent }) => {
                self.rota.spent[side.index()] = spent
            }
            Event::Corrected(Correction::EndCards { drawn }) => self.rota.end_cards = drawn,
            _ => {}
        }
    }

    fn refresh(&mut self, setup: &Setup, side: SideId) {
        self.rota.spent[side.index()] = 0;
        setup.units_of(side).for_each(|id| self.unit_mut(id).spent = None);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Sequence<'a> {
    pub game: &'a Firefight,
}

impl<'a> Sequence<'a> {
    fn rules(self) -> &'a ActivationRules {
        &self.game.rules().activation
    }

    fn rota(self) -> &'a Rota {
        &self.game.state.rota
    }

    pub fn has_hands(self) -> bool {
        self.rules().has_hands()
    }

    pub fn require_hands(self) -> Ruling {
        if self.has_hands() { Ok(()) } else { Err(Refusal::NoHands) }
    }

    pub fn require_no_hands(self) -> Ruling {
        if self.has_hands() { Err(Refusal::HasHands) } else { Ok(()) }
    }

    /// `last` is the side whose turn has just passed, if there has been one in this round.
    pub fn next(self, last: Option<SideId>) -> Next {
        let (hands, rota) = (&self.game.state.hands, self.rota());
        let has_some_left = |side: &SideId| self.left(*side) > 0;
        let side = match self.rules().system {
            System::Hand => hands.turns_after(last).next(),
            System::Bag | System::Cards if self.left_to_draw().is_empty() => None,
            System::Bag | System::Cards => return Next::Draw,
            System::Alternate if last.is_none() => {
                hands.turns_after(None).filter(has_some_left).min_by_key(|side| rota.ended[side.index()])
            }
            System::Alternate => hands.turns_after(last).chain(hands.turns_after(None)).find(has_some_left),
            System::Side => {
                hands.turns_after(None).filter(|side| rota.spent[side.index()] == 0).find(has_some_left)
            }
        };
        side.map_or(Next::RoundOver, Next::Turn)
    }

    /// What is in the bag or the deck.
    pub fn left_to_draw(self) -> Vec<Drawn> {
        let (rules, end_cards) = (self.rules(), self.rota().end_cards);
        let of_side = |side: SideRef| match (rules.system, self.left(side.id)) {
            (System::Bag, left) => vec![Drawn::Side(side.id); left as usize],
            (System::Cards, 1..) => self.waiting(side).map(|unit| Drawn::Unit(unit.id)).collect(),
            _ => Vec::new(),
        };
        let mut left: Vec<Drawn> = self.game.all_sides().flat_map(of_side).collect();
        if left.is_empty() || rules.end_cards() > 0 && end_cards >= rules.ending_card {
            return Vec::new();
        }
        left.extend((end_cards..rules.end_cards()).map(|_| Drawn::End));
        left
    }

    pub fn may_draw(self) -> Ruling {
        match self.game.state.no_roll_due() {
            Err(Refusal::DrawDue) => Ok(()),
            other => other.and(Err(Refusal::NoDrawDue)),
        }
    }

    /// What the open turn allows, if it is this side's.
    pub fn open_turn(self, side: SideId) -> Option<Played> {
        let state = &self.game.state;
        state.hands.played(side).filter(|_| side == state.active && !self.rota().is_between_turns)
    }

    /// Whether the open turn is, or has become, this unit's.
    pub fn is_activated(self, unit: UnitRef) -> bool {
        let is_its_turn = unit.spent.is_none() && self.open_turn(unit.spec.side).is_some();
        is_its_turn && (unit.acted.any() || self.rota().unit == Some(unit.id))
    }

    fn has_had_its_go(self, unit: UnitRef) -> bool {
        unit.spent.is_some() || self.is_activated(unit)
    }

    fn waiting(self, side: SideRef<'a>) -> impl Iterator<Item = UnitRef<'a>> {
        side.units().filter(move |&unit| unit.in_play() && !self.has_had_its_go(unit))
    }

    /// The activations that a side has to come in this round, after any open turn. None with a hand.
    pub fn left(self, id: SideId) -> u32 {
        if self.has_hands() {
            return 0;
        }
        let (side, open) = (self.game.side(id), self.open_turn(id));
        let waiting = self.waiting(side).count() as u32;
        let gone = side.units().filter(|&unit| self.has_had_its_go(unit)).count() as u32;
        let quota = (((waiting + gone) * side.spec.share + 50) / 100).max(1);
        let promised = open.filter(|_| self.rota().unit.is_none()).map_or(0, Played::left);
        let spent = self.rota().spent[id.index()] + open.map_or(0, Played::cost);
        quota.saturating_sub(spent).min(waiting.saturating_sub(promised))
    }

    /// How many units a turn that opened now would be for.
    pub fn activations_for(self, side: SideId) -> u32 {
        if self.rules().system == System::Side { self.left(side).max(1) } else { 1 }
    }

    pub fn may_activate(self, unit: UnitRef) -> Ruling {
        let ruling = self.game.state.hands.may_activate(unit, self.game.active());
        match self.rota().unit {
            _ if self.has_hands() || !unit.side().is_active() => ruling,
            Some(drawn) if drawn != unit.id => {
                Err(Refusal::AnothersCard { unit: self.game.unit_name(drawn) })
            }
            _ if unit.spent.is_some() => Err(Refusal::HadItsGo { unit: unit.name() }),
            _ => ruling.map_err(|_| Refusal::TurnUsedUp),
        }
    }

    /// Whether a unit could have spent an activation since `side` last acted. None if its side has had no turn since.
    pub fn had_a_go_since(self, unit: UnitRef, side: SideId) -> Option<bool> {
        let state = &self.game.state;
        let since = match self.open_turn(side) {
            _ if self.has_hands() => state.hands.played_in(side),
            // A turn that opened by itself does not count until something is done in it.
            Some(played) if played.used > 0 => state.turn,
            _ => self.rota().ended[side.index()],
        };
        if let Some(turn) = unit.spent {
            return (turn > since).then_some(true);
        }
        let played =
            state.hands.played(unit.spec.side).filter(|_| state.hands.played_in(unit.spec.side) > since)?;
        Some(played.left() > 0 && (self.rules().system != System::Cards || self.is_activated(unit)))
    }

    /// With no hands, whether special commands are drawn at the start of this round.
    pub fn starts_a_cycle(self, round: u32) -> bool {
        !self.has_hands() && (round - 1).is_multiple_of(self.rules().special_every)
    }
}
