//! Moves and unopposed landings, by the units' ids, and the ships and aircraft that carry them.

use adjutant_engine::ids::UnitId;

use super::Resolution;
use crate::map::Hex;
use crate::order::Order;
use crate::setup::enemy_of;
use crate::spec::{Lift, SiteState};
use crate::state::{Arrow, OutcomeKind};

impl Resolution<'_> {
    pub(super) fn moves(&mut self) {
        for (team, order) in self.orders.clone() {
            let Order::Move { unit, hex, by_air } = order else { continue };
            let (side, label) = (self.setup.side_of(team), self.setup.label(unit));
            let reached = match (self.why_idle(unit), self.board().hex_of(unit)) {
                (Some(why), _) => Err(why),
                (None, Some(from)) => self.march(unit, from, hex),
                (None, None) => self.land(unit, hex, if by_air { Lift::Air } else { Lift::Sea }),
            };
            let headline = match reached {
                Ok(end) if end == hex => self.game.order_in_words(&order),
                Ok(end) => format!("{label} stops at {end}, short of {hex}"),
                Err(why) => format!("{label} does not reach {hex}: {why}"),
            };
            if let Ok(to) = reached {
                self.arrows.extend(self.game.arrow(&order, side).map(|ordered| Arrow { to, ..ordered }));
                self.arrive(unit, to);
            }
            self.conclude(OutcomeKind::Move, side, headline);
        }
    }

    pub(super) fn arrive(&mut self, unit: UnitId, hex: Hex) {
        let side = self.setup.allegiance(unit);
        if let Some(site) =
            self.setup.site_at(hex).filter(|it| self.board().sites[it.index()].holder != Some(side))
        {
            self.say(format!("{} now holds {}.", self.setup.side(side).name, self.setup.site(site).name));
        }
        self.state.board.occupy(self.setup, unit, hex);
    }

    /// By any way that is open now. With none, as far as it gets along the way that was open when it was ordered.
    fn march(&self, unit: UnitId, from: Hex, to: Hex) -> Result<Hex, &'static str> {
        let (setup, board, side) = (self.setup, self.board(), self.setup.allegiance(unit));
        let planned = || self.game.state.board.routes(setup, from, side).remove(&to);
        let mut end = Err("its way is blocked");
        for hex in board.routes(setup, from, side).remove(&to).or_else(planned).unwrap_or_default() {
            if !board.is_open_to(setup, hex, side) {
                break;
            }
            if board.has_room(setup, hex, side) {
                end = Ok(hex);
            }
            if board.is_in_contact(setup, hex, side) {
                break;
            }
        }
        end
    }

    fn state_of(&self, hex: Hex, lands: Lift) -> Option<SiteState> {
        let site = self.setup.site_at(hex).filter(|&site| self.setup.site(site).lands == Some(lands))?;
        Some(self.board().sites[site.index()].state)
    }

    fn land(&mut self, unit: UnitId, hex: Hex, by: Lift) -> Result<Hex, &'static str> {
        match by {
            _ if !self.board().has_room(self.setup, hex, self.setup.allegiance(unit)) => {
                Err("it is blocked or full")
            }
            Lift::Air if self.state_of(hex, by) == Some(SiteState::Destroyed) => {
                Err("the airfield is destroyed")
            }
            _ if self.ship(unit, hex, by) => Ok(hex),
            Lift::Sea => Err("no ship was free"),
            Lift::Air => Err("no aircraft was free"),
        }
    }

    /// Takes a place on a transport that is bound there, or else on one that has not sailed.
    pub(super) fn ship(&mut self, unit: UnitId, hex: Hex, by: Lift) -> bool {
        let (setup, side) = (self.setup, self.setup.allegiance(unit));
        let is_a_port = self.state_of(hex, Lift::Sea) == Some(SiteState::Ok)
            && self.board().count_in(setup, hex, enemy_of(side)) == 0;
        let has_room = |&place: &usize| {
            let transport = &setup.file.transports[place];
            let most = transport.carries.max(if is_a_port { transport.to_port } else { 0 });
            (transport.by, setup.shippers[place]) == (by, side)
                && self.lifts[place].is_none_or(|(bound, aboard)| bound == hex && aboard < most)
        };
        let found = (0..self.lifts.len()).filter(has_room).min_by_key(|&place| self.lifts[place].is_none());
        found.inspect(|&place| self.lifts[place].get_or_insert((hex, 0)).1 += 1).is_some()
    }
}
