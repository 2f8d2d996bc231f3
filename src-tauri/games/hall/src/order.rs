//! An order: what it is, what it costs and how it is read out.

use adjutant_engine::ids::{CardId, UnitId};
use adjutant_engine::seat::SideId;
use adjutant_engine::words;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Hall;
use crate::ids::{FiresId, SiteId};
use crate::map::Hex;
use crate::spec::Effect;
use crate::state::Arrow;
use crate::stock::Stock;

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

/// A team has one order in each. They are kept and paid in this order, never in the order that they came.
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
    /// Those that go with it.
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
}

impl Hall {
    pub(crate) fn slot(&self, order: &Order) -> Slot {
        match *order {
            Order::Move { unit, .. }
            | Order::Attack { unit, .. }
            | Order::Rebuild { unit }
            | Order::Repair { unit: Some(unit), .. } => Slot::Unit(unit),
            Order::Defend { unit, .. } => Slot::Defence(unit),
            Order::Fire { fires, .. } => self.setup.gunners(fires).1.map_or(Slot::Fires(fires), Slot::Unit),
            Order::Repair { site, unit: None } => Slot::Repair(site),
            Order::Inform { lower } => Slot::Inform(lower),
            Order::Play { card, unit, hex } => Slot::Card(card, unit, hex),
        }
    }

    pub(crate) fn is_afloat(&self, unit: UnitId) -> bool {
        self.state.board.unit(unit).hex.is_none()
    }

    pub(crate) fn cost_of_card(&self, card: CardId) -> Stock {
        Stock { ap: self.setup.card(card).ap.into(), ammo: 0, cards: vec![card] }
    }

    pub(crate) fn cost(&self, order: &Order) -> Stock {
        let costs = &self.setup.rules().ap;
        let (ap, ammo) = match *order {
            Order::Move { by_air: true, .. } => (costs.air_landing, 0),
            Order::Move { unit, .. } if self.is_afloat(unit) => (costs.sea_landing, 0),
            Order::Move { .. } => (costs.r#move, 0),
            Order::Attack { unit, ammo, .. } if self.is_afloat(unit) => {
                (costs.attack.saturating_add(costs.sea_landing), ammo)
            }
            Order::Attack { ammo, .. } => (costs.attack, ammo),
            Order::Rebuild { .. } => (costs.rebuild, 0),
            Order::Defend { ammo, .. } => (0, ammo),
            Order::Fire { fires, .. } => {
                let fires = self.setup.fires(fires);
                (if fires.unit.is_some() { costs.artillery } else { costs.fires }, fires.ammo)
            }
            Order::Repair { .. } => (costs.repair, 0),
            Order::Inform { lower } => (if lower { costs.lower_support } else { costs.raise_support }, 0),
            Order::Play { card, .. } => return self.cost_of_card(card),
        };
        let bare = Stock { ap: ap.into(), ammo: ammo.into(), cards: Vec::new() };
        order.cards().iter().fold(bare, |cost, played| cost.plus(&self.cost_of_card(played.card)))
    }

    pub(crate) fn cost_of_all(&self, orders: &[Order]) -> Stock {
        orders.iter().fold(Stock::default(), |cost, order| cost.plus(&self.cost(order)))
    }

    /// "R2 in G3".
    fn placed(&self, unit: UnitId) -> String {
        let label = self.setup.label(unit);
        self.state.board.hex_of(unit).map_or(label.to_owned(), |hex| format!("{label} in {hex}"))
    }

    pub(crate) fn order_in_words(&self, order: &Order) -> String {
        let (setup, label) = (&self.setup, |unit| self.setup.label(unit));
        let deed = match *order {
            Order::Move { unit, hex, by_air: true } => format!("{} lands by air at {hex}", label(unit)),
            Order::Move { unit, hex, .. } if self.is_afloat(unit) => {
                format!("{} lands at {hex}", label(unit))
            }
            Order::Move { unit, hex, .. } => format!("{} moves to {hex}", label(unit)),
            Order::Attack { unit, target, .. } => {
                let how = if self.is_afloat(unit) { " from the sea" } else { "" };
                format!("{} attacks {}{how}", label(unit), self.placed(target))
            }
            Order::Rebuild { unit } => format!("{} rests and rebuilds", label(unit)),
            Order::Defend { unit, .. } => format!("If attacked, {} defends", label(unit)),
            Order::Fire { fires, target, .. } => {
                format!("{} on {}", setup.fires(fires).name, self.placed(target))
            }
            Order::Repair { site, unit } => {
                let who = unit.map_or("Repair".to_owned(), |unit| format!("{} repairs", label(unit)));
                format!("{who} {} in {}", setup.site(site).name, setup.site_hex(site))
            }
            Order::Inform { lower: false } => "Information operation: raise own support".to_owned(),
            Order::Inform { lower: true } => "Information operation: lower enemy support".to_owned(),
            Order::Play { card, unit, hex } => {
                let on = unit.map(|unit| format!(" on {}", self.placed(unit)));
                let at = hex.map(|hex| format!(" in {hex}"));
                format!("{}{}", setup.card(card).name, on.or(at).unwrap_or_default())
            }
        };
        let mut with = match *order {
            Order::Attack { ammo: ammo @ 1.., .. } | Order::Defend { ammo: ammo @ 1.., .. } => {
                vec![format!("{ammo} Ammo")]
            }
            _ => Vec::new(),
        };
        with.extend(order.cards().iter().map(|Played { card, against }| {
            let name = &setup.card(*card).name;
            against.map_or(name.clone(), |unit| format!("{name} against {}", label(unit)))
        }));
        if with.is_empty() { deed } else { format!("{deed}, with {}", words::list(with)) }
    }

    /// From where to where, for an arrow on the map. What comes from off the map has no start.
    pub(crate) fn course(&self, order: &Order) -> (Option<Hex>, Option<Hex>) {
        let at = |unit| self.state.board.hex_of(unit);
        let from = |unit, to: Option<Hex>| at(unit).or_else(|| self.setup.map.offshore(to?));
        match *order {
            Order::Move { hex, by_air: true, .. } => (None, Some(hex)),
            Order::Move { unit, hex, .. } => (from(unit, Some(hex)), Some(hex)),
            Order::Attack { unit, target, .. } => (from(unit, at(target)), at(target)),
            Order::Fire { fires, target, .. } => (self.setup.gunners(fires).1.and_then(at), at(target)),
            Order::Repair { site, .. } => (None, Some(self.setup.site_hex(site))),
            Order::Play { unit, hex, .. } => (None, hex.or(unit.and_then(at))),
            Order::Rebuild { .. } | Order::Defend { .. } | Order::Inform { .. } => (None, None),
        }
    }

    pub(crate) fn arrow(&self, order: &Order, side: SideId) -> Option<Arrow> {
        let ((from, to), hostile) =
            (self.course(order), !matches!(order, Order::Repair { .. } | Order::Move { .. }));
        let (unit, target) = match *order {
            Order::Move { unit, .. } => (Some(unit), None),
            Order::Attack { unit, target, .. } => (Some(unit), Some(target)),
            Order::Fire { fires, target, .. } => (self.setup.gunners(fires).1, Some(target)),
            Order::Play { unit, .. } => (None, unit),
            _ => (None, None),
        };
        to.map(|to| Arrow { from, to, side, hostile, unit, target })
    }
}
