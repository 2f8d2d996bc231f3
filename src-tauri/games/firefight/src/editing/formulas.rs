//! Writing a formula for a player who knows neither its syntax nor the scenario's ids.

use std::collections::BTreeMap;

use adjutant_engine::scenario::Draft;
use serde::Serialize;
use ts_rs::TS;

use crate::Firefight;

const FROM_ROUND: &str = "round >= ";

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct FormulaHelp {
    /// Each word that the draft's formulas can use, and what it means.
    pub words: Vec<(String, String)>,
    /// For each condition that only waits for a round, that round.
    pub rounds: BTreeMap<String, u32>,
}

impl FormulaHelp {
    /// It is empty for another game's draft.
    pub fn of(draft: &Draft) -> FormulaHelp {
        if !draft.game().is::<Firefight>() {
            return FormulaHelp::default();
        }
        let list = |key: &str| draft.value()[key].as_array().into_iter().flatten();
        let named = |key| list(key).filter_map(|it| it["id"].as_str().zip(it["name"].as_str()));
        let mut words = vec![("round".to_owned(), "The round".to_owned())];
        for (side, name) in named("sides") {
            words.extend([
                (format!("turn({side})"), format!("It is the turn of {name}")),
                (format!("out({side})"), format!("Units of {name} that are out")),
                (format!("standing({side})"), format!("Units of {name} still in play")),
                (format!("lost({side})"), format!("Figures that {name} has lost")),
            ]);
            let holds =
                |(id, objective)| (format!("holds({side}, {id})"), format!("{name} holds {objective}"));
            words.extend(named("objectives").map(holds));
        }
        for (id, counter) in draft.value()["counters"].as_object().into_iter().flatten() {
            words.push((format!("counter({id})"), counter["name"].as_str().unwrap_or(id).to_owned()));
        }
        let rounds = list("events").filter_map(|event| {
            let when = event["when"].as_str()?;
            Some((when.to_owned(), round_in(when).filter(|&round| from_round(round) == when)?))
        });
        FormulaHelp { words, rounds: rounds.collect() }
    }
}

pub(super) fn from_round(round: u32) -> String {
    format!("{FROM_ROUND}{round}")
}

/// The first round that a condition waits for, whatever else it asks.
pub(super) fn round_in(condition: &str) -> Option<u32> {
    condition.split_once(FROM_ROUND)?.1.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

/// The operator goes between them, unless the formula is empty or ends in one already.
pub(super) fn extended(formula: &str, operator: &str, word: &str) -> String {
    let formula = formula.trim();
    let last = formula.rsplit(|it: char| !(it.is_alphanumeric() || "_)".contains(it))).next();
    match last {
        None | Some("" | "and" | "or" | "not") => format!("{formula} {word}").trim_start().to_owned(),
        Some(_) => format!("{formula} {operator} {word}"),
    }
}
