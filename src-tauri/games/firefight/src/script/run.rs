//! Takes an agenda as far as it can go with no dice and no answer.

use adjutant_engine::script::{Allowance, Cast, List, Runner, Script, Step};

use super::MOST_EFFECTS;
use super::event::{Excess, ScriptEvent};
use super::pause::{Agenda, Need, Pause};
use super::steps::{Halt, Taking};
use crate::rolls::Roll;
use crate::spec::Effect;
use crate::{Event, Umpire};

struct Running<'a, 'u> {
    umpire: &'a mut Umpire<'u>,
    agenda: Agenda,
    /// The event or card whose run is under way.
    source: List,
    /// What its effects have called for. They are made before the next effect that could depend on them.
    rolls: Vec<Roll>,
    is_paused: bool,
    need: Option<Need>,
}

impl Umpire<'_> {
    pub(super) fn run(&mut self, agenda: Agenda) {
        Running::new(self, agenda).go_on();
    }

    /// Takes up again the effect that was waiting.
    pub(super) fn resume_script(&mut self, mut agenda: Agenda, answer: Option<i32>) {
        agenda.given.extend(answer);
        let mut running = Running::new(self, agenda);
        if let Some(mut script) = running.agenda.script.take()
            && let Some(&(list, next)) = script.lists.last()
            && let Some(effect) = running.effect(list, next.wrapping_sub(1))
            && running.take_effect(&effect, &mut script, ())
        {
            running.agenda.script = Some(script);
        }
        running.go_on();
    }
}

impl<'a, 'u> Running<'a, 'u> {
    fn new(umpire: &'a mut Umpire<'u>, agenda: Agenda) -> Self {
        let source =
            agenda.script.as_ref().and_then(|it| it.lists.first()).map_or(List::Trigger(0), |it| it.0);
        Running { umpire, agenda, source, rolls: Vec::new(), is_paused: false, need: None }
    }

    fn go_on(mut self) {
        while !self.is_paused && self.umpire.game.state.outcome.is_none() {
            if let Some(script) = self.agenda.script.take() {
                self.take_step(Step::Script(script), ());
            } else if let Some(trigger) = self.agenda.events.pop_if(|_| self.rolls.is_empty()) {
                let game = &self.umpire.game;
                let side = game.side_of_event(trigger).or(self.agenda.turn).unwrap_or(game.state.active);
                (self.source, self.agenda.allowance) = (List::Trigger(trigger), Allowance::default());
                self.take_step(Step::Call { trigger, cast: Cast::of(side) }, ());
            } else {
                break;
            }
        }
        let Running { umpire, agenda, mut rolls, need, .. } = self;
        if !agenda.is_done() {
            let side = agenda.script.as_ref().map_or(umpire.game.state.active, |it| it.cast.us);
            rolls.push(Roll::Script(Box::new(Pause { side, need, agenda })));
        }
        if !rolls.is_empty() && umpire.game.state.outcome.is_none() {
            umpire.emit(Event::RollsDue { rolls });
        }
    }

    fn stop(&mut self, why: Excess) {
        self.umpire.emit(ScriptEvent::Stopped { source: self.source, why }.into());
    }
}

impl Runner for Running<'_, '_> {
    type Effect = Effect;
    type Terrain = ();
    type Given<'a> = ();

    fn start(&mut self, event: u8, _: &Cast<()>) -> bool {
        self.agenda.allowance = Allowance::for_effects(MOST_EFFECTS);
        self.umpire.happens(event, self.agenda.turn)
    }

    fn effect(&self, list: List, place: u8) -> Option<Effect> {
        self.umpire.game.setup.file.effect(list, place)
    }

    fn take_effect(&mut self, effect: &Effect, script: &mut Script<()>, (): ()) -> bool {
        if !effect.is_scripted() {
            self.rolls.extend(self.umpire.bring_about(script.cast.us, effect, &script.cast.new));
            return true;
        }
        if self.rolls.is_empty() {
            let (given, rolls) = (&mut self.agenda.given.iter(), &mut self.rolls);
            match (Taking { umpire: self.umpire, script, source: self.source, given, rolls }).take(effect) {
                Err(Halt::Needs(need)) => self.need = Some(*need),
                done => {
                    self.agenda.given.clear();
                    if let Err(Halt::Exceeds(why)) = done {
                        self.stop(why);
                    }
                    return done.is_ok();
                }
            }
        }
        (self.agenda.script, self.is_paused) = (Some(script.clone()), true);
        false
    }

    /// Events are called one by one, so there is only ever the run that is under way.
    fn queue(&mut self, steps: impl IntoIterator<Item = Step<()>>) {
        for step in steps {
            if let Step::Script(script) = step {
                self.agenda.script = Some(script);
            }
        }
    }

    fn allowance(&mut self) -> &mut Allowance {
        &mut self.agenda.allowance
    }

    fn overran(&mut self) {
        self.stop(Excess::Effects);
    }
}
