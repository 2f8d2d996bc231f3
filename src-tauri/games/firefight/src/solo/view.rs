//! What the player sees of the solo opponent's turn. It is read from the state, and so shows nothing of its secret.

use serde::Serialize;
use ts_rs::TS;

use crate::{Firefight, UnitId, UnitRef, sentences};

/// A question offers ranges up to this many steps beyond the top face of the die, or further if a weapon reaches.
const BEYOND_THE_DIE: u32 = 4;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SoloView {
    /// The latest order of this turn.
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
    pub(crate) fn solo_question(&self) -> Option<UnitRef<'_>> {
        let unit = self.unit(self.state.solo.asking?);
        let is_acting = unit.spec.side == self.state.acting_side() && unit.side().solo.is_some();
        (is_acting && unit.may_fire().is_ok()).then_some(unit)
    }
}

impl SoloView {
    /// None unless play is waiting for the solo opponent.
    pub(crate) fn new(game: &Firefight) -> Option<SoloView> {
        let (side, memory) = (game.side(game.state.acting_side()), &game.state.solo);
        side.solo.filter(|_| game.state.no_roll_due().is_ok())?;
        let is_own = |unit: UnitId| game.unit(unit).spec.side == side.id;
        let order = memory.order.as_ref().filter(|it| is_own(it.unit));
        let is_outside = |&unit: &UnitId| game.unit(unit).in_play() && game.unit(unit).inside.is_none();
        Some(SoloView {
            order: order.map(|it| it.text.clone()),
            seeks_cover: order.filter(|it| it.course.is_some()).map(|it| it.unit).filter(is_outside),
            question: game.solo_question().map(SoloQuestion::new),
            remembers: memory.outlooks.iter().any(|(&unit, it)| is_own(unit) && it.is_fresh),
            next: sentences::solo::next_step(side).to_owned(),
        })
    }
}

impl SoloQuestion {
    fn new(unit: UnitRef) -> SoloQuestion {
        let (game, die) = (unit.game, unit.game.rules().shooting.die);
        let band = |steps| (steps, game.scale().distance(steps));
        let last = game.state.solo.outlooks.get(&unit.id).map_or(&[][..], |it| &it.seen);
        let candidate = |enemy: UnitRef| Candidate {
            unit: enemy.id,
            measured: game.measure(unit.id, enemy.id).map(|it| it.distance),
            last_seen_at: last.iter().find(|it| it.unit == enemy.id).map(|it| band(it.steps)),
        };
        let enemies = game.units().filter(|it| it.may_be_shot_by(unit.spec.side).is_ok()).map(candidate);
        let bonus = unit.ready_weapons().map(|(_, it)| game.setup.weapon(it).modifier).max();
        let farthest = (die + BEYOND_THE_DIE).max(die.saturating_add_signed(bonus.unwrap_or_default()));
        SoloQuestion { unit: unit.id, enemies: enemies.collect(), bands: (1..=farthest).map(band).collect() }
    }
}
