//! What a unit can see and reach, for a screen to draw.

use adjutant_engine::table::{Point, Shade};
use serde::Serialize;
use ts_rs::TS;

use super::{Map, words};
use crate::hidden::spotting::Spotting;
use crate::layout::Measurement;
use crate::shooting::aiming::Aiming;
use crate::view::ShotView;
use crate::{Aim, Harm, Refusal, Target, UnitRef};

pub use super::measure::AssaultReach;

/// All empty for a unit whose place is not known.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct SightView {
    pub shade: Vec<Shade>,
    /// The most steps that it sees, as by night.
    pub horizon: Option<u32>,
    pub targets: Vec<Sighted>,
}

/// An enemy, or a building with nobody in it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Sighted {
    pub target: Target,
    pub measured: Measurement,
    /// Of a casualty, of harm to a vehicle, or of spotting a blind, if it is seen. None where there is no shot.
    pub chance: Option<f64>,
    /// It is within reach of an assault.
    pub assault: bool,
}

/// Outlines that overlap.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ReachView {
    pub walk: Vec<Vec<Point>>,
    pub run: Vec<Vec<Point>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct RouteView {
    /// Empty if there is no way, or if the unit's place is not known.
    pub path: Vec<Point>,
    /// How much of a move it takes.
    pub distance: String,
    /// What the move would be marked for.
    pub mark: Option<String>,
}

fn chance(unit: UnitRef, target: Target, steps: u32) -> Option<f64> {
    if let Target::Unit(blind) = target
        && unit.game.unit(blind).is_blind()
    {
        unit.require_revealed().ok()?;
        return Some(Spotting::new(unit, blind, None).ok()?.chance_at(steps)).filter(|&it| it > 0.0);
    }
    let shot = Aiming::new(unit, target, None, &Aim::default()).ok()?.intended_shot(steps).ok()?;
    let ShotView { any_casualty, harm, risks, .. } = ShotView::new(unit.game, &shot);
    let harm = harm.iter().filter(|it| it.harm != Some(Harm::ALL[0])).fold(0.0, |sum, it| sum + it.chance);
    let risk = risks.iter().filter(|_| shot.target.is_none()).fold(0.0, |most, it| it.chance.max(most));
    Some(any_casualty + harm + risk)
}

impl Map<'_> {
    fn sighted(self, unit: UnitRef, target: Target) -> Option<Sighted> {
        let measured = self.measure(unit, target)?;
        let is_open = |it: &UnitRef| {
            unit.require_revealed()
                .and(unit.require_squad())
                .and(it.may_be_assaulted_by(unit.spec.side))
                .is_ok()
        };
        let enemy = if let Target::Unit(id) = target { Some(self.game.unit(id)) } else { None };
        let assault = enemy.filter(is_open).is_some_and(|it| self.is_within_an_assault(unit, it));
        Some(Sighted { target, chance: chance(unit, target, measured.steps), measured, assault })
    }
}

impl SightView {
    pub(crate) fn new(unit: UnitRef) -> Result<SightView, Refusal> {
        let (game, map) = (unit.game, unit.game.live_map()?);
        let Some(eye) = map.place(unit) else { return Ok(SightView::default()) };
        let enemies =
            game.units().filter(|it| it.in_play() && it.is_enemy_of(unit.spec.side) && !it.is_carried());
        let buildings = game.buildings().filter(|it| it.may_be_shot_at().is_ok());
        let targets =
            enemies.map(|it| it.id.into()).chain(buildings.map(|it| Target::Building { building: it.id }));
        Ok(SightView {
            shade: map.field.shade(eye),
            horizon: game.horizon(unit.markers()).map(|it| it.0),
            targets: targets.filter_map(|target| map.sighted(unit, target)).collect(),
        })
    }
}

impl ReachView {
    pub(crate) fn new(unit: UnitRef) -> Result<ReachView, Refusal> {
        let map = unit.game.live_map()?;
        let within = |run| {
            map.place(unit).map(|at| map.field.reach(unit.mover(), at, unit.reach(run))).unwrap_or_default()
        };
        let runs = unit.game.rules().movement.has_running();
        Ok(ReachView { walk: within(false), run: if runs { within(true) } else { Vec::new() } })
    }
}

impl RouteView {
    pub(crate) fn new(unit: UnitRef, to: Point, run: bool) -> Result<RouteView, Refusal> {
        let map = unit.game.live_map()?;
        let (how, route) = map.judge(unit, map.snapped(to)?, run);
        Ok(RouteView {
            distance: route.as_ref().map(|it| unit.game.scale().rounded_up(it.cost)).unwrap_or_default(),
            path: route.map(|it| it.path).unwrap_or_default(),
            mark: words::mark(how).map(str::to_owned),
        })
    }
}
