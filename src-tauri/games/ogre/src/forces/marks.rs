//! What a unit's marks and traits do to it, and who may see them.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::{Seat, SideId};

use crate::Ogre;
use crate::refusal::{BadTarget, Ruling, bad_target};
use crate::spec::{Mark, Trait};

impl Ogre {
    /// Each with its place in the scenario.
    pub(crate) fn marks(&self, id: UnitId) -> impl Iterator<Item = (u8, &Mark)> {
        self.unit(id).marks.iter().map(|&(mark, _)| (mark, &self.setup.file.marks[usize::from(mark)]))
    }

    /// By its type, or by a mark.
    pub(crate) fn has(&self, id: UnitId, it: Trait) -> bool {
        self.kind(id).is(it) || self.marks(id).any(|(_, mark)| mark.traits.contains(&it))
    }

    /// The only side that knows a mark or a counter, if it is a secret.
    pub(crate) fn keeper(&self, known_to: &Option<String>, owner: SideId) -> Option<SideId> {
        known_to.as_ref().map(|id| self.setup.file.side_id(id).unwrap_or(owner))
    }

    /// A side may know what is marked and not where that is.
    pub(crate) fn sees_mark(&self, mark: u8, id: UnitId, seat: Seat) -> bool {
        let keeper = self.keeper(&self.setup.file.marks[usize::from(mark)].known_to, self.unit(id).side);
        keeper.is_none_or(|side| self.shows_secrets(side, seat) && !self.is_hidden_from(id, seat))
    }

    /// What it is, for a side that may know that and not which counter it is.
    pub(crate) fn identity(&self, id: UnitId, knower: SideId) -> String {
        let unit = self.unit(id);
        if unit.hidden && unit.side != knower { self.kind(id).name.clone() } else { self.true_name(id) }
    }

    pub(crate) fn is_exposed(&self, id: UnitId) -> bool {
        !self.has(id, Trait::OffMap) && !self.has(id, Trait::CannotBeAttacked)
    }

    pub(crate) fn may_be_attacked(&self, id: UnitId) -> Ruling {
        self.present(id)?;
        bad_target(&[
            (self.has(id, Trait::OffMap), BadTarget::OffMap),
            (self.has(id, Trait::CannotBeAttacked), BadTarget::Forbidden),
        ])
    }

    pub(crate) fn is_sheltered(&self, id: UnitId) -> bool {
        self.has(id, Trait::Sheltered) && self.flow().overrun.is_none()
    }

    /// What a D would set off on the unit itself, or on the weapon in this place of its arms.
    pub(crate) fn explosive(&self, id: UnitId, weapon: Option<u8>) -> Option<(u8, &Mark)> {
        self.held(id, weapon).find(|(_, mark)| mark.explodes > 0)
    }

    pub(crate) fn held(&self, id: UnitId, weapon: Option<u8>) -> impl Iterator<Item = (u8, &Mark)> {
        let holder = weapon.and_then(|weapon| self.mounts(id).get(usize::from(weapon))?.id);
        let weapons = &self.setup.file.weapons;
        self.marks(id)
            .filter(move |(_, it)| it.weapon.as_ref().and_then(|id| weapons.get_index_of(id)) == holder)
    }
}
