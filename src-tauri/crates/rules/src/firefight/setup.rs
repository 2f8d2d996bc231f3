//! A scenario with its names looked up: all that stays the same through a battle.

use std::ops::Range;

use super::ids::{CardId, UnitId, WeaponId};
use super::query::{self, Query};
use super::spec::{
    Card, Effect, HouseRules, MOST_FIGURES, MOST_UNITS, Measure, Quality, ScenarioFile, SideSpec, Timing,
    UnitSpec, Weapon,
};
use crate::length::LengthUnit;
use crate::scenario::expression::{Expression, Formula};
use crate::scenario::{Colour, Fault, unknown};
use crate::seat::SideId;

#[derive(Debug, PartialEq)]
pub struct Setup {
    pub file: ScenarioFile,
    pub sides: Vec<Side>,
    pub units: Vec<Unit>,
    /// Who holds each objective at the start.
    pub holders: Vec<Option<SideId>>,
    /// The condition of each of the file's events.
    pub conditions: Vec<Expression<Query>>,
    /// The side and the points of each of the file's score terms.
    pub terms: Vec<(SideId, Expression<Query>)>,
}

#[derive(Debug, PartialEq)]
pub struct Side {
    pub colour: Colour,
    /// The first side of its alliance, which may be itself.
    pub team: SideId,
    pub hand: Vec<u32>,
    pub deck: Vec<CardId>,
    units: Range<u16>,
}

#[derive(Debug, PartialEq)]
pub struct Unit {
    pub side: SideId,
    /// From 1 within its side, to match a marker on the table.
    pub number: u32,
    pub name: String,
    pub colour: Colour,
    pub quality: Quality,
    pub figures: Vec<Figure>,
    pub cover: bool,
    pub reserve: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Figure {
    pub weapon: WeaponId,
    pub leader: bool,
}

impl Setup {
    /// Reports every fault together.
    pub fn new(mut file: ScenarioFile) -> Result<Setup, Vec<Fault>> {
        let weapons = file.weapons.iter_mut().map(|(id, weapon)| (id, &mut weapon.name));
        for (id, name) in weapons.chain(file.cards.iter_mut().map(|(id, card)| (id, &mut card.name))) {
            if name.trim().is_empty() {
                name.clone_from(id);
            }
        }
        let mut check = Check { file: &file, faults: Vec::new() };
        check.rules();
        let (sides, units) = check.forces();
        check.cards();
        let (holders, conditions, terms) = (check.objectives(), check.events(), check.score());
        check.plan();
        match check.faults {
            faults if faults.is_empty() => Ok(Setup { file, sides, units, holders, conditions, terms }),
            faults => Err(faults),
        }
    }

    pub fn rules(&self) -> &HouseRules {
        &self.file.rules
    }

    pub fn side_ids(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.sides.len() as u8).map(SideId)
    }

    pub fn unit_ids(&self) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.units.len() as u16).map(UnitId)
    }

    pub fn units_of(&self, side: SideId) -> impl Iterator<Item = UnitId> + use<> {
        self.side(side).units.clone().map(UnitId)
    }

    pub fn side(&self, id: SideId) -> &Side {
        &self.sides[id.index()]
    }

    pub fn unit(&self, id: UnitId) -> &Unit {
        &self.units[id.index()]
    }

    pub fn card(&self, id: CardId) -> &Card {
        &self.file.cards[id.index()]
    }

    pub fn weapon(&self, id: WeaponId) -> &Weapon {
        &self.file.weapons[id.index()]
    }

    pub fn are_enemies(&self, a: SideId, b: SideId) -> bool {
        self.side(a).team != self.side(b).team
    }
}

struct Check<'a> {
    file: &'a ScenarioFile,
    faults: Vec<Fault>,
}

impl Check<'_> {
    fn fault(&mut self, path: &str, message: impl Into<String>) {
        self.faults.push(Fault::at(path, message));
    }

    fn side(&mut self, path: &str, id: &str) -> SideId {
        query::side_named(self.file, id).unwrap_or_else(|message| {
            self.fault(path, message);
            SideId(0)
        })
    }

    fn formula(&mut self, path: &str, formula: &Formula) -> Expression<Query> {
        formula.resolve(|call| Query::look_up(call, self.file)).unwrap_or_else(|message| {
            self.fault(path, message);
            Expression::Query(Query::Round)
        })
    }

    fn rules(&mut self) {
        let HouseRules { range, damage, morale, .. } = &self.file.rules;
        if range.measure == Measure::Centimetres
            && range.step.unit() != LengthUnit::In
            && range.step != range.metric_step
        {
            let message = format!(
                "players who measure in centimetres use metric_step: write metric_step = \"{}\"",
                range.step
            );
            self.fault("rules.range.step", message);
        }
        if damage.dead_up_to > damage.wounded_up_to || damage.wounded_up_to > damage.die {
            self.fault("rules.damage", "dead_up_to cannot be above wounded_up_to, nor that above the die");
        }
        if morale.least > morale.most {
            self.fault("rules.morale", "least cannot be above most");
        }
    }

    fn forces(&mut self) -> (Vec<Side>, Vec<Unit>) {
        let file = self.file;
        let (mut sides, mut units) = (Vec::new(), Vec::new());
        for (index, spec) in file.sides.iter().enumerate() {
            let (path, id) = (format!("sides.{index}"), SideId(index as u8));
            if file.sides[..index].iter().any(|earlier| earlier.id == spec.id) {
                self.fault(&format!("{path}.id"), format!("two sides have the id “{}”", spec.id));
            }
            if spec.units.iter().all(|unit| unit.reserve) {
                self.fault(&path, "a side needs at least one unit that is not in reserve");
            }
            let first = units.len() as u16;
            for (place, unit) in spec.units.iter().enumerate() {
                units.push(self.unit(&format!("{path}.units.{place}"), unit, id, place));
            }
            let allied = |other: &SideSpec| spec.team.is_some() && other.team == spec.team;
            sides.push(Side {
                colour: spec.colour.unwrap_or(Colour::nth(index)),
                team: file.sides.iter().position(allied).map_or(id, |first| SideId(first as u8)),
                hand: spec.hand.clone().unwrap_or_else(|| file.rules.hand.clone()),
                deck: self.deck(&spec.id),
                units: first..units.len() as u16,
            });
        }
        if units.len() > MOST_UNITS {
            self.fault("sides", format!("there are {} units: the most is {MOST_UNITS}", units.len()));
        }
        if sides.iter().all(|side| side.team == SideId(0)) {
            self.fault("sides", "every side is on the same team, so nobody has an enemy");
        }
        (sides, units)
    }

    fn unit(&mut self, path: &str, spec: &UnitSpec, side: SideId, place: usize) -> Unit {
        let mut figures = Vec::new();
        for (index, group) in spec.figures.iter().enumerate() {
            let weapon = self.file.weapons.get_index_of(&group.weapon).unwrap_or_else(|| {
                let message = unknown("weapon", &group.weapon, self.file.weapons.keys().map(String::as_str));
                self.fault(&format!("{path}.figures.{index}.weapon"), message);
                0
            });
            let figure = Figure { weapon: WeaponId(weapon as u16), leader: group.leader };
            figures.extend(std::iter::repeat_n(figure, group.count as usize));
        }
        if figures.len() > MOST_FIGURES as usize {
            let message = format!("there are {} figures: the most is {MOST_FIGURES}", figures.len());
            self.fault(&format!("{path}.figures"), message);
        }
        Unit {
            side,
            number: place as u32 + 1,
            name: spec.name.trim().to_owned(),
            colour: spec.colour.unwrap_or(Colour::nth(place)),
            quality: spec.quality,
            figures,
            cover: spec.cover,
            reserve: spec.reserve,
        }
    }

    fn deck(&self, side: &String) -> Vec<CardId> {
        let cards = self.file.cards.values().enumerate();
        cards
            .filter(|(_, card)| card.sides.is_empty() || card.sides.contains(side))
            .flat_map(|(index, card)| std::iter::repeat_n(CardId(index as u16), card.copies as usize))
            .collect()
    }

    fn cards(&mut self) {
        for (id, card) in &self.file.cards {
            let path = format!("cards.{id}");
            for (index, side) in card.sides.iter().enumerate() {
                self.side(&format!("{path}.sides.{index}"), side);
            }
            if card.effects.len() > 1 && card.effects.iter().any(|effect| effect.timing() != Timing::Event) {
                let message =
                    "recount, aim, distract, mine, move_times and ambush must each be a card's only effect";
                self.fault(&format!("{path}.effects"), message);
            }
            if card.targets.is_none() && card.effects.iter().any(Effect::needs_targets) {
                self.fault(
                    &path,
                    "this card needs targets, such as targets = { whose = \"enemy\", most = 1 }",
                );
            }
            self.effects(&path, &card.effects);
        }
    }

    fn effects(&mut self, path: &str, effects: &[Effect]) {
        let file = self.file;
        let reserves = || file.sides.iter().flat_map(|side| &side.units).filter(|unit| unit.reserve);
        for (index, effect) in effects.iter().enumerate() {
            let path = format!("{path}.effects.{index}");
            match effect {
                Effect::Arrive(names) => {
                    for name in names.iter().filter(|name| !reserves().any(|u| u.name.trim() == name.trim()))
                    {
                        self.fault(&path, unknown("reserve unit", name, reserves().map(|u| u.name.as_str())));
                    }
                }
                Effect::Add { counter, .. } => {
                    if let Err(message) = query::counter_named(file, counter) {
                        self.fault(&path, message);
                    }
                }
                _ => {}
            }
        }
    }

    fn objectives(&mut self) -> Vec<Option<SideId>> {
        let objectives = &self.file.objectives;
        (objectives.iter().enumerate())
            .map(|(index, objective)| {
                if let Some(id) = &objective.id
                    && objectives[..index].iter().any(|earlier| earlier.id == objective.id)
                {
                    self.fault(
                        &format!("objectives.{index}.id"),
                        format!("two objectives have the id “{id}”"),
                    );
                }
                objective.held_by.as_ref().map(|side| self.side(&format!("objectives.{index}.held_by"), side))
            })
            .collect()
    }

    fn events(&mut self) -> Vec<Expression<Query>> {
        let events = self.file.events.iter().enumerate();
        events
            .map(|(index, event)| {
                let path = format!("events.{index}");
                if event
                    .effects
                    .iter()
                    .any(|effect| effect.needs_targets() || effect.timing() != Timing::Event)
                {
                    let message =
                        "nobody plays an event, so it can use only effects that name no unit: arrive and add";
                    self.fault(&format!("{path}.effects"), message);
                }
                self.effects(&path, &event.effects);
                self.formula(&format!("{path}.when"), &event.when)
            })
            .collect()
    }

    fn score(&mut self) -> Vec<(SideId, Expression<Query>)> {
        let terms = self.file.score.iter().enumerate();
        terms
            .map(|(index, term)| {
                let side = self.side(&format!("score.{index}.side"), &term.side);
                (side, self.formula(&format!("score.{index}.points"), &term.points))
            })
            .collect()
    }

    fn plan(&mut self) {
        for (index, terrain) in self.file.table.iter().flat_map(|plan| plan.terrain.iter().enumerate()) {
            if let Some(side) = &terrain.side {
                self.side(&format!("table.terrain.{index}.side"), side);
            }
        }
    }
}
