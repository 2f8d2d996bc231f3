//! A strength against a victim's defence, as what each face of the die would do.

use adjutant_engine::ids::UnitId;
use adjutant_engine::words;

use super::results_table::{Column, Hit, Needs};
use crate::Ogre;
use crate::rolls::task::{Blow, Victim};
use crate::spec::Trait;
use crate::state::{Gun, Terrain};

/// How a result is read.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reading {
    Plain,
    /// One step less.
    Spillover,
    /// A D is an X, but against an Ogre.
    Overrun,
    /// As an overrun, against the printed defence.
    Ambush,
}

impl Ogre {
    pub(crate) fn blow(&self, victim: Victim, column: Column, modifier: i32, reading: Reading) -> Blow {
        let odds =
            if modifier == 0 { column.to_string() } else { format!("{column}, {}", words::signed(modifier)) };
        let only_destroyed = match victim {
            Victim::Weapon(id, weapon) => self.explosive(id, Some(weapon)).is_none(),
            Victim::Points(..) | Victim::StreamBridge(_) | Victim::RiverBridge(_) => true,
            Victim::Armour(id) => self.kind(id).is(Trait::NeverDisabled),
            _ => false,
        };
        let faces = self.rules().table.needs(column).faces(modifier).map(|hit| match (hit, reading) {
            (Hit::Destroyed, Reading::Spillover) if !only_destroyed => Hit::Disabled,
            (_, Reading::Spillover) => Hit::NoEffect,
            (Hit::Disabled, _) if only_destroyed => Hit::NoEffect,
            (Hit::Disabled, Reading::Overrun | Reading::Ambush) if !matches!(victim, Victim::Weapon(..)) => {
                Hit::Destroyed
            }
            _ => hit,
        });
        let faces = faces.map(|hit| self.softened(&victim, hit));
        Blow { victim, odds, faces }
    }

    pub(crate) fn softened(&self, victim: &Victim, hit: Hit) -> Hit {
        match victim {
            Victim::Armour(_) | Victim::Group(_)
                if victim.units().iter().any(|&id| self.is_sheltered(id)) =>
            {
                hit.min(Hit::Disabled)
            }
            _ => hit,
        }
    }

    /// Whether its terrain helps it. The attacker in an overrun has none.
    pub(crate) fn is_dug_in(&self, id: UnitId, reading: Reading) -> bool {
        let is_attacker = self.flow().overrun.as_ref().is_some_and(|it| it.attacker == self.unit(id).side);
        reading != Reading::Ambush && !is_attacker
    }

    pub(crate) fn defence(&self, victim: &Victim, reading: Reading) -> f64 {
        let Some(&id) = victim.units().first() else { return 0.0 };
        let (kind, is_dug_in) = (self.kind(id), self.is_dug_in(id, reading));
        // Riders have their vehicle's cover.
        let cover = if is_dug_in { self.cover(self.unit(id).aboard.unwrap_or(id)) } else { 1 };
        let printed: u32 = match victim {
            Victim::Group(units) => {
                units.iter().map(|&id| self.squads(&[id]) * u32::from(self.kind(id).defence)).sum()
            }
            Victim::Weapon(unit, weapon) => {
                self.weapon(Gun { unit: *unit, weapon: *weapon, count: 1 }).defence.into()
            }
            _ if reading == Reading::Spillover && kind.is(Trait::Truck) && kind.defence == 0 => {
                return self.rules().fire.truck_in_spillover.into();
            }
            _ => kind.defence.into(),
        };
        f64::from(if printed == 0 {
            u32::from(is_dug_in && self.ground(id).terrain == Terrain::Town)
        } else {
            printed * cover
        })
    }

    pub(crate) fn tread_blow(&self, id: UnitId, strength: f64, in_town: bool, modifier: i32) -> Blow {
        let fire = &self.rules().fire;
        let faces = Needs::only(if in_town { fire.treads_in_town } else { fire.treads }).faces(modifier);
        let odds = faces
            .iter()
            .position(|&hit| hit == Hit::Destroyed)
            .map_or("no chance".to_owned(), |at| format!("{}+", at + 1));
        Blow { victim: Victim::Points(id, strength.ceil() as u8), odds, faces }
    }

    /// On armour or infantry, and on any riders. In an overrun infantry falls a squad at a time.
    pub(crate) fn blows_on(
        &self,
        group: Vec<UnitId>,
        strength: impl Fn(UnitId) -> f64,
        modifier: i32,
        reading: Reading,
    ) -> Vec<Blow> {
        let (id, riders) = (group[0], self.riders(group[0]));
        let victim = match self.kind(id).is_infantry() {
            true if reading == Reading::Overrun => Victim::Squad(id),
            true => Victim::Group(group),
            false => Victim::Armour(id),
        };
        let blow = |victim: Victim| {
            let defence = self.defence(&victim, reading);
            let column = Column::of(strength(victim.units()[0]), defence);
            // Any attack destroys what has no defence, spillover too.
            self.blow(victim, column, modifier, if defence == 0.0 { Reading::Plain } else { reading })
        };
        [victim].into_iter().chain((!riders.is_empty()).then_some(Victim::Group(riders))).map(blow).collect()
    }
}
