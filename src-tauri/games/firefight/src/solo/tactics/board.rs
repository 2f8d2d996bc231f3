//! The battle as the opponent's seat knows it. It reads only what is public, and what is under its own blinds.

use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::table::{Point, apart};

use super::fighter::{Fighter, House};
use super::ground::Ground;
use super::position::Turn;
use super::stakes::Stakes;
use super::style::Style;
use crate::score::Score;
use crate::solo::Difficulty;
use crate::spec::HouseRules;
use crate::{Firefight, SideRef, UnitId, UnitRef};

/// The worth of breaking a side, which is shared among the units that it can still afford to lose.
const BREAKING: f64 = 14.0;

pub(crate) struct Board<'a> {
    pub(super) game: &'a Firefight,
    pub(super) rules: &'a HouseRules,
    pub(super) side: SideRef<'a>,
    pub(super) style: Style,
    pub(super) ground: Ground<'a>,
    pub(super) houses: Vec<House>,
    pub(super) own: Vec<Fighter<'a>>,
    /// Those that can be seen: not passengers, and nothing in the air.
    pub(super) foes: Vec<Fighter<'a>>,
    /// Of its next turn, and of the enemy's.
    pub(super) turns: [Turn; 2],
    /// For each of its units and each foe, as they stand: the harm that the foe could do it, and it the foe.
    pub(super) threats: Vec<Vec<f64>>,
    pub(super) shots: Vec<Vec<f64>>,
    /// Its points, less those of the best of its enemies.
    pub(super) lead: i32,
    /// The share of the battle that has gone, and the rounds after this one.
    pub(super) late: f64,
    pub(super) rounds_left: u32,
}

impl<'a> Board<'a> {
    /// None unless the side is the solo opponent's, and plays by the map.
    pub fn new(game: &'a Firefight, side: SideId) -> Option<Board<'a>> {
        let (map, rules, side, state) = (game.solo_map(side)?, game.rules(), game.side(side), &game.state);
        let (style, ground) = (side.solo?.style(), Ground::new(map, &rules.terrain));
        let (mut own, mut foes, mut suggested) = (Vec::new(), Vec::new(), None);
        for owner in game.all_sides().filter(|it| it.id == side.id || game.setup.are_enemies(it.id, side.id))
        {
            let (stakes, prize) = (Stakes { side: owner }, prize_of_a_unit(owner));
            for unit in owner.units().filter(|it| it.in_play()) {
                // One that has yet to be deployed is taken to be where the map suggests.
                let carrier = unit.carrier().unwrap_or(unit.id);
                let Some(at) = map.last_place(unit).or_else(|| {
                    let all: &Vec<(UnitId, Point)> = suggested.get_or_insert_with(|| map.suggestions());
                    all.iter().find(|it| it.0 == carrier).map(|it| it.1)
                }) else {
                    continue;
                };
                let riders = if unit.is_vehicle() { unit.passengers().map_or(0, |it| it.fit()) } else { 0 };
                let guns: u32 = unit.spec.mounted().map(|it| game.setup.weapon(it).dice).sum();
                let prize =
                    prize + f64::from(riders + guns) + 0.6 * stakes.best_exit(unit).map_or(0.0, |it| it.1);
                if owner.id == side.id {
                    own.push(Fighter::new(unit, at, &ground, side.id, prize));
                } else if !unit.is_carried() && !unit.flying {
                    foes.push(Fighter::new(unit, at, &ground, side.id, prize));
                }
            }
        }
        let scores = Score::contenders(game);
        let best =
            |ours| scores.iter().filter(|it| it.sides.contains(&side.id) == ours).map(|it| it.total).max();
        let mut board = Board {
            houses: game.buildings().map(|it| House::new(it, &ground, side.id)).collect(),
            turns: [Turn::own(side), Turn::of_enemies(side)],
            threats: Vec::new(),
            shots: Vec::new(),
            lead: best(true).unwrap_or(0) - best(false).unwrap_or(0),
            late: (f64::from(state.round) / f64::from(state.last_round.max(1))).min(1.0),
            rounds_left: state.last_round.saturating_sub(state.round),
            game,
            rules,
            side,
            style,
            ground,
            own,
            foes,
        };
        for blind in board.foes.iter().filter(|it| it.unit.is_blind()) {
            blind.spot.house.into_iter().for_each(|id| board.houses[usize::from(id.0)].space = 0);
        }
        for it in &board.own {
            let (threats, shots) = board.foes.iter().map(|foe| board.exchange(it, &it.spot, foe)).unzip();
            board.threats.push(threats);
            board.shots.push(shots);
        }
        Some(board)
    }

    /// From 0 while it leads, to 1 when it is about to lose.
    pub(super) fn pressure(&self) -> f64 {
        match self.lead {
            1.. => 0.0,
            0 => 0.8 * self.late,
            _ => 0.2 + 0.8 * self.late,
        }
    }

    /// A gentle opponent only moves and fires, and not always for the best.
    pub(super) fn is_gentle(&self) -> bool {
        self.side.level() == Difficulty::Gentle
    }

    pub(super) fn stakes(&self) -> Stakes<'a> {
        Stakes { side: self.side }
    }

    /// One of its own blinds that has nothing under it.
    pub(super) fn is_a_dummy(&self, unit: UnitRef) -> bool {
        unit.is_known_dummy(Seat::Side(self.side.id))
    }

    /// The steps to the nearest foe.
    pub(super) fn gap(&self, at: Point) -> f64 {
        self.foes.iter().fold(f64::MAX, |least, foe| apart(foe.spot.at, at).min(least))
    }

    pub(super) fn place_of(&self, unit: UnitRef) -> Option<usize> {
        self.own.iter().position(|it| it.unit.id == unit.id)
    }
}

fn prize_of_a_unit(side: SideRef) -> f64 {
    let (victory, known) = (&side.game.rules().victory, side.strength());
    let break_point = victory.break_point(known.standing + known.out + side.blinds().count() as u32 / 2);
    f64::from(victory.per_unit.max(0))
        + BREAKING / f64::from(break_point.saturating_sub(known.out) + 1).max(2.0)
}
