//! Civilians, escorts, exits and prisoners in words.

use adjutant_engine::log::{Line, LineKind, TableChange};
use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words::{choice, count, list, signed};

use super::{after_a_word, those_that_hold};
use crate::people::{Count, Custody, PeopleDeed, PeopleEvent};
use crate::spec::{CivilianRules, PrisonerRules};
use crate::{Firefight, UnitId, UnitRef};

/// "the east road", but "Route 9".
fn exit_name(game: &Firefight, exit: u32) -> String {
    after_a_word(game.setup.file.exits[exit as usize].name.trim())
}

pub(super) fn line(game: &Firefight, event: PeopleEvent) -> Line {
    use LineKind::{Action, Correction, Outcome};
    let (kind, unit, text) = match event {
        PeopleEvent::Escorted { unit, charge } => {
            (Action, unit, format!("takes {} along.", game.unit_name(charge)))
        }
        PeopleEvent::Left { charge } => (Outcome, charge, "has no escort now.".to_owned()),
        PeopleEvent::Exited { unit, taken: true, .. } => (Outcome, unit, "leaves too.".to_owned()),
        PeopleEvent::Exited { unit, departure, .. } => {
            (Action, unit, format!("leaves by {}.", exit_name(game, departure.exit)))
        }
        PeopleEvent::ClosedIn { unit, target } => {
            (Action, unit, format!("closes in on {}.", game.unit_name(target)))
        }
        PeopleEvent::Captured { unit, by, guard } => (
            Outcome,
            unit,
            format!("surrenders to {}.", guard.map_or(game.side_name(by), |it| game.unit_name(it))),
        ),
        PeopleEvent::Freed { unit } => (Outcome, unit, "is free, with its guard gone.".to_owned()),
        PeopleEvent::Set { unit, custody } => {
            let state = custody_in_words(game, custody).unwrap_or_else(|| "on its own".to_owned());
            return Line::new(
                Correction,
                None,
                format!("By hand: {}.", game.unit(unit).says(&format!("is {state}"))),
            );
        }
    };
    game.unit(unit).line(kind, &text)
}

pub(super) fn table_change(game: &Firefight, event: PeopleEvent) -> Option<TableChange> {
    let to = |unit, text: &str| game.unit(unit).table_change(text);
    Some(match event {
        PeopleEvent::Exited { unit, .. } => to(unit, "Take it off the table."),
        PeopleEvent::Captured { unit, guard: Some(guard), .. } => {
            to(unit, &format!("Prisoners: put them with {}.", game.unit_name(guard)))
        }
        PeopleEvent::Captured { unit, .. } => to(unit, "Prisoners: leave them where they are."),
        PeopleEvent::Freed { unit } => to(unit, "Free again, and broken."),
        _ => return None,
    })
}

/// "held by Blue, with Able". None for a unit that is free, alone and on the table.
pub(crate) fn custody_in_words(
    game: &Firefight,
    Custody { captor, escort, departure }: Custody,
) -> Option<String> {
    let parts = [
        captor.map(|side| format!("held by {}", game.side_name(side))),
        escort.filter(|_| departure.is_none()).map(|unit| format!("with {}", game.unit_name(unit))),
        departure.map(|it| format!("gone by {}", exit_name(game, it.exit))),
    ];
    parts.into_iter().flatten().reduce(|told, next| format!("{told}, {next}"))
}

/// " It endangers Townspeople.", or nothing.
pub(super) fn endangering(game: &Firefight, civilians: &[UnitId]) -> String {
    let names = list(civilians.iter().map(|&unit| game.unit_name(unit)));
    if names.is_empty() { names } else { format!(" It endangers {names}.") }
}

/// Its label, and what it comes to.
pub(crate) fn errand(unit: UnitRef, deed: PeopleDeed) -> (String, String) {
    let game = unit.game;
    match deed {
        PeopleDeed::Escort { charge, .. } => {
            (format!("Escort {}", game.unit_name(charge)), "A move that reaches them.".to_owned())
        }
        PeopleDeed::Exit { exit, .. } => {
            let party = list(unit.party().iter().map(|it| it.name()));
            let with = if party.is_empty() { party } else { format!(", with {party}") };
            (format!("Leave by {}", exit_name(game, exit)), format!("A move off the table{with}."))
        }
        PeopleDeed::Leave { charge, .. } | PeopleDeed::Set { unit: charge, .. } => {
            (format!("Stop escorting {}", game.unit_name(charge)), "They stay where they are.".to_owned())
        }
    }
}

/// "2 of Aid workers rescued", "1 prisoner held".
pub(super) fn tally(of: Option<&str>, what: Count, figures: u32) -> String {
    let word = ["harmed", "rescued", "held", "brought off"][what as usize];
    match of {
        Some(name) => format!("{name}: {figures} {word}"),
        None => format!("{} {word}", count(figures, "prisoner")),
    }
}

fn points(points: i32) -> String {
    count(points.unsigned_abs(), "point")
}

/// "Blue or Green".
fn any_of(game: &Firefight, ids: &[String]) -> String {
    choice(game.all_sides().filter(|side| ids.contains(side.key())).map(|side| side.name.clone()))
}

fn groups(game: &Firefight) -> impl Iterator<Item = String> {
    game.setup.file.civilians.iter().map(|it| {
        let facts = [
            it.inside.as_ref().map(|building| format!(", in {building}")),
            Some(".".to_owned()),
            (it.harm > 0).then(|| format!(" Each one harmed costs {}.", points(it.harm))),
            (!it.escorted_by.is_empty())
                .then(|| format!(" {} can escort them.", any_of(game, &it.escorted_by))),
            (it.rescue > 0).then(|| format!(" Each one brought off alive scores {}.", points(it.rescue))),
        ];
        format!(
            "{}: {}{}",
            it.name,
            count(it.figures, "civilian"),
            String::from_iter(facts.into_iter().flatten())
        )
    })
}

fn exits(game: &Firefight) -> impl Iterator<Item = String> {
    game.setup.file.exits.iter().map(|it| {
        let who = if it.sides.is_empty() { "any side".to_owned() } else { any_of(game, &it.sides) };
        let score =
            if it.points == 0 { String::new() } else { format!(", at {} for each unit", signed(it.points)) };
        format!("{}: an exit for {who}{score}.", it.name)
    })
}

fn prisoners_worth(rules: &PrisonerRules) -> String {
    format!(
        "Each prisoner scores {}, or {} once off the table.",
        points(rules.points),
        points(rules.points_off)
    )
}

pub(crate) fn briefing(game: &Firefight) -> Vec<String> {
    let rules = &game.rules().prisoners;
    groups(game).chain(exits(game)).chain(rules.enabled.then(|| prisoners_worth(rules))).collect()
}

/// Only those that the battle uses.
pub(super) fn rules(game: &Firefight) -> Vec<Rule> {
    let (file, mut all) = (&game.setup.file, Vec::new());
    if !file.civilians.is_empty() {
        let CivilianRules { stray_hits, stray_modifier } = file.rules.civilians;
        let by = if stray_modifier == 0 { String::new() } else { signed(stray_modifier) };
        let general = format!(
            "Civilians take no turns, no tests and no room, and cannot be aimed at. A shot endangers those in the \
            target’s building, those that it escorts, and any others that are near it. Each such group takes \
            {stray_hits}{by} hits."
        );
        all.push(rule("civilians", "Civilians", [general].into_iter().chain(groups(game))));
    }
    if file.rules.prisoners.enabled {
        let surrender = "Unless it is desperate, a squad surrenders if it is broken and is assaulted or surrounded, or \
            if it loses an assault and breaks or has only wounded left. It is then out, and its assailant escorts it. \
            Prisoners whose escort is put out go free, and are broken.";
        all.push(rule(
            "prisoners",
            "Prisoners",
            [surrender.to_owned(), prisoners_worth(&file.rules.prisoners)],
        ));
    }
    let escorting = "A unit that is not broken can take civilians or prisoners along as part of a move that reaches \
        them. They go wherever it goes, and their wounded slow it as its own would.";
    let leaving = "A unit whose move reaches an exit can leave, with all who are with it. It is not out, and does not \
        come back. Once no enemies are left to face each other, the battle ends with that round, on points.";
    let used = those_that_hold([(!all.is_empty(), escorting), (!file.exits.is_empty(), leaving)]);
    let escorts = rule("escorts", "Escorts and exits", used.map(str::to_owned).chain(exits(game)));
    all.extend(Some(escorts).filter(|it| !it.paragraphs.is_empty()));
    all
}
