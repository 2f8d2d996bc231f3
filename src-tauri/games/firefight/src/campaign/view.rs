//! A campaign as it stands.

use serde::Serialize;
use ts_rs::TS;

use super::Campaign;
use super::recovery::Unit;
use crate::Health;
use crate::sentences::campaign as words;
use crate::spec::{Ladder, Quality};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CampaignView {
    pub units: Vec<CampaignUnit>,
    pub battles: Vec<CampaignBattle>,
    /// Those of its latest battle, in words.
    pub rules: Vec<String>,
    /// Some unit is fit for the next battle.
    pub can_fight: bool,
    /// Some figure or vehicle is missing.
    pub can_rest: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CampaignUnit {
    pub name: String,
    pub quality: Quality,
    /// As the rules of its latest battle call it.
    pub quality_name: String,
    pub photo: Option<String>,
    /// One for each figure that it began with. A dead one's place is empty.
    pub places: Vec<Health>,
    /// "6 fit, 1 in hospital".
    pub state: String,
    /// "2 battles, 3 dead".
    pub service: String,
    /// Its named figures, after how they stand: "In hospital", "Hale and Ortiz".
    pub people: Vec<(&'static str, String)>,
    /// A battle's name, and what it meant for this unit.
    pub record: Vec<(String, String)>,
    /// For each line of the record, its place among the campaign's battles.
    pub record_battles: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CampaignBattle {
    /// For taking it out.
    pub mark: String,
    pub name: String,
    /// Null for a draw.
    pub won: Option<bool>,
    /// When it began, in milliseconds since 1970.
    pub at: Option<i64>,
    /// Null for a rest, and for a battle that the first release counted.
    pub enemy: Option<String>,
    /// No battle, but the time of one.
    pub rest: bool,
}

impl Campaign {
    pub fn view(&self) -> CampaignView {
        let (ladder, units) = (self.ladder(), self.units());
        let battles = self.battles.iter().map(|it| CampaignBattle {
            mark: it.mark.clone(),
            name: it.name.clone(),
            won: it.won,
            at: it.at,
            enemy: it.enemy.clone(),
            rest: it.rest,
        });
        let mut rules = words::rules(&self.rules(), &ladder);
        if let Some(recovery) = self.battles.iter().rfind(|it| !it.rest).and_then(|it| it.recovery) {
            rules.insert(1, words::evacuation(recovery));
        }
        CampaignView {
            can_fight: units.iter().any(|it| it.fielded().is_some()),
            can_rest: !units.iter().all(Unit::is_whole),
            units: units.into_iter().map(|unit| self.unit_view(unit, &ladder)).collect(),
            battles: battles.collect(),
            rules,
        }
    }

    fn unit_view(&self, unit: Unit, ladder: &Ladder) -> CampaignUnit {
        let places = [Health::Fit, Health::Wounded, Health::Dead].map(|it| vec![it; unit.count(it) as usize]);
        let in_battle = |(place, text): (usize, String)| (self.battles[place].name.clone(), text);
        CampaignUnit {
            state: words::state(&unit),
            service: words::service(&unit, ladder),
            people: words::people(&unit),
            name: unit.spec.name.clone(),
            quality: unit.spec.quality,
            quality_name: ladder.quality_of(&unit.spec).name.clone(),
            photo: unit.spec.photo.clone(),
            places: places.concat(),
            record_battles: unit.record.iter().map(|(place, _)| *place).collect(),
            record: unit.record.into_iter().map(in_battle).collect(),
        }
    }
}
