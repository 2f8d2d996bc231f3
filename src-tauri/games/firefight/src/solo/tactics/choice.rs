//! The best that each unit can do with an activation, and so which to activate and which card to play.

use adjutant_engine::table::{Mover, apart};

use super::Board;
use super::deeds::{Deed, Weighed};
use super::errand::{Claim, Errand, Purpose};
use super::fighter::Fighter;
use super::ground::{ELBOW_ROOM, Spot};
use super::harm::When;
use super::memo::Key;
use super::position::{Others, Outlook, most};
use crate::solo::best_of;
use crate::{Morale, UnitId};

/// What a blind gives up by showing itself at the start of a battle.
const CONCEALMENT: f64 = 2.5;
/// Of going straight back to where it came from, or a few inches for nothing.
const DITHERING: f64 = 0.6;
/// Of leaving cover for no errand.
const SETTLED: f64 = 0.5;
/// Of shaking off a hit, or of setting a helicopter down.
const RECOVERY: f64 = 2.5;
/// An order that gains less is not worth the player's tap.
const TRIFLE: f64 = 0.04;

#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    /// The unit's place among its side's.
    pub place: usize,
    /// Over doing nothing.
    pub gain: f64,
    pub first: Option<Deed>,
    pub to: Option<Spot>,
    pub runs: bool,
    pub then: Option<Deed>,
    /// Of where it stands, and of where it ends.
    pub before: Appraisal,
    pub after: Appraisal,
    pub purpose: Option<Purpose>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Appraisal {
    pub outlook: Outlook,
    pub comfort: f64,
    pub errand: f64,
    /// The worth of the objectives that it claims there, and the best of them.
    pub claimed: f64,
    pub objective: Option<u32>,
}

impl Appraisal {
    fn worth(&self) -> f64 {
        self.outlook.promise - self.outlook.danger + self.comfort + self.errand + self.claimed
    }
}

/// What is worked out once for all of a side's units.
pub(super) struct Briefing {
    errands: Vec<Option<Errand>>,
    priorities: Vec<(f64, f64)>,
    calls: Vec<Weighed>,
}

/// One unit, making up its mind.
struct Weighing<'a> {
    board: &'a Board<'a>,
    briefing: &'a Briefing,
    it: &'a Fighter<'a>,
    /// The same, once it is out of its vehicle or down on the ground.
    moving: &'a Fighter<'a>,
    errand: Option<&'a Errand>,
    others: Others,
    claims: Vec<Claim<'a>>,
    /// What it does in staying put, with no gain.
    idle: Choice,
    best: Choice,
    /// What it gives up by acting, and by moving.
    at_work: [f64; 2],
}

impl Weighing<'_> {
    fn appraise(&self, spot: &Spot) -> Appraisal {
        let (board, it) = (self.board, if spot.cost > 0.0 { self.moving } else { self.it });
        let mut appraisal = Appraisal {
            outlook: board.outlook(it, spot, &self.others),
            comfort: board.comfort(it, spot),
            errand: self.errand.map_or(0.0, |errand| board.worth_of_errand(it, errand, spot)),
            ..Appraisal::default()
        };
        for claim in &self.claims {
            let worth = board.worth_of_claim(claim, spot);
            appraisal.claimed += worth;
            appraisal.objective = appraisal.objective.or((worth > 0.0).then_some(claim.objective));
        }
        appraisal
    }

    fn offer(&mut self, gain: f64, choice: Choice) {
        let deed = choice.first.or(choice.then);
        let shows_itself = self.it.unit.is_blind() && deed.is_some();
        let breaks_off = if choice.to.is_some() || matches!(deed, Some(Deed::Assault(_))) { 1 } else { 0 };
        let gain = gain
            - self.at_work[breaks_off]
            - if shows_itself {
                CONCEALMENT * (1.0 - self.board.late) + 0.5 * choice.after.outlook.danger
            } else {
                0.0
            };
        if gain > self.best.gain {
            self.best = Choice { gain, ..choice };
        }
    }

    /// What it can do before any move: what lets it move afterwards, and what does not.
    fn deeds_here(&mut self, can_act: bool) -> Option<Weighed> {
        let (board, it) = (self.board, self.it);
        if !can_act {
            return None;
        }
        let can_fire = board.can_fire(it) && !it.unit.is_carried();
        let shot =
            if can_fire { board.best_shot(it, &it.spot, When::Now, &self.briefing.priorities) } else { None };
        // A call is best left to a unit that has no shot.
        let may_call = |call: &&Weighed| matches!(call.1, Deed::Call(asset, _) if board.game.asset(asset).may_be_called_by(it.unit).is_ok());
        let calls = self
            .briefing
            .calls
            .iter()
            .filter(may_call)
            .map(|call| (call.0 - 0.5 * shot.map_or(0.0, |it| it.0), call.1));
        let (other, mut first) = (board.best_other_deed(it), best_of(shot.into_iter().chain(calls)));
        for (worth, deed) in first.into_iter().chain(other).chain(board.worth_of_watching(it)) {
            self.offer(worth, Choice { first: Some(deed), ..self.idle });
        }
        if let Some(other) = other.filter(|it| !matches!(it.1, Deed::Task(..))) {
            first = best_of(first.into_iter().chain([other]));
        }
        first.filter(|_| board.rules.order().moves_after_firing())
    }

    /// A pinned unit may not advance, and a broken one must fall back.
    fn may_go_to(&self, spot: &Spot) -> bool {
        let (board, it) = (self.board, self.it);
        let is_in_the_way = |other: &Fighter| {
            (other.spot.at[0] - spot.at[0]).abs() < ELBOW_ROOM
                && other.unit.id != it.unit.id
                && apart(other.spot.at, spot.at) < ELBOW_ROOM
        };
        spot.cost > 0.0
            && spot.house.is_none_or(|id| {
                it.spot.house != Some(id)
                    && board.houses[usize::from(id.0)].space >= it.fit.max(it.unit.living())
            })
            && !board.own.iter().any(is_in_the_way)
            && !board.foes.iter().any(is_in_the_way)
            && match it.unit.morale {
                Morale::Steady => true,
                Morale::Pinned => board.gap(spot.at) >= board.gap(it.spot.at) - 0.05,
                _ => board.gap(spot.at) >= board.gap(it.spot.at) + 0.3,
            }
    }

    /// A move to a spot, and the gain in it.
    fn moving_to(&self, spot: &Spot) -> (f64, Choice) {
        let (after, unit) = (self.appraise(spot), self.it.unit);
        let came_from = self.board.ground.map.came_from(unit);
        let is_a_fidget = spot.cost < 1.0
            && after.comfort <= self.idle.before.comfort
            && after.claimed == self.idle.before.claimed;
        let dithers = if is_a_fidget || came_from.is_some_and(|it| apart(it, spot.at) < ELBOW_ROOM) {
            DITHERING
        } else {
            0.0
        };
        // Good ground is not left for a small gain, and least of all by a blind that lies in wait.
        let is_on_its_way =
            after.errand + after.claimed > self.idle.before.errand + self.idle.before.claimed + 0.2;
        let settled = match unit.is_blind() {
            _ if is_on_its_way || self.board.lead < 0 => 0.0,
            true => 2.0 * SETTLED,
            false if self.idle.before.comfort > 0.0 => SETTLED,
            false => 0.0,
        };
        let recovers = if unit.damage().shaken || unit.flying { RECOVERY } else { 0.0 };
        let gain = after.worth() - self.idle.before.worth() - self.board.style.inertia - dithers - settled
            + recovers;
        (gain, Choice { to: Some(*spot), after, ..self.idle })
    }

    fn weigh_move(&mut self, spot: &Spot, first: Option<Weighed>, can_act: bool, runs: bool) {
        if !self.may_go_to(spot) {
            return;
        }
        let (board, (mut gain, mut choice)) = (self.board, self.moving_to(spot));
        if let Some((worth, deed)) = board.arrival(self.it, spot) {
            let is_gone = matches!(deed, Deed::Exit(_));
            gain += worth + if is_gone { choice.after.outlook.danger } else { 0.0 };
            choice.then = Some(deed);
        }
        self.offer(gain, Choice { runs, ..choice });
        if let Some((worth, deed)) = first.filter(|_| !runs) {
            self.offer(gain + worth, Choice { first: Some(deed), ..choice });
        }
        if can_act
            && !runs
            && choice.then.is_none()
            && board.rules.order().fires_after_moving()
            && board.can_fire(self.it)
            && let Some((worth, deed)) =
                board.best_shot(self.moving, spot, When::AfterMoving, &self.briefing.priorities)
        {
            self.offer(gain + worth, Choice { then: Some(deed), ..choice });
        }
    }

    fn weigh_assaults(&mut self) {
        let (board, it) = (self.board, self.it);
        let is_able =
            it.is_a_squad() && board.can_fire(it) || it.unit.house().is_some_and(|it| it.is_contested());
        if !is_able || it.unit.morale == Morale::Broken || board.is_gentle() {
            return;
        }
        for foe in board.foes.iter().filter(|foe| foe.is_a_squad() && !foe.unit.is_blind()) {
            let steps = board.ground.line(&it.spot, &foe.spot).steps;
            if f64::from(steps) > it.reach.ceil() + f64::from(board.rules.assault.range) {
                continue;
            }
            if let Some((worth, deed)) = board.worth_of_assault(it, &it.spot, foe) {
                // An assault takes it out of its own house or cover.
                let is_within = it.spot.house.is_some() && it.spot.house == foe.spot.house;
                let lost = if is_within { 0.0 } else { 3.0 * self.idle.before.comfort.max(0.0) };
                self.offer(worth - lost, Choice { then: Some(deed), ..self.idle });
            }
            for spot in board.assault_spots(it, foe).iter().filter(|_| it.unit.morale == Morale::Steady) {
                let Some((worth, deed)) = board.worth_of_assault(it, spot, foe) else { continue };
                // The foe that it falls on will not be there to fire as it could now.
                let (gain, choice) = self.moving_to(spot);
                let beaten =
                    (board.assault(it, spot, foe, &foe.spot)[0] / board.worth_of(foe).max(1.0)).min(1.0);
                let spared = beaten * board.style.caution * board.exchange(it, spot, foe).0;
                self.offer(
                    worth + gain + spared.min(choice.after.outlook.danger),
                    Choice { then: Some(deed), ..choice },
                );
            }
        }
    }

    /// Getting in costs an activation, so it is only for a long way.
    fn weigh_boarding(&mut self) {
        let (board, it, Some(errand)) = (self.board, self.it, self.errand) else { return };
        let is_free = |other: &&Fighter| {
            !other.is_a_squad()
                && other
                    .unit
                    .spec
                    .vehicle
                    .as_ref()
                    .is_some_and(|it| it.kind != crate::spec::VehicleKind::Tank)
                && apart(other.spot.at, it.spot.at) <= it.reach
                && crate::Shelter::Vehicle(other.unit.id).admits(it.unit).is_ok()
        };
        for vehicle in board
            .own
            .iter()
            .filter(is_free)
            .filter(|_| it.unit.morale == Morale::Steady && !it.unit.is_carried())
        {
            let left = errand.left_from(&it.spot);
            let saved = left * board.saved_by_riding(it, vehicle.unit.id);
            let risk = board.place_of(vehicle.unit).map_or(0.0, |place| most(&board.threats[place]));
            if saved > 1.5 * it.reach {
                let gain = errand.pull * saved + self.idle.before.outlook.danger
                    - self.idle.before.outlook.promise
                    - risk;
                self.offer(gain, Choice { then: Some(Deed::Board(vehicle.unit.id)), ..self.idle });
            }
        }
    }

    fn weigh(&mut self, pace: f64) {
        let (board, it, unit) = (self.board, self.it, self.it.unit);
        let can_act = unit.may_take_action().is_ok();
        let first = self.deeds_here(can_act);
        if can_act && pace == 1.0 {
            self.weigh_assaults();
        }
        // A helicopter that is down stays there, as a gun.
        if unit.may_move().is_err() || unit.is_helicopter() && !unit.flying {
            return;
        }
        if let Some((worth, deed)) = board.arrival(it, &it.spot).filter(|_| !unit.is_carried()) {
            self.offer(worth, Choice { then: Some(deed), ..self.idle });
        }
        if unit.damage().shaken || unit.flying {
            self.offer(RECOVERY, Choice { to: Some(it.spot), ..self.idle });
        }
        let may_run = pace == 1.0 && board.rules.movement.has_running() && unit.may_run().is_ok();
        for (reach, runs) in [(it.reach * pace, false), (if may_run { unit.reach(true) } else { 0.0 }, true)]
        {
            if reach == 0.0 {
                continue;
            }
            let ahead = self.errand.map(|errand| board.ahead(it, errand, reach));
            for spot in ahead.iter().chain(board.ground.spots_around(it.spot.at, unit.mover(), reach).iter())
            {
                // Nobody runs or doubles into a house.
                let is_far = runs || pace > 1.0;
                if !is_far || spot.cost > it.reach && spot.house.is_none() {
                    self.weigh_move(spot, first, can_act, runs);
                }
            }
        }
        if unit.mover() == Mover::Foot && pace == 1.0 && !unit.is_blind() {
            self.weigh_boarding();
        }
    }
}

impl Board<'_> {
    pub(super) fn briefing(&self) -> Briefing {
        Briefing { errands: self.errands(), priorities: self.priorities(), calls: self.calls() }
    }

    /// With a gain of nothing if it had best stay as it is. `pace` multiplies its move.
    pub(super) fn choose(&self, place: usize, briefing: &Briefing, pace: f64) -> Choice {
        let (it, errand) = (&self.own[place], briefing.errands[place].as_ref());
        let alighted = it.unit.is_carried().then(|| Fighter { readiness: 1.0, ..it.clone() });
        let idle = Choice { place, purpose: errand.map(|it| it.purpose), ..Choice::default() };
        let mut weighing = Weighing {
            board: self,
            moving: alighted.as_ref().unwrap_or(it),
            others: self.without(place),
            claims: self.claims(it),
            best: idle,
            at_work: self.work_in_hand(it),
            briefing,
            it,
            errand,
            idle,
        };
        let before = weighing.appraise(&it.spot);
        weighing.idle = Choice { before, after: before, ..idle };
        weighing.best = weighing.idle;
        weighing.weigh(pace);
        weighing.best
    }

    /// Of each unit that has something worth doing, the best first.
    pub(super) fn choices(&self, briefing: &Briefing) -> Vec<Choice> {
        let mut all = Vec::new();
        for (place, it) in self.own.iter().enumerate() {
            let unit = it.unit;
            let is_free =
                !self.game.state.solo.ordered.contains(&unit.id) && !unit.acted.carried_out_an_order();
            if !is_free || unit.may_take_action().is_err() && unit.may_move().is_err() {
                continue;
            }
            let mut choice = self.choose(place, briefing, 1.0);
            if self.is_gentle() {
                choice.gain *=
                    0.2 + (Key(self.game.state.turn.into()).and(unit.id.0.into()).0 % 9) as f64 / 5.0;
            }
            if self.is_a_dummy(unit) {
                choice.gain *= 0.5;
            }
            if choice.first != Some(Deed::Rally) && unit.must_test() {
                choice.gain *= 0.7;
            }
            if choice.gain > TRIFLE {
                all.insert(all.partition_point(|it: &Choice| it.gain >= choice.gain), choice);
            }
        }
        all
    }

    /// The card whose activations gain most over what they could be expected to later. `hand` has each card after
    /// the activations that it gives.
    pub(super) fn best_card(&self, hand: &[(u32, u32)]) -> Option<u32> {
        let gains: Vec<f64> = self.choices(&self.briefing()).iter().map(|it| it.gain).collect();
        let mut coming: Vec<f64> = self.shots.iter().map(|it| most(it)).collect();
        coming.sort_unstable_by(|a, b| b.total_cmp(a));
        let of = |all: &[f64], nth: usize| all.get(nth).copied().unwrap_or_default();
        // A card that there will be no turn for is worth nothing later.
        let keeps = if hand.len() as u32 > self.rounds_left + 1 { 0.3 } else { 1.0 };
        let later = |nth| keeps * self.style.thrift.max(0.8 * of(&coming, nth));
        let worth =
            |activations: u32| (0..activations as usize).map(|nth| of(&gains, nth) - later(nth)).sum();
        best_of(hand.iter().map(|&(activations, card)| (worth(activations), card))).map(|it| it.1)
    }

    /// The best shot of any unit, for an ambush.
    pub(super) fn ambush(&self) -> Option<Choice> {
        let priorities = self.priorities();
        let firers = self.own.iter().enumerate().filter(|(_, it)| it.unit.may_fire().is_ok());
        let shots = firers.filter_map(|(place, it)| {
            let (gain, deed) = self.best_shot(it, &it.spot, When::Now, &priorities)?;
            let choice = Choice { place, gain, first: Some(deed), ..Choice::default() };
            matches!(deed, Deed::Fire(_)).then_some((gain - self.work_in_hand(it)[0], choice))
        });
        best_of(shots).filter(|it| it.0 > 0.0).map(|it| it.1)
    }

    /// A blind holds nothing, so one that has an objective to take or to keep must show itself.
    pub(super) fn blind_to_show(&self) -> Option<UnitId> {
        let is_needed =
            |it: &&Fighter| self.claims(it).iter().any(|claim| self.worth_of_claim(claim, &it.spot) > 0.0);
        self.own.iter().filter(|it| it.unit.is_blind()).find(is_needed).map(|it| it.unit.id)
    }
}
