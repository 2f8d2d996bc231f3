//! What comes of a turn's orders. It is a pure function of the state, so a preview is what will be published.
//!
//! Wherever two orders want the same thing, the scenario's order or the units' ids decide between them.

mod combat;
mod ending;
mod movement;
mod recovery;
mod retreat;
mod strikes;

use std::collections::BTreeSet;

use adjutant_engine::ids::{TeamId, UnitId};
use adjutant_engine::seat::SideId;
use adjutant_engine::words::signed;
use serde::Serialize;
use ts_rs::TS;

use crate::Hall;
use crate::board::Board;
use crate::command::Amendment;
use crate::ids::SiteId;
use crate::map::Hex;
use crate::order::{Order, Slot};
use crate::setup::Setup;
use crate::spec::SiteState;
use crate::state::{Arrow, Audience, Choice, Given, Note, Outcome, OutcomeKind, State, Turn};
use crate::stock::Stock;

/// What to do about a choice that nobody has made.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Unanswered {
    Wait,
    AsIfTimeRanOut,
}

pub struct Resolved {
    pub turn: Turn,
    /// After the turn. It is unfinished if there is a choice.
    pub state: State,
    pub choice: Option<Choice>,
    /// For each outcome.
    pub levers: Vec<Vec<Lever>>,
}

/// Something in an outcome that the umpire can change.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Lever {
    pub label: String,
    /// What happens if it is left alone.
    pub usual: String,
    pub options: Vec<(String, Amendment)>,
}

struct Resolution<'a> {
    /// As the turn began.
    game: &'a Hall,
    setup: &'a Setup,
    state: State,
    unanswered: Unanswered,
    /// By their units' ids, and then by team.
    orders: Vec<(TeamId, Order)>,
    /// The change to each track so far.
    swing: [i32; 2],
    retreated: BTreeSet<UnitId>,
    hit: BTreeSet<SiteId>,
    /// Where each transport has gone, and with how many.
    lifts: Vec<Option<(Hex, u8)>>,
    /// The outcome that is being written.
    notes: Vec<Note>,
    arrows: Vec<Arrow>,
    open_levers: Vec<Lever>,
    outcomes: Vec<Outcome>,
    levers: Vec<Vec<Lever>>,
}

impl Hall {
    pub(crate) fn resolution(&self, unanswered: Unanswered) -> Resolved {
        let mut it = Resolution {
            game: self,
            setup: &self.setup,
            state: self.state.clone(),
            unanswered,
            orders: Vec::new(),
            swing: [0; 2],
            retreated: BTreeSet::new(),
            hit: BTreeSet::new(),
            lifts: vec![None; self.setup.shippers.len()],
            notes: Vec::new(),
            arrows: Vec::new(),
            open_levers: Vec::new(),
            outcomes: Vec::new(),
            levers: Vec::new(),
        };
        let orders = it.take_orders();
        let choice = it.run().err();
        let stocks = it.state.teams.iter().map(|team| team.stock.clone()).collect();
        let turn = Turn { start: self.state.board.clone(), orders, outcomes: it.outcomes, stocks };
        Resolved { turn, state: it.state, choice, levers: it.levers }
    }
}

impl Resolution<'_> {
    fn run(&mut self) -> Result<(), Choice> {
        self.play_cards();
        self.stand_alone_fires();
        self.attacks()?;
        self.moves();
        self.recover();
        self.end_turn();
        Ok(())
    }

    /// Locked or not. Each is checked again, since the umpire may have changed the map or the stocks.
    fn take_orders(&mut self) -> Vec<Given> {
        let (game, mut all) = (self.game, Vec::new());
        for team in self.setup.teams() {
            let record = &mut self.state.teams[team.index()];
            let (orders, mut left) = (std::mem::take(&mut record.orders), record.stock.clone());
            (record.locked, record.asks) = (false, Vec::new());
            if let Some(sighting) = &record.sighting {
                let text = format!("Reconnoitres {}", self.setup.label(sighting.unit));
                all.push(Given { team, text, rejected: None, private: true });
            }
            for order in orders {
                let (cost, is_defence) = (game.cost(&order), matches!(order, Order::Defend { .. }));
                let unpaid = (!left.covers(&cost))
                    .then(|| format!("It was short of {}.", cost.less(&left).in_words(self.setup)));
                let rejected = game.may_order(team, &order).err().map(|why| why.to_string()).or(unpaid);
                let (text, is_taken) = (game.order_in_words(&order), rejected.is_none());
                all.push(Given { team, text, rejected, private: is_defence || !is_taken });
                if is_taken {
                    left = left.less(&cost);
                    self.pay(team, &if is_defence { Stock::default() } else { cost });
                    self.orders.push((team, order));
                }
            }
        }
        self.orders.sort_by_key(|(_, order)| match game.slot(order) {
            Slot::Unit(unit) => (false, game.setup.label(unit)),
            _ => (true, ""),
        });
        all
    }

    fn pay(&mut self, team: TeamId, cost: &Stock) {
        let record = &mut self.state.teams[team.index()];
        (record.stock, record.spent) = (record.stock.less(cost), record.spent.plus(cost));
        let discards = &mut self.state.decks[self.setup.side_of(team).index()].discards;
        discards.extend(&cost.cards);
        discards.sort();
    }

    fn board(&self) -> &Board {
        &self.state.board
    }

    /// A unit that has retreated or been removed does nothing more.
    fn why_idle(&self, unit: UnitId) -> Option<&'static str> {
        let removed = (!self.board().is_in_play(unit)).then_some("it has been removed");
        removed.or(self.retreated.contains(&unit).then_some("it has retreated"))
    }

    fn note(&mut self, to: Audience, text: String) {
        self.notes.push(Note { text, to });
    }

    fn say(&mut self, text: String) {
        self.note(Audience::All, text);
    }

    fn point(&mut self, order: &Order, side: SideId) {
        self.arrows.extend(self.game.arrow(order, side));
    }

    fn conclude(&mut self, kind: OutcomeKind, side: impl Into<Option<SideId>>, headline: String) {
        let (notes, arrows) = (std::mem::take(&mut self.notes), std::mem::take(&mut self.arrows));
        self.outcomes.push(Outcome {
            kind,
            side: side.into(),
            headline,
            notes,
            arrows,
            board: self.board().clone(),
        });
        self.levers.push(std::mem::take(&mut self.open_levers));
    }

    fn sway(&mut self, side: SideId, by: i32, why: &str) {
        if by != 0 {
            self.swing[side.index()] += by;
            self.say(format!("{} support {} {why}.", self.setup.side(side).name, signed(by)));
        }
    }

    fn wound(&mut self, unit: UnitId, loss: u8) {
        let (label, before) = (self.setup.label(unit), self.board().unit(unit).strength);
        let left = before.saturating_sub(loss);
        self.state.board.units[unit.index()].strength = left;
        let ours = Audience::Side(self.setup.allegiance(unit));
        match left {
            _ if left == before => {}
            0 => self.say(format!("{label} is destroyed.")),
            _ => self.note(ours, format!("{label} loses {loss} Strength, and has {left}.")),
        }
    }

    /// What an attack or a fire mission does to the site that it falls on.
    fn collateral(&mut self, hex: Hex, by: SideId, is_precise: bool) {
        let Some(site) = self.setup.site_at(hex) else { return };
        let (name, state) = (&self.setup.site(site).name, self.board().sites[site.index()].state);
        if is_precise {
            return self.say(format!("{name} is spared."));
        }
        self.hit.insert(site);
        if state != SiteState::Destroyed {
            let worse = if state == SiteState::Ok { SiteState::Damaged } else { SiteState::Destroyed };
            self.state.board.sites[site.index()].state = worse;
            self.say(format!("{name} is {}.", worse.word()));
            self.sway(by, -i32::from(self.setup.rules().support.collateral), "for the damage");
        }
    }
}
