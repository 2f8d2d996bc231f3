// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::Parser;

/// A companion for miniatures wargames.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The data folder [default: $ADJUTANT_DATA, or the platform's]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Where invited phones come to [default: this machine's likeliest address]
    #[arg(long, value_name = "ADDRESS", value_parser = |text: &str| adjutant_server::parse_address(text, 0))]
    listen: Option<SocketAddr>,
}

fn main() -> tauri::Result<()> {
    let Arguments { data, listen } = Arguments::parse();
    adjutant_shell::run(adjutant_shell::Options { data_folder: data, for_phones: listen })
}
