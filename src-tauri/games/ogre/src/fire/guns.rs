//! Who may fire, and how hard.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::{Seat, SideId};

use crate::refusal::{Cannot, Ruling, Timing, known, not_now, unless};
use crate::spec::{Sort, Trait, Weapon};
use crate::state::{Gun, Load, Overrun, Phase};
use crate::{Ogre, Refusal};

fn count_of(guns: &[Gun], gun: Gun) -> u8 {
    let same = guns.iter().filter(|it| (it.unit, it.weapon) == (gun.unit, gun.weapon));
    same.fold(0, |sum: u8, it| sum.saturating_add(it.count))
}

impl Ogre {
    pub(crate) fn weapon(&self, gun: Gun) -> &Weapon {
        &self.mounts(gun.unit)[usize::from(gun.weapon)].weapon
    }

    /// One of each of a unit's weapons.
    pub(crate) fn guns(&self, unit: UnitId) -> impl Iterator<Item = Gun> + use<> {
        (0..self.mounts(unit).len() as u8).map(move |weapon| Gun { unit, weapon, count: 1 })
    }

    pub(crate) fn known_gun(&self, seat: Seat, gun: Gun) -> Ruling {
        self.commands(seat, gun.unit)?;
        known("weapon", gun.weapon, self.mounts(gun.unit).len())
    }

    pub(crate) fn gun_name(&self, gun: Gun) -> String {
        let (name, weapon) = (self.told_apart(gun.unit, self.true_name(gun.unit)), self.weapon(gun));
        match (weapon.sort, gun.count) {
            (Sort::Own, count) if count == self.barrels(gun) => name,
            (Sort::Own, count) => {
                let what = if self.kind(gun.unit).is_infantry() { "squad" } else { "gun" };
                format!("{name} ({})", adjutant_engine::words::count(count, what))
            }
            (_, 1) => format!("{name} {}", weapon.noun()),
            (_, count) => format!("{name} ({})", weapon.counted(count)),
        }
    }

    /// How many of them the unit has, fired or not.
    pub(crate) fn barrels(&self, gun: Gun) -> u8 {
        let unit = self.unit(gun.unit);
        match self.weapon(gun).sort {
            Sort::Own if self.kind(gun.unit).is_infantry() => unit.strength,
            _ => unit.arms[usize::from(gun.weapon)].left,
        }
    }

    /// Less those in `spent`. A rack fires once in a turn, whatever else is counted.
    fn unspent(&self, gun: Gun, spent: impl Fn(Gun) -> u8) -> u8 {
        let (unit, barrels) = (self.unit(gun.unit), self.barrels(gun));
        match self.weapon(gun).sort {
            Sort::Rack => barrels.saturating_sub(unit.arms[usize::from(gun.weapon)].fired).min(unit.stores),
            // A squad has one attack, with either of its weapons.
            _ if self.kind(gun.unit).is_infantry() => barrels
                .min(self.guns(gun.unit).fold(unit.strength, |left, it| left.saturating_sub(spent(it)))),
            Sort::Missile | Sort::OneShot | Sort::Cruise => barrels,
            _ => barrels.saturating_sub(spent(gun)),
        }
    }

    /// How many of them have yet to fire in this turn, or in this round of an overrun.
    pub(crate) fn ready(&self, gun: Gun) -> u8 {
        match &self.flow().overrun {
            Some(overrun) => self.unspent(gun, |it| count_of(&overrun.fired, it)),
            None => self.unspent(gun, |it| self.unit(it.unit).arms[usize::from(it.weapon)].fired),
        }
    }

    /// Whatever the moment.
    fn works(&self, gun: Gun, in_overrun: bool) -> Ruling {
        let (unit, kind, weapon) = (self.unit(gun.unit), self.kind(gun.unit), self.weapon(gun));
        let is_wading = kind.is_infantry() && !kind.is(Trait::Amphibious) && unit.aboard.is_none();
        let reasons = [
            (weapon.attack == 0, Cannot::NoAttack),
            (self.has(gun.unit, Trait::OffMap), Cannot::OffMap),
            (weapon.range == 0 && !in_overrun, Cannot::OverrunOnly),
            (unit.is_disabled() && !in_overrun, Cannot::Disabled),
            (self.is_submerged(gun.unit), Cannot::Submerged),
            (is_wading && self.is_in_water(gun.unit), Cannot::Wading),
            (kind.is(Trait::Laser) && unit.strength <= self.rules().fire.laser_fails_at, Cannot::TooDamaged),
        ];
        unless(&reasons, |why| Refusal::CannotFire { unit: self.name(gun.unit), why })
    }

    /// The side that may attack now.
    pub(crate) fn firing_side(&self) -> Ruling<SideId> {
        self.is_calm()?;
        match &self.flow().overrun {
            Some(overrun) => not_now(&[(overrun.partisans, Timing::PartisansFirst)]).map(|()| overrun.firing),
            None => not_now(&[(self.flow().phase != Phase::Fire, Timing::NotFirePhase)])
                .map(|()| self.flow().active),
        }
    }

    pub(crate) fn may_fire(&self, gun: Gun) -> Ruling {
        let (side, unit, overrun) = (self.firing_side()?, self.unit(gun.unit), self.flow().overrun.as_ref());
        if unit.side != side {
            return Err(Refusal::NotYourTurn { active: self.side_name(side) });
        }
        self.works(gun, overrun.is_some())?;
        let reasons = [
            (overrun.is_some_and(|it| !it.units.contains(&gun.unit)), Cannot::NotInOverrun),
            (overrun.is_some_and(|it| it.round == 1 && it.rammed.contains(&gun.unit)), Cannot::Rammed),
            (unit.spent && overrun.is_none(), Cannot::FiredOutOfTurn),
            (unit.acted.pacifying, Cannot::Pacifying),
            (self.has(gun.unit, Trait::CannotFire), Cannot::Forbidden),
            (self.ready(gun) == 0, Cannot::Spent),
            (gun.count == 0 || gun.count > self.ready(gun), Cannot::TooFewReady),
        ];
        unless(&reasons, |why| Refusal::CannotFire { unit: self.name(gun.unit), why })
    }

    /// Against that unit, or with none against terrain.
    pub(crate) fn strength(&self, gun: Gun, target: Option<UnitId>) -> f64 {
        let (firer, weapon) = (self.kind(gun.unit), self.weapon(gun));
        let (kind, in_overrun) = (target.map(|id| self.kind(id)), self.flow().overrun.is_some());
        let is_doubled = firer.is_infantry()
            || firer.is_ogre()
            || firer.is(Trait::Laser)
            || weapon.sort == Sort::Antipersonnel;
        let mut strength = f64::from(weapon.attack) * f64::from(gun.count);
        if in_overrun {
            let usual = if is_doubled { self.rules().overrun.multiplier } else { 1 };
            strength *= f64::from(firer.overrun_multiplier.unwrap_or(usual));
        }
        if self.unit(gun.unit).is_disabled() {
            strength /= 2.0;
        }
        let is_shell = firer.is(Trait::Howitzer) || matches!(weapon.sort, Sort::Missile | Sort::Rack);
        match target.is_some_and(|id| self.is_submerged(id)) {
            _ if weapon.sort == Sort::Antipersonnel && !kind.is_some_and(|it| it.is_soft()) => 0.0,
            _ if firer.is(Trait::CivilAffairs) && !kind.is_some_and(|it| it.is_infantry()) => 0.0,
            true if in_overrun && firer.is(Trait::Amphibious) => strength,
            true if is_shell => strength / 2.0,
            true => 0.0,
            false => strength,
        }
    }

    pub(crate) fn fighters(&self, overrun: &Overrun, side: SideId) -> Vec<UnitId> {
        overrun
            .units
            .iter()
            .copied()
            .filter(|&id| self.unit(id).is_in_play() && self.unit(id).side == side)
            .collect()
    }

    /// Buildings come last.
    pub(crate) fn foes(&self, overrun: &Overrun, side: SideId) -> Vec<UnitId> {
        let mut foes = self
            .fighters(overrun, if side == overrun.attacker { overrun.defender } else { overrun.attacker });
        let is_spared = overrun.building_rounds >= self.rules().overrun.building_rounds;
        if is_spared || foes.iter().any(|&id| !self.kind(id).is_building()) {
            foes.retain(|&id| !self.kind(id).is_building());
        }
        foes
    }

    /// It could hurt somebody in the overrun, in this round or a later one.
    pub(crate) fn is_usable(&self, overrun: &Overrun, gun: Gun) -> bool {
        let foes = self.foes(overrun, self.unit(gun.unit).side);
        let can_hurt = foes.iter().any(|&foe| self.strength(gun, Some(foe)) > 0.0);
        let is_free = !self.has(gun.unit, Trait::CannotFire);
        can_hurt && is_free && self.works(gun, true).is_ok() && self.unspent(gun, |_| 0) > 0
    }

    /// All that a unit has ready and could hurt the target with, whoever's turn it is.
    pub(crate) fn broadside(&self, id: UnitId, target: UnitId) -> Vec<Gun> {
        let works = |gun: &Gun| self.works(*gun, self.flow().overrun.is_some()).is_ok();
        let ready = self.guns(id).filter(works).map(|gun| Gun { count: self.ready(gun), ..gun });
        ready
            .filter(|&gun| self.strength(gun, Some(target)) > 0.0 && !self.has(id, Trait::CannotFire))
            .collect()
    }

    pub(crate) fn may_launch(&self, id: UnitId) -> Ruling<Gun> {
        self.has_the_turn(self.unit(id).side)?;
        let missile =
            self.guns(id).find(|&gun| self.weapon(gun).sort == Sort::Cruise && self.barrels(gun) > 0);
        self.unable(
            id,
            &[
                (self.unit(id).is_disabled(), Cannot::Disabled),
                (self.has(id, Trait::OffMap) || self.has(id, Trait::CannotFire), Cannot::Forbidden),
            ],
        )?;
        self.is_launching_time()?;
        missile.ok_or_else(|| Refusal::Unable { unit: self.name(id), why: Cannot::NoCruiseMissile })
    }

    pub(crate) fn is_launching_time(&self) -> Ruling {
        self.firing_side()?;
        not_now(&[(self.flow().overrun.is_some(), Timing::InOverrun)])
    }

    /// The least on two dice that hits the missile that is in the air, before tracking.
    pub(crate) fn may_intercept(&self, gun: Gun) -> Ruling<u8> {
        let flow = self.flow();
        let flight = flow.flight.as_ref().filter(|it| !matches!(it.load, Load::Blast { .. }));
        let flight = flight.ok_or(Refusal::Untimely { why: Timing::NoMissileInAir })?;
        not_now(&[(!flow.tasks.is_empty(), Timing::RollDue)])?;
        self.works(gun, false)?;
        let (unit, weapon) = (self.unit(gun.unit), self.weapon(gun));
        let need = match flight.load {
            Load::Salvo { target, .. } if unit.side == target && self.kind(gun.unit).is(Trait::Laser) => {
                self.rules().missiles.laser_at_ogre_missile
            }
            Load::Cruise { .. } if unit.side != flight.side => weapon.intercepts,
            _ => 0,
        };
        let tries = self.unspent(gun, |it| count_of(&flight.tried, it));
        let reasons = [(need == 0, Cannot::NoInterceptor), (tries == 0, Cannot::HadItsTry)];
        unless(&reasons, |why| Refusal::CannotFire { unit: self.name(gun.unit), why }).map(|()| need)
    }
}
