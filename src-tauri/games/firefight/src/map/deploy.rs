//! Where each side starts, and the places that are suggested. They follow only from what every seat knows.

use std::f64::consts::FRAC_PI_2;

use adjutant_engine::scenario::TerrainKind;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::{Area, Mover, Point, apart, bearing};

use super::Map;
use crate::{UnitId, UnitRef};

/// In steps, of the zone of a side that the plan gives none.
const ZONE_DEPTH: f64 = 2.0;
/// What counts against a place, in steps from the best: each step outside the zone, no cover for a unit that
/// starts in some, and each counter that is there.
const OUTSIDE: f64 = 8.0;
const EXPOSED: f64 = 5.0;
const CROWDED: f64 = 40.0;
/// Only enough to settle a tie, the same way for every side.
const REARWARD: f64 = 0.01;

struct Place {
    at: Point,
    has_cover: bool,
    takes_vehicles: bool,
    counters: u32,
}

impl Map<'_> {
    /// The teams that have none take the south, north, west and east edges, in their order.
    pub(crate) fn zones(self, side: SideId) -> Vec<Area> {
        let (setup, Area { to: [width, depth], .. }) = (&self.game.setup, self.field.area);
        let id =
            setup.file.sides.get(side.index()).filter(|_| setup.civilians != Some(side)).map(|it| &it.id);
        let pieces = self.chart.plan.terrain.iter().zip(&self.field.pieces);
        let own =
            pieces.filter(|(it, _)| it.kind == TerrainKind::Zone && id.is_some() && it.side.as_ref() == id);
        let zones: Vec<Area> = own.map(|(_, it)| it.bounds()).filter(|it| it.from[0] <= it.to[0]).collect();
        let earlier =
            setup.side_ids().filter(|&it| it < setup.side(side).team && setup.side(it).team == it).count();
        let edges = [
            Area { from: [0.0, depth - ZONE_DEPTH], to: [width, depth] },
            Area { from: [0.0; 2], to: [width, ZONE_DEPTH] },
            Area { from: [0.0; 2], to: [ZONE_DEPTH, depth] },
            Area { from: [width - ZONE_DEPTH, 0.0], to: [width, depth] },
        ];
        match id {
            None => vec![self.field.area],
            Some(_) if zones.is_empty() => vec![edges[earlier % 4]],
            Some(_) => zones,
        }
    }

    /// The bearing that leads straight away from a side's own edge.
    pub(super) fn ahead_of(self, side: SideId) -> f64 {
        let share = |at: Point| [0, 1].map(|axis| at[axis] / self.field.area.to[axis]);
        (bearing(share(self.zones(side)[0].centre()), [0.5; 2]) / FRAC_PI_2).round() * FRAC_PI_2
    }

    pub(crate) fn needs_a_place(self, unit: UnitRef) -> bool {
        unit.in_play() && !unit.is_carried() && unit.escort().is_none() && self.counter(unit).is_none()
    }

    fn places(self) -> Vec<Place> {
        let (field, mut all) = (self.field, self.field.hexes());
        if all.is_empty() {
            all = field.squares();
        }
        let open: Vec<Point> = all.iter().copied().filter(|&it| field.is_open(Mover::Foot, it)).collect();
        let counters: Vec<Point> = self.units().map(|it| it.1).collect();
        let place = |at| Place {
            at,
            has_cover: field.has_cover(at),
            takes_vehicles: field.is_open(Mover::Vehicle, at),
            counters: counters.iter().filter(|&&it| apart(it, at) < 0.9).count() as u32,
        };
        if open.is_empty() { all } else { open }.into_iter().map(place).collect()
    }

    /// Civilians belong on the piece that is labelled with their name, if there is one.
    fn marked_place(self, unit: UnitRef) -> Option<Point> {
        let name = unit.civilian_spec()?.name.trim();
        let place = self.chart.plan.terrain.iter().position(|it| it.label.trim() == name)?;
        Some(self.field.pieces[place].centre)
    }

    /// For each unit that has no counter yet. A side is spread along its zones.
    pub(crate) fn suggestions(self) -> Vec<(UnitId, Point)> {
        let mut waiting: Vec<UnitRef> = self.game.units().filter(|&it| self.needs_a_place(it)).collect();
        waiting.sort_by_key(|it| it.spec.side);
        let (mut places, mut all) = (if waiting.is_empty() { Vec::new() } else { self.places() }, Vec::new());
        for units in waiting.chunk_by(|a, b| a.spec.side == b.spec.side) {
            let zones = self.zones(units[0].spec.side);
            let line = units[0].side().units().filter(|it| it.in_play() && it.inside.is_none());
            let line: Vec<UnitId> = line.map(|it| it.id).collect();
            for unit in units {
                let number = line.partition_point(|&it| it < unit.id);
                let (zone, each) = (zones[number % zones.len()], line.len().div_ceil(zones.len()).max(1));
                let along = usize::from(zone.to[1] - zone.from[1] > zone.to[0] - zone.from[0]);
                let mut best = zone.centre();
                let share = ((number / zones.len()) as f64 + 1.0) / (each as f64 + 1.0);
                best[along] = zone.from[along] + (zone.to[along] - zone.from[along]) * share;
                let best = self.marked_place(*unit).unwrap_or(best);
                let cost = |it: &Place| {
                    apart(it.at, best)
                        + REARWARD * apart(it.at, self.field.area.centre())
                        + OUTSIDE * apart(it.at, zone.nearest(it.at))
                        + EXPOSED * f64::from(unit.cover && !it.has_cover)
                        + CROWDED
                            * f64::from(it.counters + u32::from(unit.is_vehicle() && !it.takes_vehicles))
                };
                if let Some((_, place)) =
                    places.iter_mut().map(|it| (cost(it), it)).min_by(|a, b| a.0.total_cmp(&b.0))
                {
                    place.counters += 1;
                    all.push((unit.id, place.at));
                }
            }
        }
        all
    }
}
