//! What each effect of a card or an event does.

use adjutant_buildings::VillageEvent;
use adjutant_engine::seat::SideId;

use super::query::{building_named, side_named};
use crate::correction::LARGEST_TALLY;
use crate::hidden::Why;
use crate::rolls::Roll;
use crate::spec::Effect;
use crate::specials::waiting_reserves;
use crate::{Event, MarkerId, Morale, Place, Umpire, UnitId};

impl Umpire<'_> {
    /// Gives the rolls that it calls for.
    pub(crate) fn bring_about(&mut self, by: SideId, effect: &Effect, units: &[UnitId]) -> Vec<Roll> {
        match *effect {
            Effect::Mine(amount) | Effect::Hits(amount) => {
                if let (Effect::Mine(_), &[unit]) = (effect, units) {
                    self.catch_moving(unit);
                }
                return units.iter().map(|&target| Roll::Blast { by, target, amount, modifier: 0 }).collect();
            }
            Effect::TestMorale if self.game.rules().morale.enabled => {
                return units.iter().copied().map(Roll::morale).collect();
            }
            Effect::MoveTimes(pace) => units.iter().for_each(|&unit| self.record_move(unit, None, pace)),
            Effect::Steady => units.iter().for_each(|&unit| self.steady(unit)),
            Effect::Reveal => units.iter().for_each(|&unit| self.reveal(unit, Why::Told)),
            Effect::ChangeSide(ref side) => {
                for &unit in units {
                    self.reveal(unit, Why::Told);
                    side_named(&self.game.setup.file, side)
                        .into_iter()
                        .for_each(|side| self.change_side(unit, side));
                }
            }
            Effect::Heal(most) => units.iter().for_each(|&unit| self.heal(unit, most)),
            Effect::Arrive(ref names) => {
                waiting_reserves(&self.game, names).into_iter().for_each(|unit| self.arrive(unit));
                self.bring_on_secret_reserves(names);
            }
            Effect::Ignite(ref name) => {
                if let Ok(building) = building_named(&self.game.setup.file, name) {
                    self.light(building, by);
                }
            }
            Effect::Rain(rain) => self.emit(Event::Village(VillageEvent::Weather { rain })),
            Effect::Add { ref counter, amount } => self.add_to_counter(counter, amount),
            Effect::Mark { ref marker, count } => {
                self.mark_all(units.iter().copied().map(Place::Unit), marker, count)
            }
            Effect::MarkSide { ref marker, count, ref side } => {
                let side = side_named(&self.game.setup.file, side).ok();
                let units = self.game.units().filter(|it| Some(it.spec.side) == side && it.in_play());
                self.mark_all(units.map(|it| Place::Unit(it.id)).collect::<Vec<_>>(), marker, count);
            }
            Effect::MarkBuilding { ref marker, count, ref building } => {
                self.mark_all(
                    building_named(&self.game.setup.file, building).map(Place::Building),
                    marker,
                    count,
                );
            }
            Effect::MarkTable { ref marker, count } => self.mark_all([Place::Table], marker, count),
            // The rest steer a script, or are a card that waits for its moment.
            _ => {}
        }
        Vec::new()
    }

    fn mark_all(&mut self, places: impl IntoIterator<Item = Place>, id: &str, count: i32) {
        if let Some(marker) = self.game.rules().markers.get_index_of(id) {
            places.into_iter().for_each(|on| self.mark(on, MarkerId(marker as u16), count));
        }
    }

    /// A unit that meets a mine in its own turn was moving, whether or not that had been entered.
    fn catch_moving(&mut self, unit: UnitId) {
        if self.game.unit(unit).may_move().is_ok() {
            self.record_move(unit, None, 1);
        }
    }

    fn steady(&mut self, unit: UnitId) {
        let morale = self.game.unit(unit).morale;
        if morale != Morale::Steady {
            self.emit(Event::Steadied { unit, morale: morale.better() });
        }
    }

    /// The figures that would fall last, such as the leader, are healed first.
    pub(crate) fn heal(&mut self, unit: UnitId, most: u32) {
        let wounded = |place: &u32| self.game.unit(unit).carries(*place);
        let order = self.game.setup.order_of_falling(unit);
        let figures: Vec<u32> = order.into_iter().rev().filter(wounded).take(most as usize).collect();
        if !figures.is_empty() {
            self.emit(Event::Healed { unit, figures });
        }
    }

    fn add_to_counter(&mut self, id: &str, amount: i32) {
        if let Some(counter) = self.game.setup.file.counters.get_index_of(id) {
            let value = (self.game.state.counters[counter] + amount).clamp(-LARGEST_TALLY, LARGEST_TALLY);
            self.emit(Event::Counted { counter: counter as u32, value });
        }
    }
}
