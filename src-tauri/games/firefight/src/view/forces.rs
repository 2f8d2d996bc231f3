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

use crate::score::Strength;
use crate::solo::Temperament;
use crate::spec::{DrawMode, Quality, VehicleKind};
use crate::specials::view::SpecialView;
use crate::state::Played;
use crate::{Acted, Damage, Firefight, Health, Morale, Shelter, UnitId, WeaponId};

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

impl Firefight {
    pub(crate) fn side_view(&self, id: SideId, seat: Seat) -> SideView {
        let (side, spec) = (self.side(id), self.setup.side(id));
        SideView {
            id,
            name: side.name.clone(),
            colour: spec.colour,
            hand: if side.cycle == 0 && side.hand.is_empty() { &spec.hand } else { &side.hand }.clone(),
            full_hand: spec.hand.clone(),
            played: side.played.filter(|_| id == self.state.active),
            dice: side.dice,
            specials: side.draw,
            special: self.special_view(id, seat),
            strength: self.strength(id),
            bonus: side.bonus,
            beaten: side.beaten,
            ours: seat.acts_for(id),
            solo: side.solo,
        }
    }

    pub(crate) fn unit_views(&self, units: impl Iterator<Item = UnitId>) -> Vec<UnitView> {
        // Few distances serve all the units, and exact lengths are slow to write.
        let mut written = BTreeMap::new();
        let view = |id| {
            let allowance =
                written.entry(self.allowance(id)).or_insert_with_key(|&it| Name::from(self.distance(it)));
            self.unit_view(id, allowance.clone())
        };
        units.map(view).collect()
    }

    fn unit_view(&self, id: UnitId, allowance: Name) -> UnitView {
        let (unit, spec) = (self.unit(id), self.setup.unit(id));
        let figures = spec.figures.iter().zip(&unit.figures);
        let task = self.task_of(id).map(|(_, clock)| clock);
        UnitView {
            id,
            side: spec.side,
            number: spec.number,
            name: unit.renamed.as_ref().unwrap_or(&spec.name).clone(),
            label: self.unit_name(id),
            colour: spec.colour,
            quality: spec.quality,
            photo: spec.photo.clone(),
            figures: figures
                .map(|(f, &health)| FigureView {
                    weapon: f.weapon,
                    leader: f.leader,
                    sapper: f.sapper,
                    health,
                })
                .collect(),
            fit: unit.count(Health::Fit),
            morale: unit.morale,
            vehicle: spec.vehicle.as_ref().map(|vehicle| VehicleView {
                kind: vehicle.kind,
                armour: vehicle.armour,
                weapons: vehicle.weapons.clone(),
                damage: self.damage_of(id),
            }),
            inside: unit.inside.filter(|_| !unit.is_out()),
            intruder: unit.intruder,
            task: task.map(|clock| clock.work),
            warning: task.map(|clock| {
                let what = if clock.figure.is_some() { "A move or an assault" } else { "Any order" };
                format!("{what} ends its {}, and the time spent is lost.", clock.work.word())
            }),
            contested: unit.building().is_some_and(|building| self.is_contested(building)),
            surrounded: unit.surrounded,
            desperate: unit.desperate,
            cover: unit.cover,
            on_table: unit.on_table,
            out: unit.is_out(),
            acted: if spec.side == self.state.active { unit.acted } else { Acted::default() },
            allowance,
            restriction: match unit.morale {
                Morale::Pinned => Some("may not advance"),
                Morale::Broken => Some("must fall back"),
                Morale::Steady | Morale::Routed => None,
            },
            cards: self.open_cards_on(id).map(|card| self.setup.card(card).name.clone()).collect(),
        }
    }
}
