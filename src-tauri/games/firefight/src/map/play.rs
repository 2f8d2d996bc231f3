//! What players do on the map.

use std::sync::Arc;

use adjutant_engine::scenario::{Compass, Plan};
use adjutant_engine::seat::SideId;
use adjutant_engine::table::{ACROSS, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::event::{How, check_point};
use super::{Chart, Map, MapEvent, Site, chart};
use crate::{Correction, Event, Firefight, Refusal, Ruling, Shelter, Umpire, UnitId, UnitRef, is_default};

/// In steps, for a battle with no plan and no photo: 6 ft by 4 ft.
pub(crate) const USUAL_TABLE: [u32; 2] = [18, 12];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum MapDeed {
    Switch {
        on: bool,
    },
    /// Takes the suggested places of a side's units, or of all that the seat may place.
    Deploy {
        #[ts(optional)]
        side: Option<SideId>,
    },
    /// It costs no move. The unit goes into a building or out of one, to match.
    Place {
        unit: UnitId,
        at: Point,
    },
    /// On a building, it enters. `cover` overrules the map's, and `land` is for a helicopter.
    Move {
        unit: UnitId,
        to: Point,
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(optional, as = "Option<bool>")]
        run: bool,
        #[ts(optional)]
        cover: Option<bool>,
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(optional, as = "Option<bool>")]
        land: bool,
    },
    /// Puts a building or an objective on the free piece there, or else on a new one.
    Site {
        site: Site,
        at: Point,
        #[ts(optional)]
        front: Option<Compass>,
    },
    /// In place of the plan in use. The counters stay where they are.
    Plan {
        plan: Box<Plan>,
    },
}

impl Firefight {
    pub(super) fn live_map(&self) -> Result<Map<'_>, Refusal> {
        self.map().ok_or(Refusal::NoMap)
    }

    fn first_plan(&self) -> Plan {
        let steps =
            |side: adjutant_engine::length::Length| (side.in_mm() / self.scale().step.in_mm()).round() as u32;
        let [width, depth] =
            self.state.layout.size.map_or(USUAL_TABLE, |size| size.map(|it| steps(it).clamp(4, 100)));
        self.setup.file.table.clone().unwrap_or_else(|| Plan::empty(width, depth))
    }
}

impl Map<'_> {
    /// For a point from outside.
    pub(super) fn snapped(self, point: Point) -> Result<Point, Refusal> {
        check_point(point).map(|()| self.field.snap(point))
    }

    /// What to make of a move, and the way that it goes. One from a place that is not known is taken on trust.
    pub(super) fn judge(
        self,
        unit: UnitRef,
        to: Point,
        run: bool,
    ) -> (How, Option<adjutant_engine::table::Route>) {
        let Some(from) = self.place(unit) else { return (How::Moved, None) };
        match self.field.route(unit.mover(), from, to) {
            None => (How::Barred, None),
            // A fingertip cannot place a counter more finely than this.
            Some(route) if route.cost > unit.reach(run) + 0.05 => (How::TooFar, Some(route)),
            route => (How::Moved, route),
        }
    }

    pub(super) fn placing(self, unit: UnitId, at: Point, how: How, told: Option<bool>) -> Event {
        let building = self.building_at(at).filter(|_| self.game.unit(unit).is_blind());
        let cover = told.unwrap_or_else(|| self.field.has_cover(at));
        Event::Map(MapEvent::Placed { unit, at, how, cover, told: told.is_some(), building })
    }
}

impl Umpire<'_> {
    pub(crate) fn on_the_map(&mut self, deed: MapDeed) -> Ruling {
        match deed {
            MapDeed::Switch { on } => self.switch_map(on),
            MapDeed::Deploy { side } => self.deploy(side)?,
            MapDeed::Place { unit, at } => self.place_by_hand(unit, at)?,
            MapDeed::Move { unit, to, run, cover, land } => self.move_to(unit, to, run, cover, land)?,
            MapDeed::Site { site, at, front } => {
                let map = self.game.live_map()?;
                site.known(&self.game)?;
                let chart = Arc::new(map.sited(site, map.snapped(at)?, front));
                self.record(Event::Map(MapEvent::Drawn { chart, site: Some(site) }))?;
            }
            MapDeed::Plan { plan } => self.play_on(*plan)?,
        }
        Ok(())
    }

    pub(crate) fn play_on(&mut self, plan: Plan) -> Ruling {
        chart::check(&plan)?;
        self.draw_plan(plan);
        self.switch_map(true);
        Ok(())
    }

    fn draw_plan(&mut self, plan: Plan) {
        self.emit(Event::Map(MapEvent::Drawn { chart: Arc::new(Chart::of(&self.game, plan)), site: None }));
    }

    pub(crate) fn put_counter(&mut self, unit: UnitId, at: Point, how: How, told: Option<bool>) {
        if let Some(event) = self.game.map().map(|map| map.placing(unit, at, how, told)) {
            self.emit(event);
        }
    }

    /// Units that stand on the table's photo, and not yet on the map, take their places from it.
    pub(crate) fn switch_map(&mut self, on: bool) {
        if on && self.game.state.map.chart.is_none() {
            self.draw_plan(self.game.first_plan());
        }
        self.emit(Event::Map(MapEvent::Switched { on }));
        for (unit, placed) in self.game.state.layout.placed.clone() {
            let Some(map) = self.game.map() else { return };
            if !placed.has_moved && map.place(self.game.unit(unit)).is_none() {
                let at = [0, 1]
                    .map(|axis| f64::from(placed.spot[axis]) / f64::from(ACROSS) * map.field.area.to[axis]);
                self.put_counter(unit, map.field.snap(at), How::Followed, None);
            }
        }
    }

    /// Anybody may place the counters that no player commands.
    fn may_place_for(&self, side: SideId) -> Ruling {
        if self.game.side(side).has_a_player() { self.seated_for(side) } else { Ok(()) }
    }

    fn deploy(&mut self, only: Option<SideId>) -> Ruling {
        only.map_or(Ok(()), |side| self.game.known_side(side).and_then(|()| self.may_place_for(side)))?;
        let (side_of, mut places) =
            (|unit| self.game.unit(unit).spec.side, self.game.live_map()?.suggestions());
        places.retain(|&(unit, _)| {
            only.is_none_or(|it| it == side_of(unit)) && self.may_place_for(side_of(unit)).is_ok()
        });
        if places.is_empty() {
            return Err(Refusal::AllPlaced);
        }
        self.deploy_at(places);
        Ok(())
    }

    pub(super) fn deploy_at(&mut self, places: Vec<(UnitId, Point)>) {
        let mut last = None;
        for (unit, at) in places {
            let side = self.game.unit(unit).spec.side;
            if last.replace(side) != Some(side) && self.game.known_side(side).is_ok() {
                self.emit(Event::Map(MapEvent::Deployed { side }));
            }
            self.put_counter(unit, at, How::Followed, None);
        }
    }

    fn place_by_hand(&mut self, id: UnitId, at: Point) -> Ruling {
        let (map, unit) = (self.game.live_map()?, self.game.unit_in_play(id)?);
        self.may_place_for(unit.spec.side)?;
        let at = map.snapped(at)?;
        let building = map.building_at(at).filter(|_| !unit.is_vehicle() && !unit.is_blind());
        if let Some(house) =
            building.map(|it| self.game.building(it)).filter(|it| unit.building() != Some(it.id))
            && house.holds_enemies_of(unit.spec.side)
        {
            return Err(Refusal::EnemyInside { building: house.name() });
        }
        // It may well be in a building that is not on the map yet.
        let stays =
            building.is_none() && unit.building().is_some_and(|it| map.piece(Site::Building(it)).is_none());
        let shelter = building.map(Shelter::Building);
        if shelter != unit.inside && !stays {
            self.record(Event::Corrected(Correction::Inside { unit: id, shelter }))?;
        }
        self.put_counter(id, at, How::ByHand, None);
        Ok(())
    }

    fn move_to(&mut self, id: UnitId, to: Point, run: bool, told: Option<bool>, land: bool) -> Ruling {
        let (map, unit) = (self.game.live_map()?, self.game.unit_in_play(id)?);
        let mut to = map.snapped(to)?;
        let building = map.building_at(to).filter(|_| !unit.is_vehicle());
        // A blind is in no building, for all that anybody knows, and so always enters.
        let enters = building.filter(|&it| unit.building() != Some(it));
        let (how, _) = map.judge(unit, to, run && enters.is_none());
        let cover = told.unwrap_or_else(|| map.field.has_cover(to));
        let piece = enters.and_then(|it| map.piece(Site::Building(it)));
        let door = piece.map(|piece| map.field.doorstep(piece, map.last_place(unit).unwrap_or(to)));
        match enters.zip(door) {
            _ if land => self.land(id)?,
            Some((building, door)) => {
                self.own_unit(id, |unit| unit.may_move())?;
                self.enter(id, Shelter::Building(building))?;
                // The enemy's blinds may have kept it out.
                let unit = self.game.unit(id);
                to = if unit.is_blind() || unit.building() == Some(building) { to } else { door };
            }
            None => self.move_unit(id, Some(cover).filter(|_| building.is_none()), run)?,
        }
        self.put_counter(id, to, how, told);
        Ok(())
    }
}
