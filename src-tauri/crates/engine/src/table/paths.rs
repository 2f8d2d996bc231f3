//! The shortest way from one place to another, and all that is within a move.

use std::f64::consts::TAU;

use super::grid::hexagon;
use super::rules::Going;
use super::shape::{Ray, TOUCHING};
use super::{Battlefield, Piece, Point, apart, bearing, nearest_to, on_bearing, rounded, towards};
use crate::scenario::TerrainKind;

/// A search looks at only so many of the places nearest its way, so that no plan can make it slow.
const MOST_CORNERS: usize = 150;
const MOST_HEXES: usize = 1500;
/// How wide of a corner a path goes, in steps.
const BERTH: f64 = 0.03;
/// What a step in slow ground counts as.
const SLOW: f64 = 2.0;
const BARRED: f64 = f64::INFINITY;
/// The bearings in the outline of a reach, besides those of corners.
const SPOKES: u32 = 72;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Foot,
    Vehicle,
    Air,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Route {
    pub path: Vec<Point>,
    /// The steps of a move that it takes.
    pub cost: f64,
}

/// The ground as one mover finds it.
struct Ways<'a> {
    field: &'a Battlefield,
    from: Point,
    hindrances: Vec<(&'a Piece, Going)>,
    roads: Vec<&'a Piece>,
}

#[derive(Clone, Copy)]
struct Stop {
    at: Point,
    cost: f64,
    after: usize,
    is_settled: bool,
}

fn rate(going: Going, is_on_a_road: bool) -> f64 {
    match going {
        Going::Barred => BARRED,
        Going::ByRoad if !is_on_a_road => BARRED,
        Going::Slow if !is_on_a_road => SLOW,
        _ => 1.0,
    }
}

impl<'a> Ways<'a> {
    /// A mover can always leave what it stands in, and a squad can enter the building at its `goal`.
    fn new(field: &'a Battlefield, mover: Mover, from: Point, goal: Option<Point>) -> Ways<'a> {
        let roads: Vec<&Piece> = field.pieces.iter().filter(|it| it.kind == TerrainKind::Road).collect();
        let is_on_a_road = roads.iter().any(|it| it.has(from));
        let hindrance = |piece: &'a Piece| {
            let going = [piece.rule.foot, piece.rule.vehicles, Going::Open][mover as usize];
            let is_entered = mover == Mover::Foot
                && piece.kind == TerrainKind::Building
                && goal.is_some_and(|it| piece.has(it));
            let is_left = rate(going, is_on_a_road) == BARRED && piece.has(from);
            (going != Going::Open && !is_entered && !is_left).then_some((piece, going))
        };
        Ways { field, from, hindrances: field.pieces.iter().filter_map(hindrance).collect(), roads }
    }

    fn rate_at(&self, point: Point) -> f64 {
        let here = self.hindrances.iter().filter(|it| it.0.has(point));
        here.fold(1.0, |most, it| rate(it.1, self.roads.iter().any(|road| road.has(point))).max(most))
    }

    /// How far along a ray a `budget` goes, and what that costs.
    fn follow(&self, ray: Ray, budget: f64) -> (f64, f64) {
        let hindered = self.hindrances.iter().map(|&(piece, going)| (piece, Some(going)));
        let mut spans = Vec::new();
        for (piece, going) in hindered.chain(self.roads.iter().map(|&road| (road, None))) {
            spans.extend(piece.shape.stretches(ray).iter().map(|it| (it.enters, it.leaves, going)));
        }
        let (mut far, mut cost) = (0.0, 0.0);
        while far < ray.length - TOUCHING {
            let here = || spans.iter().filter(|it| (it.0..it.1).contains(&(far + TOUCHING)));
            let is_on_a_road = here().any(|it| it.2.is_none());
            let rate = here().filter_map(|it| it.2).fold(1.0, |most, it| rate(it, is_on_a_road).max(most));
            let changes = spans.iter().flat_map(|it| [it.0, it.1]).filter(|&it| it > far + TOUCHING);
            let leg = changes.fold(ray.length, f64::min) - far;
            if rate == BARRED || cost + leg * rate > budget {
                return if rate == BARRED { (far, BARRED) } else { (far + (budget - cost) / rate, budget) };
            }
            (far, cost) = (far + leg, cost + leg * rate);
        }
        (ray.length, cost)
    }

    /// Of going straight, or to the next hex.
    fn cost(&self, from: Point, to: Point) -> f64 {
        match self.field.grid {
            Some(_) if apart(from, to) > 1.1 => BARRED,
            Some(_) => self.rate_at(to),
            None => self.follow(Ray::pair(from, to)[0], f64::MAX).1,
        }
    }

    /// Where a shortest path can turn: by a corner, or where a road meets what it crosses.
    fn turnings(&self) -> Vec<Point> {
        let mut places = Vec::new();
        for (piece, _) in &self.hindrances {
            for ring in piece.shape.rings() {
                for (at, &corner) in ring.iter().enumerate() {
                    let [a, b] =
                        [ring.len() - 1, 1].map(|by| towards(corner, ring[(at + by) % ring.len()], 1.0));
                    places.push(towards(corner, [(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0], -BERTH));
                }
            }
            for &[a, b] in self.roads.iter().flat_map(|road| road.shape.edges()) {
                let [kerb, _] = Ray::pair(a, b);
                let banks = piece.shape.stretches(kerb).into_iter().flat_map(|it| [it.enters, it.leaves]);
                for bank in banks.map(|far| kerb.at(far.clamp(0.0, kerb.length))) {
                    places.extend(
                        [1.0, -1.0].map(|side| on_bearing(bank, bearing(a, b) + side * TAU / 4.0, BERTH)),
                    );
                }
            }
        }
        places
    }

    /// The cheapest way to each place within a `budget`, until the `goal` is reached. That is the last.
    fn search(&self, goal: Option<Point>, budget: f64) -> Vec<Stop> {
        let (field, from) = (self.field, self.from);
        let to_go = |at: Point| goal.map_or(0.0, |goal| field.distance(at, goal));
        let (mut places, most) =
            if field.grid.is_some() { (field.hexes(), MOST_HEXES) } else { (self.turnings(), MOST_CORNERS) };
        places.retain(|&it| {
            field.area.has(it) && it != from && Some(it) != goal && apart(from, it) <= budget + 0.01
        });
        places.sort_by_cached_key(|&it| {
            ((apart(from, it) + goal.map_or(0.0, |goal| apart(it, goal))) * 1000.0) as u32
        });
        let places = places.into_iter().filter(|&it| self.rate_at(it) != BARRED).take(most);
        let stop = |at| Stop { at, cost: BARRED, after: 0, is_settled: false };
        let mut stops: Vec<Stop> = [from].into_iter().chain(places).chain(goal).map(stop).collect();
        stops[0].cost = 0.0;
        loop {
            let open =
                stops.iter().enumerate().filter(|(_, it)| !it.is_settled && it.cost <= budget + TOUCHING);
            let next =
                open.min_by(|(_, a), (_, b)| (a.cost + to_go(a.at)).total_cmp(&(b.cost + to_go(b.at))));
            let Some((after, &Stop { at, cost, .. })) = next else { return stops };
            stops[after].is_settled = true;
            if Some(at) == goal {
                return stops;
            }
            for stop in stops.iter_mut().filter(|it| !it.is_settled && cost + apart(at, it.at) < it.cost) {
                let cost = cost + self.cost(at, stop.at);
                if cost < stop.cost {
                    *stop = Stop { cost, after, ..*stop };
                }
            }
        }
    }

    fn route(&self, to: Point) -> Option<Route> {
        let direct = if self.from == to { 0.0 } else { self.cost(self.from, to) };
        if direct <= apart(self.from, to) + 0.01 {
            return Some(Route { path: vec![self.from, to], cost: direct });
        }
        if self.rate_at(to) == BARRED {
            return None;
        }
        let stops = self.search(Some(to), f64::MAX);
        let last = stops.last().filter(|it| it.is_settled)?;
        let back = std::iter::successors(Some(last), |it| (it.at != self.from).then(|| &stops[it.after]));
        let mut path: Vec<Point> = back.map(|it| rounded(it.at)).collect();
        path.reverse();
        Some(Route { path, cost: last.cost })
    }

    /// As far as a `budget` goes straight towards a point, stopping short of what bars the way.
    fn straight(&self, from: Point, to: Point, budget: f64) -> Point {
        let [ray, _] = Ray::pair(from, to);
        let (far, cost) = self.follow(ray, budget);
        ray.at(if cost == BARRED { (far - BERTH).max(0.0) } else { far })
    }
}

impl Battlefield {
    /// None if there is no way.
    pub fn route(&self, mover: Mover, from: Point, to: Point) -> Option<Route> {
        Ways::new(self, mover, from, Some(to)).route(to)
    }

    /// What `route` would cost to each of many goals, for one search. It is infinite beyond the `budget`.
    pub fn costs(&self, mover: Mover, from: Point, goals: &[Point], budget: f64) -> Vec<f64> {
        let outdoors = Ways::new(self, mover, from, None);
        let stops = outdoors.search(None, budget);
        let cost = |&goal: &Point| {
            let entering = self.building_at(goal).map(|_| Ways::new(self, mover, from, Some(goal)));
            let (ways, mut least) = (entering.as_ref().unwrap_or(&outdoors), BARRED);
            for stop in stops.iter().filter(|it| it.is_settled) {
                if stop.cost + apart(stop.at, goal) < least.min(budget + 0.01) {
                    least =
                        least.min(stop.cost + if stop.at == goal { 0.0 } else { ways.cost(stop.at, goal) });
                }
            }
            if least <= budget + 0.01 { least } else { BARRED }
        };
        goals.iter().map(cost).collect()
    }

    /// Whether a mover can stand there, out of doors.
    pub fn is_open(&self, mover: Mover, point: Point) -> bool {
        let nowhere = [f64::MIN; 2];
        self.building_at(point).is_none() && Ways::new(self, mover, nowhere, None).rate_at(point) != BARRED
    }

    /// Where a move of `budget` steps towards a goal ends, out of doors. With no way there, it goes as far as it can.
    pub fn advance(&self, mover: Mover, from: Point, goal: Point, mut budget: f64) -> Point {
        let ways = Ways::new(self, mover, from, Some(goal));
        let (path, ways) = (ways.route(goal).map(|it| it.path), Ways::new(self, mover, from, None));
        if self.grid.is_some() && path.is_none() {
            let within = ways.search(None, budget).into_iter().filter(|it| it.is_settled).map(|it| it.at);
            return nearest_to(goal, within).unwrap_or(from);
        }
        let mut at = from;
        for &next in &path.unwrap_or_else(|| vec![from, goal])[1..] {
            let cost = ways.cost(at, next);
            if cost > budget + TOUCHING {
                return if self.grid.is_some() {
                    at
                } else {
                    self.snap(ways.straight(at, next, budget.max(0.0)))
                };
            }
            (at, budget) = (next, budget - cost);
        }
        at
    }

    /// Outlines, which overlap, of all the open ground within a move.
    pub fn reach(&self, mover: Mover, from: Point, budget: f64) -> Vec<Vec<Point>> {
        let ways = Ways::new(self, mover, from, None);
        let stops = ways.search(None, budget);
        let fan = |&Stop { at, cost, .. }: &Stop| {
            let left = budget - cost;
            let corners =
                stops.iter().filter(|it| it.at != at && apart(at, it.at) < left).take(SPOKES as usize);
            let corners = corners.flat_map(|it| [-0.04, 0.0, 0.04].map(|by| bearing(at, it.at) + by));
            let spokes = (0..SPOKES).map(|spoke| TAU * (f64::from(spoke) / f64::from(SPOKES) - 0.5));
            let mut bearings: Vec<f64> = spokes.chain(corners).collect();
            bearings.sort_unstable_by(f64::total_cmp);
            let end = |it| self.area.nearest(ways.straight(at, on_bearing(at, it, left), left));
            bearings.into_iter().map(end).collect()
        };
        let outline = |stop: &Stop| if self.grid.is_some() { hexagon(stop.at) } else { fan(stop) };
        let reached = stops.iter().filter(|it| it.is_settled && budget > 0.0);
        reached.map(|it| outline(it).into_iter().map(rounded).collect()).collect()
    }
}
