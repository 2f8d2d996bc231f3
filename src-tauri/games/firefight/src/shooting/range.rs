//! Ranges, in steps and in the players' own unit.

use adjutant_engine::length::{Length, Measured};
use adjutant_engine::words;

use super::shot::FARTHEST;
use crate::command::Range;
use crate::spec::Measure;
use crate::{Firefight, Refusal};

impl Firefight {
    pub(crate) fn step_length(&self) -> Length {
        let range = &self.rules().range;
        if self.state.measure == Measure::Centimetres { range.metric_step } else { range.step }
    }

    pub(crate) fn steps(&self, range: &Range) -> Result<u32, Refusal> {
        let step = self.step_length();
        let measured: Measured = match range {
            // A tapped band needs no exact arithmetic.
            &Range::Steps(steps) if steps.fract() == 0.0 && (1.0..=999.0).contains(&steps) => {
                return Ok(steps as u32);
            }
            Range::Steps(steps) => steps.to_string().parse()?,
            Range::Typed(text) if self.state.measure == Measure::Hexes => text.parse()?,
            Range::Typed(text) => text.parse::<Measured>()?.on_a_tape(step),
        };
        Ok(measured.steps(step).min(FARTHEST))
    }

    /// A number of steps in the players' own unit: "12 in", "3 hexes".
    pub(crate) fn distance(&self, steps: u32) -> String {
        match self.state.measure {
            Measure::Hexes if steps != 1 => format!("{steps} hexes"),
            Measure::Hexes => words::count(steps, "hex"),
            _ => self.step_length().times(steps).to_string(),
        }
    }
}
