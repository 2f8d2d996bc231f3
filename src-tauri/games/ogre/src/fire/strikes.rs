//! From an attack as it is declared to its strikes. Previews and play share it.

use super::attack::AttackRef;
use super::combat_roll::{CombatRoll, Reading};
use super::results_table::Column;
use crate::command::{Feature, Target};
use crate::prelude::*;
use crate::sentences::rolls::spillover_title;

pub(crate) struct PlannedAttack {
    /// The attack itself, and then its spillover.
    pub strikes: Vec<Strike>,
    pub sums: Sums,
    pub factors: Vec<Factor>,
}

/// The arithmetic behind an attack's odds.
#[derive(Clone, Copy)]
pub(crate) enum Sums {
    Against { strength: f64, defence: f64 },
    OnTreads { strength: f64 },
    OnBuilding { strength: f64, times: u8 },
    InOwnHex,
}

/// Something that bears on an attack, and that the player may have overlooked.
#[derive(Clone, Copy)]
pub(crate) enum Factor {
    Panic(i32),
    Stealth(i32),
    WeakCover,
    Submerged,
    LaserNeedsSight,
}

impl AttackRef<'_> {
    fn strength(self, target: Option<UnitRef>) -> f64 {
        self.guns().map(|gun| gun.strength(target)).sum()
    }

    fn place(self) -> Ruling<Place> {
        let (game, hex) = (self.game, self.hex()?);
        if let Some(target) = self.target() {
            let units = game.sharing(hex, self.bystanders().into_iter().chain([target.id]));
            return Ok(Place { hex, ground: target.ground(), units });
        }
        let damaged = matches!(self.target, Target::Hex { damaged: true, .. });
        let described = Ground { damaged, ..Ground::of(self.terrain.unwrap_or_default()) };
        let ground = hex.map_or(described, |hex| game.land().at(hex));
        Ok(Place { hex, ground, units: game.sharing(hex, self.beside.iter().copied()) })
    }

    pub fn plan(self, side: SideId) -> Ruling<PlannedAttack> {
        let (game, place, in_overrun) = (self.game, self.place()?, self.game.flow().in_overrun());
        let (mut roll, mut factors) = (CombatRoll::usual(game), Vec::new());
        if in_overrun {
            roll.modifier = self.guns().map(|gun| gun.unit.kind().overrun_bonus).min().unwrap_or(0).into();
        } else if self.guns().any(|gun| gun.unit.ground().is_in_panic()) {
            roll.modifier = -i32::from(game.rules().city.panic_penalty);
            factors.push(Factor::Panic(roll.modifier));
        }
        let spillover = CombatRoll { reading: Reading::Spillover, ..roll };
        let (blows, sums) = match self.target {
            Target::Hex { feature, .. } => self.on_hex(roll, feature, &place)?,
            Target::Unit { unit } | Target::Weapon { unit, .. } => {
                self.on_unit(if self.stun { spillover } else { roll }, game.unit(unit), &mut factors)
            }
        };
        let mut strikes = vec![Strike::new(game, side, blows)];
        if !in_overrun {
            let is_low_laser = |kind: &UnitType| kind.is(Trait::Laser) && !kind.is(Trait::Tower);
            let needs_sight = self.guns().any(|gun| is_low_laser(gun.unit.kind()));
            factors.extend(needs_sight.then_some(Factor::LaserNeedsSight));
            let more = self.spillover(spillover, &strikes[0], place).into_iter();
            let more = more.map(|blows| Strike::titled(side, spillover_title(game, &blows[0].victim), blows));
            strikes.extend(more.filter(|strike| !strike.is_harmless()));
        }
        strikes.iter_mut().for_each(|strike| strike.firer = self.guns.first().map(|gun| gun.unit));
        Ok(PlannedAttack { strikes, sums, factors })
    }

    fn on_unit(self, mut roll: CombatRoll, target: UnitRef, factors: &mut Vec<Factor>) -> (Vec<Blow>, Sums) {
        let (rules, terrain) = (self.game.rules(), target.ground().terrain);
        // Riders are attacked with their vehicle.
        let (target, in_overrun) = (target.carrier(), roll.reading == Reading::Overrun);
        let strength_on = |unit: UnitRef| self.strength(Some(unit)) / if self.stun { 2.0 } else { 1.0 };
        let (id, kind, strength) = (target.id, target.kind(), strength_on(target));
        if kind.is(Trait::Stealthy) && !(in_overrun && self.guns().all(|gun| gun.unit.kind().is_infantry())) {
            roll.modifier -= i32::from(rules.fire.stealth);
            factors.push(Factor::Stealth(-i32::from(rules.fire.stealth)));
        }
        let is_watched = terrain == Terrain::Town && target.is_watched();
        factors.extend((is_watched && !kind.is_building()).then_some(Factor::WeakCover));
        factors.extend(target.is_submerged().then_some(Factor::Submerged));
        let blows = match self.target {
            Target::Weapon { weapon, .. } => vec![roll.against(Victim::Weapon(id, weapon), strength)],
            _ if kind.is_ogre() => {
                let in_town = terrain == Terrain::Town && roll.gives_cover(target) && !is_watched;
                return (vec![roll.on_treads(id, strength, in_town)], Sums::OnTreads { strength });
            }
            _ if kind.is_building() => {
                let outside =
                    if terrain.can_be_damaged() { rules.fire.building_in_cover } else { rules.fire.building };
                let times = if in_overrun { rules.overrun.building } else { outside };
                let victim = Victim::Points(id, (strength * f64::from(times)).ceil() as u8);
                return (vec![Blow::certain(victim)], Sums::OnBuilding { strength, times });
            }
            _ => roll.on_units(if kind.is_infantry() { self.defenders(id) } else { vec![id] }, strength_on),
        };
        let defence = roll.defence(&blows[0].victim);
        (blows, Sums::Against { strength, defence })
    }

    fn on_hex(self, roll: CombatRoll, feature: Feature, place: &Place) -> Ruling<(Vec<Blow>, Sums)> {
        let (rules, strength) = (&self.game.rules().terrain, self.strength(None));
        let is_bare = !place.ground.terrain.can_be_damaged();
        refuse_if(feature == Feature::Terrain && is_bare, BadTarget::NoTownOrForest)?;
        let defence = f64::from(match feature {
            Feature::Terrain | Feature::Road => rules.hex_defence,
            Feature::StreamBridge => rules.stream_bridge,
            Feature::RiverBridge => rules.river_bridge,
        });
        let own_hex = matches!(self.target, Target::Hex { own_hex: true, .. });
        let is_there = own_hex || self.guns().any(|gun| gun.unit.is_within(0, place.hex));
        let (column, sums) = match feature {
            Feature::Road | Feature::StreamBridge if is_there && rules.own_hex_is_automatic => {
                (Column::Certain, Sums::InOwnHex)
            }
            _ => (Column::of(strength, defence), Sums::Against { strength, defence }),
        };
        Ok((vec![roll.in_column(Victim::of(feature, place.clone()), column)], sums))
    }

    /// The blows of each further roll: one on each other unit that is face up in the hex, and one on the hex.
    fn spillover(self, mut roll: CombatRoll, main: &Strike, place: Place) -> Vec<Vec<Blow>> {
        let (rules, terrain) = (self.game.rules(), place.ground.terrain);
        let is_struck =
            |id| main.blows.iter().any(|it| it.victim.place().is_none() && it.victim.units().contains(&id));
        let mut all = Vec::new();
        for unit in self.game.each(&place.units).filter(|unit| unit.is_exposed() && !is_struck(unit.id)) {
            if (unit.kind().is_armour() || unit.kind().is_infantry()) && unit.aboard.is_none() && !unit.hidden
            {
                let others = || self.guns().filter(|gun| gun.unit.id != unit.id);
                let strength = |it: UnitRef| others().map(|gun| gun.strength(Some(it))).sum::<f64>() / 2.0;
                all.push(roll.on_units(vec![unit.id], strength));
            }
        }
        let mut spills = self.target.unit().is_some() && rules.terrain_damage && rules.terrain.spills_on_hex;
        if self.game.setup.city.is_some() && terrain == Terrain::Town {
            spills &= self.guns().any(|gun| !gun.unit.kind().is_infantry());
            roll.modifier += i32::from(rules.city.armour_spillover);
        }
        if spills && terrain.can_be_damaged() {
            let column = Column::of(self.strength(None) / 2.0, rules.terrain.hex_defence.into());
            all.push(vec![roll.in_column(Victim::Terrain(place), column)]);
        }
        all
    }
}
