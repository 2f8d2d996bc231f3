//! What teams and the umpire can do.

use adjutant_engine::ids::{TeamId, UnitId};
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ids::SiteId;
use crate::map::Hex;
use crate::order::Order;
use crate::spec::SiteState;
use crate::stock::Stock;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "HallCommand")]
pub enum Command {
    /// With `turn`, one that is delayed cannot land in the next turn.
    Team {
        team: TeamId,
        #[ts(optional = nullable)]
        turn: Option<u8>,
        does: Deed,
    },
    /// Where a unit retreats to, or the hex that it follows up into. None stays put.
    Choose {
        unit: UnitId,
        hex: Option<Hex>,
    },
    /// Begins a turn, or ends its planning.
    Next,
    Start,
    Pause,
    /// Less than 0 shortens it.
    Extend {
        seconds: i16,
    },
    /// Closes the orders, and shows the umpire what would come of them.
    Resolve,
    Reopen,
    Amend {
        amendment: Amendment,
    },
    Unamend {
        place: usize,
    },
    Publish,
    Correct {
        correction: Correction,
    },
    Announce {
        text: String,
        #[ts(optional = nullable)]
        side: Option<SideId>,
    },
    /// Names an announcement as a view does.
    TakeDown {
        number: usize,
        #[ts(optional = nullable)]
        side: Option<SideId>,
    },
    /// Scores the game as it stands, or with `publish` as it stands in the preview.
    Finish {
        #[ts(optional = nullable)]
        publish: Option<bool>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "HallDeed")]
pub enum Deed {
    Pass {
        to: TeamId,
        stock: Stock,
    },
    /// In place of any earlier request to that team. An empty one withdraws it.
    Ask {
        of: TeamId,
        stock: Stock,
    },
    /// In place of any earlier order to the same unit or asset.
    Draft {
        order: Order,
    },
    /// Any order to the same unit or asset. With `exact`, it is stale if another has taken this one's place.
    Withdraw {
        order: Order,
        #[ts(optional = nullable)]
        exact: Option<bool>,
    },
    /// With `orders`, exactly those, whatever was drafted meanwhile.
    Lock {
        #[ts(optional = nullable)]
        orders: Option<Vec<Order>>,
        /// The drafts that were on the screen. It is stale if they have changed.
        #[ts(optional = nullable)]
        seen: Option<Vec<Order>>,
    },
    Unlock,
    Reconnoitre {
        unit: UnitId,
    },
}

/// A change that the umpire makes to a turn before it is published.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Amendment {
    /// A row of the results table, for the attack on a unit.
    Result {
        target: UnitId,
        row: usize,
    },
    /// The die for a unit's reliability.
    Roll {
        unit: UnitId,
        face: u8,
    },
    /// Decided for its owner. One that is not legal when the time comes is ignored.
    Retreat {
        unit: UnitId,
        hex: Hex,
    },
    FollowUp {
        unit: UnitId,
        follows: bool,
    },
    /// Made when all else in the turn is done.
    Value {
        correction: Correction,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "HallCorrection")]
pub enum Correction {
    /// 0 removes it.
    Strength {
        unit: UnitId,
        value: u8,
    },
    Combat {
        unit: UnitId,
        value: u8,
    },
    Reliability {
        unit: UnitId,
        value: u8,
    },
    /// None is afloat.
    Place {
        unit: UnitId,
        hex: Option<Hex>,
    },
    Site {
        site: SiteId,
        state: SiteState,
        holder: Option<SideId>,
    },
    Support {
        side: SideId,
        value: u8,
    },
    Stock {
        team: TeamId,
        stock: Stock,
    },
    LastTurn {
        value: u8,
    },
}

impl Amendment {
    /// A later one takes the place of an earlier one about the same thing.
    pub fn replaces(&self, other: &Amendment) -> bool {
        self.subject() == other.subject()
    }

    fn subject(&self) -> (u8, usize) {
        match self {
            Amendment::Result { target, .. } => (0, target.index()),
            Amendment::Roll { unit, .. } => (1, unit.index()),
            Amendment::Retreat { unit, .. } => (2, unit.index()),
            Amendment::FollowUp { unit, .. } => (3, unit.index()),
            Amendment::Value { correction } => match correction {
                Correction::Strength { unit, .. } => (4, unit.index()),
                Correction::Combat { unit, .. } => (5, unit.index()),
                Correction::Reliability { unit, .. } => (6, unit.index()),
                Correction::Place { unit, .. } => (7, unit.index()),
                Correction::Site { site, .. } => (8, site.index()),
                Correction::Support { side, .. } => (9, side.index()),
                Correction::Stock { team, .. } => (10, team.index()),
                Correction::LastTurn { .. } => (11, 0),
            },
        }
    }
}
