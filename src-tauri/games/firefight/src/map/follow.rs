//! Keeps the map in step with whatever a command has done.

use adjutant_buildings::BuildingId;
use adjutant_engine::table::{Point, apart, towards};

use super::event::How;
use super::{Map, Site};
use crate::people::PeopleEvent;
use crate::script::event::{Recruit, ScriptEvent};
use crate::solo::{Course, Heading};
use crate::support::event::SupportEvent;
use crate::{Event, Firefight, Shelter, Umpire, UnitId, UnitRef};

/// How far apart two counters stand that touch, in steps.
const IN_CONTACT: f64 = 0.9;
const MOST_PASSES: u32 = 8;

impl Map<'_> {
    /// Where a counter has to be put: with its vehicle, in its building, or back on a table that has changed.
    fn due_place(self, unit: UnitRef) -> Option<Point> {
        let own = self.state.counters.get(&unit.id).filter(|it| !it.is_dashed).map(|it| it.at);
        let house = match unit.inside {
            Some(Shelter::Building(id)) => self.piece(Site::Building(id)).map(|piece| (id, piece)),
            _ => None,
        };
        let due = match house {
            _ if unit.is_carried() || unit.escort().is_some() => self.place(unit)?,
            Some((id, piece)) => {
                own.map(|it| self.field.snap(it)).filter(|&it| piece.has(it)).or_else(|| self.room_in(id))?
            }
            None => self.field.snap(own?),
        };
        (own != Some(due)).then_some(due)
    }

    /// As clear of other counters as may be.
    fn room_in(self, building: BuildingId) -> Option<Point> {
        let piece = self.piece(Site::Building(building))?;
        let [x, y] = piece.centre;
        let places =
            [[x, y], [x + 0.7, y], [x - 0.7, y], [x, y + 0.7], [x, y - 0.7]].map(|it| self.field.snap(it));
        let is_free = |at: Point| self.units().all(|(_, other)| apart(at, other) > 0.6);
        places.into_iter().find(|&it| piece.has(it) && is_free(it)).or(Some(self.field.snap(piece.centre)))
    }

    /// Beside another unit, or at the wall of its building.
    fn contact(self, unit: UnitRef, other: UnitRef) -> Option<Point> {
        let (from, at) = (self.last_place(unit)?, self.state.counters.get(&other.id)?.at);
        Some(match self.field.building_at(at) {
            Some(building) => self.field.doorstep(building, from),
            None => self.field.snap(towards(at, from, IN_CONTACT)),
        })
    }
}

impl Umpire<'_> {
    /// `before` is the battle as the command found it, if its map was on. An objective that changes hands can set off
    /// one of the scenario's events, and that can move a unit.
    pub(crate) fn keep_the_map_in_step(&mut self, mut before: Option<Firefight>) {
        let mut followed = 0;
        for _ in 0..MOST_PASSES {
            if self.game.map().is_none()
                || !self.follow_since(followed, before.as_ref().and_then(Firefight::map))
            {
                return;
            }
            (followed, before) = (self.events.len(), Some(self.game.clone()));
            self.settle();
        }
    }

    /// True if there was anything to do.
    fn follow_since(&mut self, first: usize, before: Option<Map>) -> bool {
        let so_far = self.events.len();
        for place in first..so_far {
            self.follow_event(place, before);
        }
        let is_waiting = |map: Map, it: UnitRef| it.side().solo.is_some() && map.needs_a_place(it);
        if let Some(map) = self.game.map().filter(|&map| self.game.units().any(|it| is_waiting(map, it))) {
            let mut places = map.suggestions();
            places.retain(|&(unit, _)| is_waiting(map, self.game.unit(unit)));
            self.deploy_at(places);
        }
        for id in self.game.setup.unit_ids() {
            let unit = self.game.unit(id);
            if let Some(at) =
                self.game.map().filter(|_| unit.has_a_counter()).and_then(|map| map.due_place(unit))
            {
                self.put_counter(id, at, How::Followed, None);
            }
        }
        let verdicts = self.game.map().map(|map| map.verdicts_since(before)).unwrap_or_default();
        verdicts.into_iter().for_each(|event| self.emit(event));
        self.events.len() > so_far
    }

    fn follow_event(&mut self, place: usize, before: Option<Map>) {
        let (game, Some(map)) = (&self.game, self.game.map()) else { return };
        let is_loose = |unit| game.unit(unit).inside.is_none() && map.place(game.unit(unit)).is_none();
        let is_the_apps = |unit| is_loose(unit) && game.unit(unit).side().solo.is_some();
        match self.events[place] {
            Event::Assaulted(fight) if is_loose(fight.activated) => {
                let enemy = if fight.activated == fight.attacker { fight.defender } else { fight.attacker };
                self.close_with(fight.activated, enemy);
            }
            Event::People(
                PeopleEvent::Escorted { unit, charge: other } | PeopleEvent::ClosedIn { unit, target: other },
            ) if is_loose(unit) => self.close_with(unit, other),
            // A blind's building is its secret, but all are told where it appears.
            Event::Script(ScriptEvent::Raised(Recruit { unit, building: Some(building), .. })) => {
                if let Some(at) = map.room_in(building) {
                    self.put_counter(unit, at, How::Followed, None);
                }
            }
            Event::Displaced { unit, .. } if is_the_apps(unit) => {
                self.steer_solo(unit, Course::new(Heading::Back, false))
            }
            Event::Support(SupportEvent::Landed { asset, .. }) => {
                let before = before.filter(|it| it.game.landing().is_some_and(|it| it.id == asset));
                let smoke = before.and_then(Map::landing).and_then(|cloud| game.smoke_of(asset, cloud));
                smoke.into_iter().for_each(|event| self.emit(event));
            }
            Event::Support(SupportEvent::SetDown { unit }) => {
                let called = self.events[..place].iter().rev().find_map(|event| match event {
                    Event::Support(SupportEvent::Arrived { asset, target }) => {
                        Some(map.aim_of(*asset, target.as_ref()?))
                    }
                    _ => None,
                });
                called.flatten().into_iter().for_each(|at| self.put_counter(unit, at, How::Followed, None));
            }
            ref event => {
                let Some(unit) = event.mover().filter(|&it| is_the_apps(it)) else { return };
                let order = game.state.solo.order.as_ref().filter(|order| order.unit == unit);
                if let Some(course) =
                    order.and_then(|it| it.course).filter(|_| !matches!(event, Event::Corrected(_)))
                {
                    self.steer_solo(unit, course);
                }
            }
        }
    }

    fn close_with(&mut self, unit: UnitId, other: UnitId) {
        if let Some(at) =
            self.game.map().and_then(|map| map.contact(self.game.unit(unit), self.game.unit(other)))
        {
            self.put_counter(unit, at, How::Moved, None);
        }
    }

    /// The solo opponent's move, which ends in whatever cover the map has there.
    pub(crate) fn move_on_course(&mut self, unit: UnitId, course: Course) {
        let end = self.game.map().and_then(|map| Some((map.steer(self.game.unit(unit), course)?, map.field)));
        let (at, cover) = (end.map(|it| it.0), end.map_or(course.cover, |(at, field)| field.has_cover(at)));
        self.record_move_or_run(unit, Some(cover), 1, course.run);
        at.into_iter().for_each(|at| self.put_counter(unit, at, How::Moved, None));
    }

    /// After a move that has been entered already.
    fn steer_solo(&mut self, unit: UnitId, course: Course) {
        if let Some(at) = self.game.map().and_then(|map| map.steer(self.game.unit(unit), course)) {
            self.put_counter(unit, at, How::Moved, None);
        }
    }
}
