//! Who is looking, and who may act.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A side's place in its scenario's list of sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct SideId(pub u8);

impl SideId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// One device that everybody uses: it acts for any side and shows no secret.
    #[default]
    Shared,
    /// Acts for one side and sees that side's secrets.
    Side(SideId),
    /// Acts for any side and sees every secret.
    Umpire,
    /// Shows what is public, and does nothing.
    Screen,
}

impl Seat {
    pub fn acts_for(self, side: SideId) -> bool {
        matches!(self, Seat::Shared | Seat::Umpire) || self == Seat::Side(side)
    }

    pub fn sees_secrets_of(self, side: SideId) -> bool {
        self == Seat::Umpire || self == Seat::Side(side)
    }
}
