//! The plan of a smart city.

use serde::Serialize;
use ts_rs::TS;

use super::CityRef;
use crate::prelude::*;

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

impl HexView {
    pub(crate) fn of(game: &Ogre, hex: Hex) -> HexView {
        let (ground, board, city) = (game.land().at(hex), &game.setup.file.board, game.city());
        let has_road = city.is_some_and(|city| city.plan.roads.contains(&hex));
        HexView {
            label: board.label(hex),
            x: hex.column.into(),
            y: f32::from(hex.row) + if board.is_lower(hex.column) { 0.5 } else { 0.0 },
            terrain: ground.terrain,
            damaged: ground.damaged,
            panic: ground.is_in_panic(),
            pacified: ground.panic && !ground.is_in_panic(),
            road: has_road && !ground.cut,
            cut_road: has_road && ground.cut,
            hall: city.is_some_and(|city| city.plan.hall == Some(hex) && !city.has_lost_hall()),
        }
    }

    /// Every hex of one map, for drawing a city on.
    pub(crate) fn blank_map(game: &Ogre, map: usize) -> Vec<HexView> {
        let board = &game.setup.file.board;
        let name = board.maps.get(map).map_or("", |map| &map.name);
        let labels = (1..=board.columns)
            .flat_map(|column| (1..=board.rows).map(move |row| format!("{name}{column:02}{row:02}")));
        labels.filter_map(|label| board.hex(&label).ok()).map(|hex| HexView::of(game, hex)).collect()
    }
}

impl CityRef<'_> {
    pub fn view(self) -> CityView {
        let status = match self.run_by() {
            Some(side) => self.game.side(side).says("runs City Hall."),
            None if self.has_lost_hall() => "City Hall is destroyed.".to_owned(),
            None if self.plan.hall.is_some() => "Nobody runs City Hall.".to_owned(),
            None => "There is no City Hall.".to_owned(),
        };
        let hexes = self.plan.hexes.iter().map(|&hex| HexView::of(self.game, hex)).collect();
        CityView { hexes, friendly: self.plan.friendly, run_by: self.run_by(), status }
    }
}
