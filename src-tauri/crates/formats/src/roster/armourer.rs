//! Which of our weapons each of a file's names stands for.

use std::collections::BTreeMap;

use adjutant_engine::words::excerpt;
use adjutant_firefight::forces::armoury::{self, RIFLE, Weapons};
use adjutant_firefight::forces::roster::BadRoster;

use super::List;
use super::stats::Piercing;
use super::words::{Fit, Words};

#[derive(Debug, Clone, Default)]
pub struct Armourer {
    pub weapons: Weapons,
    /// The player's earlier choices, by `armoury::key`.
    pub remembered: BTreeMap<String, Option<String>>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Match {
    /// None is left out.
    pub id: Option<String>,
    pub source: Source,
    /// It is carried beside another weapon, as a pistol is.
    pub spare: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    OurName,
    Corrected,
    Remembered,
    Recognised,
    Guessed,
}

/// Every name in one list, looked up once.
pub(super) struct Issue {
    pub weapons: Weapons,
    pub matches: BTreeMap<String, Match>,
}

impl Armourer {
    /// `corrected` is by the file's names.
    pub(super) fn issue(
        &self,
        list: &List,
        corrected: &BTreeMap<String, Option<String>>,
    ) -> Result<Issue, BadRoster> {
        let mut weapons = list.weapons.clone();
        for (id, weapon) in &self.weapons {
            weapons.entry(id.clone()).or_insert_with(|| weapon.clone());
        }
        corrected.values().flatten().for_each(|id| Piercing::stock(id, &mut weapons));
        let (names, mut matches) = (armoury::names(&weapons), BTreeMap::new());
        let is_still_there = |id: &&Option<String>| id.as_ref().is_none_or(|id| weapons.contains_key(id));
        for name in list.entries.iter().flat_map(|entry| &entry.arms).map(|arm| &arm.name) {
            if matches.contains_key(name) {
                continue;
            }
            let (key, word) = (armoury::key(name), Words::of(name).weapon());
            let ours = weapons.contains_key(name).then_some(name.as_str()).or(names.get(&key).copied());
            let remembered = self.remembered.get(&key).filter(is_still_there);
            let (id, source) = match (corrected.get(name), ours, remembered, word) {
                (Some(id), ..) => (id.clone(), Source::Corrected),
                (_, Some(id), ..) => (Some(id.to_owned()), Source::OurName),
                (_, _, Some(id), _) => (id.clone(), Source::Remembered),
                (.., Some(word)) if word.fit == Fit::Exact => (word.weapon.clone(), Source::Recognised),
                (.., Some(word)) => (word.weapon.clone(), Source::Guessed),
                _ => (Some(RIFLE.to_owned()), Source::Guessed),
            };
            matches.insert(name.clone(), Match { id, source, spare: word.is_some_and(|word| word.spare) });
        }
        for arm in list.entries.iter().flat_map(|entry| &entry.arms) {
            if let Some(id) = &matches[&arm.name].id {
                Piercing::stock(&Piercing::id(id, arm.penetration, &weapons), &mut weapons);
            }
        }
        let issue = Issue { weapons, matches };
        issue.check_ids(corrected.values().flatten())?;
        Ok(issue)
    }
}

impl Issue {
    pub fn check_ids<'a>(&self, ids: impl IntoIterator<Item = &'a String>) -> Result<(), BadRoster> {
        match ids.into_iter().find(|&id| !self.weapons.contains_key(id)) {
            Some(id) => Err(BadRoster(vec![format!("There is no weapon “{}”.", excerpt(id))])),
            None => Ok(()),
        }
    }
}
