//! Support on call, and helicopters. A call passes a radio test, waits out its delay, may scatter, and then
//! waits for the players to say what is under it.

pub(crate) mod check;
pub(crate) mod event;
mod flight;
mod play;
pub(crate) mod random;
pub(crate) mod roll;
pub(crate) mod view;
pub(crate) mod words;

use adjutant_buildings::BuildingId;
use adjutant_engine::text::{self, Name};
use adjutant_engine::words::says;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::script::query::side_named;
use crate::spec::{AssetKind, AssetSpec};
use crate::{AssetId, Firefight, MarkerId, Refusal, Ruling, Setup, SideRef, Thing, UnitId, UnitRef};

/// Where support is called to. A unit stands for the spot where it was at the time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AimPoint {
    Unit(UnitId),
    Building(BuildingId),
    /// In the player's own words.
    Place(String),
    /// On the map.
    At(adjutant_engine::table::Point),
}

/// How far off its target something lands, and towards which hour of a clock that has 12 away from the caller's edge.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Scatter {
    pub steps: u32,
    pub hour: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AssetState {
    pub left: u32,
    /// Radio tests failed since it last answered.
    pub failures: u32,
    /// The target that was last named, which waits here for the radio test.
    pub asked: Option<AimPoint>,
    /// It answers one at a time.
    pub call: Option<Call>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// A secret until it arrives. A flare has none.
    pub target: Option<AimPoint>,
    /// In which it arrives.
    pub round: u32,
    pub has_arrived: bool,
    pub scatter: Option<Scatter>,
    /// The unit that it was aimed at is no longer there.
    pub is_stale: bool,
}

impl AssetState {
    pub(crate) fn all(setup: &Setup) -> Vec<AssetState> {
        setup
            .file
            .support
            .values()
            .map(|it| AssetState { left: it.uses, failures: 0, asked: None, call: None })
            .collect()
    }

    pub(crate) fn is_landing(&self) -> bool {
        self.call.as_ref().is_some_and(|call| call.has_arrived)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename_all = "snake_case")]
pub enum BadSupport {
    #[error("{}", says(.unit, &format!("may not call {}.", .asset)))]
    NotACaller { unit: Name, asset: String },
    #[error("No use of {asset} is left.")]
    UsedUp { asset: String },
    #[error("A call to {asset} is on its way, and the next must wait for it.")]
    Busy { asset: String },
    #[error("No call to {asset} is on its way.")]
    NotCalled { asset: String },
    #[error("The helicopter for {asset} cannot come.")]
    NoHelicopter { asset: String },
    #[error("Name a target for {asset}.")]
    TargetNeeded { asset: String },
    #[error("A flare lights the whole table, and takes no target.")]
    NoTarget,
    #[error("Support is landing. Say first what is under it.")]
    LandingDue,
    #[error("No support is landing.")]
    NothingLanding,
    #[error("{}", says(.unit, "is in the air."))]
    Airborne { unit: Name },
    #[error("{}", says(.unit, "is not a helicopter."))]
    NotAHelicopter { unit: Name },
}

/// An asset in its battle.
#[derive(Clone, Copy)]
pub(crate) struct AssetRef<'a> {
    pub game: &'a Firefight,
    pub id: AssetId,
    pub spec: &'a AssetSpec,
    pub state: &'a AssetState,
}

impl Firefight {
    pub(crate) fn asset(&self, id: AssetId) -> AssetRef<'_> {
        AssetRef { game: self, id, spec: self.setup.asset(id), state: &self.state.support[id.index()] }
    }

    pub(crate) fn assets(&self) -> impl Iterator<Item = AssetRef<'_>> {
        (0..self.state.support.len() as u16).map(|id| self.asset(AssetId(id)))
    }

    pub(crate) fn known_asset(&self, id: AssetId) -> Result<AssetRef<'_>, Refusal> {
        Thing::Asset.known(id.0, self.state.support.len()).map(|()| self.asset(id))
    }

    /// The asset of which the players are being asked what is under it.
    pub(crate) fn landing(&self) -> Option<AssetRef<'_>> {
        let is_free = self.state.due.is_empty() && self.state.outcome.is_none();
        self.assets().find(|asset| is_free && asset.state.is_landing())
    }
}

impl Setup {
    pub(crate) fn asset(&self, id: AssetId) -> &AssetSpec {
        &self.file.support[id.index()]
    }

    pub(crate) fn side_of(&self, asset: AssetId) -> adjutant_engine::seat::SideId {
        side_named(&self.file, &self.asset(asset).side).expect("an asset's side is checked at set-up")
    }
}

impl AimPoint {
    fn check(&self, game: &Firefight) -> Ruling {
        match self {
            AimPoint::Unit(unit) => game.known_unit(*unit),
            AimPoint::Building(building) => game.known_building(*building),
            AimPoint::At(point) => crate::map::check_point(*point),
            AimPoint::Place(words) => Ok(text::name(words).map(drop)?),
        }
    }
}

impl AssetSpec {
    fn scatters(&self) -> bool {
        self.scatter && matches!(self.kind, AssetKind::Shells | AssetKind::Smoke)
    }

    fn sends_a_helicopter(&self) -> bool {
        self.kind == AssetKind::Lift && self.helicopter.is_some()
    }

    pub(crate) fn lifts_wounded(&self) -> bool {
        self.kind == AssetKind::Lift && self.helicopter.is_none()
    }
}

impl<'a> AssetRef<'a> {
    pub fn name(self) -> String {
        self.spec.name.trim().to_owned()
    }

    pub fn side(self) -> SideRef<'a> {
        self.game.side(self.game.setup.side_of(self.id))
    }

    /// In this battle's rounds, each of which may stand for several of the scenario's.
    pub fn delay(self) -> u32 {
        self.spec.delay.div_ceil(self.game.rules().activation.scenario_rounds())
    }

    pub fn radio_need(self) -> i32 {
        let rules = &self.game.rules().support;
        rules.radio - rules.per_failure * self.state.failures as i32
    }

    fn marker(self) -> Option<MarkerId> {
        let place = self.game.rules().markers.get_index_of(self.spec.marker.as_ref()?)?;
        Some(MarkerId(place as u16))
    }

    /// A lift's, if it can still fly.
    pub fn helicopter(self) -> Option<UnitRef<'a>> {
        let name = self.spec.helicopter.as_ref()?.trim();
        let can_fly = |it: &UnitRef| it.is_helicopter() && !it.is_out() && !it.damage().immobilised;
        self.side().units().find(|it| it.spec.name == name && can_fly(it))
    }

    /// With hands it comes as its own side's turn starts, and otherwise as the round does.
    fn is_due(self) -> bool {
        let (state, has_hands) = (&self.game.state, self.game.sequence().has_hands());
        let is_its_turn = !has_hands || state.active >= self.side().id;
        self.state
            .call
            .as_ref()
            .is_some_and(|it| it.round < state.round || it.round == state.round && is_its_turn)
    }

    fn require(self, condition: bool, fault: fn(String) -> BadSupport) -> Ruling {
        if condition { Ok(()) } else { Err(fault(self.name()).into()) }
    }

    pub fn may_be_called_by(self, unit: UnitRef) -> Ruling {
        let callers = &self.spec.callers;
        let is_named = callers.is_empty() || callers.iter().any(|name| name.trim() == unit.spec.name);
        unit.require(unit.spec.side == self.side().id && is_named, |unit| {
            BadSupport::NotACaller { unit, asset: self.name() }.into()
        })?;
        unit.may_take_action()?;
        unit.require_revealed()?;
        unit.require_unbroken()?;
        self.require(self.state.call.is_none(), |asset| BadSupport::Busy { asset })?;
        self.require(self.state.left > 0, |asset| BadSupport::UsedUp { asset })?;
        self.require(!self.spec.sends_a_helicopter() || self.helicopter().is_some(), |asset| {
            BadSupport::NoHelicopter { asset }
        })
    }

    fn check_target(self, target: Option<&AimPoint>) -> Ruling {
        match (target, self.spec.kind) {
            (None, AssetKind::Flare) => Ok(()),
            (Some(_), AssetKind::Flare) => Err(BadSupport::NoTarget.into()),
            (None, _) => Err(BadSupport::TargetNeeded { asset: self.name() }.into()),
            (Some(target), _) => target.check(self.game),
        }
    }
}
