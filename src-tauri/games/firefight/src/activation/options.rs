//! What can be done now.

use adjutant_buildings::BuildingId;
use adjutant_engine::seat::{Seat, SideId};
use serde::Serialize;
use ts_rs::TS;

use crate::rolls::view::RollView;
use crate::sentences::prompts;
use crate::{Firefight, Ruling, UnitId, UnitRef};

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

impl Options {
    pub(crate) fn new(game: &Firefight, seat: Seat) -> Options {
        let (state, side) = (&game.state, game.state.acting_side());
        let ready = seat.acts_for(side) && state.no_roll_due().is_ok();
        let own = |may: fn(UnitRef) -> Ruling| -> Vec<UnitId> {
            game.side(side).units().filter(|&unit| ready && may(unit).is_ok()).map(|unit| unit.id).collect()
        };
        let enemies = |attackers: &[UnitId], may: fn(UnitRef, SideId) -> Ruling| {
            let enemies = game.units().filter(|unit| !attackers.is_empty() && unit.is_enemy_of(side));
            enemies.filter(|&unit| may(unit, side).is_ok()).map(|unit| unit.id).collect()
        };
        let (firers, assaulters) = (own(|unit| unit.may_fire()), own(|unit| unit.may_assault()));
        let buildings = game.buildings().filter(|it| !firers.is_empty() && it.may_be_shot_at().is_ok());
        let cards = state.hands.cards(side).iter().copied();
        let roll = state.due.last().map(|roll| RollView::new(game, roll));
        Options {
            prompt: roll.as_ref().map_or_else(|| prompts::prompt(game), |roll| roll.prompt.clone()),
            reminders: prompts::reminders(game),
            side,
            cards: cards.filter(|&card| ready && game.active().may_play_card(card).is_ok()).collect(),
            targets: enemies(&firers, |unit, side| unit.may_be_shot_by(side)),
            building_targets: buildings.map(|building| building.id).collect(),
            assault_targets: enemies(&assaulters, |unit, side| unit.may_be_assaulted_by(side)),
            assaulters,
            firers,
            movers: own(|unit| unit.may_move()),
            rallies: own(|unit| unit.may_rally()),
            end_turn: ready && game.active().may_end_turn().is_ok(),
            hold_fire: ready && !state.ambushers.is_empty(),
            early_finish: game.early_finish().ok(),
            roll,
        }
    }
}
