//! From an attack as it is declared to what each face of the die would do. Previews and play share it.

use super::command::{Attack, Feature, Target};
use super::hex::Hex;
use super::refusal::{Ruling, bad_target, known, unless};
use super::spec::{Sort, Trait};
use super::state::{Ground, Gun, Terrain};
use super::table::{Column, Hit, Needs};
use super::task::{Blow, Place, Strike, Victim};
use super::{Ogre, Refusal};
use crate::ids::UnitId;
use crate::seat::{Seat, SideId};
use crate::words;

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

pub struct Plan {
    /// The attack itself, and then its spillover.
    pub strikes: Vec<Strike>,
    /// "4 against 3".
    pub sums: String,
    pub notes: Vec<String>,
}

impl Target {
    pub fn unit(&self) -> Option<UnitId> {
        match *self {
            Target::Unit { unit } | Target::Weapon { unit, .. } => Some(unit),
            Target::Hex { .. } => None,
        }
    }
}

impl Ogre {
    pub(super) fn target_hex(&self, target: &Target) -> Ruling<Option<Hex>> {
        match target {
            Target::Hex { hex, .. } => hex.as_deref().map(|hex| self.setup.hex(hex)).transpose(),
            Target::Unit { unit } | Target::Weapon { unit, .. } => Ok(self.unit(*unit).hex),
        }
    }

    /// What the attacker can judge without knowing a hidden unit. Gives the side that attacks.
    pub(super) fn may_declare(&self, seat: Seat, attack: &Attack) -> Ruling<SideId> {
        let (side, Attack { guns, target, .. }) = (self.firing_side()?, attack);
        bad_target(&[(guns.is_empty(), "nobody is attacking")])?;
        attack
            .beside
            .iter()
            .chain(&attack.group)
            .chain(&target.unit())
            .try_for_each(|&id| self.present(id))?;
        for (place, &gun) in guns.iter().enumerate() {
            self.known_gun(seat, gun)?;
            self.may_fire(gun)?;
            let (is_squad, others) = (self.kind(gun.unit).is_infantry(), &guns[..place]);
            let is_again =
                others.iter().any(|it| it.unit == gun.unit && (is_squad || it.weapon == gun.weapon));
            let is_joined = guns.iter().any(|it| it.unit != gun.unit);
            let reasons = [
                (is_again, "it is named twice"),
                (
                    is_joined && self.kind(gun.unit).is(Trait::Stealthy),
                    "it cannot combine its fire with others",
                ),
            ];
            unless(&reasons, |why| Refusal::CannotFire { unit: self.name(gun.unit), why })?;
        }
        let overrun = self.flow().overrun.as_ref();
        match (target.unit(), overrun) {
            (Some(id), Some(overrun)) => bad_target(&[
                (
                    !overrun.units.contains(&id) || self.unit(id).side == side,
                    "it is no enemy in this overrun",
                ),
                (
                    !self.foes(overrun, side).contains(&id),
                    "a building comes after the units, and for a few rounds only",
                ),
            ])?,
            (Some(id), None) => bad_target(&[(
                self.unit(id).side == side && !self.is_city_hall(id),
                "it is on your own side",
            )])?,
            (None, _) => bad_target(&[
                (overrun.is_some(), "an overrun is being fought"),
                (!self.rules().terrain_damage, "terrain cannot be damaged in this battle"),
            ])?,
        }
        if let Target::Weapon { unit, weapon } = *target {
            bad_target(&[(
                self.unit(unit).hidden || !self.kind(unit).is_ogre(),
                "only an Ogre’s weapons are targets",
            )])?;
            known("weapon", weapon, self.mounts(unit).len())?;
            bad_target(&[(
                self.unit(unit).arms[usize::from(weapon)].left == 0,
                "it has none of those left",
            )])?;
        }
        self.target_hex(target)?;
        Ok(side)
    }

    /// Takes the attacker's word for the terrain that the target stands in.
    pub(super) fn heed(&mut self, attack: &Attack) -> Ruling {
        match (attack.terrain, self.target_hex(&attack.target)?, attack.target.unit()) {
            (Some(terrain), Some(hex), _)
                if !self.is_in_city(hex) && self.ground_at(hex).terrain != terrain =>
            {
                self.state.hexes.insert(hex, Ground::of(terrain));
            }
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

    pub(super) fn check_range(&self, attack: &Attack) -> Ruling {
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
    pub(super) fn may_hurt(&self, attack: &Attack) -> Ruling {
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
                    "the target is under water",
                ),
                (
                    self.strength(gun, target) == 0.0,
                    if is_ap {
                        "antipersonnel guns hurt only infantry and what has no defence"
                    } else {
                        "it can hurt only infantry"
                    },
                ),
                (
                    is_ap && is_ranged && target.iter().chain(&attack.group).any(has_raked),
                    "it has fired antipersonnel guns at them already",
                ),
                (
                    is_ranged && is_screened && self.kind(gun.unit).is(Trait::Tower),
                    "a tower cannot see into that terrain",
                ),
            ];
            unless(&reasons, |why| Refusal::CannotFire { unit: self.name(gun.unit), why })?;
        }
        let Some(id) = target else { return Ok(()) };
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
                (self.unit(id).strength == 0, "it has no treads left"),
                (!is_one, "treads are attacked by one unit at a time"),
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
        bad_target(&[(
            group.len() > 1 && (!group.iter().all(is_fit) || is_too_many),
            "only a few squads on foot defend together",
        )])
    }

    fn group_of(&self, id: UnitId, others: &[UnitId]) -> Vec<UnitId> {
        let mut group = vec![id];
        others.iter().for_each(|other| group.extend((!group.contains(other)).then_some(*other)));
        group
    }

    pub(super) fn blow(&self, victim: Victim, column: Column, modifier: i32, reading: Reading) -> Blow {
        let odds =
            if modifier == 0 { column.to_string() } else { format!("{column}, {}", words::signed(modifier)) };
        let only_destroyed = match victim {
            Victim::Weapon(..) | Victim::Points(..) | Victim::RiverBridge(_) => true,
            Victim::Armour(id) => self.kind(id).is(Trait::NeverDisabled),
            _ => false,
        };
        let faces = self.rules().table.needs(column).faces(modifier).map(|hit| match (hit, reading) {
            (Hit::Destroyed, Reading::Spillover) if !only_destroyed => Hit::Disabled,
            (_, Reading::Spillover) => Hit::NoEffect,
            (Hit::Disabled, _) if only_destroyed => Hit::NoEffect,
            (Hit::Disabled, Reading::Overrun | Reading::Ambush) => Hit::Destroyed,
            _ => hit,
        });
        Blow { victim, odds, faces }
    }

    /// Whether its terrain helps it. The attacker in an overrun has none.
    fn is_dug_in(&self, id: UnitId, reading: Reading) -> bool {
        let is_attacker = self.flow().overrun.as_ref().is_some_and(|it| it.attacker == self.unit(id).side);
        reading != Reading::Ambush && !is_attacker
    }

    pub(super) fn defence(&self, victim: &Victim, reading: Reading) -> f64 {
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

    pub(super) fn tread_blow(&self, id: UnitId, strength: f64, in_town: bool, modifier: i32) -> Blow {
        let fire = &self.rules().fire;
        let faces = Needs::only(if in_town { fire.treads_in_town } else { fire.treads }).faces(modifier);
        let odds = faces
            .iter()
            .position(|&hit| hit == Hit::Destroyed)
            .map_or("no chance".to_owned(), |at| format!("{}+", at + 1));
        Blow { victim: Victim::Points(id, strength.ceil() as u8), odds, faces }
    }

    /// On armour or infantry, and on any riders. In an overrun infantry falls a squad at a time.
    pub(super) fn blows_on(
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
            let column = Column::of(strength(victim.units()[0]), self.defence(&victim, reading));
            self.blow(victim, column, modifier, reading)
        };
        [victim].into_iter().chain((!riders.is_empty()).then_some(Victim::Group(riders))).map(blow).collect()
    }

    fn strength_of(&self, guns: &[Gun], target: Option<UnitId>) -> f64 {
        guns.iter().map(|&gun| self.strength(gun, target)).sum()
    }

    /// The attack must have passed `may_declare`. Spillover leaves out units that are still hidden.
    pub(super) fn plan(&self, side: SideId, attack: &Attack) -> Ruling<Plan> {
        let (guns, rules, overrun) = (&attack.guns[..], self.rules(), self.flow().overrun.is_some());
        let (reading, mut notes) = (if overrun { Reading::Overrun } else { Reading::Plain }, Vec::new());
        let mut modifier = 0;
        if !overrun && guns.iter().any(|gun| self.ground(gun.unit).is_in_panic()) {
            modifier -= i32::from(rules.city.panic_penalty);
            notes.push(format!("Fired from a hex in panic: {}.", words::signed(modifier)));
        }
        let place = match attack.target.unit() {
            Some(id) => self.place_of(id, &[&attack.beside[..], &attack.group].concat()),
            None => {
                let hex = self.target_hex(&attack.target)?;
                let ground =
                    hex.map_or(Ground::of(attack.terrain.unwrap_or_default()), |hex| self.ground_at(hex));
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
        let strike = |title: String, blows| Strike { by: side, firer, title, blows };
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
            is_exposed && !overrun && !struck.contains(&id)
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
        Ok(Plan { strikes, sums, notes })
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
        let (kind, strength) = (self.kind(id), self.strength_of(guns, Some(id)));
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
                    format!("{strength} × {times}"),
                );
            }
            _ => {
                let group = if kind.is_infantry() { self.group_of(id, &attack.group) } else { vec![id] };
                self.blows_on(group, |id| self.strength_of(guns, Some(id)), modifier, reading)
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
            "that hex is no town or forest",
        )])?;
        let (victim, defence) = match feature {
            Feature::Terrain => (Victim::Terrain(place.clone()), rules.hex_defence),
            Feature::Road => (Victim::Road(place.clone()), rules.hex_defence),
            Feature::StreamBridge => (Victim::Road(place.clone()), rules.stream_bridge),
            Feature::RiverBridge => (Victim::RiverBridge(place.clone()), rules.river_bridge),
        };
        let is_there = own_hex
            || attack.guns.iter().any(|gun| self.distance(self.unit(gun.unit).hex, place.hex) == Some(0));
        let is_automatic = is_there && rules.own_hex_is_automatic && matches!(victim, Victim::Road(_));
        let column = if is_automatic { Column::Certain } else { Column::of(strength, defence.into()) };
        let mut blow = self.blow(victim, column, modifier, Reading::Plain);
        if feature == Feature::StreamBridge {
            blow.faces = blow.faces.map(|hit| if hit == Hit::Destroyed { hit } else { Hit::NoEffect });
        }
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
