//! The solo opponent's orders and questions.

use adjutant_buildings::BuildingId;
use adjutant_engine::log::{Line, LineKind};
use adjutant_engine::words::{list, says};

use super::places::the;
use crate::solo::orders::Action;
use crate::solo::{Course, Enquiry, Heading, Knowledge, Seen, SoloEvent};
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
            let window = shot.aim.face.zip(known.building_of(unit));
            let from = window.map(|(face, house)| {
                format!(" from the {} of {}", face.word(), the(&known.building_name(house)))
            });
            format!("fires at {}{with}{}", known.unit(shot.target).label, from.unwrap_or_default())
        }
        Action::Assault(assault) => format!("assaults {}", known.unit(assault.target).label),
        Action::Spot(blind) => format!("tries to spot {}", known.unit(blind.unit).label),
        Action::Burn(house) => format!("starts to set {} alight", the(&known.building_name(*house))),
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
        _ if known.unit(unit).task.is_some() => "works on",
        _ => "holds position",
    };
    says(&known.unit(unit).label, if deeds.is_empty() { idle } else { &deeds }) + "."
}

fn movement(known: &Knowledge, unit: UnitId, Course { heading, cover, run }: Course, pace: u32) -> String {
    let far = known.scale().length(known.reach(unit, run) * f64::from(pace));
    let keeping = if cover { ", keeping to cover" } else { "" };
    let (advances, falls) = if run { ("runs", "runs") } else { ("advances", "falls") };
    let advance = |goal: &str| format!("{advances} up to {far} towards {goal}{keeping}");
    let goes = match heading {
        _ if known.allowance(unit) == 0 => "recovers".to_owned(),
        _ if known.is_burning(unit) => "leaves the burning building for cover".to_owned(),
        Heading::Cover if known.unit(unit).inside.is_some() => "gets out, then takes cover".to_owned(),
        Heading::Cover => format!("takes cover within {far}"),
        Heading::Back => format!("{falls} back up to {far}, to cover"),
        Heading::Forward => advance("the nearest enemy"),
        Heading::Towards(enemy) => advance(&known.unit(enemy).label),
        Heading::Objective(place) => advance(&the(&known.view.objectives[place as usize].name)),
        Heading::Into(house) => format!("goes into {}", the(&known.building_name(house))),
        Heading::Wall(house) => format!("moves up against the wall of {}", the(&known.building_name(house))),
    };
    match known.building_of(unit).filter(|_| !known.is_burning(unit) && known.allowance(unit) > 0) {
        Some(house) if heading != Heading::Cover => {
            format!("leaves {} and {goes}", the(&known.building_name(house)))
        }
        _ => goes,
    }
}

pub(crate) fn enquiry(game: &Firefight, enquiry: Enquiry, buildings: &[BuildingId]) -> String {
    match (enquiry, buildings) {
        (Enquiry::Shelter { unit }, &[only]) => {
            format!("Is {} within a move of {}?", the(&game.building(only).name()), game.unit_name(unit))
        }
        (Enquiry::Shelter { unit }, _) => {
            format!("Is one of these within a move of {}?", game.unit_name(unit))
        }
        (Enquiry::Near { objective, steps, side }, _) => {
            let place = the(&game.setup.file.objectives[objective as usize].name);
            let who = if side.is_some() { "Is one of these" } else { "Which units are" };
            format!("{who} within {} of {place}?", game.scale().distance(steps))
        }
    }
}

/// On the unit, or on the way to the `enemy` that sees it.
pub(crate) fn smoke(known: &Knowledge, unit: UnitId, enemy: Option<UnitId>) -> String {
    let unit = &known.unit(unit).label;
    enemy.map_or_else(
        || format!("Put it on {unit}."),
        |enemy| format!("Put it halfway between {unit} and {}.", known.unit(enemy).label),
    )
}

pub(crate) fn smoke_at(place: &str) -> String {
    format!("Put it on {place}.")
}

pub(crate) fn arrival(known: &Knowledge, heading: Heading) -> String {
    let goal = match heading {
        Heading::Objective(place) => the(&known.view.objectives[place as usize].name),
        _ => "the enemy".to_owned(),
    };
    format!("Put them in cover, as near to {goal} as the card allows.")
}

/// The label of the button that gives the side an objective.
pub(crate) fn reached(objective: &str) -> String {
    format!("It takes {}", the(objective))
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
        SoloEvent::Enquired(_) => Line::new(LineKind::Note, None, "The app asks what is near."),
        SoloEvent::Told { enquiry: Enquiry::Shelter { unit }, building, .. } => {
            let near = building.map_or_else(|| "no building".to_owned(), |it| the(&game.building(it).name()));
            game.unit(*unit).line(LineKind::Note, &format!("has {near} within a move."))
        }
        // With the map nobody was asked, and a line would give its card away.
        SoloEvent::Told { .. } => return None,
        SoloEvent::Named { side, card, spot } => {
            Line::new(LineKind::Card, *side, format!("{}: {spot}", game.setup.card(*card).name))
        }
        SoloEvent::Forgot => {
            Line::new(LineKind::Note, None, "Somebody has moved, so the app will ask again.")
        }
        SoloEvent::WatchersAsked { unit } => {
            game.unit(*unit).line(LineKind::Note, "may be seen by an enemy on watch.")
        }
        SoloEvent::Followed | SoloEvent::Planned(_) => return None,
    })
}
