//! Lines about corrections. Each is worded after the record has been changed.

use adjutant_engine::log::LineKind;
use adjutant_engine::words::count;

use super::names::{summary, whose};
use crate::command::Condition;
use crate::event::Told;
use crate::prelude::*;

pub(crate) enum UnitFix<'a> {
    Strength,
    Weapons(Gun),
    Stores,
    Condition(Condition),
    Fate,
    Fired(bool),
    Place,
    Mark { id: &'a str, on: bool },
}

pub(crate) enum Fix {
    Cells,
    MineLifted(Hex),
    Added(SideId, Vec<UnitId>),
    Hex(Hex),
    Bonus(SideId),
    Counter { id: String, shown: Option<i16> },
    Turn,
    RollDropped,
    MissileDropped,
    OverrunEnded,
}

pub(super) fn by_hand(side: Option<SideId>, what: String) -> Told {
    Told::new(LineKind::Correction, side, format!("By hand: {what}."))
}

impl UnitFix<'_> {
    pub(super) fn words(self, unit: UnitRef) -> String {
        match self {
            Self::Strength => format!("has {}", count(unit.strength, unit.point_name())),
            Self::Weapons(gun) => format!("has {}", unit.game.gun(gun).counted()),
            Self::Stores => format!("has {}", count(unit.stores, "internal missile")),
            Self::Condition(Condition::Fit) => "is fit".to_owned(),
            Self::Condition(Condition::Disabled) => "is disabled".to_owned(),
            Self::Condition(Condition::Bogged) => "is disabled by terrain".to_owned(),
            Self::Condition(Condition::Stuck) => "is stuck".to_owned(),
            Self::Fate => format!("is {}", unit.fate.map_or("in play", Fate::name).to_lowercase()),
            Self::Fired(fired) => if fired { "has fired" } else { "has not fired" }.to_owned(),
            Self::Place => format!("is in {}", unit.whereabouts()),
            Self::Mark { id, on } => {
                let name = &unit.game.setup.file.marks[id].name;
                format!("is {} “{name}”", if on { "marked" } else { "no longer marked" })
            }
        }
    }
}

impl Fix {
    pub(super) fn words(self, game: &Ogre) -> String {
        let (setup, flow) = (&game.setup, game.flow());
        match self {
            Self::Cells => "the number of Partisan Cells is changed".to_owned(),
            Self::MineLifted(hex) => format!("a mine is lifted from {}", setup.label(hex)),
            Self::Added(side, units) => game.side(side).says(&format!("gains {}", summary(game, &units))),
            Self::Hex(hex) => {
                let ground = game.land().at(hex);
                let panic = if ground.panic { ", in panic" } else { "" };
                format!("{} is {}{panic}", setup.label(hex), ground.name())
            }
            Self::Bonus(side) => {
                game.side(side).says(&format!("has {} more victory points", game.side(side).bonus))
            }
            Self::Counter { id, shown } => {
                let now = shown.map_or("changed".to_owned(), |value| value.to_string());
                format!("“{}” is {now}", setup.file.counters[&id].name)
            }
            Self::Turn => {
                let (side, phase) = (whose(&game.active().name()), flow.phase.name().to_lowercase());
                format!("it is turn {}, and {side} {phase} phase", flow.turn)
            }
            Self::RollDropped => "a roll is dropped".to_owned(),
            Self::MissileDropped => "the missile is dropped".to_owned(),
            Self::OverrunEnded => "the overrun is ended".to_owned(),
        }
    }
}
