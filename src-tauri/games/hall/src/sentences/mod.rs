//! All that the game says. The rules say what has happened, and it is worded here.

/// Declares enums of reasons, each with its fields and then its words. The wire carries the words.
macro_rules! reasons {
    ($($(#[$doc:meta])* $name:ident {
        $($reason:ident $(($one:ty))? $({$($fields:tt)*})? => $words:tt,)*
    })*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, thiserror::Error)]
        pub enum $name {
            $(#[error $words] $reason $(($one))? $({$($fields)*})?,)*
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

mod debrief;
mod log;
mod prompts;
mod refusals;
mod rulebook;

use adjutant_engine::words::list;

use crate::ids::UnitId;
use crate::spec::SiteState;
use crate::{Amendment, Correction, Order, Played, Setup, State, Stock};

pub(crate) use log::{Cause, Happened, Headline, Hitch, News};
pub(crate) use prompts::{next_label, options, prompt, status};
pub use refusals::*;

/// While a turn is resolved, its `state` is as that turn began.
#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub setup: &'a Setup,
    pub state: &'a State,
}

fn hexes(n: u8) -> String {
    if n == 1 { "1 hex".to_owned() } else { format!("{n} hexes") }
}

fn condition(state: SiteState) -> &'static str {
    match state {
        SiteState::Ok => "intact",
        SiteState::Damaged => "damaged",
        SiteState::Destroyed => "destroyed",
    }
}

impl Narrator<'_> {
    /// "2 AP, 4 Ammo and Cyber Attack".
    pub fn stock(self, stock: &Stock) -> String {
        let counts = [(stock.ap, "AP"), (stock.ammo, "Ammo")].into_iter().filter(|(n, _)| *n > 0);
        let cards = stock.cards.iter().map(|&card| self.setup.card(card).name.clone());
        let parts = counts.map(|(n, what)| format!("{n} {what}")).chain(cards);
        if stock.is_empty() { "nothing".to_owned() } else { list(parts) }
    }

    /// "R2 in G3".
    fn placed(self, unit: UnitId) -> String {
        let label = self.setup.label(unit);
        self.state.board.hex_of(unit).map_or(label.to_owned(), |hex| format!("{label} in {hex}"))
    }

    pub fn order(self, order: &Order) -> String {
        let (setup, label) = (self.setup, |unit| self.setup.label(unit));
        let deed = match *order {
            Order::Move { unit, hex, by_air } => {
                let verb = if self.state.board.is_afloat(unit) { "lands at" } else { "moves to" };
                format!("{} {} {hex}", label(unit), if by_air { "lands by air at" } else { verb })
            }
            Order::Attack { unit, target, .. } => {
                let how = if self.state.board.is_afloat(unit) { " from the sea" } else { "" };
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
        if with.is_empty() { deed } else { format!("{deed}, with {}", list(with)) }
    }

    pub fn correction(self, correction: &Correction) -> String {
        let (setup, label) = (self.setup, |unit| self.setup.label(unit));
        match *correction {
            Correction::Strength { unit, value: 0 } => format!("{} is removed.", label(unit)),
            Correction::Strength { unit, value } => format!("{} has Strength {value}.", label(unit)),
            Correction::Combat { unit, value } => format!("{} has Combat {value}.", label(unit)),
            Correction::Reliability { unit, value } => format!("{} has Reliability {value}.", label(unit)),
            Correction::Place { unit, hex: Some(hex) } => format!("{} is in {hex}.", label(unit)),
            Correction::Place { unit, hex: None } => format!("{} is afloat.", label(unit)),
            Correction::Site { site, state, holder } => {
                let holder = holder.map_or("nobody", |side| &setup.side(side).name);
                format!("{} is {}, and held by {holder}.", setup.site(site).name, condition(state))
            }
            Correction::Support { side, value } => format!("{} has support {value}.", setup.side(side).name),
            Correction::Stock { team, ref stock } => {
                format!("{} has {}.", setup.team(team).name, self.stock(stock))
            }
            Correction::LastTurn { value } => format!("The last turn is {value}."),
        }
    }

    pub fn amendment(self, amendment: &Amendment) -> String {
        let label = |unit| self.setup.label(unit);
        match *amendment {
            Amendment::Result { target, row } => {
                format!("The attack on {} is: {}.", label(target), self.setup.rules().results[row].name)
            }
            Amendment::Roll { unit, face } => format!("{} rolls {face}.", label(unit)),
            Amendment::Retreat { unit, hex } => format!("{} retreats to {hex}.", label(unit)),
            Amendment::FollowUp { unit, follows: true } => format!("{} follows up.", label(unit)),
            Amendment::FollowUp { unit, follows: false } => format!("{} does not follow up.", label(unit)),
            Amendment::Value { ref correction } => self.correction(correction),
        }
    }
}
