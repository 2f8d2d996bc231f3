//! How many figures a unit has. A file has no such number, and its types cannot be trusted.

use std::collections::HashSet;

use adjutant_engine::words::excerpt;

use super::traits::{numbered, resembles, stem};
use super::tree::Node;
use crate::roster::names::is_vehicle_name;
use crate::roster::phrase;
use crate::roster::words::{Body, Role, Words};

const TEAMS_UNSIZED: &str = "the file gives no size for its teams, so each is counted as one figure";

#[derive(Debug, Default)]
pub(super) struct Tally<'a> {
    /// Men, or vehicles if there are hulls.
    pub figures: u32,
    pub doubts: Vec<String>,
    /// The selections that were counted, each with its figures.
    pub counted: Vec<(&'a Node, u32)>,
    /// The selections that are its vehicles, each with how many.
    pub hulls: Vec<(&'a Node, u32)>,
    /// A model’s retinue, a squad’s transport or a company’s platoons, which are units of their own.
    pub retinues: Vec<&'a Node>,
}

pub(super) fn tally(unit: &Node) -> Tally<'_> {
    let mut names: HashSet<String> = unit.stat_lines().map(|line| stem(&line.name)).collect();
    names.insert(stem(&unit.name));
    let mut tally = Tally { retinues: subunits(unit), ..Tally::default() };
    if is_figure(unit) {
        tally.add(unit, unit.count());
    }
    tally.within(unit, &names, false);
    if tally.sort_out_vehicles(unit) {
        return tally;
    }
    tally.add_the_unlisted(unit);
    let is_doubled = unit.selections.iter().any(|it| it.name.starts_with("Reinforced"));
    if is_doubled
        && tally.counted.iter().all(|(it, _)| it.count() == 1 && numbered(&it.name).is_some())
        && tally.figures > 1
    {
        tally.doubt("it is reinforced, which may mean more figures than it lists".to_owned());
    }
    tally
}

/// The sections of a platoon, or the platoons of a company.
fn subunits(unit: &Node) -> Vec<&Node> {
    let body = |it: &Node| Words::of(&it.name).body();
    let Some(whole) = body(unit).filter(|body| *body >= Body::Platoon && !unit.is("model")) else {
        return Vec::new();
    };
    let is_subunit = |it: &&Node| {
        let is_part = body(it).is_some_and(|part| part >= Body::Headquarters || whole == Body::Formation);
        is_part
            && !it.is("model")
            && numbered(&it.name).is_none()
            && it.selections.len() + it.profiles.len() > 0
    };
    let parts: Vec<&Node> = unit.selections.iter().filter(is_subunit).collect();
    if parts.len() > 1 { parts } else { Vec::new() }
}

impl<'a> Tally<'a> {
    fn add(&mut self, selection: &'a Node, figures: u32) {
        self.figures = self.figures.saturating_add(figures);
        self.counted.push((selection, figures));
    }

    /// It lists a spotter or additional men, and not those that it always has.
    pub fn lists_only_extras(&self) -> bool {
        let is_extra = |it: &Node| it.role() == Some(Role::Helper) || more_of(&stem(it.subject())).is_some();
        !self.counted.is_empty() && self.counted.iter().all(|(it, _)| is_extra(it))
    }

    /// Whether the unit is vehicles. If it is men, any vehicles in it are units of their own.
    fn sort_out_vehicles(&mut self, unit: &'a Node) -> bool {
        if unit.vehicle().is_some() {
            let is_listed = |it: &Node| it.is("model") || numbered(&it.name).is_some();
            let is_one = is_figure(unit) || unit.vehicle_profiles().next().is_some();
            self.hulls.extend(
                self.counted.extract_if(.., |(it, _)| it.role().is_none() || std::ptr::eq(*it, unit)),
            );
            self.hulls.retain(|(it, _)| !is_one || is_listed(it));
            if self.hulls.is_empty() || is_figure(unit) {
                let size =
                    numbered(&unit.name).filter(|_| unit.name.contains("x ")).map_or(1, |(size, _)| size);
                self.hulls = vec![(unit, unit.count().max(1).saturating_mul(size))];
            }
            let crew = std::mem::take(&mut self.counted).len();
            self.doubts = Vec::from_iter((crew > 0).then(|| "its men are taken for its crew".to_owned()));
        } else if self.figures > 0 || !self.retinues.is_empty() {
            self.retinues.extend(self.hulls.drain(..).map(|(vehicle, _)| vehicle));
        }
        if !self.hulls.is_empty() {
            self.figures = self.hulls.iter().fold(0, |sum, (_, count)| sum.saturating_add(*count));
        }
        !self.hulls.is_empty()
    }

    /// Those that only its profile or its name tells of.
    fn add_the_unlisted(&mut self, unit: &'a Node) {
        let in_brackets = unit.remark().and_then(|size| size.parse().ok());
        let is_plural = |rest: &str| rest.ends_with('s') || rest.ends_with("men") || unit.name.contains("x ");
        let leading = numbered(&unit.name).filter(|(_, rest)| is_plural(rest)).map(|(size, _)| size);
        let in_name = leading.or(in_brackets).filter(|size| self.figures <= 1 && (2..=100).contains(size));
        let added = self.counted.iter().filter(|(it, _)| more_of(&stem(it.subject())).is_some());
        let added = added.fold(0_u32, |sum, (_, figures)| sum.saturating_add(*figures));
        let role = unit.role().filter(|role| matches!(role, Role::Leader | Role::Specialist));
        // An officer's entry can list only the men who are with him.
        let lists_only_his_men =
            role.is_some() && self.counted.iter().all(|(it, _)| it.role().is_some_and(|it| Some(it) != role));
        if let Some(stated) = unit.stated_men() {
            let unlisted = stated.saturating_add(added).saturating_sub(self.figures);
            self.counted.retain(|(it, _)| !std::ptr::eq(*it, unit));
            self.add(unit, unlisted);
        } else if let Some(size) = in_name {
            self.figures = size.saturating_mul(unit.count());
            self.doubt(format!("its {size} figures are a guess from its name"));
        } else if self.figures > 0 && !is_figure(unit) && (self.leaves_out(unit) || lists_only_his_men) {
            self.add(unit, 1);
            self.doubt("the character is counted as one more figure, which is a guess".to_owned());
        }
    }

    fn doubt(&mut self, doubt: String) {
        if self.doubts.len() < 5 && !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
        }
    }

    /// `names` are the stems of the unit and its stat lines. `is_kit` is set beneath a figure.
    fn within(&mut self, parent: &'a Node, names: &HashSet<String>, is_kit: bool) {
        let models: HashSet<String> =
            parent.selections.iter().filter(|it| it.is("model")).map(|it| stem(&it.name)).collect();
        let is_kit = is_kit || is_figure(parent);
        let apart: HashSet<*const Node> =
            self.retinues.iter().take(1000).map(|&it| std::ptr::from_ref(it)).collect();
        for child in parent
            .selections
            .iter()
            .filter(|child| child.count() > 0 && !apart.contains(&std::ptr::from_ref(child)))
        {
            let holds = |is: fn(&Node) -> bool| child.all().skip(1).any(is);
            let holds_models = holds(|it| it.is("model"));
            if child.is("unit") && is_kit && holds_models {
                self.retinues.push(child);
                continue;
            }
            let is_summary = numbered(&child.name).is_some() && holds(|it| size_in_name(it).is_some());
            if let Some(size) = vehicles(child)
                .filter(|_| !is_summary && !holds(|it| it.is("model") && vehicles(it).is_some()))
            {
                self.hulls.push((child, size.saturating_mul(child.count())));
                continue;
            }
            let holds_men = holds_models || holds(|it| it.role().is_some() || it.stated_men().is_some());
            if let Some(men) = child.stated_men().filter(|_| !holds_men && (!is_kit || child.is("model"))) {
                self.add(child, men);
                continue;
            }
            let is_man = !holds_models && child.is_man_within(parent, holds_men, is_kit);
            let figures = match numbered(&child.name) {
                _ if is_summary => 0,
                _ if self.figures > 0 && child.is_mount() && !names.contains(&stem(&child.name)) => 0,
                _ if !is_kit && !holds_models && size_in_name(child).is_some() => self.size(child),
                Some((size, rest)) if !is_kit && !holds_models && is_size(child, rest, names) => size,
                _ if child.is("model") => u32::from(is_figure(child)),
                _ if is_man && !holds(is_trooper) => 1,
                _ if is_kit || holds_models || holds_men || holds(is_trooper) => 0,
                _ if child.has_stat_line() => u32::from(is_trooper(child)),
                _ if child.is_weapon() || Words::of(&child.name).is_weapon() => 0,
                _ => {
                    let name = stem(&child.name);
                    let is_ours = |name: &str| models.contains(name) || names.contains(name);
                    u32::from(is_ours(&name) || more_of(&name).is_some_and(is_ours) || child.is_armed_many())
                }
            };
            if figures > 0 {
                self.add(child, figures.saturating_mul(child.count()));
                let is_plainly_a_man = is_man && child.is_kitted() || numbered(&child.name).is_some();
                if figures == 1 && child.is_body() {
                    self.doubt(TEAMS_UNSIZED.to_owned());
                } else if !child.is("model") && !child.has_stat_line() && figures == 1 && !is_plainly_a_man {
                    let name = excerpt(&child.name);
                    self.doubt(format!("“{name}” is not marked as a model, and counting it is a guess"));
                }
            }
            // Beside the models of a group that has the stat line, another stat line is their mount's.
            let is_mounted_group = child.has_stat_line() && holds_models && !child.is("unit");
            self.within(child, names, is_kit || is_mounted_group || figures == 1 || figures > 0 && is_man);
        }
    }

    fn size(&mut self, selection: &Node) -> u32 {
        if selection.role().is_none() {
            self.doubt(TEAMS_UNSIZED.to_owned());
        }
        size_in_name(selection).unwrap_or(1)
    }

    /// A character can be the unit's entry itself, with only its companions beneath it.
    fn leaves_out(&self, unit: &Node) -> bool {
        let own: Vec<String> = unit.stat_lines().take(10).chain([unit]).map(|it| stem(&it.name)).collect();
        let is_companion = |(figure, _): &(&Node, u32)| {
            let names = figure.stat_lines().chain([*figure]).map(|it| stem(&it.name));
            figure.has_stat_line()
                && !names.into_iter().any(|name| own.iter().any(|own| resembles(own, &name)))
        };
        let is_armed =
            |it: &Node| it.weapon_profiles().next().is_some() && !it.is("model") && !it.has_stat_line();
        let acts_alone = unit.is_character()
            || unit.selections.iter().any(is_armed) && unit.weapon_profiles().next().is_none();
        let is_named_for_its_line =
            own.len() > 1 && own[..own.len() - 1].iter().any(|line| resembles(line, &own[own.len() - 1]));
        is_named_for_its_line && acts_alone && self.counted.iter().all(is_companion)
    }
}

impl Node {
    /// It is named as a man, whatever it is typed as.
    fn is_man_within(&self, parent: &Node, holds_men: bool, is_kit: bool) -> bool {
        // An officer has men of his own, and "Regular infantry" is only a folder for its men.
        let has_men = |it: &Node| matches!(it.role(), Some(Role::Leader | Role::Specialist));
        let is_folder =
            || holds_men && (!has_men(self) || self.selections.iter().any(|it| it.role() == self.role()));
        // Not an option that only ends in such a word, as "Warlord: 2 commanders" does.
        let is_plainly_named = || {
            let name = stem(&self.name);
            let name = Words::of(more_of(&name).unwrap_or(self.subject()));
            name.is_man() || name.real_weapon().is_some() || name.quality().is_some()
        };
        match self.role() {
            Some(_) if is_folder() => false,
            Some(_) if is_kit => {
                has_men(parent) && !has_men(self) && !self.has_stat_line() && self.is_kitted()
            }
            Some(_) => self.is_kitted() || is_plainly_named(),
            None => false,
        }
    }

    /// It has weapons, a rating or a price of its own, as a man does.
    fn is_kitted(&self) -> bool {
        let is_priced = self.costs.iter().any(|cost| cost.value.number().is_some_and(|cost| cost > 1.0));
        is_priced
            || self.quality(true).is_some()
            || self.all().any(|it| it.weapon_profiles().next().is_some())
    }

    /// Several of something that have a rating and a weapon each, whatever they are called.
    fn is_armed_many(&self) -> bool {
        let has_one_each = |it: &Node| it.count() == self.count() && it.is_weapon();
        self.quality(true).is_some() && self.selections.iter().any(has_one_each)
    }
}

/// "man", of the stem "additional man".
fn more_of(stem: &str) -> Option<&str> {
    ["additional ", "extra ", "add ", "further "].iter().find_map(|word| stem.strip_prefix(word))
}

/// "1 NCO and 4 men", and "5x rifle team, 2x bazooka team", where a team is a base of figures.
fn size_in_name(selection: &Node) -> Option<u32> {
    numbered(&selection.name)?;
    let is_team = |name: &str| Words::of(name).body() == Some(Body::Team);
    let is_on_a_base =
        selection.name.contains("x ") && selection.stat_lines().any(|line| line.type_name.ends_with(" Unit"));
    let teams = || {
        let parts: Vec<_> = phrase::parts(&selection.name).take(20).map(phrase::counted).collect();
        let sum = parts.iter().try_fold(0_u32, |sum, (count, _)| Some(sum.saturating_add((*count)?)));
        sum.filter(|_| {
            is_on_a_base || parts.iter().any(|(_, name)| is_team(name) || is_vehicle_name(&Words::of(name)))
        })
    };
    phrase::men(&selection.name)
        .filter(|_| selection.role().is_some() || selection.profiles.is_empty())
        .or_else(teams)
}

/// How many each of its number is, if it is a vehicle.
fn vehicles(selection: &Node) -> Option<u32> {
    let size = numbered(&selection.name).map(|(size, _)| size);
    let is_named_so =
        || size.is_some() && is_vehicle_name(&Words::of(selection.subject())) && !selection.is_weapon();
    (selection.vehicle().is_some() || is_named_so()).then(|| size.unwrap_or(1))
}

/// Not "2x Entropy cannon", nor "2000 Points".
fn is_size(selection: &Node, rest: &str, names: &HashSet<String>) -> bool {
    let rest_stem = stem(rest);
    let is_ours = names
        .iter()
        .take(20)
        .any(|name| resembles(name, &rest_stem) || name.rsplit(' ').next() == rest_stem.rsplit(' ').next());

    let is_plural = rest.ends_with('s') || rest.ends_with("men") || selection.name.contains("x ");
    (selection.is("model") || !selection.is_weapon())
        && (is_ours || ["model", "figur"].contains(&rest_stem.as_str()) || is_plural && selection.is("model"))
}

/// A figure typed as an upgrade. A weapon can carry its bearer's stat line too, but is not named for it.
fn is_trooper(selection: &Node) -> bool {
    let name = stem(&selection.name);
    let shares_a_word = |line: &Node| stem(&line.name).split(' ').any(|word| resembles(&name, word));
    selection
        .stat_lines()
        .any(|line| stem(&line.name) == name || shares_a_word(line) && !selection.is_weapon())
}

/// A model, unless it is only a folder for other models.
fn is_figure(selection: &Node) -> bool {
    let is_own_kit = |it: &Node| !it.is("model") && it.weapon_profiles().next().is_some();
    let is_somebody = || selection.has_stat_line() || selection.selections.iter().any(is_own_kit);
    let mut within = selection.selections.iter().filter(|child| child.is("model")).peekable();
    selection.is("model")
        && (within.peek().is_none()
            || is_somebody() && within.all(|it| stem(&it.name) != stem(&selection.name)))
}
