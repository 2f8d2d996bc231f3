//! When a scenario's events happen.

use adjutant_engine::script::{Cast, List, Script};
use adjutant_engine::seat::SideId;

use super::MOST_IN_A_TURN;
use super::event::{Excess, ScriptEvent};
use super::pause::{Agenda, Pause};
use super::query::side_named;
use crate::rolls::Roll;
use crate::spec::{Repeat, Trigger};
use crate::{CardId, Event, Firefight, State, Umpire, UnitId};

impl State {
    pub(crate) fn has_a_script_waiting(&self) -> bool {
        self.due.iter().any(|roll| matches!(roll, Roll::Script(_)))
    }
}

impl Firefight {
    fn event(&self, event: u8) -> &Trigger {
        &self.setup.file.events[usize::from(event)]
    }

    /// Those that can still happen.
    fn live_events(&self) -> impl Iterator<Item = (u8, &Trigger)> {
        let all = (0..=u8::MAX).zip(&self.setup.file.events).zip(&self.state.scripts.events);
        all.filter(|((_, event), so_far)| !so_far.is_stopped && so_far.times < event.most_times())
            .map(|it| it.0)
    }

    pub(super) fn side_of_event(&self, event: u8) -> Option<SideId> {
        side_named(&self.setup.file, self.event(event).side.as_ref()?).ok()
    }

    /// In how many of the scenario's rounds that this one stands for its condition holds.
    fn rounds_that_suit(&self, event: u8, turn: Option<SideId>) -> u32 {
        let (first, last) = self.scenario_rounds().into_inner();
        let is_cut_short =
            self.event(event).repeat == Repeat::Round && self.state.round == self.state.last_round;
        let last = if is_cut_short { self.rules().victory.last_round.clamp(first, last) } else { last };
        let condition = &self.setup.conditions[usize::from(event)];
        (first..=last).filter(|&round| condition.holds(&|query| query.answer_in(self, round, turn))).count()
            as u32
    }
}

impl Umpire<'_> {
    /// At the start of a turn or, where there are no hands, of a round. `turn(side)` holds for the side given.
    pub(crate) fn run_scenario_events(&mut self, turn: Option<SideId>) {
        let cues = self.game.live_events().flat_map(|(place, event)| match event.repeat {
            Repeat::Once => vec![place],
            Repeat::Round => vec![place; self.game.scenario_rounds().count()],
            Repeat::Cycle | Repeat::Whenever => Vec::new(),
        });
        self.run_in_turn(Agenda::of_events(cues.collect(), turn));
    }

    pub(crate) fn run_cycle_events(&mut self, side: SideId) {
        let first = self.game.all_sides().find(|it| it.in_play()).map(|it| it.id);
        let is_due = |&(place, event): &(u8, &Trigger)| {
            event.repeat == Repeat::Cycle && self.game.side_of_event(place).or(first) == Some(side)
        };
        let cues = self.game.live_events().filter(is_due).map(|it| it.0).collect();
        self.run_in_turn(Agenda::of_events(cues, Some(side)));
    }

    /// Follows up one condition that has turned true or false. True if there was one.
    pub(crate) fn watch_conditions(&mut self) -> bool {
        let (game, state) = (&self.game, &self.game.state);
        if !state.due.is_empty() || state.fight.is_some() || state.outcome.is_some() || state.round == 0 {
            return false;
        }
        let turn = Some(state.active);
        let watched = game.live_events().filter(|(_, event)| event.repeat == Repeat::Whenever);
        let changed = watched
            .map(|(event, _)| (event, state.scripts.events[usize::from(event)]))
            .filter(|(event, so_far)| (game.rounds_that_suit(*event, turn) > 0) != so_far.still_holds);
        // What has turned false is noted first, since the next event may make it true again.
        let Some((event, so_far)) = changed.min_by_key(|(_, so_far)| !so_far.still_holds) else {
            return false;
        };
        if so_far.still_holds {
            self.emit(ScriptEvent::Lapsed { event }.into());
        } else if so_far.in_turn.times_in(state.turn) >= MOST_IN_A_TURN {
            self.emit(ScriptEvent::Stopped { source: List::Trigger(event), why: Excess::Repeats }.into());
        } else {
            self.run(Agenda::of_events(vec![event], turn));
        }
        true
    }

    /// `units` are those that the card is played on.
    pub(crate) fn run_card(&mut self, side: SideId, card: CardId, units: Vec<UnitId>) {
        let cast = Cast { new: units, ..Cast::of(side) };
        self.run(Agenda::of_script(Script { cast, lists: vec![(List::Card(card.0 as u8), 0)] }));
    }

    /// `this` is the unit that the roll is about.
    pub(crate) fn run_table(&mut self, table: u8, side: SideId, this: UnitId) {
        let cast = Cast { this: Some(this), new: vec![this], ..Cast::of(side) };
        self.run(Agenda::of_script(Script { cast, lists: vec![(List::Table(table), 0)] }));
    }

    /// Records that an event happens, if it does.
    pub(super) fn happens(&mut self, event: u8, turn: Option<SideId>) -> bool {
        let (game, so_far) = (&self.game, self.game.state.scripts.events[usize::from(event)]);
        let is_each_round = game.event(event).repeat == Repeat::Round;
        let had = if is_each_round { so_far.in_round.times_in(game.state.round) } else { 0 };
        let happens = game.live_events().any(|it| it.0 == event) && game.rounds_that_suit(event, turn) > had;
        if happens {
            self.emit(Event::Happened { event: event.into() });
        }
        happens
    }

    /// Events keep their order, and the app's dice for them come before the turn opens.
    fn run_in_turn(&mut self, agenda: Agenda) {
        if agenda.is_done() || self.game.state.outcome.is_some() {
            return;
        }
        if self.game.state.has_a_script_waiting() {
            let pause = Pause::for_rolls(self.game.state.active, agenda);
            return self.emit(ScriptEvent::Queued(Box::new(pause)).into());
        }
        self.run(agenda);
        while self.game.state.has_a_script_waiting() && (self.tidy_blinds() || self.roll_for_the_app()) {}
    }
}
