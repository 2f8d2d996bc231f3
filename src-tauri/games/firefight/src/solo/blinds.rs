//! The solo opponent's own blinds, and the enemy's. It does not look under either, so that what it does with a
//! blind tells the player nothing.

use super::{Course, Heading, Knowledge, Seen, best_of};
use crate::UnitId;
use crate::view::Hiding;

/// A blind shows itself to an enemy within this many steps, and to another blind within the second.
const SPRINGS_WITHIN: [u32; 2] = [5, 2];
/// It goes closer sooner than try to spot with less of a chance.
const FAIR_CHANCE: f64 = 0.3;

impl Knowledge<'_> {
    pub fn is_hidden(&self, unit: UnitId) -> bool {
        self.unit(unit).hidden == Some(Hiding::Blind)
    }

    /// Whether it is a blind that has seen an enemy near enough to attack.
    pub fn springs(&self, unit: UnitId) -> bool {
        let is_near = |it: &Seen| {
            it.steps <= SPRINGS_WITHIN[usize::from(self.is_hidden(it.unit))] && self.can_see(unit, it.steps)
        };
        self.is_hidden(unit) && self.sees(unit).unwrap_or_default().iter().any(is_near)
    }

    /// Those near the enemy come first, and the rest take it in turns.
    pub(super) fn urgency_of_a_blind(&self, unit: UnitId) -> f64 {
        let blinds: Vec<UnitId> = self.own_units().filter(|&it| self.is_hidden(it)).collect();
        let place = blinds.iter().position(|&it| it == unit).unwrap_or(0);
        let turn = (place + 3 * self.view.round as usize) % blinds.len().max(1);
        let is_near = self.outlook(unit).gap.is_some_and(|gap| gap <= SPRINGS_WITHIN[0] + 2);
        (if is_near { 2.0 } else { 0.4 }) + 0.001 * turn as f64
    }

    /// It lies in wait, unless there is ground to take or waiting would not win.
    pub(super) fn course_of_a_blind(&self, unit: UnitId, seen: &[Seen]) -> Option<Course> {
        let defends =
            self.view.objectives.iter().any(|it| it.holder.is_some_and(|side| !self.is_an_enemy(side)));
        let objective = self.objective_for(unit);
        let advances = self.is_pressing()
            || !defends && (objective.is_some() || !self.is_patient() && self.lead().is_eq());
        let nearest = seen.iter().min_by_key(|it| it.steps).map(|it| Heading::Towards(it.unit));
        advances.then(|| Course::new(objective.or(nearest).unwrap_or(Heading::Forward), true))
    }

    /// The blind that it is likeliest to spot.
    pub(super) fn best_look(&self, unit: UnitId, seen: &[Seen]) -> Option<Seen> {
        let seen = seen.iter().filter(|_| self.view.options.spotters.contains(&unit));
        let chances = seen.map(|it| (self.chance_to_spot(unit, it), *it)).filter(|it| it.0 >= FAIR_CHANCE);
        best_of(chances).map(|it| it.1)
    }
}
