//! A unit takes civilians or prisoners along, and leaves the table by an exit.

use adjutant_engine::seat::SideId;

use super::{BadErrand, Departure, PeopleEvent};
use crate::score::Score;
use crate::spec::ExitSpec;
use crate::{Event, Firefight, Refusal, Ruling, Shelter, SideRef, State, Thing, Umpire, UnitId, UnitRef};

impl<'a> UnitRef<'a> {
    pub fn escort(self) -> Option<UnitRef<'a>> {
        self.custody.escort.map(|id| self.game.unit(id))
    }

    /// Those that it escorts.
    pub fn charges(self) -> impl Iterator<Item = UnitRef<'a>> {
        let ids = self.game.state.escorted.iter().map(move |&id| self.game.unit(id));
        ids.filter(move |it| it.custody.escort == Some(self.id))
    }

    pub fn can_be_led(self) -> bool {
        self.on_table && self.living() > 0
    }

    pub(super) fn require_right_to(self, charge: UnitRef, captor: Option<SideId>) -> Ruling {
        let is_its_own = !self.civilian && self.side().may_keep(charge, captor);
        self.require(is_its_own, |unit| BadErrand::NotItsCharge { unit, charge: charge.name() }.into())
    }

    /// A move that was entered can still be said to have reached somebody, or the edge.
    fn may_go_somewhere(self) -> Ruling {
        self.may_be_moving()?;
        self.require_dismounted()
    }

    pub(super) fn may_escort(self, charge: UnitRef) -> Ruling {
        self.may_go_somewhere().and(self.require_unbroken()).and(self.require_grounded())?;
        self.require_right_to(charge, charge.custody.captor)?;
        if !charge.can_be_led() {
            return charge.require_in_play();
        }
        if let Some(escort) = charge.escort().filter(|it| it.id == self.id || it.is_enemy_of(self.spec.side))
        {
            return Err(BadErrand::Escorted { charge: charge.name(), escort: escort.name() }.into());
        }
        let held = charge.house().filter(|house| house.holds_enemies_of(self.spec.side));
        held.map_or(Ok(()), |house| Err(Refusal::EnemyInside { building: house.name() }))
    }

    pub(super) fn may_exit(self, exit: u32) -> Ruling {
        let exits = &self.game.setup.file.exits;
        Thing::Exit.known(exit, exits.len()).and(self.may_go_somewhere())?;
        self.require(!self.damage().immobilised, |unit| Refusal::Immobilised { unit })?;
        // A move that ended indoors did not reach the edge.
        self.require(!self.acted.moved || self.inside.is_none(), |unit| Refusal::AlreadyMoved { unit })?;
        self.side().require(self.side().exits().any(|(place, _)| place == exit), |side| {
            BadErrand::ExitClosed { exit: exits[exit as usize].name.clone(), side }.into()
        })
    }

    /// Its passengers, and whoever it and they escort.
    pub fn party(self) -> Vec<UnitRef<'a>> {
        let riders = self.passengers();
        let charges = [self].into_iter().chain(riders).flat_map(UnitRef::charges);
        riders.into_iter().chain(charges.filter(|it| it.can_be_led())).collect()
    }

    /// Prisoners whose guard is put out go free. Any other charge stays where it is.
    pub(super) fn end_of_escort(self) -> Option<PeopleEvent> {
        let escort = self.escort().filter(|_| self.on_table && self.game.state.fight.is_none())?;
        if escort.is_out() && self.custody.captor.is_some() && self.living() > 0 {
            return Some(PeopleEvent::Freed { unit: self.id });
        }
        let goes_on =
            escort.in_play() && self.living() > 0 && escort.side().may_keep(self, self.custody.captor);
        (!goes_on).then_some(PeopleEvent::Left { charge: self.id })
    }
}

impl<'a> SideRef<'a> {
    /// What the scenario's file calls it.
    pub fn key(self) -> &'a String {
        &self.game.setup.file.sides[self.id.index()].id
    }

    /// Whether its units may escort a `charge` that has this `captor`.
    pub fn may_keep(self, charge: UnitRef, captor: Option<SideId>) -> bool {
        match charge.civilian_spec() {
            Some(spec) => spec.escorted_by.contains(self.key()),
            None => captor.is_some_and(|side| !self.game.setup.are_enemies(side, self.id)),
        }
    }

    /// Those that are open to it, after their places.
    pub fn exits(self) -> impl Iterator<Item = (u32, &'a ExitSpec)> {
        let exits = (0..).zip(&self.game.setup.file.exits);
        exits.filter(move |(_, exit)| exit.sides.is_empty() || exit.sides.contains(self.key()))
    }

    /// It has used an exit, and has nobody left on the table or to come.
    pub fn has_withdrawn(self) -> bool {
        self.units().any(|unit| unit.has_exited() && !unit.is_out())
            && !self.may_have_secrets()
            && !self.units().any(|unit| unit.in_play() || unit.is_in_reserve() && !unit.is_out())
    }
}

impl Firefight {
    /// So many have withdrawn that nobody has an enemy on the table.
    pub(crate) fn is_deserted(&self) -> bool {
        let stays = |score: &Score| score.sides.iter().any(|&side| !self.side(side).has_withdrawn());
        self.all_sides().any(SideRef::has_withdrawn)
            && Score::contenders(self).iter().filter(|it| stays(it)).count() <= 1
    }
}

impl Umpire<'_> {
    pub(super) fn escort(&mut self, unit: UnitId, charge: UnitId) -> Ruling {
        self.game.known_unit(charge)?;
        self.own_unit(unit, |unit| unit.may_escort(unit.game.unit(charge)))?;
        self.emit(Event::People(PeopleEvent::Escorted { unit, charge }));
        self.break_off_work(unit, true);
        Ok(())
    }

    pub(super) fn leave_charge(&mut self, unit: UnitId, charge: UnitId) -> Ruling {
        self.game.known_unit(charge).and(self.game.state.no_roll_due())?;
        let (unit, charge) = (self.own_unit(unit, |unit| unit.require_in_play())?, self.game.unit(charge));
        unit.require_grounded()?;
        let is_its_own = charge.custody.escort == Some(unit.id);
        unit.require(is_its_own, |unit| BadErrand::NotEscorting { unit, charge: charge.name() }.into())?;
        self.emit(Event::People(PeopleEvent::Left { charge: charge.id }));
        Ok(())
    }

    pub(super) fn exit(&mut self, id: UnitId, exit: u32) -> Ruling {
        let unit = self.own_unit(id, |unit| unit.may_exit(exit))?;
        let departure = Departure { exit, by: unit.spec.side };
        let party: Vec<UnitId> = unit.party().iter().map(|it| it.id).collect();
        self.break_off_work(id, true);
        for unit in [id].into_iter().chain(party) {
            self.emit(Event::People(PeopleEvent::Exited { unit, departure, taken: unit != id }));
        }
        Ok(())
    }
}

impl State {
    /// Puts every charge where its escort is.
    pub(crate) fn keep_charges_with_escorts(&mut self, event: &Event) {
        if let Event::People(_) = event {
            let units = (0..).map(UnitId).zip(&self.units);
            self.escorted = units.filter(|(_, it)| it.custody.escort.is_some()).map(|(id, _)| id).collect();
        }
        for place in 0..self.escorted.len() {
            let (id, charge) = (self.escorted[place], &self.units[self.escorted[place].index()]);
            let Some(leader) = charge.custody.escort else { continue };
            let escort = &self.units[leader.index()];
            let inside = if escort.is_vehicle() { Some(Shelter::Vehicle(leader)) } else { escort.inside };
            let cover = escort.cover && inside.is_none();
            if !escort.is_out() && (charge.inside, charge.cover) != (inside, cover) {
                self.unit_mut(id).place(inside, cover);
            }
        }
    }
}
