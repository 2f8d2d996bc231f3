//! Before the attacks: mobs, bombs and recruits, and then the fires that support no attack.

use adjutant_engine::ids::UnitId;

use super::Resolution;
use crate::order::{Order, Played};
use crate::setup::enemy_of;
use crate::spec::Effect;
use crate::state::OutcomeKind;

impl Resolution<'_> {
    pub(super) fn play_cards(&mut self) {
        for effect in [Effect::Mob, Effect::Bomb, Effect::Recruit] {
            for (team, order) in self.orders.clone() {
                let Order::Play { card, unit, hex } = order else { continue };
                let (card, side) = (self.setup.card(card), self.setup.side_of(team));
                match (unit, hex) {
                    _ if card.effect != effect => continue,
                    (Some(unit), _) if effect == Effect::Bomb => self.wound(unit, card.amount),
                    (Some(unit), _) => self.restore(unit, card.amount),
                    (None, Some(hex)) => {
                        self.state.board.mobs.push((hex, enemy_of(side)));
                        self.say(format!(
                            "{hex} is closed to {} for this turn.",
                            self.setup.side(enemy_of(side)).name
                        ));
                    }
                    (None, None) => {}
                }
                if effect != Effect::Recruit {
                    self.point(&order, side);
                }
                self.conclude(OutcomeKind::Card, side, self.game.order_in_words(&order));
            }
        }
    }

    pub(super) fn is_attacked(&self, unit: UnitId) -> bool {
        self.orders.iter().any(|(_, order)| matches!(order, Order::Attack { target, .. } if *target == unit))
    }

    pub(super) fn is_precise(&self, cards: &[Played]) -> bool {
        cards.iter().any(|played| self.setup.card(played.card).effect == Effect::Precision)
    }

    pub(super) fn stand_alone_fires(&mut self) {
        for (team, order) in self.orders.clone() {
            let Order::Fire { fires, target, ref cards } = order else { continue };
            let side = self.setup.side_of(team);
            match self.board().hex_of(target) {
                _ if self.is_attacked(target) => continue,
                None => self.say("The target was gone.".to_owned()),
                Some(_) if self.setup.fires(fires).unit.is_some() => {
                    self.say("There was no attack for it to support.".to_owned());
                }
                Some(hex) => {
                    self.point(&order, side);
                    self.wound(target, self.setup.rules().fires_loss);
                    self.collateral(hex, side, self.is_precise(cards));
                }
            }
            self.conclude(OutcomeKind::Fires, side, self.game.order_in_words(&order));
        }
    }
}
