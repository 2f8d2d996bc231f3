//! From a file's bytes to a checked scenario.

use serde_json::{Map, Value};

use super::{Fault, Faults, shape, toml_in, variants};
use crate::game::Game;
use crate::games::{GameKind, WithGame};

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
    /// Reads a TOML file, reporting all its faults together.
    pub fn read(bytes: &[u8]) -> Result<Scenario, Faults> {
        toml_in::read(bytes, Scenario::from_partial)
    }

    /// Takes a scenario that states only how it differs from its game's defaults.
    pub fn from_partial(value: Value) -> Result<Scenario, Vec<Fault>> {
        Scenario::check(value, true)?.with_each_variant_checked()
    }

    /// For a file whose variants are known to be sound, since checking each takes as long as the file itself.
    pub fn read_bundled(bytes: &[u8]) -> Result<Scenario, Faults> {
        toml_in::read(bytes, |value| Scenario::check(value, true))
    }

    /// Takes a battle's own copy.
    pub fn from_complete(value: Value) -> Result<Scenario, Vec<Fault>> {
        Scenario::check(value, false)?.with_each_variant_checked()
    }

    fn check(mut value: Value, partial: bool) -> Result<Scenario, Vec<Fault>> {
        let game = game_of(&value)?;
        value["game"] = game.id().into();
        Ok(Scenario { game, stated: value.clone(), complete: game.with(Check { value, partial })? })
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
        played["game"] = self.game.id().into();
        Scenario::from_complete(played)
    }

    /// What a file says, unchecked: enough to list a scenario that is known to be sound.
    pub fn skim(bytes: &[u8]) -> Result<(GameKind, Value), Faults> {
        toml_in::read(bytes, |value| Ok((named_game(&value)?, value)))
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

pub(super) fn game_of(value: &Value) -> Result<GameKind, Vec<Fault>> {
    named_game(value)?.playable().map_err(|why| vec![Fault::at("game", why)])
}

fn named_game(value: &Value) -> Result<GameKind, Vec<Fault>> {
    if let Some(format) = value["format"].as_u64().filter(|&format| format > FORMAT) {
        let message =
            format!("this is format {format}, from a newer Adjutant; this one reads up to {FORMAT}");
        return Err(vec![Fault::at("format", message)]);
    }
    let Some(id) = value["game"].as_str() else {
        return Err(vec![Fault::at("game", "a scenario must name its game, such as game = \"firefight\"")]);
    };
    GameKind::from_id(&id.trim().to_ascii_lowercase())
        .ok_or_else(|| vec![Fault::at("game", shape::unknown("game", id, GameKind::ALL.map(GameKind::id)))])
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
