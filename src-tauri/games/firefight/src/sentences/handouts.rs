//! Cards, unit cards, a ruler and the rules, for the printer.

use std::collections::BTreeSet;

use adjutant_engine::handouts::{Handouts, PrintedCard, Ruler, RulerStep, SideHandouts, UnitCard};
use adjutant_engine::words::{capital, mid_sentence};
use indexmap::IndexMap;

use super::rulebook::{weapon_figures, weapon_text, weapons_of};
use super::{reference, those_that_hold};
use crate::shooting::shot::roll_needed;
use crate::spec::{DrawMode, Measure, UnitSpec};
use crate::view::CardView;
use crate::{CardId, Firefight, SideRef, UnitRef, WeaponId};

pub(crate) fn all(game: &Firefight) -> Handouts {
    Handouts {
        table_cards: Vec::new(),
        title: game.setup.file.name.clone(),
        sides: game.all_sides().map(side_handouts).collect(),
        ruler: (game.state.measure != Measure::Hexes).then(|| ruler(game)),
        reference: reference::in_force(game),
        standard: reference::standard(game),
        models: game.state.village.cards(&game.rules().buildings),
    }
}

fn side_handouts(side: SideRef) -> SideHandouts {
    let (game, spec) = (side.game, side.spec);
    let printed = |&card: &CardId| {
        let CardView { name, effect, text, when, .. } = CardView::clone(&game.fixtures.card(card));
        PrintedCard { name, effect, story: text, when: when.to_owned() }
    };
    let units = side.units().zip(&game.setup.file.sides[side.id.index()].units);
    SideHandouts {
        name: side.name.to_string(),
        colour: spec.colour,
        hand: spec.hand.clone(),
        deck: spec.deck.iter().filter(|_| game.rules().specials != DrawMode::Off).map(printed).collect(),
        units: units.map(|(unit, spec)| unit_card(unit, spec)).collect(),
        sheets: Vec::new(),
    }
}

fn unit_card(UnitRef { game, id, spec: unit, .. }: UnitRef, spec: &UnitSpec) -> UnitCard {
    let morale = &game.rules().morale;
    let mut figures: IndexMap<String, u32> = IndexMap::new();
    for figure in &unit.figures {
        let roles: String =
            those_that_hold([(figure.leader, "Leader, "), (figure.sapper, "Sapper, ")]).collect();
        *figures.entry(format!("{roles}{}", game.setup.weapon(figure.weapon).name)).or_default() += 1;
    }
    let target = unit.stats.morale.unwrap_or_default();
    let (facts, states) = match &unit.vehicle {
        Some(vehicle) => (
            format!("{} · armour {}", vehicle.kind.word(), vehicle.armour),
            vec!["Shaken", "Immobilised", "Destroyed"],
        ),
        None if morale.enabled => {
            (format!("{} · morale {target}", unit.quality.word()), vec!["Pinned", "Broken", "Routed"])
        }
        None => (unit.quality.word().to_owned(), Vec::new()),
    };
    let weapon = |id: WeaponId| {
        let mounted = unit.mounted().filter(|&it| it == id).count();
        let times = if mounted > 1 { format!("{mounted} × ") } else { String::new() };
        // A vehicle's card has room for a line each.
        let gap = if mounted > 0 { "\n– " } else { " " };
        let load = |load| game.setup.weapon(load);
        let loads = game
            .setup
            .loads(id)
            .map(load)
            .map(|it| format!("{gap}Loaded with {}: {}.", mid_sentence(&it.name), weapon_figures(it)));
        times + &weapon_text(game.setup.weapon(id)) + &loads.collect::<String>()
    };
    let points = spec.points.map(|points| format!(" · {points} points")).unwrap_or_default();
    UnitCard {
        number: unit.number,
        name: game.unit_name(id).into(),
        colour: unit.colour,
        facts: capital(&(facts + &points)),
        photo: unit.photo.clone(),
        figures: figures.into_iter().collect(),
        weapons: unit.weapons().collect::<BTreeSet<_>>().into_iter().map(weapon).collect(),
        states: states.into_iter().map(str::to_owned).collect(),
    }
}

fn ruler(game: &Firefight) -> Ruler {
    let shooting = &game.rules().shooting;
    let mut rows: IndexMap<(i32, i32, Option<u32>), Vec<&str>> = IndexMap::new();
    let weapons = weapons_of(&game.setup, game.setup.unit_ids()).into_iter().map(|id| game.setup.weapon(id));
    for weapon in weapons.filter(|weapon| weapon.dice > 0) {
        let cover = if weapon.ignores_cover { 0 } else { shooting.cover };
        rows.entry((weapon.modifier, cover, weapon.range)).or_default().push(&weapon.name);
    }
    let step = |steps: u32| {
        let needs = rows.keys().map(|&(modifier, cover, reach)| {
            [modifier, modifier + cover].map(|modifiers| {
                let need = roll_needed(steps, modifiers).max(1) as u32;
                (need <= shooting.die && reach.is_none_or(|reach| steps <= reach)).then_some(need)
            })
        });
        let step = RulerStep { distance: game.scale().distance(steps), needs: needs.collect() };
        step.needs.iter().flatten().any(Option::is_some).then_some(step)
    };
    Ruler {
        step_mm: game.scale().step.in_mm(),
        steps: (1..).map_while(step).collect(),
        rows: rows.values().map(|names| first_few(names)).collect(),
    }
}

/// As many as a ruler has room for.
fn first_few(names: &[&str]) -> String {
    const LETTERS: usize = 48;
    let fits = |count: &usize| names[..*count].join(", ").chars().count() <= LETTERS;
    match (1..=names.len()).take_while(fits).last().unwrap_or(1) {
        shown if shown < names.len() => {
            format!("{} and {} more", names[..shown].join(", "), names.len() - shown)
        }
        _ => names.join(", "),
    }
}
