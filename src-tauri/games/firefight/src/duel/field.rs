//! A simulated table, in steps. A unit is a point, and nothing slows it.

use adjutant_engine::dice::Stream;
use adjutant_engine::scenario::{Plan, Terrain, TerrainKind};
use adjutant_engine::seat::SideId;
use adjutant_engine::table::{Area, Point, apart, towards};
use adjutant_engine::words::plain;

use crate::solo::{Course, Heading};
use crate::{Event, Firefight, Shelter, UnitId, UnitRef};

/// For a scenario with no plan: the sides start at least 10 steps apart.
const USUAL_SIZE: Point = [16.0, 14.0];
const ZONE_DEPTH: f64 = 2.0;
/// A unit this near a hedge or a wall is behind it.
const BEHIND: f64 = 0.4;
/// A unit this near an objective holds it, unless an enemy is as near.
const HOLDING: f64 = 2.0;

pub(super) struct Field {
    table: Area,
    cover: Vec<Area>,
    screens: Vec<Area>,
    objectives: Vec<Point>,
    units: Vec<Point>,
}

/// Terrain that is the same seen from either end, so that neither side has the better ground.
fn scattered(rng: &mut Stream) -> Vec<Terrain> {
    let pieces = [(TerrainKind::Wood, [2.0, 2.0], 2), (TerrainKind::Hedge, [2.0, 0.2], 6)];
    let mut terrain = Vec::new();
    for (kind, size) in pieces.into_iter().flat_map(|(kind, size, count)| vec![(kind, size); count]) {
        let at = Area { from: [0.0, 1.0], to: [USUAL_SIZE[0] - size[0], USUAL_SIZE[1] / 2.0] }.anywhere(rng);
        let opposite = [0, 1].map(|axis| USUAL_SIZE[axis] - at[axis] - size[axis]);
        terrain.extend([at, opposite].map(|at| Terrain { kind, at, size, label: String::new(), side: None }));
    }
    terrain
}

impl Field {
    pub fn new(game: &Firefight, rng: &mut Stream) -> Field {
        use TerrainKind::{Building, Hedge, Hill, Rubble, Wall, Wood, Zone};
        let file = &game.setup.file;
        let (size, terrain) = match &file.table {
            Some(Plan { width, depth, terrain, .. }) => ([*width, *depth].map(f64::from), terrain.clone()),
            None => (USUAL_SIZE, scattered(rng)),
        };
        let table = Area { from: [0.0; 2], to: size };
        let areas = |kinds: &[TerrainKind], margin| {
            let pieces = terrain.iter().filter(|it| kinds.contains(&it.kind));
            pieces.map(|it| Area::of(it, margin)).collect::<Vec<_>>()
        };
        // A plan has no ids, so a building or an objective is guessed to be at the piece whose label is in its name.
        let named = |name: &str| {
            let is_it =
                |it: &&Terrain| !plain(&it.label).is_empty() && plain(name).contains(&plain(&it.label));
            terrain.iter().find(is_it).map(|it| Area::of(it, 0.0).centre())
        };
        let mut start = |unit: UnitRef| {
            let side = unit.spec.side;
            let is_its_own =
                |it: &&Terrain| it.kind == Zone && it.side.as_ref() == Some(&file.sides[side.index()].id);
            let zones: Vec<Area> = terrain.iter().filter(is_its_own).map(|it| Area::of(it, 0.0)).collect();
            let edge =
                if game.setup.are_enemies(SideId(0), side) { 0.0 } else { (size[1] - ZONE_DEPTH).max(0.0) };
            let table_edge = Area { from: [0.0, edge], to: [size[0], edge + ZONE_DEPTH] };
            let zone = rng.pick(&zones).unwrap_or(&table_edge);
            let building = unit.house().and_then(|it| named(&it.name()));
            building.unwrap_or(zone.anywhere(rng))
        };
        Field {
            table,
            cover: [areas(&[Wood, Rubble, Building], 0.0), areas(&[Hedge, Wall], BEHIND)].concat(),
            screens: areas(&[Wood, Building, Hill], 0.0),
            objectives: file.objectives.iter().map(|it| named(&it.name).unwrap_or(table.centre())).collect(),
            units: game.units().map(&mut start).collect(),
        }
    }

    fn at(&self, unit: UnitRef) -> Point {
        let carrier = if let Some(Shelter::Vehicle(vehicle)) = unit.inside { vehicle } else { unit.id };
        self.units[carrier.index()]
    }

    /// Each after its range, the nearest first.
    fn enemies(&self, unit: UnitRef) -> Vec<(u32, UnitId)> {
        let enemies = unit.game.units().filter(|it| it.in_play() && it.is_enemy_of(unit.spec.side));
        let range = |enemy| (apart(self.at(unit), self.at(enemy)).ceil() as u32).max(1);
        let mut ranged: Vec<_> = enemies.map(|enemy| (range(enemy), enemy.id)).collect();
        ranged.sort_unstable();
        ranged
    }

    /// The range to the nearest enemy, seen or not.
    pub fn gap(&self, unit: UnitRef) -> Option<u32> {
        self.enemies(unit).first().map(|it| it.0)
    }

    /// The enemies that it could fire at, or try to spot.
    pub fn in_sight(&self, unit: UnitRef) -> Vec<(u32, UnitId)> {
        let is_hidden =
            |enemy: UnitRef| self.screens.iter().any(|it| it.blocks(self.at(unit), self.at(enemy)));
        let is_a_target = |enemy: UnitRef| enemy.may_be_seen_by(unit.spec.side).is_ok() && !is_hidden(enemy);
        self.enemies(unit).into_iter().filter(|it| is_a_target(unit.game.unit(it.1))).collect()
    }

    /// Moves a unit, and says whether it ends in cover.
    pub fn steer(&mut self, unit: UnitRef, Course { heading, cover, run }: Course) -> bool {
        let (game, from, far) = (unit.game, self.at(unit), unit.reach(run));
        let nearest = self.enemies(unit).first().map_or(from, |it| self.at(game.unit(it.1)));
        let close_on = |goal, short: f64| towards(from, goal, far.min(apart(from, goal) - short).max(0.0));
        let straight = self.table.nearest(match heading {
            Heading::Towards(enemy) => close_on(self.at(game.unit(enemy)), 1.0),
            Heading::Forward => close_on(nearest, 1.0),
            Heading::Objective(place) => close_on(self.objectives[place as usize], 0.0),
            Heading::Back => towards(from, nearest, -far),
            Heading::Cover => from,
        });
        // For cover it gives up no more than half of its progress.
        let detour = if heading == Heading::Cover { far } else { far / 2.0 };
        let hides = self.cover.iter().map(|it| it.nearest(straight));
        let hides =
            hides.filter(|&it| cover && apart(from, it) <= far + 1e-9 && apart(straight, it) <= detour);
        let to = hides.min_by(|a, b| apart(*a, straight).total_cmp(&apart(*b, straight))).unwrap_or(straight);
        self.units[unit.id.index()] = to;
        !unit.is_vehicle() && self.cover.iter().any(|it| it.has(to))
    }

    /// A unit that has joined the battle starts beside the first of its side.
    pub fn place_newcomers(&mut self, game: &Firefight) {
        for unit in game.units().skip(self.units.len()) {
            let first = unit.side().units().next().and_then(|it| self.units.get(it.id.index()).copied());
            self.units.push(first.unwrap_or(self.table.centre()));
        }
    }

    /// The moves that the rules make by themselves.
    pub fn follow(&mut self, game: &Firefight, event: &Event) {
        self.place_newcomers(game);
        for unit in game.units() {
            self.units[unit.id.index()] = self.at(unit);
        }
        match *event {
            Event::Assaulted(fight) => {
                let other = if fight.activated == fight.attacker { fight.defender } else { fight.attacker };
                self.units[fight.activated.index()] =
                    towards(self.at(game.unit(other)), self.at(game.unit(fight.activated)), 0.9);
            }
            Event::Displaced { unit, .. } => {
                self.steer(game.unit(unit), Course::new(Heading::Back, false));
            }
            _ => {}
        }
    }

    pub fn new_holders(&self, game: &Firefight) -> Vec<(u32, SideId)> {
        let holder = |(place, &at): (u32, &Point)| {
            let near = game.units().filter(|&it| it.in_play() && apart(self.at(it), at) <= HOLDING);
            let mut sides = near.filter(|unit| !unit.civilian).map(|unit| unit.spec.side);
            let first = sides.next()?;
            let is_new =
                game.state.holders[place as usize].is_none_or(|it| game.setup.are_enemies(it, first));
            (is_new && sides.all(|it| !game.setup.are_enemies(it, first))).then_some((place, first))
        };
        (0..).zip(&self.objectives).filter_map(holder).take(1).collect()
    }
}
