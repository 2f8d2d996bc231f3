//! `odds`

use adjutant_engine::length::{Length, LengthUnit, Measured};
use adjutant_engine::odds::mean;
use adjutant_firefight::shooting::odds::{Odds, TargetSize, roll_needed, standard_rules};
use serde_json::json;

use crate::output::{Outcome, Output, table};

const MOST_DICE: u32 = 2000;
const LARGEST_MODIFIER: i32 = 100;

/// Values are read here and not by clap, so that a bad one exits with 1 and not as wrong usage.
#[derive(clap::Args)]
pub struct Shot {
    /// Dice with their weapon's modifier, such as 7 or 4+2; repeat it for each kind of weapon
    #[arg(long, required = true, value_name = "COUNT[+-MODIFIER]", allow_hyphen_values = true)]
    dice: Vec<String>,
    /// A length such as 13in or 32.5cm; a bare number is steps
    #[arg(long, allow_hyphen_values = true)]
    range: String,
    /// The length of one step [default: 4in, or 10cm for a metric range]
    #[arg(long, allow_hyphen_values = true)]
    step: Option<String>,
    /// Added to every die, such as -2 for cover
    #[arg(long, default_value = "0", allow_hyphen_values = true)]
    modifier: String,
    /// Cap the losses at this many fit figures
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    figures: Option<String>,
}

fn modifier(text: &str) -> Option<i32> {
    text.replace('−', "-")
        .replace(' ', "")
        .parse()
        .ok()
        .filter(|m| (-LARGEST_MODIFIER..=LARGEST_MODIFIER).contains(m))
}

fn volley(text: &str) -> Result<(u32, i32), String> {
    let (count, rest) = text.split_at(text.find(['+', '-', '−']).unwrap_or(text.len()));
    let count = count.trim().parse().ok().filter(|&count| count > 0);
    count.zip(if rest.is_empty() { Some(0) } else { modifier(rest) }).ok_or_else(|| {
        format!("--dice: “{text}” is not a number of dice, 1 or more, with an optional modifier, such as 7 or 4+2.")
    })
}

pub fn run(shot: &Shot, out: Output) -> Outcome {
    let rules = standard_rules();
    let measured: Measured = shot.range.parse().map_err(|why| format!("--range: {why}"))?;
    let step = match (&shot.step, measured.unit()) {
        (Some(step), _) => step.parse::<Length>().map_err(|why| format!("--step: {why}"))?,
        (None, Some(LengthUnit::Cm | LengthUnit::Mm)) => rules.range.metric_step,
        (None, _) => rules.range.step,
    };
    let range = measured.steps(step);
    let all = modifier(&shot.modifier).ok_or_else(|| {
        format!(
            "--modifier: “{}” is not a whole number from -{LARGEST_MODIFIER} to {LARGEST_MODIFIER}.",
            shot.modifier
        )
    })?;
    let target = shot.figures.as_ref().map(|text| match text.trim().parse() {
        Ok(fit) if fit > 0 => Ok(TargetSize::fresh(fit, 1)),
        _ => Err(format!("--figures: “{text}” is not a number of figures, 1 or more.")),
    });
    let volleys = shot.dice.iter().map(|text| volley(text)).collect::<Result<Vec<_>, _>>()?;
    if volleys.iter().map(|&(count, _)| u64::from(count)).sum::<u64>() > MOST_DICE.into() {
        return Err(format!("--dice: a shot can have at most {MOST_DICE} dice.").into());
    }

    let need = |own: i32| roll_needed(range, own + all);
    let needs: Vec<i32> = volleys.iter().flat_map(|&(count, own)| vec![need(own); count as usize]).collect();
    let die = rules.shooting.die;
    let odds = Odds::of(&needs, die, &rules.damage, target.transpose()?);
    let Odds { hits, casualties, dead } = &odds;
    out.print(&json!({ "range": range, "hits": hits, "casualties": casualties, "dead": dead }), || {
        let volleys = volleys.iter().map(|&(count, own)| match need(own) {
            need if need > die as i32 => format!("{count} D{die} cannot hit (needs {need})"),
            need => format!("{count} D{die} on {}+", need.max(1)),
        });
        format!("Range {range}: {}.\n\n{}", volleys.collect::<Vec<_>>().join(", "), chances(&odds))
    })
}

fn chances(odds: &Odds) -> String {
    let columns = [&odds.hits, &odds.casualties, &odds.dead];
    let row = |label: String, cell: &dyn Fn(&[f64]) -> String| {
        let [hits, casualties, dead] = columns.map(|column| cell(column));
        [label, hits, casualties, dead]
    };
    let percent =
        |column: &[f64], k: usize| column.get(k).map_or(String::new(), |p| format!("{:5.1}%", p * 100.0));
    let worth_showing = |&k: &usize| columns.iter().any(|column| column.get(k).is_some_and(|&p| p >= 0.0005));
    let exact =
        (0..odds.hits.len()).filter(worth_showing).map(|k| row(k.to_string(), &|column| percent(column, k)));
    let heading = ["exactly", "  hits", "casualties", "  dead"].map(str::to_owned);
    table(
        [heading]
            .into_iter()
            .chain(exact)
            .chain([row("average".into(), &|column| format!("{:6.2}", mean(column)))]),
    )
}
