//! What a selection's profiles, categories and costs say of its men, its quality and its being a vehicle.

use std::cmp::Reverse;

use adjutant_firefight::spec::{Quality, Stats, VehicleKind};

use super::traits::numbered;
use super::tree::Node;
use crate::roster::names::is_vehicle_name;
use crate::roster::sheet::{Column, cells};
use crate::roster::stats::{Stat, rating};
use crate::roster::words::{Body, Fit, Role, Words, folded};
use crate::roster::{army_forge, phrase};

/// In the type of a profile that is about a vehicle's parts.
const PARTS: [&str; 9] = ["weapon", "abilit", "equip", "upgrade", "track", "damage", "gun", "rule", "gear"];

/// Those of the stat line that most of a unit's figures have, and of several such the frailest.
pub(super) fn stats(parts: &[&Node]) -> Stats {
    let lines = parts.iter().flat_map(|part| part.stat_lines().map(|line| (part.count(), line.stats())));
    lines.min_by_key(|(count, stats)| (Reverse(*count), stats.wounds)).unwrap_or_default().1
}

impl Node {
    /// Of a stat line. A skill or a defence with no plus after it is no roll.
    fn stats(&self) -> Stats {
        let mut stats = Stats::default();
        for Node { name, value, .. } in &self.characteristics {
            if let Some(stat) = Stat::named(name).filter(|&it| it == Stat::Wounds || value.contains('+')) {
                stat.fill(&mut stats, value);
            } else if let Some(wounds) = rating(value, "Tough") {
                Stat::Wounds.fill(&mut stats, wounds);
            }
        }
        stats
    }

    /// Without its number, its remarks or what it is armed with.
    pub(super) fn subject(&self) -> &str {
        let name = numbered(&self.name).map_or(&*self.name, |(_, rest)| rest);
        phrase::armed(name.split(['(', '[']).next().unwrap_or_default()).0
    }

    /// What its name ends with in brackets.
    pub(super) fn remark(&self) -> Option<&str> {
        Some(self.name.strip_suffix(')')?.rsplit_once('(')?.1)
    }

    /// Its name is that of several men.
    pub(super) fn is_body(&self) -> bool {
        let body = Words::of(self.subject()).body();
        self.role().is_none() && matches!(body, Some(Body::Team | Body::FireTeam | Body::Squad))
    }

    /// If its name is a man's.
    pub(super) fn role(&self) -> Option<Role> {
        *self.role.get_or_init(|| {
            Words::of(self.subject()).role().filter(|_| self.is("model") || !self.is_weapon())
        })
    }

    /// "Composition: 1 NCO and 4 men", "Gun team (3 men)", or a cost that is counted in men. For all of its number.
    pub(super) fn stated_men(&self) -> Option<u32> {
        let is_men =
            |name: &str| ["men", "models", "figures", "crew", "soldiers"].contains(&folded(name).as_str());
        let from_cost =
            self.costs.iter().filter(|cost| is_men(&cost.name)).find_map(|cost| cost.value.number());
        let from_profile = self.profiles.iter().flat_map(|profile| &profile.characteristics).find_map(|it| {
            let is_composition =
                it.name.to_lowercase().contains("composition") || it.name.eq_ignore_ascii_case("team");
            let counts_men = it.name.len() > 2 && is_men(&it.name);
            let number = || it.value.parse().ok().filter(|_| counts_men);
            (is_composition || counts_men).then(|| number().or_else(|| phrase::men(&it.value)))?
        });
        let men = from_profile
            .or_else(|| phrase::men(self.remark()?).filter(|men| *men > 1))
            .map(|men| men.saturating_mul(self.count()));
        men.or(from_cost.map(|men| men as u32)).filter(|men| *men > 0)
    }

    pub(super) fn vehicle_profiles(&self) -> impl Iterator<Item = (VehicleKind, Fit)> {
        self.profiles.iter().flat_map(|profile| {
            let kind = profile.type_name.to_lowercase();
            let by_type =
                Words::of(&kind).vehicle().filter(|_| !PARTS.iter().any(|part| kind.contains(part)));
            // A game can have one type, such as "Tank Unit", for all its vehicles.
            let by_type = by_type.map(|(kind, fit)| (kind, fit.max(Fit::Nearest)));
            let is_telling = by_type.is_some() || profile.is_stat_line();
            let names =
                ["damage value", "type", "unit type", "class"].into_iter().filter(move |_| is_telling);
            let values = names.filter_map(|name| profile.characteristic(&[name]).map(Words::of));
            values.filter(is_vehicle_name).filter_map(|value| value.vehicle()).chain(by_type)
        })
    }

    /// By the clearest of its profiles and categories.
    pub(super) fn vehicle(&self) -> Option<(VehicleKind, Fit)> {
        let names =
            self.categories.iter().filter(|_| !self.is_infantry()).map(|category| Words::of(&category.name));
        let categories = names.filter(|name| name.body().is_none() && is_vehicle_name(name));
        // A category can be named for a model or a regiment, so only a word for a kind counts.
        let categories = categories.filter_map(|name| name.vehicle()).filter(|(_, fit)| *fit != Fit::Nearest);
        let is_vaguest = |kind, fit| fit == Fit::Hint && kind == VehicleKind::Tank;
        self.vehicle_profiles().chain(categories).min_by_key(|&(kind, fit)| (fit, is_vaguest(kind, fit)))
    }

    pub(super) fn is_infantry(&self) -> bool {
        let types = self.profiles.iter().map(|profile| &profile.type_name);
        self.is_in(&["infantry", "cavalry", "monster", "beast"])
            || types.into_iter().any(|kind| kind.to_lowercase().starts_with("infantry"))
    }

    /// With how plainly it is said. `is_unit` keeps a unit's own name out of it.
    pub(super) fn quality(&self, is_unit: bool) -> Option<(Quality, Fit)> {
        let is_rating = |name: &str| name.split(' ').any(|word| Column::named(word) == Some(Column::Quality));
        let of_profile = self.profiles.iter().find_map(|profile| {
            let by_name = is_rating(&profile.type_name).then(|| cells::quality(&profile.name)).flatten();
            by_name.or_else(|| {
                let stated =
                    profile.characteristics.iter().find(|it| it.name.len() > 4 && is_rating(&it.name))?;
                let roll =
                    stated.value.strip_suffix('+').filter(|_| stated.name.eq_ignore_ascii_case("quality"));
                roll.and_then(|roll| roll.parse().ok())
                    .map(army_forge::quality)
                    .or_else(|| cells::quality(&stated.value))
            })
        });
        let of_name = || {
            let name = Words::of(&self.name);
            let of_man = || {
                name.quality()
                    .filter(|(_, fit)| *fit == Fit::Exact && (self.is("model") || self.role().is_some()))
            };
            name.as_quality().filter(|_| self.name.len() > 3).or_else(of_man).filter(|_| !is_unit)
        };
        of_profile.map(|quality| (quality, Fit::Exact)).or_else(of_name)
    }
}
