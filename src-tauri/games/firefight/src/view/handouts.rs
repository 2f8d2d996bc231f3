//! Cards, unit cards, a ruler and the rules, for the printer.

use adjutant_engine::handouts::{Handouts, PrintedCard, Ruler, RulerStep, SideHandouts, UnitCard};
use adjutant_engine::rulebook::rule;
use adjutant_engine::seat::SideId;
use indexmap::IndexMap;

use super::CardView;
use crate::sentences::rulebook::weapon_text;
use crate::shooting::shot::roll_needed;
use crate::spec::{DrawMode, Measure, Quality, UnitSpec};
use crate::{CardId, Firefight, UnitId, WeaponId};

impl Firefight {
    pub(crate) fn printed_matter(&self) -> Handouts {
        let mut reference = self.rulebook();
        let hand = |side| {
            let cards: Vec<String> = self.setup.side(side).hand.iter().map(u32::to_string).collect();
            format!("{}: {}", self.side_name(side), cards.join(", "))
        };
        let hands: Vec<String> = self.setup.side_ids().map(hand).collect();
        reference[0].paragraphs.push(format!("Cards. {}.", hands.join("; ")));
        let cards = self.all_cards().into_iter().filter(|_| self.rules().specials != DrawMode::Off);
        reference.push(rule(
            "deck",
            "The special deck",
            cards.map(|card| format!("{}: {}", card.name, card.gist())),
        ));
        reference.retain(|rule| !rule.paragraphs.is_empty());
        Handouts {
            table_cards: Vec::new(),
            title: self.setup.file.name.clone(),
            sides: self.setup.side_ids().map(|side| self.side_handouts(side)).collect(),
            ruler: (self.state.measure != Measure::Hexes).then(|| self.ruler()),
            reference,
            models: self.state.village.cards(&self.rules().buildings),
        }
    }

    fn side_handouts(&self, id: SideId) -> SideHandouts {
        let side = self.setup.side(id);
        let printed = |&card: &CardId| {
            let CardView { name, effect, text, when, .. } = CardView::clone(&self.card_view(card));
            PrintedCard { name, effect, story: text, when: when.to_owned() }
        };
        let units = self.setup.units_of(id).zip(&self.setup.file.sides[id.index()].units);
        SideHandouts {
            name: self.side_name(id).into(),
            colour: side.colour,
            hand: side.hand.clone(),
            deck: side.deck.iter().filter(|_| self.rules().specials != DrawMode::Off).map(printed).collect(),
            units: units.map(|(id, spec)| self.unit_card(id, spec)).collect(),
        }
    }

    fn unit_card(&self, id: UnitId, spec: &UnitSpec) -> UnitCard {
        let (unit, morale) = (self.setup.unit(id), &self.rules().morale);
        let mut figures: IndexMap<String, u32> = IndexMap::new();
        for figure in &unit.figures {
            let roles = [(figure.leader, "Leader, "), (figure.sapper, "Sapper, ")];
            let roles: String = roles.into_iter().filter_map(|(is, word)| is.then_some(word)).collect();
            *figures.entry(format!("{roles}{}", self.setup.weapon(figure.weapon).name)).or_default() += 1;
        }
        let target = match unit.quality {
            Quality::Green => morale.green,
            Quality::Regular => morale.regular,
            Quality::Veteran => morale.veteran,
        };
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
            let mounted =
                unit.vehicle.iter().flat_map(|vehicle| &vehicle.weapons).filter(|&&it| it == id).count();
            let times = if mounted > 1 { format!("{mounted} × ") } else { String::new() };
            times + &weapon_text(self.setup.weapon(id))
        };
        let points = spec.points.map(|points| format!(" · {points} points")).unwrap_or_default();
        UnitCard {
            number: unit.number,
            name: self.unit_name(id).into(),
            colour: unit.colour,
            facts: adjutant_engine::words::capital(&(facts + &points)),
            photo: unit.photo.clone(),
            figures: figures.into_iter().collect(),
            weapons: self.weapons_of([id]).into_iter().map(weapon).collect(),
            states: states.into_iter().map(str::to_owned).collect(),
        }
    }

    fn ruler(&self) -> Ruler {
        let shooting = &self.rules().shooting;
        let mut rows: IndexMap<(i32, i32, Option<u32>), Vec<&str>> = IndexMap::new();
        let weapons =
            self.weapons_of(self.setup.unit_ids()).into_iter().map(|id: WeaponId| self.setup.weapon(id));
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
            let step = RulerStep { distance: self.distance(steps), needs: needs.collect() };
            step.needs.iter().flatten().any(Option::is_some).then_some(step)
        };
        Ruler {
            step_mm: self.step_length().in_mm(),
            steps: (1..).map_while(step).collect(),
            rows: rows.values().map(|names| first_few(names)).collect(),
        }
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
