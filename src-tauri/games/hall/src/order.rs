//! An order: what it is, what it costs and where it points.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ids::{CardId, FiresId, SideId, SiteId, UnitId};
use crate::spec::Effect;
use crate::state::Arrow;
use crate::{Board, Hex, Setup, Stock};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "HallOrder")]
pub enum Order {
    /// From afloat it is a landing.
    Move {
        unit: UnitId,
        hex: Hex,
        #[serde(default)]
        by_air: bool,
    },
    /// From afloat it is an opposed landing.
    Attack {
        unit: UnitId,
        target: UnitId,
        ammo: u8,
        #[serde(default)]
        cards: Vec<Played>,
    },
    Rebuild {
        unit: UnitId,
    },
    /// Beside the unit's own order, and paid only if it is attacked.
    Defend {
        unit: UnitId,
        #[serde(default)]
        ammo: u8,
        #[serde(default)]
        cards: Vec<Played>,
    },
    Fire {
        fires: FiresId,
        target: UnitId,
        #[serde(default)]
        cards: Vec<Played>,
    },
    /// By engineers, or with no unit by a team that can.
    Repair {
        site: SiteId,
        unit: Option<UnitId>,
    },
    /// Raises its own side's support, or lowers the enemy's.
    Inform {
        lower: bool,
    },
    /// A card that needs no other order: a mob on a hex, or a bomb or recruits on a unit.
    Play {
        card: CardId,
        unit: Option<UnitId>,
        hex: Option<Hex>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "HallPlayed")]
pub struct Played {
    pub card: CardId,
    /// The attacker, where a defender's card must name one.
    pub against: Option<UnitId>,
}

/// What an order is given to. A team has at most one order in each slot, and its orders are kept and paid for
/// in the order of their slots, so that it does not matter which came first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Unit(UnitId),
    Fires(FiresId),
    Repair(SiteId),
    Inform(bool),
    Card(CardId, Option<UnitId>, Option<Hex>),
    Defence(UnitId),
}

impl Order {
    /// The cards that are played with it.
    pub fn cards(&self) -> &[Played] {
        match self {
            Order::Attack { cards, .. } | Order::Defend { cards, .. } | Order::Fire { cards, .. } => cards,
            _ => &[],
        }
    }

    pub fn takes(&self, effect: Effect) -> bool {
        use Effect::*;
        match self {
            Order::Attack { .. } => matches!(effect, Attack | Combat | Weaken | Cyber | Charge | Precision),
            Order::Defend { .. } => matches!(effect, Defence | Combat | Weaken | Cyber),
            Order::Fire { .. } => effect == Precision,
            _ => false,
        }
    }

    pub fn must_name_an_attacker(&self, effect: Effect) -> bool {
        matches!(self, Order::Defend { .. }) && matches!(effect, Effect::Weaken | Effect::Cyber)
    }

    pub(crate) fn slot(&self, setup: &Setup) -> Slot {
        match *self {
            Order::Move { unit, .. }
            | Order::Attack { unit, .. }
            | Order::Rebuild { unit }
            | Order::Repair { unit: Some(unit), .. } => Slot::Unit(unit),
            Order::Defend { unit, .. } => Slot::Defence(unit),
            Order::Fire { fires, .. } => setup.gunners(fires).1.map_or(Slot::Fires(fires), Slot::Unit),
            Order::Repair { site, unit: None } => Slot::Repair(site),
            Order::Inform { lower } => Slot::Inform(lower),
            Order::Play { card, unit, hex } => Slot::Card(card, unit, hex),
        }
    }

    pub(crate) fn cost(&self, setup: &Setup, board: &Board) -> Stock {
        let costs = &setup.rules().ap;
        let (ap, ammo) = match *self {
            Order::Move { by_air: true, .. } => (costs.air_landing, 0),
            Order::Move { unit, .. } if board.is_afloat(unit) => (costs.sea_landing, 0),
            Order::Move { .. } => (costs.r#move, 0),
            Order::Attack { unit, ammo, .. } if board.is_afloat(unit) => {
                (costs.attack.saturating_add(costs.sea_landing), ammo)
            }
            Order::Attack { ammo, .. } => (costs.attack, ammo),
            Order::Rebuild { .. } => (costs.rebuild, 0),
            Order::Defend { ammo, .. } => (0, ammo),
            Order::Fire { fires, .. } => {
                let fires = setup.fires(fires);
                (if fires.unit.is_some() { costs.artillery } else { costs.fires }, fires.ammo)
            }
            Order::Repair { .. } => (costs.repair, 0),
            Order::Inform { lower } => (if lower { costs.lower_support } else { costs.raise_support }, 0),
            Order::Play { card, .. } => return Stock::to_play(setup, card),
        };
        let bare = Stock { ap: ap.into(), ammo: ammo.into(), cards: Vec::new() };
        self.cards().iter().fold(bare, |cost, played| cost.plus(&Stock::to_play(setup, played.card)))
    }

    pub(crate) fn is_precise(&self, setup: &Setup) -> bool {
        self.cards().iter().any(|played| setup.card(played.card).effect == Effect::Precision)
    }

    /// None if it points at no hex. What comes by air or from off the map has no start.
    pub(crate) fn arrow(&self, setup: &Setup, board: &Board, side: SideId) -> Option<Arrow> {
        let (unit, target, to) = match *self {
            Order::Move { unit, hex, .. } => (Some(unit), None, Some(hex)),
            Order::Attack { unit, target, .. } => (Some(unit), Some(target), None),
            Order::Fire { fires, target, .. } => (setup.gunners(fires).1, Some(target), None),
            Order::Repair { site, .. } => (None, None, Some(setup.site_hex(site))),
            Order::Play { unit, hex, .. } => (None, unit, hex),
            Order::Rebuild { .. } | Order::Defend { .. } | Order::Inform { .. } => return None,
        };
        let (ashore, to) = (unit.and_then(|it| board.hex_of(it)), to.or_else(|| board.hex_of(target?))?);
        let from = match self {
            Order::Move { by_air: true, .. } => None,
            Order::Move { .. } | Order::Attack { .. } => ashore.or_else(|| setup.map.offshore(to)),
            _ => ashore,
        };
        let hostile = !matches!(self, Order::Repair { .. } | Order::Move { .. });
        Some(Arrow { from, to, side, hostile, unit, target })
    }
}
