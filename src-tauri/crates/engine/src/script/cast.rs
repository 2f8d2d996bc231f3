//! A trigger under way, and whom it is about. These are stored in battles.

use serde::{Deserialize, Serialize};

use crate::ids::UnitId;
use crate::seat::SideId;
use crate::table::Hex;

/// A trigger, and whom it ran for.
pub type Run = (u8, SideId, Option<UnitId>);

/// Whom and what a trigger's words stand for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cast<Terrain> {
    pub us: SideId,
    pub foe: Option<SideId>,
    pub this: Option<UnitId>,
    pub other: Option<UnitId>,
    pub new: Vec<UnitId>,
    pub roll: i32,
    pub nth: u16,
    pub hex: Option<Hex>,
    pub terrain: Option<Terrain>,
}

impl<Terrain> Cast<Terrain> {
    pub fn of(us: SideId) -> Self {
        let new = Vec::new();
        Cast { us, foe: None, this: None, other: None, new, roll: 0, nth: 1, hex: None, terrain: None }
    }

    pub fn run_of(&self, trigger: u8) -> Run {
        (trigger, self.us, self.this)
    }

    pub fn names(&self) -> (Vec<SideId>, Vec<UnitId>) {
        let units = self.new.iter().copied().chain(self.this).chain(self.other);
        ([self.us].into_iter().chain(self.foe).collect(), units.collect())
    }
}

/// One run of a trigger that is under way. It can be saved while it waits for a die or an answer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Script<Terrain> {
    pub cast: Cast<Terrain>,
    /// Each list of effects that is open, with the place of its next. The last is the one in hand.
    pub lists: Vec<(List, u8)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Trigger(u8),
    /// A table, and one of its rows.
    Row(u8, u8),
    Card(u8),
    /// One roll on this table, which the rules call for.
    Table(u8),
}
