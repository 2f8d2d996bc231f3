//! The side's plan: who goes for what, and who covers them. A unit keeps its job until that is done or has failed,
//! whoever holds its objective meanwhile.

use adjutant_engine::table::{Point, apart};

use super::fighter::Fighter;
use super::stakes::Stakes;
use super::{Board, Goal, Job};
use crate::map::Site;
use crate::solo::best_of;
use crate::{Morale, Task, UnitId};

/// An enemy within this many steps of an objective threatens it.
const NEAR: f64 = 5.0;
/// A weapon with such a modifier does its best from a distance.
const LONG_RANGE: i32 = 2;

/// Something that is worth sending units to.
struct Aim {
    goal: Goal,
    at: Point,
    worth: f64,
    /// It is the side's already.
    is_won: bool,
}

impl Board<'_> {
    /// None if the map has no place for it.
    pub(super) fn whereabouts(&self, goal: Goal) -> Option<Point> {
        let map = self.ground.map;
        match goal {
            Goal::Objective(place) => map.piece(Site::Objective(place)).map(|it| it.centre),
            Goal::Building(id) | Goal::Burn(id) => map.piece(Site::Building(id)).map(|it| it.centre),
            Goal::Fetch(unit) | Goal::Guard(unit) => map.last_place(self.game.unit(unit)),
            Goal::Exit(exit) | Goal::Block(exit) => Some(map.exit(exit)),
        }
    }

    fn enemy_stakes(&self) -> impl Iterator<Item = Stakes<'_>> {
        let enemies = self.game.all_sides().filter(|it| self.game.setup.are_enemies(it.id, self.side.id));
        enemies.map(|side| Stakes { side })
    }

    /// In points. Nothing, once it is done or can no longer be.
    pub(super) fn worth_of_goal(&self, goal: Goal, it: &Fighter) -> f64 {
        let (stakes, game) = (self.stakes(), self.game);
        match goal {
            Goal::Objective(place) => stakes.objective(place as usize),
            Goal::Building(id) if game.building(id).gutted => 0.0,
            Goal::Building(id) => stakes.building(id, it.unit),
            Goal::Fetch(charge) => stakes.fetching(game.unit(charge)),
            Goal::Exit(_) => {
                stakes.best_exit(it.unit).map_or(if self.goes_home() { 4.0 } else { 0.0 }, |it| it.1)
            }
            Goal::Guard(charge) => {
                let charge = game.unit(charge);
                let wants =
                    |it: &Stakes| charge.can_be_led() && it.side.may_keep(charge, charge.custody.captor);
                self.enemy_stakes().filter(wants).map(|it| 0.5 * it.leaving(charge)).sum()
            }
            Goal::Block(exit) => {
                let leaving = |foe: &Fighter| Stakes { side: foe.unit.side() }.best_exit(foe.unit);
                let foes = self.foes.iter().filter(|it| it.unit.charges().next().is_none());
                foes.filter_map(leaving).filter(|it| it.0 == exit).map(|it| 0.3 * it.1).sum()
            }
            Goal::Burn(id) => self.worth_of_arson(it, id),
        }
    }

    /// It has brought off what it came for, and there is no ground to hold.
    fn goes_home(&self) -> bool {
        self.lead > 0
            && self.game.state.holders.is_empty()
            && self.side.exits().any(|it| it.1.points >= 0)
            && self.side.units().any(|it| it.has_exited())
    }

    fn aims(&self) -> Vec<Aim> {
        let (game, Some(anyone)) = (self.game, self.own.first()) else { return Vec::new() };
        let mut goals: Vec<Goal> = (0..game.state.holders.len() as u32).map(Goal::Objective).collect();
        if !game.setup.terms.is_empty() {
            goals.extend(self.houses.iter().map(|it| Goal::Building(it.id)));
        }
        if !game.setup.file.exits.is_empty() {
            let charges = game.units().filter(|it| it.takes_no_turns());
            goals.extend(charges.flat_map(|it| [Goal::Fetch(it.id), Goal::Guard(it.id)]));
            goals.extend((0..game.setup.file.exits.len() as u32).map(Goal::Block));
        }
        let aim = |goal| {
            let (worth, is_won) = match goal {
                Goal::Objective(place) => {
                    (self.worth_of_goal(goal, anyone), self.stakes().holds(place as usize))
                }
                Goal::Building(id) => {
                    let worth = self.own.iter().fold(0.0, |most, it| self.worth_of_goal(goal, it).max(most));
                    (worth, game.building(id).is_held_for(self.side.id))
                }
                _ => (self.worth_of_goal(goal, anyone), false),
            };
            Some(Aim { goal, at: self.whereabouts(goal).filter(|_| worth > 0.0)?, worth, is_won })
        };
        goals.into_iter().filter_map(aim).collect()
    }

    /// Until it is near enough to hold the place.
    fn moves_to(&self, it: &Fighter, at: Point) -> f64 {
        let reach = it.unit.carrier().map_or(it.reach, |id| self.game.unit(id).reach(false).max(it.reach));
        (apart(it.spot.at, at) - self.holding()).max(0.0) / reach.max(0.01)
    }

    /// An objective is taken from within so many steps.
    pub(super) fn holding(&self) -> f64 {
        self.rules.range.steps_in(self.rules.map.holding)
    }

    fn can_do(&self, it: &Fighter, aim: &Aim) -> bool {
        let needs_hands = matches!(aim.goal, Goal::Fetch(_) | Goal::Building(_));
        it.unit.morale != Morale::Broken
            && (it.is_a_squad() || it.unit.passengers().is_none())
            && (it.is_a_squad() || !needs_hands)
            && self.moves_to(it, aim.at) <= f64::from(self.rounds_left + 1)
    }

    /// A job that is this unit's alone.
    fn own_job(&self, it: &Fighter, had: Option<Job>) -> Option<Goal> {
        if self.side.exits().next().is_some() && self.worth_of_goal(Goal::Exit(0), it) > 0.0 {
            let kept = had.map(|it| it.goal).filter(|it| matches!(it, Goal::Exit(_)));
            let exits = self.side.exits().map(|(exit, spec)| {
                (
                    f64::from(spec.points) - 2.0 * self.moves_to(it, self.ground.map.exit(exit)),
                    Goal::Exit(exit),
                )
            });
            return kept.or(best_of(exits).map(|it| it.1));
        }
        if let Some(Job { goal: goal @ Goal::Burn(_), .. }) =
            had.filter(|job| self.worth_of_goal(job.goal, it) > 0.0)
        {
            return Some(goal);
        }
        let has_sappers = it.unit.spec.figures.iter().any(|it| it.sapper)
            && Task::Arson.work_for(it.unit).0 == (adjutant_buildings::Work::Arson { sapper: true });
        let houses = self.foes.iter().filter(|_| has_sappers && self.lead <= 0).filter_map(|foe| {
            let id = foe.spot.house?;
            Some((self.worth_of_arson(it, id) / (3.0 + self.moves_to(it, foe.spot.at)), Goal::Burn(id)))
        });
        best_of(houses).filter(|it| it.0 > 0.0).map(|it| it.1)
    }

    fn stands_off(&self, it: &Fighter) -> bool {
        let mut weapons = it.arms.iter().map(|it| self.game.setup.weapon(it.0));
        let is_heavy = |it: &crate::spec::Weapon| {
            it.dice > 1 && (it.modifier >= LONG_RANGE || it.ignores_cover && it.range.is_none())
        };
        !it.unit.is_blind() && weapons.any(is_heavy)
    }

    /// The changes that the plan needs now.
    pub(super) fn replan(&self) -> Vec<(UnitId, Option<Job>)> {
        let (aims, had) = (self.aims(), |it: &Fighter| self.game.state.solo.jobs.get(&it.unit.id).copied());
        let aim_of = |job: &Job| aims.iter().find(|aim| aim.goal == job.goal);
        let mut jobs: Vec<Option<Job>> = Vec::new();
        for it in &self.own {
            let own = self.own_job(it, had(it)).map(|goal| Job { goal, covers: false });
            jobs.push(own.or(had(it).filter(|job| aim_of(job).is_some_and(|aim| self.can_do(it, aim)))));
        }
        let crew = |jobs: &[Option<Job>], aim: &Aim| -> Vec<usize> {
            (0..jobs.len()).filter(|&place| jobs[place].is_some_and(|job| job.goal == aim.goal)).collect()
        };
        let nearest = |crew: &[usize], aim: &Aim| {
            let unfit = |it: &Fighter| if self.stands_off(it) || it.readiness == 0.0 { 8.0 } else { 0.0 };
            best_of(crew.iter().map(|&it| (-apart(self.own[it].spot.at, aim.at) - unfit(&self.own[it]), it)))
                .map(|it| it.1)
        };
        // With a safe lead, it is enough to keep what it has.
        let has_more_to_do = |it: &Fighter| {
            aims.iter()
                .any(|aim| !aim.is_won && f64::from(self.lead) <= 2.0 * aim.worth && self.can_do(it, aim))
        };
        // What is won and out of danger keeps one guard, and the rest go on.
        for aim in
            aims.iter().filter(|it| it.is_won && self.foes.iter().all(|foe| apart(foe.spot.at, it.at) > NEAR))
        {
            let (crew, guard) = (crew(&jobs, aim), nearest(&crew(&jobs, aim), aim));

            crew.into_iter()
                .filter(|&it| Some(it) != guard && has_more_to_do(&self.own[it]))
                .for_each(|it| jobs[it] = None);
        }
        // Each free unit goes where it adds most. What nobody is going for takes a unit from a crew that can spare one.
        loop {
            let mut offers = Vec::new();
            let sizes: Vec<usize> = aims.iter().map(|aim| crew(&jobs, aim).len()).collect();
            for (place, it) in self.own.iter().enumerate() {
                let fellows = jobs[place]
                    .and_then(|job| aims.iter().position(|aim| aim.goal == job.goal))
                    .map(|it| sizes[it]);
                let has_more_to_do = has_more_to_do(it);
                for (aim, &size) in aims.iter().zip(&sizes).filter(|(aim, _)| self.can_do(it, aim)) {
                    let is_free = jobs[place].is_none() && !(aim.is_won && size > 0 && has_more_to_do);
                    if is_free || fellows > Some(2) && size == 0 && !aim.is_won {
                        // Guns are placed last, behind somebody, and a garrison is for its own neighbourhood.
                        let is_late =
                            jobs[place].is_some() || size == 0 && !aim.is_won && self.stands_off(it);
                        let stays = self.lead > 0 && self.walls_at(&it.spot).is_some() && !aim.is_won;
                        let share =
                            aim.worth / (1.0 + size as f64) * if is_late || stays { 0.1 } else { 1.0 };
                        let covers = if aim.is_won { size > 0 } else { self.stands_off(it) };
                        offers.push((
                            share / (2.0 + self.moves_to(it, aim.at)),
                            (place, Job { goal: aim.goal, covers }),
                        ));
                    }
                }
            }
            let Some((_, (place, job))) = best_of(offers) else { break };
            jobs[place] = Some(job);
        }
        // Somebody has to go in.
        for aim in &aims {
            let crew = crew(&jobs, aim);
            if let Some(first) =
                nearest(&crew, aim).filter(|_| crew.iter().all(|&it| jobs[it].is_some_and(|job| job.covers)))
            {
                jobs[first] = Some(Job { goal: aim.goal, covers: false });
            }
        }
        self.own
            .iter()
            .zip(jobs)
            .filter(|(it, job)| had(it) != *job)
            .map(|(it, job)| (it.unit.id, job))
            .collect()
    }
}
