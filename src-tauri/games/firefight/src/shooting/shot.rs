//! A shot: its range, its dice, and the roll that each needs.

use adjutant_buildings::{BuildingId, Face};
use serde::{Deserialize, Serialize};

use super::chain::bounded;
use crate::rolls::DiceTest;
use crate::{CardId, MarkerId, Setup, UnitId, WeaponId, is_default};

/// In steps. No modifier can bring this range into reach.
pub(crate) const FARTHEST: u32 = 1_000_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub firer: UnitId,
    /// None when only a building is fired at.
    pub target: Option<UnitId>,
    /// The standing building that is, or shelters, the target.
    pub building: Option<BuildingId>,
    pub from: Option<Window>,
    /// In steps.
    pub range: u32,
    pub cover: bool,
    pub die: u32,
    pub modifiers: Vec<Modifier>,
    pub volleys: Vec<Volley>,
    /// There is no roll to hit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub always_hits: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub one_fails: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub top_passes: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub save_modifiers: Vec<Modifier>,
    /// What the players have added to the damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage_modifier: i32,
    /// Civilians, who take stray hits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub endangers: Vec<UnitId>,
}

/// Where in a building a shot is fired from, and by whom.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub building: BuildingId,
    pub face: Face,
    pub figures: Vec<u32>,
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
    Walls,
    FiringOut,
    Pinned,
    Card(CardId),
    Moved,
    Reaction,
    Hiding,
    Marker(MarkerId),
    /// The solo opponent's handicap.
    Difficulty,
    /// By the players.
    Agreed,
}

/// All the firer's weapons of one kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub weapon: WeaponId,
    pub figures: u32,
    pub dice: u32,
    /// The number to hit, after every modifier. None beyond the weapon's own range, or where a hit could do nothing.
    pub need: Option<i32>,
    #[serde(rename = "punch")]
    pub impact: Impact,
}

/// What a hit does to this target.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Impact {
    /// Against a vehicle: the penetration less the armour.
    pub bonus: i32,
    /// It comes off the building's protection.
    pub heavy: bool,
    /// Its chance in a hundred of starting a fire.
    pub fire: u32,
    /// The number to save it, after every modifier. 0 where there is no save.
    #[serde(default, skip_serializing_if = "is_default")]
    pub save: i32,
    /// The same for its damage check: see `DamageRules::result`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: i32,
}

/// A die that can hit, and so is rolled.
#[derive(Debug, Clone, Copy)]
pub(crate) struct LiveDie {
    pub test: DiceTest,
    pub impact: Impact,
    /// Its place among all the firer's dice. This keys the app's die, so it must not depend on the range.
    pub place: u32,
}

/// A die hits when face + modifiers >= range.
pub fn roll_needed(range: u32, modifiers: i32) -> i32 {
    range.min(FARTHEST) as i32 - modifiers
}

impl Shot {
    /// The roll that a volley needs, if a die can show it.
    pub fn live_need(&self, volley: &Volley) -> Option<i32> {
        let face = |need| {
            if self.always_hits { 1 } else { bounded(need, self.die, self.one_fails, self.top_passes) }
        };
        volley.need.map(face).filter(|&need| need <= self.die as i32)
    }

    pub fn live_volleys(&self) -> impl Iterator<Item = &Volley> {
        self.volleys.iter().filter(|volley| self.live_need(volley).is_some())
    }

    pub(crate) fn live_dice(&self) -> impl Iterator<Item = LiveDie> {
        let dice = self.volleys.iter().flat_map(|volley| std::iter::repeat_n(volley, volley.dice as usize));
        dice.zip(0..).filter_map(|(volley, place)| {
            let test = DiceTest::at_least(self.live_need(volley)?, self.die);
            Some(LiveDie { test, impact: volley.impact, place })
        })
    }

    pub fn dice(&self) -> u32 {
        self.live_volleys().map(|volley| volley.dice).sum()
    }

    /// Each kind of hit that the shot can make, and how many dice could make it.
    pub fn impacts(&self) -> Vec<(Impact, u32)> {
        let mut kinds: Vec<(Impact, u32)> = Vec::new();
        for volley in self.live_volleys() {
            match kinds.iter_mut().find(|(impact, _)| *impact == volley.impact) {
                Some((_, dice)) => *dice += volley.dice,
                None => kinds.push((volley.impact, volley.dice)),
            }
        }
        kinds
    }

    pub fn with_card(self, setup: &Setup, card: CardId) -> Shot {
        self.with(Cause::Card(card), setup.card(card).shot_modifier())
    }

    pub(crate) fn with(mut self, cause: Cause, value: i32) -> Shot {
        match self.modifiers.iter().position(|it| it.cause == cause && cause == Cause::Agreed) {
            Some(place) if self.modifiers[place].value == -value => _ = self.modifiers.remove(place),
            Some(place) => self.modifiers[place].value += value,
            None => self.modifiers.push(Modifier { cause, value }),
        }
        for need in self.volleys.iter_mut().filter_map(|volley| volley.need.as_mut()) {
            *need -= value;
        }
        self
    }
}
