//! Drafting on the map: what a team has to order, and what a tap on a hex could mean.

use adjutant_engine::ids::{CardId, TeamId, UnitId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::teams::OrderView;
use crate::Hall;
use crate::ids::FiresId;
use crate::map::Hex;
use crate::order::Order;
use crate::refusal::{Refusal, known};
use crate::setup::enemy_of;
use crate::spec::{Effect, Lift, Power, SiteState};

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

impl Hall {
    fn hand(&self, team: TeamId) -> impl Iterator<Item = CardId> {
        self.setup.cards().filter(move |card| self.state.team(team).stock.cards.contains(card))
    }

    pub(crate) fn pieces(&self, team: TeamId) -> Vec<Piece> {
        let (setup, board) = (&self.setup, &self.state.board);
        let units = setup.units().filter(|&unit| setup.owner(unit) == team && board.is_in_play(unit));
        let is_manned = |(owner, unit): (TeamId, Option<UnitId>)| {
            owner == team && unit.is_none_or(|it| board.is_in_play(it))
        };
        let fires = setup.all_fires().filter(|&fires| is_manned(setup.gunners(fires)));
        let stands_alone =
            |card: &CardId| matches!(setup.card(*card).effect, Effect::Mob | Effect::Bomb | Effect::Recruit);
        let powers = [(Power::Repair, Piece::Repair), (Power::Inform, Piece::Inform)];
        (units.map(Piece::Unit).chain(fires.map(Piece::Fires)))
            .chain(
                powers
                    .into_iter()
                    .filter(|(power, _)| setup.team(team).may.contains(power))
                    .map(|(_, piece)| piece),
            )
            .chain(self.hand(team).filter(stands_alone).map(Piece::Card))
            .collect()
    }

    pub(super) fn piece_name(&self, piece: Piece) -> String {
        match piece {
            Piece::Unit(unit) => self.setup.label(unit),
            Piece::Fires(fires) => &self.setup.fires(fires).name,
            Piece::Card(card) => &self.setup.card(card).name,
            Piece::Repair => "Repair",
            Piece::Inform => "Information",
        }
        .to_owned()
    }

    pub(super) fn known_piece(&self, piece: Piece) -> Result<(), Refusal> {
        match piece {
            Piece::Unit(unit) => self.known_unit(unit),
            Piece::Fires(fires) => known("fires", fires.index(), self.setup.file.fires.len()),
            Piece::Card(card) => self.known_cards(&[card]),
            Piece::Repair | Piece::Inform => Ok(()),
        }
    }

    /// The legal ones. If there are none, the likeliest illegal one, so that its fault can be shown.
    pub(crate) fn orders_for(&self, team: TeamId, piece: Piece, hex: Option<Hex>) -> Vec<Order> {
        let mut orders = match (piece, hex) {
            (Piece::Inform, _) => vec![Order::Inform { lower: false }, Order::Inform { lower: true }],
            (Piece::Unit(unit), None) => {
                vec![Order::Defend { unit, ammo: 1, cards: Vec::new() }, Order::Rebuild { unit }]
            }
            (_, None) => Vec::new(),
            (_, Some(hex)) => self.meanings(team, piece, hex),
        };
        let is_legal = |order: &Order| self.may_order(team, order).is_ok();
        match hex.is_none() || orders.iter().any(is_legal) {
            true => orders.retain(is_legal),
            false => orders.truncate(1),
        }
        orders
    }

    fn meanings(&self, team: TeamId, piece: Piece, hex: Hex) -> Vec<Order> {
        let (setup, board, side) = (&self.setup, &self.state.board, self.setup.side_of(team));
        let there = |side| board.ashore(setup, side).filter(move |(_, at)| *at == hex).map(|(unit, _)| unit);
        let (enemies, site) = (there(enemy_of(side)), setup.site_at(hex));
        let on = |card, unit| Order::Play { card, unit: Some(unit), hex: None };
        match piece {
            Piece::Unit(unit) => {
                let attacks =
                    enemies.map(|target| Order::Attack { unit, target, ammo: 1, cards: Vec::new() });
                let is_flown =
                    self.is_afloat(unit) && site.is_some_and(|it| setup.site(it).lands == Some(Lift::Air));
                let moves = is_flown.then_some(true).into_iter().chain([false]).map(|by_air| Order::Move {
                    unit,
                    hex,
                    by_air,
                });
                let ruin = site.filter(|it| {
                    setup.unit(unit).engineers && board.sites[it.index()].state != SiteState::Ok
                });
                attacks
                    .chain(moves)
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
    pub(crate) fn reach(&self, team: TeamId, piece: Piece) -> Vec<Hex> {
        let is_reached =
            |&hex: &Hex| self.meanings(team, piece, hex).iter().any(|it| self.may_order(team, it).is_ok());
        self.setup.map.all().map(|(hex, _)| hex).filter(is_reached).collect()
    }

    pub(crate) fn offer(&self, team: TeamId, order: &Order) -> Offer {
        let (setup, board) = (&self.setup, &self.state.board);
        let ammo = match *order {
            Order::Attack { unit, .. } => Some([1, board.unit(unit).combat]),
            Order::Defend { unit, .. } => Some([0, board.unit(unit).combat]),
            _ => None,
        };
        let threatens = |&enemy: &UnitId| match *order {
            Order::Defend { unit, .. } if self.enemy(setup.side_of(team), enemy).is_ok() => {
                let attack = Order::Attack { unit: enemy, target: unit, ammo: 1, cards: Vec::new() };
                self.may_order(setup.owner(enemy), &attack).is_ok()
            }
            _ => false,
        };
        let usable = |card| {
            let (effect, attackers) = (setup.card(card).effect, setup.units().filter(threatens));
            let named: Option<Vec<UnitId>> = order.must_name_an_attacker(effect).then(|| attackers.collect());
            (order.takes(effect) && named.as_ref().is_none_or(|it| !it.is_empty()))
                .then(|| (card, named.unwrap_or_default()))
        };
        Offer {
            shown: self.order_view(team, order),
            ammo,
            cards: self.hand(team).filter_map(usable).collect(),
        }
    }
}
