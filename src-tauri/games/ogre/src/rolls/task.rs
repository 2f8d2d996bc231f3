//! What is waiting to be rolled for, or to happen once the rolls before it are made.

use serde::{Deserialize, Serialize};

use crate::command::Feature;
use crate::event::Names;
use crate::fire::results_table::Faces;
use crate::prelude::*;
use crate::script::progress::Script;
use crate::state::Hazard;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Strike(Strike),
    /// A die for each of several like things, each destroyed on `need` or more.
    Volley {
        by: SideId,
        victim: Victim,
        dice: u8,
        need: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cause: Option<Cause>,
    },
    /// As many treads or structure points as the dice show.
    Loss {
        by: SideId,
        unit: UnitId,
        dice: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cause: Option<Cause>,
    },
    Recovery {
        unit: UnitId,
        from_panic: bool,
    },
    Hazard {
        unit: UnitId,
        hazard: Hazard,
    },
    Mine {
        by: SideId,
        hex: Hex,
        road: bool,
        unit: UnitId,
        need: u8,
    },
    Intercept {
        by: SideId,
        need: u8,
        at: Option<Hex>,
    },
    /// Whether a cruise missile that is hit explodes.
    Stray {
        by: SideId,
        at: Option<Hex>,
    },
    DrawCells {
        side: SideId,
        blocks: u8,
    },
    Partisans {
        side: SideId,
        cells: u8,
        target: UnitId,
        ambush: bool,
    },
    Pacify {
        unit: UnitId,
    },
    /// Panic spreads through the city, as far as `reach`.
    Panic {
        from: Hex,
        reach: u8,
    },
    /// A trigger whose moment has come, for whichever sides and units it names.
    Cue {
        trigger: u8,
        cast: Cast,
    },
    /// One run of it, if its condition holds by then.
    Call {
        trigger: u8,
        cast: Cast,
    },
    Script(Script),
    Begin(Phase),
    EndTurn,
    NextTurn,
    Verdict,
}

/// What has called for a roll, other than gunfire or a ram.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Mine,
    Blast,
    Partisans,
    Bridge,
    Scenario,
}

/// One die, and what it does to each victim.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub by: SideId,
    /// It is part of the die's key, so that two attackers on one target get different dice.
    pub firer: Option<UnitId>,
    /// It comes to nothing if the firer does not get there.
    #[serde(default)]
    pub is_ram: bool,
    pub title: String,
    pub blows: Vec<Blow>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub victim: Victim,
    /// "2-1", or "5+".
    pub odds: String,
    pub faces: Faces,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Victim {
    Armour(UnitId),
    /// Infantry that defends together.
    Group(Vec<UnitId>),
    Squad(UnitId),
    Weapon(UnitId, u8),
    /// This many treads or structure points.
    Points(UnitId, u8),
    /// A town or forest.
    Terrain(Place),
    /// A road or a railway.
    Road(Place),
    StreamBridge(Place),
    RiverBridge(Place),
}

/// A hex, which may have no number.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub hex: Option<Hex>,
    /// As it was when the attack was made.
    pub ground: Ground,
    pub units: Vec<UnitId>,
}

impl Blow {
    pub fn certain(victim: Victim) -> Blow {
        Blow { victim, odds: "no roll".to_owned(), faces: [Hit::Destroyed; 6] }
    }
}

impl Strike {
    /// It is titled after its first victim.
    pub(crate) fn new(game: &Ogre, by: SideId, blows: Vec<Blow>) -> Strike {
        Strike::titled(by, blows[0].victim.name(game), blows)
    }

    pub fn titled(by: SideId, title: String, blows: Vec<Blow>) -> Strike {
        Strike { by, firer: None, is_ram: false, title, blows, cause: None }
    }

    pub fn caused_by(self, cause: Cause) -> Task {
        Task::Strike(Strike { cause: Some(cause), ..self })
    }

    /// No die can change what it does.
    pub fn is_certain(&self) -> bool {
        self.blows.iter().all(|blow| blow.faces == [blow.faces[0]; 6])
    }

    pub fn is_harmless(&self) -> bool {
        self.blows.iter().all(|blow| blow.faces == [Hit::NoEffect; 6])
    }

    pub fn names(&self) -> Names {
        let victims = self.blows.iter().flat_map(|blow| blow.victim.units()).copied();
        let pacifiers = self.blows.iter().filter_map(|blow| blow.victim.place()?.ground.pacifier);
        (vec![self.by], victims.chain(self.firer).chain(pacifiers).collect())
    }
}

impl Victim {
    pub fn of(feature: Feature, place: Place) -> Victim {
        match feature {
            Feature::Terrain => Victim::Terrain(place),
            Feature::Road => Victim::Road(place),
            Feature::StreamBridge => Victim::StreamBridge(place),
            Feature::RiverBridge => Victim::RiverBridge(place),
        }
    }

    /// This victim, and then any that ride on the unit.
    pub(crate) fn with_riders(self, unit: UnitRef) -> impl Iterator<Item = Victim> {
        let riders = Some(unit.riders()).filter(|riders| !riders.is_empty());
        [self].into_iter().chain(riders.map(Victim::Group))
    }

    pub fn units(&self) -> &[UnitId] {
        match self {
            Victim::Armour(unit)
            | Victim::Squad(unit)
            | Victim::Weapon(unit, _)
            | Victim::Points(unit, _) => std::slice::from_ref(unit),
            Victim::Group(units) => units,
            _ => self.place().map_or(&[], |place| &place.units),
        }
    }

    pub fn place(&self) -> Option<&Place> {
        match self {
            Victim::Terrain(place)
            | Victim::Road(place)
            | Victim::StreamBridge(place)
            | Victim::RiverBridge(place) => Some(place),
            _ => None,
        }
    }
}

impl Task {
    pub fn is_scripted(&self) -> bool {
        matches!(self, Task::Cue { .. } | Task::Call { .. } | Task::Script(_))
    }

    /// Every side and unit that it refers to.
    pub fn names(&self) -> Names {
        match *self {
            Task::Strike(ref strike) => strike.names(),
            Task::Volley { by, ref victim, .. } => (vec![by], victim.units().to_vec()),
            Task::Loss { by, unit, .. }
            | Task::Mine { by, unit, .. }
            | Task::Partisans { side: by, target: unit, .. } => (vec![by], vec![unit]),
            Task::Recovery { unit, .. } | Task::Hazard { unit, .. } | Task::Pacify { unit } => {
                (vec![], vec![unit])
            }
            Task::Intercept { by, .. } | Task::Stray { by, .. } | Task::DrawCells { side: by, .. } => {
                (vec![by], vec![])
            }
            Task::Cue { ref cast, .. } | Task::Call { ref cast, .. } => cast.names(),
            Task::Script(ref script) => script.cast.names(),
            Task::Panic { .. } | Task::Begin(_) | Task::EndTurn | Task::NextTurn | Task::Verdict => {
                (vec![], vec![])
            }
        }
    }
}
