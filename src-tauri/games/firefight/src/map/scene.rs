//! The map, for a report.

use adjutant_engine::report::{Scene, SceneCounter, Scenery};
use serde_json::json;

use super::{Map, Site};
use crate::UnitRef;

impl Map<'_> {
    pub(crate) fn scene(self) -> Scene {
        let (game, mut plan) = (self.game, self.game.plan_as_it_stands(self.chart));
        let colour = |side| game.setup.side(side).colour;
        for (place, piece) in plan.terrain.iter_mut().enumerate() {
            if let Some(site) = self.chart.sites_on(place).next().filter(|_| piece.label.is_empty()) {
                piece.label = site.label(game);
            }
        }
        let flags = (0..).zip(&game.state.holders).filter_map(|(place, holder)| {
            Some((self.piece(Site::Objective(place))?.centre, holder.map(colour)))
        });
        let counter = |unit: UnitRef| {
            let it = self.counter(unit).filter(|_| unit.has_a_counter() && !unit.is_carried())?;
            let kind = match &unit.spec.vehicle {
                _ if unit.is_blind() => "blind".to_owned(),
                Some(vehicle) => json!(vehicle.kind).as_str()?.to_owned(),
                None => if unit.is_civilian() { "civilian" } else { "squad" }.to_owned(),
            };
            let (number, colour) = (unit.spec.number, colour(unit.spec.side));
            Some((unit.id, SceneCounter { at: it.at, number, colour, kind, dashed: it.is_dashed }))
        };
        let filled = self.field.pieces.iter().map(|it| it.hexes.clone()).collect();
        Scene {
            scenery: Some(Scenery { plan, hexes: self.field.hexes(), filled, flags: flags.collect() }),
            counters: game.units().filter_map(counter).collect(),
        }
    }
}
