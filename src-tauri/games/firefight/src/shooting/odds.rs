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

/// One die's chance to hit and, given a hit, the chances of a result and of a fatal one. The fatal share of the
/// results is the same for every die of a shot, since only the damage table has any that are not.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DieOdds {
    pub hit: f64,
    pub harm: f64,
    pub kill: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TargetSize {
    pub fit: u32,
    pub wounded: u32,
    /// The results that it takes to fell a figure.
    pub wounds: u32,
    /// Those that the next to fall has taken already.
    pub hurt: u32,
}

impl DieOdds {
    pub fn new(need: i32, die: u32, harm: f64, kill: f64) -> DieOdds {
        DieOdds { hit: DiceTest::at_least(need, die).chance(), harm, kill }
    }
}

impl TargetSize {
    pub fn fresh(fit: u32, wounds: u32) -> TargetSize {
        TargetSize { fit, wounded: 0, wounds: wounds.max(1), hurt: 0 }
    }

    /// The results that leave nobody fit.
    pub(crate) fn wounds_left(self) -> u32 {
        self.fit.saturating_mul(self.wounds).saturating_sub(self.hurt)
    }

    pub(crate) fn fallen(self, results: u32) -> u32 {
        ((results + self.hurt) / self.wounds).min(self.fit)
    }

    /// Fatal results count first, and a figure's last wound says how it falls. Results beyond the fit figures
    /// kill the wounded, the newly wounded among them.
    fn killed(self, fatal: usize, results: usize) -> usize {
        let beyond = (results as u32).saturating_sub(self.wounds_left());
        (self.fallen(fatal as u32) + beyond).min(self.fit.saturating_add(self.wounded)) as usize
    }
}

impl Odds {
    /// A roll to hit and a damage check by the table. `needs` has the roll needed by each die.
    pub fn of(needs: &[i32], die: u32, damage: &DamageRules, target: Option<TargetSize>) -> Odds {
        let (harm, kill) = damage.chances(0);
        let dice = needs.iter().map(|&need| DieOdds::new(need, die, harm, kill));
        Odds::of_chances(&dice.collect::<Vec<_>>(), target)
    }

    /// With no `target`, every result is a loss.
    pub fn of_chances(dice: &[DieOdds], target: Option<TargetSize>) -> Odds {
        let each = |then: fn(&DieOdds) -> f64| successes(dice.iter().map(|die| die.hit * then(die)));
        match target {
            Some(target) => Odds::capped(dice, &each(|die| die.harm), target),
            None => {
                Odds { hits: each(|_| 1.0), casualties: each(|die| die.harm), dead: each(|die| die.kill) }
            }
        }
    }

    /// `results` is the distribution of hits that kill or wound.
    pub(super) fn capped(dice: &[DieOdds], results: &[f64], target: TargetSize) -> Odds {
        let fatal_share = dice.iter().find(|die| die.harm > 0.0).map_or(0.0, |die| die.kill / die.harm);
        let most = results.len() - 1;
        let mut casualties = vec![0.0; target.fallen(most as u32) as usize + 1];
        let mut dead = vec![0.0; target.killed(most, most) + 1];
        let mut fatal = vec![1.0];
        for (count, chance) in results.iter().enumerate() {
            casualties[target.fallen(count as u32) as usize] += chance;
            for (killed, share) in fatal.iter().enumerate() {
                dead[target.killed(killed, count)] += chance * share;
            }
            add_die(&mut fatal, fatal_share);
        }
        Odds { hits: successes(dice.iter().map(|die| die.hit)), casualties, dead }
    }
}

/// The rules where no scenario says otherwise.
pub fn standard_rules() -> HouseRules {
    scenario::typed(&DEFAULTS["rules"]).expect("the bundled defaults are complete")
}
