//! One unit's order: what it does where it stands, and where it then goes.

use std::cmp::Ordering;

use adjutant_buildings::BuildingId;

use super::worth::Attack;
use super::{Course, Heading, Knowledge, Order, Seen, Tactics, Temperament};
use crate::{Command, Morale, Range, Shelter, Task, UnitId, sentences};

/// A pinned unit rallies if its shot is worth less.
const RALLY_BELOW: f64 = 0.3;
/// A unit that stays where it is waits on watch for a better shot than this.
const WATCH_BELOW: f64 = 0.2;
/// A unit with a blind in sight tries to spot it if its shot is worth less.
const SPOT_BELOW: f64 = 0.5;
/// An attacker goes on closing until its shot is worth this much.
const CLOSE_UNTIL: f64 = 3.0;
/// A squad that has lost its nerve, or cannot hit back, pulls back from an enemy within this many steps.
const TOO_NEAR: u32 = 6;
/// It leaves its place for a shot at a vehicle that is worth this much.
const WORTH_STALKING: f64 = 2.0;

pub(crate) struct Orders {
    pub order: Order,
    /// These are carried out before the move.
    pub commands: Vec<Command>,
    /// It would sooner go indoors, and has yet to ask whether it can.
    pub seeks_shelter: bool,
}

impl Orders {
    pub(super) fn is_idle(&self) -> bool {
        self.commands.is_empty() && self.order.course.is_none() && !self.seeks_shelter
    }
}

pub(crate) enum Action {
    Fire(Attack),
    Assault(Attack),
    Rally,
    Watch,
    Spot(Seen),
    Burn(BuildingId),
}

fn to_cover(heading: Heading) -> Option<Course> {
    Some(Course::new(heading, true))
}

impl Knowledge<'_> {
    pub fn order_for(&self, unit: UnitId) -> Orders {
        if let Some(orders) = self.landing(unit) {
            return orders;
        }
        let (seen, options) = (self.sees(unit).unwrap_or_default(), &self.view.options);
        let action = self.action(unit, &seen);
        let course = self.course(unit, &seen, action.as_ref()).filter(|_| options.movers.contains(&unit));
        let would_shelter =
            options.movers.contains(&unit) && self.would_shelter(unit, action.as_ref(), course);
        let course = self.shelter_at_hand(unit).filter(|_| would_shelter).or(course);
        let (mut action, mut course) = self.reconcile(unit, action, course);
        let is_feeble = |it: &Action| matches!(it, Action::Fire(shot) if shot.worth < WATCH_BELOW);
        let may_watch = options.watchers.contains(&unit) && !self.is_hidden(unit);
        if course.is_none() && may_watch && action.as_ref().is_none_or(is_feeble) {
            action = Some(Action::Watch);
        }

        let longer_move = course
            .filter(|it| {
                action.is_none() && it.heading.is_an_advance() && !matches!(it.heading, Heading::Wall(_))
            })
            .and_then(|_| self.longer_move(unit));
        if let Some(course) = course.as_mut().filter(|_| action.is_none() && longer_move.is_none()) {
            course.run = self.should_run(unit, *course);
        }
        let pace = longer_move.as_ref().map_or(1, |(_, pace)| *pace);
        let seeks_shelter = would_shelter && !self.outlook(unit).has_sought_shelter;
        Orders { seeks_shelter, ..self.orders(unit, action, course, pace, longer_move.map(|it| it.0)) }
    }

    /// It sets a helicopter down as soon as it can, and from then on uses it as a gun that does not move.
    fn landing(&self, unit: UnitId) -> Option<Orders> {
        let is_flying = self.unit(unit).vehicle.as_ref().is_some_and(|it| it.flying);
        (is_flying && self.view.options.landers.contains(&unit)).then(|| Orders {
            order: Order::new(unit, crate::support::words::landing_order(self.unit(unit))),
            commands: vec![Command::Land { unit }],
            seeks_shelter: false,
        })
    }

    pub(super) fn is_a_helicopter(&self, unit: UnitId) -> bool {
        self.unit(unit).vehicle.as_ref().is_some_and(|it| it.kind == crate::spec::VehicleKind::Helicopter)
    }

    /// A rally needs no test to act, so a unit that would have to take one settles this before it looks about.
    pub fn rally_in_place_of_a_test(&self, unit: UnitId) -> Option<Orders> {
        (self.view.options.rallies.contains(&unit) && self.likely_shot(unit, 0) < self.worth_of_a_rally(unit))
            .then(|| self.orders(unit, Some(Action::Rally), None, 1, None))
    }

    fn orders(
        &self,
        unit: UnitId,
        action: Option<Action>,
        course: Option<Course>,
        pace: u32,
        card: Option<Command>,
    ) -> Orders {
        let then_fires = action.is_none() && course.is_some_and(|it| self.may_find_a_shot(unit, it, pace));
        let text = sentences::solo::order(self, unit, action.as_ref(), course, pace, then_fires);
        let commands = match action {
            Some(Action::Fire(shot)) => {
                self.take_aim(unit, shot.worth).into_iter().chain([shot.command(unit)]).collect()
            }
            Some(Action::Assault(Attack { target, .. })) => {
                vec![Command::Assault { unit, target, faces: Vec::new(), modifier: 0 }]
            }
            Some(Action::Rally) => vec![Command::Rally { unit, modifier: 0 }],
            Some(Action::Spot(Seen { unit: blind, steps, .. })) => {
                vec![Command::Spot { unit, blind, range: Range::Steps(steps.into()), cover: None }]
            }
            Some(Action::Burn(building)) => vec![Command::StartTask { unit, building, task: Task::Arson }],
            Some(Action::Watch) => vec![Command::Watch { unit }],
            None => card.into_iter().collect(),
        };
        Orders {
            order: Order { course, then_fires, ..Order::new(unit, text) },
            commands,
            seeks_shelter: false,
        }
    }

    fn worth_of_a_rally(&self, unit: UnitId) -> f64 {
        self.worth_rallying_off(unit)
            + if self.unit(unit).morale == Morale::Steady { 0.0 } else { RALLY_BELOW }
    }

    fn action(&self, id: UnitId, seen: &[Seen]) -> Option<Action> {
        let (unit, options) = (self.unit(id), &self.view.options);
        if unit.contested && options.assaulters.contains(&id) && !self.is_burning(id) {
            let within = options.assault_targets.iter().filter(|&&it| self.unit(it).inside == unit.inside);
            let fights = within.filter_map(|&enemy| self.assault_on(id, enemy, 1));
            return fights.max_by(|a, b| a.worth.total_cmp(&b.worth)).map(Action::Assault);
        }
        if let Some(building) = self.house_to_light(id) {
            return Some(Action::Burn(building));
        }
        let shot = self.best_shot(id, seen);
        let is_for_the_fire =
            self.is_lighting_a_fire(id) || self.has_sappers(id) && self.course_to_burn(id, seen).is_some();
        let to_beat = shot.as_ref().map_or(0.0, |it| it.worth);
        match self.best_assault(id, seen).filter(|_| !is_for_the_fire) {
            Some(assault) if assault.worth > to_beat => Some(Action::Assault(assault)),
            _ if options.rallies.contains(&id) && to_beat < self.worth_of_a_rally(id) => Some(Action::Rally),
            _ => {
                let look = self.best_look(id, seen).filter(|_| to_beat < SPOT_BELOW);
                look.map(Action::Spot).or(shot.map(Action::Fire))
            }
        }
    }

    pub(super) fn course(&self, id: UnitId, seen: &[Seen], action: Option<&Action>) -> Option<Course> {
        let unit = self.unit(id);
        let is_sheltered = unit.cover || unit.inside.is_some() || unit.vehicle.is_some();
        let can_hide = !is_sheltered && !self.outlook(id).has_no_cover;
        let hide = || to_cover(Heading::Cover).filter(|_| can_hide);
        match (unit.inside, unit.morale) {
            _ if self.is_hidden(id) => return self.course_of_a_blind(id, seen),
            _ if self.is_burning(id) => return to_cover(Heading::Back),
            _ if self.is_a_helicopter(id) => return None,
            (Some(Shelter::Vehicle(vehicle)), _) => {
                return to_cover(Heading::Cover).filter(|_| self.should_get_out(vehicle));
            }
            (_, Morale::Broken) => return to_cover(Heading::Back),
            _ if self.is_lighting_a_fire(id) => return None,
            (_, Morale::Pinned) => return hide(),
            _ => {}
        }
        if let Some(course) = self.course_to_burn(id, seen).filter(|_| !unit.contested) {
            return Some(course);
        }
        let Tactics { nerve, closes_to, .. } = self.temperament.tactics();
        let nearest = seen.iter().min_by_key(|it| it.steps);
        let is_mauled = f64::from(unit.fit) < (1.0 - nerve) * unit.figures.len() as f64;
        let is_pressing = self.is_pressing();
        let advance = |otherwise| {
            Some(Course::new(self.objective_for(id).unwrap_or(otherwise), unit.vehicle.is_none()))
        };
        if let Some(armour) = self.armour_to_stalk(id).filter(|_| action.is_none() && !is_mauled) {
            return to_cover(Heading::Towards(armour));
        }
        match (action, nearest) {
            (_, Some(enemy)) if is_mauled && enemy.steps <= TOO_NEAR && unit.inside.is_none() => {
                to_cover(Heading::Back)
            }
            (Some(Action::Fire(_)), _) if unit.inside.is_some() => None,
            (Some(Action::Fire(shot)), Some(enemy))
                if is_pressing
                    && (enemy.steps > closes_to || enemy.steps > 1 && shot.worth < CLOSE_UNTIL) =>
            {
                advance(Heading::Towards(shot.target))
            }
            (Some(Action::Fire(_)), _) if !is_sheltered && !can_hide && !is_pressing => {
                to_cover(Heading::Back)
            }
            (Some(_), _) => hide(),
            (None, Some(enemy)) if self.can_close_and_fire(id, enemy) => {
                Some(Course::new(Heading::Towards(enemy.unit), unit.vehicle.is_none()))
            }
            (None, Some(enemy)) if self.should_join_the_fight(id) => advance(Heading::Towards(enemy.unit)),
            (None, Some(_))
                if !is_pressing && self.is_patient() && self.view.options.watchers.contains(&id) =>
            {
                hide()
            }
            (None, _) if self.lead().is_gt() && !is_pressing => hide(),
            (None, Some(enemy)) if self.is_hidden(enemy.unit) && unit.inside.is_none() => {
                advance(Heading::Towards(enemy.unit))
            }
            // It could not harm what it sees from any range.
            (None, Some(enemy)) if enemy.steps <= TOO_NEAR && self.shot_at(id, enemy.unit, 1).is_none() => {
                to_cover(Heading::Back).filter(|_| !is_sheltered)
            }
            (None, Some(_)) if !is_pressing && (can_hide || is_sheltered && self.is_patient()) => hide(),
            (None, Some(enemy)) => advance(Heading::Towards(enemy.unit)),
            (None, None) if unit.inside.is_some() && !is_pressing && self.is_patient() => None,
            (None, None) => advance(Heading::Forward),
        }
    }

    /// A vehicle that has come near its friends, and that this squad could knock out if it saw it.
    fn armour_to_stalk(&self, id: UnitId) -> Option<UnitId> {
        let is_free = self.unit(id).inside.is_none() && self.unit(id).vehicle.is_none();
        let near = self.reported_armour().filter(|it| is_free && it.steps <= TOO_NEAR);
        near.map(|it| it.unit)
            .find(|&it| self.shot_at(id, it, TOO_NEAR / 2).is_some_and(|shot| shot.worth >= WORTH_STALKING))
    }

    /// Where every unit has its go, one that waits out of range leaves its friends to be beaten alone.
    fn should_join_the_fight(&self, id: UnitId) -> bool {
        let is_hurt = |unit| (self.unit(unit).fit as usize) < self.unit(unit).figures.len();
        !self.rules().activation.has_hands()
            && self.unit(id).inside.is_none()
            && self.own_units().any(is_hurt)
    }

    pub(super) fn lead(&self) -> Ordering {
        let best = |ours: bool| {
            let scores = self.view.scores.iter().filter(|it| it.sides.contains(&self.side) == ours);
            scores.map(|it| it.total).max()
        };
        best(true).cmp(&best(false))
    }

    pub(super) fn is_patient(&self) -> bool {
        f64::from(self.view.round) < self.temperament.tactics().patience * f64::from(self.view.last_round)
    }

    /// Whoever closes the range is shot at first, and from cover. So it closes only when waiting would lose.
    pub(super) fn is_pressing(&self) -> bool {
        let enemy_holds_ground =
            self.view.objectives.iter().any(|it| it.holder.is_some_and(|side| self.is_an_enemy(side)));
        match self.lead() {
            Ordering::Less => enemy_holds_ground || !self.is_patient(),
            Ordering::Equal => self.temperament == Temperament::Bold && !self.is_patient(),
            Ordering::Greater => false,
        }
    }

    /// Its units share out the objectives that it does not hold. Each keeps to its own until that is taken.
    pub(super) fn objective_for(&self, unit: UnitId) -> Option<Heading> {
        let open = (0..)
            .zip(&self.view.objectives)
            .filter(|(_, it)| it.points > 0 && it.holder.is_none_or(|side| self.is_an_enemy(side)));
        let open: Vec<u32> = open.map(|(place, _)| place).collect();
        let goal = self.outlook(unit).goal.filter(|it| open.contains(it));
        goal.or_else(|| open.get(unit.index().checked_rem(open.len())?).copied()).map(Heading::Objective)
    }
}
