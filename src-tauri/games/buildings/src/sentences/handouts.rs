//! A building's label, so that nobody has to lift the model.

use adjutant_engine::handouts::ModelCard;

use crate::{BuildingRules, Measures, Model, Village};

impl Model {
    pub fn card(&self, it: &Measures) -> ModelCard {
        let faces = |[front, right, back, left]: [u32; 4]| {
            format!("front {front}, right {right}, back {back}, left {left}")
        };
        let lines = [
            format!(
                "Holds {} · protection {} · {} cover, {:+} to hit",
                it.capacity,
                it.protection,
                it.cover.word(),
                it.to_hit
            ),
            format!("Firers: {}", faces(it.firers)),
            format!("Attackers: {}", faces(it.attackers)),
            format!("Defenders +{}% · morale {:+}", it.defence_percent, it.morale),
            format!(
                "Fire: shot {}%, shell {}% · arson {} min, sapper {}",
                it.shot_fire, it.shell_fire, it.arson_minutes, it.sapper_arson_minutes
            ),
        ];
        ModelCard {
            name: self.name.trim().to_owned(),
            size: self.size.trim().to_owned(),
            facts: lines.into(),
            rectangles: self.rectangles_in_mm().collect(),
        }
    }
}

impl Village {
    pub fn cards(&self, rules: &BuildingRules) -> Vec<ModelCard> {
        self.all().map(|(id, building)| building.model.card(&self.measures(id, rules))).collect()
    }
}
