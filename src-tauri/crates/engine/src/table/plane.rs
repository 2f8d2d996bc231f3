//! Places on a table that has no hexes.

use crate::dice::Stream;
use crate::length::Length;
use crate::scenario::Terrain;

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
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// `far` of the way from `from` to `to`, which is backwards if it is negative.
pub fn towards(from: Point, to: Point, far: f64) -> Point {
    let share = far / apart(from, to).max(0.01);
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

impl Area {
    pub fn of(terrain: &Terrain, margin: f64) -> Area {
        Area {
            from: terrain.at.map(|it| it - margin),
            to: [0, 1].map(|axis| terrain.at[axis] + terrain.size[axis] + margin),
        }
    }

    pub fn nearest(self, point: Point) -> Point {
        [0, 1].map(|axis| point[axis].clamp(self.from[axis], self.to[axis]))
    }

    pub fn has(self, point: Point) -> bool {
        self.nearest(point) == point
    }

    pub fn centre(self) -> Point {
        [0, 1].map(|axis| (self.from[axis] + self.to[axis]) / 2.0)
    }

    pub fn anywhere(self, rng: &mut Stream) -> Point {
        [0, 1].map(|axis| {
            self.from[axis] + (self.to[axis] - self.from[axis]) * f64::from(rng.below(1001)) / 1000.0
        })
    }

    /// A unit sees into and out of it, but not through it.
    pub fn blocks(self, a: Point, b: Point) -> bool {
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for axis in 0..2 {
            let [near, far] = [self.from, self.to].map(|edge| (edge[axis] - a[axis]) / (b[axis] - a[axis]));
            (enters, leaves) = (enters.max(near.min(far)), leaves.min(near.max(far)));
        }
        enters < leaves && !self.has(a) && !self.has(b)
    }
}

/// In millimetres, on a table of that width and depth.
pub fn between(from: Spot, to: Spot, size: [Length; 2]) -> f64 {
    let along = |axis: usize| {
        f64::from(from[axis].abs_diff(to[axis])) / f64::from(ACROSS) * f64::from(size[axis].in_mm())
    };
    along(0).hypot(along(1))
}
