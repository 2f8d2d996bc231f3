//! The live map.

mod deploying;
mod geometry;
mod ground;
mod plans;
mod play;
mod random;
mod secrecy;
mod tactics;

use adjutant_engine::table::{Battlefield, Point};
use adjutant_firefight::view::{CounterPlace, MapView};
use serde_json::{Value, json};

use crate::table::*;

/// On a table of 18 steps by 12.
fn with_terrain(mut file: Value, terrain: Value) -> Value {
    file["table"] = json!({ "width": 18, "depth": 12, "terrain": terrain });
    file
}

fn field(changes: &str, terrain: Value) -> Battlefield {
    set_up(with_terrain(scenario(changes), terrain)).battlefield().unwrap()
}

const HEXES: &str = "rules.range.measure = 'hexes'";

fn piece(kind: &str, at: Point, size: Point) -> Value {
    json!({ "kind": kind, "at": at, "size": size })
}

/// As the screens send it.
fn command(command: Value) -> Command {
    serde_json::from_value(command).unwrap()
}

fn on_map(does: Value) -> Command {
    command(json!({ "type": "map", "does": does }))
}

fn switch(on: bool) -> Command {
    on_map(json!({ "type": "switch", "on": on }))
}

fn deploy() -> Command {
    on_map(json!({ "type": "deploy" }))
}

fn place(unit: UnitId, at: Point) -> Command {
    on_map(json!({ "type": "place", "unit": unit, "at": at }))
}

fn move_to(unit: UnitId, to: Point) -> Command {
    on_map(json!({ "type": "move", "unit": unit, "to": to }))
}

impl Table {
    fn map(&self) -> MapView {
        self.view().map.expect("the map is on")
    }

    #[track_caller]
    fn counter(&self, unit: UnitId) -> CounterPlace {
        self.map().counters.into_iter().find(|it| it.unit == unit).expect("it has a counter")
    }

    /// The answer, or the refusal.
    fn asked(&self, seat: Seat, question: Value) -> Value {
        json!(
            self.game
                .ask(seat, serde_json::from_value(question).unwrap())
                .map_or_else(|it| json!(it), |it| json!(it))
        )
    }
}
