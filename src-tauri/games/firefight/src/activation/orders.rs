//! What is done with one unit: fire, move, rally, and casualties by hand.

use crate::rolls::Roll;
use crate::shooting::aiming::Aiming;
use crate::{Aim, Correction, Event, Range, Refusal, Ruling, Target, Umpire, UnitId};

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
        let mut shot = aiming.plain_shot(self.game.scale().steps(range)?)?;
        // A card laid in secret must not cause a refusal, which would give it away and spend nothing.
        aiming.with_open_cards(shot.clone())?;

        for (side, card, _) in firer.laid_cards().collect::<Vec<_>>() {
            shot = shot.with_card(&self.game.setup, card);
            self.emit(Event::SpecialUsed { side, card, units: vec![id] });
        }
        let ambush = !self.game.state.ambushers.is_empty();
        self.emit(Event::Fired { shot, ambush });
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

    pub(crate) fn move_unit(&mut self, unit: UnitId, cover: Option<bool>) -> Ruling {
        let pace = self.own_unit(unit, |unit| unit.may_move())?.pace;
        self.record_move(unit, cover, pace);
        Ok(())
    }

    pub(crate) fn record_move(&mut self, unit: UnitId, cover: Option<bool>, pace: u32) {
        let stays = cover.is_none() && self.game.unit(unit).inside.is_some();
        self.emit(Event::Moved { unit, cover: cover.unwrap_or(self.game.unit(unit).cover), pace, stays });
        self.break_off_work(unit, true);
    }

    pub(crate) fn rally(&mut self, unit: UnitId) -> Ruling {
        self.own_unit(unit, |unit| unit.may_rally())?;
        self.emit(Event::RallyTried { unit });
        self.break_off_work(unit, false);
        self.call_for(Roll::Morale { unit, rally: true, against: None });
        Ok(())
    }

    pub(crate) fn test_morale(&mut self, id: UnitId) -> Ruling {
        let unit = self.game.unit_in_play(id)?;
        self.game.state.not_over()?;
        if !self.game.rules().morale.enabled {
            return Err(Refusal::NoMorale);
        }
        unit.require_squad()?;
        self.call_for(Roll::morale(id));
        Ok(())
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
