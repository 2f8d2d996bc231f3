//! What the map says of a shot, a look or an assault. It says nothing where either counter is dashed.

use adjutant_buildings::{BuildingId, Face};
use adjutant_engine::scenario::Compass;
use adjutant_engine::table::{Battlefield, Mover, Point, Sight};
use serde::Serialize;
use ts_rs::TS;

use super::{Map, Site};
use crate::layout::Measurement;
use crate::{Target, UnitRef};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct AssaultReach {
    /// Its move, if it has one left, brings it near enough.
    pub within: bool,
    pub distance: String,
    /// Those of the target's building that it can get at.
    pub faces: Vec<Face>,
}

impl Map<'_> {
    fn ends(self, unit: UnitRef, target: Target) -> Option<(Point, Point)> {
        let to = match target {
            Target::Unit(id) => self.place(self.game.unit(id))?,
            Target::Building { building } => self.piece(Site::Building(building))?.centre,
        };
        Some((self.place(unit)?, to))
    }

    pub(crate) fn steps(self, unit: UnitRef, target: Target) -> Option<u32> {
        self.ends(unit, target).map(|(from, to)| Battlefield::whole_steps(self.field.range(from, to)))
    }

    /// Of a building's wall, or an objective's edge.
    pub(crate) fn is_within(self, unit: UnitRef, site: Site, steps: f64) -> bool {
        let ends = self.last_place(unit).zip(self.piece(site));
        ends.is_some_and(|(at, piece)| self.field.distance_to(at, piece) <= steps)
    }

    pub(crate) fn sees(self, unit: UnitRef, target: Target) -> bool {
        self.ends(unit, target).is_some_and(|(from, to)| self.field.sees(from, to))
    }

    fn cover(self, unit: UnitRef, target: UnitRef) -> Option<bool> {
        let (from, to) = self.ends(unit, target.id.into())?;
        Some(self.counter(target)?.told.unwrap_or_else(|| self.field.covers(from, to)))
    }

    fn faces_towards(self, building: BuildingId, point: Point) -> Option<Vec<Face>> {
        let place = self.chart.piece_of(Site::Building(building))?;
        let face = |side: Compass| self.faces_by_compass(building)[side as usize];
        Some(self.field.pieces[place].sides_facing(point).into_iter().map(face).collect())
    }

    /// Those of the unit's own building that bear on a target.
    pub(crate) fn faces(self, unit: UnitRef, target: Target) -> Option<Vec<Face>> {
        self.faces_towards(unit.building()?, self.ends(unit, target)?.1)
    }

    pub(crate) fn measure(self, unit: UnitRef, target: Target) -> Option<Measurement> {
        let (from, to) = self.ends(unit, target)?;
        let cover = if let Target::Unit(id) = target { self.cover(unit, self.game.unit(id))? } else { true };
        let sight = match (self.field.sees(from, to), cover) {
            (false, _) => Sight::Blocked,
            (true, true) => Sight::Cover,
            (true, false) => Sight::Clear,
        };
        let range = self.field.range(from, to);
        Some(Measurement {
            steps: Battlefield::whole_steps(range),
            distance: self.game.scale().rounded_up(range),
            sight: Some(sight),
            faces: self.faces(unit, target),
        })
    }

    pub(crate) fn is_within_an_assault(self, unit: UnitRef, target: UnitRef) -> bool {
        let Some((from, to)) = self.ends(unit, target.id.into()) else { return false };
        let moves =
            if unit.acted.moved && self.game.sequence().is_activated(unit) { 0.0 } else { unit.reach(false) };
        let spare = moves + f64::from(self.game.rules().assault.range) + 0.005 - self.field.range(from, to);
        let detour =
            || self.field.route(Mover::Foot, from, to).map(|it| it.cost - self.field.distance(from, to));
        spare >= 0.0 && detour().is_some_and(|it| it <= spare)
    }

    /// Those of the target's building that face an attacker.
    pub(crate) fn faces_attacked(self, unit: UnitRef, target: UnitRef) -> Option<Vec<Face>> {
        self.faces_towards(target.building()?, self.place(unit)?)
    }

    pub(crate) fn assault_reach(self, unit: UnitRef, target: UnitRef) -> Option<AssaultReach> {
        Some(AssaultReach {
            distance: self.measure(unit, target.id.into())?.distance,
            within: self.is_within_an_assault(unit, target),
            faces: self.faces_attacked(unit, target).unwrap_or_default(),
        })
    }
}

impl UnitRef<'_> {
    /// Whether a target has cover from this unit, if the map is on and knows where both stand.
    pub fn cover_on_the_map(self, target: UnitRef) -> Option<bool> {
        self.game.map()?.cover(self, target)
    }
}
