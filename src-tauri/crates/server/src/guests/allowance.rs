//! How fast one token may send. It goes by token, because a whole hall can share one address.

use std::time::Instant;

/// A phone that opens a battle asks for every unit's photo at once.
const BURST: f64 = 100.0;
const PER_SECOND: f64 = 20.0;

pub(super) struct Allowance {
    left: f64,
    at: Instant,
}

impl Default for Allowance {
    fn default() -> Allowance {
        Allowance { left: BURST, at: Instant::now() }
    }
}

impl Allowance {
    pub fn spend(&mut self, now: Instant) -> bool {
        let left = (self.left + now.saturating_duration_since(self.at).as_secs_f64() * PER_SECOND).min(BURST);
        let allowed = left >= 1.0;
        *self = Allowance { left: left - f64::from(u8::from(allowed)), at: now };
        allowed
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_a_steady_rate() {
        let mut allowance = Allowance::default();
        let start = allowance.at;
        let allowed = [0, 1, 3600].map(|seconds| {
            (0..500).filter(|_| allowance.spend(start + Duration::from_secs(seconds))).count()
        });
        assert_eq!(allowed, [100, 20, 100]);
    }
}
