//! A counter, or an Ogre's record sheet.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::command::Condition;
use crate::prelude::*;
use crate::spec::Weapon;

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

impl Weapon {
    /// "4/3 D4". Only an Ogre's can be shot at.
    pub(crate) fn figures(&self, on_an_ogre: bool) -> String {
        let attack = (self.attack > 0).then(|| format!("{}/{}", self.attack, self.range));
        let defence = on_an_ogre.then(|| format!("D{}", self.defence));
        attack.into_iter().chain(defence).collect::<Vec<_>>().join(" ")
    }
}

impl UnitType {
    /// For an Ogre, the most treads at each speed, the slowest first.
    pub(crate) fn tread_bands(&self) -> Vec<u32> {
        let (treads, moves) = (u32::from(self.treads), if self.is_ogre() { self.moves.into() } else { 0 });
        (1..=moves).map(|speed| treads * speed / moves).collect()
    }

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

impl Viewer<'_> {
    pub fn unit(self, unit: UnitRef) -> UnitView {
        let (setup, terrain) = (&self.game.setup, unit.ground().terrain);
        let (is_known, is_ours) = (!unit.is_hidden_from(self.seat), self.commands(unit));
        let can_place = is_ours && self.game.flow().is_setting_up() && (unit.hidden || !unit.is_city_hall());
        let mut guns = unit.guns().filter(|gun| gun.attack > 0 && gun.barrels() > 0).peekable();
        let name = if is_known { unit.true_name() } else { unit.counter_name() };
        // A shared device offers what any hidden unit might do.
        let can_close = is_ours && if is_known { unit.may_close().is_ok() } else { unit.might_close() };
        let (mut states, mut marks) = (states(unit), Vec::new());
        for (place, mark) in unit.marks().filter(|(place, _)| unit.shows_mark(*place, self.seat)) {
            states.extend((!mark.quiet && unit.fate != Some(Fate::Removed)).then(|| mark.name.clone()));
            marks.extend(setup.file.marks.keys().nth(place.into()).cloned());
        }
        let is_anywhere = unit.hex.is_none() && terrain == Terrain::Clear;
        let sites = unit.sites().filter(|_| can_place).into_iter().flatten();
        UnitView {
            id: unit.id,
            side: unit.side,
            number: unit.number,
            full_name: unit.told_apart(name.clone()),
            name,
            hidden: unit.hidden,
            record: is_known.then(|| Record::of(unit, is_ours)),
            hex: unit.hex.map(|hex| setup.label(hex)),
            terrain,
            place: if is_anywhere { String::new() } else { unit.whereabouts() },
            fate: unit.fate,
            condition: match unit.hindrances {
                hindrances if hindrances.shaken > 0 => Condition::Disabled,
                hindrances if hindrances.bogged || hindrances.mobbed => Condition::Bogged,
                hindrances if hindrances.stuck => Condition::Stuck,
                _ => Condition::Fit,
            },
            states,
            marks,
            aboard: unit.aboard,
            sites: sites.map(|&hex| setup.label(hex)).collect(),
            can_move: can_place || can_close && !unit.acted.stopped,
            can_close,
            is_moving: unit.is_moving(),
            has_fired: is_known && guns.peek().is_some() && guns.all(|gun| gun.ready() == 0),
            in_overrun: unit.is_in_overrun(),
        }
    }
}

impl Record {
    fn of(unit: UnitRef, is_ours: bool) -> Record {
        let kind = unit.kind();
        let arm = |gun: GunRef| ArmView {
            name: gun.name.clone(),
            sort: gun.sort,
            figures: gun.mount.weapon.figures(kind.is_ogre()),
            left: gun.barrels(),
            full: gun.mount.count,
            ready: if is_ours && gun.may_fire().is_ok() { gun.ready() } else { 0 },
            can_intercept: is_ours && gun.may_intercept().is_ok(),
        };
        Record {
            code: kind.code.clone(),
            type_name: kind.name.clone(),
            is_command_post: kind.is(Trait::CommandPost),
            class: kind.class,
            figures: kind.figures([unit.speed() as u8, unit.pace()[1]], Some(unit.strength)),
            strength: unit.strength,
            full: unit.full,
            arms: unit.guns().map(arm).collect(),
            stores: unit.stores,
            most_stores: kind.stores,
            speed: unit.speed(),
            bands: kind.tread_bands(),
        }
    }
}

/// The number of the turn in which a unit that was disabled by fire recovers.
fn turn_of_recovery(unit: UnitRef) -> u32 {
    let (game, flow) = (unit.game, unit.game.flow());
    let mut turns = game.side(flow.under_fire.unwrap_or(flow.active)).followers().zip(1..);
    let own = turns.find(|((side, _), _)| side.id == unit.side);
    let (is_next_round, nth) = own.map_or((false, 0), |((_, is_next_round), nth)| (is_next_round, nth));
    let rounds = u32::from(unit.hindrances.shaken - 1);
    match game.setup.file.each_turn_is_numbered {
        true => flow.turn + nth + rounds * game.state.sides.len() as u32,
        false => flow.turn + u32::from(is_next_round) + rounds,
    }
}

fn states(unit: UnitRef) -> Vec<String> {
    if let Some(fate) = unit.fate {
        return vec![fate.name().to_owned()];
    }
    let states = [
        (unit.hindrances.shaken > 0).then(|| format!("Disabled until turn {}", turn_of_recovery(unit))),
        unit.hindrances.bogged.then(|| format!("Disabled: {}+ recovers", unit.recovery_need(false))),
        unit.hindrances.mobbed.then(|| format!("In panic: {}+ recovers", unit.recovery_need(true))),
        unit.hindrances.stuck.then(|| "Stuck".to_owned()),
        unit.aboard.map(|_| format!("On {}", unit.carrier().counter_name())),
        (!unit.hidden && unit.is_submerged()).then(|| "Under water".to_owned()),
        unit.spent.then(|| "Fired in the enemy’s turn".to_owned()),
        unit.has_just_rammed().then(|| "Has rammed".to_owned()),
        unit.acted.pacifying.then(|| "Pacifying".to_owned()),
        (unit.acted.halted || unit.acted.stopped).then(|| "Stopped".to_owned()),
    ];
    states.into_iter().flatten().collect()
}
