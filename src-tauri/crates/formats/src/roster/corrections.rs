//! What the player changes in the preview.

use std::collections::BTreeMap;

use adjutant_firefight::forces::roster::BadRoster;
use adjutant_firefight::spec::{FigureSpec, Quality, VehicleKind};
use serde::Deserialize;
use ts_rs::TS;

use super::list::GuessTopic;

#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Corrections {
    #[ts(optional, as = "Option<Vec<Count>>")]
    pub counts: Vec<Count>,
    /// From a weapon's name in the file to the id of ours, or to null if it is to be left out.
    #[ts(optional, as = "Option<BTreeMap<String, Option<String>>>")]
    pub weapons: BTreeMap<String, Option<String>>,
    #[ts(optional, as = "Option<Vec<UnitCorrection>>")]
    pub units: Vec<UnitCorrection>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Count {
    pub entry: usize,
    /// 0 leaves it out.
    pub figures: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct UnitCorrection {
    pub entry: usize,
    #[ts(optional)]
    pub name: Option<String>,
    /// Men, or vehicles. 0 leaves it out.
    #[ts(optional)]
    pub figures: Option<u32>,
    #[ts(optional)]
    pub quality: Option<Quality>,
    #[ts(optional)]
    pub kind: Option<UnitKind>,
    /// A squad's figures, in place of those that are worked out from the file.
    #[ts(optional)]
    pub row: Option<Vec<FigureSpec>>,
    /// The ids of a vehicle's weapons, in place of the file's.
    #[ts(optional)]
    pub mounted: Option<Vec<String>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum UnitKind {
    Squad,
    Truck,
    Carrier,
    Tank,
    Helicopter,
}

impl UnitKind {
    pub(super) fn vehicle(self) -> Option<VehicleKind> {
        match self {
            UnitKind::Squad => None,
            UnitKind::Truck => Some(VehicleKind::Truck),
            UnitKind::Carrier => Some(VehicleKind::Carrier),
            UnitKind::Tank => Some(VehicleKind::Tank),
            UnitKind::Helicopter => Some(VehicleKind::Helicopter),
        }
    }
}

impl Corrections {
    /// One for each of a list's entries.
    pub(super) fn by_entry(&self, entries: usize) -> Result<Vec<UnitCorrection>, BadRoster> {
        let mut all = vec![UnitCorrection::default(); entries];
        let missing = |entry| BadRoster(vec![format!("The file has no entry {entry}.")]);
        for unit in &self.units {
            all.get_mut(unit.entry).ok_or_else(|| missing(unit.entry))?.clone_from(unit);
        }
        for &Count { entry, figures } in &self.counts {
            all.get_mut(entry).ok_or_else(|| missing(entry))?.figures = Some(figures);
        }
        Ok(all)
    }
}

impl UnitCorrection {
    /// Without the weapons that are for the other kind of unit.
    pub(super) fn fitted(self, is_vehicle: bool) -> UnitCorrection {
        if is_vehicle {
            UnitCorrection { row: None, ..self }
        } else {
            UnitCorrection { mounted: None, ..self }
        }
    }

    pub(super) fn settles(&self, topic: GuessTopic) -> bool {
        match topic {
            GuessTopic::Figures => self.figures.is_some() || self.row.is_some(),
            GuessTopic::Weapons => self.row.is_some() || self.mounted.is_some(),
            GuessTopic::Quality => self.quality.is_some(),
            GuessTopic::Kind => self.kind.is_some(),
            GuessTopic::Name => self.name.is_some(),
            GuessTopic::Points | GuessTopic::Other => false,
        }
    }
}
