//! Checks every name that a scenario's cards, events, tables, templates and places use.

use std::mem::discriminant;

use adjutant_engine::scenario::expression::{Expression, Formula};
use adjutant_engine::scenario::unknown;
use adjutant_engine::script::parts;
use adjutant_engine::seat::SideId;
use indexmap::IndexMap;

use super::check::Check;
use crate::forces::armoury::ARMOURY;
use crate::script::Group;
use crate::script::query::{self, Query};
use crate::spec::{Effect, MOST_TAGS, Raise, Timing};

const LONGEST_ID: usize = 80;

/// An effect's name in the editor's list.
pub(super) fn called(effect: &Effect) -> String {
    let kind = ARMOURY.effects.iter().find(|(_, it)| discriminant(*it) == discriminant(effect));
    format!("“{}”", kind.map_or("", |(label, _)| label))
}

/// The first effect that acts on named units before any effect has named some.
pub(super) fn first_without_units(effects: &[Effect]) -> Option<&Effect> {
    effects.iter().take_while(|it| !it.names_units()).find(|it| it.needs_targets())
}

impl Check<'_> {
    pub(super) fn events(&mut self) -> Vec<Expression<Query>> {
        self.templates_and_places();
        self.tables();
        let mut conditions = Vec::new();
        for (index, event) in self.file.events.iter().enumerate() {
            let path = format!("events.{index}");
            if let Some(effect) = first_without_units(&event.effects) {
                let message = format!(
                    "nobody plays an event, so {} has no units to act on: put “Units are picked” before it",
                    called(effect)
                );
                self.fault(&format!("{path}.effects"), message);
            }
            self.unplayed_effects(&path, &event.effects);
            event.side.iter().for_each(|side| _ = self.side(&format!("{path}.side"), side));
            conditions.push(self.formula(&format!("{path}.when"), &event.when));
        }
        conditions
    }

    pub(super) fn lessons(&mut self) -> Vec<Option<Expression<Query>>> {
        let lessons = self.file.lessons.iter().enumerate();
        lessons.map(|(at, it)| Some(self.formula(&format!("lessons.{at}.when"), it.when.as_ref()?))).collect()
    }

    fn unplayed_effects(&mut self, path: &str, effects: &[Effect]) {
        if let Some(effect) = effects.iter().find(|it| it.timing() != Timing::Event) {
            let message =
                format!("nobody plays an event or a table, so it cannot have the effect {}", called(effect));
            self.fault(&format!("{path}.effects"), message);
        }
        self.effects(path, effects);
    }

    fn templates_and_places(&mut self) {
        let file = self.file;
        for (id, template) in &file.templates {
            self.template(&format!("templates.{id}"), template, SideId(0));
            // Its units get one more tag, which is this.
            if template.tags.len() >= MOST_TAGS || id.len() > LONGEST_ID {
                let message = format!(
                    "a template has under {MOST_TAGS} tags, and an id of at most {LONGEST_ID} letters"
                );
                self.fault(&format!("templates.{id}"), message);
            }
        }
        for (id, site) in &file.places {
            if let Some(name) = &site.building {
                self.found(&format!("places.{id}.building"), query::building_named(file, name));
            }
            self.formulas(&format!("places.{id}"), &[("closed", &site.closed)]);
        }
    }

    fn tables(&mut self) {
        for (id, table) in &self.file.tables {
            let path = format!("tables.{id}");
            self.formulas(&path, &[("dice", &table.dice), ("plus", &table.plus)]);
            self.message(&format!("{path}.name"), &table.name);
            self.message(&format!("{path}.text"), &table.text);
            for (index, row) in table.rows.iter().enumerate() {
                let path = format!("{path}.rows.{index}");
                self.formulas(&path, &[("when", &row.when)]);
                self.message(&format!("{path}.text"), &row.text);
                self.unplayed_effects(&path, &row.effects);
            }
        }
    }

    fn formulas(&mut self, path: &str, formulas: &[(&str, &Option<Formula>)]) {
        for (key, formula) in formulas {
            formula.iter().for_each(|it| _ = self.formula(&format!("{path}.{key}"), it));
        }
    }

    fn message(&mut self, path: &str, text: &str) {
        for inside in parts(text).filter_map(|it| it.1).filter(|it| !["us", "this"].contains(&it.trim())) {
            if let Some(formula) = self.found(path, inside.parse()) {
                self.formula(path, &formula);
            }
        }
    }

    pub(super) fn listed<T>(&mut self, path: &str, kind: &str, id: &str, all: &IndexMap<String, T>) {
        if !all.contains_key(id) {
            self.fault(path, unknown(kind, id, all.keys().map(String::as_str)));
        }
    }

    pub(super) fn scripted_effect(&mut self, path: &str, effect: &Effect) {
        let file = self.file;
        match effect {
            Effect::Roll(id) | Effect::Choose(id) => self.listed(path, "table", id, &file.tables),
            Effect::Ask(question) if question.trim().is_empty() => self.fault(path, "it has no question yet"),
            Effect::Ask(question) => self.message(path, question),
            Effect::OnlyIf(condition) => _ = self.formula(path, condition),
            Effect::Pick { units, .. } => _ = self.found(path, Group::named(units, file)),
            Effect::Raise(raise) => self.raise(path, raise),
            Effect::HitBuilding { among, .. } => {
                among.iter().for_each(|name| _ = self.found(path, query::building_named(file, name)))
            }
            Effect::ChangeSide(side) | Effect::End { winner: Some(side) } => _ = self.side(path, side),
            Effect::Set { counter, to } => {
                self.listed(path, "counter", counter, &file.counters);
                self.formula(path, to);
            }
            _ => {}
        }
    }

    fn raise(&mut self, path: &str, raise: &Raise) {
        let file = self.file;
        self.side(path, &raise.side);
        self.listed(path, "template", &raise.template, &file.templates);
        raise.at.iter().for_each(|place| self.listed(path, "place", place, &file.places));
        match file.templates.get(&raise.template) {
            Some(it) if raise.size.is_some() && it.vehicle.is_some() => {
                self.fault(path, "a vehicle has no size to roll for")
            }
            Some(it) if raise.dummies.is_some() && !it.hidden => {
                self.fault(path, "dummies come only with a template that is hidden")
            }
            _ => {}
        }
    }
}
