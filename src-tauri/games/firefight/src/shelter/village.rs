//! Buildings in a battle: entering them, working at them, their clocks, and being put out of them.

use adjutant_buildings::{BuildingId, Change, Surroundings, VillageEvent};
use adjutant_engine::seat::SideId;

use crate::event::{Displacement, Event};
use crate::rolls::Roll;
use crate::umpire::{Ruling, Umpire};
use crate::{Firefight, Shelter, Task, UnitId};

impl Umpire<'_> {
    pub(crate) fn change_village(&mut self, change: Change) -> Ruling {
        self.game.state.village.check_change(&change)?;
        self.emit(Event::Village(VillageEvent::ByHand { change, side: Some(self.game.state.active) }));
        Ok(())
    }

    pub(crate) fn enter(&mut self, unit: UnitId, shelter: Shelter) -> Ruling {
        self.game.may_enter(unit, shelter)?;
        self.seated_for(self.game.side_of(unit))?;
        self.emit(Event::Entered { unit, shelter });
        self.break_off_work(unit, true);
        Ok(())
    }

    /// A reserve stays outside a building that has been taken, filled or burnt out since the start.
    pub(crate) fn arrive(&mut self, unit: UnitId) {
        let game = &self.game;
        let is_enemy = |other| game.setup.are_enemies(game.side_of(unit), game.side_of(other));
        let barred = game.unit(unit).building().is_some_and(|id| {
            game.state.village[id].gutted
                || game.occupants(id).any(is_enemy)
                || game
                    .capacity(id)
                    .is_some_and(|most| game.headcount(id).inside + game.unit(unit).living() > most)
        });
        self.emit(Event::Arrived { unit });
        if barred {
            self.emit(Event::Displaced { unit, why: Displacement::NoRoom });
        }
    }

    pub(crate) fn start_task(&mut self, unit: UnitId, building: BuildingId, task: Task) -> Ruling {
        self.game.may_start(unit, building, task)?;
        let side = self.game.side_of(unit);
        self.seated_for(side)?;
        let (work, figure) = self.game.work_for(unit, task);
        self.break_off_work(unit, true);
        self.emit(Event::TaskStarted { unit });
        self.emit(Event::Village(VillageEvent::Started {
            building,
            work,
            side: Some(side),
            crew: Some(unit.0),
            figure,
        }));
        Ok(())
    }

    /// Any action ends a whole squad's task. One figure's arson goes on, unless `everybody` is drawn in.
    pub(crate) fn break_off_work(&mut self, unit: UnitId, everybody: bool) {
        if let Some((building, clock)) =
            self.game.task_of(unit).filter(|(_, clock)| everybody || clock.figure.is_none())
        {
            self.emit(Event::Village(VillageEvent::Abandoned {
                building,
                clock: clock.id,
                work: clock.work,
            }));
        }
    }

    pub(crate) fn light(&mut self, building: BuildingId, side: SideId) {
        if self.game.state.village.can_catch(building, &self.game.rules().buildings) {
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

    /// Sees to one thing that can no longer be as it is. True if there was one.
    pub(crate) fn tidy_village(&mut self) -> bool {
        let Some(event) = self.game.loose_end() else { return false };
        let driven =
            if let Event::Displaced { unit, why: Displacement::Fire } = event { Some(unit) } else { None };
        self.emit(event);
        if let Some(unit) = driven.filter(|&unit| self.game.has_morale(unit)) {
            self.call_for(Roll::morale(unit));
        }
        true
    }
}

impl Firefight {
    fn loose_end(&self) -> Option<Event> {
        let village = &self.state.village;
        let unmanned = village.clocks().find(|&(building, clock)| !self.is_manned(building, clock));
        (unmanned.map(|(building, clock)| VillageEvent::Abandoned {
            building,
            clock: clock.id,
            work: clock.work,
        }))
        .or_else(|| village.next_ending(&self.rules().buildings, |building| self.headcount(building)))
        .map(Event::Village)
        // The last in the list is the first to be crowded out.
        .or_else(|| self.setup.unit_ids().rev().find_map(|unit| self.misplacement(unit)))
    }

    fn misplacement(&self, unit: UnitId) -> Option<Event> {
        let why = match self.unit(unit).inside.filter(|_| self.in_play(unit))? {
            Shelter::Vehicle(vehicle) if !self.in_play(vehicle) => Displacement::ShelterGone,
            Shelter::Vehicle(vehicle) if self.passengers(vehicle) != Some(unit) => Displacement::NoRoom,
            Shelter::Vehicle(_) => return None,
            Shelter::Building(id) if self.state.village[id].removed => Displacement::ShelterGone,
            Shelter::Building(id) if self.state.village[id].gutted => Displacement::Fire,
            // Who holds a building is not known until an assault's last die.
            Shelter::Building(_) if self.state.fight.is_some() => return None,
            Shelter::Building(building) if self.unit(unit).intruder && !self.is_contested(building) => {
                return Some(Event::Took { unit, building });
            }
            Shelter::Building(id)
                if self.capacity(id).is_some_and(|most| self.headcount(id).inside > most) =>
            {
                Displacement::NoRoom
            }
            Shelter::Building(_) => return None,
        };
        Some(Event::Displaced { unit, why })
    }
}
