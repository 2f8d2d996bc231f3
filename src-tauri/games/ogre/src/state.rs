//! All that changes in a battle. Events store these records whole, so a new field needs a default.

use std::collections::BTreeMap;

use adjutant_engine::dice::DiceMode;
use adjutant_engine::ids::UnitId;
use adjutant_engine::script::Run;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ids::TypeId;
use crate::rolls::task::{Strike, Task};
use crate::script::progress::ScriptState;
use crate::setup::Setup;
use crate::spec::Force;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub flow: Flow,
    pub sides: Vec<Side>,
    pub units: Vec<Unit>,
    /// The city's, and every other that players have told of.
    pub hexes: BTreeMap<Hex, Ground>,
    #[serde(default, skip_serializing_if = "is_default", rename = "plot")]
    pub script_state: ScriptState,
}

/// Where play stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Flow {
    pub step: u32,
    pub turn: u32,
    pub active: SideId,
    pub phase: Phase,
    /// What is waiting to be done. The first is due now.
    pub tasks: Vec<Task>,
    pub overrun: Option<Overrun>,
    pub flight: Option<Flight>,
    pub outcome: Option<Outcome>,
    pub so_far: SoFar,
    /// What waits for the end of a fight that a trigger began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub parked: Vec<Task>,
    /// The side that a battery is firing at.
    #[serde(default, skip_serializing_if = "is_default")]
    pub under_fire: Option<SideId>,
    /// Why the battle has ended, while its last triggers run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ending: Option<String>,
    /// Turns that have begun since anything could move or was harmed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub still: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    SetUp,
    Recovery,
    Movement,
    Fire,
    SecondMove,
}

impl Flow {
    pub fn is_setting_up(&self) -> bool {
        self.phase == Phase::SetUp
    }

    pub fn has_a_fight(&self) -> bool {
        self.overrun.is_some() || self.flight.is_some()
    }

    pub fn in_overrun(&self) -> bool {
        self.overrun.is_some()
    }
}

impl Phase {
    pub fn is_for_moving(self) -> bool {
        matches!(self, Phase::Movement | Phase::SecondMove)
    }

    pub fn name(self) -> &'static str {
        ["Set-up", "Recovery", "Movement", "Fire", "Second move"][self as usize]
    }
}

/// What has been done in this side's turn.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SoFar {
    /// The purpose and subject of each roll, so that a second of the same has other dice.
    pub rolled: Vec<(u32, u32)>,
    /// Who has fired antipersonnel guns at whom.
    pub raked: Vec<(UnitId, UnitId)>,
    pub blasts: Vec<Hex>,
    /// Panic markers that City Hall has removed.
    pub calmed: u8,
    /// The sides that have agreed to begin the battle or, once it has begun, to end it.
    pub agreed: Vec<SideId>,
    /// The runs of triggers that run once a turn.
    #[serde(skip_serializing_if = "is_default")]
    pub spent: Vec<Run>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Side {
    pub dice: DiceMode,
    /// It has bought its force.
    pub mustered: bool,
    /// Victory points given by hand.
    pub bonus: i32,
    /// The Partisan Cells that it has left. Secret.
    pub cells: u8,
    pub cells_drawn: u8,
    pub mines: Vec<Mine>,
    pub mines_spent: u8,
    /// The cruise missiles that it has fired, from crawlers and from off the map.
    pub launched: u8,
    pub launched_off_map: u8,
    /// Cruise missiles off the map that came during the battle.
    pub more_missiles: u8,
    /// What it has bought for groups that have yet to arrive, by id. Secret.
    pub reserves: BTreeMap<String, Force>,
    /// Secret.
    pub concealed: Vec<Concealed>,
    pub notes: Vec<Note>,
    pub has_conceded: bool,
}

/// Infantry that has no counter yet. It has neither a hex nor a vehicle until its owner gives it one.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Concealed {
    #[serde(rename = "type")]
    pub kind: TypeId,
    pub squads: u8,
    pub hex: Option<Hex>,
    pub aboard: Option<UnitId>,
    /// It can only ride on a truck, hidden or not.
    pub stowed: bool,
}

impl Concealed {
    pub fn is_placed(&self) -> bool {
        self.hex.is_some() || self.aboard.is_some()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    pub secret: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Mine {
    pub hex: Hex,
    pub road: bool,
    /// Every side knows of it.
    pub known: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub side: SideId,
    #[serde(rename = "type")]
    pub kind: TypeId,
    /// Counts through its side's counters, to match a marker on the table.
    pub number: u16,
    /// Squads, treads or structure points. 1 for anything else.
    pub strength: u8,
    pub full: u8,
    /// One for each of its type's mounts.
    pub arms: Vec<Arm>,
    /// Internal missiles.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stores: u8,
    /// Internal missiles that it has fired.
    #[serde(default, skip_serializing_if = "is_default")]
    pub missiles_fired: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hex: Option<Hex>,
    /// Where it stands, if it has no hex number.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ground: Ground,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aboard: Option<UnitId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// It came to a water hex by road.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_bridge: bool,
    #[serde(default, skip_serializing_if = "is_default", rename = "ails")]
    pub hindrances: Hindrances,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fate: Option<Fate>,
    /// The side that harmed it last, and so scores for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub harmed_by: Option<SideId>,
    /// A laser that fired in the last enemy turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: bool,
    #[serde(default, skip_serializing_if = "is_default", rename = "doings")]
    pub acted: Acted,
    /// The place of the group that it came with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: Option<u8>,
    /// Each mark's place in the scenario, and the turn in which it was given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub marks: Vec<(u8, u32)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Arm {
    pub left: u8,
    /// How many have fired in this turn.
    pub fired: u8,
    /// One-shot weapons that were fired, and not shot off.
    pub used: u8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hindrances {
    /// Disabled by fire or a ram, until this many of its own recovery phases have begun.
    pub shaken: u8,
    /// Disabled by terrain.
    pub bogged: bool,
    /// Disabled by panic.
    pub mobbed: bool,
    pub stuck: bool,
}

/// What a unit has done in this turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Acted {
    pub moved: bool,
    /// It has not moved again since the first movement phase.
    #[serde(skip_serializing_if = "is_default")]
    pub rested: bool,
    /// Terrain has stopped it for this phase.
    pub stopped: bool,
    /// It is stopped for the rest of the turn.
    pub halted: bool,
    pub mounted: bool,
    pub dismounted: bool,
    pub rams: u8,
    /// It has yet to roll for the terrain that it entered.
    pub hazard: Option<Hazard>,
    pub pacifying: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    Disables,
    Sticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Destroyed,
    Escaped,
    Captured,
    /// A dummy that was found out, or squads that joined others.
    Removed,
}

impl Fate {
    pub fn name(self) -> &'static str {
        ["Destroyed", "Escaped", "Captured", "Removed"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HexTerrain")]
pub enum Terrain {
    #[default]
    Clear,
    Forest,
    Swamp,
    Rubble,
    Town,
    Water,
    Crater,
}

impl Terrain {
    pub fn name(self) -> &'static str {
        ["clear", "forest", "swamp", "rubble", "town", "water", "crater"][self as usize]
    }

    pub fn can_be_damaged(self) -> bool {
        matches!(self, Terrain::Town | Terrain::Forest)
    }

    pub fn is_ruined(self) -> bool {
        matches!(self, Terrain::Rubble | Terrain::Crater)
    }

    pub fn is_rough(self) -> bool {
        matches!(self, Terrain::Forest | Terrain::Swamp | Terrain::Rubble)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ground {
    pub terrain: Terrain,
    pub damaged: bool,
    /// Its road, rail or bridge is gone.
    pub cut: bool,
    pub panic: bool,
    /// The team that holds the panic down for as long as it stays.
    pub pacifier: Option<UnitId>,
}

impl Ground {
    pub fn of(terrain: Terrain) -> Ground {
        Ground { terrain, ..Ground::default() }
    }

    pub fn cut(terrain: Terrain) -> Ground {
        Ground { cut: true, ..Ground::of(terrain) }
    }

    pub fn is_in_panic(&self) -> bool {
        self.panic && self.pacifier.is_none()
    }
}

/// Some of one unit's barrels or squads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Gun {
    pub unit: UnitId,
    /// Its place among the unit's `arms`.
    #[serde(default)]
    pub weapon: u8,
    #[serde(default = "one")]
    pub count: u8,
}

pub(crate) fn one() -> u8 {
    1
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Overrun {
    pub attacker: SideId,
    pub defender: SideId,
    pub units: Vec<UnitId>,
    pub firing: SideId,
    pub round: u32,
    /// The city's side has yet to say whether its partisans join.
    pub partisans: bool,
    /// The guns that have fired in this round.
    pub fired: Vec<Gun>,
    pub rammed: Vec<UnitId>,
    /// An entry for each enemy round that an Ogre with no usable weapon has taken.
    pub endured: Vec<UnitId>,
    /// The attacker's rounds with a building attacked, or with nothing else to attack.
    pub building_rounds: u8,
    pub at_building: bool,
    /// Rounds running in which nothing could come of any attack.
    pub quiet: u8,
    /// Something other than infantry took part.
    pub heavy: bool,
    /// Enemies in the hex that take no part.
    #[serde(default)]
    pub spared: Vec<UnitId>,
    /// Attackers that came into a panic, which disables them only once the fight is over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mobbed: Vec<UnitId>,
}

/// Missiles that can still be shot down.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    pub side: SideId,
    pub load: Load,
    /// The guns that have had their one try at it.
    pub tried: Vec<Gun>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Load {
    Cruise {
        from: Option<Hex>,
        to: Option<Hex>,
        off_map: bool,
    },
    /// A cruise missile has exploded, and the players have yet to say what is near.
    Blast {
        at: Option<Hex>,
        /// Added to every distance but 0.
        #[serde(default)]
        further: u8,
        /// What has blown up, if no missile has.
        #[serde(default, skip_serializing_if = "is_default")]
        source: Option<UnitId>,
    },
    /// An attack with an Ogre's missiles in it, as it will fall with none of them shot down, one, and so on.
    Salvo {
        target: SideId,
        strikes: Vec<Vec<Strike>>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "OgreOutcome")]
pub struct Outcome {
    pub winners: Vec<SideId>,
    pub headline: String,
    pub reason: String,
}

impl State {
    /// It has no units yet. The opening deals them, since hidden ones are shuffled.
    pub fn new(setup: &Setup) -> State {
        let city = setup.city.iter().flat_map(|city| &city.hexes);
        let zones = setup.file.zones.values().zip(&setup.zones);
        let overlays = zones.flat_map(|(zone, hexes)| {
            let ground =
                zone.terrain.map(|it| Ground { damaged: zone.damaged, cut: zone.damaged, ..Ground::of(it) });
            hexes.iter().filter_map(move |&hex| Some((hex, ground?)))
        });
        State {
            flow: Flow {
                step: 0,
                turn: 0,
                active: SideId(0),
                phase: Phase::SetUp,
                tasks: Vec::new(),
                overrun: None,
                flight: None,
                outcome: None,
                so_far: SoFar::default(),
                parked: Vec::new(),
                under_fire: None,
                ending: None,
                still: 0,
            },
            sides: setup.side_ids().map(|_| Side::default()).collect(),
            units: Vec::new(),
            hexes: overlays.chain(city.map(|&hex| (hex, Ground::of(Terrain::Town)))).collect(),
            script_state: ScriptState::default(),
        }
    }
}
