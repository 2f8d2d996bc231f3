//! Random play of a firefight as it is played on the map, and against the solo opponent.

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::seat::Seat;
use adjutant_engine::table::{Area, Point};
use adjutant_firefight::map::MapDeed;
use adjutant_firefight::solo::SoloDeed;
use adjutant_firefight::view::{Answer, MapView, Question, View};
use adjutant_firefight::{Aim, AimPoint, Command, Firefight, Range, Target, UnitId};

/// Gives a command that should be taken, or none once the battle is over.
pub type Player<G> = fn(&G, &mut Stream) -> Option<(Seat, <G as Game>::Command)>;

/// The game's own random command, with its place or its range from the map. Now and then a counter is put down by hand.
pub fn command(game: &Firefight, rng: &mut Stream) -> Option<(Seat, Command)> {
    let view = game.view(Seat::Shared);
    if view.result.is_some() {
        return None;
    }
    let is_taken =
        |(seat, command): &(Seat, Command)| game.decide(*seat, command.clone(), &Dice::new(0)).is_ok();
    // A building can refuse a counter.
    if let Some(does) = view.map.as_ref().and_then(|map| placing(map, rng))
        && let Some(placing) = Some((Seat::Shared, Command::Map { does })).filter(is_taken)
    {
        return Some(placing);
    }
    if let Some(does) = for_the_opponent(&view, rng) {
        return Some((Seat::Shared, Command::Solo { does }));
    }
    let (seat, told) = game.random_command(rng)?;
    // A player can always overrule the map.
    let Some(map) = view.map.as_ref().filter(|_| !rng.one_in(10)) else { return Some((seat, told)) };
    let mapped = match told.clone() {
        Command::Move { unit, run, .. } => moving(game, seat, unit, somewhere(map, rng), run, false),
        Command::Land { unit } => moving(game, seat, unit, somewhere(map, rng), false, true),
        Command::Fire { firer, target, aim, .. } => measured(game, seat, firer, target, aim),
        Command::Call { unit, asset, target: Some(_) } if rng.one_in(2) => {
            Some(Command::Call { unit, asset, target: Some(AimPoint::At(somewhere(map, rng))) })
        }
        _ => None,
    };
    // The place may be full, or the target out of range.
    mapped.map(|it| (seat, it)).filter(is_taken).or(Some((seat, told)))
}

fn for_the_opponent(view: &View, rng: &mut Stream) -> Option<SoloDeed> {
    if view.solo_watch.is_some() && rng.one_in(2) {
        return Some(SoloDeed::Watch);
    }
    let is_asking = view.solo.as_ref()?.question.is_some();
    Some(if is_asking { SoloDeed::Sees { enemies: Vec::new() } } else { SoloDeed::Go })
}

/// On a piece of terrain, on a counter, or anywhere on the table or just off it.
fn somewhere(map: &MapView, rng: &mut Stream) -> Point {
    let far_corner = [map.plan.width, map.plan.depth].map(|it| f64::from(it) + 0.5);
    let aimed = match rng.below(4) {
        0 => rng.pick(&map.pieces).map(|it| it.centre),
        1 => rng.pick(&map.counters).map(|it| it.at),
        _ => None,
    };
    aimed.unwrap_or_else(|| Area { from: [-0.5; 2], to: far_corner }.anywhere(rng))
}

fn placing(map: &MapView, rng: &mut Stream) -> Option<MapDeed> {
    let strayed: Vec<_> = map.counters.iter().filter(|it| it.dashed).cloned().collect();
    let counters = match rng.below(40) {
        0..16 if !map.suggested.is_empty() => return Some(MapDeed::Deploy { side: None }),
        16..24 => &map.suggested,
        24..34 => &strayed,
        34 => &map.counters,
        35..38 => {
            return Some(MapDeed::Site {
                site: *rng.pick(&map.unsited)?,
                at: somewhere(map, rng),
                front: None,
            });
        }
        _ => return None,
    };
    Some(MapDeed::Place { unit: rng.pick(counters)?.unit, at: somewhere(map, rng) })
}

/// With the questions that a screen asks first.
fn moving(game: &Firefight, seat: Seat, unit: UnitId, to: Point, run: bool, land: bool) -> Option<Command> {
    game.ask(seat, Question::Reach { unit }).and(game.ask(seat, Question::Route { unit, to, run })).ok()?;
    Some(Command::Map { does: MapDeed::Move { unit, to, run, cover: None, land } })
}

/// At the range that the map shows beside the target, and with the map's cover and face.
fn measured(game: &Firefight, seat: Seat, firer: UnitId, target: Target, aim: Aim) -> Option<Command> {
    let Ok(Answer::Sight(sight)) = game.ask(seat, Question::Sight { unit: firer }) else { return None };
    let steps = sight.targets.iter().find(|it| it.target == target)?.measured.steps;
    let (range, aim) = (Range::Steps(steps.into()), Aim { face: None, ..aim });
    Some(Command::Fire { firer, target, range, cover: None, aim })
}
