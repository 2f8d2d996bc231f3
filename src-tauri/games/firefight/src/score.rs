//! Losses, the break point, and points.

use adjutant_engine::seat::SideId;
use adjutant_engine::words;
use serde::Serialize;
use ts_rs::TS;

use crate::Firefight;
use crate::morale::Term;
use crate::state::{Health, Outcome};

/// Reserves count from when they enter. Losses count wherever the unit is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Strength {
    pub standing: u32,
    pub out: u32,
    /// The side breaks with this many units out.
    pub break_point: u32,
    pub figures_lost: u32,
}

/// The score of a side and its allies.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Score {
    pub sides: Vec<SideId>,
    pub terms: Vec<Term>,
    pub total: i32,
}

/// Keeps the sum of a scenario's formulas inside an `i32`.
const MOST_POINTS: i64 = 1_000_000;

impl Firefight {
    pub(crate) fn strength(&self, side: SideId) -> Strength {
        let (mut entered, mut out, mut figures_lost) = (0_u32, 0, 0);
        for unit in self.setup.units_of(side).map(|id| self.unit(id)) {
            entered += u32::from(unit.on_table || unit.is_out());
            out += u32::from(unit.is_out());
            figures_lost += unit.figures.len() as u32 - unit.count(Health::Fit);
        }
        let break_point = (entered * self.rules().victory.break_percent).div_ceil(100);
        Strength { standing: entered - out, out, break_point, figures_lost }
    }

    pub(crate) fn at_break_point(&self, side: SideId) -> bool {
        let strength = self.strength(side);
        !self.side(side).beaten && strength.out >= strength.break_point
    }

    pub(crate) fn scores(&self) -> Vec<Score> {
        self.setup
            .side_ids()
            .filter(|&side| self.setup.side(side).team == side)
            .map(|team| self.score(team))
            .collect()
    }

    fn score(&self, team: SideId) -> Score {
        let (file, victory) = (&self.setup.file, &self.rules().victory);
        let (enemies, sides): (Vec<SideId>, Vec<SideId>) =
            self.setup.side_ids().partition(|&side| self.setup.are_enemies(team, side));
        let (mut figures, mut units) = (0_u32, 0_u32);
        for id in enemies.into_iter().flat_map(|side| self.setup.units_of(side)) {
            // A loss that no enemy of the unit is known to have caused counts for all of them.
            let ours = |by: Option<SideId>| {
                by.is_none_or(|by| sides.contains(&by) || !self.setup.are_enemies(by, self.side_of(id)))
            };
            let unit = self.unit(id);
            figures += unit
                .figures
                .iter()
                .zip(&unit.felled_by)
                .filter(|&(&health, &by)| health != Health::Fit && ours(by))
                .count() as u32;
            units += u32::from(unit.is_out() && ours(unit.hurt_by));
        }

        let mut terms: Vec<Term> = (file.objectives.iter().zip(&self.state.holders))
            .filter(|(_, holder)| holder.is_some_and(|side| sides.contains(&side)))
            .map(|(objective, _)| Term::new(&objective.name, objective.points))
            .collect();
        for (tally, noun, fate, each) in [
            (figures, "enemy figure", "down", victory.per_figure),
            (units, "enemy unit", "out", victory.per_unit),
        ] {
            if tally > 0 {
                terms.push(Term::new(format!("{} {fate}", words::count(tally, noun)), tally as i32 * each));
            }
        }
        for (term, (_, points)) in
            file.score.iter().zip(&self.setup.terms).filter(|(_, t)| sides.contains(&t.0))
        {
            let points = points.value(&|query| self.answer(query)).floor().to_integer();
            terms.push(Term::new(&term.name, points.clamp(-MOST_POINTS, MOST_POINTS) as i32));
        }
        terms.push(Term::new("Added by hand", sides.iter().map(|&side| self.side(side).bonus).sum()));
        terms.retain(|term| term.value != 0);
        Score { total: terms.iter().map(|term| term.value).sum(), sides, terms }
    }

    /// The scores of the teams that are not beaten, each with only its sides that are not.
    pub(crate) fn contenders(&self) -> Vec<Score> {
        let mut scores = self.scores();
        scores.retain_mut(|score| {
            score.sides.retain(|&side| !self.side(side).beaten);
            !score.sides.is_empty()
        });
        scores
    }

    /// The last team in the field, or the one ahead on points. Nobody, in a tie.
    pub(crate) fn leaders(&self) -> Vec<SideId> {
        let mut contenders = self.contenders();
        let best = contenders.iter().map(|score| score.total).max();
        contenders.retain(|score| Some(score.total) == best);
        if contenders.len() == 1 { contenders.remove(0).sides } else { Vec::new() }
    }

    pub(crate) fn headline(&self, outcome: &Outcome) -> String {
        match &outcome.winners[..] {
            [] => "A draw".to_owned(),
            winners => {
                format!("Victory for {}", words::list(winners.iter().map(|&side| self.side_name(side))))
            }
        }
    }
}

impl Outcome {
    /// None in a draw.
    pub(crate) fn is_won_by(&self, side: SideId) -> Option<bool> {
        (!self.winners.is_empty()).then(|| self.winners.contains(&side))
    }
}
