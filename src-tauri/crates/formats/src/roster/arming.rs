//! Gives every figure one weapon, every squad a leader and every vehicle its mounts, and says what was guessed.

use std::cmp::Reverse;

use adjutant_engine::words::count;
use adjutant_firefight::forces::armoury::{HAND_WEAPON, RIFLE};
use adjutant_firefight::spec::{FigureSpec, MOST_FIGURES, MOST_MOUNTED, VehicleKind, WeaponIcon};

use super::armourer::{Issue, Source};
use super::list::{Arm, Entry};
use super::stats::Piercing;
use super::words::{Body, Words};

/// What a tank has if its list does not say.
const TANK: [&str; 2] = ["tank_gun", "lmg"];

#[derive(Default)]
pub(super) struct Arming {
    /// The file's names of the weapons that somebody ends up with, and of those that nobody does.
    pub carried: Vec<String>,
    pub dropped: Vec<String>,
    /// What was given to those that the file leaves unarmed, as a clause.
    pub guess: Option<String>,
}

/// Figures alike, and what the file called their weapon.
struct Group<'a> {
    figures: FigureSpec,
    arm: Option<&'a Arm>,
    spare: bool,
}

impl Group<'_> {
    fn is_counted(&self) -> bool {
        self.arm.is_none_or(|arm| arm.count.is_some())
    }
}

impl Arming {
    /// `listed` is the entry before it was corrected.
    pub fn squad(&mut self, issue: &Issue, listed: &Entry, entry: &Entry) -> Vec<FigureSpec> {
        let mut groups: Vec<Group> = entry.arms.iter().filter_map(|arm| issue.group(arm)).collect();
        let armed: u32 = groups.iter().map(|group| group.figures.count).sum();
        if armed > entry.figures {
            issue.keep_best(&mut groups, entry.figures);
        } else if armed < entry.figures {
            self.guess = issue.arm_the_rest(&mut groups, entry, listed.figures, entry.figures - armed);
        }
        groups.retain(|group| group.figures.count > 0);
        self.take_stock(entry, groups.iter().filter_map(|group| group.arm).collect());
        let as_listed = |Group { figures, arm, .. }: Group| FigureSpec {
            weapon: issue.as_listed(&figures.weapon, arm),
            ..figures
        };
        let mut figures: Vec<FigureSpec> = groups.into_iter().map(as_listed).collect();
        if entry.leaders.is_none() {
            figures = merged(figures);
        }
        let leaders = entry.leaders.unwrap_or(u32::from(entry.figures > 1));
        issue.appoint(&mut figures, leaders, |group| &mut group.leader);
        issue.appoint(&mut figures, entry.sappers, |group| &mut group.sapper);
        figures
    }

    /// The weapons of each.
    pub fn vehicles(&mut self, issue: &Issue, listed: &Entry, entry: &Entry) -> Vec<Vec<String>> {
        let was_squad = listed.vehicle.is_none();
        let hulls = if was_squad { 1 } else { listed.figures.max(1) };
        let can_mount = |group: &Group| {
            let weapon = &issue.weapons[&group.figures.weapon];
            entry.leaders.is_some() || weapon.dice > 0 && (weapon.special || !was_squad)
        };
        let groups: Vec<Group> =
            entry.arms.iter().filter_map(|arm| issue.group(arm)).filter(can_mount).collect();
        let mut carried = Vec::new();
        let mut mounts_of = |hull: u32| {
            let mut mounts = Vec::new();
            for (arm, figures) in groups.iter().filter_map(|group| Some((group.arm?, &group.figures))) {
                let each = match arm.mount {
                    Some(mount) => figures.count * u32::from(mount == hull % hulls),
                    None => figures.count.div_ceil(hulls),
                };
                let each = (each as usize).min(MOST_MOUNTED - mounts.len());
                // On a hull, a gun that a word list took for a field gun is a tank gun.
                let is_gun = figures.weapon == "field_gun"
                    && matches!(issue.matches[&arm.name].source, Source::Recognised | Source::Guessed);
                let id = if is_gun { TANK[0] } else { &figures.weapon };
                mounts.extend(std::iter::repeat_n(issue.as_listed(id, Some(arm)), each));
                carried.extend((each > 0).then_some(arm));
            }
            mounts
        };
        let mounts: Vec<Vec<String>> = (0..entry.figures).map(&mut mounts_of).collect();
        self.take_stock(entry, carried);
        match entry.vehicle.filter(|_| groups.is_empty() && !entry.is_ours) {
            Some(VehicleKind::Tank) => {
                self.guess =
                    Some("it lists no weapons, so a tank gun and a machine gun are a guess".to_owned());
                return vec![TANK.map(str::to_owned).into(); mounts.len()];
            }
            Some(VehicleKind::Carrier) => {
                self.guess = Some("it lists no weapons, so it is unarmed".to_owned())
            }
            _ => {}
        }
        mounts
    }

    fn take_stock(&mut self, entry: &Entry, carried: Vec<&Arm>) {
        for Arm { name, .. } in &entry.arms {
            let is_carried = carried.iter().any(|arm| arm.name == *name);
            let names = if is_carried { &mut self.carried } else { &mut self.dropped };
            if !names.contains(name) {
                names.push(name.clone());
            }
        }
    }
}

impl Issue {
    fn group<'a>(&self, arm: &'a Arm) -> Option<Group<'a>> {
        let found = &self.matches[&arm.name];
        let figures = FigureSpec::new(arm.count.unwrap_or(1).min(MOST_FIGURES), found.id.as_ref()?);
        let figures = FigureSpec { leader: arm.leader, sapper: arm.sapper, ..arm.person.given_to(figures) };
        Some(Group { figures, arm: Some(arm), spare: found.spare })
    }

    fn as_listed(&self, id: &str, arm: Option<&Arm>) -> String {
        Piercing::id(id, arm.and_then(|arm| arm.penetration), &self.weapons)
    }

    fn is_plain(&self, group: &FigureSpec) -> bool {
        !self.weapons[&group.weapon].special
    }

    /// Everyone in a unit could have one: "Snipers" do, and a "Sniper team" has a spotter.
    fn is_personal(&self, id: &str, name: &Words) -> bool {
        let weapon = &self.weapons[id];
        !weapon.special || weapon.icon == WeaponIcon::Sniper && name.body() != Some(Body::Team)
    }

    /// A figure carries one weapon. Pistols go first, and then the weapon that most of them have.
    fn keep_best(&self, groups: &mut [Group], mut room: u32) {
        groups.sort_by_key(|Group { figures, spare, .. }| {
            let weapon = &self.weapons[&figures.weapon];
            let (is_own, fewest) = (!spare || weapon.special, Reverse(figures.count));
            Reverse((
                figures.leader,
                weapon.special,
                weapon.dice > 0,
                is_own,
                !spare,
                fewest,
                weapon.modifier,
            ))
        });
        for Group { figures, .. } in groups {
            figures.count = figures.count.min(room);
            room -= figures.count;
        }
    }

    /// Says what it had to guess. `listed` is how many figures the file gave.
    fn arm_the_rest(&self, groups: &mut Vec<Group>, entry: &Entry, listed: u32, rest: u32) -> Option<String> {
        let name = Words::of(&entry.name);
        let called = |id: &str| self.weapons[id].name.to_lowercase();
        let unarmed = |id: &str, rest| {
            format!("no weapon is listed for {}, so {} is a guess", count(rest, "figure"), called(id))
        };
        // "rifle, LMG" is one gunner and the rest riflemen. So is "7 rifle, 1 LMG" corrected to ten.
        let is_sole = groups.len() == 1;
        let is_usual = |group: &&mut Group| match &group.figures {
            figures if figures.leader => false,
            figures if group.is_counted() => self.is_plain(figures) && 2 * figures.count > listed,
            figures => self.is_plain(figures) || is_sole && self.is_personal(&figures.weapon, &name),
        };
        let usual = groups
            .iter_mut()
            .filter(is_usual)
            .min_by_key(|group| (group.spare, group.figures.weapon != RIFLE));
        if let Some(usual) = usual {
            usual.figures.count += rest;
            let is_said = !usual.is_counted() || rest <= entry.figures.saturating_sub(listed);
            return (!is_said).then(|| unarmed(&usual.figures.weapon, rest));
        }
        let has_support = groups.iter().any(|group| !self.is_plain(&group.figures));
        let named = name.weapon_id().filter(|_| !entry.is_ours && !has_support);
        let plain = if entry.melee || entry.seems_melee { HAND_WEAPON } else { RIFLE };
        let mut add =
            |count, id| groups.push(Group { figures: FigureSpec::new(count, id), arm: None, spare: false });
        match named.filter(|_| !entry.melee) {
            Some(RIFLE) => add(rest, RIFLE),
            Some(id) => {
                let bearers = if self.is_personal(id, &name) { rest } else { 1 };
                add(bearers, id);
                add(rest - bearers, plain);
                let others = if rest > bearers {
                    format!(", and {} for the rest", called(plain))
                } else {
                    String::new()
                };
                return Some(format!("its weapons are a guess from its name: {}{others}", called(id)));
            }
            None => {
                add(rest, plain);
                return (!entry.melee).then(|| unarmed(plain, rest));
            }
        }
        None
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
