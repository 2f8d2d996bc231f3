//! A scenario with its names looked up. Nothing here changes during a battle.

pub(crate) mod script;

use std::collections::{BTreeMap, BTreeSet};

use adjutant_engine::scenario::expression::Expression;
use adjutant_engine::scenario::{Colour, Fault, unknown};
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;
use adjutant_engine::words;

use crate::forces::muster::Entry;
use crate::ids::TypeId;
use crate::script::filter::{Filter, is_sort};
use crate::script::query::Query;
use crate::spec::{
    Budget, Class, Force, MOST_UNITS, Role, ScenarioFile, SideSpec, Sort, Trait, UnitSpec, UnitType, Weapon,
};

pub use script::EACH;

#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub file: ScenarioFile,
    /// For each type, its own attack if it has one, and then its weapons.
    pub mounts: Vec<Vec<Mount>>,
    /// For each side, what it has without buying.
    pub given: Vec<Vec<Entry>>,
    /// For each group, likewise.
    pub grouped: Vec<Vec<Entry>>,
    pub city: Option<CityPlan>,
    pub zones: Vec<BTreeSet<Hex>>,
    /// Every one that the file has, by its text.
    formulas: BTreeMap<String, Expression<Query>>,
    filters: BTreeMap<String, Filter>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Mount {
    /// Its place among the scenario's weapons. A unit's own attack has none.
    pub id: Option<usize>,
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

    pub fn players(&self) -> impl Iterator<Item = SideId> {
        self.sides
            .iter()
            .zip(0..)
            .filter(|(side, _)| side.role == Role::Player)
            .map(|(_, place)| SideId(place))
    }

    /// Fills in each side that is like another, and leaves out those that are not played.
    fn seat_players(&mut self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for place in 0..self.sides.len() {
            let SideSpec { id, name, colour, like: Some(like), .. } = self.sides[place].clone() else {
                continue;
            };
            match self.sides[..place].iter().find(|side| side.id == like) {
                Some(model) => self.sides[place] = SideSpec { id, name, colour, ..model.clone() },
                None => faults.push(Fault::at(&format!("sides.{place}.like"), "no earlier side has this id")),
            }
        }
        let (players, mut place) = (self.players.map_or(usize::MAX, usize::from), 0);
        self.sides.retain(|side| {
            place += 1;
            place <= players || side.role != Role::Player
        });
        faults
    }

    pub fn type_id(&self, id: &str) -> Result<TypeId, String> {
        let place = self.types.get_index_of(id).map(|place| TypeId(place as u16));
        place.ok_or_else(|| unknown("type", id, self.types.keys().map(String::as_str)))
    }
}

struct Check<'a> {
    file: &'a ScenarioFile,
    faults: Vec<Fault>,
    formulas: BTreeMap<String, Expression<Query>>,
    filters: BTreeMap<String, Filter>,
}

impl Check<'_> {
    fn sound<T>(&mut self, path: &str, found: Result<T, String>) -> Option<T> {
        found.map_err(|fault| self.faults.push(Fault::at(path, fault))).ok()
    }

    fn must(&mut self, holds: bool, path: &str, fault: &str) {
        self.sound(path, if holds { Ok(()) } else { Err(fault.to_owned()) });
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
        let own = (attack > 0).then_some(Mount { id: None, weapon: own, count: kind.barrels });
        // In the order of the weapons' own table, which an exported battle keeps.
        let carried = file.weapons.iter().enumerate().filter_map(|(place, (id, weapon))| {
            Some(Mount {
                id: Some(place),
                weapon: weapon.clone(),
                count: *kind.weapons.get(id).filter(|&&count| count > 0)?,
            })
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
        let has_force = !side.units.is_empty() || !side.budget.is_empty() || !file.triggers.is_empty();
        self.must(has_force, &path, "it needs units or a budget");
        let is_after_no_player = file.sides[..place].iter().any(|it| it.role != Role::Player);
        self.must(
            if side.role == Role::Player { !is_after_no_player } else { place > 0 && side.budget.is_empty() },
            &path,
            "sides that no player sits for come last, and buy nothing",
        );
        self.formula(&path, side.exit_when.as_ref());
        let mut entries = self.force(&path, &side.units, &side.budget, &side.suggested);
        let dummy = file.types.values().position(|kind| kind.class == Class::Dummy);
        entries.extend(dummy.map(|dummy| Entry::of(TypeId(dummy as u16), side.dummies.into())));
        entries
    }

    /// Gives what it has without buying.
    fn force(&mut self, path: &str, units: &[UnitSpec], budget: &Budget, suggested: &Force) -> Vec<Entry> {
        let (file, mut entries) = (self.file, Vec::new());
        let listed = budget.only.iter().chain(&budget.except).chain(&budget.also).filter(|id| !is_sort(id));
        for id in listed.chain(budget.most.keys()) {
            self.sound(&format!("{path}.budget"), file.type_id(id));
        }
        for (unit, at) in units.iter().zip(0..) {
            let kind = self.sound(&format!("{path}.units.{at}.type"), file.type_id(&unit.kind));
            let hex = unit
                .hex
                .as_ref()
                .and_then(|hex| self.sound(&format!("{path}.units.{at}.hex"), file.board.hex(hex)));
            let UnitSpec { count, terrain, riding, .. } = *unit;
            entries.extend(kind.map(|kind| Entry { kind, count, hex, terrain, riding }));
        }
        for id in suggested.keys() {
            self.sound(&format!("{path}.suggested.{id}"), file.type_id(id));
        }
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
    pub fn new(mut file: ScenarioFile) -> Result<Setup, Vec<Fault>> {
        let faults = file.seat_players();
        let mut check = Check { file: &file, faults, formulas: BTreeMap::new(), filters: BTreeMap::new() };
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
        let (zones, grouped) = (check.zones(), check.groups());
        check.script();
        check.scoring();
        let Check { faults, formulas, filters, .. } = check;
        if faults.is_empty() {
            Ok(Setup { file, mounts, given, grouped, city, zones, formulas, filters })
        } else {
            Err(faults)
        }
    }

    pub fn formula(&self, text: &str) -> &Expression<Query> {
        &self.formulas[text]
    }

    /// Some formula counts the wrecked hexes of a zone.
    pub fn scores_hexes(&self) -> bool {
        self.formulas.values().any(|formula| formula.asks(&|query: &Query| matches!(query, Query::Hexes(..))))
    }

    pub fn filter(&self, words: &str) -> &Filter {
        &self.filters[words]
    }

    pub fn players(&self) -> impl Iterator<Item = SideId> {
        self.file.players()
    }

    pub fn role(&self, side: SideId) -> Role {
        self.file.sides[side.index()].role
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

    pub fn hex(&self, label: &str) -> Result<Hex, crate::Refusal> {
        self.file.board.hex(label).map_err(|why| crate::Refusal::BadHex { why: words::sentence(&why) })
    }
}
