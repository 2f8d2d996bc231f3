//! What teams and the umpire can do, and what the umpire's corrections change.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::Site;
use crate::ids::{SideId, SiteId, TeamId, UnitId};
use crate::sentences::{Illegal, Ruling, illegal};
use crate::spec::SiteState;
use crate::state::Audience;
use crate::{Hex, Order, Setup, State, Stock};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "HallCommand")]
pub enum Command {
    /// `turn` is the one that it is meant for, so that a delayed command cannot land in the next.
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
    /// Its kind, and the place of what it is about.
    pub(crate) fn subject(&self) -> (u8, usize) {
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

impl Correction {
    /// Not a matter for `Bounds`, which also checks corrections that were stored in earlier turns.
    pub(crate) fn suits_turn(&self, turn: u8) -> Ruling {
        match *self {
            Correction::LastTurn { value: last } if last < turn => {
                illegal(Illegal::TurnHasPassed { last, turn })
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn make(&self, setup: &Setup, state: &mut State) {
        let board = &mut state.board;
        match *self {
            Correction::Strength { unit, value } => board.units[unit.index()].strength = value,
            Correction::Combat { unit, value } => board.units[unit.index()].combat = value,
            Correction::Reliability { unit, value } => board.units[unit.index()].reliability = value,
            Correction::Place { unit, hex: Some(hex) } => board.occupy(setup, unit, hex),
            Correction::Place { unit, hex: None } => board.units[unit.index()].hex = None,
            Correction::Site { site, state, holder } => board.sites[site.index()] = Site { state, holder },
            Correction::Support { side, value } => board.support[side.index()] = value,
            Correction::Stock { team, ref stock } => {
                state.teams[team.index()].stock = Stock::default().plus(stock)
            }
            Correction::LastTurn { value } => state.flow.last_turn = value,
        }
    }

    pub(crate) fn audience(&self, setup: &Setup) -> Audience {
        match *self {
            Correction::Strength { unit, value: 1.. } => Audience::Side(setup.allegiance(unit)),
            Correction::Stock { team, .. } => Audience::Team(team),
            _ => Audience::All,
        }
    }
}
