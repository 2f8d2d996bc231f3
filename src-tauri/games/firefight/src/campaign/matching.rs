//! Which of a battle's units are a campaign's.
//!
//! A battle's units say where they came from. Those of older battles and of scenario files do not, and are matched
//! by name, which is a guess for the player to check.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use adjutant_engine::seat::{Seat, SideId};
use serde::Serialize;
use ts_rs::TS;

use super::{Campaign, Refusal, numbered};
use crate::sentences::result;
use crate::spec::{Origin, UnitSpec};
use crate::{Firefight, UnitId};

/// For each of a side's units, its place among the campaign's, if it has one.
pub type Places = Vec<Option<u32>>;

/// How surely a unit is a campaign's, from the least to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kinship {
    /// It is another campaign's, or another roster's.
    Stranger,
    Unknown,
    /// It is from the roster that the campaign began with, which has been edited since.
    Likely,
    /// It is from that roster as it was then.
    Founder,
    Own,
}

/// A battle's sides as a campaign would take them.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Matching {
    /// The campaign's side, if any seems to be.
    pub side: Option<SideId>,
    /// The battle records that side and each of its units, so that nothing is guessed.
    pub certain: bool,
    /// The names of the campaign's units, by place.
    pub units: Vec<String>,
    pub sides: Vec<MatchedSide>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MatchedSide {
    pub name: String,
    /// Null for a draw, and until the end.
    pub won: Option<bool>,
    pub units: Vec<MatchedUnit>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MatchedUnit {
    pub name: String,
    /// "2 dead, 1 wounded".
    pub losses: String,
    pub place: Option<u32>,
}

fn specs(battle: &Firefight, side: SideId) -> &[UnitSpec] {
    &battle.setup.file.sides[side.index()].units
}

impl Campaign {
    fn kinship(&self, unit: &UnitSpec) -> Kinship {
        match (&unit.origin, &self.roster) {
            (Some(Origin::Campaign { mark, .. }), _) if Some(mark) == self.mark.as_ref() => Kinship::Own,
            (Some(Origin::Campaign { .. }), _) => Kinship::Stranger,
            (Some(Origin::Roster { from, .. }), Some(ours)) if from == ours => Kinship::Founder,
            // A restore can give a roster another id.
            (Some(Origin::Roster { from, .. }), Some(ours))
                if from.id == ours.id || from.digest == ours.digest =>
            {
                Kinship::Likely
            }
            (Some(Origin::Roster { .. }), Some(_)) => Kinship::Stranger,
            _ => Kinship::Unknown,
        }
    }

    fn recorded_place(&self, unit: &UnitSpec) -> Option<u32> {
        let place = unit.origin.as_ref().filter(|_| self.kinship(unit) >= Kinship::Founder)?.place();
        Some(place).filter(|&place| (place as usize) < self.founding.units.len())
    }

    /// The places that the battle records. If it records none, they are matched by name, with twins in their order.
    pub fn places_in(&self, battle: &Firefight, side: SideId) -> Result<Places, Refusal> {
        battle.known_side(side).map_err(|_| Refusal::Strangers)?;
        let units = specs(battle, side);
        let mut places: Places = units.iter().map(|unit| self.recorded_place(unit)).collect();
        if places.iter().all(Option::is_none) {
            let place = |name: String| self.founding.units.iter().position(|it| it.name == name);
            places = numbered(units).map(|name| place(name).map(|place| place as u32)).collect();
        }
        // A scenario's editor can copy a unit, origin and all.
        let mut taken = BTreeSet::new();
        Ok(places.into_iter().map(|place| place.filter(|&place| taken.insert(place))).collect())
    }

    /// The side that fits best, and whether that is certain. Among guesses, one that has the campaign's `name` comes first.
    pub fn side_in(&self, battle: &Firefight, name: &str) -> Option<(SideId, bool)> {
        let fit = |side| {
            let units = specs(battle, side);
            let kinship = units.iter().map(|unit| self.kinship(unit)).max()?;
            let ours = self.places_in(battle, side).ok()?.iter().flatten().count();
            let fits = kinship >= Kinship::Founder || kinship > Kinship::Stranger && 2 * ours >= units.len();
            fits.then(|| (kinship, battle.side(side).name == name, ours, Reverse(side)))
        };
        let fits: Vec<_> = battle.setup.side_ids().filter_map(fit).collect();
        let &(kinship, _, ours, Reverse(side)) = fits.iter().max()?;
        let has_a_rival = fits.iter().filter(|it| it.0 == kinship).count() > 1;
        let recorded = specs(battle, side).iter().filter_map(|unit| self.recorded_place(unit)).count();
        Some((side, kinship >= Kinship::Founder && !has_a_rival && recorded == ours))
    }

    pub fn matching(&self, battle: &Firefight, name: &str) -> Matching {
        let battle = &*battle.as_known_to(Seat::Umpire, |_| battle.state.outcome.is_some());
        let side = |side| {
            let unit = |(id, place): (Option<UnitId>, _)| MatchedUnit {
                name: id.map_or("A hidden unit".into(), |id| battle.unit_name(id).into()),
                losses: id.map(|id| result::losses(battle.unit(id))).unwrap_or_default(),
                place,
            };
            let places = self.places_in(battle, side).unwrap_or_default();
            MatchedSide {
                name: battle.side_name(side).into(),
                won: battle.state.outcome.as_ref().and_then(|outcome| outcome.is_won_by(side)),
                units: battle.setup.listed_units(side).zip(places).map(unit).collect(),
            }
        };
        let best = self.side_in(battle, name);
        Matching {
            side: best.map(|(side, _)| side),
            certain: best.is_some_and(|(_, certain)| certain),
            units: self.founding.units.iter().map(|unit| unit.name.clone()).collect(),
            sides: battle.setup.side_ids().map(side).collect(),
        }
    }

    /// Checks the places that a player has given for a side with this many `units`.
    pub(super) fn check_places(&self, places: &Places, units: usize) -> Result<(), Refusal> {
        let mut taken = BTreeSet::new();
        if places.len() != units {
            return Err(Refusal::WrongCount { units, given: places.len() });
        }
        for &place in places.iter().flatten() {
            let unit = self.founding.units.get(place as usize).ok_or(Refusal::NoSuchUnit { place })?;
            if !taken.insert(place) {
                return Err(Refusal::MatchedTwice { unit: unit.name.clone() });
            }
        }
        Ok(())
    }
}
