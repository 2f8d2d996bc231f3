//! Morale tests and rallies.

use adjutant_buildings::BuildingId;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use ts_rs::TS;

use crate::rolls::DiceTest;
use crate::spec::{MoraleRules, Quality};
use crate::{Health, Morale, UnitId, UnitRef};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    Failed,
    FailedBadly,
}

/// What a morale target is made up of. The odds are so many to one.
#[derive(Clone, Copy)]
pub(crate) enum Factor {
    Quality(Quality),
    SharesLost(u32),
    LeaderDown,
    Surrounded,
    Walls(BuildingId),
    Cover,
    Desperate,
    Outnumbered(u32),
    Outnumbering(u32),
}

impl Morale {
    const STEPS: [Morale; 4] = [Morale::Steady, Morale::Pinned, Morale::Broken, Morale::Routed];

    pub(crate) fn better(self) -> Morale {
        Morale::STEPS[(self as usize).saturating_sub(1)]
    }

    fn worse(self) -> Morale {
        Morale::STEPS[(self as usize + 1).min(Morale::Routed as usize)]
    }
}

impl MoraleRules {
    pub(crate) fn target_for(&self, quality: Quality) -> i32 {
        [self.green, self.regular, self.veteran][quality as usize]
    }
}

/// A test or a rally that is about to be rolled, with all that its outcome depends on.
pub(crate) struct MoraleTest {
    pub factors: SmallVec<[(Factor, i32); 6]>,
    /// It passes on this or less.
    pub target: u32,
    pub die: u32,
    pub is_a_rally: bool,
    pub before: Morale,
    /// A failure by more than this costs two steps.
    bad_failure: i32,
    worst: Morale,
    has_lost_an_assault: bool,
}

impl MoraleTest {
    /// `against` is the winner of the assault that it has lost.
    pub fn new(unit: UnitRef, is_a_rally: bool, against: Option<UnitId>) -> MoraleTest {
        let (rules, factors) = (&unit.game.rules().morale, factors(unit, against));
        let is_desperate = unit.desperate && !unit.game.rules().buildings.simple;
        MoraleTest {
            target: factors.iter().map(|(_, value)| value).sum::<i32>().clamp(rules.least, rules.most) as u32,
            factors,
            die: rules.die,
            is_a_rally,
            before: unit.morale,
            bad_failure: rules.bad_failure,
            worst: if is_desperate { unit.morale.max(Morale::Pinned) } else { Morale::Routed },
            has_lost_an_assault: against.is_some(),
        }
    }

    pub fn verdict(&self, face: u32) -> Verdict {
        match DiceTest::at_most(self.target, self.die).margin(face) {
            0.. => Verdict::Passed,
            margin if -margin > self.bad_failure => Verdict::FailedBadly,
            _ => Verdict::Failed,
        }
    }

    pub fn can_give(&self, verdict: Verdict) -> bool {
        (1..=self.die).any(|face| self.verdict(face) == verdict)
    }

    pub fn morale_after(&self, verdict: Verdict) -> Morale {
        self.worst.min(match (verdict, self.is_a_rally) {
            (Verdict::Passed, true) => self.before.better(),
            (Verdict::Passed, false) | (_, true) => self.before,
            (Verdict::Failed, false) => self.before.worse(),
            (Verdict::FailedBadly, false) => self.before.worse().worse(),
        })
    }

    /// Even a desperate loser whose morale gets no worse falls back.
    pub fn falls_back(&self, verdict: Verdict) -> bool {
        self.has_lost_an_assault && verdict != Verdict::Passed
    }
}

fn factors(unit: UnitRef, against: Option<UnitId>) -> SmallVec<[(Factor, i32); 6]> {
    let (rules, buildings) = (&unit.game.rules().morale, &unit.game.rules().buildings);
    let (figures, ours) = (unit.figures.len() as u32, unit.fit());
    let shares = (figures - ours) * rules.shares / figures.max(1);
    let leaders = || unit.spec.figures.iter().zip(&unit.figures).filter(|(figure, _)| figure.leader);
    let is_leaderless = leaders().next().is_some() && leaders().all(|(_, health)| *health != Health::Fit);
    let shelter = match unit.walls() {
        _ if unit.surrounded && !buildings.simple => Some((Factor::Surrounded, rules.surrounded)),
        Some(walls) => Some((Factor::Walls(walls.id), walls.construction(buildings).morale)),
        None => unit.in_plain_cover().then_some((Factor::Cover, rules.cover)),
    };
    let odds = against.filter(|_| !buildings.simple).and_then(|enemy| match unit.game.unit(enemy).fit() {
        theirs if theirs >= rules.long_odds * ours => {
            Some((Factor::Outnumbered(rules.long_odds), rules.outnumbered_three_to_one))
        }
        theirs if theirs >= rules.odds * ours => {
            Some((Factor::Outnumbered(rules.odds), rules.outnumbered_two_to_one))
        }
        theirs => (ours >= rules.odds * theirs)
            .then_some((Factor::Outnumbering(rules.odds), rules.outnumbering_two_to_one)),
    });
    let all = [
        Some((Factor::Quality(unit.spec.quality), rules.target_for(unit.spec.quality))),
        (shares > 0).then_some((Factor::SharesLost(shares), shares as i32 * rules.per_tenth_lost)),
        is_leaderless.then_some((Factor::LeaderDown, rules.leader_lost)),
        shelter,
        (unit.desperate && !buildings.simple).then_some((Factor::Desperate, rules.desperate)),
        odds,
    ];
    all.into_iter().flatten().collect()
}
