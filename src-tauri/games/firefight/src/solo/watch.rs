//! The solo opponent's fire from watch. It fires back by itself at an enemy that fires at a watcher. Of any other
//! it can be told, and play never waits for that.

use super::memory::Contact;
use super::{Knowledge, SoloEvent};
use crate::{Event, Firefight, Refusal, Ruling, Umpire, UnitRef};

impl Firefight {
    /// Its units that could fire from watch now.
    pub(crate) fn solo_watchers(&self) -> impl Iterator<Item = UnitRef<'_>> {
        self.units().filter(|unit| unit.watching && unit.side().solo.is_some() && unit.may_react())
    }

    /// The enemy that has just moved or fired, if its watchers have not been told whether they see it.
    pub(crate) fn unit_under_watch(&self) -> Option<UnitRef<'_>> {
        let unit = self.unit(self.state.solo.exposed?);
        let is_a_target = |watcher: UnitRef| {
            let is_on_the_map = self.solo_map(watcher.spec.side).is_some_and(|map| map.place(unit).is_some());
            !is_on_the_map && unit.may_be_shot_by(watcher.spec.side).is_ok()
        };
        (unit.side().is_active() && self.solo_watchers().any(is_a_target)).then_some(unit)
    }
}

impl Umpire<'_> {
    pub(super) fn ask_about_watchers(&mut self) -> Ruling {
        let unit = self.game.unit_under_watch().ok_or(Refusal::NoQuestion)?.id;
        self.emit(Event::Solo(SoloEvent::WatchersAsked { unit }));
        Ok(())
    }

    /// One shot by a watcher that is known to see an enemy who is acting. True if there was one.
    pub(crate) fn react_for_solo(&mut self) -> bool {
        let game = &self.game;
        let shot = |&Contact { watcher, enemy, steps }: &Contact| {
            let (unit, side) = (game.unit(watcher), game.unit(watcher).side());
            let temperament =
                side.solo.filter(|_| unit.may_react() && game.unit(enemy).side().is_active())?;
            let attack = Knowledge::new(game, side.id, temperament).shot_at(watcher, enemy, steps)?;
            Some((side.id, attack.command(watcher)))
        };
        let shot = game.state.solo.contacts.iter().find_map(shot);
        shot.is_some_and(|(side, fire)| self.as_solo(side, [fire]).is_ok())
    }
}
