//! A scenario with its names looked up. Nothing here changes during a battle.

use std::collections::BTreeSet;

use super::hex::Hex;
use super::muster::Entry;
use super::query::{self, Query};
use super::spec::{Class, MOST_UNITS, ScenarioFile, Sort, Trait, UnitType, Weapon};
use crate::ids::TypeId;
use crate::scenario::expression::{Expression, Formula};
use crate::scenario::{Colour, Fault, unknown};
use crate::seat::SideId;
use crate::words;

#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub file: ScenarioFile,
    /// For each type, its own attack if it has one, and then its weapons.
    pub mounts: Vec<Vec<Mount>>,
    /// For each side, what it has without buying.
    pub given: Vec<Vec<Entry>>,
    pub city: Option<CityPlan>,
    pub ends: Option<Expression<Query>>,
    pub score: Vec<(SideId, Expression<Query>)>,
    pub ladder: Vec<(Option<SideId>, Expression<Query>)>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Mount {
    pub weapon: Weapon,
    pub count: u8,
}

#[derive(Debug, Clone, PartialEq)]
pub struct CityPlan {
    pub hexes: BTreeSet<Hex>,
    pub roads: BTreeSet<Hex>,
    pub hall: Option<Hex>,
    pub friendly: SideId,
}

impl ScenarioFile {
    pub fn side_id(&self, id: &str) -> Result<SideId, String> {
        let place = self.sides.iter().position(|side| side.id == id);
        place
            .map(|place| SideId(place as u8))
            .ok_or_else(|| unknown("side", id, self.sides.iter().map(|it| &*it.id)))
    }

    pub fn type_id(&self, id: &str) -> Result<TypeId, String> {
        let place = self.types.get_index_of(id).map(|place| TypeId(place as u16));
        place.ok_or_else(|| unknown("type", id, self.types.keys().map(String::as_str)))
    }
}

struct Check<'a> {
    file: &'a ScenarioFile,
    faults: Vec<Fault>,
}

impl Check<'_> {
    fn sound<T>(&mut self, path: &str, found: Result<T, String>) -> Option<T> {
        found.map_err(|fault| self.faults.push(Fault::at(path, fault))).ok()
    }

    fn must(&mut self, holds: bool, path: &str, fault: &str) {
        self.sound(path, if holds { Ok(()) } else { Err(fault.to_owned()) });
    }

    fn formula(&mut self, path: &str, formula: &Formula) -> Option<Expression<Query>> {
        self.sound(path, formula.resolve(|call| query::look_up(self.file, call)))
    }

    fn hexes(&mut self, path: &str, labels: &[String]) -> BTreeSet<Hex> {
        let board = &self.file.board;
        labels
            .iter()
            .zip(0..)
            .filter_map(|(label, at)| self.sound(&format!("{path}.{at}"), board.hex(label)))
            .collect()
    }

    fn mounts(&mut self, id: &str, kind: &UnitType) -> Vec<Mount> {
        let (file, path) = (self.file, format!("types.{id}"));
        for name in kind.weapons.keys().filter(|name| !file.weapons.contains_key(*name)) {
            let fault = unknown("weapon", name, file.weapons.keys().map(String::as_str));
            self.must(false, &format!("{path}.weapons.{name}"), &fault);
        }
        self.must(!kind.is_ogre() || kind.treads > 0, &path, "an Ogre needs treads");
        self.must(!kind.is_building() || kind.structure > 0, &path, "a building needs structure points");
        if let Some(other) = &kind.becomes {
            self.sound(&format!("{path}.becomes"), file.type_id(other));
        }
        let needs = &file.rules.missiles;
        let intercepts = match kind {
            _ if kind.range == 0 => 0,
            _ if kind.is(Trait::Laser) => needs.laser,
            _ if kind.is_infantry() => needs.infantry,
            _ if kind.attack >= needs.armour_attack => needs.armour,
            _ => needs.light_armour,
        };
        let UnitType { attack, range, .. } = *kind;
        let own = Weapon {
            name: "Guns".to_owned(),
            sort: Sort::Own,
            attack,
            range,
            defence: 0,
            points: 0,
            intercepts,
        };
        let own = (attack > 0).then_some(Mount { weapon: own, count: kind.barrels });
        // In the order of the weapons' own table, which an exported battle keeps.
        let carried = file.weapons.iter().filter_map(|(id, weapon)| {
            Some(Mount { weapon: weapon.clone(), count: *kind.weapons.get(id).filter(|&&count| count > 0)? })
        });
        own.into_iter().chain(carried).collect()
    }

    fn side(&mut self, place: usize) -> Vec<Entry> {
        let (file, path) = (self.file, format!("sides.{place}"));
        let side = &file.sides[place];
        self.must(
            file.side_id(&side.id) == Ok(SideId(place as u8)),
            &format!("{path}.id"),
            "another side has this id",
        );
        self.must(!side.units.is_empty() || !side.budget.is_empty(), &path, "it needs units or a budget");
        let budget = &side.budget;
        for id in budget.only.iter().chain(&budget.except).chain(budget.most.keys()) {
            self.sound(&format!("{path}.budget"), file.type_id(id));
        }
        let mut entries = Vec::new();
        for (unit, at) in side.units.iter().zip(0..) {
            let kind = self.sound(&format!("{path}.units.{at}.type"), file.type_id(&unit.kind));
            let hex = unit
                .hex
                .as_ref()
                .and_then(|hex| self.sound(&format!("{path}.units.{at}.hex"), file.board.hex(hex)));
            entries.extend(kind.map(|kind| Entry { kind, count: unit.count, hex, terrain: unit.terrain }));
        }
        for id in side.suggested.keys() {
            self.sound(&format!("{path}.suggested.{id}"), file.type_id(id));
        }
        let dummy = file.types.values().position(|kind| kind.class == Class::Dummy);
        entries.extend(dummy.map(|dummy| Entry::of(TypeId(dummy as u16), side.dummies.into())));
        entries
    }

    fn city(&mut self) -> Option<CityPlan> {
        let (file, city) = (self.file, self.file.city.as_ref()?);
        let (hexes, roads) = (self.hexes("city.hexes", &city.hexes), self.hexes("city.roads", &city.roads));
        let hall = city.hall.as_ref().and_then(|hall| self.sound("city.hall", file.board.hex(hall)));
        self.must(
            hall.is_none_or(|hall| hexes.contains(&hall)),
            "city.hall",
            "City Hall must be in one of the city’s hexes",
        );
        Some(CityPlan {
            hexes,
            roads,
            hall,
            friendly: self.sound("city.friendly", file.side_id(&city.friendly))?,
        })
    }
}

impl Setup {
    pub fn new(file: ScenarioFile) -> Result<Setup, Vec<Fault>> {
        let mut check = Check { file: &file, faults: Vec::new() };
        let mounts = file.types.iter().map(|(id, kind)| check.mounts(id, kind)).collect();
        let mut given: Vec<Vec<Entry>> = (0..file.sides.len()).map(|place| check.side(place)).collect();
        let counters = given.iter().flatten().map(|entry| entry.count as usize).sum::<usize>();
        check.must(counters <= MOST_UNITS, "sides", &format!("a battle can have at most {MOST_UNITS} units"));
        for (map, at) in file.board.maps.iter().zip(0..) {
            check.must(
                map.east % 2 == 0,
                &format!("board.maps.{at}.east"),
                "it must be even, for the columns to line up",
            );
        }
        let city = check.city();
        if let Some(CityPlan { hall: hex @ Some(_), friendly, .. }) = &city
            && let Some(kind) = check.sound("types", file.type_id("city_hall"))
        {
            given[friendly.index()].push(Entry { hex: *hex, ..Entry::of(kind, 1) });
        }
        let ends = file.ends.as_ref().and_then(|ends| check.formula("ends", ends));
        let (mut score, mut ladder) = (Vec::new(), Vec::new());
        for (term, at) in file.score.iter().zip(0..) {
            let side = check.sound(&format!("score.{at}.side"), file.side_id(&term.side));
            let points = term.points.resolve(|call| match query::look_up(&file, call)? {
                Query::Score(_) => Err("a part of the score cannot use the score".to_owned()),
                query => Ok(query),
            });
            score.extend(side.zip(check.sound(&format!("score.{at}.points"), points)));
        }
        for (level, at) in file.victory.iter().zip(0..) {
            let winner = level
                .winner
                .as_ref()
                .and_then(|id| check.sound(&format!("victory.{at}.winner"), file.side_id(id)));
            ladder
                .extend(check.formula(&format!("victory.{at}.when"), &level.when).map(|when| (winner, when)));
        }
        let faults = check.faults;
        if faults.is_empty() {
            Ok(Setup { file, mounts, given, city, ends, score, ladder })
        } else {
            Err(faults)
        }
    }

    pub fn side_ids(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.file.sides.len() as u8).map(SideId)
    }

    pub fn colour(&self, side: SideId) -> Colour {
        self.file.sides[side.index()].colour.unwrap_or(Colour::nth(side.index()))
    }

    pub fn kind(&self, id: TypeId) -> &UnitType {
        &self.file.types[id.index()]
    }

    pub fn hex(&self, label: &str) -> Result<Hex, super::Refusal> {
        self.file.board.hex(label).map_err(|why| super::Refusal::BadHex { why: words::sentence(&why) })
    }
}
