//! A plus or a minus on the roll that is due, for whatever the players agree on.

use adjutant_buildings::FIRE_DIE;

use super::Roll;
use crate::limits::{self, Limit};
use crate::shooting::shot::Cause;
use crate::spec::{HouseRules, MoraleRules};
use crate::{Event, Refusal, Ruling, State, Umpire};

/// On a die of more sides than this, a plus or a minus is worth five.
const LARGEST_SMALL_DIE: u32 = 20;

fn step_on(die: u32) -> i32 {
    if die > LARGEST_SMALL_DIE { 5 } else { 1 }
}

fn limit_by(step: i32) -> Limit {
    if step > 1 { limits::PERCENT_MODIFIER } else { limits::MODIFIER }
}

impl MoraleRules {
    pub(crate) fn modifier_step(&self) -> i32 {
        step_on(self.die)
    }

    pub(crate) fn modifier_limit(&self) -> Limit {
        limit_by(self.modifier_step())
    }
}

impl Roll {
    pub(crate) fn modifier_step(&self, rules: &HouseRules) -> i32 {
        match self {
            Roll::Morale { .. } | Roll::ToAct { .. } => rules.morale.modifier_step(),
            Roll::Fire { .. } => step_on(FIRE_DIE),
            _ => 1,
        }
    }

    /// What the players have added to this roll, which is the one that is due. None if it takes nothing.
    pub(crate) fn agreed(&self, state: &State) -> Option<i32> {
        match *self {
            Roll::Special { .. } => None,
            Roll::Support(ref roll) => Some(roll.modifier),
            Roll::Script(ref pause) => pause.takes_a_modifier().then_some(state.agreed),
            Roll::Hits(ref shot) => {
                Some(shot.modifiers.iter().find(|it| it.cause == Cause::Agreed).map_or(0, |it| it.value))
            }
            Roll::Blast { modifier, .. } | Roll::Morale { modifier, .. } | Roll::ToAct { modifier, .. } => {
                Some(modifier)
            }
            _ => Some(state.agreed),
        }
    }

    fn modified(&self, by: i32) -> Roll {
        let mut roll = self.clone();
        match &mut roll {
            Roll::Hits(shot) => *shot = shot.clone().with(Cause::Agreed, by),
            Roll::Blast { modifier, .. } | Roll::Morale { modifier, .. } | Roll::ToAct { modifier, .. } => {
                *modifier += by
            }
            Roll::Support(roll) => roll.modifier += by,
            Roll::Save { hits, .. } => hits.iter_mut().for_each(|hit| hit.save -= by),
            Roll::Damage { needs, .. } => {
                *needs = self.damage_needs().into_iter().map(|need| need - by).collect()
            }
            Roll::Armour { bonuses, .. } => bonuses.iter_mut().for_each(|bonus| *bonus += by),
            Roll::Fire { percents, .. } => {
                percents.iter_mut().for_each(|it| *it = it.saturating_add_signed(by).min(FIRE_DIE));
            }
            Roll::Blows { need, .. } => *need -= by,
            Roll::Test(test) => test.need -= by,
            Roll::Special { .. } | Roll::Script(_) => {}
        }
        roll
    }
}

impl Umpire<'_> {
    /// Either player may, as either may enter the dice.
    pub(crate) fn modify(&mut self, by: i32) -> Ruling {
        let (game, state) = (&self.game, &self.game.state);
        let due = state.due.last().ok_or(Refusal::NoRollDue)?;
        let agreed = due.agreed(state).ok_or(Refusal::Unmodifiable)?;
        limit_by(due.modifier_step(game.rules())).check(agreed.saturating_add(by))?;
        let roll = due.modified(by);
        // One tap too many must not spend the shot.
        if let Roll::Hits(shot) = &roll
            && shot.dice() == 0
        {
            let need = shot.volleys.iter().filter_map(|volley| volley.need).min().unwrap_or(0);
            return Err(Refusal::CannotHit { need, die: shot.die });
        }
        self.record(Event::RollChanged { roll, by })
    }
}
