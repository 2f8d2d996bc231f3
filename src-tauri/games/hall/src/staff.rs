//! One team with the map before it: what it can pay for, and the orders that it may give.
//! An order is judged by the public map alone, and never by another order.

use crate::ids::{CardId, FiresId, SideId, SiteId, TeamId, UnitId, enemy_of};
use crate::map::Terrain;
use crate::sentences::Illegal::*;
use crate::sentences::{Narrator, Refusal, Ruling, Work, illegal};
use crate::spec::{Effect, Lift, Power, SiteState};
use crate::state::Team;
use crate::{Board, Bounds, Hex, Order, Played, Setup, State, Stock};

#[derive(Clone, Copy)]
pub struct Staff<'a> {
    pub setup: &'a Setup,
    pub board: &'a Board,
    pub team: TeamId,
    pub side: SideId,
    pub record: &'a Team,
    pub narrator: Narrator<'a>,
}

impl<'a> Staff<'a> {
    pub fn of(setup: &'a Setup, state: &'a State, team: TeamId) -> Staff<'a> {
        let (side, narrator) = (setup.side_of(team), Narrator { setup, state });
        Staff { setup, board: &state.board, team, side, record: state.team(team), narrator }
    }

    pub fn name(self) -> String {
        self.setup.team(self.team).name.clone()
    }

    pub fn has(self, power: Power) -> bool {
        self.setup.team(self.team).may.contains(&power)
    }

    pub fn cost(self, order: &Order) -> Stock {
        order.cost(self.setup, self.board)
    }

    pub fn cost_of_orders(self) -> Stock {
        self.record.orders.iter().fold(Stock::default(), |cost, order| cost.plus(&self.cost(order)))
    }

    /// Locked orders hold back what they cost.
    pub fn free_stock(self) -> Stock {
        self.record.stock.less(&if self.record.locked { self.cost_of_orders() } else { Stock::default() })
    }

    pub fn may_pay(self, cost: &Stock, from: &Stock) -> Ruling {
        match cost.less(from) {
            short if short.is_empty() => Ok(()),
            short => Err(Refusal::Unaffordable { team: self.name(), short: self.narrator.stock(&short) }),
        }
    }

    /// Gives its cost.
    pub fn may_reconnoitre(self) -> Ruling<Stock> {
        let cost = Stock { ap: self.setup.rules().ap.reconnaissance.into(), ..Stock::default() };
        match (self.has(Power::Reconnoitre), &self.record.sighting) {
            (false, _) => illegal(NoReconnaissance { team: self.name() }),
            (_, Some(_)) => illegal(SecondReconnaissance),
            _ => self.may_pay(&cost, &self.free_stock()).map(|()| cost),
        }
    }

    pub fn may_order(self, order: &Order) -> Ruling {
        Bounds(self.setup).order(order)?;
        match *order {
            Order::Move { unit, hex, by_air } => match self.own(unit)? {
                Some(_) if by_air => illegal(FlownFromLand),
                Some(from) => self.may_enter(hex).and_then(|()| self.may_move(from, hex)),
                None => {
                    self.may_enter(hex).and(self.may_land(hex, if by_air { Lift::Air } else { Lift::Sea }))
                }
            },
            Order::Attack { unit, target, ammo, .. } => self.may_attack(unit, target, ammo),
            Order::Rebuild { unit } if self.setup.side(self.side).rebuilds => self.own(unit).map(drop),
            Order::Rebuild { unit } => self.own(unit).and(illegal(NoRebuilding { side: self.side_name() })),
            Order::Defend { unit, ammo, ref cards } => match self.own(unit)? {
                None => illegal(DefenderAfloat),
                _ if ammo == 0 && cards.is_empty() => illegal(EmptyDefence),
                _ => self.may_spend(unit, ammo),
            },
            Order::Fire { fires, target, .. } => self.may_fire(fires, self.enemy_ashore(target)?),
            Order::Repair { site, unit } => self.may_repair(site, unit),
            Order::Inform { .. } if self.has(Power::Inform) => Ok(()),
            Order::Inform { .. } => illegal(NoInformation { team: self.name() }),
            Order::Play { card, unit, hex } => self.may_play(card, unit, hex),
        }?;
        self.may_accompany(order)
    }

    fn label(self, unit: UnitId) -> String {
        self.setup.label(unit).to_owned()
    }

    fn side_name(self) -> String {
        self.setup.side(self.side).name.clone()
    }

    /// Gives its hex, if it is ashore, as `own` and `enemy` do.
    fn in_play(self, unit: UnitId) -> Ruling<Option<Hex>> {
        match self.board.is_in_play(unit) {
            true => Ok(self.board.hex_of(unit)),
            false => illegal(Removed { unit: self.label(unit) }),
        }
    }

    fn own(self, unit: UnitId) -> Ruling<Option<Hex>> {
        match self.setup.owner(unit) {
            owner if owner == self.team => self.in_play(unit),
            owner => {
                illegal(NotYourUnit { unit: self.label(unit), owner: self.setup.team(owner).name.clone() })
            }
        }
    }

    pub fn enemy(self, unit: UnitId) -> Ruling<Option<Hex>> {
        match self.setup.allegiance(unit) == self.side {
            true => illegal(OwnSide { unit: self.label(unit) }),
            false => self.in_play(unit),
        }
    }

    /// Those in play, ashore or afloat.
    pub fn enemies(self) -> impl Iterator<Item = UnitId> {
        self.setup
            .units()
            .filter(move |&it| self.setup.allegiance(it) != self.side && self.board.is_in_play(it))
    }

    fn enemy_ashore(self, unit: UnitId) -> Ruling<Hex> {
        self.enemy(unit)?.map_or_else(|| illegal(TargetAfloat { unit: self.label(unit) }), Ok)
    }

    fn may_enter(self, hex: Hex) -> Ruling {
        match self.setup.map.terrain(hex) {
            None => illegal(OffTheMap(hex)),
            Some(Terrain::Sea) => illegal(Sea(hex)),
            _ if self.board.count_in(self.setup, hex, enemy_of(self.side)) > 0 => illegal(EnemyHolds(hex)),
            _ => Ok(()),
        }
    }

    fn may_move(self, from: Hex, to: Hex) -> Ruling {
        let most = self.setup.rules().hexes.r#move;
        match from.distance(to) {
            0 => illegal(ThereAlready),
            distance if distance > most.into() => illegal(TooFar { to, distance, most }),
            _ if self.board.routes(self.setup, from, self.side).contains_key(&to) => Ok(()),
            _ => illegal(NoWay(to)),
        }
    }

    fn may_land(self, hex: Hex, by: Lift) -> Ruling {
        match (by, self.board.landing_site(self.setup, hex, Lift::Air)) {
            (Lift::Sea, _) if self.setup.map.offshore(hex).is_none() => illegal(NotCoast(hex)),
            (Lift::Air, None) => illegal(NoAirfield(hex)),
            (Lift::Air, Some(SiteState::Destroyed)) => illegal(AirfieldDestroyed),
            _ if self.setup.transports(self.side, by).next().is_some() => Ok(()),
            _ => illegal(NoTransport { side: self.side_name() }),
        }
    }

    fn may_spend(self, unit: UnitId, ammo: u8) -> Ruling {
        let combat = self.board.unit(unit).combat;
        if ammo > combat { illegal(TooMuchAmmo { unit: self.label(unit), combat }) } else { Ok(()) }
    }

    pub fn may_attack(self, unit: UnitId, target: UnitId, ammo: u8) -> Ruling {
        match (self.own(unit)?, self.enemy_ashore(target)?) {
            (None, at) => self.may_land(at, Lift::Sea),
            (Some(from), at) if from.touches(at) => Ok(()),
            _ => illegal(NotBeside { unit: self.label(unit), target: self.label(target) }),
        }?;
        if ammo == 0 { illegal(NoAmmo) } else { self.may_spend(unit, ammo) }
    }

    fn may_reach(self, unit: UnitId, to: Hex, work: Work, most: u8) -> Ruling {
        match self.own(unit)?.map(|from| from.distance(to)) {
            None => illegal(Afloat { unit: self.label(unit) }),
            Some(distance) if distance > most.into() => illegal(OutOfReach { work, to, distance, most }),
            _ => Ok(()),
        }
    }

    fn may_fire(self, fires: FiresId, at: Hex) -> Ruling {
        match self.setup.gunners(fires) {
            (of, _) if of != self.team => illegal(NotYourFires { owner: self.setup.team(of).name.clone() }),
            (_, Some(unit)) => self.may_reach(unit, at, Work::Artillery, self.setup.rules().hexes.artillery),
            (_, None) => Ok(()),
        }
    }

    fn may_repair(self, site: SiteId, unit: Option<UnitId>) -> Ruling {
        let (setup, is_intact) = (self.setup, self.board.site(site).state == SiteState::Ok);
        match unit {
            None if !self.has(Power::Repair) => illegal(NoRepairs { team: self.name() }),
            Some(unit) if !setup.unit(unit).engineers => illegal(NoEngineers { unit: self.label(unit) }),
            _ if is_intact => illegal(Intact { site: setup.site(site).name.clone() }),
            Some(unit) => {
                self.may_reach(unit, setup.site_hex(site), Work::Repair, setup.rules().hexes.engineers)
            }
            None => Ok(()),
        }
    }

    fn may_play(self, id: CardId, unit: Option<UnitId>, hex: Option<Hex>) -> Ruling {
        let (setup, board, most) = (self.setup, self.board, self.setup.rules().hexes.bomb);
        let (card, side) = (setup.card(id).name.clone(), self.side_name());
        match (setup.card(id).effect, unit, hex) {
            (Effect::Mob, None, Some(hex)) if setup.map.is_ashore(hex) => {
                let units = board.count_in(setup, hex, self.side) as u32;
                if units == 0 { Ok(()) } else { illegal(MobOnOwnUnits { card, side, hex, units }) }
            }
            (Effect::Bomb, Some(unit), None) => {
                let at = self.enemy_ashore(unit)?;
                let is_near =
                    board.ashore(setup, self.side).any(|(_, from)| from.distance(at) <= most.into());
                if is_near { Ok(()) } else { illegal(BombTooFar { card, side, most }) }
            }
            (Effect::Recruit, Some(it), None) if setup.allegiance(it) == self.side => {
                self.in_play(it).map(drop)
            }
            (Effect::Mob, ..) => illegal(NeedsLand { card }),
            (Effect::Bomb, ..) => illegal(NeedsEnemy { card }),
            (Effect::Recruit, ..) => illegal(NeedsFriend { card, side }),
            _ => illegal(NeedsOrder { card }),
        }
    }

    fn may_accompany(self, order: &Order) -> Ruling {
        order.cards().iter().enumerate().try_for_each(|(place, &Played { card: id, against })| {
            let (card, effect) = (self.setup.card(id).name.clone(), self.setup.card(id).effect);
            match (order.must_name_an_attacker(effect), against) {
                _ if !order.takes(effect) => illegal(WrongOrder { card }),
                _ if order.cards()[..place].iter().any(|it| it.card == id) => illegal(PlayedTwice { card }),
                (true, None) => illegal(NeedsAttacker { card }),
                (true, Some(unit)) => self.enemy(unit).map(drop),
                (false, Some(_)) => illegal(NeedsNoAttacker { card }),
                (false, None) => Ok(()),
            }
        })
    }
}
