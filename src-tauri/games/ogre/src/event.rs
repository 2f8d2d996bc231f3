//! What an action did: the lines that were told, and the records that changed.
//!
//! Ogre has many small rules that touch the same few records. Storing the records leaves nothing for a replay
//! to work out, so no later change to a rule can reach an old battle.

use adjutant_engine::game::Traits;
use adjutant_engine::log::{DieMark, LineKind};
use adjutant_engine::report::Deed;
use serde::{Deserialize, Serialize};

use crate::prelude::*;
use crate::script::progress::ScriptState;
use crate::spec::MOST_UNITS;
use crate::state::{Flow, Load, Side, State, Unit, is_default};

const LONGEST_LINE: usize = 20_000;
const MOST_TURNS: u32 = 100_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Told(Told),
    Changed(Box<Changes>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Told {
    pub kind: LineKind,
    pub side: Option<SideId>,
    pub text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Vec<(u32, DieMark)>,
    /// It tells of a roll, even if only the total was entered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll: bool,
    /// It draws or shows a secret.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    /// Only this side is told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Option<SideId>,
    /// What it counts as in a report.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deed: Option<Deed>,
    /// What the players must do to the models because of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub table: Vec<Instruction>,
}

/// A `TableChange` as it is stored. It names units as every side knows them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Instruction {
    #[serde(default, skip_serializing_if = "is_default")]
    pub unit: Option<UnitId>,
    pub title: String,
    pub text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Changes {
    #[serde(skip_serializing_if = "is_default")]
    flow: Option<Flow>,
    #[serde(skip_serializing_if = "is_default")]
    sides: Vec<(SideId, Side)>,
    #[serde(skip_serializing_if = "is_default")]
    units: Vec<(UnitId, Unit)>,
    #[serde(skip_serializing_if = "is_default")]
    hexes: Vec<(Hex, Ground)>,
    #[serde(skip_serializing_if = "is_default", rename = "plot")]
    script_state: Option<ScriptState>,
    /// Other seats must not learn that anything happened.
    #[serde(skip_serializing_if = "is_default")]
    unseen: bool,
}

fn differences<Id, T: Clone + PartialEq>(before: &[T], after: &[T], id: fn(usize) -> Id) -> Vec<(Id, T)> {
    let changed = after.iter().enumerate().filter(|&(place, now)| before.get(place) != Some(now));
    changed.map(|(place, now)| (id(place), now.clone())).collect()
}

impl Changes {
    pub fn between(before: &State, after: &State, unseen: bool) -> Changes {
        let hexes = after.hexes.iter().filter(|&(hex, now)| before.hexes.get(hex) != Some(now));
        Changes {
            flow: (before.flow != after.flow).then(|| after.flow.clone()),
            sides: differences(&before.sides, &after.sides, |place| SideId(place as u8)),
            units: differences(&before.units, &after.units, |place| UnitId(place as u16)),
            hexes: hexes.map(|(hex, now)| (*hex, *now)).collect(),
            script_state: (before.script_state != after.script_state).then(|| after.script_state.clone()),
            unseen,
        }
    }

    pub fn apply_to(&self, state: &mut State) {
        if let Some(flow) = &self.flow {
            state.flow = flow.clone();
        }
        if let Some(script_state) = &self.script_state {
            state.script_state = script_state.clone();
        }
        for (id, side) in &self.sides {
            state.sides[id.index()] = side.clone();
        }
        for (id, unit) in &self.units {
            match state.units.get_mut(id.index()) {
                Some(old) => *old = unit.clone(),
                None => state.units.push(unit.clone()),
            }
        }
        state.hexes.extend(self.hexes.iter().copied());
    }
}

impl Event {
    pub fn traits(&self) -> Traits {
        match self {
            &Event::Told(Told { roll, secret, to, .. }) => {
                Traits { roll, secret: secret || to.is_some(), unseen: to.is_some() }
            }
            Event::Changed(changes) => Traits { unseen: changes.unseen, ..Traits::default() },
        }
    }
}

fn must(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("It {fault}.")) }
}

/// The sides and units that a record refers to.
pub(crate) type Names = (Vec<SideId>, Vec<UnitId>);

impl Event {
    /// Checks an event that may have come from a file, against the state that it is to be applied to.
    pub(crate) fn vet(&self, setup: &Setup, state: &State) -> Result<(), String> {
        let mut count = state.units.len();
        let names = match self {
            Event::Told(told) => vec![told.vet()?],
            Event::Changed(changes) => changes.vet(setup, &mut count)?,
        };
        let (mut sides, mut units) = (names.iter().flat_map(|it| &it.0), names.iter().flat_map(|it| &it.1));
        must(sides.all(|side| side.index() < state.sides.len()), "names a side that the battle lacks")?;
        must(units.all(|unit| unit.index() < count), "names a unit that the battle lacks")
    }
}

impl Told {
    fn vet(&self) -> Result<Names, String> {
        must(self.text.len() <= LONGEST_LINE && self.dice.len() <= 255, "has a line that is too long")?;
        let is_short = |it: &Instruction| it.title.len() + it.text.len() + it.note.len() <= LONGEST_LINE;
        let are_short = self.table.len() <= MOST_UNITS && self.table.iter().all(is_short);
        must(are_short, "has an instruction that is too long")?;
        must(self.dice.iter().all(|(face, _)| (1..=6).contains(face)), "has a face that no die has")?;
        Ok((self.side.into_iter().chain(self.to).collect(), Vec::new()))
    }
}

impl Changes {
    /// Adds any new units to `count`.
    fn vet(&self, setup: &Setup, count: &mut usize) -> Result<Vec<Names>, String> {
        let (file, mut sides, mut units) = (&setup.file, Vec::new(), Vec::new());
        for (id, unit) in &self.units {
            must(id.index() <= *count && id.index() < MOST_UNITS, "skips a unit, or has too many")?;
            *count = (id.index() + 1).max(*count);
            let mounts = setup.mounts.get(unit.kind.index());
            must(mounts.is_some_and(|it| it.len() == unit.arms.len()), "has a unit that fits no type")?;
            must(unit.strength <= unit.full && unit.full > 0, "has a unit above its full strength")?;
            let has_group = unit.group.is_none_or(|group| usize::from(group) < file.groups.len());
            let has_marks = unit.marks.iter().all(|(mark, _)| usize::from(*mark) < file.marks.len());
            must(has_group && has_marks, "has a group or a mark that the scenario lacks")?;
            sides.extend([unit.side].into_iter().chain(unit.harmed_by));
            units.extend(unit.aboard.into_iter().chain(unit.ground.pacifier));
        }
        sides.extend(self.sides.iter().map(|(id, _)| *id));
        for squads in self.sides.iter().flat_map(|(_, side)| &side.concealed) {
            let kind = file.types.get_index(squads.kind.index());
            must(kind.is_some_and(|(_, it)| it.is_infantry()), "conceals what is not infantry")?;
            units.extend(squads.aboard);
        }
        if let Some(ScriptState { order, swapped, .. }) = &self.script_state {
            let is_whole = order.len() == file.sides.len() && setup.side_ids().all(|it| order.contains(&it));
            must(order.is_empty() || is_whole, "has an order of play that is not the sides’")?;
            sides.extend(swapped.then_some(SideId(1)));
        }
        units.extend(self.hexes.iter().filter_map(|(_, ground)| ground.pacifier));
        if let Some(flow) = &self.flow {
            must(flow.turn < MOST_TURNS && flow.step < u32::MAX / 2, "has an impossible turn")?;
            must(flow.overrun.as_ref().is_none_or(|it| it.round < MOST_TURNS), "has an impossible round")?;
        }
        Ok(self.flow.iter().flat_map(Flow::names).chain([(sides, units)]).collect())
    }
}

impl Flow {
    fn names(&self) -> Vec<Names> {
        let mut names: Vec<_> = self.tasks.iter().chain(&self.parked).map(Task::names).collect();
        names.push(([self.active].into_iter().chain(self.under_fire).collect(), Vec::new()));
        names.extend(self.outcome.iter().map(|outcome| (outcome.winners.clone(), Vec::new())));
        if let Some(it) = &self.overrun {
            let units = [&it.units[..], &it.endured, &it.spared, &it.mobbed].concat();
            names.push((vec![it.attacker, it.defender, it.firing], units));
        }
        if let Some(flight) = &self.flight {
            names.push((vec![flight.side], Vec::new()));
            if let Load::Blast { source: Some(id), .. } = flight.load {
                names.push((Vec::new(), vec![id]));
            }
            if let Load::Salvo { target, strikes } = &flight.load {
                names.push((vec![*target], Vec::new()));
                names.extend(strikes.iter().flatten().map(|strike| strike.names()));
            }
        }
        names
    }
}
