//! One combat for each unit that is attacked: who goes in, the two scores, and the table's result.

use adjutant_engine::ids::{CardId, UnitId};
use adjutant_engine::words;

use super::{Lever, Resolution};
use crate::command::Amendment;
use crate::map::Hex;
use crate::order::{Order, Played};
use crate::setup::enemy_of;
use crate::spec::{Effect, Lift};
use crate::state::{Audience, Choice, OutcomeKind};
use crate::stock::Stock;

pub(super) struct Attacker {
    pub unit: UnitId,
    /// At sea, for a landing.
    pub from: Hex,
    ammo: u8,
    /// Without those that an earlier attacker has played.
    cards: Vec<CardId>,
}

#[derive(Default)]
struct Defence {
    ammo: u8,
    cards: Vec<Played>,
}

/// Rounded up.
fn halved(score: i32) -> i32 {
    (score + 1) / 2
}

impl Resolution<'_> {
    pub(super) fn attacks(&mut self) -> Result<(), Choice> {
        let placed = |unit| Some((self.game.state.board.hex_of(unit)?, self.setup.label(unit), unit));
        let mut targets: Vec<_> =
            self.setup.units().filter(|&unit| self.is_attacked(unit)).filter_map(placed).collect();
        targets.sort();
        targets.into_iter().try_for_each(|(hex, _, target)| self.combat(target, hex))
    }

    fn combat(&mut self, target: UnitId, hex: Hex) -> Result<(), Choice> {
        let (setup, defence) = (self.setup, self.defence_of(target));
        let (theirs, name) = (setup.allegiance(target), format!("{} in {hex}", setup.label(target)));
        let (side, attackers) = (enemy_of(theirs), self.attackers(target, hex, &defence));
        if attackers.is_empty() {
            self.conclude(OutcomeKind::Combat, side, format!("The attack on {name} comes to nothing"));
            return Ok(());
        }
        let defence = self.commit(target, &attackers, defence);
        let (fires, is_precise) = self.supporting_fires(target);
        let cards: Vec<CardId> = attackers.iter().flat_map(|it| it.cards.clone()).collect();
        let attack = attackers.iter().map(|it| self.attack_score(it, &defence)).sum::<i32>() + fires;
        let held = self.defence_score(target, &defence, &cards);
        self.note(Audience::Nobody, format!("The scores are {attack} against {held}."));

        let row = &setup.rules().results[self.row_for(target, attack, held)];
        attackers.iter().for_each(|it| self.wound(it.unit, row.losses[0]));
        self.wound(target, row.losses[1]);
        self.sway(side, row.support[0].into(), "for the result");
        self.sway(theirs, row.support[1].into(), "for the result");
        self.collateral(hex, side, is_precise || self.has(&cards, Effect::Precision));
        let who = words::list(attackers.iter().map(|it| setup.label(it.unit)));
        let verb = if attackers.len() == 1 { "attacks" } else { "attack" };
        self.conclude(OutcomeKind::Combat, side, format!("{who} {verb} {name}: {}", row.name));
        if row.retreat && self.board().is_in_play(target) {
            self.retreat(target, hex, &attackers)?;
        }
        if row.follow_up { self.follow_up(hex, &attackers) } else { Ok(()) }
    }

    fn defence_of(&self, target: UnitId) -> Defence {
        let found = self.orders.iter().find_map(|(_, order)| match order {
            Order::Defend { unit, ammo, cards } if *unit == target => {
                Some(Defence { ammo: *ammo, cards: cards.clone() })
            }
            _ => None,
        });
        found.unwrap_or_default()
    }

    fn has(&self, cards: &[CardId], effect: Effect) -> bool {
        cards.iter().any(|&card| self.setup.card(card).effect == effect)
    }

    fn worth(&self, cards: impl IntoIterator<Item = CardId>, effects: &[Effect]) -> i32 {
        let cards = cards.into_iter().map(|card| self.setup.card(card));
        cards.filter(|card| effects.contains(&card.effect)).map(|card| i32::from(card.amount)).sum()
    }

    /// Those that were ordered in, less those that cannot or will not go.
    fn attackers(&mut self, target: UnitId, hex: Hex, defence: &Defence) -> Vec<Attacker> {
        let mut going: Vec<Attacker> = Vec::new();
        for (team, order) in self.orders.clone() {
            let Order::Attack { unit, target: aim, ammo, .. } = order else { continue };
            let (Some(from), true) = (self.game.course(&order).0, aim == target) else { continue };
            let is_new = |card: &CardId| !going.iter().any(|it| it.cards.contains(card));
            let cards: Vec<CardId> = order.cards().iter().map(|played| played.card).filter(is_new).collect();
            let lost = (self.board().hex_of(target) != Some(hex)).then_some("its target has gone");
            let why_not = (self.why_idle(unit).or(lost).map(str::to_owned))
                .or_else(|| {
                    (self.game.is_afloat(unit) && !self.ship(unit, hex, Lift::Sea))
                        .then(|| "no ship was free".to_owned())
                })
                .or_else(|| self.cancellation(target, unit, defence))
                .or_else(|| {
                    (!self.has(&cards, Effect::Charge) && !self.is_reliable(unit))
                        .then(|| "it refuses".to_owned())
                });
            match why_not {
                Some(why) => self.say(format!("{} does not attack: {why}.", self.setup.label(unit))),
                None => {
                    self.point(&order, self.setup.side_of(team));
                    self.say(words::sentence(&self.game.order_in_words(&order)));
                    going.push(Attacker { unit, from, ammo, cards });
                }
            }
        }
        going
    }

    fn cancellation(&mut self, target: UnitId, attacker: UnitId, defence: &Defence) -> Option<String> {
        let cancels = |it: &&Played| it.against == Some(attacker) && self.has(&[it.card], Effect::Cyber);
        let card = defence.cards.iter().find(cancels)?.card;
        self.pay(self.setup.owner(target), &self.game.cost_of_card(card));
        Some(format!("it is stopped by {}", self.setup.card(card).name))
    }

    fn is_reliable(&mut self, unit: UnitId) -> bool {
        let (label, now) = (self.setup.label(unit), self.board().unit(unit));
        let need =
            now.reliability.saturating_sub(self.setup.unit(unit).strength.saturating_sub(now.strength));
        if need >= 6 {
            return true;
        }
        let rolled = self.state.faces[unit.index()];
        let options = (1..=6).map(|face| (face.to_string(), Amendment::Roll { unit, face }));
        let lever = Lever {
            label: format!("{label}’s die"),
            usual: format!("{rolled}, as rolled"),
            options: options.collect(),
        };
        let face = self.pulled(lever).map_or(rolled, |place| place as u8 + 1);
        let text = format!("{label} rolls {face} for reliability, and needs {need} or less.");
        self.note(Audience::Side(self.setup.allegiance(unit)), text);
        face <= need
    }

    /// Offers a lever, and gives the option that has been taken.
    pub(super) fn pulled(&mut self, lever: Lever) -> Option<usize> {
        let place = lever.options.iter().position(|(_, it)| self.state.amendments.contains(it));
        self.open_levers.push(lever);
        place
    }

    /// Pays for the defence. A card that names a unit which is not attacking stays in the hand.
    fn commit(
        &mut self,
        target: UnitId,
        attackers: &[Attacker],
        Defence { ammo, mut cards }: Defence,
    ) -> Defence {
        cards.retain(|played| played.against.is_none_or(|unit| attackers.iter().any(|it| it.unit == unit)));
        let ammo_alone = Stock { ammo: ammo.into(), ..Stock::default() };
        let cost =
            cards.iter().fold(ammo_alone, |cost, played| cost.plus(&self.game.cost_of_card(played.card)));
        self.pay(self.setup.owner(target), &cost);
        if !cost.is_empty() {
            let with = Stock { ap: 0, ..cost }.in_words(self.setup);
            self.say(format!("{} defends, with {with}.", self.setup.label(target)));
        }
        Defence { ammo, cards }
    }

    /// What they add, and whether any is precise.
    fn supporting_fires(&mut self, attacked: UnitId) -> (i32, bool) {
        let (mut power, mut is_precise) = (0, false);
        for (team, order) in self.orders.clone() {
            let Order::Fire { fires, target, ref cards } = order else { continue };
            match self.setup.gunners(fires).1.and_then(|unit| self.why_idle(unit)) {
                _ if target != attacked => {}
                Some(why) => self.say(format!("{} does not fire: {why}.", self.setup.fires(fires).name)),
                None => {
                    power += i32::from(self.setup.fires(fires).power);
                    is_precise |= self.is_precise(cards);
                    self.point(&order, self.setup.side_of(team));
                    self.say(format!("In support: {}.", self.game.order_in_words(&order)));
                }
            }
        }
        (power, is_precise)
    }

    fn attack_score(&self, attacker: &Attacker, defence: &Defence) -> i32 {
        let against = defence.cards.iter().filter(|it| it.against == Some(attacker.unit)).map(|it| it.card);
        let cards = self.worth(attacker.cards.clone(), &[Effect::Attack, Effect::Combat])
            - self.worth(against, &[Effect::Weaken]);
        let score =
            (i32::from(self.board().unit(attacker.unit).combat) + i32::from(attacker.ammo) + cards).max(1);
        if self.game.is_afloat(attacker.unit) { halved(score) } else { score }
    }

    fn defence_score(&self, target: UnitId, defence: &Defence, against: &[CardId]) -> i32 {
        let combat = i32::from(self.board().unit(target).combat);
        let combat = if self.has(against, Effect::Cyber) { halved(combat) } else { combat };
        let own = self.worth(defence.cards.iter().map(|it| it.card), &[Effect::Defence, Effect::Combat]);
        (combat + i32::from(defence.ammo) + own - self.worth(against.to_vec(), &[Effect::Weaken])).max(1)
    }

    fn row_for(&mut self, target: UnitId, attack: i32, defence: i32) -> usize {
        let rows = &self.setup.rules().results;
        let is_met = |[to, one]: [u8; 2]| attack * i32::from(one) >= defence * i32::from(to);
        let usual = rows.iter().position(|row| is_met(row.odds)).unwrap_or(rows.len() - 1);
        let options =
            rows.iter().enumerate().map(|(row, it)| (it.name.clone(), Amendment::Result { target, row }));
        let lever = Lever {
            label: "Result".to_owned(),
            usual: format!("{}, by the table", rows[usual].name),
            options: options.collect(),
        };
        let row = self.pulled(lever).unwrap_or(usual);
        if row != usual {
            self.note(Audience::Nobody, format!("The umpire changed it from {}.", rows[usual].name));
        }
        row
    }
}
