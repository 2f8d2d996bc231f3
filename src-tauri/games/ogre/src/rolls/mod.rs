//! The dice that a task needs, and the words for its victims and results.

pub(crate) mod results;
pub(crate) mod task;

use adjutant_engine::dice::RollKey;
use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::SideId;
use adjutant_engine::words::{self, count};

use crate::Ogre;
use crate::fire::results_table::Hit;
use crate::spec::Trait;
use crate::state::Hazard;
use task::{Task, Victim};

pub struct Throw {
    pub side: SideId,
    pub title: String,
    pub prompt: String,
    pub dice: u32,
    pub tally: Tally,
    /// What it is for, and to whom, which is all that the app's dice depend on.
    pub purpose: (u32, u32),
}

/// What matters about the faces.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tally {
    Each,
    Sum,
    /// How many show from the first to the second.
    Successes(u32, u32),
}

impl Throw {
    /// The least and most that can be entered in place of the faces.
    pub fn totals(&self) -> Option<(u32, u32)> {
        match self.tally {
            Tally::Sum if self.dice > 1 => Some((self.dice, 6 * self.dice)),
            Tally::Successes(..) if self.dice > 1 => Some((0, self.dice)),
            _ => None,
        }
    }

    pub fn total(&self, faces: &[u32]) -> u32 {
        match self.tally {
            Tally::Successes(least, most) => {
                faces.iter().filter(|face| (least..=most).contains(face)).count() as u32
            }
            Tally::Each | Tally::Sum => faces.iter().sum(),
        }
    }
}

impl Ogre {
    pub(crate) fn key(&self, purpose: (u32, u32)) -> RollKey {
        let flow = self.flow();
        let occurrence = flow.so_far.rolled.iter().filter(|&&it| it == purpose).count() as u32;
        RollKey {
            turn: flow.turn * 16 + u32::from(flow.active.0),
            purpose: purpose.0,
            subject: purpose.1,
            occurrence,
        }
    }

    /// The least face on which it recovers.
    pub(crate) fn recovery_need(&self, id: UnitId, from_panic: bool) -> u32 {
        let (rules, unit) = (self.rules(), self.unit(id));
        let is_help = |&it: &UnitId| {
            self.unit(it).side == unit.side && !self.unit(it).hidden && self.kind(it).is(Trait::CivilAffairs)
        };
        let has_help = from_panic && self.sharing(unit.hex, [id]).iter().any(is_help);
        let worse =
            if from_panic && self.has_lost_city_hall() { rules.city.recovery_without_hall } else { 0 };
        let better = if has_help { rules.city.recovery_with_team } else { 0 };
        (u32::from(rules.terrain.recovery) + u32::from(worse)).saturating_sub(better.into())
    }

    /// None for what needs no die.
    pub(crate) fn throw(&self, task: &Task) -> Option<Throw> {
        let rules = self.rules();
        let throw = |side, title: String, prompt: String, dice: u8, tally, purpose| {
            Some(Throw { side, title, prompt, dice: dice.into(), tally, purpose })
        };
        let at_least = |need: u8| Tally::Successes(need.into(), 6);
        let own = |unit: UnitId, title: &str, prompt: String, need: u32, purpose| {
            throw(
                self.unit(unit).side,
                format!("{title}: {}", self.name(unit)),
                prompt,
                1,
                Tally::Successes(need, 6),
                (purpose, unit.0.into()),
            )
        };
        match *task {
            Task::Strike(ref strike) if strike.is_certain() => None,
            Task::Strike(ref strike) => {
                let blow = strike.blows.first()?;
                let firer = strike.firer.map_or(0, |id| u32::from(id.0) + 1);
                throw(
                    strike.by,
                    strike.title.clone(),
                    format!("One die, at {}.", blow.odds),
                    1,
                    Tally::Each,
                    (firer << 8, subject(&blow.victim)),
                )
            }
            Task::Volley { need: ..=1, .. }
            | Task::Mine { need: ..=1, .. }
            | Task::Panic { .. }
            | Task::Cue { .. }
            | Task::Call { .. }
            | Task::Begin(_)
            | Task::EndTurn
            | Task::NextTurn
            | Task::Verdict => None,
            Task::Script(ref script) => self.table_throw(script),
            Task::Volley { by, ref victim, dice, need, .. } => throw(
                by,
                self.victim_name(victim),
                format!("Each {need} or more hits."),
                dice,
                at_least(need),
                (1, subject(victim)),
            ),
            Task::Loss { by, unit, dice, .. } => {
                let prompt = format!("It loses as many {}s as the dice show.", self.point_name(unit));
                throw(by, self.name(unit), prompt, dice, Tally::Sum, (2, unit.0.into()))
            }
            Task::Recovery { unit, from_panic } => {
                let need = self.recovery_need(unit, from_panic);
                own(
                    unit,
                    if from_panic { "Panic" } else { "Recovery" },
                    format!("It recovers on {need} or more."),
                    need,
                    3,
                )
            }
            Task::Hazard { unit, hazard } => {
                let (what, most) =
                    (if hazard == Hazard::Sticks { "stuck" } else { "disabled" }, rules.terrain.hazard);
                own(unit, "Terrain", format!("It is {what} on {most} or less."), u32::from(most) + 1, 4)
            }
            Task::Mine { by, unit, need, .. } => throw(
                by,
                format!("A mine under {}", self.name(unit)),
                format!("It goes off on {need} or more."),
                1,
                at_least(need),
                (5, unit.0.into()),
            ),
            Task::Intercept { by, need, .. } => throw(
                by,
                "Interception".to_owned(),
                format!("It hits on {need} or more."),
                2,
                Tally::Sum,
                (6, 0),
            ),
            Task::Stray { by, .. } => {
                let need = rules.missiles.explodes;
                throw(
                    by,
                    "The missile is hit".to_owned(),
                    format!("It explodes there on {need} or more."),
                    1,
                    at_least(need),
                    (7, 0),
                )
            }
            Task::DrawCells { side, blocks } => throw(
                side,
                "Partisan Cells".to_owned(),
                "Roll in secret: a die for each block.".to_owned(),
                blocks,
                Tally::Each,
                (8, 0),
            ),
            Task::Partisans { side, cells, ambush, target } => {
                let most = if ambush { rules.city.ambushes_up_to } else { rules.city.joins_up_to };
                throw(
                    side,
                    "Partisans".to_owned(),
                    format!("Each cell fights on {most} or less."),
                    cells,
                    Tally::Successes(1, most.into()),
                    (9, target.0.into()),
                )
            }
            Task::Pacify { unit } => own(
                unit,
                "Pacifying",
                format!("It succeeds on {} or more.", rules.city.pacify),
                rules.city.pacify.into(),
                10,
            ),
        }
    }

    pub(crate) fn point_name(&self, id: UnitId) -> &'static str {
        match self.kind(id) {
            kind if kind.is_ogre() => "tread",
            kind if kind.is_infantry() => "squad",
            _ => "structure point",
        }
    }

    pub(crate) fn victim_name(&self, victim: &Victim) -> String {
        let at = |what: &str| match victim.place().and_then(|place| place.hex) {
            Some(hex) => format!("The {what} at {}", self.label(hex)),
            None => format!("The {what}"),
        };
        match *victim {
            Victim::Points(id, _) if self.kind(id).is_ogre() => format!("{} treads", self.name(id)),
            Victim::Weapon(id, weapon) => {
                let mount = self.mounts(id).get(usize::from(weapon));
                format!("{} {}", self.name(id), mount.map_or("weapon".to_owned(), |it| it.weapon.noun()))
            }
            Victim::Terrain(ref place) if place.ground.terrain.can_be_damaged() => {
                at(place.ground.terrain.name())
            }
            Victim::Terrain(_) => at("town or forest"),
            Victim::Road(_) => at("road"),
            Victim::StreamBridge(_) => at("stream bridge"),
            Victim::RiverBridge(_) => at("river bridge"),
            _ => words::list(victim.units().iter().map(|&id| self.name(id))),
        }
    }

    /// What a result would come to, in a few words.
    pub(crate) fn meaning(&self, victim: &Victim, hit: Hit) -> String {
        match (victim, hit) {
            (_, Hit::NoEffect) => "No effect",
            (&Victim::Points(id, points), _) => {
                return format!("Loses {}", count(points.min(self.unit(id).strength), self.point_name(id)));
            }
            (&Victim::Weapon(..), Hit::Disabled) => "Its load explodes",
            (Victim::Group(units), Hit::Disabled)
                if self.squads(units) == 1 && self.is_sheltered(units[0]) =>
            {
                "No effect"
            }
            (Victim::Group(units), Hit::Disabled) if self.squads(units) > 1 => "Loses a squad",
            (Victim::Squad(id), _) if self.unit(*id).strength > 1 => "Loses a squad",
            (Victim::Armour(id), Hit::Disabled)
                if !self.unit(*id).is_disabled() || self.is_sheltered(*id) =>
            {
                "Disabled"
            }
            (Victim::Terrain(place), _) if self.stands(place.ground) => "Roads cut",
            (Victim::Terrain(place), Hit::Disabled) if !place.ground.damaged => "Damaged",
            (Victim::Terrain(_), _) => "Rubble",
            (Victim::Road(_), _) => "Cut",
            _ => "Destroyed",
        }
        .to_owned()
    }
}

fn subject(victim: &Victim) -> u32 {
    let hex = victim
        .place()
        .map(|place| place.hex.map_or(0, |hex| (hex.column as u32 & 0xFFF) << 12 | hex.row as u32 & 0xFFF));
    let part = if let Victim::Weapon(_, weapon) = victim { u32::from(*weapon) + 1 } else { 0 };
    hex.map_or_else(
        || victim.units().first().map_or(0, |id| u32::from(id.0)) << 9 | part,
        |hex| 1 << 31 | hex,
    )
}
