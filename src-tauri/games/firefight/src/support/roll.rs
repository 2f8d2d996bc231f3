//! The dice of a call that has arrived: the scatter, and the hits of its shells.

use serde::{Deserialize, Serialize};

use super::Scatter;
use super::event::SupportEvent;
use crate::refusal::TotalKind;
use crate::rolls::{DiceTest, Purpose};
use crate::{AssetId, Firefight, Refusal, RollResult, Ruling, Setup, Target, Umpire, limits};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SupportRoll {
    pub asset: AssetId,
    pub what: Rolled,
    /// What the players have added.
    pub modifier: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rolled {
    /// One die for the distance, and one for the direction.
    Scatter,
    /// `cover` comes off the hits.
    Shells { on: Target, cover: i32 },
}

impl SupportRoll {
    pub(crate) fn key(&self) -> (Purpose, u32) {
        match self.what {
            Rolled::Scatter => (Purpose::Scatter, self.asset.0.into()),
            Rolled::Shells { on: Target::Unit(unit), .. } => (Purpose::Shells, unit.0.into()),
            Rolled::Shells { on: Target::Building { building }, .. } => {
                (Purpose::Shells, 1 << 16 | u32::from(building.0))
            }
        }
    }

    pub(crate) fn dice(&self, setup: &Setup) -> (u32, u32) {
        match self.what {
            Rolled::Scatter => (2, setup.rules().support.die),
            Rolled::Shells { .. } => (setup.asset(self.asset).hits.dice, setup.asset(self.asset).hits.sides),
        }
    }

    pub(crate) fn victim(&self) -> Option<crate::UnitId> {
        if let Rolled::Shells { on: Target::Unit(unit), .. } = self.what { Some(unit) } else { None }
    }

    pub(crate) fn vet(&self, game: &Firefight) -> Ruling {
        game.known_asset(self.asset)?;
        limits::MODIFIER.check(self.modifier)?;
        match self.what {
            Rolled::Scatter => Ok(()),
            Rolled::Shells { on, cover } => on.known(game).and(limits::MODIFIER.check(cover)),
        }
    }

    /// Of landing on target.
    pub(super) fn test(&self, setup: &Setup) -> DiceTest {
        let rules = &setup.rules().support;
        DiceTest::at_least(rules.on_target - self.modifier, rules.die)
    }

    /// The hits that a total of the faces comes to.
    fn hits(&self, setup: &Setup, total: u32) -> u32 {
        let cover = if let Rolled::Shells { cover, .. } = self.what { cover } else { 0 };
        (total + setup.asset(self.asset).hits.plus).saturating_add_signed(cover + self.modifier)
    }

    pub(super) fn least_and_most_hits(&self, setup: &Setup) -> [u32; 2] {
        let (dice, sides) = self.dice(setup);
        [dice, dice * sides].map(|total| self.hits(setup, total))
    }
}

impl Umpire<'_> {
    pub(crate) fn take_support_faces(&mut self, roll: &SupportRoll, faces: Vec<u32>) {
        let (asset, test) = (roll.asset, roll.test(&self.game.setup));
        match roll.what {
            Rolled::Scatter => {
                let (steps, hour) =
                    (test.margin(faces[0]).unsigned_abs(), (12 * faces[1]).div_ceil(test.die));
                let scatter = (!test.passes(faces[0])).then_some(Scatter { steps, hour });
                self.tell(SupportEvent::ScatterRolled { asset, faces, scatter });
            }
            Rolled::Shells { on, .. } => {
                self.shell(asset, on, roll.hits(&self.game.setup, faces.iter().sum()), faces)
            }
        }
    }

    pub(crate) fn take_support_total(&mut self, roll: &SupportRoll, total: &RollResult) -> Ruling {
        match (&roll.what, total) {
            (&Rolled::Shells { on, .. }, &RollResult::Hits(hits)) => {
                let [least, most] = roll.least_and_most_hits(&self.game.setup);
                limits::HITS.between(least as i32, most).check(hits)?;
                self.shell(roll.asset, on, hits, Vec::new());
            }
            (Rolled::Shells { .. }, _) => return Err(Refusal::WrongKindOfResult { total: TotalKind::Hits }),
            (Rolled::Scatter, _) => return Err(Refusal::WrongKindOfResult { total: TotalKind::None }),
        }
        Ok(())
    }
}
