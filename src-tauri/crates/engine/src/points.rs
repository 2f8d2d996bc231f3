//! What a unit costs in an army list.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

pub const MOST_POINTS: f64 = 1e9;

/// In hundredths, so that half points add up exactly.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, TS)]
#[serde(from = "f64")]
#[ts(type = "number")]
pub struct Points(i64);

impl Points {
    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// None if nothing has a cost.
    pub fn total(costs: impl IntoIterator<Item = Option<Points>>) -> Option<Points> {
        costs.into_iter().flatten().reduce(|sum, cost| [sum, cost].into_iter().sum())
    }
}

impl From<f64> for Points {
    fn from(points: f64) -> Points {
        Points((points * 100.0).round() as i64)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        points.0 as f64 / 100.0
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(costs: I) -> Points {
        Points(costs.fold(0, |sum, cost| sum.saturating_add(cost.0)))
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_i64(self.0 / 100),
            _ => serializer.serialize_f64(self.0 as f64 / 100.0),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 as f64 / 100.0)
    }
}
