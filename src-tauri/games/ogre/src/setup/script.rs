//! Checks every name that a scenario's triggers, tables and formulas use, and keeps what it has looked up.

use std::collections::BTreeSet;

use adjutant_engine::scenario::expression::Formula;
use adjutant_engine::scenario::unknown;
use adjutant_engine::script::{List, ROLES, parts};
use adjutant_engine::table::Hex;

use super::Check;
use crate::forces::muster::Entry;
use crate::script::filter::{Filter, Who};
use crate::script::query::{self, Query, place_of};
use crate::spec::{Effect, Moment};

/// Stands for every player, in place of a side's id.
pub const EACH: &str = "each";
const LONGEST_TEXT: usize = 600;

fn under(path: &str, key: &str) -> String {
    format!("{path}.{key}")
}

impl Check<'_> {
    pub(super) fn formula(&mut self, path: &str, formula: Option<&Formula>) {
        let Some(formula) = formula.filter(|it| !self.formulas.contains_key(it.text())) else { return };
        if let Some(tree) = self.sound(path, formula.resolve(|call| query::look_up(self.file, call))) {
            self.formulas.insert(formula.text().to_owned(), tree);
        }
    }

    fn filter(&mut self, path: &str, words: &str) {
        self.must(words.len() <= LONGEST_TEXT, path, "it is too long");
        if let Some(filter) = self.sound(path, Filter::read(self.file, words.split_whitespace())) {
            self.filters.insert(words.to_owned(), filter);
        }
    }

    fn text(&mut self, path: &str, text: &str) {
        self.must(text.chars().count() <= LONGEST_TEXT, path, "a text can have at most 600 characters");
        for inside in parts(text).filter_map(|(_, inside)| inside).filter(|it| !ROLES.contains(it)) {
            let formula = self.sound(path, inside.parse());
            self.formula(path, formula.as_ref());
        }
    }

    /// `or` is the word that may stand in place of an id.
    fn side_or(&mut self, path: &str, side: Option<&String>, or: &str) {
        if let Some(id) = side.filter(|&id| id != or) {
            self.sound(path, self.file.side_id(id));
        }
    }

    /// Reports a formula that asks such a query, since it could then depend on itself.
    fn never_asks(
        &mut self,
        path: &str,
        formula: Option<&Formula>,
        is_it: &dyn Fn(&Query) -> bool,
        fault: &str,
    ) {
        self.must(!self.asks(formula, is_it), path, fault);
    }

    fn asks(&self, formula: Option<&Formula>, is_it: &dyn Fn(&Query) -> bool) -> bool {
        formula.and_then(|it| self.formulas.get(it.text())).is_some_and(|tree| tree.asks(is_it))
    }

    pub(super) fn zones(&mut self) -> Vec<BTreeSet<Hex>> {
        let zones = self.file.zones.iter();
        zones.map(|(id, zone)| self.hexes(&format!("zones.{id}.hexes"), &zone.hexes)).collect()
    }

    /// For each group, what it has without buying.
    pub(super) fn groups(&mut self) -> Vec<Vec<Entry>> {
        let (file, mut given) = (self.file, Vec::new());
        for (id, group) in &file.groups {
            let path = format!("groups.{id}");
            self.side_or(&under(&path, "side"), group.side.as_ref(), "");
            let has_buyer = !group.early || group.side.is_some();
            self.must(has_buyer, &under(&path, "side"), "a group that is bought early needs a side");
            self.formula(&under(&path, "funds"), group.funds.as_ref());
            self.formula(&under(&path, "least"), group.least.as_ref());
            self.text(&under(&path, "entry"), &group.entry);
            for id in &group.face_for {
                self.sound(&format!("{path}.face_for"), file.type_id(id));
            }
            for mark in &group.marks {
                self.sound(&under(&path, "marks"), place_of("mark", mark, &file.marks));
            }
            if let Some(zone) = &group.sites {
                self.sound(&under(&path, "sites"), place_of("zone", zone, &file.zones));
            }
            given.push(self.force(&path, &group.units, &group.budget, &group.suggested));
        }
        given
    }

    pub(super) fn script(&mut self) {
        let file = self.file;
        for (id, mark) in &file.marks {
            let path = format!("marks.{id}");
            self.side_or(&under(&path, "known_to"), mark.known_to.as_ref(), "us");
            if let Some(weapon) = &mark.weapon {
                self.sound(&under(&path, "weapon"), place_of("weapon", weapon, &file.weapons));
            }
        }
        for (id, table) in &file.tables {
            let path = format!("tables.{id}");
            self.formula(&under(&path, "dice"), table.dice.as_ref());
            self.formula(&under(&path, "plus"), table.plus.as_ref());
            self.text(&under(&path, "name"), &table.name);
            self.text(&under(&path, "text"), &table.text);
            for (row, at) in table.rows.iter().zip(0..) {
                let path = format!("{path}.rows.{at}");
                self.formula(&under(&path, "when"), row.when.as_ref());
                self.text(&under(&path, "text"), &row.text);
                self.effects(&path, &row.effects);
            }
        }
        for (trigger, at) in file.triggers.iter().zip(0..) {
            let path = format!("triggers.{at}");
            self.must(file.trigger(&trigger.id) == Ok(at), &path, "another trigger has this id");
            self.side_or(&under(&path, "side"), trigger.side.as_ref(), EACH);
            self.formula(&under(&path, "when"), trigger.when.as_ref());
            self.formula(&under(&path, "times"), trigger.times.as_ref());
            trigger.units.iter().for_each(|units| self.filter(&under(&path, "units"), units));
            let has_condition = trigger.on != Moment::Change || trigger.when.is_some();
            self.must(has_condition, &under(&path, "when"), "it waits for a condition, and has none");
            self.effects(&path, &trigger.effects);
        }
    }

    pub(super) fn scoring(&mut self) {
        let file = self.file;
        let is_worked_out =
            |query: &Query| matches!(*query, Query::Counter(at, _) if file.counters[at].is.is_some());
        let is_cards = |query: &Query| matches!(query, Query::Cards(_));
        let is_standing = |query: &Query| matches!(query, Query::Score(_) | Query::Rival | Query::Leads);
        let mut from_score = Vec::new();
        for (id, counter) in &file.counters {
            let path = format!("counters.{id}");
            self.side_or(&under(&path, "known_to"), counter.known_to.as_ref(), "us");
            for (key, formula) in [("shown", &counter.shown), ("of", &counter.of), ("is", &counter.is)] {
                self.formula(&under(&path, key), formula.as_ref());
            }
            let fault = "a counter that is worked out cannot use another";
            self.never_asks(&under(&path, "is"), counter.is.as_ref(), &is_worked_out, fault);
            from_score.push(self.asks(counter.is.as_ref(), &is_standing));
        }
        let is_score =
            |query: &Query| is_standing(query) || matches!(*query, Query::Counter(at, _) if from_score[at]);
        for (term, at) in file.score.iter().zip(0..) {
            let path = format!("score.{at}.points");
            self.side_or(&format!("score.{at}.side"), Some(&term.side), EACH);
            self.formula(&path, Some(&term.points));
            self.never_asks(&path, Some(&term.points), &is_score, "a part of the score cannot use the score");
        }
        self.formula("tie_break", file.tie_break.as_ref());
        self.never_asks("tie_break", file.tie_break.as_ref(), &is_score, "a tie-break cannot use the score");
        self.formula("ends", file.ends.as_ref());
        for (level, at) in file.victory.iter().zip(0..) {
            self.side_or(&format!("victory.{at}.winner"), level.winner.as_ref(), EACH);
            self.formula(&format!("victory.{at}.when"), Some(&level.when));
        }
        for (id, table) in &file.tables {
            let is_deep = |query: &Query| is_cards(query) || is_standing(query) || is_worked_out(query);
            let is_counted = |query: &Query| matches!(*query, Query::Cards(at) if file.tables[at] == *table);
            if self.formulas.values().any(|tree| tree.asks(&is_counted)) {
                let fault =
                    "the rows of a deck that is counted cannot use cards, the score or a worked-out counter";
                for row in &table.rows {
                    self.never_asks(&format!("tables.{id}"), row.when.as_ref(), &is_deep, fault);
                }
            }
        }
    }

    fn effects(&mut self, path: &str, effects: &[Effect]) {
        effects.iter().zip(0..).for_each(|(effect, at)| self.effect(&format!("{path}.effects.{at}"), effect));
    }

    fn effect(&mut self, path: &str, effect: &Effect) {
        use Effect as E;
        let file = self.file;
        let counter = |id: &String| match file.counters.get(id) {
            Some(it) if it.is.is_some() => Err(format!("“{}” is worked out, and cannot be set", it.name)),
            _ => place_of("counter", id, &file.counters).map(drop),
        };
        let (mut filters, mut formulas, mut texts, mut found) = (vec![], vec![], vec![], Ok(()));
        match effect {
            E::Tell(text) | E::Note(text) | E::End(text) => texts.push(text),
            E::As(side) => found = Who::read(file, side).map(drop),
            E::Set { counter: id, to: amount } | E::Add { counter: id, by: amount } => {
                (formulas, found) = (vec![amount], counter(id))
            }
            E::Ask { counter: id, prompt, least, most } => {
                (formulas, texts, found) = (vec![least, most], vec![prompt], counter(id))
            }
            E::Roll(id) if file.tables.get(id).is_some_and(|table| table.secret) => {
                found = Err("a roll is seen by all: draw from a secret table, or choose from it".to_owned())
            }
            E::Roll(id) | E::Draw(id) | E::Choose(id) => {
                found = place_of("table", id, &file.tables).map(drop)
            }
            E::Run(id) => found = file.trigger(id).map(drop),
            E::Pick { units, prompt, none, .. } => {
                (filters, texts) = (vec![units], [prompt].into_iter().chain(none).collect())
            }
            E::Mark { units, mark } | E::Unmark { units, mark } => {
                (filters, found) = (vec![units], place_of("mark", mark, &file.marks).map(drop))
            }
            E::At(hex) => found = file.board.hex(hex).map(drop),
            E::Arrive(ids) if ids.trim().is_empty() => found = Err("it names no group".to_owned()),
            E::Arrive(ids) => {
                found =
                    ids.split_whitespace().try_for_each(|id| place_of("group", id, &file.groups).map(drop))
            }
            E::Bring { kind, count, place } => {
                (formulas, texts, found) =
                    (count.iter().collect(), place.iter().collect(), file.type_id(kind).map(drop))
            }
            E::Missiles(formula) | E::Order(formula) | E::LastTurn(formula) => formulas.push(formula),
            E::PickAtRandom(units)
            | E::Reveal(units)
            | E::Destroy(units)
            | E::Leave(units)
            | E::Capture(units)
            | E::Split(units)
            | E::Batter { units, .. }
            | E::Attack { units, .. }
            | E::Blast { units, .. } => filters.push(units),
            E::Fit { units, weapon, to } => {
                (filters, formulas) = (vec![units], vec![to]);
                found = weapon.iter().try_for_each(|id| place_of("weapon", id, &file.weapons).map(drop));
            }
            E::Wear { units, by } => (filters, formulas) = (vec![units], vec![by]),
            E::Fire { by, at } | E::Overrun { by, at } => filters = vec![by, at],
            E::SwapSeats if file.players().count() < 2 => found = Err("it needs two players".to_owned()),
            E::Terrain(_) | E::Shuffle | E::SwapSeats => {}
        }
        self.sound(path, found);
        filters.into_iter().for_each(|words| self.filter(path, words));
        formulas.into_iter().for_each(|formula| self.formula(path, Some(formula)));
        texts.into_iter().for_each(|text| self.text(path, text));
    }
}

impl crate::spec::ScenarioFile {
    pub(crate) fn effects(&self, list: List) -> Option<&[Effect]> {
        Some(match list {
            List::Trigger(trigger) => &self.triggers.get(usize::from(trigger))?.effects,
            List::Card(_) | List::Table(_) => return None,
            List::Row(table, row) => {
                &self.tables.get_index(table.into())?.1.rows.get(usize::from(row))?.effects
            }
        })
    }

    pub fn trigger(&self, id: &str) -> Result<u8, String> {
        let place = self.triggers.iter().position(|trigger| trigger.id == id);
        place.map(|it| it as u8).ok_or_else(|| unknown("trigger", id, self.triggers.iter().map(|it| &*it.id)))
    }
}
