//! The places that a unit could go to, what can be seen between two of them, and the way to a far one.

use std::f64::consts::TAU;
use std::sync::Arc;

use adjutant_buildings::BuildingId;
use adjutant_engine::scenario::TerrainKind;
use adjutant_engine::table::{
    Area, Battlefield, Mover, Piece, Point, TerrainRules, apart, on_bearing, towards,
};

use super::memo::{Key, Memo};
use crate::map::Map;

/// Two counters stand at least this many steps apart.
pub(super) const ELBOW_ROOM: f64 = 0.7;
const BEARINGS: u32 = 8;
const MOST_SPOTS: usize = 24;
/// Rounding must not take a move past its allowance, or a counter out of its cover.
const SLACK: f64 = 0.08;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Covered {
    Never,
    FromSomeSides,
    Always,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Spot {
    pub at: Point,
    pub key: Key,
    pub cover: Covered,
    pub house: Option<BuildingId>,
    /// The steps of a move that it takes to get there.
    pub cost: f64,
}

/// Between two spots.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub steps: u32,
    pub is_clear: bool,
    /// Whether the first has cover from the second, and the second from the first.
    pub cover: [bool; 2],
}

impl Line {
    pub fn reversed(self) -> Line {
        Line { cover: [self.cover[1], self.cover[0]], ..self }
    }
}

/// The shortest way to a goal.
pub(super) struct Way {
    /// As far along it as one move goes.
    pub ahead: Spot,
    /// Its first turning beyond that, with the steps that are left from there as its cost.
    turning: Spot,
    pub length: f64,
}

impl Way {
    /// About how many steps are left from a spot that is within a move.
    pub fn left_from(&self, spot: &Spot) -> f64 {
        let least = self.length - spot.cost;
        let is_on_it = spot.cost == 0.0 || spot.key == self.ahead.key;
        if is_on_it { least } else { least.max(apart(spot.at, self.turning.at) + self.turning.cost) }
    }
}

pub(super) struct Ground<'a> {
    pub map: Map<'a>,
    pub memo: Memo,
    /// The bounds of whatever can hide something.
    screens: Vec<Area>,
    rules: &'a TerrainRules,
}

/// Whether a line comes into a rectangle, or very near it.
fn crosses(area: &Area, a: Point, b: Point) -> bool {
    let half = [(area.to[0] - area.from[0]) / 2.0 + 0.02, (area.to[1] - area.from[1]) / 2.0 + 0.02];
    let along = [(b[0] - a[0]) / 2.0, (b[1] - a[1]) / 2.0];
    let x = a[0] + along[0] - (area.from[0] + area.to[0]) / 2.0;
    let y = a[1] + along[1] - (area.from[1] + area.to[1]) / 2.0;
    x.abs() <= half[0] + along[0].abs()
        && y.abs() <= half[1] + along[1].abs()
        && (x * along[1] - y * along[0]).abs() <= half[0] * along[1].abs() + half[1] * along[0].abs()
}

impl Drop for Ground<'_> {
    fn drop(&mut self) {
        self.map.swap_memo(std::mem::take(&mut self.memo));
    }
}

impl<'a> Ground<'a> {
    pub fn new(map: Map<'a>, rules: &'a TerrainRules) -> Ground<'a> {
        let clear = rules.of(TerrainKind::Zone).sight;
        let screens =
            map.field.pieces.iter().filter(|it| rules.of(it.kind).sight != clear).map(Piece::bounds);
        Ground { map, memo: map.swap_memo(Memo::default()).ready(), screens: screens.collect(), rules }
    }

    pub fn spot(&self, at: Point, mover: Mover, cost: f64) -> Spot {
        let (field, key) = (self.map.field, Key::of_point(at));
        let facts = self.memo.number(key, || {
            let cover = if field.has_cover(at) { 1 + u32::from(field.covers(at, at)) } else { 0 };
            (cover + 3 * self.map.building_at(at).map_or(0, |it| u32::from(it.0) + 1)).into()
        }) as u32;
        let cover = [Covered::Never, Covered::FromSomeSides, Covered::Always][facts as usize % 3];
        let house = (facts >= 3 && mover == Mover::Foot).then(|| BuildingId((facts / 3 - 1) as u16));
        Spot { at, key: key.and(u64::from(facts % 3) + 3 * u64::from(house.is_some())), cover, house, cost }
    }

    #[inline]
    pub fn line(&self, a: &Spot, b: &Spot) -> Line {
        let bits = self.memo.number(a.key.and(b.key.0), || self.trace(a, b).into()) as u32;
        Line { steps: bits >> 3, is_clear: bits & 4 != 0, cover: [bits & 2 != 0, bits & 1 != 0] }
    }

    fn trace(&self, a: &Spot, b: &Spot) -> u32 {
        let field = self.map.field;
        let is_clear = !self.screens.iter().any(|it| crosses(it, a.at, b.at)) || field.sees(a.at, b.at);
        let is_outdoors = a.house.is_none() && b.house.is_none();
        let range = if is_outdoors { field.distance(a.at, b.at) } else { field.range(a.at, b.at) };
        let covers = |target: &Spot, from: &Spot| match target.cover {
            Covered::FromSomeSides if is_clear => field.covers(from.at, target.at),
            cover => cover != Covered::Never,
        };
        let flags = u32::from(is_clear) << 2 | u32::from(covers(a, b)) << 1 | u32::from(covers(b, a));
        Battlefield::whole_steps(range) << 3 | flags
    }

    /// Those of these places that a move can get to.
    pub fn within(&self, from: Point, mover: Mover, reach: f64, places: &[Point]) -> Vec<Spot> {
        let costs = places.iter().zip(self.map.field.costs(mover, from, places, reach));
        let spots =
            costs.filter(|it| it.1.is_finite() && it.1 > 0.0).map(|(&at, cost)| self.spot(at, mover, cost));
        spots.filter(|it| it.house.is_some() || self.map.field.building_at(it.at).is_none()).collect()
    }

    /// A few well-spread places within a move: in cover first, and then a ring in the open.
    pub fn spots_around(&self, from: Point, mover: Mover, reach: f64) -> Arc<[Spot]> {
        self.memo.spots(Key::of_point(from).and(mover as u64).and(reach.to_bits()), &|| {
            let (field, bare) = (self.map.field, self.rules.of(TerrainKind::Zone).cover);
            let on_ring = |it| on_bearing(from, TAU * f64::from(it) / f64::from(BEARINGS), reach - 0.002);
            let ring: Vec<Point> = (0..BEARINGS).map(|it| field.snap(on_ring(it))).collect();
            let is_near = |it: &&Piece| apart(it.bounds().nearest(from), from) <= reach;
            let mut places = Vec::new();
            for piece in field.pieces.iter().filter(|it| self.rules.of(it.kind).cover != bare).filter(is_near)
            {
                let Area { from: [west, north], to: [east, south] } = piece.bounds();
                let inner = Area { from: [west + SLACK, north + SLACK], to: [east - SLACK, south - SLACK] };
                let nearest = inner.nearest(from);
                // From its nearest point, as far into it or along it as the move goes.
                let spare = (reach - apart(from, nearest) - SLACK).max(0.0);
                let inside = |&it: &Point| match inner.nearest(it) {
                    at if apart(from, at) <= reach => at,
                    at => towards(nearest, at, spare.min(apart(nearest, at))),
                };
                let all = [piece.centre].iter().chain(&ring).map(inside).chain([nearest]).collect::<Vec<_>>();
                let found = places.len();
                places.extend(all.into_iter().map(|it| field.snap(it)).filter(|&it| piece.has(it)));
                if places.len() == found {
                    places.extend(field.cover_near(from).into_iter().filter(|&it| piece.has(it)));
                }
            }
            places.truncate(4 * MOST_SPOTS);
            places.extend(ring);
            let mut apart_enough: Vec<Point> = Vec::new();
            for at in places {
                if apart(at, from) > 0.2 && apart_enough.iter().all(|&it| apart(it, at) >= ELBOW_ROOM) {
                    apart_enough.push(at);
                }
            }
            apart_enough.truncate(MOST_SPOTS);
            self.within(from, mover, reach, &apart_enough)
        })
    }

    /// Its first move stops `short` of the goal, and out of doors.
    pub fn way(&self, from: Point, goal: Point, mover: Mover, reach: f64, short: f64) -> Way {
        let key = Key::of_point(from).and(Key::of_point(goal).0).and(mover as u64);
        let stops = self.memo.spots(key.and(reach.to_bits()).and(short.to_bits()), &|| {
            let field = self.map.field;
            let goal = field.building_at(goal).map_or(goal, |it| field.doorstep(it, from));
            let open = self.rules.of(TerrainKind::Zone).foot;
            // A house far ahead is a small detour, but a river may be a long one.
            let hinders = |it: &Piece| {
                let rule = self.rules.of(it.kind);
                [rule.foot, rule.vehicles, open][mover as usize] != open
                    && crosses(&it.bounds(), from, goal)
                    && (it.kind != TerrainKind::Building
                        || !it.has(from) && apart(it.bounds().nearest(from), from) < reach + 1.0)
            };
            let is_hindered = field.pieces.iter().any(hinders);
            let route = if is_hindered { field.route(mover, from, goal) } else { None };
            let (path, length) =
                route.map_or((vec![from, goal], field.distance(from, goal)), |it| (it.path, it.cost));
            let (far, mut gone, mut turning) = (reach.min(length - short).max(0.0), 0.0, (goal, 0.0));
            let mut ahead = goal;
            for leg in path.windows(2) {
                let steps = apart(leg[0], leg[1]);
                if gone + steps > far {
                    ahead = field.snap(towards(leg[0], leg[1], (far - gone - 0.002).max(0.0)));
                    turning = (leg[1], (length - gone - steps).max(0.0));
                    break;
                }
                gone += steps;
            }
            // Slow ground, hexes or a dead end can leave it short.
            let is_plain = !is_hindered && field.distance(from, ahead) <= reach;
            if !is_plain && field.costs(mover, from, &[ahead], reach)[0].is_infinite() {
                ahead = field.advance(mover, from, goal, far);
            }
            let cost = if apart(from, ahead) < 0.3 { 0.0 } else { far };
            [(ahead, cost), turning, (from, length)].map(|(at, cost)| self.spot(at, mover, cost)).to_vec()
        });
        Way { ahead: stops[0], turning: stops[1], length: stops[2].cost }
    }
}
