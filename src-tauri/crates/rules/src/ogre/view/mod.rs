//! What one seat is shown. Nothing here is the state itself, so that no secret can slip through.

mod briefing;
mod city;
mod orders;
mod preview;
mod rulebook;
mod stage;
mod units;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Ogre;
use super::command::Attack;
use super::refusal::Ruling;
use super::score::ScoreLine;
use super::spec::{CloseCombat, Force};
use super::state::{Outcome, Phase};
use crate::dice::DiceMode;
use crate::ids::UnitId;
use crate::rulebook::Rule;
use crate::scenario::Colour;
use crate::seat::{Seat, SideId};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreView")]
pub struct View {
    pub turn: u32,
    pub last_turn: Option<u32>,
    pub active: SideId,
    pub phase: Phase,
    pub sides: Vec<SideView>,
    pub units: Vec<units::UnitView>,
    pub city: Option<city::CityView>,
    pub stage: stage::Stage,
    pub result: Option<Outcome>,
    /// Moving into an enemy is an overrun, and not a ram.
    pub overruns: bool,
    pub terrain_damage: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreSideView")]
pub struct SideView {
    pub id: SideId,
    pub name: String,
    pub colour: Colour,
    /// This seat acts for it.
    pub ours: bool,
    pub dice: DiceMode,
    pub mustered: bool,
    pub score: i64,
    pub score_lines: Vec<ScoreLine>,
    pub bonus: i32,
    /// Cruise missiles off the map.
    pub missiles: u8,
    /// The scenario gives it mines, partisans or hidden units.
    pub has_secrets: bool,
    pub secrets: Option<Secrets>,
    /// Only those that are known, unless `secrets` are shown.
    pub mines: Vec<MineView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Secrets {
    pub cells: Option<u8>,
    pub mines_to_lay: u8,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MineView {
    pub hex: String,
    pub road: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "OgreQuestion")]
pub enum Question {
    Attack {
        attack: Attack,
    },
    Ram {
        unit: UnitId,
        target: UnitId,
    },
    Orders {
        unit: UnitId,
    },
    /// What a side can buy, and what this force would come to. With none, the suggested one.
    Market {
        side: SideId,
        force: Option<Force>,
    },
    Rules,
    Briefing,
    /// The forms of the scenario editor.
    Forms,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "OgreAnswer")]
pub enum Answer {
    Attack(preview::Preview),
    Ram(preview::Preview),
    Orders { offers: Vec<orders::Offer> },
    Market(briefing::Market),
    Rules { rules: Vec<Rule> },
    Briefing(briefing::Briefing),
    Forms(briefing::Forms),
}

impl Ogre {
    pub(super) fn view_for(&self, seat: Seat) -> View {
        let flow = self.flow();
        View {
            turn: flow.turn,
            last_turn: self.setup.file.last_turn,
            active: flow.active,
            phase: flow.phase,
            sides: self.setup.side_ids().map(|side| self.side_view(side, seat)).collect(),
            units: self.unit_ids().map(|id| self.unit_view(id, seat)).collect(),
            city: self.city_view(),
            stage: self.stage(seat),
            result: flow.outcome.clone(),
            overruns: self.rules().close_combat == CloseCombat::Overrun,
            terrain_damage: self.rules().terrain_damage,
        }
    }

    fn side_view(&self, id: SideId, seat: Seat) -> SideView {
        let (side, spec) = (&self.state.sides[id.index()], &self.setup.file.sides[id.index()]);
        let (is_shown, has_cells) = (self.shows_secrets(id, seat), self.friendly_side() == Some(id));
        let mut mines: Vec<_> = side.mines.iter().filter(|mine| mine.known || is_shown).collect();
        // The order in which they were laid is a secret too.
        mines.sort_by_key(|mine| (mine.hex, mine.road));
        let score_lines = self.score_lines(id);
        SideView {
            id,
            name: spec.name.clone(),
            colour: self.setup.colour(id),
            ours: seat.acts_for(id),
            dice: side.dice,
            mustered: side.mustered,
            score: score_lines.iter().fold(0, |sum, line| line.points.saturating_add(sum)),
            score_lines,
            bonus: side.bonus,
            missiles: self.missiles_left(id),
            has_secrets: has_cells || spec.mines > 0 || spec.dummies > 0 || spec.camouflage,
            secrets: is_shown.then(|| Secrets {
                cells: has_cells.then_some(side.cells),
                mines_to_lay: self.mines_to_lay(id),
            }),
            mines: mines
                .into_iter()
                .map(|mine| MineView { hex: self.label(mine.hex), road: mine.road })
                .collect(),
        }
    }

    pub(super) fn answer(&self, seat: Seat, question: Question) -> Ruling<Answer> {
        Ok(match question {
            Question::Attack { attack } => Answer::Attack(self.preview_attack(seat, &attack)?),
            Question::Ram { unit, target } => Answer::Ram(self.preview_ram(seat, unit, target)?),
            Question::Orders { unit } => Answer::Orders { offers: self.orders(seat, unit)? },
            Question::Market { side, force } => Answer::Market(self.market(side, force)?),
            Question::Rules => Answer::Rules { rules: self.rulebook() },
            Question::Briefing => Answer::Briefing(self.briefing()),
            Question::Forms => Answer::Forms(briefing::forms()),
        })
    }
}
