//! A scenario's events, as the engine's scripts. Each happens once, at the start of a turn or, where there are no
//! hands, of a round.

mod effects;
pub(crate) mod query;

use adjutant_engine::script::{Allowance, Cast, List, Runner, Script, Step};
use adjutant_engine::seat::SideId;

use crate::spec::Effect;
use crate::{Event, Umpire};

/// No event waits for a player, so the queue is never stored.
struct Events<'a, 'u> {
    umpire: &'a mut Umpire<'u>,
    /// The last is next.
    steps: Vec<Step<()>>,
    allowance: Allowance,
    /// The side for which `turn(side)` holds.
    turn: Option<SideId>,
}

impl Umpire<'_> {
    pub(crate) fn run_scenario_events(&mut self, turn: Option<SideId>) {
        let (count, side) = (self.game.setup.file.events.len() as u8, self.game.state.active);
        let mut events = Events { umpire: self, steps: Vec::new(), allowance: Allowance::default(), turn };
        events.queue((0..count).map(|trigger| Step::Cue { trigger, cast: Cast::of(side) }));
        while let Some(step) = events.steps.pop() {
            events.take_step(step, ());
        }
    }
}

impl Runner for Events<'_, '_> {
    type Effect = Effect;
    type Terrain = ();
    type Given<'a> = ();

    fn start(&mut self, event: u8, _: &Cast<()>) -> bool {
        let (game, place) = (&self.umpire.game, usize::from(event));
        let holds =
            |round| game.setup.conditions[place].holds(&|query| query.answer_in(game, round, self.turn));
        let happens = !game.state.happened[place] && game.scenario_rounds().any(holds);
        if happens {
            self.umpire.emit(Event::Happened { event: event.into() });
        }
        happens
    }

    fn effect(&self, list: List, place: u8) -> Option<Effect> {
        let List::Trigger(event) = list else { return None };
        self.umpire.game.setup.file.events[usize::from(event)].effects.get(usize::from(place)).cloned()
    }

    fn take_effect(&mut self, effect: &Effect, script: &mut Script<()>, (): ()) -> bool {
        self.umpire.bring_about(script.cast.us, effect, &[]).is_empty()
    }

    fn queue(&mut self, steps: impl IntoIterator<Item = Step<()>>) {
        let fresh = self.steps.len();
        self.steps.extend(steps);
        self.steps[fresh..].reverse();
    }

    fn allowance(&mut self) -> &mut Allowance {
        &mut self.allowance
    }
}
