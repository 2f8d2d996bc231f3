//! After a combat: the defender's retreat and an attacker's follow-up, which are their owners' choices.

use adjutant_engine::ids::UnitId;

use super::combat::Attacker;
use super::{Lever, Resolution, Unanswered};
use crate::command::Amendment;
use crate::map::Hex;
use crate::state::{Arrow, Choice, OutcomeKind};

impl Choice {
    pub fn if_unanswered(&self) -> Option<Hex> {
        self.hexes.first().copied().filter(|_| !self.follow_up)
    }

    pub fn settled(&self, hex: Option<Hex>) -> Amendment {
        match hex {
            Some(hex) if !self.follow_up => Amendment::Retreat { unit: self.unit, hex },
            _ => Amendment::FollowUp { unit: self.unit, follows: hex.is_some() },
        }
    }

    /// Each with its words.
    pub fn options(&self) -> Vec<(String, Option<Hex>)> {
        let verb = if self.follow_up { "Follow up into" } else { "Retreat to" };
        let hexes = self.hexes.iter().map(|&hex| (format!("{verb} {hex}"), Some(hex)));
        hexes.chain(self.follow_up.then(|| ("Stay".to_owned(), None))).collect()
    }
}

impl Resolution<'_> {
    fn chosen(&mut self, choice: Choice) -> Result<Option<Hex>, Choice> {
        let options = choice.options();
        if let [(_, only)] = options[..] {
            return Ok(only);
        }
        let lever = Lever {
            label: format!("{}’s choice", self.setup.label(choice.unit)),
            usual: "Ask its team".to_owned(),
            options: options.iter().map(|(words, hex)| (words.clone(), choice.settled(*hex))).collect(),
        };
        match (self.pulled(lever), self.unanswered) {
            (Some(place), _) => Ok(options[place].1),
            (None, Unanswered::AsIfTimeRanOut) => Ok(choice.if_unanswered()),
            (None, Unanswered::Wait) => Err(choice),
        }
    }

    fn step(&mut self, unit: UnitId, from: Hex, to: Hex) {
        let side = self.setup.allegiance(unit);
        self.arrows.push(Arrow {
            from: Some(from),
            to,
            side,
            hostile: false,
            unit: Some(unit),
            target: None,
        });
        self.arrive(unit, to);
    }

    pub(super) fn retreat(&mut self, unit: UnitId, from: Hex, attackers: &[Attacker]) -> Result<(), Choice> {
        let (side, label) = (self.setup.allegiance(unit), self.setup.label(unit));
        let is_safe = |&hex: &Hex| {
            self.board().has_room(self.setup, hex, side) && !attackers.iter().any(|it| it.from.touches(hex))
        };
        let hexes: Vec<Hex> = self.setup.map.around(from).filter(is_safe).collect();
        let to = if hexes.is_empty() { None } else { self.chosen(Choice { unit, hexes, follow_up: false })? };
        let headline = match to {
            Some(to) => {
                self.retreated.insert(unit);
                self.step(unit, from, to);
                format!("{label} retreats to {to}")
            }
            None => {
                self.wound(unit, self.setup.rules().trapped_loss);
                format!("{label} has nowhere to retreat")
            }
        };
        self.conclude(OutcomeKind::Move, side, headline);
        Ok(())
    }

    /// The attackers are asked one after another, so that the quicker thumb decides nothing.
    pub(super) fn follow_up(&mut self, hex: Hex, attackers: &[Attacker]) -> Result<(), Choice> {
        for &Attacker { unit, from, .. } in attackers {
            let (side, label) = (self.setup.allegiance(unit), self.setup.label(unit));
            if !self.board().is_in_play(unit) || !self.board().has_room(self.setup, hex, side) {
                continue;
            }
            if self.chosen(Choice { unit, hexes: vec![hex], follow_up: true })?.is_some() {
                self.step(unit, from, hex);
                self.conclude(OutcomeKind::Move, side, format!("{label} follows up into {hex}"));
                break;
            }
            self.conclude(OutcomeKind::Move, side, format!("{label} does not follow up"));
        }
        Ok(())
    }
}
