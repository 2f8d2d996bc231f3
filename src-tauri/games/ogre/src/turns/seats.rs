//! Who plays which side, and in what order.

use adjutant_engine::seat::{Seat, SideId};

use crate::refusal::Ruling;
use crate::spec::Role;
use crate::{Ogre, Refusal};

impl Ogre {
    /// The side that a seat plays, or the seat that plays a side.
    pub(crate) fn swapped(&self, side: SideId) -> SideId {
        if self.state.script_state.swapped && side.0 < 2 { SideId(1 - side.0) } else { side }
    }

    pub(crate) fn as_dealt(&self, seat: Seat) -> Seat {
        match seat {
            Seat::Side(side) if self.setup.side_ids().any(|it| it == side) => Seat::Side(self.swapped(side)),
            // A side that the battle has not can only watch.
            Seat::Side(_) => Seat::Screen,
            _ => seat,
        }
    }

    pub(crate) fn order(&self) -> Vec<SideId> {
        let order = &self.state.script_state.order;
        if order.is_empty() { self.setup.side_ids().collect() } else { order.clone() }
    }

    /// Round to the side itself, each with whether its turn is in the next round.
    pub(crate) fn sides_after(&self, side: SideId) -> Vec<(SideId, bool)> {
        let order = self.order();
        let place = order.iter().position(|&it| it == side).unwrap_or(0);
        (place + 1..=place + order.len()).map(|at| (order[at % order.len()], at >= order.len())).collect()
    }

    pub(crate) fn last_turn(&self) -> Option<u32> {
        self.state.script_state.last_turn.or(self.setup.file.last_turn)
    }

    /// The player who fires a battery's guns at this side.
    pub(crate) fn gunner(&self, target: SideId) -> SideId {
        let players = self.sides_after(target).into_iter().map(|(side, _)| side);
        let mut others =
            players.filter(|&side| self.setup.role(side) == Role::Player && self.can_fight(side));
        others.next().unwrap_or(target)
    }

    /// Any player acts for a side that nobody sits for, but a battery has one gunner at a time.
    pub(crate) fn acts_for(&self, seat: Seat, side: SideId) -> bool {
        match (self.setup.role(side), seat, self.flow().under_fire) {
            (Role::Battery, Seat::Side(player), Some(target)) => player == self.gunner(target),
            (Role::Battery | Role::Scripted, Seat::Side(_), _) => true,
            _ => seat.acts_for(side),
        }
    }

    pub(crate) fn seated(&self, seat: Seat, side: SideId) -> Ruling {
        self.known_side(side)?;
        if self.acts_for(seat, side) {
            Ok(())
        } else {
            Err(Refusal::NotYourSeat { side: self.side_name(side) })
        }
    }

    /// Players that can still fight.
    pub(crate) fn has_conceded(&self, side: SideId) -> bool {
        self.state.sides[side.index()].has_conceded
    }

    pub(crate) fn sides_left(&self) -> usize {
        self.setup.players().filter(|&side| self.can_fight(side)).count()
    }
}
