//! What follows from where the counters stand. Each is entered only when the map's answer changes, so that a
//! player's word holds until then.

use std::f64::consts::{PI, TAU};

use adjutant_buildings::BuildingId;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::{Point, apart, bearing, on_bearing};

use super::{Circle, Map, MapEvent, Site};
use crate::{AimPoint, AssetId, Event, UnitId, UnitRef};

/// Room for rounding, in steps or in radians.
const SLACK: f64 = 0.005;

impl<'a> Map<'a> {
    /// Those that can hold ground. A blind may be nothing, and so never does.
    fn troops(self) -> Vec<(UnitRef<'a>, Point)> {
        self.units().filter(|(it, _)| !it.is_blind() && !it.is_civilian() && !it.is_airborne()).collect()
    }

    /// Those in a building have it. Anything else goes to those on it or near it, unless an enemy is too.
    fn holder(self, objective: u32, troops: &[(UnitRef, Point)]) -> Option<SideId> {
        let (piece, rules) = (self.piece(Site::Objective(objective))?, self.game.rules());
        let within = rules.range.steps_in(rules.map.holding) + SLACK;
        let near =
            troops.iter().filter(|it| self.field.distance(it.1, piece.centre) <= within || piece.has(it.1));
        let inside = near.clone().filter(|(unit, at)| unit.building().is_some() && piece.has(*at));
        let is_garrisoned = inside.clone().next().is_some();
        let claimants: Vec<_> = if is_garrisoned { inside.collect() } else { near.collect() };
        let side = claimants.first()?.0.spec.side;
        claimants.iter().all(|it| !it.0.is_enemy_of(side)).then_some(side)
    }

    fn is_surrounded(self, unit: UnitRef, at: Point, troops: &[(UnitRef, Point)]) -> bool {
        let within = self.game.rules().range.steps_in(self.game.rules().map.surrounded) + SLACK;
        let is_near = |it: &&(UnitRef, Point)| it.1 != at && self.field.distance(at, it.1) <= within;
        let enemies = troops.iter().filter(is_near).filter(|it| it.0.is_enemy_of(unit.spec.side));
        let mut bearings: Vec<f64> = enemies.map(|it| bearing(at, it.1)).collect();
        bearings.sort_unstable_by(f64::total_cmp);
        bearings.extend(bearings.first().map(|first| first + TAU));
        bearings.len() > 2 && bearings.windows(2).all(|it| it[1] - it[0] <= PI + SLACK)
    }

    pub(super) fn verdicts_since(self, before: Option<Map>) -> Vec<Event> {
        let (troops, were) = (self.troops(), before.map(Map::troops).unwrap_or_default());
        let key = |it: &(UnitRef, Point)| (it.0.id, it.0.spec.side, it.1);
        let is_the_same = before.is_some_and(|it| std::ptr::eq(it.chart, self.chart))
            && troops.iter().map(key).eq(were.iter().map(key));
        if is_the_same || self.game.state.outcome.is_some() {
            return Vec::new();
        }
        let taken = (0..).zip(&self.game.state.holders).filter_map(|(objective, holder)| {
            let side = self.holder(objective, &troops)?;
            let is_new = holder.is_none_or(|it| self.game.setup.are_enemies(it, side))
                && before.is_none_or(|it| it.holder(objective, &were) != Some(side));
            is_new.then_some(Event::Held { objective, side: Some(side) })
        });
        let closed_in = troops.iter().filter(|it| !it.0.is_vehicle()).filter_map(|&(unit, at)| {
            let surrounded = self.is_surrounded(unit, at, &troops);
            let then = || before.zip(were.iter().find(|it| it.0.id == unit.id));
            let was = || then().is_some_and(|(map, &(unit, at))| map.is_surrounded(unit, at, &were));
            (surrounded != unit.surrounded && surrounded != was())
                .then_some(Event::Map(MapEvent::Surrounded { unit: unit.id, surrounded }))
        });
        taken.chain(closed_in).collect()
    }

    /// None for a place that was given in words.
    pub(super) fn aim_of(self, asset: AssetId, target: &AimPoint) -> Option<Point> {
        match *target {
            AimPoint::Unit(_) => self.state.aims.get(&asset).copied(),
            AimPoint::Building(id) => self.piece(Site::Building(id)).map(|it| it.centre),
            AimPoint::At(point) => Some(self.field.snap(point)),
            AimPoint::Place(_) => None,
        }
    }

    /// Of the support that play is waiting to hear about. It can be off the table.
    pub(super) fn landing(self) -> Option<Circle> {
        let asset = self.game.landing()?;
        let call = asset.state.call.as_ref()?;
        let aim = self.aim_of(asset.id, call.target.as_ref()?)?;
        let scattered = call.scatter.map_or(aim, |it| {
            let towards = self.ahead_of(asset.side().id) + TAU * f64::from(it.hour) / 12.0;
            on_bearing(aim, towards, it.steps.min(100).into())
        });
        let at = if self.field.area.has(scattered) { self.field.snap(scattered) } else { scattered };
        let radius = self.game.rules().range.steps_in(asset.spec.radius);
        Some(Circle { at: adjutant_engine::table::rounded(at), radius: (radius * 1000.0).round() / 1000.0 })
    }

    /// Of those that could be, the units and buildings that are under it. A dashed counter is for the players to judge.
    pub(super) fn under(
        self,
        Circle { at, radius }: Circle,
        units: &[UnitId],
        buildings: &[BuildingId],
    ) -> (Vec<UnitId>, Vec<BuildingId>) {
        let is_on = self.field.area.has(at);
        let reaches = |&unit: &UnitId| {
            let gap = |place| if is_on { self.field.distance(at, place) } else { apart(at, place) };
            self.place(self.game.unit(unit)).is_some_and(|place| gap(place) <= radius + SLACK)
        };
        let touches = |&id: &BuildingId| {
            self.piece(Site::Building(id)).is_some_and(|it| it.distance_from(at) <= radius + SLACK)
        };
        // A blind on a building is hit with it, and not a second time.
        let is_indoors = |&unit: &UnitId| {
            let unit = self.game.unit(unit);
            unit.is_blind() && self.place(unit).is_some_and(|it| self.building_at(it).is_some())
        };
        (
            units.iter().copied().filter(|it| reaches(it) && !is_indoors(it)).collect(),
            buildings.iter().copied().filter(touches).collect(),
        )
    }
}
