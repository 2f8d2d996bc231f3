//! A scenario with its names looked up: all that stays the same through a battle.

pub(crate) mod check;
mod mixes;
pub(crate) mod names;
mod script;

use std::sync::Arc;

use adjutant_buildings::Village;
use adjutant_engine::scenario::expression::Expression;
use adjutant_engine::scenario::{Colour, Fault};
use adjutant_engine::seat::SideId;
use adjutant_engine::text::Name;
use serde::{Deserialize, Serialize};

use crate::hidden::Covert;
use crate::script::query::Query;
use crate::spec::{
    AssetSpec, Card, HouseRules, MarkerSpec, Quality, ScenarioFile, Stats, UnitSpec, VehicleKind, Weapon,
};
use crate::{CardId, MarkerId, Shelter, UnitId, WeaponId};

#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub file: ScenarioFile,
    pub sides: Vec<Side>,
    /// The last of those, if it is the civilians'.
    pub civilians: Option<SideId>,
    pub units: Vec<Arc<Unit>>,
    /// The file's, with their modifiers scaled to the die.
    weapons: Vec<Weapon>,
    /// How many of them come before those that only hidden units may have.
    pub(crate) open_weapons: usize,
    /// As it stands at the start.
    pub village: Village,
    /// Who holds each objective at the start.
    pub holders: Vec<Option<SideId>>,
    /// The condition of each of the file's events.
    pub conditions: Vec<Expression<Query>>,
    /// What each of the file's lessons waits for.
    pub lesson_conditions: Vec<Option<Expression<Query>>>,
    /// The side and the points of each of the file's score terms.
    pub terms: Vec<(SideId, Expression<Query>)>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Side {
    pub colour: Colour,
    /// The first side of its alliance, which may be itself.
    pub team: SideId,
    /// Empty, where units do not act by a hand.
    pub hand: Vec<u32>,
    /// The percentage of its units that then act in a round, which is less if its hand would be weaker.
    pub share: u32,
    pub deck: Vec<CardId>,
    pub(crate) units: Vec<UnitId>,
    pub(crate) covert: Covert,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub side: SideId,
    /// Where the file lists it, if it does: its side there, and its place in that side.
    pub place: Option<(SideId, u16)>,
    /// From 1 within its side, to match a marker on the table.
    pub number: u32,
    /// As it was given.
    pub name: Name,
    /// What players are shown: its name, and what tells it from any twin.
    pub label: Name,
    /// What it answers to in a group.
    pub tags: Vec<String>,
    pub colour: Colour,
    pub quality: Quality,
    pub quality_name: Name,
    /// Its own, or else its quality's.
    pub stats: Stats,
    /// Of each figure.
    pub wounds: u32,
    pub figures: Vec<Figure>,
    pub vehicle: Option<Vehicle>,
    pub inside: Option<Shelter>,
    pub desperate: bool,
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub civilian: bool,
    pub cover: bool,
    pub reserve: bool,
    /// It came, or is to come, from under a blind.
    pub hidden: bool,
    pub photo: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub weapon: WeaponId,
    pub leader: bool,
    pub sapper: bool,
    pub medic: bool,
    pub name: Option<Name>,
    pub role: Option<Name>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Vehicle {
    pub kind: VehicleKind,
    pub starts_flying: bool,
    pub armour: i32,
    pub weapons: Vec<WeaponId>,
}

impl Unit {
    pub fn listed_in<'a>(&self, file: &'a ScenarioFile) -> Option<&'a UnitSpec> {
        self.place.and_then(|(side, place)| file.sides.get(side.index())?.units.get(usize::from(place)))
    }

    /// What is added to its dice from a window.
    pub(crate) fn firing_out(&self, rules: &HouseRules) -> i32 {
        if self.quality == Quality::Veteran {
            rules.buildings.veteran_firing_out
        } else {
            rules.buildings.firing_out
        }
    }

    pub fn mounted(&self) -> impl Iterator<Item = WeaponId> {
        self.vehicle.iter().flat_map(|vehicle| vehicle.weapons.iter().copied())
    }

    pub fn weapons(&self) -> impl Iterator<Item = WeaponId> {
        self.figures.iter().map(|figure| figure.weapon).chain(self.mounted())
    }
}

impl Setup {
    /// Reports every fault together.
    pub fn new(mut file: ScenarioFile) -> Result<Setup, Vec<Fault>> {
        crate::support::check::add_usual_markers(&mut file);
        let weapons = file.weapons.iter_mut().map(|(id, weapon)| (id, &mut weapon.name));
        let cards = file.cards.iter_mut().map(|(id, card)| (id, &mut card.name));
        let markers = file.rules.markers.iter_mut().map(|(id, marker)| (id, &mut marker.name));
        for (id, name) in weapons.chain(cards).chain(markers) {
            if name.trim().is_empty() {
                name.clone_from(id);
            }
        }
        file.rules.wounded.evacuation |= file.support.values().any(AssetSpec::lifts_wounded);
        file.rules.buildings.round_minutes *= file.rules.activation.scenario_rounds();
        let faults = file.add_civilians();
        let open_weapons = file.put_secret_weapons_last();
        let mut setup = Setup { open_weapons, ..check::resolve(file, faults)? };
        setup.conceal();
        setup.tell_twins_apart();
        Ok(setup)
    }

    pub fn rules(&self) -> &HouseRules {
        &self.file.rules
    }

    /// Without the civilians.
    pub fn side_ids(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.civilians.map_or(self.sides.len() as u8, |last| last.0)).map(SideId)
    }

    pub fn unit_ids(&self) -> impl DoubleEndedIterator<Item = UnitId> + use<> {
        (0..self.units.len() as u16).map(UnitId)
    }

    pub fn units_of(&self, side: SideId) -> impl Iterator<Item = UnitId> {
        self.side(side).units.iter().copied()
    }

    /// The unit at each place of a side's list in the file, unless it is hidden.
    pub fn listed_units(&self, side: SideId) -> impl Iterator<Item = Option<UnitId>> {
        let places = 0..self.file.sides[side.index()].units.len() as u16;
        places.map(move |place| self.unit_ids().find(|&id| self.unit(id).place == Some((side, place))))
    }

    pub fn side(&self, id: SideId) -> &Side {
        &self.sides[id.index()]
    }

    pub fn unit(&self, id: UnitId) -> &Unit {
        &self.units[id.index()]
    }

    pub fn card(&self, id: CardId) -> &Card {
        &self.file.cards[id.index()]
    }

    pub fn weapon(&self, id: WeaponId) -> &Weapon {
        &self.weapons[id.index()]
    }

    /// None for a note.
    pub fn marker(&self, id: MarkerId) -> Option<&MarkerSpec> {
        self.rules().markers.get_index(id.index()).map(|(_, marker)| marker)
    }

    pub fn markers(&self) -> impl Iterator<Item = (MarkerId, &MarkerSpec)> {
        (0..).map(MarkerId).zip(self.rules().markers.values())
    }

    /// What else a weapon can be loaded with.
    pub fn loads(&self, id: WeaponId) -> impl Iterator<Item = WeaponId> {
        self.weapon(id)
            .loads
            .iter()
            .filter_map(|load| Some(WeaponId(self.file.weapons.get_index_of(load)? as u16)))
    }

    /// A gun as it fires with a `load`, if it takes that one.
    pub(crate) fn loaded(&self, gun: WeaponId, load: Option<WeaponId>) -> WeaponId {
        self.loads(gun).find(|&it| Some(it) == load).unwrap_or(gun)
    }

    pub fn are_enemies(&self, a: SideId, b: SideId) -> bool {
        self.side(a).team != self.side(b).team && ![Some(a), Some(b)].contains(&self.civilians)
    }
}
