//! A team as its members, its superiors and the umpire see it.

use adjutant_engine::ids::{TeamId, UnitId};
use adjutant_engine::seat::{Role, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::offers::Piece;
use crate::Hall;
use crate::order::Order;
use crate::setup::enemy_of;
use crate::state::{Arrow, Sighting, Team, with_team};
use crate::stock::Stock;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TeamView {
    pub id: TeamId,
    pub stock: Stock,
    pub orders: Vec<OrderView>,
    /// Of all its orders, and how much of that it lacks.
    pub cost: Stock,
    pub short: Stock,
    pub locked: bool,
    /// None for a team that the seat only oversees.
    pub desk: Option<Desk>,
}

/// What is needed to act for a team.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Desk {
    pub may_pass: bool,
    pub may_draft: bool,
    pub may_lock: bool,
    /// What it can pass on.
    pub free: Stock,
    pub income: Stock,
    pub pieces: Vec<(String, Piece)>,
    pub links: Vec<LinkView>,
    /// The enemies that it could reconnoitre now.
    pub scouts: Vec<UnitId>,
    pub sighting: Option<Sighting>,
}

/// This turn's dealings with another team.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LinkView {
    pub team: TeamId,
    pub sent: Stock,
    pub received: Stock,
    pub we_ask: Stock,
    pub they_ask: Stock,
    /// As much of that as can be passed now.
    pub can_grant: Stock,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallOrderView")]
pub struct OrderView {
    pub order: Order,
    pub text: String,
    pub cost: Stock,
    /// Why it may not be given.
    pub fault: Option<String>,
    pub arrow: Option<Arrow>,
}

impl Hall {
    pub(super) fn order_view(&self, team: TeamId, order: &Order) -> OrderView {
        OrderView {
            order: order.clone(),
            text: self.order_in_words(order),
            cost: self.cost(order),
            fault: self.may_order(team, order).err().map(|why| why.to_string()),
            arrow: self.arrow(order, self.setup.side_of(team)),
        }
    }

    pub(super) fn team_view(&self, id: TeamId, seat: Seat) -> TeamView {
        let Team { stock, orders, locked, .. } = self.state.team(id);
        let (cost, has_a_role) =
            (self.cost_of_all(orders), Role::ALL.iter().any(|&role| self.acts_as(seat, id, role)));
        TeamView {
            id,
            stock: stock.clone(),
            orders: orders.iter().map(|order| self.order_view(id, order)).collect(),
            short: cost.less(stock),
            cost,
            locked: *locked,
            desk: has_a_role.then(|| self.desk(id, seat)),
        }
    }

    fn desk(&self, id: TeamId, seat: Seat) -> Desk {
        let (team, free) = (self.state.team(id), self.free_stock(id));
        let may = |role| self.takes_orders_from(seat) && self.acts_as(seat, id, role);
        let link = |&other: &TeamId| {
            let they_ask = with_team(&self.state.team(other).asks, id);
            LinkView {
                team: other,
                sent: with_team(&self.state.team(other).received, id),
                received: with_team(&team.received, other),
                we_ask: with_team(&team.asks, other),
                can_grant: they_ask.less(&they_ask.less(&free)),
                they_ask,
            }
        };
        let (enemy, may_scout) =
            (enemy_of(self.setup.side_of(id)), may(Role::Commander) && self.may_reconnoitre(id).is_ok());
        let is_seen = |&unit: &UnitId| {
            may_scout && self.setup.allegiance(unit) == enemy && self.state.board.is_in_play(unit)
        };
        Desk {
            may_pass: may(Role::Support),
            may_draft: may(Role::Operations) && !team.locked,
            may_lock: may(Role::Commander),
            income: team.income.clone(),
            pieces: self.pieces(id).into_iter().map(|piece| (self.piece_name(piece), piece)).collect(),
            links: self.setup.links(id).iter().map(link).collect(),
            scouts: self.setup.units().filter(is_seen).collect(),
            sighting: team.sighting.clone(),
            free,
        }
    }
}
