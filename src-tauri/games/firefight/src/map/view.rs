//! The map, which is the same for every seat.

use adjutant_buildings::BuildingId;
use adjutant_engine::scenario::Plan;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::{Piece, Point};
use serde::Serialize;
use ts_rs::TS;

use super::{Circle, Site};
use crate::script::query::side_named;
use crate::view::LandingView;
use crate::{Firefight, UnitId, UnitRef};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MapView {
    pub plan: Plan,
    /// One for each of the plan's.
    pub pieces: Vec<PieceView>,
    /// The centre of each, where the measure is hexes. They are flat-topped, and a step across their flats.
    pub hexes: Vec<Point>,
    /// Passengers have none.
    pub counters: Vec<CounterPlace>,
    /// For the units that have no counter yet.
    pub suggested: Vec<CounterPlace>,
    /// What is on no piece, and asks to be placed.
    pub unsited: Vec<Site>,
    pub smoke: Vec<Circle>,
    /// Of the support that is landing, if its place is known.
    pub landing: Option<MapLanding>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PieceView {
    pub centre: Point,
    /// Those that it fills.
    pub hexes: Vec<Point>,
    pub building: Option<BuildingId>,
    pub objective: Option<u32>,
    /// Whose zone it is.
    pub side: Option<SideId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CounterPlace {
    pub unit: UnitId,
    pub at: Point,
    /// It has moved, and nobody has said where to.
    pub dashed: bool,
    /// Where its last move began.
    pub from: Option<Point>,
    /// That move was too long, or had no way through.
    pub marked: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MapLanding {
    pub at: Point,
    pub radius: f64,
    /// What is under it.
    pub units: Vec<UnitId>,
    pub buildings: Vec<BuildingId>,
}

impl MapView {
    pub(crate) fn new(game: &Firefight) -> Option<MapView> {
        let map = game.map()?;
        let piece = |(place, piece): (usize, &Piece)| {
            let side = map.chart.plan.terrain[place]
                .side
                .as_ref()
                .and_then(|id| side_named(&game.setup.file, id).ok());
            let mut view = PieceView {
                centre: piece.centre,
                hexes: piece.hexes.clone(),
                building: None,
                objective: None,
                side,
            };
            map.chart.sites_on(place).for_each(|site| match site {
                Site::Building(id) => view.building = Some(id),
                Site::Objective(place) => view.objective = Some(place),
            });
            view
        };
        let counter = |unit: UnitRef| {
            let it = map.counter(unit).filter(|_| unit.has_a_counter() && !unit.is_carried())?;
            Some(CounterPlace {
                unit: unit.id,
                at: it.at,
                dashed: it.is_dashed,
                from: it.from,
                marked: it.is_marked,
            })
        };
        let suggestion = |(unit, at)| CounterPlace { unit, at, dashed: false, from: None, marked: false };
        let buildings = game.buildings().map(|it| Site::Building(it.id));
        let sites = buildings.chain((0..game.state.holders.len() as u32).map(Site::Objective));
        let landing = map.landing().zip(LandingView::new(game)).map(|(circle, asked)| {
            let (units, buildings) = map.under(circle, &asked.units, &asked.buildings);
            MapLanding { at: circle.at, radius: circle.radius, units, buildings }
        });
        Some(MapView {
            plan: map.chart.plan.clone(),
            pieces: map
                .field
                .pieces
                .iter()
                .take(map.chart.plan.terrain.len())
                .enumerate()
                .map(piece)
                .collect(),
            hexes: map.field.hexes(),
            counters: game.units().filter_map(counter).collect(),
            suggested: map.suggestions().into_iter().map(suggestion).collect(),
            unsited: sites.filter(|&it| map.piece(it).is_none()).collect(),
            smoke: map.state.smoke.iter().map(|it| it.0).collect(),
            landing,
        })
    }
}
