//! Legal play by every team, from the top of each chain down. It chooses among what the views offer.

use adjutant_engine::dice::Stream;
use adjutant_engine::seat::{Post, Role, Seat};

use crate::{Command, Deed, Order, Phase, Played, Setup, Staff, State, Stock};

pub fn command(setup: &Setup, state: &State, rng: &mut Stream) -> Option<(Seat, Command)> {
    let commander = |team| Seat::from(Post { team, role: Role::Commander });
    let unlocked = setup.teams().find(|&team| !state.team(team).locked);
    Some(match (state.flow.phase, unlocked, &state.flow.choice) {
        (.., Some(choice)) if state.flow.phase != Phase::Over => {
            let (unit, hex) = (choice.unit, *rng.pick(&choice.options())?);
            (commander(setup.owner(unit)), Command::Choose { unit, hex })
        }
        (Phase::Orders, Some(team), _) => (
            commander(team),
            Command::Team { team, turn: None, does: deed(Staff::of(setup, state, team), rng) },
        ),
        _ => (Seat::Umpire, state.flow.next_command()?),
    })
}

fn deed(staff: Staff, rng: &mut Stream) -> Deed {
    let spare = staff.record.stock.less(&staff.cost_of_orders());
    let attempt = |_| match rng.below(10) {
        0..4 => pass(staff, &spare, rng),
        4 if staff.record.orders.is_empty() && staff.may_reconnoitre().is_ok() => {
            rng.pick(&staff.enemies().collect::<Vec<_>>()).map(|&unit| Deed::Reconnoitre { unit })
        }
        _ => order(staff, &spare, rng).map(|order| Deed::Draft { order }),
    };
    (0..6).find_map(attempt).unwrap_or(Deed::Lock { orders: None, seen: None })
}

/// Mostly down the chain, to a team that has yet to lock.
fn pass(staff: Staff, spare: &Stock, rng: &mut Stream) -> Option<Deed> {
    let to = *rng.pick(staff.setup.links(staff.team))?;
    let mut part = |all: u16| rng.below(u32::from(all.div_ceil(2)) + 1) as u16;
    let (ap, ammo) = (part(spare.ap), part(spare.ammo));
    let stock = Stock { ap, ammo, cards: rng.pick(&spare.cards).copied().into_iter().collect() };
    (!stock.is_empty() && (to > staff.team || rng.one_in(10))).then_some(Deed::Pass { to, stock })
}

fn order(staff: Staff, spare: &Stock, rng: &mut Stream) -> Option<Order> {
    let piece = *rng.pick(&staff.pieces())?;
    let reach = staff.reach(piece);
    let has_enemy = |hex: &_| staff.enemies().any(|it| staff.board.hex_of(it) == Some(*hex));
    let hostile: Vec<_> = reach.iter().copied().filter(has_enemy).collect();
    let hex = match rng.below(5) {
        0 => None,
        1 | 2 if !hostile.is_empty() => rng.pick(&hostile).copied(),
        _ => rng.pick(&reach).copied(),
    };
    let mut order = rng.pick(&staff.orders_for(piece, hex))?.clone();
    let offer = staff.offer(&order);
    if let Order::Attack { ammo, .. } | Order::Defend { ammo, .. } = &mut order {
        let [_, most] = offer.ammo?;
        *ammo = 1 + rng.below(spare.ammo.min(most.into()).into()) as u8;
    }
    if let Order::Attack { cards, .. } | Order::Defend { cards, .. } | Order::Fire { cards, .. } = &mut order
    {
        let card = rng.pick(&offer.cards);
        cards.extend(card.map(|(card, named)| Played { card: *card, against: rng.pick(named).copied() }));
    }
    let is_new = staff.record.orders.iter().all(|it| it.slot(staff.setup) != order.slot(staff.setup));
    (is_new && staff.may_order(&order).is_ok() && spare.covers(&staff.cost(&order))).then_some(order)
}
