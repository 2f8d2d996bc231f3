//! All that cannot be seen from a point, as outlines to draw.

use std::f64::consts::{PI, TAU};

use serde::Serialize;
use ts_rs::TS;

use super::grid::hexagon;
use super::rules::Height;
use super::shape::Ray;
use super::{Battlefield, Piece, Point, Screen, apart, bearing, on_bearing, rounded};

/// One coat of a mask, painted over those before it. Its outlines overlap, and run off the table.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Shade {
    /// Otherwise it is seen after all, as a hill is over a wood.
    pub hidden: bool,
    pub outlines: Vec<Vec<Point>>,
}

impl Shade {
    fn new(hidden: bool, mut outlines: Vec<Vec<Point>>) -> Shade {
        outlines.iter_mut().flatten().for_each(|it| *it = rounded(*it));
        Shade { hidden, outlines }
    }
}

impl Piece {
    /// Between the bearings of two corners one edge casts all the shadow, so one ray finds it.
    fn shadows(&self, eye: Point, far: f64) -> Vec<Vec<Point>> {
        // The fixed bearings keep each wedge narrow, so that its far end is off the table.
        let fixed = (0..=8).map(|eighth| TAU * f64::from(eighth) / 8.0 - PI);
        let mut bearings: Vec<f64> = self.shape.edges().map(|it| bearing(eye, it[0])).chain(fixed).collect();
        bearings.sort_unstable_by(f64::total_cmp);
        bearings.dedup_by(|a, b| *a - *b < 1e-7);
        let ray = |bearing| Ray::pair(eye, on_bearing(eye, bearing, far))[0];
        let (mut all, mut near, mut distant) = (Vec::new(), Vec::<Point>::new(), Vec::new());
        for wedge in bearings.windows(2).map(Some).chain([None]) {
            let stretches = wedge.map_or(Vec::new(), |it| self.shape.stretches(ray((it[0] + it[1]) / 2.0)));
            match stretches.iter().find_map(|it| Some(it.edges[self.hides_from(it)?.1])).zip(wedge) {
                Some((edge, wedge)) => {
                    for ray in wedge.iter().map(|&it| ray(it)) {
                        near.push(ray.at(if ray.meets(edge) > 0.0 { ray.meets(edge).min(far) } else { 0.0 }));
                        distant.push(ray.at(far));
                    }
                }
                None if near.is_empty() => {}
                None => {
                    distant.extend(near.drain(..).rev());
                    distant.dedup_by(|a, b| apart(*a, *b) < 1e-4);
                    all.push(std::mem::take(&mut distant));
                }
            }
        }
        all
    }
}

/// So that outlines that overlap add up, whichever way round they were drawn.
fn clockwise(mut ring: Vec<Point>) -> Vec<Point> {
    let corners = ring.iter().zip(ring.iter().cycle().skip(1));
    if corners.map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>() < 0.0 {
        ring.reverse();
    }
    ring
}

impl Battlefield {
    pub fn shade(&self, eye: Point) -> Vec<Shade> {
        if self.grid.is_some() {
            let unseen = self.hexes().into_iter().filter(|&hex| !self.sees(eye, hex));
            return vec![Shade::new(true, unseen.map(hexagon).collect())];
        }
        if !self.sees(eye, eye) {
            return vec![Shade::new(true, vec![self.area.corners().to_vec()])];
        }
        let far = 1.1 * apart(self.area.from, self.area.to);
        let (mut low, mut hills, mut tall) = (Vec::new(), Vec::new(), Vec::new());
        let is_high = self.is_high(eye);
        for piece in &self.pieces {
            match piece.rule.height {
                _ if piece.rule.sight == Screen::Clear => {}
                Height::Low if is_high => {}
                Height::Low => low.extend(piece.shadows(eye, far)),
                _ => tall.extend(piece.shadows(eye, far)),
            }
            if piece.rule.height == Height::High {
                hills.extend(piece.shape.rings().map(clockwise));
            }
        }
        vec![Shade::new(true, low), Shade::new(false, hills), Shade::new(true, tall)]
    }
}
