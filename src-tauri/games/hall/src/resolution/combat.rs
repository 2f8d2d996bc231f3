//! One combat for each unit that is attacked: who goes in, the two scores, and the table's result.

use super::Resolution;
use crate::ids::{CardId, UnitId, enemy_of};
use crate::order::Slot;
use crate::sentences::{Cause, Happened, Headline, Hitch};
use crate::spec::{Effect, Lift};
use crate::state::{Audience, Choice, OutcomeKind};
use crate::{Hex, Order, Played, Stock};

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
        let placed = |unit| Some((self.start.board.hex_of(unit)?, self.setup.label(unit), unit));
        let mut targets: Vec<_> =
            self.setup.units().filter(|&unit| self.is_attacked(unit)).filter_map(placed).collect();
        targets.sort();
        targets.into_iter().try_for_each(|(hex, _, target)| self.combat(target, hex))
    }

    fn combat(&mut self, target: UnitId, hex: Hex) -> Result<(), Choice> {
        let (setup, defence) = (self.setup, self.defence_of(target));
        let theirs = setup.allegiance(target);
        let (side, attackers) = (enemy_of(theirs), self.attackers(target, &defence));
        if attackers.is_empty() {
            self.conclude(OutcomeKind::Combat, side, Headline::NoAttack { target, hex });
            return Ok(());
        }
        let defence = self.commit(target, &attackers, defence);
        let (fires, is_precise) = self.supporting_fires(target);
        let cards: Vec<CardId> = attackers.iter().flat_map(|it| it.cards.clone()).collect();
        let attack = attackers.iter().map(|it| self.attack_score(it, &defence)).sum::<i32>() + fires;
        let held = self.defence_score(target, &defence, &cards);
        self.note(Audience::Nobody, Happened::Scores { attack, defence: held });

        let row = &setup.rules().results[self.row_for(target, attack, held)];
        attackers.iter().for_each(|it| self.wound(it.unit, row.losses[0]));
        self.wound(target, row.losses[1]);
        self.sway(side, row.support[0].into(), Cause::Result);
        self.sway(theirs, row.support[1].into(), Cause::Result);
        self.collateral(hex, side, is_precise || self.has(&cards, Effect::Precision));
        let units = attackers.iter().map(|it| it.unit).collect();
        self.conclude(OutcomeKind::Combat, side, Headline::Combat { attackers: units, target, hex, row });
        if row.retreat && self.board().is_in_play(target) {
            self.retreat(target, hex, &attackers)?;
        }
        if row.follow_up { self.follow_up(hex, &attackers) } else { Ok(()) }
    }

    fn defence_of(&self, target: UnitId) -> Defence {
        match self.orders.iter().find(|(_, order)| order.slot(self.setup) == Slot::Defence(target)) {
            Some((_, Order::Defend { ammo, cards, .. })) => Defence { ammo: *ammo, cards: cards.clone() },
            _ => Defence::default(),
        }
    }

    fn has(&self, cards: &[CardId], effect: Effect) -> bool {
        cards.iter().any(|&card| self.setup.card(card).effect == effect)
    }

    fn worth(&self, cards: impl IntoIterator<Item = CardId>, effects: &[Effect]) -> i32 {
        let cards = cards.into_iter().map(|card| self.setup.card(card));
        cards.filter(|card| effects.contains(&card.effect)).map(|card| i32::from(card.amount)).sum()
    }

    /// Those that were ordered in, less those that cannot or will not go.
    fn attackers(&mut self, target: UnitId, defence: &Defence) -> Vec<Attacker> {
        let mut going: Vec<Attacker> = Vec::new();
        for (team, order) in self.orders.clone() {
            let Order::Attack { unit, target: aim, ammo, .. } = order else { continue };
            let arrow = order.arrow(self.setup, &self.start.board, self.setup.side_of(team));
            let Some(from) = arrow.and_then(|it| it.from).filter(|_| aim == target) else { continue };
            let is_new = |card: &CardId| !going.iter().any(|it| it.cards.contains(card));
            let cards: Vec<CardId> = order.cards().iter().map(|played| played.card).filter(is_new).collect();
            match self.go_in(unit, &cards, target, defence) {
                Err(why) => self.say(Happened::DoesNotAttack(unit, why)),
                Ok(()) => {
                    self.draft.arrows.extend(arrow);
                    self.say(Happened::Attacks(&order));
                    going.push(Attacker { unit, from, ammo, cards });
                }
            }
        }
        going
    }

    /// An attacker that gets as far as a ship or a defender's card uses it up, even if it then does not go in.
    fn go_in(&mut self, unit: UnitId, cards: &[CardId], target: UnitId, with: &Defence) -> Result<(), Hitch> {
        self.why_idle(unit).map_or(Ok(()), Err)?;
        let hex = self.board().hex_of(target).filter(|&hex| self.start.board.hex_of(target) == Some(hex));
        let hex = hex.ok_or(Hitch::TargetGone)?;
        if self.start.board.is_afloat(unit) {
            self.embark(unit, hex, Lift::Sea)?;
        }
        let cancels = |it: &&Played| it.against == Some(unit) && self.has(&[it.card], Effect::Cyber);
        if let Some(&Played { card, .. }) = with.cards.iter().find(cancels) {
            self.pay(self.setup.owner(target), &Stock::to_play(self.setup, card));
            return Err(Hitch::StoppedBy { card: self.setup.card(card).name.clone() });
        }
        if self.has(cards, Effect::Charge) || self.is_reliable(unit) { Ok(()) } else { Err(Hitch::Refuses) }
    }

    fn is_reliable(&mut self, unit: UnitId) -> bool {
        let (now, full) = (self.board().unit(unit), self.setup.unit(unit).strength);
        let need = now.reliability.saturating_sub(full.saturating_sub(now.strength));
        if need >= 6 {
            return true;
        }
        let rolled = self.state.faces[unit.index()];
        let face = self.offer(self.narrator.die_lever(unit, rolled)).map_or(rolled, |place| place as u8 + 1);
        self.note(Audience::Side(self.setup.allegiance(unit)), Happened::Tested { unit, face, need });
        face <= need
    }

    /// Pays for the defence. A card that names a unit which is not attacking stays in the hand.
    fn commit(&mut self, target: UnitId, attackers: &[Attacker], defence: Defence) -> Defence {
        let Defence { ammo, mut cards } = defence;
        cards.retain(|played| played.against.is_none_or(|unit| attackers.iter().any(|it| it.unit == unit)));
        let ammo_alone = Stock { ammo: ammo.into(), ..Stock::default() };
        let cost = cards.iter().fold(ammo_alone, |sum, it| sum.plus(&Stock::to_play(self.setup, it.card)));
        self.pay(self.setup.owner(target), &cost);
        if !cost.is_empty() {
            self.say(Happened::Defends(target, &Stock { ap: 0, ..cost }));
        }
        Defence { ammo, cards }
    }

    /// Gives what they add to the attack, and whether any is precise.
    fn supporting_fires(&mut self, attacked: UnitId) -> (i32, bool) {
        let (mut power, mut is_precise) = (0, false);
        for (team, order) in self.orders.clone() {
            let Order::Fire { fires, target, .. } = order else { continue };
            match self.setup.gunners(fires).1.and_then(|unit| self.why_idle(unit)) {
                _ if target != attacked => {}
                Some(why) => self.say(Happened::DoesNotFire(fires, why)),
                None => {
                    power += i32::from(self.setup.fires(fires).power);
                    is_precise |= order.is_precise(self.setup);
                    self.point(&order, self.setup.side_of(team));
                    self.say(Happened::Supports(&order));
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
        if self.start.board.is_afloat(attacker.unit) { halved(score) } else { score }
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
        let row = self.offer(self.narrator.result_lever(target, usual)).unwrap_or(usual);
        if row != usual {
            self.note(Audience::Nobody, Happened::Overruled(&rows[usual]));
        }
        row
    }
}
