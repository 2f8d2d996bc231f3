//! Sides and units, as they stand.

use std::collections::BTreeMap;

use adjutant_buildings::Work;
use adjutant_engine::dice::DiceMode;
use adjutant_engine::scenario::Colour;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::text::Name;
use serde::Serialize;
use smallvec::SmallVec;
use ts_rs::TS;

use crate::activation::hands::Played;
use crate::score::Strength;
use crate::sentences::prompts;
use crate::setup::Figure;
use crate::solo::Temperament;
use crate::spec::{DrawMode, Quality, VehicleKind};
use crate::specials::Deck;
use crate::specials::view::SpecialView;
use crate::{Acted, Damage, Health, Morale, Shelter, SideRef, UnitId, UnitRef, WeaponId};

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
    /// For the request `photo`.
    pub photo: Option<String>,
    #[ts(as = "Vec<FigureView>")]
    pub figures: SmallVec<[FigureView; 12]>,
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
    pub cover: bool,
    pub on_table: bool,
    pub out: bool,
    /// In this turn.
    pub acted: Acted,
    /// How far it may move: "8 in".
    pub allowance: Name,
    /// What its morale asks of that move.
    pub restriction: Option<&'static str>,
    /// The cards that lie face up on it.
    pub cards: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct FigureView {
    pub weapon: WeaponId,
    pub leader: bool,
    pub sapper: bool,
    pub health: Health,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct VehicleView {
    pub kind: VehicleKind,
    pub armour: i32,
    pub weapons: Vec<WeaponId>,
    pub damage: Damage,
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
            played: game.state.hands.played(id).filter(|_| side.is_active()),
            dice: side.dice,
            specials: side.draw,
            special: Deck::of(side).view(seat),
            strength: side.strength(),
            bonus: side.bonus,
            beaten: side.beaten,
            ours: seat.acts_for(id),
            solo: side.solo,
        }
    }
}

impl UnitView {
    pub(crate) fn all<'a>(units: impl Iterator<Item = UnitRef<'a>>) -> Vec<UnitView> {
        // Exact lengths are slow to write, and most units have the same allowance, so each is written once.
        let mut written = BTreeMap::new();
        let view = |unit: UnitRef| {
            let write = |&steps: &u32| Name::from(unit.game.scale().distance(steps));
            UnitView::new(unit, written.entry(unit.allowance()).or_insert_with_key(write).clone())
        };
        units.map(view).collect()
    }

    fn new(unit: UnitRef, allowance: Name) -> UnitView {
        let UnitRef { game, id, spec, .. } = unit;
        let figure =
            |(&Figure { weapon, leader, sapper }, &health)| FigureView { weapon, leader, sapper, health };
        let task = unit.task().map(|(_, clock)| clock);
        UnitView {
            id,
            side: spec.side,
            number: spec.number,
            name: unit.renamed.as_ref().unwrap_or(&spec.name).clone(),
            label: unit.name(),
            colour: spec.colour,
            quality: spec.quality,
            photo: spec.photo.clone(),
            figures: spec.figures.iter().zip(&unit.figures).map(figure).collect(),
            fit: unit.fit(),
            morale: unit.morale,
            vehicle: spec.vehicle.as_ref().map(|vehicle| VehicleView {
                kind: vehicle.kind,
                armour: vehicle.armour,
                weapons: vehicle.weapons.clone(),
                damage: unit.damage(),
            }),
            inside: unit.inside.filter(|_| !unit.is_out()),
            intruder: unit.intruder,
            task: task.map(|clock| clock.work),
            warning: task.map(prompts::task_warning),
            contested: unit.house().is_some_and(|house| house.is_contested()),
            surrounded: unit.surrounded,
            desperate: unit.desperate,
            cover: unit.cover,
            on_table: unit.on_table,
            out: unit.is_out(),
            acted: if spec.side == game.state.active { unit.acted } else { Acted::default() },
            allowance,
            restriction: unit.morale.restriction(),
            cards: unit.open_cards().map(|card| game.setup.card(card).name.clone()).collect(),
        }
    }
}
