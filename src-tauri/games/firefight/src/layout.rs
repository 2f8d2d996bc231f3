//! Where units stand on a photo of the table, and the ranges between them.

use std::collections::BTreeMap;

use adjutant_buildings::Face;
use adjutant_engine::length::Length;
use adjutant_engine::table::{ACROSS, Sight, Spot, between};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::sentences::prompts;
use crate::spec::Measure;
use crate::{Firefight, Refusal, Ruling, Target, UnitId, limits};

/// A table can be at most this many times as long as it is wide.
pub const NARROWEST: u32 = 8;
/// A table within this share of a scenario's size counts as that size, so that 120 cm passes for 48 in.
const NEAR_ENOUGH: f32 = 0.05;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum LayoutChange {
    /// A straightened photo, in place of any other. The units stay where they were placed.
    Photo {
        photo: String,
        #[ts(type = "string")]
        width: Length,
        #[ts(type = "string")]
        depth: Length,
    },
    /// Corrects the table's size. The photo and the units' places on it stay.
    Size {
        #[ts(type = "string")]
        width: Length,
        #[ts(type = "string")]
        depth: Length,
    },
    /// With no spot, it is taken off the photo.
    Place { unit: UnitId, spot: Option<Spot> },
    /// Ranges are measured by hand again.
    Remove,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// The table's width and depth, while a photo is in use.
    pub size: Option<[Length; 2]>,
    /// Every photo that has been taken, the latest last.
    pub photos: Vec<String>,
    pub placed: BTreeMap<UnitId, Placed>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub spot: Spot,
    /// Whether it has moved since it was placed.
    pub has_moved: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LayoutView {
    pub photo: String,
    /// Width over depth.
    pub aspect: f32,
    pub width: String,
    pub depth: String,
    /// That the size is not the scenario's.
    pub warning: Option<String>,
    pub units: Vec<PlacedView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TableSize {
    pub width: String,
    pub depth: String,
    /// The scenario's width and depth, if these are not its own either way round.
    pub planned: Option<[String; 2]>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PlacedView {
    pub unit: UnitId,
    pub spot: Spot,
    pub has_moved: bool,
    /// For setting the table up again: "12 in from the left, 30 in from the near edge".
    pub place: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Measurement {
    pub steps: u32,
    /// "14.3 in".
    pub distance: String,
    /// Only the map knows.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub sight: Option<Sight>,
    /// Those of the firer's building that bear, by the map.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub faces: Option<Vec<Face>>,
}

impl Layout {
    pub(crate) fn apply(&mut self, change: &LayoutChange) {
        match change {
            LayoutChange::Photo { photo, width, depth } => {
                self.size = Some([*width, *depth]);
                self.photos.push(photo.clone());
            }
            LayoutChange::Size { width, depth } => self.size = Some([*width, *depth]),
            LayoutChange::Place { unit, spot: Some(spot) } => {
                self.placed.insert(*unit, Placed { spot: *spot, has_moved: false });
            }
            LayoutChange::Place { unit, spot: None } => {
                self.placed.remove(unit);
            }
            LayoutChange::Remove => (self.size, self.placed) = (None, BTreeMap::new()),
        }
    }
}

impl LayoutChange {
    pub(crate) fn check(&self, game: &Firefight) -> Ruling {
        let layout = &game.state.layout;
        match self {
            LayoutChange::Photo { photo, .. } => {
                limits::PHOTO_ID.check(photo.len().min(9999))?;
                limits::PHOTOS.check(layout.photos.len() + 1)
            }
            _ if layout.size.is_none() => Err(Refusal::NoPhoto),
            LayoutChange::Place { unit, spot } => {
                game.known_unit(*unit)?;
                spot.iter().flatten().try_for_each(|&along| limits::SPOT.check(along))
            }
            LayoutChange::Size { width, depth } => {
                let [short, long] = [f32::min, f32::max].map(|pick| pick(width.in_mm(), depth.in_mm()));
                limits::TABLE_SHAPE.check((long / short).ceil() as u32)
            }
            LayoutChange::Remove => Ok(()),
        }
    }
}

impl Firefight {
    /// With no `size`, the one to offer: the last photo's, or else the scenario's.
    pub fn table_size(&self, size: Option<[Length; 2]>) -> TableSize {
        let plan = self.setup.file.table.as_ref();
        let planned = plan.map(|plan| [plan.width, plan.depth].map(|steps| self.scale().step.times(steps)));
        let usual =
            if self.state.measure == Measure::Centimetres { ["180 cm", "120 cm"] } else { ["6 ft", "4 ft"] };
        let usual = || usual.map(|it| it.parse().expect("these are lengths"));
        let [width, depth] = size.or(self.state.layout.size).or(planned).unwrap_or_else(usual);
        let is_near = |a: Length, b: Length| (a.in_mm() / b.in_mm() - 1.0).abs() <= NEAR_ENOUGH;
        let is = |a, b| is_near(width, a) && is_near(depth, b);
        let planned = planned.filter(|&[a, b]| !is(a, b) && !is(b, a));
        TableSize {
            width: width.to_string(),
            depth: depth.to_string(),
            planned: planned.map(|size| size.map(String::from)),
        }
    }

    /// By the map if it is on, or else by the photo. None unless both stand where they were placed.
    pub(crate) fn measure(&self, from: UnitId, target: Target) -> Option<Measurement> {
        if let Some(map) = self.map() {
            return map.measure(self.unit(from), target);
        }
        let Target::Unit(to) = target else { return None };
        let layout = &self.state.layout;
        let spot = |unit| layout.placed.get(&unit).filter(|it| !it.has_moved).map(|it| it.spot);
        let (distance, steps) = self.scale().read(between(spot(from)?, spot(to)?, layout.size?));
        Some(Measurement { steps, distance, sight: None, faces: None })
    }

    /// The same, where only the steps are wanted.
    pub(crate) fn steps_between(&self, from: UnitId, to: UnitId) -> Option<u32> {
        match self.map() {
            Some(map) => map.steps(self.unit(from), to.into()),
            None => self.measure(from, to.into()).map(|it| it.steps),
        }
    }
}

impl LayoutView {
    pub(crate) fn new(game: &Firefight) -> Option<LayoutView> {
        let layout = &game.state.layout;
        let size = layout.size?;
        let placed = |(&unit, &Placed { spot, has_moved }): (&UnitId, &Placed)| {
            let [left, near] =
                [[0, spot[1]], [spot[0], ACROSS]].map(|edge| game.scale().read(between(spot, edge, size)).0);
            PlacedView { unit, spot, has_moved, place: prompts::place_on_table(&left, &near) }
        };
        let TableSize { width, depth, planned } = game.table_size(Some(size));
        Some(LayoutView {
            photo: layout.photos.last()?.clone(),
            aspect: size[0].in_mm() / size[1].in_mm(),
            width,
            depth,
            warning: planned.map(prompts::size_warning),
            units: layout.placed.iter().filter(|(unit, _)| game.unit(**unit).in_play()).map(placed).collect(),
        })
    }
}
