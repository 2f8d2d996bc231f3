//! Turns a choice into a player's commands, and into what the player is told: the way, the target and the reason.

use adjutant_buildings::{BuildingId, Face};
use adjutant_engine::table::Point;

use super::choice::Choice;
use super::deeds::Deed;
use super::errand::Purpose;
use super::fighter::Fighter;
use super::ground::Spot;
use super::harm::When;
use super::{Board, Goal, Job};
use crate::map::MapDeed;
use crate::people::PeopleDeed;
use crate::solo::best_of;
use crate::spec::AssetKind;
use crate::{Aim, AimPoint, Command, Morale, Range, Shelter, Target, Task, UnitId};

/// A difference in worth that is enough to be the reason for an order.
const TELLING: f64 = 0.15;

#[derive(Clone, Copy)]
pub(crate) enum Reason {
    /// To take it, to hold it, or whatever else the goal is for.
    Pursuing(Goal),
    Holding(u32),
    Reinforcing(u32),
    Covering(UnitId),
    Closing(UnitId),
    /// For a shot at this enemy.
    Lining(UnitId),
    /// Out of this enemy's sight, out of its range, or into cover from it.
    Hiding(UnitId),
    Withdrawing(UnitId),
    Sheltering(UnitId),
    Waiting,
    Cover,
    /// Its target is a danger to this friend.
    Threatens(UnitId),
    Wavering,
    Exposed,
    Armour,
    Walls(BuildingId),
    BestShot,
    Prisoners,
    HandToHand,
    Unknown,
    Shaken,
    Burning,
    Broken,
    Task(Task),
    Support(AssetKind),
    Wounded,
}

/// An order, before it is put into words.
pub(crate) struct Directive {
    pub unit: UnitId,
    pub commands: Vec<Command>,
    pub path: Vec<Point>,
    pub aim: Option<[Point; 2]>,
    /// The building that it fires from.
    pub window: Option<BuildingId>,
    pub reason: Reason,
    /// Its target, if the map does not know where that is now.
    pub guessed: Option<UnitId>,
}

impl<'a> Board<'a> {
    fn foe(&self, unit: UnitId) -> Option<(usize, &Fighter<'a>)> {
        self.foes.iter().enumerate().find(|it| it.1.unit.id == unit)
    }

    fn command(&self, it: &Fighter, spot: &Spot, deed: Deed, when: When) -> Option<Command> {
        let unit = it.unit.id;
        Some(match deed {
            Deed::Fire(target) => {
                let foe = self.foe(target)?.1;
                let line = self.ground.line(spot, &foe.spot);
                let load = self.best_load(it, foe, self.aimed((it, spot), (foe, &foe.spot), line, when)).1;
                let face =
                    self.walls_at(spot).map(|house| house.faces[house.window(&house.room, foe.spot.at).0]);
                let house = foe.spot.house.filter(|_| foe.unit.is_blind());
                let load = load.filter(|_| house.is_none());
                let target = house.map_or(target.into(), |building| Target::Building { building });
                let (range, cover) = (Range::Steps(line.steps.into()), Some(line.cover[1]));
                Command::Fire { firer: unit, target, range, cover, aim: Aim { load, face, ..Aim::default() } }
            }
            Deed::Spot(blind) => {
                let line = self.ground.line(spot, &self.foe(blind)?.1.spot);
                Command::Spot {
                    unit,
                    blind,
                    range: Range::Steps(line.steps.into()),
                    cover: Some(line.cover[1]),
                }
            }
            Deed::Assault(target) => {
                let house = self
                    .walls_at(&self.foe(target)?.1.spot)
                    .filter(|house| !self.game.building(house.id).is_contested());
                let facing =
                    house.into_iter().flat_map(|house| house.faces.into_iter().zip(house.facing(spot.at)));
                let faces: Vec<Face> = facing.filter(|it| it.1).map(|it| it.0).collect();
                Command::Assault { unit, target, faces, modifier: 0 }
            }
            Deed::Rally => Command::Rally { unit, modifier: 0 },
            Deed::Watch => Command::Watch { unit },
            Deed::Task(building, task) => Command::StartTask { unit, building, task },
            Deed::Call(asset, at) => Command::Call { unit, asset, target: at.map(AimPoint::At) },
            Deed::Care(does) => Command::Wounded { unit, does },
            Deed::Escort(charge) => Command::People { does: PeopleDeed::Escort { unit, charge } },
            Deed::Exit(exit) => Command::People { does: PeopleDeed::Exit { unit, exit } },
            Deed::Board(vehicle) => Command::Enter { unit, shelter: Shelter::Vehicle(vehicle) },
        })
    }

    fn reason_for_errand(&self, it: &Fighter, purpose: Purpose) -> Reason {
        match purpose {
            Purpose::Closing(foe) => Reason::Closing(foe),
            Purpose::Job(Job { goal: Goal::Objective(place), .. }) if self.stakes().holds(place as usize) => {
                Reason::Reinforcing(place)
            }
            Purpose::Job(job) => self.covered_by(it).map_or(Reason::Pursuing(job.goal), Reason::Covering),
        }
    }

    /// The foremost of those whose attack this unit covers. It does not speak of a blind's part in the plan.
    fn covered_by(&self, it: &Fighter) -> Option<UnitId> {
        let job = self.job_of(it).filter(|job| job.covers)?;
        let at = self.whereabouts(job.goal)?;
        let closing = self.own.iter().filter(|other| {
            self.job_of(other) == Some(Job { covers: false, ..job })
                && !other.unit.is_blind()
                && !other.unit.is_carried()
        });
        best_of(closing.map(|it| (-adjutant_engine::table::apart(it.spot.at, at), it.unit.id))).map(|it| it.1)
    }

    fn reason_for_move(&self, it: &Fighter, choice: &Choice, to: &Spot) -> (f64, Reason) {
        let (before, after, foe) = (&choice.before, &choice.after, |place: usize| self.foes[place].unit.id);
        let safety = before.outlook.worst.map(|place| {
            let [was, is] = [&it.spot, to].map(|spot| self.ground.line(spot, &self.foes[place].spot));
            match is.is_clear {
                false => Reason::Hiding(foe(place)),
                true if is.cover[0] && !was.cover[0] || to.house.is_some() => Reason::Sheltering(foe(place)),
                true => Reason::Withdrawing(foe(place)),
            }
        });
        let claim = |place: u32| {
            if self.stakes().holds(place as usize) {
                Reason::Holding(place)
            } else {
                Reason::Pursuing(Goal::Objective(place))
            }
        };
        let reasons = [
            (after.claimed - before.claimed, after.objective.map(claim)),
            (
                1.5 * (after.errand - before.errand),
                choice.purpose.map(|purpose| self.reason_for_errand(it, purpose)),
            ),
            (before.outlook.danger - after.outlook.danger, safety),
            (
                after.outlook.promise - before.outlook.promise,
                after.outlook.target.map(|it| Reason::Lining(foe(it))),
            ),
            (0.5 * (after.comfort - before.comfort), Some(Reason::Cover)),
        ];
        best_of(reasons.into_iter().filter_map(|it| Some((it.0, it.1?)))).unwrap_or((0.0, Reason::Waiting))
    }

    fn reason_for_shot(&self, it: &Fighter, target: UnitId) -> Reason {
        let Some((place, foe)) = self.foe(target) else { return Reason::BestShot };
        let victim = best_of(
            self.own.iter().zip(&self.threats).map(|(friend, threats)| (threats[place], friend.unit.id)),
        );
        let is_attacking = self
            .job_of(it)
            .is_some_and(|job| !matches!(job.goal, Goal::Objective(it) if self.stakes().holds(it as usize)));
        let covered = self.covered_by(it).filter(|_| is_attacking);
        let has_a_heavy_weapon = it.arms.iter().any(|it| self.game.setup.weapon(it.0).heavy);
        let walls = self.walls_at(&foe.spot).filter(|_| has_a_heavy_weapon);
        match (covered, walls, victim) {
            _ if foe.unit.is_blind() => Reason::Unknown,
            _ if !foe.is_a_squad() => Reason::Armour,
            (Some(friend), _, _) => Reason::Covering(friend),
            (_, Some(walls), _) => Reason::Walls(walls.id),
            _ if foe.unit.morale != Morale::Steady => Reason::Wavering,
            _ if !foe.unit.cover && foe.spot.house.is_none() => Reason::Exposed,
            (_, _, Some((threat, friend))) if threat > 1.0 => Reason::Threatens(friend),
            _ => Reason::BestShot,
        }
    }

    fn reason(&self, it: &Fighter, choice: &Choice) -> Reason {
        let moving = choice.to.map(|to| self.reason_for_move(it, choice, &to));
        let errand = choice.purpose.map_or(Reason::Waiting, |purpose| self.reason_for_errand(it, purpose));
        match (choice.then.or(choice.first), moving) {
            (_, Some(_)) if it.unit.house().is_some_and(|it| it.is_burning()) => Reason::Burning,
            (_, Some(_)) if it.unit.morale == Morale::Broken => Reason::Broken,
            (_, Some((worth, _))) if it.unit.damage().shaken && worth <= TELLING => Reason::Shaken,
            (Some(Deed::Assault(foe)), _)
                if self.game.unit(foe).would_surrender()
                    || self.stakes().capture(self.game.unit(foe)) > 10.0 =>
            {
                Reason::Prisoners
            }
            (Some(Deed::Assault(foe)), _) if self.game.unit(foe).morale != Morale::Steady => Reason::Wavering,
            (Some(Deed::Assault(_)), _) => Reason::HandToHand,
            (Some(Deed::Escort(charge)), _) => Reason::Pursuing(Goal::Fetch(charge)),
            (Some(Deed::Exit(exit)), _) => Reason::Pursuing(Goal::Exit(exit)),
            (Some(Deed::Board(_)), _) => errand,
            (Some(Deed::Task(_, task)), _) => Reason::Task(task),
            (Some(Deed::Call(asset, _)), _) => match self.game.asset(asset).spec {
                spec if spec.lifts_wounded() => Reason::Wounded,
                spec => Reason::Support(spec.kind),
            },
            (_, Some((worth, reason))) if worth > TELLING => reason,
            (Some(Deed::Fire(foe)), _) => self.reason_for_shot(it, foe),
            (Some(Deed::Spot(_)), _) => Reason::Unknown,
            (Some(Deed::Rally), _) => Reason::Shaken,
            (Some(Deed::Care(_)), _) => Reason::Wounded,
            (Some(Deed::Watch), _) => Reason::Waiting,
            (None, moving) => moving.map_or(errand, |it| it.1),
        }
    }

    pub(super) fn directive(&self, choice: &Choice) -> Directive {
        let (it, map) = (&self.own[choice.place], self.ground.map);
        let (unit, end) = (it.unit.id, choice.to.unwrap_or(it.spot));
        let when = if choice.to.is_some() { When::AfterMoving } else { When::Now };
        let march = choice.to.map(|to| Command::Map {
            does: MapDeed::Move { unit, to: to.at, run: choice.runs, cover: None, land: it.unit.flying },
        });
        let first = choice.first.and_then(|deed| self.command(it, &it.spot, deed, When::Now));
        let then = choice.then.and_then(|deed| self.command(it, &end, deed, when));
        let goal = match choice.then {
            Some(Deed::Board(vehicle)) => map.last_place(self.game.unit(vehicle)),
            _ => choice.to.filter(|to| to.cost > 0.0).map(|to| to.at),
        };
        let path =
            |to| map.field.route(it.unit.mover(), it.spot.at, to).map_or(vec![it.spot.at, to], |it| it.path);
        let aimed =
            [(choice.first, it.spot), (choice.then, end)].into_iter().find_map(|(deed, from)| match deed? {
                Deed::Fire(foe) | Deed::Spot(foe) | Deed::Assault(foe) => Some((from, self.foe(foe)?.1)),
                _ => None,
            });
        Directive {
            unit,
            commands: [first, march, then].into_iter().flatten().collect(),
            path: goal.map(path).unwrap_or_default(),
            aim: aimed.map(|(from, foe)| [from.at, foe.spot.at]),
            window: aimed.and_then(|it| it.0.house),
            reason: self.reason(it, choice),
            guessed: aimed.map(|it| it.1.unit).filter(|&foe| map.place(foe).is_none()).map(|it| it.id),
        }
    }
}
