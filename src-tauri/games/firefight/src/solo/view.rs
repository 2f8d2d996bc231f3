//! What the player sees of the solo opponent's turn. It is read from the state, and so shows nothing of its secret.

use adjutant_engine::log::{Line, LineKind};
use adjutant_engine::words::list;
use serde::Serialize;
use ts_rs::TS;

use super::{Seen, SoloEvent};
use crate::{Firefight, UnitId};

/// Where no weapon reaches further than a die does.
const BEYOND_THE_DIE: u32 = 4;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SoloView {
    /// The latest in this turn.
    pub order: Option<String>,
    /// A unit that was told to end in cover, which the table may not have.
    pub seeks_cover: Option<UnitId>,
    pub question: Option<SoloQuestion>,
    /// It has answers that it would use without asking again.
    pub remembers: bool,
    /// The label of the button that makes it play on.
    pub next: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SoloQuestion {
    pub unit: UnitId,
    pub enemies: Vec<Candidate>,
    /// Steps, and their far end: "12 in".
    pub bands: Vec<(u32, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "SoloCandidate")]
pub struct Candidate {
    pub unit: UnitId,
    /// By the table's photo.
    pub measured: Option<String>,
    /// Its steps and their distance, if it was in the last answer or has fired at the unit since.
    pub last_seen_at: Option<(u32, String)>,
}

impl Firefight {
    /// The unit whose question is waiting for an answer.
    pub(crate) fn solo_question(&self) -> Option<UnitId> {
        let is_waiting =
            |unit: &UnitId| self.side_of(*unit) == self.acting_side() && self.may_fire(*unit).is_ok();
        self.state.solo.asking.filter(is_waiting).filter(|&unit| self.side(self.side_of(unit)).solo.is_some())
    }

    /// None unless play is waiting for the solo opponent.
    pub(crate) fn solo_view(&self) -> Option<SoloView> {
        let (id, memory) = (self.acting_side(), &self.state.solo);
        self.side(id).solo.filter(|_| self.no_roll_due().is_ok())?;
        let is_own = |unit: &UnitId| self.side_of(*unit) == id;
        let order = memory.order.as_ref().filter(|it| is_own(&it.unit));
        let is_outside = |unit: &UnitId| self.in_play(*unit) && self.unit(*unit).inside.is_none();
        let ordered = memory.ordered.iter().filter(|it| is_own(it)).count() as u32;
        Some(SoloView {
            order: order.map(|it| it.text.clone()),
            seeks_cover: order.filter(|it| it.course.is_some()).map(|it| it.unit).filter(is_outside),
            question: self.solo_question().map(|unit| self.question_of(unit)),
            remembers: memory.outlooks.iter().any(|(unit, it)| is_own(unit) && it.is_fresh),
            next: match self.side(id).played {
                _ if !self.state.ambushers.is_empty() => "Spring its ambush",
                None => "Play its turn",
                Some(played) if ordered >= played.activations => "End its turn",
                Some(_) => "Next order",
            }
            .to_owned(),
        })
    }

    fn question_of(&self, unit: UnitId) -> SoloQuestion {
        let last = self.state.solo.outlooks.get(&unit).map_or(&[][..], |it| &it.seen);
        let candidate = |enemy| Candidate {
            unit: enemy,
            measured: self.measure(unit, enemy).map(|it| it.distance),
            last_seen_at: last
                .iter()
                .find(|it| it.unit == enemy)
                .map(|it| (it.steps, self.distance(it.steps))),
        };
        let enemies =
            self.setup.unit_ids().filter(|&it| self.may_be_shot_by(it.into(), self.side_of(unit)).is_ok());
        let bonus =
            self.barrels(unit).map(|(_, it)| self.setup.weapon(it).modifier).max().unwrap_or_default();
        let farthest = (self.rules().shooting.die + BEYOND_THE_DIE)
            .max(self.rules().shooting.die.saturating_add_signed(bonus));
        SoloQuestion {
            unit,
            enemies: enemies.map(candidate).collect(),
            bands: (1..=farthest).map(|steps| (steps, self.distance(steps))).collect(),
        }
    }

    pub(crate) fn solo_line(&self, event: &SoloEvent) -> Option<Line> {
        Some(match event {
            SoloEvent::Asked { unit } => self.unit_line(LineKind::Note, *unit, "looks for a target."),
            SoloEvent::Answered { unit, seen } => {
                let each = |it: &Seen| format!("{} at {}", self.unit_name(it.unit), self.distance(it.steps));
                let seen = if seen.is_empty() { "no enemy".to_owned() } else { list(seen.iter().map(each)) };
                self.unit_line(LineKind::Note, *unit, &format!("sees {seen}."))
            }
            SoloEvent::Ordered(order) => Line::new(LineKind::Card, self.side_of(order.unit), &order.text),
            SoloEvent::Forgot => {
                Line::new(LineKind::Note, None, "Somebody has moved, so the app will ask again.")
            }
            SoloEvent::Followed => return None,
        })
    }
}
