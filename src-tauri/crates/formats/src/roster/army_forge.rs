//! The full JSON of Army Forge, the list builder of One Page Rules.

use adjutant_engine::limits::MOST_UNITS;
use adjutant_engine::points::Points;
use adjutant_firefight::spec::{Quality, VehicleKind};
use serde::Deserialize;

use super::json::{Text, or_empty};
use super::list::{Arm, Entry, GuessTopic, with_custom_name};
use super::stats::{self, Stat};
use super::words::Fit;
use super::{BadList, List, Result, other};

pub(super) const ONLY_IDS: &str = "it is a list saved by Army Forge, which holds no names or sizes. Use its full JSON, \
    which it shares with tabletop simulators";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Army {
    name: Text,
    list_points: Text,
    model_count: Text,
    units: Box<[Unit]>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Unit {
    id: Text,
    selection_id: Text,
    name: Text,
    custom_name: Text,
    size: Text,
    cost: Text,
    /// The roll that it needs, so lower is better.
    quality: Text,
    defense: Text,
    combined: Text,
    join_to_unit: Text,
    #[serde(deserialize_with = "or_empty")]
    rules: Box<[Item]>,
    /// What older files call its rules.
    #[serde(deserialize_with = "or_empty")]
    special_rules: Box<[Item]>,
    /// The kit that it starts with, which `loadout` replaces.
    #[serde(deserialize_with = "or_empty")]
    weapons: Box<[Item]>,
    loadout: Option<Box<[Item]>>,
    #[serde(deserialize_with = "or_empty")]
    selected_upgrades: Box<[Upgrade]>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Item {
    name: Text,
    count: Text,
    range: Text,
    attacks: Text,
    /// The 3 of the rule Tough(3).
    rating: Text,
    #[serde(deserialize_with = "or_empty")]
    special_rules: Box<[Item]>,
    #[serde(deserialize_with = "or_empty")]
    content: Box<[Item]>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Upgrade {
    option: Price,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Price {
    cost: Text,
    unit_id: Text,
    /// It adds a figure.
    is_model: Text,
    #[serde(deserialize_with = "or_empty")]
    costs: Box<[Price]>,
}

pub(super) fn read(army: Army) -> Result<List> {
    if army.units.len() > 2 * MOST_UNITS {
        return Err(BadList::TooManyUnits);
    }
    if !army.units.is_empty() && army.units.iter().all(|unit| unit.name.is_empty()) {
        return other(ONLY_IDS);
    }
    let is_half = |unit: &Unit| &*unit.combined == "true";
    let first_half = |unit: &Unit| {
        let joins = is_half(unit) && !unit.join_to_unit.is_empty();
        let is_joined =
            |it: &Unit| is_half(it) && it.join_to_unit.is_empty() && it.selection_id == unit.join_to_unit;
        army.units.iter().position(|it| joins && is_joined(it))
    };
    let joins: Vec<Option<usize>> = army.units.iter().map(first_half).collect();
    let mut list =
        List { points: army.list_points.number().map(Points::from), ..List::new("Army Forge", &army.name) };
    for (index, unit) in army.units.iter().enumerate().filter(|(index, _)| joins[*index].is_none()) {
        let mut entry = unit.entry();
        let others = army.units.iter().zip(&joins).filter(|(_, first)| **first == Some(index));
        std::iter::once(unit).chain(others.map(|(half, _)| half)).for_each(|half| half.add_to(&mut entry));
        let is_transport = unit.rules.iter().any(|rule| &*rule.name == "Transport");
        if is_transport && entry.figures == 1 {
            entry.take_for_vehicle(VehicleKind::Carrier, Fit::Hint);
        }
        entry.on_foot = entry.figures > 1 || unit.rules.iter().any(|rule| &*rule.name == "Hero");
        list.add(entry)?;
    }
    let counted: f64 = list.entries.iter().map(|entry| f64::from(entry.figures)).sum();
    if let Some(stated) = army.model_count.number().filter(|stated| *stated != counted) {
        list.warnings.push(format!("The file counts {stated} models, and its units come to {counted}."));
    }
    Ok(list)
}

/// From the roll that a unit needs.
pub(super) fn quality(roll: f64) -> Quality {
    match roll {
        ..=3.0 => Quality::Veteran,
        5.0.. => Quality::Green,
        _ => Quality::Regular,
    }
}

impl Unit {
    fn entry(&self) -> Entry {
        let quality = self.quality.number().map(quality);
        let mut entry =
            Entry { name: with_custom_name(&self.name, &self.custom_name), quality, ..Entry::default() };
        Stat::Hit.fill(&mut entry.stats, &self.quality);
        Stat::Save.fill(&mut entry.stats, &self.defense);
        Stat::Wounds.fill(&mut entry.stats, &self.toughness().to_string());
        entry
    }

    /// A lone figure adds its mount's to its own.
    fn toughness(&self) -> f64 {
        let kit = self.loadout.iter().flatten().filter(|_| self.size.number() == Some(1.0));
        let rules = self.rules.iter().chain(&self.special_rules).chain(kit.flat_map(|item| &item.content));
        rules.filter(|rule| &*rule.name == "Tough").filter_map(|rule| rule.rating.number()).sum()
    }

    fn add_to(&self, entry: &mut Entry) {
        let size = self.size.number().filter(|size| *size >= 1.0);
        if size.is_none() {
            entry.doubt(GuessTopic::Figures, "it has no size, so 1 figure is a guess");
        }
        let added =
            self.selected_upgrades.iter().filter(|upgrade| &*upgrade.option.is_model == "true").count();
        entry.figures = entry.figures.saturating_add((size.unwrap_or(1.0) + added as f64) as u32);
        let upgrades = self.selected_upgrades.iter().map(|Upgrade { option }| {
            option.costs.iter().find(|price| price.unit_id == self.id).unwrap_or(option).cost.number()
        });
        let costs = upgrades.chain([self.cost.number()]).map(|cost| cost.map(Points::from));
        entry.points = Points::total(costs.chain([entry.points]));
        self.loadout.as_ref().unwrap_or(&self.weapons).iter().for_each(|item| item.add_to(entry, 1));
    }
}

impl Item {
    fn add_to(&self, entry: &mut Entry, bundles: u32) {
        let count = self.count.number().map_or(bundles, |count| (count as u32).max(bundles));
        match self.range.number() {
            Some(range) if range > 0.0 => {
                let rule = self.special_rules.iter().find(|rule| &*rule.name == "AP");
                let penetration = rule.and_then(|rule| stats::penetration(&rule.rating));
                entry.arm(Arm { penetration, ..Arm::new(&self.name, count) })
            }
            _ => entry.melee |= !self.attacks.is_empty() || !self.range.is_empty(),
        }
        self.content.iter().for_each(|item| item.add_to(entry, count));
    }
}
