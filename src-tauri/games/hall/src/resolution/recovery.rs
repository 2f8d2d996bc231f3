//! After the fighting: rebuilds, repairs and information operations.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::SideId;

use super::Resolution;
use crate::ids::SiteId;
use crate::order::Order;
use crate::setup::enemy_of;
use crate::spec::SiteState;
use crate::state::{Audience, OutcomeKind};

impl Resolution<'_> {
    pub(super) fn recover(&mut self) {
        let (mut orders, mut repaired) = (self.orders.clone(), Vec::new());
        orders.sort_by_key(|(_, order)| {
            (matches!(order, Order::Inform { .. }), matches!(order, Order::Repair { .. }))
        });
        for (team, order) in orders {
            let (side, by) = (self.setup.side_of(team), i32::from(self.setup.rules().support.information));
            match order {
                Order::Rebuild { unit } => match self.why_idle(unit) {
                    Some(why) => self.say(format!("It is not done: {why}.")),
                    None => self.restore(unit, 1),
                },
                Order::Repair { site, unit } => {
                    let hit = self.hit.contains(&site).then_some("it was hit this turn");
                    let twice = repaired.contains(&site).then_some("it has had its repair for this turn");
                    match unit.and_then(|unit| self.why_idle(unit)).or(hit).or(twice) {
                        Some(why) => self.say(format!("It is not done: {why}.")),
                        None => {
                            repaired.push(site);
                            self.point(&order, side);
                            self.repair(site, side);
                        }
                    }
                }
                Order::Inform { lower: true } => self.sway(enemy_of(side), -by, "from the operation"),
                Order::Inform { lower: false } => self.sway(side, by, "from the operation"),
                _ => continue,
            }
            let headline = match order {
                Order::Rebuild { .. } | Order::Repair { unit: Some(_), .. } => {
                    self.game.order_in_words(&order)
                }
                _ => format!("{} · {}", self.setup.team(team).name, self.game.order_in_words(&order)),
            };
            self.conclude(OutcomeKind::Recovery, self.setup.camp_of(team), headline);
        }
    }

    /// Never past its starting Strength, and never a unit that is removed.
    pub(super) fn restore(&mut self, unit: UnitId, by: u8) {
        let (before, full) = (self.board().unit(unit).strength, self.setup.unit(unit).strength);
        if before > 0 {
            let strength = before.saturating_add(by).min(full).max(before);
            self.state.board.units[unit.index()].strength = strength;
            let text = format!("{} has Strength {strength}.", self.setup.label(unit));
            self.note(Audience::Side(self.setup.allegiance(unit)), text);
        }
    }

    fn repair(&mut self, site: SiteId, side: SideId) {
        let state = &mut self.state.board.sites[site.index()].state;
        *state = if *state == SiteState::Destroyed { SiteState::Damaged } else { SiteState::Ok };
        let text = format!("{} is now {}.", self.setup.site(site).name, state.word());
        self.say(text);
        self.sway(side, self.setup.rules().support.repair.into(), "for the repair");
    }
}
