//! When a special command can be played, and on whom.

pub(crate) mod play;
pub(crate) mod view;

use adjutant_engine::ids::{CardId, UnitId};
use adjutant_engine::seat::SideId;

use crate::rolls::Roll;
use crate::spec::{Effect, Timing, Whose};
use crate::state::{Shelter, Special};
use crate::{Firefight, Refusal};

/// The units that a card can be played on now, and how many it takes at most.
pub(crate) struct Choice {
    pub units: Vec<UnitId>,
    pub most: u32,
}

impl Firefight {
    /// The cards that a side could play: the one that it holds, or any of its deck if that is a real one.
    pub(crate) fn playable_cards(&self, side: SideId) -> Vec<CardId> {
        match self.side(side).special {
            Special::Held { card, .. } => vec![card],
            Special::Undeclared => {
                let mut deck = self.setup.side(side).deck.clone();
                deck.dedup();
                deck
            }
            _ => Vec::new(),
        }
    }

    /// The firer whose dice to hit are due, and so have not been rolled.
    pub(crate) fn firer_before_dice(&self) -> Option<UnitId> {
        match self.state.due.last() {
            Some(Roll::Hits(shot)) => Some(shot.firer),
            _ => None,
        }
    }

    /// A real ambush card can be shown until the enemy has activated a unit.
    pub(crate) fn can_spring_ambush_now(&self, side: SideId) -> bool {
        let active = self.state.active;
        self.setup.are_enemies(side, active) && self.side(active).played.is_none_or(|played| played.used == 0)
    }

    pub(crate) fn special_choice(&self, side: SideId, id: CardId) -> Result<Choice, Refusal> {
        self.not_over()?;
        let card = self.setup.card(id);
        let real = self.side(side).special == Special::Undeclared;
        let free = self.nothing_waiting().is_ok();
        let own_turn = free && self.state.active == side;
        let is_own = |unit| self.side_of(unit) == side;
        let is_enemy = |unit| self.setup.are_enemies(side, self.side_of(unit));
        let before_dice = |unit| self.firer_before_dice() == Some(unit);
        let among = |most: u32, allowed: &dyn Fn(UnitId) -> bool| {
            let units: Vec<UnitId> = self
                .setup
                .unit_ids()
                .filter(|&u| self.in_play(u) && self.not_carried(u).is_ok() && allowed(u))
                .collect();
            (!units.is_empty()).then_some(Choice { units, most })
        };
        let alone = |allowed: bool| allowed.then_some(Choice { units: Vec::new(), most: 0 });

        let choice = match card.timing() {
            _ if !self.side_in_play(side) => None,
            Timing::Recount => alone(real),
            Timing::Aim => {
                among(1, &|unit| is_own(unit) && (before_dice(unit) || self.may_fire(unit).is_ok()))
            }
            // A real card lies face down by its victim, so the app hears of it when that unit fires.
            Timing::Distract => {
                among(1, &|unit| is_enemy(unit) && (own_turn || real && (free || before_dice(unit))))
            }
            Timing::Mine => among(1, &|unit| free && is_enemy(unit) && self.may_have_moved(unit, side)),
            Timing::Move => {
                among(1, &|unit| is_own(unit) && self.may_be_moving(unit).is_ok() && self.allowance(unit) > 0)
            }
            Timing::Ambush => alone(own_turn || real && free && self.can_spring_ambush_now(side)),
            Timing::Event if !own_turn || self.has_nobody_to_bring(id) => None,
            Timing::Event => match card.targets {
                None => alone(true),
                Some(targets) => among(targets.most, &|unit| match targets.whose {
                    Whose::Own => is_own(unit),
                    Whose::Enemy => is_enemy(unit),
                    Whose::Any => true,
                }),
            },
        };
        choice.ok_or_else(|| Refusal::NotItsMoment { card: card.name.clone(), when: self.card_view(id).when })
    }

    /// Moves need no entry, so a unit counts as moved since `side`'s last card unless the entries rule it out.
    fn may_have_moved(&self, id: UnitId, side: SideId) -> bool {
        let (owner, acted) = (self.side(self.side_of(id)), self.unit(id).acted);
        match owner.played {
            Some(played)
                if owner.last_card_turn > self.side(side).last_card_turn && self.allowance(id) > 0 =>
            {
                // One that is in a building, or at a task, has not moved unless the players said so.
                let settled = self.unit(id).inside.is_some() || self.task_of(id).is_some();
                acted.moved
                    || acted.assaulted
                    || !settled && if acted.any() { !self.rules().move_or_fire } else { played.left() > 0 }
            }
            _ => false,
        }
    }

    /// A vehicle brings its passengers.
    pub(crate) fn waiting_reserves(&self, names: &[String]) -> Vec<UnitId> {
        let named = |unit| names.iter().any(|name| name.trim() == self.setup.unit(unit).name);
        let waiting = |unit| !self.unit(unit).on_table;
        let rides_in =
            |unit| matches!(self.unit(unit).inside, Some(Shelter::Vehicle(it)) if waiting(it) && named(it));
        self.setup.unit_ids().filter(|&unit| waiting(unit) && (named(unit) || rides_in(unit))).collect()
    }

    fn has_nobody_to_bring(&self, card: CardId) -> bool {
        matches!(&self.setup.card(card).effects[..], [Effect::Arrive(names)] if self.waiting_reserves(names).is_empty())
    }
}
