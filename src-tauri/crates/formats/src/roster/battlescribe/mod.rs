//! Rosters from BattleScribe and New Recruit.

mod figures;
mod traits;
mod tree;

use adjutant_engine::points::Points;
use adjutant_engine::words::plain;
use adjutant_firefight::spec::VehicleKind;

use super::list::{Entry, with_custom_name};
use super::{List, Result};
use traits::{numbered, resembles, stem};
use tree::Node;

pub(super) fn read_xml(text: &str) -> Result<List> {
    read(&tree::from_xml(text)?, "BattleScribe")
}

pub(super) fn read(roster: &Node, format: &'static str) -> Result<List> {
    let mut reader = Reader { currency: currency(roster), list: List::new(format, &roster.name) };
    reader.list.points = reader.own_cost(roster);
    roster.forces.iter().try_for_each(|force| reader.force(force))?;
    Ok(reader.list)
}

fn is_points(cost: &str) -> bool {
    ["pts", "pt", "points", "point", "point s", "punkte", "puntos", "punti"].contains(&plain(cost).as_str())
}

/// The name of the cost, in a game that counts in something other than points.
fn currency(roster: &Node) -> Option<String> {
    let is_money =
        |name: &&str| ["credit", "gold", "gc", "ducat", "cost"].iter().any(|word| plain(name).contains(word));
    let mut names = roster.costs.iter().map(|cost| &*cost.name);
    if names.clone().any(is_points) { None } else { names.find(is_money).map(str::to_owned) }
}

struct Reader {
    currency: Option<String>,
    list: List,
}

impl Reader {
    fn own_cost(&self, node: &Node) -> Option<Points> {
        let is_wanted = |cost: &&Node| {
            self.currency.as_deref().map_or_else(|| is_points(&cost.name), |it| it == &*cost.name)
        };
        Points::total(node.costs.iter().filter(is_wanted).map(|cost| cost.value.number().map(Points::from)))
    }

    fn force(&mut self, force: &Node) -> Result<()> {
        force.selections.iter().try_for_each(|selection| self.selection(selection, ""))?;
        for heading in &force.categories {
            heading.selections.iter().try_for_each(|selection| self.selection(selection, &heading.name))?;
        }
        force.forces.iter().try_for_each(|force| self.force(force))
    }

    fn selection(&mut self, unit: &Node, heading: &str) -> Result<()> {
        let tally = figures::tally(unit);
        let are_alike = tally.are_alike();
        let own = own_parts(unit, &tally.retinues);
        let points = Points::total(own.iter().map(|part| self.own_cost(part)));
        let mut entry = Entry {
            name: with_custom_name(&unit.name, &unit.custom_name),
            figures: tally.figures,
            points: points.or(self.list.points.map(|_| Points::default())),
            doubts: tally.doubts,
            ..Entry::default()
        };
        let is_priced = points.is_some_and(|points| !points.is_zero());
        if entry.figures == 0 && unit.is_filed_as_setting(heading) && !unit.has_stat_line() {
            if is_priced {
                self.leave_out(entry, "it costs points but is filed among the army’s settings")?;
            }
            return self.stowaways(unit);
        }
        if entry.figures == 0 {
            let doubt = match () {
                () if unit.has_stat_line() && unit.is_character() => None,
                () if own.iter().any(|part| part.has_stat_line()) => {
                    Some("it lists no models, so 1 figure is a guess")
                }
                () if is_priced || unit.is("unit") => {
                    Some("it has no models and no stat line, so 1 figure is a guess")
                }
                () => return self.stowaways(unit),
            };
            entry.figures = unit.count().max(1);
            entry.doubts.extend(doubt.map(str::to_owned));
        }
        own.iter().for_each(|part| arm(&mut entry, part));
        if (entry.figures == 1 || are_alike) && own.iter().any(|part| part.is_vehicle()) {
            entry.vehicle = Some(if unit.is_transport() { VehicleKind::Carrier } else { VehicleKind::Tank });
        }
        self.list.add(entry)?;
        tally.retinues.iter().try_for_each(|retinue| self.selection(retinue, heading))
    }

    /// Units with no models inside a setting, such as the spells of a lore that stand on the table.
    fn stowaways(&mut self, setting: &Node) -> Result<()> {
        setting.all().skip(1).filter(|it| it.is("unit")).try_for_each(|unit| {
            self.leave_out(Entry { name: unit.name.to_string(), ..Entry::default() }, "it lists no models")
        })
    }

    fn leave_out(&mut self, mut entry: Entry, why: &str) -> Result<()> {
        entry.doubts.push(format!("{why}, so it is left out"));
        self.list.add(entry)
    }
}

/// A unit and all within it, less its retinues.
fn own_parts<'a>(unit: &'a Node, retinues: &[&Node]) -> Vec<&'a Node> {
    let apart: std::collections::HashSet<*const Node> =
        retinues.iter().flat_map(|retinue| retinue.all()).map(std::ptr::from_ref).collect();
    unit.all().filter(|&part| !apart.contains(&std::ptr::from_ref(part))).collect()
}

/// A selection's number is already the whole unit's, so nothing is multiplied by the models above it.
fn arm(entry: &mut Entry, part: &Node) {
    let (shooting, close): (Vec<&Node>, Vec<&Node>) =
        part.weapon_profiles().partition(|profile| profile.shoots());
    entry.melee |= !close.is_empty();
    let (each, name) = numbered(&part.name).filter(|(each, _)| *each <= 10).unwrap_or((1, &part.name));
    let Some(first) = shooting.first() else { return };
    let is_figure = part.is("model") || part.is("unit") || part.has_stat_line();
    // A weapon can have a profile for each way of firing it.
    if !is_figure
        && (part.is_weapon()
            && (shooting.len() == 1 && close.is_empty() || resembles(&stem(&first.name), &stem(name))))
    {
        return entry.arm(tidy(name), part.count().saturating_mul(each));
    }
    let mut names: Vec<&str> = shooting.iter().map(|profile| tidy(&profile.name)).collect();
    names.dedup();
    // A group's own weapons are those of each model in it.
    let models =
        part.all().filter(|it| it.is("model")).fold(0_u32, |sum, model| sum.saturating_add(model.count()));
    let count = if is_figure && !part.is("model") { models.max(part.count()) } else { part.count() };
    names
        .into_iter()
        .for_each(|name| entry.arm(name, if is_figure { count } else { count.saturating_mul(each) }));
}

/// Without the marks before it or the way of firing after it.
fn tidy(weapon: &str) -> &str {
    let name = weapon.trim_start_matches(|c: char| !c.is_alphanumeric());
    [" - ", ", ", " ("].iter().fold(name, |name, mark| name.split(mark).next().unwrap_or(name))
}
