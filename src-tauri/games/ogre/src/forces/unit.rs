//! A unit in its battle: what it is, where it stands, and what its marks do to it.

use std::collections::BTreeSet;

use crate::city::CityRef;
use crate::ids::TypeId;
use crate::prelude::*;
use crate::refusal::first_of;
use crate::spec::{Group, Mark};
use crate::state::Unit;

impl Unit {
    /// A counter at full strength, with no number and no place yet.
    pub(crate) fn new(setup: &Setup, side: SideId, kind: TypeId, squads: u8) -> Unit {
        let spec = setup.kind(kind);
        let full = match spec.class {
            Class::Ogre => spec.treads,
            Class::Building => spec.structure,
            _ => squads,
        };
        Unit {
            side,
            kind,
            number: 0,
            strength: full,
            full,
            arms: setup.arms(kind),
            stores: spec.stores,
            missiles_fired: 0,
            hex: None,
            ground: Ground::default(),
            aboard: None,
            hidden: false,
            on_bridge: false,
            hindrances: Default::default(),
            fate: None,
            harmed_by: None,
            spent: false,
            acted: Default::default(),
            group: None,
            marks: Vec::new(),
        }
    }

    pub fn is_in_play(&self) -> bool {
        self.fate.is_none()
    }

    pub fn is_alive(&self) -> bool {
        matches!(self.fate, None | Some(Fate::Escaped))
    }

    pub fn is_disabled(&self) -> bool {
        self.hindrances.shaken > 0 || self.hindrances.bogged || self.hindrances.mobbed
    }

    /// It can go no further in this turn.
    pub fn is_halted(&self) -> bool {
        self.is_disabled() || self.hindrances.stuck || self.acted.halted
    }

    pub fn has_fired(&self) -> bool {
        self.arms.iter().any(|arm| arm.fired > 0)
    }
}

/// A unit in its battle. Each family of rules adds what it knows of a unit.
#[derive(Clone, Copy)]
pub(crate) struct UnitRef<'a> {
    pub game: &'a Ogre,
    pub id: UnitId,
    record: &'a Unit,
}

reads_as!(UnitRef, Unit, |it| it.record);

impl Ogre {
    pub(crate) fn unit(&self, id: UnitId) -> UnitRef<'_> {
        UnitRef { game: self, id, record: &self.state.units[id.index()] }
    }
}

impl<'a> UnitRef<'a> {
    pub fn kind(self) -> &'a UnitType {
        self.game.setup.kind(self.kind)
    }

    pub fn owner(self) -> SideRef<'a> {
        self.game.side(self.side)
    }

    pub fn group(self) -> Option<&'a Group> {
        Some(&self.game.setup.file.groups[usize::from(self.group?)])
    }

    /// Its squads if it is infantry, and otherwise 1.
    pub fn headcount(self) -> u8 {
        if self.kind().is_infantry() { self.strength } else { 1 }
    }

    pub fn riders(self) -> Vec<UnitId> {
        ids(self.game.in_play().filter(|unit| unit.aboard == Some(self.id)))
    }

    pub fn with_riders(self) -> Vec<UnitId> {
        [vec![self.id], self.riders()].concat()
    }

    /// The vehicle that it rides on, or else the unit itself.
    pub fn carrier(self) -> UnitRef<'a> {
        self.aboard.map_or(self, |id| self.game.unit(id))
    }

    pub fn has_room_for(self, squads: u32) -> bool {
        self.game.squads(&self.riders()) + squads <= self.kind().carries.into()
    }

    pub fn can_hide(self, squads: &Concealed) -> bool {
        if squads.stowed { self.kind().is(Trait::Truck) } else { self.hidden }
    }

    pub fn is_hidden_from(self, seat: Seat) -> bool {
        self.hidden && !self.owner().shows_secrets_to(seat)
    }

    /// Each with its place in the scenario's list.
    pub fn marks(self) -> impl Iterator<Item = (u8, &'a Mark)> {
        self.record.marks.iter().map(move |&(mark, _)| (mark, &self.game.setup.file.marks[usize::from(mark)]))
    }

    /// By its type, or by a mark.
    pub fn has(self, it: Trait) -> bool {
        self.kind().is(it) || self.marks().any(|(_, mark)| mark.traits.contains(&it))
    }

    /// The keeper of a secret mark is still not shown which hidden enemy has it.
    pub fn shows_mark(self, mark: u8, seat: Seat) -> bool {
        let keeper = self.owner().keeper(&self.game.setup.file.marks[usize::from(mark)].known_to);
        keeper.is_none_or(|side| side.shows_secrets_to(seat) && !self.is_hidden_from(seat))
    }

    /// The marks that one of its weapons holds. With no weapon, those on the unit itself.
    pub fn marks_on(self, weapon: Option<u8>) -> impl Iterator<Item = (u8, &'a Mark)> {
        let holder = weapon.and_then(|weapon| self.gun(weapon)?.mount.id);
        let weapons = &self.game.setup.file.weapons;
        self.marks()
            .filter(move |(_, it)| it.weapon.as_ref().and_then(|id| weapons.get_index_of(id)) == holder)
    }

    /// The mark that a D would set off.
    pub fn explosive(self, weapon: Option<u8>) -> Option<(u8, &'a Mark)> {
        self.marks_on(weapon).find(|(_, mark)| mark.explodes > 0)
    }

    pub fn may_be_attacked(self) -> Ruling<Self> {
        refuse_if(self.has(Trait::OffMap), BadTarget::OffMap)?;
        refuse_if(self.has(Trait::CannotBeAttacked), BadTarget::Forbidden).map(|()| self)
    }

    pub fn is_exposed(self) -> bool {
        self.may_be_attacked().is_ok()
    }

    /// Only an overrun can do worse than disable it.
    pub fn is_sheltered(self) -> bool {
        self.has(Trait::Sheltered) && !self.game.flow().in_overrun()
    }

    pub fn ground(self) -> Ground {
        self.hex.map_or(self.ground, |hex| self.game.land().at(hex))
    }

    /// False unless both have hex numbers.
    pub fn is_within(self, hexes: u8, of: Option<Hex>) -> bool {
        self.game.setup.are_within(hexes.into(), self.hex, of)
    }

    pub fn is_in_water(self) -> bool {
        let ground = self.ground();
        ground.terrain == Terrain::Water && (ground.cut || !self.on_bridge)
    }

    pub fn is_submerged(self) -> bool {
        matches!(self.kind().class, Class::Ogre | Class::Superheavy) && self.is_in_water()
    }

    /// What terrain multiplies its defence by.
    pub fn cover(self) -> u32 {
        let (kind, cover) = (self.kind(), &self.game.rules().cover);
        let less_if_watched = |times: u8| (times - u8::from(self.is_watched())).max(1);
        u32::from(match self.ground().terrain {
            Terrain::Town if kind.is_infantry() => less_if_watched(cover.infantry_in_town),
            Terrain::Town => less_if_watched(cover.others_in_town),
            Terrain::Water if kind.is(Trait::Amphibious) => cover.marines_in_water,
            terrain if terrain.is_rough() && kind.is_infantry() => cover.infantry_in_rough,
            _ => 1,
        })
    }

    /// The hexes that its group must be set up in, if the scenario says.
    pub fn sites(self) -> Option<&'a BTreeSet<Hex>> {
        self.game.setup.sites(self.group()?)
    }

    /// How many of its own recovery phases must begin before it recovers, if it is disabled now.
    pub fn time_to_recover(self) -> u8 {
        if self.game.flow().active == self.side { 1 } else { 2 }
    }

    /// The least face on which it recovers from terrain or from panic.
    pub fn recovery_need(self, from_panic: bool) -> u32 {
        let (game, rules) = (self.game, self.game.rules());
        let is_help = |it: UnitRef| it.side == self.side && !it.hidden && it.kind().is(Trait::CivilAffairs);
        let has_help = from_panic && game.each(&game.sharing(self.hex, [self.id])).any(is_help);
        let has_no_hall = from_panic && game.city().is_some_and(CityRef::has_lost_hall);
        let worse = if has_no_hall { rules.city.recovery_without_hall } else { 0 };
        let better = if has_help { rules.city.recovery_with_team } else { 0 };
        (u32::from(rules.terrain.recovery) + u32::from(worse)).saturating_sub(better.into())
    }

    pub fn cannot_move(self, reasons: &[(bool, Cannot)]) -> Ruling {
        first_of(reasons, |why| Refusal::CannotMove { unit: self.name(), why })
    }

    pub fn cannot_fire(self, reasons: &[(bool, Cannot)]) -> Ruling {
        first_of(reasons, |why| Refusal::CannotFire { unit: self.name(), why })
    }

    pub fn unable(self, reasons: &[(bool, Cannot)]) -> Ruling {
        first_of(reasons, |why| Refusal::Unable { unit: self.name(), why })
    }
}
