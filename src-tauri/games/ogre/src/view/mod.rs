//! What one seat is shown. Nothing here is the state itself, so that no secret can slip through.

pub(crate) mod briefing;
pub(crate) mod chronicle;
pub(crate) mod mission;
pub(crate) mod orders;
pub(crate) mod rulebook;
pub(crate) mod stage;
pub(crate) mod units;

use adjutant_engine::dice::DiceMode;
use adjutant_engine::ids::UnitId;
use adjutant_engine::rulebook::Rule;
use adjutant_engine::scenario::Colour;
use adjutant_engine::scenario::expression::Fraction;
use adjutant_engine::seat::{Seat, SideId};
use serde::{Deserialize, Serialize};
use serde_json::Number;
use ts_rs::TS;

use crate::Ogre;
use crate::city::view::{CityView, HexView};
use crate::command::Attack;
use crate::fire::preview::Preview;
use crate::refusal::Ruling;
use crate::spec::{CloseCombat, Force, Role};
use crate::state::{Outcome, Phase};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreView")]
pub struct View {
    pub turn: u32,
    pub last_turn: Option<u32>,
    pub active: SideId,
    pub phase: Phase,
    pub sides: Vec<SideView>,
    pub units: Vec<units::UnitView>,
    pub city: Option<CityView>,
    pub stage: stage::Stage,
    pub result: Option<Outcome>,
    /// Moving into an enemy is an overrun, and not a ram.
    pub overruns: bool,
    pub terrain_damage: bool,
    /// An attack can be for spillover alone.
    pub stuns: bool,

    /// The side that a battery is firing at.
    pub under_fire: Option<SideId>,
    /// Of play.
    pub order: Vec<SideId>,
    pub mission: mission::Mission,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreSideView")]
pub struct SideView {
    pub id: SideId,
    pub name: String,
    pub colour: Colour,
    /// This seat acts for it.
    pub ours: bool,
    pub role: Role,
    /// The side whose seat its player has.
    pub seat: SideId,
    pub dice: DiceMode,
    pub mustered: bool,
    #[ts(type = "number")]
    pub score: Number,
    /// The scenario has a score for it.
    pub scored: bool,
    pub score_lines: Vec<ScoreLine>,
    pub bonus: i32,
    /// Cruise missiles off the map.
    pub missiles: u8,
    /// The scenario gives it mines, partisans or hidden units.
    pub has_secrets: bool,
    /// The scenario gives it mines.
    pub has_mines: bool,
    pub secrets: Option<Secrets>,
    /// Only those that are known, unless `secrets` are shown.
    pub mines: Vec<MineView>,
    pub notes: Vec<String>,
    /// Only while setting up.
    pub reserves: Vec<mission::Reserve>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreScoreLine")]
pub struct ScoreLine {
    pub name: String,
    #[ts(type = "number")]
    pub points: Number,
}

fn real(value: Fraction) -> f64 {
    *value.numer() as f64 / *value.denom() as f64
}

/// Whole if it is, and otherwise to two places.
fn number(value: Fraction) -> Number {
    let rounded = Number::from_f64((real(value) * 100.0).round() / 100.0).filter(|_| !value.is_integer());
    rounded.unwrap_or(value.to_integer().into())
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Secrets {
    pub cells: Option<u8>,
    pub mines_to_lay: u8,
    pub notes: Vec<String>,
    pub concealed: Vec<mission::ConcealedView>,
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
        #[ts(optional = nullable)]
        group: Option<String>,
        force: Option<Force>,
    },
    Rules,
    Briefing,
    /// What is known of one hex.
    Hex {
        hex: String,
    },
    /// Every hex of the first map.
    Map,
    /// The forms of the scenario editor.
    Forms,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "OgreAnswer")]
pub enum Answer {
    Attack(Preview),
    Ram(Preview),
    Orders {
        offers: Vec<orders::Offer>,
    },
    Market(briefing::Market),
    Rules {
        rules: Vec<Rule>,
    },
    Briefing(Box<briefing::Briefing>),
    /// Only damage or a correction changes a hex that is `settled`.
    Hex {
        hex: HexView,
        settled: bool,
    },
    Map {
        hexes: Vec<HexView>,
    },
    Forms(briefing::Forms),
}

impl Ogre {
    pub(crate) fn view_for(&self, seat: Seat) -> View {
        let flow = self.flow();
        View {
            turn: flow.turn,
            last_turn: self.last_turn(),
            active: flow.active,
            phase: flow.phase,
            sides: self.setup.side_ids().map(|side| self.side_view(side, seat)).collect(),
            units: self.unit_ids().map(|id| self.unit_view(id, seat)).collect(),
            city: self.city_view(),
            stage: self.stage(seat),
            result: flow.outcome.clone(),
            overruns: self.rules().close_combat == CloseCombat::Overrun,
            terrain_damage: self.rules().terrain_damage,
            stuns: self.rules().special.stun,

            under_fire: flow.under_fire,
            order: self.order(),
            mission: self.mission(seat),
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
            name: self.side_name(id),
            colour: self.setup.colour(id),
            ours: self.acts_for(seat, id),
            role: spec.role,
            seat: self.swapped(id),
            dice: side.dice,
            mustered: side.mustered,
            score: number(score_lines.iter().map(|(_, points)| points).sum()),
            score_lines: score_lines
                .into_iter()
                .map(|(name, points)| ScoreLine { name, points: number(points) })
                .collect(),
            scored: self.is_scored(id),
            bonus: side.bonus,
            missiles: self.missiles_left(id),
            has_secrets: spec.role == Role::Player && self.keeps_secrets(id),
            notes: side.notes.iter().filter(|it| !it.secret).map(|it| it.text.clone()).collect(),
            reserves: self.reserves(id),
            has_mines: spec.mines > 0,
            secrets: is_shown.then(|| Secrets {
                cells: has_cells.then_some(side.cells),
                mines_to_lay: self.mines_to_lay(id),
                notes: self.secret_notes(id),
                concealed: side.concealed.iter().map(|squads| self.concealed_view(id, squads)).collect(),
            }),
            mines: mines
                .into_iter()
                .map(|mine| MineView { hex: self.label(mine.hex), road: mine.road })
                .collect(),
        }
    }

    pub(crate) fn answer(&self, seat: Seat, question: Question) -> Ruling<Answer> {
        Ok(match question {
            Question::Attack { attack } => Answer::Attack(self.preview_attack(seat, &attack)?),
            Question::Ram { unit, target } => Answer::Ram(self.preview_ram(seat, unit, target)?),
            Question::Orders { unit } => Answer::Orders { offers: self.orders(seat, unit)? },
            Question::Market { side, group, force } => {
                Answer::Market(self.market(seat, side, group.as_deref(), force)?)
            }
            Question::Rules => Answer::Rules { rules: self.rulebook() },
            Question::Briefing => Answer::Briefing(Box::new(self.briefing())),
            Question::Hex { hex } => {
                let hex = self.setup.hex(&hex)?;
                Answer::Hex { hex: self.hex_view(hex), settled: self.is_settled(hex) }
            }
            Question::Map => Answer::Map { hexes: self.blank_map() },
            Question::Forms => Answer::Forms(briefing::forms()),
        })
    }
}
