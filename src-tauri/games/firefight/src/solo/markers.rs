//! What markers are worth to the solo opponent, on its own units and on the enemy's.

use super::Knowledge;
use crate::spec::MarkerSpec;
use crate::{Place, UnitId};

/// The worth of one marker that hinders a unit, beside that of one figure.
const MARKER_WORTH: f64 = 0.3;
/// A rally can fail, and the next hit brings a marker back.
const KEPT_OFF: f64 = 0.2;

impl Knowledge<'_> {
    /// Above 0 if it is bad for the unit that has it, and below if it is good.
    pub(super) fn hindrance(&self, marker: &MarkerSpec) -> f64 {
        let slowing = self.scale().steps_in(marker.slower) - self.scale().steps_in(marker.faster);
        let effects = [
            -marker.fire.signum(),
            marker.fire_at.signum(),
            -marker.morale.signum(),
            i32::from(slowing > 0.0) - i32::from(slowing < 0.0),
            i32::from(marker.test_to_act || marker.out_at.is_some()),
        ];
        MARKER_WORTH * f64::from(effects.iter().sum::<i32>().signum())
    }

    /// Each marker of the rules, and how many of it lie on the unit.
    pub(super) fn markers_on(&self, unit: UnitId) -> impl Iterator<Item = (&MarkerSpec, u32)> {
        self.rules().markers.values().enumerate().map(move |(id, marker)| {
            let mark =
                self.view.marks.iter().find(|it| it.on == Place::Unit(unit) && it.marker.index() == id);
            (marker, mark.map_or(0, |it| it.count))
        })
    }

    /// Of the markers that a rally would take off, and that would not soon go by themselves.
    pub(super) fn worth_rallying_off(&self, unit: UnitId) -> f64 {
        let worth = |(marker, count): (&MarkerSpec, u32)| {
            let lasting = count.saturating_sub(marker.lose_on_activation + marker.lose_on_round);
            self.hindrance(marker) * f64::from(lasting.min(marker.lose_on_rally))
        };
        KEPT_OFF * self.markers_on(unit).map(worth).sum::<f64>()
    }
}
