//! What is done with one unit: fire, move, rally, and casualties by hand.

use super::{Ruling, Umpire};
use crate::firefight::command::Range;
use crate::firefight::correction::Correction;
use crate::firefight::event::Event;
use crate::firefight::roll::Roll;
use crate::firefight::{Refusal, UnitId};

impl Umpire<'_> {
    pub(super) fn fire(
        &mut self,
        firer: UnitId,
        target: UnitId,
        range: &Range,
        cover: Option<bool>,
    ) -> Ruling {
        let game = &self.game;
        game.may_fire(firer)?;
        self.seated_for(game.side_of(firer))?;
        game.may_be_shot_by(target, game.side_of(firer))?;
        let (range, cover) = (game.steps(range)?, cover.unwrap_or(game.unit(target).cover));
        // A card laid in secret must not cause a refusal, which would give it away and spend nothing.
        game.can_hit(&game.intended_shot(firer, target, range, cover))?;

        let mut shot = game.plain_shot(firer, target, range, cover);
        for (side, card, _) in game.cards_on(firer).collect::<Vec<_>>() {
            shot = self.game.with_card(shot, card);
            self.emit(Event::SpecialUsed { side, card, units: vec![firer] });
        }
        self.emit(Event::Fired { shot, ambush: !self.game.state.ambushers.is_empty() });
        Ok(())
    }

    pub(super) fn hold_fire(&mut self) -> Ruling {
        self.game.no_roll_due()?;
        let side = *self.game.state.ambushers.first().ok_or(Refusal::NoAmbush)?;
        self.seated_for(side)?;
        self.emit(Event::FireHeld { side });
        Ok(())
    }

    pub(super) fn move_unit(&mut self, unit: UnitId, cover: Option<bool>) -> Ruling {
        self.game.may_move(unit)?;
        self.seated_for(self.game.side_of(unit))?;
        let state = self.game.unit(unit);
        self.emit(Event::Moved { unit, cover: cover.unwrap_or(state.cover), pace: state.pace });
        Ok(())
    }

    pub(super) fn rally(&mut self, unit: UnitId) -> Ruling {
        self.game.may_rally(unit)?;
        self.seated_for(self.game.side_of(unit))?;
        self.emit(Event::RallyTried { unit });
        self.call_for(Roll::Morale { unit, rally: true });
        Ok(())
    }

    pub(super) fn test_morale(&mut self, unit: UnitId) -> Ruling {
        self.game.standing(unit)?;
        self.game.not_over()?;
        if !self.game.rules().morale.enabled {
            return Err(Refusal::NoMorale);
        }
        self.call_for(Roll::Morale { unit, rally: false });
        Ok(())
    }

    pub(super) fn move_result(&mut self, unit: UnitId, from: u32, to: u32) -> Ruling {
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

    pub(super) fn casualty_by_hand(&mut self, unit: UnitId, dead: bool) -> Ruling {
        self.game.known_unit(unit)?;
        let falling = self.game.falling(unit, &self.game.order_of_falling(unit), dead.into(), (!dead).into());
        let &(figure, health) =
            falling.first().ok_or_else(|| Refusal::NobodyLeft { unit: self.game.unit_name(unit) })?;
        self.emit(Event::Corrected(Correction::Figure { unit, figure, health }));
        Ok(())
    }
}
