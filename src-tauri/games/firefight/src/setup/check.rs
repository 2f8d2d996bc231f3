//! Looks up a scenario's names, and finds every fault that its schema cannot.

use std::sync::Arc;

use adjutant_buildings::Village;
use adjutant_engine::limits::MOST_UNITS;
use adjutant_engine::scenario::expression::{Expression, Formula};
use adjutant_engine::scenario::{Colour, Fault, unknown};
use adjutant_engine::seat::SideId;

use super::script::{called, first_without_units};
use super::{Figure, Setup, Side, Unit, Vehicle, mixes};
use crate::script::query::{self, Query};
use crate::spec::{Effect, Ladder, ScenarioFile, SideSpec, Timing, UnitSpec, VehicleKind};
use crate::{CardId, Shelter, UnitId, WeaponId};

pub(super) fn resolve(file: ScenarioFile, faults: Vec<Fault>) -> Result<Setup, Vec<Fault>> {
    let faults = [mixes::faults(&file.rules), faults].concat();
    let civilians = file.civilian_side();
    let mut check = Check { file: &file, ladder: file.rules.ladder(), faults };
    check.loads();
    let (sides, units) = check.forces();
    check.cards();
    let (holders, conditions, terms) = (check.objectives(), check.events(), check.score());
    let lesson_conditions = check.lessons();
    check.plan();
    check.faults.extend(crate::map::chart::faults(&file));
    check.faults.extend(crate::support::check::faults(&file));
    let village = Village::new(&file.buildings, &file.rules.buildings);
    if let Ok(village) = &village {
        check.room(village, &units);
    }
    match (check.faults, village) {
        (faults, Ok(village)) if faults.is_empty() => {
            let weapons = file.weapons.values().map(|it| file.rules.shooting.scaled(it)).collect();
            let (units, open_weapons) = (units.into_iter().map(Arc::new).collect(), file.weapons.len());
            Ok(Setup {
                file,
                sides,
                civilians,
                units,
                weapons,
                open_weapons,
                village,
                holders,
                conditions,
                lesson_conditions,
                terms,
            })
        }
        (faults, village) => Err([faults, village.err().unwrap_or_default()].concat()),
    }
}

/// A unit that joins in mid-battle, and whatever is wrong with it.
pub(crate) fn recruit(file: &ScenarioFile, spec: &UnitSpec, side: SideId) -> (Unit, Vec<Fault>) {
    let mut check = Check { file, ladder: file.rules.ladder(), faults: Vec::new() };
    (check.template("", spec, side), check.faults)
}

pub(super) struct Check<'a> {
    pub file: &'a ScenarioFile,
    ladder: Ladder,
    faults: Vec<Fault>,
}

impl Check<'_> {
    pub fn fault(&mut self, path: &str, message: impl Into<String>) {
        self.faults.push(Fault::at(path, message));
    }

    /// Takes the error of a look-up as a fault.
    pub fn found<T>(&mut self, path: &str, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.fault(path, message)).ok()
    }

    pub fn side(&mut self, path: &str, id: &str) -> SideId {
        self.found(path, query::side_named(self.file, id)).unwrap_or(SideId(0))
    }

    pub fn formula(&mut self, path: &str, formula: &Formula) -> Expression<Query> {
        let resolved = formula.resolve(|call| Query::look_up(call, self.file));
        self.found(path, resolved).unwrap_or(Expression::Query(Query::Round))
    }

    fn forces(&mut self) -> (Vec<Side>, Vec<Unit>) {
        let file = self.file;
        let (mut sides, mut units) = (Vec::new(), Vec::new());
        let hand = |side: &SideSpec| side.hand.clone().unwrap_or_else(|| file.rules.hand.clone());
        let mean_card = |side| hand(side).iter().sum::<u32>() * 1000 / hand(side).len().max(1) as u32;
        let strongest = file.sides.iter().map(mean_card).max().unwrap_or(0).max(1);
        for (index, spec) in file.sides.iter().enumerate() {
            let (path, id) = (format!("sides.{index}"), SideId(index as u8));
            if file.sides[..index].iter().any(|earlier| earlier.id == spec.id) {
                self.fault(&format!("{path}.id"), format!("two sides have the id “{}”", spec.id));
            }
            if spec.units.iter().all(|unit| unit.reserve)
                && spec.spare_blinds() == 0
                && file.civilian_side() != Some(id)
            {
                match spec.units.is_empty() {
                    true => self.fault(&format!("{path}.units"), "it has none yet"),
                    false => self.fault(&path, "a side needs at least one unit that is not in reserve"),
                }
            }
            for (place, blinds) in spec.unknown.iter().enumerate() {
                self.listed(&format!("{path}.unknown.{place}.table"), "table", &blinds.table, &file.tables);
            }
            let first = units.len() as u16;
            for (place, unit) in spec.units.iter().enumerate() {
                let path = format!("{path}.units.{place}");
                let shelter = |name: &String| self.shelter(&format!("{path}.inside"), name, spec, first);
                let inside = unit.inside.as_ref().and_then(shelter);
                units.push(Unit {
                    inside,
                    place: Some((id, place as u16)),
                    ..self.unit(&path, unit, id, place)
                });
            }
            let allied = |other: &SideSpec| spec.team.is_some() && other.team == spec.team;
            sides.push(Side {
                colour: spec.colour.unwrap_or(Colour::nth(index)),
                team: file.sides.iter().position(allied).map_or(id, |first| SideId(first as u8)),
                hand: if file.rules.activation.has_hands() { hand(spec) } else { Vec::new() },
                share: mean_card(spec) * 100 / strongest,
                deck: self.deck(&spec.id),
                units: (first..units.len() as u16).map(UnitId).collect(),
                covert: Default::default(),
            });
        }
        let all = units.len() + file.sides.iter().map(|side| side.spare_blinds() as usize).sum::<usize>();
        if all > MOST_UNITS {
            self.fault("sides", format!("there are {all} units: the most is {MOST_UNITS}"));
        }
        if sides.iter().all(|side| side.team == SideId(0) || Some(side.team) == file.civilian_side()) {
            self.fault("sides", "every side is on the same team, so nobody has an enemy");
        }
        (sides, units)
    }

    pub fn template(&mut self, path: &str, spec: &UnitSpec, side: SideId) -> Unit {
        if spec.inside.is_some() || spec.reserve {
            self.fault(
                path,
                "a new unit cannot start inside anything or in reserve: give it a place as it comes on",
            );
        }
        self.unit(path, spec, side, 0)
    }

    fn unit(&mut self, path: &str, spec: &UnitSpec, side: SideId, place: usize) -> Unit {
        let mut figures = Vec::new();
        for (index, group) in spec.figures.iter().enumerate() {
            let weapon = self.weapon(&format!("{path}.figures.{index}.weapon"), &group.weapon);
            let [name, role] = [&group.name, &group.role].map(|it| it.as_ref().map(|it| it.trim().into()));
            let (leader, sapper, medic) = (group.leader, group.sapper, group.medic);
            let figure = Figure { weapon, leader, sapper, medic, name, role };
            figures.extend(std::iter::repeat_n(figure, group.count as usize));
        }
        if let Some((key, message)) = spec.fault() {
            self.fault(&format!("{path}.{key}"), message);
        }
        let vehicle = spec.vehicle.as_ref().map(|vehicle| Vehicle {
            kind: vehicle.kind,
            starts_flying: vehicle.kind == VehicleKind::Helicopter && !vehicle.landed,
            armour: vehicle.armour_under(&self.file.rules),
            weapons: (vehicle.weapons.iter().enumerate())
                .map(|(index, id)| self.weapon(&format!("{path}.vehicle.weapons.{index}"), id))
                .collect(),
        });
        let stats = self.ladder.stats_of(spec);
        Unit {
            quality_name: self.ladder.quality_of(spec).name.trim().into(),
            stats,
            wounds: stats
                .wounds
                .filter(|_| self.file.rules.damage.wounds && vehicle.is_none())
                .unwrap_or(1)
                .max(1),
            vehicle,
            inside: None,
            desperate: spec.desperate,
            civilian: self.file.civilian_side() == Some(side),
            side,
            number: place as u32 + 1,
            name: spec.name.trim().into(),
            label: spec.name.trim().into(),
            tags: spec.words(),
            colour: spec.colour.unwrap_or(Colour::nth(place)),
            quality: spec.quality,
            figures,
            cover: spec.cover,
            reserve: spec.reserve,
            hidden: spec.hidden,
            place: None,
            photo: spec.photo.clone(),
        }
    }

    fn weapon(&mut self, path: &str, id: &str) -> WeaponId {
        let place = self.file.weapons.get_index_of(id).unwrap_or_else(|| {
            self.fault(path, unknown("weapon", id, self.file.weapons.keys().map(String::as_str)));
            0
        });
        WeaponId(place as u16)
    }

    fn loads(&mut self) {
        for (id, weapon) in &self.file.weapons {
            for (index, load) in weapon.loads.iter().enumerate() {
                self.weapon(&format!("weapons.{id}.loads.{index}"), load);
            }
        }
    }

    /// `first` is the id of the side's first unit.
    fn shelter(&mut self, path: &str, name: &str, side: &SideSpec, first: u16) -> Option<Shelter> {
        let file = self.file;
        let vehicles = || (first..).zip(&side.units).filter(|(_, unit)| unit.vehicle.is_some());
        let vehicle = vehicles().find(|(_, unit)| unit.name.trim() == name.trim());
        if file.buildings.iter().any(|model| model.name.trim() == name.trim()) {
            return self.found(path, query::building_named(file, name)).map(Shelter::Building);
        }
        let shelter = vehicle.map(|(id, _)| Shelter::Vehicle(UnitId(id)));
        if shelter.is_none() {
            let names =
                file.buildings.iter().map(|model| &model.name).chain(vehicles().map(|(_, unit)| &unit.name));
            self.fault(path, unknown("building or vehicle", name, names.map(String::as_str)));
        }
        shelter
    }

    fn room(&mut self, village: &Village, units: &[Unit]) {
        let (sides, rules) = (&self.file.sides, &self.file.rules.buildings);
        for (index, unit) in units.iter().enumerate() {
            let Some(shelter) = unit.inside.filter(|_| !unit.civilian) else { continue };
            let path = format!("sides.{}.units.{}.inside", unit.side.0, unit.number - 1);
            let others = || units[..index].iter().filter(|other| other.inside == Some(shelter));
            let team = |unit: &Unit| sides[unit.side.index()].team.as_ref();
            let is_enemy =
                |other: &Unit| other.side != unit.side && (team(unit).is_none() || team(other) != team(unit));
            let message = match shelter {
                Shelter::Vehicle(_) if others().next().is_some() => "a vehicle carries one squad".to_owned(),
                Shelter::Vehicle(id) if units[id.index()].reserve != unit.reserve => {
                    "a squad and its vehicle must both be in reserve, or neither".to_owned()
                }
                Shelter::Vehicle(id) if unit.hidden && !units[id.index()].hidden => {
                    "a hidden squad can ride only in a hidden vehicle".to_owned()
                }
                Shelter::Vehicle(_) => continue,
                Shelter::Building(_) if others().any(is_enemy) => {
                    "an enemy starts in that building".to_owned()
                }
                Shelter::Building(id) => {
                    let figures = others().chain([unit]).map(|unit| unit.figures.len() as u32).sum::<u32>();
                    let capacity = village.capacity(id, rules);
                    if rules.simple || figures <= capacity {
                        continue;
                    }
                    format!("{} holds {capacity} figures, and this makes {figures}", village.name(id))
                }
            };
            self.fault(&path, message);
        }
    }

    fn deck(&self, side: &String) -> Vec<CardId> {
        let cards = self.file.cards.values().enumerate();
        cards
            .filter(|(_, card)| card.sides.is_empty() || card.sides.contains(side))
            .filter(|(_, card)| card.timing() != Timing::Recount || self.file.rules.activation.has_hands())
            .flat_map(|(index, card)| std::iter::repeat_n(CardId(index as u16), card.copies as usize))
            .collect()
    }

    fn cards(&mut self) {
        for (id, card) in &self.file.cards {
            let path = format!("cards.{id}");
            for (index, side) in card.sides.iter().enumerate() {
                self.side(&format!("{path}.sides.{index}"), side);
            }
            let special = card.effects.iter().find(|effect| effect.timing() != Timing::Event);
            if let Some(special) = special.filter(|_| card.effects.len() > 1) {
                let message = format!("{} must be a card’s only effect", called(special));
                self.fault(&format!("{path}.effects"), message);
            }
            if card.targets.is_none() && first_without_units(&card.effects).is_some() {
                self.fault(&path, "this card needs targets: say whose units it is played on, and how many");
            }
            let near = card.solo.as_ref().and_then(|it| it.near.as_ref());
            if let Some(Err(message)) = near.map(|id| crate::script::query::objective_named(self.file, id)) {
                self.fault(&format!("{path}.solo.near"), message);
            }
            self.effects(&path, &card.effects);
        }
    }

    pub fn effects(&mut self, path: &str, effects: &[Effect]) {
        let file = self.file;
        let reserves = || file.sides.iter().flat_map(|side| &side.units).filter(|unit| unit.reserve);
        for (index, effect) in effects.iter().enumerate() {
            let path = format!("{path}.effects.{index}");
            if let Some((id, _)) = effect.marks().filter(|(id, _)| !file.rules.markers.contains_key(*id)) {
                self.fault(&path, unknown("marker", id, file.rules.markers.keys().map(String::as_str)));
            }
            match effect {
                Effect::MarkSide { side, .. } => _ = self.side(&path, side),
                Effect::Arrive(names) => {
                    for name in names.iter().filter(|name| !reserves().any(|u| u.name.trim() == name.trim()))
                    {
                        self.fault(&path, unknown("reserve unit", name, reserves().map(|u| u.name.as_str())));
                    }
                }
                Effect::Ignite(name) | Effect::MarkBuilding { building: name, .. } => {
                    _ = self.found(&path, query::building_named(file, name))
                }
                Effect::Add { counter, .. } => _ = self.found(&path, query::counter_named(file, counter)),
                _ => self.scripted_effect(&path, effect),
            }
        }
    }

    fn objectives(&mut self) -> Vec<Option<SideId>> {
        let (objectives, mut holders) = (&self.file.objectives, Vec::new());
        for (index, objective) in objectives.iter().enumerate() {
            let path = format!("objectives.{index}");
            if let Some(id) = &objective.id
                && objectives[..index].iter().any(|earlier| earlier.id == objective.id)
            {
                self.fault(&format!("{path}.id"), format!("two objectives have the id “{id}”"));
            }
            holders.push(objective.held_by.as_ref().map(|side| self.side(&format!("{path}.held_by"), side)));
        }
        holders
    }

    fn score(&mut self) -> Vec<(SideId, Expression<Query>)> {
        let terms = self.file.score.iter().enumerate();
        terms
            .map(|(index, term)| {
                let side = self.side(&format!("score.{index}.side"), &term.side);
                (side, self.formula(&format!("score.{index}.points"), &term.points))
            })
            .collect()
    }

    fn plan(&mut self) {
        for (index, terrain) in self.file.table.iter().flat_map(|plan| plan.terrain.iter().enumerate()) {
            if let Some(side) = &terrain.side {
                self.side(&format!("table.terrain.{index}.side"), side);
            }
        }
    }
}
