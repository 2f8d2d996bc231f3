//! Rules on a command. The umpire works on a copy of the battle, so a refusal changes nothing.

pub(crate) mod by_hand;
pub(crate) mod instructions;

use adjutant_engine::dice::{Dice, DiceMode};
use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::script::Allowance;
use adjutant_engine::seat::{Seat, SideId};

use crate::command::{Command, Settings};
use crate::event::{Changes, Event, Told};
use crate::forces::names::says;
use crate::refusal::Ruling;
use crate::rolls::task::Task;
use crate::spec::Moment;
use crate::state::{Flow, Side, Unit};
use crate::{Ogre, Refusal};

pub(crate) struct Umpire<'a> {
    pub before: &'a Ogre,
    pub game: Ogre,
    pub seat: Seat,
    pub dice: &'a Dice,
    pub told: Vec<Told>,
    /// What has just arisen, and goes before all that was waiting.
    pub fresh: Vec<Task>,
    /// Triggers whose moment has just come. They go before those, but never between an attack and its die.
    pub cues: Vec<Task>,
    pub allowance: Allowance,
}

impl<'a> Umpire<'a> {
    pub fn new(game: &'a Ogre, seat: Seat, dice: &'a Dice) -> Self {
        Umpire {
            before: game,
            game: game.clone(),
            seat,
            dice,
            told: Vec::new(),
            fresh: Vec::new(),
            cues: Vec::new(),
            allowance: Allowance::default(),
        }
    }

    pub fn open(mut self, settings: Settings) -> Ruling<Vec<Event>> {
        self.tell(LineKind::Heading, None, "Setting up");
        let setup = self.game.setup.clone();
        for side in setup.side_ids() {
            self.side(side).dice = settings.dice;
            if setup.file.sides[side.index()].budget.is_empty() {
                self.deal(side, Vec::new())?;
            }
        }
        self.draw_cells();
        self.cue_all(Moment::SetUp);
        Ok(self.finish())
    }

    pub fn rule_on(mut self, command: Command) -> Ruling<Vec<Event>> {
        if let Seat::Side(side) = self.seat {
            self.game.known_side(side)?;
        }
        if self.game.flow().outcome.is_some() {
            return Err(Refusal::BattleOver);
        }
        self.carry_out(command)?;
        Ok(self.finish())
    }

    fn carry_out(&mut self, command: Command) -> Ruling {
        match command {
            Command::Muster { side, group, force } => self.muster(side, group, force),
            Command::LayMine { side, hex, road } => self.lay_mine(side, &hex, road),
            Command::Next => self.next(),
            Command::EndTurn => self.end_turn(),
            Command::Move { unit, hex, terrain, road } => self.move_unit(unit, hex.as_deref(), terrain, road),
            Command::Mount { unit, on } => self.mount(unit, on),
            Command::Dismount { unit } => self.dismount(unit),
            Command::Split { unit } => self.split(unit),
            Command::Join { unit, with } => self.join(unit, with),
            Command::Escape { unit } => self.escape(unit),
            Command::Reveal { unit } => self.turn_up(unit),
            Command::Attack { attack, face } => self.attack(&attack, face),
            Command::Ram { unit, target, road } => self.ram(unit, target, road),
            Command::Overrun { attackers, defenders, terrain, road } => {
                self.overrun(&attackers, &defenders, terrain, road)
            }
            Command::Launch { unit, hex } => self.launch(unit, hex.as_deref()),
            Command::Intercept { gun, flown, hex } => self.intercept(gun, flown, hex.as_deref()),
            Command::Blast { blast } => self.blast(blast),
            Command::SpringMine { side, hex, unit, road } => self.spring_mine(side, &hex, unit, road),
            Command::Partisans { cells, target, hex, beside } => {
                self.partisans(cells, target, hex.as_deref(), &beside)
            }
            Command::Calm { hex } => self.calm(&hex),
            Command::Pacify { unit } => self.pacify(unit),
            Command::Conceal { side, place, squads, hex, on } => {
                self.conceal(side, place, squads, hex.as_deref(), on)
            }
            Command::Uncover { side, place } => self.uncover(side, place),
            Command::Declare { side, trigger, unit } => self.declare_trigger(side, &trigger, unit),
            Command::Answer { value } => self.take_answer(value),
            Command::Roll { result } => self.take_result(result),
            Command::Dice { side, mode } => self.set_dice(side, mode),
            Command::Concede { side } => self.concede(side),
            Command::Finish => self.agree_to_end(),
            Command::Correct { correction } => self.correct(correction),
        }
    }

    fn finish(mut self) -> Vec<Event> {
        let unseen = self.told.iter().all(|told| told.to.is_some());
        if !unseen {
            self.settle();
            self.flow().step += 1;
        }
        let changes = Changes::between(&self.before.state, &self.game.state, unseen);
        self.told.into_iter().map(Event::Told).chain([Event::Changed(Box::new(changes))]).collect()
    }

    /// Does all that needs no player, so that no command or correction leaves play stuck.
    fn settle(&mut self) {
        while self.game.flow().outcome.is_none() {
            self.lapse_pacifying();
            self.queue_fresh();
            self.game.state.flow.tasks.splice(..0, self.cues.drain(..));
            let is_idle = self
                .game
                .flow()
                .tasks
                .first()
                .is_none_or(|task| matches!(task, Task::Begin(_) | Task::EndTurn | Task::NextTurn));
            if !(is_idle && (self.tend_changes() || self.end_if_decided())
                || self.do_task()
                || self.tend_flight()
                || self.tend_overrun()
                || self.unpark()
                || self.tend_recovery()
                || self.tend_idle_turn())
            {
                return;
            }
        }
    }

    pub(crate) fn queue_fresh(&mut self) {
        self.game.state.flow.tasks.splice(..0, self.fresh.drain(..));
    }

    fn set_dice(&mut self, side: SideId, mode: DiceMode) -> Ruling {
        self.game.seated(self.seat, side)?;
        self.side(side).dice = mode;
        let how = if mode == DiceMode::App { "lets the app roll" } else { "rolls real dice" };
        self.tell_of_side(LineKind::Note, side, how);
        Ok(())
    }

    pub(crate) fn flow(&mut self) -> &mut Flow {
        &mut self.game.state.flow
    }

    pub(crate) fn side(&mut self, id: SideId) -> &mut Side {
        &mut self.game.state.sides[id.index()]
    }

    pub(crate) fn unit(&mut self, id: UnitId) -> &mut Unit {
        &mut self.game.state.units[id.index()]
    }

    pub(crate) fn tell(
        &mut self,
        kind: LineKind,
        side: impl Into<Option<SideId>>,
        text: impl Into<String>,
    ) -> &mut Told {
        let (side, text) = (side.into(), text.into());
        self.told.push(Told {
            kind,
            side,
            text,
            dice: Vec::new(),
            roll: false,
            secret: false,
            to: None,
            deed: None,
            table: Vec::new(),
        });
        self.told.last_mut().expect("it has just been added")
    }

    /// "Heavy Tank 2 is disabled."
    pub(crate) fn tell_of(&mut self, kind: LineKind, id: UnitId, what: impl std::fmt::Display) -> &mut Told {
        self.tell(kind, self.game.unit(id).side, says(&self.game.name(id), &format!("{what}.")))
    }

    /// "Blue ends its turn."
    pub(crate) fn tell_of_side(
        &mut self,
        kind: LineKind,
        side: SideId,
        what: impl std::fmt::Display,
    ) -> &mut Told {
        self.tell(kind, side, self.game.side_says(side, &format!("{what}.")))
    }

    pub(crate) fn whisper(&mut self, side: SideId, text: String) -> &mut Told {
        let told = self.tell(LineKind::Note, side, text);
        told.to = Some(side);
        told
    }
}
