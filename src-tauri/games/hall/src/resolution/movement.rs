//! Moves and unopposed landings, by the units' ids, and the retreats and follow-ups that come of a combat.

use super::combat::Attacker;
use super::{Resolution, Unanswered};
use crate::ids::{SideId, UnitId, enemy_of};
use crate::sentences::{Happened, Headline, Hitch};
use crate::spec::{Lift, SiteState};
use crate::state::{Arrow, Choice, OutcomeKind};
use crate::{Board, Hex, Order, Setup};

impl Resolution<'_> {
    pub(super) fn moves(&mut self) {
        for (team, order) in self.orders.clone() {
            let Order::Move { unit, hex, by_air } = order else { continue };
            let side = self.setup.side_of(team);
            let reached = match (self.why_idle(unit), self.board().hex_of(unit)) {
                (Some(why), _) => Err(why),
                (None, Some(from)) => self.march(unit, from, hex),
                (None, None) => self.land(unit, hex, if by_air { Lift::Air } else { Lift::Sea }),
            };
            let headline = match reached.clone() {
                Ok(at) if at == hex => Headline::Order(&order),
                Ok(at) => Headline::StopsShort { unit, at, of: hex },
                Err(why) => Headline::DoesNotReach(unit, hex, why),
            };
            if let Ok(to) = reached {
                let ordered = order.arrow(self.setup, &self.start.board, side);
                self.draft.arrows.extend(ordered.map(|ordered| Arrow { to, ..ordered }));
                self.arrive(unit, to);
            }
            self.conclude(OutcomeKind::Move, side, headline);
        }
    }

    fn arrive(&mut self, unit: UnitId, hex: Hex) {
        let side = self.setup.allegiance(unit);
        if let Some(site) = self.setup.site_at(hex).filter(|&it| self.board().site(it).holder != Some(side)) {
            self.say(Happened::Taken(site, side));
        }
        self.state.board.occupy(self.setup, unit, hex);
    }

    /// It takes any way that is open now. If none is, it goes as far as it can along the way that was open
    /// when it was ordered.
    fn march(&self, unit: UnitId, from: Hex, to: Hex) -> Result<Hex, Hitch> {
        let (setup, board, side) = (self.setup, self.board(), self.setup.allegiance(unit));
        let planned = || self.start.board.routes(setup, from, side).remove(&to);
        let mut end = Err(Hitch::WayBlocked);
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

    fn land(&mut self, unit: UnitId, hex: Hex, by: Lift) -> Result<Hex, Hitch> {
        if !self.board().has_room(self.setup, hex, self.setup.allegiance(unit)) {
            return Err(Hitch::NoRoom);
        }
        if by == Lift::Air && self.board().landing_site(self.setup, hex, by) == Some(SiteState::Destroyed) {
            return Err(Hitch::AirfieldDestroyed);
        }
        self.embark(unit, hex, by).map(|()| hex)
    }

    pub(super) fn embark(&mut self, unit: UnitId, hex: Hex, by: Lift) -> Result<(), Hitch> {
        let hitch = if by == Lift::Sea { Hitch::NoShip } else { Hitch::NoAircraft };
        self.fleet.embark(self.setup, &self.state.board, self.setup.allegiance(unit), hex, by).ok_or(hitch)
    }

    fn chosen(&mut self, choice: Choice) -> Result<Option<Hex>, Choice> {
        let options = choice.options();
        if let [only] = options[..] {
            return Ok(only);
        }
        match (self.offer(self.narrator.choice_lever(&choice)), self.unanswered) {
            (Some(place), _) => Ok(options[place]),
            (None, Unanswered::AsIfTimeRanOut) => Ok(choice.if_unanswered()),
            (None, Unanswered::Wait) => Err(choice),
        }
    }

    fn step(&mut self, unit: UnitId, from: Hex, to: Hex) {
        let (side, from) = (self.setup.allegiance(unit), Some(from));
        self.draft.arrows.push(Arrow { from, to, side, hostile: false, unit: Some(unit), target: None });
        self.arrive(unit, to);
    }

    pub(super) fn retreat(&mut self, unit: UnitId, from: Hex, attackers: &[Attacker]) -> Result<(), Choice> {
        let side = self.setup.allegiance(unit);
        let is_safe = |&hex: &Hex| {
            self.board().has_room(self.setup, hex, side) && !attackers.iter().any(|it| it.from.touches(hex))
        };
        let hexes: Vec<Hex> = self.setup.map.around(from).filter(is_safe).collect();
        let to = if hexes.is_empty() { None } else { self.chosen(Choice { unit, hexes, follow_up: false })? };
        match to {
            Some(to) => {
                self.retreated.insert(unit);
                self.step(unit, from, to);
            }
            None => self.wound(unit, self.setup.rules().trapped_loss),
        }
        self.conclude(OutcomeKind::Move, side, Headline::Retreat(unit, to));
        Ok(())
    }

    /// The attackers are asked one after another, so that it does not matter who is quickest to answer.
    pub(super) fn follow_up(&mut self, hex: Hex, attackers: &[Attacker]) -> Result<(), Choice> {
        for &Attacker { unit, from, .. } in attackers {
            let side = self.setup.allegiance(unit);
            if !self.board().is_in_play(unit) || !self.board().has_room(self.setup, hex, side) {
                continue;
            }
            if self.chosen(Choice { unit, hexes: vec![hex], follow_up: true })?.is_some() {
                self.step(unit, from, hex);
                self.conclude(OutcomeKind::Move, side, Headline::FollowUp(unit, Some(hex)));
                break;
            }
            self.conclude(OutcomeKind::Move, side, Headline::FollowUp(unit, None));
        }
        Ok(())
    }
}

/// Where each transport is bound, and with how many units.
pub struct Fleet(Vec<Option<(Hex, u8)>>);

impl Fleet {
    pub fn new(setup: &Setup) -> Fleet {
        Fleet(vec![None; setup.file.transports.len()])
    }

    /// Takes a place on a transport that is bound there, or else on one that has not left.
    fn embark(&mut self, setup: &Setup, board: &Board, side: SideId, hex: Hex, by: Lift) -> Option<()> {
        let is_a_port = board.landing_site(setup, hex, Lift::Sea) == Some(SiteState::Ok)
            && board.count_in(setup, hex, enemy_of(side)) == 0;
        let has_room = |&place: &usize| {
            let transport = &setup.file.transports[place];
            let most = transport.carries.max(if is_a_port { transport.to_port } else { 0 });
            self.0[place].is_none_or(|(bound, aboard)| bound == hex && aboard < most)
        };
        let found = setup.transports(side, by).filter(has_room).min_by_key(|&place| self.0[place].is_none());
        found.map(|place| self.0[place].get_or_insert((hex, 0)).1 += 1)
    }
}
