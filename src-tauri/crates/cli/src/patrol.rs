//! `scenario generate`

use adjutant_app::patrols;
use adjutant_firefight::patrol::Wishes;
use serde_json::json;

use crate::output::{Outcome, Output};

#[derive(clap::Args)]
pub struct Generate {
    /// It decides whatever is left out, and the same seed gives the same file
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// patrol, raid, hold, rescue, convoy or clear
    #[arg(long, value_name = "KIND")]
    mission: Option<String>,
    /// normandy, ardennes, vietnam, desert or colony
    #[arg(long, value_name = "ID")]
    setting: Option<String>,
    /// A ready force, such as british-1944 [default: one that suits the setting]
    #[arg(long, value_name = "ID")]
    force: Option<String>,
    /// The table's width
    #[arg(long, value_name = "LENGTH", default_value = "6 ft")]
    width: String,
    /// The table's depth
    #[arg(long, value_name = "LENGTH", default_value = "4 ft")]
    depth: String,
    /// Ruins and woods take their place
    #[arg(long)]
    no_buildings: bool,
    /// A bundled rule set's id, or a file; it is copied into the scenario
    #[arg(long, value_name = "ID-OR-FILE")]
    rules: Option<String>,
}

pub fn run(given: Generate, out: Output) -> Outcome {
    let wishes = Wishes {
        seed: given.seed,
        mission: given.mission,
        setting: given.setting,
        force: given.force.as_deref().map(patrols::ready).transpose()?,
        table: Some(patrols::table(&[given.width, given.depth])?),
        buildings: given.no_buildings.then(Vec::new),
        rules: given.rules.as_deref().map(crate::rules::named).transpose()?,
    };
    let made = patrols::generate(wishes, None)?;
    let text = made.file.map(|it| it.text).unwrap_or_default();
    let result = json!({ "seed": made.seed, "mission": made.mission, "setting": made.setting, "text": text });
    out.print(&result, || text.trim_end().to_owned())
}
