//! A table for a battle with no scenario. But for its buildings, it is the same seen from either long edge.

use std::f64::consts::{PI, TAU};

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::scenario::{Compass, Plan, Terrain, TerrainKind};
use adjutant_engine::table::{Area, Point, apart, nearest_to, on_bearing, towards};

use super::chart::footprint;
use super::play::USUAL_TABLE;
use super::survey::{Landmark, check_number};
use crate::{Firefight, Refusal};

/// Each with its radius in steps. All come in pairs, and one that finds no room is left out.
const PIECES: [(TerrainKind, f64); 8] = {
    use TerrainKind::*;
    [
        (Wood, 1.6),
        (Hill, 1.5),
        (Field, 1.3),
        (Wood, 1.1),
        (Hedge, 1.1),
        (Wall, 0.9),
        (Rubble, 0.6),
        (Hedge, 0.8),
    ]
};
/// In steps along each long edge, kept clear to deploy in.
const MARGIN: f64 = 1.3;

struct Countryside {
    plan: Plan,
    rng: Stream,
    /// The centre and radius of each patch that is taken.
    taken: Vec<(Point, f64)>,
}

pub(crate) fn plan(game: &Firefight, seed: u32, buildings: &[Landmark]) -> Result<Plan, Refusal> {
    check_number(buildings)?;
    let (plan, rng) = (Plan::empty(USUAL_TABLE[0], USUAL_TABLE[1]), Dice::new(seed.into()).for_random_play());
    let mut table = Countryside { plan, rng, taken: Vec::new() };
    table.lay_road();
    for (number, it) in buildings.iter().filter(|it| it.size.is_some()).enumerate() {
        table.build(it.name.trim(), footprint(game, it.size.as_deref()), number % 2 == 0);
    }
    PIECES.into_iter().for_each(|(kind, radius)| table.lay_pair(kind, radius));
    Ok(table.plan)
}

pub(crate) fn to_tenths(point: Point) -> Point {
    point.map(|it| (it * 10.0).round() / 10.0)
}

impl Countryside {
    fn between(&mut self, least: f64, most: f64) -> f64 {
        least + self.rng.up_to(most - least)
    }

    fn opposite(&self, [x, y]: Point) -> Point {
        let [width, depth] = self.plan.area().to;
        to_tenths([width - x, depth - y])
    }

    /// From edge to edge, through the middle.
    fn lay_road(&mut self) {
        let (middle, [width, depth]) = (self.plan.area().centre(), self.plan.area().to);
        let end = match self.rng.one_in(2) {
            true => [self.between(3.0, width - 3.0), 0.0],
            false => [0.0, self.between(3.5, depth - 3.5)],
        };
        let bend = towards(end, middle, apart(end, middle) / 2.0).map(|it| it + self.between(-0.9, 0.9));
        let [end, bend] = [end, bend].map(to_tenths);
        let points = vec![end, bend, self.opposite(bend), self.opposite(end)];
        for leg in points.windows(2) {
            let paces = 0..=(2.0 * apart(leg[0], leg[1])) as u32;
            self.taken.extend(paces.map(|pace| (towards(leg[0], leg[1], f64::from(pace) / 2.0), 0.4)));
        }
        self.plan.terrain.push(Terrain { points, width: Some(0.7), ..Terrain::new(TerrainKind::Road) });
    }

    /// Places in the north half with room for a patch, and room opposite.
    fn vacancies(&mut self, radius: f64) -> Vec<Point> {
        let [width, depth] = self.plan.area().to;
        let half = Area { from: [radius, MARGIN + radius], to: [width - radius, depth / 2.0] };
        let mut places: Vec<Point> = (0..60).map(|_| to_tenths(half.anywhere(&mut self.rng))).collect();
        let has_room = |at| self.taken.iter().all(|&(other, reach)| apart(at, other) > radius + reach);
        places.retain(|&at| {
            half.has(at)
                && has_room(at)
                && has_room(self.opposite(at))
                && apart(at, self.opposite(at)) > 2.0 * radius
        });
        places
    }

    /// Near the middle, and facing it. One that finds no room is left for the players to place.
    fn build(&mut self, name: &str, size: Point, is_north: bool) {
        let (middle, radius) = (self.plan.area().centre(), apart([0.0; 2], size) / 2.0);
        let nearest = nearest_to(middle, self.vacancies(radius));
        let Some(at) = nearest.map(|it| if is_north { it } else { self.opposite(it) }) else { return };
        let corner = to_tenths([0, 1].map(|axis| at[axis] - size[axis] / 2.0));
        self.taken.push((at, radius));
        self.plan.terrain.push(Terrain {
            building: Some(name.to_owned()),
            front: Some(if is_north { Compass::South } else { Compass::North }),
            ..Terrain::rectangle(TerrainKind::Building, corner, size)
        });
    }

    fn lay_pair(&mut self, kind: TerrainKind, radius: f64) {
        let Some(&at) = self.vacancies(radius).first() else { return };
        let lean = self.between(-0.3, 0.3);
        let rim = |bearing: f64| to_tenths(on_bearing(at, lean + bearing, radius));
        let points: Vec<Point> = match kind {
            TerrainKind::Hedge | TerrainKind::Wall => vec![rim(0.0), rim(PI)],
            TerrainKind::Field => [0.6, PI - 0.6, PI + 0.6, -0.6].map(rim).to_vec(),
            _ => (0..8)
                .map(|it| {
                    to_tenths(on_bearing(at, TAU * f64::from(it) / 8.0, radius * self.between(0.75, 1.0)))
                })
                .collect(),
        };
        let twin = points.iter().map(|&it| self.opposite(it)).collect();
        self.taken.extend([at, self.opposite(at)].map(|it| (it, radius)));
        for points in [points, twin] {
            // A field is hedged along its side nearest to the middle.
            let hedge = (kind == TerrainKind::Field).then(|| points[..2].to_vec());
            self.plan.terrain.push(Terrain { points, ..Terrain::new(kind) });
            self.plan
                .terrain
                .extend(hedge.map(|points| Terrain { points, ..Terrain::new(TerrainKind::Hedge) }));
        }
    }
}
