//! What a team does. Nothing here reads another team's orders, so the order of their arrival decides nothing.

use adjutant_engine::seat::Role;

use super::Umpire;
use crate::bounds::within;
use crate::ids::{TeamId, UnitId};
use crate::sentences::{Illegal, News, Refusal, Ruling, Timing, illegal, not_now};
use crate::state::{Audience, Sighting, Team};
use crate::{Bounds, Deed, Order, Phase, Staff, Stock};

const MOST_ORDERS: usize = 100;

impl Umpire<'_> {
    pub(super) fn for_team(&mut self, team: TeamId, turn: Option<u8>, deed: &Deed) -> Ruling {
        let role = match deed {
            Deed::Pass { .. } | Deed::Ask { .. } => Role::Support,
            Deed::Draft { .. } | Deed::Withdraw { .. } => Role::Operations,
            Deed::Lock { .. } | Deed::Unlock | Deed::Reconnoitre { .. } => Role::Commander,
        };
        self.access.may_act_as(team, role).and(self.must_be_in_time(turn))?;
        if self.is_stale(team, deed) {
            return Err(Refusal::Stale { team: self.staff(team).name() });
        }
        if role == Role::Operations && self.team(team).locked {
            return Err(Refusal::Locked { team: self.staff(team).name() });
        }
        match deed {
            Deed::Pass { to, stock } => self.pass(team, *to, stock)?,
            Deed::Ask { of, stock } => {
                self.linked(team, *of, stock)?;
                self.team(team).asks.set(*of, Stock::default().plus(stock));
            }
            Deed::Draft { order } => self.draft(team, order.clone())?,
            Deed::Withdraw { order, .. } => self.withdraw(team, order)?,
            Deed::Lock { orders, .. } => self.lock(team, orders.clone())?,
            Deed::Unlock => self.team(team).locked = false,
            Deed::Reconnoitre { unit } => self.reconnoitre(team, *unit)?,
        }
        let (by_umpire, orders) = (self.access.is_umpire(), self.team(team).orders.len());
        self.tell(
            self.setup.camp_of(team),
            Audience::Team(team),
            News::Deed { team, by_umpire, deed, orders },
        );
        Ok(())
    }

    fn must_be_in_time(&self, meant: Option<u8>) -> Ruling {
        let flow = &self.state.flow;
        let has_run_out =
            flow.phase == Phase::Orders && flow.clock.deadline().is_some_and(|it| it <= self.now);
        match meant.unwrap_or(flow.turn) {
            turn if turn > flow.turn || flow.phase == Phase::Lobby => not_now(Timing::TurnNotBegun),
            turn if turn == flow.turn && !has_run_out && self.access.can_give_orders() => Ok(()),
            turn => Err(Refusal::MissedTheClock { turn }),
        }
    }

    /// Drafts are secret, so they do not move the game's step on. A deed names the drafts that its sender saw.
    fn is_stale(&self, team: TeamId, deed: &Deed) -> bool {
        let drafts = &self.state.team(team).orders;
        match deed {
            Deed::Lock { seen: Some(seen), .. } => seen != drafts,
            Deed::Withdraw { order, exact: Some(true) } => !drafts.contains(order),
            _ => false,
        }
    }

    fn team(&mut self, team: TeamId) -> &mut Team {
        &mut self.state.teams[team.index()]
    }

    fn staff(&self, team: TeamId) -> Staff<'_> {
        Staff::of(self.setup, &self.state, team)
    }

    fn linked(&self, from: TeamId, to: TeamId, stock: &Stock) -> Ruling {
        Bounds(self.setup).team(to).and(Bounds(self.setup).stock(stock))?;
        match self.setup.links(from).contains(&to) {
            true => Ok(()),
            false => Err(Refusal::NoLink { from: self.staff(from).name(), to: self.staff(to).name() }),
        }
    }

    fn pass(&mut self, from: TeamId, to: TeamId, stock: &Stock) -> Ruling {
        self.linked(from, to, stock)?;
        if stock.is_empty() {
            return illegal(Illegal::NothingToPass);
        }
        self.staff(from).may_pay(stock, &self.staff(from).free_stock())?;
        self.team(from).stock = self.team(from).stock.less(stock);
        let taker = self.team(to);
        taker.stock = taker.stock.plus(stock);
        taker.received.set(from, taker.received.with(from).plus(stock));
        taker.asks.set(from, taker.asks.with(from).less(stock));
        Ok(())
    }

    /// It need not be affordable yet: stocks may still be on their way.
    fn draft(&mut self, team: TeamId, order: Order) -> Ruling {
        self.staff(team).may_order(&order)?;
        self.withdraw(team, &order)?;
        let (setup, orders) = (self.setup, &mut self.state.teams[team.index()].orders);
        within("The number of orders", orders.len() + 1, 0, MOST_ORDERS)?;
        orders.insert(orders.partition_point(|it| it.slot(setup) < order.slot(setup)), order);
        Ok(())
    }

    fn withdraw(&mut self, team: TeamId, order: &Order) -> Ruling {
        let setup = self.setup;
        Bounds(setup).order(order)?;
        self.team(team).orders.retain(|it| it.slot(setup) != order.slot(setup));
        Ok(())
    }

    fn lock(&mut self, team: TeamId, orders: Option<Vec<Order>>) -> Ruling {
        let drafted = std::mem::take(&mut self.team(team).orders);
        orders.unwrap_or(drafted).into_iter().try_for_each(|order| self.draft(team, order))?;
        self.team(team).locked = true;
        let staff = self.staff(team);
        staff.may_pay(&staff.cost_of_orders(), &staff.record.stock)
    }

    fn reconnoitre(&mut self, team: TeamId, unit: UnitId) -> Ruling {
        let cost = self.staff(team).may_reconnoitre()?;
        Bounds(self.setup).units([unit])?;
        self.staff(team).enemy(unit)?;
        let stock = self.state.team(self.setup.owner(unit)).stock.clone();
        self.team(team).sighting =
            Some(Sighting { unit, strength: self.state.board.unit(unit).strength, stock });
        self.team(team).spend(&cost);
        Ok(())
    }
}
