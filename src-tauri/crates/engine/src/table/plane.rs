//! Places on a table that has no hexes.

use crate::dice::Stream;
use crate::length::Length;

/// In steps, from the left edge and from the far edge.
pub type Point = [f64; 2];

/// From the left edge and from the far edge, in ten-thousandths of the table. It stays right when the size is corrected.
pub type Spot = [u16; 2];

/// A spot's places along each edge.
pub const ACROSS: u16 = 10_000;

/// A rectangle, square to the table.
#[derive(Debug, Clone, Copy)]
pub struct Area {
    pub from: Point,
    pub to: Point,
}

pub fn apart(a: Point, b: Point) -> f64 {
    let [x, y] = [a[0] - b[0], a[1] - b[1]];
    (x * x + y * y).sqrt()
}

/// The first of those that are nearest.
pub fn nearest_to(point: Point, places: impl IntoIterator<Item = Point>) -> Option<Point> {
    places.into_iter().min_by(|&a, &b| apart(a, point).total_cmp(&apart(b, point)))
}

/// `far` of the way from `from` to `to`, which is backwards if it is negative.
pub fn towards(from: Point, to: Point, far: f64) -> Point {
    let share = far / apart(from, to).max(0.01);
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// To a thousandth of a step, which JSON gives back to its last bit.
pub fn rounded(point: Point) -> Point {
    point.map(|it| (it * 1000.0).round() / 1000.0 + 0.0)
}

/// Clockwise from the east, in radians.
pub fn bearing(from: Point, to: Point) -> f64 {
    (to[1] - from[1]).atan2(to[0] - from[0])
}

pub fn on_bearing(from: Point, bearing: f64, far: f64) -> Point {
    [from[0] + far * bearing.cos(), from[1] + far * bearing.sin()]
}

impl Area {
    pub fn around(points: impl Iterator<Item = Point>) -> Area {
        points.fold(Area { from: [f64::MAX; 2], to: [f64::MIN; 2] }, |Area { from, to }, [x, y]| Area {
            from: [from[0].min(x), from[1].min(y)],
            to: [to[0].max(x), to[1].max(y)],
        })
    }

    /// Clockwise from the north-west.
    pub fn corners(self) -> [Point; 4] {
        [self.from, [self.to[0], self.from[1]], self.to, [self.from[0], self.to[1]]]
    }

    pub fn nearest(self, point: Point) -> Point {
        [0, 1].map(|axis| point[axis].max(self.from[axis]).min(self.to[axis]))
    }

    pub fn has(self, point: Point) -> bool {
        self.nearest(point) == point
    }

    pub fn centre(self) -> Point {
        [0, 1].map(|axis| (self.from[axis] + self.to[axis]) / 2.0)
    }

    pub fn anywhere(self, rng: &mut Stream) -> Point {
        [0, 1].map(|axis| self.from[axis] + rng.up_to(self.to[axis] - self.from[axis]))
    }
}

/// In millimetres, on a table of that width and depth.
pub fn between(from: Spot, to: Spot, size: [Length; 2]) -> f64 {
    let along = |axis: usize| {
        f64::from(from[axis].abs_diff(to[axis])) / f64::from(ACROSS) * f64::from(size[axis].in_mm())
    };
    along(0).hypot(along(1))
}
