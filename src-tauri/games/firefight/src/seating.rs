//! Whose business a command is, where each side has a seat of its own.

use adjutant_engine::seat::SideId;

use crate::command::{Command, Setting};
use crate::correction::Correction;
use crate::{Firefight, Refusal, UnitId};

impl Firefight {
    /// The side that alone may set this by hand. None for what belongs to the whole table, and for
    /// the moves of the game, whose rulings ask for themselves.
    pub(crate) fn keeper_of(&self, command: &Command) -> Result<Option<SideId>, Refusal> {
        use Correction as C;
        let of_unit = |unit: UnitId| self.known_unit(unit).map(|()| Some(self.side_of(unit)));
        let of_side = |side: SideId| self.known_side(side).map(|()| Some(side));
        match command {
            Command::Casualty { unit, .. } | Command::TestMorale { unit } => of_unit(*unit),
            Command::Set {
                setting:
                    Setting::Dice { side, .. } | Setting::Specials { side, .. } | Setting::Solo { side, .. },
            } => of_side(*side),
            Command::Correct { correction } => match *correction {
                C::Figure { unit, .. }
                | C::Morale { unit, .. }
                | C::Cover { unit, .. }
                | C::Inside { unit, .. }
                | C::Surrounded { unit, .. }
                | C::Desperate { unit, .. }
                | C::Intruder { unit, .. }
                | C::Damage { unit, .. }
                | C::StopTask { unit }
                | C::OnTable { unit, .. }
                | C::Acted { unit, .. }
                | C::UnitName { unit, .. } => of_unit(unit),
                C::SideName { side, .. }
                | C::Hand { side, .. }
                | C::Special { side, .. }
                | C::Bonus { side, .. }
                | C::Beaten { side, .. } => of_side(side),
                C::Activations { .. } | C::Turn { .. } | C::Firers { .. } => Ok(Some(self.state.active)),
                C::SkipRoll => Ok(self.state.due.last().map(|roll| self.roller(roll))),
                C::Round { .. } | C::LastRound { .. } | C::Counter { .. } => Ok(None),
            },
            _ => Ok(None),
        }
    }
}
