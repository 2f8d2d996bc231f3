//! Hexes laid over a plan, one step across their flats. Only whole hexes count.

use std::collections::BTreeSet;

use super::shape::{Edge, Ray, Shape, edges_of};
use super::{Hex, Lower, Point, apart};

/// Of a hex, in steps: one over the root of three.
const SIDE: f64 = 0.577_350_269_189_625_8;
const COLUMN: f64 = 1.5 * SIDE;
const LOWER: Lower = Lower::Even;

#[derive(Debug, Clone, Copy)]
pub(super) struct Grid {
    columns: i16,
    depth: i16,
}

pub(super) fn centre(Hex { column, row }: Hex) -> Point {
    [SIDE + COLUMN * f64::from(column - 1), f64::from(row) - if LOWER.has(column) { 0.0 } else { 0.5 }]
}

pub fn hexagon([x, y]: Point) -> Vec<Point> {
    let corners = [[-1.0, 0.0], [-0.5, -0.5], [0.5, -0.5], [1.0, 0.0], [0.5, 0.5], [-0.5, 0.5]];
    corners.iter().map(|[across, down]| [x + across * SIDE, y + down]).collect()
}

impl Grid {
    pub fn over([width, depth]: Point) -> Grid {
        Grid { columns: ((width - SIDE / 2.0) / COLUMN) as i16, depth: depth as i16 }
    }

    fn rows(self, column: i16) -> i16 {
        self.depth - i16::from(LOWER.has(column))
    }

    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        (1..=self.columns).flat_map(move |column| (1..=self.rows(column)).map(move |row| Hex { column, row }))
    }

    /// The nearest, for a point that is in none.
    pub fn hex_at(self, point: Point) -> Hex {
        let west = (((point[0] - SIDE) / COLUMN + 1.0) as i16).clamp(1, self.columns - 1);
        let [a, b] = [west, west + 1].map(|column| {
            let row = (point[1] + if LOWER.has(column) { 0.5 } else { 1.0 }) as i16;
            Hex { column, row: row.clamp(1, self.rows(column)) }
        });
        if apart(centre(a), point) <= apart(centre(b), point) { a } else { b }
    }

    pub fn distance(self, from: Point, to: Point) -> u32 {
        self.hex_at(from).distance(self.hex_at(to), LOWER)
    }

    /// Those whose centres a shape covers, and those along its `spine`, so that a wall has no gaps. A small
    /// shape fills the hex that it is in.
    pub fn filled_by(self, shape: &Shape, spine: &[Point]) -> BTreeSet<Hex> {
        let mut hexes: BTreeSet<Hex> = self.hexes().filter(|&hex| shape.has(centre(hex))).collect();
        let mut fill = |point: Point| {
            let hex = self.hex_at(point);
            hexes.extend((apart(centre(hex), point) < 1.0).then_some(hex));
        };
        for ends in spine.windows(2) {
            let [ray, _] = Ray::pair(ends[0], ends[1]);
            let paces = (ray.length * 4.0) as u32 + 1;
            (0..=paces).for_each(|pace| fill(ray.at(ray.length * f64::from(pace) / f64::from(paces))));
        }
        fill(shape.centre());
        hexes
    }
}

/// The edges between these hexes and all others.
pub(super) fn border(hexes: &BTreeSet<Hex>) -> Vec<Edge> {
    let mut border = Vec::new();
    for &hex in hexes {
        let others: Vec<Point> = hex.neighbours(LOWER).filter(|it| hexes.contains(it)).map(centre).collect();
        let is_shared = |edge: &Edge| others.iter().any(|&it| edge.iter().all(|&end| apart(end, it) < 0.6));
        border.extend(edges_of(&hexagon(centre(hex))).into_iter().filter(|edge| !is_shared(edge)));
    }
    border
}
