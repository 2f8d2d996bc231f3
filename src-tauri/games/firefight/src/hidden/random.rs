//! Random play's orders for blinds and against them.

use adjutant_engine::dice::Stream;
use adjutant_engine::game::Game;
use adjutant_engine::seat::Seat;

use super::spotting::Spotting;
use crate::random_play::aimed_shot;
use crate::{Aim, Command, Firefight, Range, UnitId};

/// Mostly none, so that the game goes on.
pub(crate) fn command(game: &Firefight, rng: &mut Stream) -> Option<(Seat, Command)> {
    let choice = game.uses_hiding().then(|| rng.below(40)).filter(|&it| it < 12)?;
    let seat = Seat::Side(game.state.acting_side());
    let (view, known) = (game.view(seat), game.as_known_to(seat, |_| true));
    let options = &view.options;
    let own: Vec<UnitId> = game.side(options.side).blinds().map(|it| it.id).collect();
    let command = match choice {
        0 => Command::Reveal { unit: *rng.pick(&own).filter(|&&it| game.unit(it).may_reveal().is_ok())? },
        1 => Command::BringOn { side: options.side, reserve: rng.pick(&view.hidden?.reserves)?.reserve },
        2..6 => {
            let firer = *rng.pick(&own).filter(|it| options.firers.contains(it))?;
            aimed_shot(&known, firer, (*rng.pick(&options.targets)?).into(), Aim::default(), rng)?
        }
        _ => {
            let (&unit, &blind) = (rng.pick(&options.spotters)?, rng.pick(&options.spot_targets)?);
            let cover = Some(rng.one_in(2));
            let bands = Spotting::new(known.unit(unit), blind, cover).ok()?.preview().bands;
            Command::Spot { unit, blind, range: Range::Steps(rng.pick(&bands)?.steps.into()), cover }
        }
    };
    Some((seat, command))
}
