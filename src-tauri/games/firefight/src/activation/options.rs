//! What can be done now, and one sentence that says so.

use adjutant_buildings::BuildingId;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::words::{count, list, says};
use serde::Serialize;
use ts_rs::TS;

use crate::rolls::view::RollView;
use crate::{Firefight, Refusal, Target, UnitId};

/// Special commands are not here but in their side's own view, where they give nothing away.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Options {
    pub prompt: String,
    /// Worth a glance, and never in the way.
    pub reminders: Vec<String>,
    /// Whose move it is.
    pub side: SideId,
    pub cards: Vec<u32>,
    pub firers: Vec<UnitId>,
    pub targets: Vec<UnitId>,
    /// Empty buildings that artillery can fire at.
    pub building_targets: Vec<BuildingId>,
    pub assaulters: Vec<UnitId>,
    pub assault_targets: Vec<UnitId>,
    pub movers: Vec<UnitId>,
    pub rallies: Vec<UnitId>,
    pub end_turn: bool,
    pub hold_fire: bool,
    /// The round with which the battle would end, if the players finished after this cycle.
    pub early_finish: Option<u32>,
    pub roll: Option<RollView>,
}

impl Firefight {
    pub(crate) fn options(&self, seat: Seat) -> Options {
        let side = self.acting_side();
        let ready = seat.acts_for(side) && self.no_roll_due().is_ok();
        let own = |allowed: fn(&Firefight, UnitId) -> Result<(), Refusal>| -> Vec<UnitId> {
            self.setup.units_of(side).filter(|&unit| ready && allowed(self, unit).is_ok()).collect()
        };
        let firers = own(Firefight::may_fire);
        let assaulters = own(Firefight::may_assault);
        let enemies =
            || self.setup.unit_ids().filter(|&unit| self.setup.are_enemies(side, self.side_of(unit)));
        let shootable = |target: Target| !firers.is_empty() && self.may_be_shot_by(target, side).is_ok();
        let assailable =
            |unit: &UnitId| !assaulters.is_empty() && self.may_be_assaulted_by(*unit, side).is_ok();
        let buildings = self.state.village.all().map(|(building, _)| building);
        let roll = self.state.due.last().map(|roll| self.roll_view(roll));
        Options {
            prompt: roll.as_ref().map_or_else(|| self.prompt(), |roll| roll.prompt.clone()),
            reminders: self.reminders(),
            side,
            cards: self
                .side(side)
                .hand
                .iter()
                .copied()
                .filter(|&c| ready && self.may_play_card(c).is_ok())
                .collect(),
            targets: enemies().filter(|&unit| shootable(unit.into())).collect(),
            building_targets: buildings
                .filter(|&building| shootable(Target::Building { building }))
                .collect(),
            assault_targets: enemies().filter(assailable).collect(),
            assaulters,
            firers,
            movers: own(Firefight::may_move),
            rallies: own(Firefight::may_rally),
            end_turn: ready && self.may_end_turn().is_ok(),
            hold_fire: ready && !self.state.ambushers.is_empty(),
            early_finish: self.early_finish().ok(),
            roll,
        }
    }

    fn prompt(&self) -> String {
        if let Some(outcome) = &self.state.outcome {
            return format!("{}.", self.headline(outcome));
        }
        let id = self.acting_side();
        let (side, name) = (self.side(id), self.side_name(id));
        if let Some(unit) = self.solo_question() {
            return format!("Which enemies can {} see?", self.unit_name(unit));
        }
        match side.played {
            _ if side.solo.is_some() => format!("The app commands {name}."),
            _ if !self.state.ambushers.is_empty() => format!("Ambush! {name}: choose a unit to fire."),
            _ if !self.side_in_play(id) => says(&name, "is out: end the turn."),
            None => format!("{name}: play a card."),
            Some(played) if played.left() == 0 => format!("{name}: finish moving, then end the turn."),
            Some(played) if played.used == 0 => {
                format!("{name}: activate up to {}.", count(played.left(), "unit"))
            }
            Some(played) => format!("{name}: {} left.", count(played.left(), "activation")),
        }
    }

    fn reminders(&self) -> Vec<String> {
        let (state, mut reminders) = (&self.state, Vec::new());
        if state.outcome.is_some() {
            return reminders;
        }
        reminders.extend(state.village.reminders(&self.rules().buildings, self));
        // Said of any face-down card, so that it tells nothing of one already laid or armed.
        let side = self.side(state.active);
        if side.hand.is_empty() && side.special.is_secret() {
            reminders.push("Last card of the cycle: an unused special command will be lost.".to_owned());
        }
        if side.solo.is_none()
            && side.played.is_some()
            && state.round == 1
            && state.sides.iter().any(|it| it.solo.is_some())
        {
            reminders.push("Enter every move, so that the app knows to ask again.".to_owned());
        }
        let breaking: Vec<_> = self
            .setup
            .side_ids()
            .filter(|&side| self.at_break_point(side))
            .map(|s| self.side_name(s))
            .collect();
        if !breaking.is_empty() {
            reminders.push(format!("{} will break at the end of this round.", list(breaking)));
        } else if state.round >= state.last_round {
            let tick = if state.holders.is_empty() { "." } else { ": tick who holds each objective." };
            reminders.push(format!("Last round{tick}"));
        }
        reminders
    }
}
