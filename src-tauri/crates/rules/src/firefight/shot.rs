//! A shot: its range, its dice, and the roll that each needs.

use serde::{Deserialize, Serialize};

use super::command::Range;
use super::ids::{CardId, UnitId, WeaponId};
use super::setup::Figure;
use super::spec::Measure;
use super::state::{Health, Morale, Special};
use super::{Firefight, Refusal};
use crate::length::{Length, Measured};
use crate::seat::SideId;
use crate::words;

/// Far past anything that the modifiers can bring into reach.
pub(super) const FARTHEST: u32 = 1_000_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub firer: UnitId,
    pub target: UnitId,
    /// In steps.
    pub range: u32,
    pub cover: bool,
    pub die: u32,
    pub modifiers: Vec<Modifier>,
    pub volleys: Vec<Volley>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modifier {
    pub cause: Cause,
    pub value: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Cover,
    Pinned,
    Card(CardId),
}

/// All the firer's weapons of one kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub weapon: WeaponId,
    pub figures: u32,
    pub dice: u32,
    /// The face that hits. None beyond the weapon's own range.
    pub need: Option<i32>,
}

/// A die hits when face + modifiers >= range.
pub fn roll_needed(range: u32, modifiers: i32) -> i32 {
    range.min(FARTHEST) as i32 - modifiers
}

impl Shot {
    /// The roll that a volley needs, if a die can show it.
    pub fn live_need(&self, volley: &Volley) -> Option<i32> {
        volley.need.filter(|&need| need <= self.die as i32)
    }

    /// The dice that are rolled, as the roll needed and the die's place among all the firer's dice.
    /// That place keys the app's die, so it must not depend on the range.
    pub fn live_dice(&self) -> impl Iterator<Item = (i32, u32)> {
        let needs = self.volleys.iter().flat_map(|v| std::iter::repeat_n(self.live_need(v), v.dice as usize));
        needs.zip(0..).filter_map(|(need, place)| Some((need?, place)))
    }

    pub fn dice(&self) -> u32 {
        self.volleys.iter().filter(|volley| self.live_need(volley).is_some()).map(|volley| volley.dice).sum()
    }

    pub fn modified(mut self, cause: Cause, value: i32) -> Shot {
        self.modifiers.push(Modifier { cause, value });
        for need in self.volleys.iter_mut().filter_map(|volley| volley.need.as_mut()) {
            *need -= value;
        }
        self
    }
}

impl Firefight {
    /// The fit figures whose weapon rolls any dice.
    pub(super) fn armed_figures(&self, unit: UnitId) -> impl Iterator<Item = &Figure> {
        (self.setup.unit(unit).figures.iter().zip(&self.unit(unit).figures))
            .filter(|(figure, health)| **health == Health::Fit && self.setup.weapon(figure.weapon).dice > 0)
            .map(|(figure, _)| figure)
    }

    /// The shot with every modifier but cards.
    pub(super) fn plain_shot(&self, firer: UnitId, target: UnitId, range: u32, cover: bool) -> Shot {
        let rules = &self.rules().shooting;
        let mut volleys: Vec<Volley> = Vec::new();
        for figure in self.armed_figures(firer) {
            let weapon = self.setup.weapon(figure.weapon);
            if let Some(volley) = volleys.iter_mut().find(|volley| volley.weapon == figure.weapon) {
                volley.figures += 1;
                volley.dice += weapon.dice;
                continue;
            }
            let modifiers = weapon.modifier + if cover && !weapon.ignores_cover { rules.cover } else { 0 };
            let need = weapon.range.is_none_or(|limit| range <= limit).then(|| roll_needed(range, modifiers));
            volleys.push(Volley { weapon: figure.weapon, figures: 1, dice: weapon.dice, need });
        }
        let modifiers =
            cover.then_some(Modifier { cause: Cause::Cover, value: rules.cover }).into_iter().collect();
        let shot = Shot { firer, target, range, cover, die: rules.die, modifiers, volleys };
        if self.unit(firer).morale == Morale::Pinned {
            shot.modified(Cause::Pinned, rules.pinned)
        } else {
            shot
        }
    }

    /// The cards waiting for this unit's next shot: whose each is, and whether it lies face up.
    pub(super) fn cards_on(&self, firer: UnitId) -> impl Iterator<Item = (SideId, CardId, bool)> {
        self.setup.side_ids().filter_map(move |side| match self.side(side).special {
            Special::Laid { card, unit, open } if unit == firer => Some((side, card, open)),
            _ => None,
        })
    }

    pub(super) fn with_card(&self, shot: Shot, card: CardId) -> Shot {
        shot.modified(Cause::Card(card), self.setup.card(card).shot_modifier())
    }

    /// The shot as its firer believes it to be, knowing nothing of a card laid in secret.
    pub(super) fn intended_shot(&self, firer: UnitId, target: UnitId, range: u32, cover: bool) -> Shot {
        let open = self.cards_on(firer).filter(|(_, _, open)| *open);
        open.fold(self.plain_shot(firer, target, range, cover), |shot, (_, card, _)| {
            self.with_card(shot, card)
        })
    }

    pub(super) fn can_hit(&self, shot: &Shot) -> Result<(), Refusal> {
        let unit = || self.unit_name(shot.firer);
        match shot.volleys.iter().filter_map(|volley| volley.need).min() {
            _ if shot.volleys.is_empty() => Err(Refusal::Unarmed { unit: unit() }),
            None => Err(Refusal::OutOfRange { unit: unit(), range: shot.range }),
            Some(need) if need > shot.die as i32 => Err(Refusal::CannotHit { need, die: shot.die }),
            Some(_) => Ok(()),
        }
    }

    fn step_length(&self) -> Length {
        let range = &self.rules().range;
        if self.state.measure == Measure::Centimetres { range.metric_step } else { range.step }
    }

    pub(super) fn steps(&self, range: &Range) -> Result<u32, Refusal> {
        let step = self.step_length();
        let measured: Measured = match range {
            Range::Steps(steps) => steps.to_string().parse()?,
            Range::Typed(text) if self.state.measure == Measure::Hexes => text.parse()?,
            Range::Typed(text) => text.parse::<Measured>()?.on_a_tape(step),
        };
        Ok(measured.steps(step).min(FARTHEST))
    }

    /// A number of steps in the players' own unit: "12 in", "3 hexes".
    pub(super) fn distance(&self, steps: u32) -> String {
        match self.state.measure {
            Measure::Hexes if steps != 1 => format!("{steps} hexes"),
            Measure::Hexes => words::count(steps, "hex"),
            _ => self.step_length().times(steps).to_string(),
        }
    }
}
