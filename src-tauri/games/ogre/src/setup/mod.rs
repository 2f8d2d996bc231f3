//! A scenario with its names looked up. Nothing here changes during a battle.

pub(crate) mod script;

use std::collections::{BTreeMap, BTreeSet};

use adjutant_engine::scenario::expression::Expression;
use adjutant_engine::scenario::{Colour, Fault, unknown};
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;
use adjutant_engine::words;

use crate::Refusal;
use crate::forces::muster::Entry;
use crate::ids::TypeId;
use crate::refusal::Ruling;
use crate::script::filter::{Filter, is_sort};
use crate::script::query::Query;
use crate::spec::{
    Budget, Class, Force, Group, MOST_UNITS, Moment, Role, ScenarioFile, SideSpec, Sort, Trait, UnitSpec,
    UnitType, Weapon, Zone,
};
use crate::state::Arm;

pub use script::EACH;

/// The id of City Hall's type.
const CITY_HALL: &str = "city_hall";

#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub file: ScenarioFile,
    /// For each type, its own attack if it has one, and then its weapons.
    pub mounts: Vec<Vec<Mount>>,
    /// For each side, what it has without buying.
    pub given: Vec<Vec<Entry>>,
    /// For each group, what it has without buying.
    pub grouped: Vec<Vec<Entry>>,
    pub city: Option<CityPlan>,
    pub zones: Vec<BTreeSet<Hex>>,
    /// Every formula that the file has, parsed, by its text.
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
        (0..).zip(&self.sides).filter(|(_, side)| side.role == Role::Player).map(|(place, _)| SideId(place))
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
                None => faults.push(Fault::at(
                    &format!("sides.{place}.like"),
                    "it must be a side that comes before it",
                )),
            }
        }
        let mut places = 0..;
        self.sides.retain(|side| places.next().is_some_and(|place| takes_part(place, side, self.players)));
        faults
    }

    /// For each side that is played, its place in the file and whether it is like another.
    fn seated(&self) -> Vec<(usize, bool)> {
        let played =
            self.sides.iter().enumerate().filter(|(place, side)| takes_part(*place, side, self.players));
        played.map(|(place, side)| (place, side.like.is_some())).collect()
    }

    pub fn type_id(&self, id: &str) -> Result<TypeId, String> {
        let place = self.types.get_index_of(id).map(|place| TypeId(place as u16));
        place.ok_or_else(|| unknown("type", id, self.types.keys().map(String::as_str)))
    }
}

fn takes_part(place: usize, side: &SideSpec, players: Option<u8>) -> bool {
    side.role != Role::Player || players.is_none_or(|players| place < players.into())
}

/// A fault in what a side has copied is told once, of the side that it is like.
fn in_the_file(mut fault: Fault, seated: &[(usize, bool)]) -> Option<Fault> {
    if let [sides, place, rest @ ..] = &mut fault.path[..]
        && sides == "sides"
        && let Some(&(written, is_a_copy)) = place.parse().ok().and_then(|place: usize| seated.get(place))
    {
        if is_a_copy && rest.first().is_some_and(|key| key != "id") {
            return None;
        }
        *place = written.to_string();
    }
    Some(fault)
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
        let hexes = labels.iter().map(|label| board.hex(label)).enumerate();
        hexes.filter_map(|(at, hex)| self.sound(&format!("{path}.{at}"), hex)).collect()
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
        let is_first = file.side_id(&side.id) == Ok(SideId(place as u8));
        self.must(is_first, &format!("{path}.id"), "another side has this id");
        let has_force = !side.units.is_empty() || !side.budget.is_empty() || !file.triggers.is_empty();
        self.must(has_force, &path, "it needs units or a budget");
        let is_after_no_player = file.sides[..place].iter().any(|it| it.role != Role::Player);
        let is_in_place =
            if side.role == Role::Player { !is_after_no_player } else { place > 0 && side.budget.is_empty() };
        self.must(is_in_place, &path, "sides that no player sits for come last, and buy nothing");
        self.formula(&format!("{path}.exit_when"), side.exit_when.as_ref());
        let mut entries = self.force(&path, &side.units, &side.budget, &side.suggested);
        let dummy = file.types.values().position(|kind| kind.class == Class::Dummy);
        entries.extend(dummy.map(|dummy| Entry::of(TypeId(dummy as u16), side.dummies.into())));
        entries
    }

    /// Checks a side's or a group's force, and gives what it has without buying.
    fn force(&mut self, path: &str, units: &[UnitSpec], budget: &Budget, suggested: &Force) -> Vec<Entry> {
        let (file, mut entries) = (self.file, Vec::new());
        let listed = budget.only.iter().chain(&budget.except).chain(&budget.also).filter(|id| !is_sort(id));
        for id in listed.chain(budget.most.keys()) {
            self.sound(&format!("{path}.budget"), file.type_id(id));
        }
        for (unit, at) in units.iter().zip(0..) {
            let kind = self.sound(&format!("{path}.units.{at}.type"), file.type_id(&unit.kind));
            let hex = unit.hex.as_ref().map(|hex| file.board.hex(hex));
            let hex = hex.and_then(|hex| self.sound(&format!("{path}.units.{at}.hex"), hex));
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
        let is_inside = hall.is_none_or(|hall| hexes.contains(&hall));
        self.must(is_inside, "city.hall", "City Hall must be in one of the city’s hexes");
        let friendly = self.sound("city.friendly", file.side_id(&city.friendly))?;
        Some(CityPlan { hexes, roads, hall, friendly })
    }
}

impl Setup {
    pub fn new(mut file: ScenarioFile) -> Result<Setup, Vec<Fault>> {
        let seated = file.seated();
        let unlike = file.seat_players();
        let faults = Vec::new();
        let mut check = Check { file: &file, faults, formulas: BTreeMap::new(), filters: BTreeMap::new() };
        let mounts = file.types.iter().map(|(id, kind)| check.mounts(id, kind)).collect();
        let mut given: Vec<Vec<Entry>> = (0..file.sides.len()).map(|place| check.side(place)).collect();
        let counters = given.iter().flatten().map(|entry| entry.count as usize).sum::<usize>();
        check.must(counters <= MOST_UNITS, "sides", &format!("a battle can have at most {MOST_UNITS} units"));
        for (map, at) in file.board.maps.iter().zip(0..) {
            let path = format!("board.maps.{at}.east");
            check.must(map.east % 2 == 0, &path, "it must be even, for the columns to line up");
        }
        let city = check.city();
        if let Some(CityPlan { hall: hex @ Some(_), friendly, .. }) = &city
            && let Some(kind) = check.sound("types", file.type_id(CITY_HALL))
        {
            given[friendly.index()].push(Entry { hex: *hex, ..Entry::of(kind, 1) });
        }
        let (zones, grouped) = (check.zones(), check.groups());
        check.script();
        check.scoring();
        let Check { faults, formulas, filters, .. } = check;
        let as_written = faults.into_iter().filter_map(|fault| in_the_file(fault, &seated));
        let faults: Vec<Fault> = unlike.into_iter().chain(as_written).collect();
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

    pub fn side_ids(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.file.sides.len() as u8).map(SideId)
    }

    pub fn colour(&self, side: SideId) -> Colour {
        self.file.sides[side.index()].colour.unwrap_or(Colour::nth(side.index()))
    }

    pub fn kind(&self, id: TypeId) -> &UnitType {
        &self.file.types[id.index()]
    }

    /// A type, with the id that scenarios and forces know it by.
    pub fn type_entry(&self, id: TypeId) -> (&String, &UnitType) {
        self.file.types.get_index(id.index()).expect("a type is vetted")
    }

    pub fn arms(&self, kind: TypeId) -> Vec<Arm> {
        self.mounts[kind.index()].iter().map(|mount| Arm { left: mount.count, ..Arm::default() }).collect()
    }

    pub fn is_city_hall(&self, kind: TypeId) -> bool {
        self.type_entry(kind).0 == CITY_HALL
    }

    /// A side with nothing on the map may yet be given something by a trigger.
    pub fn may_reinforce(&self) -> bool {
        self.file.triggers_on(Moment::TurnStart).next().is_some()
    }

    pub fn friendly_side(&self) -> Option<SideId> {
        self.city.as_ref().map(|city| city.friendly)
    }

    pub fn is_in_city(&self, hex: Hex) -> bool {
        self.city.as_ref().is_some_and(|city| city.hexes.contains(&hex))
    }

    pub fn drawn_zones(&self) -> impl Iterator<Item = (&Zone, &BTreeSet<Hex>)> {
        self.file.zones.values().zip(&self.zones).filter(|(zone, _)| zone.drawn)
    }

    pub fn sites(&self, group: &Group) -> Option<&BTreeSet<Hex>> {
        Some(&self.zones[self.file.zones.get_index_of(group.sites.as_ref()?)?])
    }

    pub fn hex(&self, label: &str) -> Ruling<Hex> {
        self.file.board.hex(label).map_err(|why| Refusal::BadHex { why: words::sentence(&why) })
    }

    /// Players need not give a hex's number.
    pub fn any_hex(&self, label: Option<&str>) -> Ruling<Option<Hex>> {
        label.map(|label| self.hex(label)).transpose()
    }

    pub fn label(&self, hex: Hex) -> String {
        self.file.board.label(hex)
    }

    pub fn distance(&self, from: Option<Hex>, to: Option<Hex>) -> Option<u32> {
        Some(self.file.board.distance(from?, to?))
    }

    pub fn are_within(&self, hexes: u32, from: Option<Hex>, to: Option<Hex>) -> bool {
        self.distance(from, to).is_some_and(|distance| distance <= hexes)
    }
}
