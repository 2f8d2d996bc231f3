//! `sight`

use adjutant_engine::game::Game;
use adjutant_engine::scenario::Faults;
use adjutant_engine::table::{Battlefield, Point};
use adjutant_engine::words::{count, excerpt};
use adjutant_firefight::Firefight;
use serde_json::json;

use crate::output::{Outcome, Output};
use crate::rules::PlayedUnder;

#[derive(clap::Args)]
pub struct Line {
    /// A bundled firefight's id, or a file
    #[arg(value_name = "ID-OR-FILE")]
    scenario: String,
    /// The firer, in steps from the west edge and from the north edge
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    from: String,
    /// The target
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: String,
    #[command(flatten)]
    under: PlayedUnder,
}

fn point(flag: &str, text: &str, field: &Battlefield) -> Result<Point, String> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|it| it.is_finite());
    let point = text.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
    let ([width, depth], text) = (field.area.to, excerpt(text));
    match point {
        Some(point) if field.area.has(point) => Ok(point),
        Some(_) => Err(format!("--{flag} {text} is off the table, which is {width} steps by {depth}.")),
        None => {
            Err(format!("--{flag} takes two numbers with a comma between, such as 3,4.5, and not “{text}”."))
        }
    }
}

pub fn run(Line { scenario, from, to, under }: Line, out: Output) -> Outcome {
    let scenario = crate::scenario::named(&scenario)?;
    let name = scenario.name().to_owned();
    if !scenario.game().is::<Firefight>() {
        return Err(
            format!("“{name}” is not a firefight, and no other game has a plan to look across.").into()
        );
    }
    let battle = Firefight::set_up(under.apply_to(scenario)?.complete()).map_err(Faults::from)?;
    let field = battle.battlefield().ok_or_else(|| format!("“{name}” has no plan of its table."))?;
    let (from, to) = (point("from", &from, &field)?, point("to", &to, &field)?);
    let (range, sight) = (field.range(from, to), field.sight(from, to));
    let steps = Battlefield::whole_steps(range);
    out.print(&json!({ "steps": steps, "exact": range, "sight": sight }), || {
        format!("{}: {}.", count(steps, "step"), ["clear", "in cover", "blocked"][sight as usize])
    })
}
