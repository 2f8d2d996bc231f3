//! Plain facts about sides and units.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::{Seat, SideId};

use crate::refusal::{Ruling, Timing, known, not_now};
use crate::setup::Mount;
use crate::spec::{Class, Rules, Sort, Trait, UnitType};
use crate::state::{Concealed, Flow, Unit};
use crate::{Ogre, Refusal};

impl Ogre {
    pub(crate) fn rules(&self) -> &Rules {
        &self.setup.file.rules
    }

    pub(crate) fn flow(&self) -> &Flow {
        &self.state.flow
    }

    pub(crate) fn unit(&self, id: UnitId) -> &Unit {
        &self.state.units[id.index()]
    }

    pub(crate) fn kind(&self, id: UnitId) -> &UnitType {
        self.setup.kind(self.unit(id).kind)
    }

    pub(crate) fn mounts(&self, id: UnitId) -> &[Mount] {
        &self.setup.mounts[self.unit(id).kind.index()]
    }

    pub(crate) fn unit_ids(&self) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.state.units.len() as u16).map(UnitId)
    }

    pub(crate) fn in_play(&self) -> impl Iterator<Item = UnitId> {
        self.unit_ids().filter(|&id| self.unit(id).is_in_play())
    }

    pub(crate) fn force(&self, side: SideId) -> impl Iterator<Item = UnitId> {
        self.in_play().filter(move |&id| self.unit(id).side == side)
    }

    pub(crate) fn riders(&self, carrier: UnitId) -> Vec<UnitId> {
        self.in_play().filter(|&id| self.unit(id).aboard == Some(carrier)).collect()
    }

    pub(crate) fn squads(&self, units: &[UnitId]) -> u32 {
        units.iter().map(|&id| u32::from(self.unit(id).strength)).sum()
    }

    pub(crate) fn can_hide(&self, squads: &Concealed, carrier: UnitId) -> bool {
        if squads.stowed { self.kind(carrier).is(Trait::Truck) } else { self.unit(carrier).hidden }
    }

    fn concealed_at(&self, squads: &Concealed, name: impl Fn(UnitId) -> String) -> String {
        let what = self.setup.kind(squads.kind).counted(squads.squads.into());
        match (squads.hex, squads.aboard) {
            (_, Some(id)) => format!("{what} on {}", name(id)),
            (Some(hex), _) => format!("{what} in {}", self.label(hex)),
            _ => what,
        }
    }

    /// For their owner.
    pub(crate) fn concealed_in_words(&self, squads: &Concealed) -> String {
        self.concealed_at(squads, |id| self.true_name(id))
    }

    pub(crate) fn concealed_in_public(&self, squads: &Concealed) -> String {
        self.concealed_at(squads, |id| self.name(id))
    }

    pub(crate) fn is_hidden_from(&self, id: UnitId, seat: Seat) -> bool {
        self.unit(id).hidden && !self.shows_secrets(self.unit(id).side, seat)
    }

    /// Once the battle is over nothing is secret, so that nobody has to be trusted.
    pub(crate) fn shows_secrets(&self, side: SideId, seat: Seat) -> bool {
        seat.sees_secrets_of(side) || self.flow().outcome.is_some()
    }

    pub(crate) fn known_side(&self, side: SideId) -> Ruling {
        known("side", side.0, self.state.sides.len())
    }

    pub(crate) fn known_unit(&self, id: UnitId) -> Ruling {
        known("unit", id.0, self.state.units.len())
    }

    pub(crate) fn present(&self, id: UnitId) -> Ruling {
        self.known_unit(id)?;
        if self.unit(id).is_in_play() { Ok(()) } else { Err(Refusal::UnitIsOut { unit: self.name(id) }) }
    }

    /// It comes before any check of what a unit is, so that no refusal tells of an enemy's hidden one.
    pub(crate) fn commands(&self, seat: Seat, id: UnitId) -> Ruling {
        self.present(id)?;
        self.seated(seat, self.unit(id).side)
    }

    pub(crate) fn has_the_turn(&self, side: SideId) -> Ruling {
        let active = self.flow().active;
        if side == active { Ok(()) } else { Err(Refusal::NotYourTurn { active: self.side_name(active) }) }
    }

    /// No roll is due and no missile is in the air.
    pub(crate) fn is_calm(&self) -> Ruling {
        let flow = self.flow();
        if flow.outcome.is_some() {
            return Err(Refusal::BattleOver);
        }
        not_now(&[
            (!flow.tasks.is_empty() && self.question_due().is_some(), Timing::QuestionDue),
            (!flow.tasks.is_empty(), Timing::RollDue),
            (flow.flight.is_some(), Timing::MissileInAir),
        ])
    }

    pub(crate) fn mines_to_lay(&self, side: SideId) -> u8 {
        let state = &self.state.sides[side.index()];
        self.setup.file.sides[side.index()]
            .mines
            .saturating_sub(state.mines.len() as u8)
            .saturating_sub(state.mines_spent)
    }

    /// Those that it can fire from off the map.
    pub(crate) fn missiles_left(&self, side: SideId) -> u8 {
        let state = &self.state.sides[side.index()];
        let given = self.setup.file.sides[side.index()].cruise_missiles;
        given.saturating_add(state.more_missiles).saturating_sub(state.launched_off_map)
    }

    /// Its first and second move, as its marks and the weather have them.
    pub(crate) fn pace(&self, id: UnitId) -> [u8; 2] {
        let kind = self.kind(id);
        let moves = self.marks(id).find_map(|(_, mark)| mark.moves).unwrap_or([kind.moves, kind.second_move]);
        moves.map(|moves| self.slowed(kind, moves.into()) as u8)
    }

    fn slowed(&self, kind: &UnitType, moves: u32) -> u32 {
        let by = if kind.is_infantry() { 0 } else { self.rules().special.slowed };
        moves.saturating_sub(by.into()).max(moves.min(1))
    }

    /// An Ogre slows as it loses treads.
    pub(crate) fn speed(&self, id: UnitId) -> u32 {
        let (unit, kind) = (self.unit(id), self.kind(id));
        let moves = u32::from(kind.moves);
        match kind.is_ogre() {
            true => self.slowed(kind, (u32::from(unit.strength) * moves).div_ceil(kind.treads.into())),
            false => self.pace(id)[0].into(),
        }
    }

    /// Now, or once it recovers.
    pub(crate) fn is_mobile(&self, id: UnitId) -> bool {
        self.speed(id) > 0 && !self.unit(id).hindrances.stuck && !self.has(id, Trait::CannotMove)
    }

    pub(crate) fn is_submerged(&self, id: UnitId) -> bool {
        matches!(self.kind(id).class, Class::Ogre | Class::Superheavy) && self.is_in_water(id)
    }

    /// Any weapon that could ever fire again.
    pub(crate) fn is_armed(&self, id: UnitId) -> bool {
        let unit = self.unit(id);
        let works =
            |mount: &Mount| mount.weapon.attack > 0 && (mount.weapon.sort != Sort::Rack || unit.stores > 0);
        self.mounts(id).iter().zip(&unit.arms).any(|(mount, arm)| arm.left > 0 && works(mount))
    }
}
