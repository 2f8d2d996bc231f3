//! The plan of a smart city.

use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;
use serde::Serialize;
use ts_rs::TS;

use crate::Ogre;
use crate::state::Terrain;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CityView {
    pub hexes: Vec<HexView>,
    pub friendly: SideId,
    /// Who has the use of City Hall.
    pub run_by: Option<SideId>,
    pub status: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct HexView {
    pub label: String,
    /// Its middle, in columns and in rows.
    pub x: f32,
    pub y: f32,
    pub terrain: Terrain,
    pub damaged: bool,
    pub panic: bool,
    pub pacified: bool,
    pub road: bool,
    /// It had a road, which is gone.
    pub cut_road: bool,
    pub hall: bool,
}

impl Ogre {
    pub(crate) fn hex_view(&self, hex: Hex) -> HexView {
        let (ground, city) = (self.ground_at(hex), self.setup.city.as_ref());
        let has_road = city.is_some_and(|city| city.roads.contains(&hex));
        HexView {
            label: self.label(hex),
            x: hex.column.into(),
            y: f32::from(hex.row) + if self.setup.file.board.is_lower(hex.column) { 0.5 } else { 0.0 },
            terrain: ground.terrain,
            damaged: ground.damaged,
            panic: ground.is_in_panic(),
            pacified: ground.panic && !ground.is_in_panic(),
            road: has_road && !ground.cut,
            cut_road: has_road && ground.cut,
            hall: city.is_some_and(|city| city.hall == Some(hex)) && !self.has_lost_city_hall(),
        }
    }

    pub(crate) fn city_view(&self) -> Option<CityView> {
        let (city, run_by) = (self.setup.city.as_ref()?, self.runs_city_hall());
        let status = match run_by {
            Some(side) => self.side_says(side, "runs City Hall."),
            None if self.has_lost_city_hall() => "City Hall is destroyed.".to_owned(),
            None if city.hall.is_some() => "Nobody runs City Hall.".to_owned(),
            None => "There is no City Hall.".to_owned(),
        };
        Some(CityView {
            hexes: city.hexes.iter().map(|&hex| self.hex_view(hex)).collect(),
            friendly: city.friendly,
            run_by,
            status,
        })
    }

    /// Every hex of the first map, for drawing a city on.
    pub(crate) fn blank_map(&self) -> Vec<HexView> {
        let board = &self.setup.file.board;
        let name = board.maps.first().map_or("", |map| &map.name);
        let labels = (1..=board.columns.min(40))
            .flat_map(|column| (1..=board.rows.min(40)).map(move |row| format!("{name}{column:02}{row:02}")));
        labels.filter_map(|label| board.hex(&label).ok()).map(|hex| self.hex_view(hex)).collect()
    }
}
