//! A line that names a unit, with the lines that belong to it.

use adjutant_engine::points::Points;
use adjutant_engine::words::count;
use adjutant_firefight::spec::Quality;

use super::line::{Line, Part};
use super::tally::{Placed, Tally};
use crate::roster::list::{Entry, GuessTopic};
use crate::roster::names::MOST_IN_TROOP;
use crate::roster::phrase;
use crate::roster::sheet::Column;
use crate::roster::words::{Fit, Role};

const MOST_MEMBERS: usize = 200;

pub(super) struct Unit {
    /// It has a subject.
    pub head: Line,
    pub members: Vec<Line>,
    /// It had more lines than are kept.
    is_cut: bool,
}

impl Unit {
    pub fn new(head: Line) -> Unit {
        Unit { head, members: Vec::new(), is_cut: false }
    }

    pub fn add(&mut self, line: Line) {
        self.head.size = self.head.size.or(line.size);
        if line.parts.is_empty() {
            self.head.points = self.head.points.or(line.points);
            self.head.quality = self.head.quality.or(line.quality);
        } else if self.members.len() < MOST_MEMBERS {
            self.members.push(line);
        } else {
            self.is_cut = true;
        }
    }

    pub fn subject(&self) -> &Part {
        &self.head.parts[0]
    }

    /// Its own line says who is in it.
    pub fn is_described(&self) -> bool {
        self.head.number.or(self.head.size).is_some()
            || self.head.parts[1..].iter().any(|part| part.role().is_some() || part.count.is_some())
    }

    /// It says more than its name and its points.
    pub fn has_substance(&self) -> bool {
        let says_more = |line: &Line| line.parts.iter().any(|part| part.is_known() || part.count.is_some());
        self.is_described()
            || self.subject().count.is_some()
            || self.head.parts[1..].iter().any(Part::is_weapon)
            || self.members.iter().any(says_more)
    }

    pub fn points(&self) -> Option<Points> {
        self.head.points.or_else(|| Points::total(self.members.iter().map(|line| line.points)))
    }

    pub fn quality(&self) -> Option<Quality> {
        let stated = [&self.head].into_iter().chain(&self.members).find_map(|line| line.quality);
        // One veteran sergeant does not make a veteran squad.
        let mut of_men = self
            .members
            .iter()
            .flat_map(|line| &line.parts)
            .filter(|part| part.role() == Some(Role::Soldier))
            .filter_map(|part| part.words.quality());
        stated.or_else(|| of_men.find(|(_, fit)| *fit == Fit::Exact).map(|(quality, _)| quality))
    }

    /// Its count is of units, as in "3x rifle squad", and not of men, as in "9x rifleman".
    fn counts_units(&self) -> bool {
        let own = self.subject();
        own.body().is_some() || own.is_vehicle() || own.is_crew_served() || self.head.size.is_some()
    }

    /// How many units alike it stands for.
    pub fn copies(&self) -> u32 {
        let counted = self.subject().count.filter(|_| self.counts_units());
        counted.or_else(|| self.run().map(|(_, copies)| copies)).unwrap_or(1)
    }

    /// "Section" and 3, of "Sections one to three" or "Sections 1-3".
    fn run(&self) -> Option<(&str, u32)> {
        let own = self.subject();
        let (before, last) =
            [" to ", " TO ", " To ", "-", "–"].iter().find_map(|to| own.text.rsplit_once(to))?;
        let (name, first) = before.trim_end().rsplit_once(' ')?;
        let number = |word: &str| phrase::counted(&format!("{} men", word.trim())).0;
        let more =
            number(last)?.checked_sub(number(first)?).filter(|&more| more < 12 && own.body().is_some())?;
        Some((name.strip_suffix(['s', 'S'])?, more + 1))
    }

    /// All its parts, with its subject first.
    fn placed(&self) -> Vec<Placed<'_>> {
        let lines = [&self.head].into_iter().chain(&self.members).enumerate();
        let parts = lines.flat_map(|(at, line)| {
            // A line after the unit's own is within it, however it is indented.
            let depth = if at == 0 { 0 } else { line.depth + 1 };
            line.parts.iter().map(move |part| Placed { part, line: at, depth })
        });
        parts.collect()
    }

    /// One of its copies, or all of them if they are vehicles. Then any vehicle that its men ride in.
    pub fn entries(&self) -> Vec<Entry> {
        let own = self.subject();
        let name = self.run().map_or(&*own.text, |(name, _)| name).to_owned();
        let mut entry = Entry { name, quality: self.quality(), stats: self.head.stats, ..Entry::default() };
        if self.is_cut {
            entry.doubt(GuessTopic::Figures, format!("only its first {MOST_MEMBERS} lines are read"));
        }
        match own.words.vehicle().filter(|_| own.is_vehicle()) {
            Some((kind, fit)) => {
                let unlabelled = self.head.size.or(self.head.number).filter(|&count| count <= MOST_IN_TROOP);
                entry.figures = own.count.or(unlabelled).unwrap_or(1);
                entry.take_for_named_vehicle(kind, fit);
                Tally::of(&self.placed()[1..], true).arm(&mut entry);
                for arm in &mut entry.arms {
                    arm.count = Some(arm.count.unwrap_or(1).saturating_mul(entry.figures));
                }
                vec![entry]
            }
            None => self.squad(entry),
        }
    }

    fn squad(&self, mut entry: Entry) -> Vec<Entry> {
        let (own, mut parts) = (self.subject(), self.placed());
        let has_men_of_his_own = matches!(own.role(), Some(Role::Leader | Role::Specialist));
        let mut size = take_size(&mut parts, has_men_of_his_own).or(self.head.size);
        let is_men = own.count.is_some() && !self.counts_units();
        // "9x rifleman" can be the first of several such lines, with no name above them.
        let is_first_of_its_men = is_men
            && self.head.points.is_none()
            && self.members.iter().all(|line| line.depth == self.head.depth);
        let is_listed_again = parts[1..].iter().any(|it| it.line > 0 && it.part.role() == own.role());
        let tally = if is_first_of_its_men || has_men_of_his_own && !is_listed_again {
            Tally::with_subject(&parts, size.is_some())
        } else {
            size = size.or(own.count.filter(|_| is_men));
            Tally::of(&parts[1..], size.is_some())
        };
        tally.arm(&mut entry);
        match self.head.number.filter(|_| size.is_none() && !tally.has_soldiers()) {
            Some(number) => {
                entry.figures = number;
                let figures = count(number, "figure");
                entry.doubt(
                    GuessTopic::Figures,
                    format!("its number is taken for {figures}, and not for points"),
                );
            }
            None => tally.count(&mut entry, size),
        }
        let ride = |part: &&Part| {
            let (name, figures) = (part.text.clone(), part.count.unwrap_or(1));
            let mut ride = Entry { name, figures, quality: entry.quality, ..Entry::default() };
            ride.take_for_named_vehicle(part.words.vehicle()?.0, Fit::Nearest);
            Some(ride)
        };
        let rides: Vec<Entry> = tally.vehicles.iter().filter_map(ride).collect();
        // "Attached: 2x M113".
        let is_label =
            !own.is_known() && !rides.is_empty() && rides.len() == parts.len() - 1 && size.is_none();
        (!is_label).then_some(Entry { on_foot: true, ..entry }).into_iter().chain(rides).collect()
    }
}

/// "(10 men)" on the unit's own line. Not the "+ 1 man" of an officer, or the "9 men" after an NCO.
fn take_size(parts: &mut Vec<Placed>, has_men_of_his_own: bool) -> Option<u32> {
    let is_size = |part: &Part| {
        let words = [part.text.clone(), format!("{}s", part.text)];
        words.iter().any(|word| Column::named(word) == Some(Column::Figures))
    };
    let first = 1 + parts[1..].iter().position(|it| it.part.role().is_some())?;
    // "Lieutenant, radio operator, medic (3 men)" sums up those before it.
    let sum = parts.iter().rposition(|it| it.line == 0).filter(|&last| {
        !is_size(parts[first].part)
            && is_size(parts[last].part)
            && parts[last].part.level > parts[first].part.level
    });
    let at = sum.unwrap_or(first);
    let Placed { part, line, .. } = parts[at];
    let is_added = has_men_of_his_own && (part.level == 0 || part.is_carried);
    let size = part.count.filter(|_| line == 0 && is_size(part) && !is_added)?;
    parts.remove(at);
    Some(size)
}
