//! All that the solo opponent can look at: its own seat's view and previews, the rules, and what is public.
//! The battle itself is private to this file, so that no decision can depend on another side's secret.

use std::collections::BTreeSet;

use adjutant_engine::seat::{Seat, SideId};

use super::memory::Outlook;
use super::{Seen, Temperament};
use crate::spec::{Card, HouseRules};
use crate::view::{FightView, ShotView, UnitView, View};
use crate::{Aim, CardId, Firefight, UnitId, WeaponId};

pub(crate) struct Knowledge<'a> {
    game: &'a Firefight,
    pub view: View,
    pub side: SideId,
    pub temperament: Temperament,
}

impl<'a> Knowledge<'a> {
    pub fn new(game: &'a Firefight, side: SideId, temperament: Temperament) -> Knowledge<'a> {
        Knowledge { game, view: game.view_for(Seat::Side(side)), side, temperament }
    }

    pub(crate) fn rules(&self) -> &HouseRules {
        self.game.rules()
    }

    pub(crate) fn card(&self, card: CardId) -> &Card {
        self.game.setup.card(card)
    }

    pub(crate) fn unit(&self, unit: UnitId) -> &UnitView {
        &self.view.units[unit.index()]
    }

    pub(crate) fn is_an_enemy(&self, side: SideId) -> bool {
        self.game.setup.are_enemies(self.side, side)
    }

    pub(crate) fn outlook(&self, unit: UnitId) -> Outlook {
        self.game.state.solo.outlooks.get(&unit).cloned().unwrap_or_default()
    }

    pub(crate) fn ordered(&self) -> &BTreeSet<UnitId> {
        &self.game.state.solo.ordered
    }

    /// None if it must ask. An enemy that has since fallen may have been in front of another.
    pub fn sees(&self, unit: UnitId) -> Option<Vec<Seen>> {
        let Outlook { seen, is_fresh, .. } = self.outlook(unit);
        (is_fresh && seen.iter().all(|it| self.game.in_play(it.unit))).then_some(seen)
    }

    /// Steps, by the table's photo.
    pub(crate) fn measure(&self, from: UnitId, to: UnitId) -> Option<u32> {
        self.game.measure(from, to).map(|it| it.steps)
    }

    pub(crate) fn allowance(&self, unit: UnitId) -> u32 {
        self.game.allowance(unit)
    }

    pub(crate) fn distance(&self, steps: u32) -> String {
        self.game.distance(steps)
    }

    /// As entered in its own latest turn.
    pub(crate) fn has_moved(&self, unit: UnitId) -> bool {
        self.game.unit(unit).acted.moved || self.game.unit(unit).acted.assaulted
    }

    pub(crate) fn loads(&self, firer: UnitId) -> Vec<WeaponId> {
        self.game.loads_of(firer)
    }

    pub(crate) fn shot(&self, firer: UnitId, target: UnitId, steps: u32, aim: &Aim) -> Option<ShotView> {
        self.game.may_be_shot_by(target.into(), self.game.side_of(firer)).ok()?;
        Some(self.game.shot_view(&self.game.intended_shot(firer, target.into(), steps, None, aim).ok()?))
    }

    pub(crate) fn fight(&self, unit: UnitId, target: UnitId) -> Option<FightView> {
        self.game.assault_preview(unit, target, &[]).ok()?.fight
    }
}
