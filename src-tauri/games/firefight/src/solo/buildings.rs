//! With no map: when a squad goes indoors, and when it burns the enemy out.

use adjutant_buildings::{BuildingId, Work};

use super::orders::Action;
use super::{Course, Heading, Knowledge, Seen, Temperament};
use crate::{Health, Morale, Shelter, UnitId};

/// Sappers within this many steps of a garrison have less to fear from going on than from stopping.
const NEARLY_THERE: u32 = 4;

impl Knowledge<'_> {
    pub fn building_of(&self, unit: UnitId) -> Option<BuildingId> {
        if let Some(Shelter::Building(building)) = self.unit(unit).inside { Some(building) } else { None }
    }

    pub(super) fn has_sappers(&self, unit: UnitId) -> bool {
        self.unit(unit).figures.iter().any(|it| it.sapper && it.health == Health::Fit)
    }

    pub(super) fn is_lighting_a_fire(&self, unit: UnitId) -> bool {
        matches!(self.unit(unit).task, Some(Work::Arson { .. }))
    }

    /// Whether it would go indoors, if a building were near.
    pub(super) fn would_shelter(&self, id: UnitId, action: Option<&Action>, course: Option<Course>) -> bool {
        let unit = self.unit(id);
        let is_free = unit.inside.is_none() && unit.task.is_none() && unit.morale != Morale::Broken;
        let is_firing = matches!(action, Some(Action::Fire(_)));
        let is_wanted = match course.map(|it| it.heading) {
            _ if matches!(action, Some(Action::Assault(_) | Action::Burn(_))) => false,
            Some(Heading::Cover) => true,
            // Indoors fewer can fire, so one that has cover and a shot keeps both.
            None => !is_firing || unit.morale == Morale::Pinned,
            Some(Heading::Wall(_) | Heading::Back) => false,
            // One squad covers the attack from a house.
            Some(_) => {
                is_firing
                    && !self.has_sappers(id)
                    && self.own_units().all(|it| self.building_of(it).is_none())
            }
        };
        is_free && is_wanted && !self.is_hidden(id) && self.shelters(id).next().is_some()
    }

    /// The building within a move of it, as it has been told.
    pub(super) fn shelter_at_hand(&self, unit: UnitId) -> Option<Course> {
        let building = self.outlook(unit).shelter.filter(|&told| self.shelters(unit).any(|it| it == told))?;
        Some(Course::new(Heading::Into(building), true))
    }

    fn would_burn(&self, unit: UnitId, enemy: UnitId) -> Option<BuildingId> {
        let is_able = self.unit(unit).morale < Morale::Broken
            && self.unit(unit).vehicle.is_none()
            && self.building_of(unit).is_none();
        let is_a_garrison = self.is_an_enemy(self.unit(enemy).side) && !self.unit(enemy).contested;
        self.building_of(enemy)
            .filter(|&it| is_able && is_a_garrison && self.can_be_lit(it) && self.is_pressing())
    }

    /// A fresh garrison would cut the sappers down on their way, and only the bold take that risk.
    fn is_worth_a_rush(&self, garrison: &Seen) -> bool {
        let unit = self.unit(garrison.unit);
        self.temperament == Temperament::Bold
            || garrison.steps <= NEARLY_THERE
            || unit.morale != Morale::Steady
            || 2 * unit.fit as usize <= unit.figures.len()
    }

    /// Whether it is the squad to send against a garrison that its friends have under fire.
    pub(super) fn has_a_house_to_burn(&self, unit: UnitId) -> bool {
        let mut engaged = self.own_units().filter(|&it| it != unit).flat_map(|it| self.outlook(it).seen);
        self.has_sappers(unit)
            && engaged.any(|it| self.is_worth_a_rush(&it) && self.would_burn(unit, it.unit).is_some())
    }

    /// The garrison's building, once it stands at the wall.
    pub(super) fn house_to_light(&self, unit: UnitId) -> Option<BuildingId> {
        let wall = self.outlook(unit).wall.filter(|&it| self.may_set_alight(unit, it))?;
        self.units().any(|it| self.would_burn(unit, it.id) == Some(wall)).then_some(wall)
    }

    /// Sappers make for a garrison that they see. Others burn only one that they have come up against.
    pub(super) fn course_to_burn(&self, unit: UnitId, seen: &[Seen]) -> Option<Course> {
        let seen =
            seen.iter().filter(|it| it.steps <= 1 || self.has_sappers(unit) && self.is_worth_a_rush(it));
        let garrisons = seen.filter_map(|it| Some((it, self.would_burn(unit, it.unit)?)));
        let (garrison, building) = garrisons.min_by_key(|it| it.0.steps)?;
        Some(match garrison.steps <= self.whole_steps(unit) {
            true => Course::new(Heading::Wall(building), false),
            false =>
            // Cover would cost it the pace that reaches the wall next time.
            {
                Course::new(Heading::Towards(garrison.unit), garrison.steps > 2 * self.whole_steps(unit))
            }
        })
    }
}
