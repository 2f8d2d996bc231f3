//! What a ram would do to each of the two.

use adjutant_engine::ids::UnitId;

use crate::fire::outcomes::Reading;
use crate::fire::results_table::{Column, Hit, Needs};
use crate::refusal::{Cannot, Ruling, Timing, not_now, unless};
use crate::rolls::task::{Blow, Strike, Task, Victim};
use crate::spec::{Class, CloseCombat, Sort, Trait};
use crate::{Ogre, Refusal};

pub struct Ram {
    pub tasks: Vec<Task>,
    /// How many of the turn's rams it uses.
    pub uses: u8,
}

impl Ogre {
    /// What the rammer can judge without knowing a hidden unit.
    pub(crate) fn may_try_ram(&self, id: UnitId, target: UnitId) -> Ruling {
        self.may_be_attacked(target)?;
        let (unit, kind) = (self.unit(id), self.kind(id));
        let cannot = |reasons: &[_]| unless(reasons, |why| Refusal::CannotRam { unit: self.name(id), why });
        match &self.flow().overrun {
            Some(overrun) => {
                not_now(&[(self.firing_side()? != unit.side, Timing::OtherSidesRound)])?;
                cannot(&[
                    (
                        !overrun.units.contains(&id) || !self.foes(overrun, unit.side).contains(&target),
                        Cannot::NotFacing,
                    ),
                    (overrun.round > 1 || overrun.rammed.contains(&id), Cannot::NotFirstRound),
                    (unit.is_disabled() || !self.is_mobile(id), Cannot::Immobile),
                ])?;
            }
            None => {
                self.may_close(id).and(self.can_reach(id, target))?;
                cannot(&[(self.rules().close_combat != CloseCombat::Ramming, Cannot::OnlyInOverruns)])?;
            }
        }
        cannot(&[
            (kind.is_infantry(), Cannot::InfantryRammer),
            (self.unit(target).side == unit.side && !self.is_city_hall(target), Cannot::OwnSide),
            (self.unit(target).aboard.is_some(), Cannot::TargetRiding),
        ])
    }

    pub(crate) fn plan_ram(&self, id: UnitId, target: UnitId) -> Ruling<Ram> {
        let (rammer, kind, rules) = (self.kind(id), self.kind(target), &self.rules().ramming);
        let (side, other) = (self.unit(id).side, self.unit(target).side);
        let cannot = |why| Refusal::CannotRam { unit: self.name(id), why };
        let reading = if self.flow().overrun.is_some() { Reading::Overrun } else { Reading::Plain };
        let strike = |by, blows: Vec<Blow>| {
            Task::Strike(Strike {
                by,
                firer: Some(id),
                is_ram: true,
                cause: None,
                title: self.victim_name(&blows[0].victim),
                blows,
            })
        };
        // Riders go by the same die.
        let crash = |by, unit: UnitId, odds: &str, needs: Needs| {
            let riders = Some(self.riders(unit)).filter(|riders| !riders.is_empty());
            let victims = [Victim::Armour(unit)].into_iter().chain(riders.map(Victim::Group));
            strike(
                by,
                victims.map(|victim| Blow { victim, odds: odds.to_owned(), faces: needs.faces(0) }).collect(),
            )
        };
        let wrecked = |by, unit| crash(by, unit, "no roll", Needs::only(1));
        let even = |by, unit| crash(by, unit, "1-1", self.rules().table.needs(Column::ToOne(1)));
        let certain = |by, victim| {
            strike(by, vec![Blow { victim, odds: "no roll".to_owned(), faces: [Hit::Destroyed; 6] }])
        };
        let costs = |treads| (treads > 0).then(|| certain(other, Victim::Points(id, treads)));
        let rolled = |dice| (dice > 0).then_some(Task::Loss { by: side, unit: target, dice, cause: None });

        let has_ap =
            self.guns(id).any(|gun| self.weapon(gun).sort == Sort::Antipersonnel && self.barrels(gun) > 0);
        let (harm, cost, uses) = match (rammer.class, kind.class) {
            (_, Class::Infantry) if reading == Reading::Overrun || !has_ap => {
                return Err(cannot(Cannot::InfantryTarget));
            }
            (_, Class::Infantry) => (Some(certain(side, Victim::Squad(target))), None, 0),
            _ if self.is_submerged(target) && !matches!(rammer.class, Class::Ogre | Class::Superheavy) => {
                return Err(cannot(Cannot::TargetSubmerged));
            }
            (Class::Ogre, Class::Building) => (rolled(rammer.ram_building_dice), costs(rules.building), 1),
            (_, Class::Building) => (rolled(rammer.ram_building_dice), Some(wrecked(other, id)), 1),
            (Class::Ogre, Class::Ogre) => {
                let cost = if kind.size > rammer.size { rules.larger_ogre } else { rules.other_ogre };
                (rolled(rammer.ram_dice), costs(cost), rules.each_turn)
            }
            (Class::Superheavy, Class::Ogre) => {
                (rolled(rammer.ram_dice), Some(even(other, id)), rules.each_turn)
            }
            (_, Class::Ogre) => {
                let treads =
                    (rammer.ram_treads > 0).then(|| certain(side, Victim::Points(target, rammer.ram_treads)));
                (treads, Some(wrecked(other, id)), 1)
            }
            (Class::Ogre, _) if kind.is(Trait::CommandPost) => {
                (Some(wrecked(side, target)), costs(kind.defence), 1)
            }
            (Class::Ogre, _) => {
                let harm = match kind.class {
                    _ if self.unit(target).is_disabled()
                        || self.unit(target).hindrances.stuck
                        || kind.moves == 0 =>
                    {
                        wrecked(side, target)
                    }
                    Class::Superheavy => even(side, target),
                    _ => crash(
                        side,
                        target,
                        &format!("{}+", rules.destroys),
                        Needs { disables: 1, destroys: rules.destroys },
                    ),
                };
                (Some(harm), costs(kind.ram_cost), 1)
            }
            (Class::Gev, _) if rammer.attack > 0 => {
                let riders = self
                    .riders(id)
                    .into_iter()
                    .map(|it| self.squads(&[it]) * u32::from(self.kind(it).attack));
                let strength =
                    u32::from(rammer.attack) * u32::from(rules.gev_multiplier) + riders.sum::<u32>();
                let blows = self.blows_on(vec![target], |_| strength.into(), 0, reading);
                (Some(strike(side, blows)), Some(wrecked(other, id)), 1)
            }
            _ => return Err(cannot(Cannot::OnlyOgresAndBuildings)),
        };
        match harm {
            None => Err(cannot(Cannot::TooLight)),
            _ if uses > 0 && self.unit(id).acted.rams.saturating_add(uses) > rules.each_turn => {
                Err(cannot(Cannot::NoRamsLeft))
            }
            Some(harm) => Ok(Ram { tasks: [harm].into_iter().chain(cost).collect(), uses }),
        }
    }
}
