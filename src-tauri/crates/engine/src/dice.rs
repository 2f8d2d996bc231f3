//! The app's dice, and faces typed in from real ones.

use std::fmt;
use std::str::FromStr;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::words;

/// How a side makes its rolls.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DiceMode {
    #[default]
    App,
    /// Real dice, each face typed in.
    Faces,
    /// Real dice, only the outcome entered.
    Totals,
}

/// What a roll is for. Equal keys give equal dice wherever they stand in the log, so undoing a shot
/// to correct its range keeps its faces, and tells nothing about any other roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RollKey {
    pub turn: u32,
    pub subject: u32,
    pub purpose: u32,
    pub occurrence: u32,
}

/// A battle's dice: a pure function of its seed.
#[derive(Debug, Clone, Copy)]
pub struct Dice {
    seed: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Dice { seed }
    }

    /// The face, from 1 to `sides`, of one die of a roll.
    pub fn face(&self, key: RollKey, die: u32, sides: u32) -> u32 {
        self.stream(key, die).below(sides) + 1
    }

    pub fn stream(&self, key: RollKey, die: u32) -> Stream {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&self.seed.to_le_bytes());
        let parts = [key.turn, key.subject, key.purpose, key.occurrence, die];
        for (bytes, part) in seed[8..].chunks_exact_mut(4).zip(parts) {
            bytes.copy_from_slice(&part.to_le_bytes());
        }
        Stream(ChaCha8Rng::from_seed(seed))
    }

    /// Choices for random play, apart from every roll.
    pub fn for_random_play(&self) -> Stream {
        self.stream(RollKey { turn: 0, subject: 0, purpose: u32::MAX, occurrence: 0 }, 0)
    }
}

pub struct Stream(ChaCha8Rng);

impl Stream {
    /// Our own rejection sampling, because `rand` has changed its method between versions.
    pub fn below(&mut self, bound: u32) -> u32 {
        let bound = bound.max(1);
        let fair = u32::MAX - u32::MAX % bound;
        loop {
            let drawn = self.0.next_u32();
            if drawn < fair {
                return drawn % bound;
            }
        }
    }

    /// From nothing to `most`, in thousandths of it.
    pub fn up_to(&mut self, most: f64) -> f64 {
        most * f64::from(self.below(1001)) / 1000.0
    }

    pub fn one_in(&mut self, n: u32) -> bool {
        self.below(n) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// The same all through this stream, and another for each `nth`.
    pub fn constant(&self, nth: usize) -> u32 {
        let mut far_ahead = ChaCha8Rng::from_seed(self.0.get_seed());
        far_ahead.set_word_pos((1 << 60) + nth as u128);
        far_ahead.next_u32()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last as u32 + 1) as usize));
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum BadDice {
    #[error("“{0}” is not a die's face. Type one number for each die, with spaces between.")]
    NotAFace(String),
    #[error("A D{sides} has no {face}: its faces are 1 to {sides}.")]
    NoSuchFace { face: u32, sides: u32 },
    #[error("This roll takes {} but {given} came.", words::count(*.needed, "face"))]
    WrongCount { needed: u32, given: u32 },
}

/// Splits "3 7, 0" into numbers.
pub fn parse_faces(typed: &str) -> Result<Vec<u32>, BadDice> {
    typed
        .split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().map_err(|_| BadDice::NotAFace(words::excerpt(word))))
        .collect()
}

/// Checks faces read off real dice. A D10 marks its 10 as 0, and a D100 its 100 as 00.
pub fn read_faces(faces: &[u32], count: u32, sides: u32) -> Result<Vec<u32>, BadDice> {
    let read = |&face: &u32| match face {
        0 if sides == 10 || sides == 100 => Ok(sides),
        _ if (1..=sides).contains(&face) => Ok(face),
        _ => Err(BadDice::NoSuchFace { face, sides }),
    };
    let faces: Vec<u32> = faces.iter().map(read).collect::<Result<_, _>>()?;
    if faces.len() != count as usize {
        return Err(BadDice::WrongCount { needed: count, given: faces.len() as u32 });
    }
    Ok(faces)
}

const MOST_PLUS: u32 = 50;

/// A number that may be rolled: "3", "D6", "2D6+1".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Amount {
    pub dice: u32,
    pub sides: u32,
    pub plus: u32,
}

impl Amount {
    /// Or as near as an amount can be written.
    pub fn exactly(number: u32) -> Amount {
        Amount { dice: 0, sides: 6, plus: number.min(MOST_PLUS) }
    }

    pub fn least(self) -> u32 {
        self.dice + self.plus
    }

    pub fn most(self) -> u32 {
        self.dice * self.sides + self.plus
    }
}

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = text.to_ascii_lowercase().replace(' ', "");
        let parse = || {
            let Some((dice, rest)) = plain.split_once('d') else {
                return Some(Amount { dice: 0, sides: 6, plus: plain.parse().ok()? });
            };
            let (sides, plus) = rest.split_once('+').unwrap_or((rest, "0"));
            let dice = if dice.is_empty() { 1 } else { dice.parse().ok()? };
            Some(Amount { dice, sides: sides.parse().ok()?, plus: plus.parse().ok()? })
        };
        let amount = parse().filter(|a| a.dice <= 10 && (2..=20).contains(&a.sides) && a.plus <= MOST_PLUS);
        amount.map(|a| if a.dice == 0 { Amount { sides: 6, ..a } } else { a }).ok_or_else(|| {
            let text = words::excerpt(text);
            format!("“{text}” is not an amount such as \"3\", \"D6\" or \"2D6+1\" (at most 10D20+50)")
        })
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.dice {
            0 => return write!(f, "{}", self.plus),
            1 => write!(f, "D{}", self.sides)?,
            dice => write!(f, "{dice}D{}", self.sides)?,
        }
        if self.plus > 0 { write!(f, "+{}", self.plus) } else { Ok(()) }
    }
}

crate::scenario::written_as_text!(Amount, "amount");

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: RollKey = RollKey { turn: 1, subject: 2, purpose: 3, occurrence: 0 };

    #[test]
    fn a_seed_gives_the_same_faces_in_every_build() {
        let faces: Vec<u32> = (0..10).map(|die| Dice::new(7).face(KEY, die, 10)).collect();
        assert_eq!(faces, [5, 7, 2, 4, 3, 10, 8, 5, 5, 8]);
    }

    #[test]
    fn faces_are_even() {
        let mut seen = [0.0_f64; 10];
        for die in 0..20_000 {
            seen[Dice::new(1).face(KEY, die, 10) as usize - 1] += 1.0;
        }
        let chi_squared: f64 = seen.iter().map(|n| (n - 2000.0).powi(2) / 2000.0).sum();
        // The 99.9th percentile for nine degrees of freedom.
        assert!(chi_squared < 27.9, "{seen:?}");
    }

    #[test]
    fn typed_faces_are_checked() {
        assert_eq!(read_faces(&parse_faces(" 0, 3;9 ").unwrap(), 3, 10), Ok(vec![10, 3, 9]));
        assert_eq!(read_faces(&parse_faces("00").unwrap(), 1, 100), Ok(vec![100]));
        assert_eq!(read_faces(&[11], 1, 10), Err(BadDice::NoSuchFace { face: 11, sides: 10 }));
        assert_eq!(read_faces(&[0], 1, 6), Err(BadDice::NoSuchFace { face: 0, sides: 6 }));
        assert_eq!(read_faces(&[1, 2], 3, 6), Err(BadDice::WrongCount { needed: 3, given: 2 }));
        assert_eq!(parse_faces("1 -2"), Err(BadDice::NotAFace("-2".into())));
    }

    #[test]
    fn amounts_are_read_and_written() {
        for (typed, written) in [("d6", "D6"), ("2 D6 + 1", "2D6+1"), ("3", "3")] {
            assert_eq!(typed.parse::<Amount>().unwrap().to_string(), written);
        }
        assert_eq!("0d7+1".parse::<Amount>(), "1".parse());
        for bad in ["", "d", "d1", "99d6", "-1", "two"] {
            assert!(bad.parse::<Amount>().is_err(), "{bad}");
        }
    }
}
