//! What a place is worth to the mission: how much nearer it is to a unit's goal, and the ground that it takes or keeps.

use adjutant_engine::table::{Piece, Point, apart};

use super::fighter::Fighter;
use super::ground::{Spot, Way};
use super::{Board, Goal, Job};
use crate::map::Site;
use crate::solo::best_of;
use crate::{Shelter, UnitId};

/// In steps: how near its goal a unit goes to cover an attack, to back up a guard, and to fight.
const STAND_OFF: f64 = 5.0;
const BACK_UP: f64 = 3.5;
const CLOSE_QUARTERS: f64 = 2.0;
/// A friend that is no more steps than this behind a unit is with it.
const ABREAST: f64 = 1.5;
/// How near a unit must be to touch something.
pub(super) const TOUCH: f64 = 0.6;
/// With a hand, only so many units are brought up at once, since a few that arrive do more than many on their way.
const SPEARHEAD: usize = 4;

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Job(Job),
    Closing(UnitId),
}

pub(super) struct Errand {
    pub purpose: Purpose,
    pub way: Way,
    goal: Point,
    /// What it must be able to see, to cover an attack.
    overlooks: Option<Spot>,
    /// It has arrived with so many steps left.
    near: f64,
    /// The worth of each step until then.
    pub pull: f64,
}

impl Errand {
    pub fn left_from(&self, spot: &Spot) -> f64 {
        (self.way.left_from(spot) - self.near).max(0.0)
    }
}

/// An objective that one unit could take, or lose by leaving.
pub(super) struct Claim<'a> {
    pub objective: u32,
    piece: &'a Piece,
    /// An enemy is near it too, so that only a garrison has it.
    is_disputed: bool,
    worth: f64,
}

impl<'a> Board<'a> {
    /// A transport has its passengers'.
    pub(super) fn job_of(&self, it: &Fighter) -> Option<Job> {
        let rider = if it.is_a_squad() { None } else { it.unit.passengers() };
        let job = |unit| self.game.state.solo.jobs.get(&unit).copied();
        let own = job(it.unit.id);
        own.filter(|it| matches!(it.goal, Goal::Exit(_))).or(rider.and_then(|it| job(it.id))).or(own)
    }

    fn errand_to(&self, it: &Fighter, purpose: Purpose, at: Point, near: f64, pull: f64) -> Errand {
        let way = self.ground.way(it.spot.at, at, it.unit.mover(), it.reach, near);
        Errand { purpose, way, goal: at, overlooks: None, near, pull }
    }

    /// As far on its errand as a move of that `reach` goes.
    pub(super) fn ahead(&self, it: &Fighter, errand: &Errand, reach: f64) -> Spot {
        if reach == it.reach {
            return errand.way.ahead;
        }
        self.ground.way(it.spot.at, errand.goal, it.unit.mover(), reach, errand.near).ahead
    }

    fn is_threatened(&self, at: Point, moves: f64) -> bool {
        let moves = moves.min(f64::from(self.rounds_left + 1));
        self.foes.iter().any(|foe| apart(foe.spot.at, at) <= self.holding() + moves * foe.reach)
    }

    /// From 0 for a unit that is out on its own, to 1 if enough of its friends are as near the enemy.
    fn backing(&self, gap: f64, quarries: &[Option<(f64, usize)>]) -> f64 {
        let friends = || self.own.iter().zip(quarries).filter(|it| it.0.readiness > 0.5 && it.0.reach > 0.0);
        let level = friends().filter(|it| it.1.is_some_and(|other| other.0 <= gap + ABREAST)).count();
        (level as f64 / friends().count().clamp(1, SPEARHEAD) as f64).min(1.0)
    }

    /// What the pull of an errand into the enemy's fire is multiplied by. It waits for friends while there is time,
    /// and what is left of a squad does not lead.
    fn resolve(&self, it: &Fighter, backing: f64, haste: f64) -> f64 {
        let left =
            if it.unit.figures.is_empty() { 1.0 } else { f64::from(it.fit) / it.unit.figures.len() as f64 };
        let waits = self.style.cohesion * (1.0 - backing * backing) * (1.0 - haste * haste);
        // A high card takes several forward at once, and the enemy cannot fire at them all.
        let others =
            self.game.state.hands.played(self.side.id).map_or(0, |it| it.activations.clamp(1, 4) - 1);
        let surge =
            if self.lead < 0 { self.style.surge * backing * backing * f64::from(others) / 3.0 } else { 0.0 };
        (1.0 - waits + surge) * (left * left).max(haste * haste * left)
    }

    fn job_errand(&self, it: &Fighter, backing: f64) -> Option<Errand> {
        let job = self.job_of(it)?;
        let (at, mut worth) = (self.whereabouts(job.goal)?, self.worth_of_goal(job.goal, it));

        let (there, mut overlooks) = (self.ground.spot(at, adjutant_engine::table::Mover::Foot, 0.0), None);
        let near = match job.goal {
            Goal::Objective(place) if self.stakes().holds(place as usize) => {
                worth *= if self.is_threatened(at, 3.0) { 0.6 } else { 0.2 };
                match job.covers {
                    // It can do that from its windows.
                    true if self.walls_at(&it.spot).is_some() => STAND_OFF,
                    true => BACK_UP,
                    false => self.holding() - 0.5,
                }
            }
            Goal::Objective(place) => {
                worth *= if self.game.state.holders[place as usize].is_some() { 1.6 } else { 1.0 };
                match job.covers {
                    true => {
                        overlooks = Some(there);
                        if self.ground.line(&it.spot, &there).is_clear { STAND_OFF } else { CLOSE_QUARTERS }
                    }
                    false if it.is_a_squad() && there.house.is_some() => 0.0,
                    false => self.holding() - 0.5,
                }
            }
            Goal::Guard(_) | Goal::Block(_) => BACK_UP,
            _ if job.covers => BACK_UP,
            _ => 0.0,
        };
        let mut errand =
            Errand { overlooks, ..self.errand_to(it, Purpose::Job(job), at, near.max(0.0), 0.0) };
        let left = errand.left_from(&it.spot);
        // Whoever is fetched must still be led off.
        let spare = if matches!(job.goal, Goal::Fetch(_)) { 5.0 } else { 2.0 };
        let haste = ((left / it.reach.max(0.5) + spare) / f64::from(self.rounds_left + 1)).min(1.0);
        let need =
            if self.lead > 0 && !matches!(job.goal, Goal::Exit(_)) { 0.7 } else { 1.0 + self.pressure() };
        let is_an_attack = match job.goal {
            Goal::Objective(place) => !self.stakes().holds(place as usize) && self.is_threatened(at, 0.5),
            goal => matches!(goal, Goal::Burn(_)),
        };
        let share = if is_an_attack { self.resolve(it, backing, haste) } else { 1.0 };
        // Getting there is all that there is to some jobs.
        let duty = if matches!(job.goal, Goal::Fetch(_) | Goal::Exit(_)) { 1.0 } else { self.style.duty };
        errand.pull = duty * share * worth.min(50.0) * (0.3 + 0.5 * haste) * need / (left + 8.0);
        Some(errand)
    }

    /// The steps to the nearest foe that it could harm, and that foe.
    fn quarry(&self, it: &Fighter) -> Option<(f64, usize)> {
        let can_harm = |foe: &Fighter| {
            let pierces =
                |armour| it.arms.iter().any(|arm| self.game.setup.weapon(arm.0).penetration >= armour);
            foe.unit.spec.vehicle.as_ref().is_none_or(|vehicle| pierces(vehicle.armour))
        };
        let foes = self.foes.iter().enumerate().filter(|(_, foe)| !it.arms.is_empty() && can_harm(foe));
        best_of(foes.map(|(place, foe)| (-apart(it.spot.at, foe.spot.at), place))).map(|it| (-it.0, it.1))
    }

    /// For each of its units. One with no job goes for the enemy, as does any that has arrived while its side is losing.
    pub(super) fn errands(&self) -> Vec<Option<Errand>> {
        let quarries: Vec<_> = self.own.iter().map(|it| self.quarry(it)).collect();
        let [leading, level, late] = self.style.drive;
        let drive = if self.lead > 0 { leading } else { level + late * self.pressure() };
        let errand = |(it, quarry): (&Fighter, &Option<(f64, usize)>)| {
            let backing = quarry.map_or(1.0, |it| self.backing(it.0, &quarries));
            let job = self.job_errand(it, backing);
            // In the last round, only a move that arrives counts.
            if self.rounds_left == 0 {
                return job.map(|errand| Errand { pull: 0.0, ..errand });
            }
            let is_spare = |errand: &Errand| {
                let covers = matches!(errand.purpose, Purpose::Job(Job { covers: true, .. }));
                covers && self.lead < 0 && errand.left_from(&it.spot) < 0.5
            };
            let Some((gap, foe)) = quarry.filter(|_| job.as_ref().is_none_or(is_spare)) else { return job };
            let others = self.own.iter().zip(&quarries).filter(|it| it.0.readiness > 0.5);
            let ahead = others.filter(|it| it.1.is_some_and(|other| other.0 < gap)).count();
            let share = if ahead >= SPEARHEAD && self.game.sequence().has_hands() { 0.3 } else { 1.0 };
            let foe = &self.foes[foe];
            let snatch = if self.lead > 0 { 0.0 } else { (0.02 * self.stakes().capture(foe.unit)).min(1.0) };
            let near = if snatch > 0.5 { 1.0 } else { CLOSE_QUARTERS };
            Some(self.errand_to(
                it,
                Purpose::Closing(foe.unit.id),
                foe.spot.at,
                near,
                share * self.resolve(it, backing, self.late) * (drive + snatch),
            ))
        };
        self.own.iter().zip(&quarries).map(errand).collect()
    }

    fn claims_it(&self, piece: &Piece, at: Point) -> bool {
        self.ground.map.field.distance(at, piece.centre) <= self.holding() || piece.has(at)
    }

    /// The objectives whose holder depends on where this unit stands.
    pub(super) fn claims(&self, it: &Fighter) -> Vec<Claim<'a>> {
        let claim = |objective: u32| {
            let piece = self.ground.map.piece(Site::Objective(objective))?;
            if apart(piece.bounds().nearest(it.spot.at), it.spot.at) > 2.0 * it.reach + self.holding() {
                return None;
            }
            let is_there = |other: &&Fighter| !other.unit.is_blind() && self.claims_it(piece, other.spot.at);
            let is_garrison = |other: &Fighter| other.spot.house.is_some() && piece.has(other.spot.at);
            let (worth, holder) =
                (self.stakes().objective(objective as usize), self.game.state.holders[objective as usize]);
            let share = self.style.grasp + (1.0 - self.style.grasp) * self.late * self.late;
            let worth = if self.stakes().holds(objective as usize) {
                let mut guards = self.own.iter().filter(is_there).filter(|other| other.unit.id != it.unit.id);
                if guards.next().is_some() || !self.is_threatened(piece.centre, 1.5) {
                    0.0
                } else {
                    worth * share
                }
            } else {
                worth * share * if holder.is_some() { 1.6 } else { 1.0 }
            };
            let is_disputed =
                !self.stakes().holds(objective as usize) && self.foes.iter().any(|it| is_there(&it));
            (worth > 0.0 && !self.foes.iter().any(is_garrison)).then_some(Claim {
                objective,
                piece,
                is_disputed,
                worth,
            })
        };
        let can_hold = !self.is_a_dummy(it.unit);
        (0..self.game.state.holders.len() as u32).filter(|_| can_hold).filter_map(claim).collect()
    }

    pub(super) fn worth_of_claim(&self, claim: &Claim, spot: &Spot) -> f64 {
        match spot.house {
            // No enemy outside can dispute it.
            Some(_) if claim.piece.has(spot.at) => 1.1 * claim.worth,
            _ if !claim.is_disputed && self.claims_it(claim.piece, spot.at) => claim.worth,
            _ => 0.0,
        }
    }

    /// The share of the way that is as good as done for a squad that rides in this vehicle.
    pub(super) fn saved_by_riding(&self, it: &Fighter, vehicle: UnitId) -> f64 {
        let vehicle = self.game.unit(vehicle);
        if vehicle.is_helicopter() { 0.0 } else { (1.0 - it.reach / vehicle.reach(false).max(0.01)).max(0.0) }
    }

    pub(super) fn worth_of_errand(&self, it: &Fighter, errand: &Errand, spot: &Spot) -> f64 {
        let saved = match it.unit.inside {
            Some(Shelter::Vehicle(id)) if spot.cost == 0.0 => self.saved_by_riding(it, id),
            _ => 0.0,
        };
        let is_inside = |id| spot.house == Some(id);
        let prize = match errand.purpose {
            Purpose::Job(Job { goal: goal @ Goal::Building(id), .. }) if is_inside(id) => {
                self.style.grasp * self.worth_of_goal(goal, it)
            }
            Purpose::Job(Job { goal: Goal::Burn(id), .. }) if self.is_beside(id, spot) => {
                0.8 * self.worth_of_arson(it, id)
            }
            _ => 0.0,
        };
        let is_blinkered = errand.overlooks.is_some_and(|goal| !self.ground.line(spot, &goal).is_clear);
        prize
            - errand.pull
                * (errand.left_from(spot) * (1.0 - saved) + if is_blinkered { BACK_UP } else { 0.0 })
    }
}
