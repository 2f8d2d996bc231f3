//! Events, tables and new units in words.

use adjutant_engine::log::{Line, LineKind, TableChange};
use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::script::{DEEPEST, List, Table};
use adjutant_engine::seat::Seat;
use adjutant_engine::words::{choice, count, list, sentence, signed};

use super::after_a_word;
use crate::rolls::view::{Counted, DiceGroup, RollView, ScriptQuestion, Totals};
use crate::script::event::{Excess, Recruit, ScriptEvent};
use crate::script::pause::{Input, Need, Options, Pause};
use crate::script::{MOST_EFFECTS, MOST_IN_A_TURN, MOST_RAISED};
use crate::spec::{Effect, How, Repeat, ScenarioFile};
use crate::{Firefight, UnitId};

/// A longer text cannot be shown in the letters that are read from across the table.
const LONGEST_HEADLINE: usize = 50;

pub(crate) fn yes_or_no() -> Options {
    vec![(1, "Yes".to_owned()), (0, "No".to_owned())]
}

pub(crate) fn units(game: &Firefight, units: &[UnitId]) -> String {
    if units.is_empty() { "nobody".to_owned() } else { list(units.iter().map(|&unit| game.unit_name(unit))) }
}

pub(crate) fn row(place: u8, text: String) -> String {
    if text.is_empty() { format!("Row {}", place + 1) } else { text }
}

pub(crate) fn spans(spans: Vec<(String, String)>) -> Vec<String> {
    spans.into_iter().map(|(span, text)| format!("{span}: {}", text.trim())).collect()
}

impl Need {
    /// "Trouble: 7.", "More gunmen, where: The souk."
    pub(crate) fn answered(&self, answer: &str) -> String {
        match self.input {
            Input::Fact(_) => format!("{} {answer}.", sentence(&self.text)),
            _ => sentence(&format!("{}: {answer}", self.title.replace(": ", ", "))),
        }
    }
}

/// A D5 or a D7 is seldom to hand.
pub(super) fn stand_in_die(sides: u32) -> Option<String> {
    let die = [4, 6, 8, 10, 12, 20, 100].into_iter().find(|&die| die >= sides).filter(|&die| die > sides)?;
    Some(format!("Use a D{die}, and roll again above {sides}"))
}

/// Fills in what the `plain` form of any roll cannot know.
pub(super) fn form(game: &Firefight, pause: &Pause, plain: RollView) -> RollView {
    let Some(Need { title, text, secret, input, .. }) = pause.need.clone() else { return plain };
    let (name, labels) = (game.side_name(pause.side), input.options().iter().map(|it| it.1.clone()));
    let (label, rows) = match &input {
        &Input::Total { plus, hits_on, ref rows, .. } => {
            let counted = hits_on.map(|least| format!("Each {least} or more counts"));
            let added = (plus != 0).then(|| format!("The app adds {}", signed(plus)));
            ([counted, added].into_iter().flatten().collect(), rows.clone())
        }
        Input::Lot(_) => (Vec::new(), (1..).zip(labels).map(|(face, it)| format!("{face}: {it}")).collect()),
        Input::Choice(_) | Input::Fact(_) => {
            let anybody = matches!(input, Input::Fact(_));
            let prompt = if anybody { text.clone() } else { format!("{name}: choose.") };
            let question = Some(ScriptQuestion { text, choices: labels.collect(), anybody });
            return RollView { title, prompt, secret, question, groups: Vec::new(), ..plain };
        }
    };
    let how = match plain.sides {
        2 => Some("On a D6, 1–3 is 1 and 4–6 is 2".to_owned()),
        3 => Some("Halve a D6, and round up".to_owned()),
        sides => stand_in_die(sides),
    };
    let label = label.into_iter().chain(how).collect::<Vec<_>>().join(". ");
    RollView {
        title,
        secret,
        groups: vec![DiceGroup { count: plain.count, label }],
        totals: input.bounds().filter(|_| plain.count > 1).map(|(least, most)| Totals::Hits { least, most }),
        counts: if matches!(input, Input::Total { hits_on: None, .. }) {
            Counted::Pips
        } else {
            Counted::Successes
        },
        rows: [text].into_iter().filter(|it| !it.is_empty()).chain(rows).collect(),
        ..plain
    }
}

fn source_name(game: &Firefight, source: List) -> &str {
    game.setup.file.name_of(source).unwrap_or_default()
}

fn place_name(game: &Firefight, place: u8) -> &str {
    game.setup.file.places[usize::from(place)].name.trim()
}

pub(super) fn verdict(game: &Firefight) -> String {
    format!("“{}” ended the battle", game.state.scripts.decided_by.map_or("", |it| source_name(game, it)))
}

fn stoppage(source: List, why: Excess) -> String {
    let excess = match why {
        Excess::Effects => {
            format!("It went past {MOST_EFFECTS} effects, or {DEEPEST} tables one within another.")
        }
        Excess::Repeats => format!("It happened {MOST_IN_A_TURN} times in one turn."),
        Excess::Units => format!("A scenario can bring on at most {MOST_RAISED} new units."),
    };
    format!(
        "{excess} {}",
        if matches!(source, List::Trigger(_)) { "It will not happen again." } else { "Play on." }
    )
}

/// " at the souk, inside Bakery". A blind's building is its secret.
fn whereabouts(game: &Firefight, recruit: &Recruit) -> String {
    let is_open = recruit.spec.as_ref().is_some_and(|it| !it.hidden);
    let at = recruit.place.map(|place| format!(" at {}", after_a_word(place_name(game, place))));
    let building = recruit.building.filter(|_| is_open).map(|it| game.state.village.name(it));
    let inside = building.map(|name| format!(" inside {}", after_a_word(&name)));
    at.into_iter().chain(inside).collect::<Vec<_>>().join(",")
}

fn strength(recruit: &Recruit) -> Option<String> {
    recruit.spec.as_ref().filter(|it| !it.hidden && it.vehicle.is_none()).map(|it| count(it.size(), "figure"))
}

pub(super) fn line(game: &Firefight, event: &ScriptEvent, seat: Seat) -> Option<Line> {
    use LineKind as K;
    use ScriptEvent as S;
    let unit_line = |kind, unit, text: &str| game.unit(unit).line(kind, text);
    Some(match *event {
        S::Rolled { side, secret: true, .. } | S::Chose { side, secret: true, .. }
            if !seat.sees_secrets_of(side) =>
        {
            let deed = if matches!(event, S::Rolled { .. }) { "rolls" } else { "chooses" };
            Line::new(K::Note, side, game.side(side).says(&format!("{deed} in secret.")))
        }
        S::Rolled { side, sides, ref faces, ref text, .. } => {
            Line::new(K::Roll, side, text).with_faces(sides, faces)
        }
        S::Chose { side, ref text, .. } => Line::new(K::Outcome, side, text),
        S::RowCameUp { side, secret: true, .. } if !seat.sees_secrets_of(side) => {
            Line::new(K::Card, side, game.side(side).says("has a secret result."))
        }
        S::RowCameUp { ref text, secret: false, .. } if text.is_empty() => return None,
        S::RowCameUp { side, ref text, .. } => {
            Line::new(K::Card, side, sentence(if text.is_empty() { "Nothing" } else { text }))
        }
        S::Stopped { source, why } => Line::new(
            K::Outcome,
            None,
            format!("“{}” is stopped. {}", source_name(game, source), stoppage(source, why)),
        ),
        S::Closed { place } => Line::new(
            K::Outcome,
            None,
            format!("Nobody comes: {} is closed.", after_a_word(place_name(game, place))),
        ),
        S::Raised(ref recruit) => {
            let with = strength(recruit).map(|it| format!(", with {it}")).unwrap_or_default();
            match recruit.by_hand {
                true => unit_line(K::Correction, recruit.unit, &format!("is added by hand{with}.")),
                false => unit_line(
                    K::Outcome,
                    recruit.unit,
                    &format!("appears{}{with}.", whereabouts(game, recruit)),
                ),
            }
        }
        S::Struck { building, hits } => Line::new(
            K::Outcome,
            None,
            format!("{} takes {}.", game.state.village.name(building), count(hits, "hit")),
        ),
        S::ChangedSide { unit, side } => {
            unit_line(K::Outcome, unit, &format!("goes over to {}.", game.side_name(side)))
        }
        S::Queued(_) | S::Lapsed { .. } | S::Decided { .. } => return None,
    })
}

pub(super) fn table_change(game: &Firefight, event: &ScriptEvent) -> Option<TableChange> {
    use ScriptEvent as S;
    let to = |unit, text: String| game.unit(unit).table_change(&text);
    Some(match *event {
        S::RowCameUp { side, secret: true, .. } => TableChange::new(game.side_name(side), "A secret result.")
            .noting("It is in the menu, under Secret results."),
        S::RowCameUp { table, ref text, .. } if text.chars().count() > LONGEST_HEADLINE => {
            TableChange::new("Event", source_name(game, List::Table(table))).noting(text)
        }
        S::RowCameUp { table, ref text, .. } => {
            TableChange::new(source_name(game, List::Table(table)), sentence(text))
        }
        S::Stopped { source, why } => {
            TableChange::new(source_name(game, source), "Stopped.").noting(&stoppage(source, why))
        }
        S::Closed { place } => TableChange::new(place_name(game, place), "It is closed: nobody comes."),
        S::Raised(ref recruit) if !recruit.by_hand => {
            let at = Some(whereabouts(game, recruit)).filter(|it| !it.is_empty());
            let what = strength(recruit).unwrap_or("it".to_owned());
            to(recruit.unit, format!("Put {what}{}.", at.unwrap_or(" on the table".to_owned())))
        }
        S::ChangedSide { unit, side } => {
            to(unit, format!("It is now number {} of {}.", game.unit(unit).spec.number, game.side_name(side)))
        }
        _ => return None,
    })
}

/// For a card's face.
pub(super) fn effect(effect: &Effect, file: &ScenarioFile) -> String {
    let side = |id: &String| file.sides.iter().find(|it| it.id == *id).map_or("", |it| &it.name);
    let one = |how: &How, thing: &str| match how {
        How::Random => format!("one {thing} at random"),
        How::Chosen => format!("one {thing} of your choice"),
        How::All => format!("every {thing}"),
    };
    match effect {
        Effect::Roll(id) => format!("Roll on {}.", file.tables[id].name),
        Effect::Choose(id) => format!("Choose from {}.", file.tables[id].name),
        Effect::Ask(question) => format!("{} If so:", sentence(question.trim())),
        Effect::OnlyIf(_) => "If the scenario’s condition is met:".to_owned(),
        Effect::Pick { how, .. } => {
            format!("Of the units that the scenario allows, name {}.", one(how, "unit"))
        }
        Effect::Raise(raise) => {
            let template = &file.templates[&raise.template];
            let at = choice(raise.at.iter().map(|id| file.places[id].name.trim()));
            let at = if at.is_empty() { at } else { format!(", at {at}") };
            format!(
                "{} gains {}{at}.",
                side(&raise.side),
                if template.hidden { "hidden units" } else { template.name.trim() }
            )
        }
        Effect::HitBuilding { how, hits, .. } => format!("{hits} hits fall on {}.", one(how, "building")),
        Effect::ChangeSide(to) => format!("goes over to {}.", side(to)),
        Effect::Set { counter, .. } => format!("{} changes.", file.counters[counter].name),
        Effect::End { winner: Some(winner) } => format!("The battle ends in victory for {}.", side(winner)),
        Effect::End { winner: None } => "The battle ends, on points.".to_owned(),
        _ => String::new(),
    }
}

/// None in a battle whose events neither repeat nor roll. Events that happen once are left as surprises.
pub(super) fn rule_text(file: &ScenarioFile) -> Option<Rule> {
    let events = file.events.iter().filter_map(|event| {
        let when = match event.repeat {
            Repeat::Once => return None,
            Repeat::Round => "each round",
            Repeat::Cycle => "each cycle",
            Repeat::Whenever => "whenever its moment comes",
        };
        Some(format!("{}, {when}. {}", event.name.trim(), event.text.trim()).trim_end().to_owned())
    });
    let table = |table: &Table<Effect>| {
        let number =
            |it: &Option<_>, usual| it.as_ref().map_or(Some(usual), |it| format!("{it}").parse().ok());
        let (dice, plus) =
            (number(&table.dice, 1).filter(|it| (1..=20).contains(it))?, number(&table.plus, 0)?);
        let rows =
            Some(spans(table.spans(dice, plus))).filter(|it| !it.is_empty() && !table.is_a_lottery())?;
        let rows: Vec<_> = rows.iter().map(|it| sentence(it)).collect();
        Some(format!("{}, on {dice}D{}. {}", table.name.trim(), table.die, rows.join(" ")))
    };
    let own: Vec<String> =
        events.chain(file.tables.values().filter(|it| !it.secret).filter_map(table)).collect();
    let effects = file.events.iter().map(|it| &it.effects).chain(file.cards.values().map(|it| &it.effects));
    let general = "The app runs the scenario’s events. Play waits for any roll or answer that one needs. Their dice are \
        those of the side that is named, real or the app’s.";
    (!own.is_empty() || effects.flatten().any(Effect::is_scripted))
        .then(|| rule("events", "Events", [general.to_owned()].into_iter().chain(own)))
}
