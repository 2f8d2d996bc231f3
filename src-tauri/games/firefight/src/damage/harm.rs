//! What follows from each roll: markers, saves, damage rolls, casualties, fires and morale tests.

use adjutant_buildings::{BuildingId, FireCheck};
use adjutant_engine::dice::Amount;
use adjutant_engine::seat::SideId;

use super::saves::Saves;
use crate::event::{Displacement, Event};
use crate::morale::MoraleTest;
use crate::rolls::{Purpose, Roll};
use crate::shooting::shot::{Impact, Shot};
use crate::spec::MoraleCall;
use crate::{Command, Harm, Morale, Umpire, UnitId, Verdict};

impl Umpire<'_> {
    /// `impacts` has an element for each hit.
    pub fn hits(&mut self, shot: &Shot, faces: Vec<u32>, mut impacts: Vec<Impact>) {
        let (by, source, hits) = (self.game.setup.unit(shot.firer).side, shot.firer, impacts.len() as u32);
        let needs = shot.live_dice().map(|die| die.test.need).take(faces.len()).collect();
        self.emit(Event::HitsRolled { firer: source, faces, needs, hits });
        self.stray(by, &shot.endangers);
        if let Some(building) = shot.building {
            if impacts.iter().any(|impact| impact.heavy) || hits > 0 && shot.target.is_none() {
                self.expose_garrison(building);
            }
            self.strike_building(by, building, &mut impacts);
        }
        if let Some(target) = shot.target {
            self.hit(by, source, target, impacts);
        }
    }

    /// Batters it, and checks for fire. It leaves the `impacts` that get through.
    pub fn strike_building(&mut self, by: SideId, building: BuildingId, impacts: &mut Vec<Impact>) {
        let heavy = impacts.iter().filter(|impact| impact.heavy).count() as u32;
        let (battered, mut absorbed) = self.game.state.village.batter(building, heavy);
        battered.into_iter().for_each(|event| self.emit(Event::Village(event)));
        let percents: Vec<u32> =
            impacts.iter().map(|impact| impact.fire).filter(|&percent| percent > 0).collect();
        if !percents.is_empty() {
            self.call_for(Roll::Fire { by, building, percents });
        }
        impacts.retain(|impact| {
            let is_absorbed = impact.heavy && absorbed > 0;
            absorbed -= u32::from(is_absorbed);
            !is_absorbed
        });
    }

    pub fn blast(&mut self, by: SideId, target: UnitId, amount: Amount, faces: Vec<u32>, hits: u32) {
        self.emit(Event::BlastRolled { target, sides: amount.sides, faces, hits });
        let (unit, penetration) = (self.game.unit(target), self.game.rules().vehicles.mine_penetration);
        let impact = Impact::of_a_blast(unit, penetration);
        self.hit(by, target, target, impact.map_or(Vec::new(), |it| vec![it; hits as usize]));
    }

    pub fn blows(&mut self, unit: UnitId, target: UnitId, need: i32, faces: Vec<u32>, hits: u32) {
        self.emit(Event::BlowsRolled { unit, faces, need, hits });
        let impact = Impact::unaimed(Some(self.game.unit(unit)), self.game.unit(target));
        self.hit(self.game.setup.unit(unit).side, unit, target, vec![impact; hits as usize]);
    }

    pub fn hit(&mut self, by: SideId, source: UnitId, target: UnitId, hits: Vec<Impact>) {
        if hits.is_empty() || self.game.unit(target).is_airborne() {
            return;
        }
        let was_out = self.game.unit(target).is_out();
        self.gain_markers(target, &|it| it.gain_on_hit + it.gain_per_hit * hits.len() as u32);
        if self.game.unit(target).is_out() && !was_out {
            return;
        }
        if self.game.unit(target).is_vehicle() {
            let bonuses = hits.iter().map(|hit| hit.bonus).collect();
            return self.call_for(Roll::Armour { by, source, target, bonuses });
        }
        // The last roll called for is made first, so this one waits for the losses.
        self.test_if_called_by(MoraleCall::Hit, target);
        if Saves::of(self.game.rules(), &hits).dice().next().is_some() {
            self.call_for(Roll::Save { by, source, target, hits });
        } else {
            self.wound(by, source, target, &hits);
        }
    }

    /// `saved` has the places of those of the `hits` that were.
    pub fn saves(&mut self, roll: &Roll, faces: Vec<u32>, saved: &[usize]) {
        let Roll::Save { by, source, target, ref hits } = *roll else { return };
        let needs =
            Saves::of(self.game.rules(), hits).dice().map(|(_, test)| test.need).take(faces.len()).collect();
        self.emit(Event::SavesRolled { unit: target, faces, needs, saved: saved.len() as u32 });
        let unsaved = hits.iter().enumerate().filter(|(place, _)| !saved.contains(place));
        self.wound(by, source, target, &unsaved.map(|(_, hit)| *hit).collect::<Vec<_>>());
    }

    fn wound(&mut self, by: SideId, source: UnitId, target: UnitId, hits: &[Impact]) {
        if !self.game.rules().damage.check {
            self.inflict(by, target, hits.len() as u32, 0);
        } else if !hits.is_empty() {
            let mut needs: Vec<i32> = hits.iter().map(|hit| hit.damage).collect();
            needs.sort_unstable();
            needs.retain(|_| hits.iter().any(|hit| hit.damage != 0));
            self.call_for(Roll::Damage { by, source, target, hits: hits.len() as u32, needs });
        }
    }

    /// In an assault only the loser tests, once both sides' losses are known.
    fn test_if_called_by(&mut self, call: MoraleCall, unit: UnitId) {
        let game = &self.game;
        if game.rules().morale.called_by == call && game.unit(unit).has_morale() && game.state.fight.is_none()
        {
            self.call_for(Roll::morale(unit));
        }
    }

    pub fn armour(&mut self, by: SideId, target: UnitId, bonuses: &[i32], faces: Vec<u32>, harm: Harm) {
        let damage = self.game.unit(target).damage().after(harm);
        self.emit(Event::ArmourRolled { by, target, faces, bonuses: bonuses.to_vec(), harm, damage });
        if damage.destroyed {
            self.wreck_with_civilians(by, target);
        }
        if let Some(unit) = self.game.unit(target).passengers().filter(|_| damage.destroyed).map(|it| it.id) {
            self.emit(Event::Displaced { unit, why: Displacement::ShelterGone });
            self.hit_every_figure(by, unit);
        }
    }

    pub(crate) fn hit_every_figure(&mut self, by: SideId, unit: UnitId) {
        let riders = self.game.unit(unit);
        self.hit(by, unit, unit, vec![Impact::unaimed(None, riders); riders.living() as usize]);
    }

    pub fn fire_check(&mut self, by: SideId, percents: &[u32], check: FireCheck) {
        let (building, caught, percents) = (check.building, check.caught, check.remaining(percents));
        self.emit(Event::FireRolled(check));
        if caught {
            self.light(building, by);
        } else if !percents.is_empty() {
            self.call_for(Roll::Fire { by, building, percents });
        }
    }

    pub fn damage(&mut self, roll: &Roll, faces: Vec<u32>, dead: u32, wounded: u32) {
        let Roll::Damage { by, target, ref needs, .. } = *roll else { return };
        let are_wounds = self.game.unit(target).spec.wounds > 1;
        self.emit(Event::DamageRolled { by, faces, dead, wounded, needs: needs.clone(), are_wounds });
        self.inflict(by, target, dead, wounded);
    }

    /// These are results, of which it may take several to fell a figure.
    fn inflict(&mut self, by: SideId, unit: UnitId, fatal: u32, others: u32) {
        let (victim, size, results) = (self.game.unit(unit), self.game.unit(unit).size(), fatal + others);
        let mut order = self.game.setup.order_of_falling(unit);
        if self.game.rules().damage.random_casualties {
            order.sort_unstable();
            self.dice.stream(self.key(Purpose::Casualties, unit.0.into()), size.fit).shuffle(&mut order);
            // The figure that has lost wounds stays the next to fall.
            let hurt = victim.hurt_figure(&self.game.setup, unit);
            order.sort_by_key(|&place| Some(place) != hurt);
        }
        let (dead, out) = (size.fallen(fatal), results >= size.wounds_left());
        let beyond = results.saturating_sub(size.wounds_left());
        let figures = victim.falling(&order, dead, size.fallen(results) - dead + beyond);
        let (has_fallen, lost) =
            (!figures.is_empty(), if out { 0 } else { (size.hurt + results) % size.wounds });
        if has_fallen {
            self.emit(Event::Casualties { by, unit, figures, out: out && !self.game.unit(unit).civilian });
        }
        if lost != size.hurt || lost > 0 && has_fallen {
            let figure = self.game.unit(unit).next_to_fall(&self.game.setup, unit).filter(|_| lost > 0);
            self.emit(Event::Hurt { by, unit, lost, figure });
        }
        if has_fallen {
            self.gain_markers(unit, &|it| it.gain_on_casualty);
            self.test_if_called_by(MoraleCall::Casualty, unit);
        }
        if results > 0 && self.game.unit(unit).is_down_to_half() {
            self.test_if_called_by(MoraleCall::Half, unit);
        }
    }

    pub fn act_test(
        &mut self,
        unit: UnitId,
        test: &MoraleTest,
        faces: Vec<u32>,
        passed: bool,
        order: Option<&Command>,
    ) {
        self.emit(Event::ActRolled { unit, faces, target: test.target, passed, modifier: test.modifier });
        if !passed {
            self.gain_markers(unit, &|it| it.gain_on_failure);
        } else if let Some(order) = order {
            self.resume(order.clone());
        }
    }

    pub fn morale(&mut self, unit: UnitId, test: &MoraleTest, mut faces: Vec<u32>, verdict: Verdict) {
        let (rally, target, morale) = (test.is_a_rally, test.target, test.morale_after(verdict));
        let face = faces.iter().copied().reduce(|sum, face| sum + face);
        if faces.len() == 1 {
            faces.clear();
        }
        self.emit(Event::MoraleRolled {
            unit,
            rally,
            face,
            target,
            verdict,
            morale,
            faces,
            modifier: test.modifier,
        });
        match (rally, verdict == Verdict::Passed) {
            (true, true) => self.lose_markers(unit, |it| it.lose_on_rally),
            (false, false) => self.gain_markers(unit, &|it| it.gain_on_failure),
            _ => {}
        }
        let is_cornered = test.winner.is_some() || self.game.unit(unit).surrounded;
        if morale >= Morale::Broken && is_cornered && self.capture(unit, test.winner) {
            return;
        }
        if morale == Morale::Routed {
            if self.game.unit(unit).surrounded && !self.game.rules().buildings.simple {
                self.emit(Event::Surrendered { unit });
            }
        } else if test.falls_back(verdict) {
            self.emit(Event::Displaced { unit, why: Displacement::FellBack });
        }
    }
}
