//! A battle's map at one moment, and how each passage changes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ids::UnitId;
use crate::scenario::{Colour, Plan};
use crate::table::Point;

/// It has only what every seat knows.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    /// None until the map is first shown.
    pub scenery: Option<Scenery>,
    pub counters: BTreeMap<UnitId, SceneCounter>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Scenery {
    /// Its ruins are rubble, and its smoke is among its terrain.
    pub plan: Plan,
    /// The centre of each, on a table that has hexes.
    pub hexes: Vec<Point>,
    /// For each piece, the hexes that it fills.
    pub filled: Vec<Vec<Point>>,
    /// Each objective's place, and its holder's colour.
    pub flags: Vec<(Point, Option<Colour>)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SceneCounter {
    pub at: Point,
    pub number: u32,
    pub colour: Colour,
    /// "squad", "civilian", "blind", or a kind of vehicle.
    pub kind: String,
    /// It has moved, and nobody has said where to.
    pub dashed: bool,
}

/// A move, or a line of fire.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Trail {
    pub from: Point,
    pub to: Point,
    pub colour: Colour,
    pub shot: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct SceneChange {
    /// Only where it differs from the last.
    pub scenery: Option<Scenery>,
    /// In order. One with no counter has left the map.
    pub counters: Vec<(UnitId, Option<SceneCounter>)>,
    pub trails: Vec<Trail>,
}

impl Scene {
    /// Becomes `next`, and adds the difference to `change`. Each attack is by one unit on another.
    pub(super) fn advance(&mut self, next: Scene, attacks: &[(UnitId, UnitId)], change: &mut SceneChange) {
        let trail = |from: &SceneCounter, to, shot| Trail { from: from.at, to, colour: from.colour, shot };
        let counter = |unit: &UnitId| self.counters.get(unit).or(next.counters.get(unit));
        let shots = attacks.iter().filter_map(|(by, on)| Some(trail(counter(by)?, counter(on)?.at, true)));
        change.trails.extend(shots);
        for (unit, now) in &next.counters {
            let before = self.counters.get(unit);
            change.trails.extend(before.filter(|it| it.at != now.at).map(|it| trail(it, now.at, false)));
            change.counters.extend((before != Some(now)).then(|| (*unit, Some(now.clone()))));
        }
        let gone = self.counters.keys().filter(|unit| !next.counters.contains_key(unit));
        change.counters.extend(gone.map(|&unit| (unit, None)));
        if next.scenery != self.scenery {
            change.scenery.clone_from(&next.scenery);
        }
        *self = next;
    }

    pub fn apply(&mut self, change: &SceneChange) {
        if change.scenery.is_some() {
            self.scenery.clone_from(&change.scenery);
        }
        for (unit, counter) in &change.counters {
            match counter {
                Some(counter) => self.counters.insert(*unit, counter.clone()),
                None => self.counters.remove(unit),
            };
        }
    }
}
