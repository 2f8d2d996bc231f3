//! The solo opponent's orders on the map: what a unit does, where it goes, and why.

use adjutant_engine::table::apart;
use adjutant_engine::words::{list, mid_sentence};

use super::places::{about, place, the};
use crate::map::MapDeed;
use crate::people::PeopleDeed;
use crate::solo::tactics::order::{Directive, Reason};
use crate::solo::tactics::{Goal, Sketch};
use crate::spec::AssetKind;
use crate::{Care, Command, Firefight, Shelter, Target, Task, UnitRef};

pub(crate) fn balked(unit: UnitRef) -> String {
    unit.says("fails the test to act, then stays put.")
}

fn movement(unit: UnitRef, directive: &Directive, runs: bool, lands: bool, there: &str) -> String {
    let (game, [_, .., to]) = (unit.game, &directive.path[..]) else {
        return if lands { "lands where it is" } else { "recovers" }.to_owned();
    };
    let far = about(game, directive.path.windows(2).map(|leg| apart(leg[0], leg[1])).sum());
    let enters = !unit.is_vehicle() && game.map().is_some_and(|map| map.building_at(*to).is_some());
    let verb = match directive.reason {
        _ if lands => "flies",
        _ if unit.is_carried() => "gets out, then moves",
        _ if unit.is_vehicle() => "drives",
        _ if runs => "runs",
        Reason::Broken | Reason::Withdrawing(_) => "falls back",
        _ => "moves",
    };
    let end = if lands { ", then lands" } else { "" };
    format!("{verb} {far} {} {there}{end}", if enters { "into" } else { "to" })
}

/// None for a card, which has its own line in the log.
fn deed(unit: UnitRef, directive: &Directive, command: &Command, there: &str) -> Option<String> {
    let game = unit.game;
    let (name, house) = (|unit| game.unit_name(unit), |id| the(&game.state.village.name(id)));
    Some(match *command {
        Command::Map { does: MapDeed::Move { run, land, .. } } => movement(unit, directive, run, land, there),
        Command::Fire { target, ref aim, .. } => {
            let target = match target {
                Target::Unit(unit) => name(unit).to_string(),
                Target::Building { building } => house(building),
            };
            let load = aim.load.map(|it| format!(" {}", mid_sentence(&game.setup.weapon(it).name)));
            let window = aim
                .face
                .zip(directive.window)
                .map(|(face, id)| format!(" from the {} of {}", face.word(), house(id)));
            format!("fires{} at {target}{}", load.unwrap_or_default(), window.unwrap_or_default())
        }
        Command::Assault { target, ref faces, .. } => {
            match game.unit(target).building().filter(|_| !faces.is_empty()) {
                Some(id) => format!(
                    "assaults {}, at the {} of {}",
                    name(target),
                    list(faces.iter().map(|it| it.word())),
                    house(id)
                ),
                None => format!("assaults {}", name(target)),
            }
        }
        Command::Spot { blind, .. } => format!("tries to spot {}", name(blind)),
        Command::Rally { .. } => "tries to rally".to_owned(),
        Command::Watch { .. } => "holds position, on watch".to_owned(),
        Command::StartTask { building, task: Task::Arson, .. } => {
            format!("starts to set {} alight", house(building))
        }
        Command::StartTask { building, task: Task::FireFighting, .. } => {
            format!("fights the fire in {}", house(building))
        }
        Command::StartTask { building, .. } => format!("starts to loophole {}", house(building)),
        // Its target is a secret until it lands.
        Command::Call { asset, .. } => format!("calls for {}", game.asset(asset).name()),
        Command::Wounded { does: Care::Aid { patient }, .. } if patient != unit.id => {
            format!("gives first aid to {}", name(patient))
        }
        Command::Wounded { does: Care::Aid { .. }, .. } => "gives first aid".to_owned(),
        Command::Wounded { does: Care::Evacuate { to: Some(vehicle), .. }, .. } => {
            format!("loads the wounded into {}", name(vehicle))
        }
        Command::Wounded { .. } => "sends the wounded off the table".to_owned(),
        Command::People { does: PeopleDeed::Escort { charge, .. } } => {
            format!("takes {} along", name(charge))
        }
        Command::People { does: PeopleDeed::Exit { exit, .. } } => {
            format!("leaves by {}", the(&game.setup.file.exits[exit as usize].name))
        }
        Command::Enter { shelter: Shelter::Vehicle(vehicle), .. } => format!("boards {}", name(vehicle)),
        _ => return None,
    })
}

fn reason(game: &Firefight, directive: &Directive) -> String {
    let (file, name) = (&game.setup.file, |unit| game.unit_name(unit));
    let (objective, exit) =
        (|it: u32| the(&file.objectives[it as usize].name), |it: u32| the(&file.exits[it as usize].name));
    let plain = match directive.reason {
        Reason::Pursuing(Goal::Objective(place)) => return format!("Going for {}.", objective(place)),
        Reason::Pursuing(Goal::Building(id)) => {
            return format!("Going for {}.", the(&game.state.village.name(id)));
        }
        Reason::Pursuing(Goal::Burn(id)) => {
            return format!("Going to burn {}.", the(&game.state.village.name(id)));
        }
        Reason::Pursuing(Goal::Fetch(unit)) => return format!("Fetching {}.", name(unit)),
        Reason::Pursuing(Goal::Guard(unit)) => return format!("To stop {} getting away.", name(unit)),
        Reason::Pursuing(Goal::Exit(place)) => return format!("Making for {}.", exit(place)),
        Reason::Pursuing(Goal::Block(place)) => return format!("Barring the way to {}.", exit(place)),
        Reason::Holding(place) => return format!("Holding {}.", objective(place)),
        Reason::Reinforcing(place) => return format!("To help hold {}.", objective(place)),
        Reason::Covering(unit) => return format!("Covering {}.", name(unit)),
        Reason::Closing(unit) => return format!("Closing on {}.", name(unit)),
        Reason::Lining(unit) => return format!("For a better shot at {}.", name(unit)),
        Reason::Hiding(unit) => return format!("Out of sight of {}.", name(unit)),
        Reason::Withdrawing(unit) => return format!("Keeping away from {}.", name(unit)),
        Reason::Sheltering(unit) => return format!("Taking cover from {}.", name(unit)),
        Reason::Threatens(unit) if unit != directive.unit => {
            return format!("Taking the pressure off {}.", name(unit));
        }
        Reason::Threatens(_) => "Getting its blow in first.",
        Reason::Waiting => "Waiting for the enemy to come.",
        Reason::Cover => "For better cover.",
        Reason::Wavering => "The target is wavering.",
        Reason::Exposed => "The target is in the open.",
        Reason::Armour => "To stop the vehicle.",
        Reason::Walls(id) => return format!("To bring {} down.", the(&game.state.village.name(id))),
        Reason::BestShot => "The best shot there is.",
        Reason::Prisoners => "To take prisoners.",
        Reason::HandToHand => "To settle it hand to hand.",
        Reason::Unknown => "To find out what is there.",
        Reason::Shaken => "To get back into the fight.",
        Reason::Burning => "The building is on fire.",
        Reason::Broken => "Broken, and getting away.",
        Reason::Task(Task::Arson) => "To burn the garrison out.",
        Reason::Task(Task::FireFighting) => "There are enough hands to save it.",
        Reason::Task(Task::Loopholing) => "There is time before the enemy comes.",
        Reason::Support(AssetKind::Shells) => "There is a target worth the shells.",
        Reason::Support(AssetKind::Smoke) => "To blind the enemy’s guns.",
        Reason::Support(AssetKind::Flare) => "For light to shoot by.",
        Reason::Support(AssetKind::Lift) => "To bring in more troops.",
        Reason::Wounded => "Looking after the wounded.",
    };
    plain.to_owned()
}

pub(crate) fn sketch(game: &Firefight, directive: &Directive) -> Sketch {
    let unit = game.unit(directive.unit);
    let there = directive.path.last().map(|&end| place(game, end));
    let deeds = directive
        .commands
        .iter()
        .filter_map(|it| deed(unit, directive, it, there.as_deref().unwrap_or_default()));
    let deeds = deeds.collect::<Vec<_>>().join(", then ");
    let guess = directive
        .guessed
        .map(|it| format!(" {}", game.unit(it).says("is taken to be where the map last had it.")));
    Sketch {
        unit: unit.id,
        path: directive.path.clone(),
        aim: directive.aim,
        deed: unit.says(if deeds.is_empty() { "holds position" } else { &deeds }) + ".",
        place: there,
        reason: reason(game, directive) + &guess.unwrap_or_default(),
    }
}
