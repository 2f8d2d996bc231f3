//! The solo opponent's orders and questions.

use adjutant_engine::log::{Line, LineKind};
use adjutant_engine::words::{list, says};

use crate::solo::orders::Action;
use crate::solo::{Course, Heading, Knowledge, Seen, SoloEvent};
use crate::{Firefight, SideRef, UnitId};

/// `pace` multiplies the unit's allowance.
pub(crate) fn order(
    known: &Knowledge,
    unit: UnitId,
    action: Option<&Action>,
    course: Option<Course>,
    pace: u32,
    then_fires: bool,
) -> String {
    let first = action.map(|action| match action {
        Action::Fire(shot) => {
            let load = shot.aim.load.map(|load| known.view.weapons[load.index()].name.to_lowercase());
            let with = load.map(|load| format!(" with {load}")).unwrap_or_default();
            format!("fires at {}{with}", known.unit(shot.target).label)
        }
        Action::Assault(assault) => format!("assaults {}", known.unit(assault.target).label),
        Action::Spot(blind) => format!("tries to spot {}", known.unit(blind.unit).label),
        Action::Rally => "tries to rally".to_owned(),
        Action::Watch => "holds position, on watch".to_owned(),
    });
    let then = course.map(|course| movement(known, unit, course, pace));
    let deeds = [first, then, then_fires.then(|| "looks for a shot".to_owned())]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", then ");
    let idle = match known.unit(unit).acted {
        _ if known.view.options.hold_fire => "holds fire",
        acted if acted.balked => "fails its test, and does nothing",
        acted if acted.moved => "has no shot",
        _ => "holds position",
    };
    says(&known.unit(unit).label, if deeds.is_empty() { idle } else { &deeds }) + "."
}

fn movement(known: &Knowledge, unit: UnitId, Course { heading, cover, run }: Course, pace: u32) -> String {
    let far = known.scale().length(known.reach(unit, run) * f64::from(pace));
    let keeping = if cover { ", keeping to cover" } else { "" };
    let (advances, falls) = if run { ("runs", "runs") } else { ("advances", "falls") };
    let advance = |goal: &str| format!("{advances} up to {far} towards {goal}{keeping}");
    match heading {
        _ if known.allowance(unit) == 0 => "recovers".to_owned(),
        _ if known.is_burning(unit) => "leaves the burning building for cover".to_owned(),
        Heading::Cover if known.unit(unit).inside.is_some() => "gets out, then takes cover".to_owned(),
        Heading::Cover => format!("takes cover within {far}"),
        Heading::Back => format!("{falls} back up to {far}, to cover"),
        Heading::Forward => advance("the nearest enemy"),
        Heading::Towards(enemy) => advance(&known.unit(enemy).label),
        Heading::Objective(place) => advance(&known.view.objectives[place as usize].name),
    }
}

/// The label of the button that makes it play on.
pub(crate) fn next_step(side: SideRef) -> &'static str {
    let (game, memory) = (side.game, &side.game.state.solo);
    match game.state.hands.played(side.id) {
        _ if !game.state.ambushers.is_empty() => "Spring its ambush",
        None => "Play its turn",
        Some(_) if memory.halted(side).is_some() => "Take its shot",
        Some(_) if !game.sequence().has_hands() && memory.ordered.is_empty() => "Play its turn",
        Some(_) if memory.has_orders_left(side) => "Next order",
        Some(_) => "End its turn",
    }
}

pub(crate) fn watch_offer(game: &Firefight) -> Option<String> {
    let unit = game.unit_under_watch().filter(|_| game.solo_question().is_none())?.name();
    let watchers: Vec<_> = game.solo_watchers().take(2).collect();
    Some(match watchers[..] {
        [watcher] => format!("Can {}, on watch, see {unit}?", watcher.name()),
        _ => format!("Can an enemy on watch see {unit}?"),
    })
}

pub(super) fn line(game: &Firefight, event: &SoloEvent) -> Option<Line> {
    Some(match event {
        SoloEvent::Asked { unit } => game.unit(*unit).line(LineKind::Note, "looks for a target."),
        SoloEvent::Answered { unit, seen } => {
            let each =
                |it: &Seen| format!("{} at {}", game.unit_name(it.unit), game.scale().distance(it.steps));
            let seen = if seen.is_empty() { "no enemy".to_owned() } else { list(seen.iter().map(each)) };
            game.unit(*unit).line(LineKind::Note, &format!("sees {seen}."))
        }
        SoloEvent::Ordered(order) => Line::new(LineKind::Card, game.unit(order.unit).spec.side, &order.text),
        SoloEvent::Forgot => {
            Line::new(LineKind::Note, None, "Somebody has moved, so the app will ask again.")
        }
        SoloEvent::WatchersAsked { unit } => {
            game.unit(*unit).line(LineKind::Note, "may be seen by an enemy on watch.")
        }
        SoloEvent::Followed | SoloEvent::Planned(_) => return None,
    })
}
