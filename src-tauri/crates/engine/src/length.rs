//! Exact lengths, read as players type them.

use std::fmt;
use std::str::FromStr;

use num_rational::Ratio;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::words;

type Exact = Ratio<i128>;

/// Keeps every product of two lengths far inside an `i128`.
const MOST_DIGITS: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LengthUnit {
    Mm,
    Cm,
    In,
}

impl LengthUnit {
    fn millimetres(self) -> Exact {
        match self {
            LengthUnit::Mm => Exact::from(1),
            LengthUnit::Cm => Exact::from(10),
            LengthUnit::In => Exact::new(254, 10),
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            LengthUnit::Mm => "mm",
            LengthUnit::Cm => "cm",
            LengthUnit::In => "in",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum BadLength {
    #[error(
        "“{0}” is not a length. Type a number such as 12, 12.5 or 12 1/2, with in, ft, cm or mm if you like."
    )]
    NotALength(String),
    #[error("“{0}” is negative, and a length cannot be.")]
    Negative(String),
    #[error("“{0}” has too many digits: at most {MOST_DIGITS} on either side of the point.")]
    TooManyDigits(String),
    #[error("“{0}” could be thousands or a decimal. Leave the comma out, or type a point.")]
    Ambiguous(String),
    #[error("“{0}” needs a unit: in, ft, cm or mm.")]
    NoUnit(String),
    #[error("“{0}” is zero, and this length must be more.")]
    Zero(String),
}

/// A length above zero, in the unit that it was given in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Length {
    amount: Exact,
    unit: LengthUnit,
}

/// Every length typed as a decimal, or in halves, thirds or sixty-fourths, is a whole number of ticks.
pub const TICKS_PER_MM: u128 = 30_000_000;

impl Length {
    /// A bare number is in the unit of `like`.
    pub fn read(text: &str, like: Option<Measured>) -> Result<Length, BadLength> {
        let Measured { amount, mark } = text.parse()?;
        match like.filter(|_| mark == Mark::Bare).map_or(mark, |like| like.mark) {
            _ if amount == Exact::from(0) => Err(BadLength::Zero(words::excerpt(text))),
            // It must read back as it is written.
            Mark::Unit(_, each) if amount * each >= Exact::from(10_i128.pow(MOST_DIGITS as u32)) => {
                Err(BadLength::TooManyDigits(words::excerpt(text)))
            }
            Mark::Unit(unit, each) => Ok(Length { amount: amount * each, unit }),
            Mark::Bare | Mark::Steps => Err(BadLength::NoUnit(words::excerpt(text))),
        }
    }

    /// Whole numbers, so that areas can be summed and divided exactly.
    pub fn ticks(self) -> u128 {
        (self.millimetres() * TICKS_PER_MM as i128).round().to_integer() as u128
    }

    /// For drawing, never for deciding.
    pub fn in_mm(self) -> f32 {
        (self.ticks() as f64 / TICKS_PER_MM as f64) as f32
    }

    pub fn times(self, factor: u32) -> Length {
        Length { amount: self.amount * i128::from(factor), ..self }
    }

    pub fn unit(self) -> LengthUnit {
        self.unit
    }

    fn millimetres(self) -> Exact {
        self.amount * self.unit.millimetres()
    }
}

impl FromStr for Length {
    type Err = BadLength;

    fn from_str(text: &str) -> Result<Self, BadLength> {
        Length::read(text, None)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.amount.to_integer())?;
        if !self.amount.is_integer() {
            let part = self.amount.fract();
            match part * 1_000_000 {
                millionths if millionths.is_integer() => {
                    write!(f, ".{}", format!("{:06}", millionths.to_integer()).trim_end_matches('0'))?
                }
                _ => write!(f, " {part}")?,
            }
        }
        write!(f, " {}", self.unit.symbol())
    }
}

crate::scenario::written_as_text!(Length, "length");

/// How far, as a rule states it: in the game's own steps, or as a length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged, expecting = "a distance is a whole number of steps, or a length such as \"6 in\"")]
pub enum Distance {
    Steps(u32),
    Length(#[ts(type = "string")] Length),
}

impl Distance {
    pub const MOST_STEPS: u32 = 100;
}

impl Default for Distance {
    fn default() -> Distance {
        Distance::Steps(0)
    }
}

impl schemars::JsonSchema for Distance {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Distance".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "type": ["integer", "string"], "format": "distance", "minimum": 0, "maximum": Distance::MOST_STEPS
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mark {
    Bare,
    Steps,
    /// With how many of it make one of what was typed: feet are kept as inches, and metres as centimetres.
    Unit(LengthUnit, i128),
}

const FEET: Mark = Mark::Unit(LengthUnit::In, 12);

/// What a player read off the tape or counted in hexes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Measured {
    amount: Exact,
    mark: Mark,
}

impl Measured {
    pub fn unit(self) -> Option<LengthUnit> {
        if let Mark::Unit(unit, _) = self.mark { Some(unit) } else { None }
    }

    /// A bare number is taken in the unit of `step`.
    pub fn on_a_tape(self, step: Length) -> Measured {
        if self.mark == Mark::Bare { Measured { mark: Mark::Unit(step.unit, 1), ..self } } else { self }
    }

    /// The range in steps: a part of a step counts as a whole one, and the least range is 1.
    /// A bare number is steps already.
    pub fn steps(self, step: Length) -> u32 {
        let steps = match self.mark {
            Mark::Unit(unit, each) => self.amount * each * unit.millimetres() / step.millimetres(),
            Mark::Bare | Mark::Steps => self.amount,
        };
        u32::try_from(steps.ceil().to_integer()).unwrap_or(u32::MAX).max(1)
    }
}

impl FromStr for Measured {
    type Err = BadLength;

    fn from_str(text: &str) -> Result<Self, BadLength> {
        let quoted = || words::excerpt(text.trim());
        let plain = spell_out_fractions(&text.trim().to_lowercase());
        if let Some(measured) = feet_and_inches(&plain) {
            return Ok(measured);
        }
        let (number, mark) = plain.split_at(
            plain.find(|c: char| !c.is_ascii_digit() && !".,/+-− \u{a0}".contains(c)).unwrap_or(plain.len()),
        );
        let mark = match mark.trim_end_matches('.') {
            "" => Mark::Bare,
            "step" | "steps" | "hex" | "hexes" => Mark::Steps,
            "in" | "ins" | "inch" | "inches" | "\"" | "”" | "“" | "″" | "''" | "’’" => {
                Mark::Unit(LengthUnit::In, 1)
            }
            "ft" | "foot" | "feet" | "'" | "’" | "‘" | "′" => FEET,
            "m" | "metre" | "metres" | "meter" | "meters" => Mark::Unit(LengthUnit::Cm, 100),
            "cm" | "centimetre" | "centimetres" | "centimeter" | "centimeters" => {
                Mark::Unit(LengthUnit::Cm, 1)
            }
            "mm" | "millimetre" | "millimetres" | "millimeter" | "millimeters" => {
                Mark::Unit(LengthUnit::Mm, 1)
            }
            _ => return Err(BadLength::NotALength(quoted())),
        };
        let unsigned = number.strip_prefix(['-', '−']);
        let amount = amount(unsigned.unwrap_or(number)).map_err(|fault| fault(quoted()))?;
        if unsigned.is_some() {
            return Err(BadLength::Negative(quoted()));
        }
        Ok(Measured { amount, mark })
    }
}

type Fault = fn(String) -> BadLength;

/// "4 ft 6 in", or 4'6".
fn feet_and_inches(text: &str) -> Option<Measured> {
    let (feet, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let marks = ["feet", "foot", "ft", "'", "’", "′"];
    let inches = marks.iter().find_map(|mark| rest.trim_start().strip_prefix(mark))?.trim_start();
    // Once is enough, however many marks a file may hold.
    if marks.iter().any(|mark| inches.trim_end_matches("''").trim_end_matches("’’").contains(mark)) {
        return None;
    }
    let Measured { amount, mark } = inches.parse().ok().filter(|_| !inches.starts_with('.'))?;
    let inches = Mark::Unit(LengthUnit::In, 1);
    let whole = 12 * digits(feet).ok()?;
    [Mark::Bare, inches].contains(&mark).then(|| Measured { amount: amount + whole, mark: inches })
}

fn spell_out_fractions(text: &str) -> String {
    [('½', " 1/2"), ('¼', " 1/4"), ('¾', " 3/4"), ('⅛', " 1/8"), ('⅜', " 3/8"), ('⅝', " 5/8"), ('⅞', " 7/8")]
        .iter()
        .fold(text.to_owned(), |text, (sign, spelt)| text.replace(*sign, spelt))
}

fn amount(number: &str) -> Result<Exact, Fault> {
    let parts: Vec<&str> = number.split([' ', '\u{a0}', '-']).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [only] if only.contains('/') => fraction(only),
        [only] => decimal(only),
        [whole, part] => Ok(fraction(part)? + digits(whole)?),
        _ => Err(BadLength::NotALength),
    }
}

fn fraction(text: &str) -> Result<Exact, Fault> {
    let (above, below) = text.split_once('/').ok_or(BadLength::NotALength as Fault)?;
    match digits(below)? {
        0 => Err(BadLength::NotALength),
        below => Ok(Exact::new(digits(above)?, below)),
    }
}

fn decimal(text: &str) -> Result<Exact, Fault> {
    let Some((whole, part)) = text.split_once(['.', ',']) else { return Ok(digits(text)?.into()) };
    if part.is_empty() {
        return Ok(digits(whole)?.into());
    }
    let whole = if whole.is_empty() { 0 } else { digits(whole)? };
    let numerator = digits(part)?;
    if text.contains(',') && part.len() == 3 && whole > 0 {
        return Err(BadLength::Ambiguous);
    }
    Ok(Exact::new(numerator, 10_i128.pow(part.len() as u32)) + whole)
}

fn digits(text: &str) -> Result<i128, Fault> {
    if text.is_empty() || !text.bytes().all(|b| b.is_ascii_digit()) {
        Err(BadLength::NotALength)
    } else if text.len() > MOST_DIGITS {
        Err(BadLength::TooManyDigits)
    } else {
        text.parse().map_err(|_| BadLength::NotALength as Fault)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(typed: &str) -> Result<u32, BadLength> {
        let step = "4in".parse()?;
        Ok(typed.parse::<Measured>()?.on_a_tape(step).steps(step))
    }

    #[test]
    fn a_part_of_a_step_counts_as_a_whole_one() {
        for (typed, expected) in
            [("12", 3), ("12.1", 4), ("30.48 cm", 3), ("304.81mm", 4), ("0", 1), ("5 hexes", 5)]
        {
            assert_eq!(steps(typed), Ok(expected), "{typed}");
        }
    }

    #[test]
    fn lengths_are_read_as_people_type_them() {
        let expected: Length = "12.5in".parse().unwrap();
        for typed in
            ["12,5 in", "12 1/2\"", "12½ IN", " 12-1/2 inches ", "25/2in", "12.50 in.", "12\u{a0}1/2”"]
        {
            assert_eq!(typed.parse(), Ok(expected), "{typed}");
        }
    }

    #[test]
    fn feet_are_kept_as_inches_and_metres_as_centimetres() {
        let written = |typed: &str| typed.parse::<Length>().map(String::from);
        for typed in ["4 ft", "4'", "4’", "4 Feet", "4ft.", "3' 12\"", "3 ft 12", "3'12''", "48''"] {
            assert_eq!(written(typed), Ok("48 in".into()), "{typed}");
        }
        assert_eq!(written("4½ ft"), Ok("54 in".into()));
        assert_eq!(written("1,2 m"), Ok("120 cm".into()));
        assert_eq!(written("999999 ft"), Err(BadLength::TooManyDigits("999999 ft".into())));
        assert_eq!(steps("2 ft"), Ok(6));
        assert_eq!("2 x 1 ft".parse::<crate::size::Size>().unwrap().to_string(), "24 in × 12 in");
    }

    #[test]
    fn a_bad_length_names_its_fault() {
        for typed in ["abc", "", "1 2", "1/0", "1.2.3", "12 yd", "4 ft 6 cm", "4'6'2", ".", "1e3", "-"] {
            assert_eq!(steps(typed), Err(BadLength::NotALength(typed.into())), "{typed}");
        }
        assert_eq!(steps("-1"), Err(BadLength::Negative("-1".into())));
        assert_eq!(steps("1,200 mm"), Err(BadLength::Ambiguous("1,200 mm".into())));
        assert_eq!(steps("12345678"), Err(BadLength::TooManyDigits("12345678".into())));
        assert_eq!("4".parse::<Length>(), Err(BadLength::NoUnit("4".into())));
        assert_eq!("0 cm".parse::<Length>(), Err(BadLength::Zero("0 cm".into())));
    }

    #[test]
    fn a_length_is_written_so_that_it_reads_back() {
        for written in ["4 in", "7.62 cm", "0.5 mm", "3 1/3 in"] {
            assert_eq!(written.parse::<Length>().unwrap().to_string(), written);
        }
    }
}
