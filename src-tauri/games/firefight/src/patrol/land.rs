//! Lays out a patrol's table as a place might have grown: roads, a village along them, fields beside those, and
//! woods in what is left.

use std::f64::consts::TAU;

use adjutant_engine::dice::Stream;
use adjutant_engine::scenario::{Compass, Plan, Terrain, TerrainKind};
use adjutant_engine::table::{Area, Point, apart, towards};

use super::data::{Mission, Setting};
use crate::map::USUAL_TABLE;
use crate::map::countryside::to_tenths;

const ROAD: f64 = 0.7;
/// How far a road runs straight from the middle of the village.
const STRAIGHT: f64 = 3.2;
/// Between any two pieces.
const GAP: f64 = 0.25;
/// More around a building, so that troops can pass.
const ALLEY: f64 = 0.35;

pub(super) fn around(centre: Point, size: Point) -> Area {
    let corner = |sign: f64| [0, 1].map(|axis| centre[axis] + sign * size[axis] / 2.0);
    Area { from: corner(-1.0), to: corner(1.0) }
}

fn size_of(area: Area) -> Point {
    [0, 1].map(|axis| area.to[axis] - area.from[axis])
}

fn gap(a: Area, b: Area) -> f64 {
    let along = |axis: usize| (a.from[axis] - b.to[axis]).max(b.from[axis] - a.to[axis]);
    along(0).max(along(1))
}

pub(super) fn rectangle(kind: TerrainKind, area: Area) -> Terrain {
    Terrain::rectangle(kind, to_tenths(area.from), to_tenths(size_of(area)))
}

/// A road from the middle of the village to an edge.
#[derive(Clone, Copy)]
struct Street {
    axis: usize,
    sign: f64,
}

pub(super) struct Land<'a> {
    pub plan: Plan,
    pub rng: Stream,
    /// The near side of any stream.
    pub bank: Area,
    /// Where the roads leave the table.
    pub road_ends: Vec<Point>,
    setting: &'a Setting,
    village: Point,
    streets: Vec<Street>,
    taken: Vec<Area>,
}

impl<'a> Land<'a> {
    pub fn new([width, depth]: [u32; 2], setting: &'a Setting, rng: Stream) -> Land<'a> {
        let plan = Plan { ground: setting.ground, ..Plan::empty(width, depth) };
        let (bank, village) = (plan.area(), plan.area().centre());
        Land { plan, rng, bank, setting, village, road_ends: vec![], streets: vec![], taken: vec![] }
    }

    /// From shares of the table's width and depth.
    pub fn at(&self, share: Point) -> Point {
        [0, 1].map(|axis| share[axis] * self.plan.area().to[axis])
    }

    /// So many on the usual table are this many on this one.
    pub fn scaled(&self, count: u32) -> usize {
        (count * self.plan.width * self.plan.depth).div_ceil(USUAL_TABLE[0] * USUAL_TABLE[1]) as usize
    }

    fn either_way(&mut self, most: f64) -> f64 {
        self.rng.up_to(2.0 * most) - most
    }

    fn clearance(&self, area: Area) -> f64 {
        self.taken.iter().map(|&it| gap(area, it)).fold(f64::MAX, f64::min)
    }

    fn has_room(&self, area: Area, within: Area) -> bool {
        within.has(area.from) && within.has(area.to) && self.clearance(area) >= GAP
    }

    /// The free place that costs least, of some that are tried.
    fn find_room(&mut self, size: Point, within: Area, cost: &dyn Fn(&Land, Area) -> f64) -> Option<Area> {
        let centres = around(within.centre(), [0, 1].map(|axis| size_of(within)[axis] - size[axis] - 0.3));
        let tried: Vec<Area> = (0..80).map(|_| around(centres.anywhere(&mut self.rng), size)).collect();
        let free = tried.into_iter().filter(|&it| self.has_room(it, within));
        free.map(|it| (cost(self, it), it)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    pub fn put(&mut self, piece: Terrain, area: Area) -> usize {
        self.taken.push(area);
        self.plan.terrain.push(piece);
        self.plan.terrain.len() - 1
    }

    fn lay_line(&mut self, kind: TerrainKind, points: Vec<Point>, width: Option<f64>) {
        let points: Vec<Point> = points.into_iter().map(to_tenths).collect();
        for leg in points.windows(2) {
            let paces = (0..=(2.0 * apart(leg[0], leg[1])) as u32).map(|it| f64::from(it) / 2.0);
            self.taken.extend(paces.map(|it| around(towards(leg[0], leg[1], it), [width.unwrap_or(0.2); 2])));
        }
        self.plan.terrain.push(Terrain { points, width, ..Terrain::new(kind) });
    }

    /// It runs straight through the village, where houses must stand square to it, and bends beyond.
    fn street(&mut self, axis: usize, sign: f64) -> Vec<Point> {
        let (from, table) = (self.village, self.plan.area());
        let length = if sign > 0.0 { table.to[axis] - from[axis] } else { from[axis] };
        let straight = length.min(STRAIGHT);
        let drift = self.either_way((length - straight).min(6.0) / 3.0);
        let point = |along: f64, aside: f64| {
            let mut point = from;
            (point[axis], point[1 - axis]) = (from[axis] + sign * along, from[1 - axis] + aside);
            table.nearest(point)
        };
        let bend = [(0.0, 0.0), (0.25, 0.15), (0.65, 0.85), (0.85, 1.0)].into_iter();
        let bend = bend.filter(|_| length > straight + 1.5 && drift.abs() > 0.3);
        let bend = bend.map(|(along, aside)| point(straight + along * (length - straight), aside * drift));
        let mut points: Vec<Point> = [from].into_iter().chain(bend).collect();
        points.push(point(length, if points.len() > 1 { drift } else { 0.0 }));
        self.streets.push(Street { axis, sign });
        self.road_ends.extend(points.last());
        points
    }

    /// A main road, and on most tables a turning or a crossroads.
    pub fn lay_roads(&mut self, mission: &Mission) {
        let [x, y] = self.at(mission.village);
        self.village = to_tenths([x + self.either_way(x / 8.0), y + self.either_way(0.4)]);
        let axis = usize::from(!mission.crosswise && self.rng.one_in(3));
        let mut main = self.street(axis, -1.0);
        main.reverse();
        main.pop();
        main.extend(self.street(axis, 1.0).into_iter().skip(1));
        self.lay_line(TerrainKind::Road, main, Some(ROAD));
        // A way home is a road to the south.
        let choice = self.rng.below(if mission.exit.is_some() { 2 } else { 3 });
        let turnings = [&[1.0][..], &[1.0, -1.0], &[-1.0]][choice as usize];
        for &sign in turnings.iter().take(self.scaled(3) - 1) {
            let points = self.street(1 - axis, sign);
            self.lay_line(TerrainKind::Road, points, Some(ROAD - 0.1));
        }
    }

    /// The point of the main street that is nearest to this one, where nothing is ever built.
    pub fn on_the_road(&self, near: Point) -> Point {
        let (axis, mut point) = (self.streets[0].axis, self.village);
        point[axis] = near[axis].clamp(point[axis] - STRAIGHT, point[axis] + STRAIGHT);
        point
    }

    /// Down one flank, where a road bridges it, and never through `ours`.
    pub fn lay_stream(&mut self, ours: Area) {
        let [width, depth] = self.plan.area().to;
        let flank = |it: &Street| (it.axis == 0).then_some(width / 2.0 + it.sign * (width / 2.0 - 2.4));
        let is_clear = |&x: &f64| x < ours.from[0] - 1.0 || x > ours.to[0] + 1.0;
        let flanks: Vec<f64> = self.streets.iter().filter_map(flank).filter(is_clear).collect();
        let is_wanted = self.setting.stream && width >= 15.0 && self.rng.one_in(2);
        let Some(&x) = self.rng.pick(&flanks).filter(|_| is_wanted) else { return };
        let phase = self.rng.up_to(TAU);
        let bends = (0..=6).map(|it| f64::from(it) / 6.0);
        let points = bends.map(|it| [x + 0.6 * (phase + 6.5 * it.clamp(0.17, 0.83)).sin(), depth * it]);
        self.lay_line(TerrainKind::Water, points.collect(), Some(0.7));
        // Under the roads.
        self.plan.terrain.rotate_right(1);
        if x < width / 2.0 { self.bank.from[0] = x + 1.0 } else { self.bank.to[0] = x - 1.0 }
    }

    /// Facing a street, near the middle of the village. `size` is its front and its depth. None if there is no room.
    pub fn build(&mut self, name: &str, size: Point) -> Option<(usize, Area)> {
        let mut plots = Vec::new();
        for Street { axis, sign } in self.streets.clone() {
            for (pace, side) in (0..24).flat_map(|pace| [(pace, -1.0), (pace, 1.0)]) {
                let (mut centre, mut extent) = (self.village, size);
                centre[axis] += sign * f64::from(pace) / 4.0;
                centre[1 - axis] += side * (ROAD / 2.0 + GAP + 0.05 + size[1] / 2.0 + self.rng.up_to(0.2));
                extent.rotate_left(axis);
                let fronts = [[Compass::South, Compass::North], [Compass::East, Compass::West]];
                let cost = apart(centre, self.village) + self.rng.up_to(1.6);
                plots.push((cost, around(centre, extent), fronts[axis][usize::from(side > 0.0)]));
            }
        }
        plots.retain(|it| self.has_room(it.1, self.bank));
        let (_, area, front) = plots.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
        let (label, building) = (name.to_owned(), Some(name.to_owned()));
        let piece = Terrain { label, building, front: Some(front), ..rectangle(TerrainKind::Building, area) };
        Some((self.put(piece, around(area.centre(), size_of(area).map(|it| it + 2.0 * ALLEY))), area))
    }

    /// As near to a point as there is room, or else wherever the table is emptiest. Smaller, if it must be.
    pub fn lay(&mut self, kind: TerrainKind, near: Option<Point>) -> Option<(usize, Area)> {
        use TerrainKind::{Field, Hedge, Hill, Rubble, Wall};
        let mut size = match kind {
            Hill => [3.6, 2.6],
            Rubble => [1.7, 1.3],
            Hedge | Wall => [2.2, 0.5],
            Field => [2.9, 1.9],
            _ => [2.9, 2.2],
        }
        .map(|it| it * (0.9 + self.rng.up_to(0.4)) * (self.plan.area().to[1] / 10.0).clamp(0.6, 1.0));
        size.rotate_left(usize::from(self.rng.one_in(4)));
        let cost = |land: &Land, it: Area| match near {
            Some(near) => apart(it.centre(), near),
            // Fields lie along the roads and against each other, and not far from the village.
            None if kind == Field => land.clearance(it) + apart(it.centre(), land.village) / 12.0,
            None => apart(it.centre(), land.plan.area().centre()) / 8.0 - land.clearance(it),
        };
        let within = if near.is_some() { self.bank } else { self.plan.area() };
        let mut tries = [1.0, 0.8, 0.6].into_iter();
        let area = tries.find_map(|share| self.find_room(size.map(|it| it * share), within, &cost))?;
        let points = self.outline(kind, area);
        if kind == Field {
            // Two sides are fenced, which leaves a way in for vehicles.
            let first = self.rng.below(4) as usize;
            let points = (first..first + 3).map(|corner| points[corner % 4]).collect();
            self.plan.terrain.push(Terrain { points, ..Terrain::new(self.setting.fence) });
        }
        Some((self.put(Terrain { points, ..Terrain::new(kind) }, area), area))
    }

    fn outline(&mut self, kind: TerrainKind, area: Area) -> Vec<Point> {
        let (centre, size) = (area.centre(), size_of(area));
        let points: Vec<Point> = match kind {
            TerrainKind::Field => area.corners().map(|it| towards(it, centre, self.rng.up_to(0.25))).into(),
            TerrainKind::Hedge | TerrainKind::Wall => {
                let across = usize::from(size[0] > size[1]);
                let mut points = [area.from, centre, area.to];
                points
                    .iter_mut()
                    .for_each(|it| it[across] = area.from[across] + self.rng.up_to(size[across]));
                points.into()
            }
            _ => {
                let phase = self.rng.up_to(TAU);
                let mut rim = |corner: u32| {
                    let (sin, cos) = (phase + TAU * f64::from(corner) / 8.0).sin_cos();
                    let reach = 0.44 + self.rng.up_to(0.14);
                    area.nearest([centre[0] + cos * size[0] * reach, centre[1] + sin * size[1] * reach])
                };
                (0..8).map(&mut rim).collect()
            }
        };
        points.into_iter().map(to_tenths).collect()
    }

    /// The setting's woods, fields and walls.
    pub fn fill(&mut self) {
        for &(kind, count) in &self.setting.terrain {
            (0..self.scaled(count)).for_each(|_| _ = self.lay(kind, None));
        }
    }
}
