//! From a list to a roster: every figure gets one weapon, and every squad a leader.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use adjutant_engine::words::excerpt;
use adjutant_firefight::forces::armoury::{self, HAND_WEAPON, RIFLE, Weapons};
use adjutant_firefight::forces::roster::{BadRoster, Roster};
use adjutant_firefight::spec::{FigureSpec, MOST_FIGURES, MOST_MOUNTED, UnitSpec, VehicleSpec};
use serde::Deserialize;
use ts_rs::TS;

use super::List;
use super::list::{Arm, Entry};

/// What the player has changed in the preview.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Corrections {
    #[ts(optional, as = "Option<Vec<Count>>")]
    pub counts: Vec<Count>,
    /// From a weapon's name in the file to the id of ours, or to null if it is to be left out.
    #[ts(optional, as = "Option<BTreeMap<String, Option<String>>>")]
    pub weapons: BTreeMap<String, Option<String>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Count {
    pub entry: usize,
    /// 0 leaves it out.
    pub figures: u32,
}

/// Knows which of our weapons each of a file's names stands for.
#[derive(Debug, Clone, Default)]
pub struct Armourer {
    pub weapons: Weapons,
    /// By `armoury::key`.
    pub remembered: BTreeMap<String, Option<String>>,
}

/// None is a weapon that is left out.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Match {
    Exact(String),
    Remembered(Option<String>),
    Guessed(String),
}

impl Match {
    pub fn id(&self) -> Option<&str> {
        match self {
            Match::Exact(id) | Match::Guessed(id) => Some(id),
            Match::Remembered(id) => id.as_deref(),
        }
    }
}

/// Every name in one list, looked up once.
pub(super) struct Issue {
    pub weapons: Weapons,
    pub matches: BTreeMap<String, Match>,
}

impl Armourer {
    pub(super) fn issue(&self, list: &List) -> Issue {
        let mut weapons = list.weapons.clone();
        for (id, weapon) in &self.weapons {
            weapons.entry(id.clone()).or_insert_with(|| weapon.clone());
        }
        let (names, mut matches) = (armoury::names(&weapons), BTreeMap::new());
        for Arm { name, .. } in list.entries.iter().flat_map(|entry| &entry.arms) {
            matches.entry(name.clone()).or_insert_with(|| {
                let key = armoury::key(name);
                let is_still_there =
                    |id: &&Option<String>| id.as_ref().is_none_or(|id| weapons.contains_key(id));
                match (names.get(&key), self.remembered.get(&key).filter(is_still_there)) {
                    _ if weapons.contains_key(name) => Match::Exact(name.clone()),
                    (Some(&id), _) => Match::Exact(id.to_owned()),
                    (_, Some(id)) => Match::Remembered(id.clone()),
                    _ => Match::Guessed(armoury::guess(name).to_owned()),
                }
            });
        }
        Issue { weapons, matches }
    }
}

impl List {
    pub fn muster(&self, armourer: &Armourer, corrections: &Corrections) -> Result<Roster, BadRoster> {
        let refuse = |why: String| Err(BadRoster(vec![why]));
        let mut issue = armourer.issue(self);
        for (name, id) in &corrections.weapons {
            if let Some(id) = id.as_ref().filter(|&id| !issue.weapons.contains_key(id)) {
                return refuse(format!("There is no weapon “{}”.", excerpt(id)));
            }
            issue.matches.insert(name.clone(), Match::Remembered(id.clone()));
        }
        let mut counts: Vec<u32> = self.entries.iter().map(|entry| entry.figures).collect();
        for &Count { entry, figures } in &corrections.counts {
            match counts.get_mut(entry) {
                Some(count) => *count = figures,
                None => return refuse(format!("The file has no entry {entry}.")),
            }
        }
        let mut roster = Roster { units: Vec::new(), weapons: self.weapons.clone() };
        for (entry, figures) in self.entries.iter().zip(counts) {
            if figures > MOST_FIGURES {
                return refuse(format!(
                    "{} has {figures} figures, and the most is {MOST_FIGURES}.",
                    entry.name
                ));
            }
            roster.units.extend(issue.units(entry, figures));
        }
        roster.carry(&issue.weapons);
        roster.check()?;
        Ok(roster)
    }
}

impl Issue {
    /// One squad, or a unit for each vehicle.
    pub fn units(&self, entry: &Entry, figures: u32) -> Vec<UnitSpec> {
        let Entry { name, quality, colour, points, photo, .. } = entry.clone();
        let unit = UnitSpec { colour, points, photo, ..UnitSpec::new(name, quality) };
        match entry.vehicle {
            _ if figures == 0 => Vec::new(),
            None => vec![UnitSpec { figures: self.squad(entry, figures), ..unit }],
            Some(kind) => {
                let groups = self
                    .groups(entry)
                    .filter(|(group, _)| entry.leaders.is_some() || self.weapons[&group.weapon].dice > 0);
                let mounted = groups.flat_map(|(group, _)| {
                    std::iter::repeat_n(group.weapon, group.count.div_ceil(entry.figures.max(1)) as usize)
                });
                let vehicle = Some(VehicleSpec {
                    kind,
                    armour: entry.armour,
                    weapons: mounted.take(MOST_MOUNTED).collect(),
                });
                let unit = UnitSpec { vehicle, ..unit };
                // The entry's points are for all of them.
                (0..figures)
                    .map(|at| UnitSpec { points: points.filter(|_| at == 0), ..unit.clone() })
                    .collect()
            }
        }
    }

    /// With whether the file gave its count.
    fn groups(&self, entry: &Entry) -> impl Iterator<Item = (FigureSpec, bool)> {
        entry.arms.iter().filter_map(|&Arm { ref name, count, leader, sapper }| {
            let group = FigureSpec::new(count.unwrap_or(1).min(MOST_FIGURES), self.matches[name].id()?);
            Some((FigureSpec { leader, sapper, ..group }, count.is_some()))
        })
    }

    fn is_plain(&self, group: &FigureSpec) -> bool {
        !self.weapons[&group.weapon].special
    }

    fn squad(&self, entry: &Entry, figures: u32) -> Vec<FigureSpec> {
        let (mut groups, counted): (Vec<FigureSpec>, Vec<bool>) = self.groups(entry).unzip();
        let armed: u32 = groups.iter().map(|group| group.count).sum();
        if armed > figures {
            groups = self.best(groups, figures);
        } else if armed < figures {
            // "rifle, LMG" is one gunner and the rest riflemen. So is "7 rifle, 1 LMG" corrected to ten.
            let is_usual = |(group, counted): (&FigureSpec, &bool)| {
                self.is_plain(group) && !group.leader && (!counted || 2 * group.count > entry.figures)
            };
            let usual = groups.iter().zip(&counted).enumerate().filter(|(_, group)| is_usual(*group));
            match usual.min_by_key(|(_, (group, _))| group.weapon != RIFLE).map(|(at, _)| at) {
                Some(usual) => groups[usual].count += figures - armed,
                None => groups
                    .push(FigureSpec::new(figures - armed, if entry.melee { HAND_WEAPON } else { RIFLE })),
            }
        }
        groups.retain(|group| group.count > 0);
        if entry.leaders.is_none() {
            groups = merged(groups);
        }
        self.appoint(&mut groups, entry.leaders.unwrap_or(u32::from(figures > 1)), |group| &mut group.leader);
        self.appoint(&mut groups, entry.sappers, |group| &mut group.sapper);
        groups
    }

    /// A figure carries one weapon, so pistols and spares go first.
    fn best(&self, mut groups: Vec<FigureSpec>, mut room: u32) -> Vec<FigureSpec> {
        groups.sort_by_key(|group| {
            let weapon = &self.weapons[&group.weapon];
            Reverse((group.leader, weapon.special, weapon.dice > 0, weapon.modifier))
        });
        for group in &mut groups {
            group.count = group.count.min(room);
            room -= group.count;
        }
        groups
    }

    /// Gives a role to plain figures first, until `wanted` have it.
    fn appoint(&self, groups: &mut Vec<FigureSpec>, wanted: u32, role: fn(&mut FigureSpec) -> &mut bool) {
        let has_role = |group: &FigureSpec| *role(&mut group.clone());
        let mut lacking =
            wanted.saturating_sub(groups.iter().filter(|it| has_role(it)).map(|it| it.count).sum());
        while lacking > 0 {
            let candidates = groups.iter().enumerate().filter(|(_, group)| !has_role(group));
            let Some((at, group)) = candidates.min_by_key(|(_, group)| (group.leader, !self.is_plain(group)))
            else {
                break;
            };
            let mut chosen = FigureSpec { count: group.count.min(lacking), ..group.clone() };
            *role(&mut chosen) = true;
            (lacking, groups[at].count) = (lacking - chosen.count, groups[at].count - chosen.count);
            groups.insert(if chosen.leader { 0 } else { at }, chosen);
            groups.retain(|group| group.count > 0);
        }
    }
}

/// Several of a file's weapons can come to one of ours.
fn merged(groups: Vec<FigureSpec>) -> Vec<FigureSpec> {
    let mut merged: Vec<FigureSpec> = Vec::new();
    for group in groups {
        match merged.iter_mut().find(|it| FigureSpec { count: it.count, ..group.clone() } == **it) {
            Some(alike) => alike.count += group.count,
            None => merged.push(group),
        }
    }
    merged
}
