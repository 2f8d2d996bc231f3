//! What players read before the first turn.

use adjutant_buildings::VillageView;
use adjutant_engine::scenario::{Colour, Plan, VariantView};
use adjutant_engine::seat::Seat;
use serde::Serialize;
use ts_rs::TS;

use super::forces::UnitView;
use super::{ObjectiveView, View, WeaponView};
use crate::Firefight;
use crate::spec::{DrawMode, Draws, Measure, System};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Briefing {
    pub name: String,
    pub setting: String,
    pub text: String,
    pub minutes: Option<u32>,
    pub last_round: u32,
    pub table: Option<Plan>,
    /// "72 in by 48 in".
    pub table_size: Option<String>,
    /// One step: "4 in".
    pub step: String,
    pub sides: Vec<SideBriefing>,
    pub weapons: Vec<WeaponView>,
    pub village: VillageView,
    pub objectives: Vec<ObjectiveView>,
    /// A sentence or two on each group of civilians, and on each exit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<String>>")]
    pub people: Vec<String>,
    pub choices: Choices,
    /// Those that can still be chosen.
    pub variants: Vec<VariantView>,
    /// It can be played with a coach.
    #[serde(skip_serializing_if = "crate::is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub has_lessons: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SideBriefing {
    /// As the plan's zones name it.
    pub id: String,
    pub name: String,
    pub colour: Colour,
    pub orders: String,
    /// What it has on call, in words.
    pub support: Vec<String>,
    pub hand: Vec<u32>,
    /// The scenario suggests that the app commands it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub solo: Option<crate::solo::Temperament>,
    pub units: Vec<UnitView>,
}

/// How the scenario sets what players can change before they start.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Choices {
    pub measure: Measure,
    pub specials: DrawMode,
    pub system: System,
    pub draws: Draws,
    pub move_or_fire: bool,
    pub damage_check: bool,
    pub random_casualties: bool,
    pub morale: bool,
    pub simple_buildings: bool,
}

impl Briefing {
    pub(crate) fn new(game: &Firefight) -> Briefing {
        let (file, rules, view) = (&game.setup.file, game.rules(), View::new(game, Seat::Shared));
        let scale = game.scale();
        let sides = view.sides.into_iter().zip(&file.sides).map(|(side, spec)| SideBriefing {
            id: spec.id.clone(),
            name: side.name.into(),
            colour: side.colour,
            orders: spec.orders.clone(),
            support: game.assets().filter(|it| it.side().id == side.id).map(|it| it.summary()).collect(),
            hand: side.full_hand,
            solo: spec.solo,
            units: UnitView::all(game.side(side.id).units()),
        });
        Briefing {
            has_lessons: !file.lessons.is_empty(),
            name: file.name.clone(),
            setting: file.setting.clone(),
            text: file.briefing.trim().to_owned(),
            minutes: file.minutes,
            last_round: view.last_round,
            table: file.table.clone(),
            table_size: (file.table.as_ref())
                .map(|plan| format!("{} by {}", scale.distance(plan.width), scale.distance(plan.depth))),
            step: scale.distance(1),
            sides: sides.collect(),
            weapons: view.weapons.to_vec(),
            village: view.village,
            objectives: view.objectives,
            variants: file.variants.iter().map(VariantView::new).collect(),
            people: crate::sentences::people::briefing(game),
            choices: Choices {
                measure: view.measure,
                specials: rules.specials,
                system: rules.activation.system,
                draws: rules.activation.draws,
                move_or_fire: rules.move_or_fire,
                damage_check: rules.damage.check,
                random_casualties: rules.damage.random_casualties,
                morale: rules.morale.enabled,
                simple_buildings: rules.buildings.simple,
            },
        }
    }
}
