//! One die that must reach a number, for whatever has no other roll of its own.

use adjutant_engine::log::{DieMark, Line, LineKind, ShownDie};
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};

use super::{DiceTest, Purpose};
use crate::hidden::Why;
use crate::sentences::terms::need_label;
use crate::{Event, Firefight, Refusal, Ruling, Umpire, UnitId, limits};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub of: Trial,
    /// Whose die it is.
    pub side: SideId,
    pub die: u32,
    /// After every modifier.
    pub need: i32,
}

/// What a test is for.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trial {
    Spot { unit: UnitId, blind: UnitId },
    Radio { asset: crate::AssetId },
    Aid { unit: UnitId, patient: UnitId },
}

pub(crate) struct TestWords {
    /// The id of the rule that applies.
    pub rule: &'static str,
    /// Over the die, while it is due.
    pub title: String,
    /// On the two buttons, and in the log: for a failure, and for a pass.
    pub outcomes: [&'static str; 2],
}

impl Test {
    pub fn key(&self) -> (Purpose, u32) {
        match self.of {
            Trial::Spot { unit, .. } => (Purpose::Spot, unit.0.into()),
            Trial::Radio { asset } => (Purpose::Radio, asset.0.into()),
            Trial::Aid { unit, .. } => (Purpose::Aid, unit.0.into()),
        }
    }

    pub(crate) fn vet(&self, game: &Firefight) -> Ruling {
        game.known_side(self.side).and(limits::DIE.check(self.die)).and(limits::NEED.check(self.need))?;
        match self.of {
            Trial::Spot { unit, blind } => game.known_unit(unit).and(game.known_unit(blind)),
            Trial::Radio { asset } => game.known_asset(asset).map(drop),
            Trial::Aid { unit, patient } => game.known_unit(unit).and(game.known_unit(patient)),
        }
    }

    pub(crate) fn words(&self, game: &Firefight) -> TestWords {
        match self.of {
            Trial::Radio { asset } => TestWords {
                rule: "support",
                title: format!("The radio, for {}", game.asset(asset).name()),
                outcomes: ["no answer", "gets through"],
            },
            Trial::Spot { unit, blind } => TestWords {
                rule: "hidden",
                title: format!("Does {} spot {}?", game.unit_name(unit), game.unit(blind).blind_name()),
                outcomes: ["nothing seen", "spotted"],
            },
            Trial::Aid { patient, .. } => TestWords {
                rule: "wounded",
                title: format!("First aid for {}", game.unit_name(patient)),
                outcomes: ["no change", "it works"],
            },
        }
    }

    pub(crate) fn dice_test(&self) -> DiceTest {
        DiceTest::at_least(self.need, self.die)
    }

    pub(crate) fn can_give(&self, passed: bool) -> bool {
        (1..=self.die).any(|face| self.dice_test().passes(face) == passed)
    }

    /// "Spotted (needs 5+)."
    pub(crate) fn line(&self, game: &Firefight, face: Option<u32>, passed: bool) -> Line {
        let outcome = adjutant_engine::words::capital(self.words(game).outcomes[usize::from(passed)]);
        let mark = if passed { DieMark::Hit } else { DieMark::Miss };
        Line::new(LineKind::Roll, self.side, format!("{outcome} (needs {}).", need_label(self.need)))
            .with_dice(face.map(|face| ShownDie::new(self.die, face, mark)))
    }
}

impl Umpire<'_> {
    pub(super) fn take_test_face(&mut self, test: Test, face: u32) {
        self.after_test(test, Some(face), test.dice_test().passes(face));
    }

    /// As totals, a pass is one hit.
    pub(super) fn take_test_total(&mut self, test: Test, hits: u32) -> Ruling {
        if hits > 1 || !test.can_give(hits == 1) {
            return Err(Refusal::ImpossibleResult);
        }
        self.after_test(test, None, hits == 1);
        Ok(())
    }

    fn after_test(&mut self, test: Test, face: Option<u32>, passed: bool) {
        self.emit(Event::TestRolled { test, face, passed });
        match test.of {
            Trial::Spot { blind, .. } if passed => self.reveal(blind, Why::Spotted),
            Trial::Radio { asset } => self.answer_call(asset, passed),
            Trial::Aid { patient, .. } if passed => self.heal(patient, 1),
            Trial::Spot { .. } | Trial::Aid { .. } => {}
        }
    }
}
