//! The next thing to do towards a lesson, from wherever the battle has got to.

use adjutant_engine::seat::Seat;
use adjutant_engine::table::{Point, Sight, apart};
use serde::Serialize;
use ts_rs::TS;

use super::Coach;
use crate::map::Map;
use crate::spec::Exercise;
use crate::specials::Deck;
use crate::view::{Options, SightView};
use crate::{Morale, Shelter, Special, Target, UnitId, UnitRef};

/// A move is advised this far short of its limit, in steps, since a fingertip lands a little off.
const SLACK: f64 = 0.15;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "CoachAdvice")]
pub enum Advice {
    /// There is only the lesson to read.
    Next,
    Card {
        card: u32,
    },
    Fire {
        unit: UnitId,
        target: UnitId,
    },
    Move {
        unit: UnitId,
        to: Point,
    },
    Rally {
        unit: UnitId,
    },
    Special {
        unit: Option<UnitId>,
    },
    EndTurn,
    /// The solo opponent is to play on.
    Opponent,
}

/// The pupil's turn, with its card played.
struct Turn<'a> {
    coach: Coach<'a>,
    map: Map<'a>,
    options: Options,
}

impl Coach<'_> {
    pub(super) fn can_be_done(self) -> bool {
        let Coach { pupil, lesson, .. } = self;
        let is_on = pupil.game.state.outcome.is_none();
        match lesson.task {
            Exercise::Read => true,
            Exercise::Special => is_on && matches!(pupil.special, Special::Held { .. }),
            Exercise::Enter => {
                let is_indoors = pupil.units().any(|it| it.in_play() && it.building().is_some());
                let is_open = pupil.game.buildings().any(|it| !it.gutted && !it.holds_enemies_of(pupil.id));
                is_on && is_open && !is_indoors
            }
            _ => is_on,
        }
    }

    pub(super) fn holds_its_card(self) -> bool {
        self.lesson.card.is_none_or(|card| self.pupil.game.state.hands.shown(self.pupil).contains(&card))
    }

    pub(super) fn advice(self) -> Option<Advice> {
        let (game, task) = (self.pupil.game, self.lesson.task);
        if task == Exercise::Read || !self.can_be_done() {
            return Some(Advice::Next);
        }
        game.state.no_roll_due().ok()?;
        let options = Options::new(game, Seat::Umpire);
        if options.side != self.pupil.id {
            return game.side(options.side).solo.map(|_| Advice::Opponent);
        }
        let cards = || options.cards.iter().copied();
        let usual = if task == Exercise::Play { cards().max() } else { cards().min() };
        if let Some(card) = cards().find(|&it| Some(it) == self.lesson.card).or(usual) {
            return Some(Advice::Card { card });
        }
        let turn = Turn { coach: self, map: game.map()?, options };
        let own = match task {
            Exercise::FireAtCover => turn.shot(true),
            Exercise::Move => turn.move_to_cover(),
            Exercise::Enter => turn.move_indoors(),
            Exercise::Special => turn.special(),
            _ => None,
        };
        own.or_else(|| turn.carry_on())
    }
}

impl<'a> Turn<'a> {
    fn unit(&self, id: UnitId) -> UnitRef<'a> {
        self.coach.pupil.game.unit(id)
    }

    /// Whatever is useful, while the lesson has to wait for another turn.
    fn carry_on(&self) -> Option<Advice> {
        let rally = || self.options.rallies.first().map(|&unit| Advice::Rally { unit });
        let end = self.options.end_turn.then_some(Advice::EndTurn);
        self.shot(false).or_else(rally).or_else(|| self.close_in()).or(end)
    }

    /// The likeliest to do harm, by the unit that has a special command on it if there is one.
    fn shot(&self, at_cover: bool) -> Option<Advice> {
        let mut best = None;
        for &unit in &self.options.firers {
            let has_a_card = self.unit(unit).open_cards().next().is_some();
            for seen in SightView::new(self.unit(unit)).ok()?.targets {
                let (Target::Unit(target), Some(chance)) = (seen.target, seen.chance) else { continue };
                let sight = seen.measured.sight;
                let worth = (at_cover && sight == Some(Sight::Cover), has_a_card, chance);
                let is_a_shot = sight != Some(Sight::Blocked) && self.options.targets.contains(&target);
                if is_a_shot && best.is_none_or(|(most, _)| worth > most) {
                    best = Some((worth, Advice::Fire { unit, target }));
                }
            }
        }
        best.map(|(_, shot)| shot)
    }

    fn special(&self) -> Option<Advice> {
        let deck = Deck::of(self.coach.pupil);
        let units = deck.choice(*deck.playable().first()?)?.units;
        let firer = units
            .iter()
            .copied()
            .find(|&id| matches!(self.shot(true), Some(Advice::Fire { unit, .. }) if unit == id));
        Some(Advice::Special { unit: firer.or(units.first().copied()) })
    }

    /// Those that may advance, and where they stand.
    fn movers(&self) -> impl Iterator<Item = (UnitRef<'a>, Point)> {
        let units = self.options.movers.iter().map(|&id| self.unit(id));
        let free = units.filter(|it| it.morale == Morale::Steady && it.inside.is_none());
        free.filter_map(|unit| Some((unit, self.map.place(unit)?)))
    }

    /// The unit that is nearest to one of its goals goes there, or as far as it can.
    fn move_towards(&self, goals: &dyn Fn(UnitRef, Point) -> Vec<Point>) -> Option<Advice> {
        let field = self.map.field;
        let ways = self.movers().flat_map(|(unit, from)| {
            let way = move |goal| Some((field.route(unit.mover(), from, goal)?.cost, unit, from, goal));
            goals(unit, from).into_iter().filter_map(way)
        });
        let (cost, unit, from, goal) = ways.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let reach = unit.reach(false);
        let to = if cost <= reach { goal } else { field.advance(unit.mover(), from, goal, reach - SLACK) };
        Some(Advice::Move { unit: unit.id, to }).filter(|_| apart(from, to) > SLACK)
    }

    fn move_to_cover(&self) -> Option<Advice> {
        let field = self.map.field;
        self.move_towards(&|_, from| if field.has_cover(from) { Vec::new() } else { field.cover_near(from) })
    }

    fn move_indoors(&self) -> Option<Advice> {
        self.move_towards(&|unit, _| {
            let admits =
                |at| self.map.building_at(at).is_some_and(|it| Shelter::Building(it).admits(unit).is_ok());
            self.map.field.pieces.iter().map(|it| it.centre).filter(|&it| admits(it)).collect()
        })
    }

    /// For a unit that has nothing to fire at.
    fn close_in(&self) -> Option<Advice> {
        let enemies = self.map.units().filter(|(it, _)| it.is_enemy_of(self.coach.pupil.id));
        let places: Vec<Point> = enemies.map(|(_, at)| at).collect();
        self.move_towards(&|unit, from| {
            let is_far = |at: &Point| !unit.acted.any() && apart(from, *at) > 2.0 * unit.reach(false);
            places.iter().copied().filter(is_far).collect()
        })
    }
}
