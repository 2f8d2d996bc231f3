//! Who surrenders, and to whom.

use super::PeopleEvent;
use crate::{Event, Morale, Umpire, UnitId, UnitRef};

impl UnitRef<'_> {
    fn may_be_captured(self) -> bool {
        self.game.rules().prisoners.enabled
            && self.can_be_led()
            && !self.desperate
            && !self.takes_no_turns()
            && !self.side().beaten
    }

    /// Whether it would give up to an assault without a fight.
    pub fn would_surrender(self) -> bool {
        self.may_be_captured() && self.in_play() && self.morale == Morale::Broken
    }

    pub(super) fn surrender_in_a_ring(self) -> Option<PeopleEvent> {
        let is_settled = self.game.state.fight.is_none();
        (self.surrounded && !self.is_carried() && is_settled && self.would_surrender())
            .then(|| self.surrender(None))
            .flatten()
    }

    /// With no `guard`, it is to the enemy that last hurt it, or else to one that is on the table.
    fn surrender(self, guard: Option<UnitRef>) -> Option<PeopleEvent> {
        let game = self.game;
        let likely = guard.map(|it| it.spec.side).into_iter().chain(self.hurt_by).chain([game.state.active]);
        let by = likely
            .chain(game.setup.side_ids())
            .find(|&it| self.is_enemy_of(it) && game.side(it).in_play())?;
        Some(PeopleEvent::Captured { unit: self.id, by, guard: guard.map(|it| it.id) })
    }
}

impl Umpire<'_> {
    /// An assault on a squad that gives up. True if it did.
    pub(crate) fn close_in(&mut self, unit: UnitId, target: UnitId) -> bool {
        if !self.game.unit(target).would_surrender() {
            return false;
        }
        let house = self.game.unit(target).building();
        self.emit(Event::People(PeopleEvent::ClosedIn { unit, target }));
        self.break_off_work(unit, true);
        if let Some(building) = house.filter(|_| !self.game.rules().buildings.simple) {
            self.emit(Event::BrokeIn { unit, building });
        }
        self.capture(target, Some(unit))
    }

    /// Takes a beaten squad's living figures, where the rules allow it. True if they do.
    pub(crate) fn capture(&mut self, unit: UnitId, guard: Option<UnitId>) -> bool {
        let (unit, guard) = (self.game.unit(unit), guard.map(|it| self.game.unit(it)));
        let is_taken = unit.may_be_captured() && guard.is_none_or(UnitRef::in_play);
        let event = is_taken.then(|| unit.surrender(guard)).flatten();
        event.map(|event| self.emit(Event::People(event))).is_some()
    }
}
