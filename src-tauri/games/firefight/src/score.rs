//! Losses, the break point, and points.

use adjutant_engine::seat::SideId;
use adjutant_engine::text::Name;
use serde::Serialize;
use ts_rs::TS;

use crate::people::{self, Count};
use crate::sentences::terms::Term;
use crate::{Fate, Firefight, Health, Outcome, SideRef, wounded};

/// Reserves count from when they enter. Losses count wherever the unit is. Blinds do not count.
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

/// What points are scored for.
pub(crate) enum Source<'a> {
    /// An objective or a formula, by the scenario's name for it.
    Named(&'a str),
    FiguresDown(u32),
    UnitsOut(u32),
    Wounded(Fate, u32),
    /// A group of them, and how many figures.
    Civilians(Name, Count, u32),
    Prisoners(Count, u32),
    /// An exit, and how many units.
    Exited(&'a str, u32),
    ByHand,
}

/// Keeps the sum of a scenario's formulas inside an `i32`.
const MOST_POINTS: i64 = 1_000_000;

impl SideRef<'_> {
    pub fn strength(self) -> Strength {
        let (mut entered, mut standing, mut out, mut figures_lost) = (0_u32, 0, 0, 0);
        for unit in self.units().filter(|unit| unit.veil.is_none()) {
            let is_out = unit.is_out();
            entered += u32::from(is_out || !unit.is_in_reserve());
            standing += u32::from(unit.on_table && !is_out);
            out += u32::from(is_out);
            figures_lost += unit.figures.len() as u32 - unit.fit();
        }
        let break_point = self.game.rules().victory.break_point(entered);
        Strength { standing, out, break_point, figures_lost }
    }

    pub fn is_at_break_point(self) -> bool {
        // A side that has lost nothing does not give away, by breaking, that it has only dummies.
        let (strength, least) = (self.true_strength(), u32::from(self.blinds().next().is_some()));
        !self.beaten && strength.out >= strength.break_point.max(least)
    }
}

impl Score {
    /// One for each team.
    pub(crate) fn all(game: &Firefight) -> Vec<Score> {
        let teams = game.setup.side_ids().filter(|&side| game.setup.side(side).team == side);
        teams.map(|team| Score::of(game, team)).collect()
    }

    fn of(game: &Firefight, team: SideId) -> Score {
        let (file, victory) = (&game.setup.file, &game.rules().victory);
        let sides: Vec<SideId> = game.all_sides().filter(|it| it.spec.team == team).map(|it| it.id).collect();
        let (mut figures, mut units) = (0_u32, 0_u32);
        for unit in game.units().filter(|unit| unit.is_enemy_of(team)) {
            // A loss that no enemy of the unit is known to have caused counts for all of them.
            let ours = |by: Option<SideId>| by.is_none_or(|by| sides.contains(&by) || !unit.is_enemy_of(by));
            let fallen =
                unit.figures.iter().zip(&unit.felled_by).filter(|(health, _)| **health != Health::Fit);
            figures += fallen.filter(|(_, by)| ours(**by)).count() as u32;
            units += u32::from(unit.is_out() && ours(unit.hurt_by));
        }

        let held = (file.objectives.iter().zip(&game.state.holders))
            .filter(|(_, holder)| holder.is_some_and(|side| sides.contains(&side)))
            .map(|(objective, _)| (Source::Named(&objective.name), objective.points));
        let losses = [
            (Source::FiguresDown(figures), figures as i32 * victory.per_figure),
            (Source::UnitsOut(units), units as i32 * victory.per_unit),
        ];
        let formulas = file.score.iter().zip(&game.setup.terms).filter(|(_, (side, _))| sides.contains(side));
        let formulas = formulas.map(|(term, (_, points))| {
            let points = points.value(&|query| query.points(game)).floor().to_integer();
            (Source::Named(&term.name), points.clamp(-MOST_POINTS, MOST_POINTS) as i32)
        });
        let by_hand = (Source::ByHand, sides.iter().map(|&side| game.side(side).bonus).sum());
        let people = people::points(game, &sides);
        let all = held
            .chain(losses)
            .chain(wounded::points(game, &sides))
            .chain(people)
            .chain(formulas)
            .chain([by_hand]);
        let terms: Vec<Term> = all.filter(|(_, points)| *points != 0).map(Term::of_score).collect();
        Score { total: terms.iter().map(|term| term.value).sum(), sides, terms }
    }

    /// The scores of the teams that are still fighting, without their beaten sides.
    pub(crate) fn contenders(game: &Firefight) -> Vec<Score> {
        let mut scores = Score::all(game);
        scores.retain_mut(|score| {
            score.sides.retain(|&side| !game.side(side).beaten);
            !score.sides.is_empty()
        });
        scores
    }

    /// The last team in the field, or the one ahead on points. Nobody, in a tie.
    pub(crate) fn leaders(game: &Firefight) -> Vec<SideId> {
        let mut contenders = Score::contenders(game);
        let best = contenders.iter().map(|score| score.total).max();
        contenders.retain(|score| Some(score.total) == best);
        if contenders.len() == 1 { contenders.remove(0).sides } else { Vec::new() }
    }
}

impl Outcome {
    /// None in a draw.
    pub(crate) fn is_won_by(&self, side: SideId) -> Option<bool> {
        (!self.winners.is_empty()).then(|| self.winners.contains(&side))
    }
}
