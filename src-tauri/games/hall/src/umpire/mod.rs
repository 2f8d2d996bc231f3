//! Carries out a command on a copy of the game, and gives the difference as events.

pub(crate) mod by_hand;
mod publishing;
mod teams;
mod turns;

use adjutant_engine::dice::Dice;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::{Seat, SideId};

use crate::Hall;
use crate::access::is_umpire;
use crate::command::Command;
use crate::event::Event;
use crate::refusal::Refusal;
use crate::state::{Audience, Phase, State};

type Done = Result<(), Refusal>;

pub struct Umpire<'a> {
    before: &'a State,
    game: Hall,
    seat: Seat,
    now: i64,
    dice: &'a Dice,
    told: Vec<Event>,
}

impl<'a> Umpire<'a> {
    pub fn new(game: &'a Hall, seat: Seat, now: i64, dice: &'a Dice) -> Umpire<'a> {
        Umpire { before: &game.state, game: game.clone(), seat, now, dice, told: Vec::new() }
    }

    pub fn open(mut self) -> Vec<Event> {
        self.tell_all(LineKind::Heading, "The lobby is open");
        self.events()
    }

    pub fn rule_on(mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Team { team, turn, does } => self.for_team(team, turn, does),
            Command::Choose { unit, hex } => self.choose(unit, hex),
            _ if !is_umpire(self.seat) => Err(Refusal::UmpireOnly),
            Command::Announce { text, side } => self.announce(&text, side),
            Command::TakeDown { number, side } => self.take_down(number, side),
            _ if self.phase() == Phase::Over => {
                Err(Refusal::NotNow { why: "the game is over. Undo to play on" })
            }
            Command::Next => self.next(),
            Command::Start => self.start_clock(),
            Command::Pause => self.pause_clock(),
            Command::Extend { seconds } => self.extend_clock(seconds),
            Command::Resolve => self.resolve(),
            Command::Reopen => self.reopen(),
            Command::Amend { amendment } => self.amend(amendment),
            Command::Unamend { place } => self.unamend(place),
            Command::Publish => self.publish(),
            Command::Correct { correction } => self.correct(&correction),
            Command::Finish { publish: Some(true) } => self.publish_and_finish(),
            Command::Finish { .. } => self.finish(),
        }?;
        Ok(self.events())
    }

    pub fn time_up(mut self) -> Vec<Event> {
        match self.phase() {
            Phase::Plan => self.open_orders(self.game.setup.rules().seconds.orders),
            Phase::Orders => self.close_orders(),
            Phase::Choosing => self.choose_for_them(),
            _ => self.stop_clock(),
        }
        self.events()
    }

    fn events(mut self) -> Vec<Event> {
        self.told.extend(Event::between(self.before, &self.game.state));
        self.told
    }

    fn phase(&self) -> Phase {
        self.game.state.flow.phase
    }

    fn must_be(&self, phases: &[Phase], why: &'static str) -> Done {
        if phases.contains(&self.phase()) { Ok(()) } else { Err(Refusal::NotNow { why }) }
    }

    fn tell(&mut self, kind: LineKind, side: Option<SideId>, to: Audience, text: impl Into<String>) {
        self.told.push(Event::Told { kind, side, text: text.into(), to });
    }

    fn tell_all(&mut self, kind: LineKind, text: impl Into<String>) {
        self.tell(kind, None, Audience::All, text);
    }
}
