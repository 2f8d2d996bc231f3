//! A side in its battle.

use std::ops::Deref;

use adjutant_engine::seat::SideId;
use adjutant_engine::text::Name;

use crate::state::SideState;
use crate::{Firefight, Refusal, Ruling, UnitRef, setup};

#[derive(Clone, Copy)]
pub(crate) struct SideRef<'a> {
    pub game: &'a Firefight,
    pub id: SideId,
    pub spec: &'a setup::Side,
    pub state: &'a SideState,
}

impl Deref for SideRef<'_> {
    type Target = SideState;

    fn deref(&self) -> &SideState {
        self.state
    }
}

impl<'a> SideRef<'a> {
    pub fn units(self) -> impl Iterator<Item = UnitRef<'a>> {
        self.game.setup.units_of(self.id).map(move |id| self.game.unit(id))
    }

    pub fn in_play(self) -> bool {
        self.units().any(UnitRef::in_play)
    }

    /// Anybody may correct a side that has none.
    pub fn has_a_player(self) -> bool {
        self.solo.is_none() && self.game.setup.civilians != Some(self.id)
    }

    pub fn is_active(self) -> bool {
        self.id == self.game.state.active
    }

    /// Unless the `condition` holds, refuses in this side's name.
    pub fn require(self, condition: bool, refusal: impl FnOnce(Name) -> Refusal) -> Ruling {
        if condition { Ok(()) } else { Err(refusal(self.name.clone())) }
    }
}
