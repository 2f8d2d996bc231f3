//! What players can tell the game.

use adjutant_buildings::{BuildingId, Change, Face, Model};
use adjutant_engine::dice::DiceMode;
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::layout::LayoutChange;
use crate::map::MapDeed;
use crate::people::PeopleDeed;
use crate::solo::{Difficulty, SoloDeed, Temperament};
use crate::spec::{DrawMode, Draws, Measure, UnitSpec};
use crate::{
    AimPoint, AssetId, CardId, Care, Correction, Drawn, Harm, MarkerId, Place, Shelter, UnitId, Verdict,
    WeaponId, is_default,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    PlayCard {
        card: u32,
    },
    /// What came out of a real bag or deck.
    Draw {
        drawn: Drawn,
    },
    /// `cover` is the target's, as last told if left out.
    Fire {
        firer: UnitId,
        target: Target,
        range: Range,
        #[ts(optional)]
        cover: Option<bool>,
        #[serde(default)]
        #[ts(optional, as = "Option<Aim>")]
        aim: Aim,
    },
    /// `cover` is where the unit ends, outside. Left out, it stays as last told.
    Move {
        unit: UnitId,
        #[ts(optional)]
        cover: Option<bool>,
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(optional, as = "Option<bool>")]
        run: bool,
    },
    Rally {
        unit: UnitId,
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(optional, as = "Option<i32>")]
        modifier: i32,
    },
    /// In place of acting, it waits to fire in an enemy's activation.
    Watch {
        unit: UnitId,
    },
    /// The test that a marker calls for, before any order. An order makes it by itself.
    TestToAct {
        unit: UnitId,
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(optional, as = "Option<i32>")]
        modifier: i32,
    },
    /// In place of firing. `cover` is the blind's, as last told if left out.
    Spot {
        unit: UnitId,
        blind: UnitId,
        range: Range,
        #[ts(optional)]
        cover: Option<bool>,
    },
    /// Its owner shows what is under a blind.
    Reveal {
        unit: UnitId,
    },
    /// By hand, a secret reserve enters as a blind.
    BringOn {
        side: SideId,
        reserve: u16,
    },
    /// A move into a building or a vehicle.
    Enter {
        unit: UnitId,
        shelter: Shelter,
    },
    /// `faces` are those of the target's building that are attacked: the front, if left out.
    Assault {
        unit: UnitId,
        target: UnitId,
        #[serde(default)]
        faces: Vec<Face>,
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(optional, as = "Option<i32>")]
        modifier: i32,
    },
    StartTask {
        unit: UnitId,
        building: BuildingId,
        task: Task,
    },
    /// Calls for support, in place of firing. A flare has no `target`.
    Call {
        unit: UnitId,
        asset: AssetId,
        #[ts(optional)]
        target: Option<AimPoint>,
    },
    /// What is under the support that is landing.
    Under {
        #[serde(default)]
        units: Vec<UnitId>,
        #[serde(default)]
        buildings: Vec<BuildingId>,
    },
    /// A helicopter's move that ends on the ground.
    Land {
        unit: UnitId,
    },
    /// First aid, evacuation, or leaving the wounded behind.
    Wounded {
        unit: UnitId,
        does: Care,
    },
    /// Adds a building, or sets something about one by hand.
    Building {
        change: Change,
    },
    EndTurn,
    /// Answers the roll that is due.
    Roll {
        result: RollResult,
    },
    /// A plus or a minus on the roll that is due.
    Modify {
        by: i32,
    },
    /// Puts markers on or, below 0, takes them off.
    Mark {
        on: Place,
        marker: MarkerId,
        by: i32,
    },
    /// Puts on the marker of this name, which is made if there is none.
    Note {
        on: Place,
        name: String,
    },
    /// `card` declares a real card; the app knows any other.
    PlaySpecial {
        side: SideId,
        #[ts(optional)]
        card: Option<CardId>,
        #[serde(default)]
        units: Vec<UnitId>,
    },
    /// Gives up a sprung ambush.
    HoldFire,
    /// Swaps the health of two figures, so that a result falls on another.
    MoveResult {
        unit: UnitId,
        from: u32,
        to: u32,
    },
    /// Kills or wounds by hand the figure that is next to fall.
    Casualty {
        unit: UnitId,
        dead: bool,
    },
    /// A test that something on the table calls for.
    TestMorale {
        unit: UnitId,
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(optional, as = "Option<i32>")]
        modifier: i32,
    },
    Hold {
        objective: u32,
        side: Option<SideId>,
    },
    /// A unit joins the battle. Given a `size`, its figures are cut or made up to that.
    AddUnit {
        side: SideId,
        unit: Box<UnitSpec>,
        #[ts(optional)]
        size: Option<u32>,
    },
    ChangeSide {
        unit: UnitId,
        side: SideId,
    },
    FinishAfterCycle,
    Concede {
        side: SideId,
    },
    Set {
        setting: Setting,
    },
    Correct {
        correction: Correction,
    },
    /// For the solo opponent, when play is waiting for it. Any player can give it.
    Solo {
        does: SoloDeed,
    },
    /// Escorts, exits and prisoners.
    People {
        does: PeopleDeed,
    },
    /// The table's photo, and where units stand on it.
    Layout {
        change: LayoutChange,
    },
    /// The live map, and the counters on it.
    Map {
        does: MapDeed,
    },
    /// For the coach, in a battle that has one.
    Coach {
        does: crate::coach::CoachDeed,
    },
}

impl Command {
    /// A tapped point can be stored in an event, and JSON does not read all of a float's digits back exactly.
    pub(crate) fn shorten_points(&mut self) {
        if let Command::Map { does: MapDeed::Move { to: point, .. } }
        | Command::Call { target: Some(AimPoint::At(point)), .. } = self
        {
            *point = point.map(|along| (along * 1e6).round() / 1e6);
        }
    }

    /// The unit that this is an order for, if it is one that a marker can make it test for.
    pub(crate) fn actor(&self) -> Option<UnitId> {
        match *self {
            Command::Fire { firer: unit, .. }
            | Command::Move { unit, .. }
            | Command::Map { does: MapDeed::Move { unit, .. } }
            | Command::Watch { unit }
            | Command::Spot { unit, .. }
            | Command::Call { unit, .. }
            | Command::Land { unit }
            | Command::Wounded { unit, does: Care::Aid { .. } | Care::Evacuate { .. } }
            | Command::Enter { unit, .. }
            | Command::Assault { unit, .. }
            | Command::StartTask { unit, .. } => Some(unit),
            Command::People { does } => does.actor(),
            _ => None,
        }
    }
}

/// A unit, or a building with nobody in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged, expecting = "a target is a unit's number, or {\"building\": number}")]
pub enum Target {
    Unit(UnitId),
    Building { building: BuildingId },
}

impl From<UnitId> for Target {
    fn from(unit: UnitId) -> Target {
        Target::Unit(unit)
    }
}

/// The choices that a shot seldom needs. Left out, each is made for the best.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Aim {
    /// What the guns are loaded with.
    pub load: Option<WeaponId>,
    /// The face of its building that the unit fires from.
    pub face: Option<Face>,
    /// Who fires from it.
    pub figures: Option<Vec<u32>>,
    /// The unit moved first, and that was not entered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moved: Option<bool>,
    /// Whatever the players agree to add to the dice to hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modifier: Option<i32>,
    /// The same for the target's saves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub save: Option<i32>,
    /// The same for the damage, or against armour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<i32>,
    /// Civilians that are near the target, besides any in its building or its care.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub near: Option<Vec<UnitId>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    FireFighting,
    Arson,
    Loopholing,
}

/// Steps, or a length as typed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged, expecting = "a range is a number of steps, or a length in quotes such as \"12.5 in\"")]
pub enum Range {
    Steps(f64),
    Typed(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RollResult {
    /// The app rolls this one.
    App,
    Faces(Vec<u32>),
    /// Faces as typed: "3 7 0".
    Typed(String),
    Hits(u32),
    Losses {
        dead: u32,
        wounded: u32,
    },
    Morale(Verdict),
    /// The hits of each kind, where weapons differ in what a hit does.
    HitsEach(Vec<u32>),
    /// What all the hits on a vehicle came to.
    Harm(Harm),
    /// Whether any of the fire checks caught.
    Caught(bool),
    /// The place of an answer among those of a question.
    Choice(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Setting {
    Dice {
        side: SideId,
        mode: DiceMode,
    },
    /// Takes effect with the side's next cycle.
    Specials {
        side: SideId,
        mode: DrawMode,
    },
    Measure {
        measure: Measure,
    },
    Draws {
        draws: Draws,
    },
    /// With none, a player commands the side.
    Solo {
        side: SideId,
        temperament: Option<Temperament>,
    },
    /// It counts while the app commands the side.
    Difficulty {
        side: SideId,
        difficulty: Difficulty,
    },
}

/// Chosen for all sides before the first turn.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub dice: DiceMode,
    /// As the rules say, if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub draws: Option<Draws>,
    /// Besides the scenario's own.
    #[ts(optional, as = "Option<Vec<Model>>")]
    pub buildings: Vec<Model>,
    /// For each side that the app commands, its temperament.
    #[ts(optional, as = "Option<Vec<Option<Temperament>>>")]
    pub solo: Vec<Option<Temperament>>,
    /// For all of those sides.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<Difficulty>")]
    pub difficulty: Difficulty,
    /// Whether it is played with the live map.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub map: bool,
    /// A coach gives the scenario's lessons. With no `solo`, the app takes the sides that the scenario offers it.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub coach: bool,
    /// In place of the scenario's. It switches the map on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub plan: Option<Box<adjutant_engine::scenario::Plan>>,
}
