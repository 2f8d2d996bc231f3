//! What follows from each roll: damage rolls, casualties, fires and morale tests.

use adjutant_buildings::FireCheck;
use adjutant_engine::dice::Amount;
use adjutant_engine::seat::SideId;

use crate::event::{Displacement, Event};
use crate::morale::MoraleTest;
use crate::rolls::{Purpose, Roll};
use crate::shooting::shot::{Impact, Shot};
use crate::{Harm, Morale, Umpire, UnitId, Verdict};

impl Umpire<'_> {
    /// `impacts` has an element for each hit.
    pub fn hits(&mut self, shot: &Shot, faces: Vec<u32>, impacts: Vec<Impact>) {
        let (by, source, mut hits) =
            (self.game.setup.unit(shot.firer).side, shot.firer, impacts.len() as u32);
        let needs = shot.live_dice().map(|die| die.test.need).take(faces.len()).collect();
        self.emit(Event::HitsRolled { firer: source, faces, needs, hits });
        if let Some(building) = shot.building {
            let heavy = impacts.iter().filter(|impact| impact.heavy).count() as u32;
            let (battered, absorbed) = self.game.state.village.batter(building, heavy);
            battered.into_iter().for_each(|event| self.emit(Event::Village(event)));
            hits -= absorbed;
            let percents: Vec<u32> =
                impacts.iter().map(|impact| impact.fire).filter(|&percent| percent > 0).collect();
            if !percents.is_empty() {
                self.call_for(Roll::Fire { by, building, percents });
            }
        }
        match shot.target {
            Some(target) if self.game.unit(target).is_vehicle() => {
                self.hit_vehicle(by, source, target, impacts.iter().map(|impact| impact.bonus).collect())
            }
            Some(target) => self.hit_squad(by, source, target, hits),
            None => {}
        }
    }

    pub fn blast(&mut self, by: SideId, target: UnitId, amount: Amount, faces: Vec<u32>, hits: u32) {
        self.emit(Event::BlastRolled { target, sides: amount.sides, faces, hits });
        let penetration = self.game.rules().vehicles.mine_penetration;
        match self.game.setup.unit(target).vehicle.as_ref().map(|vehicle| vehicle.bonus_of(penetration)) {
            None => self.hit_squad(by, target, target, hits),
            Some(Some(bonus)) => self.hit_vehicle(by, target, target, vec![bonus; hits as usize]),
            Some(None) => {}
        }
    }

    pub fn blows(&mut self, unit: UnitId, target: UnitId, need: i32, faces: Vec<u32>, hits: u32) {
        self.emit(Event::BlowsRolled { unit, faces, need, hits });
        self.hit_squad(self.game.setup.unit(unit).side, unit, target, hits);
    }

    fn hit_squad(&mut self, by: SideId, source: UnitId, target: UnitId, hits: u32) {
        if !self.game.rules().damage.check {
            self.inflict(by, target, hits, 0);
        } else if hits > 0 {
            self.call_for(Roll::Damage { by, source, target, hits });
        }
    }

    fn hit_vehicle(&mut self, by: SideId, source: UnitId, target: UnitId, bonuses: Vec<i32>) {
        if !bonuses.is_empty() {
            self.call_for(Roll::Armour { by, source, target, bonuses });
        }
    }

    pub fn armour(&mut self, by: SideId, target: UnitId, bonuses: &[i32], faces: Vec<u32>, harm: Harm) {
        let damage = self.game.unit(target).damage().after(harm);
        self.emit(Event::ArmourRolled { by, target, faces, bonuses: bonuses.to_vec(), harm, damage });
        if let Some(unit) = self.game.unit(target).passengers().filter(|_| damage.destroyed).map(|it| it.id) {
            self.emit(Event::Displaced { unit, why: Displacement::ShelterGone });
            self.hit_squad(by, unit, unit, self.game.unit(unit).living());
        }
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

    pub fn damage(&mut self, by: SideId, target: UnitId, faces: Vec<u32>, dead: u32, wounded: u32) {
        self.emit(Event::DamageRolled { by, faces, dead, wounded });
        self.inflict(by, target, dead, wounded);
    }

    fn inflict(&mut self, by: SideId, unit: UnitId, dead: u32, wounded: u32) {
        let (victim, fit) = (self.game.unit(unit), self.game.unit(unit).fit());
        let mut order = self.game.setup.order_of_falling(unit);
        if self.game.rules().damage.random_casualties {
            order.sort_unstable();
            self.dice.stream(self.key(Purpose::Casualties, unit.0.into()), fit).shuffle(&mut order);
        }
        let figures = victim.falling(&order, dead, wounded);
        if figures.is_empty() {
            return;
        }
        self.emit(Event::Casualties { by, unit, figures, out: dead + wounded >= fit });
        // In an assault only the loser tests, once both sides' losses are known.
        if self.game.unit(unit).has_morale() && self.game.state.fight.is_none() {
            self.call_for(Roll::morale(unit));
        }
    }

    pub fn morale(&mut self, unit: UnitId, test: &MoraleTest, face: Option<u32>, verdict: Verdict) {
        let (rally, target, morale) = (test.is_a_rally, test.target, test.morale_after(verdict));
        self.emit(Event::MoraleRolled { unit, rally, face, target, verdict, morale });
        if morale == Morale::Routed {
            if self.game.unit(unit).surrounded && !self.game.rules().buildings.simple {
                self.emit(Event::Surrendered { unit });
            }
        } else if test.falls_back(verdict) {
            self.emit(Event::Displaced { unit, why: Displacement::FellBack });
        }
    }
}
