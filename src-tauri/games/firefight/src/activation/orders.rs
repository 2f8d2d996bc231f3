//! What is done with one unit: fire, move, rally, watch, and casualties by hand.

use adjutant_engine::seat::Seat;

use crate::rolls::Roll;
use crate::shooting::aiming::Aiming;
use crate::{Aim, Command, Correction, Event, Range, Refusal, Ruling, Target, Umpire, UnitId};

impl Umpire<'_> {
    pub(crate) fn fire(
        &mut self,
        id: UnitId,
        target: Target,
        range: &Range,
        cover: Option<bool>,
        aim: &Aim,
    ) -> Ruling {
        let firer = self.own_unit(id, |unit| unit.may_fire())?;
        let aiming = Aiming::new(firer, target, cover, aim)?;
        let (reaction, moves) = (firer.is_reacting(), aiming.moves_first);
        if reaction && !aiming.target.is_some_and(|unit| unit.side().is_active()) {
            return Err(Refusal::NotActing { active: self.game.active().name.clone() });
        }
        let mut shot = aiming.plain_shot(self.game.scale().steps(range)?)?;
        // A card laid in secret must not cause a refusal, which would give it away and spend nothing.
        aiming.with_open_cards(shot.clone())?;

        let laid: Vec<_> = firer.laid_cards().collect();
        if moves {
            self.record_move(id, None, 1);
        }
        for (side, card, _) in laid {
            shot = shot.with_card(&self.game.setup, card);
            self.emit(Event::SpecialUsed { side, card, units: vec![id] });
        }
        let ambush = !self.game.state.ambushers.is_empty();
        self.emit(Event::Fired { shot, ambush, reaction });
        self.break_off_work(id, ambush);
        Ok(())
    }

    pub(crate) fn hold_fire(&mut self) -> Ruling {
        self.game.state.no_roll_due()?;
        let side = *self.game.state.ambushers.first().ok_or(Refusal::NoAmbush)?;
        self.seated_for(side)?;
        self.emit(Event::FireHeld { side });
        Ok(())
    }

    pub(crate) fn move_unit(&mut self, unit: UnitId, cover: Option<bool>, run: bool) -> Ruling {
        let pace = self.own_unit(unit, |unit| if run { unit.may_run() } else { unit.may_move() })?.pace;
        self.record_move_or_run(unit, cover, pace, run);
        Ok(())
    }

    pub(crate) fn record_move(&mut self, unit: UnitId, cover: Option<bool>, pace: u32) {
        self.record_move_or_run(unit, cover, pace, false);
    }

    pub(crate) fn record_move_or_run(&mut self, unit: UnitId, cover: Option<bool>, pace: u32, run: bool) {
        self.lose_markers(unit, |it| it.lose_on_move);
        if self.fly(unit) {
            return;
        }
        let stays = cover.is_none() && self.game.unit(unit).inside.is_some();
        self.emit(Event::Moved {
            unit,
            cover: cover.unwrap_or(self.game.unit(unit).cover),
            pace,
            stays,
            run,
        });
        self.break_off_work(unit, true);
    }

    pub(crate) fn watch(&mut self, unit: UnitId) -> Ruling {
        self.own_unit(unit, |unit| unit.may_watch())?;
        self.emit(Event::Watched { unit });
        self.break_off_work(unit, false);
        Ok(())
    }

    pub(crate) fn rally(&mut self, unit: UnitId, modifier: i32) -> Ruling {
        self.own_unit(unit, |unit| unit.may_rally())?;
        self.game.rules().morale.modifier_limit().check(modifier)?;
        self.emit(Event::RallyTried { unit });
        self.break_off_work(unit, false);
        self.call_for(Roll::Morale { unit, rally: true, against: None, modifier });
        Ok(())
    }

    pub(crate) fn test_morale(&mut self, id: UnitId, modifier: i32) -> Ruling {
        let unit = self.game.unit_in_play(id)?;
        self.game.state.not_over()?;
        if !self.game.rules().morale.enabled {
            return Err(Refusal::NoMorale);
        }
        unit.require_squad().and(unit.require_soldiers())?;
        self.game.rules().morale.modifier_limit().check(modifier)?;
        self.call_for(Roll::Morale { unit: id, rally: false, against: None, modifier });
        Ok(())
    }

    /// The `order` waits with the roll, and is carried out if the unit passes.
    pub(crate) fn test_to_act(&mut self, unit: UnitId, modifier: i32, order: Option<Command>) -> Ruling {
        self.own_unit(unit, |unit| unit.require(unit.must_test(), |unit| Refusal::NoTestNeeded { unit }))?;
        self.game.rules().morale.modifier_limit().check(modifier)?;
        if let Some(order) = &order {
            // An order that would be refused must cost nothing.
            Umpire { seat: self.seat, ..Umpire::new(&self.game, self.dice) }.obey(order.clone())?;
        }
        self.emit(Event::Tested { unit });
        self.call_for(Roll::ToAct { unit, modifier, order: order.map(Box::new) });
        Ok(())
    }

    /// Anybody may have entered the dice. If a correction has since ruled the order out, the unit is free to take another.
    pub(crate) fn resume(&mut self, order: Command) {
        _ = self.as_seat(Seat::Shared, |it| it.obey(order));
    }

    pub(crate) fn move_result(&mut self, unit: UnitId, from: u32, to: u32) -> Ruling {
        let figures = &self.own_unit(unit, |it| it.game.known_figures(unit, [from, to]))?.state.figures;
        if figures[from as usize] == figures[to as usize] {
            return Err(Refusal::NothingToMove);
        }
        self.emit(Event::ResultMoved { unit, from, to });
        Ok(())
    }

    pub(crate) fn casualty_by_hand(&mut self, unit: UnitId, dead: bool) -> Ruling {
        let order = self.game.setup.order_of_falling(unit);
        let falling = self.game.unit(unit).falling(&order, dead.into(), (!dead).into());
        let &(figure, health) =
            falling.first().ok_or_else(|| Refusal::NobodyLeft { unit: self.game.unit_name(unit) })?;
        self.emit(Event::Corrected(Correction::Figure { unit, figure, health }));
        Ok(())
    }
}
