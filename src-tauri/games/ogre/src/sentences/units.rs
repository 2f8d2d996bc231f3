//! Lines about one unit.

use adjutant_engine::log::LineKind;
use adjutant_engine::words::count;

use crate::event::{Instruction, Told};
use crate::fire::strikes::PlannedAttack;
use crate::ids::TypeId;
use crate::prelude::*;

pub(crate) enum UnitNews<'a> {
    Placed,
    Displaced(Hex),
    Moves { hex: Option<Hex>, ground: Ground, road: bool },
    Enters(Hex),
    DetectsMine(Hex),
    Mounts(UnitId),
    Dismounts,
    SendsOff(UnitId),
    Joins(UnitId),
    Leaves,
    Revealed,
    WasADummy,
    Uncovered { squads: Concealed, carrier: Option<String> },
    Fires(&'a PlannedAttack),
    Rams { target: UnitId, was_hidden: bool },
    Launches { to: Option<Hex>, becomes: Option<TypeId> },

    WillPacify,
    Disabled,
    DisabledByPanic,
    Recovers,
    Worn { lost: u8, old_speed: u32 },
    LosesWeapons(Gun),
    LoadExplodes { mark: u8 },
    Refitted(Option<Gun>),
    LeavesOverrun,
    Destroyed,
    Stranded,
}

impl UnitNews<'_> {
    pub fn told(self, unit: UnitRef) -> Told {
        let (game, setup) = (unit.game, &unit.game.setup);
        let line = |kind, what: &str| Told::new(kind, unit.side, unit.says(&format!("{what}.")));
        let action = |what: &str| line(LineKind::Action, what);
        let outcome = |what: &str| line(LineKind::Outcome, what);
        let model = |verb, how: &str| Instruction::for_model(verb, unit, how);
        let record = |text| Instruction::for_record(unit, text);
        match self {
            Self::Placed => action(&format!("is placed in {}", unit.whereabouts())),
            Self::Displaced(hex) => {
                let hex = setup.label(hex);
                action(&format!("is placed in {hex}")).with(model("Move", &format!("to {hex}")))
            }
            Self::Moves { hex, ground, road } => {
                let how = if road { "by road to" } else { "to" };
                action(&format!("moves {how} {}", setup.whereabouts(hex, ground)))
            }
            Self::Enters(hex) => action(&format!("enters {}", setup.label(hex))),
            Self::DetectsMine(hex) => {
                let hex = setup.label(hex);
                let stop =
                    model("Stop", &format!("short of {hex}: a mine")).noting("It may go in, or round.");
                action(&format!("detects a mine in {hex}, and may go in or round")).with(stop)
            }
            Self::Mounts(on) => action(&format!("mounts {}", game.unit(on).name())),
            Self::Dismounts => action("dismounts"),
            Self::SendsOff(squad) => {
                let (squad, how) = (game.unit(squad), format!("with 1 squad of {}", unit.counter_name()));
                let line = action(&format!("sends off a squad, as {}", squad.counter_name()));
                line.with(Instruction::for_model("Set out", squad, &how))
            }
            Self::Joins(other) => action(&format!("joins {}", game.unit(other).name()))
                .with(model("Merge", &format!("into {}", game.unit(other).counter_name()))),
            Self::Leaves => action("leaves the map").with(model("Take", "off: it has left the map")),
            Self::Revealed => {
                let what = unit.kind().counted(unit.headcount().into());
                outcome(&format!("is revealed: {what}")).with(model("Turn", &format!("face up: {what}")))
            }
            Self::WasADummy => outcome("was a dummy").with(model("Take", "off: a dummy")),
            Self::Uncovered { squads, carrier } => {
                let what = squads.described(setup, carrier);
                let fate = unit.fate.map_or(String::new(), |it| format!(", {}", it.name().to_lowercase()));
                Told::new(LineKind::Outcome, unit.side, format!("{} is revealed: {what}{fate}.", unit.name()))
                    .with(unit.is_in_play().then(|| model("Set out", &format!("({what})"))))
            }
            Self::Fires(plan) => action(&format!("fires at {}", plan.summary())),
            Self::Rams { target, was_hidden } => {
                let target = game.unit(target);
                let verb = if !was_hidden && target.kind().is_infantry() { "runs over" } else { "rams" };
                action(&format!("{verb} {}", target.name()))
            }
            Self::Launches { to, becomes } => {
                action(&format!("launches a cruise missile{}", setup.phrase("at", to)))
                    .with(becomes.map(|kind| record(format!("Swap its counter: {}.", setup.kind(kind).name))))
            }

            Self::WillPacify => action("will try to pacify its hex when the fire phase ends"),
            Self::Disabled => outcome("is disabled").with(model("Turn", "over: disabled")),
            Self::DisabledByPanic => {
                outcome("is disabled by the panic").with(model("Turn", "over: disabled by panic"))
            }
            Self::Recovers => outcome("recovers").with(model("Turn", "back: recovered")),
            Self::Worn { lost, old_speed } => {
                let (points, left, speed) = (count(lost, unit.point_name()), unit.strength, unit.speed());
                let slower = match speed {
                    _ if speed == old_speed => String::new(),
                    0 => ", and it cannot move".to_owned(),
                    _ => format!(", and it moves {speed}"),
                };
                let instruction = match unit.kind().class {
                    Class::Infantry => model(&format!("Take {points} off"), &format!("({left} left)")),
                    Class::Ogre => record(format!("Cross off {points}: {left} left, move {speed}.")),
                    _ => record(format!("Cross off {points}: {left} left.")),
                };
                outcome(&format!("loses {points}: {left} left{slower}"))
                    .with((lost > 0).then_some(instruction))
            }
            Self::LosesWeapons(gun) => {
                let gun = game.gun(gun);
                let loss = format!("{}: {} left", gun.counted(), gun.arm().left);
                let stores =
                    (gun.sort == Sort::Rack).then(|| format!(", with {}", count(unit.stores, "missile")));
                outcome(&format!("loses {loss}"))
                    .with(record(format!("Cross off {loss}{}.", stores.unwrap_or_default())))
            }
            Self::LoadExplodes { mark } => {
                outcome(&format!("has its load explode: {}", setup.file.marks[usize::from(mark)].name))
            }
            Self::Refitted(gun) => {
                let what = gun.map_or(count(unit.strength, unit.point_name()), |gun| game.gun(gun).counted());
                outcome(&format!("has {what}")).with(record(format!("Leave it {what}.")))
            }
            Self::LeavesOverrun => outcome("has no weapon to fight with, and leaves the overrun"),
            Self::Destroyed => {
                let note =
                    if unit.riders().is_empty() { "" } else { "Any rider that lives stays there, on foot." };
                outcome("is destroyed").with(model("Take", "off").noting(note))
            }
            Self::Stranded => outcome("is stranded, and counts as destroyed"),
        }
    }
}
