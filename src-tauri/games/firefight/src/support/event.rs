//! What happens to support and helicopters: how each event is checked, and folded into the state.

use adjutant_buildings::BuildingId;
use serde::{Deserialize, Serialize};

use super::{AimPoint, BadSupport, Call, Scatter};
use crate::rolls::Purpose;
use crate::{AssetId, Event, Firefight, Ruling, Setup, State, Target, UnitId, limits};

/// These are stored in battles: add to them, and never change what one means.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SupportEvent {
    Called {
        unit: UnitId,
        asset: AssetId,
        target: Option<AimPoint>,
    },
    Unanswered {
        asset: AssetId,
    },
    /// It spends a use, and is to arrive in `round`. `delay` is for the log.
    Sent {
        asset: AssetId,
        target: Option<AimPoint>,
        round: u32,
        delay: u32,
    },
    /// Everybody learns its target.
    Arrived {
        asset: AssetId,
        target: Option<AimPoint>,
    },
    ScatterRolled {
        asset: AssetId,
        faces: Vec<u32>,
        scatter: Option<Scatter>,
    },
    /// The call is over. What it does to those under it follows.
    Landed {
        asset: AssetId,
        units: Vec<UnitId>,
        buildings: Vec<BuildingId>,
    },
    ShellsRolled {
        asset: AssetId,
        on: Target,
        faces: Vec<u32>,
        hits: u32,
    },
    /// A helicopter's move.
    Flew {
        unit: UnitId,
        lands: bool,
    },
    /// A lift sets its helicopter down, which costs no activation.
    SetDown {
        unit: UnitId,
    },
}

impl SupportEvent {
    pub(crate) fn has_a_secret(&self) -> bool {
        use SupportEvent::*;
        matches!(self, Called { target, .. } | Sent { target, .. } | Arrived { target, .. } if target.is_some())
    }

    pub(crate) fn rolled_for(&self) -> Option<Purpose> {
        match self {
            SupportEvent::ScatterRolled { .. } => Some(Purpose::Scatter),
            SupportEvent::ShellsRolled { .. } => Some(Purpose::Shells),
            _ => None,
        }
    }

    /// `answers` checks the faces against the roll that is due.
    pub(crate) fn vet(&self, game: &Firefight, answers: &dyn Fn(&[u32]) -> Ruling) -> Ruling {
        use SupportEvent::*;
        let aimed = |asset, target: &Option<AimPoint>| game.known_asset(asset)?.check_target(target.as_ref());
        match *self {
            Called { unit, asset, ref target } => game.known_unit(unit).and(aimed(asset, target)),
            Unanswered { asset } => game.known_asset(asset).map(drop),
            Sent { asset, ref target, round, delay } => {
                aimed(asset, target).and(limits::DELAY.check(delay))?;
                limits::ROUND.check(round.saturating_sub(delay))
            }
            Arrived { asset, ref target } => {
                aimed(asset, target).and_then(|()| game.asset(asset).require_call())
            }
            ScatterRolled { asset, ref faces, scatter } => {
                game.known_asset(asset).and(answers(faces))?;
                scatter.map_or(Ok(()), |it| limits::RANGE.check(it.steps).and(limits::HOUR.check(it.hour)))
            }
            Landed { asset, ref units, ref buildings } => {
                game.known_asset(asset)?.require_call()?;
                units.iter().try_for_each(|&unit| game.known_unit(unit))?;
                buildings.iter().try_for_each(|&it| game.known_building(it))
            }
            ShellsRolled { asset, on, ref faces, hits } => {
                game.known_asset(asset).and(on.known(game)).and(limits::HITS.check(hits)).and(answers(faces))
            }
            Flew { unit, .. } | SetDown { unit } => {
                game.known_unit(unit).and_then(|()| game.unit(unit).require_helicopter())
            }
        }
    }
}

impl Target {
    pub(super) fn known(self, game: &Firefight) -> Ruling {
        match self {
            Target::Unit(unit) => game.known_unit(unit),
            Target::Building { building } => game.known_building(building),
        }
    }
}

impl super::AssetRef<'_> {
    /// Once it has arrived it can only be called off.
    pub(crate) fn may_be_delayed(self, rounds: Option<u32>) -> Ruling {
        self.require_call().and(limits::DELAY.check(rounds.unwrap_or(0)))?;
        if rounds.is_some() && self.state.is_landing() { Err(BadSupport::LandingDue.into()) } else { Ok(()) }
    }

    fn require_call(self) -> Ruling {
        self.require(self.state.call.is_some(), |asset| BadSupport::NotCalled { asset })
    }
}

impl State {
    pub(crate) fn apply_support(&mut self, setup: &Setup, event: &SupportEvent) {
        use SupportEvent::*;
        match *event {
            Called { unit, asset, ref target } => {
                self.act(setup, unit, |acted| acted.called = true);
                self.support[asset.index()].asked.clone_from(target);
            }
            Unanswered { asset } => {
                let failures = &mut self.support[asset.index()].failures;
                *failures = (*failures + 1).min(limits::MOST_FAILURES);
            }
            Sent { asset, ref target, round, .. } => {
                let (asset, target) = (&mut self.support[asset.index()], target.clone());
                (asset.left, asset.failures) = (asset.left.saturating_sub(1), 0);
                asset.call = Some(Call { target, round, has_arrived: false, scatter: None, is_stale: false });
            }
            Arrived { asset, .. } => {
                self.support[asset.index()].call.iter_mut().for_each(|call| call.has_arrived = true);
                self.step += 1;
            }
            ScatterRolled { asset, scatter, .. } => {
                self.support[asset.index()].call.iter_mut().for_each(|call| call.scatter = scatter);
            }
            Landed { asset, .. } => {
                self.support[asset.index()].call = None;
                self.step += 1;
            }
            ShellsRolled { .. } => {}
            Flew { unit, lands } => {
                self.begin_move(setup, unit);
                self.set_flying(unit, !lands);
            }
            SetDown { unit } => self.set_flying(unit, false),
        }
        if event.rolled_for().is_some() {
            self.finish_roll();
        }
    }

    pub(crate) fn set_flying(&mut self, unit: UnitId, flying: bool) {
        let unit = self.unit_mut(unit);
        (unit.flying, unit.cover) = (flying, false);
        unit.watching &= !flying;
    }

    /// With none, it is called off.
    pub(crate) fn set_delay(&mut self, asset: AssetId, rounds: Option<u32>) {
        let (call, now) = (&mut self.support[asset.index()].call, self.round);
        *call = call.take().zip(rounds).map(|(call, rounds)| Call { round: now + rounds, ..call });
    }

    pub(crate) fn follow_aim_points(&mut self, event: &Event) {
        for call in self.support.iter_mut().filter_map(|asset| asset.call.as_mut()) {
            call.is_stale |= event.mover().is_some_and(|unit| call.target == Some(AimPoint::Unit(unit)));
        }
    }
}
