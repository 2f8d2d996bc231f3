//! A unit and a building, each boiled down to what a fight depends on. Of an enemy's blind it has only a guess.

use adjutant_buildings::{BuildingId, Face};
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::table::{Area, Point};
use smallvec::SmallVec;

use super::ground::{Covered, Ground, Spot};
use super::memo::Key;
use crate::map::Site;
use crate::spec::Stats;
use crate::{BuildingRef, Morale, UnitRef, WeaponId};

/// A blind is taken for this many riflemen.
const USUAL_SQUAD: u32 = 6;
/// The chance that there is anything under an enemy's blind.
const IS_REAL: f64 = 0.55;

#[derive(Clone)]
pub(super) struct Fighter<'a> {
    pub unit: UnitRef<'a>,
    pub spot: Spot,
    pub reach: f64,
    /// Each weapon, and how many have it.
    pub arms: SmallVec<[(WeaponId, u32); 4]>,
    pub stats: Stats,
    pub fit: u32,
    /// Added to its dice to hit, and to those at it, wherever it stands.
    pub fire: i32,
    pub fire_at: i32,
    /// Added to its dice from a window.
    pub firing_out: i32,
    /// Added to its morale by its markers.
    pub heart: i32,
    /// The longest range that night or smoke allows it.
    pub sight: u32,
    /// The worth of putting it out, besides its figures.
    pub prize: f64,
    /// How likely it is to be able to fire at its next activation.
    pub readiness: f64,
    /// Of all that its fire depends on, and of all that harm to it does.
    pub as_firer: Key,
    pub as_target: Key,
}

impl<'a> Fighter<'a> {
    /// `side` is whoever is looking.
    pub fn new(unit: UnitRef<'a>, at: Point, ground: &Ground, side: SideId, prize: f64) -> Fighter<'a> {
        let (game, rules, seat) = (unit.game, unit.game.rules(), Seat::Side(side));
        let (is_blind, beneath) = (unit.is_blind(), unit.beneath(seat));
        let (spec, mut arms) = (beneath.unwrap_or(unit.spec), SmallVec::<[(WeaponId, u32); 4]>::new());
        let mut add = |weapon, count| match arms.iter_mut().find(|it| it.0 == weapon) {
            Some(alike) => alike.1 += count,
            None => arms.push((weapon, count)),
        };
        match beneath {
            Some(spec) => spec.weapons().for_each(|it| add(it, 1)),
            None if is_blind => {
                add(WeaponId(game.setup.file.weapons.get_index_of("rifle").unwrap_or(0) as u16), USUAL_SQUAD)
            }
            None => unit.ready_weapons().for_each(|it| add(it.1, 1)),
        }
        let pinned = if unit.morale == Morale::Pinned { rules.shooting.pinned } else { 0 };
        let hiding = if is_blind || unit.is_firing_from_hiding() { rules.hidden.first_shot } else { 0 };
        let (mut fire, mut fire_at, mut heart) = (pinned + hiding + unit.side().level().handicap(), 0, 0);
        let (sight, mut readiness) = (game.horizon(unit.markers()).map_or(u32::MAX, |it| it.0), 1.0);
        for (_, marker, count) in unit.markers() {
            (fire, fire_at) = (fire + marker.fire * count, fire_at + marker.fire_at * count);
            heart += marker.morale * count;
            readiness *= if marker.test_to_act { 0.7 } else { 1.0 };
        }
        readiness *= match unit.morale {
            _ if unit.is_carried() || unit.flying => 0.0,
            // Its own dummies bluff, and take up the places that a squad would.
            _ if is_blind && beneath.is_none() => IS_REAL,
            _ if unit.damage().shaken => 0.2,
            Morale::Broken => 0.1,
            _ => 1.0,
        };
        let mut spot = ground.spot(at, unit.mover(), 0.0);
        // What the players have said of where it is overrules the map.
        let house = if is_blind { spot.house } else { unit.building() };
        let told = ground.map.told_cover(unit).map(|it| if it { Covered::Always } else { Covered::Never });
        if house != spot.house || told.is_some() {
            spot = Spot { house, cover: told.unwrap_or(spot.cover), ..spot };
            spot.key = spot.key.and(spot.cover as u64 + 3 * u64::from(house.is_some()));
        }
        let (stats, fit) = (spec.stats, if is_blind { USUAL_SQUAD } else { unit.fit() });
        let of_stats = [stats.hit, stats.save, stats.damage, stats.morale];
        let of_stats = of_stats.iter().fold(Key(2), |key, it| key.and(it.map_or(u64::MAX, |it| it as u64)));
        let as_firer =
            arms.iter().fold(of_stats, |key, it| key.and(u64::from(it.0.0) << 32 | u64::from(it.1)));
        let armour = unit.spec.vehicle.as_ref().map_or(0, |it| 1 + it.armour as u64);
        let flags =
            u64::from(unit.desperate) | u64::from(unit.damage().immobilised) << 1 | (unit.morale as u64) << 2;
        let facts =
            [fit.into(), unit.figures.len() as u64, unit.spec.wounds.into(), armour, flags, heart as u64];
        Fighter {
            as_target: facts.iter().fold(of_stats, |key, &it| key.and(it)).and(prize.to_bits()),
            firing_out: spec.firing_out(rules),
            reach: unit.reach(false),
            unit,
            spot,
            arms,
            stats,
            fit,
            fire,
            fire_at,
            heart,
            sight,
            prize,
            readiness,
            as_firer,
        }
    }

    pub fn is_a_squad(&self) -> bool {
        !self.unit.is_vehicle()
    }
}

pub(super) struct House {
    pub id: BuildingId,
    /// Inside out if it is not on the map, so that every face bears.
    pub bounds: Area,
    /// It is more than plain cover.
    pub has_walls: bool,
    /// Those to the north, east, south and west.
    pub faces: [Face; 4],
    /// For each of those: how many can fire from it, how many of them have yet to, and how many can attack it.
    pub firers: [u32; 4],
    pub room: [u32; 4],
    pub attackers: [u32; 4],
    pub to_hit: i32,
    pub morale: i32,
    pub defence: u32,
    pub protection: u32,
    /// How many squads would lose their walls with it.
    pub garrison: u32,
    /// The longest range that its markers allow.
    pub sight: u32,
    /// The chances in a hundred that a shot, and a shell, set it alight.
    pub catches: [u32; 2],
    /// How many more figures of the side that is looking can go in.
    pub space: u32,
    pub key: Key,
}

impl House {
    pub fn new(house: BuildingRef, ground: &Ground, side: SideId) -> House {
        let (measures, map, has_walls) = (house.measures(), ground.map, house.has_walls());
        let faces = map.faces_by_compass(house.id);
        let nowhere = Area { from: [f64::MAX; 2], to: [f64::MIN; 2] };
        let catches = if house.can_catch() { [measures.shot_fire, measures.shell_fire] } else { [0; 2] };
        let is_shut = house.removed || house.gutted || house.is_burning() || house.holds_enemies_of(side);
        let space = if house.game.rules().buildings.simple { u32::MAX } else { measures.capacity };
        let garrison = house.occupants().count().clamp(1, 3) as u32;
        let horizon = house.game.horizon(house.game.markers_on(None, Some(house.id)));
        let facts = [
            garrison.into(),
            measures.to_hit as u64,
            measures.morale as u64,
            house.protection.into(),
            catches[0].into(),
            catches[1].into(),
        ];
        House {
            id: house.id,
            bounds: map.piece(Site::Building(house.id)).map_or(nowhere, |it| it.bounds()),
            firers: faces.map(|it| measures.firers[it as usize]),
            room: faces.map(|it| measures.firers[it as usize].saturating_sub(house.fired_from(it))),
            attackers: faces.map(|it| measures.attackers[it as usize]),
            to_hit: measures.to_hit,
            morale: measures.morale,
            defence: if house.is_standing() { measures.defence_percent } else { 0 },
            protection: house.protection,
            garrison,
            sight: horizon.map_or(u32::MAX, |it| it.0),
            space: if is_shut { 0 } else { space.saturating_sub(house.figures()) },
            key: facts.iter().fold(Key(3), |key, &it| key.and(it)),
            has_walls,
            faces,
            catches,
        }
    }

    /// Which of its sides face a point.
    #[inline]
    pub fn facing(&self, [x, y]: Point) -> [bool; 4] {
        let Area { from, to } = self.bounds;
        [y < from[1], x > to[0], y > to[1], x < from[0]]
    }

    /// Of the sides that face a point, the one with the most `room`, and that room.
    #[inline]
    pub fn window(&self, room: &[u32; 4], target: Point) -> (usize, u32) {
        let (facing, mut best) = (self.facing(target), (0, 0));
        for side in 0..4 {
            if facing[side] && room[side] > best.1 {
                best = (side, room[side]);
            }
        }
        best
    }
}
