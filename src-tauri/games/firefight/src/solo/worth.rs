//! What a shot or an assault is worth, from its exact odds. The unit of worth is one enemy figure.

use super::{Knowledge, Seen};
use crate::view::{ShotView, UnitView};
use crate::{Aim, Harm, Morale, UnitId};

/// The worth of putting a unit out, which is what breaks a side.
const UNIT_WORTH: f64 = 4.0;

pub(crate) struct Attack {
    pub target: UnitId,
    pub steps: u32,
    pub aim: Aim,
    pub worth: f64,
}

fn best(attacks: impl Iterator<Item = Attack>) -> Option<Attack> {
    attacks.reduce(|best, it| if it.worth > best.worth { it } else { best })
}

impl Knowledge<'_> {
    /// The worth of making a unit test its morale, which grows the nearer it is to running.
    fn worth_of_a_test(&self, target: &UnitView) -> f64 {
        let lost = 1.0 - f64::from(target.fit) / target.figures.len().max(1) as f64;
        let steps_down = f64::from(target.morale as u8);
        if self.view.morale { (0.4 + 0.9 * steps_down) * (1.0 + 2.0 * lost) } else { 0.0 }
    }

    fn worth_of(&self, shot: &ShotView, target: &UnitView) -> f64 {
        if target.vehicle.is_some() {
            let worth = |harm: Harm| match harm {
                Harm::Nothing => 0.0,
                Harm::Destroyed => 2.0 * UNIT_WORTH,
                _ => 1.5,
            };
            return shot.harm.iter().map(|it| it.chance * it.harm.map_or(0.0, worth)).sum();
        }
        let wiped_out = shot.odds.casualties.get(target.fit as usize).copied().unwrap_or_default();
        shot.expected_casualties + shot.any_casualty * self.worth_of_a_test(target) + wiped_out * UNIT_WORTH
    }

    pub(super) fn shot_at(&self, firer: UnitId, target: UnitId, steps: u32) -> Option<Attack> {
        let loads = [None].into_iter().chain(self.loads(firer).into_iter().map(Some));
        best(loads.filter_map(|load| {
            let aim = Aim { load, ..Aim::default() };
            let worth = self.worth_of(&self.shot(firer, target, steps, &aim)?, self.unit(target));
            (worth > 0.0).then_some(Attack { target, steps, aim, worth })
        }))
    }

    pub(super) fn best_shot(&self, firer: UnitId, seen: &[Seen]) -> Option<Attack> {
        let seen = seen.iter().filter(|_| self.view.options.firers.contains(&firer));
        best(seen.filter_map(|it| self.shot_at(firer, it.unit, it.steps)))
    }

    pub(super) fn assault_on(&self, unit: UnitId, target: UnitId, steps: u32) -> Option<Attack> {
        let fight = self.fight(unit, target)?;
        let [ours, theirs] = if fight.attacker.unit == unit {
            [fight.attacker, fight.defender]
        } else {
            [fight.defender, fight.attacker]
        };
        let wiped_out = |losses: &[f64], unit| {
            losses.get(self.unit(unit).fit as usize).copied().unwrap_or_default() * UNIT_WORTH
        };
        let gain = theirs.expected_losses
            + ours.wins * self.worth_of_a_test(self.unit(target))
            + wiped_out(&theirs.losses, target);
        let loss = ours.expected_losses
            + theirs.wins * self.worth_of_a_test(self.unit(unit))
            + wiped_out(&ours.losses, unit);
        let worth = gain - self.temperament.tactics().fear * loss;
        Some(Attack { target, steps, aim: Aim::default(), worth })
    }

    pub(super) fn best_assault(&self, unit: UnitId, seen: &[Seen]) -> Option<Attack> {
        let run = if self.unit(unit).morale == Morale::Steady { self.allowance(unit) } else { 0 };
        let is_able = self.view.options.assaulters.contains(&unit);
        let near = seen.iter().filter(|it| is_able && it.steps <= run + self.rules().assault.range);
        best(near.filter_map(|it| self.assault_on(unit, it.unit, it.steps))).filter(|it| it.worth > 0.0)
    }
}
