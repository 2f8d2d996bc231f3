//! How many figures a unit has. A file has no such number, and its types cannot be trusted.

use std::collections::HashSet;

use super::traits::{numbered, resembles, stem};
use super::tree::Node;

#[derive(Debug, Default)]
pub(super) struct Tally<'a> {
    pub figures: u32,
    pub doubts: Vec<String>,
    /// The selections that were counted.
    counted: Vec<&'a Node>,
    /// A model’s retinue or a squad’s transport, which are units of their own.
    pub retinues: Vec<&'a Node>,
}

pub(super) fn tally(unit: &Node) -> Tally<'_> {
    let mut names: HashSet<String> = unit.stat_lines().map(|line| stem(&line.name)).collect();
    names.insert(stem(&unit.name));
    let mut tally = Tally::default();
    if is_figure(unit) {
        tally.add(unit, unit.count());
    }
    tally.within(unit, &names, false);
    let in_brackets = unit.name.strip_suffix(')').and_then(|name| name.rsplit_once('(')?.1.parse().ok());
    let leading = numbered(&unit.name).filter(|(_, rest)| rest.ends_with('s')).map(|(size, _)| size);
    let in_name = leading.or(in_brackets).filter(|size| tally.figures <= 1 && (2..=100).contains(size));
    if let Some(size) = in_name {
        tally.figures = size.saturating_mul(unit.count());
        tally.doubt(format!("its {size} figures are a guess from its name"));
    } else if tally.figures > 0 && !is_figure(unit) && tally.leaves_out(unit) {
        tally.add(unit, 1);
        tally.doubt("the character is counted as one more figure, which is a guess".to_owned());
    }
    let is_doubled = unit.selections.iter().any(|it| it.name.starts_with("Reinforced"));
    if is_doubled
        && tally.counted.iter().all(|it| it.count() == 1 && numbered(&it.name).is_some())
        && tally.figures > 1
    {
        tally.doubt("it is reinforced, which may mean more figures than it lists".to_owned());
    }
    tally
}

impl<'a> Tally<'a> {
    /// As a squadron's are, and a gun and its crew are not.
    pub fn are_alike(&self) -> bool {
        self.counted.windows(2).all(|pair| stem(&pair[0].name) == stem(&pair[1].name))
    }

    fn add(&mut self, selection: &'a Node, figures: u32) {
        self.figures = self.figures.saturating_add(figures);
        self.counted.push(selection);
    }

    fn doubt(&mut self, doubt: String) {
        if self.doubts.len() < 5 {
            self.doubts.push(doubt);
        }
    }

    /// `names` are the stems of the unit and its stat lines. `is_kit` is set beneath a figure.
    fn within(&mut self, parent: &'a Node, names: &HashSet<String>, is_kit: bool) {
        let models: HashSet<String> =
            parent.selections.iter().filter(|it| it.is("model")).map(|it| stem(&it.name)).collect();
        let is_kit = is_kit || is_figure(parent);
        for child in parent.selections.iter().filter(|child| child.count() > 0) {
            let holds_models = child.all().skip(1).any(|it| it.is("model"));
            let rides_along = child.is_transport() && !names.contains(&stem(&child.name)) && self.figures > 0;
            if child.is("unit") && is_kit && holds_models || rides_along {
                self.retinues.push(child);
                continue;
            }
            let figures = match numbered(&child.name) {
                _ if self.figures > 0 && child.is_mount() && !names.contains(&stem(&child.name)) => 0,
                Some((size, rest)) if !is_kit && !holds_models && is_size(child, rest, names) => size,
                _ if child.is("model") => u32::from(is_figure(child)),
                _ if is_kit || holds_models || child.all().skip(1).any(is_trooper) => 0,
                _ if child.has_stat_line() => u32::from(is_trooper(child)),
                _ if child.is_weapon() => 0,
                _ => {
                    let name = stem(&child.name);
                    let more = ["additional ", "extra "].iter().find_map(|word| name.strip_prefix(word));
                    let is_ours = |name: &str| models.contains(name) || names.contains(name);
                    let leads = models.is_empty() && ["nco", "sergeant", "corporal"].contains(&name.as_str());
                    u32::from(
                        is_ours(&name)
                            || leads
                            || more.is_some_and(|more| {
                                is_ours(more) || ["man", "model", "figur"].contains(&more)
                            }),
                    )
                }
            };
            if figures > 0 {
                self.add(child, figures.saturating_mul(child.count()));
                if !child.is("model") && !child.has_stat_line() && figures == 1 {
                    let name = adjutant_engine::words::excerpt(&child.name);
                    self.doubt(format!("“{name}” is not marked as a model, and counting it is a guess"));
                }
            }
            // Beside the models of a group that has the stat line, another stat line is their mount's.
            let is_mounted_group = child.has_stat_line() && holds_models && !child.is("unit");
            self.within(child, names, is_kit || is_mounted_group || figures == 1);
        }
    }

    /// A character can be the unit's entry itself, with only its companions beneath it.
    fn leaves_out(&self, unit: &Node) -> bool {
        let own: Vec<String> = unit.stat_lines().take(10).chain([unit]).map(|it| stem(&it.name)).collect();
        let is_companion = |figure: &&Node| {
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
