//! A smart city: who runs City Hall, and what the city lets each side do.

mod panic;
mod partisans;
pub(crate) mod view;

use crate::prelude::*;
use crate::setup::CityPlan;

#[derive(Clone, Copy)]
pub(crate) struct CityRef<'a> {
    game: &'a Ogre,
    plan: &'a CityPlan,
}

impl Ogre {
    pub(crate) fn city(&self) -> Option<CityRef<'_>> {
        self.setup.city.as_ref().map(|plan| CityRef { game: self, plan })
    }
}

impl CityRef<'_> {
    pub fn has_lost_hall(self) -> bool {
        self.game.units().any(|unit| !unit.is_in_play() && unit.is_city_hall())
    }

    /// A hidden unit counts for nothing here until it is shown, or this would give it away.
    pub fn run_by(self) -> Option<SideId> {
        let hall = self.plan.hall.filter(|_| !self.has_lost_hall())?;
        let there =
            || self.game.units_in(Some(hall)).filter(|unit| !unit.hidden && !unit.kind().is_building());
        let Some(enemy) = there().find(|unit| unit.side != self.plan.friendly) else {
            return Some(self.plan.friendly);
        };
        let has_team = there().any(|unit| unit.kind().is(Trait::CivilAffairs));
        (has_team && there().all(|unit| unit.side == enemy.side)).then_some(enemy.side)
    }
}

impl SideRef<'_> {
    pub fn runs_city_hall(self) -> bool {
        self.game.city().and_then(CityRef::run_by) == Some(self.id)
    }

    pub fn may_calm(self) -> Ruling {
        let (game, flow) = (self.game, self.game.flow());
        game.nothing_is_due()?;
        refuse_if(flow.phase != Phase::Recovery || !self.runs_city_hall(), Timing::NotCityHallsMoment)?;
        refuse_if(flow.so_far.calmed >= game.rules().city.calmed_each_turn, Timing::CityHallIsSpent)?;
        refuse_if(!game.land().known().any(|(_, ground)| ground.panic), Timing::NoPanic)
    }
}

impl UnitRef<'_> {
    pub fn is_city_hall(self) -> bool {
        self.game.setup.city.is_some() && self.game.setup.is_city_hall(self.kind)
    }

    /// It is in the city, and an opponent runs City Hall, which weakens its cover.
    pub fn is_watched(self) -> bool {
        let in_city = self.hex.is_none_or(|hex| self.game.setup.is_in_city(hex));
        in_city && self.game.city().and_then(CityRef::run_by).is_some_and(|side| side != self.side)
    }

    pub fn may_pacify(self) -> Ruling {
        self.owner().has_the_turn().and(self.game.nothing_is_due())?;
        refuse_if(self.game.flow().phase != Phase::Fire, Timing::NotFirePhase)?;
        self.unable(&[
            (!self.kind().is(Trait::CivilAffairs), Cannot::NotCivilAffairs),
            (!self.ground().is_in_panic(), Cannot::NoPanic),
            (self.acted.pacifying, Cannot::AlreadyPacifying),
        ])
    }

    /// `hex` is where its move ended, or one that it passed through.
    fn may_be_ambushed(self, hex: Option<Hex>) -> Ruling {
        self.game.is_moving_time()?;
        let in_town = match hex {
            Some(hex) => self.game.setup.is_in_city(hex) && self.game.land().at(hex).terrain == Terrain::Town,
            // A unit with no hex number and no known terrain is where the players say.
            None => matches!(self.ground.terrain, Terrain::Clear | Terrain::Town),
        };
        refuse_if(self.owner().has_partisans() || !self.is_moving(), BadTarget::AmbushNeedsMover)?;
        refuse_if(!in_town, BadTarget::OutsideCity)?;
        refuse_if(hex != self.hex && self.carrier().is_halted(), BadTarget::CannotGoBack)
    }
}
