//! `rules`, and the flags that say which rules a scenario is played under.

use std::path::Path;

use adjutant_app::rule_sets;
use adjutant_engine::scenario::{Faults, Scenario, unknown};
use adjutant_firefight::Firefight;
use adjutant_firefight::editing::RuleSet;
use serde_json::json;

use crate::files;
use crate::output::{Outcome, Output, table};
use crate::scenario::{is_a_file, report};

#[derive(clap::Subcommand)]
pub enum Command {
    /// The bundled rule sets
    List,
    /// Print a bundled rule set's file, to start your own from
    Show { id: String },
}

pub fn run(command: Command, out: Output) -> Outcome {
    match command {
        Command::List => {
            let rows: Vec<_> = rule_sets::list().into_iter().map(|it| [it.id, it.name, it.summary]).collect();
            let named =
                |[id, name, summary]: &[String; 3]| json!({ "id": id, "name": name, "summary": summary });
            out.print(&rows.iter().map(named).collect::<Vec<_>>(), || table(rows))
        }
        Command::Show { id } => {
            let text = rule_sets::text(&id)?;
            out.print(&json!({ "id": id, "text": text }), || text.lines().collect::<Vec<_>>().join("\n"))
        }
    }
}

#[derive(clap::Args)]
pub struct PlayedUnder {
    /// A bundled rule set's id, or a file; it applies wherever the scenario is silent
    #[arg(long, value_name = "ID-OR-FILE")]
    rules: Option<String>,
    /// One of the scenario's variants, by id; can be given more than once
    #[arg(long = "variant", value_name = "ID")]
    variants: Vec<String>,
}

impl PlayedUnder {
    /// The scenario as it is played.
    pub fn apply_to(&self, mut scenario: Scenario) -> Outcome<Scenario> {
        if let Some(id_or_file) = &self.rules {
            if !scenario.game().is::<Firefight>() {
                return Err(format!("--rules: “{}” is not a firefight.", scenario.name()).into());
            }
            scenario = named(id_or_file)?.beneath(&scenario).map_err(Faults::from)?;
        }
        let all = scenario.complete()["variants"].as_object();
        let ids: Vec<&str> = all.into_iter().flat_map(|all| all.keys()).map(String::as_str).collect();
        match self.variants.iter().find(|id| !ids.contains(&id.as_str())) {
            Some(_) if ids.is_empty() => {
                return Err(format!("--variant: “{}” has no variants.", scenario.name()).into());
            }
            Some(id) => return Err(format!("--variant: {}", unknown("variant", id, ids)).into()),
            None => {}
        }
        Ok(adjutant_app::scenarios::varied(scenario, Some(self.variants.clone()))?)
    }
}

pub fn named(id_or_file: &str) -> Outcome<RuleSet> {
    let file = Path::new(id_or_file);
    match rule_sets::bundled(id_or_file) {
        Err(_) if is_a_file(file) => read(file),
        bundled => Ok(bundled?),
    }
}

fn read(file: &Path) -> Outcome<RuleSet> {
    let rule_set = rule_sets::read(&files::read(file, |_| false)?).map_err(|faults| report(file, &faults))?;
    let faults: Vec<_> = rule_set.faults().iter().map(|it| format!("{}: {it}", file.display())).collect();
    if faults.is_empty() { Ok(rule_set) } else { Err(faults.join("\n").into()) }
}
