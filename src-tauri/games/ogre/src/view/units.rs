//! A counter, or an Ogre's record sheet.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::{Seat, SideId};
use serde::Serialize;
use ts_rs::TS;

use crate::Ogre;
use crate::command::Condition;
use crate::spec::{Class, Sort, Trait, UnitType};
use crate::state::{Fate, Gun, Phase, Terrain};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreUnitView")]
pub struct UnitView {
    pub id: UnitId,
    pub side: SideId,
    pub number: u16,
    pub name: String,
    /// With its side's name, if another side has a unit that is called the same.
    pub full_name: String,
    /// Face down, to the other sides.
    pub hidden: bool,
    /// None if this seat may not know what it is.
    pub record: Option<Record>,
    pub hex: Option<String>,
    pub terrain: Terrain,
    /// "0306 (town)". Empty on clear ground with no number.
    pub place: String,
    pub fate: Option<Fate>,
    pub condition: Condition,
    /// "Disabled until turn 4", "On GEV-PC 2".
    pub states: Vec<String>,
    /// The ids of the scenario's marks that it has.
    pub marks: Vec<String>,
    pub aboard: Option<UnitId>,
    /// The only hexes that it can be placed in, while setting up.
    pub sites: Vec<String>,
    pub can_move: bool,
    /// It can start an overrun, or ram.
    pub can_close: bool,
    /// It has moved in this phase, and so can be ambushed.
    pub is_moving: bool,
    /// It has fired all that it has, in this turn or round.
    pub has_fired: bool,
    pub in_overrun: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreRecord")]
pub struct Record {
    pub code: String,
    pub type_name: String,
    pub is_command_post: bool,
    pub class: Class,
    /// "4/2 D3 M3".
    pub figures: String,
    /// Squads, treads or structure points.
    pub strength: u8,
    pub full: u8,
    pub arms: Vec<ArmView>,
    pub stores: u8,
    pub most_stores: u8,
    pub speed: u32,
    /// For an Ogre, the most treads at each speed, the slowest first.
    pub bands: Vec<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ArmView {
    pub name: String,
    pub sort: Sort,
    /// "4/3 D4".
    pub figures: String,
    pub left: u8,
    pub full: u8,
    /// How many this seat can fire now.
    pub ready: u8,
    pub can_intercept: bool,
}

impl UnitType {
    /// `left` is of its treads or structure points.
    pub(crate) fn figures(&self, [moves, second_move]: [u8; 2], left: Option<u8>) -> String {
        let of =
            |full: u8| left.filter(|&it| it < full).map_or(full.to_string(), |it| format!("{it} of {full}"));
        let attack = u32::from(self.attack) * u32::from(self.barrels);
        let parts = [
            (attack > 0 && self.range > 0).then(|| format!("{attack}/{}", self.range)),
            (self.is_armour() || self.is_infantry()).then(|| format!("D{}", self.defence)),
            self.is_ogre().then(|| format!("{} treads", of(self.treads))),
            self.is_building().then(|| format!("{} SP", of(self.structure))),
            (moves > 0 || second_move > 0 || self.is_ogre()).then(|| match second_move {
                0 => format!("M{moves}"),
                second => format!("M{moves}-{second}"),
            }),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Ogre {
    pub(crate) fn unit_view(&self, id: UnitId, seat: Seat) -> UnitView {
        let (unit, ground, flow) = (self.unit(id), self.ground(id), self.flow());
        let is_known = !self.is_hidden_from(id, seat);
        let is_ours = self.acts_for(seat, unit.side) && unit.is_in_play() && flow.outcome.is_none();
        let is_to_place = flow.phase == Phase::SetUp && (unit.hidden || !self.is_city_hall(id));
        let shoots = |gun: &Gun| self.weapon(*gun).attack > 0 && self.barrels(*gun) > 0;
        let mut guns = self.guns(id).filter(shoots).peekable();
        let marks: Vec<_> = self.marks(id).filter(|(mark, _)| self.sees_mark(*mark, id, seat)).collect();
        let name = if is_known { self.true_name(id) } else { self.counter_name(id) };
        // A shared device offers what any hidden unit might do.
        let (may_move, may_close) = match is_known {
            true => (self.may_move(id).is_ok(), self.may_close(id).is_ok()),
            false => (self.might_close(id) && !unit.acted.stopped, self.might_close(id)),
        };
        UnitView {
            id,
            side: unit.side,
            number: unit.number,
            full_name: self.told_apart(id, name.clone()),
            name,
            hidden: unit.hidden,
            record: is_known.then(|| self.record(id, is_ours)),
            hex: unit.hex.map(|hex| self.label(hex)),
            terrain: ground.terrain,
            place: if unit.hex.is_none() && ground.terrain == Terrain::Clear {
                String::new()
            } else {
                self.whereabouts(unit.hex, ground)
            },
            fate: unit.fate,
            condition: match unit.hindrances {
                hindrances if hindrances.shaken > 0 => Condition::Disabled,
                hindrances if hindrances.bogged || hindrances.mobbed => Condition::Bogged,
                hindrances if hindrances.stuck => Condition::Stuck,
                _ => Condition::Fit,
            },
            states: self
                .states(id)
                .into_iter()
                .chain(
                    marks
                        .iter()
                        .filter(|(_, it)| !it.quiet)
                        .map(|(_, it)| it.name.clone())
                        .filter(|_| unit.fate != Some(Fate::Removed)),
                )
                .collect(),
            marks: marks
                .iter()
                .filter_map(|(mark, _)| Some(self.setup.file.marks.get_index((*mark).into())?.0.clone()))
                .collect(),
            aboard: unit.aboard,
            sites: self
                .sites(id)
                .filter(|_| is_ours && is_to_place)
                .into_iter()
                .flatten()
                .map(|&hex| self.label(hex))
                .collect(),
            can_move: is_ours && (is_to_place || may_move),
            can_close: is_ours && may_close,
            is_moving: self.is_moving(id),
            has_fired: is_known && guns.peek().is_some() && guns.all(|gun| self.ready(gun) == 0),
            in_overrun: flow.overrun.as_ref().is_some_and(|overrun| overrun.units.contains(&id)),
        }
    }

    fn record(&self, id: UnitId, is_ours: bool) -> Record {
        let (unit, kind) = (self.unit(id), self.kind(id));
        let arm = |gun: Gun| {
            let weapon = self.weapon(gun);
            let attack = if weapon.attack > 0 {
                format!("{}/{} ", weapon.attack, weapon.range)
            } else {
                String::new()
            };
            ArmView {
                name: weapon.name.clone(),
                sort: weapon.sort,
                figures: if kind.is_ogre() {
                    format!("{attack}D{}", weapon.defence)
                } else {
                    attack.trim().to_owned()
                },
                left: self.barrels(gun),
                full: self.mounts(id)[usize::from(gun.weapon)].count,
                ready: if is_ours && self.may_fire(gun).is_ok() { self.ready(gun) } else { 0 },
                can_intercept: is_ours && self.may_intercept(gun).is_ok(),
            }
        };
        let (treads, moves) =
            (u32::from(kind.treads), if kind.is_ogre() { u32::from(kind.moves) } else { 0 });
        Record {
            code: kind.code.clone(),
            type_name: kind.name.clone(),
            is_command_post: kind.is(Trait::CommandPost),
            class: kind.class,
            figures: match kind.is_ogre() {
                true => kind.figures([self.speed(id) as u8, self.pace(id)[1]], Some(unit.strength)),
                false => kind.figures(self.pace(id), Some(unit.strength)),
            },
            strength: unit.strength,
            full: unit.full,
            arms: self.guns(id).map(arm).collect(),
            stores: unit.stores,
            most_stores: kind.stores,
            speed: self.speed(id),
            bands: (1..=moves).map(|speed| treads * speed / moves).collect(),
        }
    }

    fn states(&self, id: UnitId) -> Vec<String> {
        let (unit, flow) = (self.unit(id), self.flow());
        if let Some(fate) = unit.fate {
            return vec![fate.name().to_owned()];
        }
        let is_numbered = self.setup.file.each_turn_is_numbered;
        let turns = self.sides_after(flow.under_fire.unwrap_or(flow.active)).into_iter().zip(1..);
        let (next, round) = turns.fold((0, 0), |(next, _), ((side, is_later), nth)| {
            (
                if side != unit.side {
                    next
                } else if is_numbered {
                    nth
                } else {
                    is_later.into()
                },
                if is_numbered { nth } else { 1 },
            )
        });
        let recovers = flow.turn + next + round * u32::from(unit.hindrances.shaken.saturating_sub(1));
        let states = [
            (unit.hindrances.shaken > 0).then(|| format!("Disabled until turn {recovers}")),
            unit.hindrances.bogged.then(|| format!("Disabled: {}+ recovers", self.recovery_need(id, false))),
            unit.hindrances.mobbed.then(|| format!("In panic: {}+ recovers", self.recovery_need(id, true))),
            unit.hindrances.stuck.then(|| "Stuck".to_owned()),
            unit.aboard.map(|on| format!("On {}", self.counter_name(on))),
            (!unit.hidden && self.is_submerged(id)).then(|| "Under water".to_owned()),
            unit.spent.then(|| "Fired in the enemy’s turn".to_owned()),
            flow.overrun
                .as_ref()
                .filter(|it| it.round == 1 && it.rammed.contains(&id))
                .map(|_| "Has rammed".to_owned()),
            unit.acted.pacifying.then(|| "Pacifying".to_owned()),
            (unit.acted.halted || unit.acted.stopped).then(|| "Stopped".to_owned()),
        ];
        states.into_iter().flatten().collect()
    }
}
