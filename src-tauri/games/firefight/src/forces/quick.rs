//! A battle with no scenario: say how many squads of how many figures, and play.

use adjutant_engine::text;
use adjutant_engine::words::capital;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::armoury::STANDARD;
use super::roster::Roster;
use crate::Refusal;
use crate::editing::RuleSet;
use crate::limits;
use crate::setup::names::Names;
use crate::spec::{FigureSpec, Quality, UnitSpec, VehicleKind, VehicleSpec};

/// Of a side, if a number after it is to show on a phone.
const LONGEST_PREFIX: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Squads {
    pub squads: u32,
    /// In each squad, the leader among them.
    pub figures: u32,
    #[serde(default)]
    pub quality: Quality,
    /// One figure in each squad has a light machine gun.
    #[serde(default)]
    pub machine_gun: bool,
    #[serde(default)]
    pub tanks: u32,
    #[serde(default)]
    pub carriers: u32,
}

const CALL_SIGNS: [&str; 26] = [
    "Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India", "Juliett", "Kilo",
    "Lima", "Mike", "November", "Oscar", "Papa", "Quebec", "Romeo", "Sierra", "Tango", "Uniform", "Victor",
    "Whiskey", "X-ray", "Yankee", "Zulu",
];

impl Squads {
    /// The first side's squads go by call signs and the others' by their side and number, so that
    /// the log never has two of one name. A side's name that is long, or ends in a number, is left out.
    pub fn roster(self, side: &str, first: bool) -> Result<Roster, Refusal> {
        limits::SQUADS.check(self.squads)?;
        limits::FIGURES.check(self.figures)?;
        let gunners = u32::from(self.machine_gun && self.figures > 1);
        let figures: Vec<FigureSpec> =
            [(1, "rifle", true), (gunners, "lmg", false), (self.figures - 1 - gunners, "rifle", false)]
                .into_iter()
                .filter(|(count, ..)| *count > 0)
                .map(|(count, weapon, leader)| FigureSpec { leader, ..FigureSpec::new(count, weapon) })
                .collect();
        let side = Some(side.trim()).filter(|it| {
            it.chars().count() <= LONGEST_PREFIX && !it.ends_with(|last: char| last.is_numeric())
        });
        limits::VEHICLES.check(self.tanks.max(self.carriers))?;
        let squads = (0..self.squads as usize).map(|index| {
            let name = match CALL_SIGNS.get(index) {
                Some(sign) if first => (*sign).to_owned(),
                _ => format!("{} {}", side.unwrap_or("Squad"), index + 1),
            };
            UnitSpec { figures: figures.clone(), ..UnitSpec::new(name, self.quality) }
        });
        let called = |word: &str| side.map_or_else(|| capital(word), |side| format!("{side} {word}"));
        let vehicle = |number, word, kind, weapons: &[&str]| UnitSpec {
            vehicle: Some(VehicleSpec {
                kind,
                armour: None,
                landed: false,
                weapons: weapons.iter().map(|&id| id.to_owned()).collect(),
            }),
            ..UnitSpec::new(format!("{} {number}", called(word)), self.quality)
        };
        let units = squads
            .chain(
                (1..=self.tanks)
                    .map(|number| vehicle(number, "tank", VehicleKind::Tank, &["tank_gun", "lmg"])),
            )
            .chain(
                (1..=self.carriers).map(|number| vehicle(number, "carrier", VehicleKind::Carrier, &["hmg"])),
            );
        Ok(Roster { units: units.collect(), weapons: IndexMap::new() })
    }
}

/// As the battle will call them, so that their squads can be named after them.
pub fn side_names<'a>(typed: impl IntoIterator<Item = &'a str>) -> Result<Vec<String>, Refusal> {
    let mut names = Names::default();
    typed.into_iter().map(|name| Ok(names.for_side(text::name(name)?))).collect()
}

/// A scenario, as a file would state it, in which these named forces meet under some house rules.
pub fn scenario(forces: Vec<(String, Roster)>, house: Option<&RuleSet>) -> Result<Value, Refusal> {
    limits::SIDES.check(forces.len())?;
    let house = house.map(RuleSet::weapons).unwrap_or_default();
    let mut weapons = house.clone();
    weapons.retain(|id, _| !STANDARD.contains_key(id));
    let mut sides = Vec::new();
    for ((name, roster), number) in forces.into_iter().zip(1..) {
        let units = roster.enlist(&house, &mut weapons);
        sides.push(json!({ "id": format!("side_{number}"), "name": text::name(&name)?, "units": units }));
    }
    Ok(json!({
        "game": "firefight",
        "name": "Quick battle",
        "briefing": "Lay out plenty of cover, and deploy at least 10 steps apart.",
        "weapons": weapons,
        "sides": sides,
    }))
}

/// Ten regular squads of eight a side, each with a machine gun.
pub fn equal_forces() -> Value {
    let squads = Squads {
        squads: 10,
        figures: 8,
        quality: Quality::Regular,
        machine_gun: true,
        tanks: 0,
        carriers: 0,
    };
    let forces = [("Blue", true), ("Red", false)]
        .map(|(name, first)| Ok((name.to_owned(), squads.roster(name, first)?)));
    forces
        .into_iter()
        .collect::<Result<_, _>>()
        .and_then(|forces| scenario(forces, None))
        .expect("these are within every limit")
}
