//! An assault before its dice, with its exact odds.

use adjutant_buildings::Face;
use adjutant_engine::odds::mean;
use serde::Serialize;
use ts_rs::TS;

use super::Fight;
use crate::shooting::odds::Odds;
use crate::shooting::preview::need_label;
use crate::{Firefight, Refusal, UnitId};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct AssaultPreview {
    /// How many attackers the front, right, back and left allow, where there is a limit.
    pub faces: Option<[u32; 4]>,
    pub fight: Option<FightView>,
    pub refusal: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct FightView {
    pub attacker: Fighter,
    pub defender: Fighter,
    /// The chance that both lose as many.
    pub tie: f64,
    /// A win takes the attacker into a building.
    pub break_in: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Fighter {
    pub unit: UnitId,
    pub dice: u32,
    pub need: String,
    /// How its dice come about.
    pub note: String,
    /// The chance that it causes more losses than it takes.
    pub wins: f64,
    /// Element `k` is the chance that it loses exactly `k` fit figures.
    pub losses: Vec<f64>,
    pub expected_losses: f64,
}

impl Firefight {
    pub(crate) fn assault_preview(
        &self,
        unit: UnitId,
        target: UnitId,
        faces: &[Face],
    ) -> Result<AssaultPreview, Refusal> {
        self.standing(unit)?;
        self.on_foot(unit)?;
        self.may_be_assaulted_by(target, self.side_of(unit))?;
        let walled =
            self.unit(target).building().filter(|&it| self.walls(it).is_some() && !self.is_contested(it));
        let fight = self.fight(unit, target, faces);
        Ok(AssaultPreview {
            faces: walled.map(|building| self.measures(building).attackers),
            fight: fight.as_ref().ok().map(|fight| self.fight_view(fight)),
            refusal: fight.err().map(|refusal| refusal.to_string()),
        })
    }

    fn fight_view(&self, fight: &Fight) -> FightView {
        let rules = &self.rules().assault;
        let (units, needs) = ([fight.attacker, fight.defender], [rules.attacker_needs, rules.defender_needs]);
        let losses = [0, 1].map(|us: usize| {
            let blows = vec![needs[1 - us]; fight.dice[1 - us] as usize];
            Odds::of(&blows, rules.die, &self.rules().damage, Some(self.size_of(units[us]))).casualties
        });
        let notes = [
            fight
                .limit
                .filter(|&limit| limit < fight.fit[0])
                .map(|limit| format!("{limit} of {} can get at them", fight.fit[0])),
            (fight.bonus > 0).then(|| format!("{} fit, +{}%", fight.fit[1], fight.bonus)),
        ];
        let fighter = |us: usize| Fighter {
            unit: units[us],
            dice: fight.dice[us],
            need: need_label(needs[us]),
            note: notes[us].clone().unwrap_or_else(|| format!("{} fit", fight.fit[us])),
            wins: (losses[us].iter().enumerate())
                .map(|(k, ours)| ours * losses[1 - us].iter().skip(k + 1).sum::<f64>())
                .sum::<f64>()
                .abs(),
            expected_losses: mean(&losses[us]),
            losses: losses[us].clone(),
        };
        FightView {
            attacker: fighter(0),
            defender: fighter(1),
            tie: losses[0].iter().zip(&losses[1]).map(|(ours, theirs)| ours * theirs).sum(),
            break_in: fight.building.is_some() && !self.rules().buildings.simple,
        }
    }
}
