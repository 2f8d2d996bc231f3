//! A table's plan, as a scenario states it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Fault;
use crate::table::{Area, Point, apart, crosses_itself};
use crate::words;

const MOST_PIECES: usize = 1000;
const MOST_POINTS: usize = 60;

/// How to lay out the table. Sizes are in steps, so that one plan serves inches, centimetres and hexes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    #[schemars(title = "Steps from west to east", range(min = 4, max = 100), extend("x-new" = 18))]
    pub width: u32,
    #[schemars(title = "Steps from north to south", range(min = 4, max = 100), extend("x-new" = 12))]
    pub depth: u32,
    #[serde(default)]
    pub ground: Ground,
    /// A sentence or two each.
    #[serde(default)]
    #[schemars(title = "Notes on setting up", length(max = 20), inner(length(max = 600)))]
    #[schemars(extend("x-item" = "note", "x-text" = "story"))]
    pub notes: Vec<String>,
    #[serde(default)]
    #[schemars(title = "Terrain", length(max = MOST_PIECES), extend("x-item" = "piece of terrain"))]
    pub terrain: Vec<Terrain>,
}

/// Only the colour of the plan.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    #[default]
    Grass,
    Sand,
    Snow,
    Paving,
}

pub const LONGEST_LABEL: usize = 40;

/// A rectangle, an outline or a line on the plan.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Terrain {
    #[schemars(extend("x-new" = "wood"))]
    pub kind: TerrainKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(title = "Its north-west corner, in steps", inner(range(min = -100, max = 200)))]
    #[schemars(extend("x-labels" = ["From the west", "From the north"], "x-new" = [2, 2]))]
    pub at: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(title = "Its size, in steps", inner(range(min = 0, max = 100)))]
    #[schemars(extend("x-labels" = ["Wide", "Deep"], "x-new" = [3, 2]))]
    pub size: Option<Point>,
    /// In place of a corner and a size. A hedge or a wall runs along them, as does anything with a width.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(title = "Its outline", length(max = MOST_POINTS), extend("x-item" = "point", "x-more" = true))]
    #[schemars(extend("items" = {
        "type": "array", "minItems": 2, "maxItems": 2, "x-labels": ["From the west", "From the north"],
        "x-new": [2, 2], "items": { "type": "number", "minimum": -100, "maximum": 200 }
    }))]
    #[ts(optional, as = "Option<Vec<Point>>")]
    pub points: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(title = "Width of its line, in steps", range(min = 0, max = 20))]
    #[schemars(extend("x-none" = "As usual", "x-new" = 1, "x-more" = true))]
    pub width: Option<f64>,
    #[serde(default)]
    #[schemars(length(max = LONGEST_LABEL))]
    pub label: String,
    #[schemars(title = "Who deploys there")]
    #[schemars(extend("x-refers" = "side", "x-none" = "Nobody", "x-when" = [{"key": "kind", "is": ["zone"]}]))]
    pub side: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(title = "It is the building", length(max = 200))]
    #[schemars(extend("x-refers" = "building", "x-none" = "None", "x-when" = [{"key": "kind", "is": ["building"]}]))]
    pub building: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(title = "Its front faces")]
    #[schemars(extend("x-none" = "As usual, south", "x-when" = [{"key": "kind", "is": ["building"]}]))]
    pub front: Option<Compass>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(title = "It is the objective", length(max = 200), extend("x-refers" = "goal", "x-none" = "None"))]
    pub objective: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum TerrainKind {
    #[schemars(title = "Deployment zone")]
    Zone,
    Wood,
    Field,
    Hill,
    Water,
    Road,
    Hedge,
    Wall,
    Rubble,
    Building,
    Objective,
    Smoke,
}

/// Clockwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Compass {
    North,
    East,
    South,
    West,
}

impl Terrain {
    pub fn new(kind: TerrainKind) -> Terrain {
        Terrain {
            kind,
            at: None,
            size: None,
            points: Vec::new(),
            width: None,
            label: String::new(),
            side: None,
            building: None,
            front: None,
            objective: None,
        }
    }

    pub fn rectangle(kind: TerrainKind, at: Point, size: Point) -> Terrain {
        Terrain { at: Some(at), size: Some(size), ..Terrain::new(kind) }
    }

    fn area(&self) -> Option<Area> {
        let (from, size) = self.at.zip(self.size).filter(|_| self.points.is_empty())?;
        Some(Area { from, to: [from[0] + size[0], from[1] + size[1]] })
    }

    /// None unless it is a line.
    fn line_width(&self) -> Option<f64> {
        use TerrainKind::*;
        let is_a_line = self.width.is_some() || self.points.len() == 2 || matches!(self.kind, Hedge | Wall);
        let usual = if matches!(self.kind, Road | Water) { 0.8 } else { 0.2 };
        (is_a_line && !self.points.is_empty()).then(|| self.width.unwrap_or(usual).max(0.02))
    }

    /// The outlines that it is made of. A line has one for each leg, which overlaps the next at their corner.
    pub fn rings(&self) -> Vec<Vec<Point>> {
        let Some(width) = self.line_width() else {
            return vec![self.area().map_or_else(|| self.points.clone(), |area| area.corners().to_vec())];
        };
        let leg = |ends: &[Point]| {
            let (a, b) = (ends[0], ends[1]);
            let [x, y] = [0, 1].map(|axis| (b[axis] - a[axis]) / apart(a, b) * width / 2.0);
            let (a, b) = ([a[0] - x, a[1] - y], [b[0] + x, b[1] + y]);
            vec![[a[0] + y, a[1] - x], [b[0] + y, b[1] - x], [b[0] - y, b[1] + x], [a[0] - y, a[1] + x]]
        };
        self.points.windows(2).filter(|ends| apart(ends[0], ends[1]) > 0.0).map(leg).collect()
    }

    /// Along the middle of a piece that may be narrower than a hex.
    pub(crate) fn spine(&self) -> Vec<Point> {
        match self.area() {
            Some(area @ Area { from, to }) if (to[0] - from[0]).min(to[1] - from[1]) < 1.0 => {
                let ([x, y], half) = (area.centre(), (to[0] - from[0]).min(to[1] - from[1]) / 2.0);
                vec![
                    [x.min(from[0] + half), y.min(from[1] + half)],
                    [x.max(to[0] - half), y.max(to[1] - half)],
                ]
            }
            None if self.line_width().is_some() => self.points.clone(),
            _ => Vec::new(),
        }
    }

    /// "the wood “Orchard”", or "this wood".
    fn called(&self) -> String {
        let kind = serde_json::json!(self.kind);
        let kind = kind.as_str().unwrap_or_default();
        match self.label.trim() {
            "" => format!("this {kind}"),
            label => format!("the {kind} “{}”", words::excerpt(label)),
        }
    }
}

impl Plan {
    pub fn empty(width: u32, depth: u32) -> Plan {
        Plan { width, depth, ground: Ground::Grass, notes: Vec::new(), terrain: Vec::new() }
    }

    pub fn area(&self) -> Area {
        Area { from: [0.0; 2], to: [self.width.into(), self.depth.into()] }
    }

    fn of_each_piece(&self, find: &dyn Fn(&Terrain) -> Option<&'static str>) -> Vec<Fault> {
        let fault = |(place, piece): (usize, &Terrain)| {
            Some(Fault::at(&format!("table.terrain.{place}"), find(piece)?.replace("{}", &piece.called())))
        };
        self.terrain.iter().enumerate().filter_map(fault).collect()
    }

    /// Those that its schema cannot find.
    pub fn faults(&self) -> Vec<Fault> {
        self.of_each_piece(&|piece| match piece.points.len() {
            0 if piece.area().is_none() => Some("{} needs a corner (at) and a size, or else points"),
            1 => Some("{} has one point: a line needs two, and an outline three"),
            _ if piece.building.is_some() && piece.kind != TerrainKind::Building => {
                Some("{} cannot be one of the buildings, for it is another kind of terrain")
            }
            _ => None,
        })
    }

    /// What is probably a slip, though it can be played.
    pub fn slips(&self) -> Vec<Fault> {
        let is_off = |point: &Point| apart(self.area().nearest(*point), *point) > 0.001;
        let crossed = self.of_each_piece(&|piece| {
            let is_crossed = piece.line_width().is_none() && crosses_itself(&piece.points);
            is_crossed.then_some("the outline of {} crosses itself")
        });
        let off = self.of_each_piece(&|piece| {
            let corners = piece.area().map_or_else(|| piece.points.clone(), |area| area.corners().to_vec());
            corners.iter().any(is_off).then_some("some or all of {} is off the table")
        });
        [crossed, off].concat()
    }
}
