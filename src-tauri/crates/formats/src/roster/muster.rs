//! From a list and its corrections to the units that are stored. The preview shows the same units.

use adjutant_engine::limits::MOST_UNITS;
use adjutant_engine::text;
use adjutant_firefight::forces::roster::{BadRoster, Roster};
use adjutant_firefight::spec::{MOST_FIGURES, MOST_MOUNTED, Stats, UnitSpec, VehicleSpec};

use super::arming::Arming;
use super::armourer::Issue;
use super::corrections::UnitCorrection;
use super::list::Entry;
use super::stats::Piercing;
use super::{Armourer, Corrections, List};

pub(super) struct Muster {
    pub issue: Issue,
    pub entries: Vec<Mustered>,
    /// Why it cannot be stored as it stands.
    pub faults: Vec<String>,
}

pub(super) struct Mustered {
    /// As corrected, and without the doubts that are settled.
    pub entry: Entry,
    /// One squad, or a unit for each vehicle.
    pub units: Vec<UnitSpec>,
    pub arming: Arming,
}

impl List {
    pub fn muster(&self, armourer: &Armourer, corrections: &Corrections) -> Result<Roster, BadRoster> {
        let Muster { issue, entries, faults } = self.corrected(armourer, corrections)?;
        if !faults.is_empty() {
            return Err(BadRoster(faults));
        }
        let units = entries.into_iter().flat_map(|entry| entry.units).collect();
        let mut roster = Roster { units, weapons: self.weapons.clone() };
        roster.carry(&issue.weapons);
        roster.check()?;
        Ok(roster)
    }

    pub(super) fn corrected(
        &self,
        armourer: &Armourer,
        corrections: &Corrections,
    ) -> Result<Muster, BadRoster> {
        let mut issue = armourer.issue(self, &corrections.weapons)?;
        let (mut entries, mut faults, mut units) = (Vec::new(), Vec::new(), 0);
        for (listed, correction) in self.entries.iter().zip(corrections.by_entry(self.entries.len())?) {
            let vehicle = correction.kind.map_or(listed.vehicle, |kind| kind.vehicle());
            let correction = correction.fitted(vehicle.is_some());
            let row = correction.row.iter().flatten().map(|group| &group.weapon);
            let named = row.chain(correction.mounted.iter().flatten());
            named.clone().for_each(|id| Piercing::stock(id, &mut issue.weapons));
            issue.check_ids(named)?;
            let entry = corrected(listed, Entry { vehicle, ..listed.clone() }, &correction);
            let fault = fault(&entry, &correction);
            units += if vehicle.is_some() { entry.figures.min(MOST_FIGURES) } else { entry.figures.min(1) };
            let can_stand =
                entry.figures > 0 && entry.figures <= MOST_FIGURES && units as usize <= MOST_UNITS;
            faults.extend(fault.filter(|_| faults.len() < 10));
            entries.push(if can_stand {
                issue.mustered(listed, entry, correction)
            } else {
                Mustered { entry, units: Vec::new(), arming: Arming::default() }
            });
        }
        // A hull can mount another gun than the one that its list's name was taken for.
        let vehicles = entries.iter().flat_map(|it| &it.units).filter_map(|unit| unit.vehicle.as_ref());
        vehicles.flat_map(|it| &it.weapons).for_each(|id| Piercing::stock(id, &mut issue.weapons));
        if units as usize > MOST_UNITS {
            faults.push(format!("A roster can have at most {MOST_UNITS} units, and each vehicle is one."));
        }
        Ok(Muster { issue, entries, faults })
    }
}

fn corrected(listed: &Entry, mut entry: Entry, correction: &UnitCorrection) -> Entry {
    let in_row = correction
        .row
        .as_ref()
        .map(|row| row.iter().fold(0_u32, |sum, group| sum.saturating_add(group.count)));
    if entry.vehicle.is_some() != listed.vehicle.is_some() {
        (entry.leaders, entry.armour, entry.is_ours) = (None, None, false);
        // A squad's figures were the crew of one vehicle.
        entry.figures = if entry.vehicle.is_some() { entry.figures.min(1) } else { entry.figures };
    }
    entry.figures = match correction.figures {
        Some(0) => 0,
        figures => in_row.or(figures).unwrap_or(entry.figures),
    };
    if correction.quality.is_some_and(|quality| quality != entry.quality.unwrap_or_default()) {
        // These would overrule the player's choice.
        (entry.own_quality, entry.stats.hit) = (None, None);
    }
    if entry.vehicle.is_some() && !entry.is_ours {
        // It has its armour.
        (entry.stats.save, entry.stats.wounds) = (None, None);
    }
    entry.quality = correction.quality.or(entry.quality);
    if let Some(name) = &correction.name {
        name.trim().clone_into(&mut entry.name);
    }
    entry.doubts.retain(|doubt| !correction.settles(doubt.about));
    entry
}

fn fault(entry: &Entry, correction: &UnitCorrection) -> Option<String> {
    let Entry { name, figures, .. } = entry;
    let mounted = correction.mounted.as_ref().map_or(0, Vec::len);
    match text::name(name) {
        _ if *figures == 0 => None,
        Err(why) => Some(why.to_string()),
        _ if *figures > MOST_FIGURES => {
            Some(format!("{name} has {figures} figures, and the most is {MOST_FIGURES}."))
        }
        _ if mounted > MOST_MOUNTED => {
            Some(format!("{name} has {mounted} weapons, and the most is {MOST_MOUNTED}."))
        }
        _ => None,
    }
}

impl Issue {
    fn mustered(&self, listed: &Entry, entry: Entry, correction: UnitCorrection) -> Mustered {
        let Entry { name, quality, own_quality, stats, colour, points, photo, armour, .. } = entry.clone();
        let stats = Some(stats).filter(|stats| *stats != Stats::default());
        let unit = UnitSpec {
            own_quality,
            stats,
            colour,
            points,
            photo,
            ..UnitSpec::new(name, quality.unwrap_or_default())
        };
        let mut arming = Arming::default();
        let units = match entry.vehicle {
            None => {
                let mut figures = correction.row.unwrap_or_else(|| arming.squad(self, listed, &entry));
                figures.retain(|group| group.count > 0);
                vec![UnitSpec { figures, ..unit }]
            }
            Some(kind) => {
                let mounts = match correction.mounted {
                    Some(weapons) => vec![weapons; entry.figures as usize],
                    None => arming.vehicles(self, listed, &entry),
                };
                // The entry's points are for all of them.
                let vehicle = |(at, weapons)| UnitSpec {
                    vehicle: Some(VehicleSpec { kind, armour, weapons, landed: false }),
                    points: points.filter(|_| at == 0),
                    ..unit.clone()
                };
                mounts.into_iter().enumerate().map(vehicle).collect()
            }
        };
        Mustered { entry, units, arming }
    }
}
