//! Hand-to-hand fighting: who may assault whom, and with how many dice.

pub(crate) mod preview;
pub(crate) mod resolution;

use adjutant_buildings::{BuildingId, Face};
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};

use crate::state::{Health, Morale};
use crate::{Firefight, Refusal, UnitId};

/// One round of an assault. Each pair is the attacker's, then the defender's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    /// After a break-in this may be the defender.
    pub activated: UnitId,
    pub attacker: UnitId,
    pub defender: UnitId,
    /// The building that is assaulted from outside.
    pub building: Option<BuildingId>,
    /// The building that both sides are in already.
    pub within: Option<BuildingId>,
    /// How many attackers can get at the defenders.
    pub limit: Option<u32>,
    /// The defender's, in percent.
    pub bonus: u32,
    pub fit: [u32; 2],
    pub dice: [u32; 2],
}

impl Firefight {
    pub(crate) fn may_assault(&self, id: UnitId) -> Result<(), Refusal> {
        self.may_activate(id)?;
        self.on_foot(id)?;
        let acted = self.unit(id).acted;
        if acted.stood_still() || acted.assaulted {
            return Err(Refusal::AlreadyFired { unit: self.unit_name(id) });
        }
        self.fit_to_fight(id)?;
        // Passengers get out in the move that comes first, unless they have just spent it getting in.
        if acted.moved { self.not_carried(id) } else { Ok(()) }
    }

    pub(crate) fn may_be_assaulted_by(&self, target: UnitId, side: SideId) -> Result<(), Refusal> {
        self.is_enemy_of(target, side)?;
        self.on_foot(target)?;
        self.not_carried(target)
    }

    /// `faces` are those of the target's building that are attacked: the front, if there are none.
    pub(crate) fn fight(&self, unit: UnitId, target: UnitId, faces: &[Face]) -> Result<Fight, Refusal> {
        let place = self.unit(target).building();
        let within = place.filter(|&building| self.is_contested(building));
        let building = place.filter(|_| within.is_none());
        // The first occupants stay the defenders, whoever spends the activation.
        let defending = self.unit(target).intruder && within.is_some_and(|it| self.is_held_for(it, unit));
        let (attacker, defender) = if defending { (target, unit) } else { (unit, target) };

        let limit = building.filter(|&it| self.walls(it).is_some()).map(|it| {
            let attacked = |face: &Face| faces.contains(face) || faces.is_empty() && *face == Face::Front;
            Face::ALL
                .into_iter()
                .filter(attacked)
                .map(|face| self.measures(it).attackers[face as usize])
                .sum()
        });
        if let (Some(building), Some(0)) = (building, limit) {
            return Err(Refusal::NoWayIn { building: self.state.village.name(building) });
        }
        let holding = self.unit(defender).morale == Morale::Steady && !self.unit(defender).intruder;
        let full = place
            .filter(|&it| holding && self.state.village[it].is_standing())
            .map_or(0, |it| self.measures(it).defence_percent);
        let kept = if within.is_some() { self.rules().buildings.broken_in_percent } else { 100 };
        let bonus = full * kept / 100;
        let fit = [attacker, defender].map(|id| self.unit(id).count(Health::Fit));
        let dice = [fit[0].min(limit.unwrap_or(u32::MAX)), fit[1] + fit[1] * full * kept / (100 * 100)];
        Ok(Fight { activated: unit, attacker, defender, building, within, limit, bonus, fit, dice })
    }
}
