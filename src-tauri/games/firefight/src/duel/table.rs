//! The part of a player who lays out the table, looks across it, and moves the counters.

use adjutant_engine::dice::Stream;
use adjutant_engine::scenario::{Plan, Terrain, TerrainKind};
use adjutant_engine::table::Area;

use super::Duel;
use crate::map::{Map, MapDeed};
use crate::solo::{Course, Heading};
use crate::{Command, Event, Ruling, UnitId, UnitRef};

/// For a scenario with no plan. It is the same seen from either end, so that neither side has the better ground,
/// and the sides start at least 10 steps apart.
pub(super) fn scattered(rng: &mut Stream) -> Plan {
    let mut plan = Plan::empty(16, 14);
    let table = plan.area().to;
    let pieces = [(TerrainKind::Wood, [2.0, 2.0], 2), (TerrainKind::Hedge, [2.0, 0.2], 6)];
    for (kind, size) in pieces.into_iter().flat_map(|(kind, size, count)| vec![(kind, size); count]) {
        let at = Area { from: [0.0, 1.0], to: [table[0] - size[0], table[1] / 2.0] }.anywhere(rng);
        let opposite = [0, 1].map(|axis| table[axis] - at[axis] - size[axis]);
        plan.terrain.extend([at, opposite].map(|at| Terrain::rectangle(kind, at, size)));
    }
    plan
}

impl Duel {
    pub(super) fn map(&self) -> Map<'_> {
        self.game.map().expect("a duel switches the map on first")
    }

    /// Anywhere in its zones where a unit can stand, so that no two games start alike. A garrison stays where it is,
    /// as does a unit that is meant to start in cover.
    pub(super) fn spread_out(&mut self) -> Ruling {
        for id in self.game.setup.unit_ids() {
            let unit = self.game.unit(id);
            if !unit.in_play() || unit.inside.is_some() || unit.spec.cover {
                continue;
            }
            let zones = self.map().zones(unit.spec.side);
            let at = zones[self.rng.below(zones.len() as u32) as usize].anywhere(&mut self.rng);
            let (map, at) = (self.map(), self.map().field.snap(at));
            if map.field.is_open(unit.mover(), at) && map.building_at(at).is_none() {
                self.enter(Command::Map { does: MapDeed::Place { unit: id, at } })?;
            }
        }
        Ok(())
    }

    /// Each after its range, the nearest first.
    pub(super) fn enemies(&self, unit: UnitRef) -> Vec<(u32, UnitId)> {
        let enemies = self.game.units().filter(|it| it.in_play() && it.is_enemy_of(unit.spec.side));
        let ranged = enemies.filter_map(|it| Some((self.map().steps(unit, it.id.into())?, it.id)));
        let mut ranged: Vec<_> = ranged.collect();
        ranged.sort_unstable();
        ranged
    }

    /// The enemies that it could fire at, or try to spot.
    pub(super) fn in_sight(&self, unit: UnitRef) -> Vec<(u32, UnitId)> {
        let is_a_target = |&(_, enemy): &(u32, UnitId)| {
            self.game.unit(enemy).may_be_seen_by(unit.spec.side).is_ok()
                && self.map().sees(unit, enemy.into())
        };
        self.enemies(unit).into_iter().filter(is_a_target).collect()
    }

    /// These bots never mean to go indoors.
    pub(super) fn moving(&self, unit: UnitId, course: Course) -> Command {
        match self
            .map()
            .steer(self.game.unit(unit), course)
            .filter(|&to| self.map().building_at(to).is_none())
        {
            Some(to) => {
                Command::Map { does: MapDeed::Move { unit, to, run: course.run, cover: None, land: false } }
            }
            None => Command::Move { unit, cover: None, run: course.run },
        }
    }

    /// Deploys whoever has come on, and places whoever the rules have moved. One that cannot be placed stays dashed
    /// until it moves again.
    pub(super) fn tend_counters(&mut self, events: &[Event]) {
        if self.game.units().any(|it| self.map().needs_a_place(it)) {
            _ = self.enter(Command::Map { does: MapDeed::Deploy { side: None } });
        }
        for event in events {
            let Some(unit) = event.mover().map(|id| self.game.unit(id)) else { continue };
            let at = match event {
                _ if self.map().place(unit).is_some() => None,
                Event::Displaced { .. } => self.map().steer(unit, Course::new(Heading::Back, false)),
                _ => self.map().last_place(unit),
            };
            if let Some(at) = at {
                _ = self.enter(Command::Map { does: MapDeed::Place { unit: unit.id, at } });
            }
        }
    }
}
