//! A side in its battle.

use crate::prelude::*;
use crate::spec::{Group, SideSpec};
use crate::state::Side;

/// A side in its battle. Its shops are in `muster`, and its score is in `turns::score`.
#[derive(Clone, Copy)]
pub(crate) struct SideRef<'a> {
    pub game: &'a Ogre,
    pub id: SideId,
    pub spec: &'a SideSpec,
}

reads_as!(SideRef, Side, |it| &it.game.state.sides[it.id.index()]);

impl Ogre {
    pub(crate) fn side(&self, id: SideId) -> SideRef<'_> {
        SideRef { game: self, id, spec: &self.setup.file.sides[id.index()] }
    }
}

impl<'a> SideRef<'a> {
    /// Its units that are in play.
    pub fn force(self) -> impl Iterator<Item = UnitRef<'a>> {
        self.game.in_play().filter(move |unit| unit.side == self.id)
    }

    pub fn enemies(self) -> impl Iterator<Item = UnitRef<'a>> {
        self.game.in_play().filter(move |unit| unit.side != self.id)
    }

    pub fn has_no_units(self) -> bool {
        self.force().next().is_none()
    }

    /// A hidden unit counts, whatever it is.
    pub fn can_fight(self) -> bool {
        self.force().any(|unit| unit.hidden || !unit.kind().is_building())
    }

    pub fn has_the_turn(self) -> Ruling {
        let active = self.game.active();
        if self.id == active.id { Ok(()) } else { Err(Refusal::NotYourTurn { active: active.name() }) }
    }

    pub fn may_move(self) -> Ruling {
        self.game.is_moving_time().and_then(|()| self.has_the_turn())
    }

    /// The sides whose turns follow, ending with this one. Each comes with whether its turn is in the next round.
    pub fn followers(self) -> impl Iterator<Item = (SideRef<'a>, bool)> {
        let order = self.game.order();
        let place = order.iter().position(|&it| it == self.id).unwrap_or(0);
        (place + 1..=place + order.len())
            .map(move |at| (self.game.side(order[at % order.len()]), at >= order.len()))
    }

    /// The player who fires a battery's guns at this side.
    pub fn gunner(self) -> SideRef<'a> {
        let mut others = self.followers().map(|(side, _)| side);
        others.find(|side| side.spec.role == Role::Player && side.can_fight()).unwrap_or(self)
    }

    /// Any player acts for a side that nobody sits for, but a battery has one gunner at a time.
    pub fn obeys(self, seat: Seat) -> bool {
        match (self.spec.role, seat, self.game.flow().under_fire) {
            (Role::Battery, Seat::Side(player), Some(target)) => player == self.game.side(target).gunner().id,
            (Role::Battery | Role::Scripted, Seat::Side(_), _) => true,
            _ => seat.acts_for(self.id),
        }
    }

    pub fn seated(self, seat: Seat) -> Ruling<Self> {
        if self.obeys(seat) { Ok(self) } else { Err(Refusal::NotYourSeat { side: self.name() }) }
    }

    /// Once the battle is over nothing is secret, so that nobody has to be trusted.
    pub fn shows_secrets_to(self, seat: Seat) -> bool {
        seat.sees_secrets_of(self.id) || self.game.flow().outcome.is_some()
    }

    /// The side that alone sees one of this side's marks or counters, if that is a secret.
    pub fn keeper(self, known_to: &Option<String>) -> Option<SideRef<'a>> {
        known_to.as_ref().map(|id| self.game.setup.file.side_id(id).map_or(self, |id| self.game.side(id)))
    }

    /// Judged by the scenario alone, so that the answer is no secret.
    pub fn keeps_secrets(self) -> bool {
        let (file, spec) = (&self.game.setup.file, self.spec);
        let is_ours = |known_to| self.keeper(known_to).is_some_and(|it| it.id == self.id);
        self.has_partisans()
            || spec.mines > 0
            || spec.dummies > 0
            || spec.is_secret()
            || self.groups().any(|(_, group)| group.is_secret())
            || file.marks.values().any(|mark| is_ours(&mark.known_to))
            || file.counters.values().any(|counter| is_ours(&counter.known_to))
            || file.tables.values().any(|table| table.secret)
    }

    /// The groups that can arrive for it, by id.
    pub fn groups(self) -> impl Iterator<Item = (&'a String, &'a Group)> {
        let file = &self.game.setup.file;
        file.groups.iter().filter(move |(_, group)| file.owner(group, self.id) == self.id)
    }

    pub fn has_partisans(self) -> bool {
        self.game.setup.friendly_side() == Some(self.id)
    }

    pub fn concealed_on(self, vehicle: UnitId) -> u32 {
        self.concealed.iter().filter(|it| it.aboard == Some(vehicle)).map(|it| u32::from(it.squads)).sum()
    }

    /// Stowed squads for which no truck has room may hide in a hex, so that they cannot hold up the battle.
    pub fn must_stow(self, squads: &Concealed) -> bool {
        let has_room = |it: UnitRef| it.can_hide(squads) && it.has_room_for(self.concealed_on(it.id) + 1);
        squads.stowed && (squads.aboard.is_some() || self.force().any(has_room))
    }

    pub fn mines_to_lay(self) -> u8 {
        self.spec.mines.saturating_sub(self.mines.len() as u8).saturating_sub(self.mines_spent)
    }

    /// The cruise missiles that it can still fire from off the map.
    pub fn missiles_left(self) -> u8 {
        self.spec.cruise_missiles.saturating_add(self.more_missiles).saturating_sub(self.launched_off_map)
    }

    /// Any hidden unit might have one, so that skipping the phase gives none of them away.
    pub fn has_second_move(self) -> bool {
        let is_free =
            |unit: UnitRef| !(unit.is_halted() || unit.acted.stopped || unit.has(Trait::CannotMove));
        self.force().any(|unit| unit.hidden || unit.pace()[1] > 0 && is_free(unit))
    }
}
