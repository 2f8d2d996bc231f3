//! From an attack as it is declared to its strikes. Previews and play share it.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::SideId;
use adjutant_engine::words;

use super::outcomes::Reading;
use super::results_table::{Column, Hit};
use crate::Ogre;
use crate::command::{Attack, Feature, Target};
use crate::refusal::{BadTarget, Ruling, bad_target};
use crate::rolls::task::{Blow, Place, Strike, Victim};
use crate::spec::Trait;
use crate::state::{Ground, Gun, Terrain};

pub struct PlannedAttack {
    /// The attack itself, and then its spillover.
    pub strikes: Vec<Strike>,
    /// "4 against 3".
    pub sums: String,
    pub notes: Vec<String>,
}

impl Ogre {
    fn strength_of(&self, guns: &[Gun], target: Option<UnitId>) -> f64 {
        guns.iter().map(|&gun| self.strength(gun, target)).sum()
    }

    /// The attack must have passed `may_declare`. Spillover leaves out units that are still hidden.
    pub(crate) fn plan(&self, side: SideId, attack: &Attack) -> Ruling<PlannedAttack> {
        let (guns, rules, overrun) = (&attack.guns[..], self.rules(), self.flow().overrun.is_some());
        let reading = match attack.stun {
            _ if overrun => Reading::Overrun,
            true => Reading::Spillover,
            false => Reading::Plain,
        };
        let bonus = guns.iter().map(|gun| self.kind(gun.unit).overrun_bonus).min().filter(|_| overrun);
        let (mut modifier, mut notes) = (i32::from(bonus.unwrap_or(0)), Vec::new());
        if !overrun && guns.iter().any(|gun| self.ground(gun.unit).is_in_panic()) {
            modifier -= i32::from(rules.city.panic_penalty);
            notes.push(format!("Fired from a hex in panic: {}.", words::signed(modifier)));
        }
        let place = match attack.target.unit() {
            Some(id) => self.place_of(id, &[&attack.beside[..], &attack.group].concat()),
            None => {
                let hex = self.target_hex(&attack.target)?;
                let damaged = matches!(attack.target, Target::Hex { damaged: true, .. });
                let ground = hex
                    .map_or(Ground { damaged, ..Ground::of(attack.terrain.unwrap_or_default()) }, |hex| {
                        self.ground_at(hex)
                    });
                Place { hex, ground, units: self.sharing(hex, attack.beside.iter().copied()) }
            }
        };
        let (blows, sums) = match attack.target {
            Target::Hex { feature, own_hex, .. } => {
                self.blow_on_hex(attack, feature, own_hex, &place, modifier)?
            }
            Target::Unit { unit } | Target::Weapon { unit, .. } => {
                self.blows_on_unit(attack, unit, modifier, reading, &mut notes)
            }
        };
        if guns
            .iter()
            .any(|gun| self.kind(gun.unit).is(Trait::Laser) && !self.kind(gun.unit).is(Trait::Tower))
            && !overrun
        {
            notes.push("Ridges, forest, swamp, town and rubble in between block a laser.".to_owned());
        }
        let firer = guns.first().map(|gun| gun.unit);
        let strike =
            |title: String, blows| Strike { by: side, firer, is_ram: false, title, blows, cause: None };
        let struck: Vec<UnitId> = blows
            .iter()
            .filter(|it| it.victim.place().is_none())
            .flat_map(|it| it.victim.units())
            .copied()
            .collect();
        let mut strikes = vec![strike(self.victim_name(&blows[0].victim), blows)];
        let spills_on = |&&id: &&UnitId| {
            let (unit, kind) = (self.unit(id), self.kind(id));
            let is_exposed =
                (kind.is_armour() || kind.is_infantry()) && unit.aboard.is_none() && !unit.hidden;
            is_exposed && self.is_exposed(id) && !overrun && !struck.contains(&id)
        };
        for &id in place.units.iter().filter(spills_on) {
            let others: Vec<Gun> = guns.iter().copied().filter(|gun| gun.unit != id).collect();
            let blows = self.blows_on(
                vec![id],
                |id| self.strength_of(&others, Some(id)) / 2.0,
                modifier,
                Reading::Spillover,
            );
            strikes.push(strike(format!("Spillover on {}", self.name(id)), blows));
        }
        if !overrun && attack.target.unit().is_some() {
            strikes.extend(
                self.spillover_on_hex(guns, place, modifier)
                    .map(|blow| strike("Spillover on the hex".to_owned(), vec![blow])),
            );
        }
        let spillover = strikes.split_off(1);
        strikes.extend(spillover.into_iter().filter(|strike| !strike.is_harmless()));
        Ok(PlannedAttack { strikes, sums, notes })
    }

    fn blows_on_unit(
        &self,
        attack: &Attack,
        id: UnitId,
        mut modifier: i32,
        reading: Reading,
        notes: &mut Vec<String>,
    ) -> (Vec<Blow>, String) {
        let (guns, rules, terrain) = (&attack.guns[..], self.rules(), self.ground(id).terrain);
        // Riders are attacked with their vehicle.
        let id = self.unit(id).aboard.unwrap_or(id);
        let strength_on = |id| self.strength_of(guns, Some(id)) / if attack.stun { 2.0 } else { 1.0 };
        let (kind, strength) = (self.kind(id), strength_on(id));
        let is_close_infantry =
            reading == Reading::Overrun && guns.iter().all(|gun| self.kind(gun.unit).is_infantry());
        if kind.is(Trait::Stealthy) && !is_close_infantry {
            modifier -= i32::from(rules.fire.stealth);
            notes.push(format!("Hard to see: {}.", words::signed(-i32::from(rules.fire.stealth))));
        }
        if terrain == Terrain::Town && self.is_watched(id) && !kind.is_building() {
            notes.push("City Hall weakens its cover.".to_owned());
        }
        if self.is_submerged(id) {
            notes.push("It is under water.".to_owned());
        }
        let blows = match attack.target {
            Target::Weapon { weapon, .. } => {
                let victim = Victim::Weapon(id, weapon);
                vec![self.blow(
                    victim.clone(),
                    Column::of(strength, self.defence(&victim, reading)),
                    modifier,
                    reading,
                )]
            }
            _ if kind.is_ogre() => {
                let in_town = terrain == Terrain::Town && self.is_dug_in(id, reading) && !self.is_watched(id);
                return (
                    vec![self.tread_blow(id, strength, in_town, modifier)],
                    format!("Strength {strength}"),
                );
            }
            _ if kind.is_building() => {
                let times = match reading {
                    Reading::Overrun => rules.overrun.building,
                    _ if terrain.can_be_damaged() => rules.fire.building_in_cover,
                    _ => rules.fire.building,
                };
                let victim = Victim::Points(id, (strength * f64::from(times)).ceil() as u8);
                return (
                    vec![Blow { victim, odds: "no roll".to_owned(), faces: [Hit::Destroyed; 6] }],
                    format!("Strength {strength}, times {times}"),
                );
            }
            _ => {
                let group = if kind.is_infantry() { self.group_of(id, &attack.group) } else { vec![id] };
                self.blows_on(group, strength_on, modifier, reading)
            }
        };
        let sums = format!("{strength} against {}", self.defence(&blows[0].victim, reading));
        (blows, sums)
    }

    fn blow_on_hex(
        &self,
        attack: &Attack,
        feature: Feature,
        own_hex: bool,
        place: &Place,
        modifier: i32,
    ) -> Ruling<(Vec<Blow>, String)> {
        let (rules, strength) = (&self.rules().terrain, self.strength_of(&attack.guns, None));
        bad_target(&[(
            feature == Feature::Terrain && !place.ground.terrain.can_be_damaged(),
            BadTarget::NoTownOrForest,
        )])?;
        let (victim, defence) = match feature {
            Feature::Terrain => (Victim::Terrain(place.clone()), rules.hex_defence),
            Feature::Road => (Victim::Road(place.clone()), rules.hex_defence),
            Feature::StreamBridge => (Victim::StreamBridge(place.clone()), rules.stream_bridge),
            Feature::RiverBridge => (Victim::RiverBridge(place.clone()), rules.river_bridge),
        };
        let is_there = own_hex
            || attack.guns.iter().any(|gun| self.distance(self.unit(gun.unit).hex, place.hex) == Some(0));
        let is_automatic = is_there
            && rules.own_hex_is_automatic
            && matches!(victim, Victim::Road(_) | Victim::StreamBridge(_));
        let column = if is_automatic { Column::Certain } else { Column::of(strength, defence.into()) };
        let blow = self.blow(victim, column, modifier, Reading::Plain);
        Ok((
            vec![blow],
            if is_automatic { "In its own hex".to_owned() } else { format!("{strength} against {defence}") },
        ))
    }

    fn spillover_on_hex(&self, guns: &[Gun], place: Place, mut modifier: i32) -> Option<Blow> {
        let (rules, terrain) = (self.rules(), place.ground.terrain);
        if self.setup.city.is_some() && terrain == Terrain::Town {
            guns.iter().find(|gun| !self.kind(gun.unit).is_infantry())?;
            modifier += i32::from(rules.city.armour_spillover);
        }
        let column = Column::of(self.strength_of(guns, None) / 2.0, rules.terrain.hex_defence.into());
        let spills = rules.terrain_damage && rules.terrain.spills_on_hex && terrain.can_be_damaged();
        spills.then(|| self.blow(Victim::Terrain(place), column, modifier, Reading::Spillover))
    }
}
