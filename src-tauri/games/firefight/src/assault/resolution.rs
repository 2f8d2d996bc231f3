//! An assault, from its declaration to the loser's test.

use adjutant_buildings::Face;

use super::Fight;
use crate::rolls::Roll;
use crate::{Event, Ruling, Umpire, UnitId};

impl Umpire<'_> {
    pub(crate) fn assault(&mut self, unit: UnitId, target: UnitId, faces: &[Face], modifier: i32) -> Ruling {
        let (unit, target) =
            (self.own_unit(unit, |unit| unit.may_assault())?, self.game.unit_in_play(target)?);
        target.may_be_assaulted_by(unit.spec.side)?;
        let fight @ Fight { attacker, defender, dice, .. } = Fight::new(unit, target, faces, modifier)?;
        let (unit, target) = (unit.id, target.id);
        if self.close_in(unit, target) {
            return Ok(());
        }
        let needs = fight.needs(&self.game.rules().assault);
        // Both counts of dice are fixed now, so it does not matter whose losses are taken first.
        let rolls = vec![
            Roll::Blows { unit: attacker, target: defender, dice: dice[0], need: needs[0] },
            Roll::Blows { unit: defender, target: attacker, dice: dice[1], need: needs[1] },
        ];
        self.emit(Event::Assaulted(fight));
        self.lose_markers(fight.activated, |it| it.lose_on_move);
        self.break_off_work(attacker, true);
        self.break_off_work(defender, true);
        self.emit(Event::RollsDue { rolls });
        Ok(())
    }

    /// Ends an assault whose last die has been rolled. True if there was one.
    pub(crate) fn end_assault(&mut self) -> bool {
        let state = &self.game.state;
        let rolling = state
            .due
            .iter()
            .any(|roll| matches!(roll, Roll::Blows { .. } | Roll::Save { .. } | Roll::Damage { .. }));
        let Some(Fight { attacker, defender, building, fit, .. }) = state.fight.filter(|_| !rolling) else {
            return false;
        };
        let lost = |unit, before: u32| before.saturating_sub(self.game.unit(unit).fit());
        let losses = [lost(attacker, fit[0]), lost(defender, fit[1])];
        self.emit(Event::AssaultEnded { attacker, defender, losses });
        for (unit, enemy) in [(attacker, defender), (defender, attacker)] {
            if self.game.unit(unit).fit() == 0 {
                self.capture(unit, Some(enemy));
            }
        }
        if losses[0] == losses[1] {
            return true;
        }
        let (winner, loser) = if losses[0] < losses[1] { (attacker, defender) } else { (defender, attacker) };
        // With the simple option there is no fighting indoors: the attacker gets in when the defenders leave.
        let can_enter = self.game.unit(attacker).in_play() && !self.game.rules().buildings.simple;
        if let Some(building) = building.filter(|_| winner == attacker && can_enter) {
            self.emit(Event::BrokeIn { unit: attacker, building });
        }
        if self.game.unit(loser).has_morale() {
            self.call_for(Roll::Morale { unit: loser, rally: false, against: Some(winner), modifier: 0 });
        }
        true
    }
}
