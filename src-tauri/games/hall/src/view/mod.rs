//! What a seat is shown. A view is small, since a hall has many and they change often: the map, the teams'
//! names and the published turns are asked for.

mod briefing;
mod teams;
mod turns;

use adjutant_engine::report::Report;
use adjutant_engine::rulebook::Rule;
use adjutant_engine::seat::{Role, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ids::{SideId, TeamId, UnitId};
use crate::resolution::{Unanswered, resolve};
use crate::sentences::{self, Narrator, Refusal, Ruling, Timing, not_now};
use crate::state::{Announcement, Audience, Choice, Verdict};
use crate::{Access, Amendment, Bounds, Clock, Command, Hall, Hex, Order, Phase, Setup, Staff, State};
use teams::TeamView;
use turns::{BoardView, TurnView};

pub use teams::Piece;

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

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallEnding")]
pub struct Ending {
    /// What would be lost, and who would win.
    pub warning: String,
    /// There is a preview, which `finish` can publish first.
    pub can_publish: bool,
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
    Orders { reach: Vec<Hex>, offers: Vec<teams::Offer> },
    Check(teams::Offer),
    Turn(TurnView),
    Debrief(Report),
}

/// The game as one seat may know it.
#[derive(Clone, Copy)]
pub(crate) struct Viewer<'a> {
    setup: &'a Setup,
    state: &'a State,
    access: Access<'a>,
    narrator: Narrator<'a>,
}

const ANNOUNCEMENTS_SHOWN: usize = 5;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "Announcement")]
pub struct AnnouncementView {
    /// From 0, among those to the same audience, so that no gap betrays one to the other side.
    pub number: usize,
    pub turn: u8,
    pub text: String,
    /// Only this side is told.
    pub side: Option<SideId>,
}

impl<'a> Viewer<'a> {
    pub fn new(game: &'a Hall, seat: Seat) -> Viewer<'a> {
        let (setup, state) = (&game.setup, &game.state);
        Viewer { setup, state, access: game.access(seat), narrator: Narrator { setup, state } }
    }

    fn staff(self, team: TeamId) -> Staff<'a> {
        Staff::of(self.setup, self.state, team)
    }

    pub fn view(self) -> View {
        let (state, flow) = (self.state, &self.state.flow);
        let teams = self.setup.teams().filter(|&team| self.access.hears(Audience::Team(team)));
        View {
            turn: flow.turn,
            last_turn: flow.last_turn,
            phase: flow.phase,
            prompt: sentences::prompt(flow.phase).to_owned(),
            clock: flow.clock,
            board: self.board(state.shown_board()),
            teams: teams.map(|team| self.team(self.staff(team))).collect(),
            choice: flow.choice.as_ref().map(|choice| self.choice(choice)),
            announcements: self.announcements(),
            published: state.turns.len(),
            verdict: flow.verdict.clone(),
            console: self.access.is_umpire().then(|| self.console()),
        }
    }

    fn choice(self, choice: &Choice) -> ChoiceView {
        let can_answer = self.access.acts_as(self.setup.owner(choice.unit), Role::Operations);
        let options = if can_answer { sentences::options(choice) } else { Vec::new() };
        let (text, hexes) = (self.narrator.choice(choice), choice.hexes.clone());
        ChoiceView { unit: choice.unit, text, hexes, options }
    }

    fn console(self) -> Console {
        let (setup, state, flow) = (self.setup, self.state, &self.state.flow);
        let is_awaited = |&team: &TeamId| {
            self.access.can_give_orders() && !state.team(team).locked && !self.staff(team).pieces().is_empty()
        };
        let preview =
            (flow.phase == Phase::Control).then(|| resolve(setup, state, Unanswered::AsIfTimeRanOut));
        let ending = || Ending {
            warning: self.narrator.warning(preview.as_ref().map(|it| &it.state.board)),
            can_publish: preview.is_some(),
        };
        Console {
            next: flow.next_command().map(|command| (sentences::next_label(flow), command)),
            waiting: setup.teams().filter(is_awaited).collect(),
            ending: (!matches!(flow.phase, Phase::Lobby | Phase::Choosing | Phase::Over)).then(ending),
            preview: preview.map(|resolved| self.preview(resolved)),
            amendments: state.amendments.iter().map(|it| (self.narrator.amendment(it), it.clone())).collect(),
        }
    }

    pub fn debrief(self) -> Ruling<Report> {
        let is_open = self.access.knows(Audience::Nobody);
        if is_open { Ok(self.narrator.debrief()) } else { not_now(Timing::NotOver) }
    }

    pub fn answer(self, question: Question) -> Ruling<Answer> {
        Ok(match question {
            Question::Briefing => Answer::Briefing(self.briefing()),
            Question::Rules => {
                let table = self.access.is_umpire().then(|| self.narrator.results_table());
                Answer::Rules { rules: self.narrator.rulebook().into_iter().chain(table).collect() }
            }
            Question::Orders { team, piece, hex } => {
                self.access.may_act_as(team, Role::Operations).and(Bounds(self.setup).piece(piece))?;
                let staff = self.staff(team);
                let offers = staff.orders_for(piece, hex).iter().map(|order| staff.offer(order)).collect();
                Answer::Orders { reach: staff.reach(piece), offers }
            }
            Question::Check { team, order } => {
                self.access.may_act_as(team, Role::Operations).and(Bounds(self.setup).order(&order))?;
                Answer::Check(self.staff(team).offer(&order))
            }
            Question::Turn { turn } => {
                let published = turn.checked_sub(1).and_then(|place| self.state.turns.get(place));
                let published = published.ok_or(Refusal::Unknown { what: "published turn", id: turn })?;
                Answer::Turn(self.turn(published))
            }
            Question::Debrief => Answer::Debrief(self.debrief()?),
        })
    }

    fn announcements(self) -> Vec<AnnouncementView> {
        let all = &self.state.announcements;
        let is_heard = |it: &Announcement| !it.taken_down && self.access.knows(Audience::of(it.side));
        let heard = all.iter().enumerate().rev().filter(|(_, it)| is_heard(it));
        let shown = heard.take(ANNOUNCEMENTS_SHOWN).map(|(place, it)| AnnouncementView {
            number: all[..place].iter().filter(|earlier| earlier.side == it.side).count(),
            turn: it.turn,
            text: it.text.clone(),
            side: it.side,
        });
        shown.collect()
    }
}
