//! Bots play a firefight against each other on the live map.

mod bots;
mod table;

use std::str::FromStr;

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::seat::{Seat, SideId};
use serde::Serialize;

use crate::map::MapDeed;
use crate::solo::Temperament;
use crate::spec::Draws;
use crate::{Command, Event, Firefight, Refusal, RollResult, Setting, Settings};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bot {
    Solo(Temperament),
    /// Highest card, fire at the nearest, else advance.
    Nearest,
    Random,
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(name: &str) -> Result<Bot, String> {
        const NAMES: [&str; 5] = ["solo", "cautious", "bold", "nearest", "random"];
        use Temperament::*;
        let bots = [Bot::Solo(Steady), Bot::Solo(Cautious), Bot::Solo(Bold), Bot::Nearest, Bot::Random];
        let place = NAMES.iter().position(|it| name.trim().eq_ignore_ascii_case(it));
        place.map(|place| bots[place]).ok_or_else(|| adjutant_engine::scenario::unknown("bot", name, NAMES))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Tally {
    /// For each bot.
    pub wins: [u32; 2],
    pub draws: u32,
    /// For each side, whichever bot had it.
    pub side_wins: Vec<u32>,
    pub mean_rounds: f64,
    /// How often a solo opponent asked what a unit sees, and how many orders it gave.
    pub questions: u32,
    pub orders: u32,
}

/// One game in progress.
struct Duel {
    game: Firefight,
    dice: Dice,
    rng: Stream,
    questions: u32,
    orders: u32,
}

/// One bot has the first side and its allies, and the other all the rest. They swap after each game.
pub fn duel(table: &Firefight, bots: [Bot; 2], games: u32, seed: u64) -> Result<Tally, Refusal> {
    let mut tally = Tally { side_wins: vec![0; table.setup.side_ids().count()], ..Tally::default() };
    for number in 0..games {
        let bot_of = |side| (usize::from(table.setup.are_enemies(SideId(0), side)) + number as usize) % 2;
        let Duel { game, questions, orders, .. } =
            play(table, |side| bots[bot_of(side)], seed.wrapping_mul(1 << 32).wrapping_add(number.into()))?;
        let winners = game.state.outcome.map(|it| it.winners).unwrap_or_default();
        winners.iter().for_each(|side| tally.side_wins[side.index()] += 1);
        *winners.first().map_or(&mut tally.draws, |&side| &mut tally.wins[bot_of(side)]) += 1;
        tally.mean_rounds += f64::from(game.state.round) / f64::from(games);
        (tally.questions, tally.orders) = (tally.questions + questions, tally.orders + orders);
    }
    Ok(tally)
}

fn play(table: &Firefight, bot_of: impl Fn(SideId) -> Bot, seed: u64) -> Result<Duel, Refusal> {
    let dice = Dice::new(seed);
    let mut duel = Duel { game: table.clone(), rng: dice.for_random_play(), dice, questions: 0, orders: 0 };
    let settings = Settings { draws: Some(Draws::App), ..Settings::default() };
    duel.game.opening(settings, &dice)?.iter().for_each(|event| duel.game.apply(event));
    let plan = table.setup.file.table.clone().unwrap_or_else(|| table::scattered(&mut duel.rng));
    duel.command(Command::Map { does: MapDeed::Plan { plan: Box::new(plan) } })?;
    duel.spread_out()?;
    for side in table.setup.side_ids() {
        if let Bot::Solo(temperament) = bot_of(side) {
            duel.command(Command::Set { setting: Setting::Solo { side, temperament: Some(temperament) } })?;
        }
    }
    while duel.game.state.outcome.is_none() {
        // A scenario's question is answered at random.
        if !duel.game.state.due.is_empty() {
            duel.command(Command::Roll { result: RollResult::App })?;
            continue;
        }
        if duel.game.rules().reaction.enabled && duel.fire_from_watch()? {
            continue;
        }
        match bot_of(duel.game.state.acting_side()) {
            Bot::Solo(_) => duel.solo_step(),
            Bot::Nearest => duel.nearest_step(),
            Bot::Random => duel.random_step(),
        }?;
    }
    Ok(duel)
}

impl Duel {
    fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.enter(command)?;
        self.tend_counters(&events);
        Ok(events)
    }

    fn enter(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game.decide(Seat::Umpire, command, &self.dice)?;
        events.iter().for_each(|event| self.game.apply(event));
        Ok(events)
    }
}
