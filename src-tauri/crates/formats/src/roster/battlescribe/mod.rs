//! Rosters from BattleScribe and New Recruit.

mod costs;
mod figures;
mod statements;
mod traits;
mod tree;
mod weapons;

use adjutant_engine::points::Points;
use adjutant_firefight::spec::Quality;

use super::list::{Entry, GuessTopic, with_custom_name};
use super::words::{Fit, Words};
use super::{List, Result};
use costs::Costs;
use tree::Node;

/// Before any men are added to it.
const SMALLEST_SQUAD: u32 = 5;

pub(super) fn read_xml(text: &str) -> Result<List> {
    read(&tree::from_xml(text)?, "BattleScribe")
}

pub(super) fn read(roster: &Node, format: &'static str) -> Result<List> {
    let costs = Costs::of(roster);
    let list = List { points: costs.stated(roster), ..List::new(format, &roster.name) };
    let mut reader = Reader { costs, list };
    roster.forces.iter().try_for_each(|force| reader.force(force))?;
    Ok(reader.list)
}

struct Reader {
    costs: Costs,
    list: List,
}

impl Reader {
    fn force(&mut self, force: &Node) -> Result<()> {
        force.selections.iter().try_for_each(|selection| self.selection(selection, "", None))?;
        for heading in &force.categories {
            heading
                .selections
                .iter()
                .try_for_each(|selection| self.selection(selection, &heading.name, None))?;
        }
        force.forces.iter().try_for_each(|force| self.force(force))
    }

    /// `quality` is that of the unit that it was listed within.
    fn selection(&mut self, unit: &Node, heading: &str, quality: Option<Quality>) -> Result<()> {
        let tally = figures::tally(unit);
        let own = own_parts(unit, &tally.retinues);
        let points = self.costs.of_unit(unit, &tally.retinues);
        let mut entry = Entry {
            name: with_custom_name(&unit.name, &unit.custom_name),
            figures: tally.figures,
            quality,
            stats: statements::stats(&own),
            points: points.or(self.list.points.map(|_| Points::default())),
            on_foot: own.iter().any(|part| part.is_infantry()) || unit.is_character(),
            ..Entry::default()
        };
        tally.doubts.iter().for_each(|doubt| entry.doubt(GuessTopic::Figures, doubt));
        rate(&mut entry, &own);
        if let Some(&(hull, _)) = tally.hulls.first() {
            // A name can tell a half-track from a tank, where the file has one type for both.
            let named = Words::of(&hull.name).vehicle().map(|(kind, fit)| ((fit, fit == Fit::Exact), kind));
            let stated =
                [hull, unit].into_iter().filter_map(Node::vehicle).map(|(kind, fit)| ((fit, false), kind));
            if let Some(((fit, _), kind)) = named.into_iter().chain(stated).min_by_key(|(rank, _)| *rank) {
                entry.take_for_vehicle(kind, fit);
            }
        }
        weapons::arm(&mut entry, unit, &tally);
        if tally.lists_only_extras() {
            entry.figures = entry.figures.saturating_add(entry.usual_size().min(SMALLEST_SQUAD));
            entry.doubt_size("it lists only those who are added to it");
        } else if entry.figures == 1
            && entry.vehicle.is_none()
            && unit.is_body()
            && unit.stated_men().is_none()
        {
            // A game that gives a team a stat line can mean it as one model.
            entry.figures = if own.iter().any(|part| part.has_stat_line()) { 1 } else { entry.usual_size() };
            entry.doubts.retain(|doubt| doubt.about != GuessTopic::Figures);
            entry.doubt_size("it is named for several men but lists one");
        }
        let (quality, is_priced) = (entry.quality, points.is_some_and(|points| !points.is_zero()));
        let has_stat_line = own.iter().any(|part| part.has_stat_line());
        match () {
            () if entry.figures > 0 => self.list.add(entry)?,
            () if !tally.retinues.is_empty() && !is_priced => {}
            () if !tally.retinues.is_empty() => {
                self.leave_out(entry, "it costs points but only holds other units")?
            }
            () if unit.is_filed_as_setting(heading) && !unit.has_stat_line() => {
                if is_priced {
                    self.leave_out(entry, "it costs points but is filed among the army’s settings")?;
                }
                self.stowaways(unit)?;
            }
            () if unit.has_stat_line() && unit.is_character()
                || unit.count() > 1 && unit.role().is_some() =>
            {
                self.list.add(Entry { figures: unit.count().max(1), ..entry })?;
            }
            () if has_stat_line || is_priced || unit.is("unit") => {
                entry.figures = entry.usual_size().saturating_mul(unit.count().max(1));
                let why =
                    if has_stat_line { "it lists no models" } else { "it has no models and no stat line" };
                entry.doubt_size(why);
                self.list.add(entry)?;
            }
            () => self.stowaways(unit)?,
        }
        tally.retinues.iter().try_for_each(|retinue| self.selection(retinue, heading, quality))
    }

    /// Units with no models inside a setting, such as the spells of a lore that stand on the table.
    fn stowaways(&mut self, setting: &Node) -> Result<()> {
        setting.all().skip(1).filter(|it| it.is("unit")).try_for_each(|unit| {
            self.leave_out(Entry { name: unit.name.to_string(), ..Entry::default() }, "it lists no models")
        })
    }

    fn leave_out(&mut self, mut entry: Entry, why: &str) -> Result<()> {
        entry.doubt(GuessTopic::Figures, format!("{why}, so it is left out"));
        self.list.add(entry)
    }
}

/// A unit and all within it, less its retinues.
fn own_parts<'a>(unit: &'a Node, retinues: &[&Node]) -> Vec<&'a Node> {
    let apart: std::collections::HashSet<*const Node> =
        retinues.iter().flat_map(|retinue| retinue.all()).map(std::ptr::from_ref).collect();
    unit.all().filter(|&part| !apart.contains(&std::ptr::from_ref(part))).collect()
}

/// By the plainest rating in it, and among those by the one that most figures have.
fn rate(entry: &mut Entry, parts: &[&Node]) {
    let is_man = |it: &Node| it.is("model") || it.role().is_some();
    let rating = |(at, part): (usize, &&Node)| {
        let (quality, fit) = part.quality(at == 0)?;
        // That of a man is only his own. Any other is the whole unit's.
        let is_his_own = at > 0 && is_man(part) && !part.all().skip(1).any(is_man);
        Some((quality, fit, if is_his_own { part.count() } else { entry.figures }.max(1)))
    };
    let ratings: Vec<_> = parts.iter().enumerate().filter_map(rating).collect();
    let Some(plainest) = ratings.iter().map(|(_, fit, _)| *fit).min() else { return };
    let votes = |quality| {
        let alike = ratings.iter().filter(|(rated, fit, _)| (*rated, *fit) == (quality, plainest));
        alike.fold(0_u32, |sum, (.., figures)| sum.saturating_add(*figures))
    };
    let mut found = vec![Quality::Green, Quality::Veteran, Quality::Regular];
    found.retain(|&quality| votes(quality) > 0);
    let most = found.iter().copied().max_by_key(|&quality| votes(quality));
    let is_of_few =
        most.is_some_and(|most| most != Quality::Regular && votes(most).saturating_mul(2) < entry.figures);
    entry.quality = if is_of_few { entry.quality } else { most };
    if found.len() > 1 || is_of_few {
        entry.doubt(GuessTopic::Quality, "its figures differ in quality, so it has that of most of them");
    }
}
