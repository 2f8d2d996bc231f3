//! Random legal play. It chooses only among what the views offer, so playing it tests them.

use adjutant_buildings::Face;
use adjutant_engine::dice::{DiceMode, Stream};
use adjutant_engine::seat::{Seat, SideId};

use crate::shooting::aiming::Aiming;
use crate::specials::Deck;
use crate::view::{AssaultPreview, Offer, Options, RollView, SpecialView, Totals};
use crate::{Aim, Command, Firefight, Range, RollResult, SideRef, Target, UnitId};

pub(crate) fn command(game: &Firefight, rng: &mut Stream) -> Option<(Seat, Command)> {
    game.state.not_over().ok()?;
    let anybody = SideId(rng.below(game.setup.sides.len() as u32) as u8);
    if rng.one_in(3)
        && let Some(command) = random_special(game.side(anybody), rng)
    {
        return Some((Seat::Side(anybody), command));
    }
    if !game.state.holders.is_empty() && rng.one_in(30) {
        let objective = rng.below(game.state.holders.len() as u32);
        return Some((Seat::Side(anybody), Command::Hold { objective, side: Some(anybody) }));
    }
    let options = Options::new(game, Seat::Shared);
    Some(match &options.roll {
        Some(roll) => (Seat::Side(roll.side), Command::Roll { result: random_result(roll, rng) }),
        None => (Seat::Side(options.side), random_order(game, &options, rng)?),
    })
}

fn random_order(game: &Firefight, options: &Options, rng: &mut Stream) -> Option<Command> {
    if !options.draws.is_empty() {
        return rng.pick(&options.draws).map(|&drawn| Command::Draw { drawn });
    }
    if let Some(&card) = rng.pick(&options.cards) {
        return Some(Command::PlayCard { card });
    }
    let order = match rng.below(20) {
        0 => None,
        1..4 => rng.pick(&options.movers).map(|&unit| Command::Move {
            unit,
            cover: Some(rng.one_in(2)),
            run: false,
        }),
        4..8 => rng.pick(&options.rallies).map(|&unit| Command::Rally { unit, modifier: 0 }),
        8..12 => random_offer(game, options, rng),
        12 => random_assault(game, options, rng),
        _ => None,
    };
    let order = order.or_else(|| if rng.one_in(20) { None } else { random_shot(game, options, rng) });
    order.or(options.end_turn.then_some(Command::EndTurn)).or(options.hold_fire.then_some(Command::HoldFire))
}

fn random_shot(game: &Firefight, options: &Options, rng: &mut Stream) -> Option<Command> {
    let firer = *rng.pick(&options.firers)?;
    let target = match rng.pick(&options.building_targets) {
        Some(&building) if rng.one_in(8) => Target::Building { building },
        _ => Target::Unit(*rng.pick(&options.targets)?),
    };
    let cover = rng.one_in(4).then(|| rng.one_in(2));
    let preview = |aim: &Aim| Some(Aiming::new(game.unit(firer), target, cover, aim).ok()?.preview(None));
    let choices = preview(&Aim::default())?;
    let aim = Aim {
        load: rng.pick(&choices.loads).copied().filter(|_| rng.one_in(3)),
        face: choices.windows.as_ref().and_then(|_| rng.pick(&Face::ALL).copied()),
        ..Aim::default()
    };
    let bands = if aim == Aim::default() { choices.bands } else { preview(&aim)?.bands };
    let steps = rng.pick(&bands)?.steps;
    Some(Command::Fire { firer, target, range: Range::Steps(steps.into()), cover, aim })
}

fn random_assault(game: &Firefight, options: &Options, rng: &mut Stream) -> Option<Command> {
    let (&unit, &target) = (rng.pick(&options.assaulters)?, rng.pick(&options.assault_targets)?);
    let faces: Vec<Face> = Face::ALL.into_iter().filter(|_| rng.one_in(2)).collect();
    AssaultPreview::new(game.unit(unit), target, &faces, 0).ok()?.fight?;
    Some(Command::Assault { unit, target, faces, modifier: 0 })
}

fn random_offer(game: &Firefight, options: &Options, rng: &mut Stream) -> Option<Command> {
    let mut offers = Offer::all_for(game.unit(*rng.pick(&options.movers)?));
    offers.retain(|offer| offer.allowed);
    rng.pick(&offers).map(|offer| offer.command.clone())
}

pub(crate) fn random_special(side: SideRef, rng: &mut Stream) -> Option<Command> {
    let SpecialView::InHand { offers, .. } = Deck::of(side).view(Seat::Side(side.id)) else {
        return None;
    };
    let offer = rng.pick(&offers).filter(|offer| offer.playable)?;
    let mut units: Vec<UnitId> = (0..offer.most).filter_map(|_| rng.pick(&offer.units).copied()).collect();
    units.sort_unstable();
    units.dedup();
    Some(Command::PlaySpecial { side: side.id, card: Some(offer.card.id), units })
}

fn random_result(roll: &RollView, rng: &mut Stream) -> RollResult {
    match roll.totals.as_ref().filter(|_| roll.mode == DiceMode::Totals) {
        None => RollResult::Faces((0..roll.count).map(|_| rng.below(roll.sides) + 1).collect()),
        Some(Totals::Hits { least, most }) => RollResult::Hits(least + rng.below(most - least + 1)),
        Some(Totals::HitsEach { kinds }) => {
            RollResult::HitsEach(kinds.iter().map(|kind| rng.below(kind.count + 1)).collect())
        }
        Some(Totals::OneOf { outcomes }) => {
            rng.pick(outcomes).map_or(RollResult::App, |it| it.result.clone())
        }
        Some(Totals::Losses { hits }) => {
            let dead = rng.below(hits + 1);
            RollResult::Losses { dead, wounded: rng.below(hits - dead + 1) }
        }
        Some(Totals::Morale { bands }) => {
            rng.pick(bands).map_or(RollResult::App, |b| RollResult::Morale(b.verdict))
        }
    }
}
