//! From a file's bytes to a checked scenario.

use serde_json::{Map, Value};

use super::{Fault, Faults, shape, toml_in, variants};
use crate::game::GameKind;

pub const FORMAT: u64 = 1;

/// A scenario that has passed every check, with its game's defaults filled in. A battle stores this
/// whole, so that later changes to the defaults never reach it.
#[derive(Debug, Clone)]
pub struct Scenario {
    game: GameKind,
    /// What its file says, without the defaults.
    stated: Value,
    complete: Value,
}

/// However their files put it.
impl PartialEq for Scenario {
    fn eq(&self, other: &Scenario) -> bool {
        self.complete == other.complete
    }
}

impl Scenario {
    /// Reads a TOML file, reporting all its faults together. It must be for one of `games`.
    pub fn read(bytes: &[u8], games: &[GameKind]) -> Result<Scenario, Faults> {
        toml_in::read(bytes, |value| Scenario::from_partial(value, games))
    }

    /// Takes a scenario that states only how it differs from its game's defaults.
    pub fn from_partial(value: Value, games: &[GameKind]) -> Result<Scenario, Vec<Fault>> {
        Scenario::check(value, games, true)?.with_each_variant_checked()
    }

    /// For a file whose variants are known to be sound, since checking each takes as long as the file itself.
    pub fn read_bundled(bytes: &[u8], games: &[GameKind]) -> Result<Scenario, Faults> {
        toml_in::read(bytes, |value| Scenario::check(value, games, true))
    }

    /// Takes a battle's own copy.
    pub fn from_complete(value: Value, games: &[GameKind]) -> Result<Scenario, Vec<Fault>> {
        Scenario::check(value, games, false)?.with_each_variant_checked()
    }

    pub(super) fn check(mut value: Value, games: &[GameKind], partial: bool) -> Result<Scenario, Vec<Fault>> {
        let game = game_of(&value, games)?;
        value["game"] = game.id.into();
        Ok(Scenario { game, stated: value.clone(), complete: completed(game, value, partial)? })
    }

    fn with_each_variant_checked(self) -> Result<Scenario, Vec<Fault>> {
        for id in self.complete["variants"].as_object().into_iter().flat_map(Map::keys) {
            let inside = |mut fault: Fault| {
                fault.path.splice(..0, ["variants", id, "changes"].map(str::to_owned));
                fault
            };
            self.with_variants(std::slice::from_ref(id))
                .map_err(|faults| faults.into_iter().map(inside).collect::<Vec<_>>())?;
        }
        Ok(self)
    }

    /// The scenario as it is played with these variants, by id.
    pub fn with_variants(&self, chosen: &[String]) -> Result<Scenario, Vec<Fault>> {
        if chosen.is_empty() && self.complete.get("variants").is_none() {
            return Ok(self.clone());
        }
        let mut played = variants::applied(&self.complete, chosen)?;
        played["game"] = self.game.id.into();
        Scenario::from_complete(played, &[self.game])
    }

    /// What a file says, unchecked: enough to list a scenario that is known to be sound.
    pub fn skim(bytes: &[u8], games: &[GameKind]) -> Result<(GameKind, Value), Faults> {
        toml_in::read(bytes, |value| Ok((game_of(&value, games)?, value)))
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    pub fn stated(&self) -> &Value {
        &self.stated
    }

    pub fn complete(&self) -> &Value {
        &self.complete
    }

    pub fn name(&self) -> &str {
        self.complete["name"].as_str().unwrap_or_default()
    }
}

pub(super) fn game_of(value: &Value, games: &[GameKind]) -> Result<GameKind, Vec<Fault>> {
    if let Some(format) = value["format"].as_u64().filter(|&format| format > FORMAT) {
        let message =
            format!("this is format {format}, from a newer Adjutant; this one reads up to {FORMAT}");
        return Err(vec![Fault::at("format", message)]);
    }
    let Some(id) = value["game"].as_str() else {
        let example = games.first().map_or("", |game| game.id);
        return Err(vec![Fault::at(
            "game",
            format!("a scenario must name its game, such as game = \"{example}\""),
        )]);
    };
    let game = games.iter().find(|game| game.id.eq_ignore_ascii_case(id.trim())).copied();
    game.ok_or_else(|| vec![Fault::at("game", shape::unknown("game", id, games.iter().map(|game| game.id)))])
}

fn completed(game: GameKind, mut value: Value, partial: bool) -> Result<Value, Vec<Fault>> {
    if partial {
        (game.complete)(&mut value);
    }
    let mut faults = shape::check_and_mend(&mut value, (game.schema)());
    if let Err(more) = (game.check)(&value) {
        // What could not be mended fails again here, and has been reported already.
        let echo = |fault: &Fault| fault.message.starts_with("missing field");
        let unreported: Vec<Fault> = more.into_iter().filter(|f| faults.is_empty() || !echo(f)).collect();
        faults.extend(unreported);
    }
    if faults.is_empty() { Ok(value) } else { Err(faults) }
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
pub fn editor_schema(game: GameKind) -> Value {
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
    let (mut schema, mut defaults) = ((game.schema)().clone(), Value::Object(Map::new()));
    (game.complete)(&mut defaults);
    relax(&mut schema, &defaults);
    schema
}
