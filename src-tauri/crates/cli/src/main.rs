//! Adjutant for scripts, scenario authors and a browser. Scripts rely on these names: add, never rename.

mod backup;
mod battle;
mod building;
mod duel;
mod files;
mod host;
mod odds;
mod ogre;
mod output;
mod patrol;
mod roster;
mod rpc;
mod rules;
mod scenario;
mod sight;

use std::path::PathBuf;
use std::process::ExitCode;

use adjutant_app::App;
use clap::{Parser, Subcommand};

use output::{Outcome, Output};

/// A companion for miniatures wargames.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// Print one JSON value
    #[arg(long, global = true)]
    json: bool,
    /// The data folder [default: $ADJUTANT_DATA, or the platform's]
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// The exact odds of a shot
    Odds(odds::Shot),
    /// What a model building's measurements come to
    Building(building::Measurements),
    /// Ogre
    #[command(subcommand)]
    Ogre(ogre::Command),
    /// Read, import and export rosters
    #[command(subcommand)]
    Roster(roster::Command),
    /// List, check and generate scenarios
    #[command(subcommand)]
    Scenario(scenario::Command),
    /// List and show the bundled rule sets
    #[command(subcommand)]
    Rules(rules::Command),
    /// Play a scenario to its end with random legal moves; stores nothing
    Playout {
        /// A bundled scenario's id, or a file
        #[arg(value_name = "ID-OR-FILE")]
        scenario: String,
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        under: rules::PlayedUnder,
    },
    /// Bots play a firefight many times on its map; stores nothing
    Duel(duel::Duel),
    /// The range and the line of sight between two points of a scenario's plan
    Sight(sight::Line),
    /// List, export, import and report on battles
    #[command(subcommand)]
    Battle(battle::Command),
    /// Write every battle, roster, photo, rule set and scenario to one file
    Backup { file: PathBuf },
    /// Add what a backup holds and is not here already; replaces nothing
    Restore { file: PathBuf },
    /// Mend a damaged database from the daily backups, and set the old one aside
    Recover,
    /// Answer JSON requests, one a line, from standard input
    Rpc,
    /// Serve the full UI to a browser on this machine, and one battle to phones
    Serve(host::Serve),
}

fn run(cli: Cli) -> Outcome {
    let out = Output { json: cli.json };
    let folder = || adjutant_app::data_folder(cli.data.clone());
    match cli.command {
        Command::Odds(shot) => odds::run(&shot, out),
        Command::Building(measurements) => building::run(&measurements, out),
        Command::Ogre(command) => ogre::run(command, out),
        Command::Roster(command) => roster::run(command, || Ok(folder()?), out),
        Command::Scenario(command) => scenario::run(command, out),
        Command::Rules(command) => rules::run(command, out),
        Command::Playout { scenario, seed, under } => scenario::playout(&scenario, seed, &under, out),
        Command::Duel(duel) => duel::run(duel, out),
        Command::Sight(line) => sight::run(line, out),
        Command::Battle(command) => battle::run(command, &folder()?, out),
        Command::Backup { file } => backup::backup(&file, &folder()?, out),
        Command::Restore { file } => backup::restore(&file, &folder()?, out),
        Command::Recover => backup::recover(&folder()?, out),
        Command::Rpc => rpc::run(App::open(&folder()?)?),
        Command::Serve(serve) => host::serve(serve, || Ok(App::open_for_play(folder()?)?), out),
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let folder = adjutant_app::data_folder(cli.data.clone());
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("{}", output::printable(&format!("{why}{}", backup::offer(&*why, folder.ok()))));
            ExitCode::FAILURE
        }
    }
}
