//! What the solo opponent has been told. All of it is public, and every answer lapses when somebody moves.

use std::collections::{BTreeMap, BTreeSet};

use adjutant_buildings::{BuildingId, Face};
use serde::{Deserialize, Serialize};

use super::{Course, Enquiry, Heading, Order, Seen, SoloEvent};
use crate::map::MapEvent;
use crate::state::UnitState;
use crate::{Correction, Event, Setup, SideRef, State, UnitId, UnitRef};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub outlooks: BTreeMap<UnitId, Outlook>,
    /// The unit whose question is waiting.
    pub asking: Option<UnitId>,
    pub enquiry: Option<Enquiry>,
    /// Who is near the objective that its card names, as told in this turn.
    pub near: Option<Vec<UnitId>>,
    /// The latest order of this turn.
    pub order: Option<Order>,
    /// That order's move is yet to be made.
    pub is_following: bool,
    /// The units given orders in this turn. Each has had an activation, even if it only held still.
    pub ordered: BTreeSet<UnitId>,
    /// The unit that last moved or fired in this turn, until it is known which watchers see it.
    pub exposed: Option<UnitId>,
    /// That is being asked.
    pub is_asking_about_watchers: bool,
    /// What has been learnt of that in this turn.
    pub contacts: Vec<Contact>,
    /// The plan that it makes with the map.
    pub jobs: BTreeMap<UnitId, super::tactics::Job>,
    /// That has been changed since the latest order.
    pub has_planned: bool,
}

/// A unit on watch, and an enemy that it sees.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    pub watcher: UnitId,
    pub enemy: UnitId,
    pub steps: u32,
}

/// What one unit was last said to see, and what has been inferred since.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub seen: Vec<Seen>,
    /// Nobody has moved since `seen` was answered.
    pub is_fresh: bool,
    /// About how many steps off the nearest enemy is.
    pub gap: Option<u32>,
    /// How many times it has advanced, which says who is at the front.
    pub advances: u32,
    /// It saw nobody when it was last asked.
    pub is_blind: bool,
    /// It looked for cover where it stands, and there was none.
    pub has_no_cover: bool,
    /// Those in `seen` that have not moved since, while it has not moved either.
    pub unmoved: Vec<UnitId>,
    /// Each enemy as it last saw it, allowing for its own moves since. It only spares the player taps.
    pub known: BTreeMap<UnitId, Seen>,
    /// The round in which it was last asked what it sees.
    pub looked: Option<u32>,
    /// It has asked, where it stands, whether a building is within a move.
    pub has_sought_shelter: bool,
    pub shelter: Option<BuildingId>,
    /// The building that it stands against.
    pub wall: Option<BuildingId>,
    /// The objective that it was last sent towards.
    pub goal: Option<u32>,
}

impl Outlook {
    fn leave_its_place(&mut self) {
        (self.has_sought_shelter, self.shelter, self.wall) = (false, None, None);
        self.unmoved.clear();
        self.seen.iter_mut().chain(self.known.values_mut()).for_each(|it| it.face = None);
    }
}

impl UnitRef<'_> {
    /// With no map, the face of its building that bears on a target. All in one building go by the latest answer, so
    /// that they share a face's windows. With no answer about this target it is the face last used, or the widest.
    pub fn told_face(self, target: UnitId) -> Option<Face> {
        let house = self.walls().filter(|_| self.game.map().is_none())?;
        let outlooks =
            house.occupants().filter_map(|it| Some((it.id, self.game.state.solo.outlooks.get(&it.id)?)));
        let told =
            outlooks.flat_map(|(unit, outlook)| {
                outlook.known.values().chain(&outlook.seen).filter_map(move |it| {
                    Some(((it.unit == target, outlook.looked, unit == self.id), it.face?))
                })
            });
        let widest = || Face::ALL.into_iter().rev().max_by_key(|&it| house.measures().firers[it as usize]);
        told.max_by_key(|it| it.0).map(|it| it.1).or_else(widest)
    }
}

impl Memory {
    pub(crate) fn has_orders_left(&self, side: SideRef) -> bool {
        let ordered = side.units().filter(|unit| self.ordered.contains(&unit.id)).count() as u32;
        side.game.state.hands.played(side.id).is_some_and(|played| ordered < played.activations)
    }

    /// The unit that has made its order's move, and has its shot to come.
    pub(crate) fn halted(&self, side: SideRef) -> Option<UnitId> {
        let order = self.order.as_ref().filter(|it| it.then_fires && !self.is_following)?;
        let unit = side.game.unit(order.unit);
        (unit.spec.side == side.id
            && unit.acted.moved
            && unit.may_take_action().is_ok()
            && unit.may_fire().is_ok())
        .then_some(unit.id)
    }

    fn expose(&mut self, unit: UnitId) {
        (self.exposed, self.is_asking_about_watchers) = (Some(unit), false);
    }

    fn of(&mut self, unit: UnitId) -> &mut Outlook {
        self.outlooks.entry(unit).or_default()
    }

    fn forget(&mut self, is_affected: impl Fn(UnitId) -> bool) {
        for (_, outlook) in self.outlooks.iter_mut().filter(|(unit, _)| is_affected(**unit)) {
            outlook.is_fresh = false;
        }
    }

    fn forget_all(&mut self) {
        self.forget(|_| true);
        self.outlooks.values_mut().for_each(|it| it.unmoved.clear());
    }

    fn course_of(&self, unit: UnitId) -> Option<Course> {
        self.order.as_ref().filter(|order| order.unit == unit)?.course
    }
}

impl State {
    /// Updates the memory for an event that is about to be applied.
    pub(crate) fn remember(&mut self, setup: &Setup, event: &Event) {
        let (memory, side_of) = (&mut self.solo, |unit| setup.unit(unit).side);
        if let Some(mover) = event.mover() {
            memory.forget(|unit| unit == mover || setup.are_enemies(side_of(unit), side_of(mover)));
            memory.contacts.retain(|it| it.watcher != mover && it.enemy != mover);
            memory.expose(mover);
            for (&unit, outlook) in &mut memory.outlooks {
                if unit == mover {
                    outlook.leave_its_place()
                } else {
                    outlook.unmoved.retain(|&it| it != mover)
                }
            }
        }
        match *event {
            Event::TurnStarted { .. } | Event::Corrected(Correction::Turn { .. }) => {
                let Memory { outlooks, jobs, .. } = std::mem::take(memory);
                *memory = Memory { outlooks, jobs, ..Memory::default() }
            }
            Event::TurnEnded { side } => {
                // An activation that was not entered is a move, unless every unit has been accounted for.
                let is_idle = |unit: &UnitState| unit.on_table && !unit.is_out() && !unit.acted.any();
                if self.sides[side.index()].solo.is_none()
                    && self.hands.played(side).is_some_and(|played| played.left() > 0)
                    && setup.units_of(side).any(|unit| is_idle(&self.units[unit.index()]))
                {
                    memory.forget_all();
                }
            }
            Event::Fired { ref shot, reaction, .. } => {
                // A shot from watch must not put an end to the question that its target is being asked.
                if !reaction {
                    memory.asking = None;
                    memory.expose(shot.firer);
                }
                if let Some(target) = shot.target {
                    if self.units[target.index()].watching {
                        memory.contacts.push(Contact {
                            watcher: target,
                            enemy: shot.firer,
                            steps: shot.range,
                        });
                    }
                    // Whoever can fire at a unit can be seen by it, though that is no answer about the others.
                    let outlook = memory.of(target);
                    if !outlook.is_fresh {
                        let face = outlook.known.get(&shot.firer).and_then(|it| it.face);
                        outlook.seen.retain(|it| it.unit != shot.firer);
                        let cover = self.units[shot.firer.index()].cover;
                        let seen = Seen { unit: shot.firer, steps: shot.range, cover, face };
                        outlook.seen.push(seen);
                        outlook.known.insert(shot.firer, seen);
                        outlook.gap = Some(outlook.gap.unwrap_or(shot.range).min(shot.range));
                    }
                }
            }
            Event::FireHeld { .. } => memory.asking = None,
            Event::Corrected(Correction::Cover { unit, cover: false })
            | Event::Map(MapEvent::Placed { unit, cover: false, .. })
                if memory.course_of(unit).is_some_and(|course| course.heading == Heading::Cover) =>
            {
                memory.of(unit).has_no_cover = true;
            }
            Event::Moved { unit, pace, run, .. } => {
                let (heading, rules) = (memory.course_of(unit).map(|it| it.heading), setup.rules());
                let further = if run { rules.range.steps_in(rules.movement.run) } else { 0.0 };
                let steps = pace * (rules.range.steps_in(rules.movement.foot) + further).ceil() as u32;
                let outlook = memory.of(unit);
                outlook.has_no_cover = false;
                if let Some(Heading::Wall(building)) = heading {
                    outlook.wall = Some(building);
                }
                if heading.is_some_and(Heading::is_an_advance) {
                    outlook.advances += 1;
                    outlook
                        .known
                        .values_mut()
                        .for_each(|it| it.steps = it.steps.saturating_sub(steps).max(1));
                    outlook.gap = outlook.gap.map(|gap| gap.saturating_sub(steps).max(1));
                } else if heading == Some(Heading::Back) {
                    outlook.gap = outlook.gap.map(|gap| gap + steps);
                    outlook.known.values_mut().for_each(|it| it.steps += steps);
                }
            }
            _ => {}
        }
    }

    pub(crate) fn apply_solo(&mut self, event: &SoloEvent) {
        let memory = &mut self.solo;
        match event {
            SoloEvent::Asked { unit } => {
                (memory.asking, memory.is_asking_about_watchers) = (Some(*unit), false)
            }
            SoloEvent::WatchersAsked { unit } => {
                (memory.exposed, memory.is_asking_about_watchers) = (Some(*unit), true)
            }
            SoloEvent::Answered { unit, seen } => {
                // An answer about watchers alone says nothing of what else the unit sees.
                if !std::mem::take(&mut memory.is_asking_about_watchers) {
                    let outlook = memory.of(*unit);
                    (outlook.seen, outlook.is_fresh) = (seen.clone(), true);
                    (outlook.is_blind, outlook.looked) = (seen.is_empty(), Some(self.round));
                    outlook.known.extend(seen.iter().map(|it| (it.unit, *it)));
                    outlook.unmoved = seen.iter().map(|it| it.unit).collect();
                    outlook.gap = seen.iter().map(|it| it.steps).min();
                }
                let watchers = seen.iter().filter(|it| self.units[it.unit.index()].watching);
                memory.contacts.extend(watchers.map(|it| Contact {
                    watcher: it.unit,
                    enemy: *unit,
                    steps: it.steps,
                }));
                memory.exposed = None;
                for Seen { unit, cover, .. } in seen {
                    let enemy = self.unit_mut(*unit);
                    enemy.cover = *cover && enemy.inside.is_none();
                }
            }
            SoloEvent::Ordered(order) => {
                memory.ordered.insert(order.unit);
                memory.has_planned = false;
                if let Some(Heading::Objective(place)) = order.course.map(|it| it.heading) {
                    memory.of(order.unit).goal = Some(place);
                }
                (memory.asking, memory.is_following, memory.order) =
                    (None, order.course.is_some(), Some(order.clone()));
            }
            SoloEvent::Planned(changes) => {
                memory.has_planned = true;
                for &(unit, job) in changes {
                    memory.jobs.remove(&unit);
                    memory.jobs.extend(job.map(|job| (unit, job)));
                }
            }
            SoloEvent::Followed => {
                if let Some(order) = memory.order.as_mut().filter(|it| !it.then.is_empty()) {
                    order.then.remove(0);
                }
                memory.is_following = false;
                // A special command may have made the move already, without saying where it ends.
                if let Some(Order { unit, course: Some(course), .. }) = memory.order {
                    let unit = self.unit_mut(unit);
                    unit.cover =
                        if unit.acted.moved && unit.inside.is_none() { course.cover } else { unit.cover };
                }
            }
            SoloEvent::Enquired(enquiry) => memory.enquiry = Some(*enquiry),
            SoloEvent::Told { enquiry, building, units } => {
                memory.enquiry = None;
                match *enquiry {
                    Enquiry::Shelter { unit } => {
                        memory.asking = Some(unit);
                        let outlook = memory.of(unit);
                        (outlook.has_sought_shelter, outlook.shelter) = (true, *building);
                    }
                    Enquiry::Near { .. } => memory.near = Some(units.clone()),
                }
            }
            SoloEvent::Named { .. } => {}
            SoloEvent::Forgot => {
                memory.forget_all();
                memory.contacts.clear();
            }
        }
        self.step += 1;
    }
}
