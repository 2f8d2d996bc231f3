//! What one squad could do for the wounded, its own and its friends'.

use serde::Serialize;
use ts_rs::TS;

use super::care::Care;
use crate::sentences::wounded as words;
use crate::{Command, SideRef, UnitId, UnitRef};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CareOffer {
    /// "Able: 2 wounded". Offers for the same wounded come together.
    pub heading: String,
    /// "First aid".
    pub label: String,
    /// What it comes to or, if it is not `allowed`, why.
    pub detail: String,
    pub allowed: bool,
    pub command: Command,
}

impl CareOffer {
    pub(crate) fn all_for(unit: UnitRef) -> Vec<CareOffer> {
        let offer = |does: Care| {
            let (heading, label, detail) = words::offer(unit, does);
            let refusal = does.may_be_done_by(unit).err();
            CareOffer {
                heading,
                label,
                allowed: refusal.is_none(),
                detail: refusal.map_or(detail, |it| it.to_string()),
                command: Command::Wounded { unit: unit.id, does },
            }
        };
        choices(unit, &casualties(unit.side())).into_iter().map(offer).collect()
    }
}

/// Those of a side's units that have an offer which is allowed.
pub(crate) fn carers(side: SideRef) -> Vec<UnitId> {
    if !side.game.rules().wounded.evacuation && !side.units().any(UnitRef::has_a_medic) {
        return Vec::new();
    }
    let casualties = casualties(side);
    let can_care = |&unit: &UnitRef| {
        let is_idle = unit.may_take_action().is_err() && unit.wounded_with_it() == 0;
        !is_idle && choices(unit, &casualties).iter().any(|it| it.may_be_done_by(unit).is_ok())
    };
    side.units().filter(can_care).map(|unit| unit.id).collect()
}

/// The units of a side and its allies that have wounded on the table.
fn casualties(side: SideRef) -> Vec<UnitRef> {
    let friends = side.game.units().filter(|it| it.side().spec.team == side.spec.team);
    friends.filter(|it| !it.wounded_for(it.id).is_empty()).collect()
}

/// Its own wounded come first.
fn choices(unit: UnitRef, casualties: &[UnitRef]) -> Vec<Care> {
    let (rules, mut choices) = (&unit.game.rules().wounded, Vec::new());
    let (own, others): (Vec<UnitRef>, _) = casualties.iter().partition(|it| it.id == unit.id);
    for other in own.into_iter().chain(others).filter(|_| !unit.is_vehicle() && !unit.is_blind()) {
        let is_carrying = other.in_play() && !other.takes_no_turns() && other.wounded_with_it() > 0;
        choices.extend((is_carrying && unit.has_a_medic()).then_some(Care::Aid { patient: other.id }));
        if rules.evacuation && !other.wounded_for(unit.id).is_empty() {
            let vehicles = unit.side().units().filter(|it| it.is_vehicle() && it.in_play());
            let ways = vehicles.map(|it| Some(it.id)).chain(rules.by_edge.then_some(None));
            choices.extend(ways.map(|to| Care::Evacuate { from: other.id, to }));
            choices.extend((is_carrying && other.id == unit.id).then_some(Care::Leave));
        }
    }
    choices
}
