//! Buildings in a battle: entering them, working at them, their clocks, and being put out of them.

use adjutant_buildings::{BuildingId, Change, VillageEvent};
use adjutant_engine::seat::SideId;

use super::tasks::can_go_on;
use crate::event::{Displacement, Event};
use crate::rolls::Roll;
use crate::spec::System;
use crate::{Firefight, Ruling, Shelter, Task, Umpire, UnitId, UnitRef};

impl Umpire<'_> {
    pub(crate) fn change_village(&mut self, change: Change) -> Ruling {
        self.game.state.village.check_change(&change)?;
        self.emit(Event::Village(VillageEvent::ByHand { change, side: Some(self.game.state.active) }));
        Ok(())
    }

    pub(crate) fn enter(&mut self, unit: UnitId, shelter: Shelter) -> Ruling {
        self.own_unit(unit, |unit| shelter.admits(unit))?;
        if self.enter_among_blinds(unit, shelter) {
            return Ok(());
        }
        self.emit(Event::Entered { unit, shelter });
        self.lose_markers(unit, |it| it.lose_on_move);
        self.break_off_work(unit, true);
        Ok(())
    }

    /// A reserve stays outside a building that has been taken, filled or burnt out since the start.
    pub(crate) fn arrive(&mut self, unit: UnitId) {
        let reserve = self.game.unit(unit);
        let is_barred =
            reserve.house().is_some_and(|it| !it.has_room_for(reserve.spec.side, reserve.living()));
        self.emit(Event::Arrived { unit });
        if is_barred {
            self.emit(Event::Displaced { unit, why: Displacement::NoRoom });
        }
        self.widen_open_turn(self.game.unit(unit).spec.side);
    }

    /// Where a whole side acts, a unit that joins it in its turn has no other turn in this round.
    pub(crate) fn widen_open_turn(&mut self, side: SideId) {
        let sequence = self.game.sequence();
        if let Some(open) =
            sequence.open_turn(side).filter(|_| self.game.rules().activation.system == System::Side)
        {
            self.emit(Event::Recounted { side, activations: open.activations + sequence.left(side) });
        }
    }

    pub(crate) fn start_task(&mut self, unit: UnitId, building: BuildingId, task: Task) -> Ruling {
        let crew = self.own_unit(unit, |unit| task.may_start(unit, building))?;
        let ((work, figure), side, crew) = (task.work_for(crew), Some(crew.spec.side), Some(unit.0));
        self.break_off_work(unit, true);
        self.emit(Event::TaskStarted { unit });
        self.emit(Event::Village(VillageEvent::Started { building, work, side, crew, figure }));
        Ok(())
    }

    /// Any action ends a whole squad's task. One figure's arson goes on, unless the action takes `everybody`.
    pub(crate) fn break_off_work(&mut self, unit: UnitId, everybody: bool) {
        let task = self.game.unit(unit).task().filter(|(_, clock)| everybody || clock.figure.is_none());
        if let Some((building, clock)) = task {
            self.emit(Event::Village(clock.abandoned_at(building)));
        }
    }

    pub(crate) fn light(&mut self, building: BuildingId, side: SideId) {
        if self.game.building(building).can_catch() {
            self.emit(Event::Village(VillageEvent::Lit { building, side: Some(side) }));
        }
    }

    pub(crate) fn run_clocks(&mut self, side: SideId) {
        if self.game.state.village.timers().any(|(_, clock)| clock.side == Some(side)) {
            let minutes = self.game.rules().buildings.round_minutes;
            self.emit(Event::Village(VillageEvent::TimePassed { side: Some(side), minutes }));
            self.follow_through();
        }
    }

    /// Ends one clock that cannot go on, or moves one unit that cannot stay where it is. True if there was one.
    pub(crate) fn tidy_village(&mut self) -> bool {
        let ending = next_ending(&self.game).map(Event::Village);
        // The last in the list is the first to be crowded out.
        let Some(event) = ending.or_else(|| self.game.units().rev().find_map(displacement)) else {
            return false;
        };
        let driven =
            if let Event::Displaced { unit, why: Displacement::Fire } = event { Some(unit) } else { None };
        self.emit(event);
        if let Some(unit) = driven.filter(|&unit| self.game.unit(unit).has_morale()) {
            self.call_for(Roll::morale(unit));
        }
        true
    }
}

fn next_ending(game: &Firefight) -> Option<VillageEvent> {
    let village = &game.state.village;
    let unmanned = village.clocks().find(|&(building, clock)| {
        clock.crew.is_some_and(|crew| !can_go_on(game.unit(UnitId(crew)), building, clock))
    });
    let abandoned = unmanned.map(|(building, clock)| clock.abandoned_at(building));
    abandoned.or_else(|| village.next_ending(&game.rules().buildings, game))
}

fn displacement(unit: UnitRef) -> Option<Event> {
    let game = unit.game;
    let why = match unit.inside.filter(|_| unit.in_play() && unit.custody.escort.is_none())? {
        Shelter::Vehicle(_) if unit.civilian => Displacement::ShelterGone,
        Shelter::Vehicle(id) if !game.unit(id).in_play() => Displacement::ShelterGone,
        Shelter::Vehicle(id) if game.unit(id).passengers().is_none_or(|it| it.id != unit.id) => {
            Displacement::NoRoom
        }
        Shelter::Vehicle(_) => return None,
        Shelter::Building(id) => match game.building(id) {
            house if house.removed => Displacement::ShelterGone,
            house if house.gutted => Displacement::Fire,
            // Who holds a building is not known until an assault's last die.
            _ if game.state.fight.is_some() || unit.civilian => return None,
            house if unit.intruder && !house.is_contested() => {
                return Some(Event::Took { unit: unit.id, building: id });
            }
            house => house.overfilled_by(0).map(|_| Displacement::NoRoom)?,
        },
    };
    Some(Event::Displaced { unit: unit.id, why })
}
