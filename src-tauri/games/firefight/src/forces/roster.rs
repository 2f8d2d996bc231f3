//! A force that is kept from one battle to the next.

use std::sync::LazyLock;

use adjutant_engine::limits::MOST_UNITS;
use adjutant_engine::points::Points;
use adjutant_engine::scenario::{self, unknown};
use adjutant_engine::seat::SideId;
use adjutant_engine::words::{capital, excerpt, sentence};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::armoury::{STANDARD, Weapons};
use crate::spec::{Edition, Origin, UnitSpec};
use crate::{Firefight, Refusal};

const MOST_WEAPONS: usize = 200;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Roster {
    pub units: Vec<UnitSpec>,
    /// Its own, by id. The standard ones are those of the battle, so house rules apply to them.
    #[serde(default)]
    #[ts(as = "indexmap::IndexMap<String, crate::spec::Weapon>")]
    pub weapons: Weapons,
}

/// Each fault in a sentence.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct BadRoster(pub Vec<String>);

impl Roster {
    /// Not counting vehicles.
    pub fn figures(&self) -> u32 {
        self.units.iter().flat_map(|unit| &unit.figures).map(|group| group.count).sum()
    }

    pub fn points(&self) -> Option<Points> {
        Points::total(self.units.iter().map(|unit| unit.points))
    }

    pub fn photos(&self) -> impl Iterator<Item = &str> {
        self.units.iter().filter_map(|unit| unit.photo.as_deref())
    }

    /// With each unit saying that it came from this roster.
    pub fn issued_as(mut self, edition: &Edition) -> Roster {
        for (unit, place) in self.units.iter_mut().zip(0..) {
            unit.origin = Some(Origin::Roster { from: edition.clone(), place });
        }
        self
    }

    /// In parts that each fit one side of a battle between two.
    pub fn halves(&self) -> impl Iterator<Item = Roster> {
        self.units
            .chunks(MOST_UNITS / 2)
            .map(|units| Roster { units: units.to_vec(), weapons: self.weapons.clone() })
    }

    pub fn check(&self) -> Result<(), BadRoster> {
        static SCHEMA: LazyLock<Value> = LazyLock::new(scenario::schema_of::<Roster>);
        let known = || self.weapons.keys().chain(STANDARD.keys()).map(String::as_str);
        let stranger = |id: &String| (!known().any(|it| it == id)).then(|| unknown("weapon", id, known()));
        let out_of_bounds = |part: Value| {
            let faults = scenario::check_and_mend(&mut part.clone(), &SCHEMA);
            faults.first().map(|fault| scenario::in_words(fault, &part, &SCHEMA))
        };
        // A unit at a time, since the whole of a large roster as a JSON value takes much memory.
        let of_unit = |unit: &UnitSpec| {
            let fault = unit
                .fault()
                .map(|(_, fault)| fault)
                .or_else(|| unit.clone().weapon_ids().find_map(|id| stranger(id)));
            let named = fault.map(|fault| sentence(&format!("{}: {fault}", excerpt(&unit.name))));
            named.or_else(|| out_of_bounds(json!({ "units": [unit] })))
        };
        let too_many = (self.units.len() > MOST_UNITS || self.weapons.len() > MOST_WEAPONS).then(|| {
            format!("A roster can have at most {MOST_UNITS} units and {MOST_WEAPONS} weapons of its own.")
        });
        let whole = too_many.or_else(|| out_of_bounds(json!({ "units": [], "weapons": self.weapons })));
        let loads = self
            .weapons
            .values()
            .flat_map(|weapon| &weapon.loads)
            .filter_map(stranger)
            .map(|fault| sentence(&capital(&fault)));
        let faults: Vec<String> =
            whole.into_iter().chain(loads).chain(self.units.iter().filter_map(of_unit)).take(10).collect();
        if faults.is_empty() { Ok(()) } else { Err(BadRoster(faults)) }
    }

    /// Takes from `offered` whatever its units use, with their loads, that is not as standard.
    pub fn carry(&mut self, offered: &Weapons) {
        let mut used: Vec<String> =
            self.units.iter_mut().flat_map(UnitSpec::weapon_ids).map(|id| id.clone()).collect();
        used.sort();
        used.dedup();
        let loads: Vec<String> =
            used.iter().filter_map(|id| offered.get(id)).flat_map(|it| it.loads.clone()).collect();
        used.extend(loads);
        for (id, weapon) in
            offered.iter().filter(|&(id, weapon)| used.contains(id) && STANDARD.get(id) != Some(weapon))
        {
            let mut weapon = weapon.clone();
            // A load's own loads are never fired.
            weapon.loads.retain(|load| used.contains(load));
            self.weapons.entry(id.clone()).or_insert(weapon);
        }
    }

    /// Gives its units to a battle, and adds its own weapons to `brought`. Where the battle's `house`
    /// rules have a weapon of that id and name, they win.
    pub(crate) fn enlist(mut self, house: &Weapons, brought: &mut Weapons) -> Vec<UnitSpec> {
        self.weapons.retain(|id, own| match STANDARD.get(id) {
            Some(standard) => own != standard,
            None => house.get(id).is_none_or(|theirs| theirs.name != own.name),
        });
        let mut ids = indexmap::IndexMap::new();
        for (id, weapon) in &self.weapons {
            // Two rosters may mean different things by one id.
            let is_free = |new: &String| {
                let is_taken = STANDARD.contains_key(new) || ids.values().any(|it| it == new);
                let theirs = house.get(new).or(brought.get(new));
                !is_taken && theirs.is_none_or(|theirs| theirs == weapon && weapon.loads.is_empty())
            };
            let new =
                std::iter::once(id.clone()).chain((2..).map(|number| format!("{id}_{number}"))).find(is_free);
            ids.insert(id.clone(), new.unwrap_or_default());
        }
        let rename = |id: &mut String| {
            if let Some(new) = ids.get(id) {
                id.clone_from(new);
            }
        };
        for (mut id, mut weapon) in self.weapons {
            weapon.loads.iter_mut().chain([&mut id]).for_each(rename);
            brought.insert(id, weapon);
        }
        self.units.iter_mut().flat_map(UnitSpec::weapon_ids).for_each(rename);
        self.units
    }
}

impl UnitSpec {
    /// Without what a scenario says of where it came from, and where and how it starts.
    pub fn off_the_table(self) -> UnitSpec {
        UnitSpec {
            inside: None,
            desperate: false,
            cover: false,
            reserve: false,
            hidden: false,
            origin: None,
            ..self
        }
    }
}

impl Firefight {
    /// A side's units at full strength, under the names that their player last gave them.
    pub(crate) fn roster_of(&self, side: SideId) -> Result<Roster, Refusal> {
        self.known_side(side)?;
        let file = &self.setup.file;
        let has_secrets = self.side(side).may_have_secrets() && self.state.outcome.is_none();
        self.side(side).require(!has_secrets, |side| Refusal::StillHidden { side })?;
        let units = self.setup.listed_units(side).zip(file.sides[side.index()].units.clone());
        let units = units.map(|(id, unit)| {
            let name = id
                .and_then(|id| self.unit(id).state.renamed.as_deref())
                .unwrap_or(unit.name.trim())
                .to_owned();
            UnitSpec { name, ..unit.off_the_table() }
        });
        let mut roster = Roster { units: units.collect(), weapons: Weapons::new() };
        roster.carry(&file.weapons);
        Ok(roster)
    }
}
