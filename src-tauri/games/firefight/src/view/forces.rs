//! Sides and units, as they stand.

use std::collections::BTreeMap;

use adjutant_buildings::Work;
use adjutant_engine::dice::DiceMode;
use adjutant_engine::scenario::Colour;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::text::Name;
use serde::Serialize;
use ts_rs::TS;

use crate::activation::hands::Played;
use crate::hidden::view::Hiding;
use crate::people::Custody;
use crate::score::Strength;
use crate::sentences::prompts;
use crate::sentences::terms::{self, Stat};
use crate::setup::Figure;
use crate::solo::{Difficulty, Temperament};
use crate::spec::{DrawMode, Quality, VehicleKind};
use crate::specials::Deck;
use crate::specials::view::SpecialView;
use crate::{Acted, Damage, Fate, Health, Morale, Shelter, SideRef, UnitId, UnitRef, WeaponId};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SideView {
    pub id: SideId,
    pub name: Name,
    pub colour: Colour,
    /// The cards that it has yet to play in this cycle.
    pub hand: Vec<u32>,
    pub full_hand: Vec<u32>,
    /// The card on the table, in its own turn.
    pub played: Option<Played>,
    pub dice: DiceMode,
    pub specials: DrawMode,
    pub special: SpecialView,
    pub strength: Strength,
    pub bonus: i32,
    pub beaten: bool,
    /// This seat acts for it.
    pub ours: bool,
    /// The app commands it.
    pub solo: Option<Temperament>,
    #[serde(skip_serializing_if = "crate::is_default")]
    #[ts(optional, as = "Option<Difficulty>")]
    pub difficulty: Difficulty,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct UnitView {
    pub id: UnitId,
    pub side: SideId,
    pub number: u32,
    /// As it was given, which another unit may share.
    pub name: Name,
    /// What to show: its name, and what tells it from any twin.
    pub label: Name,
    pub colour: Colour,
    pub quality: Quality,
    /// As these rules call its quality.
    pub quality_name: Name,
    /// Those that these rules read, beyond the standard ones.
    pub stats: Vec<Stat>,
    /// For the request `photo`.
    pub photo: Option<String>,
    pub figures: Vec<FigureView>,
    pub fit: u32,
    pub morale: Morale,
    pub vehicle: Option<VehicleView>,
    pub inside: Option<Shelter>,
    /// It has broken into a building that the enemy still holds.
    pub intruder: bool,
    pub task: Option<Work>,
    /// What an order would cost it, if it is at a task.
    pub warning: Option<String>,
    /// Both sides are in its building.
    pub contested: bool,
    pub surrounded: bool,
    pub desperate: bool,
    #[serde(skip_serializing_if = "crate::is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub civilian: bool,
    #[serde(skip_serializing_if = "crate::is_default")]
    #[ts(optional, as = "Option<Custody>")]
    pub custody: Custody,
    pub cover: bool,
    pub on_table: bool,
    pub out: bool,
    /// In this turn or, where there are no hands, this round.
    pub acted: Acted,
    /// Where there are no hands: it has had its go in this round.
    pub spent: bool,
    pub watching: bool,
    /// If its figures have several.
    pub wounds: Option<WoundsView>,
    /// How far it may move: "8 in".
    pub allowance: Name,
    /// How far it may run, if anybody may.
    pub run: Option<String>,
    /// What its morale asks of that move.
    pub restriction: Option<&'static str>,
    /// The cards that lie face up on it.
    pub cards: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hidden: Option<Hiding>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct WoundsView {
    pub each: u32,
    pub lost: u32,
    /// The place of the figure that has lost them.
    pub figure: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(optional_fields)]
pub struct FigureView {
    pub weapon: WeaponId,
    pub leader: bool,
    pub sapper: bool,
    pub health: Health,
    #[serde(skip_serializing_if = "crate::is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub medic: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fate: Option<Fate>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct VehicleView {
    pub kind: VehicleKind,
    pub armour: i32,
    pub weapons: Vec<WeaponId>,
    pub damage: Damage,
    pub flying: bool,
}

impl SideView {
    pub(crate) fn new(side: SideRef, seat: Seat) -> SideView {
        let SideRef { game, id, spec, .. } = side;
        SideView {
            id,
            name: side.name.clone(),
            colour: spec.colour,
            hand: game.state.hands.shown(side),
            full_hand: spec.hand.clone(),
            played: game.sequence().open_turn(id),
            dice: side.dice,
            specials: side.draw,
            special: Deck::of(side).view(seat),
            strength: side.strength(),
            bonus: side.bonus,
            beaten: side.beaten,
            ours: seat.acts_for(id),
            solo: side.solo,
            difficulty: side.level(),
        }
    }
}

impl UnitView {
    pub(crate) fn all<'a>(units: impl Iterator<Item = UnitRef<'a>>) -> Vec<UnitView> {
        // Exact lengths are slow to write, and most units have the same allowance, so each is written once.
        let mut written = BTreeMap::new();
        let view = |unit: UnitRef| {
            let reach = unit.reach(false);
            let write = || Name::from(unit.game.scale().length(reach));
            UnitView::new(unit, written.entry(reach.to_bits()).or_insert_with(write).clone())
        };
        units.map(view).collect()
    }

    pub(crate) fn new(unit: UnitRef, allowance: Name) -> UnitView {
        let UnitRef { game, id, spec, .. } = unit;
        let figure = |(place, figure): (usize, &Figure)| {
            let Figure { weapon, leader, sapper, medic, name, role } = figure.clone();
            let (health, fate) = (unit.figures[place], unit.fate(place as u32));
            FigureView { weapon, leader, sapper, health, medic, name, role, fate }
        };
        let task = unit.task().map(|(_, clock)| clock);
        let is_acting = unit.side().is_active() && !game.state.rota.is_between_turns;
        let wounds =
            || WoundsView { each: spec.wounds, lost: unit.hurt, figure: unit.hurt_figure(&game.setup, id) };
        UnitView {
            id,
            side: spec.side,
            number: spec.number,
            name: unit.renamed.as_ref().unwrap_or(&spec.name).clone(),
            label: unit.name(),
            colour: spec.colour,
            quality: spec.quality,
            quality_name: spec.quality_name.clone(),
            stats: terms::stats(unit),
            photo: spec.photo.clone(),
            figures: spec.figures.iter().enumerate().map(figure).collect(),
            fit: unit.fit(),
            morale: unit.morale,
            vehicle: spec.vehicle.as_ref().map(|vehicle| VehicleView {
                kind: vehicle.kind,
                armour: vehicle.armour,
                weapons: vehicle.weapons.clone(),
                damage: unit.damage(),
                flying: unit.flying,
            }),
            inside: unit.inside.filter(|_| !unit.is_out()),
            intruder: unit.intruder,
            task: task.map(|clock| clock.work),
            warning: task.map(prompts::task_warning),
            contested: unit.house().is_some_and(|house| house.is_contested()),
            surrounded: unit.surrounded,
            desperate: unit.desperate,
            civilian: unit.civilian,
            custody: unit.custody,
            cover: unit.cover,
            on_table: unit.on_table,
            out: unit.is_out(),
            acted: if is_acting || unit.spent.is_some() { unit.acted } else { Acted::default() },
            spent: unit.spent.is_some(),
            watching: unit.watching && unit.in_play(),
            wounds: (spec.wounds > 1).then(wounds),
            run: game.rules().movement.has_running().then(|| game.scale().length(unit.reach(true))),
            allowance,
            hidden: Hiding::of(unit),
            restriction: unit.morale.restriction(),
            cards: unit.open_cards().map(|card| game.setup.card(card).name.clone()).collect(),
        }
    }
}
