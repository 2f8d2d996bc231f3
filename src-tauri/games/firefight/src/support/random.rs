//! Support and helicopters in random play. A battle with neither draws nothing, and so plays as it always has.

use adjutant_engine::dice::Stream;
use adjutant_engine::seat::Seat;

use super::AimPoint;
use super::view::{AssetView, LandingView};
use crate::spec::AssetKind;
use crate::view::Options;
use crate::{Command, Firefight};

pub(crate) fn command(game: &Firefight, options: &Options, rng: &mut Stream) -> Option<Command> {
    if let Some(LandingView { mut units, mut buildings, .. }) = LandingView::new(game) {
        units.retain(|_| rng.one_in(6));
        buildings.retain(|_| rng.one_in(3));
        return Some(Command::Under { units, buildings });
    }
    if !options.landers.is_empty() && rng.one_in(4) {
        return rng.pick(&options.landers).map(|&unit| Command::Land { unit });
    }
    let mut assets = AssetView::all(game, Seat::Shared);
    assets.retain(|asset| !asset.callers.is_empty());
    if assets.is_empty() || !rng.one_in(6) {
        return None;
    }
    let asset = rng.pick(&assets)?;
    let units = asset.targets.iter().copied().map(AimPoint::Unit);
    let buildings = game.buildings().map(|it| AimPoint::Building(it.id));
    let targets: Vec<_> =
        units.chain(buildings).chain([AimPoint::Place("the crossroads".to_owned())]).collect();
    let target = rng.pick(&targets).filter(|_| asset.kind != AssetKind::Flare).cloned();
    Some(Command::Call { unit: *rng.pick(&asset.callers)?, asset: asset.id, target })
}
