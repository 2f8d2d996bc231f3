//! Cards, unit cards, a ruler and the rules, for the printer.

use std::collections::BTreeSet;

use adjutant_engine::handouts::{DeckCard, Handouts, PrintedCard, SideHandouts, UnitCard};
use adjutant_engine::words::{capital, mid_sentence};
use indexmap::IndexMap;

use super::rulebook::Book;
use super::{reference, ruler, terms};
use crate::spec::{DrawMode, MarkerSpec, Measure, System};
use crate::view::CardView;
use crate::{CardId, Firefight, SideRef, UnitRef, WeaponId};

/// With more wounds than this in all, a unit has a box for each figure, and one tally of wounds.
const MOST_WOUND_BOXES: u32 = 60;
const LONGEST_TALLY: u32 = 10;

pub(crate) fn all(game: &Firefight) -> Handouts {
    let activation = &game.rules().activation;
    Handouts {
        table_cards: Vec::new(),
        title: game.setup.file.name.clone(),
        sides: game.all_sides().map(side_handouts).collect(),
        end_cards: activation
            .end_card_text()
            .map_or(Vec::new(), |text| vec![text; activation.end_cards as usize]),
        ruler: (game.state.measure != Measure::Hexes).then(|| ruler::of(game)),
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
    let deck_card = |unit: UnitRef| DeckCard {
        number: unit.spec.number,
        name: unit.name().into(),
        colour: unit.spec.colour,
        in_reserve: unit.is_in_reserve(),
    };
    SideHandouts {
        name: side.name.to_string(),
        colour: spec.colour,
        hand: spec.hand.clone(),
        unit_deck: side
            .units()
            .filter(|it| game.rules().activation.system == System::Cards && !it.is_dummy())
            .map(deck_card)
            .collect(),
        deck: spec.deck.iter().filter(|_| game.rules().specials != DrawMode::Off).map(printed).collect(),
        units: side.units().filter(|unit| !unit.is_dummy()).map(unit_card).collect(),
        sheets: Vec::new(),
    }
}

fn unit_card(unit: UnitRef) -> UnitCard {
    let (book, rules, wounds) = (Book::of(unit.game), unit.game.rules(), unit.spec.wounds);
    let morale = terms::morale_label(&rules.morale, unit.spec.stats.morale.unwrap_or_default());
    let (facts, states) = match &unit.spec.vehicle {
        Some(vehicle) => (
            format!("{} · armour {}", vehicle.kind.word(), vehicle.armour),
            vec!["Shaken", "Immobilised", "Destroyed"],
        ),
        None if rules.morale.enabled && !unit.is_blind() => {
            (format!("{} · morale {morale}", unit.spec.quality_name), vec!["Pinned", "Broken", "Routed"])
        }
        None => (unit.spec.quality_name.to_string(), Vec::new()),
    };
    let points = unit
        .spec
        .listed_in(&unit.game.setup.file)
        .and_then(|it| it.points)
        .map(|points| format!(" · {points} points"))
        .unwrap_or_default();
    let mut stats: Vec<String> =
        terms::shot_stats(unit).map(|it| format!("{} {}", it.label, it.value)).collect();
    let tests_all_the_same =
        (unit.is_vehicle() || !rules.morale.enabled) && rules.markers.values().any(|it| it.test_to_act);
    stats.extend(tests_all_the_same.then(|| format!("Morale {morale}")));
    stats.extend(unit.spec.stats.movement.map(|it| format!("Move {}", book.length(it))));
    let has_wound_boxes = wounds > 1 && wounds * unit.spec.figures.len() as u32 <= MOST_WOUND_BOXES;
    let mut tallies =
        Vec::from_iter((wounds > 1 && !has_wound_boxes).then(|| ("Wounds lost".to_owned(), wounds - 1)));
    let tally =
        |it: &MarkerSpec| (it.name.clone(), it.most.min(it.out_at.unwrap_or(u32::MAX)).min(LONGEST_TALLY));
    tallies.extend(rules.markers.values().filter(|marker| !marker.is_for_the_table(rules)).map(tally));
    tallies.extend(rules.reaction.enabled.then(|| ("Watch".to_owned(), 1)));
    UnitCard {
        number: unit.spec.number,
        name: unit.name().into(),
        colour: unit.spec.colour,
        facts: capital(&(facts + &points)),
        stats: stats.join(" · "),
        photo: unit.spec.photo.clone(),
        figures: figures(unit, has_wound_boxes),
        key: match book.leaves_wounded() {
            _ if has_wound_boxes => "a box is a wound",
            true => "/ wounded   × dead",
            false => "× dead",
        }
        .to_owned(),
        tallies,
        weapons: unit
            .spec
            .weapons()
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(|id| weapon(unit, id))
            .collect(),
        states: states.into_iter().map(str::to_owned).collect(),
    }
}

/// Each kind with a box for every figure, or each figure with a box for every wound.
fn figures(UnitRef { game, spec: unit, .. }: UnitRef, by_wounds: bool) -> Vec<(String, u32)> {
    let names = unit.figures.iter().map(|figure| figure.title(&game.setup));
    if by_wounds {
        return names.map(|name| (name, unit.wounds)).collect();
    }
    let mut kinds: IndexMap<String, u32> = IndexMap::new();
    names.for_each(|name| *kinds.entry(name).or_default() += 1);
    kinds.into_iter().collect()
}

/// With its loads.
fn weapon(UnitRef { game, spec: unit, .. }: UnitRef, id: WeaponId) -> String {
    let (book, weapon) = (Book::of(game), game.setup.weapon(id));
    let mounted = unit.mounted().filter(|&it| it == id).count();
    let times = if mounted > 1 { format!("{mounted} × ") } else { String::new() };
    // A vehicle's card has room for a line each.
    let gap = if mounted > 0 { "\n– " } else { " " };
    let loads = game.setup.loads(id).map(|load| game.setup.weapon(load));
    let loads: String = loads
        .map(|it| format!("{gap}Loaded with {}: {}.", mid_sentence(&it.name), book.figures(it)))
        .collect();
    format!("{times}{}: {}.{loads}", weapon.name, book.figures(weapon))
}
