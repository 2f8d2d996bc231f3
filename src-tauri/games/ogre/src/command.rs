//! What players say that they do, and what they see on the board.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::spec::Force;
use crate::state::{Fate, Gun, Phase, Terrain};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "OgreCommand")]
pub enum Command {
    /// Buys a side's force, or one of its groups: the suggested one, if none is given.
    Muster {
        side: SideId,
        #[ts(optional = nullable)]
        group: Option<String>,
        #[ts(optional = nullable)]
        force: Option<Force>,
    },
    LayMine {
        side: SideId,
        hex: String,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        road: bool,
    },
    /// Ends the set-up, a phase or a round of an overrun. It also lets a missile by, and keeps partisans out of an overrun.
    Next,
    /// Ends the phases that are left.
    EndTurn,
    /// Moves a unit. Before the first turn, it places the unit.
    Move {
        unit: UnitId,
        #[ts(optional = nullable)]
        hex: Option<String>,
        #[ts(optional = nullable)]
        terrain: Option<Terrain>,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        road: bool,
    },
    Mount {
        unit: UnitId,
        on: UnitId,
    },
    Dismount {
        unit: UnitId,
    },
    /// Makes one squad a counter of its own.
    Split {
        unit: UnitId,
    },
    Join {
        unit: UnitId,
        with: UnitId,
    },
    Escape {
        unit: UnitId,
    },
    /// Turns a hidden unit face up.
    Reveal {
        unit: UnitId,
    },
    /// With `face`, the die has been rolled at the table already.
    Attack {
        attack: Attack,
        #[ts(optional = nullable)]
        face: Option<u32>,
    },
    Ram {
        unit: UnitId,
        target: UnitId,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        road: bool,
    },
    Overrun {
        attackers: Vec<UnitId>,
        defenders: Vec<UnitId>,
        #[ts(optional = nullable)]
        terrain: Option<Terrain>,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        road: bool,
    },
    /// Launches a cruise missile. With no unit, it comes from off the map.
    Launch {
        #[ts(optional = nullable)]
        unit: Option<UnitId>,
        #[ts(optional = nullable)]
        hex: Option<String>,
    },
    Intercept {
        gun: Gun,
        #[serde(default)]
        #[ts(as = "Option<u8>", optional)]
        flown: u8,
        #[ts(optional = nullable)]
        hex: Option<String>,
    },
    Blast {
        blast: Blast,
    },
    /// A mine's owner says that an enemy has entered its hex.
    SpringMine {
        side: SideId,
        hex: String,
        unit: UnitId,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        road: bool,
    },
    /// Partisans join the overrun, if there is one. Otherwise it is an ambush, which also stops those `beside` the target.
    Partisans {
        cells: u8,
        target: UnitId,
        /// The hex of an ambush, if that is not where the target's move ended. The target goes back there.
        #[ts(optional = nullable)]
        hex: Option<String>,
        #[serde(default)]
        #[ts(as = "Option<Vec<UnitId>>", optional)]
        beside: Vec<UnitId>,
    },
    /// City Hall removes a panic marker.
    Calm {
        hex: String,
    },
    Pacify {
        unit: UnitId,
    },
    /// Gives so many squads, from this place in the side's concealed infantry, a hex or a vehicle.
    Conceal {
        side: SideId,
        place: u8,
        squads: u8,
        #[ts(optional = nullable)]
        hex: Option<String>,
        #[ts(optional = nullable)]
        on: Option<UnitId>,
    },
    /// Concealed infantry comes into the open.
    Uncover {
        side: SideId,
        place: u8,
    },
    /// Says that what a trigger waits for has happened on the board.
    Declare {
        side: SideId,
        trigger: String,
        #[ts(optional = nullable)]
        unit: Option<UnitId>,
    },
    /// Answers the scenario's question with a number, or the value of one of its options.
    Answer {
        value: i32,
    },
    Roll {
        result: RollResult,
    },
    Dice {
        side: SideId,
        mode: DiceMode,
    },
    Concede {
        side: SideId,
    },
    /// Ends the battle and scores it as it stands, once every side has sent it in one turn.
    Finish,
    Correct {
        correction: Correction,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub guns: Vec<Gun>,
    pub target: Target,
    /// Where the target stands, if that is news.
    #[ts(optional = nullable)]
    pub terrain: Option<Terrain>,
    /// Who shares its hex, apart from those that have its hex number.
    #[serde(default)]
    #[ts(as = "Option<Vec<UnitId>>", optional)]
    pub beside: Vec<UnitId>,
    /// Infantry that defends with it.
    #[serde(default)]
    #[ts(as = "Option<Vec<UnitId>>", optional)]
    pub group: Vec<UnitId>,
    /// It is in range on the board, whatever the hex numbers say.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub in_range: bool,
    /// It is for spillover alone, on all in the hex.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub stun: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "OgreTarget")]
pub enum Target {
    /// For an Ogre, its treads.
    Unit {
        unit: UnitId,
    },
    Weapon {
        unit: UnitId,
        weapon: u8,
    },
    Hex {
        feature: Feature,
        #[ts(optional = nullable)]
        hex: Option<String>,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        own_hex: bool,
        /// A town or forest with no hex number has been damaged before.
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        damaged: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    /// A town or forest.
    Terrain,
    /// A road or a railway.
    Road,
    StreamBridge,
    RiverBridge,
}

/// What is near a blast, apart from what the hex numbers tell.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Blast {
    #[ts(optional = nullable)]
    pub hex: Option<String>,
    /// Each with its distance in hexes.
    #[serde(default)]
    pub units: Vec<(UnitId, u8)>,
    #[serde(default)]
    pub features: Vec<(Feature, u8)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "OgreRollResult")]
pub enum RollResult {
    App,
    Faces(Vec<u32>),
    Typed(String),
    /// The sum, or the number of dice that succeeded.
    Total(u32),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "OgreCorrection")]
pub enum Correction {
    /// Squads, treads or structure points.
    Strength {
        unit: UnitId,
        strength: u8,
    },
    Weapon {
        unit: UnitId,
        weapon: u8,
        left: u8,
    },
    Stores {
        unit: UnitId,
        stores: u8,
    },
    Condition {
        unit: UnitId,
        condition: Condition,
    },
    /// With no fate, the unit is back in play.
    Fate {
        unit: UnitId,
        fate: Option<Fate>,
    },
    Fired {
        unit: UnitId,
        fired: bool,
    },
    /// Moves a unit without setting off mines, panic or triggers.
    Place {
        unit: UnitId,
        hex: Option<String>,
        #[ts(optional = nullable)]
        terrain: Option<Terrain>,
    },
    Add {
        side: SideId,
        force: Force,
    },
    Hex {
        hex: String,
        terrain: Terrain,
        damaged: bool,
        panic: bool,
    },
    Cells {
        cells: u8,
    },
    LiftMine {
        side: SideId,
        hex: String,
    },
    Bonus {
        side: SideId,
        points: i16,
    },
    /// `side` says whose counter it is, if each side has its own.
    Counter {
        counter: String,
        side: SideId,
        value: i16,
    },
    Mark {
        unit: UnitId,
        mark: String,
        on: bool,
    },
    Turn {
        turn: u8,
        side: SideId,
        phase: Phase,
    },
    /// Drops the roll, the missile or the overrun that is holding up play.
    Skip,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "OgreCondition")]
pub enum Condition {
    Fit,
    /// Disabled by fire.
    Disabled,
    /// Disabled by terrain.
    Bogged,
    Stuck,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub dice: DiceMode,
}
