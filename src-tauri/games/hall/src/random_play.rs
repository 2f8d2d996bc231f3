//! Legal play by every team, from the top of each chain down. It chooses among what the views offer.

use adjutant_engine::dice::Stream;
use adjutant_engine::ids::TeamId;
use adjutant_engine::seat::{Post, Role, Seat};

use crate::Hall;
use crate::command::{Command, Deed};
use crate::order::{Order, Played};
use crate::state::Phase;
use crate::stock::Stock;

impl Hall {
    pub(crate) fn random_move(&self, rng: &mut Stream) -> Option<(Seat, Command)> {
        let commander = |team| Seat::from(Post { team, role: Role::Commander });
        let unlocked = self.setup.teams().find(|&team| !self.state.team(team).locked);
        Some(match (self.state.flow.phase, unlocked, &self.state.flow.choice) {
            (Phase::Over, ..) => return None,
            (.., Some(choice)) => {
                let (unit, hex) = (choice.unit, rng.pick(&choice.options())?.1);
                (commander(self.setup.owner(unit)), Command::Choose { unit, hex })
            }
            (Phase::Orders, Some(team), _) => {
                (commander(team), Command::Team { team, turn: None, does: self.random_deed(team, rng) })
            }
            (Phase::Orders, None, _) => (Seat::Umpire, Command::Resolve),
            (Phase::Control, ..) => (Seat::Umpire, Command::Publish),
            _ => (Seat::Umpire, Command::Next),
        })
    }

    fn random_deed(&self, team: TeamId, rng: &mut Stream) -> Deed {
        let record = self.state.team(team);
        let spare = record.stock.less(&self.cost_of_all(&record.orders));
        for _ in 0..6 {
            let deed = match rng.below(10) {
                0..4 => self.random_pass(team, &spare, rng),
                4 if record.orders.is_empty() && self.may_reconnoitre(team).is_ok() => {
                    let is_enemy = |&unit: &_| self.enemy(self.setup.side_of(team), unit).is_ok();
                    rng.pick(&self.setup.units().filter(is_enemy).collect::<Vec<_>>())
                        .map(|&unit| Deed::Reconnoitre { unit })
                }
                _ => self.random_order(team, &spare, rng).map(|order| Deed::Draft { order }),
            };
            if let Some(deed) = deed {
                return deed;
            }
        }
        Deed::Lock { orders: None, seen: None }
    }

    /// Mostly down the chain, to a team that has yet to lock.
    fn random_pass(&self, team: TeamId, spare: &Stock, rng: &mut Stream) -> Option<Deed> {
        let to = *rng.pick(self.setup.links(team))?;
        let mut part = |all: u16| rng.below(u32::from(all.div_ceil(2)) + 1) as u16;
        let (ap, ammo) = (part(spare.ap), part(spare.ammo));
        let stock = Stock { ap, ammo, cards: rng.pick(&spare.cards).copied().into_iter().collect() };
        (!stock.is_empty() && (to > team || rng.one_in(10))).then_some(Deed::Pass { to, stock })
    }

    fn random_order(&self, team: TeamId, spare: &Stock, rng: &mut Stream) -> Option<Order> {
        let piece = *rng.pick(&self.pieces(team))?;
        let reach = self.reach(team, piece);
        let has_enemy =
            |hex: &_| self.setup.units().any(|it| self.enemy(self.setup.side_of(team), it) == Ok(Some(*hex)));
        let hostile: Vec<_> = reach.iter().copied().filter(has_enemy).collect();
        let hex = match rng.below(5) {
            0 => None,
            1 | 2 if !hostile.is_empty() => rng.pick(&hostile).copied(),
            _ => rng.pick(&reach).copied(),
        };
        let mut order = rng.pick(&self.orders_for(team, piece, hex))?.clone();
        let offer = self.offer(team, &order);
        if let (Order::Attack { ammo, .. } | Order::Defend { ammo, .. }, Some([_, most])) =
            (&mut order, offer.ammo)
        {
            *ammo = 1 + rng.below(spare.ammo.min(most.into()).into()) as u8;
        }
        if let Order::Attack { cards, .. } | Order::Defend { cards, .. } | Order::Fire { cards, .. } =
            &mut order
        {
            cards.extend(
                rng.pick(&offer.cards)
                    .map(|(card, named)| Played { card: *card, against: rng.pick(named).copied() }),
            );
        }
        let is_new = self.state.team(team).orders.iter().all(|it| self.slot(it) != self.slot(&order));
        (is_new && self.may_order(team, &order).is_ok() && spare.covers(&self.cost(&order))).then_some(order)
    }
}
