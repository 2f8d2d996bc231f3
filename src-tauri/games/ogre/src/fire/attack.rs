//! Whether an attack may be made.

use crate::command::{Attack, Target};
use crate::prelude::*;

impl Target {
    pub fn unit(&self) -> Option<UnitId> {
        match *self {
            Target::Unit { unit } | Target::Weapon { unit, .. } => Some(unit),
            Target::Hex { .. } => None,
        }
    }
}

impl Attack {
    pub(crate) fn new(guns: Vec<Gun>, target: Target) -> Attack {
        Attack { guns, target, terrain: None, beside: vec![], group: vec![], in_range: false, stun: false }
    }

    pub(crate) fn in_battle<'a>(&'a self, game: &'a Ogre) -> AttackRef<'a> {
        AttackRef { game, declared: self }
    }

    /// The units that are said to share the target's hex.
    pub(crate) fn bystanders(&self) -> Vec<UnitId> {
        [&self.beside[..], &self.group].concat()
    }

    /// The target, and the infantry that defends with it, each once.
    pub(crate) fn defenders(&self, target: UnitId) -> Vec<UnitId> {
        let mut units = vec![target];
        self.group.iter().for_each(|other| units.extend((!units.contains(other)).then_some(*other)));
        units
    }

    /// Takes the attacker's word for the terrain that the target stands in.
    pub(crate) fn note_terrain(&self, game: &mut Ogre) -> Ruling {
        let attack = self.in_battle(game);
        match (self.terrain, attack.hex()?, attack.target()) {
            (Some(terrain), None, Some(target)) if target.ground.terrain != terrain => {
                let with = [target.id, target.carrier().id].into_iter().chain(self.bystanders());
                for id in game.sharing(None, with) {
                    game.state.units[id.index()].ground = Ground::of(terrain);
                }
            }
            (terrain, hex, _) => _ = game.note_terrain(hex, terrain),
        }
        Ok(())
    }
}

/// An attack in its battle. Call `may_declare` first, since that checks its ids.
#[derive(Clone, Copy)]
pub(crate) struct AttackRef<'a> {
    pub game: &'a Ogre,
    declared: &'a Attack,
}

reads_as!(AttackRef, Attack, |it| it.declared);

impl<'a> AttackRef<'a> {
    pub fn guns(self) -> impl Iterator<Item = GunRef<'a>> {
        self.declared.guns.iter().map(|&gun| self.game.gun(gun))
    }

    pub fn target(self) -> Option<UnitRef<'a>> {
        self.target.unit().map(|id| self.game.unit(id))
    }

    pub fn is_on_hidden_unit(self) -> bool {
        self.target().is_some_and(|unit| unit.hidden)
    }

    pub fn hex(self) -> Ruling<Option<Hex>> {
        match &self.target {
            Target::Hex { hex, .. } => self.game.setup.any_hex(hex.as_deref()),
            _ => Ok(self.target().and_then(|unit| unit.hex)),
        }
    }

    /// Makes the checks that do not depend on what a hidden target is, and gives the side that attacks.
    pub fn may_declare(self, seat: Seat) -> Ruling<SideId> {
        let (game, side, overrun) = (self.game, self.game.firing_side()?, self.game.overrun());
        refuse_if(self.guns.is_empty(), BadTarget::NoAttacker)?;
        self.bystanders().iter().chain(&self.target.unit()).try_for_each(|&id| game.present(id).map(drop))?;
        let target = self.target();
        game.each(&self.group).chain(target).try_for_each(|unit| unit.may_be_attacked().map(drop))?;
        let is_spared = game.flow().under_fire.zip(target).is_some_and(|(side, unit)| side != unit.side);
        refuse_if(is_spared, BadTarget::NotUnderFire)?;
        let may_stun = game.rules().special.stun && overrun.is_none() && target.is_some();
        refuse_if(self.stun && !may_stun, BadTarget::NoStunning)?;
        for (place, &gun) in self.guns.iter().enumerate() {
            let gun = game.commanded_gun(seat, gun)?;
            gun.may_fire()?;
            let (id, kind) = (gun.unit.id, gun.unit.kind());
            let is_same = |it: &Gun| it.unit == id && (kind.is_infantry() || it.weapon == gun.place);
            gun.unit.cannot_fire(&[
                (self.guns[..place].iter().any(is_same), Cannot::NamedTwice),
                (kind.is(Trait::Stealthy) && self.guns.iter().any(|it| it.unit != id), Cannot::FiresAlone),
            ])?;
        }
        match (target, overrun) {
            (Some(unit), Some(overrun)) => {
                refuse_if(!unit.is_in_overrun() || unit.side == side, BadTarget::NotInOverrun)?;
                refuse_if(!overrun.foes(side).contains(&unit.id), BadTarget::BuildingsLast)?;
            }
            (Some(unit), None) => refuse_if(unit.side == side && !unit.is_city_hall(), BadTarget::OwnSide)?,
            (None, Some(_)) => return Err(BadTarget::InOverrun.into()),
            (None, None) => refuse_if(!game.rules().terrain_damage, BadTarget::NoTerrainDamage)?,
        }
        if let (Target::Weapon { weapon, .. }, Some(unit)) = (&self.target, target) {
            refuse_if(unit.hidden || !unit.kind().is_ogre(), BadTarget::NotAnOgre)?;
            refuse_if(unit.known_gun(*weapon)?.arm().left == 0, BadTarget::WeaponGone)?;
        }
        game.are_all_in(self.hex()?, &self.bystanders()).map(|()| side)
    }

    pub fn check_range(self) -> Ruling {
        let to = self.hex()?.filter(|_| !self.game.flow().in_overrun());
        for gun in self.guns() {
            if let Some(distance) =
                self.game.setup.distance(gun.unit.hex, to).filter(|&it| it > gun.range.into())
            {
                return Err(Refusal::OutOfRange { unit: gun.full_name(), range: gun.range, distance });
            }
        }
        Ok(())
    }

    /// The checks that depend on what the target is.
    pub fn may_hurt(self) -> Ruling {
        let (game, target, is_ranged) = (self.game, self.target(), !self.game.flow().in_overrun());
        let terrain = target.map(|unit| unit.ground().terrain);
        let is_screened = is_ranged && terrain.is_some_and(|it| it.is_rough() || it == Terrain::Town);
        for gun in self.guns() {
            let (is_ap, is_useless) = (gun.sort == Sort::Antipersonnel, gun.strength(target) == 0.0);
            let raked = &game.flow().so_far.raked;
            let has_raked =
                game.each(&self.group).chain(target).any(|it| raked.contains(&(gun.unit.id, it.id)));
            gun.unit.cannot_fire(&[
                (is_useless && target.is_some_and(UnitRef::is_submerged), Cannot::TargetSubmerged),
                (is_useless, if is_ap { Cannot::OnlySoftTargets } else { Cannot::OnlyInfantry }),
                (is_ap && is_ranged && has_raked, Cannot::AlreadyRaked),
                (is_screened && gun.unit.kind().is(Trait::Tower), Cannot::TowerIsBlind),
            ])?;
        }
        let Some(target) = target else { return Ok(()) };
        let kind = target.kind();
        refuse_if(self.stun && (kind.is_ogre() || kind.is_building()), BadTarget::NoSpillover)?;
        if kind.is_ogre() && matches!(self.target, Target::Unit { .. }) {
            refuse_if(target.strength == 0, BadTarget::NoTreads)?;
            refuse_if(!self.is_by_one_unit(), BadTarget::CombinedOnTreads)?;
        }
        let group = self.defenders(target.id);
        let is_fit = |it: UnitRef| {
            !it.hidden && it.kind().is_infantry() && it.side == target.side && it.aboard.is_none()
        };
        let is_small = game.squads(&group) <= game.rules().fire.largest_group.into();
        refuse_if(group.len() > 1 && !(is_small && game.each(&group).all(is_fit)), BadTarget::BadGroup)
    }

    /// A few squads in one hex count as one unit, and each of an Ogre's weapons is a unit by itself.
    fn is_by_one_unit(self) -> bool {
        let guns: Vec<GunRef> = self.guns().collect();
        let count: u32 = guns.iter().map(|gun| u32::from(gun.count)).sum();
        match guns[..] {
            [first, ..] if guns.iter().all(|gun| gun.unit.kind().is_infantry() && gun.sort == Sort::Own) => {
                let are_together = guns.iter().all(|gun| gun.unit.hex == first.unit.hex);
                are_together && count <= self.game.rules().fire.squads_at_treads.into()
            }
            [only] => count == 1 || only.sort == Sort::Own,
            _ => false,
        }
    }
}
