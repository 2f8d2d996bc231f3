//! What a shot, a shell or an assault is worth. The dice are the rules' own, but each is taken at the mean of its
//! volley, since thousands are weighed for each order.

use smallvec::SmallVec;

use super::Board;
use super::fighter::{Fighter, House};
use super::ground::{Line, Spot};
use crate::rolls::DiceTest;
use crate::shooting::chain::{Link, Parties};
use crate::spec::{MoraleCall, Stats};
use crate::{Morale, WeaponId};

/// The worth of the fight that is left in a figure.
const FIGHT: f64 = 0.6;
/// The share of its worth in the fight that a squad has lost when steady, pinned, broken and routed.
const SHAKEN: [f64; 4] = [0.0, 0.12, 0.4, 1.0];
/// The same for a vehicle, by `Harm`.
const DAMAGED: [f64; 5] = [0.0, 0.15, 0.3, 0.4, 1.0];
/// The share of a garrison's worth that it loses with its walls, and with a fire.
const RUINED: f64 = 0.6;
const ALIGHT: f64 = 0.25;
/// The worth of a marker that a hit leaves.
const MARKED: f64 = 0.6;

/// All that a shot depends on, besides who is at each end.
#[derive(Clone, Copy)]
pub(super) struct Aimed<'a> {
    pub steps: u32,
    pub modifier: i32,
    /// How many can fire.
    pub room: u32,
    pub cover: bool,
    /// The target's.
    pub walls: Option<&'a House>,
}

/// When a shot is to be taken.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum When {
    Now,
    AfterMoving,
    /// In another turn, when every window is free again.
    Later,
}

impl Board<'_> {
    /// What is left of a squad with so many fit figures.
    pub(super) fn worth_with(&self, squad: &Fighter, fit: f64, morale: Morale) -> f64 {
        let share = fit / f64::from(squad.fit.max(squad.unit.figures.len() as u32).max(1));
        let standing = if fit > 0.0 { squad.prize * (0.6 + 0.4 * share) + FIGHT * fit } else { 0.0 };
        f64::from(self.rules.victory.per_figure.max(0)) * fit + standing * (1.0 - SHAKEN[morale as usize])
    }

    pub(super) fn worth_of(&self, it: &Fighter) -> f64 {
        match &it.unit.spec.vehicle {
            Some(vehicle) => it.prize + 4.0 + 2.0 * f64::from(vehicle.armour),
            None => self.worth_with(it, it.fit.into(), it.unit.morale),
        }
    }

    /// The chances that a squad with so many fit passes its test, and that it does not fail badly.
    pub(super) fn nerve(&self, squad: &Fighter, fit: u32, shelter: i32) -> [f64; 2] {
        let (rules, size) = (&self.rules.morale, squad.fit.max(squad.unit.figures.len() as u32).max(1));
        let losses = ((size - fit) * rules.shares / size) as i32 * rules.per_tenth_lost;
        let help = losses + shelter + squad.heart + if squad.unit.desperate { rules.desperate } else { 0 };
        let own = squad.stats.morale.unwrap_or(rules.regular);
        let target = (if rules.over { own - help } else { own + help }).clamp(rules.least, rules.most);
        let (dice, die) = (f64::from(rules.dice), f64::from(rules.die));
        let margin = (f64::from(target) - dice * (die + 1.0) / 2.0) * if rules.over { -1.0 } else { 1.0 };
        [0, rules.bad_failure]
            .map(|by| (0.5 + (margin + f64::from(by) + 0.5) / (die * dice.sqrt())).clamp(0.03, 1.0))
    }

    pub(super) fn shelter(&self, cover: bool, walls: Option<&House>) -> i32 {
        walls.map_or(if cover { self.rules.morale.cover } else { 0 }, |it| it.morale)
    }

    /// Of `dice` that together bring a `mean` of results: their worth, and the chance that nobody is left fit.
    pub(super) fn losses(&self, squad: &Fighter, dice: u32, mean: f64, shelter: i32) -> (f64, f64) {
        let (each, wounds) = ((mean / f64::from(dice.max(1))).min(0.99), squad.unit.spec.wounds.max(1));
        let (rules, morale) = (&self.rules.morale, squad.unit.morale);
        let worse =
            |by: usize| match [Morale::Steady, Morale::Pinned, Morale::Broken].get(morale as usize + by) {
                _ if squad.unit.desperate => morale.max(Morale::Pinned),
                state => state.copied().unwrap_or(Morale::Routed),
            };
        let (mut chance, mut rest, mut left) = ((1.0 - each).powi(dice as i32), 1.0, 0.0);
        for results in 0..(squad.fit * wounds).min(dice + 1) {
            let fit = f64::from(squad.fit) - f64::from(results) / f64::from(wounds);
            let is_above_half =
                rules.called_by == MoraleCall::Half && 2.0 * fit > squad.unit.figures.len() as f64;
            let tests = rules.enabled && results >= wounds && !is_above_half;
            let [passes, holds] =
                if tests { self.nerve(squad, fit.ceil() as u32, shelter) } else { [1.0; 2] };
            let worth = |morale| self.worth_with(squad, fit, morale);
            left += chance
                * (passes * worth(morale)
                    + (holds - passes) * worth(worse(1))
                    + (1.0 - holds) * worth(worse(2)));
            rest -= chance;
            chance *= f64::from(dice - results) / f64::from(results + 1) * each / (1.0 - each);
        }
        ((self.worth_of(squad) - left).max(0.0), rest.max(0.0))
    }

    /// The chance that a hit kills or wounds. `save` is what its shelter adds.
    pub(super) fn harms(&self, steps: u32, parties: Parties, save: i32) -> f64 {
        let chain = self.game.chain();
        chain.chances(chain.save_need(steps, parties) - save, chain.need(Link::Damage, steps, parties)).0
    }

    /// Of `hits` on a garrison's walls, and of the `fires` that they can be expected to start.
    pub(super) fn battering(&self, garrison: &Fighter, walls: &House, hits: f64, fires: f64) -> f64 {
        self.worth_of(garrison)
            * f64::from(walls.garrison)
            * (RUINED * hits / f64::from(walls.protection + 2) + ALIGHT * fires / (1.0 + fires / 2.0))
    }

    /// Of dice at a vehicle, each with its chance to hit and its penetration.
    pub(super) fn armour_harm(&self, target: &Fighter, dice: &[(f64, i32)]) -> f64 {
        let Some(vehicle) = &target.unit.spec.vehicle else { return 0.0 };
        let dice =
            dice.iter().filter_map(|&(hits, penetration)| Some((hits, vehicle.bonus_of(penetration)?)));
        let odds = self.rules.vehicles.odds(dice, target.unit.damage());
        odds.iter().zip(DAMAGED).map(|(chance, share)| chance * share).sum::<f64>() * self.worth_of(target)
    }

    fn loaded_shot(&self, firer: &Fighter, target: &Fighter, aimed: Aimed, load: Option<WeaponId>) -> f64 {
        let (setup, shooting, save) = (&self.game.setup, &self.rules.shooting, &self.rules.save);
        let mut volleys = SmallVec::<[_; 4]>::new();
        for &(gun, count) in &firer.arms {
            let weapon = setup.weapon(setup.loaded(gun, load));
            let parties = Parties { weapon: Some(weapon), firer: firer.stats, target: target.stats };
            let (to_hit, to_save) = match aimed.walls {
                Some(walls) if !weapon.heavy => (walls.to_hit, save.walls),
                None if aimed.cover && !weapon.ignores_cover => (shooting.cover, save.cover),
                _ => (0, 0),
            };
            let Some(need) = self.game.chain().hit_need(aimed.steps, parties) else { continue };
            let face = shooting.need.on(shooting.die, need - weapon.modifier - aimed.modifier - to_hit);
            let hit = if shooting.check { DiceTest::at_least(face, shooting.die).chance() } else { 1.0 };
            if hit > 0.0 {
                volleys.push((weapon, count, hit, self.harms(aimed.steps, parties, to_save)));
            }
        }
        if volleys.is_empty() {
            return 0.0;
        }
        volleys.sort_unstable_by(|a, b| (f64::from(b.0.dice) * b.2).total_cmp(&(f64::from(a.0.dice) * a.2)));
        let (mut room, mut at_armour) = (aimed.room, Vec::new());
        let (mut dice, mut hits, mut results, mut on_walls, mut fires) = (0, 0.0, 0.0, 0.0, 0.0);
        for (weapon, count, hit, harm) in volleys {
            let own = count.min(room) * weapon.dice;
            room -= count.min(room);
            let expected = f64::from(own) * hit;
            if let Some(walls) = aimed.walls.filter(|_| weapon.artillery) {
                fires += expected * f64::from(walls.catches[usize::from(weapon.shell)]) / 100.0;
            }
            if !target.is_a_squad() {
                at_armour.extend(std::iter::repeat_n((hit, weapon.penetration), own as usize));
            } else if weapon.heavy && aimed.walls.is_some() {
                on_walls += expected;
            } else {
                (dice, hits, results) = (dice + own, hits + expected, results + expected * harm);
            }
        }
        if !target.is_a_squad() {
            return self.armour_harm(target, &at_armour);
        }
        let marks = self.rules.markers.values().any(|it| it.gain_on_hit + it.gain_per_hit > 0);
        self.losses(target, dice, results, self.shelter(aimed.cover, aimed.walls)).0
            + aimed.walls.map_or(0.0, |walls| self.battering(target, walls, on_walls, fires))
            + if marks { MARKED * hits / (0.7 + hits) } else { 0.0 }
    }

    pub(super) fn best_load(
        &self,
        firer: &Fighter,
        target: &Fighter,
        aimed: Aimed,
    ) -> (f64, Option<WeaponId>) {
        let mut best = (self.loaded_shot(firer, target, aimed, None), None);
        for load in firer.arms.iter().flat_map(|it| self.game.setup.loads(it.0)) {
            let worth = self.loaded_shot(firer, target, aimed, Some(load));
            best = if worth > best.0 { (worth, Some(load)) } else { best };
        }
        best
    }

    #[inline]
    pub(super) fn walls_at(&self, spot: &Spot) -> Option<&House> {
        spot.house.map(|it| &self.houses[usize::from(it.0)]).filter(|it| it.has_walls)
    }

    /// The longest range that night or smoke allows, to a unit at a spot or from it.
    #[inline]
    pub(super) fn sight(&self, it: &Fighter, spot: &Spot) -> u32 {
        spot.house.map_or(it.sight, |id| it.sight.min(self.houses[usize::from(id.0)].sight))
    }

    /// The `line` is from the firer's spot to the target's, and is taken to be clear.
    #[inline]
    pub(super) fn aimed(
        &self,
        firer: (&Fighter, &Spot),
        target: (&Fighter, &Spot),
        line: Line,
        when: When,
    ) -> Aimed<'_> {
        let moved = if when == When::AfterMoving { self.rules.shooting.moved } else { 0 };
        let (mut modifier, mut room) = (firer.0.fire + target.0.fire_at + moved, u32::MAX);
        if let Some(house) = self.walls_at(firer.1) {
            room = house.window(if when == When::Later { &house.firers } else { &house.room }, target.1.at).1;
            modifier += firer.0.firing_out;
        }
        let cover = line.cover[1] || target.1.house.is_some();
        Aimed { steps: line.steps, modifier, room, cover, walls: self.walls_at(target.1) }
    }

    pub(super) fn shot(
        &self,
        firer: (&Fighter, &Spot),
        target: (&Fighter, &Spot),
        line: Line,
        when: When,
    ) -> f64 {
        if line.steps > self.sight(firer.0, firer.1) || line.steps > self.sight(target.0, target.1) {
            return 0.0;
        }
        let aimed = self.aimed(firer, target, line, when);
        let numbers = u64::from(aimed.room) << 32
            | u64::from(aimed.modifier as u16) << 16
            | u64::from(aimed.steps << 1 | u32::from(aimed.cover));
        let key =
            firer.0.as_firer.and(target.0.as_target.0).and(numbers).and(aimed.walls.map_or(0, |it| it.key.0));
        self.ground.memo.number(key, || self.best_load(firer.0, target.0, aimed).0)
    }

    /// What an assault from a spot would do to the defender and to the attacker, and the chance that it leaves no
    /// defender fit.
    pub(super) fn assault(&self, attacker: &Fighter, from: &Spot, defender: &Fighter, at: &Spot) -> [f64; 3] {
        let (rules, house) = (&self.rules.assault, at.house.map(|it| &self.houses[usize::from(it.0)]));
        let is_within = house.is_some() && from.house == at.house;
        let touching =
            |it: &House| it.facing(from.at).iter().zip(it.attackers).filter(|it| *it.0).map(|it| it.1).sum();
        let limit = house.filter(|it| it.has_walls && !is_within).map_or(u32::MAX, touching);
        let bonus = house.filter(|_| defender.unit.morale == Morale::Steady).map_or(0, |it| it.defence);
        let dice = [attacker.fit.min(limit), defender.fit + defender.fit * bonus / 100];
        let blows = |dice: u32, need, firer: Stats, target: &Fighter| {
            let key =
                target.as_target.and(dice.into()).and(need as u64).and(firer.damage.unwrap_or(0) as u64);
            let work_out = || {
                let harm = self.harms(1, Parties { weapon: None, firer, target: target.stats }, 0);
                self.losses(
                    target,
                    dice,
                    f64::from(dice) * DiceTest::at_least(need, rules.die).chance() * harm,
                    0,
                )
            };
            let key = key.and(firer.save.unwrap_or(0) as u64);
            (
                self.ground.memo.number(key, || work_out().0),
                self.ground.memo.number(key.and(0), || work_out().1),
            )
        };
        if dice[0] == 0 {
            return [0.0; 3];
        }
        let (done, wiped_out) = blows(dice[0], rules.attacker_needs, attacker.stats, defender);
        [done, blows(dice[1], rules.defender_needs, defender.stats, attacker).0, wiped_out]
    }
}
