//! When a scenario's triggers start, and what the engine needs to run them.

use adjutant_engine::script::{Allowance, List, Runner, Step};

use super::Wants;
use super::progress::Script;
use crate::prelude::*;
use crate::spec::{Effect, Limit};

const MOST_RUNS: usize = 600;

/// What an effect that had to wait is given.
#[derive(Clone, Copy)]
pub(crate) enum Given<'a> {
    Nothing,
    Dice(&'a Rolled),
    Answer(i32),
}

impl Runner for Umpire<'_> {
    type Effect = Effect;
    type Terrain = Terrain;
    type Given<'a> = Given<'a>;

    fn runs(&self, place: u8, given: Cast) -> Vec<Cast> {
        let game = &self.game;
        let Some(trigger) = game.setup.file.trigger_at(place) else { return Vec::new() };
        let is_for_all =
            matches!(trigger.on, Moment::SetUp | Moment::Ready | Moment::End | Moment::Change | Moment::Call);
        let has_its_unit = given.this.is_some() && trigger.on != Moment::Call;
        let mut runs = Vec::new();
        let sides = game.order().into_iter().filter(|&side| game.side(side).runs(trigger, given.us));
        for us in if is_for_all { sides.collect() } else { vec![given.us] } {
            let cast = Cast { us, ..given.clone() };
            let units = match trigger.units.as_ref().filter(|_| !has_its_unit) {
                Some(words) => game.scene(&cast).named(words).into_iter().map(Some).collect(),
                None => vec![cast.this],
            };
            for this in units {
                let cast = Cast { this, ..cast.clone() };
                let numbers = match &trigger.times {
                    Some(times) => 1..=game.scene(&cast).whole(times).max(0) as u16,
                    None => cast.nth..=cast.nth,
                };
                runs.extend(numbers.take(MOST_RUNS - runs.len()).map(|nth| Cast { nth, ..cast.clone() }));
            }
        }
        runs
    }

    fn start(&mut self, place: u8, cast: &Cast) -> bool {
        if !self.game.scene(cast).can_run(place) {
            return false;
        }
        match self.game.setup.file.trigger_at(place).and_then(|trigger| trigger.only) {
            Some(Limit::Once) => self.game.state.script_state.spent.push(cast.run_of(place)),
            Some(Limit::OnceATurn) => self.flow().so_far.spent.push(cast.run_of(place)),
            None => {}
        }
        let fired = &mut self.game.state.script_state.fired;
        fired.extend((!fired.contains(&place)).then_some(place));
        true
    }

    fn effect(&self, list: List, place: u8) -> Option<Effect> {
        self.game.setup.file.effects(list)?.get(usize::from(place)).cloned()
    }

    fn take_effect(&mut self, effect: &Effect, script: &mut Script, given: Given) -> bool {
        self.bring_about(effect, script, given)
    }

    fn queue(&mut self, steps: impl IntoIterator<Item = Step<Terrain>>) {
        self.new_tasks.extend(steps.into_iter().map(|step| match step {
            Step::Cue { trigger, cast } => Task::Cue { trigger, cast },
            Step::Call { trigger, cast } => Task::Call { trigger, cast },
            Step::Script(script) => Task::Script(script),
        }));
    }

    fn waiting(&self) -> usize {
        self.game.flow().tasks.len()
    }

    fn allowance(&mut self) -> &mut Allowance {
        &mut self.allowance
    }

    fn overran(&mut self) {
        self.tell(News::TriggersDropped);
    }
}

impl Umpire<'_> {
    /// Cues the triggers for a moment of the whole battle. Each says for itself whom it runs for.
    pub fn cue_all(&mut self, moment: Moment) {
        let triggers = self.game.setup.file.triggers_on(moment);
        self.new_tasks.extend(triggers.map(|(trigger, _)| Task::Cue { trigger, cast: Cast::of(SideId(0)) }));
    }

    /// Cues the triggers for a moment that belongs to a side, a unit or a hex.
    pub fn cue(&mut self, moment: Moment, cast: Cast) {
        let us = self.game.side(cast.us);
        let triggers = self.game.setup.file.triggers_on(moment).filter(|(_, it)| us.runs(it, us.id));
        self.cues.extend(triggers.map(|(trigger, _)| Task::Cue { trigger, cast: cast.clone() }));
    }

    pub fn cue_unit(&mut self, moment: Moment, id: UnitId, foe: Option<SideId>, other: Option<UnitId>) {
        self.cue(moment, Cast { this: Some(id), foe, other, ..Cast::of(self.game.unit(id).side) });
    }

    /// False if no condition has just come to hold.
    pub fn cue_changes(&mut self) -> bool {
        if self.allowance.is_spent() || self.game.flow().turn == 0 {
            return false;
        }
        let game = &self.game;
        let (mut holding, mut calls) = (Vec::new(), Vec::new());
        for (trigger, _) in game.setup.file.triggers_on(Moment::Change) {
            let runs = self.runs(trigger, Cast::of(SideId(0)));
            for cast in runs.into_iter().filter(|it| game.scene(it).can_run(trigger)) {
                holding.push(cast.run_of(trigger));
                if !game.state.script_state.holding.contains(&cast.run_of(trigger)) {
                    calls.push(Task::Call { trigger, cast });
                }
            }
        }
        self.game.state.script_state.holding = holding;
        let is_news = !calls.is_empty();
        self.new_tasks.extend(calls);
        is_news
    }

    /// Sets the script and all other tasks aside, until a fight that an effect has begun is over.
    pub fn park(&mut self, script: &Script) {
        let flow = self.flow();
        flow.parked.splice(..0, [Task::Script(script.clone())].into_iter().chain(flow.tasks.drain(..)));
    }

    pub fn unpark(&mut self) -> bool {
        let flow = self.flow();
        let resumes = flow.tasks.is_empty() && !flow.has_a_fight() && !flow.parked.is_empty();
        if resumes {
            flow.tasks = std::mem::take(&mut flow.parked);
        }
        resumes
    }

    pub fn declare_trigger(&mut self, side: SideId, id: &str, unit: Option<UnitId>) -> Ruling {
        let cast = Cast { this: unit, ..Cast::of(side) };
        let place = self.game.scene(&cast).may_declare(self.seat, id)?;
        self.tell_of_side(side, SideNews::Declares { trigger: place, unit });
        self.take_step(Step::Cue { trigger: place, cast }, Given::Nothing);
        Ok(())
    }

    pub fn take_answer(&mut self, value: i32) -> Ruling {
        let question = self.game.question_due().ok_or(Timing::NoQuestion)?;
        self.seated(question.side)?;
        match question.wants {
            Wants::Number { least, most, .. } => {
                refuse_if(!(least..=most).contains(&value), Refusal::BadAnswer { least, most })
            }
            Wants::Choice { options } => {
                refuse_if(options.iter().all(|(it, _)| *it != value), Timing::NotAChoice)
            }
            Wants::Force { .. } => Err(Timing::PurchaseDue.into()),
        }?;
        if question.secret {
            self.tell_of_side(question.side, SideNews::AnswersInSecret).secret = true;
        }
        if let Task::Script(script) = self.flow().tasks.remove(0) {
            self.take_step(Step::Script(script), Given::Answer(value));
        }
        Ok(())
    }
}
