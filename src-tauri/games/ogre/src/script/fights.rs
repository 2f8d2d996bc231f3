//! Fights that no player begins.

use super::progress::Script;
use crate::command::{Attack, Target};
use crate::fire::combat_roll::CombatRoll;
use crate::fire::strikes::PlannedAttack;
use crate::prelude::*;
use crate::state::{Flight, Load};

impl UnitRef<'_> {
    /// An attack with all that it has. An Ogre's treads are attacked by one weapon.
    fn all_out_attack(self, target: UnitRef) -> Option<(Attack, PlannedAttack)> {
        let mut guns = self.broadside(target);
        if target.kind().is_ogre() {
            guns.truncate(1);
        }
        let attack = (!guns.is_empty()).then(|| Attack::new(guns, Target::Unit { unit: target.id }))?;
        let plan = attack.in_battle(self.game).plan(self.side).ok()?;
        Some((attack, plan))
    }
}

impl Umpire<'_> {
    /// False if it has nothing to fire.
    pub fn fire_by_script(&mut self, id: UnitId, target: UnitId) -> bool {
        self.reveal_all(&[id, target]);
        let target = self.game.present(target).and_then(UnitRef::may_be_attacked).ok();
        let Some((attack, plan)) = target.and_then(|it| self.game.unit(id).all_out_attack(it)) else {
            return false;
        };
        self.tell_of(id, UnitNews::Fires(&plan));
        attack.guns.iter().for_each(|&gun| self.spend(gun));
        if let Some(overrun) = self.flow().overrun.as_mut().filter(|_| !plan.strikes[0].is_harmless()) {
            overrun.quiet = 0;
        }
        self.new_tasks.extend(plan.strikes.into_iter().map(Task::Strike));
        true
    }

    /// One unit of a side that has no player fires: at a truck, or else where it is likeliest to destroy.
    pub fn fire_in_overrun(&mut self) -> bool {
        let Some(overrun) = self.game.overrun() else { return false };
        let best = |unit: UnitRef| {
            let worth = |foe: UnitRef| {
                let faces = unit.all_out_attack(foe)?.1.strikes[0].blows[0].faces;
                let kills = faces.iter().filter(|&&hit| hit == Hit::Destroyed).count();
                Some((foe.kind().is(Trait::Truck), kills, foe.kind().points, foe.id))
            };
            Some((unit.id, self.game.each(&overrun.foes(overrun.firing)).filter_map(worth).max()?.3))
        };
        let shot = overrun.fighters(overrun.firing).find_map(best);
        shot.is_some_and(|(id, target)| self.fire_by_script(id, target))
    }

    /// On the unit, or on the weapon in this place of its arms.
    pub fn attack_from_nowhere(&mut self, by: SideId, id: UnitId, weapon: Option<u8>, strength: u8) {
        self.reveal(id);
        let (game, strength) = (&self.game, f64::from(strength));
        let roll = CombatRoll::usual(game);
        let blows = match (weapon, game.unit(id).kind().class) {
            (Some(weapon), _) => vec![roll.against(Victim::Weapon(id, weapon), strength)],
            (_, Class::Ogre) => vec![roll.on_treads(id, strength, false)],
            (_, Class::Building) => {
                return self.wear_down(by, id, (strength * f64::from(game.rules().fire.building)) as u8);
            }
            _ => roll.on_units(vec![id], |_| strength),
        };
        self.new_tasks.push(Strike::new(game, by, blows).caused_by(Cause::Scenario));
    }

    /// It is fought where the defenders stand, and the script waits for it. False if there is nothing to fight.
    pub fn overrun_by_script(&mut self, attackers: &[UnitId], defenders: &[UnitId], script: &Script) -> bool {
        let game = &self.game;
        let (Some(&attacker), Some(&defender)) = (attackers.first(), defenders.first()) else { return false };
        let sides = [attacker, defender].map(|id| game.unit(id).side);
        if sides[0] == sides[1] || game.flow().has_a_fight() {
            return false;
        }
        let party = |units, side| game.sharing(None, ids(game.each(units).filter(|unit| unit.side == side)));
        let (attackers, defenders) = (party(attackers, sides[0]), party(defenders, sides[1]));
        let (hex, ground) = (game.unit(defender).hex, game.unit(defender).ground());
        for &id in attackers.iter().chain(&defenders) {
            self.reveal(id);
            self.place(id, hex, ground);
        }
        let news = SideNews::IsSentToOverrun { attackers: &attackers, defenders: &defenders };
        self.tell_of_side(sides[0], news);
        self.begin_overrun(sides, attackers, Place { hex, ground, units: defenders });
        self.park(script);
        true
    }

    /// The script waits for it. False if a fight is under way already.
    pub fn blast_by_script(&mut self, units: &[UnitId], further: u8, script: &Script) -> bool {
        if self.game.flow().has_a_fight() {
            return false;
        }
        let (side, at) = (script.cast.us, units.first().and_then(|&id| self.game.unit(id).hex));
        self.destroy_with_riders(side, units);
        let load = Load::Blast { at, further, source: units.first().copied() };
        self.flow().flight = Some(Flight { side, load, tried: Vec::new() });
        self.park(script);
        true
    }
}
