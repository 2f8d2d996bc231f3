//! Ogre's combat results table.

use adjutant_ogre::fire::results_table::{Column, Hit, chance};
use clap::Subcommand;
use serde_json::json;

use crate::output::{Outcome, Output, table};

const STRONGEST: f64 = 10_000.0;

#[derive(Subcommand)]
pub enum Command {
    /// The column and the exact chances of an attack
    #[command(allow_negative_numbers = true)]
    Odds {
        /// The attackers' strengths added up. It can have a half
        #[arg(long)]
        attack: f64,
        /// With terrain allowed for
        #[arg(long, alias = "defense")]
        defence: f64,
        /// Added to the die
        #[arg(long, default_value_t = 0)]
        modifier: i8,
    },
}

pub fn run(Command::Odds { attack, defence, modifier }: Command, out: Output) -> Outcome {
    for (what, strength) in [("attack", attack), ("defence", defence)] {
        if !(0.0..=STRONGEST).contains(&strength) {
            return Err(format!("The {what} must be from 0 to {STRONGEST}, not {strength}.").into());
        }
    }
    let column = Column::of(attack, defence);
    let faces = adjutant_ogre::standard_table().needs(column).faces(modifier.into());
    let [no_effect, disabled, destroyed] =
        [Hit::NoEffect, Hit::Disabled, Hit::Destroyed].map(|hit| chance(&faces, hit));
    let odds = json!({ "column": column.to_string(), "no_effect": no_effect, "disabled": disabled, "destroyed": destroyed });
    out.print(&odds, || {
        let rows = [("No effect", no_effect), ("Disabled", disabled), ("Destroyed", destroyed)];
        let rows = rows.map(|(result, chance)| [result.to_owned(), format!("{:.1}%", 100.0 * chance)]);
        format!("{attack} against {defence}: {column}\n{}", table(rows))
    })
}
