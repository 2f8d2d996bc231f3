//! How a trigger goes from its moment to its last effect, and how one that never ends is stopped.

use serde::{Deserialize, Serialize};

use super::{Cast, List, Script};

/// In one command, so that a scenario that goes round in circles cannot hang the app.
const MOST_STEPS: u32 = 5000;
const MOST_WAITING: usize = 2000;
/// Of tables that are rolled one within another.
pub const DEEPEST: usize = 50;

/// How many more steps the triggers may take in this command.
#[derive(Debug, Clone, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Allowance(u32);

impl Default for Allowance {
    fn default() -> Self {
        Allowance(MOST_STEPS)
    }
}

impl Allowance {
    /// For a game that limits each run, and not each command.
    pub fn for_effects(most: u32) -> Allowance {
        Allowance(most + 1)
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// What is left to do. A game keeps these in its own queue, so that its rolls can come between them.
pub enum Step<Terrain> {
    /// A trigger whose moment has come, for whichever sides and units it names.
    Cue { trigger: u8, cast: Cast<Terrain> },
    /// One run of it, if its condition holds by then.
    Call { trigger: u8, cast: Cast<Terrain> },
    /// The next effect of a run.
    Script(Script<Terrain>),
}

/// A game's umpire, as its triggers see it. They are named by their places in the battle's scenario.
pub trait Runner {
    type Effect;
    type Terrain;
    /// The dice or the answer that an effect has waited for.
    type Given<'a>;

    /// Every run that a trigger has at its moment.
    fn runs(&self, _trigger: u8, cast: Cast<Self::Terrain>) -> Vec<Cast<Self::Terrain>> {
        vec![cast]
    }
    /// Records that the trigger runs, or gives false if it cannot.
    fn start(&mut self, trigger: u8, cast: &Cast<Self::Terrain>) -> bool;
    fn effect(&self, list: List, place: u8) -> Option<Self::Effect>;
    /// False if the run is not to go straight on.
    fn take_effect(
        &mut self,
        effect: &Self::Effect,
        script: &mut Script<Self::Terrain>,
        given: Self::Given<'_>,
    ) -> bool;
    /// These go before all that was waiting.
    fn queue(&mut self, steps: impl IntoIterator<Item = Step<Self::Terrain>>);
    /// How long the queue is, in a game whose triggers can start one another.
    fn waiting(&self) -> usize {
        0
    }
    fn allowance(&mut self) -> &mut Allowance;
    /// Such a game tells its players here that the triggers went on too long.
    fn overran(&mut self) {}

    fn take_step(&mut self, step: Step<Self::Terrain>, given: Self::Given<'_>) {
        match step {
            Step::Cue { trigger, cast } if may_go_on(self) => {
                let calls = self.runs(trigger, cast).into_iter().map(|cast| Step::Call { trigger, cast });
                self.queue(calls);
            }
            Step::Call { trigger, cast } if may_go_on(self) && self.start(trigger, &cast) => {
                self.queue([Step::Script(Script { cast, lists: vec![(List::Trigger(trigger), 0)] })]);
            }
            Step::Script(script) => advance(self, script, given),
            Step::Cue { .. } | Step::Call { .. } => {}
        }
    }
}

fn advance<R: Runner + ?Sized>(runner: &mut R, mut script: Script<R::Terrain>, given: R::Given<'_>) {
    let due = script.lists.last().and_then(|&(list, next)| runner.effect(list, next));
    let goes_on = match due.filter(|_| may_go_on(runner)) {
        Some(effect) => {
            script.lists.last_mut().into_iter().for_each(|(_, next)| *next += 1);
            runner.take_effect(&effect, &mut script, given)
        }
        None => script.lists.pop().is_some() && !script.lists.is_empty(),
    };
    if script.lists.len() > DEEPEST {
        give_up(runner);
    } else if goes_on {
        runner.queue([Step::Script(script)]);
    }
}

fn may_go_on(runner: &mut (impl Runner + ?Sized)) -> bool {
    let left = runner.allowance().0;
    match left {
        0 => {}
        _ if left == 1 || runner.waiting() > MOST_WAITING => give_up(runner),
        _ => runner.allowance().0 -= 1,
    }
    !runner.allowance().is_spent()
}

fn give_up(runner: &mut (impl Runner + ?Sized)) {
    runner.allowance().0 = 0;
    runner.overran();
}
