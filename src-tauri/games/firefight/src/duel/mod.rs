//! Bots play a firefight against each other on the live map. There is no clock or thread here.

mod bots;
mod table;
mod tally;

use std::str::FromStr;

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::seat::{Seat, SideId};

use crate::map::MapDeed;
use crate::solo::Temperament;
use crate::spec::Draws;
use crate::{Command, Event, Firefight, Refusal, RollResult, Setting, Settings, Umpire};

pub use tally::{Deeds, Played, Tally};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bot {
    /// The solo opponent with the map.
    Solo(Temperament),
    /// The same with no map, and a faithful player to answer it.
    Asking(Temperament),
    /// Highest card, fire at the nearest, else advance.
    Nearest,
    Random,
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(name: &str) -> Result<Bot, String> {
        use {Bot::*, Temperament::*};
        const NAMES: [&str; 6] = ["solo", "cautious", "bold", "asking", "nearest", "random"];
        let bots = [Solo(Steady), Solo(Cautious), Solo(Bold), Asking(Steady), Nearest, Random];
        let place = NAMES.iter().position(|it| name.trim().eq_ignore_ascii_case(it));
        place.map(|place| bots[place]).ok_or_else(|| adjutant_engine::scenario::unknown("bot", name, NAMES))
    }
}

/// One game in progress.
struct Duel {
    game: Firefight,
    dice: Dice,
    rng: Stream,
    played: Played,
}

/// The seed of one of a run of games.
pub fn seed_of(seed: u64, number: u32) -> u64 {
    seed.wrapping_mul(1 << 32).wrapping_add(number.into())
}

/// Of two bots, one has the first side and its allies, and the other all the rest. They swap after each game.
fn seating(table: &Firefight, side: SideId, number: u32) -> usize {
    (usize::from(table.setup.are_enemies(SideId(0), side)) + number as usize) % 2
}

/// One game of a duel. It does not depend on any other.
pub fn duel_game(table: &Firefight, bots: [Bot; 2], seed: u64, number: u32) -> Result<Played, Refusal> {
    let bots: Vec<Bot> = table.setup.side_ids().map(|side| bots[seating(table, side, number)]).collect();
    play(table, &bots, seed_of(seed, number))
}

pub fn duel(table: &Firefight, bots: [Bot; 2], games: u32, seed: u64) -> Result<Tally, Refusal> {
    let games: Result<Vec<_>, _> = (0..games).map(|number| duel_game(table, bots, seed, number)).collect();
    Ok(Tally::of(table, &games?))
}

/// One game of a battle that has not been opened. There is a bot for each side, and the last has any that are left.
pub fn play(table: &Firefight, bots: &[Bot], seed: u64) -> Result<Played, Refusal> {
    let bot_of = |side: SideId| bots.get(side.index()).or(bots.last()).copied().unwrap_or(Bot::Nearest);
    let dice = Dice::new(seed);
    let played =
        Played { deeds: vec![Deeds::default(); table.setup.side_ids().count()], ..Played::default() };
    let mut duel = Duel { game: table.clone(), rng: dice.for_random_play(), dice, played };
    let settings = Settings { draws: Some(Draws::App), ..Settings::default() };
    duel.game.opening(settings, &dice)?.iter().for_each(|event| duel.game.apply(event));
    let plan = table.setup.file.table.clone().unwrap_or_else(|| table::scattered(&mut duel.rng));
    duel.command(Command::Map { does: MapDeed::Plan { plan: Box::new(plan) } })?;
    duel.spread_out()?;
    for side in table.setup.side_ids() {
        if let Bot::Solo(temperament) | Bot::Asking(temperament) = bot_of(side) {
            duel.game.mapless |= u32::from(matches!(bot_of(side), Bot::Asking(_))) << side.0;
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
            Bot::Solo(_) | Bot::Asking(_) => duel.solo_step(),
            Bot::Nearest => duel.nearest_step(),
            Bot::Random => duel.random_step(),
        }?;
    }
    Ok(duel.played.finish(&duel.game))
}

impl Duel {
    fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.enter(command)?;
        self.tend_counters(&events);
        Ok(events)
    }

    fn enter(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut umpire = Umpire::new(&self.game, &self.dice);
        umpire.rule(Seat::Umpire, command)?;
        self.game = umpire.game;
        umpire.events.iter().for_each(|event| self.played.note(&self.game, event));
        Ok(umpire.events)
    }
}
