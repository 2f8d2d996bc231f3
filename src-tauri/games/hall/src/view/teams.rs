//! A team as its members, its superiors and the umpire see it, and what a tap on the map could mean to it.

use adjutant_engine::seat::Role;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Viewer;
use crate::ids::{CardId, FiresId, TeamId, UnitId, enemy_of};
use crate::spec::{Effect, Lift, Power, SiteState};
use crate::state::{Arrow, Sighting};
use crate::{Hex, Order, Staff, Stock};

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

impl Viewer<'_> {
    pub(super) fn team(self, staff: Staff) -> TeamView {
        let (record, cost) = (staff.record, staff.cost_of_orders());
        TeamView {
            id: staff.team,
            stock: record.stock.clone(),
            orders: record.orders.iter().map(|order| staff.order_view(order)).collect(),
            short: cost.less(&record.stock),
            cost,
            locked: record.locked,
            desk: self.access.sits_in(staff.team).then(|| self.desk(staff)),
        }
    }

    fn desk(self, staff: Staff) -> Desk {
        let (id, record, free) = (staff.team, staff.record, staff.free_stock());
        let may = |role| self.access.can_give_orders() && self.access.acts_as(id, role);
        let link = |&other: &TeamId| {
            let they_ask = self.state.team(other).asks.with(id);
            LinkView {
                team: other,
                sent: self.state.team(other).received.with(id),
                received: record.received.with(other),
                we_ask: record.asks.with(other),
                can_grant: they_ask.less(&they_ask.less(&free)),
                they_ask,
            }
        };
        let may_scout = may(Role::Commander) && staff.may_reconnoitre().is_ok();
        Desk {
            may_pass: may(Role::Support),
            may_draft: may(Role::Operations) && !record.locked,
            may_lock: may(Role::Commander),
            income: record.income.clone(),
            pieces: staff.pieces().into_iter().map(|it| (self.narrator.piece(it).to_owned(), it)).collect(),
            links: self.setup.links(id).iter().map(link).collect(),
            scouts: staff.enemies().filter(|_| may_scout).collect(),
            sighting: record.sighting.clone(),
            free,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HallPiece")]
pub enum Piece {
    Unit(UnitId),
    Fires(FiresId),
    Card(CardId),
    Repair,
    Inform,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallOffer")]
pub struct Offer {
    #[serde(flatten)]
    pub shown: OrderView,
    /// The least and the most, if it takes any.
    pub ammo: Option<[u8; 2]>,
    /// Those in the hand that can go with it, each with the attackers of which it must name one.
    pub cards: Vec<(CardId, Vec<UnitId>)>,
}

impl Staff<'_> {
    fn order_view(self, order: &Order) -> OrderView {
        OrderView {
            order: order.clone(),
            text: self.narrator.order(order),
            cost: self.cost(order),
            fault: self.may_order(order).err().map(|why| why.to_string()),
            arrow: order.arrow(self.setup, self.board, self.side),
        }
    }

    /// One of each card that it holds.
    fn hand(self) -> impl Iterator<Item = CardId> {
        self.setup.cards().filter(|card| self.record.stock.cards.contains(card))
    }

    pub fn pieces(self) -> Vec<Piece> {
        let Staff { setup, board, team, .. } = self;
        let units = setup.units().filter(|&unit| setup.owner(unit) == team && board.is_in_play(unit));
        let is_manned = |(owner, unit): (TeamId, Option<UnitId>)| {
            owner == team && unit.is_none_or(|it| board.is_in_play(it))
        };
        let fires = setup.all_fires().filter(|&fires| is_manned(setup.gunners(fires)));
        let stands_alone = |card: &CardId| Effect::ALONE.contains(&setup.card(*card).effect);
        (units.map(Piece::Unit).chain(fires.map(Piece::Fires)))
            .chain(self.has(Power::Repair).then_some(Piece::Repair))
            .chain(self.has(Power::Inform).then_some(Piece::Inform))
            .chain(self.hand().filter(stands_alone).map(Piece::Card))
            .collect()
    }

    /// The legal ones. If there are none, the likeliest illegal one, so that its fault can be shown.
    pub fn orders_for(self, piece: Piece, hex: Option<Hex>) -> Vec<Order> {
        let mut orders = match (piece, hex) {
            (Piece::Inform, _) => vec![Order::Inform { lower: false }, Order::Inform { lower: true }],
            (Piece::Unit(unit), None) => {
                vec![Order::Defend { unit, ammo: 1, cards: Vec::new() }, Order::Rebuild { unit }]
            }
            (_, None) => Vec::new(),
            (_, Some(hex)) => self.meanings(piece, hex),
        };
        let is_legal = |order: &Order| self.may_order(order).is_ok();
        match hex.is_none() || orders.iter().any(is_legal) {
            true => orders.retain(is_legal),
            false => orders.truncate(1),
        }
        orders
    }

    /// Every order that a tap on the hex could mean, legal or not, the likeliest first.
    fn meanings(self, piece: Piece, hex: Hex) -> Vec<Order> {
        let Staff { setup, board, side, .. } = self;
        let there = |side| board.ashore(setup, side).filter(move |(_, at)| *at == hex).map(|(unit, _)| unit);
        let (enemies, site) = (there(enemy_of(side)), setup.site_at(hex));
        let on = |card, unit| Order::Play { card, unit: Some(unit), hex: None };
        match piece {
            Piece::Unit(unit) => {
                let attack = |target| Order::Attack { unit, target, ammo: 1, cards: Vec::new() };
                let is_flown = board.is_afloat(unit) && board.landing_site(setup, hex, Lift::Air).is_some();
                let ruin =
                    site.filter(|&it| setup.unit(unit).engineers && board.site(it).state != SiteState::Ok);
                (enemies.map(attack))
                    .chain(is_flown.then_some(Order::Move { unit, hex, by_air: true }))
                    .chain([Order::Move { unit, hex, by_air: false }])
                    .chain(ruin.map(|site| Order::Repair { site, unit: Some(unit) }))
                    .collect()
            }
            Piece::Fires(fires) => {
                enemies.map(|target| Order::Fire { fires, target, cards: Vec::new() }).collect()
            }
            Piece::Card(card) => match setup.card(card).effect {
                Effect::Bomb => enemies.map(|unit| on(card, unit)).collect(),
                Effect::Recruit => there(side).map(|unit| on(card, unit)).collect(),
                _ => vec![Order::Play { card, unit: None, hex: Some(hex) }],
            },
            Piece::Repair => site.map(|site| Order::Repair { site, unit: None }).into_iter().collect(),
            Piece::Inform => Vec::new(),
        }
    }

    /// The hexes in which a tap gives a legal order.
    pub fn reach(self, piece: Piece) -> Vec<Hex> {
        let is_reached = |&hex: &Hex| self.meanings(piece, hex).iter().any(|it| self.may_order(it).is_ok());
        self.setup.map.all().map(|(hex, _)| hex).filter(is_reached).collect()
    }

    pub fn offer(self, order: &Order) -> Offer {
        let Staff { setup, board, .. } = self;
        let ammo = match *order {
            Order::Attack { unit, .. } => Some([1, board.unit(unit).combat]),
            Order::Defend { unit, .. } => Some([0, board.unit(unit).combat]),
            _ => None,
        };
        let threatens = |&enemy: &UnitId| {
            let theirs = Staff { team: setup.owner(enemy), side: enemy_of(self.side), ..self };
            matches!(*order, Order::Defend { unit, .. } if theirs.may_attack(enemy, unit, 1).is_ok())
        };
        let usable = |card| {
            let (effect, attackers) = (setup.card(card).effect, self.enemies().filter(threatens));
            let named: Option<Vec<UnitId>> = order.must_name_an_attacker(effect).then(|| attackers.collect());
            (order.takes(effect) && named.as_ref().is_none_or(|it| !it.is_empty()))
                .then(|| (card, named.unwrap_or_default()))
        };
        Offer { shown: self.order_view(order), ammo, cards: self.hand().filter_map(usable).collect() }
    }
}
