//! One shot between two plain squads, worked through under a rule set that has no battle.

use adjutant_engine::game::{Game, GameKind};
use adjutant_engine::scenario::{Draft, Scenario};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::aiming::Aiming;
use super::preview::{Band, ShotView};
use crate::editing::RuleSet;
use crate::forces::armoury::RIFLE;
use crate::sentences::chain;
use crate::{Aim, Firefight, Range, UnitId};

const FIGURES: u32 = 8;

/// Left out, regulars with rifles fire at regulars in the open, at a middling range.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Example {
    /// In steps.
    pub range: Option<u32>,
    #[ts(optional, as = "Option<bool>")]
    pub cover: bool,
    /// Its id.
    pub weapon: Option<String>,
    /// The ids of their qualities.
    pub firer: Option<String>,
    pub target: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct WorkedShot {
    pub title: String,
    /// Each roll in a sentence, and then what they come to.
    pub steps: Vec<String>,
    pub shot: Option<ShotView>,
    pub bands: Vec<Band>,
    /// Why there is no shot at that range.
    pub refusal: Option<String>,
}

impl WorkedShot {
    /// The error is the first fault of the rules, in a sentence.
    pub fn of(rules: &RuleSet, example: &Example) -> Result<WorkedShot, String> {
        let game = example.battle(rules)?;
        let (firer, target, aim) = (game.unit(UnitId(0)), game.unit(UnitId(1)), Aim::default());
        let aiming =
            Aiming::new(firer, target.id.into(), Some(example.cover), &aim).map_err(|it| it.to_string())?;
        let bands = aiming.preview(None).bands;
        let range =
            example.range.or(bands.get(bands.len().saturating_sub(1) / 2).map(|it| it.steps)).unwrap_or(1);
        let preview = aiming.preview(Some(&Range::Steps(range.into())));
        Ok(WorkedShot {
            title: chain::example(firer, target, range, example.cover),
            steps: preview.shot.as_ref().map(|shot| chain::worked(target, shot)).unwrap_or_default(),
            shot: preview.shot,
            bands,
            refusal: preview.refusal,
        })
    }
}

impl Example {
    fn battle(&self, rules: &RuleSet) -> Result<Firefight, String> {
        let figures = json!([{ "count": FIGURES, "weapon": self.weapon.as_deref().unwrap_or(RIFLE) }]);
        let side = |id: &str, name: &str, quality: &Option<String>| json!({ "id": id, "name": id, "units": [{ "name": name, "own_quality": quality, "figures": figures }] });
        let house = rules.spelled_out();
        let file = json!({
            "game": Firefight::ID,
            "name": "A shot",
            "rules": house["rules"],
            "weapons": house["weapons"],
            "sides": [side("blue", "the firers", &self.firer), side("red", "the target", &self.target)],
        });
        let kind = GameKind::of::<Firefight>();
        let scenario = Scenario::from_partial(file.clone(), &[kind]);
        let game = scenario.and_then(|scenario| Firefight::set_up(scenario.complete()));
        game.map_err(|_| Draft::of_game(kind, file).faults().into_iter().next().unwrap_or_default())
    }
}
