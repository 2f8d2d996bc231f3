//! Ranges, in steps and in the players' own unit.

use adjutant_engine::length::{Distance, Length, LengthUnit, Measured, TICKS_PER_MM};

use super::shot::FARTHEST;
use crate::spec::{Measure, RangeRules};
use crate::{Range, Refusal};

const MM_PER_INCH: f64 = 25.4;

/// How the players measure, and how long a step is for them.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub measure: Measure,
    pub step: Length,
    rules: RangeRules,
}

impl RangeRules {
    /// A length goes by the step of its own kind, so that 6 in is 15 cm to players who measure so.
    pub fn steps_in(&self, distance: Distance) -> f64 {
        match distance {
            Distance::Steps(steps) => steps.into(),
            Distance::Length(length) => {
                let is_alike = (length.unit() == LengthUnit::In) == (self.step.unit() == LengthUnit::In);
                let step = if is_alike { self.step } else { self.metric_step };
                (length.ticks() as f64 / step.ticks() as f64).min(Distance::MOST_STEPS.into())
            }
        }
    }

    /// The longest range that is within a distance.
    pub fn whole_steps(&self, distance: Distance) -> u32 {
        self.steps_in(distance) as u32
    }
}

impl Scale {
    pub fn new(measure: Measure, rules: &RangeRules) -> Scale {
        Scale {
            measure,
            rules: *rules,
            step: if measure == Measure::Centimetres { rules.metric_step } else { rules.step },
        }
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

    pub fn steps_in(self, distance: Distance) -> f64 {
        self.rules.steps_in(distance)
    }

    /// The same as `distance` for steps and a part of one. A part of a hex counts as a whole one.
    pub fn length(self, steps: f64) -> String {
        if steps.fract() == 0.0 || self.measure == Measure::Hexes {
            return self.distance(steps.ceil() as u32);
        }
        let (mm, unit) = (steps * self.step.ticks() as f64 / TICKS_PER_MM as f64, self.step.unit());
        let amount = mm / [1.0, 10.0, MM_PER_INCH][unit as usize];
        format!("{} {}", (amount * 100.0).round() / 100.0, unit.symbol())
    }

    /// Steps in the players' unit, up to the next tenth, so that a range never reads as the band before its own.
    pub fn rounded_up(self, steps: f64) -> String {
        if self.measure == Measure::Hexes {
            return self.distance((steps - 1e-6).ceil() as u32);
        }
        let (each, unit) =
            if self.step.unit() == LengthUnit::In { (MM_PER_INCH, "in") } else { (10.0, "cm") };
        let mm = steps * self.step.ticks() as f64 / TICKS_PER_MM as f64;
        format!("{} {unit}", (mm / each * 10.0 - 1e-5).ceil().abs() / 10.0)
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
