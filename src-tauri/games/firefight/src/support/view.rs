//! Support, as a seat is shown it. Only a side that has made a call is shown its target, until it arrives.

use adjutant_buildings::BuildingId;
use adjutant_engine::seat::{Seat, SideId};
use serde::Serialize;
use ts_rs::TS;

use super::{AimPoint, AssetRef, words};
use crate::spec::AssetKind;
use crate::{AssetId, Firefight, UnitId, UnitRef};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct AssetView {
    pub id: AssetId,
    pub side: SideId,
    pub name: String,
    pub kind: AssetKind,
    /// What it does, and how soon.
    pub effect: String,
    /// What the next call needs: "Radio 3+".
    pub radio: Option<String>,
    /// A call made now would come after the last round.
    pub is_too_late: bool,
    /// Its uses.
    pub left: u32,
    /// This seat's units that may call it now.
    pub callers: Vec<UnitId>,
    /// Who may, in words.
    pub called_by: String,
    /// The units worth offering as its target, while it has callers.
    pub targets: Vec<UnitId>,
    pub coming: Option<ComingView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ComingView {
    pub rounds: u32,
    /// "next round".
    pub when: String,
    /// None where this seat may not know it.
    pub target: Option<String>,
}

/// Play is waiting for the command `under`.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LandingView {
    pub asset: AssetId,
    /// "Mortars: 8 in from Mill, towards 4 o’clock".
    pub title: String,
    /// How to read the direction, if it has scattered.
    pub clock: Option<String>,
    /// What can be under it. Whoever is inside goes with their building or vehicle.
    pub units: Vec<UnitId>,
    pub buildings: Vec<BuildingId>,
    /// What it was aimed at, if it is on target and that has not moved.
    pub likely: Option<AimPoint>,
}

impl AssetView {
    pub(crate) fn all(game: &Firefight, seat: Seat) -> Vec<AssetView> {
        game.assets().map(|asset| AssetView::new(asset, seat)).collect()
    }

    fn new(asset: AssetRef, seat: Seat) -> AssetView {
        let (game, side) = (asset.game, asset.side());
        let callers = side.units().filter(|&it| seat.acts_for(side.id) && asset.may_be_called_by(it).is_ok());
        let callers: Vec<UnitId> = callers.map(|unit| unit.id).collect();
        let is_worthwhile = |it: &UnitRef| match asset.spec.kind {
            AssetKind::Shells => it.is_enemy_of(side.id),
            AssetKind::Smoke => true,
            AssetKind::Flare => false,
            AssetKind::Lift => it.spec.side == side.id,
        };
        let targets = game.units().filter(|it| !callers.is_empty() && it.is_outside() && is_worthwhile(it));
        let coming = asset.state.call.as_ref().map(|call| {
            let rounds = call.round.saturating_sub(game.state.round);
            let target = call.target.as_ref().filter(|_| call.has_arrived || seat.sees_secrets_of(side.id));
            ComingView {
                rounds,
                when: if call.has_arrived { "now".to_owned() } else { words::when(rounds) },
                target: target.map(|it| it.name(game)),
            }
        });
        AssetView {
            id: asset.id,
            side: side.id,
            name: asset.name(),
            kind: asset.spec.kind,
            effect: asset.effect(),
            radio: asset.spec.radio.then(|| words::radio(asset.radio_need())),
            is_too_late: game.state.round + asset.delay() > game.state.last_round,
            left: asset.state.left,
            targets: targets.map(|unit| unit.id).collect(),
            callers,
            called_by: asset.called_by(),
            coming,
        }
    }
}

impl LandingView {
    pub(crate) fn new(game: &Firefight) -> Option<LandingView> {
        let asset = game.landing()?;
        let call = asset.state.call.as_ref()?;
        let is_served = |it: &UnitRef| asset.spec.kind != AssetKind::Lift || !it.is_enemy_of(asset.side().id);
        let units: Vec<UnitId> =
            game.units().filter(|it| it.is_outside() && is_served(it)).map(|it| it.id).collect();
        let buildings: Vec<BuildingId> = game.buildings().map(|it| it.id).collect();
        let likely = match call.target.as_ref().filter(|_| call.scatter.is_none() && !call.is_stale) {
            Some(&AimPoint::Unit(unit)) if units.contains(&unit) => Some(AimPoint::Unit(unit)),
            Some(&AimPoint::Unit(unit)) => game.unit(unit).building().map(AimPoint::Building),
            Some(&AimPoint::Building(building)) => Some(AimPoint::Building(building)),
            _ => None,
        };
        let likely = likely.filter(|it| !matches!(it, AimPoint::Building(id) if !buildings.contains(id)));
        Some(LandingView {
            asset: asset.id,
            title: asset.landing_place(call),
            clock: call.scatter.map(|_| asset.clock()),
            units,
            buildings,
            likely,
        })
    }
}

impl UnitRef<'_> {
    fn is_outside(self) -> bool {
        self.in_play() && self.inside.is_none() && !self.flying
    }
}
