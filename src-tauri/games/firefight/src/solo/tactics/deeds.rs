//! All that a unit can do besides moving, and what each is worth.

use adjutant_buildings::{BuildingId, Work};
use adjutant_engine::table::{Mover, Point, apart, towards};

use super::errand::TOUCH;
use super::fighter::Fighter;
use super::ground::{Line, Spot};
use super::harm::When;
use super::{Board, Goal};
use crate::map::Site;
use crate::rolls::DiceTest;
use crate::solo::best_of;
use crate::{AssetId, Care, Morale, Task, UnitId, UnitRef};

/// A shot that is worth less is not worth the dice.
const FEEBLE: f64 = 0.12;
/// The worth of knowing what is under a blind, besides the shots that it allows.
const KNOWING: f64 = 1.5;
/// The worth of a marker that a rally takes off.
const UNMARKED: f64 = 0.35;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Deed {
    /// At a unit, or at the building that a blind is in.
    Fire(UnitId),
    Assault(UnitId),
    Spot(UnitId),
    Rally,
    Watch,
    Task(BuildingId, Task),
    Call(AssetId, Option<Point>),
    Care(Care),
    Escort(UnitId),
    Exit(u32),
    Board(UnitId),
}

pub(super) type Weighed = (f64, Deed);

impl Board<'_> {
    /// Whether it is able to, if it has its action left.
    pub(super) fn can_fire(&self, it: &Fighter) -> bool {
        let unit = it.unit;
        unit.morale != Morale::Broken
            && !unit.damage().shaken
            && !unit.flying
            && !self.is_a_dummy(unit)
            && !unit.house().is_some_and(|house| house.is_contested())
    }

    /// What harm to the civilians with a foe would cost.
    fn strays(&self, foe: &Fighter) -> f64 {
        let is_with_it = |it: &UnitRef| {
            it.custody.escort == Some(foe.unit.id)
                || it.building().is_some() && it.building() == foe.spot.house
        };
        self.game
            .civilians()
            .filter(is_with_it)
            .filter_map(UnitRef::civilian_spec)
            .map(|it| 0.35 * f64::from(it.harm))
            .sum()
    }

    /// For each foe: what harm to it is multiplied by, and what firing at it costs.
    pub(super) fn priorities(&self) -> Vec<(f64, f64)> {
        let priority = |(place, foe): (usize, &Fighter)| {
            let is_out_of_reach = foe.unit.house().is_some_and(|house| house.is_contested());
            let is_wanted_alive =
                foe.unit.would_surrender() && self.stakes().capture(foe.unit) > self.worth_of(foe);
            let spite = self.style.spite * (self.menace(place) / self.worth_of(foe).max(1.0)).min(1.5);
            (if is_out_of_reach || is_wanted_alive { 0.0 } else { 1.0 + 2.0 * spite }, self.strays(foe))
        };
        self.foes.iter().enumerate().map(priority).collect()
    }

    fn chance_to_spot(&self, sight: u32, blind: &Fighter, line: Line) -> f64 {
        let (rules, steps) = (&self.rules.hidden, |it| self.rules.range.whole_steps(it));
        let need = line.steps.div_ceil(steps(rules.per_pip).max(1)) as i32
            - if line.cover[1] { rules.cover } else { 0 };
        match line.steps {
            range if range > sight.min(blind.sight) => 0.0,
            range if range <= steps(rules.automatic) => 1.0,
            _ => DiceTest::at_least(need, rules.die).chance(),
        }
    }

    /// Its best shot from a spot, or its best look at a blind.
    pub(super) fn best_shot(
        &self,
        it: &Fighter,
        spot: &Spot,
        when: When,
        priorities: &[(f64, f64)],
    ) -> Option<Weighed> {
        let mut best: Option<Weighed> = None;
        for (place, foe) in self.foes.iter().enumerate() {
            let line = self.ground.line(spot, &foe.spot);
            if !line.is_clear {
                continue;
            }
            let shot = self.shot((it, spot), (foe, &foe.spot), line, when) * priorities[place].0
                - priorities[place].1;
            let weighed = match foe.unit.is_blind() {
                false => (shot, Deed::Fire(foe.unit.id)),
                true => {
                    let shots = self.shots.iter().fold(0.0, |most, it| it[place].max(most));
                    let chance = self.chance_to_spot(self.sight(it, spot), foe, line);
                    let look = if chance < 0.25 {
                        0.0
                    } else {
                        chance * (KNOWING + shots + 0.5 * self.menace(place))
                    };
                    let has_a_gun = it.arms.iter().any(|arm| self.game.setup.weapon(arm.0).heavy);
                    let is_empty = |id| self.game.building(id).may_be_shot_at().is_ok();
                    let shells = if has_a_gun && foe.spot.house.is_some_and(is_empty) {
                        0.7 * shot + shot.clamp(0.0, 1.0) * KNOWING
                    } else {
                        0.0
                    };
                    if shells > look {
                        (shells, Deed::Fire(foe.unit.id))
                    } else {
                        (look, Deed::Spot(foe.unit.id))
                    }
                }
            };
            if weighed.0 > best.map_or(FEEBLE, |it| it.0) {
                best = Some(weighed);
            }
        }
        best
    }

    /// Where it would stand to assault a foe: at any corner of a house, so as to come at two faces at once.
    pub(super) fn assault_spots(&self, it: &Fighter, foe: &Fighter) -> Vec<Spot> {
        let (field, from) = (self.ground.map.field, it.spot.at);
        let mut places = Vec::new();
        match field.building_at(foe.spot.at) {
            Some(house) => {
                places.extend(
                    house.bounds().corners().map(|corner| field.snap(towards(corner, house.centre, -0.35))),
                );
                places.push(field.doorstep(house, from));
            }
            None => places.push(field.snap(towards(
                foe.spot.at,
                from,
                0.95 * f64::from(self.rules.assault.range.max(1)),
            ))),
        }
        self.ground
            .within(from, Mover::Foot, it.reach, &places)
            .into_iter()
            .filter(|it| it.house.is_none())
            .collect()
    }

    pub(super) fn worth_of_assault(&self, it: &Fighter, spot: &Spot, foe: &Fighter) -> Option<Weighed> {
        let is_within = spot.house.is_some() && spot.house == foe.spot.house;
        if !is_within && self.ground.line(spot, &foe.spot).steps > self.rules.assault.range.max(1) {
            return None;
        }
        let ([done, taken, wiped_out], capture) =
            (self.assault(it, spot, foe, &foe.spot), self.stakes().capture(foe.unit));
        let worth = match foe.unit.would_surrender() {
            true => self.worth_of(foe) + capture,
            // Whoever does not fight in a house that is fought over can do nothing else there.
            false if is_within => (done - 0.7 * taken).max(0.3),
            false => {
                done + wiped_out * capture - self.style.fear * taken
                    + self.style.dash * (done / taken.max(0.1)).min(1.0)
            }
        };
        (done > 0.0).then_some((worth, Deed::Assault(foe.unit.id)))
    }

    /// Of burning an enemy out of a strong house, if there is time.
    pub(super) fn worth_of_arson(&self, it: &Fighter, id: BuildingId) -> f64 {
        let (rules, village, house) =
            (&self.rules.buildings, &self.game.state.village, &self.houses[usize::from(id.0)]);
        let garrison: f64 = self
            .foes
            .iter()
            .filter(|foe| foe.spot.house == Some(id))
            .map(|foe| self.worth_of(foe) * foe.readiness.max(0.5) - 5.0 * self.strays(foe))
            .sum();
        if garrison <= 0.0
            || !house.has_walls
            || self.is_gentle()
            || self.game.building(id).is_held_for(self.side.id)
        {
            return 0.0;
        }
        let work = Task::Arson.work_for(it.unit).0;
        let [lighting, burning] =
            [work, Work::Burning].map(|it| rules.rounds(village.minutes_for(id, it, rules)));
        let is_anothers = |clock: &adjutant_buildings::Clock| {
            matches!(clock.work, Work::Arson { .. }) && clock.crew != Some(it.unit.id.0)
        };
        let is_possible =
            village.allows(id, work, rules).is_ok() && !village[id].clocks.iter().any(is_anothers);
        if is_possible && lighting + burning <= self.rounds_left {
            1.6 * garrison / f64::from(lighting + 2)
        } else {
            0.0
        }
    }

    fn worth_of_task(&self, it: &Fighter, id: BuildingId, task: Task) -> f64 {
        let (rules, village, house) =
            (&self.rules.buildings, &self.game.state.village, self.game.building(id));
        match task {
            Task::Arson => self.worth_of_arson(it, id),
            Task::FireFighting => {
                let heads = adjutant_buildings::Surroundings::headcount(self.game, id);
                let hands: u32 =
                    house.occupants().filter(|it| it.morale != Morale::Broken).map(|it| it.fit()).sum();
                let is_enough =
                    hands >= village.fire_fighters_needed(id, rules, heads) && house.occupants().count() <= 2;
                // More than it loses by staying in a house that burns.
                if is_enough && !house.is_contested() { 0.55 * self.worth_of(it) } else { 0.0 }
            }
            Task::Loopholing => {
                let is_begun = |clock: &adjutant_buildings::Clock| {
                    matches!(clock.work, Work::Loopholing { .. }) && clock.crew != Some(it.unit.id.0)
                };
                let clock = it.unit.task().map(|(_, clock)| village.minutes_left(id, clock, rules));
                let rounds = rules.rounds(
                    clock.unwrap_or_else(|| village.minutes_for(id, task.work_for(it.unit).0, rules)),
                );
                let has_time = rounds + 3 <= self.rounds_left
                    && self.gap(it.spot.at) >= f64::from(rounds)
                    && !house.clocks.iter().any(is_begun);
                let worth = if house.model.reinforced_roof { 10.0 } else { 4.0 };
                if has_time && self.lead >= 0 { worth / f64::from(rounds + 1) } else { 0.0 }
            }
        }
    }

    /// What it would give up by breaking off its work: by any action, and by a move.
    pub(super) fn work_in_hand(&self, it: &Fighter) -> [f64; 2] {
        let Some((id, clock)) = it.unit.task() else { return [0.0; 2] };
        match clock.work {
            Work::Arson { .. } => [0.0, 1.5 * self.worth_of_arson(it, id)],
            Work::Loopholing { .. } => [1.5 * self.worth_of_task(it, id, Task::Loopholing); 2],
            _ => [1.5 * self.worth_of_task(it, id, Task::FireFighting); 2],
        }
    }

    /// Near enough to touch its wall, or in the next hex.
    pub(super) fn is_beside(&self, id: BuildingId, spot: &Spot) -> bool {
        let map = self.ground.map;
        spot.house.is_none()
            && map.piece(Site::Building(id)).is_some_and(|it| it.distance_from(spot.at) <= TOUCH)
    }

    fn tasks(&self, it: &Fighter, all: &mut Vec<Weighed>) {
        for house in self.houses.iter().filter(|_| it.is_a_squad() && !it.unit.is_blind()) {
            let tasks: &[Task] = match it.spot.house {
                Some(id) if id == house.id => &[Task::FireFighting, Task::Loopholing],
                None if self.is_beside(house.id, &it.spot) => &[Task::Arson],
                _ => &[],
            };
            for &task in tasks.iter().filter(|task| task.may_start(it.unit, house.id).is_ok()) {
                all.push((self.worth_of_task(it, house.id, task), Deed::Task(house.id, task)));
            }
        }
    }

    fn care(&self, it: &Fighter, all: &mut Vec<Weighed>) {
        let (unit, rules, area) = (it.unit, &self.rules.wounded, self.ground.map.field.area);
        let near = || self.own.iter().filter(|other| apart(other.spot.at, it.spot.at) <= 1.0 + TOUCH);
        let mut offer = |worth: f64, care: Care| {
            all.extend(care.may_be_done_by(unit).is_ok().then_some((worth, Deed::Care(care))));
        };
        for patient in near().filter(|it| it.unit.wounded_with_it() > 0 && unit.has_a_medic()) {
            let chance = DiceTest::at_least(rules.aid_from as i32, rules.aid_die).chance();
            let saved = if rules.evacuation { self.stakes().evacuation(patient.unit).max(0.0) } else { 0.0 };
            offer(chance * (2.5 + saved), Care::Aid { patient: patient.unit.id });
        }
        if rules.evacuation && unit.wounded_with_it() > 0 {
            let worth = f64::from(unit.wounded_with_it()) * self.stakes().evacuation(unit) + 0.5;
            let [x, y] = it.spot.at;
            if x.min(y).min(area.to[0] - x).min(area.to[1] - y) <= 1.0 {
                offer(worth, Care::Evacuate { from: unit.id, to: None });
            }
            for vehicle in near().filter(|it| !it.is_a_squad()) {
                offer(0.9 * worth, Care::Evacuate { from: unit.id, to: Some(vehicle.unit.id) });
            }
        }
    }

    fn worth_of_a_rally(&self, it: &Fighter) -> f64 {
        let (morale, fit) = (it.unit.morale, f64::from(it.fit));
        let markers = it.unit.markers().map(|(_, marker, count)| {
            (count as u32)
                .saturating_sub(marker.lose_on_activation + marker.lose_on_round)
                .min(marker.lose_on_rally)
        });
        let steadier = self.worth_with(it, fit, morale.better()) - self.worth_with(it, fit, morale);
        let shelter = self.shelter(it.unit.in_plain_cover(), self.walls_at(&it.spot));
        let is_of_use = if self.rounds_left > 0 { 1.0 } else { 0.2 };
        is_of_use
            * self.nerve(it, it.fit, shelter)[0]
            * (steadier + UNMARKED * f64::from(markers.sum::<u32>()))
    }

    /// The best that it can do where it stands, in place of firing.
    pub(super) fn best_other_deed(&self, it: &Fighter) -> Option<Weighed> {
        let mut all = Vec::new();
        if (it.unit.morale != Morale::Steady || it.unit.has_markers_to_rally_off())
            && it.unit.may_rally().is_ok()
        {
            all.push((self.worth_of_a_rally(it), Deed::Rally));
        }
        self.tasks(it, &mut all);
        if self.rules.wounded.evacuation || it.unit.has_a_medic() {
            self.care(it, &mut all);
        }
        best_of(all).filter(|it| it.0 > FEEBLE)
    }

    /// Of waiting for a foe that could come into a better shot than any that it has.
    pub(super) fn worth_of_watching(&self, it: &Fighter) -> Option<Weighed> {
        let shot = |foe: &Fighter| {
            let line = self.ground.line(&it.spot, &foe.spot);
            let closer = Line { steps: line.steps.saturating_sub(foe.reach.ceil() as u32).max(1), ..line };
            self.shot((it, &it.spot), (foe, &foe.spot), closer, When::Later)
                * if line.is_clear { 0.3 } else { 0.12 }
                * if self.lead > 0 { 1.0 } else { 0.6 }
        };
        let can_watch = self.rules.reaction.enabled && !it.unit.is_blind() && it.unit.may_watch().is_ok();
        best_of(self.foes.iter().filter(|_| can_watch).map(|foe| (shot(foe), Deed::Watch)))
            .filter(|it| it.0 > FEEBLE)
    }

    /// What its job has it do once it gets to a spot.
    pub(super) fn arrival(&self, it: &Fighter, spot: &Spot) -> Option<Weighed> {
        let goal = self.job_of(it).filter(|_| !self.is_a_dummy(it.unit))?.goal;
        let (field, at) = (self.ground.map.field, self.whereabouts(goal)?);
        let deed = match goal {
            Goal::Exit(exit) if spot.house.is_none() && field.distance(spot.at, at) <= TOUCH => {
                Deed::Exit(exit)
            }
            Goal::Fetch(charge) if field.range(spot.at, at) <= 1.0 && it.unit.morale != Morale::Broken => {
                let is_held =
                    self.game.unit(charge).house().is_some_and(|it| it.holds_enemies_of(self.side.id));
                (!is_held).then_some(Deed::Escort(charge))?
            }
            _ => return None,
        };
        Some((self.worth_of_goal(goal, it), deed))
    }
}
