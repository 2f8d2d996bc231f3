//! An attack, from its declaration to its dice.

use adjutant_engine::report::Deed;

use super::attack::AttackRef;
use crate::command::{Attack, RollResult};
use crate::prelude::*;
use crate::state::{Flight, Load};

impl Umpire<'_> {
    pub fn attack(&mut self, mut attack: Attack, face: Option<u32>) -> Ruling {
        let side = attack.in_battle(&self.game).may_declare(self.seat)?;
        face.map_or(Ok(()), |face| within(Amount::Face, face, 1, 6_u32))?;
        attack.note_terrain(&mut self.game)?;
        let (aimed, target) = (attack.in_battle(&self.game), attack.target.unit());
        if !attack.in_range {
            aimed.check_range()?;
        }
        // A refusal that depended on what a hidden unit is would give that away at no cost.
        if !aimed.is_on_hidden_unit() {
            aimed.may_hurt()?;
        }
        let (hex, mut by) = (aimed.hex()?, ids(aimed.guns().map(|gun| gun.unit)));
        self.reveal_all(&by);
        // Revealing the enemy can change what units are called, so the names are taken first.
        let guns = attack.in_battle(&self.game).guns().map(GunRef::full_name).collect();
        let target_name = target.map(|id| self.game.unit(id).name()).unwrap_or_default();
        let mut near = self.game.sharing(hex, target.into_iter().chain(attack.beside.clone()));
        near.retain(|&id| self.game.unit(id).side != side);
        self.reveal_all(&near);
        self.uncover_near(hex, 0, Some(side));

        attack.beside.retain(|&id| self.game.unit(id).is_in_play());
        let aimed = attack.in_battle(&self.game);
        let is_sound = aimed.target().is_none_or(|unit| unit.is_in_play()) && aimed.may_hurt().is_ok();
        let plan = is_sound.then(|| aimed.plan(side)).transpose()?;
        let salvo = plan.as_ref().and_then(|_| aimed.as_salvo(side));
        by.sort_unstable();
        by.dedup();
        let news = SideNews::Attacks { guns, target_name, plan: plan.as_ref() };
        self.tell_of_side(side, news).deed = Some(Deed::Attack { by, on: target });
        self.put_last_line_first();

        for &gun in &attack.guns {
            self.spend(gun);
            if self.game.gun(gun).sort == Sort::Antipersonnel && !self.game.flow().in_overrun() {
                self.flow().so_far.raked.extend(target.iter().chain(&attack.group).map(|&id| (gun.unit, id)));
            }
        }
        let strikes = plan.map_or(Vec::new(), |plan| plan.strikes);
        let at_building = target.is_some_and(|id| self.game.unit(id).kind().is_building());
        if let Some(overrun) = &mut self.flow().overrun {
            overrun.at_building |= at_building;
            if !strikes.iter().all(Strike::is_harmless) {
                overrun.quiet = 0;
            }
        }
        if let Some(load) = salvo {
            self.flow().flight = Some(Flight { side, load, tried: Vec::new() });
            return Ok(());
        }
        let needs_a_die = strikes.first().is_some_and(|strike| !strike.is_certain());
        self.new_tasks.extend(strikes.into_iter().map(Task::Strike));
        self.queue_new_tasks();
        face.filter(|_| needs_a_die).map_or(Ok(()), |face| self.take_result(RollResult::Faces(vec![face])))
    }

    pub fn spend(&mut self, gun: Gun) {
        let (fired, flow) = (self.game.gun(gun), self.game.flow());
        let (sort, in_overrun) = (fired.sort, flow.in_overrun());
        let is_spent = fired.unit.kind().is(Trait::Laser) && fired.unit.side != flow.active;
        self.flow().overrun.iter_mut().for_each(|overrun| overrun.fired.push(gun));
        let unit = self.unit(gun.unit);
        unit.spent |= is_spent;
        let arm = &mut unit.arms[usize::from(gun.weapon)];
        if sort == Sort::Rack || !in_overrun {
            arm.fired = arm.fired.saturating_add(gun.count);
        }
        match sort {
            Sort::Missile | Sort::OneShot | Sort::Cruise => {
                (arm.left, arm.used) = (arm.left - gun.count, arm.used.saturating_add(gun.count));
            }
            Sort::Rack => {
                unit.stores -= gun.count;
                unit.missiles_fired = unit.missiles_fired.saturating_add(gun.count);
            }
            _ => {}
        }
        self.check_ogre(gun.unit);
    }
}

impl AttackRef<'_> {
    /// The attack as missiles in flight, if it has Ogre missiles in it and the target's side has a laser face up.
    fn as_salvo(self, side: SideId) -> Option<Load> {
        let game = self.game;
        let enemy = self.target().filter(|unit| unit.side != side && !game.flow().in_overrun())?.owner();
        enemy.force().find(|unit| !unit.hidden && unit.kind().is(Trait::Laser))?;
        let (mut rest, mut strikes) = (Attack::clone(&self), Vec::new());
        loop {
            let plan = (!rest.guns.is_empty()).then(|| rest.in_battle(game).plan(side)).transpose().ok()?;
            strikes.push(plan.map_or(Vec::new(), |plan| plan.strikes));
            let Some(missile) = rest.guns.iter_mut().find(|gun| game.gun(**gun).is_ogre_missile()) else {
                return (strikes.len() > 1).then_some(Load::Salvo { target: enemy.id, strikes });
            };
            missile.count -= 1;
            rest.guns.retain(|gun| gun.count > 0);
        }
    }
}
