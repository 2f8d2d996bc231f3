//! Which card to play, and which unit to activate. Both are chosen before anything is asked.

use super::{Knowledge, Seen, Temperament, best_of};
use crate::view::UnitView;
use crate::{Morale, Shelter, UnitId};

/// Scenarios deploy the sides at least this many steps apart.
const USUAL_GAP: u32 = 11;
/// A unit with a shot worth this much is in the fight.
const GOOD_SHOT: f64 = 1.0;
/// What it is worth to bring sappers on while the enemy holds a house.
const SAPPERS_FIRST: f64 = 1.0;
/// Passengers get out with the enemy this many steps off.
const DISMOUNT_RANGE: u32 = 7;

impl Knowledge<'_> {
    /// The hand in the order that it means to play it. While it is closing it spends the low cards, to have
    /// the high ones for the fight. In the fight, or with too few rounds left for all, the high ones come first.
    pub fn plan_for_the_cycle(&self) -> Vec<u32> {
        let held = self.special().map(|offer| self.card(offer.card.id));
        let mut hand = self.view.sides[self.side.index()].hand.clone();
        hand.sort_by_key(|&card| (held.and_then(|it| it.recounts(card)).unwrap_or(card), card));
        let is_fighting =
            || self.own_units().any(|unit| self.is_burning(unit) || self.likely_shot(unit, 0) >= GOOD_SHOT);
        let is_short_of_time = self.view.round + hand.len() as u32 > self.view.last_round + 1;
        if hand.len() > 1
            && (is_short_of_time
                || self.temperament == Temperament::Bold && self.is_pressing()
                || is_fighting())
        {
            hand.reverse();
        }
        hand
    }

    /// Those that could be given an order now.
    pub fn candidates(&self) -> Vec<UnitId> {
        let options = &self.view.options;
        if options.hold_fire {
            return options.firers.clone();
        }
        if let Some(unit) = self.halted() {
            return vec![unit];
        }
        // One that has taken its test has the activation, whatever came of it.
        let is_tested = |it: &&UnitView| it.side == self.side && it.acted.tested && !it.spent;
        let is_waiting = |it: &&UnitView| {
            !self.has_had_an_order(it.id) && !it.acted.left_its_place() && !it.acted.took_action()
        };
        if let Some(unit) = self.units().filter(is_tested).find(is_waiting) {
            return vec![unit.id];
        }
        if !self.has_orders_left() {
            return Vec::new();
        }
        let mut units =
            [&options.firers[..], &options.movers, &options.rallies, &options.assaulters].concat();
        units.sort_unstable();
        units.dedup();
        units.retain(|unit| !self.has_had_an_order(*unit) && !self.unit(*unit).acted.any());
        units
    }

    /// None when no unit has anything worth doing.
    pub fn next_unit(&self) -> Option<UnitId> {
        let candidates = self.candidates();
        if let [unit] = candidates[..]
            && !self.view.options.hold_fire
            && (self.unit(unit).acted.any() || self.view.activation.unit == Some(unit))
        {
            return Some(unit);
        }
        let weighed = candidates.into_iter().filter_map(|unit| Some((self.urgency(unit)?, unit)));
        best_of(weighed).map(|(_, unit)| unit)
    }

    /// Whether its order depends on what it can see.
    pub fn must_look(&self, unit: UnitId) -> bool {
        let options = &self.view.options;
        let could_fire = options.firers.contains(&unit) && !options.targets.is_empty();
        let lies_in_wait = self.is_hidden(unit) && self.units().any(|it| self.is_an_enemy(it.side));
        (could_fire || lies_in_wait || options.spotters.contains(&unit) && !options.hold_fire)
            && self.sees(unit).is_none()
            && !self.moves_before_looking(unit)
            && self.house_to_light(unit).is_none()
    }

    pub fn is_burning(&self, unit: UnitId) -> bool {
        let is_in = |building| self.unit(unit).inside == Some(Shelter::Building(building));
        self.view.village.buildings.iter().any(|it| it.burning && is_in(it.id))
    }

    fn urgency(&self, id: UnitId) -> Option<f64> {
        let unit = self.unit(id);
        if !self.must_look(id) && !self.springs(id) && self.order_for(id).is_idle() {
            return None;
        }
        Some(match unit.inside {
            _ if self.view.options.hold_fire => self.likely_shot(id, 0),
            _ if self.is_hidden(id) => self.urgency_of_a_blind(id),
            _ if self.is_burning(id) => 100.0,
            _ if unit.contested => 50.0,
            _ if self.house_to_light(id).is_some() => 20.0,
            Some(Shelter::Vehicle(_)) => 2.0,
            _ if unit.vehicle.as_ref().is_some_and(|it| it.flying) => 2.0,
            _ if unit.morale == Morale::Broken => 0.15 + 0.05 * f64::from(unit.fit),
            // Those at the front go on, since a few that reach the enemy do more than many that are on their way.
            _ => {
                let later = self.likely_shot(id, self.allowance(id));
                let sappers = if self.has_a_house_to_burn(id) { SAPPERS_FIRST } else { 0.0 };
                let now = self.likely_shot(id, 0).max(self.shot_at_reported_armour(id));
                now + 0.5 * later + sappers + 0.01 * f64::from(self.outlook(id).advances)
            }
        })
    }

    pub(super) fn reported_armour(&self) -> impl Iterator<Item = Seen> {
        self.own_units()
            .flat_map(|it| self.outlook(it).seen)
            .filter(|it| self.unit(it.unit).vehicle.is_some())
    }

    /// A guess at its shot at a vehicle that its friends have seen, which it may well see too.
    fn shot_at_reported_armour(&self, id: UnitId) -> f64 {
        if !self.must_look(id) {
            return 0.0;
        }
        let has_just_looked = self.outlook(id).looked.is_some_and(|round| round + 1 >= self.view.round);
        let best = self
            .reported_armour()
            .filter_map(|it| self.shot_at(id, it.unit, it.steps))
            .map(|it| it.worth)
            .fold(0.0, f64::max);
        best * if has_just_looked { 0.3 } else { 1.0 }
    }

    pub(super) fn should_get_out(&self, vehicle: UnitId) -> bool {
        let is_stuck = self.unit(vehicle).vehicle.as_ref().is_some_and(|it| it.damage.immobilised);
        is_stuck
            || self.is_a_helicopter(vehicle)
            || self.outlook(vehicle).gap.is_some_and(|gap| gap <= DISMOUNT_RANGE)
            || self.outlook(vehicle).advances > 1
    }

    /// A guess at the worth of its shot from `closer` steps nearer, from what it last saw or else from where it has got to.
    pub(super) fn likely_shot(&self, unit: UnitId, closer: u32) -> f64 {
        // An enemy that it has not been told it can see is half as good, and far less if it saw none.
        self.guess_shot(unit, closer, if self.outlook(unit).is_blind { 0.1 } else { 0.5 })
    }

    pub(super) fn guess_shot(&self, unit: UnitId, closer: u32, chance_of_sight: f64) -> f64 {
        let outlook = self.outlook(unit);
        let enemies = || self.units().filter(|it| self.is_an_enemy(it.side)).map(|it| it.id);
        let measured = enemies().filter_map(|enemy| Some((self.measure(unit, enemy)?, enemy))).min();
        let marched = outlook.advances * self.scale().steps_in(self.rules().movement.foot).ceil() as u32;
        let guess = USUAL_GAP.saturating_sub(marched).max(USUAL_GAP / 2);
        let gap = measured.map(|it| it.0).or(outlook.gap).unwrap_or(guess);
        let nearest_seen = outlook.seen.iter().map(|it| it.steps).min().unwrap_or_default();
        let worth =
            |enemy, steps: u32| Some(self.shot_at(unit, enemy, steps.saturating_sub(closer).max(1))?.worth);
        let seen = outlook.seen.iter().filter_map(|it| worth(it.unit, gap + it.steps - nearest_seen));
        let unseen = || {
            let mut likely = measured.map(|it| it.1).into_iter().chain(enemies().take(3));
            Some(likely.find_map(|enemy| worth(enemy, gap))? * chance_of_sight)
        };
        let best = seen.reduce(f64::max).or_else(unseen);
        best.filter(|_| self.unit(unit).morale < Morale::Broken).unwrap_or_default()
    }
}
