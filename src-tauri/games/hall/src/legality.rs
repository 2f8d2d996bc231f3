//! Whether an order may be given. It looks only at the public map, and never at another order.

use adjutant_engine::ids::{CardId, TeamId, UnitId};
use adjutant_engine::seat::SideId;
use adjutant_engine::words::count;

use crate::Hall;
use crate::ids::SiteId;
use crate::map::{Hex, Terrain};
use crate::order::{Order, Played};
use crate::refusal::{Refusal, illegal, known};
use crate::setup::enemy_of;
use crate::spec::{Effect, Lift, Power, SiteState};

type Checked<T = ()> = Result<T, Refusal>;

fn hexes(n: u8) -> String {
    if n == 1 { "1 hex".to_owned() } else { format!("{n} hexes") }
}

impl Hall {
    /// That all it names exists, which everything else about an order takes for granted.
    pub(crate) fn known_order(&self, order: &Order) -> Checked {
        let file = &self.setup.file;
        let (mut units, mut cards): (Vec<UnitId>, Vec<CardId>) = (Vec::new(), Vec::new());
        match *order {
            Order::Move { unit, .. } | Order::Rebuild { unit } | Order::Defend { unit, .. } => {
                units.push(unit)
            }
            Order::Attack { unit, target, .. } => units.extend([unit, target]),
            Order::Fire { fires, target, .. } => {
                known("fires", fires.index(), file.fires.len())?;
                units.push(target);
            }
            Order::Repair { site, unit } => {
                known("site", site.index(), file.sites.len())?;
                units.extend(unit);
            }
            Order::Inform { .. } => {}
            Order::Play { card, unit, .. } => {
                cards.push(card);
                units.extend(unit);
            }
        }
        cards.extend(order.cards().iter().map(|played| played.card));
        units.extend(order.cards().iter().filter_map(|played| played.against));
        cards.iter().try_for_each(|card| known("card", card.index(), file.cards.len()))?;
        units.iter().try_for_each(|unit| known("unit", unit.index(), file.units.len()))
    }

    pub(crate) fn may_order(&self, team: TeamId, order: &Order) -> Checked {
        self.known_order(order)?;
        let (setup, side) = (&self.setup, self.setup.side_of(team));
        let has_power = |power, what: &str| match setup.team(team).may.contains(&power) {
            true => Ok(()),
            false => illegal(format!("{} cannot {what}.", setup.team(team).name)),
        };
        match *order {
            Order::Move { unit, hex, by_air } => match self.own(team, unit)? {
                Some(_) if by_air => illegal("Only a unit that is afloat can be flown in."),
                Some(from) => self.may_move(from, hex, side),
                None => self.may_land(hex, if by_air { Lift::Air } else { Lift::Sea }, side),
            },
            Order::Attack { unit, target, ammo, .. } => self.may_attack(team, unit, target, ammo),
            Order::Rebuild { unit } => match self.own(team, unit)? {
                _ if setup.side(side).rebuilds => Ok(()),
                _ => {
                    illegal(format!("{} cannot rebuild. A unit with no order holds.", setup.side(side).name))
                }
            },
            Order::Defend { unit, ammo, ref cards } => match self.own(team, unit)? {
                None => illegal("A unit that is afloat cannot be attacked."),
                _ if ammo == 0 && cards.is_empty() => {
                    illegal("A unit defends anyway. Commit Ammo or a card to help it.")
                }
                _ => self.may_spend(unit, ammo),
            },
            Order::Fire { fires, target, .. } => {
                match (setup.gunners(fires), self.enemy_ashore(side, target)?) {
                    ((owner, _), _) if owner != team => {
                        illegal(format!("That is for {} to order.", setup.team(owner).name))
                    }
                    ((_, Some(unit)), at) => {
                        self.may_reach(team, unit, at, setup.rules().hexes.artillery, "Artillery")
                    }
                    _ => Ok(()),
                }
            }
            Order::Repair { site, unit: None } => {
                has_power(Power::Repair, "repair").and(self.needs_repair(site))
            }
            Order::Repair { unit: Some(unit), .. } if !setup.unit(unit).engineers => {
                illegal(format!("{} has no engineers.", setup.label(unit)))
            }
            Order::Repair { site, unit: Some(unit) } => (self.needs_repair(site)).and(self.may_reach(
                team,
                unit,
                setup.site_hex(site),
                setup.rules().hexes.engineers,
                "A repair",
            )),
            Order::Inform { .. } => has_power(Power::Inform, "run information operations"),
            Order::Play { card, unit, hex } => self.may_play(side, card, unit, hex),
        }?;
        self.may_accompany(side, order)
    }

    fn in_play(&self, unit: UnitId) -> Checked<Option<Hex>> {
        match self.state.board.is_in_play(unit) {
            true => Ok(self.state.board.hex_of(unit)),
            false => illegal(format!("{} has been removed.", self.setup.label(unit))),
        }
    }

    /// Where it is, if it is ashore.
    fn own(&self, team: TeamId, unit: UnitId) -> Checked<Option<Hex>> {
        let (setup, owner) = (&self.setup, self.setup.owner(unit));
        match owner == team {
            true => self.in_play(unit),
            false => {
                illegal(format!("{} takes its orders from {}.", setup.label(unit), setup.team(owner).name))
            }
        }
    }

    pub(crate) fn enemy(&self, side: SideId, unit: UnitId) -> Checked<Option<Hex>> {
        match self.setup.allegiance(unit) == side {
            true => illegal(format!("{} is on your own side.", self.setup.label(unit))),
            false => self.in_play(unit),
        }
    }

    fn enemy_ashore(&self, side: SideId, unit: UnitId) -> Checked<Hex> {
        let afloat = || illegal(format!("{} is afloat, and out of reach.", self.setup.label(unit)));
        self.enemy(side, unit)?.map_or_else(afloat, Ok)
    }

    fn may_enter(&self, hex: Hex, side: SideId) -> Checked {
        match self.setup.map.terrain(hex) {
            None => illegal(format!("{hex} is off the map.")),
            Some(Terrain::Sea) => illegal(format!("{hex} is sea.")),
            _ if self.state.board.count_in(&self.setup, hex, enemy_of(side)) > 0 => {
                illegal(format!("The enemy holds {hex}."))
            }
            _ => Ok(()),
        }
    }

    fn may_move(&self, from: Hex, to: Hex, side: SideId) -> Checked {
        self.may_enter(to, side)?;
        let (most, far) = (self.setup.rules().hexes.r#move, from.distance(to));
        match far {
            0 => illegal("It is there already. A unit with no order holds."),
            _ if far > most.into() => {
                illegal(format!("{to} is {far} hexes away, and a move is {} at most.", hexes(most)))
            }
            _ if self.state.board.routes(&self.setup, from, side).contains_key(&to) => Ok(()),
            _ => illegal(format!("There is no way to {to}: a unit halts as soon as it is beside an enemy.")),
        }
    }

    fn may_sail(&self, hex: Hex, by: Lift, side: SideId) -> Checked {
        let (setup, site) = (&self.setup, self.setup.site_at(hex));
        let airfield = site.filter(|&site| setup.site(site).lands == Some(Lift::Air));
        let has_lift =
            setup.file.transports.iter().zip(&setup.shippers).any(|(it, &of)| it.by == by && of == side);
        match (by, airfield.map(|site| self.state.board.sites[site.index()].state)) {
            (Lift::Sea, _) if setup.map.offshore(hex).is_none() => {
                illegal(format!("{hex} is not on the coast."))
            }
            (Lift::Air, None) => illegal(format!("There is no airfield in {hex}.")),
            (Lift::Air, Some(SiteState::Destroyed)) => illegal("That airfield is destroyed."),
            _ if !has_lift => illegal(format!("{} has no such transport.", setup.side(side).name)),
            _ => Ok(()),
        }
    }

    fn may_land(&self, hex: Hex, by: Lift, side: SideId) -> Checked {
        self.may_enter(hex, side).and(self.may_sail(hex, by, side))
    }

    fn may_spend(&self, unit: UnitId, ammo: u8) -> Checked {
        match self.state.board.unit(unit).combat {
            combat if ammo > combat => illegal(format!(
                "{} can use at most {combat} Ammo, which is its Combat.",
                self.setup.label(unit)
            )),
            _ => Ok(()),
        }
    }

    fn may_attack(&self, team: TeamId, unit: UnitId, target: UnitId, ammo: u8) -> Checked {
        let (side, label) = (self.setup.side_of(team), |unit| self.setup.label(unit));
        match (self.own(team, unit)?, self.enemy_ashore(side, target)?) {
            (None, at) => self.may_sail(at, Lift::Sea, side)?,
            (Some(from), at) if !from.touches(at) => {
                let (unit, target) = (label(unit), label(target));
                return illegal(format!(
                    "{unit} is not beside {target}, and cannot both move and fight in a turn."
                ));
            }
            _ => {}
        }
        if ammo == 0 { illegal("An attack needs at least 1 Ammo.") } else { self.may_spend(unit, ammo) }
    }

    fn may_reach(&self, team: TeamId, unit: UnitId, to: Hex, most: u8, what: &str) -> Checked {
        match self.own(team, unit)?.map(|from| from.distance(to)) {
            None => illegal(format!("{} must be ashore for that.", self.setup.label(unit))),
            Some(far) if far > most.into() => {
                illegal(format!("{what} reaches {}, and {to} is {far} away.", hexes(most)))
            }
            _ => Ok(()),
        }
    }

    fn needs_repair(&self, site: SiteId) -> Checked {
        match self.state.board.sites[site.index()].state {
            SiteState::Ok => illegal(format!("{} is intact.", self.setup.site(site).name)),
            _ => Ok(()),
        }
    }

    fn may_play(&self, side: SideId, card: CardId, unit: Option<UnitId>, hex: Option<Hex>) -> Checked {
        let (setup, board, card) = (&self.setup, &self.state.board, self.setup.card(card));
        let (name, ours, reach) = (&card.name, &setup.side(side).name, setup.rules().hexes.bomb);
        match (card.effect, unit, hex) {
            (Effect::Mob, None, Some(hex)) if setup.map.is_ashore(hex) => {
                match board.count_in(setup, hex, side) {
                    0 => Ok(()),
                    units => illegal(format!(
                        "{name} needs a hex with no {ours} unit, and {hex} has {}.",
                        count(units as u32, "unit")
                    )),
                }
            }
            (Effect::Mob, ..) => illegal(format!("{name} is played on a hex of land.")),
            (Effect::Bomb, Some(unit), None) => match self.enemy_ashore(side, unit)? {
                at if board.ashore(setup, side).any(|(_, from)| from.distance(at) <= reach.into()) => Ok(()),
                _ => illegal(format!("{name} strikes within {} of a {ours} unit.", hexes(reach))),
            },
            (Effect::Recruit, Some(unit), None) if setup.allegiance(unit) == side => {
                self.in_play(unit).map(drop)
            }
            (Effect::Bomb, ..) => illegal(format!("{name} is played on an enemy unit.")),
            (Effect::Recruit, ..) => illegal(format!("{name} is played on a {ours} unit.")),
            _ => illegal(format!("{name} goes with an order of your own.")),
        }
    }

    fn may_accompany(&self, side: SideId, order: &Order) -> Checked {
        for (place, &Played { card: id, against }) in order.cards().iter().enumerate() {
            let (name, effect) = (&self.setup.card(id).name, self.setup.card(id).effect);
            match (order.must_name_an_attacker(effect), against) {
                _ if !order.takes(effect) => illegal(format!("{name} cannot go with this order.")),
                _ if order.cards()[..place].iter().any(|it| it.card == id) => {
                    illegal(format!("Only one {name} counts in a combat."))
                }
                (true, None) => illegal(format!("In defence, {name} must name one attacker.")),
                (true, Some(unit)) => self.enemy(side, unit).map(drop),
                (false, Some(_)) => illegal(format!("{name} names no attacker here.")),
                (false, None) => Ok(()),
            }?;
        }
        Ok(())
    }
}
