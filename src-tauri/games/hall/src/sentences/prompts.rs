//! What the screens say of the game as it stands: prompts, buttons and the umpire's levers.

use adjutant_engine::words::{count, list};

use super::Narrator;
use crate::ids::UnitId;
use crate::resolution::Lever;
use crate::state::{Choice, Flow};
use crate::view::Piece;
use crate::{Amendment, Board, Hex, Phase};

pub fn status(flow: &Flow) -> String {
    match (&flow.verdict, flow.turn) {
        (Some(verdict), _) => verdict.headline.clone(),
        (_, 0) => "In the lobby".to_owned(),
        (_, turn) => format!("Turn {turn} of {}", flow.last_turn),
    }
}

pub fn prompt(phase: Phase) -> &'static str {
    match phase {
        Phase::Lobby => "Take your seats. The umpire begins the game.",
        Phase::Plan => "Agree a plan. Stocks can be passed and orders drafted already.",
        Phase::Orders => "Pass stocks down the chain, and lock your orders before the clock runs out.",
        Phase::Control => "Orders are closed. The umpire is resolving the turn.",
        Phase::Choosing => "The turn is being published.",
        Phase::Results => "The turn is over. The umpire begins the next.",
        Phase::Over => "The game is over, and nothing is secret any more.",
    }
}

/// Of the umpire's button that moves the game on.
pub fn next_label(flow: &Flow) -> String {
    match flow.phase {
        Phase::Plan => "Call for orders".to_owned(),
        Phase::Orders => "Resolve the turn".to_owned(),
        Phase::Control => "Publish".to_owned(),
        Phase::Results if flow.is_last_turn() => "End the game".to_owned(),
        _ => format!("Begin turn {}", flow.turn + 1),
    }
}

pub fn options(choice: &Choice) -> Vec<(String, Option<Hex>)> {
    let verb = if choice.follow_up { "Follow up into" } else { "Retreat to" };
    let option = |to: Option<Hex>| (to.map_or("Stay".to_owned(), |hex| format!("{verb} {hex}")), to);
    choice.options().into_iter().map(option).collect()
}

impl<'a> Narrator<'a> {
    pub fn piece(self, piece: Piece) -> &'a str {
        match piece {
            Piece::Unit(unit) => self.setup.label(unit),
            Piece::Fires(fires) => &self.setup.fires(fires).name,
            Piece::Card(card) => &self.setup.card(card).name,
            Piece::Repair => "Repair",
            Piece::Inform => "Information",
        }
    }

    pub fn choice(self, &Choice { unit, follow_up, .. }: &Choice) -> String {
        let what = if follow_up { "may follow up" } else { "must retreat" };
        format!(
            "{} {what}. {} chooses.",
            self.setup.label(unit),
            self.setup.team(self.setup.owner(unit)).name
        )
    }

    pub fn choice_lever(self, choice: &Choice) -> Lever {
        let options = options(choice).into_iter().map(|(words, hex)| (words, choice.settled(hex))).collect();
        let label = format!("{}’s choice", self.setup.label(choice.unit));
        Lever { label, usual: "Ask its team".to_owned(), options }
    }

    pub fn die_lever(self, unit: UnitId, rolled: u8) -> Lever {
        let options = (1..=6).map(|face| (face.to_string(), Amendment::Roll { unit, face })).collect();
        Lever {
            label: format!("{}’s die", self.setup.label(unit)),
            usual: format!("{rolled}, as rolled"),
            options,
        }
    }

    pub fn result_lever(self, target: UnitId, usual: usize) -> Lever {
        let rows = &self.setup.rules().results;
        let options =
            rows.iter().zip(0..).map(|(it, row)| (it.name.clone(), Amendment::Result { target, row }));
        let usual = format!("{}, by the table", rows[usual].name);
        Lever { label: "Result".to_owned(), usual, options: options.collect() }
    }

    /// What ending the game now would lose, and who would win.
    pub fn warning(self, previewed: Option<&Board>) -> String {
        let state = self.state;
        let orders = state.teams.iter().map(|team| team.orders.len()).sum();
        let lost = [(orders, "order"), (state.amendments.len(), "change")].into_iter();
        let lost = list(lost.filter(|(n, _)| *n > 0).map(|(n, what)| count(n as u64, what)));
        let mut warning = "Every seat will see every secret.".to_owned();
        if !lost.is_empty() {
            warning += &format!(" Turn {} is not published, so its {lost} would be lost.", state.flow.turn);
        }
        warning += &format!(" As it stands: {}.", self.verdict(&state.board).headline);
        if let Some(board) = previewed {
            warning += &format!(" With the turn published: {}.", self.verdict(board).headline);
        }
        warning
    }
}
