//! Work at a building: who may start it, and when it cannot go on.

use std::mem::discriminant;

use adjutant_buildings::{BuildingId, Clock, Work};

use crate::{Health, Morale, Refusal, Ruling, Task, UnitRef};

impl Task {
    /// The work that it would be for this unit, and the figure who would do it if it takes only one.
    pub(crate) fn work_for(self, unit: UnitRef) -> (Work, Option<u32>) {
        let (setup, figure) = (&unit.game.setup, |place: u32| &unit.spec.figures[place as usize]);
        let mut fit = setup.order_of_falling(unit.id);
        fit.retain(|&place| unit.figures[place as usize] == Health::Fit);
        let sapper = fit.iter().copied().find(|&place| figure(place).sapper);
        let is_plain = |&place: &u32| !figure(place).leader && !setup.weapon(figure(place).weapon).special;
        // The plain rifleman who would fall last is chosen, so that one casualty does not end every attempt.
        let rifleman = fit.iter().copied().rfind(is_plain).or(fit.first().copied());
        match self {
            Task::FireFighting => (Work::FireFighting, None),
            Task::Arson => (Work::Arson { sapper: sapper.is_some() }, sapper.or(rifleman)),
            Task::Loopholing => (Work::Loopholing { sapper: sapper.is_some() }, None),
        }
    }

    pub(crate) fn may_start(self, unit: UnitRef, building: BuildingId) -> Ruling {
        unit.may_take_action()?;
        unit.require_revealed()?;
        unit.require_squad()?;
        unit.require_unbroken()?;
        unit.require_dismounted()?;
        let (village, (work, _)) = (&unit.game.state.village, self.work_for(unit));
        village.allows(building, work, &unit.game.rules().buildings)?;
        let is_in_place = self != Task::Loopholing || unit.building() == Some(building);
        unit.require(is_in_place, |unit| Refusal::NotInside { unit, building: village.name(building) })?;
        let is_this =
            |(at, clock): (_, &Clock)| at == building && discriminant(&clock.work) == discriminant(&work);
        unit.require(!unit.task().is_some_and(is_this), |unit| Refusal::AlreadyWorking { unit })
    }
}

/// Whether the unit that started a clock is still able to work.
pub(crate) fn can_go_on(crew: UnitRef, building: BuildingId, clock: &Clock) -> bool {
    crew.in_play()
        && !crew.is_carried()
        && crew.morale != Morale::Broken
        && clock.figure.is_none_or(|place| crew.figures[place as usize] == Health::Fit)
        && (!matches!(clock.work, Work::Loopholing { .. }) || crew.building() == Some(building))
}
