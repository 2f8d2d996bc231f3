//! Conditions and scores: a small expression tree over exact fractions.
//!
//! There are no loops and no variables, so every formula ends. True is 1 and false is 0.

use std::fmt;
use std::iter::Peekable;
use std::str::FromStr;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Zero};
use serde::{Deserialize, Serialize};

use crate::words;

pub type Fraction = Ratio<i64>;

/// Bounds the depth of the tree, and so of every recursion here.
pub const LONGEST: usize = 300;

/// `Query` is what a game can be asked: the round, a side's losses, a counter.
#[derive(Debug, Clone, PartialEq)]
pub enum Expression<Query> {
    Number(Fraction),
    Query(Query),
    Apply(Operator, Box<[Expression<Query>; 2]>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    Plus,
    Minus,
    Times,
    Over,
    Min,
    Max,
    /// Of the first alone.
    Floor,
}

/// A query as written, before a game has looked up its names: `holds(blue, bridge)`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Call {
    pub name: String,
    pub arguments: Vec<String>,
}

impl<Query> Expression<Query> {
    /// A division by zero, or a result too large or too fine to hold, counts as 0.
    pub fn value<Answer: Into<Fraction>>(&self, ask: &impl Fn(&Query) -> Answer) -> Fraction {
        let (operator, a, b) = match self {
            Expression::Number(number) => return *number,
            Expression::Query(query) => return ask(query).into(),
            Expression::Apply(operator, both) => (operator, both[0].value(ask), both[1].value(ask)),
        };
        let truth = |yes: bool| Some(i64::from(yes).into());
        match operator {
            Operator::Or => truth(!a.is_zero() || !b.is_zero()),
            Operator::And => truth(!a.is_zero() && !b.is_zero()),
            Operator::Equal => truth(a == b),
            Operator::Unequal => truth(a != b),
            Operator::Less => truth(a < b),
            Operator::AtMost => truth(a <= b),
            Operator::More => truth(a > b),
            Operator::AtLeast => truth(a >= b),
            Operator::Plus => a.checked_add(&b),
            Operator::Minus => a.checked_sub(&b),
            Operator::Times => a.checked_mul(&b),
            Operator::Over => a.checked_div(&b),
            Operator::Min => Some(a.min(b)),
            Operator::Max => Some(a.max(b)),
            Operator::Floor => Some(a.floor()),
        }
        .filter(|result| result.numer().unsigned_abs() < 1 << 60 && *result.denom() < 1 << 60)
        .unwrap_or_default()
    }

    pub fn holds<Answer: Into<Fraction>>(&self, ask: &impl Fn(&Query) -> Answer) -> bool {
        !self.value(ask).is_zero()
    }

    /// False only if what is known rules it out.
    pub fn may_hold(&self, known: &dyn Fn(&Query) -> Option<i64>) -> bool {
        match self {
            Expression::Apply(Operator::And, both) => both.iter().all(|it| it.may_hold(known)),
            Expression::Apply(Operator::Or, both) => both.iter().any(|it| it.may_hold(known)),
            _ => self.asks(&|it| known(it).is_none()) || self.holds(&|it| known(it).unwrap_or(0)),
        }
    }

    pub fn asks(&self, is_it: &dyn Fn(&Query) -> bool) -> bool {
        match self {
            Expression::Number(_) => false,
            Expression::Query(query) => is_it(query),
            Expression::Apply(_, both) => both.iter().any(|it| it.asks(is_it)),
        }
    }

    fn resolve<To>(&self, look_up: &impl Fn(&Query) -> Result<To, String>) -> Result<Expression<To>, String> {
        Ok(match self {
            Expression::Number(number) => Expression::Number(*number),
            Expression::Query(query) => Expression::Query(look_up(query)?),
            Expression::Apply(operator, both) => {
                Expression::Apply(*operator, Box::new([both[0].resolve(look_up)?, both[1].resolve(look_up)?]))
            }
        })
    }
}

/// An expression as a scenario file holds it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Formula {
    text: String,
    tree: Expression<Call>,
}

impl Formula {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn resolve<Query>(
        &self,
        look_up: impl Fn(&Call) -> Result<Query, String>,
    ) -> Result<Expression<Query>, String> {
        self.tree.resolve(&look_up)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

crate::scenario::written_as_text!(Formula, "formula");

impl FromStr for Formula {
    type Err = String;

    fn from_str(text: &str) -> Result<Formula, String> {
        if text.len() > LONGEST {
            return Err(format!("a formula can have at most {LONGEST} characters"));
        }
        let mut parser = Parser(tokens(text).into_iter().peekable());
        let tree = parser.level(0)?;
        match parser.0.next() {
            None => Ok(Formula { text: text.to_owned(), tree }),
            Some(extra) => Err(format!("did not expect “{}” in this formula", words::excerpt(extra))),
        }
    }
}

/// Whether a draft's condition can hold by the time that the query `clock` reaches `last`. One that cannot be read may.
pub fn may_hold_by(condition: &str, clock: &str, last: i64) -> bool {
    let Ok(Formula { tree, .. }) = condition.parse() else { return true };
    (0..=last.min(999)).any(|now| tree.may_hold(&|call: &Call| (call.name == clock).then_some(now)))
}

/// "The turn ≥ 3", from "turn >= 3". None if it cannot be read, or asks something that has no meaning.
pub(super) fn in_words(text: &str, meaning: &dyn Fn(&Call) -> Option<String>) -> Option<String> {
    text.parse::<Formula>().ok()?;
    let (mut parser, mut said) = (Parser(tokens(text).into_iter().peekable()), Vec::new());
    while let Some(token) = parser.0.next() {
        let sign = match token {
            ">=" => "≥",
            "<=" => "≤",
            "==" => "=",
            "!=" => "≠",
            "*" => "×",
            "/" => "÷",
            "-" => "−",
            "min" => "the lesser of",
            "max" => "the greater of",
            "floor" => "the whole part of",
            "and" | "or" | "not" => token,
            name if name.starts_with(|c: char| is_word(c) && !c.is_ascii_digit()) => {
                let Ok(Expression::Query(call)) = parser.call(name) else { return None };
                &meaning(&call)?
            }
            _ => token,
        };
        said.push(sign.to_owned());
    }
    Some(words::capital(&said.join(" ").replace("( ", "(").replace(" )", ")").replace(" ,", ",")))
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '.'
}

fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    loop {
        text = text.trim_start();
        let Some(first) = text.chars().next() else { return tokens };
        let length = match first {
            _ if is_word(first) => text.find(|c| !is_word(c)).unwrap_or(text.len()),
            '<' | '>' | '=' | '!' if text[1..].starts_with('=') => 2,
            _ => first.len_utf8(),
        };
        let (token, rest) = text.split_at(length);
        tokens.push(token);
        text = rest;
    }
}

/// From the loosest binding to the tightest.
const LEVELS: [&[(&str, Operator)]; 5] = [
    &[("or", Operator::Or)],
    &[("and", Operator::And)],
    &[
        ("==", Operator::Equal),
        ("=", Operator::Equal),
        ("!=", Operator::Unequal),
        ("<", Operator::Less),
        ("<=", Operator::AtMost),
        (">", Operator::More),
        (">=", Operator::AtLeast),
    ],
    &[("+", Operator::Plus), ("-", Operator::Minus)],
    &[("*", Operator::Times), ("/", Operator::Over)],
];
const COMPARISONS: usize = 2;

struct Parser<'a>(Peekable<std::vec::IntoIter<&'a str>>);

type Parsed = Result<Expression<Call>, String>;

fn apply(operator: Operator, a: Expression<Call>, b: Expression<Call>) -> Expression<Call> {
    Expression::Apply(operator, Box::new([a, b]))
}

impl Parser<'_> {
    fn take(&mut self, token: &str) -> bool {
        self.0.next_if_eq(&token).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.take(token) { Ok(()) } else { Err(format!("a “{token}” is missing in this formula")) }
    }

    fn level(&mut self, level: usize) -> Parsed {
        let Some(operators) = LEVELS.get(level) else { return self.term() };
        let mut tree = self.level(level + 1)?;
        while let Some((_, operator)) = operators.iter().find(|(token, _)| self.take(token)) {
            tree = apply(*operator, tree, self.level(level + 1)?);
        }
        Ok(tree)
    }

    fn term(&mut self) -> Parsed {
        let zero = Expression::Number(Fraction::zero());
        match self.0.next().ok_or("this formula ends too soon")? {
            "-" => Ok(apply(Operator::Minus, zero, self.term()?)),
            "not" => Ok(apply(Operator::Equal, zero, self.level(COMPARISONS)?)),
            "(" => {
                let inner = self.level(0)?;
                self.expect(")").map(|()| inner)
            }
            "floor" if self.0.peek() == Some(&"(") => Ok(apply(Operator::Floor, self.term()?, zero)),
            name @ ("min" | "max") => {
                self.expect("(")?;
                let first = self.level(0)?;
                self.expect(",")?;
                let second = self.level(0)?;
                self.expect(")")?;
                Ok(apply(if name == "min" { Operator::Min } else { Operator::Max }, first, second))
            }
            word if word.starts_with(|c: char| c.is_ascii_digit()) => number(word),
            name if name.starts_with(is_word) => self.call(name),
            other => Err(format!("did not expect “{other}” in this formula")),
        }
    }

    fn call(&mut self, name: &str) -> Parsed {
        let mut arguments = Vec::new();
        if self.take("(") {
            while let Some(argument) = self.0.next_if(|token| token.starts_with(is_word)) {
                arguments.push(argument.to_owned());
                self.take(",");
            }
            self.expect(")")?;
        }
        Ok(Expression::Query(Call { name: name.to_owned(), arguments }))
    }
}

fn number(word: &str) -> Parsed {
    let (whole, part) = word.split_once('.').unwrap_or((word, ""));
    match format!("{whole}{part}").parse() {
        Ok(digits) if word.len() <= 9 => {
            Ok(Expression::Number(Fraction::new(digits, 10_i64.pow(part.len() as u32))))
        }
        _ => Err(format!("“{}” is not a number of at most 9 digits", words::excerpt(word))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every query answers with its own argument, so `score(330)` is 330.
    fn value(text: &str) -> Result<Fraction, String> {
        let tree =
            text.parse::<Formula>()?.resolve(|call| call.arguments[0].parse().map_err(|_| String::new()))?;
        Ok(tree.value(&|answer: &i64| *answer))
    }

    #[test]
    fn arithmetic_is_exact() {
        for (text, expected) in [
            ("1 + 2 * 3 - -1", 8),
            ("(1 + 2) * 3", 9),
            ("10 - 3 - 2", 5),
            ("1 / 3 * 3", 1),
            ("0.1 + 0.2 == 0.3", 1),
            ("score(330) >= 1.5 * score(220)", 1),
            ("score(330) >= 1.5 * score(221)", 0),
            ("min(4, max(1, 7))", 4),
            ("1 > 2 or not 2 > 3 and 1", 1),
            ("floor(7 / 2) + floor(-0.5)", 2),
            ("5 / 0", 0),
            ("999999999 * 999999999 * 999999999", 0),
        ] {
            assert_eq!(value(text), Ok(expected.into()), "{text}");
        }
    }

    #[test]
    fn a_broken_formula_says_why() {
        for (text, why) in [
            ("1 +", "ends too soon"),
            ("(1", "“)” is missing"),
            ("1 2", "did not expect “2”"),
            ("1 × 2", "did not expect “×”"),
            ("1.2.3", "not a number"),
            (&"(".repeat(400), "at most 300"),
        ] {
            assert!(value(text).unwrap_err().contains(why), "{text}: {:?}", value(text));
        }
    }
}
