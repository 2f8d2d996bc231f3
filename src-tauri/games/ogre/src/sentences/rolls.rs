//! The words for a roll: its odds, what it asks for, and what came of it.

use adjutant_engine::log::LineKind;
use adjutant_engine::words::{self, count};

use crate::event::{Instruction, Told};
use crate::fire::harm::Harm;
use crate::fire::results_table::{Column, Faces};
use crate::fire::strikes::{Factor, PlannedAttack, Sums};
use crate::prelude::*;
use crate::rolls::Tally;
use crate::state::Hazard;

pub(crate) enum RollNews<'a> {
    Strike(&'a Strike, Hit),
    Volley { victim: &'a Victim, hits: u8 },
    Total(u8),
    Recovery { unit: UnitId, succeeds: bool },
    Hazard { unit: UnitId, suffered: Option<Hazard> },
    Mine { hex: Hex, under: UnitId, goes_off: bool },
    Interception { hit: bool },
    Stray { explodes: bool },
    Cells(u8),
    Partisans { fighting: u8, tried: u8, ambushed: Option<UnitId> },
    Pacifying { team: UnitId, pacified: Option<Hex> },
    OnTable { table: String, roll: i32, row: String, instructs: bool },
}

impl RollNews<'_> {
    pub fn told(self, game: &Ogre, rolled: &Rolled) -> Told {
        let (side, dice) = (rolled.side, &rolled.faces);
        let kind = if side.is_some() { LineKind::Roll } else { LineKind::Note };
        let line =
            |text: String| Told { dice: dice.clone(), roll: side.is_some(), ..Told::new(kind, side, text) };
        let of = |id, what: &str| line(format!("{} {what}.", game.unit(id).name()));
        let model = |verb, id, how| Instruction::for_model(verb, game.unit(id), how);
        match self {
            Self::Strike(strike, hit) => {
                let result = match (hit, &strike.blows[0].victim) {
                    (Hit::NoEffect, _) => "no effect",
                    (_, Victim::Points(..)) => "a hit",
                    (Hit::Disabled, _) => "D",
                    (Hit::Destroyed, _) => "X",
                };
                line(format!("{} at {}: {result}.", strike.title, strike.blows[0].odds))
            }
            Self::Volley { victim, hits } => line(format!("{}: {}.", victim.name(game), count(hits, "hit"))),
            Self::Total(total) => line(format!("{total} in all.")),
            Self::Recovery { unit, succeeds } => match game.unit(unit).is_disabled() {
                true => {
                    of(unit, if succeeds { "gets clear, but is still disabled" } else { "stays disabled" })
                }
                false => of(unit, "recovers").with(model("Turn", unit, "back: recovered")),
            },
            Self::Hazard { unit, suffered } => match suffered {
                None => of(unit, "gets through"),
                Some(Hazard::Sticks) => of(unit, "is stuck for good").with(model("Mark", unit, "as stuck")),
                Some(Hazard::Disables) => {
                    of(unit, "is disabled by the terrain").with(model("Turn", unit, "over: disabled"))
                }
            },
            Self::Mine { hex, under, goes_off } => {
                let hex = game.setup.label(hex);
                let (what, text, note) = match goes_off {
                    true => ("goes off", "A mine goes off", "Any road there is cut."),
                    false => ("fails to go off", "Mark a mine", "It did not go off, and stays."),
                };
                line(format!("A mine in {hex} {what} under {}.", game.unit(under).name()))
                    .with(Instruction::new("A mine", format!("{text} in {hex}.")).noting(note))
            }
            Self::Interception { hit: true } => line(format!("{}: the missile is hit.", rolled.total)),
            Self::Interception { hit: false } => line(format!("{}: a miss.", rolled.total)),
            Self::Stray { explodes: true } => line("It explodes where it is.".to_owned()),
            Self::Stray { explodes: false } => line("It is shot down.".to_owned()),
            Self::Cells(cells) => line(format!("You have {}.", count(cells, "Partisan Cell"))),
            Self::Partisans { fighting, tried, ambushed } => {
                let stop =
                    ambushed.map_or(String::new(), |id| format!(" {} must stop.", game.unit(id).name()));
                let verb = if fighting == 1 { "fights" } else { "fight" };
                line(format!("{fighting} of {tried} {verb}.{stop}"))
            }
            Self::Pacifying { team, pacified: None } => of(team, "fails to pacify its hex"),
            Self::Pacifying { team, pacified: Some(hex) } => {
                let (name, hex) = (game.unit(team).name(), game.setup.label(hex));
                of(team, &format!("pacifies {hex}"))
                    .with(Instruction::new(name, format!("Take the panic marker off {hex}.")))
            }
            Self::OnTable { table, roll, row, instructs } => {
                line(words::headed(&table, format!("{roll}. {row}").trim()))
                    .with((instructs && !row.is_empty()).then(|| Instruction::from_words(table, &row)))
            }
        }
    }
}

impl Task {
    /// The title and the prompt of the roll that is due.
    pub(crate) fn prompt(&self, game: &Ogre, tally: Tally) -> Option<(String, String)> {
        let name = |id| game.unit(id).name();
        let (least, most) = if let Tally::Successes(least, most) = tally { (least, most) } else { (1, 6) };
        let on = |what: &str| format!("{what} on {least} or more.");
        Some(match *self {
            Task::Strike(ref it) => (it.title.clone(), format!("One die, at {}.", it.blows[0].odds)),
            Task::Volley { ref victim, .. } => (victim.name(game), format!("Each {least} or more hits.")),
            Task::Loss { unit, .. } => {
                (name(unit), format!("It loses as many {}s as the dice show.", game.unit(unit).point_name()))
            }
            Task::Recovery { unit, from_panic: true } => {
                (format!("Panic: {}", name(unit)), on("It recovers"))
            }
            Task::Recovery { unit, .. } => (format!("Recovery: {}", name(unit)), on("It recovers")),
            Task::Hazard { unit, hazard } => {
                let what = if hazard == Hazard::Sticks { "stuck" } else { "disabled" };
                (format!("Terrain: {}", name(unit)), format!("It is {what} on {} or less.", least - 1))
            }
            Task::Mine { unit, .. } => (format!("A mine under {}", name(unit)), on("It goes off")),
            Task::Intercept { need, .. } => ("Interception".into(), format!("It hits on {need} or more.")),
            Task::Stray { .. } => ("The missile is hit".into(), on("It explodes there")),
            Task::DrawCells { .. } => {
                ("Partisan Cells".into(), "Roll in secret: a die for each block.".into())
            }
            Task::Partisans { .. } => ("Partisans".into(), format!("Each cell fights on {most} or less.")),
            Task::Pacify { unit } => (format!("Pacifying: {}", name(unit)), on("It succeeds")),
            _ => {
                let roll = game.table_due()?;
                let (mut prompt, plus) = (vec![roll.scene.filled(&roll.table.text)], roll.plus());
                prompt.extend(roll.table.hits_on.map(|need| format!("Each {need} or more counts.")));
                prompt.extend((plus != 0).then(|| format!("The roll has {}.", words::signed(plus))));
                (roll.scene.filled(&roll.table.name), prompt.join(" ").trim().to_owned())
            }
        })
    }
}

/// "2-1", or "2-1, +1".
pub(crate) fn column_odds(column: Column, modifier: i32) -> String {
    if modifier == 0 { column.to_string() } else { format!("{column}, {}", words::signed(modifier)) }
}

/// "5+".
pub(crate) fn odds_to_destroy(faces: &Faces) -> String {
    let least = faces.iter().position(|&hit| hit == Hit::Destroyed);
    least.map_or("no chance".to_owned(), |at| format!("{}+", at + 1))
}

pub(crate) fn spillover_title(game: &Ogre, victim: &Victim) -> String {
    format!("Spillover on {}", victim.place().map_or_else(|| victim.name(game), |_| "the hex".to_owned()))
}

pub(crate) fn blast_strike_title(game: &Ogre, victim: &Victim) -> String {
    format!("Blast on {}", victim.name(game))
}

pub(crate) fn blast_title(game: &Ogre, source: Option<UnitId>, further: u8) -> String {
    match source {
        Some(id) => game.unit(id).says("explodes"),
        None if further > 0 => "There is an explosion".to_owned(),
        None => "The cruise missile explodes".to_owned(),
    }
}

/// For harm to a town that is given no hex number, where the battle needs one.
pub(crate) fn hex_warning(setup: &Setup) -> Option<String> {
    let loss = if setup.scores_hexes() { "scores nothing" } else { "is not marked on the city’s plan" };
    (setup.scores_hexes() || setup.city.is_some())
        .then(|| format!("With no hex number, damage to the town {loss}."))
}

impl PlannedAttack {
    /// "Heavy Tank 2: 4 against 3".
    pub(super) fn summary(&self) -> String {
        format!("{}: {}", self.strikes[0].title, self.sums.words().to_lowercase())
    }
}

impl Sums {
    pub fn words(self) -> String {
        match self {
            Sums::Against { strength, defence } => format!("{strength} against {defence}"),
            Sums::OnTreads { strength } => format!("Strength {strength}"),
            Sums::OnBuilding { strength, times } => format!("Strength {strength}, times {times}"),
            Sums::InOwnHex => "In its own hex".to_owned(),
        }
    }
}

impl Factor {
    pub fn words(self) -> String {
        match self {
            Factor::Panic(modifier) => format!("Fired from a hex in panic: {}.", words::signed(modifier)),
            Factor::Stealth(modifier) => format!("Hard to see: {}.", words::signed(modifier)),
            Factor::WeakCover => "City Hall weakens its cover.".to_owned(),
            Factor::Submerged => "It is under water.".to_owned(),
            Factor::LaserNeedsSight => {
                "Ridges, forest, swamp, town and rubble in between block a laser.".to_owned()
            }
        }
    }
}

impl Harm {
    pub fn words(self, game: &Ogre) -> String {
        String::from(match self {
            Harm::Nothing => "No effect",
            Harm::Points(id, points) => {
                return format!("Loses {}", count(points, game.unit(id).point_name()));
            }
            Harm::Squad => "Loses a squad",
            Harm::LoadExplodes => "Its load explodes",
            Harm::Disabled => "Disabled",
            Harm::RoadsCut => "Roads cut",
            Harm::Damaged => "Damaged",
            Harm::Rubble => "Rubble",
            Harm::Cut => "Cut",
            Harm::Destroyed => "Destroyed",
        })
    }
}
