//! A unit's weapons, from profiles where there are any, and otherwise from names.

use std::collections::HashMap;
use std::ptr;

use adjutant_engine::words::excerpt;
use adjutant_firefight::forces::armoury::HAND_WEAPON;
use indexmap::IndexSet;

use super::figures::Tally;
use super::traits::{numbered, resembles, stem};
use super::tree::Node;
use crate::roster::list::{Arm, Entry, GuessTopic, MOST_ARMS};
use crate::roster::names::is_vehicle_name;
use crate::roster::phrase;
use crate::roster::words::{Role, Words, folded};

pub(super) fn arm(entry: &mut Entry, unit: &Node, tally: &Tally) {
    let (mut parts, mut hulls) = (HashMap::new(), 0);
    parts.extend(tally.counted.iter().map(|&(node, figures)| (ptr::from_ref(node), Part::Figures(figures))));
    parts.extend(tally.retinues.iter().map(|&node| (ptr::from_ref(node), Part::Apart)));
    for &(node, count) in &tally.hulls {
        parts.insert(ptr::from_ref(node), Part::Hulls { first: hulls, count });
        hulls = hulls.saturating_add(count);
    }
    let mut search =
        Search { unit, parts, entry, hulls_differ: tally.hulls.len() > 1, names: IndexSet::new() };
    let mut arms = search.within(unit).arms;
    arms.sort_by_key(|arm| search.names.get_index_of(&arm.name));
    arms.into_iter().for_each(|arm| entry.arm(arm));
    let has_firearm = entry
        .arms
        .iter()
        .map(|arm| &*arm.name)
        .chain([&*unit.name])
        .any(|name| Words::of(name).real_weapon().is_some());
    // A "Lance Corporal" has no lance.
    let is_hand_weapon =
        |it: &Node| it.role().is_none() && Words::of(&it.name).weapon_id() == Some(HAND_WEAPON);
    entry.seems_melee = !has_firearm && unit.all().skip(1).any(is_hand_weapon);
}

#[derive(Clone, Copy)]
enum Part {
    Figures(u32),
    Hulls {
        first: u32,
        count: u32,
    },
    /// A unit of its own.
    Apart,
}

struct Search<'a> {
    unit: &'a Node,
    parts: HashMap<*const Node, Part>,
    entry: &'a mut Entry,
    hulls_differ: bool,
    /// In the file's order.
    names: IndexSet<String>,
}

#[derive(Default)]
struct Found {
    arms: Vec<Arm>,
    figures: u32,
}

impl Search<'_> {
    /// A selection's number is already the whole unit's, so nothing is multiplied by the models above it.
    fn within(&mut self, node: &Node) -> Found {
        let part = self.parts.get(&ptr::from_ref(node)).copied();
        if matches!(part, Some(Part::Apart)) {
            return Found::default();
        }
        // Its own weapons, and those of the figures within it.
        let (mut kit, mut others) = (self.profiled(node), Found::default());
        self.names.extend(kit.iter().map(|arm| arm.name.clone()));
        for child in &node.selections {
            let found = self.within(child);
            others.figures = others.figures.saturating_add(found.figures);
            let arms = if found.figures > 0 { &mut others.arms } else { &mut kit };
            arms.extend(found.arms.into_iter().take((2 * MOST_ARMS).saturating_sub(arms.len())));
        }
        let figures = match part {
            Some(Part::Figures(count) | Part::Hulls { count, .. }) => count,
            _ => 0,
        };
        if !ptr::eq(node, self.unit) && !matches!(part, Some(Part::Hulls { .. })) {
            let named = named(node, figures, &kit, &others.arms);
            self.names.extend(named.iter().map(|arm| arm.name.clone()));
            kit.extend(named);
        }
        match part {
            Some(Part::Hulls { first, count }) if self.hulls_differ => kit = mounted(&kit, first, count),
            _ if self.entry.vehicle.is_some() => {}
            _ if node.role() == Some(Role::Leader) && figures == 1 => mark_leader(&mut kit),
            _ => self.share(node, &mut kit, &others, figures),
        }
        kit.append(&mut others.arms);
        Found { arms: kit, figures: figures.saturating_add(others.figures) }
    }

    /// "Rifles", listed once for a whole squad or for each of its teams.
    fn share(&mut self, node: &Node, kit: &mut [Arm], others: &Found, own_figures: u32) {
        let armed = kit.iter().chain(&others.arms).filter(|arm| !is_spare(arm)).filter_map(|arm| arm.count);
        let unarmed =
            own_figures.saturating_add(others.figures).saturating_sub(armed.fold(0, u32::saturating_add));
        // One figure's own weapon is never shared with its companions.
        let is_only = others.arms.is_empty() && own_figures != 1;
        let is_for_all = |arm: &&mut Arm| {
            let is_usual = match Words::of(&arm.name).weapon_id() {
                Some("rifle" | "musket") => is_only || arm.name.ends_with('s'),
                Some("smg") | None => arm.name.ends_with('s') && !is_spare(arm),
                _ => false,
            };
            arm.count == Some(node.count()) && unarmed > 0 && is_usual
        };
        if let Some(arm) = kit.iter_mut().find(is_for_all) {
            arm.count = Some(unarmed.saturating_add(node.count()));
            if !arm.name.ends_with('s') && own_figures <= 1 {
                let why =
                    format!("“{}” is listed once, and is taken for the weapon of all", excerpt(&arm.name));
                self.entry.doubt(GuessTopic::Weapons, why);
            }
        }
    }

    fn profiled(&mut self, part: &Node) -> Vec<Arm> {
        let (shooting, close): (Vec<&Node>, Vec<&Node>) =
            part.weapon_profiles().partition(|profile| profile.shoots());
        self.entry.melee |= !close.is_empty();
        let (each, name) = numbered(&part.name).filter(|(each, _)| *each <= 20).unwrap_or((1, &part.name));
        let Some(first) = shooting.first() else { return Vec::new() };
        let is_figure = part.is("model") || part.is("unit") || part.has_stat_line();
        // A weapon can have a profile for each way of firing it.
        let is_one = shooting.len() == 1 && close.is_empty() || resembles(&stem(&first.name), &stem(name));
        if !is_figure && part.is_weapon() && is_one && !is_vehicle_name(&Words::of(name)) {
            return vec![Arm::new(tidy(name), part.count().saturating_mul(each))];
        }
        let mut names: Vec<&str> = shooting.iter().map(|profile| tidy(&profile.name)).collect();
        names.dedup();
        let count = match self.parts.get(&ptr::from_ref(part)) {
            Some(Part::Figures(count) | Part::Hulls { count, .. }) if each > 1 => *count,
            // A group's own weapons are those of each model in it.
            _ if is_figure && !part.is("model") => {
                let models = part.all().filter(|it| it.is("model")).map(Node::count);
                models.fold(0, u32::saturating_add).max(part.count())
            }
            _ => part.count().saturating_mul(if is_figure { 1 } else { each }),
        };
        names.into_iter().map(|name| Arm::new(name, count)).collect()
    }
}

/// An option called "SMG", or a model called "LMG gunner", with no profile to say so.
fn named(node: &Node, figures: u32, kit: &[Arm], others: &[Arm]) -> Vec<Arm> {
    let is_absence =
        ["no", "remove", "without"].contains(&folded(&node.name).split(' ').next().unwrap_or_default());
    if is_absence || figures == 0 && !node.profiles.is_empty() && others.is_empty() {
        return Vec::new();
    }
    let (each, name) = numbered(&node.name).unwrap_or((1, &node.name));
    let (who, carried) = phrase::armed(name);
    let id = |name: &str| Words::of(name).real_weapon().and_then(|word| word.weapon.as_deref());
    let Some((weapon, wanted)) = [carried, Some(name).filter(|_| node.role() != Some(Role::Helper))]
        .into_iter()
        .flatten()
        .find_map(|weapon| Some((weapon, id(weapon)?)))
    else {
        return Vec::new();
    };
    // "LMG team" has a gun even if only its men's rifles are listed.
    let lacks_its_gun = || {
        Words::of(who).body().is_some() && kit.iter().chain(others).all(|arm| id(&arm.name) != Some(wanted))
    };
    if figures == 0 && !(kit.is_empty() && others.is_empty() || lacks_its_gun())
        || figures > 0 && !kit.is_empty()
    {
        return Vec::new();
    }
    match phrase::parts(&node.name).count() {
        // "5x rifle team, 2x bazooka team".
        2.. if each > 1 || numbered(&node.name).is_some() => {
            phrase::arms(&node.name).take(MOST_ARMS).collect()
        }
        _ => vec![Arm::new(weapon, node.count().saturating_mul(each))],
    }
}

fn is_spare(arm: &Arm) -> bool {
    Words::of(&arm.name).weapon().is_some_and(|word| word.spare)
}

fn mark_leader(kit: &mut [Arm]) {
    if let Some(arm) = kit.iter_mut().filter(|arm| arm.count == Some(1)).min_by_key(|arm| is_spare(arm)) {
        arm.leader = true;
    }
}

/// Shared among some of a unit's vehicles.
fn mounted(kit: &[Arm], first: u32, hulls: u32) -> Vec<Arm> {
    let on = |hull| {
        let each = move |arm: &Arm| Arm {
            count: arm.count.map(|all| all.div_ceil(hulls)),
            mount: Some(hull),
            ..arm.clone()
        };
        kit.iter().map(each)
    };
    (first..first.saturating_add(hulls)).flat_map(on).take(2 * MOST_ARMS).collect()
}

/// Without the marks before it or the way of firing after it. "Sherman (75mm)" is its 75mm.
fn tidy(weapon: &str) -> &str {
    let name = weapon.trim_start_matches(|c: char| !c.is_alphanumeric());
    let short = [" - ", ", ", " ("].iter().fold(name, |name, mark| name.split(mark).next().unwrap_or(name));
    let remark = name[short.len()..].trim_matches([' ', '-', ',', '(', ')']);
    let is_of_vehicle = !remark.is_empty() && Words::of(remark).real_weapon().is_some() && {
        let short = Words::of(short);
        short.vehicle().is_some() || short.weapon().is_none()
    };
    if is_of_vehicle { remark } else { short }
}
