//! The exact odds of a shot.

use adjutant_engine::odds::{add_die, successes};
use adjutant_engine::scenario;
use serde::Serialize;
use ts_rs::TS;

use crate::rolls::DiceTest;
use crate::spec::{DEFAULTS, DamageRules, HouseRules};

pub use super::shot::roll_needed;

/// Element `k` of each list is the chance of exactly `k`.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Odds {
    pub hits: Vec<f64>,
    /// Fit figures lost, dead or wounded.
    pub casualties: Vec<f64>,
    pub dead: Vec<f64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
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

impl DamageRules {
    /// The chances that a hit kills or wounds, and that it kills.
    fn chances(&self) -> (f64, f64) {
        let up_to = |face| if self.check { DiceTest::at_most(face, self.die).chance() } else { 1.0 };
        (up_to(self.wounded_up_to), up_to(self.dead_up_to))
    }
}

impl Odds {
    /// `needs` has the roll needed by each die. With no `target`, losses have no limit.
    pub fn of(needs: &[i32], die: u32, damage: &DamageRules, target: Option<TargetSize>) -> Odds {
        let (harms, kills) = damage.chances();
        let each =
            |then: f64| successes(needs.iter().map(|&need| DiceTest::at_least(need, die).chance() * then));
        match target {
            Some(target) => Odds::capped(each(1.0), &each(harms), damage, target),
            None => Odds { hits: each(1.0), casualties: each(harms), dead: each(kills) },
        }
    }

    /// The odds when only some `hits` get `through` a building to the figures.
    pub(super) fn behind_walls(
        hits: Vec<f64>,
        through: &[f64],
        damage: &DamageRules,
        size: TargetSize,
    ) -> Odds {
        let (mut results, mut harmful) = (vec![0.0; through.len()], vec![1.0]);
        for chance in through {
            results.iter_mut().zip(&harmful).for_each(|(sum, share)| *sum += chance * share);
            add_die(&mut harmful, damage.chances().0);
        }
        Odds::capped(hits, &results, damage, size)
    }

    /// `results` is the distribution of hits that kill or wound.
    fn capped(hits: Vec<f64>, results: &[f64], damage: &DamageRules, target: TargetSize) -> Odds {
        let ((harms, kills), most) = (damage.chances(), results.len() - 1);
        let mut casualties = vec![0.0; most.min(target.fit as usize) + 1];
        let mut dead = vec![0.0; target.killed(most, most) + 1];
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
