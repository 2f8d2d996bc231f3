//! `duel`

use adjutant_app::on_every_core;
use adjutant_catalog::GAMES;
use adjutant_engine::game::Game;
use adjutant_engine::scenario::{Faults, Scenario};
use adjutant_firefight::Firefight;
use adjutant_firefight::duel::{Bot, Tally, duel_game};
use adjutant_firefight::forces::quick;
use serde_json::json;

use crate::output::{Outcome, Output, table};
use crate::rules::PlayedUnder;

const MOST_GAMES: u32 = 100_000;

#[derive(clap::Args)]
pub struct Duel {
    /// A bundled firefight's id, or a file [default: ten squads a side]
    #[arg(value_name = "ID-OR-FILE")]
    scenario: Option<String>,
    /// Two of solo, cautious, bold, asking, nearest and random
    #[arg(long, default_value = "solo,solo", value_name = "BOT,BOT")]
    bots: String,
    #[arg(long, default_value_t = 1000)]
    games: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    under: PlayedUnder,
}

pub fn run(Duel { scenario, bots, games, seed, under }: Duel, out: Output) -> Outcome {
    let names: [&str; 2] = (bots.split(',').map(str::trim).collect::<Vec<_>>().try_into())
        .map_err(|_| "Name two bots with a comma between, such as solo,random.")?;
    let [first, second] = names.map(str::parse::<Bot>);
    if !(1..=MOST_GAMES).contains(&games) {
        return Err(format!("The number of games must be from 1 to {MOST_GAMES}, not {games}.").into());
    }
    let scenario = match scenario {
        Some(id_or_file) => crate::scenario::named(&id_or_file)?,
        None => Scenario::from_partial(quick::equal_forces(), GAMES).map_err(Faults::from)?,
    };
    if !scenario.game().is::<Firefight>() {
        return Err(
            format!("“{}” is not a firefight, and the bots play nothing else.", scenario.name()).into()
        );
    }
    let battle = Firefight::set_up(under.apply_to(scenario)?.complete()).map_err(Faults::from)?;
    let pair = [first?, second?];
    // A game follows from its number alone, so the cores change nothing.
    let played =
        on_every_core(usize::MAX, games as usize, &|number| duel_game(&battle, pair, seed, number as u32));
    let tally = Tally::of(&battle, &played.into_iter().collect::<Result<Vec<_>, _>>()?);
    let sides: Vec<String> = battle.sides().into_iter().map(|(name, _)| name).collect();
    let mut result = json!(tally);
    (result["bots"], result["sides"], result["games"]) = (json!(names), json!(sides), json!(games));
    out.print(&result, || {
        let row = |(name, wins): (&str, u32)| [name.to_owned(), wins.to_string(), format!("{:.1}%", 100.0 * f64::from(wins) / f64::from(games))];
        let by_bot = table(names.into_iter().zip(tally.wins).chain([("draws", tally.draws)]).map(row));
        let by_side = table(sides.iter().map(String::as_str).zip(tally.side_wins.iter().copied()).map(row));
        format!("Wins by bot, in {games} games of {:.1} rounds on average:\n{by_bot}\n\nWins by side, whichever bot had it:\n{by_side}", tally.mean_rounds)
    })
}
