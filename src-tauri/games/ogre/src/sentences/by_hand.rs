//! Lines about corrections. Each is worded after the record has been changed.

use adjutant_engine::log::LineKind;
use adjutant_engine::words::count;

use super::names::{summary, whose};
use crate::command::Condition;
use crate::event::Told;
use crate::prelude::*;

pub(crate) enum UnitFix {
    Strength,
    Weapons(Gun),
    Stores,
    Condition(Condition),
    Fate,
    Fired(bool),
    Place,
    Mark { id: String, on: bool },
}

pub(crate) enum Fix {
    Unit(UnitId, UnitFix),
    Cells(SideId),
    MineLifted(SideId, Hex),
    Added(SideId, Vec<UnitId>),
    Hex(Hex),
    Bonus(SideId),
    Counter { side: SideId, id: String, shown: Option<i16> },
    Turn,
    RollDropped,
    MissileDropped,
    OverrunEnded,
}

impl UnitFix {
    fn words(&self, unit: UnitRef) -> String {
        match *self {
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
            Self::Mark { ref id, on } => {
                let name = &unit.game.setup.file.marks[id].name;
                format!("is {} “{name}”", if on { "marked" } else { "no longer marked" })
            }
        }
    }
}

impl Fix {
    pub(super) fn told(&self, game: &Ogre) -> Told {
        let (setup, flow) = (&game.setup, game.flow());
        let line = |side: Option<SideId>, what: &str| {
            Told::new(LineKind::Correction, side, format!("By hand: {what}."))
        };
        let of_side = |side, what: String| line(Some(side), &game.side(side).says(&what));
        match *self {
            Self::Unit(id, ref fix) => {
                line(Some(game.unit(id).side), &game.unit(id).says(&fix.words(game.unit(id))))
            }
            Self::Cells(side) => line(Some(side), "the number of Partisan Cells is changed"),
            Self::MineLifted(side, hex) => {
                line(Some(side), &format!("a mine is lifted from {}", setup.label(hex)))
            }
            Self::Added(side, ref units) => of_side(side, format!("gains {}", summary(game, units))),
            Self::Hex(hex) => {
                let ground = game.land().at(hex);
                let panic = if ground.panic { ", in panic" } else { "" };
                line(None, &format!("{} is {}{panic}", setup.label(hex), ground.name()))
            }
            Self::Bonus(side) => of_side(side, format!("has {} more victory points", game.side(side).bonus)),
            Self::Counter { side, ref id, shown } => {
                let now = shown.map_or("changed".to_owned(), |value| value.to_string());
                line(Some(side), &format!("“{}” is {now}", setup.file.counters[id].name))
            }
            Self::Turn => {
                let (side, phase) = (whose(&game.active().name()), flow.phase.name().to_lowercase());
                line(None, &format!("it is turn {}, and {side} {phase} phase", flow.turn))
            }
            Self::RollDropped => line(None, "a roll is dropped"),
            Self::MissileDropped => line(None, "the missile is dropped"),
            Self::OverrunEnded => line(None, "the overrun is ended"),
        }
    }
}
