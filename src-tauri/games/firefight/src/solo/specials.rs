//! When the solo opponent plays one of the standard special commands, and on whom.

use super::Knowledge;
use super::order_of_fire::MOVE_BELOW;
use crate::spec::{Effect, Timing};
use crate::view::SpecialOffer;
use crate::{Command, Morale, UnitId};

/// It keeps a card that helps a shot for one that is worth this much.
const WORTH_A_CARD: f64 = 1.5;

impl Knowledge<'_> {
    pub(super) fn playable(&self, timing: Timing) -> Option<&SpecialOffer> {
        self.special().filter(|offer| offer.playable && offer.card.timing == timing)
    }

    pub(super) fn play_on(&self, units: Vec<UnitId>) -> Command {
        Command::PlaySpecial { side: self.side, card: None, units }
    }

    /// An unused card is lost with the cycle.
    pub(super) fn is_the_last_chance(&self) -> bool {
        let (view, rules) = (&self.view, &self.rules().activation);
        if rules.has_hands() {
            return view.sides[self.side.index()].hand.is_empty() || view.round >= view.last_round;
        }
        let may_end =
            view.activation.end_cards > 0 && view.activation.end_cards_drawn + 1 >= rules.ending_card;
        (view.round.is_multiple_of(rules.special_every) || view.round >= view.last_round)
            && (may_end || view.activation.left[self.side.index()] == 0)
    }

    /// The enemies in sight of its units, each after its range, the nearest first.
    pub(super) fn enemies_in_sight(&self, among: &[UnitId]) -> Vec<(u32, UnitId)> {
        let mut seen: Vec<_> = self.own_units().flat_map(|it| self.in_sight(it)).collect();
        seen.retain(|(_, unit)| among.contains(unit));
        seen.sort_unstable();
        seen
    }

    /// Plays a mine on the most shaken, and then the largest, of the enemies that it knows to have moved.
    pub fn special_before_the_card(&self) -> Option<Command> {
        let moved = self.playable(Timing::Mine)?.units.iter().copied().filter(|&unit| self.has_moved(unit));
        Some(self.play_on(vec![moved.max_by_key(|&unit| (self.unit(unit).morale, self.unit(unit).fit))?]))
    }

    /// Lays a secret card at the end of its turn, when it has seen all that it can.
    pub fn special_at_the_end(&self) -> Option<Command> {
        if let Some(offer) = self.playable(Timing::Distract) {
            let in_sight = self.enemies_in_sight(&offer.units).into_iter().map(|it| it.1);
            let any = offer.units.iter().copied().filter(|_| self.is_the_last_chance());
            let victim = in_sight.chain(any).find(|&it| self.unit(it).morale < Morale::Broken)?;
            return Some(self.play_on(vec![victim]));
        }
        if self.playable(Timing::Ambush).is_none() {
            return self.event_card_at_the_end();
        }
        // With no hand, a card seldom lasts long enough to be worth keeping.
        let enough = if self.rules().activation.has_hands() { WORTH_A_CARD } else { MOVE_BELOW };
        let is_worth_it = self.own_units().any(|unit| self.likely_shot(unit, 0) >= enough);
        (is_worth_it || self.is_the_last_chance()).then(|| self.play_on(Vec::new()))
    }

    pub(super) fn take_aim(&self, firer: UnitId, worth: f64) -> Option<Command> {
        let offer =
            self.playable(Timing::Aim).filter(|_| worth >= WORTH_A_CARD || self.is_the_last_chance())?;
        (offer.units.contains(&firer) && self.card(offer.card.id).shot_modifier() > 0)
            .then(|| self.play_on(vec![firer]))
    }

    /// The card that lengthens a unit's move, and by how many times.
    pub(super) fn longer_move(&self, unit: UnitId) -> Option<(Command, u32)> {
        let is_outside = self.unit(unit).inside.is_none();
        let offer = self.playable(Timing::Move).filter(|it| is_outside && it.units.contains(&unit))?;
        let [Effect::MoveTimes(pace)] = self.card(offer.card.id).effects[..] else { return None };
        Some((self.play_on(vec![unit]), pace))
    }
}
