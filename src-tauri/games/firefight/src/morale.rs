//! Morale tests and rallies.

use adjutant_engine::ids::UnitId;
use adjutant_engine::words;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Firefight;
use crate::spec::Quality;
use crate::state::{Health, Morale};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    Failed,
    FailedBadly,
}

/// One part of a sum that is shown to the players.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Term {
    pub label: String,
    pub value: i32,
}

impl Term {
    pub(crate) fn new(label: impl Into<String>, value: i32) -> Term {
        Term { label: label.into(), value }
    }
}

impl Morale {
    const STEPS: [Morale; 4] = [Morale::Steady, Morale::Pinned, Morale::Broken, Morale::Routed];

    pub(crate) fn better(self) -> Morale {
        Morale::STEPS[(self as usize).saturating_sub(1)]
    }

    fn worse(self) -> Morale {
        Morale::STEPS[(self as usize + 1).min(Morale::Routed as usize)]
    }

    fn after(self, verdict: Verdict, rally: bool) -> Morale {
        match (verdict, rally) {
            (Verdict::Passed, true) => self.better(),
            (Verdict::Passed, false) | (_, true) => self,
            (Verdict::Failed, false) => self.worse(),
            (Verdict::FailedBadly, false) => self.worse().worse(),
        }
    }

    pub(crate) fn word(self) -> &'static str {
        ["steady", "pinned", "broken", "routed"][self as usize]
    }
}

/// A test or a rally that is about to be rolled, with all that its outcome depends on.
pub(crate) struct MoraleTest {
    pub terms: Vec<Term>,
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
    pub fn verdict(&self, face: u32) -> Verdict {
        match face.checked_sub(self.target) {
            None | Some(0) => Verdict::Passed,
            Some(by) if by as i32 > self.bad_failure => Verdict::FailedBadly,
            Some(_) => Verdict::Failed,
        }
    }

    pub fn can_give(&self, verdict: Verdict) -> bool {
        (1..=self.die).any(|face| self.verdict(face) == verdict)
    }

    pub fn morale_after(&self, verdict: Verdict) -> Morale {
        self.before.after(verdict, self.is_a_rally).min(self.worst)
    }

    /// A desperate loser may fall back and be no worse for it.
    pub fn falls_back(&self, verdict: Verdict) -> bool {
        self.has_lost_an_assault && verdict != Verdict::Passed
    }
}

impl Firefight {
    /// `against` is the winner of the assault that it has lost.
    pub(crate) fn morale_test(&self, id: UnitId, is_a_rally: bool, against: Option<UnitId>) -> MoraleTest {
        let (rules, unit, terms) = (&self.rules().morale, self.unit(id), self.morale_terms(id, against));
        let is_desperate = unit.desperate && !self.rules().buildings.simple;
        MoraleTest {
            target: terms.iter().map(|term| term.value).sum::<i32>().clamp(rules.least, rules.most) as u32,
            terms,
            die: rules.die,
            is_a_rally,
            before: unit.morale,
            bad_failure: rules.bad_failure,
            worst: if is_desperate { unit.morale.max(Morale::Pinned) } else { Morale::Routed },
            has_lost_an_assault: against.is_some(),
        }
    }

    fn morale_terms(&self, id: UnitId, against: Option<UnitId>) -> Vec<Term> {
        let (rules, spec, unit) = (&self.rules().morale, self.setup.unit(id), self.unit(id));
        let mut terms = vec![match spec.quality {
            Quality::Green => Term::new("Green", rules.green),
            Quality::Regular => Term::new("Regular", rules.regular),
            Quality::Veteran => Term::new("Veteran", rules.veteran),
        }];
        let figures = unit.figures.len() as u32;
        let lost = (figures - unit.count(Health::Fit)) * rules.shares / figures.max(1);
        if lost > 0 {
            terms.push(Term::new(
                format!("{} lost", words::fraction(lost, rules.shares)),
                lost as i32 * rules.per_tenth_lost,
            ));
        }
        let leaders = || spec.figures.iter().zip(&unit.figures).filter(|(figure, _)| figure.leader);
        if leaders().next().is_some() && leaders().all(|(_, health)| *health != Health::Fit) {
            terms.push(Term::new("Leader down", rules.leader_lost));
        }
        let simple = self.rules().buildings.simple;
        if unit.surrounded && !simple {
            terms.push(Term::new("Surrounded", rules.surrounded));
        } else if let Some(walls) = self.walls_around(id) {
            terms.push(Term::new(
                format!("In {}", walls.name()),
                walls.construction(&self.rules().buildings).morale,
            ));
        } else if self.in_plain_cover(id) {
            terms.push(Term::new("In cover", rules.cover));
        }
        if unit.desperate && !simple {
            terms.push(Term::new("Desperate", rules.desperate));
        }
        let ours = unit.count(Health::Fit);
        terms.extend(match against.filter(|_| !simple).map(|enemy| self.unit(enemy).count(Health::Fit)) {
            Some(theirs) if theirs >= rules.long_odds * ours => Some(Term::new(
                format!("Outnumbered {} to 1", rules.long_odds),
                rules.outnumbered_three_to_one,
            )),
            Some(theirs) if theirs >= rules.odds * ours => {
                Some(Term::new(format!("Outnumbered {} to 1", rules.odds), rules.outnumbered_two_to_one))
            }
            Some(theirs) if ours >= rules.odds * theirs => {
                Some(Term::new(format!("Outnumbering {} to 1", rules.odds), rules.outnumbering_two_to_one))
            }
            _ => None,
        });
        terms
    }

    pub(crate) fn has_morale(&self, id: UnitId) -> bool {
        self.rules().morale.enabled && self.in_play(id) && !self.is_vehicle(id)
    }
}
