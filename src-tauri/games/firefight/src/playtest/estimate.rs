//! A share or a mean, and how far chance leaves it in doubt.

use std::cmp::Ordering;

use serde::Serialize;
use ts_rs::TS;

/// Standard errors either side, for 95%.
const SHOWN: f64 = 1.96;
/// For 99%. A playtest makes several comparisons, and at 95% one of them would often be a fluke.
const CLAIMED: f64 = 2.576;

/// `low` to `high` is its 95% interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// Wilson's interval, which holds for few games and for shares near 0 or 1.
    pub fn share(times: usize, of: usize) -> Estimate {
        if of == 0 {
            return Estimate { value: 0.0, low: 0.0, high: 1.0 };
        }
        let (value, n, square) = (times as f64 / of as f64, of as f64, SHOWN * SHOWN);
        let centre = (value + square / (2.0 * n)) / (1.0 + square / n);
        let margin = SHOWN * (value * (1.0 - value) / n + square / (4.0 * n * n)).sqrt() / (1.0 + square / n);
        Estimate {
            value,
            low: (centre - margin).clamp(0.0, value),
            high: (centre + margin).clamp(value, 1.0),
        }
    }

    pub fn mean(values: &[f64]) -> Estimate {
        let n = values.len().max(1) as f64;
        let value = values.iter().sum::<f64>() / n;
        let variance = values.iter().map(|it| (it - value).powi(2)).sum::<f64>() / (n - 1.0).max(1.0);
        let margin = SHOWN * (variance / n).sqrt();
        Estimate { value, low: value - margin, high: value + margin }
    }

    /// Equal, unless it is further from `level` than chance explains.
    pub fn against(self, level: f64) -> Ordering {
        let widened = |end: f64| self.value + (end - self.value) * CLAIMED / SHOWN;
        (widened(self.low) > level).cmp(&(widened(self.high) < level))
    }
}
