//! A roll that play is waiting for.

mod modifiers;
pub(crate) mod results;
pub(crate) mod test;
pub(crate) mod view;

use adjutant_buildings::{BuildingId, FIRE_DIE};
use adjutant_engine::dice::Amount;
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};

use crate::damage::saves::Saves;
use crate::script::pause::Pause;
use crate::shooting::shot::{Impact, Shot};
use crate::{Command, Setup, UnitId, is_default};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Roll {
    Hits(Shot),
    Support(crate::support::roll::SupportRoll),
    /// How many hits a mine or an explosion makes.
    Blast {
        by: SideId,
        target: UnitId,
        amount: Amount,
        #[serde(default, skip_serializing_if = "is_default")]
        modifier: i32,
    },
    /// `source` is as for the damage that follows.
    Save {
        by: SideId,
        source: UnitId,
        target: UnitId,
        hits: Vec<Impact>,
    },
    /// The `order` is carried out if it passes.
    ToAct {
        unit: UnitId,
        modifier: i32,
        order: Option<Box<Command>>,
    },
    /// `source` is the firer, or the target itself when nobody fired.
    Damage {
        by: SideId,
        source: UnitId,
        target: UnitId,
        hits: u32,
        /// The `Impact::damage` of each hit, in order. Empty where all are 0.
        #[serde(default, skip_serializing_if = "is_default")]
        needs: Vec<i32>,
    },
    /// `against` is the winner of the assault that it has lost.
    Morale {
        unit: UnitId,
        rally: bool,
        #[serde(default)]
        against: Option<UnitId>,
        #[serde(default, skip_serializing_if = "is_default")]
        modifier: i32,
    },
    /// `bonuses` has each hit's penetration less the armour.
    Armour {
        by: SideId,
        source: UnitId,
        target: UnitId,
        bonuses: Vec<i32>,
    },
    /// `percents` has each hit's chance of starting a fire.
    Fire {
        by: SideId,
        building: BuildingId,
        percents: Vec<u32>,
    },
    /// One side's dice in an assault.
    Blows {
        unit: UnitId,
        target: UnitId,
        dice: u32,
        need: i32,
    },
    Test(test::Test),
    /// An event or a card that has more to do.
    Script(Box<Pause>),
    /// A special command from the table.
    Special {
        side: SideId,
    },
}

/// One die that must show `need` or more, or `need` or less. Hitting, damage and morale are all such tests.
#[derive(Debug, Clone, Copy)]
pub(crate) struct DiceTest {
    pub need: i32,
    pub die: u32,
    is_rolled_under: bool,
}

impl DiceTest {
    pub fn at_least(need: i32, die: u32) -> DiceTest {
        DiceTest { need, die, is_rolled_under: false }
    }

    pub fn at_most(need: u32, die: u32) -> DiceTest {
        DiceTest { need: need as i32, die, is_rolled_under: true }
    }

    /// By how much a face passes. It is negative for a failure.
    pub fn margin(self, face: u32) -> i32 {
        if self.is_rolled_under { self.need - face as i32 } else { (face as i32).saturating_sub(self.need) }
    }

    pub fn passes(self, face: u32) -> bool {
        self.margin(face) >= 0
    }

    pub fn passing_faces(self) -> u32 {
        let best = if self.is_rolled_under { 1 } else { self.die };
        self.margin(best).saturating_add(1).clamp(0, self.die as i32) as u32
    }

    pub fn chance(self) -> f64 {
        f64::from(self.passing_faces()) / f64::from(self.die)
    }
}

/// Part of a roll's key. The numbers are fixed, so that a seed keeps its dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Hits = 1,
    Blast = 2,
    Damage = 3,
    Morale = 4,
    Rally = 5,
    Special = 6,
    Casualties = 7,
    Armour = 8,
    Fire = 9,
    Blows = 10,
    Save = 11,
    Act = 12,
    Draw = 13,
    Spot = 14,
    Shuffle = 15,
    Radio = 16,
    Scatter = 17,
    Shells = 30,
    Aid = 18,
    Script = 20,
}

impl Roll {
    pub fn morale(unit: UnitId) -> Roll {
        Roll::Morale { unit, rally: false, against: None, modifier: 0 }
    }

    pub fn victim(&self) -> Option<UnitId> {
        match *self {
            Roll::Hits(ref shot) => shot.target,
            Roll::Support(ref roll) => roll.victim(),
            Roll::Armour { target, .. } | Roll::Blows { target, .. } => Some(target),
            Roll::Blast { target, .. } | Roll::Damage { target, .. } | Roll::Save { target, .. } => {
                Some(target)
            }
            Roll::Morale { unit, .. } | Roll::ToAct { unit, .. } => Some(unit),
            Roll::Special { .. } | Roll::Fire { .. } | Roll::Test(_) => None,
            Roll::Script(_) => None,
        }
    }

    /// For a damage roll, what each die needs.
    pub(crate) fn damage_needs(&self) -> Vec<i32> {
        let Roll::Damage { hits, needs, .. } = self else { return Vec::new() };
        (0..*hits as usize).map(|place| needs.get(place).copied().unwrap_or(0)).collect()
    }

    pub fn key(&self) -> (Purpose, u32) {
        match *self {
            Roll::Script(ref pause) => (Purpose::Script, pause.subject()),
            Roll::Hits(ref shot) => (Purpose::Hits, shot.firer.0.into()),
            Roll::Support(ref roll) => roll.key(),
            Roll::Blast { target, .. } => (Purpose::Blast, target.0.into()),
            Roll::Damage { source, .. } => (Purpose::Damage, source.0.into()),
            Roll::Armour { source, .. } => (Purpose::Armour, source.0.into()),
            Roll::Fire { building, .. } => (Purpose::Fire, building.0.into()),
            Roll::Blows { unit, .. } => (Purpose::Blows, unit.0.into()),
            Roll::Morale { unit, rally: false, .. } => (Purpose::Morale, unit.0.into()),
            Roll::Morale { unit, rally: true, .. } => (Purpose::Rally, unit.0.into()),
            Roll::Save { source, .. } => (Purpose::Save, source.0.into()),
            Roll::ToAct { unit, .. } => (Purpose::Act, unit.0.into()),
            Roll::Test(test) => test.key(),
            Roll::Special { side } => (Purpose::Special, side.0.into()),
        }
    }

    /// Whose dice these are.
    pub(crate) fn roller(&self, setup: &Setup) -> SideId {
        match *self {
            Roll::Script(ref pause) => pause.side,
            Roll::Hits(ref shot) => setup.unit(shot.firer).side,
            Roll::Support(ref roll) => setup.side_of(roll.asset),
            Roll::Save { by, target, .. } if setup.unit(target).civilian => by,
            Roll::Blast { by, .. }
            | Roll::Damage { by, .. }
            | Roll::Armour { by, .. }
            | Roll::Fire { by, .. } => by,
            Roll::Morale { unit, .. }
            | Roll::Blows { unit, .. }
            | Roll::ToAct { unit, .. }
            | Roll::Save { target: unit, .. } => setup.unit(unit).side,
            Roll::Test(test) => test.side,
            Roll::Special { side } => side,
        }
    }

    /// How many dice, and of how many sides.
    pub(crate) fn dice(&self, setup: &Setup) -> (u32, u32) {
        match *self {
            Roll::Script(ref pause) => pause.dice(),
            Roll::Hits(ref shot) => (if shot.always_hits { 0 } else { shot.dice() }, shot.die),
            Roll::Save { ref hits, .. } => {
                (Saves::of(setup.rules(), hits).dice().count() as u32, setup.rules().save.die)
            }
            Roll::Support(ref roll) => roll.dice(setup),
            Roll::Blast { amount, .. } => (amount.dice, amount.sides),
            Roll::Damage { hits, .. } => (hits, setup.rules().damage.die),
            Roll::Morale { .. } | Roll::ToAct { .. } => (setup.rules().morale.dice, setup.rules().morale.die),
            Roll::Armour { ref bonuses, .. } => (bonuses.len() as u32, setup.rules().vehicles.die),
            // One at a time, since the first that catches ends them.
            Roll::Fire { .. } => (1, FIRE_DIE),
            Roll::Blows { dice, .. } => (dice, setup.rules().assault.die),
            Roll::Test(test) => (1, test.die),
            Roll::Special { side } => (1, setup.side(side).deck.len() as u32),
        }
    }
}
