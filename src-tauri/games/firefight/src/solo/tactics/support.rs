//! Where shells, smoke, a flare or a lift would do most good.

use adjutant_engine::table::{Mover, Point, apart, towards};

use super::Board;
use super::deeds::{Deed, Weighed};
use super::fighter::Fighter;
use super::harm::When;
use super::position::most;
use crate::rolls::DiceTest;
use crate::shooting::chain::Parties;
use crate::solo::best_of;
use crate::spec::{AssetKind, AssetSpec};
use crate::support::AssetRef;

/// A use is kept for something that is worth this much, until time runs short.
const KEPT_FOR: f64 = 1.5;
/// How far off a friend must be from a round that may scatter, in steps. It may yet move closer.
const STRAY: f64 = 3.0;

impl Board<'_> {
    fn is_under(&self, it: &Fighter, at: Point, radius: f64) -> bool {
        let house = it.spot.house.map(|id| self.houses[usize::from(id.0)].bounds.nearest(at));
        apart(it.spot.at, at) <= radius || house.is_some_and(|wall| apart(wall, at) <= radius)
    }

    fn blast(&self, spec: &AssetSpec, it: &Fighter) -> f64 {
        let hits = f64::from(spec.hits.least() + spec.hits.most()) / 2.0;
        let (walls, cover) = (self.walls_at(&it.spot), it.unit.in_plain_cover() || it.spot.house.is_some());
        let fires = walls.map_or(0.0, |walls| hits * f64::from(walls.catches[1]) / 100.0);
        let on_figures = (hits + if cover { f64::from(self.rules.support.cover) } else { 0.0 }).max(0.0);
        let harm = self.harms(1, Parties { target: it.stats, ..Parties::default() }, 0);
        let worth = match walls {
            _ if !it.is_a_squad() => {
                self.armour_harm(it, &vec![(1.0, spec.penetration as i32); hits as usize])
            }
            Some(walls) if spec.heavy => self.battering(it, walls, hits, fires) / f64::from(walls.garrison),
            _ => self.losses(it, spec.hits.most(), on_figures * harm, self.shelter(cover, walls)).0,
        };
        // Shells take no prisoners.
        let is_wanted_alive =
            it.unit.is_enemy_of(self.side.id) && self.stakes().capture(it.unit) > self.worth_of(it);
        worth * if it.unit.is_blind() { 0.3 } else { 1.0 } * if is_wanted_alive { 0.3 } else { 1.0 }
    }

    /// The foe's place at which shells would do most, less what they would do to friends and civilians.
    fn spot_to_shell(
        &self,
        radius: f64,
        stray: f64,
        blast: &dyn Fn(&Fighter) -> f64,
    ) -> Option<(f64, Point)> {
        let worth = |at: Point| {
            let under = |all: &[Fighter], radius| -> f64 {
                all.iter().filter(|it| self.is_under(it, at, radius)).map(blast).sum()
            };
            let is_near = |it: &crate::UnitRef| {
                self.ground.map.last_place(*it).is_some_and(|it| apart(it, at) <= radius + stray / 2.0 + 0.5)
            };
            let civilians: i32 =
                self.game.civilians().filter(is_near).filter_map(|it| Some(it.civilian_spec()?.harm)).sum();
            under(&self.foes, radius)
                - 0.7 * under(&self.own, radius + stray)
                - under(&self.own, radius)
                - f64::from(civilians)
        };
        best_of(self.foes.iter().map(|foe| (worth(foe.spot.at), foe.spot.at))).filter(|it| it.0 > 0.0)
    }

    /// The foe's place at which smoke would stop more of the enemy's fire than of its own.
    fn spot_for_smoke(&self, radius: f64) -> Option<(f64, Point)> {
        let worth = |at: Point| {
            let under = || (0..self.foes.len()).filter(move |&it| apart(self.foes[it].spot.at, at) <= radius);
            let lost: f64 = self
                .shots
                .iter()
                .map(|shots| under().fold(0.0, |most, it| shots[it].max(most)))
                .fold(0.0, f64::max);
            under().map(|it| self.menace(it)).sum::<f64>() - 0.7 * lost
        };
        best_of(self.foes.iter().map(|foe| (worth(foe.spot.at), foe.spot.at))).filter(|it| it.0 > 0.0)
    }

    /// Of the shots that the dark is stopping: its own best two, less the enemy's best.
    fn worth_of_light(&self) -> f64 {
        fn lit<'a>(it: &Fighter<'a>) -> Fighter<'a> {
            Fighter { sight: u32::MAX, ..it.clone() }
        }
        let (mut ours, mut theirs) = (Vec::new(), 0.0_f64);
        for it in self.own.iter().map(lit) {
            let mut best = 0.0_f64;
            for foe in self.foes.iter().filter(|foe| !foe.unit.is_blind()) {
                let line = self.ground.line(&it.spot, &foe.spot);
                if line.is_clear && line.steps > foe.sight {
                    let foe = lit(foe);
                    best = best
                        .max(it.readiness * self.shot((&it, &it.spot), (&foe, &foe.spot), line, When::Now));
                    theirs = theirs.max(
                        foe.readiness
                            * self.shot((&foe, &foe.spot), (&it, &it.spot), line.reversed(), When::Later),
                    );
                }
            }
            ours.push(best);
        }
        most(&ours) - 0.7 * theirs
    }

    /// Just behind the foremost of its units that is out of danger.
    fn landing_zone(&self) -> Option<Point> {
        let field = self.ground.map.field;
        let zones = self.own.iter().zip(&self.threats).filter_map(|(it, threats)| {
            let (gap, foe) =
                best_of(self.foes.iter().map(|foe| (-apart(foe.spot.at, it.spot.at), foe.spot.at)))?;
            let at = field.snap(towards(it.spot.at, foe, -1.0));
            field.is_open(Mover::Vehicle, at).then_some((gap - 2.0 * most(threats), at))
        });
        best_of(zones).map(|it| it.1)
    }

    fn best_use(&self, asset: AssetRef) -> Option<(f64, Option<Point>)> {
        let (spec, radius) = (asset.spec, self.rules.range.steps_in(asset.spec.radius));
        let stray = if spec.scatter { STRAY } else { 0.0 };
        // It may miss, and its target may have gone.
        let lands = (if spec.scatter { 0.65 } else { 1.0 }) * if spec.delay > 0 { 0.7 } else { 1.0 };
        let (worth, at) = match spec.kind {
            AssetKind::Flare => return Some((self.worth_of_light(), None)),
            AssetKind::Shells => self
                .spot_to_shell(radius, stray, &|it| self.blast(spec, it))
                .map(|it| (lands * it.0, it.1))?,
            AssetKind::Smoke => self.spot_for_smoke(radius).map(|it| (lands * it.0, it.1))?,
            AssetKind::Lift if spec.helicopter.is_some() => {
                asset.helicopter().filter(|it| !it.on_table && asset.delay() + 2 <= self.rounds_left)?;
                (8.0, self.landing_zone()?)
            }
            AssetKind::Lift => {
                let worth = |it: &Fighter| {
                    f64::from(it.unit.wounded_with_it()) * (0.3 + self.stakes().evacuation(it.unit))
                };
                best_of(self.own.iter().map(|it| (0.8 * worth(it), it.spot.at)))?
            }
        };
        Some((worth, Some(at)))
    }

    /// The calls that are worth making now.
    pub(super) fn calls(&self) -> Vec<Weighed> {
        let is_ready = |it: &AssetRef| {
            it.state.left > 0
                && it.state.call.is_none()
                && it.delay() <= self.rounds_left
                && it.side().id == self.side.id
        };
        let call = |asset: AssetRef| {
            let (worth, at) = self.best_use(asset).filter(|it| it.0 > KEPT_FOR * (1.0 - self.late) + 0.2)?;
            let radio = DiceTest::at_least(asset.radio_need(), self.rules.support.die).chance();
            Some((worth * if asset.spec.radio { radio.max(0.2) } else { 1.0 }, Deed::Call(asset.id, at)))
        };
        self.game
            .assets()
            .filter(|_| !self.is_gentle() && !self.own.is_empty())
            .filter(is_ready)
            .filter_map(call)
            .collect()
    }

    /// For a card that names a spot. None if smoke would do more harm than good.
    pub fn best_spot_for_smoke(&self, radius: f64) -> Option<Point> {
        self.spot_for_smoke(radius).map(|it| it.1)
    }
}
