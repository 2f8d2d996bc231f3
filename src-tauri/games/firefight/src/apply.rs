//! Folds an event into the state.

use std::sync::Arc;

use adjutant_engine::dice::DiceMode;
use adjutant_engine::seat::SideId;

use crate::markers::Mark;
use crate::rolls::Roll;
use crate::shooting::shot::{Shot, Window};
use crate::solo::Memory;
use crate::state::{Acted, Firers, Health, Shelter, SideState, Special, State, UnitState};
use crate::{Event, Morale, Place, Setting, Setup, UnitId};

impl State {
    pub(crate) fn apply(&mut self, setup: &Setup, event: &Event) {
        if self.has_a_solo_side() {
            self.remember(setup, event);
        }
        if let Some(placed) = event.mover().and_then(|unit| self.layout.placed.get_mut(&unit)) {
            placed.has_moved = true;
        }
        self.follow_aim_points(event);
        self.hands.apply(event, setup, self.active, self.turn);
        if !setup.rules().activation.has_hands() {
            self.follow_rota(setup, event);
        }
        match *event {
            Event::Solo(ref event) => self.apply_solo(event),
            Event::Wounded(ref event) => event.apply(self, setup),
            Event::Coach(event) => event.apply(self),
            Event::Layout(ref change) => self.layout.apply(change),
            Event::Set(Setting::Solo { side, temperament }) => {
                // The solo opponent's memory is not updated while it commands nobody, so it starts afresh.
                if !self.has_a_solo_side() {
                    self.solo = Memory::default();
                }
                let side = self.side_mut(side);
                side.solo = temperament;
                side.dice = if temperament.is_some() { DiceMode::App } else { side.dice };
            }
            Event::Set(Setting::Difficulty { side, difficulty }) => {
                self.side_mut(side).difficulty = difficulty
            }
            Event::Set(Setting::Dice { side, mode }) => self.side_mut(side).dice = mode,
            Event::Set(Setting::Specials { side, mode }) => self.side_mut(side).draw = mode,
            Event::Set(Setting::Measure { measure }) => self.measure = measure,
            Event::Set(Setting::Draws { draws }) => self.rota.draws = draws,
            Event::RoundStarted { round } => self.round = round,
            Event::TurnStarted { side } => self.start_turn(setup, side),
            Event::CycleStarted { side, real } => {
                self.side_mut(side).special = if real { Special::Undeclared } else { Special::None };
            }
            Event::CardPlayed { .. } | Event::Activated { .. } | Event::EndCardDrawn { .. } => self.step += 1,
            Event::TurnEnded { .. }
            | Event::Recounted { .. }
            | Event::Restocked { .. }
            | Event::Hidden(_)
            | Event::Map(_)
            | Event::Surrendered { .. } => {}

            Event::Moved { unit, cover, pace, stays, run } => {
                self.begin_move(setup, unit);
                let unit = self.unit_mut(unit);
                unit.acted.ran |= run;
                unit.place(unit.inside.filter(|_| stays), cover);
                unit.pace = pace;
            }
            Event::Entered { unit, shelter } => {
                self.begin_move(setup, unit);
                self.unit_mut(unit).place(Some(shelter), false);
            }
            Event::Displaced { unit, .. } => self.unit_mut(unit).place(None, false),
            Event::TaskStarted { unit } => self.act(setup, unit, |acted| acted.worked = true),
            Event::Village(ref event) => self.village.apply(event, &setup.rules().buildings),
            Event::Support(ref event) => self.apply_support(setup, event),
            Event::Assaulted(fight) => {
                self.act(setup, fight.activated, |acted| acted.assaulted = true);
                let unit = self.unit_mut(fight.activated);
                unit.place(fight.within.map(Shelter::Building), false);
                unit.intruder = fight.within.is_some() && fight.activated == fight.attacker;
                self.fight = Some(fight);
            }
            Event::AssaultEnded { .. } => self.fight = None,
            Event::BrokeIn { unit, building } => {
                self.unit_mut(unit).place(Some(Shelter::Building(building)), false);
                self.unit_mut(unit).intruder = true;
            }
            Event::People(event) => self.apply_people(setup, event),
            Event::Took { unit, .. } => self.unit_mut(unit).intruder = false,
            Event::Fired { ref shot, ambush, reaction } => {
                self.unit_mut(shot.firer).watching = false;
                if ambush {
                    self.end_ambush(setup.unit(shot.firer).side);
                } else if !reaction {
                    self.act(setup, shot.firer, |acted| acted.fired = true);
                }
                if let Some(target) = shot.target.filter(|it| self.units[it.index()].inside.is_none()) {
                    self.unit_mut(target).cover = shot.cover;
                }
                if let Some(Window { building, face, .. }) = shot.from {
                    let figures = shot.live_volleys().map(|volley| volley.figures).sum();
                    self.firers.push(Firers { building, face, figures });
                }
                self.await_dice(shot);
            }
            Event::ShotChanged { ref shot } => {
                self.due.pop();
                self.await_dice(shot);
            }
            Event::RallyTried { unit } => self.act(setup, unit, |acted| acted.rallied = true),
            Event::Tested { unit } => self.act(setup, unit, |acted| acted.tested = true),
            Event::Watched { unit } => {
                self.act(setup, unit, |acted| acted.watched = true);
                self.unit_mut(unit).watching = true;
            }

            Event::RollsDue { ref rolls } => {
                self.due.extend(rolls.iter().rev().cloned());
                self.agreed = 0;
                self.step += 1;
            }
            Event::RollChanged { ref roll, by } => {
                self.due.pop();
                self.due.push(roll.clone());
                self.agreed += by;
                self.step += 1;
            }
            Event::ActRolled { unit, passed, .. } => {
                self.act(setup, unit, |acted| acted.balked = !passed);
                self.finish_roll();
            }
            Event::RollDropped
            | Event::FireRolled(_)
            | Event::TestRolled { .. }
            | Event::BlowsRolled { .. }
            | Event::HitsRolled { .. }
            | Event::SavesRolled { .. }
            | Event::BlastRolled { .. }
            | Event::DamageRolled { .. } => self.finish_roll(),
            Event::ArmourRolled { by, target, damage, .. } => {
                self.unit_mut(target).hurt_by = Some(by);
                self.unit_mut(target).damage = Some(damage);
                self.finish_roll();
            }
            Event::MoraleRolled { unit, morale, .. } => {
                self.unit_mut(unit).set_morale(morale);
                self.finish_roll();
            }

            Event::Casualties { by, unit, ref figures, .. } => {
                let unit = self.unit_mut(unit);
                unit.hurt_by = Some(by);
                for &(place, health) in figures {
                    if std::mem::replace(&mut unit.figures[place as usize], health) == Health::Fit {
                        unit.felled_by[place as usize] = Some(by);
                    }
                }
            }
            Event::Hurt { by, unit, lost, .. } => {
                let unit = self.unit_mut(unit);
                (unit.hurt_by, unit.hurt) = (Some(by), lost);
            }
            Event::Marked { on, marker, count, by, ref note, .. } => {
                let spec = setup.marker(marker);
                let until = spec.and_then(|it| it.lasts).map(|rounds| self.round + rounds);
                self.marks.learn(setup, marker, note.as_ref());
                self.marks.set(Mark { on, marker, count, until });
                if let Place::Unit(unit) = on
                    && by > 0
                    && spec.is_some_and(|it| it.ends_watch)
                {
                    self.unit_mut(unit).watching = false;
                }
            }
            Event::Overwhelmed { unit, .. } => match self.unit_mut(unit) {
                UnitState { damage: Some(damage), .. } => damage.destroyed = true,
                squad => squad.set_morale(Morale::Routed),
            },
            Event::ResultMoved { unit, from, to } => {
                let unit = self.unit_mut(unit);
                unit.figures.swap(from as usize, to as usize);
                unit.felled_by.swap(from as usize, to as usize);
                unit.swap_fates(from, to);
            }
            Event::Healed { unit, ref figures } => {
                for &place in figures {
                    self.unit_mut(unit).set_health(place, Health::Fit);
                }
            }
            Event::Steadied { unit, morale } => self.unit_mut(unit).set_morale(morale),
            Event::Arrived { unit } => {
                if self.units[unit.index()].custody.departure.is_some() {
                    self.unload_wounded(unit);
                }
                let unit = self.unit_mut(unit);
                (unit.on_table, unit.custody.departure) = (true, None);
            }
            Event::Counted { counter, value } => self.counters[counter as usize] = value,
            Event::Happened { event } => self.count_happening(event),
            Event::Script(ref event) => self.apply_script(event),

            Event::SpecialDrawn { side: id, card } => {
                let side = self.side_mut(id);
                if side.pile.is_empty() {
                    side.pile.clone_from(&setup.side(id).deck);
                }
                take_one(&mut side.pile, card);
                side.special = Special::Held { card, open: false };
            }
            Event::SpecialRolled { side, card, .. } => {
                self.side_mut(side).special = Special::Held { card, open: false };
                self.finish_roll();
            }
            Event::SpecialDeclared { side, card } => {
                self.side_mut(side).special = Special::Held { card, open: true }
            }
            Event::SpecialLaid { side, card, unit, open } => {
                self.side_mut(side).special = Special::Laid { card, unit, open };
            }
            Event::SpecialArmed { side, card, open } => {
                self.side_mut(side).special = Special::Armed { card, open }
            }
            Event::SpecialUsed { side, card, .. } => self.side_mut(side).special = Special::Used { card },
            Event::SpecialLost { side, .. } => self.side_mut(side).special = Special::None,
            Event::AmbushSprung { side } => {
                self.ambushers.push(side);
                self.step += 1;
            }
            Event::FireHeld { side } => self.end_ambush(side),

            Event::Held { objective, side } => self.holders[objective as usize] = side,
            Event::FinishAgreed { round } => self.last_round = round,
            Event::SideBroke { side } | Event::Conceded { side } => self.side_mut(side).beaten = true,
            Event::Ended(ref outcome) => {
                self.outcome = Some(outcome.clone());
                self.due.clear();
                self.fight = None;
                self.ambushers.clear();
                self.step += 1;
            }
            Event::Resumed => {
                self.outcome = None;
                self.step += 1;
            }
            Event::Corrected(ref correction) => self.correct(setup, correction),
        }
        self.keep_charges_with_escorts(event);
    }

    pub(crate) fn side_mut(&mut self, id: SideId) -> &mut SideState {
        &mut self.sides[id.index()]
    }

    pub(crate) fn unit_mut(&mut self, id: UnitId) -> &mut UnitState {
        Arc::make_mut(&mut self.units[id.index()])
    }

    pub(crate) fn start_turn(&mut self, setup: &Setup, side: SideId) {
        self.turn += 1;
        self.step += 1;
        self.active = side;
        self.rolled.clear();
        if setup.rules().activation.has_hands() {
            self.firers.clear();
        }
        for id in setup.units_of(side) {
            if self.units[id.index()].spent.is_none() {
                let unit = self.unit_mut(id);
                (unit.acted, unit.pace) = (Acted::default(), 1);
            }
        }
    }

    /// A shaken vehicle recovers by spending an activation on a move, since it may not fire.
    pub(crate) fn begin_move(&mut self, setup: &Setup, id: UnitId) {
        let unit = self.unit_mut(id);
        let damage = unit.damage.as_mut().filter(|_| !unit.acted.carried_out_an_order());
        let recovers = damage.is_some_and(|damage| std::mem::take(&mut damage.shaken));
        self.act(setup, id, |acted| {
            acted.moved = true;
            // Where fire can follow a move, the recovery must take its place.
            acted.rallied |= recovers && setup.rules().order().fires_after_moving();
        });
    }

    /// Changes what a unit has done, keeping count of its side's activations.
    pub(crate) fn act(&mut self, setup: &Setup, id: UnitId, change: impl FnOnce(&mut Acted)) {
        let UnitState { acted, watching, spent, .. } = self.unit_mut(id);
        let had_acted = acted.any();
        change(acted);
        let has_acted = acted.any();
        *watching &= had_acted || !has_acted;
        if spent.is_none() {
            self.hands.count_activation(setup.unit(id).side, had_acted, has_acted);
        }
    }

    pub(crate) fn finish_roll(&mut self) {
        self.rolled.extend(self.due.pop().map(|roll| roll.key()));
        self.agreed = 0;
        self.step += 1;
    }

    fn await_dice(&mut self, shot: &Shot) {
        if shot.dice() > 0 {
            self.due.push(Roll::Hits(shot.clone()));
        }
        self.step += 1;
    }

    fn end_ambush(&mut self, side: SideId) {
        take_one(&mut self.ambushers, side);
        self.step += 1;
    }
}

fn take_one<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if let Some(place) = items.iter().position(|other| *other == item) {
        items.remove(place);
    }
}
