//! How a battle and its units stand, and how it ended.

use adjutant_engine::words::{capital, list, says};

use crate::{Ending, Firefight, Health, Morale, Outcome, UnitRef};

pub(crate) fn status(game: &Firefight) -> String {
    match &game.state.outcome {
        Some(outcome) => headline(game, outcome),
        None => format!("Round {} of {}", game.state.round, game.state.last_round),
    }
}

pub(crate) fn headline(game: &Firefight, outcome: &Outcome) -> String {
    match &outcome.winners[..] {
        [] => "A draw".to_owned(),
        winners => format!("Victory for {}", list(winners.iter().map(|&side| game.side_name(side)))),
    }
}

/// It names the losers, since they read it too.
pub(crate) fn reason(game: &Firefight, outcome: &Outcome) -> String {
    let losers: Vec<_> = game.state.sides.iter().filter(|side| side.beaten).map(|side| &side.name).collect();
    let they = |deed: &str| match &losers[..] {
        [only] => says(only, &format!("has {deed}.")),
        _ => format!("{} are beaten.", list(&losers)),
    };
    match (outcome.ending, outcome.winners.is_empty()) {
        (Ending::BreakPoint, true) => "All sides broke together.".to_owned(),
        (Ending::BreakPoint, false) => they("broken"),
        (Ending::LastRound, true) => "The score is level after the last round.".to_owned(),
        (Ending::LastRound, false) => "Ahead on points after the last round.".to_owned(),
        (Ending::Decided, _) => format!("{}.", super::script::verdict(game)),
        (Ending::Called, _) => format!("{}, on points.", super::script::verdict(game)),
        (Ending::Withdrawal, true) => "The score is level after the withdrawal.".to_owned(),
        (Ending::Withdrawal, false) => "Ahead on points after the withdrawal.".to_owned(),
        (Ending::Concession, _) => they("conceded"),
    }
}

pub(crate) fn condition(unit: UnitRef) -> String {
    let fit = format!("{} of {} fit", unit.fit(), unit.figures.len());
    if let Some(custody) = super::people::custody_in_words(unit.game, unit.custody) {
        return capital(&if unit.is_vehicle() { custody } else { format!("{custody}, {fit}") });
    }
    match unit.damage {
        _ if unit.is_dummy() => "A dummy".to_owned(),
        _ if unit.is_blind() => "Hidden".to_owned(),
        Some(damage) if damage.destroyed => "Destroyed".to_owned(),
        None if !unit.on_table && unit.fit() < unit.figures.len() as u32 => format!("Off the table, {fit}"),
        _ if !unit.on_table => "In reserve".to_owned(),
        Some(damage) if damage.immobilised => "Immobilised".to_owned(),
        Some(_) => "In action".to_owned(),
        None if unit.morale == Morale::Steady || unit.fit() == 0 => fit,
        None => format!("{}, {fit}", capital(unit.morale.word())),
    }
}

pub(crate) fn losses(unit: UnitRef) -> String {
    match dead_and_wounded(unit.count(Health::Dead), unit.count(Health::Wounded)) {
        _ if unit.damage().destroyed => "destroyed".to_owned(),
        losses => losses.unwrap_or_else(|| "no losses".to_owned()),
    }
}

pub(super) fn dead_and_wounded(dead: u32, wounded: u32) -> Option<String> {
    match (dead, wounded) {
        (0, 0) => None,
        (_, 0) => Some(format!("{dead} dead")),
        (0, _) => Some(format!("{wounded} wounded")),
        _ => Some(format!("{dead} dead, {wounded} wounded")),
    }
}
