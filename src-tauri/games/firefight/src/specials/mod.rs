//! A side's deck of special commands: what it can play, when, and on whom.

pub(crate) mod play;
pub(crate) mod view;

use adjutant_engine::seat::SideId;

use crate::rolls::Roll;
use crate::spec::{DrawMode, Effect, Timing, Whose};
use crate::{CardId, Firefight, Refusal, SideRef, Special, UnitId, UnitRef};

#[derive(Clone, Copy)]
pub(crate) struct Deck<'a> {
    pub owner: SideRef<'a>,
}

/// The units that a card can be played on now, and how many it takes at most.
#[derive(Default)]
pub(crate) struct Choice {
    pub units: Vec<UnitId>,
    pub most: u32,
}

impl<'a> Deck<'a> {
    pub fn of(owner: SideRef<'a>) -> Deck<'a> {
        Deck { owner }
    }

    /// How its next card is drawn. The solo opponent cannot hold a real one.
    pub fn draw_mode(self) -> DrawMode {
        match self.owner.draw {
            _ if self.owner.spec.deck.is_empty() => DrawMode::Off,
            DrawMode::Real if self.owner.solo.is_some() => DrawMode::Deck,
            mode => mode,
        }
    }

    /// The cards that the app draws from. Once they run out, the whole deck comes back.
    pub fn pile(self) -> &'a [CardId] {
        if self.owner.pile.is_empty() { &self.owner.spec.deck } else { &self.owner.state.pile }
    }

    /// The card that is held, or every kind in the deck if that card is a real one.
    pub fn playable(self) -> Vec<CardId> {
        match self.owner.special {
            Special::Held { card, .. } => vec![card],
            Special::Undeclared => {
                self.owner.spec.deck.chunk_by(|a, b| a == b).map(|alike| alike[0]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The card that is meant, if it can be played on these units now.
    pub fn check(self, named: Option<CardId>, units: &[UnitId]) -> Result<CardId, Refusal> {
        let (game, side) = (self.owner.game, self.owner.name.clone());
        let id = match (&self.playable()[..], named) {
            ([], _) => return Err(Refusal::NoSpecial { side }),
            (cards, Some(named)) if cards.contains(&named) => named,
            (_, Some(_)) => return Err(Refusal::NotThatCard { side }),
            (&[only], None) => only,
            (_, None) => return Err(Refusal::Undeclared),
        };
        game.state.not_over()?;
        let (card, when) = (game.setup.card(id).name.clone(), game.setup.card(id).timing());
        let Some(choice) = self.choice(id) else { return Err(Refusal::NotItsMoment { card, when }) };
        let repeats = (1..units.len()).any(|at| units[..at].contains(&units[at]));
        if units.len() > choice.most as usize || units.is_empty() != (choice.most == 0) || repeats {
            return Err(Refusal::WrongNumberOfTargets { card, most: choice.most });
        }
        match units.iter().find(|unit| !choice.units.contains(unit)) {
            Some(&unit) => Err(Refusal::NotItsTarget { card, unit: game.unit_in_play(unit)?.name(), when }),
            None => Ok(id),
        }
    }

    /// None if the card cannot be played now.
    pub fn choice(self, id: CardId) -> Option<Choice> {
        let SideRef { game, id: side, .. } = self.owner;
        let (card, state) = (game.setup.card(id), &game.state);
        let real = self.owner.special == Special::Undeclared;
        let free = state.nothing_waiting().is_ok();
        let own_turn = free && self.owner.is_active();
        let before_dice = |id| matches!(state.due.last(), Some(Roll::Hits(shot)) if shot.firer == id);
        let among = |whose, most, allowed: &dyn Fn(UnitRef) -> bool| {
            let units = game.units().filter(|unit| match whose {
                Whose::Own => unit.spec.side == side,
                Whose::Enemy => unit.is_enemy_of(side),
                Whose::Any => true,
            });
            let units =
                units.filter(|&unit| unit.in_play() && !unit.is_carried() && !unit.flying && allowed(unit));
            Some(Choice { units: units.map(|unit| unit.id).collect(), most })
                .filter(|it| !it.units.is_empty())
        };
        let alone = |allowed: bool| allowed.then(Choice::default);

        match card.timing() {
            _ if state.outcome.is_some() || !self.owner.in_play() => None,
            Timing::Recount => alone(real),
            Timing::Aim => among(Whose::Own, 1, &|unit| before_dice(unit.id) || unit.may_fire().is_ok()),
            // A real card lies face down by its victim, so the app hears of it when that unit fires.
            Timing::Distract => {
                among(Whose::Enemy, 1, &|unit| own_turn || real && (free || before_dice(unit.id)))
            }
            Timing::Mine => among(Whose::Enemy, 1, &|unit| free && may_have_moved(unit, side)),
            Timing::Move => {
                among(Whose::Own, 1, &|unit| unit.may_be_moving().is_ok() && unit.allowance() > 0)
            }
            Timing::Ambush => {
                // A real ambush card can be shown until the enemy has activated a unit.
                let is_in_time = state.hands.played(state.active).is_none_or(|played| played.used == 0);
                alone(own_turn || real && free && game.setup.are_enemies(side, state.active) && is_in_time)
            }
            Timing::Event => match (&card.effects[..], card.targets) {
                _ if !own_turn => None,
                ([Effect::Arrive(names)], _)
                    if waiting_reserves(game, names).is_empty()
                        && game.secret_reserves_called(names).is_empty() =>
                {
                    None
                }
                (effects, Some(targets)) => among(targets.whose, targets.most, &|unit| {
                    let reveals = effects.contains(&Effect::Reveal);
                    if unit.is_blind() {
                        reveals || unit.spec.side == side
                    } else {
                        effects != [Effect::Reveal]
                    }
                }),
                (_, None) => alone(true),
            },
        }
    }
}

/// Moves need no entry, so a unit counts as moved since `side`'s last card unless the entries rule it out.
fn may_have_moved(unit: UnitRef, side: SideId) -> bool {
    let Some(had_a_go) = unit.game.sequence().had_a_go_since(unit, side) else { return false };
    // One that is in a building, or at a task, has not moved unless the players said so.
    let is_settled = unit.inside.is_some() || unit.task().is_some();
    let was_free = match unit.acted {
        acted if acted.is_done() => false,
        acted if acted.took_action() => unit.game.rules().order().moves_after_firing(),
        acted => acted.any() || had_a_go,
    };
    unit.allowance() > 0 && (unit.acted.left_its_place() || !is_settled && was_free)
}

impl UnitRef<'_> {
    /// The cards waiting for its next shot: whose each is, and whether it lies face up.
    pub fn laid_cards(self) -> impl Iterator<Item = (SideId, CardId, bool)> {
        self.game.all_sides().filter_map(move |side| match side.special {
            Special::Laid { card, unit, open } if unit == self.id => Some((side.id, card, open)),
            _ => None,
        })
    }

    pub fn open_cards(self) -> impl Iterator<Item = CardId> {
        self.laid_cards().filter_map(|(_, card, open)| open.then_some(card))
    }
}

/// The reserves of these names that have yet to enter. A vehicle brings its passengers.
pub(crate) fn waiting_reserves(game: &Firefight, names: &[String]) -> Vec<UnitId> {
    let is_called =
        |unit: UnitRef| unit.is_in_reserve() && names.iter().any(|name| name.trim() == unit.spec.name);
    let rides = |unit: UnitRef| unit.carrier().is_some_and(|it| is_called(game.unit(it)));
    game.units().filter(|&it| is_called(it) || it.is_in_reserve() && rides(it)).map(|unit| unit.id).collect()
}
