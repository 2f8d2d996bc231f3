//! Special commands and event cards: drawn, played, sprung.

use adjutant_buildings::VillageEvent;
use adjutant_engine::seat::SideId;

use crate::correction::LARGEST_TALLY;
use crate::event::Event;
use crate::query::building_named;
use crate::rolls::{Purpose, Roll};
use crate::spec::{DrawMode, Effect};
use crate::umpire::{Ruling, Umpire};
use crate::{CardId, Health, Morale, Refusal, Special, UnitId};

impl Umpire<'_> {
    pub(crate) fn draw_special(&mut self, side: SideId, mode: DrawMode) {
        match mode {
            DrawMode::Deck => {
                let pile = &self.game.side(side).pile;
                let pile = if pile.is_empty() { &self.game.setup.side(side).deck } else { pile };
                let mut luck = self.dice.stream(self.key(Purpose::Special, side.0.into()), 0);
                if let Some(&card) = luck.pick(pile) {
                    self.emit(Event::SpecialDrawn { side, card });
                }
            }
            DrawMode::Table => self.call_for(Roll::Special { side }),
            DrawMode::Real | DrawMode::Off => {}
        }
    }

    pub(crate) fn recount_if_due(&mut self, side: SideId) {
        let state = self.game.side(side);
        if side == self.game.state.active
            && let (Special::Held { card, .. }, Some(played)) = (state.special, state.played)
            && let Some(activations) = self.game.setup.card(card).recounts(played.card)
        {
            self.emit(Event::SpecialUsed { side, card, units: Vec::new() });
            self.emit(Event::Recounted { side, activations });
        }
    }

    pub(crate) fn spring_ambushes_on(&mut self, victim: SideId) {
        for side in self.game.setup.side_ids() {
            if let Special::Armed { card, .. } = self.game.side(side).special
                && self.game.setup.are_enemies(side, victim)
                && self.game.side_in_play(side)
            {
                self.spring_ambush(side, card);
            }
        }
    }

    fn spring_ambush(&mut self, side: SideId, card: CardId) {
        self.emit(Event::SpecialUsed { side, card, units: Vec::new() });
        self.emit(Event::AmbushSprung { side });
    }

    pub(crate) fn play_special(&mut self, side: SideId, named: Option<CardId>, units: Vec<UnitId>) -> Ruling {
        self.game.known_side(side)?;
        self.seated_for(side)?;
        let card = self.check_special(side, named, &units).map_err(|refusal| {
            // Each reason tells what the card is, or that it has been laid already.
            if self.game.side(side).special.is_secret() && !self.seat.sees_secrets_of(side) {
                Refusal::FaceDown { side: self.game.side_name(side) }
            } else {
                refusal
            }
        })?;
        let setup = self.game.setup.clone();
        let real = self.game.side(side).special == Special::Undeclared;
        let own_turn = side == self.game.state.active;
        match (&setup.card(card).effects[..], &units[..]) {
            ([Effect::Recount { .. }], _) => {
                self.emit(Event::SpecialDeclared { side, card });
                self.recount_if_due(side);
            }
            ([Effect::Aim(_)], &[unit]) => self.lay(side, card, unit, true),
            ([Effect::Distract(_)], &[unit]) => self.lay(side, card, unit, real && !own_turn),
            ([Effect::Ambush], _) if own_turn => self.emit(Event::SpecialArmed { side, card, open: false }),
            ([Effect::Ambush], _) => self.spring_ambush(side, card),
            (effects, _) => {
                self.emit(Event::SpecialUsed { side, card, units: units.clone() });
                self.take_effect(side, effects, &units);
            }
        }
        Ok(())
    }

    fn check_special(
        &self,
        side: SideId,
        named: Option<CardId>,
        units: &[UnitId],
    ) -> Result<CardId, Refusal> {
        let game = &self.game;
        let id = match (&game.playable_cards(side)[..], named) {
            ([], _) => return Err(Refusal::NoSpecial { side: game.side_name(side) }),
            (cards, Some(named)) if cards.contains(&named) => named,
            (_, Some(_)) => return Err(Refusal::NotThatCard { side: game.side_name(side) }),
            (&[only], None) => only,
            (_, None) => return Err(Refusal::Undeclared),
        };
        let (choice, card) = (game.special_choice(side, id)?, game.setup.card(id).name.clone());
        let repeats = (1..units.len()).any(|at| units[..at].contains(&units[at]));
        if units.len() > choice.most as usize || units.is_empty() != (choice.most == 0) || repeats {
            return Err(Refusal::WrongNumberOfTargets { card, most: choice.most });
        }
        if let Some(&unit) = units.iter().find(|unit| !choice.units.contains(unit)) {
            game.standing(unit)?;
            return Err(Refusal::NotItsTarget {
                card,
                unit: game.unit_name(unit),
                when: game.card_view(id).when,
            });
        }
        Ok(id)
    }

    /// A card for a shot whose real dice have yet to be rolled changes that shot.
    fn lay(&mut self, side: SideId, card: CardId, unit: UnitId, open: bool) {
        match self.game.state.due.last() {
            Some(Roll::Hits(shot)) if shot.firer == unit => {
                let shot = self.game.with_card(shot.clone(), card);
                self.emit(Event::SpecialUsed { side, card, units: vec![unit] });
                self.emit(Event::ShotChanged { shot });
            }
            _ => self.emit(Event::SpecialLaid { side, card, unit, open }),
        }
    }

    pub(crate) fn take_effect(&mut self, by: SideId, effects: &[Effect], units: &[UnitId]) {
        let mut rolls = Vec::new();
        for effect in effects {
            match *effect {
                Effect::Mine(amount) | Effect::Hits(amount) => {
                    if let (Effect::Mine(_), &[unit]) = (effect, units) {
                        self.catch_moving(unit);
                    }
                    rolls.extend(units.iter().map(|&target| Roll::Blast { by, target, amount }));
                }
                Effect::MoveTimes(pace) => {
                    units.iter().for_each(|&unit| self.record_move(unit, None, pace));
                }
                Effect::TestMorale if self.game.rules().morale.enabled => {
                    rolls.extend(units.iter().copied().map(Roll::morale));
                }
                Effect::Steady => units.iter().for_each(|&unit| self.steady(unit)),
                Effect::Heal(most) => units.iter().for_each(|&unit| self.heal(unit, most)),
                Effect::Arrive(ref names) => {
                    self.game.waiting_reserves(names).into_iter().for_each(|unit| self.arrive(unit));
                }
                Effect::Ignite(ref name) => {
                    if let Ok(building) = building_named(&self.game.setup.file, name) {
                        self.light(building, by);
                    }
                }
                Effect::Rain(rain) => self.emit(Event::Village(VillageEvent::Weather { rain })),
                Effect::Add { ref counter, amount } => self.add_to_counter(counter, amount),
                Effect::TestMorale
                | Effect::Recount { .. }
                | Effect::Aim(_)
                | Effect::Distract(_)
                | Effect::Ambush => {}
            }
        }
        if !rolls.is_empty() {
            self.emit(Event::RollsDue { rolls });
        }
    }

    /// A unit that meets a mine in its own turn was moving, whether or not that had been entered.
    fn catch_moving(&mut self, unit: UnitId) {
        if self.game.may_move(unit).is_ok() {
            self.record_move(unit, None, 1);
        }
    }

    fn steady(&mut self, unit: UnitId) {
        let morale = self.game.unit(unit).morale;
        if morale != Morale::Steady {
            self.emit(Event::Steadied { unit, morale: morale.better() });
        }
    }

    /// Those who would fall last are seen to first.
    fn heal(&mut self, unit: UnitId, most: u32) {
        let wounded = |place: &u32| self.game.unit(unit).figures[*place as usize] == Health::Wounded;
        let figures: Vec<u32> =
            self.game.order_of_falling(unit).into_iter().rev().filter(wounded).take(most as usize).collect();
        if !figures.is_empty() {
            self.emit(Event::Healed { unit, figures });
        }
    }

    fn add_to_counter(&mut self, id: &str, amount: i32) {
        if let Some(counter) = self.game.setup.file.counters.get_index_of(id) {
            let value = (self.game.state.counters[counter] + amount).clamp(-LARGEST_TALLY, LARGEST_TALLY);
            self.emit(Event::Counted { counter: counter as u32, value });
        }
    }
}
