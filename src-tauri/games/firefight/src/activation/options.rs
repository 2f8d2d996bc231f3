//! What can be done now.

use adjutant_buildings::BuildingId;
use adjutant_engine::seat::{Seat, SideId};
use serde::Serialize;
use ts_rs::TS;

use crate::rolls::view::RollView;
use crate::sentences::prompts;
use crate::wounded::offers;
use crate::{Drawn, Firefight, Ruling, UnitId, UnitRef};

/// Special commands are not here but in their side's own view, where they give nothing away.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Options {
    pub prompt: String,
    /// Worth a glance, and never in the way.
    pub reminders: Vec<String>,
    /// Whose move it is.
    pub side: SideId,
    pub cards: Vec<u32>,
    /// What a real draw can be, while one is awaited.
    pub draws: Vec<Drawn>,
    pub firers: Vec<UnitId>,
    pub targets: Vec<UnitId>,
    /// Empty buildings that artillery can fire at.
    pub building_targets: Vec<BuildingId>,
    pub assaulters: Vec<UnitId>,
    pub assault_targets: Vec<UnitId>,
    pub movers: Vec<UnitId>,
    pub rallies: Vec<UnitId>,
    /// Those that may try to spot a blind, and the blinds.
    pub spotters: Vec<UnitId>,
    pub spot_targets: Vec<UnitId>,
    /// Those that can do something for the wounded.
    pub carers: Vec<UnitId>,
    pub runners: Vec<UnitId>,
    /// Helicopters that may land.
    pub landers: Vec<UnitId>,
    /// Those that may go on watch.
    pub watchers: Vec<UnitId>,
    /// Those whose first order, unless it is a rally, begins with a test to act.
    pub testers: Vec<UnitId>,
    /// This seat's units that may fire from watch, whoever's move it is.
    pub reactors: Vec<UnitId>,
    pub reaction_targets: Vec<UnitId>,
    pub end_turn: bool,
    pub hold_fire: bool,
    /// The round with which the battle would end, if the players finished after this cycle.
    pub early_finish: Option<u32>,
    pub roll: Option<RollView>,
}

fn those_that(units: &[UnitRef], holds: impl Fn(UnitRef) -> bool) -> Vec<UnitId> {
    units.iter().filter(|&&unit| holds(unit)).map(|unit| unit.id).collect()
}

impl Options {
    pub(crate) fn new(game: &Firefight, seat: Seat) -> Options {
        let (state, side) = (&game.state, game.state.acting_side());
        let ready = seat.acts_for(side) && state.no_roll_due().is_ok();
        let ours: Vec<UnitRef> = if ready { game.side(side).units().collect() } else { Vec::new() };
        let theirs: Vec<UnitRef> = game.units().filter(|unit| ready && unit.is_enemy_of(side)).collect();
        let own = |may: fn(UnitRef) -> Ruling| those_that(&ours, |unit| may(unit).is_ok());
        let enemies = |attackers: &[UnitId], may: fn(UnitRef, SideId) -> Ruling| {
            those_that(&theirs, |unit| !attackers.is_empty() && may(unit, side).is_ok())
        };
        let (firers, assaulters) = (own(|unit| unit.may_fire()), own(|unit| unit.may_assault()));
        let has_a_blind_enemy = theirs.iter().any(|it| it.is_blind() && it.may_be_spotted_by(side).is_ok());
        let spotters = if has_a_blind_enemy { own(|unit| unit.may_spot()) } else { Vec::new() };
        let buildings = game.buildings().filter(|it| !firers.is_empty() && it.may_be_shot_at().is_ok());
        let cards = state.hands.cards(side).iter().copied();
        let roll = state.due.last().map(|roll| RollView::new(game, roll));
        let reactors = game.units().filter(|unit| unit.may_react() && seat.acts_for(unit.spec.side));
        let reactors: Vec<UnitId> = reactors.map(|unit| unit.id).collect();
        let is_exposed =
            |it: &UnitRef| reactors.iter().any(|&by| it.may_be_shot_by(game.unit(by).spec.side).is_ok());
        let is_drawing = game.sequence().may_draw().is_ok() && game.is_a_player(seat);
        let mut draws = if is_drawing { game.sequence().left_to_draw() } else { Vec::new() };
        draws.dedup();
        Options {
            draws,
            spot_targets: enemies(&spotters, |unit, side| unit.may_be_spotted_by(side)),
            spotters,
            carers: if ready { offers::carers(game.side(side)) } else { Vec::new() },
            runners: own(|unit| unit.may_run()),
            landers: own(|unit| unit.may_land()),
            watchers: own(|unit| unit.may_watch()),
            testers: game.active().units().filter(|it| ready && it.must_test()).map(|it| it.id).collect(),
            reaction_targets: game.active().units().filter(is_exposed).map(|unit| unit.id).collect(),
            reactors,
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
