//! That every id names something and every number is in range, in a command or in a stored event.

use adjutant_engine::limits;

use crate::clock::{self};
use crate::ids::{CardId, FiresId, SideId, SiteId, TeamId, UnitId};
use crate::sentences::{Illegal, Refusal, Ruling, illegal};
use crate::spec::{HIGHEST, MOST_TURNS};
use crate::state::{Audience, Flow, Team, Turn};
use crate::view::Piece;
use crate::{Amendment, Board, Clock, Correction, Event, Order, Phase, Setup, State, Stock};

pub const MOST_STOCK: u16 = 9999;
pub const MOST_CARDS: u16 = 200;

pub fn known(what: &'static str, id: usize, count: usize) -> Ruling {
    if id < count { Ok(()) } else { Err(Refusal::Unknown { what, id }) }
}

pub fn within(what: &'static str, value: impl Into<usize>, least: usize, most: impl Into<usize>) -> Ruling {
    Ok(limits::within(what, value.into() as i64, least as i64, most.into() as i64)?)
}

fn exactly(what: &'static str, value: usize, right: usize) -> Ruling {
    within(what, value, right, right)
}

#[derive(Clone, Copy)]
pub struct Bounds<'a>(pub &'a Setup);

impl Bounds<'_> {
    pub fn team(self, team: TeamId) -> Ruling {
        known("team", team.index(), self.0.file.teams.len())
    }

    pub fn units(self, units: impl IntoIterator<Item = UnitId>) -> Ruling {
        units.into_iter().try_for_each(|unit| known("unit", unit.index(), self.0.file.units.len()))
    }

    pub fn sides(self, sides: impl IntoIterator<Item = SideId>) -> Ruling {
        sides.into_iter().try_for_each(|side| known("side", side.index(), 2))
    }

    fn cards<'a>(self, cards: impl IntoIterator<Item = &'a CardId>) -> Ruling {
        cards.into_iter().try_for_each(|card| known("card", card.index(), self.0.file.cards.len()))
    }

    fn site(self, site: SiteId) -> Ruling {
        known("site", site.index(), self.0.file.sites.len())
    }

    fn fires(self, fires: FiresId) -> Ruling {
        known("fires", fires.index(), self.0.file.fires.len())
    }

    pub fn piece(self, piece: Piece) -> Ruling {
        match piece {
            Piece::Unit(unit) => self.units([unit]),
            Piece::Fires(fires) => self.fires(fires),
            Piece::Card(card) => self.cards([&card]),
            Piece::Repair | Piece::Inform => Ok(()),
        }
    }

    pub fn stock(self, stock: &Stock) -> Ruling {
        within("AP", stock.ap, 0, MOST_STOCK)?;
        within("Ammo", stock.ammo, 0, MOST_STOCK)?;
        within("The number of cards", stock.cards.len(), 0, MOST_CARDS).and(self.cards(&stock.cards))
    }

    /// Everything else about an order takes this for granted.
    pub fn order(self, order: &Order) -> Ruling {
        let cards = self.cards(order.cards().iter().map(|played| &played.card));
        match *order {
            Order::Move { unit, .. } | Order::Rebuild { unit } => self.units([unit]),
            Order::Attack { unit, target, .. } => cards.and(self.units([unit, target])),
            Order::Defend { unit, .. } => cards.and(self.units([unit])),
            Order::Fire { fires, target, .. } => self.fires(fires).and(cards).and(self.units([target])),
            Order::Repair { site, unit } => self.site(site).and(self.units(unit)),
            Order::Play { card, unit, .. } => self.cards([&card]).and(self.units(unit)),
            Order::Inform { .. } => Ok(()),
        }?;
        self.units(order.cards().iter().filter_map(|played| played.against))
    }

    pub fn correction(self, correction: &Correction) -> Ruling {
        let figure =
            |unit, what, value: u8, least| self.units([unit]).and(within(what, value, least, HIGHEST));
        match *correction {
            Correction::Strength { unit, value } => figure(unit, "Strength", value, 0),
            Correction::Combat { unit, value } => figure(unit, "Combat", value, 1),
            Correction::Reliability { unit, value } => figure(unit, "Reliability", value, 0),
            Correction::Place { hex: Some(hex), .. } if !self.0.map.is_ashore(hex) => {
                illegal(Illegal::NotLand(hex))
            }
            Correction::Place { unit, .. } => self.units([unit]),
            Correction::Site { site, holder, .. } => self.site(site).and(self.sides(holder)),
            Correction::Support { side, value } => {
                self.sides([side]).and(within("Support", value, 0, self.0.rules().support.most))
            }
            Correction::Stock { team, ref stock } => self.team(team).and(self.stock(stock)),
            Correction::LastTurn { value } => within("The last turn", value, 1, MOST_TURNS),
        }
    }

    pub fn amendment(self, amendment: &Amendment) -> Ruling {
        let rows = self.0.rules().results.len();
        match *amendment {
            Amendment::Result { target, row } => self.units([target]).and(known("result", row, rows)),
            Amendment::Roll { unit, face } => self.units([unit]).and(within("A die", face, 1, 6_u8)),
            Amendment::Retreat { unit, .. } | Amendment::FollowUp { unit, .. } => self.units([unit]),
            Amendment::Value { ref correction } => self.correction(correction),
        }
    }

    pub fn event(self, event: &Event, state: &State) -> Ruling {
        let turns = (state.turns.len() + 1).min(MOST_TURNS.into());
        match event {
            Event::Told { side, to, .. } => self.sides(*side).and(self.audience(*to)),
            Event::Flow(flow) => self.flow(flow),
            Event::Board(board) => self.board(board),
            Event::Team(id, team) => self.team(*id).and(self.record(team)),
            Event::Decks(decks) => {
                self.cards(decks.iter().flat_map(|it| it.cards.iter().chain(&it.discards)))
            }
            Event::Rolled(faces) => exactly("The number of dice", faces.len(), state.faces.len()),
            Event::Amendments(amendments) => amendments.iter().try_for_each(|it| self.amendment(it)),
            Event::Announced(announcement) => self.sides(announcement.side),
            Event::TakenDown(place) => known("announcement", *place, state.announcements.len()),
            Event::Published(place, turn) => known("turn", *place, turns).and(self.turn(turn)),
        }
    }

    fn audience(self, audience: Audience) -> Ruling {
        match audience {
            Audience::Side(side) => self.sides([side]),
            Audience::Team(team) => self.team(team),
            Audience::All | Audience::Nobody => Ok(()),
        }
    }

    fn flow(self, flow: &Flow) -> Ruling {
        within("The turn", flow.turn, usize::from(flow.phase != Phase::Lobby), MOST_TURNS)?;
        within("The last turn", flow.last_turn, 1, MOST_TURNS)?;
        within("The step", flow.step as usize, 0, u32::MAX as usize / 2)?;
        if let Clock::Paused { left } = flow.clock {
            within("The time left", left as usize, 0, clock::LONGEST as usize)?;
        }
        exactly("The number of choices", flow.choice.iter().count(), (flow.phase == Phase::Choosing).into())?;
        self.units(flow.choice.iter().map(|choice| choice.unit))?;
        self.sides(flow.verdict.iter().filter_map(|verdict| verdict.winner))
    }

    fn board(self, board: &Board) -> Ruling {
        exactly("The number of units", board.units.len(), self.0.file.units.len())?;
        exactly("The number of sites", board.sites.len(), self.0.file.sites.len())?;
        self.sides(board.sites.iter().filter_map(|site| site.holder))?;
        self.sides(board.mobs.iter().map(|(_, side)| *side))
    }

    fn record(self, team: &Team) -> Ruling {
        let mut dealings = team.received.0.iter().chain(&team.asks.0);
        dealings.try_for_each(|(other, stock)| self.team(*other).and(self.cards(&stock.cards)))?;
        team.sighting
            .iter()
            .try_for_each(|seen| self.units([seen.unit]).and(self.cards(&seen.stock.cards)))?;
        self.cards([&team.stock, &team.income, &team.spent].into_iter().flat_map(|stock| &stock.cards))?;
        team.orders.iter().try_for_each(|order| self.order(order))
    }

    fn turn(self, turn: &Turn) -> Ruling {
        exactly("The number of stocks", turn.stocks.len(), self.0.file.teams.len())?;
        self.board(&turn.start).and(self.cards(turn.stocks.iter().flat_map(|stock| &stock.cards)))?;
        turn.orders.iter().try_for_each(|given| self.team(given.team))?;
        turn.outcomes.iter().try_for_each(|outcome| {
            self.sides(outcome.arrows.iter().map(|arrow| arrow.side).chain(outcome.side))?;
            self.units(outcome.arrows.iter().flat_map(|arrow| [arrow.unit, arrow.target]).flatten())?;
            outcome.notes.iter().try_for_each(|note| self.audience(note.to))?;
            self.board(&outcome.board)
        })
    }
}
