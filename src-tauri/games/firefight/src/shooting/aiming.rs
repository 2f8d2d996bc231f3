//! Makes up a shot: who fires, with what, and the roll that each needs.

use std::cmp::Reverse;

use adjutant_engine::ids::{CardId, UnitId};
use adjutant_engine::seat::SideId;

use super::shot::{Cause, Impact, Modifier, Shot, Volley, Window, roll_needed};
use crate::command::{Aim, Target};
use crate::ids::WeaponId;
use crate::spec::Quality;
use crate::state::{Health, Morale, Special};
use crate::{Firefight, Refusal};

/// A weapon, and the place of the figure who has it or of its mounting on a vehicle.
pub(crate) type Barrel = (u32, WeaponId);

impl Firefight {
    /// The weapons that can fire: a vehicle's, or those of the fit figures who are not busy with arson.
    pub(crate) fn barrels(&self, id: UnitId) -> impl Iterator<Item = Barrel> {
        let (spec, unit) = (self.setup.unit(id), self.unit(id));
        let busy = self.task_of(id).and_then(|(_, clock)| clock.figure);
        let carried = (0..)
            .zip(&spec.figures)
            .filter(move |&(place, _)| unit.figures[place as usize] == Health::Fit && Some(place) != busy);
        let mounted = (0..).zip(spec.vehicle.iter().flat_map(|vehicle| vehicle.weapons.iter().copied()));
        let all = carried.map(|(place, figure)| (place, figure.weapon)).chain(mounted);
        all.filter(|&(_, weapon)| self.setup.weapon(weapon).dice > 0)
    }

    /// The shot with every modifier but cards. `cover` counts only for a target in the open air.
    pub(crate) fn plain_shot(
        &self,
        firer: UnitId,
        target: Target,
        range: u32,
        cover: Option<bool>,
        aim: &Aim,
    ) -> Result<Shot, Refusal> {
        let (rules, buildings) = (&self.rules().shooting, &self.rules().buildings);
        let (target, building, cover) = match target {
            Target::Building { building } => (None, Some(building), false),
            Target::Unit(id) => {
                let building = self.unit(id).building();
                let told = cover.filter(|_| building.is_none());
                (
                    Some(id),
                    building.filter(|&it| self.walls(it).is_some()),
                    told.unwrap_or(self.in_plain_cover(id)),
                )
            }
        };
        let mut shot = Shot {
            firer,
            target,
            building,
            from: None,
            range,
            cover,
            die: rules.die,
            modifiers: Vec::new(),
            volleys: Vec::new(),
        };
        let place = self.firing_place(firer, aim.face)?;
        let veteran = self.setup.unit(firer).quality == Quality::Veteran;
        let modifiers = [
            (Cause::Cover, cover.then_some(rules.cover)),
            (Cause::Walls, target.and(building).map(|it| self.measures(it).to_hit)),
            (
                Cause::FiringOut,
                place.map(|_| if veteran { buildings.veteran_firing_out } else { buildings.firing_out }),
            ),
            (Cause::Pinned, (self.unit(firer).morale == Morale::Pinned).then_some(rules.pinned)),
        ];
        shot.modifiers = modifiers
            .into_iter()
            .filter_map(|(cause, value)| Some(Modifier { cause, value: value? }))
            .collect();

        let mut barrels = self.loaded(firer, aim.load)?;
        if let Some((building, face, room)) = place {
            barrels = self.at_the_windows(&shot, barrels, room, aim.figures.as_deref())?;
            shot.from =
                Some(Window { building, face, figures: barrels.iter().map(|(place, _)| *place).collect() });
        }
        for (_, weapon) in barrels {
            let volley = self.volley(&shot, weapon);
            match shot.volleys.iter_mut().find(|alike| alike.weapon == weapon) {
                Some(alike) => (alike.figures, alike.dice) = (alike.figures + 1, alike.dice + volley.dice),
                None => shot.volleys.push(volley),
            }
        }
        Ok(shot)
    }

    pub(crate) fn loads_of(&self, firer: UnitId) -> Vec<WeaponId> {
        let mut loads: Vec<WeaponId> =
            self.barrels(firer).flat_map(|(_, gun)| self.setup.loads(gun)).collect();
        loads.sort_unstable();
        loads.dedup();
        loads
    }

    fn loaded(&self, firer: UnitId, load: Option<WeaponId>) -> Result<Vec<Barrel>, Refusal> {
        if load.is_some_and(|load| !self.loads_of(firer).contains(&load)) {
            return Err(Refusal::NoSuchLoad { unit: self.unit_name(firer) });
        }
        let as_loaded = |gun| self.setup.loads(gun).find(|&other| Some(other) == load).unwrap_or(gun);
        Ok(self.barrels(firer).map(|(place, gun)| (place, as_loaded(gun))).collect())
    }

    /// Those picked, or else those with the most expected hits.
    fn at_the_windows(
        &self,
        shot: &Shot,
        mut barrels: Vec<Barrel>,
        room: u32,
        picked: Option<&[u32]>,
    ) -> Result<Vec<Barrel>, Refusal> {
        if let Some(picked) = picked {
            crate::refusal::within("The number of firers", picked.len() as u32, 1, room)?;
            barrels.retain(|(place, _)| picked.contains(place));
            return if barrels.len() == picked.len() { Ok(barrels) } else { Err(Refusal::BadFirers) };
        }
        let cards: i32 =
            self.open_cards_on(shot.firer).map(|card| self.setup.card(card).shot_modifier()).sum();
        let die = shot.die as i32;
        barrels.sort_by_key(|&(_, weapon)| {
            let Volley { dice, need, .. } = self.volley(shot, weapon);
            Reverse(need.map(|need| (dice as i32 * (die + 1 + cards - need).clamp(0, die), -need)))
        });
        barrels.truncate(room as usize);
        barrels.sort_unstable();
        Ok(barrels)
    }

    /// One weapon's share of a shot.
    fn volley(&self, shot: &Shot, id: WeaponId) -> Volley {
        let weapon = self.setup.weapon(id);
        let applies = |modifier: &&Modifier| match modifier.cause {
            Cause::Cover => !weapon.ignores_cover,
            Cause::Walls => !weapon.heavy,
            _ => true,
        };
        let modifiers =
            weapon.modifier + shot.modifiers.iter().filter(applies).map(|it| it.value).sum::<i32>();
        let impact = match (shot.target, shot.building) {
            (Some(target), _) if self.is_vehicle(target) => self
                .against_armour(target, weapon.penetration)
                .map(|bonus| Impact { bonus, ..Impact::default() }),
            (target, Some(building)) => {
                let (village, rules) = (&self.state.village, &self.rules().buildings);
                let can_catch = weapon.artillery && village.can_catch(building, rules);
                let fire = if can_catch {
                    village[building].construction(rules).fire_percent(weapon.shell)
                } else {
                    0
                };
                let impact = Impact { bonus: 0, heavy: weapon.heavy, fire };
                Some(impact).filter(|_| target.is_some() || impact != Impact::default())
            }
            _ => Some(Impact::default()),
        };
        let reaches = weapon.range.is_none_or(|limit| shot.range <= limit);
        let need = impact.filter(|_| reaches).map(|_| roll_needed(shot.range, modifiers));
        Volley { weapon: id, figures: 1, dice: weapon.dice, need, impact: impact.unwrap_or_default() }
    }

    pub(crate) fn is_too_far(&self, shot: &Shot, volley: &Volley) -> bool {
        self.setup.weapon(volley.weapon).range.is_some_and(|limit| shot.range > limit)
    }

    /// The cards waiting for this unit's next shot: whose each is, and whether it lies face up.
    pub(crate) fn cards_on(&self, firer: UnitId) -> impl Iterator<Item = (SideId, CardId, bool)> {
        self.setup.side_ids().filter_map(move |side| match self.side(side).special {
            Special::Laid { card, unit, open } if unit == firer => Some((side, card, open)),
            _ => None,
        })
    }

    pub(crate) fn open_cards_on(&self, firer: UnitId) -> impl Iterator<Item = CardId> {
        self.cards_on(firer).filter(|(_, _, open)| *open).map(|(_, card, _)| card)
    }

    pub(crate) fn with_card(&self, shot: Shot, card: CardId) -> Shot {
        shot.modified(Cause::Card(card), self.setup.card(card).shot_modifier())
    }

    /// A plain shot as its firer believes it to be, knowing nothing of a card laid in secret.
    pub(crate) fn as_intended(&self, shot: Shot) -> Shot {
        self.open_cards_on(shot.firer).fold(shot, |shot, card| self.with_card(shot, card))
    }

    /// Refused if no die can hit.
    pub(crate) fn intended_shot(
        &self,
        firer: UnitId,
        target: Target,
        range: u32,
        cover: Option<bool>,
        aim: &Aim,
    ) -> Result<Shot, Refusal> {
        let shot = self.as_intended(self.plain_shot(firer, target, range, cover, aim)?);
        self.can_hit(&shot).map(|()| shot)
    }

    pub(crate) fn target_name(&self, shot: &Shot) -> String {
        let building = || shot.building.map(|building| self.state.village.name(building));
        shot.target.map(|unit| self.unit_name(unit).into()).or_else(building).unwrap_or_default()
    }

    pub(crate) fn can_hit(&self, shot: &Shot) -> Result<(), Refusal> {
        let unit = || self.unit_name(shot.firer);
        match shot.volleys.iter().filter_map(|volley| volley.need).min() {
            _ if shot.volleys.is_empty() => Err(Refusal::Unarmed { unit: unit() }),
            None if shot.volleys.iter().any(|volley| self.is_too_far(shot, volley)) => {
                Err(Refusal::OutOfRange { unit: unit(), range: shot.range })
            }
            None => Err(Refusal::CannotHarm { unit: unit(), target: self.target_name(shot) }),
            Some(need) if need > shot.die as i32 => Err(Refusal::CannotHit { need, die: shot.die }),
            Some(_) => Ok(()),
        }
    }
}
