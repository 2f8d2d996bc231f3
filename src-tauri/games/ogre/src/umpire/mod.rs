//! Rules on a command. The umpire works on a copy of the battle, so a refusal changes nothing.

pub(crate) mod by_hand;

use adjutant_engine::dice::{Dice, DiceMode};
use adjutant_engine::script::Allowance;

use crate::command::{Command, Settings};
use crate::event::{Changes, Event, Told};
use crate::prelude::*;
use crate::state::{Flow, Side, Unit};

pub(crate) struct Umpire<'a> {
    pub before: &'a Ogre,
    pub game: Ogre,
    pub seat: Seat,
    pub dice: &'a Dice,
    pub told: Vec<Told>,
    /// Tasks that have just arisen. They go before all that was waiting.
    pub new_tasks: Vec<Task>,
    /// Triggers whose moment has just come. They go before the new tasks, but never between an attack and its die.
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
            new_tasks: Vec::new(),
            cues: Vec::new(),
            allowance: Allowance::default(),
        }
    }

    pub fn open(mut self, settings: Settings) -> Ruling<Vec<Event>> {
        self.tell(News::SettingUp);
        for side in self.game.setup.side_ids() {
            self.side(side).dice = settings.dice;
            if self.game.side(side).spec.budget.is_empty() {
                self.deal(side, Vec::new())?;
            }
        }
        self.draw_cells();
        self.cue_all(Moment::SetUp);
        Ok(self.finish())
    }

    pub fn rule_on(mut self, command: Command) -> Ruling<Vec<Event>> {
        refuse_if(self.game.flow().outcome.is_some(), Refusal::BattleOver)?;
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
            Command::Attack { attack, face } => self.attack(attack, face),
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
            self.queue_new_tasks();
            self.game.state.flow.tasks.splice(..0, self.cues.drain(..));
            let due = self.game.flow().tasks.first();
            let is_idle = due.is_none_or(|it| matches!(it, Task::Begin(_) | Task::EndTurn | Task::NextTurn));
            let has_gone_on = is_idle && (self.cue_changes() || self.end_if_decided())
                || self.do_task()
                || self.advance_flight()
                || self.advance_overrun()
                || self.unpark()
                || self.advance_phase();
            if !has_gone_on {
                return;
            }
        }
    }

    pub fn queue_new_tasks(&mut self) {
        self.game.state.flow.tasks.splice(..0, self.new_tasks.drain(..));
    }

    fn set_dice(&mut self, side: SideId, mode: DiceMode) -> Ruling {
        self.seated(side)?;
        self.side(side).dice = mode;
        self.tell_of_side(side, SideNews::ChoosesDice(mode));
        Ok(())
    }

    pub fn seated(&self, side: SideId) -> Ruling<SideRef<'_>> {
        self.game.known_side(side)?.seated(self.seat)
    }

    pub fn commanded(&self, id: UnitId) -> Ruling<UnitRef<'_>> {
        self.game.commanded(self.seat, id)
    }

    pub fn flow(&mut self) -> &mut Flow {
        &mut self.game.state.flow
    }

    pub fn side(&mut self, id: SideId) -> &mut Side {
        &mut self.game.state.sides[id.index()]
    }

    pub fn unit(&mut self, id: UnitId) -> &mut Unit {
        &mut self.game.state.units[id.index()]
    }

    pub fn ground(&mut self, hex: Hex) -> &mut Ground {
        self.game.state.hexes.entry(hex).or_default()
    }

    fn add_line(&mut self, told: Told) -> &mut Told {
        self.told.push(told);
        self.told.last_mut().expect("it has just been added")
    }

    pub fn tell(&mut self, news: News) -> &mut Told {
        self.add_line(news.told(&self.game))
    }

    pub fn tell_of(&mut self, id: UnitId, news: UnitNews) -> &mut Told {
        self.add_line(news.told(self.game.unit(id)))
    }

    pub fn tell_of_side(&mut self, side: SideId, news: SideNews) -> &mut Told {
        self.add_line(news.told(self.game.side(side)))
    }

    pub fn tell_roll(&mut self, rolled: &Rolled, news: RollNews) -> &mut Told {
        self.add_line(news.told(&self.game, rolled))
    }

    /// Tells only the side itself.
    pub fn whisper(&mut self, side: SideId, news: SideNews) {
        self.tell_of_side(side, news).to = Some(side);
    }

    /// An attack heads its entry in the log, above the units that it has revealed.
    pub fn put_last_line_first(&mut self) {
        self.told.rotate_right(1);
    }
}
