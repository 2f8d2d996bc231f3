//! The wounded: who is still with their squad, who has been evacuated, and who was left behind.

pub(crate) mod care;
pub(crate) mod offers;

use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::score::Source;
use crate::state::UnitState;
use crate::{Firefight, Health, UnitId, UnitRef};

/// What has become of a wounded figure who is no longer with a squad in play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FigureFate")]
pub enum Fate {
    Evacuated,
    LeftBehind,
}

/// A wounded figure whom the players have parted from its squad.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Parted {
    pub figure: u32,
    pub fate: Fate,
    /// The vehicle that it was evacuated to.
    pub aboard: Option<UnitId>,
}

impl crate::State {
    /// Those that a vehicle has taken off the table are safe, whatever becomes of it when it comes back.
    pub(crate) fn unload_wounded(&mut self, vehicle: UnitId) {
        let all = self.units.iter_mut().flat_map(|unit| &mut std::sync::Arc::make_mut(unit).parted);
        all.filter(|it| it.aboard == Some(vehicle)).for_each(|it| it.aboard = None);
    }
}

impl UnitState {
    fn parting(&self, figure: u32) -> Option<&Parted> {
        self.parted.iter().find(|it| it.figure == figure)
    }

    /// Whether this figure is wounded, and has been neither evacuated nor left.
    pub(crate) fn carries(&self, figure: u32) -> bool {
        self.figures[figure as usize] == Health::Wounded && self.parting(figure).is_none()
    }

    pub(crate) fn wounded_with_it(&self) -> u32 {
        (0..self.figures.len() as u32).filter(|&it| self.carries(it)).count() as u32
    }

    /// With no `fate`, the figure is back with its squad.
    pub(crate) fn part_with(&mut self, figure: u32, fate: Option<Fate>, aboard: Option<UnitId>) {
        self.parted.retain(|it| it.figure != figure);
        self.parted.extend(fate.map(|fate| Parted { figure, fate, aboard }));
    }

    /// A result that moves to another figure takes its fate along.
    pub(crate) fn swap_fates(&mut self, one: u32, other: u32) {
        for parted in self.parted.iter_mut().filter(|it| it.figure == one || it.figure == other) {
            parted.figure = if parted.figure == one { other } else { one };
        }
    }
}

impl UnitRef<'_> {
    /// It is worked out afresh, so that it follows any correction to the squad or the vehicle.
    pub fn fate(self, figure: u32) -> Option<Fate> {
        if self.figures[figure as usize] != Health::Wounded {
            return None;
        }
        match self.parting(figure) {
            Some(&Parted { aboard: Some(vehicle), .. }) if self.game.unit(vehicle).is_out() => {
                Some(Fate::LeftBehind)
            }
            Some(parted) => Some(parted.fate),
            None if !self.game.rules().wounded.evacuation || self.takes_no_turns() => None,
            None if self.has_exited() => Some(Fate::Evacuated),
            None => self.is_out().then_some(Fate::LeftBehind),
        }
    }

    fn figures_with(self, fate: Fate) -> impl Iterator<Item = u32> {
        (0..self.figures.len() as u32).filter(move |&it| self.fate(it) == Some(fate))
    }

    pub fn count_fate(self, fate: Fate) -> u32 {
        self.figures_with(fate).count() as u32
    }
}

/// What these sides score for their own wounded.
pub(crate) fn points(game: &Firefight, sides: &[SideId]) -> [(Source<'static>, i32); 2] {
    let rules = &game.rules().wounded;
    [(Fate::Evacuated, rules.per_evacuated), (Fate::LeftBehind, rules.per_left_behind)].map(|(fate, each)| {
        let units = sides.iter().filter(|_| rules.evacuation).flat_map(|&side| game.side(side).units());
        let figures: u32 = units.map(|unit| unit.count_fate(fate)).sum();
        (Source::Wounded(fate, figures), figures as i32 * each)
    })
}
