//! An assault before its dice, with its exact odds.

use adjutant_buildings::Face;
use adjutant_engine::odds::mean;
use serde::Serialize;
use ts_rs::TS;

use super::{Fight, attackers_by_face};
use crate::rolls::DiceTest;
use crate::sentences::terms::{self, need_label};
use crate::shooting::odds::{DieOdds, Odds};
use crate::shooting::shot::Impact;
use crate::view::AssaultReach;
use crate::{Firefight, Refusal, UnitId, UnitRef};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct AssaultPreview {
    /// How many attackers the front, right, back and left allow, where there is a limit.
    pub faces: Option<[u32; 4]>,
    pub fight: Option<FightView>,
    pub refusal: Option<String>,
    /// The target gives up, and no die is rolled.
    #[serde(skip_serializing_if = "crate::is_default")]
    #[ts(optional, as = "Option<bool>")]
    pub surrenders: bool,
    /// By the map.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub reach: Option<AssaultReach>,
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

impl AssaultPreview {
    pub(crate) fn new(unit: UnitRef, target: UnitId, faces: &[Face], modifier: i32) -> Result<Self, Refusal> {
        let game = unit.game;
        unit.require_revealed()?;
        unit.require_squad()?;
        let target = game.unit_in_play(target)?;
        target.may_be_assaulted_by(unit.spec.side)?;
        let fight = Fight::new(unit, target, faces, modifier);
        Ok(AssaultPreview {
            faces: attackers_by_face(target),
            surrenders: target.would_surrender(),
            reach: game.map().and_then(|map| map.assault_reach(unit, target)),
            fight: fight.as_ref().ok().map(|fight| FightView::new(game, fight)),
            refusal: fight.err().map(|refusal| refusal.to_string()),
        })
    }
}

impl FightView {
    fn new(game: &Firefight, fight: &Fight) -> FightView {
        let rules = &game.rules().assault;
        let (units, needs) = ([fight.attacker, fight.defender], fight.needs(rules));
        let losses = [0, 1].map(|us: usize| {
            let impact = Impact::unaimed(Some(game.unit(units[1 - us])), game.unit(units[us]));
            let (harm, kill) = game.chain().chances(impact.save, impact.damage);
            let blow = DieOdds { hit: DiceTest::at_least(needs[1 - us], rules.die).chance(), harm, kill };
            Odds::of_chances(&vec![blow; fight.dice[1 - us] as usize], Some(game.unit(units[us]).size()))
                .casualties
        });
        let fighter = |us: usize| Fighter {
            unit: units[us],
            dice: fight.dice[us],
            need: need_label(needs[us]),
            note: terms::fighters(fight, us),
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
            break_in: fight.building.is_some() && !game.rules().buildings.simple,
        }
    }
}
