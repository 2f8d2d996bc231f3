//! What a result does to its victim.

use super::combat_roll::{CombatRoll, Reading};
use super::results_table::Column;
use crate::prelude::*;
use crate::spec::Mark;

impl Umpire<'_> {
    /// `times` is more than 1 only for a volley.
    pub fn inflict(&mut self, by: SideId, victim: &Victim, hit: Hit, times: u8) {
        let hit = victim.softened(&self.game, hit);
        if hit == Hit::NoEffect || times == 0 {
            return;
        }
        let units = ids(self.game.each(victim.units()).filter(|unit| unit.is_in_play()));
        match (victim, units.first().copied()) {
            (Victim::Terrain(place), _) => self.wreck(place, hit),
            (Victim::Road(place) | Victim::StreamBridge(place), _) => {
                if matches!(victim, Victim::StreamBridge(_)) {
                    self.cue_bridge(Moment::StreamBridgeDown, place);
                }
                self.change_ground(place, |ground| ground.cut = true);
                self.tell_of_side(by, SideNews::Cuts(victim));
            }
            (Victim::RiverBridge(place), _) => {
                self.cue_bridge(Moment::RiverBridgeDown, place);
                self.change_ground(place, |ground| *ground = Ground::cut(Terrain::Swamp));
                self.tell_of_side(by, SideNews::DropsBridge(victim));
                units.into_iter().for_each(|id| self.drop_in_river(by, id));
            }
            (_, None) => {}
            (Victim::Armour(_), Some(id)) if hit == Hit::Disabled && self.game.unit(id).survives_a_d() => {
                self.unit(id).hindrances.shaken = self.game.unit(id).time_to_recover();
                self.tell_of(id, UnitNews::Disabled);
                self.cue_unit(Moment::Disabled, id, Some(by), None);
                self.set_off(by, id, None);
            }
            (&Victim::Weapon(_, weapon), Some(id)) if hit == Hit::Disabled => {
                self.set_off(by, id, Some(weapon))
            }
            (Victim::Group(_), Some(id)) if hit == Hit::Disabled => self.wear_down(by, id, 1),
            (Victim::Armour(_) | Victim::Group(_), _) => {
                units.into_iter().for_each(|id| self.destroy(by, id))
            }
            (Victim::Squad(_), Some(id)) => self.wear_down(by, id, times),
            (&Victim::Points(_, points), Some(id)) => self.wear_down(by, id, points.saturating_mul(times)),
            (&Victim::Weapon(_, weapon), Some(id)) => self.shoot_off(by, id, weapon, times),
        }
    }

    /// A bridge in a hex that has a number falls only once.
    fn cue_bridge(&mut self, moment: Moment, place: &Place) {
        if !place.hex.map(|hex| self.game.land().at(hex)).is_some_and(|was| was.cut && !was.damaged) {
            self.cue(moment, Cast::of(self.game.flow().active));
        }
    }

    /// Explodes any load that the unit carries, or that its weapon holds.
    fn set_off(&mut self, by: SideId, id: UnitId, weapon: Option<u8>) {
        let Some((mark, &Mark { explodes, .. })) = self.game.unit(id).explosive(weapon) else { return };
        self.unit(id).marks.retain(|(it, _)| *it != mark);
        self.tell_of(id, UnitNews::LoadExplodes { mark });
        self.attack_from_nowhere(by, id, weapon, explodes);
    }

    /// Notes who will score for the unit.
    fn credit(&mut self, by: SideId, id: UnitId) {
        self.flow().still = 0;
        let unit = self.unit(id);
        if by != unit.side {
            unit.harmed_by = Some(by);
        }
    }

    /// Takes off squads, treads or structure points.
    pub fn wear_down(&mut self, by: SideId, id: UnitId, points: u8) {
        let unit = self.game.unit(id);
        let (strength, old_speed) = (unit.strength, unit.speed());
        let kept = u8::from(unit.kind().is_infantry() && unit.is_sheltered());
        if points >= strength && kept == 0 && !unit.kind().is_ogre() && !unit.has(Trait::Buried) {
            return self.destroy(by, id);
        }
        self.reveal(id);
        self.credit(by, id);
        let lost = points.min(strength.saturating_sub(kept));
        self.unit(id).strength -= lost;
        self.tell_of(id, UnitNews::Worn { lost, old_speed });
        self.check_ogre(id);
    }

    fn shoot_off(&mut self, by: SideId, id: UnitId, weapon: u8, times: u8) {
        let Some(gun) = self.game.unit(id).gun(weapon) else { return };
        let (lost, is_rack) = (times.min(gun.arm().left), gun.sort == Sort::Rack);
        let is_last = lost == gun.arm().left;
        let dropped: Vec<u8> =
            gun.unit.marks_on(Some(weapon)).map(|(mark, _)| mark).filter(|_| is_last).collect();
        self.credit(by, id);
        let unit = self.unit(id);
        unit.arms[usize::from(weapon)].left -= lost;
        unit.stores = unit.stores.saturating_sub(if is_rack { lost } else { 0 });
        unit.marks.retain(|(mark, _)| !dropped.contains(mark));
        self.tell_of(id, UnitNews::LosesWeapons(Gun { unit: id, weapon, count: lost }));
        self.check_ogre(id);
    }

    /// An Ogre with no treads and no weapons is destroyed.
    pub fn check_ogre(&mut self, id: UnitId) {
        let unit = self.game.unit(id);
        if unit.is_in_play() && unit.kind().is_ogre() && unit.strength == 0 && !unit.is_armed() {
            self.destroy(unit.harmed_by.unwrap_or(unit.side), id);
        }
    }

    /// Riders that outlive it are left on foot.
    pub fn destroy(&mut self, by: SideId, id: UnitId) {
        self.reveal(id);
        if self.game.unit(id).is_in_play() {
            self.credit(by, id);
            self.tell_of(id, UnitNews::Destroyed);
            self.set_down_riders(id);
            self.unit(id).fate = Some(Fate::Destroyed);
            self.cue_unit(Moment::Destroyed, id, Some(by), None);
        }
    }

    pub fn destroy_with_riders(&mut self, by: SideId, units: &[UnitId]) {
        self.game.sharing(None, units.iter().copied()).into_iter().for_each(|id| self.destroy(by, id));
    }

    fn drop_in_river(&mut self, by: SideId, id: UnitId) {
        let (game, cause) = (&self.game, Some(Cause::Bridge));
        if !game.unit(id).kind().is_ogre() {
            return self.destroy(by, id);
        }
        self.new_tasks.push(Task::Loss { by, unit: id, dice: game.rules().terrain.fall_dice, cause });
        for gun in game.unit(id).guns() {
            let blow = CombatRoll::new(game, Reading::Plain)
                .in_column(Victim::Weapon(id, gun.place), Column::ToOne(1));
            let strike = Strike::new(game, by, vec![blow]).caused_by(Cause::Bridge);
            self.new_tasks.extend(vec![strike; gun.barrels().into()]);
        }
    }

    /// Where a hex has no number, its units carry what is known of it.
    pub fn change_ground(&mut self, place: &Place, change: impl Fn(&mut Ground)) {
        match place.hex {
            Some(hex) => change(self.game.state.hexes.entry(hex).or_insert(place.ground)),
            None => place.units.iter().for_each(|&id| change(&mut self.unit(id).ground)),
        }
    }

    /// Damages a town or forest, or makes it rubble.
    pub fn wreck(&mut self, place: &Place, hit: Hit) {
        let was = place.hex.and_then(|hex| self.game.state.hexes.get(&hex).copied()).unwrap_or(place.ground);
        if was.terrain.is_ruined() {
            return;
        }
        if self.game.rules().stands(was) {
            self.change_ground(place, |ground| ground.cut = true);
            self.tell(News::TownStands(place));
            return;
        }
        let is_rubble = hit == Hit::Destroyed || was.damaged;
        let now =
            if is_rubble { Ground::cut(Terrain::Rubble) } else { Ground { damaged: true, cut: true, ..was } };
        self.change_ground(place, |ground| *ground = now);
        let had_panic = was.panic;
        self.tell(if is_rubble { News::Rubble { place, had_panic } } else { News::Damaged(place) });
        if was.terrain == Terrain::Town {
            let moment = if is_rubble { Moment::TownRuined } else { Moment::TownDamaged };
            self.cue(moment, Cast { roll: was.damaged.into(), ..Cast::of(self.game.flow().active) });
            place.hex.into_iter().for_each(|hex| self.spread_panic(hex, is_rubble.into()));
        }
    }
}

/// What a result would come to, for a preview.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Harm {
    Nothing,
    Points(UnitId, u8),
    Squad,
    LoadExplodes,
    Disabled,
    RoadsCut,
    Damaged,
    Rubble,
    Cut,
    Destroyed,
}

impl UnitRef<'_> {
    /// A D destroys armour that is disabled already.
    fn survives_a_d(self) -> bool {
        !self.is_disabled() || self.is_sheltered()
    }
}

impl Victim {
    /// A sheltered unit takes nothing worse than a D.
    pub(crate) fn softened(&self, game: &Ogre, hit: Hit) -> Hit {
        let is_unit = matches!(self, Victim::Armour(_) | Victim::Group(_));
        let is_sheltered = is_unit && game.each(self.units()).any(UnitRef::is_sheltered);
        if is_sheltered { hit.min(Hit::Disabled) } else { hit }
    }

    pub(crate) fn harm(&self, game: &Ogre, hit: Hit) -> Harm {
        match (self, hit) {
            (_, Hit::NoEffect) => Harm::Nothing,
            (&Victim::Points(id, points), _) => Harm::Points(id, points.min(game.unit(id).strength)),
            (Victim::Weapon(..), Hit::Disabled) => Harm::LoadExplodes,
            (Victim::Group(units), Hit::Disabled) if game.squads(units) > 1 => Harm::Squad,
            (Victim::Group(units), Hit::Disabled) if game.each(units).any(UnitRef::is_sheltered) => {
                Harm::Nothing
            }
            (Victim::Squad(id), _) if game.unit(*id).strength > 1 => Harm::Squad,
            (Victim::Armour(id), Hit::Disabled) if game.unit(*id).survives_a_d() => Harm::Disabled,
            (Victim::Terrain(place), _) if game.rules().stands(place.ground) => Harm::RoadsCut,
            (Victim::Terrain(place), Hit::Disabled) if !place.ground.damaged => Harm::Damaged,
            (Victim::Terrain(_), _) => Harm::Rubble,
            (Victim::Road(_), _) => Harm::Cut,
            _ => Harm::Destroyed,
        }
    }
}
