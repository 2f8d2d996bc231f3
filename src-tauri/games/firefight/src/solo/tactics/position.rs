//! What it is worth to stand somewhere: the harm that a unit could do from there in its next turn, and take before it.
//!
//! A hand activates only a few units, and each fires once. So only a side's best few shots count, and a unit adds to
//! its side's danger only where it is a better target than any of its friends.

use super::Board;
use super::fighter::Fighter;
use super::ground::{Covered, Line, Spot};
use super::harm::When;
use crate::{Morale, SideRef};

/// The chance that a shot which is not among a hand's best is taken some time.
const SOME_TIME: f64 = 0.1;
/// Where there are no hands, most units have a go before a unit's next.
const EVERY_UNIT: f64 = 0.75;
/// The share of its danger that a blind runs, since it must be spotted first.
const UNSEEN: f64 = 0.35;

/// How likely a side's best shot is to be taken in its next turn, its second best, and so on.
#[derive(Clone, Copy, Default)]
pub(super) struct Turn {
    first: [f64; 4],
    rest: f64,
}

/// The best four of some numbers, and the sum of all.
#[derive(Clone, Copy, Default)]
pub(super) struct Best {
    pub top: [f64; 4],
    sum: f64,
}

impl Best {
    #[inline]
    pub fn with(mut self, mut worth: f64) -> Best {
        self.sum += worth;
        if worth > self.top[3] {
            for place in 0..4 {
                (self.top[place], worth) =
                    if worth > self.top[place] { (worth, self.top[place]) } else { (self.top[place], worth) };
            }
        }
        self
    }
}

impl Turn {
    pub fn own(side: SideRef) -> Turn {
        let state = &side.game.state;
        if state.round >= state.last_round { Turn::default() } else { Turn::of(side) }
    }

    pub fn of_enemies(side: SideRef) -> Turn {
        let (game, state) = (side.game, &side.game.state);
        let has_a_turn =
            |it: &SideRef| state.round < state.last_round || !game.sequence().has_hands() || it.id > side.id;
        let enemies = game.all_sides().filter(|it| game.setup.are_enemies(it.id, side.id) && !it.beaten);
        enemies.filter(has_a_turn).map(Turn::of).fold(Turn::default(), |a, b| Turn {
            first: [0, 1, 2, 3].map(|place| a.first[place].max(b.first[place])),
            rest: a.rest.max(b.rest),
        })
    }

    /// Played cards are public, so it is known what a side has left.
    fn of(side: SideRef) -> Turn {
        let left = side.game.state.hands.cards(side.id);
        let cards = if left.is_empty() { &side.spec.hand[..] } else { left };
        if !side.game.sequence().has_hands() {
            return Turn { first: [EVERY_UNIT; 4], rest: EVERY_UNIT };
        }
        let chance = |nth: u32| {
            let enough = cards.iter().filter(|&&card| card >= nth).count() as f64;
            (0.4 * enough.min(1.0) + 0.6 * enough / cards.len().max(1) as f64).max(2.0 * SOME_TIME)
        };
        Turn { first: [1, 2, 3, 4].map(chance), rest: SOME_TIME }
    }

    #[inline]
    pub fn expects(&self, Best { top, sum }: Best) -> f64 {
        let (first, rest) = (&self.first, self.rest);
        top[0] * (first[0] - rest)
            + top[1] * (first[1] - rest)
            + top[2] * (first[2] - rest)
            + top[3] * (first[3] - rest)
            + sum * rest
    }
}

/// The fight as it would be without one unit.
pub(super) struct Others {
    /// Each foe's best shot at them.
    threats: Vec<f64>,
    danger: f64,
    /// Their best shots.
    shots: Best,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    /// Each as it counts towards the worth of the place.
    pub danger: f64,
    pub promise: f64,
    /// The foe that would do it most harm there, and the one that it would.
    pub worst: Option<usize>,
    pub target: Option<usize>,
}

pub(super) fn most(all: &[f64]) -> f64 {
    all.iter().fold(0.0, |most, &it| if it > most { it } else { most })
}

impl Board<'_> {
    /// The best that a unit could do to a target at its next activation.
    fn next_blow(&self, firer: (&Fighter, &Spot), target: (&Fighter, &Spot), line: Line) -> f64 {
        let mut worth = if line.is_clear { self.shot(firer, target, line, When::Later) } else { 0.0 };
        let stride = if firer.0.unit.morale == Morale::Steady { firer.0.reach as u32 } else { 0 };
        if self.rules.order().fires_after_moving() && firer.1.house.is_none() {
            let closer = Line { steps: line.steps.saturating_sub(stride).max(1), ..line };
            let chance = if line.is_clear { 0.9 } else { 0.35 };
            worth = worth.max(chance * self.shot(firer, target, closer, When::AfterMoving));
        }
        if line.steps <= stride + self.rules.assault.range && firer.0.is_a_squad() && target.0.is_a_squad() {
            let [done, taken, _] = self.assault(firer.0, firer.1, target.0, target.1);
            // A garrison is slow to leave its walls.
            worth = worth.max((done - 0.7 * taken) * if firer.1.house.is_some() { 0.4 } else { 1.0 });
        }
        worth * firer.0.readiness
    }

    /// The harm that a foe could do to a unit at a spot, and the unit to it.
    pub(super) fn exchange(&self, it: &Fighter, spot: &Spot, foe: &Fighter) -> (f64, f64) {
        if it.unit.is_carried() && spot.cost == 0.0 {
            return (0.0, 0.0);
        }
        let line = self.ground.line(spot, &foe.spot);
        let seen = |it: &Fighter| if it.unit.is_blind() { UNSEEN } else { 1.0 };
        (
            seen(it) * self.next_blow((foe, &foe.spot), (it, spot), line.reversed()),
            seen(foe) * self.next_blow((it, spot), (foe, &foe.spot), line),
        )
    }

    pub(super) fn without(&self, place: usize) -> Others {
        let (mut threats, mut shots) = (vec![0.0; self.foes.len()], Best::default());
        for other in (0..self.own.len()).filter(|&it| it != place) {
            shots = shots.with(most(&self.shots[other]));
            for (worst, &threat) in threats.iter_mut().zip(&self.threats[other]) {
                *worst = threat.max(*worst);
            }
        }
        let danger = self.turns[1].expects(threats.iter().fold(Best::default(), |best, &it| best.with(it)));
        Others { threats, danger, shots }
    }

    pub(super) fn outlook(&self, it: &Fighter, spot: &Spot, others: &Others) -> Outlook {
        let (mut all, mut own, mut best, mut outlook) =
            (Best::default(), Best::default(), 0.0, Outlook::default());
        for (place, foe) in self.foes.iter().enumerate() {
            let (threat, shot) = self.exchange(it, spot, foe);
            if threat > own.top[0] {
                outlook.worst = Some(place);
            }
            if shot > best {
                (best, outlook.target) = (shot, Some(place));
            }
            (all, own) = (all.with(threat.max(others.threats[place])), own.with(threat));
        }
        let ([ours, theirs], style) = (&self.turns, &self.style);
        let danger = theirs.expects(all) - others.danger + style.self_regard * theirs.expects(own);
        // It can be lost only once.
        let spent = danger / (1.5 * self.worth_of(it).max(1.0));
        let is_shared = self.walls_at(spot).is_some()
            && self.own.iter().any(|other| other.spot.house == spot.house && other.unit.id != it.unit.id);
        // Those in one house share its windows, and whoever is shot at first fires the less.
        let best = best * if is_shared { 0.6 } else { 1.0 } / (1.0 + spent);
        outlook.danger = style.caution * (1.0 - style.rashness * self.pressure()) * danger / (1.0 + spent);
        outlook.promise =
            style.foresight * (ours.expects(others.shots.with(best)) - ours.expects(others.shots));
        outlook
    }

    /// What a spot is worth with no enemy about.
    pub(super) fn comfort(&self, it: &Fighter, spot: &Spot) -> f64 {
        let cover = match spot.house {
            Some(id) if self.game.building(id).is_burning() => return -0.25 * self.worth_of(it),
            Some(_) => {
                1.0 + self
                    .walls_at(spot)
                    .map_or(0.0, |walls| self.style.garrison * f64::from(-walls.to_hit).max(1.0))
            }
            None if spot.cover == Covered::Never || !it.is_a_squad() => 0.0,
            None => 1.0,
        };
        if self.rounds_left > 0 { self.style.comfort * cover } else { 0.0 }
    }

    /// What a foe is about to cost the side.
    pub(super) fn menace(&self, foe: usize) -> f64 {
        let worst = self.threats.iter().fold(0.0, |most, it| it[foe].max(most));
        self.turns[1].expects(Best::default().with(worst))
    }
}
