//! What the solo opponent asks of the map besides sight and range.

use adjutant_buildings::{BuildingId, Face};
use adjutant_engine::scenario::{Compass, Terrain};
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::table::{Piece, Point};
use adjutant_engine::words::plain;

use super::{Circle, Map, MapEvent, Site};
use crate::solo::tactics::Memo;
use crate::spec::AssetKind;
use crate::support::view::LandingView;
use crate::{AssetId, Event, Firefight, Umpire, UnitRef};

impl<'a> Map<'a> {
    /// It is kept with the ground, and lost when that changes.
    pub(crate) fn swap_memo(self, memo: Memo) -> Memo {
        self.game.survey.memo.lock().map(|mut kept| std::mem::replace(&mut *kept, memo)).unwrap_or_default()
    }

    /// What a player has said of a unit's cover, or last said if it has moved since.
    pub(crate) fn told_cover(self, unit: UnitRef) -> Option<bool> {
        self.counter(unit).and_then(|it| if it.is_dashed { Some(unit.cover) } else { it.told })
    }

    pub(crate) fn came_from(self, unit: UnitRef) -> Option<Point> {
        self.counter(unit)?.from
    }

    /// Those that look north, east, south and west.
    pub(crate) fn faces_by_compass(self, building: BuildingId) -> [Face; 4] {
        let piece = self.chart.piece_of(Site::Building(building));
        let front = piece.and_then(|it| self.chart.plan.terrain[it].front).unwrap_or(Compass::South);
        [0, 1, 2, 3].map(|side| Face::ALL[(4 + side - front as usize) % 4])
    }

    /// Each piece as it was drawn, as it stands, and with the building or objective that it is.
    pub(crate) fn terrain(self) -> impl Iterator<Item = (&'a Terrain, &'a Piece, Option<Site>)> {
        let pieces = self.chart.plan.terrain.iter().zip(&self.field.pieces).enumerate();
        pieces.map(move |(place, (drawn, piece))| (drawn, piece, self.chart.sites_on(place).next()))
    }

    /// At the piece that is labelled as it is named, or else on the edge that its name mentions, or else where the
    /// first side that may use it deploys.
    pub(crate) fn exit(self, exit: u32) -> Point {
        let spec = &self.game.setup.file.exits[exit as usize];
        let place =
            self.game.survey.exits.get_or_init(|| {
                self.game.setup.file.exits.iter().map(|it| self.place_named(&it.name)).collect()
            });
        place[exit as usize].unwrap_or_else(|| {
            let side =
                self.game.all_sides().find(|it| spec.sides.contains(it.key())).map_or(SideId(0), |it| it.id);
            self.field.snap(self.zones(side)[0].centre())
        })
    }

    fn place_named(self, name: &str) -> Option<Point> {
        let bare = |name: &str| plain(name).trim_start_matches("the ").to_owned();
        let (name, [width, depth]) = (bare(name), self.field.area.to);
        let edges = [
            ("north", [width / 2.0, 0.0]),
            ("east", [width, depth / 2.0]),
            ("south", [width / 2.0, depth]),
            ("west", [0.0, depth / 2.0]),
        ];
        let piece = self
            .terrain()
            .find(|it| !it.0.label.is_empty() && bare(&it.0.label) == name)
            .map(|it| it.1.centre);
        piece
            .or(edges.into_iter().find(|it| name.split(' ').any(|word| word == it.0)).map(|it| it.1))
            .map(|it| self.field.snap(it))
    }
}

impl Firefight {
    pub(super) fn smoke_of(&self, asset: AssetId, cloud: Circle) -> Option<Event> {
        let spec = self.asset(asset).spec;
        let lasts = spec.marker.as_ref().and_then(|id| self.rules().markers.get(id)?.lasts);
        let until = lasts.map(|rounds| self.state.round + rounds);
        (spec.kind == AssetKind::Smoke).then_some(Event::Map(MapEvent::Smoke { cloud, until }))
    }
}

impl Umpire<'_> {
    /// Says for a side what is under the support that is landing. False if the map cannot tell.
    pub(crate) fn land_by_the_map(&mut self, side: SideId) -> bool {
        let (Some(map), Some(asked)) = (self.game.map(), LandingView::new(&self.game)) else { return false };
        let Some(circle) = map.landing() else { return false };
        let (units, buildings) = map.under(circle, &asked.units, &asked.buildings);
        let has_landed = self.as_seat(Seat::Side(side), |it| it.under(&units, buildings)).is_ok();
        self.game
            .smoke_of(asked.asset, circle)
            .filter(|_| has_landed)
            .into_iter()
            .for_each(|it| self.emit(it));
        has_landed
    }
}
