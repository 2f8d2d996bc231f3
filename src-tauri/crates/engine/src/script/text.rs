//! A scenario's texts, which may hold formulas and roles in { }.

use crate::scenario::expression::Fraction;

/// "3", "2.5", "2.17".
pub fn figure(value: Fraction) -> String {
    let hundredths = (i128::from(*value.numer()) * 200 / i128::from(*value.denom())
        + i128::from(value.numer().signum()))
        / 2;
    let text = format!("{}.{:02}", hundredths.abs() / 100, hundredths.abs() % 100);
    format!("{}{}", if hundredths < 0 { "−" } else { "" }, text.trim_end_matches('0').trim_end_matches('.'))
}

/// A text's plain parts, each with what follows it in braces.
pub fn parts(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split_inclusive('}').map(|part| match part.strip_suffix('}').and_then(|it| it.rsplit_once('{')) {
        Some((plain, inside)) => (plain, Some(inside)),
        None => (part, None),
    })
}

/// What a text's braces can hold besides a formula.
pub const ROLES: [&str; 4] = ["us", "foe", "this", "other"];
