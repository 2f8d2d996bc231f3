//! The countdown. Times are milliseconds by the host's clock.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The most time that can be left on it.
pub const LONGEST: u32 = 24 * 60 * 60 * 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "state", rename_all = "snake_case")]
#[ts(rename = "HallClock")]
pub enum Clock {
    Running { ends: i64 },
    Paused { left: u32 },
}

impl Clock {
    pub const STOPPED: Clock = Clock::Paused { left: 0 };

    pub fn counting(seconds: u16, now: i64) -> Clock {
        Clock::Paused { left: u32::from(seconds) * 1000 }.started(now)
    }

    pub fn deadline(self) -> Option<i64> {
        if let Clock::Running { ends } = self { Some(ends) } else { None }
    }

    pub fn left(self, now: i64) -> u32 {
        match self {
            Clock::Running { ends } => ends.saturating_sub(now).clamp(0, LONGEST.into()) as u32,
            Clock::Paused { left } => left,
        }
    }

    pub fn started(self, now: i64) -> Clock {
        Clock::Running { ends: now + i64::from(self.left(now)) }
    }

    pub fn paused(self, now: i64) -> Clock {
        Clock::Paused { left: self.left(now) }
    }

    pub fn extended(self, seconds: i16, now: i64) -> Clock {
        let left = self.left(now).saturating_add_signed(i32::from(seconds) * 1000).min(LONGEST);
        if self.deadline().is_some() { Clock::Paused { left }.started(now) } else { Clock::Paused { left } }
    }
}
