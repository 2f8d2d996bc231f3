//! Whether a ram may be made, and what it would do to each of the two.

use crate::fire::combat_roll::CombatRoll;
use crate::fire::results_table::{Column, Needs};
use crate::prelude::*;
use crate::refusal::first_of;
use crate::spec::CloseCombat;

#[derive(Clone, Copy)]
pub(crate) struct Ram<'a> {
    pub rammer: UnitRef<'a>,
    pub target: UnitRef<'a>,
}

pub(crate) struct PlannedRam {
    pub tasks: Vec<Task>,
    /// How many of the turn's rams it uses.
    pub uses: u8,
}

impl<'a> UnitRef<'a> {
    /// Makes the checks that do not depend on what a hidden target is.
    pub fn ram_on(self, target: UnitId) -> Ruling<Ram<'a>> {
        let (game, target) = (self.game, self.game.present(target)?.may_be_attacked()?);
        let ram = Ram { rammer: self, target };
        match game.overrun() {
            Some(overrun) => {
                refuse_if(game.firing_side()? != self.side, Timing::OtherSidesRound)?;
                let is_facing = self.is_in_overrun() && overrun.foes(self.side).contains(&target.id);
                ram.cannot(&[
                    (!is_facing, Cannot::NotFacing),
                    (overrun.round > 1 || overrun.rammed.contains(&self.id), Cannot::NotFirstRound),
                    (self.is_disabled() || !self.is_mobile(), Cannot::Immobile),
                ])?;
            }
            None => {
                self.may_close().and(self.can_reach(target))?;
                ram.cannot(&[(game.rules().close_combat != CloseCombat::Ramming, Cannot::OnlyInOverruns)])?;
            }
        }
        ram.cannot(&[
            (self.kind().is_infantry(), Cannot::InfantryRammer),
            (target.side == self.side && !target.is_city_hall(), Cannot::OwnSide),
            (target.aboard.is_some(), Cannot::TargetRiding),
        ])?;
        Ok(ram)
    }
}

impl Ram<'_> {
    fn refusal(self, why: Cannot) -> Refusal {
        Refusal::CannotRam { unit: self.rammer.name(), why }
    }

    fn cannot(self, reasons: &[(bool, Cannot)]) -> Ruling {
        first_of(reasons, |why| self.refusal(why))
    }

    /// Each of the two is struck by the other's side.
    fn strike(self, on: UnitRef, blows: Vec<Blow>) -> Option<Task> {
        let by = if on.id == self.target.id { self.rammer.side } else { self.target.side };
        let strike = Strike::new(on.game, by, blows);
        Some(Task::Strike(Strike { firer: Some(self.rammer.id), is_ram: true, ..strike }))
    }

    /// The same die decides for a vehicle and its riders.
    fn crash(self, on: UnitRef, blow: impl Fn(Victim) -> Blow) -> Option<Task> {
        self.strike(on, Victim::Armour(on.id).with_riders(on).map(blow).collect())
    }

    fn wreck(self, on: UnitRef) -> Option<Task> {
        self.crash(on, Blow::certain)
    }

    fn at_even_odds(self, on: UnitRef) -> Option<Task> {
        let faces = on.game.rules().table.needs(Column::ToOne(1)).faces(0);
        self.crash(on, |victim| Blow { victim, odds: Column::ToOne(1).to_string(), faces })
    }

    fn take_treads(self, on: UnitRef, treads: u8) -> Option<Task> {
        self.strike(on, vec![Blow::certain(Victim::Points(on.id, treads))]).filter(|_| treads > 0)
    }

    fn roll_for_loss(self, dice: u8) -> Option<Task> {
        (dice > 0).then_some(Task::Loss { by: self.rammer.side, unit: self.target.id, dice, cause: None })
    }

    pub fn plan(self) -> Ruling<PlannedRam> {
        let (Ram { rammer, target }, game) = (self, self.rammer.game);
        let (ours, theirs, rules) = (rammer.kind(), target.kind(), &game.rules().ramming);
        let has_ap = rammer.guns().any(|gun| gun.sort == Sort::Antipersonnel && gun.barrels() > 0);
        let (harm, cost) = match (ours.class, theirs.class) {
            (_, Class::Infantry) if game.flow().in_overrun() || !has_ap => {
                return Err(self.refusal(Cannot::InfantryTarget));
            }
            (_, Class::Infantry) => {
                (self.strike(target, vec![Blow::certain(Victim::Squad(target.id))]), None)
            }
            _ if target.is_submerged() && !matches!(ours.class, Class::Ogre | Class::Superheavy) => {
                return Err(self.refusal(Cannot::TargetSubmerged));
            }
            (Class::Ogre, Class::Building) => {
                (self.roll_for_loss(ours.ram_building_dice), self.take_treads(rammer, rules.building))
            }
            (_, Class::Building) => (self.roll_for_loss(ours.ram_building_dice), self.wreck(rammer)),
            (Class::Ogre, Class::Ogre) => {
                let cost = if theirs.size > ours.size { rules.larger_ogre } else { rules.other_ogre };
                (self.roll_for_loss(ours.ram_dice), self.take_treads(rammer, cost))
            }
            (Class::Superheavy, Class::Ogre) => {
                (self.roll_for_loss(ours.ram_dice), self.at_even_odds(rammer))
            }
            (_, Class::Ogre) => (self.take_treads(target, ours.ram_treads), self.wreck(rammer)),
            (Class::Ogre, _) if theirs.is(Trait::CommandPost) => {
                (self.wreck(target), self.take_treads(rammer, theirs.defence))
            }
            (Class::Ogre, _) => (self.crush(), self.take_treads(rammer, theirs.ram_cost)),
            (Class::Gev, _) if ours.attack > 0 => (self.gev_attack(), self.wreck(rammer)),
            _ => return Err(self.refusal(Cannot::OnlyOgresAndBuildings)),
        };
        let uses = match (ours.class, theirs.class) {
            (_, Class::Infantry) => 0,
            (Class::Ogre | Class::Superheavy, Class::Ogre) => rules.each_turn,
            _ => 1,
        };
        self.cannot(&[
            (harm.is_none(), Cannot::TooLight),
            (uses > 0 && rammer.acted.rams.saturating_add(uses) > rules.each_turn, Cannot::NoRamsLeft),
        ])?;
        Ok(PlannedRam { tasks: harm.into_iter().chain(cost).collect(), uses })
    }

    /// What an Ogre does to armour.
    fn crush(self) -> Option<Task> {
        let (target, destroys) = (self.target, self.target.game.rules().ramming.destroys);
        let faces = Needs { disables: 1, destroys }.faces(0);
        match target.kind() {
            kind if target.is_disabled() || target.hindrances.stuck || kind.moves == 0 => self.wreck(target),
            kind if kind.class == Class::Superheavy => self.at_even_odds(target),
            _ => self.crash(target, |victim| Blow { victim, odds: format!("{destroys}+"), faces }),
        }
    }

    /// Its riders add their attack.
    fn gev_attack(self) -> Option<Task> {
        let (Ram { rammer, target }, game) = (self, self.rammer.game);
        let own = u32::from(rammer.kind().attack) * u32::from(game.rules().ramming.gev_multiplier);
        let attack_of = |rider: UnitRef| u32::from(rider.strength) * u32::from(rider.kind().attack);
        let strength = own + game.each(&rammer.riders()).map(attack_of).sum::<u32>();
        self.strike(target, CombatRoll::usual(game).on_units(vec![target.id], |_| strength.into()))
    }
}
