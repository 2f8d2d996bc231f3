//! Random legal play. It chooses only among what the views offer, so playing it tests them.

use adjutant_buildings::Face;
use adjutant_engine::dice::{DiceMode, Stream};
use adjutant_engine::seat::{Seat, SideId};

use crate::people::PeopleDeed;
use crate::shooting::aiming::Aiming;
use crate::spec::HouseRules;
use crate::specials::Deck;
use crate::view::{
    AssaultPreview, CareOffer, Errand, MarkerView, Offer, Options, PeopleView, RollView, SpecialView, Totals,
};
use crate::{Aim, Command, Drawn, Firefight, Place, Range, RollResult, SideRef, Target, UnitId};

pub(crate) fn command(game: &Firefight, rng: &mut Stream) -> Option<(Seat, Command)> {
    game.state.not_over().ok()?;
    let anybody = SideId(rng.below(game.setup.side_ids().count() as u32) as u8);
    if rng.one_in(3)
        && let Some(command) = random_special(game.side(anybody), rng)
    {
        return Some((Seat::Side(anybody), command));
    }
    if !game.state.holders.is_empty() && rng.one_in(30) {
        let objective = rng.below(game.state.holders.len() as u32);
        return Some((Seat::Side(anybody), Command::Hold { objective, side: Some(anybody) }));
    }
    if let Some(order) = crate::hidden::random::command(game, rng) {
        return Some(order);
    }
    let options = Options::new(game, Seat::Shared);
    if let Some(command) = crate::support::random::command(game, &options, rng) {
        return Some((Seat::Shared, command));
    }
    // A seed gives the same game under the standard procedures as it always has.
    if has_club_rules(game.rules())
        && let Some(command) = random_club_command(game, &options, rng)
    {
        return Some((Seat::Shared, command));
    }
    if !options.carers.is_empty() && rng.one_in(4) {
        return Some((Seat::Side(options.side), random_care(game, &options, rng)?));
    }
    if let Some(command) = PeopleView::new(game).and_then(|_| random_errand(game, &options, rng)) {
        return Some((Seat::Side(options.side), command));
    }
    Some(match &options.roll {
        Some(roll) => (Seat::Side(roll.side), Command::Roll { result: random_result(roll, rng) }),
        None => (Seat::Side(options.side), random_order(game, &options, rng)?),
    })
}

/// Mostly none, and seldom an exit, so that there is a battle.
fn random_errand(game: &Firefight, options: &Options, rng: &mut Stream) -> Option<Command> {
    let unit = *rng.pick(&options.movers).filter(|_| rng.one_in(6))?;
    if rng.one_in(3) {
        let near = Some(game.civilians().map(|it| it.id).filter(|_| rng.one_in(2)).collect());
        let (&firer, &target) = (rng.pick(&options.firers)?, rng.pick(&options.targets)?);
        return aimed_shot(game, firer, target.into(), Aim { near, ..Aim::default() }, rng);
    }
    let errands = Errand::all_for(game.unit(unit));
    let errand = rng.pick(&errands).filter(|it| it.allowed)?;
    let is_an_exit = matches!(errand.command, Command::People { does: PeopleDeed::Exit { .. } });
    (!is_an_exit || !game.unit(unit).party().is_empty() || rng.one_in(4)).then(|| errand.command.clone())
}

fn has_club_rules(rules: &HouseRules) -> bool {
    !rules.activation.has_hands()
        || rules.order().fires_after_moving()
        || rules.movement.has_running()
        || rules.reaction.enabled
        || rules.save.check
}

/// Mostly none, so that the game goes on.
fn random_club_command(game: &Firefight, options: &Options, rng: &mut Stream) -> Option<Command> {
    let by = rng.below(3) as i32 - 1;
    match rng.below(40) {
        0 => random_marking(game, rng),
        1..3 => {
            let roll = options.roll.as_ref()?;
            // A minus on a shot is refused if no die could then hit.
            let by =
                if roll.shot.is_some() || rng.one_in(2) { roll.modifier_step } else { -roll.modifier_step };
            (roll.modifier? == 0).then_some(Command::Modify { by })
        }
        3..5 => rng.pick(&options.runners).map(|&unit| Command::Move { unit, cover: None, run: true }),
        5..9 => rng.pick(&options.watchers).map(|&unit| Command::Watch { unit }),
        9..12 => rng.pick(&options.testers).map(|&unit| Command::TestToAct { unit, modifier: by }),
        12..18 => {
            let (&firer, &target) = (rng.pick(&options.reactors)?, rng.pick(&options.reaction_targets)?);
            aimed_shot(game, firer, target.into(), Aim::default(), rng)
        }
        18..22 => {
            let (&firer, &target) = (rng.pick(&options.firers)?, rng.pick(&options.targets)?);
            let moved = game.unit(firer).may_move_first().is_ok().then_some(true);
            let aim = Aim { moved, modifier: Some(by), save: Some(-by), damage: Some(by), ..Aim::default() };
            aimed_shot(game, firer, target.into(), aim, rng)
        }
        _ => None,
    }
}

fn random_marking(game: &Firefight, rng: &mut Stream) -> Option<Command> {
    let units = game.units().filter(|it| it.in_play()).map(|it| Place::Unit(it.id));
    let buildings = game.buildings().map(|it| Place::Building(it.id));
    let on = *rng.pick(&units.chain(buildings).chain([Place::Table]).collect::<Vec<_>>())?;
    let kinds = MarkerView::all(game);
    let Some(kind) = rng.pick(&kinds).filter(|_| !rng.one_in(4)) else {
        return Some(Command::Note { on, name: format!("Note {}", kinds.len()) })
            .filter(|_| kinds.len() < 10);
    };
    let by = if game.state.marks.count(on, kind.id) > 0 { -1 } else { 1 };
    Some(Command::Mark { on, marker: kind.id, by })
}

fn random_order(game: &Firefight, options: &Options, rng: &mut Stream) -> Option<Command> {
    if !options.draws.is_empty() {
        let drawn = *rng.pick(&options.draws)?;
        return Some(Command::Draw { drawn: if rng.one_in(8) { Drawn::App } else { drawn } });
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
    aimed_shot(game, firer, target, Aim::default(), rng)
}

pub(crate) fn aimed_shot(
    game: &Firefight,
    firer: UnitId,
    target: Target,
    plain: Aim,
    rng: &mut Stream,
) -> Option<Command> {
    let cover = rng.one_in(4).then(|| rng.one_in(2));
    let preview = |aim: &Aim| Some(Aiming::new(game.unit(firer), target, cover, aim).ok()?.preview(None));
    let choices = preview(&plain)?;
    let aim = Aim {
        load: rng.pick(&choices.loads).copied().filter(|_| rng.one_in(3)),
        face: choices.windows.as_ref().and_then(|_| rng.pick(&Face::ALL).copied()),
        ..plain.clone()
    };
    let bands = if aim == plain { choices.bands } else { preview(&aim)?.bands };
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

fn random_care(game: &Firefight, options: &Options, rng: &mut Stream) -> Option<Command> {
    let mut offers = CareOffer::all_for(game.unit(*rng.pick(&options.carers)?));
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
    if let Some(question) = &roll.question {
        return RollResult::Choice(rng.below(question.choices.len() as u32));
    }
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
