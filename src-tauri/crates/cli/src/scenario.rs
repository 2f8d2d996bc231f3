//! `scenario` and `playout`

use std::path::{Path, PathBuf};

use adjutant_app::scenarios;
use adjutant_catalog::{GAMES, WithGame, with_game};
use adjutant_engine::game::{self, Game, Playout};
use adjutant_engine::scenario::{self, Draft, Faults, Located, Scenario};
use serde_json::json;

use crate::files;
use crate::output::{self, Outcome, Output, table};
use crate::rules::PlayedUnder;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The bundled scenarios
    List,
    /// Report every fault of a scenario file, with its line and column
    Check { file: PathBuf },
    /// Make tonight's patrol, and print its scenario file; stores nothing
    Generate(crate::patrol::Generate),
    /// The JSON Schema of a scenario file, for editors
    Schema {
        #[arg(default_value = "firefight")]
        game: String,
    },
}

pub fn run(command: Command, out: Output) -> Outcome {
    match command {
        Command::List => {
            let list = scenarios::list();
            let rows = list.iter().map(|it| [&it.id, it.game, &it.name, &it.setting].map(str::to_owned));
            out.print(&list, || table(rows))
        }
        Command::Check { file } => match read(&file)? {
            Ok(scenario) => {
                let warnings = Draft::of(&scenario).warnings();
                let verdict =
                    json!({ "ok": true, "name": scenario.name(), "faults": [], "warnings": warnings });
                let lines = warnings.iter().map(|it| format!("\nWarning: {}", it.sentence()));
                let lines: String = lines.collect();
                out.print(&verdict, || {
                    format!("{}: “{}” has no faults.{lines}", file.display(), scenario.name())
                })
            }
            Err(faults) => {
                if out.json {
                    out.print(&json!({ "ok": false, "faults": faults.0 }), String::new)?;
                }
                Err(report(&file, &faults).into())
            }
        },
        Command::Generate(wishes) => crate::patrol::run(wishes, out),
        Command::Schema { game } => {
            let game = *GAMES
                .iter()
                .find(|it| it.id == game)
                .ok_or_else(|| format!("There is no game “{game}”."))?;
            output::line(&serde_json::to_string_pretty(&scenario::editor_schema(game))?)
        }
    }
}

fn read(file: &Path) -> Outcome<Result<Scenario, Faults>> {
    Ok(Scenario::read(&files::read(file, |_| false)?, GAMES))
}

/// In the form that editors jump to: `file:line:column: message`.
pub fn report(file: &Path, faults: &Faults) -> String {
    let line = |fault: &Located| {
        let place =
            fault.line.zip(fault.column).map_or(String::new(), |(line, column)| format!(":{line}:{column}"));
        format!("{}{place}: {}", file.display(), Located { line: None, ..fault.clone() })
    };
    faults.0.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Of a name that is no bundled id: whether it is meant for a file, or is a mistyped id.
pub fn is_a_file(name: &Path) -> bool {
    name.exists() || name.extension().is_some()
}

pub fn named(id_or_file: &str) -> Outcome<Scenario> {
    let file = Path::new(id_or_file);
    Ok(match scenarios::bundled(id_or_file) {
        Err(_) if is_a_file(file) => read(file)?.map_err(|faults| report(file, &faults))?,
        bundled => bundled?,
    })
}

pub fn playout(id_or_file: &str, seed: u64, under: &PlayedUnder, out: Output) -> Outcome {
    let scenario = under.apply_to(named(id_or_file)?)?;
    let played = with_game(scenario.game(), Play(&scenario, seed))?;
    out.print(&played, || {
        format!("{} after {} commands. Digest {}.", played.result, played.commands, played.digest)
    })
}

struct Play<'a>(&'a Scenario, u64);

impl WithGame for Play<'_> {
    type Output = Outcome<Playout>;

    fn run<G: Game>(self) -> Self::Output {
        let game = G::set_up(self.0.complete()).map_err(Faults::from)?;
        Ok(game::playout(game, self.1).map_err(|refusal| refusal.to_string())?)
    }
}
