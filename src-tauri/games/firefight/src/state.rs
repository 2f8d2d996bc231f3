//! Everything that changes in a battle.

use std::collections::BTreeMap;
use std::sync::Arc;

use adjutant_buildings::{BuildingId, Face, Village};
use adjutant_engine::dice::DiceMode;
use adjutant_engine::seat::SideId;
use adjutant_engine::text::Name;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::activation::hands::Hands;
use crate::activation::sequence::Rota;
use crate::assault::Fight;
use crate::hidden::{Blinds, Veil};
use crate::layout::Layout;
use crate::markers::Marks;
use crate::people::Custody;
use crate::rolls::{Purpose, Roll};
use crate::script::event::Scripts;
use crate::setup::Unit;
use crate::solo::{Difficulty, Memory, Temperament};
use crate::spec::{DrawMode, Measure};
use crate::wounded::Parted;
use crate::{CardId, Damage, Setup, UnitId, is_default};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub round: u32,
    pub last_round: u32,
    /// Counts every side's turns from 1.
    pub turn: u32,
    /// Counts each thing that play has waited for, so that a late command can be refused.
    pub step: u32,
    pub active: SideId,
    pub hands: Hands,
    pub rota: Rota,
    pub marks: Marks,
    pub measure: Measure,
    pub sides: Vec<SideState>,
    /// Shared with copies of the state until they change, since every command is ruled on in a copy.
    pub units: Vec<Arc<UnitState>>,
    /// The units that are not as the scenario set them up: added, or revealed.
    pub cast: BTreeMap<UnitId, Arc<Unit>>,
    pub blinds: Blinds,
    /// The units that have an escort, so that few need be looked at for one.
    pub escorted: Vec<UnitId>,
    pub village: Village,
    /// How many figures have fired from each face in this turn or, where there are no hands, this round.
    pub firers: Vec<Firers>,
    /// The assault whose dice are being rolled.
    pub fight: Option<Fight>,
    /// Rolls to be made before play goes on. The last is next.
    pub due: Vec<Roll>,
    /// What the players have added to the next of them.
    pub agreed: i32,
    /// What has been rolled for in this turn, to tell a second such roll from the first.
    pub rolled: Vec<(Purpose, u32)>,
    /// Sides whose sprung ambush play is waiting for.
    pub ambushers: Vec<SideId>,
    pub holders: Vec<Option<SideId>>,
    pub support: Vec<crate::support::AssetState>,
    pub counters: Vec<i32>,
    pub scripts: Scripts,
    pub outcome: Option<Outcome>,
    pub solo: Memory,
    pub layout: Layout,
    pub map: Arc<crate::map::MapState>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coaching: Option<crate::coach::Coaching>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SideState {
    pub name: Name,
    pub dice: DiceMode,
    pub draw: DrawMode,
    pub special: Special,
    /// What is left of its deck, in no order: each draw picks at random.
    pub pile: Vec<CardId>,
    /// Points added by hand.
    pub bonus: i32,
    /// It has broken or conceded.
    pub beaten: bool,
    /// The app commands it.
    pub solo: Option<Temperament>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub difficulty: Difficulty,
}

/// A side's special command for this cycle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Special {
    None,
    /// A real card, which the app has not been told of.
    Undeclared,
    /// It is `open` once everybody has seen it.
    Held {
        card: CardId,
        open: bool,
    },
    /// Waiting for this unit's next shot.
    Laid {
        card: CardId,
        unit: UnitId,
        open: bool,
    },
    Armed {
        card: CardId,
        open: bool,
    },
    Used {
        card: CardId,
    },
}

impl Special {
    /// The card, while it has yet to take effect.
    pub fn unused(self) -> Option<CardId> {
        match self {
            Special::Held { card, .. } | Special::Laid { card, .. } | Special::Armed { card, .. } => {
                Some(card)
            }
            Special::None | Special::Undeclared | Special::Used { .. } => None,
        }
    }

    /// Whether other seats see only the back of a card.
    pub fn is_secret(self) -> bool {
        match self {
            Special::Held { open, .. } | Special::Laid { open, .. } | Special::Armed { open, .. } => !open,
            _ => self == Special::Undeclared,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct UnitState {
    pub renamed: Option<Name>,
    pub figures: Vec<Health>,
    /// Which side brought each figure down, where that is known.
    pub felled_by: Vec<Option<SideId>>,
    /// Which side last did it harm.
    pub hurt_by: Option<SideId>,
    pub morale: Morale,
    pub cover: bool,
    pub inside: Option<Shelter>,
    /// It has broken into a building that the enemy still holds.
    pub intruder: bool,
    pub surrounded: bool,
    pub desperate: bool,
    pub civilian: bool,
    pub custody: Custody,
    /// None for a squad.
    pub damage: Option<Damage>,
    pub flying: bool,
    pub on_table: bool,
    /// What it did in its side's current or latest turn.
    pub acted: Acted,
    /// Multiplies its allowance in that turn.
    pub pace: u32,
    /// Where there are no hands: the turn in which it had its go, if that was in this round.
    pub spent: Option<u32>,
    pub watching: bool,
    /// The wounds lost by the figure that is next to fall.
    pub hurt: u32,
    pub veil: Option<Veil>,
    /// The turn in which its owner revealed it, until it fires.
    pub sprung: Option<u32>,
    pub parted: Vec<Parted>,
}

impl UnitState {
    pub fn new(unit: &Unit) -> UnitState {
        UnitState {
            figures: vec![Health::Fit; unit.figures.len()],
            felled_by: vec![None; unit.figures.len()],
            cover: unit.cover && unit.inside.is_none(),
            inside: unit.inside,
            desperate: unit.desperate,
            civilian: unit.civilian,
            damage: unit.vehicle.as_ref().map(|_| Damage::default()),
            flying: unit.vehicle.as_ref().is_some_and(|it| it.starts_flying),
            on_table: !unit.reserve,
            pace: 1,
            veil: unit.is_blank().then_some(Veil::Blind),
            ..UnitState::default()
        }
    }

    pub fn count(&self, health: Health) -> u32 {
        self.figures.iter().filter(|&&figure| figure == health).count() as u32
    }

    pub fn fit(&self) -> u32 {
        self.count(Health::Fit)
    }

    pub fn is_vehicle(&self) -> bool {
        self.damage.is_some()
    }

    pub fn damage(&self) -> Damage {
        self.damage.unwrap_or_default()
    }

    /// The vehicle that it rides in.
    pub fn carrier(&self) -> Option<UnitId> {
        if let Some(Shelter::Vehicle(id)) = self.inside { Some(id) } else { None }
    }

    pub fn is_carried(&self) -> bool {
        self.carrier().is_some()
    }

    pub fn is_out(&self) -> bool {
        match self.damage {
            _ if self.veil.is_some() => false,
            Some(damage) => damage.destroyed,
            None if self.custody.captor.is_some() => true,
            // Wounded civilians are still there to be rescued.
            None if self.civilian => self.living() == 0,
            None => self.morale == Morale::Routed || !self.figures.contains(&Health::Fit),
        }
    }

    pub fn has_exited(&self) -> bool {
        self.custody.departure.is_some()
    }

    pub fn is_in_reserve(&self) -> bool {
        !self.on_table && !self.has_exited() && self.veil.is_none()
    }

    pub fn set_health(&mut self, place: u32, health: Health) {
        if std::mem::replace(&mut self.figures[place as usize], health) != health {
            self.part_with(place, None, None);
        }
        if health == Health::Fit {
            self.felled_by[place as usize] = None;
        }
    }

    pub fn set_morale(&mut self, morale: Morale) {
        self.morale = morale;
        self.watching &= morale == Morale::Steady;
    }

    /// Those who are with it.
    pub fn living(&self) -> u32 {
        self.fit() + self.wounded_with_it()
    }

    pub fn building(&self) -> Option<BuildingId> {
        if let Some(Shelter::Building(id)) = self.inside { Some(id) } else { None }
    }

    pub fn place(&mut self, inside: Option<Shelter>, cover: bool) {
        self.intruder &= inside == self.inside;
        (self.inside, self.cover) = (inside, cover && inside.is_none());
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shelter {
    Building(BuildingId),
    Vehicle(UnitId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Firers {
    pub building: BuildingId,
    pub face: Face,
    pub figures: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Acted {
    pub fired: bool,
    pub rallied: bool,
    /// It started a task.
    pub worked: bool,
    pub moved: bool,
    pub assaulted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub ran: bool,
    /// It called for support.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub called: bool,
    /// It tried to spot a blind.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub looked: bool,
    /// It went on watch.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub watched: bool,
    /// It took a test to act.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub tested: bool,
    /// It failed that test.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub balked: bool,
    /// It gave first aid, or evacuated wounded.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub tended: bool,
}

impl Acted {
    /// It fired, or did something in place of firing.
    pub fn took_action(self) -> bool {
        self.fired
            || self.called
            || self.tended
            || self.rallied
            || self.worked
            || self.assaulted
            || self.looked
    }

    /// Whatever the order of fire and movement, it can do no more.
    pub fn is_done(self) -> bool {
        self.watched || self.balked
    }

    pub fn carried_out_an_order(self) -> bool {
        Acted { tested: false, ..self }.any()
    }

    pub fn left_its_place(self) -> bool {
        self.moved || self.assaulted
    }

    pub fn any(self) -> bool {
        self != Acted::default()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Health {
    Fit,
    Wounded,
    Dead,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Morale {
    #[default]
    Steady,
    Pinned,
    Broken,
    Routed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Outcome {
    /// Empty in a draw.
    pub winners: Vec<SideId>,
    pub ending: Ending,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    BreakPoint,
    LastRound,
    Concession,
    /// An event or a card named the winner.
    Decided,
    /// An event or a card ended it, on points.
    Called,
    /// No enemies are left on the table to face each other.
    Withdrawal,
}

impl State {
    pub(crate) fn has_a_solo_side(&self) -> bool {
        self.sides.iter().any(|side| side.solo.is_some())
    }

    pub fn new(setup: &Setup) -> State {
        let rules = setup.rules();
        let sides = setup.file.sides.iter().map(|side| SideState {
            name: side.name.trim().into(),
            dice: DiceMode::App,
            draw: rules.specials,
            special: Special::None,
            pile: Vec::new(),
            bonus: 0,
            beaten: false,
            solo: None,
            difficulty: Difficulty::Normal,
        });
        State {
            round: 0,
            last_round: rules.victory.last_round.div_ceil(rules.activation.scenario_rounds()),
            turn: 0,
            step: 0,
            active: SideId(0),
            hands: Hands::new(setup),
            rota: Rota::new(setup),
            marks: Marks::new(setup),
            agreed: 0,
            measure: rules.range.measure,
            sides: sides.collect(),
            units: setup.units.iter().map(|unit| Arc::new(UnitState::new(unit))).collect(),
            cast: BTreeMap::new(),
            blinds: Blinds::new(setup),
            village: setup.village.clone(),
            escorted: Vec::new(),
            firers: Vec::new(),
            fight: None,
            due: Vec::new(),
            rolled: Vec::new(),
            ambushers: Vec::new(),
            holders: setup.holders.clone(),
            support: crate::support::AssetState::all(setup),
            counters: setup.file.counters.values().map(|counter| counter.start).collect(),
            scripts: Scripts::new(setup),
            outcome: None,
            solo: Memory::default(),
            layout: Layout::default(),
            map: Arc::default(),
            coaching: None,
        }
    }
}
