//! From the bytes of a TOML file to a value, and from a fault in that value back to its line.

use serde_json::Value;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::fault::MOST_FAULTS;
use super::{Fault, Faults, Located};
use crate::limits::{DEEPEST, LARGEST_FILE, MOST_UNITS};
use crate::text;

/// Room for the most units with a dozen kinds of figure in each. A parsed value takes some hundreds of bytes.
const MOST_VALUES: usize = 150_000;
const MOST_TOKENS: usize = 10 * MOST_VALUES;

/// Reports all the faults of the file, or all that `check` finds in it, together.
pub(super) fn read<T>(bytes: &[u8], check: impl FnOnce(Value) -> Result<T, Vec<Fault>>) -> Result<T, Faults> {
    if bytes.len() > LARGEST_FILE {
        return Err(vec![Fault::at("", "a scenario file can be at most 20 MB")].into());
    }
    let text = text::decode(bytes);
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n").into() };
    let locate = |(offset, fault)| Located::new(fault, Some((&text, offset)));
    if let Some(excess) = excess(&text) {
        return Err(Faults(vec![locate(excess)]));
    }
    let (document, errors) = DeTable::parse_recoverable(&text);
    let document = document.get_ref();
    let mut faults: Vec<(usize, Fault)> = if errors.is_empty() {
        match check(table_to_json(document)) {
            Ok(checked) => return Ok(checked),
            Err(faults) => {
                faults.into_iter().take(MOST_FAULTS).map(|fault| (fault.offset_in(document), fault)).collect()
            }
        }
    } else {
        let offset = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
        let fault = |error| (offset(error), syntax_fault(&text, offset(error), error.message()));
        errors.iter().take(MOST_FAULTS).map(fault).collect()
    };
    faults.sort_by_key(|(offset, _)| *offset);
    Err(Faults(faults.into_iter().map(locate).collect()))
}

/// Looks before the parser does, which would hold all of an oversized file in memory.
fn excess(text: &str) -> Option<(usize, Fault)> {
    let (mut depth, mut dots, mut values) = (0_usize, 0, 0);
    for (tokens, token) in toml_parser::Source::new(text).lex().enumerate() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                (depth, values) = (depth + 1, values + 1)
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => depth = depth.saturating_sub(1),
            TokenKind::Dot => (dots, values) = (dots + 1, values + 1),
            TokenKind::Equals | TokenKind::Comma => (dots, values) = (0, values + 1),
            TokenKind::Newline => dots = 0,
            _ => {}
        }
        let message = match () {
            () if depth + dots > DEEPEST => format!("it is nested more than {DEEPEST} levels deep"),
            () if values > MOST_VALUES || tokens > MOST_TOKENS => {
                format!(
                    "it holds too much: a scenario has at most {MOST_UNITS} units, and {MOST_VALUES} values"
                )
            }
            () => continue,
        };
        return Some((token.span().start(), Fault::at("", message)));
    }
    None
}

/// Names what a web page or a word processor may have left on the line, since it is hard to see.
fn syntax_fault(text: &str, offset: usize, message: &str) -> Fault {
    let start = text.get(..offset).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let hint = if line.starts_with("```") {
        " (delete this line of backticks)"
    } else if line.contains('\u{a0}') {
        " (this line has a no-break space: type a plain one)"
    } else if line.contains(['“', '”', '‘']) {
        " (this line has curly quotes: type straight ones around text)"
    } else {
        ""
    };
    Fault::at("", format!("{message}{hint}"))
}

fn table_to_json(table: &DeTable) -> Value {
    table.iter().map(|(key, value)| (key.get_ref().to_string(), to_json(value.get_ref()))).collect()
}

fn to_json(value: &DeValue) -> Value {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(n) => {
            i64::from_str_radix(n.as_str(), n.radix()).map_or(n.as_str().into(), Value::from)
        }
        DeValue::Float(n) => match n.as_str().parse::<f64>() {
            Ok(finite) if finite.is_finite() => finite.into(),
            _ => n.as_str().into(),
        },
        DeValue::Boolean(yes) => (*yes).into(),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Array(items) => items.iter().map(|item| to_json(item.get_ref())).collect(),
        DeValue::Table(table) => table_to_json(table),
    }
}

/// A game's defaults, from its file in assets/.
pub fn bundled(text: &str) -> Value {
    toml::from_str(text).expect("the bundled defaults are valid TOML")
}
