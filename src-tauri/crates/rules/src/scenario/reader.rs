//! From a file's bytes to a checked scenario.

use serde_json::{Map, Value};
use toml::de::{DeTable, DeValue};

use super::{Fault, Faults, Located, shape};
use crate::game::Game;
use crate::games::{GameKind, WithGame};
use crate::text;

pub const FORMAT: u64 = 1;
pub const LARGEST_FILE: usize = 20 * 1024 * 1024;
const MOST_FAULTS: usize = 200;

/// A scenario that has passed every check, with its game's defaults filled in. A battle stores this
/// whole, so that later changes to the defaults never reach it.
#[derive(Debug, Clone, PartialEq)]
pub struct Scenario {
    game: GameKind,
    complete: Value,
}

impl Scenario {
    /// Reads a TOML file, reporting all its faults together.
    pub fn read(bytes: &[u8]) -> Result<Scenario, Faults> {
        if bytes.len() > LARGEST_FILE {
            return Err(vec![Fault::at("", "a scenario file can be at most 20 MB")].into());
        }
        let text = text::decode(bytes);
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n").into() };
        let (document, errors) = DeTable::parse_recoverable(&text);
        let document = document.get_ref();
        let mut faults: Vec<(usize, Fault)> = if errors.is_empty() {
            match Scenario::from_partial(table_to_json(document)) {
                Ok(scenario) => return Ok(scenario),
                Err(faults) => faults
                    .into_iter()
                    .take(MOST_FAULTS)
                    .map(|fault| (fault.offset_in(document), fault))
                    .collect(),
            }
        } else {
            let offset = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
            errors
                .iter()
                .take(MOST_FAULTS)
                .map(|error| (offset(error), syntax_fault(&text, offset(error), error.message())))
                .collect()
        };
        faults.sort_by_key(|(offset, _)| *offset);
        Err(Faults(
            faults.into_iter().map(|(offset, fault)| Located::new(fault, Some((&text, offset)))).collect(),
        ))
    }

    /// Takes a scenario that states only how it differs from its game's defaults.
    pub fn from_partial(value: Value) -> Result<Scenario, Vec<Fault>> {
        Scenario::check(value, true)
    }

    /// Takes a battle's own copy.
    pub fn from_complete(value: Value) -> Result<Scenario, Vec<Fault>> {
        Scenario::check(value, false)
    }

    fn check(mut value: Value, partial: bool) -> Result<Scenario, Vec<Fault>> {
        if let Some(format) = value["format"].as_u64().filter(|&format| format > FORMAT) {
            let message =
                format!("this is format {format}, from a newer Adjutant; this one reads up to {FORMAT}");
            return Err(vec![Fault::at("format", message)]);
        }
        let Some(id) = value["game"].as_str() else {
            return Err(vec![Fault::at(
                "game",
                "a scenario must name its game, such as game = \"firefight\"",
            )]);
        };
        let game = GameKind::from_id(&id.trim().to_ascii_lowercase()).ok_or_else(|| {
            vec![Fault::at("game", shape::unknown("game", id, GameKind::ALL.map(GameKind::id)))]
        })?;
        value["game"] = game.id().into();
        Ok(Scenario { game, complete: game.with(Check { value, partial })? })
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    pub fn complete(&self) -> &Value {
        &self.complete
    }

    pub fn name(&self) -> &str {
        self.complete["name"].as_str().unwrap_or_default()
    }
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

struct Check {
    value: Value,
    partial: bool,
}

impl WithGame for Check {
    type Output = Result<Value, Vec<Fault>>;

    fn run<G: Game>(mut self) -> Self::Output {
        if self.partial {
            G::complete(&mut self.value);
        }
        let mut faults = shape::check_and_mend(&mut self.value, G::schema());
        if let Err(more) = G::set_up(&self.value) {
            // What could not be mended fails again here, and has been reported already.
            let echo = |fault: &Fault| fault.message.starts_with("missing field");
            let unreported: Vec<Fault> = more.into_iter().filter(|f| faults.is_empty() || !echo(f)).collect();
            faults.extend(unreported);
        }
        if faults.is_empty() { Ok(self.value) } else { Err(faults) }
    }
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
pub(crate) fn bundled(text: &str) -> Value {
    toml::from_str(text).expect("the bundled defaults are valid TOML")
}

/// Adds to `value` whatever it lacks of `defaults`, at any depth. The defaults' keys come first.
pub fn fill_in(value: &mut Value, defaults: &Value) {
    let (Value::Object(given), Value::Object(defaults)) = (value, defaults) else { return };
    let mut merged = Map::new();
    for (key, default) in defaults {
        let mut value = given.shift_remove(key).unwrap_or_else(|| default.clone());
        fill_in(&mut value, default);
        merged.insert(key.clone(), value);
    }
    merged.append(given);
    *given = merged;
}

/// The schema of a file as authors write it, where whatever has a default may be left out.
pub fn editor_schema<G: Game>() -> Value {
    fn relax(schema: &mut Value, defaults: &Value) {
        let Value::Object(defaults) = defaults else {
            schema["default"] = defaults.clone();
            return;
        };
        if let Some(Value::Array(required)) = schema.get_mut("required") {
            required.retain(|key| !key.as_str().is_some_and(|key| defaults.contains_key(key)));
        }
        for (key, default) in defaults {
            if let Some(property) = schema.get_mut("properties").and_then(|all| all.get_mut(key)) {
                relax(property, default);
            }
        }
    }
    let (mut schema, mut defaults) = (G::schema().clone(), Value::Object(Map::new()));
    G::complete(&mut defaults);
    relax(&mut schema, &defaults);
    schema
}
