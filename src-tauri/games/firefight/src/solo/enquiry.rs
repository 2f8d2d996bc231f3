//! What the solo opponent asks besides who is in sight. Saying nothing is saying no, so play never has to wait for it.

use adjutant_buildings::BuildingId;
use adjutant_engine::seat::SideId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::SoloEvent;
use crate::map::Site;
use crate::{Event, Firefight, Refusal, Ruling, Shelter, Umpire, UnitId, UnitRef, limits, sentences};

/// A building is no place to fight from unless this many can fire from one face.
const FEWEST_WINDOWS: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Enquiry {
    /// Which building is within a move of the unit.
    Shelter { unit: UnitId },
    /// Who is near an objective, for a card. With a `side`, any one of its units will do.
    Near { objective: u32, steps: u32, side: Option<SideId> },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SoloEnquiry {
    pub prompt: String,
    /// The unit that it is about.
    pub unit: Option<UnitId>,
    /// What the answer can name.
    pub buildings: Vec<BuildingId>,
    pub units: Vec<UnitId>,
    /// It wants every unit that is near, and not just one.
    pub several: bool,
}

impl UnitRef<'_> {
    /// The buildings that it could enter, and would be the better for.
    pub fn shelters(self) -> impl Iterator<Item = BuildingId> {
        let houses = self.game.buildings().filter(move |house| {
            Shelter::Building(house.id).admits(self).is_ok()
                && house.has_walls()
                && !house.is_burning()
                && !house.is_being_lit()
                && !house.holds_enemies_of(self.spec.side)
                // A second squad would only share the first one's windows.
                && house.occupants().next().is_none()
                && house.measures().firers.into_iter().any(|it| it >= FEWEST_WINDOWS)
        });
        houses.map(|house| house.id)
    }
}

impl Enquiry {
    pub(crate) fn view(self, game: &Firefight) -> SoloEnquiry {
        let (unit, buildings, units) = match self {
            Enquiry::Shelter { unit } => (Some(unit), game.unit(unit).shelters().collect(), Vec::new()),
            Enquiry::Near { side, .. } => {
                let is_meant = |it: &UnitRef| side.is_none_or(|side| it.spec.side == side);
                let units = game.units().filter(|it| it.in_play() && !it.is_blind() && !it.is_carried());
                (None, Vec::new(), units.filter(is_meant).map(|it| it.id).collect())
            }
        };
        let several = matches!(self, Enquiry::Near { side: None, .. });
        SoloEnquiry {
            prompt: sentences::solo::enquiry(game, self, &buildings),
            unit,
            buildings,
            units,
            several,
        }
    }

    pub(crate) fn vet(self, game: &Firefight) -> Ruling {
        match self {
            Enquiry::Shelter { unit } => game.known_unit(unit),
            Enquiry::Near { objective, steps, side } => game
                .known_objective(objective)
                .and(limits::RANGE.check(steps))
                .and(side.map_or(Ok(()), |side| game.known_side(side))),
        }
    }
}

impl Firefight {
    pub(crate) fn solo_enquiry(&self) -> Option<Enquiry> {
        let is_its_move = self.side(self.state.acting_side()).solo.is_some();
        self.state.solo.enquiry.filter(|_| is_its_move && self.watchers_question().is_none())
    }
}

impl Umpire<'_> {
    /// True if the map has answered it, so that the player need not.
    pub(super) fn enquire(&mut self, enquiry: Enquiry) -> bool {
        let Some(map) = self.game.map() else {
            self.emit(Event::Solo(SoloEvent::Enquired(enquiry)));
            return false;
        };
        let SoloEnquiry { mut buildings, mut units, .. } = enquiry.view(&self.game);
        match enquiry {
            Enquiry::Shelter { unit } => {
                let unit = self.game.unit(unit);
                buildings.retain(|&it| map.is_within(unit, Site::Building(it), unit.reach(false)));
            }
            Enquiry::Near { objective, steps, .. } => units
                .retain(|&it| map.is_within(self.game.unit(it), Site::Objective(objective), steps.into())),
        }
        self.emit(Event::Solo(SoloEvent::Told { enquiry, building: buildings.first().copied(), units }));
        true
    }

    pub(super) fn answer_enquiry(&mut self, building: Option<BuildingId>, mut units: Vec<UnitId>) -> Ruling {
        let enquiry = self.game.solo_enquiry().ok_or(Refusal::NoQuestion)?;
        let offered = enquiry.view(&self.game);
        units.sort_unstable();
        units.dedup();
        if building.is_some_and(|it| !offered.buildings.contains(&it))
            || units.iter().any(|it| !offered.units.contains(it))
        {
            return Err(Refusal::NotAnAnswer { question: offered.prompt });
        }
        self.emit(Event::Solo(SoloEvent::Told { enquiry, building, units }));
        Ok(())
    }
}
