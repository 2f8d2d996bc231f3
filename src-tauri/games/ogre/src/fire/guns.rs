//! Who may fire, and how hard.

use crate::prelude::*;
use crate::setup::Mount;
use crate::spec::Weapon;
use crate::state::{Arm, Load};

/// Some of a unit's barrels or squads, in their battle.
#[derive(Clone, Copy)]
pub(crate) struct GunRef<'a> {
    pub unit: UnitRef<'a>,
    pub mount: &'a Mount,
    /// Its place among the unit's arms.
    pub place: u8,
    pub count: u8,
}

reads_as!(GunRef, Weapon, |it| &it.mount.weapon);

impl Ogre {
    pub(crate) fn gun(&self, Gun { unit, weapon, count }: Gun) -> GunRef<'_> {
        GunRef { count, ..self.unit(unit).gun(weapon).expect("the gun has been checked") }
    }

    pub(crate) fn commanded_gun(&self, seat: Seat, gun: Gun) -> Ruling<GunRef<'_>> {
        Ok(GunRef { count: gun.count, ..self.commanded(seat, gun.unit)?.known_gun(gun.weapon)? })
    }
}

impl<'a> UnitRef<'a> {
    pub fn gun(self, place: u8) -> Option<GunRef<'a>> {
        let mount = self.game.setup.mounts[self.kind.index()].get(usize::from(place))?;
        Some(GunRef { unit: self, mount, place, count: 1 })
    }

    pub fn known_gun(self, place: u8) -> Ruling<GunRef<'a>> {
        self.gun(place).ok_or(Refusal::Unknown { what: "weapon", id: place.into() })
    }

    /// One of each of its weapons.
    pub fn guns(self) -> impl Iterator<Item = GunRef<'a>> {
        (0..).map_while(move |place| self.gun(place))
    }

    /// It has a weapon that could ever fire again.
    pub fn is_armed(self) -> bool {
        self.guns()
            .any(|gun| gun.arm().left > 0 && gun.attack > 0 && (gun.sort != Sort::Rack || self.stores > 0))
    }

    /// All that it has ready and could hurt the target with, whoever's turn it is.
    pub fn broadside(self, target: UnitRef) -> Vec<Gun> {
        let in_overrun = self.game.flow().in_overrun();
        let guns = self.guns().filter(|gun| gun.works(in_overrun).is_ok() && !self.has(Trait::CannotFire));
        let ready = guns.map(|gun| GunRef { count: gun.ready(), ..gun });
        ready.filter(|gun| gun.strength(Some(target)) > 0.0).map(GunRef::stored).collect()
    }

    pub fn may_launch(self) -> Ruling<Gun> {
        self.owner().has_the_turn()?;
        let is_forbidden = self.has(Trait::OffMap) || self.has(Trait::CannotFire);
        self.unable(&[(self.is_disabled(), Cannot::Disabled), (is_forbidden, Cannot::Forbidden)])?;
        self.game.is_launching_time()?;
        let missile = self.guns().find(|gun| gun.sort == Sort::Cruise && gun.barrels() > 0);
        let refusal = || Refusal::Unable { unit: self.name(), why: Cannot::NoCruiseMissile };
        missile.map(GunRef::stored).ok_or_else(refusal)
    }
}

impl GunRef<'_> {
    pub fn stored(self) -> Gun {
        Gun { unit: self.unit.id, weapon: self.place, count: self.count }
    }

    pub fn arm(self) -> Arm {
        self.unit.arms[usize::from(self.place)]
    }

    /// How many of them the unit has, fired or not.
    pub fn barrels(self) -> u8 {
        let are_squads = self.sort == Sort::Own && self.unit.kind().is_infantry();
        if are_squads { self.unit.strength } else { self.arm().left }
    }

    pub fn is_ogre_missile(self) -> bool {
        matches!(self.sort, Sort::Missile | Sort::Rack)
    }

    fn count_in(self, guns: &[Gun]) -> u8 {
        let same = guns.iter().filter(|it| (it.unit, it.weapon) == (self.unit.id, self.place));
        same.fold(0, |sum: u8, it| sum.saturating_add(it.count))
    }

    /// How many can still fire, given how many of each weapon have. A rack fires once a turn, even in an overrun.
    pub fn unspent(self, spent: impl Fn(GunRef) -> u8) -> u8 {
        let (unit, barrels) = (self.unit, self.barrels());
        match self.sort {
            Sort::Rack => barrels.saturating_sub(self.arm().fired).min(unit.stores),
            // A squad has one attack, with either of its weapons.
            _ if unit.kind().is_infantry() => {
                barrels.min(unit.guns().map(spent).fold(unit.strength, u8::saturating_sub))
            }
            Sort::Missile | Sort::OneShot | Sort::Cruise => barrels,
            _ => barrels.saturating_sub(spent(self)),
        }
    }

    /// How many have yet to fire in this turn, or in this round of an overrun.
    pub fn ready(self) -> u8 {
        let overrun = self.unit.game.overrun();
        self.unspent(|gun| overrun.map_or(gun.arm().fired, |overrun| gun.count_in(&overrun.fired)))
    }

    /// The checks that do not depend on whose turn it is.
    pub fn works(self, in_overrun: bool) -> Ruling {
        let (unit, kind) = (self.unit, self.unit.kind());
        let fails_at = unit.game.rules().fire.laser_fails_at;
        let wades = kind.is_infantry() && !kind.is(Trait::Amphibious) && unit.aboard.is_none();
        unit.cannot_fire(&[
            (self.attack == 0, Cannot::NoAttack),
            (unit.has(Trait::OffMap), Cannot::OffMap),
            (self.range == 0 && !in_overrun, Cannot::OverrunOnly),
            (unit.is_disabled() && !in_overrun, Cannot::Disabled),
            (unit.is_submerged(), Cannot::Submerged),
            (wades && unit.is_in_water(), Cannot::Wading),
            (kind.is(Trait::Laser) && unit.strength <= fails_at, Cannot::TooDamaged),
        ])
    }

    pub fn may_fire(self) -> Ruling {
        let (unit, game) = (self.unit, self.unit.game);
        let (side, in_overrun) = (game.firing_side()?, game.flow().in_overrun());
        if unit.side != side {
            return Err(Refusal::NotYourTurn { active: game.side(side).name() });
        }
        self.works(in_overrun)?;
        unit.cannot_fire(&[
            (in_overrun && !unit.is_in_overrun(), Cannot::NotInOverrun),
            (unit.has_just_rammed(), Cannot::Rammed),
            (unit.spent && !in_overrun, Cannot::FiredOutOfTurn),
            (unit.acted.pacifying, Cannot::Pacifying),
            (unit.has(Trait::CannotFire), Cannot::Forbidden),
            (self.ready() == 0, Cannot::Spent),
            (self.count == 0 || self.count > self.ready(), Cannot::TooFewReady),
        ])
    }

    /// With no target, its strength against terrain.
    pub fn strength(self, target: Option<UnitRef>) -> f64 {
        let (game, firer, is_ap) = (self.unit.game, self.unit.kind(), self.sort == Sort::Antipersonnel);
        let (kind, in_overrun) = (target.map(UnitRef::kind), game.flow().in_overrun());
        let mut strength = f64::from(self.attack) * f64::from(self.count);
        if in_overrun {
            let is_doubled = firer.is_infantry() || firer.is_ogre() || firer.is(Trait::Laser) || is_ap;
            let usual = if is_doubled { game.rules().overrun.multiplier } else { 1 };
            strength *= f64::from(firer.overrun_multiplier.unwrap_or(usual));
        }
        if self.unit.is_disabled() {
            strength /= 2.0;
        }
        match target.is_some_and(UnitRef::is_submerged) {
            _ if is_ap && !kind.is_some_and(UnitType::is_soft) => 0.0,
            _ if firer.is(Trait::CivilAffairs) && !kind.is_some_and(UnitType::is_infantry) => 0.0,
            true if in_overrun && firer.is(Trait::Amphibious) => strength,
            true if firer.is(Trait::Howitzer) || self.is_ogre_missile() => strength / 2.0,
            true => 0.0,
            false => strength,
        }
    }

    /// Gives the least on two dice that hits the missile in the air, before tracking.
    pub fn may_intercept(self) -> Ruling<u8> {
        let (unit, flow) = (self.unit, self.unit.game.flow());
        let flight = flow.flight.as_ref().filter(|it| !it.has_exploded()).ok_or(Timing::NoMissileInAir)?;
        refuse_if(!flow.tasks.is_empty(), Timing::RollDue)?;
        self.works(false)?;
        let need = match flight.load {
            Load::Salvo { target, .. } if unit.side == target && unit.kind().is(Trait::Laser) => {
                unit.game.rules().missiles.laser_at_ogre_missile
            }
            Load::Cruise { .. } if unit.side != flight.side => self.intercepts,
            _ => 0,
        };
        let tries = self.unspent(|gun| gun.count_in(&flight.tried));
        unit.cannot_fire(&[(need == 0, Cannot::NoInterceptor), (tries == 0, Cannot::HadItsTry)])
            .map(|()| need)
    }
}
