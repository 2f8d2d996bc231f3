//! A plan under its terrain rules, on a plane or on hexes.

use super::grid::{self, Grid};
use super::rules::{Covers, Height};
use super::shape::{Shape, TOUCHING, edges_of, nearest_on};
use super::{Area, Mover, Point, TerrainRule, TerrainRules, apart, rounded, towards};
use crate::scenario::{Compass, Plan, TerrainKind};

/// A unit within this many steps of a hedge or a wall is behind it.
pub const BEHIND: f64 = 0.5 + TOUCHING;

#[derive(Debug, Clone)]
pub struct Battlefield {
    pub area: Area,
    /// In the plan's order.
    pub pieces: Vec<Piece>,
    pub(super) grid: Option<Grid>,
}

#[derive(Debug, Clone)]
pub struct Piece {
    pub kind: TerrainKind,
    pub centre: Point,
    /// The centres of those that it fills, on a table that has hexes.
    pub hexes: Vec<Point>,
    pub(super) shape: Shape,
    pub(super) rule: TerrainRule,
}

impl Piece {
    pub fn has(&self, point: Point) -> bool {
        self.shape.has(point)
    }

    pub fn bounds(&self) -> Area {
        self.shape.bounds
    }

    /// Nothing, from inside it.
    pub fn distance_from(&self, point: Point) -> f64 {
        if self.has(point) { 0.0 } else { self.shape.to_edge(point) }
    }

    /// The one or two sides that a point outside it is beyond.
    pub fn sides_facing(&self, [x, y]: Point) -> Vec<Compass> {
        use Compass::*;
        let Area { from, to } = self.shape.bounds;
        let beyond = [(North, from[1] - y), (East, x - to[0]), (South, y - to[1]), (West, from[0] - x)];
        // In the crook of an L it is beyond none, and has the nearest.
        let least = beyond.iter().fold(f64::MIN, |most, it| most.max(it.1)).min(TOUCHING);
        beyond.iter().filter(|it| it.1 >= least).map(|it| it.0).collect()
    }
}

impl Battlefield {
    pub fn new(plan: &Plan, rules: &TerrainRules, on_hexes: bool) -> Battlefield {
        let (area, mut pieces) = (plan.area(), Vec::new());
        let grid = on_hexes.then(|| Grid::over(area.to));
        for terrain in &plan.terrain {
            let mut shape = Shape::new(terrain.rings().iter().map(|ring| edges_of(ring)).collect());
            let (mut centre, mut hexes) = (shape.centre(), Vec::new());
            if let Some(grid) = grid {
                let filled = grid.filled_by(&shape, &terrain.spine());
                hexes = filled.iter().map(|&hex| rounded(grid::centre(hex))).collect();
                (shape, centre) =
                    (Shape::new(vec![grid::border(&filled)]), grid::centre(grid.hex_at(centre)));
            }
            pieces.push(Piece {
                kind: terrain.kind,
                centre: rounded(centre),
                hexes,
                shape,
                rule: rules.of(terrain.kind),
            });
        }
        let mut field = Battlefield { area, pieces, grid };
        // What stands on a hill is not seen over from one.
        for place in 0..field.pieces.len() {
            if field.pieces[place].rule.height == Height::Low && field.is_high(field.pieces[place].centre) {
                field.pieces[place].rule.height = Height::Tall;
            }
        }
        field
    }

    /// The centre of each, if it has any.
    pub fn hexes(&self) -> Vec<Point> {
        self.grid.into_iter().flat_map(Grid::hexes).map(|hex| rounded(grid::centre(hex))).collect()
    }

    /// The middle of each square step, column by column.
    pub fn squares(&self) -> Vec<Point> {
        let middles = |axis: usize| (0..self.area.to[axis] as u32).map(|it| f64::from(it) + 0.5);
        middles(0).flat_map(|x| middles(1).map(move |y| [x, y])).collect()
    }

    /// Where a counter that is put down here stands: on the table, and in the middle of any hex.
    pub fn snap(&self, point: Point) -> Point {
        rounded(self.exact(self.area.nearest(point)))
    }

    /// A hex's centre as it was before it was rounded, so that a line along an edge is exactly along it.
    pub(super) fn exact(&self, point: Point) -> Point {
        self.grid.map_or(point, |grid| grid::centre(grid.hex_at(point)))
    }

    pub(super) fn is_high(&self, point: Point) -> bool {
        self.pieces.iter().any(|it| it.rule.height == Height::High && it.has(point))
    }

    pub fn building_at(&self, point: Point) -> Option<&Piece> {
        self.pieces.iter().find(|it| it.kind == TerrainKind::Building && it.has(point))
    }

    /// In steps, or counted in hexes.
    pub fn distance(&self, from: Point, to: Point) -> f64 {
        self.grid.map_or(apart(from, to), |grid| grid.distance(from, to).into())
    }

    /// To the nearest part of it.
    pub fn distance_to(&self, from: Point, piece: &Piece) -> f64 {
        match self.grid {
            Some(_) => piece.hexes.iter().fold(f64::MAX, |least, &it| least.min(self.distance(from, it))),
            None => piece.distance_from(from),
        }
    }

    /// The same as the distance, but to the wall of a building that either end is in.
    pub fn range(&self, from: Point, to: Point) -> f64 {
        let gap = |one: &Piece, other| {
            let corners = one.shape.edges().map(|edge| edge[0]).filter(|_| self.grid.is_none());
            let places = corners.chain(one.hexes.iter().copied());
            places.fold(f64::MAX, |least, it| least.min(self.distance_to(it, other)))
        };
        match (self.building_at(from), self.building_at(to)) {
            (None, None) => self.distance(from, to),
            (Some(building), None) => self.distance_to(to, building),
            (None, Some(building)) => self.distance_to(from, building),
            (Some(one), Some(other)) => gap(one, other).min(gap(other, one)),
        }
    }

    /// A part of a step counts as a whole one, and the least range is 1.
    pub fn whole_steps(range: f64) -> u32 {
        ((range - TOUCHING).ceil() as u32).max(1)
    }

    /// From some side or other.
    pub fn has_cover(&self, point: Point) -> bool {
        let point = self.exact(point);
        self.pieces.iter().any(|it| match it.rule.cover {
            Covers::None => false,
            Covers::Inside => it.has(point),
            Covers::Behind => {
                apart(it.bounds().nearest(point), point) <= BEHIND && it.distance_from(point) <= BEHIND
            }
        })
    }

    /// For each piece that gives cover out of doors, a place in it that is near a point. One that lines a hedge
    /// has cover from every side.
    pub fn cover_near(&self, point: Point) -> Vec<Point> {
        let place = |piece: &Piece| {
            let edge = piece.shape.on_edge_nearest(point)?;
            let places = [point, towards(edge, piece.centre, 0.3), towards(edge, point, -0.1)];
            places.into_iter().map(|it| self.snap(it)).find(|&it| piece.has(it))
        };
        let places = self.pieces.iter().filter(|it| it.rule.cover != Covers::None).filter_map(place);
        places.filter(|&it| self.building_at(it).is_none()).collect()
    }

    /// Just outside a building, as near a point as there is ground to stand on.
    pub fn doorstep(&self, building: &Piece, from: Point) -> Point {
        let step = |wall| {
            let foot = nearest_on(wall, from);
            let at = self.snap(towards(foot, building.centre, -0.4));
            (!self.is_open(Mover::Foot, at), apart(foot, from), at)
        };
        let best = building.shape.edges().map(step).min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        best.map_or(from, |it| it.2)
    }
}
