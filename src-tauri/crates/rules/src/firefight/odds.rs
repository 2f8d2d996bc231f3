//! The exact odds of a shot.

use serde::Serialize;
use ts_rs::TS;

pub use super::shot::roll_needed;
use super::spec::{DEFAULTS, DamageRules, HouseRules};
use crate::odds::{add_die, at_least, successes};
use crate::scenario;

/// Element `k` of each list is the chance of exactly `k`.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Odds {
    pub hits: Vec<f64>,
    /// Fit figures lost, dead or wounded.
    pub casualties: Vec<f64>,
    pub dead: Vec<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TargetSize {
    pub fit: u32,
    pub wounded: u32,
}

impl TargetSize {
    /// Results beyond the fit figures kill the wounded, the newly wounded among them.
    fn killed(self, dead: usize, results: usize) -> usize {
        let fit = self.fit as usize;
        (dead.min(fit) + results.saturating_sub(fit)).min(fit.saturating_add(self.wounded as usize))
    }
}

impl Odds {
    /// `needs` has the roll needed by each die. With no `target`, losses have no limit.
    pub fn of(needs: &[i32], die: u32, damage: &DamageRules, target: Option<TargetSize>) -> Odds {
        let (harms, kills) = match damage {
            DamageRules { check: false, .. } => (1.0, 1.0),
            _ => {
                let up_to = |face: u32| f64::from(face) / f64::from(damage.die);
                (up_to(damage.wounded_up_to), up_to(damage.dead_up_to))
            }
        };
        let each = |then: f64| successes(needs.iter().map(|&need| at_least(need.into(), die) * then));
        let (hits, results) = (each(1.0), each(harms));
        let Some(target) = target else { return Odds { hits, casualties: results, dead: each(kills) } };

        let mut casualties = vec![0.0; needs.len().min(target.fit as usize) + 1];
        let mut dead = vec![0.0; target.killed(needs.len(), needs.len()) + 1];
        let mut fatal = vec![1.0];
        for (count, chance) in results.iter().enumerate() {
            casualties[count.min(target.fit as usize)] += chance;
            for (killed, share) in fatal.iter().enumerate() {
                dead[target.killed(killed, count)] += chance * share;
            }
            add_die(&mut fatal, if harms > 0.0 { kills / harms } else { 0.0 });
        }
        Odds { hits, casualties, dead }
    }
}

/// The rules where no scenario says otherwise.
pub fn standard_rules() -> HouseRules {
    scenario::typed(&DEFAULTS["rules"]).expect("the bundled defaults are complete")
}
