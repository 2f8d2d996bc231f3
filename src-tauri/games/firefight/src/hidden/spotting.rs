//! Looking for what is under a blind, in place of firing.

use adjutant_engine::seat::SideId;
use serde::Serialize;
use ts_rs::TS;

use super::{HiddenEvent, Why};
use crate::layout::Measurement;
use crate::rolls::Roll;
use crate::rolls::test::{Test, Trial};
use crate::sentences::terms::need_label;
use crate::{Event, Range, Refusal, Ruling, Umpire, UnitId, UnitRef};

/// All that is chosen for a look, except its range.
pub(crate) struct Spotting<'a> {
    unit: UnitRef<'a>,
    blind: UnitRef<'a>,
    cover: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SpotPreview {
    pub cover: bool,
    pub cover_modifier: i32,
    pub die: u32,
    /// Every range at which it can be spotted.
    pub bands: Vec<SpotBand>,
    /// By the map, or the table's photo.
    pub measured: Option<Measurement>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SpotBand {
    pub steps: u32,
    /// Its far end: "12 in".
    pub distance: String,
    /// "6+", or "no roll".
    pub need: String,
    pub chance: f64,
}

impl UnitRef<'_> {
    pub fn may_spot(self) -> Ruling {
        self.may_take_action()?;
        self.require_revealed()?;
        self.require_unbroken()?;
        self.require_exposed()
    }

    pub fn may_be_spotted_by(self, side: SideId) -> Ruling {
        self.require_enemy_of(side).and(self.game.blind(self.id).map(drop))
    }

    /// As a target, or as a blind.
    pub fn may_be_seen_by(self, side: SideId) -> Ruling {
        if self.is_blind() { self.may_be_spotted_by(side) } else { self.may_be_shot_by(side) }
    }
}

impl<'a> Spotting<'a> {
    /// `cover` is the blind's, as last told if left out.
    pub fn new(unit: UnitRef<'a>, blind: UnitId, cover: Option<bool>) -> Result<Self, Refusal> {
        let blind = unit.game.unit_in_play(blind)?;
        blind.may_be_spotted_by(unit.spec.side)?;
        Ok(Spotting {
            unit,
            blind,
            cover: cover.or_else(|| unit.cover_on_the_map(blind)).unwrap_or(blind.cover),
        })
    }

    /// None where no roll is needed.
    fn test_at(&self, range: u32) -> Result<Option<Test>, Refusal> {
        let (game, rules) = (self.unit.game, self.unit.game.rules());
        game.require_in_sight(self.unit.markers().chain(self.blind.markers()), range)?;
        if range <= rules.range.whole_steps(rules.hidden.automatic) {
            return Ok(None);
        }
        let pips = range.div_ceil(rules.range.whole_steps(rules.hidden.per_pip).max(1)) as i32;
        let (need, die) = (pips - if self.cover { rules.hidden.cover } else { 0 }, rules.hidden.die);
        if need > die as i32 {
            return Err(Refusal::TooFarToSpot { need, die });
        }
        let of = Trial::Spot { unit: self.unit.id, blind: self.blind.id };
        Ok(Some(Test { of, side: self.unit.spec.side, die, need }))
    }

    pub fn chance_at(&self, range: u32) -> f64 {
        self.test_at(range).map_or(0.0, |test| test.map_or(1.0, |it| it.dice_test().chance()))
    }

    pub fn preview(&self) -> SpotPreview {
        let (game, rules) = (self.unit.game, &self.unit.game.rules().hidden);
        let mut tests: Vec<_> = (1..).map_while(|steps| Some((steps, self.test_at(steps).ok()?))).collect();
        tests.reverse();
        tests.dedup_by_key(|(_, test)| test.map(|it| it.need.max(1)));
        let band = |(steps, test): (u32, Option<Test>)| SpotBand {
            steps,
            distance: game.scale().distance(steps),
            need: test.map_or("no roll".to_owned(), |it| need_label(it.need)),
            chance: self.chance_at(steps),
        };
        SpotPreview {
            cover: self.cover,
            cover_modifier: rules.cover,
            die: rules.die,
            bands: tests.into_iter().rev().map(band).collect(),
            measured: game.measure(self.unit.id, self.blind.id.into()),
        }
    }
}

impl Umpire<'_> {
    pub(crate) fn spot(&mut self, unit: UnitId, blind: UnitId, range: &Range, cover: Option<bool>) -> Ruling {
        let spotting = Spotting::new(self.own_unit(unit, |unit| unit.may_spot())?, blind, cover)?;
        let range = self.game.scale().steps(range)?;
        let (test, cover) = (spotting.test_at(range)?, spotting.cover);
        self.emit(Event::Hidden(HiddenEvent::Looked { unit, blind, range, cover }));
        self.break_off_work(unit, false);
        match test {
            Some(test) => self.call_for(Roll::Test(test)),
            None => self.reveal(blind, Why::Spotted),
        }
        Ok(())
    }
}
