//! What comes of a turn's orders. It is a pure function of the state, so a preview is what will be published.
//!
//! Wherever two orders want the same thing, the scenario's order or the units' ids decide between them.

mod combat;
mod movement;
mod support;

use std::collections::BTreeSet;
use std::mem::take;

use serde::Serialize;
use ts_rs::TS;

use crate::ids::{SideId, SiteId, TeamId, UnitId};
use crate::order::Slot;
use crate::sentences::{Cause, Happened, Headline, Hitch, Narrator};
use crate::spec::SiteState;
use crate::state::{Arrow, Audience, Choice, Given, Note, Outcome, OutcomeKind, Turn};
use crate::stock::Dealings;
use crate::{Amendment, Board, Hex, Order, Setup, Staff, State, Stock};
use movement::Fleet;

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
    start: &'a State,
    setup: &'a Setup,
    narrator: Narrator<'a>,
    state: State,
    unanswered: Unanswered,
    /// Those that were taken: first the units', by their ids, and then the rest, by team.
    orders: Vec<(TeamId, Order)>,
    /// The change to each track so far.
    swing: [i32; 2],
    retreated: BTreeSet<UnitId>,
    /// The sites that cannot be repaired in this turn.
    hit: BTreeSet<SiteId>,
    fleet: Fleet,
    draft: Draft,
    outcomes: Vec<(Outcome, Vec<Lever>)>,
}

/// The outcome that is being written.
#[derive(Default)]
struct Draft {
    notes: Vec<Note>,
    arrows: Vec<Arrow>,
    levers: Vec<Lever>,
}

pub fn resolve(setup: &Setup, start: &State, unanswered: Unanswered) -> Resolved {
    let mut it = Resolution {
        start,
        setup,
        narrator: Narrator { setup, state: start },
        state: start.clone(),
        unanswered,
        orders: Vec::new(),
        swing: [0; 2],
        retreated: BTreeSet::new(),
        hit: BTreeSet::new(),
        fleet: Fleet::new(setup),
        draft: Draft::default(),
        outcomes: Vec::new(),
    };
    let orders = it.take_orders();
    let choice = it.run().err();
    let stocks = it.state.teams.iter().map(|team| team.stock.clone()).collect();
    let (outcomes, levers) = it.outcomes.into_iter().unzip();
    let turn = Turn { start: start.board.clone(), orders, outcomes, stocks };
    Resolved { turn, state: it.state, choice, levers }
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

    /// Drafts are taken too. Each order is checked again, since the umpire may have changed the map or the stocks.
    fn take_orders(&mut self) -> Vec<Given> {
        let (setup, narrator, mut all) = (self.setup, self.narrator, Vec::new());
        for team in self.setup.teams() {
            let (staff, record) = (Staff::of(setup, self.start, team), &mut self.state.teams[team.index()]);
            let (orders, mut left) = (take(&mut record.orders), record.stock.clone());
            (record.locked, record.asks) = (false, Dealings::default());
            if let Some(sighting) = &record.sighting {
                let text = narrator.happened(Happened::Reconnoitres(sighting.unit));
                all.push(Given { team, text, rejected: None, private: true });
            }
            for order in orders {
                let (cost, is_defence) = (staff.cost(&order), matches!(order, Order::Defend { .. }));
                let unpaid =
                    (!left.covers(&cost)).then(|| narrator.happened(Happened::ShortOf(&cost.less(&left))));
                let rejected = staff.may_order(&order).err().map(|why| why.to_string()).or(unpaid);
                let (text, is_taken) = (narrator.order(&order), rejected.is_none());
                all.push(Given { team, text, rejected, private: is_defence || !is_taken });
                if is_taken {
                    left = left.less(&cost);
                    self.pay(team, &if is_defence { Stock::default() } else { cost });
                    self.orders.push((team, order));
                }
            }
        }
        self.orders.sort_by_key(|(_, order)| match order.slot(setup) {
            Slot::Unit(unit) => (false, setup.label(unit)),
            _ => (true, ""),
        });
        all
    }

    fn pay(&mut self, team: TeamId, cost: &Stock) {
        self.state.teams[team.index()].spend(cost);
        let discards = &mut self.state.decks[self.setup.side_of(team).index()].discards;
        discards.extend(&cost.cards);
        discards.sort();
    }

    fn board(&self) -> &Board {
        &self.state.board
    }

    /// A unit that has retreated or been removed does nothing more.
    fn why_idle(&self, unit: UnitId) -> Option<Hitch> {
        let removed = (!self.board().is_in_play(unit)).then_some(Hitch::Removed);
        removed.or(self.retreated.contains(&unit).then_some(Hitch::Retreated))
    }

    fn note(&mut self, to: Audience, happened: Happened) {
        self.draft.notes.push(Note { text: self.narrator.happened(happened), to });
    }

    fn say(&mut self, happened: Happened) {
        self.note(Audience::All, happened);
    }

    fn point(&mut self, order: &Order, side: SideId) {
        self.draft.arrows.extend(order.arrow(self.setup, &self.start.board, side));
    }

    /// Offers the umpire a lever. Gives the place of the option that has been taken, if one has.
    fn offer(&mut self, lever: Lever) -> Option<usize> {
        let place = lever.options.iter().position(|(_, it)| self.state.amendments.contains(it));
        self.draft.levers.push(lever);
        place
    }

    fn conclude(&mut self, kind: OutcomeKind, side: impl Into<Option<SideId>>, headline: Headline) {
        let Draft { notes, arrows, levers } = take(&mut self.draft);
        let (headline, board) = (self.narrator.headline(headline), self.board().clone());
        self.outcomes.push((Outcome { kind, side: side.into(), headline, notes, arrows, board }, levers));
    }

    fn sway(&mut self, side: SideId, by: i32, cause: Cause) {
        if by != 0 {
            self.swing[side.index()] += by;
            self.say(Happened::Swayed(side, by, cause));
        }
    }

    /// Only its own side is told, unless it is destroyed.
    fn wound(&mut self, unit: UnitId, loss: u8) {
        let before = self.board().unit(unit).strength;
        let left = before.saturating_sub(loss);
        self.state.board.units[unit.index()].strength = left;
        if left < before {
            let to = Audience::of((left > 0).then(|| self.setup.allegiance(unit)));
            self.note(to, Happened::Wounded { unit, loss, left });
        }
    }

    /// What an attack or a fire mission does to the site that it falls on.
    fn collateral(&mut self, hex: Hex, by: SideId, is_precise: bool) {
        let Some(site) = self.setup.site_at(hex) else { return };
        if is_precise {
            return self.say(Happened::Spared(site));
        }
        self.hit.insert(site);
        let worse = match self.board().site(site).state {
            SiteState::Ok => SiteState::Damaged,
            SiteState::Damaged => SiteState::Destroyed,
            SiteState::Destroyed => return,
        };
        self.state.board.sites[site.index()].state = worse;
        self.say(Happened::Harmed(site, worse));
        self.sway(by, -i32::from(self.setup.rules().support.collateral), Cause::Damage);
    }

    /// The political tracks, the umpire's last word, and whether the game is over.
    fn end_turn(&mut self) {
        for (track, swing) in self.state.board.support.iter_mut().zip(self.swing) {
            *track = (i32::from(*track) + swing).clamp(0, self.setup.rules().support.most.into()) as u8;
        }
        // These are told along with the tracks, so that no extra outcome gives a secret change away.
        for amendment in &self.start.amendments {
            if let Amendment::Value { correction } = amendment {
                correction.make(self.setup, &mut self.state);
                self.note(correction.audience(self.setup), Happened::Corrected(correction));
            }
        }
        self.conclude(OutcomeKind::Politics, None, Headline::Support(self.board().support));
        let is_over = self.state.flow.is_last_turn() || self.board().has_collapse();
        self.state.flow.verdict = is_over.then(|| self.narrator.verdict(self.board()));
    }
}
