//! Where a course takes a counter, for the solo opponent and the bots.

use adjutant_engine::table::{Point, nearest_to, towards};

use super::{Map, Site};
use crate::UnitRef;
use crate::solo::{Course, Heading};

/// It stops this many steps short of an enemy.
const ARMS_LENGTH: f64 = 0.9;

impl Map<'_> {
    /// Always out of doors. None for a unit that has no counter.
    pub(crate) fn steer(self, unit: UnitRef, Course { heading, cover, run }: Course) -> Option<Point> {
        let (field, mover, from, far) = (self.field, unit.mover(), self.last_place(unit)?, unit.reach(run));
        let enemies = self.units().filter(|it| it.0.is_enemy_of(unit.spec.side)).map(|it| it.1);
        let nearest = nearest_to(from, enemies).unwrap_or(from);
        let outside = |at| field.building_at(at).map_or(at, |it| field.doorstep(it, from));
        let go = |goal, short: f64| {
            field.advance(
                mover,
                from,
                outside(field.snap(goal)),
                far.min(field.distance(from, goal) - short).max(0.0),
            )
        };
        let straight = match heading {
            Heading::Towards(enemy) => {
                go(self.last_place(self.game.unit(enemy)).unwrap_or(nearest), ARMS_LENGTH)
            }
            Heading::Forward => go(nearest, ARMS_LENGTH),
            Heading::Objective(place) => {
                go(self.piece(Site::Objective(place)).map_or(field.area.centre(), |it| it.centre), 0.0)
            }
            Heading::Back => go(towards(from, nearest, -far), 0.0),
            Heading::Cover => from,
            Heading::Into(building) | Heading::Wall(building) => {
                go(self.piece(Site::Building(building)).map_or(from, |it| it.centre), 0.0)
            }
        };
        // For cover it gives up no more than half of its progress.
        let detour = if heading == Heading::Cover { far } else { far / 2.0 };
        let is_within = |&at: &Point| {
            field.distance(straight, at) <= detour
                && field.distance(from, at) <= far
                && field.route(mover, from, at).is_some_and(|it| it.cost <= far)
        };
        let hides = if cover { field.cover_near(straight) } else { Vec::new() };
        let hide = nearest_to(straight, hides.into_iter().filter(is_within));
        Some(outside(hide.unwrap_or(straight)))
    }
}
