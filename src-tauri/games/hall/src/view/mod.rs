//! What a seat is shown. A view is small, since a hall has many and they change often: the map, the teams'
//! names and the published turns are asked for.

mod announcements;
mod briefing;
mod debrief;
mod ending;
mod offers;
mod rulebook;
mod teams;
mod turns;

use adjutant_engine::ids::{TeamId, UnitId};
use adjutant_engine::report::Report;
use adjutant_engine::rulebook::Rule;
use adjutant_engine::seat::{Role, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Hall;
use crate::access::is_umpire;
use crate::clock::Clock;
use crate::command::{Amendment, Command};
use crate::map::Hex;
use crate::order::Order;
use crate::refusal::Refusal;
use crate::resolution::Unanswered;
use crate::state::{Choice, Phase, Verdict};
use announcements::AnnouncementView;
use ending::Ending;
use teams::TeamView;
use turns::{BoardView, TurnView};

pub use offers::Piece;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallView")]
pub struct View {
    pub turn: u8,
    pub last_turn: u8,
    pub phase: Phase,
    pub prompt: String,
    pub clock: Clock,
    pub board: BoardView,
    /// Its own, and those under them.
    pub teams: Vec<TeamView>,
    pub choice: Option<ChoiceView>,
    /// The latest first.
    pub announcements: Vec<AnnouncementView>,
    /// How many turns `turn` can be asked about.
    pub published: usize,
    pub verdict: Option<Verdict>,
    /// For the umpire alone.
    pub console: Option<Console>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallChoice")]
pub struct ChoiceView {
    pub unit: UnitId,
    pub text: String,
    pub hexes: Vec<Hex>,
    /// Empty unless this seat can answer.
    pub options: Vec<(String, Option<Hex>)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Console {
    /// The button that moves the game on.
    pub next: Option<(String, Command)>,
    /// The teams that could give an order, and have not locked.
    pub waiting: Vec<TeamId>,
    pub preview: Option<TurnView>,
    pub amendments: Vec<(String, Amendment)>,
    pub ending: Option<Ending>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "HallQuestion")]
pub enum Question {
    Briefing,
    Rules,
    /// What a piece could be told to do about a hex, or about none.
    Orders {
        team: TeamId,
        piece: Piece,
        #[ts(optional = nullable)]
        hex: Option<Hex>,
    },
    Check {
        team: TeamId,
        order: Order,
    },
    /// From 1.
    Turn {
        turn: usize,
    },
    Debrief,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "HallAnswer")]
pub enum Answer {
    Briefing(briefing::Briefing),
    Rules { rules: Vec<Rule> },
    Orders { reach: Vec<Hex>, offers: Vec<offers::Offer> },
    Check(offers::Offer),
    Turn(TurnView),
    Debrief(Report),
}

impl Hall {
    pub(crate) fn view_for(&self, seat: Seat) -> View {
        let (state, flow) = (&self.state, &self.state.flow);
        let teams = self.setup.teams().filter(|&team| self.oversees(seat, team));
        View {
            turn: flow.turn,
            last_turn: flow.last_turn,
            phase: flow.phase,
            prompt: self.prompt().to_owned(),
            clock: flow.clock,
            board: self.board_view(state.shown_board(), seat),
            teams: teams.map(|team| self.team_view(team, seat)).collect(),
            choice: flow.choice.as_ref().map(|choice| self.choice_view(choice, seat)),
            announcements: self.announcements_for(seat),
            published: state.turns.len(),
            verdict: flow.verdict.clone(),
            console: is_umpire(seat).then(|| self.console()),
        }
    }

    fn prompt(&self) -> &'static str {
        match self.state.flow.phase {
            Phase::Lobby => "Take your seats. The umpire begins the game.",
            Phase::Plan => "Agree a plan. Stocks can be passed and orders drafted already.",
            Phase::Orders => "Pass stocks down the chain, and lock your orders before the clock runs out.",
            Phase::Control => "Orders are closed. The umpire is resolving the turn.",
            Phase::Choosing => "The turn is being published.",
            Phase::Results => "The turn is over. The umpire begins the next.",
            Phase::Over => "The game is over, and nothing is secret any more.",
        }
    }

    fn choice_view(&self, choice: &Choice, seat: Seat) -> ChoiceView {
        let (label, team) = (self.setup.label(choice.unit), self.setup.owner(choice.unit));
        let what = if choice.follow_up { "may follow up" } else { "must retreat" };
        ChoiceView {
            unit: choice.unit,
            text: format!("{label} {what}. {} chooses.", self.setup.team(team).name),
            hexes: choice.hexes.clone(),
            options: if self.acts_as(seat, team, Role::Operations) { choice.options() } else { Vec::new() },
        }
    }

    fn console(&self) -> Console {
        let flow = &self.state.flow;
        let next = match flow.phase {
            Phase::Results if flow.turn >= flow.last_turn => Some(("End the game".to_owned(), Command::Next)),
            Phase::Lobby | Phase::Results => Some((format!("Begin turn {}", flow.turn + 1), Command::Next)),
            Phase::Plan => Some(("Call for orders".to_owned(), Command::Next)),
            Phase::Orders => Some(("Resolve the turn".to_owned(), Command::Resolve)),
            Phase::Control => Some(("Publish".to_owned(), Command::Publish)),
            Phase::Choosing | Phase::Over => None,
        };
        let is_awaited = |&team: &TeamId| !self.state.team(team).locked && !self.pieces(team).is_empty();
        let preview = (flow.phase == Phase::Control).then(|| self.resolution(Unanswered::AsIfTimeRanOut));
        Console {
            next,
            waiting: self
                .setup
                .teams()
                .filter(|_| self.takes_orders_from(Seat::Umpire))
                .filter(is_awaited)
                .collect(),
            ending: self.ending(preview.as_ref()),
            preview: preview.map(|resolved| self.preview(resolved)),
            amendments: self
                .state
                .amendments
                .iter()
                .map(|it| (self.amendment_in_words(it), it.clone()))
                .collect(),
        }
    }

    pub(crate) fn answer(&self, seat: Seat, question: Question) -> Result<Answer, Refusal> {
        Ok(match question {
            Question::Briefing => Answer::Briefing(self.briefing()),
            Question::Rules => {
                let table = is_umpire(seat).then(|| self.results_table());
                Answer::Rules { rules: self.rulebook().into_iter().chain(table).collect() }
            }
            Question::Orders { team, piece, hex } => {
                self.may_act_as(seat, team, Role::Operations).and(self.known_piece(piece))?;
                let offers =
                    self.orders_for(team, piece, hex).iter().map(|order| self.offer(team, order)).collect();
                Answer::Orders { reach: self.reach(team, piece), offers }
            }
            Question::Check { team, order } => {
                self.may_act_as(seat, team, Role::Operations).and(self.known_order(&order))?;
                Answer::Check(self.offer(team, &order))
            }
            Question::Turn { turn } => {
                let published = turn.checked_sub(1).and_then(|place| self.state.turns.get(place));
                Answer::Turn(
                    self.turn_view(
                        published.ok_or(Refusal::Unknown { what: "published turn", id: turn })?,
                        seat,
                    ),
                )
            }
            Question::Debrief => Answer::Debrief(self.debrief(seat)?),
        })
    }
}
