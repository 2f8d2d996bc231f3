//! Fits what a unit would like to do, where it stands and where it would go, to the rules' order of fire and movement.

use super::orders::Action;
use super::{Course, Heading, Knowledge, Seen, Temperament};
use crate::spec::FireOrder;
use crate::{Aim, Morale, UnitId};

/// A unit gives up a shot that is worth less, to move.
pub(super) const MOVE_BELOW: f64 = 0.5;
/// A bold unit, or one that makes for an objective, moves first if it then keeps this share of its shot's worth.
const KEPT_ON_THE_MOVE: f64 = 0.45;

impl Knowledge<'_> {
    /// If it is left with only a course, and may fire after moving, its shot is a second order.
    pub(super) fn reconcile(
        &self,
        unit: UnitId,
        action: Option<Action>,
        course: Option<Course>,
    ) -> (Option<Action>, Option<Course>) {
        let (Some(deed), Some(Course { heading, .. })) = (&action, course) else { return (action, course) };
        let order = self.rules().order();
        let moves_first = match deed {
            Action::Assault(_) | Action::Burn(_) => return (action, None),
            _ if !order.moves_after_firing() && self.is_burning(unit) => true,
            _ if !order.moves_after_firing() && matches!(heading, Heading::Wall(_)) => true,
            Action::Fire(shot) if order == FireOrder::OnlyOne => shot.worth < MOVE_BELOW,
            Action::Fire(shot) if order.fires_after_moving() => {
                let steps = self.range_after(unit, heading, shot.steps);
                let later = self.moving_shot(unit, shot.target, steps);
                let is_urgent =
                    matches!(heading, Heading::Objective(_)) || self.temperament == Temperament::Bold;
                match order {
                    FireOrder::Either => later > shot.worth,
                    // Cover lasts, and the shot that it costs is only one.
                    _ if matches!(heading, Heading::Cover | Heading::Into(_)) && later > 0.0 => true,
                    _ if is_urgent => later >= KEPT_ON_THE_MOVE * shot.worth || shot.worth < MOVE_BELOW,
                    _ => later >= shot.worth,
                }
            }
            _ => false,
        };
        match moves_first {
            true => (None, course),
            false => (action, course.filter(|_| order.moves_after_firing())),
        }
    }

    fn range_after(&self, unit: UnitId, heading: Heading, steps: u32) -> u32 {
        match heading {
            Heading::Towards(_) | Heading::Forward | Heading::Wall(_) => {
                steps.saturating_sub(self.whole_steps(unit)).max(1)
            }
            Heading::Back => steps + self.allowance(unit),
            Heading::Objective(_) | Heading::Cover | Heading::Into(_) => steps,
        }
    }

    /// The worth of a shot from that range after a move. Nothing, where the rules allow none.
    fn moving_shot(&self, unit: UnitId, target: UnitId, steps: u32) -> f64 {
        let aim = Aim { moved: Some(true), ..Aim::default() };
        self.aimed_shot(unit, target, steps, &aim).map_or(0.0, |it| it.worth)
    }

    /// Whether an advance would bring a fair shot at this enemy in the same activation.
    pub(super) fn can_close_and_fire(&self, unit: UnitId, enemy: &Seen) -> bool {
        let steps = self.range_after(unit, Heading::Forward, enemy.steps);
        self.rules().order().fires_after_moving()
            && self.unit(unit).inside.is_none()
            && self.moving_shot(unit, enemy.unit, steps) >= MOVE_BELOW
    }

    /// Whether it is worth asking what it sees after this move.
    pub(super) fn may_find_a_shot(&self, unit: UnitId, course: Course, pace: u32) -> bool {
        let closer = if course.heading.is_an_advance() { self.allowance(unit) * pace } else { 0 };
        self.rules().order().fires_after_moving() && !course.run && self.guess_shot(unit, closer, 1.0) > 0.0
    }

    /// For a unit that does nothing before it moves.
    pub(super) fn should_run(&self, unit: UnitId, course: Course) -> bool {
        // Whoever runs into range is shot at first, with no shot of its own.
        let ends_in_range = || self.guess_shot(unit, self.reach(unit, true).ceil() as u32, 1.0) > 0.0;
        self.view.options.runners.contains(&unit)
            && match course.heading {
                Heading::Cover | Heading::Into(_) | Heading::Wall(_) => false,
                Heading::Back => self.unit(unit).morale == Morale::Broken,
                _ => !ends_in_range(),
            }
    }

    /// One that saw nobody last time looks only after its move, which saves the player a question.
    pub(super) fn moves_before_looking(&self, unit: UnitId) -> bool {
        self.rules().order().fires_after_moving()
            && self.outlook(unit).is_blind
            && self.view.options.movers.contains(&unit)
            && self.course(unit, &[], None).is_some_and(|it| {
                it.heading.is_an_advance() && !self.should_run(unit, it) && self.may_find_a_shot(unit, it, 1)
            })
    }
}
