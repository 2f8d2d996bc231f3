//! Tonight's patrol: makes an ordinary scenario for a player's force from a seed.

mod data;
mod enemy;
mod land;
mod scaling;
mod table;
mod template;

use adjutant_buildings::Model;
use adjutant_engine::dice::{Dice, RollKey, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::length::{Distance, Length};
use adjutant_engine::scenario::{Draft, Fault, typed, unknown};
use adjutant_engine::words::{capital, count, sentence};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use crate::Firefight;
use crate::campaign::LastBattle;
use crate::editing::{FIREFIGHT, FirefightDraft, RuleSet};
use crate::forces::quick::Squads;
use crate::forces::ready::{PERIODS, ReadyForce};
use crate::forces::roster::Roster;
use crate::map::USUAL_TABLE;
use crate::map::countryside::to_tenths;
use crate::spec::{DEFAULTS, HouseRules, Quality, ScenarioFile};
use data::{Army, DATA, Mission, Sequel, Setting};
use enemy::Enemy;
use table::{SITES, Table};
use template::{Words, merge, quotable};

pub use scaling::{TRIALS, Trial};

/// More would crowd the table, and take the bots too long.
pub const MOST_UNITS: usize = 20;
/// In steps. On a larger table nobody would get anywhere in an evening, so a part of it is used.
const LARGEST_TABLE: [u32; 2] = [24, 16];
const SHORTEST_EDGE: u32 = 5;
const MOST_ROUNDS: u32 = 60;
/// For the fighting, besides the marching.
const SPARE_ROUNDS: f64 = 5.0;

/// What a patrol is made from. The seed decides whatever is left open.
#[derive(Default)]
pub struct Wishes {
    pub seed: u64,
    pub mission: Option<String>,
    pub setting: Option<String>,
    pub force: Option<Force>,
    pub table: Option<[Length; 2]>,
    /// With none given, the setting's are used.
    pub buildings: Option<Vec<Model>>,
    pub rules: Option<RuleSet>,
}

#[derive(Default)]
pub struct Force {
    pub name: String,
    pub roster: Roster,
    /// The id of a ready force, which has its own settings and enemies.
    pub ready: Option<String>,
    /// A number that a campaign keeps, so that it stays in one setting.
    pub home: Option<u64>,
    pub last_battle: Option<LastBattle>,
}

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename_all = "snake_case")]
pub enum Refusal {
    #[error("{}", sentence(&capital(.why)))]
    Unknown { why: String },
    #[error("A patrol needs a force with some units.")]
    NoUnits,
    #[error(
        "A patrol needs a table of at least {least} each way. For a smaller one, shorten the step in your house rules."
    )]
    TableTooSmall { least: String },
    #[error("No patrol can be made of this force under these rules: {why}")]
    Unplayable { why: String },
}

impl adjutant_engine::game::Refusal for Refusal {}

impl From<Vec<Fault>> for Refusal {
    fn from(faults: Vec<Fault>) -> Refusal {
        let why = faults.first().map(|it| format!("{}: {}", it.path.join("."), it.message));
        Refusal::Unplayable { why: sentence(&why.unwrap_or_default()) }
    }
}

/// Each one's id and name.
pub fn missions() -> Vec<(String, String)> {
    DATA.missions.iter().map(|(id, it)| (id.clone(), it.name.clone())).collect()
}

pub fn settings() -> Vec<(String, String)> {
    DATA.settings.iter().map(|(id, it)| (id.clone(), it.name.clone())).collect()
}

/// A stream for each part, so that choosing one by hand does not roll the others again.
fn stream(seed: u64, purpose: u32) -> Stream {
    Dice::new(seed).stream(RollKey { turn: 0, subject: 0, purpose, occurrence: 0 }, 0)
}

fn called<'a, T>(what: &str, id: &str, all: &'a IndexMap<String, T>) -> Result<(&'a String, &'a T), Refusal> {
    let why = || unknown(what, id, all.keys().map(String::as_str));
    all.get_key_value(id).ok_or_else(|| Refusal::Unknown { why: why() })
}

fn one_of<'a>(texts: &'a [String], rng: &mut Stream) -> &'a str {
    rng.pick(texts).map_or("", String::as_str)
}

impl From<&ReadyForce> for Force {
    fn from(ReadyForce { id, side, roster, .. }: &ReadyForce) -> Force {
        Force { name: side.clone(), roster: roster.clone(), ready: Some(id.clone()), ..Force::default() }
    }
}

impl Force {
    /// For a player who names none.
    fn to_suit(setting: &Setting) -> Force {
        let mut ready = PERIODS.iter().flat_map(|it| &it.forces);
        ready.find(|it| setting.enemies[0].faces.contains(&it.id)).map(Force::from).unwrap_or_else(|| {
            let quality = Quality::Regular;
            let squads = Squads { squads: 5, figures: 8, quality, machine_gun: true, tanks: 0, carriers: 1 };
            let roster = squads.roster("", true).unwrap_or_default();
            Force { name: "Patrol".to_owned(), roster, ..Force::default() }
        })
    }

    fn enemy_in(&self, setting: &'static Setting) -> Option<&'static Army> {
        setting.enemies.iter().find(|it| self.ready.as_ref().is_some_and(|id| it.faces.contains(id)))
    }

    fn sequel(&self) -> Option<&'static Sequel> {
        DATA.sequels.get(match self.last_battle.as_ref()? {
            LastBattle { left_some: true, .. } => "missing",
            LastBattle { won: Some(true), .. } => "won",
            LastBattle { won: Some(false), .. } => "lost",
            LastBattle { won: None, .. } => "drawn",
        })
    }

    /// All on the table from the start, and with none of the tags that a mission scores by.
    fn take_the_field(mut self, mission: &Mission) -> Roster {
        self.roster.units.truncate(MOST_UNITS);
        for unit in &mut self.roster.units {
            (unit.reserve, unit.hidden, unit.inside) = (false, false, None);
            unit.tags.retain(|tag| mission.units.iter().all(|it| !it.tags.contains(tag)));
        }
        self.roster.units.extend(mission.units.iter().cloned());
        self.roster
    }
}

impl Wishes {
    fn setting(&self) -> Result<(&'static String, &'static Setting), Refusal> {
        let (all, force) = (&DATA.settings, self.force.as_ref());
        let mut suitable: Vec<&String> = all.keys().collect();
        if let Some(force) = force.filter(|it| it.ready.is_some()) {
            suitable.retain(|&id| force.enemy_in(&all[id]).is_some());
        }
        let rolled = stream(force.and_then(|it| it.home).unwrap_or(self.seed), 0).pick(&suitable).copied();
        let id = self.setting.as_ref().or(rolled).map_or("", String::as_str);
        called("setting", id, all)
    }

    fn mission(&self, sequel: Option<&Sequel>) -> Result<(&'static String, &'static Mission), Refusal> {
        let all = &DATA.missions;
        let suitable = sequel.map_or_else(|| all.keys().cloned().collect(), |it| it.missions.clone());
        let id = self.mission.as_deref().unwrap_or(one_of(&suitable, &mut stream(self.seed, 1)));
        called("mission", id, all)
    }

    /// In whole steps, the longer way first.
    fn table(&self, rules: &HouseRules) -> Result<[u32; 2], Refusal> {
        let Some(size) = self.table else { return Ok(USUAL_TABLE) };
        let [a, b] = size.map(|it| rules.range.whole_steps(Distance::Length(it)));
        if a.min(b) < SHORTEST_EDGE {
            return Err(Refusal::TableTooSmall { least: rules.range.step.times(SHORTEST_EDGE).to_string() });
        }
        Ok([a.max(b), a.min(b)])
    }
}

/// A patrol that lacks only its enemy's strength.
pub struct Patrol {
    pub mission: &'static str,
    pub setting: &'static str,
    seed: u64,
    /// The rules and the player's force: what is the player's own, and has no `$words`.
    own: Value,
    file: ScenarioFile,
    template: Value,
    words: Words,
    army: &'static Army,
    enemy: Enemy,
    /// The enemy's strength before any trial.
    guess: f64,
}

impl Patrol {
    pub fn new(mut wishes: Wishes) -> Result<Patrol, Refusal> {
        let (seed, (setting_id, setting)) = (wishes.seed, wishes.setting()?);
        let force = wishes.force.take().unwrap_or_else(|| Force::to_suit(setting));
        if force.roster.units.is_empty() {
            return Err(Refusal::NoUnits);
        }
        let (sequel, army) = (force.sequel(), force.enemy_in(setting).unwrap_or(&setting.enemies[0]));
        let (mission_id, mission) = wishes.mission(sequel)?;
        let (mut template, mut words) = story(mission, setting, sequel, &mut stream(seed, 2));
        words.set("enemy", army.called.as_str());
        words.set("last", force.last_battle.as_ref().map(|it| quotable(&it.name)));
        let mut notes = Vec::new();
        if let Some(more @ 1..) = force.roster.units.len().checked_sub(MOST_UNITS) {
            let more = count(more as u64, "unit");
            notes.push(format!(
                "A patrol takes the first {MOST_UNITS} units of a force, which leaves {more} behind."
            ));
        }

        let mut own = own_part(force, army, mission, wishes.rules.as_ref())?;
        let file: ScenarioFile = typed(&own)?;
        let (rules, whole) = (&file.rules, wishes.table(&file.rules)?);
        let size = [0, 1].map(|axis| whole[axis].min(LARGEST_TABLE[axis]));
        if size != whole {
            notes.push("Your table is larger than a patrol needs, so mark off this much of it.".to_owned());
        }
        let models = wishes.buildings.unwrap_or_else(|| setting.buildings.clone());
        let table = Table::lay_out(mission, setting, size, models, rules, stream(seed, 3));
        for (site, id) in table.sites.iter().zip(SITES) {
            words.set(id, site.called.as_str());
            words.set(&format!("{id}_at"), json!(to_tenths(site.centre.map(|it| (it - 0.5).max(0.0)))));
            words.set(&format!("{id}_building"), site.building.clone());
        }

        let ours = &file.sides[0].units[..file.sides[0].units.len() - mission.units.len()];
        let worth: f64 = ours.iter().map(|it| enemy::worth(it, &file)).sum();
        let (guess, room) = (worth * mission.odds, (size[0] * size[1] / 4) as usize);
        let enemy = Enemy::muster(army, &file, guess, room, &mut stream(seed, 4));
        // The mission must count for as much as the casualties, however large the force.
        let share = (worth / 25.0).round().clamp(1.0, 100.0) as u32 * 5;
        words.set("share", share);
        words.set("prize", 2 * share);

        let rounds = rounds_for(table.march * mission.trips, rules).max(mission.rounds);
        own["rules"]["victory"]["last_round"] = rounds.into();
        own["sides"][1]["unknown"] = json!([{ "table": "contact", "count": enemy.blinds }]);
        own["buildings"] = json!(table.buildings);
        own["table"] = json!(table.plan(mission, enemy.blinds, rules));
        own["minutes"] = ((rounds * 3 + 2 * ours.len() as u32).div_ceil(10) * 10).into();
        merge(&mut template, &json!({ "table": { "notes": notes } }));
        Ok(Patrol {
            mission: mission_id,
            setting: setting_id,
            seed,
            own,
            file,
            template,
            words,
            army,
            enemy,
            guess,
        })
    }

    /// With every default filled in.
    fn scenario(&self, trials: &[Trial]) -> Value {
        let strength = self.guess * scaling::factor(trials);
        let (enemy, few) = self.enemy.at_strength(self.army, strength, &self.file);
        let mut words = self.words.clone();
        words.set("few", few.to_string());
        let (mut file, mut filled) = (self.own.clone(), words.fill(&self.template));
        for (side, orders) in ["orders", "enemy_orders"].into_iter().enumerate() {
            file["sides"][side]["orders"] = filled[orders].take();
        }
        [filled, enemy].iter().for_each(|part| merge(&mut file, part));
        if let Some(file) = file.as_object_mut() {
            file.retain(|_, it| !it.is_null());
        }
        file
    }

    /// The next of the `TRIALS`, after these.
    pub fn trial(&self, trials: &[Trial]) -> Result<Trial, Refusal> {
        let table = Firefight::set_up(&self.scenario(trials))?;
        Trial::play(&table, self.seed, trials.len())
            .map_err(|why| Refusal::Unplayable { why: why.to_string() })
    }

    pub fn finish(&self, trials: &[Trial]) -> Draft {
        Draft::of_game(FIREFIGHT, self.scenario(trials))
    }
}

/// The parts of the scenario that come from the data, and the words that they are told in.
fn story(mission: &Mission, setting: &Setting, sequel: Option<&Sequel>, rng: &mut Stream) -> (Value, Words) {
    let (mut template, mut words) = (DATA.common.clone(), Words::default());
    setting.words.iter().for_each(|(word, all)| words.set(word, one_of(all, rng)));
    words.set("early", 3 + rng.below(2));
    words.set("late", 5 + rng.below(3));
    merge(&mut template, &mission.scenario);

    let mut twists: Vec<_> = DATA.events.iter().collect();
    rng.shuffle(&mut twists);
    twists.truncate(2);
    twists.dedup_by_key(|it| &it.kind);
    twists.iter().for_each(|it| merge(&mut template, &it.scenario));
    sequel.iter().for_each(|it| merge(&mut template, &it.scenario));

    let hints: Vec<&str> = twists.iter().map(|it| it.hint.as_str()).collect();
    let paragraphs = [
        format!("{} {}", sequel.map_or("", |it| one_of(&it.openings, rng)), one_of(&setting.scenes, rng)),
        one_of(&mission.stories, rng).to_owned(),
        hints.join(" "),
    ];
    let exits: Vec<_> = mission.exit.iter().map(|it| json!({ "name": it.name, "sides": ["blue"] })).collect();
    let told = json!({
        "name": one_of(&mission.titles, rng),
        "briefing": paragraphs.join("\n\n").trim(),
        "orders": mission.orders,
        "enemy_orders": mission.enemy_orders,
        "exits": exits,
    });
    merge(&mut template, &told);
    (template, words)
}

/// The two sides under the player's rules, with every key spelled out.
fn own_part(force: Force, army: &Army, mission: &Mission, rules: Option<&RuleSet>) -> Result<Value, Refusal> {
    let sides = json!([
        { "id": "blue", "name": force.name, "colour": "blue" },
        { "id": "red", "name": army.name, "colour": "red", "solo": "steady" },
    ]);
    let blank = Draft::of_game(FIREFIGHT, json!({ "game": Firefight::ID, "name": "Patrol", "sides": sides }));
    let mut draft = FirefightDraft::of(&blank).ok_or(Refusal::NoUnits)?;
    rules.into_iter().for_each(|rules| draft.copy_in(rules));
    draft.enlist(0, force.take_the_field(mission));
    let mut own = draft.finish().value().clone();
    if own["rules"]["hand"] == DEFAULTS["rules"]["hand"] {
        for (side, hand) in mission.hands.iter().flatten().enumerate() {
            own["sides"][side]["hand"] = json!(hand);
        }
    }
    Ok(own)
}

/// Enough to march so many steps, and to fight.
fn rounds_for(march: f64, rules: &HouseRules) -> u32 {
    let pace = rules.range.steps_in(rules.movement.foot).max(0.5);
    let rounds = march / pace * f64::from(rules.activation.scenario_rounds()) + SPARE_ROUNDS;
    (rounds.ceil() as u32).min(MOST_ROUNDS)
}
