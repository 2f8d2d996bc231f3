//! Makes up a shot: who fires, with what, and the roll that each needs.

use std::cmp::Reverse;

use adjutant_buildings::{BuildingId, Face};

use super::chain::{Link, Parties, bounded};
use super::shot::{Cause, Impact, Modifier, Shot, Volley, Window};
use crate::rolls::DiceTest;
use crate::spec::MarkerSpec;
use crate::unit::PlacedWeapon;
use crate::{
    Aim, BuildingRef, Firefight, MarkerId, Morale, Refusal, Ruling, Target, UnitRef, WeaponId, limits,
};

/// All that is chosen for a shot, except its range.
pub(crate) struct Aiming<'a> {
    pub firer: UnitRef<'a>,
    /// None when only a building is fired at.
    pub target: Option<UnitRef<'a>>,
    /// The standing building that is, or shelters, the target.
    pub building: Option<BuildingRef<'a>>,
    pub cover: bool,
    pub aim: &'a Aim,
    /// Its move is entered with the shot.
    pub moves_first: bool,
}

impl<'a> Aiming<'a> {
    /// Refused if the target cannot be shot at. `cover` counts only for a target that is in no building.
    pub fn new(
        firer: UnitRef<'a>,
        target: Target,
        cover: Option<bool>,
        aim: &'a Aim,
    ) -> Result<Self, Refusal> {
        let (game, moves_first) = (firer.game, aim.moved == Some(true) && !firer.has_just_moved());
        firer.require_revealed()?;
        [aim.modifier, aim.save, aim.damage]
            .into_iter()
            .flatten()
            .try_for_each(|it| limits::MODIFIER.check(it))?;
        if moves_first {
            firer.may_move_first()?;
        }
        match target {
            Target::Building { building } => {
                game.state.village.present(building)?;
                game.building(building).may_be_shot_at()?;
                Ok(Aiming {
                    firer,
                    target: None,
                    building: Some(game.building(building)),
                    cover: false,
                    aim,
                    moves_first,
                })
            }
            Target::Unit(id) => {
                let unit = game.unit_in_play(id)?;
                unit.may_be_shot_by(firer.spec.side)?;
                let cover = cover.or_else(|| firer.cover_on_the_map(unit));
                let cover = cover.filter(|_| unit.building().is_none()).unwrap_or(unit.in_plain_cover());
                Ok(Aiming { firer, target: Some(unit), building: unit.walls(), cover, aim, moves_first })
            }
        }
    }

    /// The shot as its firer believes it to be, knowing nothing of a card laid in secret.
    pub fn intended_shot(&self, range: u32) -> Result<Shot, Refusal> {
        self.with_open_cards(self.plain_shot(range)?)
    }

    /// The shot with every modifier but cards.
    pub fn plain_shot(&self, range: u32) -> Result<Shot, Refusal> {
        let shooting = &self.firer.game.rules().shooting;
        self.firer.game.require_in_sight(self.firer.markers().chain(self.markers_at_the_target()), range)?;
        let mut shot = Shot {
            firer: self.firer.id,
            target: self.target.map(|unit| unit.id),
            building: self.building.map(|building| building.id),
            from: None,
            range,
            cover: self.cover,
            die: shooting.die,
            modifiers: if shooting.check { self.modifiers() } else { Vec::new() },
            volleys: Vec::new(),
            always_hits: !shooting.check,
            one_fails: shooting.need.one_fails,
            top_passes: shooting.need.top_passes,
            save_modifiers: self.save_modifiers(),
            damage_modifier: self.aim.damage.filter(|_| self.has_a_damage_roll()).unwrap_or(0),
            endangers: self.endangered()?,
        };
        let window = self.firer.walls().map(|walls| walls.firing_face(self.face())).transpose()?;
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
            None if shot
                .volleys
                .iter()
                .any(|it| !game.chain().reaches(game.setup.weapon(it.weapon), shot.range)) =>
            {
                Err(Refusal::OutOfRange { unit: unit(), range: shot.range })
            }
            None => Err(Refusal::CannotHarm { unit: unit(), target: shot.target_name(game) }),
            Some(need) if shot.live_volleys().next().is_none() => {
                Err(Refusal::CannotHit { need, die: shot.die })
            }
            Some(_) => Ok(shot),
        }
    }

    pub fn aimed_at(&self) -> Option<Target> {
        self.target.map(|it| it.id.into()).or(self.building.map(|it| Target::Building { building: it.id }))
    }

    /// The one that was chosen, or else whichever has more room of those that bear on the map.
    pub fn face(&self) -> Option<Face> {
        self.aim.face.or_else(|| {
            let (walls, faces) =
                (self.firer.walls()?, self.firer.game.map()?.faces(self.firer, self.aimed_at()?)?);
            faces.into_iter().max_by_key(|&face| walls.firing_face(Some(face)).map_or(0, |(_, room)| room))
        })
    }

    /// The one that is fired at or that the target is in, even if it is a ruin.
    pub fn house(&self) -> Option<BuildingId> {
        self.target.map_or(self.building.map(|it| it.id), |unit| unit.building())
    }

    /// Those on the target, its building or the table.
    fn markers_at_the_target(&self) -> impl Iterator<Item = (MarkerId, &'a MarkerSpec, i32)> {
        self.firer.game.markers_on(self.target.map(|unit| unit.id), self.house())
    }

    pub fn has_a_save(&self) -> bool {
        self.firer.game.rules().save.check && self.target.is_some_and(|unit| !unit.is_vehicle())
    }

    pub fn has_a_damage_roll(&self) -> bool {
        self.target.is_some_and(|unit| unit.is_vehicle() || unit.game.rules().damage.check)
    }

    fn save_modifiers(&self) -> Vec<Modifier> {
        let save = &self.firer.game.rules().save;
        let modifiers = [
            (Cause::Cover, self.cover.then_some(save.cover)),
            (Cause::Walls, self.building.map(|_| save.walls)),
            (Cause::Agreed, self.aim.save),
        ];
        felt(modifiers.into_iter().filter(|_| self.has_a_save())).collect()
    }

    fn modifiers(&self) -> Vec<Modifier> {
        let (firer, rules) = (self.firer, self.firer.game.rules());
        let modifiers = [
            (Cause::Cover, self.cover.then_some(rules.shooting.cover)),
            (Cause::Walls, self.target.and(self.building).map(|it| it.construction(&rules.buildings).to_hit)),
            (Cause::FiringOut, firer.walls().map(|_| firer.spec.firing_out(rules))),
            (Cause::Pinned, (firer.morale == Morale::Pinned).then_some(rules.shooting.pinned)),
        ];
        let plain =
            modifiers.into_iter().filter_map(|(cause, value)| Some(Modifier { cause, value: value? }));
        let circumstances = [
            (Cause::Moved, (self.moves_first || firer.has_just_moved()).then_some(rules.shooting.moved)),
            (Cause::Hiding, firer.is_firing_from_hiding().then_some(rules.hidden.first_shot)),
            (Cause::Difficulty, Some(firer.side().level().handicap())),
            (Cause::Reaction, firer.is_reacting().then_some(rules.reaction.modifier)),
        ];
        let own = firer.markers().map(|(id, it, count)| (id, it.fire * count));
        let theirs = self.markers_at_the_target().map(|(id, it, count)| (id, it.fire_at * count));
        let markers = own.chain(theirs).map(|(id, value)| (Cause::Marker(id), Some(value.clamp(-20, 20))));
        let others = circumstances.into_iter().chain(markers).chain([(Cause::Agreed, self.aim.modifier)]);
        // Where cover only helps the save, it is not worth a word here.
        plain.filter(|it| it.value != 0 || !rules.save.check).chain(felt(others)).collect()
    }

    fn loaded_weapons(&self) -> Result<Vec<PlacedWeapon>, Refusal> {
        let (firer, load) = (self.firer, self.aim.load);
        firer.require(load.is_none_or(|it| firer.loads().contains(&it)), |unit| Refusal::NoSuchLoad {
            unit,
        })?;
        Ok(firer.ready_weapons().map(|(place, gun)| (place, firer.game.setup.loaded(gun, load))).collect())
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
            let face = |need| bounded(need - cards, shot.die, shot.one_fails, shot.top_passes);
            let hits = |need| dice * DiceTest::at_least(face(need), shot.die).passing_faces();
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
        let sum = |modifiers: &[Modifier]| modifiers.iter().filter(applies).map(|it| it.value).sum::<i32>();
        let (chain, target) = (game.chain(), self.target.map(|unit| unit.spec.stats));
        let parties = Parties {
            weapon: Some(weapon),
            firer: self.firer.spec.stats,
            target: target.unwrap_or_default(),
        };
        let on_figures = target.map_or_else(Impact::default, |_| Impact {
            save: chain.save_need(shot.range, parties) - sum(&shot.save_modifiers),
            damage: chain.need(Link::Damage, shot.range, parties) - shot.damage_modifier,
            ..Impact::default()
        });
        let impact = match (self.target.and_then(|unit| unit.spec.vehicle.as_ref()), self.building) {
            (Some(vehicle), _) => {
                let bonus =
                    vehicle.bonus_of(weapon.penetration).map(|it| (it + shot.damage_modifier).clamp(-20, 20));
                bonus.map(|bonus| Impact { bonus, ..Impact::default() })
            }
            (_, Some(building)) => {
                let percent = building.construction(&game.rules().buildings).fire_percent(weapon.shell);
                let fire = if weapon.artillery && building.can_catch() { percent } else { 0 };
                let impact = Impact { heavy: weapon.heavy, fire, ..on_figures };
                Some(impact).filter(|_| self.target.is_some() || impact != Impact::default())
            }
            _ => Some(on_figures),
        };
        let need = impact
            .and(chain.hit_need(shot.range, parties))
            .map(|it| it - weapon.modifier - sum(&shot.modifiers));
        Volley { weapon: id, figures: 1, dice: weapon.dice, need, impact: impact.unwrap_or_default() }
    }
}

/// Those that apply, and make a difference.
fn felt(modifiers: impl Iterator<Item = (Cause, Option<i32>)>) -> impl Iterator<Item = Modifier> {
    modifiers.filter_map(|(cause, value)| Some(Modifier { cause, value: value.filter(|&it| it != 0)? }))
}

impl UnitRef<'_> {
    fn has_just_moved(self) -> bool {
        self.acted.moved && self.game.sequence().is_activated(self)
    }

    pub(crate) fn may_move_first(self) -> Ruling {
        self.may_fire_after_moving().and(self.may_move())
    }
}

impl Firefight {
    /// `markers` are those on both ends of a line of sight.
    pub(crate) fn require_in_sight<'a>(
        &self,
        markers: impl Iterator<Item = (MarkerId, &'a MarkerSpec, i32)>,
        range: u32,
    ) -> Ruling {
        match self.horizon(markers).filter(|&(steps, _)| range > steps) {
            Some((steps, id)) => Err(Refusal::Unseen {
                marker: self.marker_name(id).to_owned(),
                distance: self.scale().distance(steps),
            }),
            None => Ok(()),
        }
    }
}
