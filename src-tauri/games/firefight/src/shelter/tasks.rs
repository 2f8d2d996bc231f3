//! Work at a building: who may start it, and when it cannot go on.

use std::mem::discriminant;

use adjutant_buildings::{BuildingId, Clock, Work};

use crate::command::Task;
use crate::state::{Health, Morale};
use crate::{Firefight, Refusal, UnitId};

impl Firefight {
    pub(crate) fn task_of(&self, unit: UnitId) -> Option<(BuildingId, &Clock)> {
        self.state.village.clocks().find(|(_, clock)| clock.crew == Some(unit.0))
    }

    /// The work that a task would be for this unit, and the figure who would do it if it takes only one.
    pub(crate) fn work_for(&self, unit: UnitId, task: Task) -> (Work, Option<u32>) {
        let figures = &self.setup.unit(unit).figures;
        let mut fit = self.order_of_falling(unit);
        fit.retain(|&place| self.unit(unit).figures[place as usize] == Health::Fit);
        let sapper = fit.iter().copied().find(|&place| figures[place as usize].sapper);
        let is_plain = |place: &u32| {
            !figures[*place as usize].leader && !self.setup.weapon(figures[*place as usize].weapon).special
        };
        // Of the plain riflemen, the last to fall, so that one casualty does not end every attempt.
        let rifleman = fit.iter().copied().rfind(is_plain).or(fit.first().copied());
        match task {
            Task::FireFighting => (Work::FireFighting, None),
            Task::Arson => (Work::Arson { sapper: sapper.is_some() }, sapper.or(rifleman)),
            Task::Loopholing => (Work::Loopholing { sapper: sapper.is_some() }, None),
        }
    }

    pub(crate) fn may_start(&self, unit: UnitId, building: BuildingId, task: Task) -> Result<(), Refusal> {
        self.may_take_action(unit)?;
        self.on_foot(unit)?;
        self.fit_to_fight(unit)?;
        self.not_carried(unit)?;
        let (work, _) = self.work_for(unit, task);
        self.state.village.allows(building, work, &self.rules().buildings)?;
        if task == Task::Loopholing && self.unit(unit).building() != Some(building) {
            return Err(Refusal::NotInside {
                unit: self.unit_name(unit),
                building: self.state.village.name(building),
            });
        }
        match self.task_of(unit) {
            Some((at, clock)) if at == building && discriminant(&clock.work) == discriminant(&work) => {
                Err(Refusal::AlreadyWorking { unit: self.unit_name(unit) })
            }
            _ => Ok(()),
        }
    }

    /// Whether those who started a clock are still able to work.
    pub(crate) fn is_manned(&self, building: BuildingId, clock: &Clock) -> bool {
        let Some(id) = clock.crew.map(UnitId) else { return true };
        let unit = self.unit(id);
        self.in_play(id)
            && self.not_carried(id).is_ok()
            && unit.morale != Morale::Broken
            && clock.figure.is_none_or(|place| unit.figures[place as usize] == Health::Fit)
            && (!matches!(clock.work, Work::Loopholing { .. }) || unit.building() == Some(building))
    }
}
