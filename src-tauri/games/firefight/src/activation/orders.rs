//! What is done with one unit: fire, move, rally, and casualties by hand.

use crate::command::{Aim, Range, Target};
use crate::correction::Correction;
use crate::event::Event;
use crate::rolls::Roll;
use crate::umpire::{Ruling, Umpire};
use crate::{Refusal, UnitId};

impl Umpire<'_> {
    pub(crate) fn fire(
        &mut self,
        firer: UnitId,
        target: Target,
        range: &Range,
        cover: Option<bool>,
        aim: &Aim,
    ) -> Ruling {
        let game = &self.game;
        game.may_fire(firer)?;
        self.seated_for(game.side_of(firer))?;
        game.may_be_shot_by(target, game.side_of(firer))?;
        let mut shot = game.plain_shot(firer, target, game.steps(range)?, cover, aim)?;
        // A card laid in secret must not cause a refusal, which would give it away and spend nothing.
        game.can_hit(&game.as_intended(shot.clone()))?;

        for (side, card, _) in game.cards_on(firer).collect::<Vec<_>>() {
            shot = self.game.with_card(shot, card);
            self.emit(Event::SpecialUsed { side, card, units: vec![firer] });
        }
        let ambush = !self.game.state.ambushers.is_empty();
        self.emit(Event::Fired { shot, ambush });
        self.break_off_work(firer, ambush);
        Ok(())
    }

    pub(crate) fn hold_fire(&mut self) -> Ruling {
        self.game.no_roll_due()?;
        let side = *self.game.state.ambushers.first().ok_or(Refusal::NoAmbush)?;
        self.seated_for(side)?;
        self.emit(Event::FireHeld { side });
        Ok(())
    }

    pub(crate) fn move_unit(&mut self, unit: UnitId, cover: Option<bool>) -> Ruling {
        self.game.may_move(unit)?;
        self.seated_for(self.game.side_of(unit))?;
        self.record_move(unit, cover, self.game.unit(unit).pace);
        Ok(())
    }

    pub(crate) fn record_move(&mut self, unit: UnitId, cover: Option<bool>, pace: u32) {
        let stays = cover.is_none() && self.game.unit(unit).inside.is_some();
        self.emit(Event::Moved { unit, cover: cover.unwrap_or(self.game.unit(unit).cover), pace, stays });
        self.break_off_work(unit, true);
    }

    pub(crate) fn rally(&mut self, unit: UnitId) -> Ruling {
        self.game.may_rally(unit)?;
        self.seated_for(self.game.side_of(unit))?;
        self.emit(Event::RallyTried { unit });
        self.break_off_work(unit, false);
        self.call_for(Roll::Morale { unit, rally: true, against: None });
        Ok(())
    }

    pub(crate) fn test_morale(&mut self, unit: UnitId) -> Ruling {
        self.game.standing(unit)?;
        self.game.not_over()?;
        if !self.game.rules().morale.enabled {
            return Err(Refusal::NoMorale);
        }
        self.game.on_foot(unit)?;
        self.call_for(Roll::morale(unit));
        Ok(())
    }

    pub(crate) fn move_result(&mut self, unit: UnitId, from: u32, to: u32) -> Ruling {
        self.game.known_figure(unit, from)?;
        self.game.known_figure(unit, to)?;
        self.seated_for(self.game.side_of(unit))?;
        let figures = &self.game.unit(unit).figures;
        if figures[from as usize] == figures[to as usize] {
            return Err(Refusal::NothingToMove);
        }
        self.emit(Event::ResultMoved { unit, from, to });
        Ok(())
    }

    pub(crate) fn casualty_by_hand(&mut self, unit: UnitId, dead: bool) -> Ruling {
        self.game.known_unit(unit)?;
        let falling = self.game.falling(unit, &self.game.order_of_falling(unit), dead.into(), (!dead).into());
        let &(figure, health) =
            falling.first().ok_or_else(|| Refusal::NobodyLeft { unit: self.game.unit_name(unit) })?;
        self.emit(Event::Corrected(Correction::Figure { unit, figure, health }));
        Ok(())
    }
}
