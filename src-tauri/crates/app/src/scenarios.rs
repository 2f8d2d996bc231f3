//! The bundled scenarios, and where else a scenario can come from.

use adjutant_catalog::GAMES;
use adjutant_engine::game::GameKind;
use adjutant_engine::scenario::{self, Scenario};
use adjutant_engine::words::{capital, sentence};
use adjutant_firefight::editing::RuleSet;
use adjutant_firefight::forces::roster::Roster;
use adjutant_firefight::forces::{quick, ready};
use include_dir::{Dir, File, include_dir};
use serde_json::{Value, json};

use crate::games::is_playable;
use crate::{
    App, Failure, Force, QuickSide, Result, RuleSetId, SavedFile, ScenarioSummary, Source, not_found, refused,
};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../scenarios");
/// The folder of those that teach the game.
const LESSONS: &str = "learn";

/// A scenario's id is its file's name.
fn files() -> impl Iterator<Item = (&'static str, &'static File<'static>)> {
    let files = BUNDLED.dirs().flat_map(Dir::files);
    files.filter_map(|file| Some((file.path().file_name()?.to_str()?.strip_suffix(".toml")?, file)))
}

pub(crate) fn summary(id: &str, game: GameKind, file: &Value) -> ScenarioSummary {
    let text = |key: &str| file[key].as_str().unwrap_or_default().to_owned();
    ScenarioSummary {
        id: id.to_owned(),
        game: game.id,
        name: text("name"),
        setting: text("setting"),
        summary: match text("summary") {
            quoting if quoting.contains('{') => {
                scenario::with_figures(&quoting, &game.completed(file.clone()))
            }
            plain => plain,
        },
        minutes: file["minutes"].as_u64(),
        table: file["table"].clone(),
    }
}

/// By game, and then the shortest first, which makes the first the one to learn on.
pub fn list() -> Vec<ScenarioSummary> {
    listed(false)
}

/// These are lopsided on purpose, and so are listed apart.
pub fn with_lessons() -> Vec<ScenarioSummary> {
    listed(true)
}

fn listed(lessons: bool) -> Vec<ScenarioSummary> {
    let listed = |(id, file): (&str, &File)| {
        let (game, file) = Scenario::skim(file.contents(), GAMES).expect("the bundled scenarios are sound");
        is_playable(game.seating).then(|| summary(id, game, &file))
    };
    let wanted = files().filter(|(_, file)| file.path().starts_with(LESSONS) == lessons);
    let mut list: Vec<ScenarioSummary> = wanted.filter_map(listed).collect();
    list.sort_by_key(|it| (GAMES.iter().position(|game| game.id == it.game), it.minutes, it.id.clone()));
    list
}

pub fn bundled(id: &str) -> Result<Scenario> {
    Ok(Scenario::read_bundled(file(id)?.contents(), GAMES)?)
}

pub(crate) fn export(id: &str) -> Result<SavedFile> {
    Ok(SavedFile {
        text: String::from_utf8_lossy(file(id)?.contents()).into_owned(),
        name: format!("{id}.toml"),
    })
}

fn file(id: &str) -> Result<&'static File<'static>> {
    let ids = || files().map(|(id, _)| id).collect::<Vec<_>>().join(", ");
    let found = files().find(|(known, _)| *known == id).map(|(_, file)| file);
    found.ok_or_else(|| not_found(format!("There is no scenario “{id}”. There are: {}.", ids())))
}

pub(crate) fn ready_force(id: &str) -> Result<&'static ready::ReadyForce> {
    ready::force(id).map_err(|why| not_found(sentence(&capital(&why))))
}

pub fn varied(scenario: Scenario, variants: Option<Vec<String>>) -> Result<Scenario> {
    match variants {
        Some(ids) => Ok(scenario.with_variants(&ids)?),
        None => Ok(scenario),
    }
}

impl App {
    pub(crate) fn scenario(
        &self,
        source: Source,
        rule_set: Option<RuleSetId>,
        rules: Option<Value>,
    ) -> Result<Scenario> {
        let house = rule_set.map(|id| self.house_rules(&id)).transpose()?;
        let scenario = match source {
            Source::Scenario(id) => bundled(&id)?,
            Source::Own(id) => self.own_scenario(id)?,
            Source::File(file) => Scenario::read(&self.in_utf8(file)?, &self.games.kinds)?,
            Source::Buildings => self.games.scenario(json!({ "game": "buildings", "name": "Buildings" }))?,
            Source::OgreBoard(board) => {
                let board = board.unwrap_or_default();
                let sides = ["a", "b"].map(|id| json!({ "id": id, "name": id, "budget": { "armour": 1 } }));
                self.games
                    .scenario(json!({ "game": "ogre", "name": "Blank", "sides": sides, "board": board }))?
            }
            Source::Quick(sides) => self.quick_battle(sides, house.as_ref())?,
        };
        let scenario = match house {
            Some(house) => house.beneath(&scenario)?,
            None => scenario,
        };
        let Some(mut rules) = rules else { return Ok(scenario) };
        // A player's habits give way to whatever the scenario or the rule set states.
        if let Some(usual) = rules.as_object_mut().and_then(|it| it.shift_remove("usual")) {
            scenario::fill_in(&mut rules, &scenario.stated()["rules"]);
            scenario::fill_in(&mut rules, &usual);
        }
        let mut changed = scenario.complete().clone();
        scenario::fill_in(&mut rules, &changed["rules"]);
        changed["rules"] = rules;
        Ok(Scenario::from_complete(changed, &self.games.kinds)?)
    }

    /// Squads alike are named after their `side`, unless it is the `first`.
    pub(crate) fn muster(&self, force: &Force, side: &str, first: bool) -> Result<Roster> {
        match *force {
            Force::Squads(squads) => squads.roster(side, first).map_err(Failure::by_rule),
            Force::Ready(ref id) => Ok(ready_force(id)?.roster.clone()),
            Force::Campaign(id) => self.campaign_roster(id),
            Force::Roster(id) => match self.issue_roster(id)? {
                (kept_as, roster) if roster.units.is_empty() => {
                    Err(refused(format!("The roster “{kept_as}” has no units yet.")))
                }
                (_, roster) => Ok(roster),
            },
        }
    }

    fn quick_battle(&self, sides: Vec<QuickSide>, house: Option<&RuleSet>) -> Result<Scenario> {
        let names =
            quick::side_names(sides.iter().map(|side| side.name.as_str())).map_err(Failure::by_rule)?;
        let muster = |(index, (name, side)): (usize, (String, QuickSide))| {
            let roster = self.muster(&side.force, &name, index == 0)?;
            Ok((name, roster))
        };
        let forces = names.into_iter().zip(sides).enumerate().map(muster).collect::<Result<_>>()?;
        self.games.scenario(quick::scenario(forces, house).map_err(Failure::by_rule)?)
    }
}
