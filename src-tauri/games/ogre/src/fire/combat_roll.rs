//! A strength against a victim's defence, as what each face of the die would do.

use super::results_table::{Column, Needs};
use crate::prelude::*;
use crate::sentences::rolls::{column_odds, odds_to_destroy};

/// How a result is read.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Reading {
    Plain,
    /// An X is a D, and a D is nothing.
    Spillover,
    /// A D is an X, except against an Ogre.
    Overrun,
    /// As an overrun, but with no cover.
    Ambush,
}

/// One roll on the combat results table, before it is made.
#[derive(Clone, Copy)]
pub(crate) struct CombatRoll<'a> {
    pub game: &'a Ogre,
    pub reading: Reading,
    /// Added to the die.
    pub modifier: i32,
}

impl<'a> CombatRoll<'a> {
    pub fn new(game: &'a Ogre, reading: Reading) -> Self {
        CombatRoll { game, reading, modifier: 0 }
    }

    /// Read as in an overrun, if one is being fought.
    pub fn usual(game: &'a Ogre) -> Self {
        CombatRoll::new(game, if game.flow().in_overrun() { Reading::Overrun } else { Reading::Plain })
    }

    pub fn in_column(self, victim: Victim, column: Column) -> Blow {
        let only_destroyed = match victim {
            Victim::Weapon(id, weapon) => self.game.unit(id).explosive(Some(weapon)).is_none(),
            Victim::Points(..) | Victim::StreamBridge(_) | Victim::RiverBridge(_) => true,
            Victim::Armour(id) => self.game.unit(id).kind().is(Trait::NeverDisabled),
            _ => false,
        };
        let faces = self.game.rules().table.needs(column).faces(self.modifier);
        let faces = faces.map(|hit| match (hit, self.reading) {
            (Hit::Destroyed, Reading::Spillover) if !only_destroyed => Hit::Disabled,
            (_, Reading::Spillover) => Hit::NoEffect,
            (Hit::Disabled, _) if only_destroyed => Hit::NoEffect,
            (Hit::Disabled, Reading::Overrun | Reading::Ambush) if !matches!(victim, Victim::Weapon(..)) => {
                Hit::Destroyed
            }
            _ => hit,
        });
        let faces = faces.map(|hit| victim.softened(self.game, hit));
        Blow { victim, odds: column_odds(column, self.modifier), faces }
    }

    pub fn against(self, victim: Victim, strength: f64) -> Blow {
        let column = Column::of(strength, self.defence(&victim));
        self.in_column(victim, column)
    }

    /// Whether the unit's terrain helps it. It never helps the attacker in an overrun.
    pub fn gives_cover(self, unit: UnitRef) -> bool {
        self.reading != Reading::Ambush && self.game.overrun().is_none_or(|it| it.attacker != unit.side)
    }

    pub fn defence(self, victim: &Victim) -> f64 {
        let Some(unit) = self.game.each(victim.units()).next() else { return 0.0 };
        let (kind, has_cover) = (unit.kind(), self.gives_cover(unit));
        let printed: u32 = match *victim {
            Victim::Group(ref units) => {
                self.game.each(units).map(|it| u32::from(it.strength) * u32::from(it.kind().defence)).sum()
            }
            Victim::Weapon(_, weapon) => unit.gun(weapon).map_or(0, |gun| gun.defence.into()),
            _ if self.reading == Reading::Spillover && kind.is(Trait::Truck) && kind.defence == 0 => {
                return self.game.rules().fire.truck_in_spillover.into();
            }
            _ => kind.defence.into(),
        };
        f64::from(match printed {
            _ if !has_cover => printed,
            0 => (unit.ground().terrain == Terrain::Town).into(),
            // Riders have their vehicle's cover.
            _ => printed * unit.carrier().cover(),
        })
    }

    pub fn on_treads(self, id: UnitId, strength: f64, in_town: bool) -> Blow {
        let fire = &self.game.rules().fire;
        let faces = Needs::only(if in_town { fire.treads_in_town } else { fire.treads }).faces(self.modifier);
        Blow { victim: Victim::Points(id, strength.ceil() as u8), odds: odds_to_destroy(&faces), faces }
    }

    /// On armour or infantry, and on any riders. In an overrun infantry falls a squad at a time.
    pub fn on_units(self, group: Vec<UnitId>, strength: impl Fn(UnitRef) -> f64) -> Vec<Blow> {
        let first = self.game.unit(group[0]);
        let victim = match first.kind().is_infantry() {
            true if self.reading == Reading::Overrun => Victim::Squad(first.id),
            true => Victim::Group(group),
            false => Victim::Armour(first.id),
        };
        let blow = |victim: Victim| {
            let defence = self.defence(&victim);
            let column = Column::of(strength(self.game.unit(victim.units()[0])), defence);
            // Any attack destroys what has no defence, spillover too.
            let reading = if defence == 0.0 { Reading::Plain } else { self.reading };
            CombatRoll { reading, ..self }.in_column(victim, column)
        };
        victim.with_riders(first).map(blow).collect()
    }
}
