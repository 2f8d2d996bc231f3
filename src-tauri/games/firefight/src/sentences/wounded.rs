//! First aid, evacuation and named figures, in words.

use adjutant_engine::log::{Line, LineKind, TableChange};
use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words::{list, signed};

use super::table_changes::{figures_in_words, figures_to_find};
use super::those_that_hold;
use crate::setup::Figure;
use crate::spec::WoundedRules;
use crate::wounded::care::CareEvent;
use crate::{Care, Fate, Firefight, Health, Setup, UnitId, UnitRef};

impl Fate {
    pub(crate) fn word(self) -> &'static str {
        ["evacuated", "left behind"][self as usize]
    }
}

impl Figure {
    /// "Sgt Hale, Leader, Rifle".
    pub(super) fn title(&self, setup: &Setup) -> String {
        let ranks =
            those_that_hold([(self.leader, "Leader"), (self.sapper, "Sapper"), (self.medic, "Medic")]);
        let ranks =
            ranks.filter(|rank| self.role.as_ref().is_none_or(|role| !role.eq_ignore_ascii_case(rank)));
        let mut parts: Vec<&str> = self.name.iter().chain(&self.role).map(|it| it.as_str()).collect();
        ranks.for_each(|rank| parts.push(rank));
        parts.push(&setup.weapon(self.weapon).name);
        parts.join(", ")
    }
}

pub(super) fn has_a_name_among(unit: UnitRef, places: &[u32]) -> bool {
    places.iter().any(|&place| unit.spec.figures[place as usize].name.is_some())
}

/// "2 wounded", and who they are if they have names.
fn some_wounded(unit: UnitRef, places: &[u32]) -> String {
    match has_a_name_among(unit, places) {
        true => figures_in_words(unit, places),
        false => format!("{} wounded", places.len()),
    }
}

fn way(game: &Firefight, to: Option<UnitId>) -> String {
    to.map_or("off the table".to_owned(), |vehicle| format!("to {}", game.unit_name(vehicle)))
}

pub(super) fn line(game: &Firefight, event: &CareEvent) -> Line {
    let (unit, text) = match *event {
        CareEvent::AidTried { unit, patient } if unit == patient => (unit, "gives first aid.".to_owned()),
        CareEvent::AidTried { unit, patient } => {
            (unit, format!("gives first aid to {}.", game.unit_name(patient)))
        }
        CareEvent::Evacuated { by, unit, ref figures, to } => {
            let (by, who) = (by.unwrap_or(unit), some_wounded(game.unit(unit), figures));
            let whose = if by == unit { String::new() } else { format!(" of {}", game.unit_name(unit)) };
            (by, format!("evacuates {who}{whose} {}.", way(game, to)))
        }
        CareEvent::Left { unit, ref figures } => {
            (unit, format!("leaves {} behind.", some_wounded(game.unit(unit), figures)))
        }
    };
    game.unit(unit).line(LineKind::Action, &text)
}

pub(super) fn table_change(game: &Firefight, event: &CareEvent) -> Option<TableChange> {
    let (unit, figures, verb, note) = match *event {
        CareEvent::AidTried { .. } => return None,
        CareEvent::Evacuated { unit, ref figures, to, .. } => {
            (unit, figures, "Take off", format!("Evacuated {}.", way(game, to)))
        }
        CareEvent::Left { unit, ref figures } => {
            (unit, figures, "Leave lying", "Any friendly squad can still evacuate them.".to_owned())
        }
    };
    let text = format!("{verb} {}.", figures_to_find(game.unit(unit), figures));
    let change = game.unit(unit).table_change(&text).noting(&note);
    Some(TableChange { figures: figures.clone(), ..change })
}

/// Its heading, its label, and what it comes to.
pub(crate) fn offer(unit: UnitRef, does: Care) -> (String, String, String) {
    let (game, rules) = (unit.game, &unit.game.rules().wounded);
    let each = |points| if points == 0 { String::new() } else { format!(" Scores {} each.", signed(points)) };
    let (whose, label, detail) = match does {
        Care::Aid { patient } => (
            patient,
            "First aid".to_owned(),
            format!("One is fit on {}+ on a D{}.", rules.aid_from, rules.aid_die),
        ),
        Care::Evacuate { from, to: Some(vehicle) } => (
            from,
            format!("Evacuate to {}", game.unit_name(vehicle)),
            format!("If beside it.{}", each(rules.per_evacuated)),
        ),
        Care::Evacuate { from, to: None } => (
            from,
            "Evacuate off the table".to_owned(),
            format!("If at an edge.{}", each(rules.per_evacuated)),
        ),
        Care::Leave => {
            (unit.id, "Leave behind".to_owned(), format!("Takes no action.{}", each(rules.per_left_behind)))
        }
    };
    let whose = game.unit(whose);
    let wounded =
        if matches!(does, Care::Aid { .. }) { whose.carried_wounded() } else { whose.wounded_for(unit.id) };
    let state = wounded.first().and_then(|&it| whose.fate(it)).map_or("wounded", Fate::word);
    (format!("{}: {} {state}", whose.name(), wounded.len()), label, detail)
}

/// For a report, after a unit's strength: ", 2 evacuated. Hale dead, Ortiz evacuated".
pub(crate) fn roll_call(unit: UnitRef) -> String {
    let of_fate =
        |fate| Some(unit.count_fate(fate)).filter(|&it| it > 0).map(|it| format!(", {it} {}", fate.word()));
    let mut text: String = [Fate::Evacuated, Fate::LeftBehind].into_iter().filter_map(of_fate).collect();
    let state = |place: usize| unit.fate(place as u32).map_or(unit.figures[place].word(), Fate::word);
    let fallen =
        [Health::Dead.word(), Health::Wounded.word(), Fate::Evacuated.word(), Fate::LeftBehind.word()];
    for word in fallen {
        let figures = unit.spec.figures.iter().enumerate().filter(|&(place, _)| state(place) == word);
        let names = list(figures.filter_map(|(_, figure)| figure.name.as_ref()));
        if !names.is_empty() {
            text += &format!(". {names} {word}");
        }
    }
    text
}

/// None for a battle with no medic and no evacuation.
pub(super) fn rule_text(setup: &Setup, rules: &WoundedRules) -> Option<Rule> {
    let WoundedRules { aid_die, aid_from, .. } = rules;
    let has_a_medic = setup.units.iter().flat_map(|unit| &unit.figures).any(|figure| figure.medic);
    let aid = has_a_medic.then(|| {
        format!("In place of firing, a squad with a fit medic can give first aid to its own wounded, or to those of a \
            friendly squad beside it. On {aid_from} or more on a D{aid_die}, one of them is fit again.")
    });
    let edge = if rules.by_edge { ", or off a table edge that it has reached" } else { "" };
    let [evacuated, left] = [rules.per_evacuated, rules.per_left_behind].map(signed);
    let evacuation = rules.evacuation.then(|| [
        format!("In place of firing, a squad can evacuate its wounded to a friendly vehicle or landed helicopter beside \
            it{edge}. Or it can leave them behind, at no cost in actions. Either frees it to make its full move."),
        "The wounded of a unit that is out are left behind, and so are those in a vehicle that is destroyed. Any friendly \
            squad that reaches them can evacuate them. The wounded who leave the table with their squad are evacuated.".to_owned(),
        format!("A side scores {evacuated} for each of its wounded who is evacuated, and {left} for each left behind."),
    ]);
    let paragraphs: Vec<String> = aid.into_iter().chain(evacuation.into_iter().flatten()).collect();
    (!paragraphs.is_empty()).then(|| rule("wounded", "The wounded", paragraphs))
}
