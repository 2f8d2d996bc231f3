//! Markers on units, on buildings and on the table, and what they come to for a unit.

mod play;
pub(crate) mod view;

use adjutant_buildings::BuildingId;
use adjutant_engine::text::Name;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::spec::{HouseRules, MOST_MARKS, MarkerSpec};
use crate::{Firefight, MarkerId, Ruling, Setup, Thing, UnitId, UnitRef};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Unit(UnitId),
    Building(BuildingId),
    Table,
}

/// All the markers of one kind in one place.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Mark {
    pub on: Place,
    pub marker: MarkerId,
    pub count: u32,
    /// The round at whose end they come off.
    pub until: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub all: Vec<Mark>,
    /// The markers with no effect that the players have made. Their ids follow those of the rules.
    pub notes: Vec<Name>,
}

impl Marks {
    pub(crate) fn new(setup: &Setup) -> Marks {
        let lying = setup.markers().filter(|(_, spec)| spec.on_table);
        let all = lying.map(|(marker, it)| Mark {
            on: Place::Table,
            marker,
            count: 1,
            until: it.lasts.map(|it| it.max(1)),
        });
        Marks { all: all.collect(), notes: Vec::new() }
    }

    pub(crate) fn count(&self, on: Place, marker: MarkerId) -> u32 {
        self.all.iter().find(|it| (it.on, it.marker) == (on, marker)).map_or(0, |it| it.count)
    }

    pub(crate) fn kinds(&self, setup: &Setup) -> usize {
        setup.rules().markers.len() + self.notes.len()
    }

    pub(crate) fn learn(&mut self, setup: &Setup, marker: MarkerId, note: Option<&Name>) {
        if marker.index() == self.kinds(setup) {
            self.notes.extend(note.cloned());
        }
    }

    /// Taking some off gives the rest no longer to last.
    pub(crate) fn set(&mut self, mark: Mark) {
        match self.all.iter_mut().find(|it| (it.on, it.marker) == (mark.on, mark.marker)) {
            Some(old) if mark.count < old.count => old.count = mark.count,
            Some(old) => *old = mark,
            None => self.all.push(mark),
        }
        self.all.retain(|it| it.count > 0);
    }
}

impl MarkerSpec {
    pub(crate) fn is_for_the_table(&self, rules: &HouseRules) -> bool {
        self.on_table || self.cancels.iter().any(|id| rules.markers.get(id).is_some_and(|it| it.on_table))
    }
}

impl Place {
    pub(crate) fn known(self, game: &Firefight) -> Ruling {
        match self {
            Place::Unit(unit) => game.known_unit(unit),
            Place::Building(building) => game.known_building(building),
            Place::Table => Ok(()),
        }
    }

    /// Whether there is still anything for a marker to lie on.
    fn is_there(self, game: &Firefight) -> bool {
        match self {
            Place::Unit(unit) => !game.unit(unit).is_out() && !game.unit(unit).is_dummy(),
            Place::Building(building) => !game.building(building).removed,
            Place::Table => true,
        }
    }
}

impl Firefight {
    pub(crate) fn known_marker(&self, id: MarkerId) -> Ruling {
        Thing::Marker.known(id.0, self.state.marks.kinds(&self.setup))
    }

    pub(crate) fn note_name(&self, id: MarkerId) -> Option<&Name> {
        self.state.marks.notes.get(id.index().checked_sub(self.rules().markers.len())?)
    }

    pub(crate) fn marker_name(&self, id: MarkerId) -> &str {
        let note = || self.note_name(id).map_or("A marker", Name::as_str);
        self.setup.marker(id).map_or_else(note, |it| it.name.trim())
    }

    pub(crate) fn most_marks(&self, id: MarkerId) -> u32 {
        self.setup.marker(id).map_or(MOST_MARKS, |it| it.most)
    }

    /// The most steps that these markers let anybody see, and the one that says so.
    pub(crate) fn horizon<'a>(
        &self,
        markers: impl Iterator<Item = (MarkerId, &'a MarkerSpec, i32)>,
    ) -> Option<(u32, MarkerId)> {
        markers.filter_map(|(id, it, _)| Some((self.rules().range.whole_steps(it.longest_range?), id))).min()
    }

    /// Each marker of the rules that is on this unit, this building or the table, and how many in all.
    pub(crate) fn markers_on(
        &self,
        unit: Option<UnitId>,
        building: Option<BuildingId>,
    ) -> impl Iterator<Item = (MarkerId, &MarkerSpec, i32)> {
        let places = [unit.map(Place::Unit), building.map(Place::Building), Some(Place::Table)];
        let count = move |id| places.iter().flatten().map(|&on| self.state.marks.count(on, id)).sum::<u32>();
        let is_cancelled =
            move |key| self.setup.markers().any(|(id, it)| it.cancels.contains(key) && count(id) > 0);
        self.setup.markers().zip(self.rules().markers.keys()).filter_map(move |((id, spec), key)| {
            let count = count(id);
            (count > 0 && !is_cancelled(key)).then_some((id, spec, count as i32))
        })
    }
}

impl<'a> UnitRef<'a> {
    /// Those that count for it: its own, its building's and the table's.
    pub fn markers(self) -> impl Iterator<Item = (MarkerId, &'a MarkerSpec, i32)> {
        self.game.markers_on(Some(self.id), self.building())
    }

    pub fn has_markers_to_rally_off(self) -> bool {
        let has = |marker| self.game.state.marks.count(Place::Unit(self.id), marker) > 0;
        self.game.setup.markers().any(|(id, spec)| spec.lose_on_rally > 0 && has(id))
    }
}
