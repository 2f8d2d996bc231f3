//! Lines about one side.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::log::LineKind;
use adjutant_engine::scenario::expression::Fraction;
use adjutant_engine::script::figure;
use adjutant_engine::words::{self, count};

use super::names::{names, summary};
use super::rolls::blast_title;
use crate::event::{Instruction, Told};
use crate::fire::strikes::PlannedAttack;
use crate::forces::muster::Entry;
use crate::prelude::*;
use crate::spec::Mark;
use crate::turns::phases::Agreement;

/// More arrivals than this are counted, and not named.
const MOST_NAMED: usize = 3;

pub(crate) enum SideNews<'a> {
    ChoosesDice(DiceMode),
    Buys { group: &'a str },
    Reserves { group: &'a str, entries: Vec<Entry> },
    Fields(&'a [UnitId]),
    Gains { units: &'a [UnitId], place: Option<String>, entry: &'a str },
    NothingArrives,
    CannotGain(&'a Refusal),
    Captures { unit: UnitId, old_name: String },
    Conceals(Concealed),
    LaysMine { hex: Hex, road: bool },
    Agrees(Agreement),
    BeginsTurn(u32),
    LeavesPanic,
    HasMoved,
    HasFired,
    EndsRound,
    EndsTurn,
    Concedes,
    Attacks { guns: Vec<String>, target_name: String, plan: Option<&'a PlannedAttack> },
    Overruns { attackers: &'a [UnitId], target: UnitId, ground: Ground },
    IsSentToOverrun { attackers: &'a [UnitId], defenders: &'a [UnitId] },
    Cuts(&'a Victim),
    DropsBridge(&'a Victim),
    Intercepts(Gun),
    HasMissiles,
    LaunchesFromOffMap(Option<Hex>),
    Blast { source: Option<UnitId>, further: u8, at: Option<Hex>, crater: bool },
    Calms(Hex),
    DrawsCells,
    HasCells,
    BeganWithCells,
    Ambushes { target: UnitId, hex: Option<Hex>, cells: u8, caught: &'a [UnitId] },
    PartisansJoin { target: UnitId, cells: u8 },
    NoPartisans,
    Declares { trigger: u8, unit: Option<UnitId> },
    AnswersInSecret,
    Answers { counter: &'a str, value: Fraction },
    Picks(String),
    LearnsOfMark(&'a Mark, UnitId),
    ScenarioSays(String),
}

impl SideNews<'_> {
    pub fn told(self, side: SideRef) -> Told {
        let (game, setup) = (side.game, &side.game.setup);
        let note = |text: String| Told::new(LineKind::Note, side.id, text);
        let action = |text: String| Told::new(LineKind::Action, side.id, text);
        let outcome = |text: String| Told::new(LineKind::Outcome, side.id, text);
        let it = |what: &str| side.says(&format!("{what}."));
        match self {
            Self::ChoosesDice(DiceMode::App) => note(it("lets the app roll")),
            Self::ChoosesDice(_) => note(it("rolls real dice")),
            Self::Buys { group } => note(it(&format!("has bought: {}", setup.file.groups[group].name))),
            Self::Reserves { group, entries } => note(setup.reserve(&setup.file.groups[group], &entries)),
            Self::Fields(units) => action(it(&format!("has {}", summary(game, units)))),
            Self::Gains { units, place, entry } => {
                let place = place.map_or(String::new(), |place| format!(" at {place}"));
                let text = format!("{} {}{place}. {entry}", side.says("gains"), summary(game, units));
                action(text.trim().to_owned()).with(set_out(side, units, &place, entry))
            }
            Self::NothingArrives => action(format!("Nothing is seen to arrive for {}.", side.name())),
            Self::CannotGain(refusal) => action(format!("Nothing can arrive. {refusal}")),
            Self::Captures { unit, old_name } => {
                let text = format!("Hand over {old_name}: it is number {} now.", game.unit(unit).number);
                outcome(it(&format!("takes {old_name}, as its {}", game.unit(unit).counter_name())))
                    .with(Instruction { unit: Some(unit), ..Instruction::new(side.name(), text) })
            }
            Self::Conceals(squads) => note(format!("{}.", squads.for_owner(game))),
            Self::LaysMine { hex, road } => {
                let place = if road { "on" } else { "off" };
                note(format!("A mine is laid {place} the road in {}.", setup.label(hex)))
            }
            Self::Agrees(to) => note(it(to.words())),
            Self::BeginsTurn(turn) => {
                Told::new(LineKind::Heading, side.id, format!("Turn {turn}: {}", side.name()))
            }
            Self::LeavesPanic => note(it("leaves the panic as it is")),
            Self::HasMoved => note(it("has moved")),
            Self::HasFired => note(it("has fired")),
            Self::EndsRound => note(it("ends its round")),
            Self::EndsTurn => note(it("ends its turn")),
            Self::Concedes => {
                action(it("concedes")).with(Instruction::new(side.name(), "Take the whole force off."))
            }
            Self::Attacks { guns, target_name, plan } => {
                let verb = if guns.len() == 1 { "fires" } else { "fire" };
                let what =
                    plan.map_or(format!("{target_name}, to no effect"), |plan| mid_sentence(plan.summary()));
                action(format!("{} {verb} at {what}.", words::list(guns)))
            }
            Self::Overruns { attackers, target, ground } => {
                let (verb, target) =
                    (if attackers.len() == 1 { "overruns" } else { "overrun" }, game.unit(target));
                let place = setup.whereabouts(target.hex, ground);
                action(format!("{} {verb} {} in {place}.", names(game, attackers), target.name()))
            }
            Self::IsSentToOverrun { attackers, defenders } => {
                action(format!("An overrun: {} against {}.", names(game, attackers), names(game, defenders)))
            }
            Self::Cuts(road) => outcome(format!("{} is cut.", road.name(game)))
                .with(Instruction::new(road.name(game), "Mark it as cut.")),
            Self::DropsBridge(bridge) => {
                outcome(format!("{} falls, and its middle hex counts as swamp.", bridge.name(game)))
                    .with(Instruction::new(bridge.name(game), "Take the bridge off: it is swamp now."))
            }
            Self::Intercepts(gun) => action(format!("{} fires at the missile.", game.gun(gun).full_name())),
            Self::HasMissiles => {
                outcome(it(&format!("has {} off the map", count(side.missiles_left(), "cruise missile"))))
            }
            Self::LaunchesFromOffMap(to) => {
                action(format!("A cruise missile is launched from off the map{}.", setup.phrase("at", to)))
            }
            Self::Blast { source, further, at, crater } => {
                let text = match at {
                    _ if !crater => "It leaves no crater.".to_owned(),
                    Some(hex) => format!("Lay a crater on {}.", setup.label(hex)),
                    None => "Lay a crater there.".to_owned(),
                };
                let title = blast_title(game, source, further);
                action(format!("{title}{}.", setup.phrase("in", at))).with(Instruction::new(title, text))
            }
            Self::Calms(hex) => action(format!("City Hall calms {}.", setup.label(hex))).with(
                Instruction::new("City Hall", format!("Take the panic marker off {}.", setup.label(hex))),
            ),
            Self::DrawsCells => note(it("draws its Partisan Cells in secret")),
            Self::HasCells => note(format!("You have {}.", count(side.cells, "Partisan Cell"))),
            Self::BeganWithCells => {
                note(format!("{} began with {}.", side.name(), count(side.cells_drawn, "Partisan Cell")))
            }
            Self::Ambushes { target, hex, cells, caught } => {
                let (target, place) = (game.unit(target).name(), setup.phrase("in", hex));
                let stop = |unit: UnitRef| {
                    let is_there = hex.is_some() && (unit.hex == hex || !unit.is_halted());
                    let place = if is_there { place.trim_start() } else { "where it is" };
                    Instruction::for_model("Stop", unit, &format!("{place}: an ambush"))
                };
                let table = game.each(caught).filter(|unit| unit.aboard.is_none()).map(stop).collect();
                let text = format!("Partisans ambush {target}{place}, with {}.", count(cells, "cell"));
                Told { table, ..action(text) }
            }
            Self::PartisansJoin { target, cells } => {
                let (target, cells) = (game.unit(target).name(), count(cells, "cell"));
                action(format!("Partisans join the overrun, against {target}, with {cells}."))
            }
            Self::NoPartisans => note("No partisans join.".to_owned()),
            Self::Declares { trigger, unit } => {
                let who = unit.map_or(side.name(), |id| game.unit(id).name());
                action(words::sentence(&format!("{who}: {}", setup.file.triggers[usize::from(trigger)].name)))
            }
            Self::AnswersInSecret => note(it("answers in secret")),
            Self::Answers { counter, value } => {
                note(format!("{}: {}.", setup.file.counters[counter].name, figure(value)))
            }
            Self::Picks(name) => note(words::sentence(&name)),
            Self::LearnsOfMark(mark, unit) => note(game.unit(unit).marked(mark, side.id)),
            Self::ScenarioSays(text) => outcome(text),
        }
    }
}

/// A hex's name starts with "The", which loses its capital. A unit's name keeps its own.
fn mid_sentence(text: String) -> String {
    text.strip_prefix("The ").map_or(text.clone(), |rest| format!("the {rest}"))
}

fn set_out(side: SideRef, units: &[UnitId], place: &str, entry: &str) -> Instruction {
    let named = |unit: UnitRef| match unit.kind().is_infantry() && !unit.hidden {
        true => format!("{} ({})", unit.counter_name(), count(unit.strength, "squad")),
        false => unit.counter_name(),
    };
    let (what, numbers) = match units {
        [first, .., last] if units.len() > MOST_NAMED => {
            let [first, last] = [first, last].map(|&id| side.game.unit(id).number);
            (summary(side.game, units), format!("They are numbers {first} to {last}."))
        }
        _ => (words::list(side.game.each(units).map(named)), String::new()),
    };
    Instruction::new(side.name(), format!("Set out {what}{place}."))
        .noting(format!("{numbers} {entry}").trim())
}
