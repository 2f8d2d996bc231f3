//! What a shot or an assault is worth, from its exact odds. The unit of worth is one enemy figure.

use super::{Knowledge, Seen, best_of};
use crate::spec::{MarkerSpec, MoraleCall};
use crate::view::{ShotView, UnitView};
use crate::{Aim, Command, Harm, Morale, Range, UnitId};

/// The worth of putting a unit out, which is what breaks a side.
const UNIT_WORTH: f64 = 4.0;

pub(crate) struct Attack {
    pub target: UnitId,
    pub steps: u32,
    pub aim: Aim,
    pub worth: f64,
}

impl Attack {
    pub(super) fn command(self, firer: UnitId) -> Command {
        let range = Range::Steps(self.steps.into());
        Command::Fire { firer, target: self.target.into(), range, cover: None, aim: self.aim }
    }
}

fn any_hit(shot: &ShotView) -> f64 {
    shot.odds.hits.iter().skip(1).sum()
}

fn best(attacks: impl Iterator<Item = Attack>) -> Option<Attack> {
    best_of(attacks.map(|it| (it.worth, it))).map(|it| it.1)
}

impl Knowledge<'_> {
    /// The worth of making a unit test its morale, which grows the nearer it is to running.
    fn worth_of_a_test(&self, target: &UnitView) -> f64 {
        let lost = 1.0 - f64::from(target.fit) / target.figures.len().max(1) as f64;
        let steps_down = f64::from(target.morale as u8);
        if self.view.morale { (0.4 + 0.9 * steps_down) * (1.0 + 2.0 * lost) } else { 0.0 }
    }

    fn chance_of_a_test(&self, shot: &ShotView, target: &UnitView) -> f64 {
        match self.rules().morale.called_by {
            MoraleCall::Casualty => shot.any_casualty,
            MoraleCall::Hit => any_hit(shot),
            MoraleCall::Half => {
                let to_half = (target.fit as usize).saturating_sub(target.figures.len() / 2).max(1);
                shot.odds.casualties.iter().skip(to_half).sum()
            }
        }
    }

    fn worth_of_markers(&self, shot: &ShotView, target: &UnitView) -> f64 {
        let worth = |(marker, count): (&MarkerSpec, u32)| {
            let gained = any_hit(shot) * f64::from(marker.gain_on_hit)
                + shot.expected_hits * f64::from(marker.gain_per_hit)
                + shot.any_casualty * f64::from(marker.gain_on_casualty);
            let is_the_last = marker.out_at == Some(count + 1);
            gained.min(marker.most.saturating_sub(count).into()) * self.hindrance(marker)
                + if is_the_last { gained.min(1.0) * UNIT_WORTH } else { 0.0 }
        };
        self.markers_on(target.id).map(worth).sum()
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
        let losses = if target.wounds.is_some() { shot.expected_wounds } else { shot.expected_casualties };
        losses + self.chance_of_a_test(shot, target) * self.worth_of_a_test(target) + wiped_out * UNIT_WORTH
    }

    pub(super) fn shot_at(&self, firer: UnitId, target: UnitId, steps: u32) -> Option<Attack> {
        self.aimed_shot(firer, target, steps, &Aim::default())
    }

    /// With its best load.
    pub(super) fn aimed_shot(&self, firer: UnitId, target: UnitId, steps: u32, aim: &Aim) -> Option<Attack> {
        let loads = [None].into_iter().chain(self.loads(firer).into_iter().map(Some));
        let face = aim.face.or_else(|| self.face_for(firer, target));
        best(loads.filter_map(|load| {
            let aim = Aim { load, face, ..aim.clone() };
            let (shot, unit) = (self.shot(firer, target, steps, &aim)?, self.unit(target));
            let worth = self.worth_of(&shot, unit) + self.worth_of_markers(&shot, unit);
            (worth > 0.0).then_some(Attack { target, steps, aim, worth })
        }))
    }

    pub(super) fn best_shot(&self, firer: UnitId, seen: &[Seen]) -> Option<Attack> {
        let seen = seen.iter().filter(|_| self.view.options.firers.contains(&firer));
        best(seen.filter_map(|it| self.shot_at(firer, it.unit, it.steps)))
    }

    pub(super) fn assault_on(&self, unit: UnitId, target: UnitId, steps: u32) -> Option<Attack> {
        let fight = self.fight(unit, target)?;
        if self.would_surrender(target) {
            let worth = UNIT_WORTH + f64::from(self.unit(target).fit);
            return Some(Attack { target, steps, aim: Aim::default(), worth });
        }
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
        let can_charge = self.unit(unit).morale == Morale::Steady && !self.unit(unit).acted.moved;
        let run = if can_charge { self.whole_steps(unit) } else { 0 };
        let is_able = self.view.options.assaulters.contains(&unit);
        let near = seen.iter().filter(|it| is_able && it.steps <= run + self.rules().assault.range);
        best(near.filter_map(|it| self.assault_on(unit, it.unit, it.steps))).filter(|it| it.worth > 0.0)
    }
}
