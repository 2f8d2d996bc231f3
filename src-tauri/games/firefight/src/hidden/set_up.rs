//! Takes a scenario's hidden units off the table, and leaves blinds. Nothing that stays may tell of them: not an
//! id, a number, a colour, or the place of a weapon in its list.

use std::collections::BTreeSet;
use std::sync::Arc;

use adjutant_engine::scenario::Colour;
use adjutant_engine::seat::SideId;

use super::{Content, Covert, Under};
use crate::forces::armoury::STANDARD;
use crate::setup::Unit;
use crate::spec::{HouseRules, ScenarioFile, SideSpec, Stats, UnitSpec};
use crate::{Setup, Shelter, UnitId};

pub(super) fn blind_name(number: u32) -> String {
    format!("Blind {number}")
}

impl Unit {
    pub(super) fn blind(side: SideId, number: u32, rules: &HouseRules) -> Unit {
        Unit {
            side,
            number,
            name: blind_name(number).into(),
            label: blind_name(number).into(),
            colour: Colour::nth(number as usize - 1),
            quality_name: "Hidden".into(),
            stats: Stats { movement: rules.hidden.movement, ..Stats::default() },
            wounds: 1,
            ..Unit::default()
        }
    }

    /// Only a blind has neither figures nor a vehicle.
    pub(crate) fn is_blank(&self) -> bool {
        self.figures.is_empty() && self.vehicle.is_none()
    }
}

impl SideSpec {
    /// A squad aboard a hidden vehicle is hidden with it.
    fn hides(&self, unit: &UnitSpec) -> bool {
        let carries = |it: &UnitSpec| {
            it.vehicle.is_some() && unit.inside.as_deref().map(str::trim) == Some(it.name.trim())
        };
        unit.hidden || self.units.iter().find(|it| carries(it)).is_some_and(|it| it.hidden)
    }

    /// The blinds that stand for none of its units.
    pub(crate) fn spare_blinds(&self) -> u32 {
        self.dummies + self.unknown.iter().map(|it| it.count).sum::<u32>()
    }
}

impl ScenarioFile {
    pub(crate) fn uses_hiding(&self) -> bool {
        let mut units = self.sides.iter().flat_map(|side| &side.units).chain(self.templates.values());
        units.any(|unit| unit.hidden) || self.sides.iter().any(|side| side.spare_blinds() > 0)
    }

    /// Moves to the end of the list the weapons that nobody would know of from the units in sight. Gives how many
    /// are left before them.
    pub(crate) fn put_secret_weapons_last(&mut self) -> usize {
        if !self.uses_hiding() {
            return self.weapons.len();
        }
        let mut known: BTreeSet<String> = STANDARD.keys().cloned().collect();
        let listed = self.sides.iter().flat_map(|side| side.units.iter().filter(|unit| !side.hides(unit)));
        for mut unit in listed.chain(self.templates.values().filter(|it| !it.hidden)).cloned() {
            known.extend(unit.weapon_ids().map(|id| id.clone()));
        }
        for mut unit in self.templates.values().filter(|unit| !unit.hidden).cloned() {
            known.extend(unit.weapon_ids().map(|id| id.clone()));
        }
        let loads = known.iter().filter_map(|id| self.weapons.get(id)).flat_map(|it| it.loads.clone());
        known.extend(loads.collect::<Vec<_>>());
        self.weapons.sort_by_cached_key(|id, _| !known.contains(id));
        self.weapons.keys().filter(|&id| known.contains(id)).count()
    }
}

impl Setup {
    /// Each side's open units come first, in their order, and then its blinds.
    pub(crate) fn conceal(&mut self) {
        if !self.file.uses_hiding() {
            return;
        }
        let listed = std::mem::take(&mut self.units);
        let carrier =
            |unit: &Unit| if let Some(Shelter::Vehicle(id)) = unit.inside { Some(id) } else { None };
        let is_open = |id: UnitId| !listed[carrier(&listed[id.index()]).unwrap_or(id).index()].hidden;
        for (side, index) in self.sides.iter_mut().zip(0..) {
            let (first, own) = (self.units.len(), std::mem::take(&mut side.units));
            let (open, hidden): (Vec<UnitId>, Vec<UnitId>) = own.iter().partition(|&&id| is_open(id));
            let new_id = |old: UnitId| UnitId((first + open.partition_point(|&it| it < old)) as u16);
            for (&id, place) in open.iter().zip(0..) {
                let unit = Unit::clone(&listed[id.index()]);
                let colour =
                    unit.listed_in(&self.file).and_then(|it| it.colour).unwrap_or(Colour::nth(place));
                let inside = carrier(&unit).map(|id| Shelter::Vehicle(new_id(id))).or(unit.inside);
                self.units.push(Arc::new(Unit { number: place as u32 + 1, colour, inside, ..unit }));
            }

            let (mut covert, mut unders) = (Covert::default(), Vec::new());
            for &id in hidden.iter().filter(|id| carrier(&listed[id.index()]).is_none()) {
                let (unit, riders) = (&listed[id.index()], listed.iter().find(|it| carrier(it) == Some(id)));
                let under = Under::of(unit.clone(), riders.cloned());
                match unit.place.filter(|_| unit.reserve) {
                    Some((_, place)) => _ = covert.reserves.insert(place, under),
                    None => unders.push(under),
                }
            }
            let spec = self.file.sides.get(usize::from(index));
            unders.extend((0..spec.map_or(0, |it| it.dummies)).map(|_| Under::default()));
            for unknown in spec.iter().flat_map(|it| &it.unknown) {
                let content =
                    Content::Unknown(self.file.tables.get_index_of(&unknown.table).unwrap_or(0) as u8);
                unders.extend(vec![Under { content, ..Under::default() }; unknown.count as usize]);
            }
            for under in unders {
                let number = (self.units.len() - first + 1) as u32;
                covert.blinds.push((UnitId(self.units.len() as u16), under));
                self.units.push(Arc::new(Unit::blind(SideId(index), number, &self.file.rules)));
            }
            (side.units, side.covert) =
                ((first..self.units.len()).map(|id| UnitId(id as u16)).collect(), covert);
        }
    }

    /// A unit's name from the file, for a text that anybody may read.
    pub(crate) fn public_name<'a>(&self, name: &'a str) -> &'a str {
        let hides =
            |side: &SideSpec| side.units.iter().any(|it| it.name.trim() == name.trim() && side.hides(it));
        if self.file.sides.iter().any(hides) { "A hidden unit" } else { name }
    }
}
