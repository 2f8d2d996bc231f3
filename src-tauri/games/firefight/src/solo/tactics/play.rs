//! Carries out what it decides on the map, through the same commands as a player's.

use adjutant_engine::game::Game;
use adjutant_engine::seat::SideId;

use super::Board;
use super::choice::Choice;
use super::deeds::Deed;
use super::order::Directive;
use super::position::most;
use crate::map::{How, MapDeed};
use crate::shooting::aiming::Aiming;
use crate::solo::{Knowledge, Order, SoloEvent};
use crate::spec::Timing;
use crate::{Aim, Command, Event, Firefight, Range, Refusal, Special, Umpire, UnitId, sentences};

/// A longer move must gain this much more to be worth its card.
const WORTH_A_CARD: f64 = 0.4;
/// A watcher waits for a shot with at least so many hits to be expected.
const WORTH_ITS_WATCH: f64 = 0.7;

enum Step {
    /// It goes on after these, without the player.
    Quietly(Command),
    Plan(SoloEvent),
    Order(Directive),
    Balked(UnitId),
    Done,
}

impl Firefight {
    /// What its cards are played by. That is slow to make, so it is only for a side that holds one of these kinds.
    fn holding(&self, side: SideId, timings: &[Timing]) -> Option<Knowledge<'_>> {
        let (Special::Held { card, .. }, temperament) = (self.side(side).special, self.side(side).solo?)
        else {
            return None;
        };
        timings.contains(&self.setup.card(card).timing()).then(|| Knowledge::new(self, side, temperament))
    }

    fn card_to_play(&self, side: SideId) -> Option<u32> {
        let held = self.side(side).special.unused().map(|card| self.setup.card(card));
        let counted = |&card: &u32| (held.and_then(|it| it.recounts(card)).unwrap_or(card), card);
        let hand: Vec<(u32, u32)> = self.state.hands.cards(side).iter().map(counted).collect();
        let &(_, card) = hand.last()?;
        if hand.iter().all(|it| it.1 == card) {
            return Some(card);
        }
        // What each unit could do is known only once a card is down.
        let mut trial = self.clone();
        trial.apply(&Event::CardPlayed { side, card });
        Board::new(&trial, side)?.best_card(&hand)
    }
}

impl Board<'_> {
    /// With any card that helps it.
    fn order_for(&self, mut choice: Choice, briefing: &super::choice::Briefing) -> Directive {
        let (game, side, unit) = (self.game, self.side.id, self.own[choice.place].unit.id);
        let mut stride = None;
        if let Some((card, pace)) = game.holding(side, &[Timing::Move]).and_then(|it| it.longer_move(unit)) {
            let further = self.choose(choice.place, briefing, pace.into());
            // A blind that is to stay hidden only moves.
            let is_sound = further.then.is_none() && (further.first.is_none() || !game.unit(unit).is_blind());
            if is_sound && further.to.is_some() && further.gain > choice.gain + WORTH_A_CARD {
                (choice, stride) = (further, Some(card));
            }
        }
        let mut directive = self.directive(&choice);
        let mut insert = |card: Option<Command>, is_it: fn(&Command) -> bool| {
            if let Some((card, place)) = card.zip(directive.commands.iter().position(is_it)) {
                directive.commands.insert(place, card);
            }
        };
        insert(stride, |it| matches!(it, Command::Map { .. }));
        if matches!(choice.first.or(choice.then), Some(Deed::Fire(_))) {
            let figures = most(&self.shots[choice.place]) / 2.0;
            let aim = game.holding(side, &[Timing::Aim]).and_then(|it| it.take_aim(unit, figures));
            insert(aim, |it| matches!(it, Command::Fire { .. }));
        }
        directive
    }

    fn next_step(&self) -> Step {
        let changes = self.replan();
        if !changes.is_empty() && !self.game.state.solo.has_planned {
            return Step::Plan(SoloEvent::Planned(changes));
        }
        if let Some(unit) = self.blind_to_show() {
            return Step::Quietly(Command::Reveal { unit });
        }
        let (briefing, memory) = (self.briefing(), &self.game.state.solo);
        // One that has taken its test has the activation, whatever came of it.
        let is_tested = |it: &super::fighter::Fighter| {
            it.unit.acted.tested && it.unit.spent.is_none() && !memory.ordered.contains(&it.unit.id)
        };
        let choice = match self.own.iter().position(is_tested) {
            Some(place) if self.own[place].unit.acted.balked => return Step::Balked(self.own[place].unit.id),
            Some(place) => self.choose(place, &briefing, 1.0),
            None => match self.choices(&briefing).first() {
                Some(&best) => best,
                None => return Step::Done,
            },
        };
        let unit = self.own[choice.place].unit;
        if unit.is_blind() && choice.first.or(choice.then).is_some() {
            Step::Quietly(Command::Reveal { unit: unit.id })
        } else if unit.must_test() && choice.first != Some(Deed::Rally) {
            // The player moves no models for a unit that then does nothing.
            Step::Quietly(Command::TestToAct { unit: unit.id, modifier: 0 })
        } else {
            Step::Order(self.order_for(choice, &briefing))
        }
    }
}

impl Umpire<'_> {
    /// Plays one card, or gives one order, or ends its turn. True if it goes on without the player.
    pub(in crate::solo) fn tactical_step(&mut self, side: SideId) -> Result<bool, Refusal> {
        let (game, state) = (&self.game, &self.game.state);
        if !state.ambushers.is_empty() {
            match Board::new(game, side).and_then(|board| Some(board.directive(&board.ambush()?))) {
                Some(directive) => self.give(side, directive),
                None => self.as_solo(side, [Command::HoldFire])?,
            }
            // A shot that was refused must not leave play waiting.
            let is_stuck =
                self.game.state.no_roll_due().is_ok() && self.game.state.ambushers.first() == Some(&side);
            return if is_stuck {
                self.as_solo(side, [Command::HoldFire]).map(|()| false)
            } else {
                Ok(false)
            };
        }
        let (has_hands, played) = (game.sequence().has_hands(), state.hands.played(side));
        let is_first = if has_hands { played.is_none() } else { state.solo.ordered.is_empty() };
        let special = (game
            .holding(side, &[Timing::Mine])
            .filter(|_| is_first)
            .and_then(|it| it.special_before_the_card()))
        .or_else(|| {
            game.holding(side, &[Timing::Event]).filter(|_| played.is_some())?.special_after_the_card()
        });
        let step = match (special, played) {
            (Some(card), _) => Step::Quietly(card),
            (_, None) if !game.side(side).in_play() => Step::Done,
            (_, None) => match Board::new(game, side)
                .map(|it| it.replan())
                .filter(|it| !it.is_empty() && !state.solo.has_planned)
            {
                Some(changes) => Step::Plan(SoloEvent::Planned(changes)),
                None => game
                    .card_to_play(side)
                    .map_or(Step::Done, |card| Step::Quietly(Command::PlayCard { card })),
            },
            _ if !state.solo.has_orders_left(game.side(side)) => Step::Done,
            _ => Board::new(game, side).map_or(Step::Done, |board| board.next_step()),
        };
        match step {
            Step::Quietly(command) => return self.as_solo(side, [command]).map(|()| true),
            Step::Plan(event) => {
                self.emit(Event::Solo(event));
                return Ok(true);
            }
            Step::Order(directive) => self.give(side, directive),
            Step::Balked(unit) => {
                let text = sentences::tactics::balked(self.game.unit(unit));
                self.emit(Event::Solo(SoloEvent::Ordered(Order::new(unit, text))));
            }
            Step::Done => {
                let late = game.holding(side, &[Timing::Distract, Timing::Ambush, Timing::Event]);
                if let Some(temperament) = late.map(|it| it.temperament)
                    && let Some(goes_on) = self.last_solo_card(side, temperament)?
                {
                    return Ok(goes_on);
                }
                return self.end_solo_turn(side);
            }
        }
        Ok(false)
    }

    fn give(&mut self, side: SideId, directive: Directive) {
        let (sketch, mut then) = (sentences::tactics::sketch(&self.game, &directive), directive.commands);
        let text = format!("{} {}", sketch.deed, sketch.reason);
        // A card that helps a shot goes down with it, since an ambush leaves no moment between them.
        let at_once =
            then.iter().position(|it| !matches!(it, Command::PlaySpecial { .. })).map_or(0, |it| it + 1);
        let first: Vec<Command> = then.drain(..at_once).collect();
        self.emit(Event::Solo(SoloEvent::Ordered(Order {
            sketch: Some(sketch),
            then,
            ..Order::new(directive.unit, text)
        })));
        first.into_iter().for_each(|command| self.attempt(side, command));
    }

    /// The dice, or the player, may have ruled it out since the order was given.
    fn attempt(&mut self, side: SideId, command: Command) {
        match command {
            // A card has made the move already, without saying where it ends.
            Command::Map { does: MapDeed::Move { unit, to, .. } } if self.game.unit(unit).acted.moved => {
                if self.game.map().is_some_and(|map| map.place(self.game.unit(unit)).is_none()) {
                    self.put_counter(unit, to, How::Moved, None);
                }
            }
            command => _ = self.as_solo(side, [command]),
        }
    }

    /// One thing that the map lets it do with no word from the player. True if there was one.
    pub(crate) fn follow_on_the_map(&mut self) -> bool {
        self.game.state.has_a_solo_side()
            && (self.land_for_solo() || self.fire_from_watch_by_the_map() || self.go_on_with_the_order())
    }

    fn land_for_solo(&mut self) -> bool {
        let Some(side) = self.game.landing().map(|asset| asset.side().id) else { return false };
        self.game.solo_map(side).is_some() && self.land_by_the_map(side)
    }

    fn go_on_with_the_order(&mut self) -> bool {
        let state = &self.game.state;
        let Some(order) =
            state.solo.order.as_ref().filter(|it| !it.then.is_empty() && state.nothing_waiting().is_ok())
        else {
            return false;
        };
        let (side, command) = (self.game.unit(order.unit).spec.side, order.then[0].clone());
        self.emit(Event::Solo(SoloEvent::Followed));
        self.attempt(side, command);
        true
    }

    /// At an enemy that has just moved or fired in a watcher's sight.
    fn fire_from_watch_by_the_map(&mut self) -> bool {
        let game = &self.game;
        let Some(enemy) =
            game.state.solo.exposed.filter(|_| game.rules().reaction.enabled).map(|it| game.unit(it))
        else {
            return false;
        };
        let shot = game.solo_watchers().filter(|_| enemy.side().is_active()).find_map(|watcher| {
            let (target, aim) = (enemy.id.into(), Aim::default());
            let steps = game
                .solo_map(watcher.spec.side)
                .filter(|map| map.sees(watcher, target))?
                .steps(watcher, target)?;
            let shot =
                Aiming::new(watcher, target, None, &aim).and_then(|it| it.intended_shot(steps)).ok()?;
            let hits: f64 = shot.live_dice().map(|die| die.test.chance()).sum();
            let fire = Command::Fire {
                firer: watcher.id,
                target,
                range: Range::Steps(steps.into()),
                cover: None,
                aim,
            };
            (hits >= WORTH_ITS_WATCH).then_some((watcher.spec.side, fire))
        });
        shot.is_some_and(|(side, fire)| self.as_solo(side, [fire]).is_ok())
    }
}
