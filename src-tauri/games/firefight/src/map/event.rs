//! What happens on the map. These are stored in battles: add to them, and never change what one means.

use std::sync::Arc;

use adjutant_buildings::{BuildingId, VillageEvent};
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Point;
use serde::{Deserialize, Serialize};

use super::{Chart, Circle, Counter, MapState, Site};
use crate::support::event::SupportEvent;
use crate::{AimPoint, Correction, Event, Firefight, Ruling, Setting, UnitId, is_default, limits};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MapEvent {
    Switched {
        on: bool,
    },
    /// The whole chart, after any change to it. `site` is what was placed, if that was the change.
    Drawn {
        chart: Arc<Chart>,
        site: Option<Site>,
    },
    /// Its counters follow.
    Deployed {
        side: SideId,
    },
    Placed {
        unit: UnitId,
        at: Point,
        how: How,
        cover: bool,
        /// A player said so.
        #[serde(default, skip_serializing_if = "is_default")]
        told: bool,
        /// What is under a blind is in the building that the blind stands on.
        #[serde(default, skip_serializing_if = "is_default")]
        building: Option<BuildingId>,
    },
    Surrounded {
        unit: UnitId,
        surrounded: bool,
    },
    Smoke {
        cloud: Circle,
        until: Option<u32>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum How {
    ByHand,
    /// By the app, after something that has its own event.
    Followed,
    Moved,
    TooFar,
    Barred,
}

pub(crate) fn check_point(point: Point) -> Ruling {
    point.into_iter().try_for_each(|along| limits::PLACE.check(along as i64))
}

impl MapEvent {
    pub(crate) fn vet(&self, game: &Firefight) -> Ruling {
        match *self {
            MapEvent::Switched { .. } => Ok(()),
            MapEvent::Drawn { ref chart, site } => {
                chart.vet(game).and(site.map_or(Ok(()), |it| it.known(game)))
            }
            MapEvent::Deployed { side } => game.known_side(side),
            MapEvent::Placed { unit, at, building, .. } => {
                game.known_unit(unit).and(check_point(at))?;
                building.map_or(Ok(()), |id| game.known_building(id))
            }
            MapEvent::Surrounded { unit, .. } => game.known_unit(unit),
            MapEvent::Smoke { cloud, .. } => check_point(cloud.at).and(check_point([cloud.radius; 2])),
        }
    }
}

impl Firefight {
    fn map_mut(&mut self) -> &mut MapState {
        Arc::make_mut(&mut self.state.map)
    }

    fn counter_mut(&mut self, unit: UnitId) -> Option<&mut Counter> {
        self.state.map.counters.contains_key(&unit).then(|| self.map_mut().counters.get_mut(&unit))?
    }

    /// It follows a battle even while it is off, so that it knows who has moved since.
    pub(crate) fn apply_to_map(&mut self, event: &Event) {
        if let Event::Map(event) = event {
            return self.apply_map_event(event);
        }
        if self.state.map.chart.is_none() {
            return;
        }
        let mover = event.mover().filter(|_| !matches!(event, Event::Layout(_)));
        if let Some(counter) = mover.and_then(|unit| self.counter_mut(unit)) {
            counter.is_dashed = true;
        }
        match *event {
            // These leave the ground as it is.
            Event::Village(
                VillageEvent::TimePassed { .. }
                | VillageEvent::Started { .. }
                | VillageEvent::Abandoned { .. }
                | VillageEvent::Lit { .. }
                | VillageEvent::Battered { protection: 1.., .. },
            ) => {}
            Event::Village(_) | Event::Set(Setting::Measure { .. }) => self.survey = Arc::default(),
            Event::RoundStarted { round } if !self.state.map.smoke.is_empty() => {
                self.map_mut().smoke.retain(|(_, until)| until.is_none_or(|last| round <= last));
                self.survey = Arc::default();
            }
            Event::Corrected(Correction::Cover { unit, cover }) => {
                self.counter_mut(unit).into_iter().for_each(|it| it.told = Some(cover));
            }
            Event::Support(SupportEvent::Called { asset, ref target, .. }) => {
                let map = self.map_mut();
                let counter =
                    if let Some(AimPoint::Unit(unit)) = target { map.counters.get(unit) } else { None };
                match counter.filter(|it| !it.is_dashed) {
                    Some(counter) => map.aims.insert(asset, counter.at),
                    None => map.aims.remove(&asset),
                };
            }
            _ => {}
        }
    }

    fn apply_map_event(&mut self, event: &MapEvent) {
        match *event {
            MapEvent::Switched { on } => self.map_mut().is_on = on,
            MapEvent::Drawn { ref chart, .. } => {
                (self.map_mut().chart, self.survey) = (Some(chart.clone()), Arc::default())
            }
            MapEvent::Deployed { .. } => {}
            MapEvent::Placed { unit, at, how, cover, told, .. } => {
                let counters = &mut self.map_mut().counters;
                let from = counters
                    .get(&unit)
                    .map(|it| it.at)
                    .filter(|_| !matches!(how, How::ByHand | How::Followed));
                let is_marked = matches!(how, How::TooFar | How::Barred);
                counters.insert(
                    unit,
                    Counter { at, from, is_marked, is_dashed: false, told: told.then_some(cover) },
                );
                let unit = self.state.unit_mut(unit);
                unit.cover = cover && unit.inside.is_none() && !unit.flying;
            }
            MapEvent::Surrounded { unit, surrounded } => self.state.unit_mut(unit).surrounded = surrounded,
            MapEvent::Smoke { cloud, until } => {
                self.map_mut().smoke.push((cloud, until));
                self.survey = Arc::default();
            }
        }
    }
}
