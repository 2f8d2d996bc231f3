//! Where units stand on a photo of the table, and the ranges between them.

use std::collections::BTreeMap;

use adjutant_engine::length::{Length, LengthUnit};
use adjutant_engine::log::{Line, LineKind};
use adjutant_engine::table::{ACROSS, Spot, between};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::refusal::within;
use crate::spec::Measure;
use crate::{Firefight, Refusal, UnitId};

const MOST_PHOTOS: u32 = 100;
const MM_PER_INCH: f64 = 25.4;
/// Of a table's width to its depth, or the other way about.
pub const NARROWEST: u32 = 8;
/// A table that is this near a scenario's size is that size, as 120 cm is 48 in.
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
    /// Every one that has been taken, the latest last.
    pub photos: Vec<String>,
    pub placed: BTreeMap<UnitId, Placed>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub spot: Spot,
    /// Since it was placed.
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

impl Firefight {
    pub(crate) fn check_layout(&self, change: &LayoutChange) -> Result<(), Refusal> {
        let layout = &self.state.layout;
        match change {
            LayoutChange::Photo { photo, .. } => {
                within("The length of a photo’s id", photo.len().min(9999) as u32, 1, 64)?;
                within("The number of photos", layout.photos.len() as u32 + 1, 1, MOST_PHOTOS)
            }
            _ if layout.size.is_none() => Err(Refusal::NoPhoto),
            LayoutChange::Place { unit, spot } => {
                self.known_unit(*unit)?;
                spot.iter().flatten().try_for_each(|&along| within("A spot", along, 0, ACROSS))
            }
            LayoutChange::Size { width, depth } => {
                let [short, long] = [f32::min, f32::max].map(|pick| pick(width.in_mm(), depth.in_mm()));
                within("A table’s length over its width", (long / short).ceil() as u32, 1, NARROWEST)
            }
            LayoutChange::Remove => Ok(()),
        }
    }

    fn planned_size(&self) -> Option<[Length; 2]> {
        let plan = self.setup.file.table.as_ref()?;
        Some([plan.width, plan.depth].map(|steps| self.step_length().times(steps)))
    }

    /// With no `size`, the one to offer: the last photo's, or else the scenario's.
    pub fn table_size(&self, size: Option<[Length; 2]>) -> TableSize {
        let usual =
            if self.state.measure == Measure::Centimetres { ["180 cm", "120 cm"] } else { ["6 ft", "4 ft"] };
        let usual = || usual.map(|it| it.parse().expect("these are lengths"));
        let [width, depth] = size.or(self.state.layout.size).or(self.planned_size()).unwrap_or_else(usual);
        let is_near = |a: Length, b: Length| (a.in_mm() / b.in_mm() - 1.0).abs() <= NEAR_ENOUGH;
        let is = |a, b| is_near(width, a) && is_near(depth, b);
        let planned = self.planned_size().filter(|&[a, b]| !is(a, b) && !is(b, a));
        TableSize {
            width: width.to_string(),
            depth: depth.to_string(),
            planned: planned.map(|size| size.map(String::from)),
        }
    }

    /// None unless both stand where they were placed.
    pub(crate) fn measure(&self, from: UnitId, to: UnitId) -> Option<Measurement> {
        let layout = &self.state.layout;
        let spot = |unit| layout.placed.get(&unit).filter(|it| !it.has_moved).map(|it| it.spot);
        let mm = between(spot(from)?, spot(to)?, layout.size?);
        let (amount, unit, step) = self.in_our_measure(mm);
        // From the figure that is shown, so that 12.0 in is never in the band beyond 12 in.
        let steps = (amount / step - 1e-4).ceil().clamp(1.0, 1e6) as u32;
        Some(Measurement { steps, distance: format!("{amount} {unit}") })
    }

    /// To a tenth, with its unit and the length of a step in that.
    fn in_our_measure(&self, mm: f64) -> (f64, &'static str, f64) {
        let step = f64::from(self.step_length().in_mm());
        let (each, unit) = match (self.state.measure, self.step_length().unit()) {
            (Measure::Hexes, _) => (step, "hexes"),
            (_, LengthUnit::In) => (MM_PER_INCH, "in"),
            _ => (10.0, "cm"),
        };
        ((mm / each * 10.0).round() / 10.0, unit, step / each)
    }

    pub(crate) fn layout_view(&self) -> Option<LayoutView> {
        let layout = &self.state.layout;
        let size = layout.size?;
        let placed = |(&unit, &Placed { spot, has_moved }): (&UnitId, &Placed)| {
            let [(left, measure, _), (near, ..)] =
                [[0, spot[1]], [spot[0], ACROSS]].map(|edge| self.in_our_measure(between(spot, edge, size)));
            PlacedView {
                unit,
                spot,
                has_moved,
                place: format!("{left} {measure} from the left, {near} {measure} from the near edge"),
            }
        };
        let TableSize { width, depth, planned } = self.table_size(Some(size));
        Some(LayoutView {
            photo: layout.photos.last()?.clone(),
            aspect: size[0].in_mm() / size[1].in_mm(),
            width,
            depth,
            warning: planned.map(|[width, depth]| format!("The scenario’s table is {width} by {depth}.")),
            units: layout.placed.iter().filter(|(unit, _)| self.in_play(**unit)).map(placed).collect(),
        })
    }

    pub(crate) fn layout_line(&self, change: &LayoutChange) -> Line {
        let text = match change {
            LayoutChange::Photo { width, depth, .. } => {
                format!("A photo of the table is taken: {width} by {depth}.")
            }
            LayoutChange::Size { width, depth } => format!("The table in the photo is {width} by {depth}."),
            LayoutChange::Place { unit, spot: Some(_) } => {
                format!("{} is placed on the photo.", self.unit_name(*unit))
            }
            LayoutChange::Place { unit, spot: None } => {
                format!("{} is taken off the photo.", self.unit_name(*unit))
            }
            LayoutChange::Remove => "The photo of the table is put away.".to_owned(),
        };
        Line::new(LineKind::Note, None, text)
    }
}
