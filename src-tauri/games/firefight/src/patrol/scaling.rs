//! Finds the enemy's strength at which bots win as often on either side.
//!
//! Each trial is a few games at the best estimate so far. The work is counted and not timed, so a seed always gives
//! the same patrol.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::duel::{self, Bot};
use crate::solo::Temperament;
use crate::{Firefight, Refusal};

pub const TRIALS: usize = 8;
const MOST_GAMES: u32 = 6;
/// A trial starts no more games once its orders, each weighted by the size of the battle, come to this.
const WORK: u32 = 2200;
/// How fast the log-odds of a win fall with the logarithm of the enemy's strength.
const SLOPE: f64 = 3.5;
/// How far out a mission's own odds usually are, as a logarithm.
const DOUBT: f64 = 0.25;

/// How the bot with the player's force did in a few games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "PatrolTrial")]
pub struct Trial {
    pub won: u8,
    pub drawn: u8,
    pub lost: u8,
}

impl Trial {
    pub(super) fn play(table: &Firefight, seed: u64, number: usize) -> Result<Trial, Refusal> {
        let figures: usize = table.units().map(|it| it.figures.len()).sum();
        let size = (table.setup.units.len() + figures / 8) as u32;
        let (mut trial, mut work) = (Trial::default(), 0);
        for game in 0..MOST_GAMES {
            // Not the dice that `duel` would use with this seed, so that it stays a fair check.
            let dice = duel::seed_of(!seed, number as u32 * MOST_GAMES + game);
            let played = duel::play(table, &[Bot::Solo(Temperament::Steady)], dice)?;
            match played.winners.first().map(|side| side.index()) {
                Some(0) => trial.won += 1,
                Some(_) => trial.lost += 1,
                None => trial.drawn += 1,
            }
            work += played.orders * size;
            if work >= WORK {
                break;
            }
        }
        Ok(trial)
    }

    /// The logarithm of its chance, if the enemy was weaker than a match by `shortfall`.
    fn likelihood(self, shortfall: f64) -> f64 {
        let [won, lost] = [self.won, self.lost].map(|it| f64::from(it) + f64::from(self.drawn) / 2.0);
        -won * (-SLOPE * shortfall).exp().ln_1p() - lost * (SLOPE * shortfall).exp().ln_1p()
    }
}

/// What to multiply the first guess by: the mean of what is to be believed after these trials.
pub(super) fn factor(trials: &[Trial]) -> f64 {
    let mut beliefs: Vec<(f64, f64)> =
        (-50..=50).map(|it| f64::from(it) / 20.0).map(|it| (it, -it.abs() / DOUBT)).collect();
    let mut estimate = 0.0;
    for trial in trials {
        beliefs.iter_mut().for_each(|(level, belief)| *belief += trial.likelihood(*level - estimate));
        let most = beliefs.iter().map(|it| it.1).fold(f64::MIN, f64::max);
        let weighted = || beliefs.iter().map(|&(level, belief)| (level, (belief - most).exp()));
        let mean = weighted().map(|it| it.0 * it.1).sum::<f64>() / weighted().map(|it| it.1).sum::<f64>();
        // Rounded, so that a platform's last digit changes nothing.
        estimate = (mean * 100.0).round() / 100.0;
    }
    estimate.exp()
}
