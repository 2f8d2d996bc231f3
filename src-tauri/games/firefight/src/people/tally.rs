//! The counts that the score, formulas and campaigns read.

use adjutant_engine::seat::SideId;

use crate::score::Source;
use crate::{Firefight, Health, SideRef, UnitRef};

/// What a side has done to those who take no turns, in figures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Count {
    Harmed,
    Rescued,
    /// On the table or off it.
    Prisoners,
    PrisonersOff,
}

impl UnitRef<'_> {
    /// A vehicle counts as one.
    pub fn exited_figures(self) -> u32 {
        if self.has_exited() { self.living().max(self.is_vehicle().into()) } else { 0 }
    }

    pub fn captured_figures(self) -> u32 {
        if self.custody.captor.is_some() { self.living() } else { 0 }
    }

    fn count_for(self, side: SideRef, count: Count) -> u32 {
        let is_ours = Some(side.id);
        match count {
            Count::Harmed if self.civilian => {
                let fallen = self.figures.iter().zip(&self.felled_by);
                fallen.filter(|&(&health, &by)| health != Health::Fit && by == is_ours).count() as u32
            }
            Count::Rescued if self.civilian && self.custody.departure.map(|it| it.by) == is_ours => {
                self.living()
            }
            Count::Prisoners if self.custody.captor == is_ours => self.captured_figures(),
            Count::PrisonersOff if self.custody.captor == is_ours => self.exited_figures(),
            _ => 0,
        }
    }
}

impl SideRef<'_> {
    pub fn tally(self, count: Count) -> u32 {
        self.game.units().map(|unit| unit.count_for(self, count)).sum()
    }
}

/// What these allied `sides` score for people and exits.
pub(crate) fn points<'a>(game: &'a Firefight, sides: &[SideId]) -> Vec<(Source<'a>, i32)> {
    let sides = || sides.iter().map(|&side| game.side(side));
    let (file, rules, mut terms) = (&game.setup.file, &game.rules().prisoners, Vec::new());
    for unit in game.setup.civilians.into_iter().flat_map(|side| game.side(side).units()) {
        let Some(spec) = unit.civilian_spec() else { continue };
        for (count, each) in [(Count::Rescued, spec.rescue), (Count::Harmed, -spec.harm)] {
            let figures: u32 = sides().map(|side| unit.count_for(side, count)).sum();
            terms.push((Source::Civilians(unit.name(), count, figures), figures as i32 * each));
        }
    }
    if rules.enabled {
        let [all, off] =
            [Count::Prisoners, Count::PrisonersOff].map(|it| sides().map(|side| side.tally(it)).sum::<u32>());
        terms.push((Source::Prisoners(Count::Prisoners, all - off), (all - off) as i32 * rules.points));
        terms.push((Source::Prisoners(Count::PrisonersOff, off), off as i32 * rules.points_off));
    }
    for (place, exit) in (0..).zip(&file.exits) {
        let has_left = |it: &UnitRef| !it.is_out() && it.custody.departure.is_some_and(|it| it.exit == place);
        let units = sides().flat_map(SideRef::units).filter(has_left).count() as u32;
        terms.push((Source::Exited(&exit.name, units), units as i32 * exit.points));
    }
    terms
}
