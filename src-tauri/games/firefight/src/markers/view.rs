//! The kinds of marker that a battle has.

use adjutant_engine::scenario::Colour;
use serde::Serialize;
use ts_rs::TS;

use super::Mark;
use crate::sentences::markers;
use crate::{Firefight, MarkerId};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MarkerView {
    pub id: MarkerId,
    pub name: String,
    pub colour: Colour,
    /// In words. Empty for a note.
    pub effect: String,
    /// In one place.
    pub most: u32,
    /// It is meant for the whole table, as night and a flare are.
    pub for_table: bool,
}

impl MarkerView {
    pub(crate) fn all(game: &Firefight) -> Vec<MarkerView> {
        let view = |id: MarkerId| {
            let spec = game.setup.marker(id);
            MarkerView {
                id,
                name: game.marker_name(id).to_owned(),
                colour: spec.map_or(Colour::Grey, |it| it.colour.unwrap_or(Colour::nth(id.index() + 2))),
                effect: spec.map(|it| markers::effect(it, game.rules(), game.scale())).unwrap_or_default(),
                most: game.most_marks(id),
                for_table: spec.is_some_and(|it| it.is_for_the_table(game.rules())),
            }
        };
        (0..game.state.marks.kinds(&game.setup) as u16).map(MarkerId).map(view).collect()
    }
}

impl Mark {
    pub(crate) fn shown(game: &Firefight) -> Vec<Mark> {
        game.state.marks.all.iter().copied().filter(|it| it.on.is_there(game)).collect()
    }
}
