//! An attack or a ram before it is made: the column, and the exact chances.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::Seat;
use adjutant_engine::words;
use serde::Serialize;
use ts_rs::TS;

use super::results_table::{self as table, Faces, Hit};
use crate::command::Attack;
use crate::refusal::{Cannot, Ruling};
use crate::rolls::task::{Blow, Strike, Task, Victim};
use crate::{Ogre, Refusal, Terrain};

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(rename = "OgrePreview")]
pub struct Preview {
    /// "4 against 3".
    pub sums: String,
    /// The target first, then its riders and any spillover. Empty if the target is hidden.
    pub odds: Vec<Odds>,
    pub notes: Vec<String>,
    /// The attack can be made, but the player may not want it as it is.
    pub warning: Option<String>,
    pub refusal: Option<String>,
    /// By the hex numbers. `in_range` overrules it.
    pub out_of_range: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreOdds")]
pub struct Odds {
    pub victim: String,
    /// "2-1", or "5+".
    pub column: String,
    /// What each face does, 1 first.
    #[ts(as = "Vec<Hit>")]
    pub faces: Faces,
    pub chances: Vec<Chance>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreChance")]
pub struct Chance {
    pub hit: Hit,
    pub meaning: String,
    pub chance: f64,
}

const UNKNOWN: &str = "It is hidden, so the odds are unknown. This reveals it.";

fn refused(refusal: &Refusal) -> Preview {
    Preview { refusal: Some(refusal.to_string()), ..Preview::default() }
}

impl Ogre {
    pub(crate) fn odds(&self, strike: &Strike) -> Vec<Odds> {
        let mut odds = Vec::new();
        for blow in &strike.blows {
            let chance = |hit| Chance {
                hit,
                meaning: self.meaning(&blow.victim, hit),
                chance: table::chance(&blow.faces, hit),
            };
            let mut chances = Vec::from([Hit::NoEffect, Hit::Disabled, Hit::Destroyed].map(chance));
            chances.retain(|it| it.chance > 0.0);
            // A D and an X can come to the same thing.
            chances.dedup_by(|worse, it| {
                let is_same = worse.meaning == it.meaning;
                if is_same {
                    it.chance += worse.chance;
                    it.hit = if it.hit == Hit::NoEffect { it.hit } else { worse.hit };
                }
                is_same
            });
            odds.push(Odds {
                victim: if odds.is_empty() {
                    strike.title.clone()
                } else {
                    format!("{}, riding", self.victim_name(&blow.victim))
                },
                column: blow.odds.clone(),
                faces: blow.faces,
                chances,
            });
        }
        odds
    }

    fn shown(&self, seat: Seat, id: UnitId) -> Ruling {
        self.commands(seat, id)?;
        self.unable(id, &[(self.is_hidden_from(id, seat), Cannot::Unrevealed)])
    }

    pub(crate) fn preview_attack(&self, seat: Seat, attack: &Attack) -> Ruling<Preview> {
        attack.guns.iter().try_for_each(|gun| self.shown(seat, gun.unit))?;
        let mut game = self.clone();
        let mut work = || {
            let side = game.may_declare(seat, attack)?;
            game.heed(attack)?;
            let mut preview = Preview { notes: vec![UNKNOWN.to_owned()], ..Preview::default() };
            if !attack.target.unit().is_some_and(|id| game.unit(id).hidden) {
                game.may_hurt(attack)?;
                let plan = game.plan(side, attack)?;
                let is_unnumbered = |blow: &Blow| matches!(&blow.victim, Victim::Terrain(it) if it.hex.is_none() && it.ground.terrain == Terrain::Town);
                let needs_a_hex = plan.strikes.iter().flat_map(|it| &it.blows).any(is_unnumbered);
                preview = Preview {
                    warning: game.hex_warning().filter(|_| needs_a_hex),
                    sums: plan.sums,
                    odds: plan.strikes.iter().flat_map(|it| game.odds(it)).collect(),
                    notes: plan.notes,
                    ..preview
                };
            }
            let too_far = game.check_range(attack).err();
            Ok(Preview {
                out_of_range: too_far.is_some(),
                refusal: too_far.filter(|_| !attack.in_range).map(|it| it.to_string()),
                ..preview
            })
        };
        Ok(work().unwrap_or_else(|refusal| refused(&refusal)))
    }

    pub(crate) fn preview_ram(&self, seat: Seat, id: UnitId, target: UnitId) -> Ruling<Preview> {
        self.shown(seat, id)?;
        let work = || {
            self.may_try_ram(id, target)?;
            let mut preview = Preview::default();
            if self.unit(target).hidden {
                return Ok(Preview { notes: vec![UNKNOWN.to_owned()], ..preview });
            }
            for task in self.plan_ram(id, target)?.tasks {
                match task {
                    Task::Strike(strike) => preview.odds.extend(self.odds(&strike)),
                    Task::Loss { unit, dice, .. } => {
                        preview.notes.push(words::sentence(&format!(
                            "{} loses {dice}D6 {}s",
                            self.name(unit),
                            self.point_name(unit)
                        )));
                    }
                    _ => {}
                }
            }
            Ok(preview)
        };
        Ok(work().unwrap_or_else(|refusal| refused(&refusal)))
    }
}
