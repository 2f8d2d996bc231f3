//! Carries out what the solo opponent decides, through the same commands as a player's.

use adjutant_engine::seat::{Seat, SideId};

use super::{Enquiry, Heading, Knowledge, Order, Seen, Sighting, SoloDeed, SoloEvent, Temperament};
use crate::{Command, Event, Refusal, Ruling, Shelter, Umpire, limits};

impl Umpire<'_> {
    pub(crate) fn solo(&mut self, deed: SoloDeed) -> Ruling {
        self.game.state.no_roll_due()?;
        let side = self.game.state.acting_side();
        match deed {
            SoloDeed::Watch => return self.ask_about_watchers(),
            SoloDeed::Sees { enemies } if self.game.watchers_question().is_some() => {
                return self.take_answer(side, &enemies);
            }
            _ => self.temperament(side)?,
        };
        match deed {
            SoloDeed::Forget => {
                self.emit(Event::Solo(SoloEvent::Forgot));
                return Ok(());
            }
            SoloDeed::Sees { enemies } => {
                self.take_answer(side, &enemies)?;
                self.follow_through();
            }
            SoloDeed::Near { building, units } => self.answer_enquiry(building, units)?,
            _ if self.game.solo_question().is_some() => return Err(Refusal::AnswerDue),
            _ if self.game.solo_enquiry().is_some() => self.answer_enquiry(None, Vec::new())?,
            _ => {}
        }
        // A card can call for a player's dice, or spring a player's ambush.
        while self.game.state.no_roll_due().is_ok()
            && self.game.state.acting_side() == side
            && self.solo_step(side)?
        {
            self.follow_through();
        }
        Ok(())
    }

    fn temperament(&self, side: SideId) -> Result<Temperament, Refusal> {
        self.game.side(side).solo.ok_or_else(|| Refusal::NotSolo { side: self.game.side_name(side) })
    }

    pub(super) fn as_solo(&mut self, side: SideId, commands: impl IntoIterator<Item = Command>) -> Ruling {
        self.as_seat(Seat::Side(side), |it| {
            commands.into_iter().try_for_each(|command| it.carry_out(command))
        })
    }

    /// True if it goes on without the player: when its own token comes up again, that costs no tap.
    pub(super) fn end_solo_turn(&mut self, side: SideId) -> Result<bool, Refusal> {
        let round = self.game.state.round;
        self.as_solo(side, [Command::EndTurn])?;
        Ok(!self.game.sequence().has_hands() && self.game.state.round == round)
    }

    fn take_answer(&mut self, side: SideId, enemies: &[Sighting]) -> Ruling {
        let (game, mut seen) = (&self.game, Vec::<Seen>::new());
        let asker = game.solo_question().ok_or(Refusal::NoQuestion)?.id;
        limits::ENEMIES_SEEN.check(enemies.len().min(9999))?;
        for Sighting { unit, range, cover, face } in enemies {
            let enemy = game.unit_in_play(*unit)?;
            enemy.may_be_seen_by(side)?;
            let steps = match range {
                Some(range) => game.scale().steps(range)?,
                None => {
                    game.steps_between(asker, *unit).ok_or(Refusal::RangeNeeded { unit: enemy.name() })?
                }
            };
            seen.retain(|it| it.unit != *unit);
            seen.push(Seen {
                unit: *unit,
                steps,
                cover: cover.or_else(|| game.unit(asker).cover_on_the_map(enemy)).unwrap_or(enemy.cover),
                face: face
                    .or_else(|| game.unit(asker).told_face(*unit))
                    .filter(|_| game.unit(asker).walls().is_some()),
            });
        }
        self.emit(Event::Solo(SoloEvent::Answered { unit: asker, seen }));
        Ok(())
    }

    /// Plays one card, or asks one question, or gives one order. True if it goes on without the player.
    fn solo_step(&mut self, side: SideId) -> Result<bool, Refusal> {
        if self.game.solo_map(side).is_some() {
            return self.tactical_step(side);
        }
        let knowledge = Knowledge::new(&self.game, side, self.temperament(side)?);
        let options = &knowledge.view.options;
        let (is_ambushing, asked) = (options.hold_fire, self.game.state.solo.asking);
        let has_hands = self.game.sequence().has_hands();
        let next = match options.cards.is_empty() {
            false => knowledge
                .special_before_the_card()
                .or_else(|| Some(Command::PlayCard { card: *knowledge.plan_for_the_cycle().first()? })),
            true if asked.is_some() || knowledge.halted().is_some() => None,
            true => (knowledge
                .special_before_the_card()
                .filter(|_| !has_hands && !knowledge.has_given_an_order()))
            .or_else(|| knowledge.special_after_the_card()),
        };
        if let Some(command) = next {
            let spot = knowledge.spot_for(&command);
            return self.play_solo_card(side, command, spot).map(|()| true);
        }
        // The unit that was asked about is the one that acts, so that an activation never has a second round of questions.
        let unit =
            asked.filter(|unit| knowledge.candidates().contains(unit)).or_else(|| knowledge.next_unit());
        let tester = unit.filter(|unit| options.testers.contains(unit));
        let rally = tester.and_then(|unit| knowledge.rally_in_place_of_a_test(unit));
        match unit {
            // Its test comes first, so that the player answers no question for a unit that then does nothing.
            Some(unit) if tester.is_some() && rally.is_none() => {
                return self.as_solo(side, [Command::TestToAct { unit, modifier: 0 }]).map(|()| true);
            }
            Some(unit) if rally.is_none() && knowledge.must_look(unit) => {
                self.emit(Event::Solo(SoloEvent::Asked { unit }))
            }
            Some(unit) if knowledge.springs(unit) => {
                return self.as_solo(side, [Command::Reveal { unit }]).map(|()| true);
            }
            Some(unit) => {
                let mut orders = rally.unwrap_or_else(|| knowledge.order_for(unit));
                if orders.seeks_shelter {
                    return Ok(self.enquire(Enquiry::Shelter { unit }));
                }
                if is_ambushing && orders.commands.is_empty() {
                    orders.commands.push(Command::HoldFire);
                }
                self.emit(Event::Solo(SoloEvent::Ordered(orders.order)));
                self.as_solo(side, orders.commands)?;
            }
            None if is_ambushing => self.as_solo(side, [Command::HoldFire])?,
            None => {
                if let Some(goes_on) = self.last_solo_card(side, knowledge.temperament)? {
                    return Ok(goes_on);
                }
                return self.end_solo_turn(side);
            }
        }
        Ok(false)
    }

    /// The move that ends an order, once nothing else is waiting. True if there was one.
    pub(crate) fn follow_solo_order(&mut self) -> bool {
        let memory = &self.game.state.solo;
        let is_due = memory.is_following && self.game.state.nothing_waiting().is_ok();
        let Some(&Order { unit, course, .. }) = memory.order.as_ref().filter(|_| is_due) else {
            return false;
        };
        self.emit(Event::Solo(SoloEvent::Followed));
        if let Some(course) = course.filter(|_| self.game.unit(unit).may_move().is_ok()) {
            let side = self.game.unit(unit).spec.side;
            match course.heading {
                // The house may have caught fire or been taken since the order, and then the squad stops outside.
                Heading::Into(house) if self.game.unit(unit).shelters().any(|it| it == house) => {
                    _ = self.as_solo(side, [Command::Enter { unit, shelter: Shelter::Building(house) }])
                }
                _ => self.move_on_course(unit, course),
            }
        }
        true
    }
}
