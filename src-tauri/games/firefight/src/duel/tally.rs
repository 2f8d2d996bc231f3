//! What came of one game, and of many.

use adjutant_engine::seat::SideId;
use serde::Serialize;

use crate::people::PeopleEvent;
use crate::solo::SoloEvent;
use crate::spec::Timing;
use crate::{Event, Firefight, HiddenEvent, Shelter, UnitId};

/// How often a side, or a bot, did each of these.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Deeds {
    /// A building.
    pub entered: u32,
    pub boarded: u32,
    pub assaulted: u32,
    pub started_tasks: u32,
    /// Without those that take effect by themselves.
    pub played_specials: u32,
}

/// One game. Each list has an entry for each side.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Played {
    /// Empty in a draw.
    pub winners: Vec<SideId>,
    pub rounds: u32,
    /// Figures dead or wounded. A destroyed vehicle counts as one.
    pub losses: Vec<u32>,
    pub units_out: Vec<u32>,
    pub deeds: Vec<Deeds>,
    /// How often a solo opponent asked what a unit sees, and how many orders it gave.
    pub questions: u32,
    pub orders: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Tally {
    /// For each bot.
    pub wins: [u32; 2],
    pub deeds: [Deeds; 2],
    pub draws: u32,
    /// For each side, whichever bot had it.
    pub side_wins: Vec<u32>,
    pub mean_rounds: f64,
    pub questions: u32,
    pub orders: u32,
}

impl Deeds {
    fn add(&mut self, more: Deeds) {
        self.entered += more.entered;
        self.boarded += more.boarded;
        self.assaulted += more.assaulted;
        self.started_tasks += more.started_tasks;
        self.played_specials += more.played_specials;
    }
}

impl Played {
    pub(super) fn note(&mut self, game: &Firefight, event: &Event) {
        let (mut deed, of) = (Deeds::default(), |unit: UnitId| game.setup.unit(unit).side);
        let (side, count) = match *event {
            Event::Solo(SoloEvent::Asked { .. }) => return self.questions += 1,
            Event::Solo(SoloEvent::Ordered(_)) => return self.orders += 1,
            Event::Entered { unit, shelter: Shelter::Vehicle(_) } => (of(unit), &mut deed.boarded),
            Event::Entered { unit, .. }
            | Event::Hidden(HiddenEvent::Sheltered { unit, building: Some(_) }) => {
                (of(unit), &mut deed.entered)
            }
            Event::Assaulted(fight) => (of(fight.activated), &mut deed.assaulted),
            Event::People(PeopleEvent::ClosedIn { unit, .. }) => (of(unit), &mut deed.assaulted),
            Event::TaskStarted { unit } => (of(unit), &mut deed.started_tasks),
            Event::SpecialUsed { side, card, .. } if game.setup.card(card).timing() != Timing::Recount => {
                (side, &mut deed.played_specials)
            }
            _ => return,
        };
        *count = 1;
        self.deeds.get_mut(side.index()).into_iter().for_each(|deeds| deeds.add(deed));
    }

    pub(super) fn finish(mut self, game: &Firefight) -> Played {
        for side in game.all_sides() {
            let (strength, wrecks) =
                (side.strength(), side.units().filter(|it| it.damage().destroyed).count());
            self.losses.push(strength.figures_lost + wrecks as u32);
            self.units_out.push(strength.out);
        }
        let winners = game.state.outcome.as_ref().map(|it| it.winners.clone());
        Played { winners: winners.unwrap_or_default(), rounds: game.state.round, ..self }
    }
}

impl Tally {
    /// `games` are those of `duel_game`, in the order of their numbers.
    pub fn of(table: &Firefight, games: &[Played]) -> Tally {
        let mut tally = Tally { side_wins: vec![0; table.setup.side_ids().count()], ..Tally::default() };
        for (number, game) in (0..).zip(games) {
            let bot_of = |side| super::seating(table, side, number);
            game.winners.iter().for_each(|side| tally.side_wins[side.index()] += 1);
            *game.winners.first().map_or(&mut tally.draws, |&side| &mut tally.wins[bot_of(side)]) += 1;
            table.setup.side_ids().for_each(|side| tally.deeds[bot_of(side)].add(game.deeds[side.index()]));
            tally.mean_rounds += f64::from(game.rounds);
            tally.questions += game.questions;
            tally.orders += game.orders;
        }
        Tally { mean_rounds: tally.mean_rounds / games.len().max(1) as f64, ..tally }
    }
}
