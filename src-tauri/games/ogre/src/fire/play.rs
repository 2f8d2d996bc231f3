//! An attack, from its declaration to its dice.

use adjutant_engine::log::LineKind;
use adjutant_engine::report::Deed;
use adjutant_engine::seat::SideId;
use adjutant_engine::words;

use crate::command::{Attack, RollResult};
use crate::refusal::{Ruling, within};
use crate::rolls::task::{Strike, Task};
use crate::spec::{Sort, Trait};
use crate::state::{Flight, Gun, Load};
use crate::umpire::Umpire;

impl Umpire<'_> {
    pub(crate) fn attack(&mut self, attack: &Attack, face: Option<u32>) -> Ruling {
        let side = self.game.may_declare(self.seat, attack)?;
        // Before anything that depends on what a hidden target is.
        face.map_or(Ok(()), |face| within("The face", face, 1, 6_u32))?;
        self.game.heed(attack)?;
        if !attack.in_range {
            self.game.check_range(attack)?;
        }
        let target = attack.target.unit();
        // To refuse for what a hidden unit is would tell what it is, at no cost.
        if !target.is_some_and(|id| self.game.unit(id).hidden) {
            self.game.may_hurt(attack)?;
        }
        attack.guns.iter().for_each(|gun| self.reveal(gun.unit));
        let firers = words::list(attack.guns.iter().map(|&gun| self.game.gun_name(gun)));
        let verb = if attack.guns.len() == 1 { "fires" } else { "fire" };
        let hidden_name = target.map(|id| self.game.name(id));
        let near = target.into_iter().chain(attack.beside.clone());
        let hex = self.game.target_hex(&attack.target)?;
        let near = self.game.sharing(hex, near);
        near.into_iter().filter(|&id| self.before.unit(id).side != side).for_each(|id| self.reveal(id));

        self.flush_near(hex, 0, Some(side));

        let mut attack = attack.clone();
        attack.beside.retain(|&id| self.game.unit(id).is_in_play());
        let is_sound =
            target.is_none_or(|id| self.game.unit(id).is_in_play()) && self.game.may_hurt(&attack).is_ok();
        let plan = is_sound.then(|| self.game.plan(side, &attack)).transpose()?;
        let what = match &plan {
            Some(plan) => format!("{}: {}", lowered(&plan.strikes[0].title), plan.sums.to_lowercase()),
            None => format!("{}, to no effect", hidden_name.unwrap_or_default()),
        };
        let mut by: Vec<_> = attack.guns.iter().map(|gun| gun.unit).collect();
        by.sort_unstable();
        by.dedup();
        self.tell(LineKind::Action, side, format!("{firers} {verb} at {what}.")).deed =
            Some(Deed::Attack { by, on: target });
        self.told.rotate_right(1);

        let salvo = plan.as_ref().and_then(|_| self.salvo(side, &attack));
        for &gun in &attack.guns {
            self.spend(gun);
            if self.game.weapon(gun).sort == Sort::Antipersonnel && self.game.flow().overrun.is_none() {
                self.flow().so_far.raked.extend(target.iter().chain(&attack.group).map(|&id| (gun.unit, id)));
            }
        }
        let strikes = plan.map_or(Vec::new(), |plan| plan.strikes);
        let at_building = target.is_some_and(|id| self.game.kind(id).is_building());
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
        self.fresh.extend(strikes.into_iter().map(Task::Strike));
        self.queue_fresh();
        face.filter(|_| needs_a_die).map_or(Ok(()), |face| self.take_result(RollResult::Faces(vec![face])))
    }

    /// If the attack has Ogre missiles in it, and the target's side has a laser in sight.
    fn salvo(&self, side: SideId, attack: &Attack) -> Option<Load> {
        let game = &self.game;
        let target = game.unit(attack.target.unit().filter(|_| game.flow().overrun.is_none())?).side;
        game.force(target)
            .find(|&id| target != side && !game.unit(id).hidden && game.kind(id).is(Trait::Laser))?;
        let (mut attack, mut strikes) = (attack.clone(), Vec::new());
        loop {
            strikes.push(if attack.guns.is_empty() {
                Vec::new()
            } else {
                game.plan(side, &attack).ok()?.strikes
            });
            let is_missile = |gun: &&mut Gun| matches!(game.weapon(**gun).sort, Sort::Missile | Sort::Rack);
            let Some(missile) = attack.guns.iter_mut().find(is_missile) else {
                return (strikes.len() > 1).then_some(Load::Salvo { target, strikes });
            };
            missile.count -= 1;
            attack.guns.retain(|gun| gun.count > 0);
        }
    }

    pub(crate) fn spend(&mut self, gun: Gun) {
        let (sort, in_overrun) = (self.game.weapon(gun).sort, self.game.flow().overrun.is_some());
        let is_laser = self.game.kind(gun.unit).is(Trait::Laser);
        let is_out_of_turn = self.game.unit(gun.unit).side != self.game.flow().active;
        if let Some(overrun) = &mut self.flow().overrun {
            overrun.fired.push(gun);
        }
        let unit = self.unit(gun.unit);
        unit.spent |= is_laser && is_out_of_turn;
        let arm = &mut unit.arms[usize::from(gun.weapon)];
        if sort == Sort::Rack || !in_overrun {
            arm.fired = arm.fired.saturating_add(gun.count);
        }
        match sort {
            Sort::Missile | Sort::OneShot | Sort::Cruise => {
                (arm.left, arm.used) = (arm.left - gun.count, arm.used.saturating_add(gun.count));
            }
            Sort::Rack => {
                (unit.stores, unit.missiles_fired) =
                    (unit.stores - gun.count, unit.missiles_fired.saturating_add(gun.count))
            }
            _ => {}
        }
        self.check_ogre(gun.unit);
    }
}

/// A hex's name starts with "The", and a unit's keeps its capital.
fn lowered(title: &str) -> String {
    title.strip_prefix("The ").map_or(title.to_owned(), |rest| format!("the {rest}"))
}
