//! A script that is waiting, as the roll that is due.

use adjutant_engine::dice::{self, Amount};
use adjutant_engine::script::{Allowance, DEEPEST, List, Script};
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};

use super::event::ScriptEvent;
use super::{MOST_DICE, MOST_EFFECTS};
use crate::refusal::TotalKind;
use crate::rolls::Purpose;
use crate::{Event, Firefight, Refusal, RollResult, Ruling, Thing, Umpire, limits};

/// All that is left to do.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Agenda {
    /// The run that is under way. In a pause, the effect that it last took is not finished.
    pub script: Option<Script<()>>,
    /// What that effect has been given so far.
    pub given: Vec<i32>,
    pub allowance: Allowance,
    /// Those to be looked at afterwards. The last is next.
    pub events: Vec<u8>,
    /// The side for which `turn(side)` holds.
    pub turn: Option<SideId>,
}

impl Agenda {
    pub(super) fn of_events(mut events: Vec<u8>, turn: Option<SideId>) -> Agenda {
        events.reverse();
        Agenda {
            script: None,
            given: Vec::new(),
            allowance: Allowance::for_effects(MOST_EFFECTS),
            events,
            turn,
        }
    }

    pub(super) fn of_script(script: Script<()>) -> Agenda {
        Agenda { script: Some(script), ..Agenda::of_events(Vec::new(), None) }
    }

    pub(super) fn is_done(&self) -> bool {
        self.script.is_none() && self.events.is_empty()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pause {
    pub side: SideId,
    /// None if it only waits for the rolls before it.
    pub need: Option<Need>,
    pub agenda: Agenda,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Need {
    pub title: String,
    /// The scenario's own words about it.
    pub text: String,
    pub secret: bool,
    pub input: Input,
    /// The answer is a table's row, which is read out next.
    #[serde(default)]
    pub is_a_row: bool,
}

/// What an answer stands for, and its label.
pub type Options = Vec<(i32, String)>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// `rows` says what each total brings. With `hits_on`, the dice that reach it are counted and not added up.
    Total { dice: u32, sides: u32, plus: i32, hits_on: Option<u8>, rows: Vec<String> },
    /// One die, with a face for each.
    Lot(Options),
    /// The side's own.
    Choice(Options),
    /// About the table, which anybody can see.
    Fact(Options),
}

impl Input {
    pub(super) fn of_amount(Amount { dice, sides, plus }: Amount) -> Input {
        Input::Total { dice, sides, plus: plus as i32, hits_on: None, rows: Vec::new() }
    }

    /// The least and the most that the dice of a total can come to by themselves.
    pub(crate) fn bounds(&self) -> Option<(u32, u32)> {
        let &Input::Total { dice, sides, hits_on, .. } = self else { return None };
        Some(if hits_on.is_some() { (0, dice) } else { (dice, dice * sides) })
    }

    pub(crate) fn options(&self) -> &[(i32, String)] {
        match self {
            Input::Total { .. } => &[],
            Input::Lot(options) | Input::Choice(options) | Input::Fact(options) => options,
        }
    }
}

impl Pause {
    pub(super) fn for_rolls(side: SideId, agenda: Agenda) -> Pause {
        Pause { side, need: None, agenda }
    }

    fn input(&self) -> Option<&Input> {
        self.need.as_ref().map(|need| &need.input)
    }

    pub(crate) fn dice(&self) -> (u32, u32) {
        match self.input() {
            Some(&Input::Total { dice, sides, .. }) => (dice, sides),
            Some(Input::Lot(options)) => (1, options.len() as u32),
            _ => (0, 6),
        }
    }

    /// Each event, card and table has dice of its own.
    pub(crate) fn subject(&self) -> u32 {
        match self.agenda.script.as_ref().and_then(|script| script.lists.first()) {
            Some(&(List::Trigger(event), _)) => event.into(),
            Some(&(List::Card(card), _)) => 0x100 + u32::from(card),
            Some(&(List::Table(table) | List::Row(table, _), _)) => 0x200 + u32::from(table),
            None => 0x300,
        }
    }

    pub(crate) fn takes_a_modifier(&self) -> bool {
        matches!(self.input(), Some(Input::Total { .. }))
    }

    /// The solo opponent makes its own choices, at random.
    pub(crate) fn asks_a_player(&self, game: &Firefight) -> bool {
        match self.input() {
            Some(Input::Choice(_)) => game.side(self.side).solo.is_none(),
            input => matches!(input, Some(Input::Fact(_))),
        }
    }

    pub(crate) fn vet(&self, game: &Firefight) -> Ruling {
        let Agenda { script, events, turn, allowance, .. } = &self.agenda;
        if script.is_some() && *allowance > Allowance::for_effects(MOST_EFFECTS) {
            return Err(Refusal::NoSuchScript);
        }
        game.known_side(self.side).and(game.known_side(turn.unwrap_or(self.side)))?;
        events.iter().try_for_each(|&event| game.known_list(List::Trigger(event)))?;
        if let Some(Script { cast, lists }) = script {
            let (sides, units) = cast.names();
            sides.into_iter().try_for_each(|side| game.known_side(side))?;
            units.into_iter().try_for_each(|unit| game.known_unit(unit))?;
            limits::NESTING.between(1, DEEPEST as u32 + 1).check(lists.len())?;
            lists.iter().try_for_each(|&(list, _)| game.known_list(list))?;
        }
        match self.input() {
            Some(&Input::Total { dice, sides, plus, .. }) => {
                limits::DICE.between(1, MOST_DICE).check(dice)?;
                limits::SCRIPT_DIE.check(sides).and(limits::COUNTER.check(plus))
            }
            Some(input) => limits::SCRIPT_DIE.check(input.options().len()),
            None => Ok(()),
        }
    }
}

impl Umpire<'_> {
    /// What the players enter for a script that is waiting.
    pub(crate) fn answer_script(&mut self, pause: &Pause, result: RollResult, app_faces: Vec<u32>) -> Ruling {
        let (dice, sides) = pause.dice();
        let Some(need) = &pause.need else { return Err(Refusal::NoRollDue) };
        let is_anybodys = !need.secret && !matches!(need.input, Input::Choice(_));
        if !is_anybodys || !self.game.is_a_player(self.seat) {
            self.seated_for(pause.side)?;
        }
        match (result, need.input.bounds().filter(|_| dice > 1)) {
            (RollResult::App, _) => self.roll_for_script(pause, app_faces),
            (RollResult::Choice(place), _) if dice == 0 => {
                Thing::Choice.known(place, need.input.options().len())?;
                self.choose(pause, need, place as usize);
            }
            _ if dice == 0 => return Err(Refusal::ChoiceDue),
            (RollResult::Faces(faces), _) => {
                self.roll_for_script(pause, dice::read_faces(&faces, dice, sides)?)
            }
            (RollResult::Typed(text), _) => {
                self.roll_for_script(pause, dice::read_faces(&dice::parse_faces(&text)?, dice, sides)?)
            }
            (RollResult::Hits(total), Some((least, most))) => {
                limits::TOTAL.between(least as i32, most).check(total)?;
                self.take_script_roll(pause, need, Vec::new(), total);
            }
            (_, bounds) => {
                let total = if bounds.is_some() { TotalKind::Sum } else { TotalKind::None };
                return Err(Refusal::WrongKindOfResult { total });
            }
        }
        Ok(())
    }

    pub(crate) fn roll_for_script(&mut self, pause: &Pause, faces: Vec<u32>) {
        let Some(need) = &pause.need else {
            self.emit(Event::RollDropped);
            return self.resume_script(pause.agenda.clone(), None);
        };
        let total = match &need.input {
            Input::Choice(options) | Input::Fact(options) => {
                let mut stream = self.dice.stream(self.key(Purpose::Script, pause.subject()), 0);
                return self.choose(pause, need, stream.below(options.len() as u32) as usize);
            }
            &Input::Total { hits_on: Some(least), .. } => {
                faces.iter().filter(|&&face| face >= least.into()).count() as u32
            }
            _ => faces.iter().sum(),
        };
        self.take_script_roll(pause, need, faces, total);
    }

    fn take_script_roll(&mut self, pause: &Pause, need: &Need, faces: Vec<u32>, total: u32) {
        let (value, label) = match need.input {
            Input::Total { plus, .. } => {
                let total = total as i32 + plus + self.game.state.agreed;
                (total, total.to_string())
            }
            _ if need.is_a_row => (need.input.options()[total as usize - 1].0, total.to_string()),
            _ => need.input.options()[total as usize - 1].clone(),
        };
        let (side, sides, secret) = (pause.side, pause.dice().1, need.secret);
        self.emit(ScriptEvent::Rolled { side, sides, faces, text: need.answered(&label), secret }.into());
        self.resume_script(pause.agenda.clone(), Some(value));
    }

    fn choose(&mut self, pause: &Pause, need: &Need, place: usize) {
        let (value, label) = &need.input.options()[place];
        self.emit(
            ScriptEvent::Chose { side: pause.side, text: need.answered(label), secret: need.secret }.into(),
        );
        self.resume_script(pause.agenda.clone(), Some(*value));
    }
}
