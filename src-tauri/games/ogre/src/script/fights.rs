//! Fights that no player begins.

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;
use adjutant_engine::words;

use crate::command::{Attack, Target};
use crate::fire::outcomes::Reading;
use crate::fire::results_table::{self as table, Column, Hit};
use crate::rolls::task::{Cause, Strike, Task, Victim};
use crate::spec::Trait;
use crate::state::{Flight, Load, Overrun};
use crate::umpire::Umpire;

impl Umpire<'_> {
    fn full_attack(&self, id: UnitId, unit: UnitId) -> Option<Attack> {
        let mut guns = self.game.broadside(id, unit);
        if self.game.kind(unit).is_ogre() {
            guns.truncate(1);
        }
        let (target, beside, group) = (Target::Unit { unit }, Vec::new(), Vec::new());
        (!guns.is_empty()).then_some(Attack {
            guns,
            target,
            terrain: None,
            beside,
            group,
            in_range: true,
            stun: false,
        })
    }

    /// False if it has nothing to fire.
    pub(crate) fn fire_by_script(&mut self, id: UnitId, target: UnitId) -> bool {
        [id, target].into_iter().for_each(|id| self.reveal(id));
        let (game, side) = (&self.game, self.game.unit(id).side);
        let attack = self.full_attack(id, target).filter(|_| game.may_be_attacked(target).is_ok());
        let Some((attack, Ok(plan))) = attack.map(|it| (it.clone(), game.plan(side, &it))) else {
            return false;
        };
        let what = format!("fires at {}: {}", plan.strikes[0].title, plan.sums.to_lowercase());
        self.tell_of(LineKind::Action, id, what);
        attack.guns.iter().for_each(|&gun| self.spend(gun));
        if let Some(overrun) = self.flow().overrun.as_mut().filter(|_| !plan.strikes[0].is_harmless()) {
            overrun.quiet = 0;
        }
        self.fresh.extend(plan.strikes.into_iter().map(Task::Strike));
        true
    }

    /// One unit of a side that has no player fires: at a truck, or else where it is likeliest to destroy.
    pub(crate) fn fire_in_overrun(&mut self, overrun: &Overrun) -> bool {
        let game = &self.game;
        let best = |id: UnitId| {
            let worth = |foe: UnitId| {
                let plan = game.plan(overrun.firing, &self.full_attack(id, foe)?).ok()?;
                let chance = table::chance(&plan.strikes[0].blows[0].faces, Hit::Destroyed);
                Some((
                    game.kind(foe).is(Trait::Truck),
                    (chance * 6.0).round() as u8,
                    game.kind(foe).points,
                    foe,
                ))
            };
            Some((id, game.foes(overrun, overrun.firing).into_iter().filter_map(worth).max()?.3))
        };
        let shot = game.fighters(overrun, overrun.firing).into_iter().find_map(best);
        shot.is_some_and(|(id, target)| self.fire_by_script(id, target))
    }

    /// On the unit, or on the weapon in this place of its arms.
    pub(crate) fn attack_from_nowhere(&mut self, by: SideId, id: UnitId, weapon: Option<u8>, strength: u8) {
        self.reveal(id);
        let (game, strength) = (&self.game, f64::from(strength));
        let reading = if game.flow().overrun.is_some() { Reading::Overrun } else { Reading::Plain };
        let blows = match (weapon.map(|weapon| Victim::Weapon(id, weapon)), game.kind(id)) {
            (Some(victim), _) => {
                vec![game.blow(
                    victim.clone(),
                    Column::of(strength, game.defence(&victim, reading)),
                    0,
                    reading,
                )]
            }
            (_, kind) if kind.is_ogre() => vec![game.tread_blow(id, strength, false, 0)],
            (_, kind) if kind.is_building() => {
                return self.wear_down(by, id, (strength * f64::from(game.rules().fire.building)) as u8);
            }
            _ => game.blows_on(vec![id], |_| strength, 0, reading),
        };
        let title = game.victim_name(&blows[0].victim);
        self.fresh.push(Task::Strike(Strike {
            by,
            firer: None,
            is_ram: false,
            title,
            blows,
            cause: Some(Cause::Scenario),
        }));
    }

    /// It is fought where the defenders stand. False if there is nothing to fight.
    pub(crate) fn overrun_by_script(&mut self, attackers: &[UnitId], defenders: &[UnitId]) -> bool {
        let game = &self.game;
        let (Some(&attacker), Some(&defender)) = (attackers.first(), defenders.first()) else { return false };
        let sides = [attacker, defender].map(|id| game.unit(id).side);
        if sides[0] == sides[1] || game.flow().overrun.is_some() || game.flow().flight.is_some() {
            return false;
        }
        let party = |units: &[UnitId], side| {
            game.sharing(None, units.iter().copied().filter(|&id| game.unit(id).side == side))
        };
        let (attackers, defenders) = (party(attackers, sides[0]), party(defenders, sides[1]));
        let (hex, ground) = (game.unit(defender).hex, game.ground(defender));
        for &id in attackers.iter().chain(&defenders) {
            self.reveal(id);
            self.place(id, hex, ground);
        }
        let [these, those] =
            [&attackers, &defenders].map(|units| words::list(units.iter().map(|&id| self.game.name(id))));
        self.tell(LineKind::Action, sides[0], format!("An overrun: {these} against {those}."));
        self.begin_overrun(sides, attackers, defenders, hex, ground);
        true
    }

    pub(crate) fn blast_by_script(&mut self, side: SideId, units: &[UnitId], further: u8) -> bool {
        if self.game.flow().overrun.is_some() || self.game.flow().flight.is_some() {
            return false;
        }
        let at = units.first().and_then(|&id| self.game.unit(id).hex);
        self.game.sharing(None, units.iter().copied()).into_iter().for_each(|id| self.destroy(side, id));
        self.flow().flight = Some(Flight {
            side,
            load: Load::Blast { at, further, source: units.first().copied() },
            tried: Vec::new(),
        });
        true
    }
}
