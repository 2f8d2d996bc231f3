//! Whether an attack may be made.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::table::Hex;

use crate::command::{Attack, Target};
use crate::refusal::{BadTarget, Cannot, Ruling, bad_target, known, unless};
use crate::spec::{Sort, Trait};
use crate::state::{Ground, Gun, Terrain};
use crate::{Ogre, Refusal};

impl Target {
    pub fn unit(&self) -> Option<UnitId> {
        match *self {
            Target::Unit { unit } | Target::Weapon { unit, .. } => Some(unit),
            Target::Hex { .. } => None,
        }
    }
}

impl Ogre {
    pub(crate) fn target_hex(&self, target: &Target) -> Ruling<Option<Hex>> {
        match target {
            Target::Hex { hex, .. } => hex.as_deref().map(|hex| self.setup.hex(hex)).transpose(),
            Target::Unit { unit } | Target::Weapon { unit, .. } => Ok(self.unit(*unit).hex),
        }
    }

    /// What the attacker can judge without knowing a hidden unit. Gives the side that attacks.
    pub(crate) fn may_declare(&self, seat: Seat, attack: &Attack) -> Ruling<SideId> {
        let (side, Attack { guns, target, .. }) = (self.firing_side()?, attack);
        bad_target(&[(guns.is_empty(), BadTarget::NoAttacker)])?;
        attack
            .beside
            .iter()
            .chain(&attack.group)
            .chain(&target.unit())
            .try_for_each(|&id| self.present(id))?;
        attack.group.iter().chain(&target.unit()).try_for_each(|&id| self.may_be_attacked(id))?;
        let is_spared = |target: SideId| self.flow().under_fire.is_some_and(|it| it != target);
        bad_target(&[
            (target.unit().is_some_and(|id| is_spared(self.unit(id).side)), BadTarget::NotUnderFire),
            (
                attack.stun
                    && (!self.rules().special.stun
                        || self.flow().overrun.is_some()
                        || target.unit().is_none()),
                BadTarget::NoStunning,
            ),
        ])?;
        for (place, &gun) in guns.iter().enumerate() {
            self.known_gun(seat, gun)?;
            self.may_fire(gun)?;
            let (is_squad, others) = (self.kind(gun.unit).is_infantry(), &guns[..place]);
            let is_again =
                others.iter().any(|it| it.unit == gun.unit && (is_squad || it.weapon == gun.weapon));
            let is_joined = guns.iter().any(|it| it.unit != gun.unit);
            let reasons = [
                (is_again, Cannot::NamedTwice),
                (is_joined && self.kind(gun.unit).is(Trait::Stealthy), Cannot::FiresAlone),
            ];
            unless(&reasons, |why| Refusal::CannotFire { unit: self.name(gun.unit), why })?;
        }
        let overrun = self.flow().overrun.as_ref();
        match (target.unit(), overrun) {
            (Some(id), Some(overrun)) => bad_target(&[
                (!overrun.units.contains(&id) || self.unit(id).side == side, BadTarget::NotInOverrun),
                (!self.foes(overrun, side).contains(&id), BadTarget::BuildingsLast),
            ])?,
            (Some(id), None) => {
                bad_target(&[(self.unit(id).side == side && !self.is_city_hall(id), BadTarget::OwnSide)])?
            }
            (None, _) => bad_target(&[
                (overrun.is_some(), BadTarget::InOverrun),
                (!self.rules().terrain_damage, BadTarget::NoTerrainDamage),
            ])?,
        }
        if let Target::Weapon { unit, weapon } = *target {
            bad_target(&[(self.unit(unit).hidden || !self.kind(unit).is_ogre(), BadTarget::NotAnOgre)])?;
            known("weapon", weapon, self.mounts(unit).len())?;
            bad_target(&[(self.unit(unit).arms[usize::from(weapon)].left == 0, BadTarget::WeaponGone)])?;
        }
        self.are_all_in(self.target_hex(target)?, attack.beside.iter().chain(&attack.group))?;
        Ok(side)
    }

    /// Takes the attacker's word for the terrain that the target stands in.
    pub(crate) fn heed(&mut self, attack: &Attack) -> Ruling {
        match (attack.terrain, self.target_hex(&attack.target)?, attack.target.unit()) {
            (Some(terrain), Some(hex), _) => self.chart(hex, terrain),
            (Some(terrain), None, Some(id)) if self.ground(id).terrain != terrain => {
                let with = self
                    .unit(id)
                    .aboard
                    .into_iter()
                    .chain([id])
                    .chain(attack.beside.clone())
                    .chain(attack.group.clone());
                self.sharing(None, with)
                    .into_iter()
                    .for_each(|id| self.state.units[id.index()].ground = Ground::of(terrain));
            }
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn check_range(&self, attack: &Attack) -> Ruling {
        let to = self.target_hex(&attack.target)?.filter(|_| self.flow().overrun.is_none());
        for &gun in &attack.guns {
            let range = self.weapon(gun).range;
            if let Some(distance) =
                self.distance(self.unit(gun.unit).hex, to).filter(|&hexes| hexes > range.into())
            {
                return Err(Refusal::OutOfRange { unit: self.gun_name(gun), range, distance });
            }
        }
        Ok(())
    }

    /// What depends on what the target is.
    pub(crate) fn may_hurt(&self, attack: &Attack) -> Ruling {
        let (guns, target) = (&attack.guns, attack.target.unit());
        for &gun in guns {
            let is_ap = self.weapon(gun).sort == Sort::Antipersonnel;
            let has_raked = |id: &UnitId| self.flow().so_far.raked.contains(&(gun.unit, *id));
            let is_screened = target.is_some_and(|id| {
                let terrain = self.ground(id).terrain;
                terrain.is_rough() || terrain == Terrain::Town
            });
            let is_ranged = self.flow().overrun.is_none();
            let reasons = [
                (
                    target.is_some_and(|id| self.is_submerged(id)) && self.strength(gun, target) == 0.0,
                    Cannot::TargetSubmerged,
                ),
                (
                    self.strength(gun, target) == 0.0,
                    if is_ap { Cannot::OnlySoftTargets } else { Cannot::OnlyInfantry },
                ),
                (
                    is_ap && is_ranged && target.iter().chain(&attack.group).any(has_raked),
                    Cannot::AlreadyRaked,
                ),
                (is_ranged && is_screened && self.kind(gun.unit).is(Trait::Tower), Cannot::TowerIsBlind),
            ];
            unless(&reasons, |why| Refusal::CannotFire { unit: self.name(gun.unit), why })?;
        }
        let Some(id) = target else { return Ok(()) };
        let is_unmoved = self.kind(id).is_ogre() || self.kind(id).is_building();
        bad_target(&[(attack.stun && is_unmoved, BadTarget::NoSpillover)])?;
        if self.kind(id).is_ogre() && matches!(attack.target, Target::Unit { .. }) {
            let are_squads =
                guns.iter().all(|it| self.kind(it.unit).is_infantry() && self.weapon(*it).sort == Sort::Own);
            let count: u32 = guns.iter().map(|gun| u32::from(gun.count)).sum();
            let is_one = match guns[..] {
                [first, ..] if are_squads => {
                    let is_there = |it: &Gun| self.unit(it.unit).hex == self.unit(first.unit).hex;
                    count <= self.rules().fire.squads_at_treads.into() && guns.iter().all(is_there)
                }
                [only] => count == 1 || self.weapon(only).sort == Sort::Own,
                _ => false,
            };
            bad_target(&[
                (self.unit(id).strength == 0, BadTarget::NoTreads),
                (!is_one, BadTarget::CombinedOnTreads),
            ])?;
        }
        let is_fit = |&other: &UnitId| {
            let unit = self.unit(other);
            !unit.hidden
                && self.kind(other).is_infantry()
                && unit.side == self.unit(id).side
                && unit.aboard.is_none()
        };
        let group = self.group_of(id, &attack.group);
        let is_too_many = self.squads(&group) > self.rules().fire.largest_group.into();
        bad_target(&[(group.len() > 1 && (!group.iter().all(is_fit) || is_too_many), BadTarget::BadGroup)])
    }

    pub(crate) fn group_of(&self, id: UnitId, others: &[UnitId]) -> Vec<UnitId> {
        let mut group = vec![id];
        others.iter().for_each(|other| group.extend((!group.contains(other)).then_some(*other)));
        group
    }
}
