//! Carries out a command on a copy of the game, and gives the difference as events.

mod teams;
mod turns;

use adjutant_engine::dice::Dice;
use adjutant_engine::seat::Seat;

use crate::bounds::within;
use crate::ids::SideId;
use crate::sentences::{Narrator, News, Refusal, Ruling, Timing, not_now};
use crate::state::{Announcement, Audience};
use crate::{Access, Bounds, Command, Correction, Event, Hall, Phase, Setup, State};

pub const LONGEST_ANNOUNCEMENT: usize = 300;

pub struct Umpire<'a> {
    setup: &'a Setup,
    before: &'a State,
    state: State,
    access: Access<'a>,
    now: i64,
    dice: &'a Dice,
    told: Vec<Event>,
}

impl<'a> Umpire<'a> {
    pub fn new(game: &'a Hall, seat: Seat, now: i64, dice: &'a Dice) -> Umpire<'a> {
        let (setup, before, access) = (&game.setup, &game.state, game.access(seat));
        Umpire { setup, before, state: before.clone(), access, now, dice, told: Vec::new() }
    }

    pub fn open(mut self) -> Vec<Event> {
        self.tell_all(News::LobbyOpen);
        self.events()
    }

    pub fn rule_on(mut self, command: Command) -> Ruling<Vec<Event>> {
        match command {
            Command::Team { team, turn, does } => self.for_team(team, turn, &does),
            Command::Choose { unit, hex } => self.choose(unit, hex),
            _ if !self.access.is_umpire() => Err(Refusal::UmpireOnly),
            Command::Announce { text, side } => self.announce(&text, side),
            Command::TakeDown { number, side } => self.take_down(number, side),
            _ if self.phase() == Phase::Over => not_now(Timing::Over),
            Command::Next => self.next(),
            Command::Start => self.start_clock(),
            Command::Pause => self.pause_clock(),
            Command::Extend { seconds } => {
                self.set_clock(self.state.flow.clock.extended(seconds, self.now), News::ClockSet)
            }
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
            Phase::Plan => self.open_orders(self.setup.rules().seconds.orders),
            Phase::Orders => self.close_orders(),
            Phase::Choosing => self.choose_for_them(),
            _ => self.stop_clock(),
        }
        self.events()
    }

    fn events(mut self) -> Vec<Event> {
        self.told.extend(Event::between(self.before, &self.state));
        self.told
    }

    fn phase(&self) -> Phase {
        self.state.flow.phase
    }

    fn must_be(&self, phases: &[Phase], why: Timing) -> Ruling {
        if phases.contains(&self.phase()) { Ok(()) } else { not_now(why) }
    }

    fn tell(&mut self, side: Option<SideId>, to: Audience, news: News) {
        let (kind, text) = Narrator { setup: self.setup, state: &self.state }.line(news);
        self.told.push(Event::Told { kind, side, text, to });
    }

    fn tell_all(&mut self, news: News) {
        self.tell(None, Audience::All, news);
    }

    fn correct(&mut self, correction: &Correction) -> Ruling {
        if self.phase() == Phase::Choosing {
            return not_now(Timing::ChoicesFirst);
        }
        Bounds(self.setup).correction(correction).and(correction.suits_turn(self.state.flow.turn))?;
        correction.make(self.setup, &mut self.state);
        self.tell(None, correction.audience(self.setup), News::Corrected(correction));
        Ok(())
    }

    fn announce(&mut self, text: &str, side: Option<SideId>) -> Ruling {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        within("An announcement’s length", text.chars().count(), 1, LONGEST_ANNOUNCEMENT)?;
        Bounds(self.setup).sides(side)?;
        self.tell(side, Audience::of(side), News::Announced(&text));
        let turn = self.state.flow.turn;
        self.state.announcements.push(Announcement { turn, text, side, taken_down: false });
        Ok(())
    }

    fn take_down(&mut self, number: usize, side: Option<SideId>) -> Ruling {
        let named = self.state.announcements.iter_mut().filter(|it| it.side == side).nth(number);
        let Some(announcement) = named.filter(|it| !it.taken_down) else {
            return not_now(Timing::NotAnnounced);
        };
        announcement.taken_down = true;
        let text = announcement.text.clone();
        self.tell(side, Audience::of(side), News::TakenDown(&text));
        Ok(())
    }
}
