//! The printed reference: the rules, and what a player would otherwise have to ask the app.

use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::scenario::typed;
use adjutant_engine::words::{count, list, span};
use indexmap::IndexMap;

use super::cards;
use super::rulebook::Book;
use crate::shooting::odds::standard_rules;
use crate::spec::{CampaignRules, Card, DEFAULTS, DrawMode, HouseRules, Weapon};
use crate::{CardId, Firefight, Scale, Setup};

/// What a reference is written from: the battle's own, or the standard that it is compared with.
struct Edition<'a> {
    rules: &'a HouseRules,
    last_round: u32,
    weapons: &'a IndexMap<String, Weapon>,
    cards: &'a IndexMap<String, Card>,
    /// For each side, its hand and its deck.
    sides: Vec<(&'a [u32], &'a [CardId])>,
}

pub(super) fn in_force(game: &Firefight) -> Vec<Rule> {
    let file = &game.setup.file;
    let sides = game.all_sides().map(|side| (&side.spec.hand[..], &side.spec.deck[..])).collect();
    Edition {
        rules: &file.rules,
        last_round: game.state.last_round,
        weapons: &file.weapons,
        cards: &file.cards,
        sides,
    }
    .written(game)
}

pub(super) fn standard(game: &Firefight) -> Vec<Rule> {
    const SOUND: &str = "the bundled defaults are complete";
    let (file, rules) = (&game.setup.file, &standard_rules());
    // A roster's own weapons are not changes to the rules.
    let mut weapons = file.weapons.clone();
    weapons.extend(typed::<IndexMap<String, Weapon>>(&DEFAULTS["weapons"]).expect(SOUND));
    let cards: &IndexMap<String, Card> = &typed(&DEFAULTS["cards"]).expect(SOUND);
    let deck: Vec<CardId> = (0..cards.len() as u16).map(CardId).collect();
    let last_round = if file.attack { rules.victory.attack_last_round } else { rules.victory.last_round };
    let sides = vec![(&rules.hand[..], &deck[..]); file.sides.len()];
    Edition { rules, last_round, weapons: &weapons, cards, sides }.written(game)
}

impl Edition<'_> {
    fn written(&self, game: &Firefight) -> Vec<Rule> {
        let book = Book { rules: self.rules, scale: Scale::new(game.state.measure, &self.rules.range) };
        let mut all = book.procedures(self.last_round);
        all[0].paragraphs.extend(self.strengths(game));
        all.extend(super::hidden::rule_text(game, book));
        all.extend(crate::support::words::rules(game, &self.rules.support));
        all.extend(super::wounded::rule_text(&game.setup, &self.rules.wounded));
        all.extend(super::script::rule_text(&game.setup.file));
        all.push(book.weapons(&game.setup, self.weapons));
        if self.rules.specials != DrawMode::Off {
            all.extend(self.special_table(game));
        }
        all.extend(super::people::rules(game));
        all.extend(crate::map::words::rule_text(game, self.rules));
        all.push(campaign_rule(self.rules));
        all.retain(|rule| !rule.paragraphs.is_empty());
        all
    }

    /// The sides' hands or, with none, what a weaker hand comes to.
    fn strengths(&self, game: &Firefight) -> Option<String> {
        if !self.rules.activation.has_hands() {
            let weaker = game.all_sides().filter(|side| side.spec.share < 100);
            let weaker = list(weaker.map(|side| format!("{} {}%", side.name, side.spec.share)));
            return (!weaker.is_empty())
                .then(|| format!("A weaker side activates only a share of its units in a round: {weaker}."));
        }
        let hand = |(side, (hand, _)): (_, &(&[u32], _))| {
            let cards: Vec<String> = hand.iter().map(u32::to_string).collect();
            format!("{}: {}", game.side_name(side), cards.join(", "))
        };
        let hands: Vec<String> = game.setup.side_ids().zip(&self.sides).map(hand).collect();
        Some(format!("Cards. {}.", hands.join("; ")))
    }

    fn special_table(&self, game: &Firefight) -> Option<Rule> {
        let row = |(card, id): (&Card, u16)| {
            let roll = self.for_each_deck(game, |deck| {
                let first = deck.iter().position(|&it| it == CardId(id))? as u32 + 1;
                Some(span(first, first + deck.iter().filter(|&&it| it == CardId(id)).count() as u32 - 1))
            })?;
            Some(vec![roll, format!("{}: {}", card.name, gist(card, &game.setup, self.rules))])
        };
        let die = self.for_each_deck(game, |deck| (!deck.is_empty()).then(|| format!("D{}", deck.len())))?;
        let key = "Draw from a shuffled deck, or roll on this table. With a larger die, roll again above the last row.";
        let table = rule("deck", "The table of special commands", [key.to_owned()]);
        Some(table.with_table(&[&die, "Command"], self.cards.values().zip(0..).filter_map(row)))
    }

    /// "3" if that holds for every side, and otherwise a line for each: "Blue: 3".
    fn for_each_deck(&self, game: &Firefight, say: impl Fn(&[CardId]) -> Option<String>) -> Option<String> {
        let said: Vec<Option<String>> = self.sides.iter().map(|(_, deck)| say(deck)).collect();
        if said.iter().all(|it| *it == said[0]) {
            return said[0].clone();
        }
        let line = |(side, said): (_, Option<String>)| Some(format!("{}: {}", game.side_name(side), said?));
        Some(game.setup.side_ids().zip(said).filter_map(line).collect::<Vec<_>>().join("\n"))
    }
}

/// Its effects, or its story if the players are to carry it out.
fn gist(card: &Card, setup: &Setup, rules: &HouseRules) -> String {
    let effect = if card.effects.is_empty() { card.text.clone() } else { cards::effect(card, setup) };
    format!("{effect} {}", card.timing().advice_under(rules))
}

fn campaign_rule(rules: &HouseRules) -> Rule {
    let CampaignRules { return_from, die_up_to, for_fighting, for_winning, for_a_unit, .. } = rules.campaign;
    let replacements = count(rules.campaign.replacements, "replacement");
    let wait = count(rules.campaign.vehicle_wait, "battle");
    let rungs = rules.ladder().rungs;
    let steps = list(rungs.iter().skip(1).map(|it| format!("{} to become {}", it.experience, it.name)));
    let promotion = if steps.is_empty() { steps } else { format!(" Promotion costs {steps}.") };
    rule(
        "campaign",
        "In a campaign",
        [
            Some(format!(
                "After a battle each wounded figure rolls a D6: it returns on {return_from}+, dies on {die_up_to} or less, and \
            otherwise waits. The force gets {replacements}, the emptiest squad first. A destroyed vehicle misses {wait}."
            )),
            rules.wounded.evacuation.then(|| super::campaign::evacuation(rules.wounded.recovery)),
            Some(format!(
                "A unit that has not routed earns {for_fighting} experience for fighting, {for_winning} for winning and \
            {for_a_unit} for each unit that it put out.{promotion}"
            )),
        ].into_iter().flatten(),
    )
}
