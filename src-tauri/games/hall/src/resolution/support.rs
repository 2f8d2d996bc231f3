//! What goes on around the fighting: cards and unsupported fires before it, and recovery after it.

use super::Resolution;
use crate::Order;
use crate::ids::{SideId, SiteId, UnitId, enemy_of};
use crate::sentences::{Cause, Happened, Headline, Hitch};
use crate::spec::{Effect, SiteState};
use crate::state::{Audience, OutcomeKind};

impl Resolution<'_> {
    pub(super) fn play_cards(&mut self) {
        for effect in Effect::ALONE {
            for (team, order) in self.orders.clone() {
                let Order::Play { card, unit, hex } = order else { continue };
                let (card, side) = (self.setup.card(card), self.setup.side_of(team));
                match (unit, hex) {
                    _ if card.effect != effect => continue,
                    (Some(unit), _) if effect == Effect::Bomb => self.wound(unit, card.amount),
                    (Some(unit), _) => self.restore(unit, card.amount),
                    (None, Some(hex)) => {
                        self.state.board.mobs.push((hex, enemy_of(side)));
                        self.say(Happened::Closed(hex, enemy_of(side)));
                    }
                    (None, None) => {}
                }
                if effect != Effect::Recruit {
                    self.point(&order, side);
                }
                self.conclude(OutcomeKind::Card, side, Headline::Order(&order));
            }
        }
    }

    pub(super) fn is_attacked(&self, unit: UnitId) -> bool {
        self.orders.iter().any(|(_, order)| matches!(order, Order::Attack { target, .. } if *target == unit))
    }

    pub(super) fn stand_alone_fires(&mut self) {
        for (team, order) in self.orders.clone() {
            let Order::Fire { fires, target, .. } = order else { continue };
            let side = self.setup.side_of(team);
            match self.board().hex_of(target) {
                _ if self.is_attacked(target) => continue,
                None => self.say(Happened::TargetGone),
                Some(_) if self.setup.fires(fires).unit.is_some() => self.say(Happened::NoAttackToSupport),
                Some(hex) => {
                    self.point(&order, side);
                    self.wound(target, self.setup.rules().fires_loss);
                    self.collateral(hex, side, order.is_precise(self.setup));
                }
            }
            self.conclude(OutcomeKind::Fires, side, Headline::Order(&order));
        }
    }

    pub(super) fn recover(&mut self) {
        let (mut orders, mut repaired) = (self.orders.clone(), Vec::new());
        orders.sort_by_key(|(_, order)| {
            (matches!(order, Order::Inform { .. }), matches!(order, Order::Repair { .. }))
        });
        for (team, order) in orders {
            let (side, by) = (self.setup.side_of(team), i32::from(self.setup.rules().support.information));
            match order {
                Order::Rebuild { unit } => match self.why_idle(unit) {
                    Some(why) => self.say(Happened::NotDone(why)),
                    None => self.restore(unit, 1),
                },
                Order::Repair { site, unit } => {
                    let hit = self.hit.contains(&site).then_some(Hitch::SiteHit);
                    let twice = repaired.contains(&site).then_some(Hitch::SiteRepaired);
                    match unit.and_then(|unit| self.why_idle(unit)).or(hit).or(twice) {
                        Some(why) => self.say(Happened::NotDone(why)),
                        None => {
                            repaired.push(site);
                            self.point(&order, side);
                            self.repair(site, side);
                        }
                    }
                }
                Order::Inform { lower: true } => self.sway(enemy_of(side), -by, Cause::Operation),
                Order::Inform { lower: false } => self.sway(side, by, Cause::Operation),
                _ => continue,
            }
            let headline = match order {
                Order::Rebuild { .. } | Order::Repair { unit: Some(_), .. } => Headline::Order(&order),
                _ => Headline::TeamsOrder(team, &order),
            };
            self.conclude(OutcomeKind::Recovery, self.setup.camp_of(team), headline);
        }
    }

    /// Never past its starting Strength, and never a unit that is removed.
    fn restore(&mut self, unit: UnitId, by: u8) {
        let (before, full) = (self.board().unit(unit).strength, self.setup.unit(unit).strength);
        if before > 0 {
            let strength = before.saturating_add(by).min(full).max(before);
            self.state.board.units[unit.index()].strength = strength;
            self.note(Audience::Side(self.setup.allegiance(unit)), Happened::Restored(unit, strength));
        }
    }

    fn repair(&mut self, site: SiteId, side: SideId) {
        let state = &mut self.state.board.sites[site.index()].state;
        *state = if *state == SiteState::Destroyed { SiteState::Damaged } else { SiteState::Ok };
        self.say(Happened::Repaired(site, self.board().site(site).state));
        self.sway(side, self.setup.rules().support.repair.into(), Cause::Repair);
    }
}
