//! Carries out what the solo opponent decides, through the same commands as a player's.

use adjutant_engine::seat::{Seat, SideId};

use super::{Knowledge, Order, Seen, Sighting, SoloDeed, SoloEvent, Temperament};
use crate::{Command, Event, Refusal, Ruling, Umpire, limits};

impl Umpire<'_> {
    pub(crate) fn solo(&mut self, deed: SoloDeed) -> Ruling {
        self.game.state.no_roll_due()?;
        let side = self.game.state.acting_side();
        self.temperament(side)?;
        match deed {
            SoloDeed::Forget => {
                self.emit(Event::Solo(SoloEvent::Forgot));
                return Ok(());
            }
            SoloDeed::Sees { enemies } => self.take_answer(side, &enemies)?,
            SoloDeed::Go if self.game.solo_question().is_some() => return Err(Refusal::AnswerDue),
            SoloDeed::Go => {}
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

    fn as_solo(&mut self, side: SideId, commands: impl IntoIterator<Item = Command>) -> Ruling {
        let seat = std::mem::replace(&mut self.seat, Seat::Side(side));
        let ruling = commands.into_iter().try_for_each(|command| self.carry_out(command));
        self.seat = seat;
        ruling
    }

    fn take_answer(&mut self, side: SideId, enemies: &[Sighting]) -> Ruling {
        let (game, mut seen) = (&self.game, Vec::<Seen>::new());
        let asker = game.solo_question().ok_or(Refusal::NoQuestion)?.id;
        limits::ENEMIES_SEEN.check(enemies.len().min(9999))?;
        for Sighting { unit, range, cover } in enemies {
            let enemy = game.unit_in_play(*unit)?;
            enemy.may_be_shot_by(side)?;
            let steps = match range {
                Some(range) => game.scale().steps(range)?,
                None => game.measure(asker, *unit).ok_or(Refusal::RangeNeeded { unit: enemy.name() })?.steps,
            };
            seen.retain(|it| it.unit != *unit);
            seen.push(Seen { unit: *unit, steps, cover: cover.unwrap_or(enemy.cover) });
        }
        self.emit(Event::Solo(SoloEvent::Answered { unit: asker, seen }));
        Ok(())
    }

    /// Plays one card, or asks one question, or gives one order. True if it goes on without the player.
    fn solo_step(&mut self, side: SideId) -> Result<bool, Refusal> {
        let knowledge = Knowledge::new(&self.game, side, self.temperament(side)?);
        let options = &knowledge.view.options;
        let (is_ambushing, asked) = (options.hold_fire, self.game.state.solo.asking);
        let next = match options.cards.is_empty() {
            false => knowledge
                .special_before_the_card()
                .or_else(|| Some(Command::PlayCard { card: *knowledge.plan_for_the_cycle().first()? })),
            true => knowledge.special_after_the_card().filter(|_| asked.is_none()),
        };
        if next.is_some() {
            return self.as_solo(side, next).map(|()| true);
        }
        // The unit that was asked about is the one that acts, so that an activation never has a second round of questions.
        let unit =
            asked.filter(|unit| knowledge.candidates().contains(unit)).or_else(|| knowledge.next_unit());
        match unit {
            Some(unit) if knowledge.must_look(unit) => self.emit(Event::Solo(SoloEvent::Asked { unit })),
            Some(unit) => {
                let mut orders = knowledge.order_for(unit);
                if is_ambushing && orders.commands.is_empty() {
                    orders.commands.push(Command::HoldFire);
                }
                self.emit(Event::Solo(SoloEvent::Ordered(orders.order)));
                self.as_solo(side, orders.commands)?;
            }
            None if is_ambushing => self.as_solo(side, [Command::HoldFire])?,
            None => {
                let last = knowledge.special_at_the_end().into_iter().chain([Command::EndTurn]);
                self.as_solo(side, last)?;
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
            self.record_move(unit, Some(course.cover), 1);
        }
        true
    }
}
