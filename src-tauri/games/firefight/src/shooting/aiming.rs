//! Makes up a shot: who fires, with what, and the roll that each needs.

use std::cmp::Reverse;

use super::shot::{Cause, Impact, Modifier, Shot, Volley, Window, roll_needed};
use crate::rolls::DiceTest;
use crate::spec::Quality;
use crate::unit::PlacedWeapon;
use crate::{Aim, BuildingRef, Morale, Refusal, Ruling, Target, UnitRef, WeaponId, limits};

/// All that is chosen for a shot, except its range.
pub(crate) struct Aiming<'a> {
    pub firer: UnitRef<'a>,
    /// None when only a building is fired at.
    pub target: Option<UnitRef<'a>>,
    /// The standing building that is, or shelters, the target.
    building: Option<BuildingRef<'a>>,
    pub cover: bool,
    pub aim: &'a Aim,
}

impl<'a> Aiming<'a> {
    /// Refused if the target cannot be shot at. `cover` counts only for a target that is in no building.
    pub fn new(
        firer: UnitRef<'a>,
        target: Target,
        cover: Option<bool>,
        aim: &'a Aim,
    ) -> Result<Self, Refusal> {
        let game = firer.game;
        match target {
            Target::Building { building } => {
                game.state.village.present(building)?;
                game.building(building).may_be_shot_at()?;
                Ok(Aiming { firer, target: None, building: Some(game.building(building)), cover: false, aim })
            }
            Target::Unit(id) => {
                let unit = game.unit_in_play(id)?;
                unit.may_be_shot_by(firer.spec.side)?;
                let cover = cover.filter(|_| unit.building().is_none()).unwrap_or(unit.in_plain_cover());
                Ok(Aiming { firer, target: Some(unit), building: unit.walls(), cover, aim })
            }
        }
    }

    /// The shot as its firer believes it to be, knowing nothing of a card laid in secret.
    pub fn intended_shot(&self, range: u32) -> Result<Shot, Refusal> {
        self.with_open_cards(self.plain_shot(range)?)
    }

    /// The shot with every modifier but cards.
    pub fn plain_shot(&self, range: u32) -> Result<Shot, Refusal> {
        let mut shot = Shot {
            firer: self.firer.id,
            target: self.target.map(|unit| unit.id),
            building: self.building.map(|building| building.id),
            from: None,
            range,
            cover: self.cover,
            die: self.firer.game.rules().shooting.die,
            modifiers: self.modifiers().collect(),
            volleys: Vec::new(),
        };
        let window = self.firer.walls().map(|walls| walls.firing_face(self.aim.face)).transpose()?;
        let mut weapons = self.loaded_weapons()?;
        if let Some((building, (face, room))) = self.firer.building().zip(window) {
            self.keep_those_at_the_windows(&mut weapons, &shot, room)?;
            shot.from = Some(Window { building, face, figures: weapons.iter().map(|it| it.0).collect() });
        }
        for (_, weapon) in weapons {
            let volley = self.volley(&shot, weapon);
            match shot.volleys.iter_mut().find(|alike| alike.weapon == weapon) {
                Some(alike) => (alike.figures, alike.dice) = (alike.figures + 1, alike.dice + volley.dice),
                None => shot.volleys.push(volley),
            }
        }
        Ok(shot)
    }

    /// Adds the cards that lie face up on the firer. Refused if no die can then hit.
    pub fn with_open_cards(&self, shot: Shot) -> Result<Shot, Refusal> {
        let (game, unit) = (self.firer.game, || self.firer.name());
        let shot = self.firer.open_cards().fold(shot, |shot, card| shot.with_card(&game.setup, card));
        match shot.volleys.iter().filter_map(|volley| volley.need).min() {
            _ if shot.volleys.is_empty() => Err(Refusal::Unarmed { unit: unit() }),
            None if shot.volleys.iter().any(|it| !game.setup.weapon(it.weapon).reaches(shot.range)) => {
                Err(Refusal::OutOfRange { unit: unit(), range: shot.range })
            }
            None => Err(Refusal::CannotHarm { unit: unit(), target: shot.target_name(game) }),
            Some(need) if need > shot.die as i32 => Err(Refusal::CannotHit { need, die: shot.die }),
            Some(_) => Ok(shot),
        }
    }

    fn modifiers(&self) -> impl Iterator<Item = Modifier> {
        let (firer, rules) = (self.firer, self.firer.game.rules());
        let firing_out = match firer.spec.quality {
            Quality::Veteran => rules.buildings.veteran_firing_out,
            _ => rules.buildings.firing_out,
        };
        let modifiers = [
            (Cause::Cover, self.cover.then_some(rules.shooting.cover)),
            (Cause::Walls, self.target.and(self.building).map(|it| it.construction(&rules.buildings).to_hit)),
            (Cause::FiringOut, firer.walls().map(|_| firing_out)),
            (Cause::Pinned, (firer.morale == Morale::Pinned).then_some(rules.shooting.pinned)),
        ];
        modifiers.into_iter().filter_map(|(cause, value)| Some(Modifier { cause, value: value? }))
    }

    fn loaded_weapons(&self) -> Result<Vec<PlacedWeapon>, Refusal> {
        let (firer, load) = (self.firer, self.aim.load);
        firer.require(load.is_none_or(|it| firer.loads().contains(&it)), |unit| Refusal::NoSuchLoad {
            unit,
        })?;
        let as_loaded = |gun| firer.game.setup.loads(gun).find(|&other| Some(other) == load).unwrap_or(gun);
        Ok(firer.ready_weapons().map(|(place, gun)| (place, as_loaded(gun))).collect())
    }

    /// Keeps the figures that the player picked, or else those with the most expected hits.
    fn keep_those_at_the_windows(&self, weapons: &mut Vec<PlacedWeapon>, shot: &Shot, room: u32) -> Ruling {
        if let Some(picked) = &self.aim.figures {
            limits::PICKED_FIRERS.between(1, room).check(picked.len())?;
            weapons.retain(|(place, _)| picked.contains(place));
            return if weapons.len() == picked.len() { Ok(()) } else { Err(Refusal::BadFirers) };
        }
        let cards: i32 =
            self.firer.open_cards().map(|it| self.firer.game.setup.card(it).shot_modifier()).sum();
        weapons.sort_by_key(|&(_, weapon)| {
            let Volley { dice, need, .. } = self.volley(shot, weapon);
            let hits = |need| dice * DiceTest::at_least(need - cards, shot.die).passing_faces();
            Reverse(need.map(|need| (hits(need), -need)))
        });
        weapons.truncate(room as usize);
        weapons.sort_unstable();
        Ok(())
    }

    /// One weapon's share of a shot.
    fn volley(&self, shot: &Shot, id: WeaponId) -> Volley {
        let (game, weapon) = (self.firer.game, self.firer.game.setup.weapon(id));
        let applies = |modifier: &&Modifier| match modifier.cause {
            Cause::Cover => !weapon.ignores_cover,
            Cause::Walls => !weapon.heavy,
            _ => true,
        };
        let modifiers =
            weapon.modifier + shot.modifiers.iter().filter(applies).map(|it| it.value).sum::<i32>();
        let impact = match (self.target.and_then(|unit| unit.spec.vehicle.as_ref()), self.building) {
            (Some(vehicle), _) => {
                vehicle.bonus_of(weapon.penetration).map(|bonus| Impact { bonus, ..Impact::default() })
            }
            (_, Some(building)) => {
                let percent = building.construction(&game.rules().buildings).fire_percent(weapon.shell);
                let fire = if weapon.artillery && building.can_catch() { percent } else { 0 };
                let impact = Impact { bonus: 0, heavy: weapon.heavy, fire };
                Some(impact).filter(|_| self.target.is_some() || impact != Impact::default())
            }
            _ => Some(Impact::default()),
        };
        let need = impact.filter(|_| weapon.reaches(shot.range)).map(|_| roll_needed(shot.range, modifiers));
        Volley { weapon: id, figures: 1, dice: weapon.dice, need, impact: impact.unwrap_or_default() }
    }
}
