//! Morale tests, rallies and tests to act.

use std::ops::RangeInclusive;

use adjutant_buildings::BuildingId;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use ts_rs::TS;

use crate::rolls::{DiceTest, Roll};
use crate::spec::MoraleRules;
use crate::{Health, MarkerId, Morale, UnitId, UnitRef};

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
    Quality(UnitId),
    SharesLost(u32),
    LeaderDown,
    Surrounded,
    Walls(BuildingId),
    Cover,
    Desperate,
    Outnumbered(u32),
    Outnumbering(u32),
    Marker(MarkerId),
    Agreed,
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
    /// "D100", "2D6".
    pub fn dice_name(&self) -> String {
        if self.dice > 1 { format!("{}D{}", self.dice, self.die) } else { format!("D{}", self.die) }
    }
}

/// A test or a rally that is about to be rolled, with all that its outcome depends on.
pub(crate) struct MoraleTest {
    /// They add up to the target, but for its limits.
    pub factors: SmallVec<[(Factor, i32); 6]>,
    /// It passes on this or less or, if it is rolled `over`, on this or more.
    pub target: u32,
    pub over: bool,
    /// What the dice can come to.
    pub totals: RangeInclusive<u32>,
    /// What the players agreed on.
    pub modifier: i32,
    pub is_a_rally: bool,
    pub is_to_act: bool,
    pub before: Morale,
    /// A failure by more than this costs two steps.
    bad_failure: i32,
    worst: Morale,
    /// Of the assault that it has lost.
    pub winner: Option<UnitId>,
}

impl MoraleTest {
    pub fn new(unit: UnitRef, roll: &Roll) -> MoraleTest {
        let (is_a_rally, against, modifier) = match *roll {
            Roll::Morale { rally, against, modifier, .. } => (rally, against, modifier),
            Roll::ToAct { modifier, .. } => (false, None, modifier),
            _ => (false, None, 0),
        };
        let (rules, mut factors) = (&unit.game.rules().morale, factors(unit, against));
        factors.extend((modifier != 0).then_some((Factor::Agreed, modifier)));
        // Whatever helps lowers a target that is rolled over.
        factors.iter_mut().skip(1).filter(|_| rules.over).for_each(|(_, value)| *value = -*value);
        let is_desperate = unit.desperate && !unit.game.rules().buildings.simple;
        let is_to_act = matches!(roll, Roll::ToAct { .. });
        MoraleTest {
            target: factors.iter().map(|(_, value)| value).sum::<i32>().clamp(rules.least, rules.most) as u32,
            factors,
            over: rules.over,
            totals: rules.dice..=rules.dice * rules.die,
            modifier,
            is_a_rally,
            is_to_act,
            before: unit.morale,
            bad_failure: if is_to_act { i32::MAX } else { rules.bad_failure },
            worst: if is_desperate { unit.morale.max(Morale::Pinned) } else { Morale::Routed },
            winner: against,
        }
    }

    pub fn verdict(&self, total: u32) -> Verdict {
        let top = *self.totals.end();
        let test = if self.over {
            DiceTest::at_least(self.target as i32, top)
        } else {
            DiceTest::at_most(self.target, top)
        };
        match test.margin(total) {
            0.. => Verdict::Passed,
            margin if -margin > self.bad_failure => Verdict::FailedBadly,
            _ => Verdict::Failed,
        }
    }

    pub fn can_give(&self, verdict: Verdict) -> bool {
        self.totals.clone().any(|total| self.verdict(total) == verdict)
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
        self.winner.is_some() && verdict != Verdict::Passed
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
        Some((Factor::Quality(unit.id), unit.spec.stats.morale.unwrap_or_default())),
        (shares > 0).then_some((Factor::SharesLost(shares), shares as i32 * rules.per_tenth_lost)),
        is_leaderless.then_some((Factor::LeaderDown, rules.leader_lost)),
        shelter,
        (unit.desperate && !buildings.simple).then_some((Factor::Desperate, rules.desperate)),
        odds,
    ];
    let markers = unit.markers().filter(|(_, it, _)| it.morale != 0);
    all.into_iter()
        .flatten()
        .chain(markers.map(|(id, it, count)| (Factor::Marker(id), it.morale * count)))
        .collect()
}
