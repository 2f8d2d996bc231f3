// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::path::PathBuf;

use clap::Parser;

/// A companion for miniatures wargames.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The data folder [default: $ADJUTANT_DATA, or the platform's]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

fn main() -> tauri::Result<()> {
    adjutant_shell::run(Arguments::parse().data)
}
