//! The rules in words, with this game's figures. Only the umpire is given the results table.

use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words::{self, signed};

use super::Narrator;
use crate::ids::CardId;
use crate::spec::{Effect, Lift, Row, Rules};

impl Narrator<'_> {
    pub fn card(self, card: CardId) -> String {
        let (card, bomb) = (self.setup.card(card), self.setup.rules().hexes.bomb);
        let amount = card.amount;
        let effect = match card.effect {
            Effect::Attack => format!("With an attack: +{amount}."),
            Effect::Defence => format!("With a defence: +{amount}."),
            Effect::Combat => format!("With an attack or a defence: +{amount}."),
            Effect::Weaken => format!("The target, or in defence one named attacker, scores {amount} less."),
            Effect::Cyber => {
                "Halves the target’s Combat, or in defence cancels one named attacker.".to_owned()
            }
            Effect::Charge => "The attacker takes no test of reliability.".to_owned(),
            Effect::Precision => "An attack or a fire mission does no collateral damage.".to_owned(),
            Effect::Mob => "Closes a hex with none of your units to the enemy, for one turn.".to_owned(),
            Effect::Bomb => format!("An enemy within {bomb} hexes of your side loses {amount} Strength."),
            Effect::Recruit => format!("A unit of your side regains {amount} Strength."),
        };
        if card.ap > 0 { format!("{effect} {} AP.", card.ap) } else { effect }
    }

    pub fn rulebook(self) -> Vec<Rule> {
        let file = &self.setup.file;
        let Rules { turns, seconds, ap, hexes, support, stacking, fires_loss, trapped_loss, .. } =
            &file.rules;
        let lifts =
            |by| file.transports.iter().filter(|it| it.by == by).map(|it| u32::from(it.carries)).sum::<u32>();
        let fires = file.fires.iter().map(|it| format!("{} +{} for {} Ammo", it.name, it.power, it.ammo));
        let cards = self.setup.cards().map(|id| format!("{}. {}", self.setup.card(id).name, self.card(id)));
        let mut rules = vec![
            rule("turn", "The turn", [
                "Income arrives at the top commands. Plan, pass stocks and give orders until the second timer ends. A draft that is not locked is then taken too, if it can be paid for. A unit with no order holds.".to_owned(),
                "Then come mobs, bombs and recruits; fires on their own; attacks, by hex; moves and landings, by unit; rebuilds, repairs and information operations; and the political tracks.".to_owned(),
            ]),
            rule("stocks", "Stocks and secrets", [
                "Activation Points (AP), Ammo and cards pass one link of the chain at a time, down or up, and carry over. The team that orders pays, and an order that fails is not refunded.".to_owned(),
                format!("Only your side knows its Strength. Only your team and its superiors know its stocks and orders. A reconnaissance costs {} AP, and shows one enemy’s at once.", ap.reconnaissance),
            ]),
            rule("moves", "Moves and landings", [
                format!("A move costs {} AP and goes up to {} hexes. A unit halts beside an enemy, and never both moves and fights. A hex holds {stacking} of a side’s units.", ap.r#move, hexes.r#move),
                format!("A landing costs {} AP by sea and {} AP by air, to an airfield that is not destroyed. Each turn there are places for {} by sea, or more to an intact port, and for {} by air. Attackers take them first, and then units by their ids.", ap.sea_landing, ap.air_landing, lifts(Lift::Sea), lifts(Lift::Air)),
                "To land on an enemy, pay for the landing and the attack. The unit scores half, and stays afloat unless it follows up.".to_owned(),
            ]),
            rule("combat", "Combat", [
                format!("An attack on a neighbour costs {} AP and at least 1 Ammo. Each attacker must roll a D6 at or under its Reliability, less the Strength that it has lost.", ap.attack),
                "A unit scores its Combat, plus 1 for each Ammo up to its Combat, plus cards. The umpire’s table turns the two sides’ totals into a result, with no dice. What is committed to a defence is paid only if the unit is attacked.".to_owned(),
                format!("A beaten unit retreats to a hex that touches no attacker and loses its order, or else loses {trapped_loss} more Strength. Its team has {} seconds to choose, and so has an attacker that may follow up.", seconds.choice),
            ]),
            rule("fires", "Fires", [
                format!("{}. A mission costs {} AP, and reaches any hex. With no attack on its target it takes {fires_loss} Strength.", words::list(fires), ap.fires),
                format!("Artillery costs {} AP and its unit’s order. It reaches {} hexes from ashore, and only supports attacks.", ap.artillery, hexes.artillery),
            ]),
            rule("politics", "Support and the city", [
                format!("Each attack or fire mission into a site worsens it a step, and costs that side {} support. A repair costs {} AP and earns {}: one step for a site in a turn, and never in a turn when it was hit.", support.collateral, ap.repair, support.repair),
                format!("An information operation moves a track by {}: {} AP to raise yours, {} AP to lower theirs. Where a side can rebuild, 1 Strength costs {} AP.", support.information, ap.raise_support, ap.lower_support, ap.rebuild),
                format!("A side whose support reaches 0 loses. After turn {turns} each scores its support, plus {} for each site that it holds and that is not destroyed.", support.per_site),
            ]),
            rule("cards", "Cards", cards.chain(["One card of each name counts for a side in a combat.".to_owned()])),
        ];
        rules.retain(|rule| rule.id != "fires" || !file.fires.is_empty());
        rules.extend((!file.ours.is_empty()).then(|| rule("ours", "Whose figures", [file.ours.clone()])));
        rules
    }

    pub fn results_table(self) -> Rule {
        let row = |Row { name, odds: [attack, defence], losses, support, retreat, follow_up }: &Row| {
            let odds =
                if *attack == 0 { "any worse odds".to_owned() } else { format!("{attack} to {defence}") };
            let [ours, theirs] = support.map(|by| signed(by.into()));
            let (retreat, follow_up) =
                (if *retreat { " Retreat." } else { "" }, if *follow_up { " Follow-up." } else { "" });
            format!(
                "{name}, at {odds}: losses {} and {}, support {ours} and {theirs}.{retreat}{follow_up}",
                losses[0], losses[1]
            )
        };
        let key = "The attacker’s figure comes first, and each attacker takes the whole loss.".to_owned();
        let rows = self.setup.rules().results.iter().map(row);
        rule("results", "Results table, for the umpire alone", rows.chain([key]))
    }
}
