//! A campaign as it stands.

use adjutant_engine::words::count;
use serde::Serialize;
use ts_rs::TS;

use super::Campaign;
use super::recovery::Company;
use crate::Health;
use crate::spec::{CampaignRules, Quality};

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
    pub photo: Option<String>,
    /// One for each figure that it began with. A dead one's place is empty.
    pub places: Vec<Health>,
    /// "6 fit, 1 in hospital".
    pub state: String,
    /// "2 battles, 3 dead".
    pub service: String,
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
        let (rules, companies) = (self.rules(), self.companies());
        let battles = self.battles.iter().map(|it| CampaignBattle {
            mark: it.mark.clone(),
            name: it.name.clone(),
            won: it.won,
            at: it.at,
            enemy: it.enemy.clone(),
            rest: it.rest,
        });
        CampaignView {
            can_fight: companies.iter().any(|it| it.fielded().is_some()),
            can_rest: !companies.iter().all(Company::is_whole),
            units: companies.into_iter().map(|company| self.unit_view(company, &rules)).collect(),
            battles: battles.collect(),
            rules: in_words(&rules),
        }
    }

    fn unit_view(&self, company: Company, rules: &CampaignRules) -> CampaignUnit {
        let some = |parts: &[(u32, String)]| {
            parts.iter().filter(|it| it.0 > 0).map(|it| it.1.as_str()).collect::<Vec<_>>().join(", ")
        };
        let [fit, wounded, vacant] = [Health::Fit, Health::Wounded, Health::Dead].map(|it| company.count(it));
        let Company { spec, battles, dead, put_out, experience, .. } = &company;
        let needed = [rules.to_regular, rules.to_veteran, 0][spec.quality as usize];
        CampaignUnit {
            state: match (company.wrecked, &spec.vehicle) {
                (Some(_), _) => "Destroyed, and not yet replaced".to_owned(),
                (_, Some(_)) => "Ready".to_owned(),
                _ => some(&[
                    (1, format!("{fit} fit")),
                    (wounded, format!("{wounded} in hospital")),
                    (vacant, format!("{vacant} short")),
                ]),
            },
            service: some(&[
                (1, count(*battles, "battle")),
                (*put_out, format!("{} put out", count(*put_out, "unit"))),
                (*dead, format!("{dead} dead")),
                (needed, format!("experience {experience} of {needed}")),
            ]),
            name: spec.name.clone(),
            quality: spec.quality,
            photo: spec.photo.clone(),
            places: [(Health::Fit, fit), (Health::Wounded, wounded), (Health::Dead, vacant)]
                .map(|(it, many)| vec![it; many as usize])
                .concat(),
            record_battles: company.record.iter().map(|(place, _)| *place).collect(),
            record: company
                .record
                .into_iter()
                .map(|(place, text)| (self.battles[place].name.clone(), text))
                .collect(),
        }
    }
}

fn in_words(rules: &CampaignRules) -> Vec<String> {
    let CampaignRules {
        return_from,
        die_up_to,
        replacements,
        vehicle_wait,
        for_fighting,
        for_winning,
        for_a_unit,
        to_regular,
        to_veteran,
    } = *rules;
    vec![
        format!(
            "After each battle every wounded figure rolls a D6. It returns on {return_from} or more, dies on {die_up_to} or less, and otherwise misses the next."
        ),
        format!(
            "{} then go to the squads that are shortest. A destroyed vehicle misses {}.",
            count(replacements, "replacement"),
            count(vehicle_wait, "battle")
        ),
        format!(
            "A unit that did not run earns {for_fighting} experience, {for_winning} more for a win, and {for_a_unit} for each unit that it put out."
        ),
        format!(
            "It spends {to_regular} to become regular, and {to_veteran} to become veteran. One with no survivor starts again as green."
        ),
    ]
}
