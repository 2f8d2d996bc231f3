//! What one seat is shown. Nothing here is the state itself, so that no secret can slip through.

pub(crate) mod briefing;
pub(crate) mod chronicle;
pub(crate) mod handouts;
pub(crate) mod mission;
pub(crate) mod orders;
pub(crate) mod stage;
pub(crate) mod units;

use adjutant_engine::dice::DiceMode;
use adjutant_engine::rulebook::Rule;
use adjutant_engine::scenario::Colour;
use adjutant_engine::scenario::expression::Fraction;
use serde::{Deserialize, Serialize};
use serde_json::Number;
use ts_rs::TS;

use crate::city::CityRef;
use crate::city::view::CityView;
use crate::command::Attack;
use crate::prelude::*;
use crate::spec::CloseCombat;
use crate::state::{Mine, Outcome};
use crate::view::mission::Reserve;

pub use crate::city::view::HexView;
pub use crate::fire::preview::{Odds, Preview};
pub use stage::{Stage, Waiting, WantsView};
pub use units::{Record, UnitView};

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
    /// The order of play.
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
    /// The groups that it buys before the first turn. Empty after that.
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
    /// Every hex of the first map, or of the one at this place.
    Map {
        #[ts(optional)]
        map: Option<usize>,
    },
    /// The plain figures of a scenario, as forms.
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

/// A battle as one seat looks at it.
#[derive(Clone, Copy)]
pub(crate) struct Viewer<'a> {
    pub game: &'a Ogre,
    pub seat: Seat,
}

impl<'a> Viewer<'a> {
    pub fn new(game: &'a Ogre, seat: Seat) -> Self {
        Viewer { game, seat: game.swapped_seat(seat) }
    }

    fn commands(self, unit: UnitRef) -> bool {
        unit.owner().obeys(self.seat) && unit.is_in_play() && self.game.flow().outcome.is_none()
    }

    pub fn view(self) -> View {
        let (game, flow, rules) = (self.game, self.game.flow(), self.game.rules());
        View {
            turn: flow.turn,
            last_turn: game.last_turn(),
            active: flow.active,
            phase: flow.phase,
            sides: game.all_sides().map(|side| self.side(side)).collect(),
            units: game.units().map(|unit| self.unit(unit)).collect(),
            city: game.city().map(CityRef::view),
            stage: self.stage(),
            result: flow.outcome.clone(),
            overruns: rules.close_combat == CloseCombat::Overrun,
            terrain_damage: rules.terrain_damage,
            stuns: rules.special.stun,
            under_fire: flow.under_fire,
            order: game.order(),
            mission: self.mission(),
        }
    }

    fn side(self, side: SideRef) -> SideView {
        let (setup, is_shown) = (&self.game.setup, side.shows_secrets_to(self.seat));
        let mut mines: Vec<_> = side.mines.iter().filter(|mine| mine.known || is_shown).collect();
        // The order in which they were laid is a secret too.
        mines.sort_by_key(|mine| (mine.hex, mine.road));
        let mine_view = |mine: &Mine| MineView { hex: setup.label(mine.hex), road: mine.road };
        let score_line = |(name, points)| ScoreLine { name, points: number(points) };
        SideView {
            id: side.id,
            name: side.name(),
            colour: setup.colour(side.id),
            ours: side.obeys(self.seat),
            role: side.spec.role,
            seat: self.game.swapped(side.id),
            dice: side.dice,
            mustered: side.mustered,
            score: number(side.score()),
            score_lines: side.score_lines().map(score_line).collect(),
            scored: side.is_scored(),
            bonus: side.bonus,
            missiles: side.missiles_left(),
            has_secrets: side.spec.role == Role::Player && side.keeps_secrets(),
            notes: side.notes.iter().filter(|it| !it.secret).map(|it| it.text.clone()).collect(),
            reserves: Reserve::all_of(side),
            has_mines: side.spec.mines > 0,
            secrets: is_shown.then(|| Secrets::of(side)),
            mines: mines.into_iter().map(mine_view).collect(),
        }
    }

    pub fn answer(self, question: Question) -> Ruling<Answer> {
        let game = self.game;
        Ok(match question {
            Question::Attack { attack } => Answer::Attack(self.preview_attack(&attack)?),
            Question::Ram { unit, target } => Answer::Ram(self.preview_ram(unit, target)?),
            Question::Orders { unit } => Answer::Orders { offers: self.orders(game.known_unit(unit)?) },
            Question::Market { side, group, force } => {
                Answer::Market(self.market(game.known_side(side)?, group.as_deref(), force)?)
            }
            Question::Rules => Answer::Rules { rules: game.setup.rulebook() },
            Question::Briefing => Answer::Briefing(Box::new(briefing::Briefing::of(game))),
            Question::Hex { hex } => {
                let hex = game.setup.hex(&hex)?;
                Answer::Hex { hex: HexView::of(game, hex), settled: game.land().is_settled(hex) }
            }
            Question::Map { map } => Answer::Map { hexes: HexView::blank_map(game, map.unwrap_or(0)) },
            Question::Forms => Answer::Forms(briefing::forms()),
        })
    }
}
