//! What a team does. Nothing here reads another team's orders, so their arrival decides nothing.

use adjutant_engine::ids::{TeamId, UnitId};
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::{Role, Seat};
use adjutant_engine::words::count;

use super::{Done, Umpire};
use crate::Hall;
use crate::access::is_umpire;
use crate::command::Deed;
use crate::order::Order;
use crate::refusal::{Refusal, illegal, within};
use crate::spec::Power;
use crate::state::{Audience, Phase, Sighting, Team, set_with_team, with_team};
use crate::stock::Stock;

const MOST_ORDERS: usize = 100;

impl Hall {
    /// The umpire can still write for a team once the clock has closed its orders.
    pub(crate) fn takes_orders_from(&self, seat: Seat) -> bool {
        let phase = self.state.flow.phase;
        matches!(phase, Phase::Plan | Phase::Orders) || phase == Phase::Control && is_umpire(seat)
    }

    /// Locked orders hold back what they cost.
    pub(crate) fn free_stock(&self, team: TeamId) -> Stock {
        let Team { stock, orders, locked, .. } = self.state.team(team);
        stock.less(&self.cost_of_all(if *locked { orders } else { &[] }))
    }

    fn must_afford(&self, team: TeamId, stock: &Stock, cost: &Stock) -> Done {
        let (team, short) = (self.setup.team(team).name.clone(), cost.less(stock).in_words(&self.setup));
        if stock.covers(cost) { Ok(()) } else { Err(Refusal::Unaffordable { team, short }) }
    }

    /// Gives its cost.
    pub(crate) fn may_reconnoitre(&self, team: TeamId) -> Result<Stock, Refusal> {
        let cost = Stock { ap: self.setup.rules().ap.reconnaissance.into(), ..Stock::default() };
        match self.setup.team(team) {
            spec if !spec.may.contains(&Power::Reconnoitre) => {
                illegal(format!("{} has no reconnaissance.", spec.name))
            }
            _ if self.state.team(team).sighting.is_some() => {
                illegal("There is one reconnaissance in a turn.")
            }
            _ => self.must_afford(team, &self.free_stock(team), &cost).map(|()| cost),
        }
    }
}

impl Umpire<'_> {
    pub(super) fn for_team(&mut self, team: TeamId, turn: Option<u8>, deed: Deed) -> Done {
        let role = match deed {
            Deed::Pass { .. } | Deed::Ask { .. } => Role::Support,
            Deed::Draft { .. } | Deed::Withdraw { .. } => Role::Operations,
            Deed::Lock { .. } | Deed::Unlock | Deed::Reconnoitre { .. } => Role::Commander,
        };
        self.game.may_act_as(self.seat, team, role)?;
        self.must_be_in_time(turn)?;
        if self.is_stale(team, &deed) {
            return Err(Refusal::Stale { team: self.name(team) });
        }
        let did = match deed {
            Deed::Pass { to, stock } => self.pass(team, to, &stock),
            Deed::Ask { of, stock } => self.ask(team, of, &stock),
            Deed::Draft { order } => self.unlocked(team).and_then(|()| self.draft(team, order)),
            Deed::Withdraw { order, .. } => self.unlocked(team).and_then(|()| self.withdraw(team, &order)),
            Deed::Lock { orders, .. } => self.lock(team, orders),
            Deed::Unlock => {
                self.team(team).locked = false;
                Ok("unlocks its orders".to_owned())
            }
            Deed::Reconnoitre { unit } => self.reconnoitre(team, unit),
        }?;
        let (setup, by) = (&self.game.setup, if is_umpire(self.seat) { ", through the umpire," } else { "" });
        let (side, text) = (setup.camp_of(team), format!("{}{by} {did}.", setup.team(team).name));
        self.tell(LineKind::Action, side, Audience::Team(team), text);
        Ok(())
    }

    fn must_be_in_time(&self, meant: Option<u8>) -> Done {
        let flow = &self.game.state.flow;
        let has_run_out =
            flow.phase == Phase::Orders && flow.clock.deadline().is_some_and(|it| it <= self.now);
        match meant.unwrap_or(flow.turn) {
            turn if turn > flow.turn || flow.phase == Phase::Lobby => {
                Err(Refusal::NotNow { why: "that turn has not begun" })
            }
            turn if turn < flow.turn || has_run_out || !self.game.takes_orders_from(self.seat) => {
                Err(Refusal::MissedTheClock { turn })
            }
            _ => Ok(()),
        }
    }

    /// A team's drafts are secret and take no step, so what answers them says which it saw.
    fn is_stale(&self, team: TeamId, deed: &Deed) -> bool {
        let drafts = &self.game.state.team(team).orders;
        match deed {
            Deed::Lock { seen: Some(seen), .. } => seen != drafts,
            Deed::Withdraw { order, exact: Some(true) } => !drafts.contains(order),
            _ => false,
        }
    }

    fn team(&mut self, team: TeamId) -> &mut Team {
        &mut self.game.state.teams[team.index()]
    }

    fn name(&self, team: TeamId) -> String {
        self.game.setup.team(team).name.clone()
    }

    fn linked(&self, from: TeamId, to: TeamId, stock: &Stock) -> Done {
        self.game.known_team(to).and(self.game.sound_stock(stock))?;
        match self.game.setup.links(from).contains(&to) {
            true => Ok(()),
            false => Err(Refusal::NoLink { from: self.name(from), to: self.name(to) }),
        }
    }

    fn pass(&mut self, from: TeamId, to: TeamId, stock: &Stock) -> Result<String, Refusal> {
        self.linked(from, to, stock)?;
        if stock.is_empty() {
            return illegal("Choose something to pass.");
        }
        self.game.must_afford(from, &self.game.free_stock(from), stock)?;
        let giver = self.team(from);
        giver.stock = giver.stock.less(stock);
        let taker = self.team(to);
        taker.stock = taker.stock.plus(stock);
        let (received, asked) = (with_team(&taker.received, from), with_team(&taker.asks, from));
        set_with_team(&mut taker.received, from, received.plus(stock));
        set_with_team(&mut taker.asks, from, asked.less(stock));
        Ok(format!("passes {} to {}", stock.in_words(&self.game.setup), self.name(to)))
    }

    fn ask(&mut self, team: TeamId, of: TeamId, stock: &Stock) -> Result<String, Refusal> {
        self.linked(team, of, stock)?;
        set_with_team(&mut self.team(team).asks, of, Stock::default().plus(stock));
        Ok(format!("asks {} for {}", self.name(of), stock.in_words(&self.game.setup)))
    }

    fn unlocked(&self, team: TeamId) -> Done {
        if self.game.state.team(team).locked {
            Err(Refusal::Locked { team: self.name(team) })
        } else {
            Ok(())
        }
    }

    /// It need not be affordable yet: stocks may still be on their way.
    fn draft(&mut self, team: TeamId, order: Order) -> Result<String, Refusal> {
        self.game.may_order(team, &order)?;
        self.withdraw(team, &order)?;
        let (game, text) = (&self.game, self.game.order_in_words(&order));
        let orders = &game.state.team(team).orders;
        within("The number of orders", orders.len() + 1, 0, MOST_ORDERS)?;
        let place = orders.partition_point(|it| game.slot(it) < game.slot(&order));
        self.team(team).orders.insert(place, order);
        Ok(format!("drafts: {text}"))
    }

    fn withdraw(&mut self, team: TeamId, order: &Order) -> Result<String, Refusal> {
        let game = &self.game;
        game.known_order(order)?;
        let others = game.state.team(team).orders.iter().filter(|it| game.slot(it) != game.slot(order));
        self.team(team).orders = others.cloned().collect();
        Ok(format!("withdraws: {}", self.game.order_in_words(order)))
    }

    fn lock(&mut self, team: TeamId, orders: Option<Vec<Order>>) -> Result<String, Refusal> {
        let drafted = std::mem::take(&mut self.team(team).orders);
        for order in orders.unwrap_or(drafted) {
            self.draft(team, order)?;
        }
        let Team { stock, orders, .. } = self.game.state.team(team);
        self.game.must_afford(team, stock, &self.game.cost_of_all(orders))?;
        let locked = count(orders.len() as u32, "order");
        self.team(team).locked = true;
        Ok(format!("locks {locked}"))
    }

    fn reconnoitre(&mut self, team: TeamId, unit: UnitId) -> Result<String, Refusal> {
        let (game, cost) = (&self.game, self.game.may_reconnoitre(team)?);
        game.known_unit(unit)?;
        game.enemy(game.setup.side_of(team), unit)?;
        let stock = game.state.team(game.setup.owner(unit)).stock.clone();
        let sighting = Sighting { unit, strength: game.state.board.unit(unit).strength, stock };
        let scouts = self.team(team);
        (scouts.stock, scouts.spent, scouts.sighting) =
            (scouts.stock.less(&cost), scouts.spent.plus(&cost), Some(sighting));
        Ok(format!("reconnoitres {}", self.game.setup.label(unit)))
    }
}
