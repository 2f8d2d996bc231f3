//! Rule sets, and what the editors of rosters, rules and scenarios need to know.

mod draft;
mod morale;
mod vocabulary;

use adjutant_buildings::tracker::Tracker;
use adjutant_engine::game::{Game, GameKind};
use adjutant_engine::limits::MOST_UNITS;
use adjutant_engine::scenario::{
    self, Draft, FIXED, Fault, Faults, Field, Scenario, Vocabulary, Warning, fill_in,
};
use adjutant_engine::text::LONGEST_NAME;
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::Firefight;
use crate::forces::armoury::{ARMOURY, Weapons};
use crate::forces::names::{NAME_LISTS, NameList};
use crate::spec::{
    Card, Effect, MOST_ARMOUR, MOST_COPIES, MOST_FIGURES, MOST_MOUNTED, MOST_SIDES, Timing, UnitSpec, Weapon,
    Whose,
};

pub use draft::{Edit, FirefightDraft};
pub use morale::fitted_morale;
pub(crate) use vocabulary::EDITING;

pub(crate) const FIREFIGHT: GameKind = GameKind::of::<Firefight>();
const HOUSE_KEYS: [&str; 4] = ["rules", "weapons", "cards", FIXED];

/// A club's own rules, weapons and special deck. It is a scenario with no sides, and is stored as one.
#[derive(Debug, Clone, PartialEq)]
pub struct RuleSet(Draft);

/// A rule set on the wire, with every key spelled out. This exists for the generated TypeScript alone.
#[derive(TS)]
pub struct RuleSetDraft {
    pub name: String,
    #[ts(type = "Record<string, unknown>")]
    pub rules: (),
    pub weapons: IndexMap<String, Weapon>,
    pub cards: IndexMap<String, Card>,
}

fn house_part(file: &Value) -> Value {
    HOUSE_KEYS.into_iter().filter_map(|key| Some((key, file.get(key)?.clone()))).collect()
}

impl RuleSet {
    /// Whatever `partial` leaves out is as standard.
    pub fn new(partial: &Value) -> RuleSet {
        let mut file = json!({ "game": Firefight::ID, "name": partial["name"].as_str().unwrap_or_default() });
        fill_in(&mut file, &house_part(partial));
        RuleSet(Draft::of_game(FIREFIGHT, file))
    }

    pub fn read(toml: &str) -> Result<RuleSet, Faults> {
        Ok(RuleSet::new(&Draft::read(toml.as_bytes(), &[FIREFIGHT])?.sent()))
    }

    pub fn to_toml(&self) -> String {
        self.0.to_toml()
    }

    pub fn name(&self) -> &str {
        self.0.name()
    }

    pub fn spelled_out(&self) -> Value {
        let mut value = house_part(&self.0.sent());
        value["name"] = self.name().into();
        value
    }

    /// Those that are sound.
    pub fn weapons(&self) -> Weapons {
        weapons_of(self.0.value())
    }

    /// Two squads under these rules, with a figure for every weapon.
    pub fn example(&self) -> Draft {
        let weapons = self.weapons();
        let figures: Vec<Value> = weapons.keys().map(|id| json!({ "weapon": id })).collect();
        let units: Vec<Value> = figures
            .chunks(MOST_FIGURES as usize)
            .map(|figures| json!({ "name": "Squad", "figures": figures }))
            .collect();
        let mut file = self.0.value().clone();
        file["sides"] = ["Blue", "Red"]
            .map(|name| json!({ "id": name.to_lowercase(), "name": name, "units": units }))
            .into();
        Draft::of_game(FIREFIGHT, file)
    }

    pub fn faults(&self) -> Vec<String> {
        self.example().faults()
    }

    pub fn warnings(&self) -> Vec<Warning> {
        self.example().warnings()
    }

    /// It has no sides or buildings for a card to name.
    pub fn vocabulary(&self) -> Vocabulary {
        let mut names = self.0.vocabulary().names;
        names.retain(|kind, _| vocabulary::HOUSE_NAMES.contains(&kind.as_str()));
        Vocabulary { names, ..Vocabulary::default() }
    }

    /// The scenario under these rules, wherever its own file is silent.
    pub fn beneath(&self, scenario: &Scenario) -> Result<Scenario, Vec<Fault>> {
        let (mut file, mut house) = (scenario.stated().clone(), house_part(&self.0.stated()));
        if scenario.game().is::<Tracker>() {
            house =
                json!({ "rules": { "buildings": house["rules"].get("buildings").unwrap_or(&json!({})) } });
        } else if scenario.game() != FIREFIGHT {
            return Ok(scenario.clone());
        }
        if let Some(Value::Object(victory)) =
            house.pointer_mut("/rules/victory").filter(|_| file["attack"] == true)
        {
            victory.shift_remove("last_round");
        }
        fill_in(&mut file, &house);
        Scenario::from_partial(file, &[scenario.game()])
    }
}

fn weapons_of(file: &Value) -> Weapons {
    let table = file["weapons"].as_object().into_iter().flatten();
    table.filter_map(|(id, weapon)| Some((id.clone(), scenario::typed(weapon).ok()?))).collect()
}

/// Gives each effect its label, and the example that a new one starts as.
pub(crate) fn label_effects(schema: &mut schemars::Schema) {
    let cases = schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten();
    for case in cases {
        for (label, example) in ARMOURY.effects.iter().map(|(label, effect)| (label, json!(effect))) {
            let inner =
                case["required"][0].as_str().and_then(|key| Some((key.to_owned(), example.get(key)?)));
            if inner.is_some() || case["const"] == example {
                case["title"] = json!(label);
            }
            inner.into_iter().for_each(|(key, fresh)| case["properties"][key]["x-new"] = fresh.clone());
        }
    }
}

/// All that the editors offer.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Catalogue {
    #[ts(as = "RuleSetDraft")]
    pub standard: Value,
    /// Weapons that a roster can take as its own: the armoury's, and those of the player's rule sets.
    pub other_weapons: IndexMap<String, Weapon>,
    /// The id and name of each quality of the rule sets, for a unit that may fight under any of them.
    pub qualities: Vec<(String, String)>,
    pub templates: Vec<UnitSpec>,
    pub name_lists: Vec<NameList>,
    pub effects: Vec<EffectKind>,
    /// Of a whole scenario.
    pub form: Field,
    pub rules_form: Vec<Field>,
    pub weapon_form: Vec<Field>,
    pub new_weapon: Weapon,
    #[ts(as = "Card")]
    pub new_card: Value,
    pub most_sides: usize,
    pub most_units: usize,
    pub most_figures: u32,
    pub most_mounted: usize,
    pub most_armour: i32,
    pub most_copies: u32,
    pub longest_name: usize,
}

/// One of the effects that cards and events are made of.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct EffectKind {
    pub label: String,
    pub example: Effect,
    /// It must be a card's only effect.
    pub alone: bool,
    /// Whose units it is usually played on, if the player must name some.
    pub targets: Option<Whose>,
    /// The effects after it act on the units that it names.
    pub names_units: bool,
}

fn effect_kind((label, effect): (&String, &Effect)) -> EffectKind {
    EffectKind {
        label: label.clone(),
        example: effect.clone(),
        alone: effect.timing() != Timing::Event,
        targets: effect.usual_targets(),
        names_units: effect.names_units(),
    }
}

pub fn catalogue(rule_sets: &[RuleSet]) -> Catalogue {
    let (standard, parts) = (RuleSet::new(&Value::Null), &Firefight::schema()["properties"]);
    let mut other_weapons = ARMOURY.weapons.clone();
    other_weapons.extend(rule_sets.iter().flat_map(RuleSet::weapons));
    other_weapons.retain(|id, _| standard.0.value()["weapons"].get(id).is_none());
    let qualities = rule_sets.iter().flat_map(|it| scenario::named(&it.0.value()["rules"]["qualities"]));
    let qualities: IndexMap<String, String> = qualities.collect();
    let mut new_card = json!({});
    scenario::spell_out(&mut new_card, &parts["cards"]["additionalProperties"]);
    Catalogue {
        standard: standard.spelled_out(),
        other_weapons,
        qualities: qualities.into_iter().collect(),
        templates: ARMOURY.templates.clone(),
        name_lists: NAME_LISTS.clone(),
        effects: ARMOURY.effects.iter().map(effect_kind).collect(),
        form: standard.0.form(),
        rules_form: scenario::fields(&parts["rules"]),
        weapon_form: scenario::fields(&parts["weapons"]["additionalProperties"]),
        new_weapon: scenario::typed(&json!({})).expect("every key of a weapon has a default"),
        new_card,
        most_sides: MOST_SIDES,
        most_units: MOST_UNITS,
        most_figures: MOST_FIGURES,
        most_mounted: MOST_MOUNTED,
        most_armour: MOST_ARMOUR,
        most_copies: MOST_COPIES,
        longest_name: LONGEST_NAME,
    }
}
