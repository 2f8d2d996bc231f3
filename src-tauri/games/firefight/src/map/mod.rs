//! The live map: counters on a plan. It only advises, so each rule takes its answer where a player has given none.
//! All that it holds is public, but for where support is aimed.

pub(crate) mod chart;
pub(crate) mod countryside;
mod deploy;
mod event;
mod follow;
mod measure;
mod places;
mod play;
pub(crate) mod questions;
mod scene;
mod steer;
pub(crate) mod survey;
mod verdicts;
pub(crate) mod view;
pub(crate) mod words;

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::sync::{Arc, Mutex, OnceLock};

use adjutant_buildings::BuildingId;
use adjutant_engine::scenario::{Plan, Terrain, TerrainKind};
use adjutant_engine::seat::SideId;
use adjutant_engine::table::{Battlefield, Mover, Piece, Point, on_bearing};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::spec::Measure;
use crate::{AssetId, Firefight, UnitId, UnitRef};

pub use chart::{Chart, Site};
pub(crate) use event::check_point;
pub use event::{How, MapEvent};
pub use play::MapDeed;
pub(crate) use play::USUAL_TABLE;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MapState {
    is_on: bool,
    /// It is kept while the map is off, as the counters are.
    chart: Option<Arc<Chart>>,
    counters: BTreeMap<UnitId, Counter>,
    /// Each with the last round in which it lies there.
    smoke: Vec<(Circle, Option<u32>)>,
    /// Where the unit that each asset was last called on stood at the time.
    aims: BTreeMap<AssetId, Point>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Counter {
    at: Point,
    /// Where its last move began.
    from: Option<Point>,
    /// That move was too long, or had no way through.
    is_marked: bool,
    /// It has moved, and nobody has said where to.
    is_dashed: bool,
    /// What a player has said of its cover here, which holds from every side.
    told: Option<bool>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Circle {
    pub at: Point,
    pub radius: f64,
}

/// Each part is worked out when it is first needed, so a replay never pays for it. All go when the ground changes.
#[derive(Debug, Default)]
pub(crate) struct Survey {
    ground: OnceLock<Battlefield>,
    /// What the solo opponent has worked out on it.
    memo: Mutex<crate::solo::tactics::Memo>,
    exits: OnceLock<Vec<Option<Point>>>,
}

impl PartialEq for Survey {
    fn eq(&self, _: &Survey) -> bool {
        true
    }
}

/// A battle whose map is on.
#[derive(Clone, Copy)]
pub(crate) struct Map<'a> {
    game: &'a Firefight,
    state: &'a MapState,
    chart: &'a Chart,
    pub field: &'a Battlefield,
}

impl Firefight {
    pub(crate) fn map(&self) -> Option<Map<'_>> {
        let state = &*self.state.map;
        let chart = state.chart.as_deref().filter(|_| state.is_on)?;
        let field = self.survey.ground.get_or_init(|| self.ground_of(&self.plan_as_it_stands(chart)));
        Some(Map { game: self, state, chart, field })
    }

    /// The map, if this side's solo opponent plays by it.
    pub(crate) fn solo_map(&self, side: SideId) -> Option<Map<'_>> {
        self.map().filter(|_| self.side(side).solo.is_some() && self.mapless >> side.0 & 1 == 0)
    }

    /// The ground as the scenario lays it out, if it has a plan.
    pub fn battlefield(&self) -> Option<Battlefield> {
        self.setup.file.table.as_ref().map(|plan| self.ground_of(plan))
    }

    fn ground_of(&self, plan: &Plan) -> Battlefield {
        Battlefield::new(plan, &self.rules().terrain, self.state.measure == Measure::Hexes)
    }

    /// A ruin is rubble, a building that has been taken off is nothing, and smoke comes after the plan's pieces.
    fn plan_as_it_stands(&self, chart: &Chart) -> Plan {
        let mut plan = chart.plan.clone();
        for (id, building) in (0..).map(BuildingId).zip(&self.state.village.buildings) {
            if let Some(place) = chart.piece_of(Site::Building(id)).filter(|_| !building.is_standing()) {
                plan.terrain[place].kind =
                    if building.removed { TerrainKind::Objective } else { TerrainKind::Rubble };
            }
        }
        for (Circle { at, radius }, _) in &self.state.map.smoke {
            // A little over, so that all of the circle is inside its corners.
            let points =
                (0..24).map(|it| on_bearing(*at, TAU * f64::from(it) / 24.0, radius * 1.01)).collect();
            plan.terrain.push(Terrain { points, ..Terrain::new(TerrainKind::Smoke) });
        }
        plan
    }
}

impl<'a> Map<'a> {
    /// Passengers go by their vehicle's, and those who are escorted by their escort's.
    fn counter(self, unit: UnitRef) -> Option<&'a Counter> {
        let unit = unit.escort().unwrap_or(unit);
        self.state.counters.get(&unit.carrier().unwrap_or(unit.id))
    }

    /// Where it was last placed.
    pub fn last_place(self, unit: UnitRef) -> Option<Point> {
        self.counter(unit).map(|it| it.at)
    }

    /// None if it has moved since.
    pub fn place(self, unit: UnitRef) -> Option<Point> {
        self.counter(unit).filter(|it| !it.is_dashed).map(|it| it.at)
    }

    /// The units in play, each where it was last placed.
    pub fn units(self) -> impl Iterator<Item = (UnitRef<'a>, Point)> {
        self.game.units().filter(|it| it.in_play()).filter_map(move |it| Some((it, self.last_place(it)?)))
    }

    pub fn piece(self, site: Site) -> Option<&'a Piece> {
        self.chart.piece_of(site).map(|place| &self.field.pieces[place])
    }

    /// One that can be entered.
    pub fn building_at(self, point: Point) -> Option<BuildingId> {
        let is_here = |id| self.piece(Site::Building(id)).is_some_and(|it| it.has(point));
        self.game.buildings().find(|it| !it.gutted && is_here(it.id)).map(|it| it.id)
    }
}

impl UnitRef<'_> {
    /// Prisoners are out of play, but still there.
    fn has_a_counter(self) -> bool {
        self.in_play() || self.custody.captor.is_some() && self.on_table && self.living() > 0
    }

    /// A blind goes on foot, whatever is under it.
    pub(crate) fn mover(self) -> Mover {
        match (self.is_helicopter(), self.is_vehicle()) {
            (true, _) => Mover::Air,
            (_, true) => Mover::Vehicle,
            _ => Mover::Foot,
        }
    }
}
