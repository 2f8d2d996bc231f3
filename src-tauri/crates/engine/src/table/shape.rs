//! The ground that a piece covers, and where a straight line runs inside it.

use super::{Area, Point, apart, nearest_to};

/// Places that are nearer than this many steps are one place.
pub(super) const TOUCHING: f64 = 1e-6;

pub(super) type Edge = [Point; 2];

/// All that is inside any of its parts. A point is inside a part if a line from it crosses an odd number of edges.
#[derive(Debug, Clone)]
pub(super) struct Shape {
    parts: Vec<Vec<Edge>>,
    pub bounds: Area,
}

/// A straight line, moved a hair to one side so that it never meets a corner or runs along an edge.
#[derive(Clone, Copy)]
pub(super) struct Ray {
    from: Point,
    heading: Point,
    pub length: f64,
    lean: f64,
}

/// How far along a ray it enters a shape and leaves it, and by which edges. Either can be beyond the ray's ends.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub enters: f64,
    pub leaves: f64,
    pub edges: [&'a Edge; 2],
}

impl Ray {
    /// One on either side. What stops only one of them is only grazed, but two pieces that touch stop both.
    pub fn pair(from: Point, to: Point) -> [Ray; 2] {
        let length = apart(from, to);
        let heading =
            if length > 0.0 { [0, 1].map(|axis| (to[axis] - from[axis]) / length) } else { [1.0, 0.0] };
        [1e-9, -1e-9].map(|lean| Ray { from, heading, length, lean })
    }

    pub fn at(self, far: f64) -> Point {
        [self.from[0] + self.heading[0] * far, self.from[1] + self.heading[1] * far]
    }

    fn along(self, [x, y]: Point) -> f64 {
        (x - self.from[0]) * self.heading[0] + (y - self.from[1]) * self.heading[1]
    }

    fn aside(self, [x, y]: Point) -> f64 {
        (y - self.from[1]) * self.heading[0] - (x - self.from[0]) * self.heading[1] - self.lean
    }

    /// How far along it meets the line that an edge is part of.
    pub fn meets(self, &[a, b]: &Edge) -> f64 {
        let share = self.aside(a) / (self.aside(a) - self.aside(b));
        self.along(a) + (self.along(b) - self.along(a)) * share
    }

    pub fn crosses(self, edge: &Edge) -> Option<f64> {
        ((self.aside(edge[0]) > 0.0) != (self.aside(edge[1]) > 0.0)).then(|| self.meets(edge))
    }

    fn misses(self, Area { from, to }: Area) -> bool {
        let (centre, half) = (Area { from, to }.centre(), [(to[0] - from[0]) / 2.0, (to[1] - from[1]) / 2.0]);
        let [x, y] = [self.heading[0].abs(), self.heading[1].abs()];
        self.aside(centre).abs() > half[0] * y + half[1] * x + TOUCHING
            || (self.along(centre) - self.length / 2.0).abs() > half[0] * x + half[1] * y + self.length / 2.0
    }
}

pub(super) fn edges_of(ring: &[Point]) -> Vec<Edge> {
    (0..ring.len()).map(|at| [ring[at], ring[(at + 1) % ring.len()]]).collect()
}

pub(super) fn nearest_on(&[a, b]: &Edge, point: Point) -> Point {
    let [ray, _] = Ray::pair(a, b);
    ray.at(ray.along(point).clamp(0.0, ray.length))
}

/// Whether two edges of an outline cross, or meet anywhere but at the corner that they share.
pub fn crosses_itself(outline: &[Point]) -> bool {
    let mut edges = edges_of(outline);
    edges.retain(|&[a, b]| apart(a, b) > TOUCHING);
    let meet = |one: &Edge, other: &Edge| {
        let [ray, _] = Ray::pair(one[0], one[1]);
        let touch = |edge, ends: &Edge| ends.iter().any(|&end| apart(nearest_on(edge, end), end) < TOUCHING);
        ray.crosses(other).is_some_and(|far| (0.0..=ray.length).contains(&far))
            || touch(one, other)
            || touch(other, one)
    };
    (0..edges.len()).any(|first| {
        let later = first + 2..edges.len() - usize::from(first == 0);
        later.into_iter().any(|second| meet(&edges[first], &edges[second]))
    })
}

impl Shape {
    pub fn new(parts: Vec<Vec<Edge>>) -> Shape {
        Shape { bounds: Area::around(parts.iter().flatten().map(|edge| edge[0])), parts }
    }

    pub fn edges(&self) -> impl Iterator<Item = &Edge> {
        self.parts.iter().flatten()
    }

    /// Only of a shape on a plane, whose edges are in order.
    pub fn rings(&self) -> impl Iterator<Item = Vec<Point>> {
        self.parts.iter().map(|edges| edges.iter().map(|edge| edge[0]).collect())
    }

    /// Those that some of the ray is in, in order.
    pub fn stretches(&self, ray: Ray) -> Vec<Stretch<'_>> {
        let mut all: Vec<Stretch> = Vec::new();
        if ray.misses(self.bounds) {
            return all;
        }
        // Each crossing goes in or out of one part, and the ray is in the shape while it is in any.
        let mut crossings: Vec<(f64, (usize, &Edge))> = Vec::new();
        for (part, edges) in self.parts.iter().enumerate() {
            crossings.extend(edges.iter().filter_map(|edge| Some((ray.crosses(edge)?, (part, edge)))));
        }
        crossings.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let mut inside = 0_u64;
        for (far, (part, edge)) in crossings {
            match all.last_mut() {
                Some(last) if inside != 0 || far - last.leaves < TOUCHING => {
                    (last.leaves, last.edges[1]) = (far, edge)
                }
                _ => all.push(Stretch { enters: far, leaves: far, edges: [edge; 2] }),
            }
            inside ^= 1 << (part % 64);
        }
        all.retain(|it| it.leaves.min(ray.length) - it.enters.max(0.0) > TOUCHING);
        all
    }

    /// Its edge counts.
    pub fn has(&self, point @ [x, y]: Point) -> bool {
        let Area { from, to } = self.bounds;
        if x < from[0] - TOUCHING || x > to[0] + TOUCHING || y < from[1] - TOUCHING || y > to[1] + TOUCHING {
            return false;
        }
        let [ray, _] = Ray::pair(point, point);
        let is_ahead = |edge: &&Edge| ray.crosses(edge).is_some_and(|far| far > 0.0);
        self.parts.iter().any(|edges| edges.iter().filter(is_ahead).count() % 2 == 1)
            || self.to_edge(point) < TOUCHING
    }

    pub fn on_edge_nearest(&self, point: Point) -> Option<Point> {
        nearest_to(point, self.edges().map(|edge| nearest_on(edge, point)))
    }

    pub fn to_edge(&self, point: Point) -> f64 {
        self.on_edge_nearest(point).map_or(f64::MAX, |it| apart(it, point))
    }

    /// It is inside, even where the shape is hollow.
    pub fn centre(&self) -> Point {
        let (Area { from, to }, middle) = (self.bounds, self.bounds.centre());
        let [ray, _] = Ray::pair([from[0], middle[1]], [to[0], middle[1]]);
        let widest =
            self.stretches(ray).into_iter().max_by_key(|it| ((it.leaves - it.enters) * 1000.0) as u32);
        widest.map_or(middle, |it| ray.at((it.enters + it.leaves) / 2.0))
    }
}
