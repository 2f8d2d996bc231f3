//! Ranges, in steps and in the players' own unit.

use adjutant_engine::length::{Length, LengthUnit, Measured};

use super::shot::FARTHEST;
use crate::spec::{Measure, RangeRules};
use crate::{Range, Refusal};

const MM_PER_INCH: f64 = 25.4;

/// How the players measure, and how long a step is for them.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub measure: Measure,
    pub step: Length,
}

impl Scale {
    pub fn new(measure: Measure, rules: &RangeRules) -> Scale {
        Scale { measure, step: if measure == Measure::Centimetres { rules.metric_step } else { rules.step } }
    }

    pub fn steps(self, range: &Range) -> Result<u32, Refusal> {
        let measured: Measured = match range {
            // A tapped band needs no exact arithmetic.
            &Range::Steps(steps) if steps.fract() == 0.0 && (1.0..=999.0).contains(&steps) => {
                return Ok(steps as u32);
            }
            Range::Steps(steps) => steps.to_string().parse()?,
            Range::Typed(text) if self.measure == Measure::Hexes => text.parse()?,
            Range::Typed(text) => text.parse::<Measured>()?.on_a_tape(self.step),
        };
        Ok(measured.steps(self.step).min(FARTHEST))
    }

    /// A number of steps in the players' own unit: "12 in", "3 hexes".
    pub fn distance(self, steps: u32) -> String {
        match self.measure {
            Measure::Hexes if steps == 1 => "1 hex".to_owned(),
            Measure::Hexes => format!("{steps} hexes"),
            _ => self.step.times(steps).to_string(),
        }
    }

    /// A length on the table, to a tenth of the players' unit, and in steps.
    pub fn read(self, mm: f64) -> (String, u32) {
        let step = f64::from(self.step.in_mm());
        let (each, unit) = match (self.measure, self.step.unit()) {
            (Measure::Hexes, _) => (step, "hexes"),
            (_, LengthUnit::In) => (MM_PER_INCH, "in"),
            _ => (10.0, "cm"),
        };
        let amount = (mm / each * 10.0).round() / 10.0;
        // The steps come from the rounded amount, so that "12 in" is never in the band beyond 12 in.
        (format!("{amount} {unit}"), (amount / (step / each) - 1e-4).ceil().clamp(1.0, 1e6) as u32)
    }
}
