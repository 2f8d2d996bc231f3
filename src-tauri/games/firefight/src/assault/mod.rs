//! Hand-to-hand fighting: who fights whom, and with how many dice.

pub(crate) mod preview;
pub(crate) mod resolution;

use adjutant_buildings::{BuildingId, Face};
use serde::{Deserialize, Serialize};

use crate::spec::AssaultRules;
use crate::{Morale, Refusal, UnitId, UnitRef, is_default, limits};

/// One round of an assault. Each pair is the attacker's, then the defender's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    /// The unit that spends an activation. After a break-in this may be the defender.
    pub activated: UnitId,
    pub attacker: UnitId,
    pub defender: UnitId,
    /// The building that is assaulted from outside.
    pub building: Option<BuildingId>,
    /// The building that both sides are in already.
    pub within: Option<BuildingId>,
    /// How many attackers can get at the defenders.
    pub limit: Option<u32>,
    /// The defender's extra dice, in percent.
    pub bonus: u32,
    pub fit: [u32; 2],
    pub dice: [u32; 2],
    /// What the players have added to the dice of the activated unit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub modifier: i32,
}

impl Fight {
    /// `faces` are those of the target's building that are attacked. With none, the map says, or it is the front.
    pub(crate) fn new(
        unit: UnitRef,
        target: UnitRef,
        faces: &[Face],
        modifier: i32,
    ) -> Result<Fight, Refusal> {
        limits::MODIFIER.check(modifier)?;
        let within = target.house().filter(|house| house.is_contested());
        let stormed = target.house().filter(|_| within.is_none());
        // The first occupants stay the defenders, whoever spends the activation.
        let is_defending = target.intruder && within.is_some_and(|it| it.is_held_for(unit.spec.side));
        let (attacker, defender) = if is_defending { (target, unit) } else { (unit, target) };

        let on_the_map =
            unit.game.map().filter(|_| faces.is_empty()).and_then(|it| it.faces_attacked(unit, target));
        let faces = on_the_map.as_deref().unwrap_or(faces);
        let is_attacked = |face: &Face| faces.contains(face) || faces.is_empty() && *face == Face::Front;
        let limit = attackers_by_face(target)
            .map(|most| Face::ALL.into_iter().filter(is_attacked).map(|face| most[face as usize]).sum());
        if let (Some(house), Some(0)) = (stormed, limit) {
            return Err(Refusal::NoWayIn { building: house.name() });
        }
        let is_holding = defender.morale == Morale::Steady && !defender.intruder;
        let defended = target.house().filter(|house| is_holding && house.is_standing());
        let full = defended.map_or(0, |house| house.measures().defence_percent);
        let kept = if within.is_some() { unit.game.rules().buildings.broken_in_percent } else { 100 };
        let (bonus, fit) = (full * kept / 100, [attacker.fit(), defender.fit()]);
        let dice = [fit[0].min(limit.unwrap_or(u32::MAX)), fit[1] + fit[1] * full * kept / (100 * 100)];
        let [activated, attacker, defender] = [unit.id, attacker.id, defender.id];
        let [building, within] = [stormed, within].map(|house| house.map(|it| it.id));
        Ok(Fight { activated, attacker, defender, building, within, limit, bonus, fit, dice, modifier })
    }

    pub(crate) fn needs(&self, rules: &AssaultRules) -> [i32; 2] {
        let of = |unit, need: i32| if unit == self.activated { need - self.modifier } else { need };
        [of(self.attacker, rules.attacker_needs), of(self.defender, rules.defender_needs)]
    }
}

/// How many attackers can get at a unit through each face of its building, where there is a limit.
fn attackers_by_face(target: UnitRef) -> Option<[u32; 4]> {
    target.walls().filter(|walls| !walls.is_contested()).map(|walls| walls.measures().attackers)
}
