//! `odds`

use std::ops::RangeInclusive;

use adjutant_engine::length::{Length, LengthUnit, Measured};
use adjutant_engine::odds::mean;
use adjutant_firefight::shooting::chain::Chain;
use adjutant_firefight::shooting::odds::{DieOdds, Odds, TargetSize, roll_needed, standard_rules};
use adjutant_firefight::spec::{MOST_WOUNDS, RangeRules};
use serde_json::json;

use crate::output::{Outcome, Output, table};

const MOST_DICE: u32 = 2000;
const LARGEST_DIE: u32 = 100;
const LARGEST_MODIFIER: i32 = 100;

/// Values are read here and not by clap, so that a bad one exits with 1 and not as wrong usage.
#[derive(clap::Args)]
pub struct Shot {
    /// Dice with their weapon's modifier, such as 7 or 4+2; repeat it for each kind of weapon
    #[arg(long, required = true, value_name = "COUNT[+-MODIFIER]", allow_hyphen_values = true)]
    dice: Vec<String>,
    /// A length such as 13in or 32.5cm; a bare number is steps
    #[arg(long, required_unless_present = "need", allow_hyphen_values = true)]
    range: Option<String>,
    /// The roll to hit, in place of a range
    #[arg(long, value_name = "N", conflicts_with_all = ["range", "step"], allow_hyphen_values = true)]
    need: Option<String>,
    /// The sides of the die, to hit and to save [default: 10]
    #[arg(long, value_name = "SIDES", allow_hyphen_values = true)]
    die: Option<String>,
    /// The length of one step [default: 4in, or 10cm for a metric range]
    #[arg(long, allow_hyphen_values = true)]
    step: Option<String>,
    /// Added to every die, such as -2 for cover
    #[arg(long, default_value = "0", allow_hyphen_values = true)]
    modifier: String,
    /// The target cancels a hit on this or more
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    save: Option<String>,
    /// Every hit that is not saved takes a wound
    #[arg(long)]
    no_damage_roll: bool,
    /// Of each figure; they go to one figure until it falls
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    wounds: Option<String>,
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

/// A flag's whole number, if it is given.
fn number(flag: &str, text: Option<&String>, within: RangeInclusive<u32>) -> Result<Option<u32>, String> {
    let read = |text: &String| {
        let number = text.trim().trim_start_matches(['d', 'D']).trim_end_matches('+').parse().ok();
        let (least, most) = (within.start(), within.end());
        let fault = || format!("--{flag}: “{text}” is not a whole number from {least} to {most}.");
        number.filter(|number| within.contains(number)).ok_or_else(fault)
    };
    text.map(read).transpose()
}

impl Shot {
    fn steps(&self, range: &str, rules: &RangeRules) -> Result<u32, String> {
        let measured: Measured = range.parse().map_err(|why| format!("--range: {why}"))?;
        Ok(measured.steps(match (&self.step, measured.unit()) {
            (Some(step), _) => step.parse::<Length>().map_err(|why| format!("--step: {why}"))?,
            (None, Some(LengthUnit::Cm | LengthUnit::Mm)) => rules.metric_step,
            (None, _) => rules.step,
        }))
    }

    /// None if its losses have no limit, and each result is one.
    fn target(&self) -> Result<Option<TargetSize>, String> {
        let fit = self.figures.as_ref().map(|text| match text.trim().parse() {
            Ok(fit) if fit > 0 => Ok(fit),
            _ => Err(format!("--figures: “{text}” is not a number of figures, 1 or more.")),
        });
        let wounds = number("wounds", self.wounds.as_ref(), 1..=MOST_WOUNDS)?;
        let fit = fit.transpose()?.or(wounds.map(|_| MOST_DICE));
        Ok(fit.map(|fit| TargetSize::fresh(fit, wounds.unwrap_or(1))))
    }
}

pub fn run(shot: &Shot, out: Output) -> Outcome {
    let mut rules = standard_rules();
    let range = shot.range.as_ref().map(|range| shot.steps(range, &rules.range)).transpose()?;
    let die = number("die", shot.die.as_ref(), 2..=LARGEST_DIE)?.unwrap_or(rules.shooting.die);
    let plain_need = number("need", shot.need.as_ref(), 1..=2 * LARGEST_DIE)?.or(range).unwrap_or_default();
    let save = number("save", shot.save.as_ref(), 1..=2 * LARGEST_DIE)?;
    let all = modifier(&shot.modifier).ok_or_else(|| {
        format!(
            "--modifier: “{}” is not a whole number from -{LARGEST_MODIFIER} to {LARGEST_MODIFIER}.",
            shot.modifier
        )
    })?;
    let volleys = shot.dice.iter().map(|text| volley(text)).collect::<Result<Vec<_>, _>>()?;
    if volleys.iter().map(|&(count, _)| u64::from(count)).sum::<u64>() > MOST_DICE.into() {
        return Err(format!("--dice: a shot can have at most {MOST_DICE} dice.").into());
    }

    (rules.shooting.die, rules.damage.check) = (die, !shot.no_damage_roll);
    (rules.save.die, rules.save.check) = (die, save.is_some());
    let (harm, kill) = Chain::of(&rules).chances(save.unwrap_or_default() as i32, 0);
    let need = |own: i32| roll_needed(plain_need, own + all);
    let dice = volleys
        .iter()
        .flat_map(|&(count, own)| vec![DieOdds::new(need(own), die, harm, kill); count as usize]);
    let odds = Odds::of_chances(&dice.collect::<Vec<_>>(), shot.target()?);
    let Odds { hits, casualties, dead } = &odds;
    out.print(&json!({ "range": range, "hits": hits, "casualties": casualties, "dead": dead }), || {
        let volleys = volleys.iter().map(|&(count, own)| match need(own) {
            need if need > die as i32 => format!("{count} D{die} cannot hit (needs {need})"),
            need => format!("{count} D{die} on {}+", need.max(1)),
        });
        let tests: Vec<String> = volleys.chain(save.map(|save| format!("saved on {save}+"))).collect();
        let range = range.map(|steps| format!("Range {steps}: ")).unwrap_or_default();
        format!("{range}{}.\n\n{}", tests.join(", "), chances(&odds))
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
