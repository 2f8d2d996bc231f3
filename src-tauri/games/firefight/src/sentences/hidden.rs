//! Blinds and spotting in words.

use adjutant_engine::log::{Line, LineKind, TableChange};
use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::seat::Seat;
use adjutant_engine::text::Name;
use adjutant_engine::words::{count, signed, span};

use super::rulebook::Book;
use crate::hidden::{HiddenEvent, Why};
use crate::setup::Unit;
use crate::{Firefight, SideRef, UnitId};

/// "Able, 8 figures", or "Truck, a truck, with Able, 8 figures, aboard".
pub(crate) fn forces<'a>(units: impl IntoIterator<Item = (&'a Name, &'a Unit)>) -> String {
    let each = units.into_iter().map(|(name, unit)| match &unit.vehicle {
        Some(vehicle) => format!("{name}, a {}", vehicle.kind.word()),
        None => format!("{name}, {}", count(unit.figures.len() as u32, "figure")),
    });
    match &each.collect::<Vec<_>>()[..] {
        [vehicle, riders] => format!("{vehicle}, with {riders}, aboard"),
        alone => alone.concat(),
    }
}

pub(super) fn line(game: &Firefight, event: &HiddenEvent, seat: Seat) -> Option<Line> {
    let village = &game.state.village;
    Some(match *event {
        HiddenEvent::Shuffled { side, ref order } => {
            let text = format!("has {}.", count(order.len() as u32, "blind"));
            Line::new(LineKind::Note, side, game.side(side).says(&text))
        }
        HiddenEvent::Readied { .. } | HiddenEvent::Found { .. } => return None,
        HiddenEvent::TurnedOver { unit, .. } => {
            let blind = game.unit(unit);
            Line::new(LineKind::Note, blind.spec.side, format!("{} is turned over.", blind.blind_name()))
        }
        HiddenEvent::Sheltered { unit, building } => {
            let unit = Some(game.unit(unit)).filter(|it| seat.sees_secrets_of(it.spec.side))?;
            let place = building.map_or("outside".to_owned(), |it| format!("in {}", village.name(it)));
            unit.line(LineKind::Note, &format!("is {place}, in secret."))
        }
        HiddenEvent::Approached { unit, building } => {
            game.unit(unit).line(LineKind::Action, &format!("tries to enter {}.", village.name(building)))
        }
        HiddenEvent::Looked { unit, blind, range, cover } => {
            let cover =
                if cover { format!(", Cover {}", signed(game.rules().hidden.cover)) } else { String::new() };
            let (blind, range) = (game.unit(blind).blind_name(), game.scale().distance(range));
            game.unit(unit).line(LineKind::Action, &format!("tries to spot {blind} ({range}{cover})."))
        }
        HiddenEvent::Revealed { unit, why, inside, riders } => {
            let (blind, side) = (game.unit(unit).blind_name(), game.setup.unit(unit).side);
            let how = match why {
                Why::Chosen => "comes out of hiding",
                Why::Spotted => "is spotted",
                Why::Harmed => "is flushed out",
                Why::Met => "is run into",
                Why::Told => "is revealed",
            };
            let place = inside.map(|it| format!(" in {}", village.name(it))).unwrap_or_default();
            let kind = if why == Why::Chosen { LineKind::Action } else { LineKind::Outcome };
            Line::new(kind, side, format!("{blind} {how}{place}: {}.", found(game, unit, riders)))
        }
    })
}

fn found(game: &Firefight, unit: UnitId, riders: Option<UnitId>) -> String {
    let units = [unit].into_iter().chain(riders).map(|id| game.setup.unit(id));
    if game.unit(unit).is_dummy() { "a dummy".to_owned() } else { forces(units.map(|it| (&it.label, it))) }
}

pub(super) fn table_change(game: &Firefight, event: &HiddenEvent) -> Option<TableChange> {
    if let HiddenEvent::Shuffled { side, ref order } = *event {
        let first = game.setup.side(side).covert.first_blind().map_or(1, |id| game.setup.unit(id).number);
        let numbers = span(first, first + order.len().max(1) as u32 - 1);
        let text = format!("Put out {} {numbers}.", if order.len() > 1 { "blinds" } else { "blind" });
        let note = if game.side(side).solo.is_some() {
            ""
        } else {
            "To see what is under them: Menu, then Hidden units."
        };
        return Some(TableChange::new(game.side_name(side), text).noting(note));
    }
    let HiddenEvent::Revealed { unit: id, inside, riders, .. } = *event else { return None };
    let (unit, blind) = (game.unit(id), game.unit(id).blind_name());
    if unit.is_dummy() {
        return Some(TableChange::new(blind, "A dummy: take it off."));
    }
    let text = match inside {
        Some(building) => format!("Put it in {}, in place of {blind}.", game.state.village.name(building)),
        None => format!("Put it in place of {blind}."),
    };
    let aboard = riders.map(|it| format!("It carries {}.", game.unit_name(it))).unwrap_or_default();
    Some(TableChange::new(unit.name(), text).to_unit(id).noting(&aboard))
}

/// Whether it will break depends on what is under its blinds.
pub(super) fn may_break(side: SideRef) -> Option<String> {
    side.blinds().next()?;
    let strength = side.strength();
    let is_near = !side.beaten && strength.out >= strength.break_point.max(1);
    is_near.then(|| side.says("will break at the end of this round, unless enough is under its blinds."))
}

pub(super) fn rule_text(game: &Firefight, Book { rules: all, scale }: Book) -> Option<Rule> {
    let rules = &all.hidden;
    let [per_pip, automatic] = [rules.per_pip, rules.automatic].map(|it| all.range.whole_steps(it));
    let [per_pip, automatic] = [per_pip.max(1), automatic].map(|steps| scale.distance(steps));
    let pace = scale.length(scale.steps_in(rules.movement.unwrap_or(all.movement.foot)));
    let (die, [cover, first_shot]) = (rules.die, [rules.cover, rules.first_shot].map(signed));
    let paragraphs = || {
        [
        format!("A blind is a numbered marker for a hidden unit, or for nothing. It is activated like a unit, moves \
            {pace}, and cannot be shot at or assaulted."),
        format!("It is revealed when it fires, assaults, spots, starts a task or is harmed, or whenever its owner \
            chooses. If it fires in the turn in which its owner reveals it, that shot is at {first_shot}. A revealed \
            dummy is taken off."),
        format!("In place of firing, a unit can try to spot a blind. It rolls a D{die}, and needs 1 for each {per_pip} \
            of range or part of that, at {cover} if the blind is in cover. Within {automatic} it needs no roll."),
        "A blind enters a building in secret, and takes no room. A hit on the building or a fire reveals it. So does \
            an enemy who tries to enter, and who stays outside unless all were dummies.".to_owned(),
        "Hidden units count towards their side’s break point, and dummies do not. Neither scores.".to_owned(),
    ]
    };
    game.uses_hiding().then(|| rule("hidden", "Hidden units", paragraphs()))
}
